"""Where the least-squares coefficients come from."""

import numpy as np

from regreport.core.arrays import Floats
from regreport.methods.linear.tutorial.lesson import LinearLesson
from regreport.report import maths
from regreport.report.kinds.tutorial.arithmetic import given, stated, worked
from regreport.report.kinds.tutorial.lesson import MOST_LISTED, MOST_WORKED, symbol
from regreport.report.sections.model.caveats import incomplete_rows
from regreport.report.sections.model.equation import fitted_equation, original_scale
from regreport.report.sections.model.names import coefficient_name
from regreport.report.writing import Block, Cell, Markup, TableBlock, paragraph
from regreport.results.estimates import Number


def estimation(lesson: LinearLesson) -> list[Block]:
    return [*_population(lesson), *_least_squares(lesson), *_equation(lesson)]


def _population(lesson: LinearLesson) -> list[Block]:
    slopes = [rf"\beta_{{{e.index}}} x_{{{e.index}}}" for e in lesson.slopes]
    slopes = [r"\beta_1 x"] if lesson.is_line else slopes if len(slopes) < 4 else [slopes[0], r"\cdots", slopes[-1]]
    terms = [*[r"\beta_0"] * lesson.entry["intercept"], *slopes, r"\varepsilon"]
    return [
        paragraph(lesson.say("estimates.population"), lesson.numbering),
        stated(lesson.w, "y = " + " + ".join(terms)),
    ]


def _equation(lesson: LinearLesson) -> list[Block]:
    """Several slopes go by their symbols, and have the digits that the working needs."""
    w, name = lesson.w, lesson.name
    if not 1 < len(lesson.slopes) <= MOST_LISTED or lesson.is_differenced or lesson.entry["perfect_fit"]:
        return fitted_equation(w, name)
    terms = []
    for e in lesson.estimates:
        sign, x = "-" if e.value < 0 else "+" if e.place else "", rf"\, x_{e.index}" if e.index else ""
        terms.append(maths.tex(f"{sign} @b {x}", b=lesson.written(given(abs(e.value), lesson.digits))))
    equation = maths.display(maths.row(maths.tex(r"\hat y ="), *terms))
    return [paragraph(incomplete_rows(w, name), lesson.say("estimates.equation")), equation, *original_scale(w, name)]


def _least_squares(lesson: LinearLesson) -> list[Block]:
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
    known = known | {"b": lesson.b(slope)}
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
        worked(w, r"b_1 = \frac{S_{xy}}{S_{xx}}", "sxy / sxx", slope.value, lesson.as_in_table(slope), **known),
        worked(
            w, r"b_0 = \bar y - b_1 \bar x", "ybar - b * xbar", intercept.value, lesson.as_in_table(intercept), **known
        ),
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
    if not lesson.has_matrices:
        diagonal = Markup("; ").join(lesson.written(lesson.element(c)) for c in np.diag(lesson.equations.inverse))
        listed = lesson.say("estimates.its_diagonal", values=diagonal) if len(lesson.slopes) <= MOST_LISTED else None
        return [*blocks, paragraph(lesson.say("estimates.too_large", count=w.numbers.count(len(estimates))), listed)]
    left, right, inverse = lesson.equations.left, lesson.equations.right, lesson.equations.inverse
    names = {
        key: Markup("<i>{}</i>").format(name.replace("'", "\N{PRIME}")) for key, name in (("xtx", xtx), ("xty", xty))
    }
    products = _matrix(lesson, lesson.say("estimates.products", **names), left, names["xtx"], {names["xty"]: right})
    inverted = _matrix(lesson, lesson.say("estimates.inverse", **names), inverse, "", {})
    blocks += [lesson.text("estimates.tables", products=products.ref, inverse=inverted.ref), products, inverted]
    others = lesson.say("estimates.others") if len(estimates) > MOST_WORKED else None
    blocks.append(paragraph(lesson.say("estimates.rows", **names), others))
    arithmetic = " + ".join(f"c{j} * g{j}" for j in range(len(estimates)))

    def show(value: Number) -> str:
        return lesson.written(given(value, lesson.digits))

    for estimate in estimates[:MOST_WORKED]:
        operands = {f"c{j}": lesson.element(c) for j, c in enumerate(inverse[estimate.place])}
        operands |= {f"g{j}": lesson.element(g) for j, g in enumerate(right)}
        blocks.append(worked(w, f"b_{estimate.index}", arithmetic, estimate.value, show, **operands))
    return blocks


def _matrix(
    lesson: LinearLesson, caption: Markup, matrix: Floats, title: str, beside: dict[Markup, Floats]
) -> TableBlock:
    w, symbols = lesson.w, [symbol("x", e) if e.index else Markup("1") for e in lesson.estimates]
    values = np.column_stack([(matrix + matrix.T) / 2, *beside.values()])
    texts = [[lesson.written(lesson.element(v)) for v in row] for row in values]
    if any("×" in text for row in texts for text in row):  # one notation for the whole matrix
        texts = [[w.numbers.scientific(v, lesson.matrix_digits) for v in row] for row in values]
    rows = [[x, *row] for x, row in zip(symbols, texts, strict=True)]
    return w.table(caption, [*w.heads("term"), *(Cell(b, group=title) for b in symbols), *beside], rows)
