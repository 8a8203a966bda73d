"""Where the least-squares coefficients come from."""

import numpy as np

from regreport.core.arrays import Floats
from regreport.methods.linear.tutorial.lesson import LinearLesson
from regreport.report.kinds.tutorial.arithmetic import stated, worked
from regreport.report.kinds.tutorial.lesson import MOST_WORKED
from regreport.report.sections.model.names import coefficient_name
from regreport.report.writing import Block, Cell, Markup, TableBlock, paragraph

MOST_IN_MATRIX = 5  # coefficients


def estimation(lesson: LinearLesson) -> list[Block]:
    w, entry = lesson.w, lesson.entry
    opening = paragraph(
        lesson.say("estimates.about", y=lesson.response, n=w.numbers.count(entry["n"])),
        lesson.say("estimates.transformed") if lesson.model.transform.steps else None,
        lesson.say("estimates.weighted") if lesson.is_weighted else None,
        w.listed("tutorial.estimates.aliased", [coefficient_name(w, column) for column in entry["aliased"]]),
    )
    if lesson.is_differenced:
        how = lesson.text("estimates.differenced", rho=w.numbers.number(entry["rho"]))
        return [opening, how, stated(w, r"y_t - \rho\, y_{t-1}"), *_normal_equations(lesson)]
    if lesson.is_line:
        return [opening, *(_line if entry["intercept"] else _through_origin)(lesson)]
    return [opening, *(_mean(lesson) if len(lesson.estimates) == 1 else _normal_equations(lesson))]


def _mean(lesson: LinearLesson) -> list[Block]:
    symbols = rf"b_0 = \bar y = \frac{{\sum {lesson.wi}y_i}}{{{lesson.count}}}"
    mean = worked(lesson.w, symbols, "y / n", lesson.estimates[0].value, **lesson.sums)
    return [lesson.text("estimates.mean"), mean]


def _line(lesson: LinearLesson) -> list[Block]:
    w, wi, count, known = lesson.w, lesson.wi, lesson.count, lesson.sums
    intercept, slope = lesson.estimates
    x, y = rf"\sum {wi}x_i", rf"\sum {wi}y_i"
    sxx = rf"S_{{xx}} = {x}^2 - \frac{{\left({x}\right)^2}}{{{count}}}"
    sxy = rf"S_{{xy}} = {x} y_i - \frac{{{x} {y}}}{{{count}}}"
    return [
        lesson.text("estimates.means", x=lesson.named(slope)),
        worked(w, rf"\bar x = \frac{{{x}}}{{{count}}}", "x / n", known["xbar"], **known),
        worked(w, rf"\bar y = \frac{{{y}}}{{{count}}}", "y / n", known["ybar"], **known),
        lesson.text("estimates.sums"),
        worked(w, sxx, "xx - x ** 2 / n", known["sxx"], **known),
        worked(w, sxy, "xy - x * y / n", known["sxy"], **known),
        lesson.text("estimates.line"),
        worked(w, r"b_1 = \frac{S_{xy}}{S_{xx}}", "sxy / sxx", slope.value, **known),
        worked(w, r"b_0 = \bar y - b_1 \bar x", "ybar - b * xbar", intercept.value, b=slope.value, **known),
    ]


def _through_origin(lesson: LinearLesson) -> list[Block]:
    slope, wi = lesson.estimates[0], lesson.wi
    symbols = rf"b_1 = \frac{{\sum {wi}x_i y_i}}{{\sum {wi}x_i^2}}"
    found = worked(lesson.w, symbols, "xy / xx", slope.value, **lesson.sums)
    return [lesson.text("estimates.origin", x=lesson.named(slope)), found]


def _normal_equations(lesson: LinearLesson) -> list[Block]:
    w, estimates = lesson.w, lesson.estimates
    xtx, xty = lesson.xtx, lesson.xtx[:-1] + "y"
    about = paragraph(
        lesson.say("estimates.matrix"),
        lesson.say("estimates.ones") if lesson.entry["intercept"] and not lesson.is_differenced else None,
        lesson.say("estimates.dummies") if any(part.suffix for e in estimates for part in e.column.parts) else None,
        lesson.say("estimates.diagonal") if lesson.is_weighted else None,
        lesson.say("estimates.normal"),
    )
    blocks: list[Block] = [about, stated(w, rf"({xtx})\, b = {xty}"), stated(w, rf"b = ({xtx})^{{-1}} {xty}")]
    if len(estimates) > MOST_IN_MATRIX:
        return [*blocks, lesson.text("estimates.too_large", count=w.numbers.count(len(estimates)))]
    left, right, inverse = lesson.equations.left, lesson.equations.right, lesson.equations.inverse
    names = {
        key: Markup("<i>{}</i>").format(name.replace("'", "\N{PRIME}")) for key, name in (("xtx", xtx), ("xty", xty))
    }
    products = _matrix(lesson, lesson.say("estimates.products", **names), left, names["xtx"], {names["xty"]: right})
    inverted = _matrix(lesson, lesson.say("estimates.inverse", **names), inverse, "", {})
    blocks += [lesson.text("estimates.tables", products=products.ref, inverse=inverted.ref), products, inverted]
    blocks.append(lesson.text("estimates.rows", **names))
    arithmetic = " + ".join(f"c{j} * g{j}" for j in range(len(estimates)))
    for estimate in estimates[:MOST_WORKED]:
        operands = {f"c{j}": c for j, c in enumerate(inverse[estimate.place])}
        operands |= {f"g{j}": g for j, g in enumerate(right)}
        blocks.append(worked(w, f"b_{estimate.index}", arithmetic, estimate.value, **operands))
    return blocks


def _matrix(
    lesson: LinearLesson, caption: Markup, matrix: Floats, title: str, beside: dict[Markup, Floats]
) -> TableBlock:
    w, symbols = lesson.w, [Markup("<i>b</i><sub>{}</sub>").format(e.index) for e in lesson.estimates]
    rows = []
    for symbol, e, values in zip(symbols, lesson.estimates, np.column_stack([matrix, *beside.values()]), strict=True):
        rows.append([Markup("{}: {}").format(symbol, lesson.named(e)), *map(w.numbers.brief, values)])
    return w.table(caption, [*w.heads("term"), *(Cell(symbol, group=title) for symbol in symbols), *beside], rows)
