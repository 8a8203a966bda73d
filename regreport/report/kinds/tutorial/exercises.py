"""Exercises on this data, and their key. None asks for a number that the report has already printed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.rounding import without_noise
from regreport.formula.syntax import Name, sources
from regreport.report.kinds.tutorial.arithmetic import as_float, printed, solved, worked
from regreport.report.kinds.tutorial.inference import limits
from regreport.report.kinds.tutorial.lesson import Estimate, Lesson
from regreport.report.sections.data.rows import row_name
from regreport.report.sections.model.names import difference
from regreport.report.writing import Block, Markup, joined
from regreport.results.model import FIRST_ROWS

MOST_EXERCISES = 7
MOST_GIVEN = 8  # values of one row
GIVEN_DIGITS = 2  # more than in a table, so that the reader's answer agrees with the key


@dataclass(frozen=True)
class Exercise:
    question: Markup
    answer: Markup
    calculation: Sequence[Block]


Offered = Sequence[Exercise | None]  # None for one that does not suit the model


def chosen(lesson: Lesson, offered: Offered) -> list[Exercise]:
    general = ["new_rows", *(["extrapolation"] if lesson.model.formula.variables else []), "population", "missing"]
    return [*filter(None, offered), *(exercise(lesson, key) for key in general)][:MOST_EXERCISES]


def exercise(lesson: Lesson, key: str, *calculation: Block, **values: object) -> Exercise:
    question, answer = (lesson.say(f"exercises.{key}.{part}", **values) for part in ("ask", "answer"))
    return Exercise(question, answer, calculation)


def last_tested(lesson: Lesson) -> Estimate | None:
    """The last coefficient with a t or z test, since the lesson works the first ones."""
    return next((e for e in reversed(lesson.estimates) if e.finding["p_value"] is not None), None)


def new_row(
    lesson: Lesson, key: str = "row", solve: Callable[[Lesson, Floats, float], list[Block]] | None = None
) -> Exercise | None:
    """A row's fitted value and residual, unless `solve` goes another way from its columns to its fitted value."""
    w, rows = lesson.w, lesson.model.rows
    if not lesson.is_complete or lesson.entry["n"] <= FIRST_ROWS:
        return None
    index = _fresh_row(rows.fitted)
    y, fitted = rows.y[index], rows.fitted[index]
    values = {"row": row_name(w, rows.numbers[index]), "y": printed(w.numbers, y, GIVEN_DIGITS).text}
    residual = worked(w, r"e = y - \hat y", "y - fitted", float(without_noise(y - fitted, abs(y))), y=y, fitted=fitted)
    slopes = [estimate for estimate in lesson.estimates if estimate.index]
    if not 0 < len(slopes) <= MOST_GIVEN or lesson.is_differenced:
        key = "differenced_residual" if lesson.is_differenced else "residual"
        return exercise(
            lesson, f"of_row.{key}", residual, fitted=printed(w.numbers, fitted, GIVEN_DIGITS).text, **values
        )
    x = lesson.x[index]
    pairs = [(lesson.named(e), printed(w.numbers, x[e.place], GIVEN_DIGITS).text) for e in slopes]
    given = Markup("; ").join(Markup("{}\u00a0=\u00a0{}").format(*pair) for pair in pairs)
    steps = solve(lesson, x, fitted) if solve else [lesson.combination(r"\hat y", x, fitted), residual]
    return exercise(lesson, f"of_row.{key}", *steps, given=given, **values)


def _fresh_row(fitted: Floats) -> int:
    """A row after the printed ones, if possible one whose fitted value is not also one of theirs."""
    is_known = np.isclose(fitted[FIRST_ROWS:, None], fitted[:FIRST_ROWS], rtol=1e-9, atol=0).any(axis=1)
    return FIRST_ROWS + int(is_known.argmin())


def change(
    lesson: Lesson, key: str = "change", symbols: str = r"\Delta \hat y = {}", arithmetic: str = "b * step"
) -> Exercise | None:
    """What goes with a step in one predictor. `symbols` has a place for the coefficient times the step."""
    slope = next((estimate for estimate in lesson.examples if _can_change_alone(lesson, estimate)), None)
    if slope is None:
        return None
    step, variable = _round_step(lesson.x[:, slope.place]), slope.column.term[0]
    steps = solved(lesson.w, symbols.format(rf"b_{slope.index}\, \Delta x"), arithmetic, b=slope.value, step=step)
    values = {"x": lesson.w.label(variable), "step": difference(lesson.w, lesson.w.numbers.brief(step), variable)}
    return exercise(lesson, key, *steps, y=lesson.response, **values) if steps else None


def _can_change_alone(lesson: Lesson, estimate: Estimate) -> bool:
    """Whether its column is a plain number that no other column is made from or confounded with."""
    model = lesson.model
    match estimate.column.term:
        case (Name() as variable,) if model.frame.variables[variable][0].kind == "number" and not model.has_aliases:
            others = [part.variable for c in model.columns if c != estimate.column for part in c.parts]
            own = sources(variable, model.data.definitions)
            return not any(own & sources(other, model.data.definitions) for other in others)
    return False


def _round_step(values: Floats) -> float:
    """A round change in a predictor, of about its spread, and never the 1 that its coefficient stands for."""
    spread = float(values.std()) or 1.0
    power = 10.0 ** math.floor(math.log10(spread))
    step = power * (5 if spread >= 5 * power else 2 if spread >= 2 * power else 1)
    return 2.0 if step == 1 else step


def on_inference(lesson: Lesson) -> list[Exercise]:
    if not (estimate := last_tested(lesson)):
        return []
    key = "small_p" if estimate.finding["significant"] else "large_p"
    p_value = exercise(lesson, key, term=lesson.named(estimate), p=lesson.w.p(estimate.finding["p_value"]))
    return [_other_level(lesson, estimate), _rival(lesson, estimate), p_value]


def _other_level(lesson: Lesson, estimate: Estimate) -> Exercise:
    w = lesson.w
    alpha, width = (0.01, "wider") if w.spec.alpha > 0.01 else (0.05, "narrower")
    critical = round(lesson.critical(alpha), 3)
    lower, upper = (estimate.value + side * critical * estimate.error for side in (-1, 1))
    values = {"level": w.numbers.level(1 - alpha), "critical": w.numbers.fixed(critical, 3)}
    question = lesson.say("exercises.level.ask", term=lesson.named(estimate), **values)
    zero = "excludes" if lesson.model.rejects(estimate.finding, 0, critical) else "includes"
    answer = joined(lesson.say(f"exercises.level.{width}"), lesson.say(f"exercises.level.{zero}"))
    return Exercise(question, answer, limits(lesson, estimate, critical, lower, upper))


def _rival(lesson: Lesson, estimate: Estimate) -> Exercise:
    """A hypothesis of a round value near the estimate, other than zero."""
    w, n = lesson.w, lesson.w.numbers
    b, error, j, critical = estimate.value, estimate.error, estimate.index, lesson.critical(w.spec.alpha)
    unit = 10.0 ** math.floor(math.log10(error))
    value = math.copysign(math.ceil((abs(b) + 1.5 * error) / unit) * unit, b)
    symbols = rf"{lesson.letter} = \frac{{b_{j} - \beta_{j}}}{{\text{{se}}(b_{j})}}"
    steps = solved(lesson.w, symbols, "(b - rival) / se", n.statistic, b=b, rival=value, se=error)
    values = {"term": lesson.named(estimate), "rival": n.brief(value, 14), "alpha": w.alpha}
    verdict = "reject" if lesson.model.rejects(estimate.finding, value, critical) else "keep"
    decision = lesson.text(f"exercises.rival.{verdict}", critical=n.statistic(critical))
    return exercise(lesson, "rival", *steps, decision, **values)


def outlier(lesson: Lesson) -> Exercise | None:
    entry, errors = lesson.entry, lesson.entry["errors"]["train"]
    if not entry["converged"] or entry["perfect_fit"] or lesson.model.can.response == "event" or not errors["rmse"]:
        return None
    miss = 10.0 ** math.ceil(math.log10(errors["rmse"]) + 0.5)
    known = {"n": len(lesson.model.frame.rows), "rmse": errors["rmse"], "mae": errors["mae"], "e": miss}
    mae = r"\frac{n\, \text{MAE} + |e|}{n + 1}", "(n * mae + e) / (n + 1)"
    rmse = r"\sqrt{\frac{n\, \text{RMSE}^2 + e^2}{n + 1}}", "sqrt((n * rmse ** 2 + e ** 2) / (n + 1))"
    steps = [step for symbols, numbers in (mae, rmse) for step in solved(lesson.w, symbols, numbers, None, **known)]
    values = {key: printed(lesson.w.numbers, value).text for key, value in known.items()}
    return exercise(lesson, "outlier", *steps, **values)


def neighbours(lesson: Lesson) -> Exercise | None:
    result = lesson.entry["tests"].get("durbin_watson", {})
    if not result.get("passed"):  # a failed test prints the correlation itself
        return None
    steps = solved(lesson.w, r"1 - \frac{\text{DW}}{2}", "1 - dw / 2", dw=round(as_float(result["statistic"]), 4))
    return exercise(lesson, "neighbours", *steps)


def cause(lesson: Lesson) -> Exercise | None:
    w, variables = lesson.w, lesson.model.formula.variables
    response = w.label(lesson.model.transform.original)
    return exercise(lesson, "cause", x=w.label(variables[0]), y=response) if variables else None
