"""Exercises on this data, and their key. None asks for a number that the report has already printed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from regreport.core.arrays import Floats
from regreport.core.rounding import without_noise
from regreport.formula.syntax import Name, column_names, sources
from regreport.report.document.numbers import half_up
from regreport.report.kinds.tutorial.arithmetic import as_float, given, on_calculator, printed, solved, worked
from regreport.report.kinds.tutorial.inference import limits
from regreport.report.kinds.tutorial.lesson import MOST_LISTED, ROW_DIGITS, Estimate, Lesson
from regreport.report.sections.data.rows import row_name
from regreport.report.sections.model.names import difference, term_name
from regreport.report.writing import Block, Markup, paragraph
from regreport.results.checks import reported_tests
from regreport.results.model import FIRST_ROWS

MOST_EXERCISES = 6


@dataclass(frozen=True)
class Exercise:
    question: Markup
    answer: Markup  # or the way to it
    calculation: Sequence[Block]  # which ends with the answer in words


Offered = Sequence[Exercise | None]  # None for one that does not suit the model


def chosen(lesson: Lesson, offered: Offered) -> list[Exercise]:
    general = ["new_rows", *(["extrapolation"] if lesson.model.formula.variables else []), "population", "missing"]
    found = [*filter(None, offered), *(exercise(lesson, key) for key in general)]
    return [*{one.question: one for one in found}.values()][:MOST_EXERCISES]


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
    index = lesson.fresh_row
    y, fitted = given(rows.y[index], ROW_DIGITS), given(rows.fitted[index], ROW_DIGITS)
    values, e = (
        {"row": row_name(w, rows.numbers[index]), "y": lesson.written(y)},
        float(without_noise(y - fitted, abs(y))),
    )
    side = "above" if e > 0 else "below" if e < 0 else "on"
    reading = lesson.text(f"residuals.{side}", size=w.numbers.number(abs(e)))
    if not 0 < len(lesson.slopes) <= MOST_LISTED or lesson.is_differenced:
        key = "differenced_residual" if lesson.is_differenced else "residual"
        residual = worked(w, r"e = y - \hat y", "y - fitted", e, y=y, fitted=fitted)
        return exercise(lesson, f"of_row.{key}", residual, reading, fitted=lesson.written(fitted), **values)
    x = lesson.x[index]
    steps = solve(lesson, x, float(fitted)) if solve else [*lesson.fitted_and_residual(x, y, float(fitted), e), reading]
    return exercise(lesson, f"of_row.{key}", *steps, given=lesson.values_of(x, by_name=True), **values)


def change(
    lesson: Lesson,
    key: str = "change",
    symbols: str = r"\Delta \hat y = {}",
    arithmetic: str = "b * step",
    avoid: Sequence[str] = (),
) -> Exercise | None:
    """What goes with a step in one predictor. `symbols` has a place for the coefficient times the step."""
    slope = next((e for e in lesson.examples if _can_change_alone(lesson, e) and e.column.name not in avoid), None)
    if slope is None:
        return None
    w, step, variable = lesson.w, round_step(lesson.x[:, slope.place]), slope.column.term[0]
    if not (found := on_calculator(w, arithmetic, b=lesson.b(slope), step=step)):
        return None
    steps = solved(w, symbols.format(rf"b_{{{slope.index}}}\, \Delta x"), arithmetic, b=lesson.b(slope), step=step)
    size = w.numbers.number(abs(found))
    if key == "change":
        size, outcome = difference(w, size, lesson.model.formula.response), "rises" if found > 0 else "falls"
    else:
        outcome = "so"
    reading = lesson.text(f"exercises.{key}.{outcome}", y=lesson.response, size=size)
    values = {"x": w.label(variable), "step": difference(w, w.numbers.brief(step), variable)}
    direct = [paragraph(w.say("paths.worked.direct_only"))] if lesson.name in w.spec.path_analysis else []
    return exercise(lesson, key, *steps, reading, *direct, y=lesson.response, **values)


def _can_change_alone(lesson: Lesson, estimate: Estimate) -> bool:
    """Whether its column is a plain number that no other column is made from or confounded with."""
    model = lesson.model
    match estimate.column.term:
        case (Name() as variable,) if model.frame.variables[variable][0].kind == "number" and not model.has_aliases:
            others = [part.variable for c in model.columns if c != estimate.column for part in c.parts]
            own = sources(variable, model.data.definitions)
            return not any(own & sources(other, model.data.definitions) for other in others)
    return False


def round_step(values: Floats) -> float:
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
    return [_other_level(lesson, estimate), _rival(lesson, estimate), opposite_sign(lesson) or p_value]


def _other_level(lesson: Lesson, estimate: Estimate) -> Exercise:
    w = lesson.w
    alpha, width = (0.01, "wider") if w.spec.alpha > 0.01 else (0.05, "narrower")
    critical, error = given(half_up(lesson.critical(alpha), 3), ROW_DIGITS), given(estimate.error)
    ends = [on_calculator(w, f"b {sign} t * se", b=lesson.b(estimate), t=critical, se=error) for sign in "-+"]
    values = {"level": w.numbers.level(1 - alpha), "critical": w.numbers.fixed(critical, 3)}
    zero = "excludes" if lesson.model.rejects(estimate.finding, 0, critical) else "includes"
    reading = paragraph(lesson.say(f"exercises.level.{width}"), lesson.say(f"exercises.level.{zero}"))
    steps = limits(lesson, estimate, critical, error, ends)
    values |= {"b": lesson.written(lesson.b(estimate)), "se": lesson.written(error)}  # a table has too few digits
    show = lesson.as_in_table(estimate)
    values |= {"usual": w.numbers.level(1 - w.spec.alpha)}
    values |= {"lower": show(estimate.finding["lower"]), "upper": show(estimate.finding["upper"])}
    return exercise(lesson, "level", *steps, reading, term=lesson.named(estimate), **values)


def _rival(lesson: Lesson, estimate: Estimate) -> Exercise:
    """A hypothesis of a round value near the estimate, other than zero."""
    w, n = lesson.w, lesson.w.numbers
    b, error, critical = lesson.b(estimate), given(estimate.error), lesson.critical(w.spec.alpha)
    unit, j = 10.0 ** math.floor(math.log10(error)), f"{{{estimate.index}}}"
    value = given(math.copysign(math.ceil((abs(b) + 1.5 * error) / unit) * unit, b), 14)
    symbols = rf"{lesson.letter} = \frac{{b_{j} - \beta_{j}}}{{\text{{se}}(b_{j})}}"
    steps = solved(lesson.w, symbols, "(b - rival) / se", n.statistic, b=b, rival=value, se=error)
    values = {"term": lesson.named(estimate), "rival": n.brief(value, 14), "alpha": w.alpha}
    verdict = "reject" if lesson.model.rejects(estimate.finding, value, critical) else "keep"
    decision = lesson.text(f"exercises.rival.{verdict}", critical=n.statistic(critical))
    return exercise(lesson, "rival", *steps, decision, **values)


def opposite_sign(lesson: Lesson) -> Exercise | None:
    """On a hypothesis of the user's whose effect is significant, but in the other direction."""
    for name, found in lesson.w.results.get("hypotheses", {}).items():
        if found["outcome"] == "opposite" and found["model"] == lesson.name and found["term"]:
            return exercise(lesson, "opposite", name=name, term=term_name(lesson.w, lesson.name, found["term"]))
    return None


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
    w, result = lesson.w, reported_tests(lesson.entry).get("durbin_watson", {})
    if not result.get("passed"):  # a failed test prints the correlation itself
        return None
    if not lesson.entry["assumptions"]["independence"].get("ordered"):
        return None
    dw = given(half_up(as_float(result["statistic"]), 4), ROW_DIGITS)
    steps = solved(w, r"r = 1 - \frac{\text{DW}}{2}", "1 - dw / 2", dw=dw)
    return exercise(
        lesson, "neighbours", *steps, lesson.text("exercises.neighbours.so", r=w.numbers.number(1 - dw / 2))
    )


def cause(lesson: Lesson) -> Exercise | None:
    w, columns = lesson.w, column_names(*lesson.model.formula.variables)
    response = w.label(lesson.model.transform.original)
    return exercise(lesson, "cause", x=w.column(columns[0]), y=response) if columns else None
