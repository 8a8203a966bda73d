"""What the figures of a prediction grid show, read from the lines that they draw."""

from collections.abc import Mapping

import numpy as np

from regreport.core.arrays import Floats
from regreport.formula.syntax import Name
from regreport.report.figures.shapes import Pair
from regreport.report.sections.model.names import measured
from regreport.report.writing import Markup, Writer


def course(w: Writer, name: str, column: str, x: Floats, y: Floats) -> Markup | None:
    """Where a model's line starts and ends, and any peak or trough between."""
    x, y = x[np.isfinite(y)], y[np.isfinite(y)]
    if len(y) < 2 or _response(w, name, y.min()) == _response(w, name, y.max()):
        return None
    turns = {"peaks": int(y.argmax()), "dips": int(y.argmin())}
    key, at = next(
        (turn for turn in turns.items() if 0 < turn[1] < len(y) - 1), ("rises" if y[-1] > y[0] else "falls", 0)
    )
    heights = {place: _response(w, name, y[index]) for place, index in (("first", 0), ("last", -1), ("turn", at))}
    places = {place: _value(w, column, x[index]) for place, index in (("start", 0), ("end", -1), ("at", at))}
    return w.caption(f"side_by_side.{key}", name, x=w.column(column), **heights, **places)


def extremes(w: Writer, name: str, heights: Mapping[str, float], at: tuple[str, float] | None = None) -> Markup | None:
    """The groups with the highest and the lowest prediction, `at` a value of a numeric column if there is one."""
    ranked = sorted((group for group in heights if np.isfinite(heights[group])), key=heights.__getitem__)
    shown = [_response(w, name, heights[group]) for group in ranked]
    if len(set(shown)) < 2:
        return None
    values = {"lowest": ranked[0], "highest": ranked[-1], "low": shown[0], "high": shown[-1]}
    if at:
        return w.caption("side_by_side.extremes_at", name, x=w.column(at[0]), at=_value(w, *at), **values)
    return w.caption("side_by_side.extremes", name, **values)


def furthest_trend(w: Writer, column: str, trends: Mapping[tuple[str, str], Pair]) -> Markup | None:
    """`trends` are those of the residuals, by model and group."""
    if not trends:
        return None
    (name, group), (x, y) = max(trends.items(), key=lambda item: np.abs(item[1][1]).max())
    at = int(np.abs(y).argmax())
    values = {"x": w.column(column), "at": _value(w, column, x[at]), "height": w.numbers.number(float(y[at]))}
    return w.caption("side_by_side.furthest_trend", name, group=group, **values)


def _response(w: Writer, name: str, value: float) -> Markup:
    return measured(w, w.numbers.number(float(value)), w.models[name].transform.original)


def _value(w: Writer, column: str, value: float) -> Markup:
    return measured(w, w.numbers.brief(float(value), 4), Name(column))
