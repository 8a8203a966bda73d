"""Least squares in an assignment."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import accumulate

import numpy as np
from numpy.random import RandomState
from scipy import special

from regreport.analysis.model import FittedModel
from regreport.analysis.predictions import predict_fitted
from regreport.analysis.run import Analysis
from regreport.core.arrays import Floats
from regreport.engine.checks.base import Skipped, Subject
from regreport.engine.checks.normality import kolmogorov_smirnov
from regreport.engine.checks.variance import breusch_pagan, breusch_pagan_original, cook_weisberg
from regreport.formula.inverse import logarithm
from regreport.grading.slots import (
    AIC,
    COEFFICIENTS,
    INTERCEPT,
    SIGMA,
    SIGNIFICANT,
    Asked,
    Draft,
    Draw,
    Mistake,
    Questions,
    with_normal_errors,
)
from regreport.methods import FITS
from regreport.methods.linear.fitting.autoregressive import AutoregressiveFit
from regreport.report.writing import Markup, Writer
from regreport.results.model import ModelResult
from regreport.results.plain import Json
from regreport.spec.model import Model

ADJUSTED_R2 = Draft("adj_r2", "adj_r2")
DISTANCE_TESTS = {"kolmogorov_smirnov", "lilliefors"}
BREUSCH_PAGAN_FORMS = (breusch_pagan, breusch_pagan_original, cook_weisberg)
OTHER_ANOVA = {"sequential": "partial", "partial": "sequential"}
LARGEST_RHO = 0.99  # so that the simulated errors are stationary


def simulate(model: FittedModel, entry: ModelResult) -> Draw:
    fit, weights = model.linear, model.frame.weights
    if isinstance(fit, AutoregressiveFit):
        return partial(_in_series, model.fitted, fit.sigma, float(np.clip(fit.rho, -LARGEST_RHO, LARGEST_RHO)))
    return partial(with_normal_errors, model.fitted, fit.sigma / (1 if weights is None else np.sqrt(weights)))


def _in_series(means: Floats, spread: float, rho: float, random: RandomState) -> Floats:
    """With errors that follow a stationary autoregression."""
    shocks = random.normal(0, spread, len(means))
    first = shocks[0] / np.sqrt(1 - rho**2)
    errors: Floats = np.array([*accumulate(shocks[1:], lambda before, shock: rho * before + shock, initial=first)])
    return means + errors


def slips(analysis: Analysis, name: str) -> Json | None:
    spec, model = analysis.loaded.spec, analysis.models[name]
    if model.fit.is_perfect:
        return None
    bounds = predict_fitted(model, spec.predict.level)
    found: Json = {
        "error_of_bound": [np.sqrt(np.mean((model.observed - b) ** 2)) for b in (bounds.lower, bounds.upper)],
        "log_base": (logarithm(model.formula.response) or [None])[0],
    }
    tests, subject = (
        analysis.results["models"][name]["tests"],
        Subject(model.linear, [], [], spec.alpha, spec.vif_limit),
    )
    if any("passed" in tests.get(form.__name__, {}) for form in BREUSCH_PAGAN_FORMS):
        with suppress(Skipped):
            found["variance_forms"] = {form.__name__: dict(form(subject).figures) for form in BREUSCH_PAGAN_FORMS}
    if DISTANCE_TESTS & tests.keys():
        own = model.linear.residuals
        others = {
            key: other.fit.residuals
            for key, other in analysis.models.items()
            if key != name and other.can.checks_residuals and not other.fit.is_perfect
        }
        found |= {
            "one_sided_distance": _gaps(own, own),
            "mixed_residuals": {key: [max(_gaps(e, own)), max(_gaps(own, e))] for key, e in others.items()},
            "plain_ks": kolmogorov_smirnov(subject).figures["p_value"],
        }
    return found


def _gaps(residuals: Floats, spread: Floats) -> list[float]:
    """From a normal curve as wide as `spread`, at the foot and at the top of each step, signed and unsigned."""
    n = len(residuals)
    foot = special.ndtr(np.sort(residuals) / spread.std(ddof=1)) - np.arange(n) / n
    top = foot - 1 / n
    return [foot.max(), -top.min(), np.abs(foot).max(), np.abs(top).max()]


def mistakes(asked: Asked) -> Iterator[Mistake]:
    entry, stored, value = asked.entry, asked.slips, asked.at(*asked.keys)
    rss = asked.at("anova", "residual", "sum_sq")
    match asked.keys:
        case ("aic" | "bic" as criterion,) if rss:
            yield Mistake("step_criterion", _step_criterion(entry, rss, criterion))
        case ("selection", *_, "criterion" | "start_criterion") if rss and entry["selection"]["by"] in ("aic", "bic"):
            by = entry["selection"]["by"]
            yield Mistake("full_criterion", value + entry[by] - _step_criterion(entry, rss, by))
        case ("errors", "train", "rmse"):
            yield from (Mistake("error_of_bound", error) for error in stored.get("error_of_bound", []))
        case ("f", "statistic"):
            yield Mistake("f_over_sum", value / entry["df_residual"])
        case ("anova", "sequential" | "partial" as kind, term, figure):
            if figure == "statistic":
                yield Mistake("f_over_sum", value / entry["df_residual"])
            yield Mistake("other_anova", asked.at("anova", OTHER_ANOVA[kind], term, figure))
        case ("tests", test, "statistic") if test in DISTANCE_TESTS:
            yield from (Mistake("one_sided_distance", distance) for distance in stored.get("one_sided_distance", []))
            for other, distances in stored.get("mixed_residuals", {}).items():
                yield from (Mistake("mixed_residuals", distance, other) for distance in distances)
        case ("tests", test, "statistic" | "p_value" as figure) if test in (forms := stored.get("variance_forms", {})):
            yield from (Mistake(f"form_{form}", found[figure]) for form, found in forms.items() if form != test)
        case ("tests", "lilliefors", "p_value"):
            yield Mistake("plain_ks", stored.get("plain_ks"))
        case (*verdict, "passed") if not value and (stored.get("plain_ks") or 0) >= asked.alpha:
            if "lilliefors" in (asked.at(*verdict, "rests_on") or verdict):
                yield Mistake("plain_ks", True)
        case ("coefficients", _, "estimate") if stored.get("log_base") and abs(value) < 100:
            ratio = stored["log_base"] ** value
            for effect in (ratio, ratio - 1, 100 * (ratio - 1), 100 * value):
                yield Mistake("effect_for_coefficient", effect)


def _step_criterion(entry: Json, rss: float, criterion: str) -> float:
    n = entry["n"]
    return float(n * math.log(rss / n) + (2 if criterion == "aic" else math.log(n)) * (n - entry["df_residual"]))


def on_sheet(w: Writer, model: Model) -> list[Markup]:
    keys = ("cochrane_orcutt", "differenced") if FITS[model.fit].is_differenced else ()
    return [w.say(f"class.task.model.{key}") for key in keys]


SLOTS = Questions(
    in_detail=(*COEFFICIENTS, SIGNIFICANT, Draft("r2", "r2"), ADJUSTED_R2, SIGMA, Draft("f", "f.statistic")),
    in_brief=(ADJUSTED_R2, AIC),
    without_terms=(INTERCEPT,),
    unrepeatable=(),
    simulate=simulate,
    has_infinite_estimate=lambda entry: False,
    mistakes=mistakes,
    slips=slips,
    fractions=(),
    on_sheet=on_sheet,
    defined={
        "interval": r"model/coefficient(s|_findings)/.*/(lower|upper)",
        "sequential": r"model/anova/sequential/.*",
        "partial": r"model/anova/partial/.*",
        "unusual": r"model/(unusual_rows|flagged|most_influential)/.*",
    },
)
