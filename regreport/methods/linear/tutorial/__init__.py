"""A least-squares fit worked by hand, and the exercises on it."""

import math

import numpy as np

from regreport.formula.syntax import Call, Name
from regreport.methods.linear.chapter.coefficients import model_figures, table_and_readings
from regreport.methods.linear.chapter.goodness import anova, explained, goodness, measures
from regreport.methods.linear.tutorial.estimates import estimation
from regreport.methods.linear.tutorial.inference import f_test, normal_aic, prediction, t_tests
from regreport.methods.linear.tutorial.lesson import LinearLesson
from regreport.methods.linear.tutorial.squares import r_squared, residuals_and_sums
from regreport.report.document.numbers import half_up
from regreport.report.kinds.tutorial import exercises as shared
from regreport.report.kinds.tutorial.arithmetic import as_float, given, on_calculator, solved, worked
from regreport.report.kinds.tutorial.checks import single_factors
from regreport.report.kinds.tutorial.exercises import Exercise, Offered, exercise
from regreport.report.kinds.tutorial.lesson import ROW_DIGITS, Estimate, Lesson
from regreport.report.kinds.tutorial.slots import Tutorial
from regreport.report.sections.model.names import difference, measured, term_name
from regreport.report.writing import Block, Subsection, TableBlock, paragraph
from regreport.results.checks import reported_tests


def steps(taught: Lesson) -> list[Block]:
    """Each table and reading of the chapter comes straight after the calculation that leads to it."""
    w, name = taught.w, taught.name
    lesson = LinearLesson(w, name)
    # The figure of the sums of squares already shows a straight line among its points.
    is_shown = lesson.is_line and not lesson.entry["perfect_fit"] and not w.wants("fitted_line", by_default=False)
    about, table, *read = table_and_readings(w, name)
    is_ranked = len(lesson.slopes) > 1 and all(found["sign_tells_all"] for found in lesson.entry["findings"].values())
    beta = lesson.text("terms.standardized") if is_ranked else paragraph()
    figures = [] if is_shown else model_figures(w, name)
    readings = lesson.readings([about, table, beta, *read, *_derived(lesson), *figures])
    opening = [lesson.step("estimates", estimation(lesson)), *residuals_and_sums(lesson)]
    if lesson.entry["perfect_fit"] or not (test := lesson.entry["f"]):
        fit = [Subsection(w.say("headings.goodness"), goodness(w, name))]
    else:
        of_fit = measures(w, name) if lesson.entry["overfitted"] else [paragraph(explained(w, name))]
        of_fit = [lesson.text("terms.predicted_r2"), *of_fit] if lesson.entry["overfitted"] else of_fit
        tables = [block for block in anova(w, name) if isinstance(block, TableBlock)]
        summed_up = [block for table in tables for block in (lesson.text("f.table", table=table.ref), table)]
        fit = [lesson.step("r2", [*r_squared(lesson), *of_fit]), lesson.step("f", [*f_test(lesson, test), *summed_up])]
    return [*opening, *fit, *t_tests(lesson), readings, normal_aic(lesson)]


def _derived(lesson: LinearLesson) -> list[Block]:
    """The readings that are not a coefficient itself: that of a logarithm, and the top or bottom of a parabola."""
    w, found = lesson.w, dict[str, list[Block]]()
    for e in lesson.slopes:
        effect, b = e.finding["effect"].get("readable", e.finding["effect"]), f"b_{{{e.index}}}"
        match e.column.term, effect.get("steps"):
            case (Call("log", (Name() as x,), ()),), [{"kind": "percent", "size": float() | int() as size}]:
                known = {"b": lesson.b(e), "f": 1 + size / 100}
                step = worked(w, rf"\Delta \hat y = {b} \ln(f)", "b * ln(f)", effect["change"], **known)
                values = {"x": w.label(x), "percent": w.numbers.level(size / 100), "f": w.numbers.brief(known["f"])}
                found.setdefault("log", [lesson.text("derived.log", **values), step])
    turning = [(first, square) for first, square in _parabolas(lesson) if not square.finding["effect"]["outside_data"]]
    for first, square in turning[:1]:
        symbols = rf"x = \frac{{-b_{{{first.index}}}}}{{2 b_{{{square.index}}}}}"
        at = square.finding["effect"]["at"]
        step = worked(w, symbols, "-a / (2 * b)", at, a=lesson.b(first), b=lesson.b(square))
        found["vertex"] = [lesson.text("derived.vertex", x=lesson.named(first)), step]
    return [block for blocks in found.values() for block in blocks]


def _parabolas(lesson: Lesson) -> list[tuple[Estimate, Estimate]]:
    """The coefficients of a plain variable and of its square."""
    return [
        (first, square)
        for square in lesson.slopes
        if square.finding["effect"].get("at") is not None
        for first in lesson.slopes
        if first.finding["effect"]["form"] == "slope_at_zero" and isinstance(first.column.term[0], Name)
        if np.allclose(lesson.x[:, first.place] ** 2, lesson.x[:, square.place], atol=0)
    ]


def _along_curve(lesson: Lesson, first: Estimate, square: Estimate) -> Exercise | None:
    w, x, variable = lesson.w, lesson.x[:, first.place], first.column.term[0]
    step = shared.round_step(x)
    start = (math.floor(x.min() / step) + 1) * step
    known = {"a": lesson.b(first), "b": lesson.b(square), "u": given(start, 12), "v": given(start + step, 12)}
    arithmetic = "a * (v - u) + b * (v ** 2 - u ** 2)"
    if start + step > x.max() or not (found := on_calculator(w, arithmetic, **known)):
        return None
    symbols = rf"\Delta \hat y = b_{{{first.index}}} (v - u) + b_{{{square.index}}} (v^2 - u^2)"
    size = difference(w, w.numbers.number(abs(found)), lesson.model.formula.response)
    reading = lesson.text(f"exercises.change.{'rises' if found > 0 else 'falls'}", y=lesson.response, size=size)
    ends = {key: measured(w, lesson.written(known[key]), variable) for key in "uv"}
    steps = solved(w, symbols, arithmetic, **known)
    return exercise(lesson, "curve", *steps, reading, x=w.label(variable), y=lesson.response, **ends)


def offered(taught: Lesson) -> Offered:
    """The answers to its own exercises hold for no other fit."""
    lesson = LinearLesson(taught.w, taught.name)
    curves = _parabolas(lesson)
    change = (
        [_along_curve(lesson, *curves[0]), exercise(lesson, "extrapolation")] if curves else [shared.change(lesson)]
    )
    first = [shared.new_row(lesson), *change, *shared.on_inference(lesson)]
    on_checks = _inflation(lesson) or shared.neighbours(lesson)
    return [*first, on_checks, shared.cause(lesson), _more_rows(lesson), _rescaled(lesson), shared.outlier(lesson)]


def _inflation(lesson: Lesson) -> Exercise | None:
    """The VIF scales only a classical standard error."""
    w, result = lesson.w, reported_tests(lesson.entry).get("vif", {})
    if not (single := single_factors(result)) or "standard_errors" in lesson.entry:
        return None
    term, vif = next(iter(single.items()))
    root, times = solved(w, r"\sqrt{\text{VIF}}", "sqrt(vif)", vif=vif), on_calculator(w, "sqrt(vif)", vif=vif)
    reading = lesson.text("exercises.inflation.so", times=w.numbers.number(times))
    return exercise(lesson, "inflation", *root, reading, term=term_name(w, lesson.name, term))


def _rescaled(lesson: Lesson) -> Exercise | None:
    estimate = shared.last_tested(lesson)
    if estimate is None or lesson.is_weighted:
        return None
    b, s = f"b_{{{estimate.index}}}", lesson.entry["sigma"]
    steps = [
        *solved(lesson.w, rf"10\, {b}", "10 * b", b=lesson.b(estimate)),
        *solved(lesson.w, r"10\, s", "10 * s", s=s),
    ]
    return exercise(lesson, "rescaled", *steps, term=lesson.named(estimate))


def _more_rows(lesson: LinearLesson) -> Exercise | None:
    entry = lesson.entry
    if entry["perfect_fit"] or not entry["f"] or "standard_errors" in entry:
        return None
    w, df = lesson.w, lesson.model_df
    known = {
        "r2": given(half_up(as_float(entry["r2"]), 4), ROW_DIGITS),
        "n": 2 * entry["n"],
        "k": len(lesson.estimates),
    }
    symbols, arithmetic = rf"F = \frac{{R^2 / ({df})}}{{(1 - R^2) / (n - k)}}", f"(r2 / ({df})) / ((1 - r2) / (n - k))"
    if not (f := on_calculator(w, arithmetic, **known)):
        return None
    reading = lesson.text(
        "exercises.more_rows.so", f=w.numbers.statistic(f), was=w.numbers.statistic(entry["f"]["statistic"])
    )
    steps = solved(w, symbols, arithmetic, w.numbers.statistic, **known)
    return exercise(lesson, "more_rows", *steps, reading, n=w.numbers.count(known["n"]))


SLOTS = Tutorial(steps=steps, prediction=prediction, exercises=offered)
