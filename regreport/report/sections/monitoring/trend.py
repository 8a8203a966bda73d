"""The coefficients and the fit over all runs."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from regreport.formula.design import INTERCEPT
from regreport.report.figures.shapes import Track, Tracks
from regreport.report.sections.model.names import capital
from regreport.report.sections.monitoring.models import coefficient
from regreport.report.writing import Block, Writer, paragraph
from regreport.results.monitored import MonitoredRun, TrendPoint, link_of

MOST_COEFFICIENTS = 5
Points = Sequence[TrendPoint | None]  # None for a run that leaves a gap


def trend_blocks(w: Writer, this_run: MonitoredRun) -> list[Block]:
    points = this_run.trend
    if len(points) < 2 or not w.spec.report.figures:
        return []
    # A run on another scale leaves a gap, since its figures would mean something else.
    alike = [point if _scale(point) == _scale(points[-1]) else None for point in points]
    known = _by_interest(alike, this_run)
    tracks = [_coefficient(w, name, alike) for name in known[:MOST_COEFFICIENTS]]
    if fit := _fit(w, points, alike):
        tracks.append(fit)
    if not tracks:
        return []
    has_intervals = any(track.limits for track in tracks)
    key = "intervals" if has_intervals else "estimates" if known else "fit"
    caption = w.say(f"changes.trend.captions.{key}")
    runs = np.array([point["number"] for point in points], float)
    figure = w.drawn(caption, Tracks(caption.striptags(), w.plain("changes.trend.run"), runs, tracks))
    text = paragraph(
        w.say("changes.trend.about", figure=figure.ref, count=w.numbers.count(len(points))),
        w.say("changes.trend.cut", shown=MOST_COEFFICIENTS) if len(known) > MOST_COEFFICIENTS else None,
        w.say("changes.trend.gaps") if any(np.isnan(track.values).any() for track in tracks) else None,
    )
    return [text, figure]


def _scale(point: TrendPoint) -> tuple[str, object]:
    return point["response"], link_of(point["method"])


def _by_interest(points: Points, this_run: MonitoredRun) -> list[str]:
    """Those that are news, then today's, then those that most runs had. The intercept only if it is alone."""
    runs = Counter(name for point in points if point for name in point["coefficients"])
    latest = this_run.trend[-1]
    found = this_run.changes["models"].get(latest["model"]) if this_run.changes else None
    changes = found["coefficients"] if found else []
    moved = [change["name"] for change in changes if change["is_news"] and change["name"] in runs]
    names = dict.fromkeys([*moved, *latest["coefficients"], *(name for name, _ in runs.most_common())])
    return [name for name in names if name != INTERCEPT or len(names) == 1]


def _coefficient(w: Writer, name: str, points: Points) -> Track:
    """A run in which it was measured from another reference level leaves a gap."""
    bases = [p["bases"].get(name) for p in points if p and "bases" in p and name in p["coefficients"]]
    alike = [p if p and ("bases" not in p or [p["bases"].get(name)] == bases[-1:]) else None for p in points]
    rows = [p["coefficients"][name] if p and name in p["coefficients"] else [None] * 3 for p in alike]
    estimates, lower, upper = np.array(rows, float).T
    title = capital(coefficient(w, w.concluding, name)).striptags()
    return Track(title, estimates, (lower, upper) if np.isfinite(lower).any() else None)


def _fit(w: Writer, points: list[TrendPoint], alike: Points) -> Track | None:
    """The RMSE is on the original scale, so it outlasts a change of transformation."""
    original = points[-1]["original_response"]
    same = [point if point["original_response"] == original else None for point in points]
    for key, among in (("r2", alike), ("deviance_explained", alike), ("rmse", same)):
        if points[-1].get(key) is not None and (key == "rmse" or alike == same):
            values = np.array([point and point.get(key) for point in among], float)
            return Track(w.plain(f"changes.trend.{key}"), values)
    return None
