"""From one residual to the sums of squares, s and R²."""

import math
from dataclasses import replace

import numpy as np

from regreport.core.rounding import total, without_noise
from regreport.formula.syntax import Call
from regreport.methods.linear.tutorial.lesson import LinearLesson
from regreport.report.figures.shapes import Line, Plot
from regreport.report.kinds.tutorial.arithmetic import as_float, given, stated, worked
from regreport.report.kinds.tutorial.lesson import GAP, MOST_LISTED, ROW_DIGITS, symbol
from regreport.report.sections.data.rows import row_cells, row_head, row_name
from regreport.report.sections.model.names import difference
from regreport.report.writing import Block, Cell, Figure, Markup, Row, Subsection, TableBlock, paragraph

FIRST_ROWS = 5
MOST_SEGMENTS = 60


class Deviations:
    """Each row's part in the sums of squares. The squares are weighted if the fit is; the residuals never are."""

    def __init__(self, lesson: LinearLesson) -> None:
        rows, weights, size = lesson.rows, lesson.weights, np.abs(lesson.rows.y).max() / 100
        self.centre = total(weights * rows.y) / total(weights) if lesson.entry["intercept"] else 0.0
        self.fitted = without_noise(rows.fitted, size)
        self.residuals = without_noise(rows.residuals / np.sqrt(weights), size)
        self.total_squares = weights * without_noise(rows.y - self.centre, size) ** 2
        self.model_squares = weights * without_noise(rows.fitted - self.centre, size) ** 2
        self.error_squares = weights * self.residuals**2


def residuals_and_sums(lesson: LinearLesson) -> list[Subsection]:
    parts = Deviations(lesson)
    table = _first_rows(lesson, parts)
    return [
        lesson.step("residuals", [*_first_row(lesson, parts, table), table]),
        lesson.step("sums", [] if lesson.entry["perfect_fit"] else [*_sums(lesson, parts, table), *_means(lesson)]),
    ]


def r_squared(lesson: LinearLesson) -> list[Block]:
    w, entry = lesson.w, lesson.entry
    df, rows = "n - k", "n - 1" if entry["intercept"] else "n"
    adjusted = rf"R^2_{{\text{{adj}}}} = 1 - (1 - R^2) \frac{{{rows}}}{{{df}}}"
    known = lesson.squares | {"r2": entry["r2"]}
    return [
        lesson.text("r2.about"),
        worked(w, r"R^2 = \frac{@ssr}{@sst}", "ssr / sst", entry["r2"], w.numbers.share, **known),
        lesson.text("r2.adjusted"),
        worked(w, adjusted, f"1 - (1 - r2) * (({rows}) / ({df}))", entry["adj_r2"], w.numbers.share, **known),
    ]


def _first_row(lesson: LinearLesson, parts: Deviations, table: TableBlock) -> list[Block]:
    w, row = lesson.w, row_name(lesson.w, lesson.rows.numbers[0])
    fitted, residual = parts.fitted[0], parts.residuals[0]
    side = "above" if residual > 0 else "below" if residual < 0 else "on"
    return [
        paragraph(lesson.say("residuals.first", row=row), *_its_values(lesson)),
        *lesson.fitted_and_residual(lesson.x[0], lesson.rows.y[0], fitted, residual),
        paragraph(
            lesson.say(f"residuals.{side}", size=w.numbers.number(abs(residual))),
            lesson.say("residuals.table", table=table.ref),
            lesson.say("residuals.cancel") if lesson.entry["intercept"] and not lesson.is_weighted else None,
        ),
    ]


def _its_values(lesson: LinearLesson) -> list[Markup]:
    """Of the first row, with the logarithms among them worked out."""
    if not 0 < len(lesson.slopes) <= MOST_LISTED:
        return []
    x, y = lesson.x[0], lesson.written(given(lesson.rows.y[0], ROW_DIGITS))
    values = Markup("<i>x</i>\u00a0=\u00a0{}").format(lesson.written(lesson.in_row(x[-1])))
    said = [lesson.say("residuals.values", values=values if lesson.is_line else lesson.values_of(x), y=y)]
    for slope in [] if lesson.is_differenced else lesson.slopes:
        match slope.column.term:
            case (Call("log", (inner,), ()),):
                value = lesson.w.numbers.brief(math.exp(x[slope.place]))
                return [
                    *said,
                    lesson.say("residuals.logged", symbol=symbol("x", slope), x=lesson.w.label(inner), value=value),
                ]
    return said


def _first_rows(lesson: LinearLesson, parts: Deviations) -> TableBlock:
    w, n, intercept = lesson.w, lesson.entry["n"], lesson.entry["intercept"]
    y, fitted, weight = "<i>y</i>", "<i>ŷ</i>", "<i>w</i>" if lesson.is_weighted else ""
    square = weight + ("({}\u00a0−\u00a0<i>ȳ</i>)²" if intercept else "{}²")
    data = ({weight: lesson.weights} if lesson.is_weighted else {}) | {y: lesson.rows.y}
    found = {
        fitted: parts.fitted,
        "<i>e</i>": parts.residuals,
        square.format(y): parts.total_squares,
        square.format(fitted): parts.model_squares,
        f"{weight}<i>e</i>²": parts.error_squares,
    }

    def cells(index: int | None) -> list[str]:
        picked = {head: total(v) if index is None else v[index] for head, v in (data | found).items()}
        return [w.numbers.brief(v) if head in data else w.numbers.like(v, sizes[head]) for head, v in picked.items()]

    sizes = {head: float(np.abs(values).mean()) for head, values in found.items()}
    names = row_cells(w, lesson.rows.numbers[:FIRST_ROWS])
    rows: list[Row] = [[name, *cells(index)] for index, name in enumerate(names)]
    if n > FIRST_ROWS:
        rows.append([GAP] * len(rows[0]))
    rows.append([Cell(cell, strong=True) for cell in (w.say("heads.total"), *cells(None))])
    note = lesson.say("residuals.note", n=w.numbers.count(n))
    mean = lesson.say("residuals.mean", mean=w.numbers.number(parts.centre)) if intercept else None
    heads = [row_head(w), *map(Markup, data | found)]
    return w.table(lesson.say("residuals.caption"), heads, rows, notes=[note, mean])


def _sums(lesson: LinearLesson, parts: Deviations, table: TableBlock) -> list[Block]:
    w, known, wi, intercept = lesson.w, lesson.squares, lesson.wi, lesson.entry["intercept"]
    error = stated(w, rf"@sse = \sum {wi}e_i^2", w.numbers.number(known["sse"]))
    if not lesson.slopes:
        return [lesson.text("sums.mean_only", table=table.ref), error]
    square = r"({} - \bar y)^2" if intercept else "{}^2"
    figure = _figure(lesson, parts)
    larger = "model" if as_float(known["ssr"]) > as_float(known["sse"]) else "residuals"
    about = lesson.say("sums.about" if intercept else "sums.from_zero")
    return [
        paragraph(about, lesson.say(f"sums.larger.{larger}", figure=figure.ref)),
        figure,
        lesson.text("sums.totals", table=table.ref),
        stated(w, rf"@ssr = \sum {wi}" + square.format(r"\hat y_i"), w.numbers.number(known["ssr"])),
        error,
        worked(w, rf"@sst = \sum {wi}{square.format('y_i')} = @ssr + @sse", "ssr + sse", known["sst"], **known),
    ]


def _means(lesson: LinearLesson) -> list[Block]:
    w, known, df, s = lesson.w, lesson.squares, lesson.model_df, lesson.entry["sigma"]
    model = (
        [worked(w, rf"@msr = \frac{{@ssr}}{{{df}}}", f"ssr / ({df})", known["msr"], **known)] if lesson.slopes else []
    )
    reading = "weighted" if lesson.is_weighted else "differenced" if lesson.is_differenced else "plain"
    size, response = w.numbers.number(s), lesson.model.formula.response
    size = difference(w, size, response) if w.unit(response) else size
    return [
        lesson.text("sums.mean_squares", k=w.numbers.count(known["k"])),
        *model,
        worked(w, r"@mse = \frac{@sse}{n - k}", "sse / (n - k)", known["mse"], **known),
        worked(w, r"s = \sqrt{@mse}", "sqrt(mse)", s, **known),
        lesson.text(f"sums.s.{reading}", s=size, y=lesson.response),
    ]


def _figure(lesson: LinearLesson, parts: Deviations) -> Figure:
    across = lesson.x[:, -1] if lesson.is_line else parts.fitted
    w, order = lesson.w, np.argsort(across, kind="stable")
    rows = order[np.linspace(0, len(order) - 1, min(len(order), MOST_SEGMENTS)).astype(int)]
    x, y, fitted = across[rows], lesson.rows.y[rows], parts.fitted[rows]
    centre = np.full(len(rows), parts.centre)
    level = lesson.say("sums.level.mean" if lesson.entry["intercept"] else "sums.level.zero")
    caption = lesson.say(
        "sums.caption" if len(rows) == len(order) else "sums.caption_some", count=len(rows), level=level
    )
    x_label = lesson.named(lesson.estimates[-1]).striptags() if lesson.is_line else w.plain("axes.fitted")
    spans = {"sst": (y, centre), "ssr": (fitted, centre), "sse": (y, fitted)}
    whole = Plot(x_label, w.plain("axes.observed"), "third", points=(x, y), alt=caption.striptags())
    whole = replace(whole, lines=[Line(x, fitted, "solid")], levels=[parts.centre])
    plots = [
        replace(whole, title=f"({letter}) {w.plain(f'tutorial.symbols.{key}')}", segments=(x, *ends))
        for letter, (key, ends) in zip("abc", spans.items(), strict=True)
    ]
    return w.figure("sums_of_squares", caption, *plots)
