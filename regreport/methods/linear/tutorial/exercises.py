"""The exercises whose answers hold only for least squares."""

from regreport.methods.linear.tutorial.lesson import LinearLesson
from regreport.report.kinds.tutorial.checks import single_factors
from regreport.report.kinds.tutorial.exercises import Exercise, exercise, last_tested, solved
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.writing import code


def inflation(lesson: Lesson) -> Exercise | None:
    """The VIF scales only a classical standard error."""
    single = single_factors(lesson.entry["tests"].get("vif", {}))
    if not single or "standard_errors" in lesson.entry:
        return None
    term, vif = next(iter(single.items()))
    return exercise(lesson, "inflation", *solved(lesson, r"\sqrt{\text{VIF}}", "sqrt(vif)", vif=vif), term=code(term))


def rescaled(lesson: Lesson) -> Exercise | None:
    estimate = last_tested(lesson)
    if estimate is None or lesson.is_weighted:
        return None
    b, s = f"b_{estimate.index}", lesson.entry["sigma"]
    steps = [*solved(lesson, rf"10\, {b}", "10 * b", b=estimate.value), *solved(lesson, r"10\, s", "10 * s", s=s)]
    return exercise(lesson, "rescaled", *steps, term=lesson.named(estimate))


def more_rows(lesson: Lesson) -> Exercise | None:
    linear = LinearLesson(lesson.w, lesson.name)
    entry = linear.entry
    if entry["perfect_fit"] or not entry["f"] or "standard_errors" in entry:
        return None
    df, known = linear.residual_df, {"r2": entry["r2"], "n": 2 * entry["n"], "k": entry["f"]["df1"]}
    symbols = rf"F = \frac{{R^2 ({df})}}{{(1 - R^2)\, k}}"
    steps = solved(lesson, symbols, f"r2 * ({df}) / ((1 - r2) * k)", lesson.w.numbers.statistic, **known)
    return exercise(lesson, "more_rows", *steps, n=lesson.w.numbers.count(known["n"])) if steps else None
