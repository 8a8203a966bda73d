"""What can be worked by hand from the estimates of a generalized linear model."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.rounding import total
from regreport.formula.frame import new_variables, offset_of
from regreport.methods.description import Link
from regreport.methods.glm import LOG, LOGIT, PROBIT
from regreport.methods.glm.chapter.coefficients import fitted_equation, table_and_readings
from regreport.methods.glm.chapter.ratios import ratio_text
from regreport.methods.glm.results import glm_result, quasi_poisson
from regreport.report.kinds.tutorial.arithmetic import as_float, worked
from regreport.report.kinds.tutorial.exercises import Offered, cause, change, new_row, on_inference, outlier
from regreport.report.kinds.tutorial.inference import against_f, akaike, coefficient_steps, overall_decision
from regreport.report.kinds.tutorial.lesson import MOST_WORKED, Lesson
from regreport.report.kinds.tutorial.slots import Tutorial
from regreport.report.sections.data.rows import row_name
from regreport.report.slots import chapter_of
from regreport.report.writing import Block, paragraph
from regreport.results.estimates import Number
from regreport.results.predictions import Prediction


@dataclass(frozen=True)
class Inverse:
    """The way back from the linear predictor to the mean."""

    mean: str  # what the catalogue calls the mean
    ratio: str  # and the ratio that goes with a step in a predictor
    symbols: str
    arithmetic: str


INVERSES: dict[Link | None, Inverse] = {
    LOGIT: Inverse("probability", "odds", r"\hat\pi = \frac{1}{1 + \exp(-\eta)}", "1 / (1 + exp(-eta))"),
    PROBIT: Inverse("probit", "index", r"\hat\pi = \Phi(\eta)", "Phi(eta)"),
    LOG: Inverse("mean", "factor", r"\hat\mu = \exp(\eta)", "exp(eta)"),
}


def steps(lesson: Lesson) -> list[Block]:
    w, name = lesson.w, lesson.name
    readings, fit = lesson.readings(table_and_readings(w, name)), chapter_of(w, name).fit(w, name)
    method = "penalized" if "penalized" in lesson.entry else "likelihood"
    estimation = [lesson.text(f"estimates.{method}"), *fitted_equation(w, name), *_first_mean(lesson)]
    return [
        lesson.step("likelihood", estimation),
        *_coefficient_tests(lesson),
        lesson.step("marginal", _marginal(lesson))
        if lesson.model.can.link is PROBIT
        else lesson.step("ratios", _ratios(lesson)),
        readings,
        lesson.step("deviance", _deviance_test(lesson)),
        *fit,
        akaike(lesson, extra="with_theta" if "theta" in lesson.entry else "with_variance"),
    ]


def _coefficient_tests(lesson: Lesson) -> list[Block]:
    if "penalized" in lesson.entry:
        return [lesson.step("penalized", [lesson.text("t.penalized")])]
    return coefficient_steps(lesson, lesson.say("t.quasi" if quasi_poisson(lesson.entry) else "t.likelihood"))


def _first_mean(lesson: Lesson) -> list[Block]:
    if not lesson.is_complete:
        return []
    rows = lesson.model.rows
    row = row_name(lesson.w, rows.numbers[0])
    offsets = offset_of(lesson.model.formula, lesson.model.frame.variables)
    offset = None if offsets is None else lesson.say("prediction.offset")
    opening = paragraph(lesson.say("prediction.of_row", row=row), lesson.numbering, offset)
    return [opening, *_mean(lesson, lesson.x[0], rows.fitted[0], None if offsets is None else offsets[0])]


def _prediction(lesson: Lesson, x: Floats, case: Prediction) -> list[Block]:
    model, cases = lesson.model, lesson.w.analysis.predictions[lesson.name].cases
    variables, complete = new_variables(model.frame, model.formula.inputs, cases)
    offsets, before = offset_of(model.formula, variables), complete[: lesson.entry["predictions"].index(case)]
    return _mean(lesson, x, case["fit"], None if offsets is None else offsets[before.sum()])


def _mean(lesson: Lesson, x: Floats, mean: Number, offset: float | None = None) -> list[Block]:
    eta, inverse = total(np.array([e.value for e in lesson.estimates]) * x), INVERSES[lesson.model.can.link]
    return [
        lesson.combination(r"\eta", x, eta + (offset or 0), offset=offset),
        lesson.text(f"prediction.{inverse.mean}"),
        worked(lesson.w, inverse.symbols, inverse.arithmetic, mean, eta=eta + (offset or 0)),
    ]


def _ratios(lesson: Lesson) -> list[Block]:
    w, entry = lesson.w, lesson.entry
    ratios = [(e, e.finding["comparable"]["estimate"]) for e in lesson.slopes[:MOST_WORKED]]
    found = [(estimate, ratio) for estimate, ratio in ratios if ratio is not None]
    show = partial(ratio_text, w)
    powers = [worked(w, rf"\exp(b_{e.index})", "exp(b)", ratio, show, b=lesson.b(e)) for e, ratio in found]
    terms = w.list([lesson.named(estimate) for estimate, _ in found])
    return [lesson.text(f"ratios.{entry['fit']}", terms=terms), *powers, lesson.text("ratios.reading")] if found else []


def _marginal(lesson: Lesson) -> list[Block]:
    """Of the numbers. A category's is a mean over all rows, and no hand calculation."""
    w, entry = lesson.w, glm_result(lesson.entry)
    effects, density = entry.get("marginal_effects", {}), entry.get("mean_density")
    found = [e for e in lesson.slopes if e.column.name in effects and e.finding["effect"]["form"] == "slope"][
        :MOST_WORKED
    ]
    symbols, arithmetic = r"b_{{{}}}\, \bar\phi", "b * density"
    lines = [
        worked(
            w, symbols.format(e.index), arithmetic, effects[e.column.name]["estimate"], b=lesson.b(e), density=density
        )
        for e in found
    ]
    terms = w.list([lesson.named(estimate) for estimate in found])
    return [lesson.text("marginal.about", density=w.numbers.number(density), terms=terms), *lines] if found else []


def _deviance_test(lesson: Lesson) -> list[Block]:
    w, n, entry = lesson.w, lesson.w.numbers, glm_result(lesson.entry)
    tests, quasi = entry["deviance_tests"], quasi_poisson(entry)
    if not tests or (test := (quasi or tests)["overall"])["p_value"] is None:
        return []
    drop, df, critical = tests["overall"]["deviance"], test["df"], as_float(test["critical"])
    both = entry.get("penalized") or entry
    blocks: list[Block] = [
        paragraph(lesson.say("deviance.about"), lesson.say("deviance.penalized") if "penalized" in entry else None),
        worked(w, "G = D_0 - D", "null - left", drop, n.statistic, null=both["null_deviance"], left=both["deviance"]),
    ]
    if not quasi and tests["test"] != "f":
        limit = lesson.say("deviance.critical", df=n.count(df), alpha=w.alpha, critical=n.statistic(critical))
        return [*blocks, paragraph(limit, *overall_decision(lesson, "G", critical))]
    phi = found["ratio"] if (found := entry.get("overdispersion")) else entry["dispersion"]
    known = {"g": drop, "k": df, "phi": phi}
    ratio = worked(w, r"F = \frac{G}{@df\, \hat\phi}", "g / (k * phi)", test["statistic"], n.statistic, **known)
    decision = against_f(lesson, critical, df, as_float(entry["df_residual"]))
    return [*blocks, lesson.text("deviance.dispersion"), ratio, *decision]


def offered(lesson: Lesson) -> Offered:
    inverse = INVERSES[lesson.model.can.link]
    formula = (r"\Delta\eta = {}", "b * step") if lesson.model.can.link is PROBIT else (r"\exp({})", "exp(b * step)")
    ratio = change(lesson, inverse.ratio, *formula)
    row = None if lesson.model.formula.offsets else new_row(lesson, inverse.mean, _mean)
    inference = on_inference(lesson)[2 if "penalized" in lesson.entry else 0 :]  # the first two rest on b / se
    return [row, ratio, *inference, cause(lesson), outlier(lesson)]


SLOTS = Tutorial(steps=steps, prediction=_prediction, exercises=offered)
