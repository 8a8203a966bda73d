"""The rows that a robust fit down-weights: listed, and ringed in a figure of the fit against least squares."""

import math
from typing import Any

import numpy as np

from regreport.core.arrays import Floats
from regreport.formula.syntax import Name, Node, column_names
from regreport.methods.robust.results import RobustResult, RobustRows, robust_result
from regreport.report.figures.shapes import Line, Plot, Series
from regreport.report.sections.data.rows import row_cells, row_head, row_name, row_names
from regreport.report.writing import Block, Figure, Markup, TableBlock, Writer, joined, paragraph
from regreport.results.model_data import ModelData

MOST_NUMBERED = 8
MOST_RINGED = 300  # any more would hide the points
CURVE_POINTS = 200


def down_weighted(w: Writer, name: str) -> list[Block]:
    entry = robust_result(w.entries[name])
    if entry["perfect_fit"]:
        return []
    flagged, count = entry["down_weighted"], entry["down_weighted"]["count"]
    figure, about = _figure(w, name)
    if not count:
        return [paragraph(_scale(w, entry), which_rows(w, name), about), figure]
    table = _table(w, name, entry)
    listed = "robust.rows.table" if count == len(flagged["rows"]) else "robust.rows.table_cut"
    marked = "all" if count <= MOST_NUMBERED else "ringed" if count <= MOST_RINGED else "furthest"
    limits = {"numbered": MOST_NUMBERED, "ringed": MOST_RINGED}
    return [
        paragraph(
            _scale(w, entry),
            which_rows(w, name),
            _side(w, entry),
            w.say("robust.rows.many", share=w.numbers.percent(flagged["share"])) if flagged["many"] else None,
            w.counted(listed, len(flagged["rows"]), table=table.ref),
        ),
        paragraph(about, w.say(f"robust.marked.{marked}", count > 1, **limits) if figure.images else None),
        figure,
        table,
    ]


def which_rows(w: Writer, name: str) -> Markup | None:
    entry, n = robust_result(w.entries[name]), w.numbers
    flagged = entry["down_weighted"]
    values = {"cut_off": n.brief(flagged["cut_off"]), "n": n.count(entry["n"])}
    if not flagged["count"]:
        return None if entry["perfect_fit"] else w.say("robust.rows.none", **values)
    rows = row_names(w, [row["row"] for row in flagged["rows"]], flagged["count"])
    return w.counted(
        "robust.rows.named" if entry["sigma"] else "robust.rows.named_off", flagged["count"], rows=rows, **values
    )


def _side(w: Writer, entry: RobustResult) -> Markup:
    count, above = entry["down_weighted"]["count"], entry["down_weighted"]["above"]
    side = "above" if above == count else "both" if above else "below"
    return w.say(f"robust.side.{side}", count > 1, above=w.numbers.count(above), below=w.numbers.count(count - above))


def _scale(w: Writer, entry: RobustResult) -> Markup | None:
    values = {"sigma": w.numbers.number(entry["sigma"]), "plain": w.numbers.number(entry["least_squares"]["sigma"])}
    return w.say("robust.scale", **values) if entry["sigma"] else None


def _figure(w: Writer, name: str) -> tuple[Figure, Markup]:
    model = w.models[name]
    if predictor := _lone_predictor(model):
        kind, charts = "lines", [_both_lines(w, model, predictor)]
    else:
        kind, charts = "residuals", _residuals_and_weights(w, model)
    figure = w.figure("down_weighted", w.caption(f"robust.{kind}.caption", name), *charts)
    widest = robust_result(w.entries[name])["least_squares"]["widest_gap"]
    apart = w.say("robust.apart", row=row_name(w, widest["row"]), gap=w.numbers.number(widest["gap"]))
    return figure, joined(w.say(f"robust.{kind}.about", figure=figure.ref), apart if widest["gap"] else None)


def _table(w: Writer, name: str, entry: RobustResult) -> TableBlock:
    n, flagged = w.numbers, entry["down_weighted"]
    rows = []
    for row in flagged["rows"]:
        sizes = [n.number(row[key]) for key in ("observed", "fitted", "residual")]
        scaled = [n.statistic(row["scaled"], math.copysign(flagged["cut_off"], row["scaled"]))] if row["scaled"] else []
        rows.append([*row_cells(w, [row["row"]]), *sizes, *scaled, n.fixed(row["weight"], 3)])
    scale = ["over_scale"] if entry["sigma"] else []
    heads = [row_head(w), *w.heads("observed", "predicted", "residual", *scale, "robustness_weight")]
    note = "robust.rows.note_lad" if entry["fit"] == "lad" and entry["sigma"] else "robust.rows.note"
    return w.table(w.caption("robust.rows.caption", name), heads, rows, notes=[w.say(note)])


def _lone_predictor(model: ModelData) -> Node | None:
    """The numeric variable that alone decides the fit, by itself or through its powers."""
    variables = model.formula.variables
    if not variables:
        return None
    first, columns = variables[0], model.frame.variables[variables[0]]
    is_lone = len(variables) == 1 or (isinstance(first, Name) and set(column_names(*variables)) == {first.name})
    return first if is_lone and len(columns) == 1 and columns[0].kind == "number" else None


def _both_lines(w: Writer, model: ModelData, predictor: Node) -> Plot:
    rows, x = model.rows_as(RobustRows), model.frame.variables[predictor][0].values
    values, first = np.unique(x, return_index=True)
    along = first[np.unique(np.searchsorted(values, np.linspace(values[0], values[-1], CURVE_POINTS)))]
    series = [
        Series(w.plain("robust.key.rows"), points=(x, rows.y)),
        Series(w.plain("robust.key.least_squares"), line=(x[along], rows.least_squares_fitted[along])),
        Series(w.plain(f"robust.key.{model.spec.fit}"), line=(x[along], rows.fitted[along])),
    ]
    titles = w.axis_title(predictor), w.axis_title(model.formula.response)
    return Plot(*titles, series=series, **_flags(w, model, x, rows.y))


def _residuals_and_weights(w: Writer, model: ModelData) -> list[Plot]:
    rows = model.rows_as(RobustRows)
    x, y = rows.least_squares_residuals, rows.residuals
    span = np.array([min(x.min(), y.min()), max(x.max(), y.max())]) * 2
    axes, diagonal = ("least_squares_residual", "robust_residual"), Line(span, span)
    residuals = w.plot(*axes, "a", points=(x, y), lines=[diagonal], **_flags(w, model, x, y))
    x, y = model.frame.rows.astype(float), rows.robustness_weight
    weights = w.plot(
        "row", "robustness_weight", "b", points=(x, y), levels=[0, 1], counts="x", **_flags(w, model, x, y)
    )
    return [residuals, weights]


def _flags(w: Writer, model: ModelData, x: Floats, y: Floats) -> dict[str, Any]:
    flagged = model.rows_as(RobustRows).down_weighted[:MOST_RINGED]
    marked = flagged[:MOST_NUMBERED]
    names = row_cells(w, model.frame.rows[marked])
    return {
        "rings": (x[flagged], y[flagged]) if len(flagged) else None,
        # The spaces keep a name clear of its ring.
        "marks": [(float(x[i]), float(y[i]), f" {text} ") for i, text in zip(marked, names, strict=True)],
    }
