"""The figures that show what a statistic measures."""

from collections.abc import Callable

import numpy as np
from markupsafe import Markup

from regreport.core.arrays import Floats
from regreport.engine.by_hand import Deviations, Steps, normal_curve
from regreport.report.document.blocks import Figure
from regreport.report.figures.shapes import Line, Plot, Series
from regreport.report.kinds.tutorial.lesson import Lesson

MOST_SEGMENTS = 30
MOST_STEPS = 1000
FARTHEST = 5  # times the critical value; a statistic beyond it would squash the curve flat


def sums_of_squares(lesson: Lesson, parts: Deviations, across: Floats) -> Figure:
    w, order = lesson.w, np.argsort(across, kind="stable")
    rows = order[np.linspace(0, len(order) - 1, min(len(order), MOST_SEGMENTS)).astype(int)]
    x, y, fitted = across[rows], lesson.model.fit.y[rows], parts.fitted[rows]
    centre = np.full(len(rows), parts.centre)
    caption = lesson.say("sums.caption" if len(rows) == len(order) else "sums.caption_some", count=len(rows))
    x_label = lesson.named(lesson.estimates[-1]).striptags() if lesson.line else w.plain("axes.fitted")
    spans = {"sst": (y, centre), "ssr": (fitted, centre), "sse": (y, fitted)}
    plots = [
        Plot(
            caption.striptags(),
            x_label,
            w.plain("axes.observed"),
            "third",
            f"({letter}) {w.plain(f'tutorial.symbols.{key}')}",
            points=(x, y),
            segments=(x, *ends),
            lines=[Line(x, fitted, "solid")],
            levels=[parts.centre],
        )
        for letter, (key, ends) in zip("abc", spans.items(), strict=True)
    ]
    return w.figure("sums_of_squares", caption, *plots)


def rejection_regions(
    lesson: Lesson, symbol: str, density: Callable[[Floats], Floats], statistic: float, critical: float, caption: Markup
) -> tuple[Markup, Figure]:
    """The figure and a sentence about it. F is rejected in one tail, and t or z in both."""
    n, is_shown = lesson.w.numbers, abs(statistic) <= FARTHEST * critical
    end = max(1.8 * critical, 1.15 * abs(statistic) * is_shown)
    x = np.linspace(end / 60, end, 240) if symbol == "F" else np.linspace(-end, end, 241)
    tails = [side * np.linspace(critical, end, 60) for side in ((1,) if symbol == "F" else (-1, 1))]
    edges, curve = np.array([tail[0] for tail in tails]), density(x)
    height = float(curve.max())
    marks = [(edge, 0.75 * height, n.statistic(edge)) for edge in edges]
    place, label = float(np.clip(statistic, -end, end)), f"{symbol} = {n.statistic(statistic)}"
    marks.append((place, 1.1 * height, label if is_shown else f"{label} →" if statistic > 0 else f"← {label}"))
    plot = Plot(
        caption.striptags(),
        symbol,
        lesson.w.plain("tutorial.axes.density"),
        points=(np.array([mark[0] for mark in marks]), np.array([mark[1] for mark in marks])),
        stems=(np.array([statistic]), np.array([1.1 * height])) if is_shown else None,
        segments=(edges, 0 * edges, np.full(len(edges), 0.75 * height)),
        areas=[(tail, density(tail)) for tail in tails],
        series=[Series(lesson.w.plain("tutorial.axes.under_h0"), line=(x, curve))],
        levels=[0],
        marks=marks,
    )
    figure = lesson.w.figure("rejection_regions", caption, plot)
    return lesson.say(
        "regions.shown" if is_shown else "regions.beyond", figure=figure.ref, alpha=lesson.w.alpha
    ), figure


def cumulative_distribution(lesson: Lesson, steps: Steps, widest: int, is_above: bool) -> Figure:
    w, n = lesson.w, len(steps.scores)
    kept = np.union1d(np.linspace(0, n - 1, min(n, MOST_STEPS)).astype(int), [max(widest - 1, 0), widest])
    stairs = np.repeat(steps.scores[kept], 2), np.append(0, np.repeat(steps.heights[kept], 2)[:-1])
    z, ends = steps.scores[widest], np.array([steps.normal[widest], (widest + is_above) / n])
    caption = lesson.say("distance.figure_caption")
    plot = Plot(
        caption.striptags(),
        w.plain("tutorial.axes.score"),
        w.plain("tutorial.axes.cumulative"),
        series=[
            Series(w.plain("axes.residual"), line=stairs),
            Series(w.plain("tutorial.axes.normal"), line=normal_curve(steps.scores[0] - 0.3, steps.scores[-1] + 0.3)),
        ],
        lines=[Line(np.full(2, z), ends, "solid")],
        rings=(np.full(2, z), ends),
        marks=[(z, float(ends.max()), "D")],
    )
    return w.figure("cumulative_distribution", caption, plot)
