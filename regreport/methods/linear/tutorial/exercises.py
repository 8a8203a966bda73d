"""The exercises on a least-squares fit. The answers to its own hold for no other."""

from regreport.methods.linear.tutorial.lesson import LinearLesson
from regreport.report.kinds.tutorial import exercises as shared
from regreport.report.kinds.tutorial.arithmetic import solved
from regreport.report.kinds.tutorial.checks import single_factors
from regreport.report.kinds.tutorial.exercises import Exercise, Offered, exercise
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.writing import code


def offered(taught: Lesson) -> Offered:
    lesson = LinearLesson(taught.w, taught.name)
    first = [shared.new_row(lesson), shared.change(lesson), *shared.on_inference(lesson)]
    on_checks = _inflation(lesson) or shared.neighbours(lesson)
    return [*first, on_checks, _more_rows(lesson), shared.cause(lesson), _rescaled(lesson), shared.outlier(lesson)]


def _inflation(lesson: Lesson) -> Exercise | None:
    """The VIF scales only a classical standard error."""
    single = single_factors(lesson.entry["tests"].get("vif", {}))
    if not single or "standard_errors" in lesson.entry:
        return None
    term, vif = next(iter(single.items()))
    return exercise(lesson, "inflation", *solved(lesson.w, r"\sqrt{\text{VIF}}", "sqrt(vif)", vif=vif), term=code(term))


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
