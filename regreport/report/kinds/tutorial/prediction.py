"""A prediction by hand: the equation, the way back to the response's own scale, and the interval."""

from regreport.analysis.by_hand_model import case_columns, linear_predictor, two_sided_critical
from regreport.core.arrays import Floats
from regreport.engine.by_hand import position_of
from regreport.formula.inverse import LOG_BASES
from regreport.report.document.blocks import Block, Equation
from regreport.report.kinds.tutorial.arithmetic import stated, worked
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.results.plain import Json

UNDOING = {"add": "({}) - {}", "multiply": "({}) / {}", "power": "({}) ** (1 / {})", "log": "{1} ** ({0})"}


def new_case(lesson: Lesson) -> list[Block]:
    cases = lesson.entry.get("predictions", [])
    index = next((index for index, case in enumerate(cases) if case["fit"] is not None), None)
    if index is None or not lesson.can_predict:
        return []
    case = cases[index]
    x = case_columns(lesson.model, lesson.estimates, lesson.w.analysis.predictions[lesson.name], index)
    blocks: list[Block] = [lesson.text("prediction.about", case=index + 1), *fitted_value(lesson, x, case["fit"])]
    if lesson.model.method.name == "linear" and case["lower"] is not None:
        blocks += _interval(lesson, x, case)
    if case.get("original", {}).get("fit") is not None:
        blocks += _original(lesson, case)
    return blocks


def first_mean(lesson: Lesson) -> list[Block]:
    """Of a generalized linear model."""
    if not lesson.can_predict:
        return []
    about = lesson.text("prediction.first_row", row=lesson.model.rows.numbers[0])
    return [about, *fitted_value(lesson, lesson.x[0], lesson.model.fit.fitted[0])]


def fitted_value(lesson: Lesson, x: Floats, fitted: float) -> list[Block]:
    if lesson.model.method.name != "glm":
        return [lesson.combination(r"\hat y", x, fitted)]
    eta, is_logistic = linear_predictor(lesson.estimates, x), lesson.entry["fit"] == "logistic"
    symbols, arithmetic = r"\hat\mu = \exp(\eta)", "exp(eta)"
    if is_logistic:
        symbols, arithmetic = r"\hat\pi = \frac{1}{1 + \exp(-\eta)}", "1 / (1 + exp(-eta))"
    return [
        lesson.combination(r"\eta", x, eta),
        lesson.text("prediction.probability" if is_logistic else "prediction.mean"),
        worked(lesson.w, symbols, arithmetic, fitted, eta=eta),
    ]


def _interval(lesson: Lesson, x: Floats, case: Json) -> list[Block]:
    w, kind, level = lesson.w, lesson.entry["predictions_interval"], lesson.w.spec.predict.level
    if kind == "prediction" and (lesson.is_weighted or lesson.is_differenced):
        return [lesson.text("prediction.own_weight" if lesson.is_weighted else "prediction.whole_process")]
    h, spread = position_of(lesson.model.linear, x), "1 + h" if kind == "prediction" else "h"
    known = {"fit": case["fit"], "t": two_sided_critical(1 - level, lesson.df), "s": lesson.entry["sigma"], "h": h}
    margin = rf"t_{{\alpha/2}}\, s \sqrt{{{spread}}}"
    return [
        lesson.text("prediction.position"),
        _position(lesson, x, h),
        lesson.text(f"prediction.{kind}", level=w.numbers.level(level)),
        *(
            worked(w, rf"\hat y {sign} {margin}", f"fit {sign} t * s * sqrt({spread})", case[end], **known)
            for sign, end in (("-", "lower"), ("+", "upper"))
        ),
    ]


def _position(lesson: Lesson, x: Floats, h: float) -> Equation:
    w, sums = lesson.w, lesson.line
    if sums is None or lesson.is_weighted or not lesson.entry["intercept"]:
        return stated(w, rf"h = x' ({lesson.xtx})^{{-1}} x", w.numbers.number(h))
    symbols = r"h = \frac{1}{n} + \frac{(x - \bar x)^2}{S_{xx}}"
    return worked(w, symbols, "1 / n + (x - mean) ** 2 / sxx", h, n=sums.count, x=x[1], mean=sums.mean_x, sxx=sums.sxx)


def _original(lesson: Lesson, case: Json) -> list[Block]:
    transform, arithmetic, operands = lesson.model.transform, "fit", {"fit": case["fit"]}
    for index, step in enumerate(transform.steps):
        is_natural = step.operation == "log" and step.amount == LOG_BASES["log"]
        arithmetic = f"exp({arithmetic})" if is_natural else UNDOING[step.operation].format(arithmetic, f"a{index}")
        operands[f"a{index}"] = step.amount
    return [
        lesson.text("prediction.original", response=lesson.w.label(transform.original)),
        worked(lesson.w, r"g^{-1}(\hat y)", arithmetic, case["original"]["fit"], **operands),
    ]
