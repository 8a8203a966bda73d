"""A robust fit drawn against least squares, with the rows that it down-weights ringed and numbered."""

from typing import Any

import numpy as np

from regreport.core.arrays import Floats
from regreport.formula.syntax import Name, Node, column_names
from regreport.methods.robust.results import RobustRows
from regreport.report.figures.shapes import Line, Plot, Series
from regreport.report.writing import Writer
from regreport.results.model_data import ModelData

MOST_NUMBERED = 8
MOST_RINGED = 300  # any more would hide the points
CURVE_POINTS = 200


def lone_predictor(model: ModelData) -> Node | None:
    """The numeric variable that alone decides the fit, by itself or through its powers."""
    variables = model.formula.variables
    if not variables:
        return None
    first, columns = variables[0], model.frame.variables[variables[0]]
    is_lone = len(variables) == 1 or (isinstance(first, Name) and set(column_names(*variables)) == {first.name})
    return first if is_lone and len(columns) == 1 and columns[0].kind == "number" else None


def both_lines(w: Writer, model: ModelData, predictor: Node) -> Plot:
    rows, x = model.rows_as(RobustRows), model.frame.variables[predictor][0].values
    values, first = np.unique(x, return_index=True)
    along = first[np.unique(np.searchsorted(values, np.linspace(values[0], values[-1], CURVE_POINTS)))]
    series = [
        Series(w.plain("robust.key.rows"), points=(x, rows.y)),
        Series(w.plain("robust.key.least_squares"), line=(x[along], rows.least_squares_fitted[along])),
        Series(w.plain(f"robust.key.{model.spec.fit}"), line=(x[along], rows.fitted[along])),
    ]
    titles = w.axis_title(predictor), w.axis_title(model.formula.response)
    return Plot(*titles, series=series, **_flags(model, x, rows.y))


def both_residuals(w: Writer, model: ModelData, panel: str) -> Plot:
    rows = model.rows_as(RobustRows)
    x, y = rows.least_squares_residuals, rows.residuals
    span = np.array([min(x.min(), y.min()), max(x.max(), y.max())]) * 2
    titles = w.plain("axes.least_squares_residual"), w.plain("axes.robust_residual")
    return Plot(*titles, "half", panel, points=(x, y), lines=[Line(span, span)], **_flags(model, x, y))


def weights_by_row(w: Writer, model: ModelData, panel: str) -> Plot:
    x, y = model.frame.rows.astype(float), model.rows_as(RobustRows).robustness_weight
    titles = w.plain("axes.row"), w.plain("axes.robustness_weight")
    return Plot(*titles, "half", panel, points=(x, y), levels=[0, 1], counts="x", **_flags(model, x, y))


def _flags(model: ModelData, x: Floats, y: Floats) -> dict[str, Any]:
    flagged = model.rows_as(RobustRows).down_weighted[:MOST_RINGED]
    return {
        "rings": (x[flagged], y[flagged]) if len(flagged) else None,
        # The spaces keep a number clear of its ring.
        "marks": [(float(x[i]), float(y[i]), f" {model.frame.rows[i]} ") for i in flagged[:MOST_NUMBERED]],
    }
