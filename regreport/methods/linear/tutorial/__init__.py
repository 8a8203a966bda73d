"""A least-squares fit worked by hand, and the exercises on it."""

from regreport.methods.linear.chapter.coefficients import model_figures, table_and_readings
from regreport.methods.linear.chapter.goodness import anova, explained, goodness, measures
from regreport.methods.linear.tutorial.estimates import estimation
from regreport.methods.linear.tutorial.inference import f_test, normal_aic, prediction, t_tests
from regreport.methods.linear.tutorial.lesson import LinearLesson
from regreport.methods.linear.tutorial.squares import r_squared, residuals_and_sums
from regreport.report.kinds.tutorial import exercises as shared
from regreport.report.kinds.tutorial.arithmetic import solved
from regreport.report.kinds.tutorial.checks import single_factors
from regreport.report.kinds.tutorial.exercises import Exercise, Offered, exercise
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.kinds.tutorial.slots import Tutorial
from regreport.report.sections.model.equation import fitted_equation
from regreport.report.sections.model.names import term_name
from regreport.report.writing import Block, Subsection, TableBlock, paragraph


def steps(taught: Lesson) -> list[Block]:
    """Each table and reading of the chapter comes straight after the calculation that leads to it."""
    w, name = taught.w, taught.name
    lesson = LinearLesson(w, name)
    # The figure of the sums of squares already shows a straight line among its points.
    is_shown = lesson.is_line and not lesson.entry["perfect_fit"] and not w.wants("fitted_line", by_default=False)
    readings = lesson.readings([*table_and_readings(w, name), *([] if is_shown else model_figures(w, name))])
    opening = [lesson.step("estimates", [*estimation(lesson), *fitted_equation(w, name)]), *residuals_and_sums(lesson)]
    if lesson.entry["perfect_fit"] or not (test := lesson.entry["f"]):
        fit = [Subsection(w.say("headings.goodness"), goodness(w, name))]
    else:
        of_fit = measures(w, name) if lesson.entry["overfitted"] else [paragraph(explained(w, name))]
        tables = [block for block in anova(w, name) if isinstance(block, TableBlock)]
        summed_up = [block for table in tables for block in (lesson.text("f.table", table=table.ref), table)]
        fit = [lesson.step("r2", [*r_squared(lesson), *of_fit]), lesson.step("f", [*f_test(lesson, test), *summed_up])]
    return [*opening, *fit, *t_tests(lesson), readings, normal_aic(lesson)]


def offered(taught: Lesson) -> Offered:
    """The answers to its own exercises hold for no other fit."""
    lesson = LinearLesson(taught.w, taught.name)
    first = [shared.new_row(lesson), shared.change(lesson), *shared.on_inference(lesson)]
    on_checks = _inflation(lesson) or shared.neighbours(lesson)
    return [*first, on_checks, shared.cause(lesson), _more_rows(lesson), _rescaled(lesson), shared.outlier(lesson)]


def _inflation(lesson: Lesson) -> Exercise | None:
    """The VIF scales only a classical standard error."""
    single = single_factors(lesson.entry["tests"].get("vif", {}))
    if not single or "standard_errors" in lesson.entry:
        return None
    term, vif = next(iter(single.items()))
    root = solved(lesson.w, r"\sqrt{\text{VIF}}", "sqrt(vif)", vif=vif)
    return exercise(lesson, "inflation", *root, term=term_name(lesson.w, lesson.name, term))


def _rescaled(lesson: Lesson) -> Exercise | None:
    estimate = shared.last_tested(lesson)
    if estimate is None or lesson.is_weighted:
        return None
    b, s = f"b_{estimate.index}", lesson.entry["sigma"]
    steps = [*solved(lesson.w, rf"10\, {b}", "10 * b", b=estimate.value), *solved(lesson.w, r"10\, s", "10 * s", s=s)]
    return exercise(lesson, "rescaled", *steps, term=lesson.named(estimate))


def _more_rows(lesson: LinearLesson) -> Exercise | None:
    entry = lesson.entry
    if entry["perfect_fit"] or not entry["f"] or "standard_errors" in entry:
        return None
    df, known = lesson.residual_df, {"r2": entry["r2"], "n": 2 * entry["n"], "k": entry["f"]["df1"]}
    symbols = rf"F = \frac{{R^2 ({df})}}{{(1 - R^2)\, k}}"
    steps = solved(lesson.w, symbols, f"r2 * ({df}) / ((1 - r2) * k)", lesson.w.numbers.statistic, **known)
    return exercise(lesson, "more_rows", *steps, n=lesson.w.numbers.count(known["n"])) if steps else None


SLOTS = Tutorial(steps=steps, prediction=prediction, exercises=offered)
