"""Exercises on this data, and their key. None asks for a number that the report has already printed."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from markupsafe import Markup

from regreport.analysis.by_hand_model import (
    Estimate,
    can_change_alone,
    fresh_row,
    residual_of,
    round_rival,
    round_step,
    two_sided_critical,
)
from regreport.report.document.blocks import Block, Equation, Items
from regreport.report.document.writer import Writer, code, joined, paragraph
from regreport.report.kinds.tutorial.arithmetic import Show, printed, value_of, worked
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.kinds.tutorial.prediction import fitted_value
from regreport.report.kinds.tutorial.significance import letter, limits
from regreport.report.kinds.tutorial.squares import residual_df
from regreport.report.sections.model.names import difference, spoken
from regreport.results.model import FIRST_ROWS

MOST_EXERCISES = 8
MOST_GIVEN = 8  # values of one row
GIVEN_DIGITS = 2  # more than in a table, so that the reader's answer agrees with the key


@dataclass(frozen=True)
class Exercise:
    question: Markup
    answer: Markup
    working: list[Block] = field(default_factory=list)


def questions(w: Writer) -> list[Block]:
    lesson = Lesson(w, w.results["chosen"])
    which = lesson.say("exercises.model", name=w.model(lesson.name)) if len(w.results["models"]) > 1 else None
    asked = Items([exercise.question for exercise in _exercises(lesson)], numbered=True)
    response = lesson.say("exercises.response", y=lesson.response) if lesson.model.method.name != "glm" else None
    return [paragraph(which, lesson.say("exercises.opening"), response), asked]


def answers(w: Writer) -> list[Block]:
    lesson = Lesson(w, w.results["chosen"])
    blocks: list[Block] = [lesson.text("exercises.key")]
    for number, exercise in enumerate(_exercises(lesson), 1):
        blocks += [paragraph(lesson.say("exercises.number", number=number), exercise.answer), *exercise.working]
    return blocks


def _exercises(lesson: Lesson) -> list[Exercise]:
    return [exercise for make in MAKERS if (exercise := make(lesson))][:MOST_EXERCISES]


def _exercise(lesson: Lesson, key: str, *working: Block, **values: object) -> Exercise:
    question, answer = (lesson.say(f"exercises.{key}.{part}", **values) for part in ("ask", "answer"))
    return Exercise(question, answer, [*working])


def _solved(lesson: Lesson, symbols: str, arithmetic: str, show: Show | None = None, **known: float) -> list[Equation]:
    result = value_of(arithmetic, **known)
    return [] if result is None else [worked(lesson.w, symbols, arithmetic, result, show, **known)]


def _tested(lesson: Lesson) -> Estimate | None:
    """The last coefficient with a t or z test, since the lesson works the first ones."""
    tested = [estimate for estimate in lesson.estimates if estimate.figures.get("p_value") is not None]
    return tested[-1] if tested and lesson.model.method.name != "robust" else None


def _row(lesson: Lesson) -> Exercise | None:
    w, fit = lesson.w, lesson.model.fit
    if not fit.converged or lesson.entry.get("separated") or fit.n <= FIRST_ROWS:
        return None
    index = fresh_row(fit.fitted, FIRST_ROWS)
    y, fitted = fit.y[index], fit.fitted[index]
    values = {"row": lesson.model.rows.numbers[index], "y": printed(w.numbers, y, GIVEN_DIGITS).text}
    residual = worked(w, r"e = y - \hat y", "y - fitted", residual_of(y, fitted), y=y, fitted=fitted)
    slopes = [estimate for estimate in lesson.estimates if estimate.index]
    if not 0 < len(slopes) <= MOST_GIVEN or lesson.is_differenced:
        key = "differenced_residual" if lesson.is_differenced else "residual"
        return _exercise(lesson, key, residual, fitted=printed(w.numbers, fitted, GIVEN_DIGITS).text, **values)
    x = lesson.x[index]
    pairs = [(lesson.named(e), printed(w.numbers, x[e.place], GIVEN_DIGITS).text) for e in slopes]
    given = Markup("; ").join(Markup("{}\u00a0=\u00a0{}").format(*pair) for pair in pairs)
    if lesson.model.method.name == "glm":
        key = "probability" if lesson.entry["fit"] == "logistic" else "mean"
        return _exercise(lesson, key, *fitted_value(lesson, x, fitted), given=given, **values)
    return _exercise(lesson, "row", *fitted_value(lesson, x, fitted), residual, given=given, **values)


def _change(lesson: Lesson) -> Exercise | None:
    slope = next((estimate for estimate in lesson.examples if can_change_alone(lesson.model, estimate)), None)
    if slope is None:
        return None
    step, product = round_step(lesson.x[:, slope.place]), rf"b_{slope.index}\, \Delta x"
    key, symbols, arithmetic = "change", rf"\Delta \hat y = {product}", "b * step"
    if lesson.model.method.name == "glm":
        key = "odds" if lesson.entry["fit"] == "logistic" else "factor"
        symbols, arithmetic = rf"\exp({product})", "exp(b * step)"
    working = _solved(lesson, symbols, arithmetic, b=slope.value, step=step)
    variable = slope.column.term[0]
    values = {"x": lesson.w.label(variable), "step": difference(lesson.w, lesson.w.numbers.brief(step), variable)}
    return _exercise(lesson, key, *working, y=lesson.response, **values) if working else None


def _other_level(lesson: Lesson) -> Exercise | None:
    w, estimate = lesson.w, _tested(lesson)
    if estimate is None:
        return None
    alpha = 0.01 if w.spec.alpha > 0.01 else 0.05
    critical = round(two_sided_critical(alpha, lesson.df), 3)
    lower, upper = (estimate.value + side * critical * estimate.figures["std_error"] for side in (-1, 1))
    values = {"level": w.numbers.level(1 - alpha), "critical": w.numbers.fixed(critical, 3)}
    question = lesson.say("exercises.level.ask", term=lesson.named(estimate), **values)
    answer = joined(
        lesson.say("exercises.level.wider" if alpha < w.spec.alpha else "exercises.level.narrower"),
        lesson.say("exercises.level.includes" if lower <= 0 <= upper else "exercises.level.excludes"),
    )
    return Exercise(question, answer, [*limits(lesson, estimate, critical, lower, upper)])


def _rival(lesson: Lesson) -> Exercise | None:
    w, n, estimate = lesson.w, lesson.w.numbers, _tested(lesson)
    if estimate is None:
        return None
    b, error, j = estimate.value, estimate.figures["std_error"], estimate.index
    rival, critical = round_rival(b, error), two_sided_critical(w.spec.alpha, lesson.df)
    symbols = rf"{letter(lesson)} = \frac{{b_{j} - \beta_{j}}}{{\text{{se}}(b_{j})}}"
    working = _solved(lesson, symbols, "(b - rival) / se", n.statistic, b=b, rival=rival, se=error)
    values = {"term": lesson.named(estimate), "rival": n.brief(rival, 14), "alpha": w.alpha}
    verdict = "reject" if abs(b - rival) > critical * error else "keep"
    closing = lesson.text(f"exercises.rival.{verdict}", critical=n.statistic(critical))
    return _exercise(lesson, "rival", *working, closing, **values)


def _p_value(lesson: Lesson) -> Exercise | None:
    w, estimate = lesson.w, _tested(lesson)
    if estimate is None:
        return None
    p = estimate.figures["p_value"]
    return _exercise(lesson, "small_p" if p < w.spec.alpha else "large_p", term=lesson.named(estimate), p=w.p(p))


def _rescaled(lesson: Lesson) -> Exercise | None:
    estimate = _tested(lesson)
    if estimate is None or lesson.model.method.name != "linear" or lesson.is_weighted:
        return None
    b, known = f"b_{estimate.index}", {"b": estimate.value, "s": lesson.entry["sigma"]}
    working = [*_solved(lesson, rf"10\, {b}", "10 * b", **known), *_solved(lesson, r"10\, s", "10 * s", **known)]
    return _exercise(lesson, "rescaled", *working, term=lesson.named(estimate))


def _more_rows(lesson: Lesson) -> Exercise | None:
    entry = lesson.entry
    if entry["family"] != "linear" or entry["perfect_fit"] or not entry["f"] or "standard_errors" in entry:
        return None
    df, known = residual_df(lesson), {"r2": entry["r2"], "n": 2 * entry["n"], "k": entry["f"]["df1"]}
    symbols = rf"F = \frac{{R^2 ({df})}}{{(1 - R^2)\, k}}"
    working = _solved(lesson, symbols, f"r2 * ({df}) / ((1 - r2) * k)", lesson.w.numbers.statistic, **known)
    return _exercise(lesson, "more_rows", *working, n=lesson.w.numbers.count(known["n"])) if working else None


def _outlier(lesson: Lesson) -> Exercise | None:
    entry = lesson.entry
    errors = entry["errors"]["train"]
    if not entry["converged"] or entry["perfect_fit"] or entry["fit"] == "logistic" or not errors["rmse"]:
        return None
    miss = 10.0 ** math.ceil(math.log10(errors["rmse"]) + 0.5)
    known = {"n": len(lesson.model.frame.rows), "rmse": errors["rmse"], "mae": errors["mae"], "e": miss}
    mae = r"\frac{n\, \text{MAE} + |e|}{n + 1}", "(n * mae + e) / (n + 1)"
    rmse = r"\sqrt{\frac{n\, \text{RMSE}^2 + e^2}{n + 1}}", "sqrt((n * rmse ** 2 + e ** 2) / (n + 1))"
    working = [step for symbols, numbers in (mae, rmse) for step in _solved(lesson, symbols, numbers, None, **known)]
    values = {key: printed(lesson.w.numbers, value).text for key, value in known.items()}
    return _exercise(lesson, "outlier", *working, **values)


def _inflation(lesson: Lesson) -> Exercise | None:
    """The VIF scales a standard error only in least squares with the classical ones."""
    terms = lesson.entry["tests"].get("vif", {}).get("by_term", {})
    single = {term: row["vif"] for term, row in terms.items() if row["df"] == 1 and row["vif"] is not None}
    if not single or lesson.model.method.name != "linear" or "standard_errors" in lesson.entry:
        return None
    term = max(single, key=lambda term: round(single[term], 9))
    working = _solved(lesson, r"\sqrt{\text{VIF}}", "sqrt(vif)", vif=single[term])
    return _exercise(lesson, "inflation", *working, term=code(term))


def _neighbours(lesson: Lesson) -> Exercise | None:
    result = lesson.entry["tests"].get("durbin_watson", {})
    if not result.get("passed"):  # a failed test prints the correlation itself
        return None
    working = _solved(lesson, r"1 - \frac{\text{DW}}{2}", "1 - dw / 2", dw=round(result["statistic"], 4))
    return _exercise(lesson, "neighbours", *working)


def _cause(lesson: Lesson) -> Exercise | None:
    w, variables = lesson.w, lesson.model.formula.variables
    response = spoken(w, lesson.model.transform.original)
    return _exercise(lesson, "cause", x=spoken(w, variables[0]), y=response) if variables else None


MAKERS: list[Callable[[Lesson], Exercise | None]] = [
    _row,
    _change,
    _other_level,
    _rival,
    _p_value,
    lambda lesson: _inflation(lesson) or _neighbours(lesson),
    _more_rows,
    _cause,
    _rescaled,
    _outlier,
    lambda lesson: _exercise(lesson, "new_rows"),
    lambda lesson: _exercise(lesson, "extrapolation") if lesson.model.formula.variables else None,
    lambda lesson: _exercise(lesson, "population"),
    lambda lesson: _exercise(lesson, "missing"),
]
