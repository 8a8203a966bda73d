"""Generalized linear models in an assignment."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from numpy.random import RandomState

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats
from regreport.grading.slots import AIC, COEFFICIENTS, INTERCEPT, SIGNIFICANT, Asked, Draft, Draw, Mistake, Questions
from regreport.methods.glm import Options
from regreport.methods.glm.results import glm_result
from regreport.report.writing import Markup, Writer, code
from regreport.results.model import ModelResult
from regreport.spec.model import Model

BY_WALD = replace(SIGNIFICANT, sentence="significant_wald")  # the term has a likelihood-ratio test too


def simulate(model: FittedModel, entry: ModelResult) -> Draw:
    return partial(_drawn, model.can.response, model.fitted, glm_result(entry)["dispersion"] or 1)


def _drawn(response: str, means: Floats, dispersion: float, random: RandomState) -> Floats:
    if response == "event":
        return (random.random_sample(len(means)) < means).astype(float)
    if response == "count":
        return random.poisson(means).astype(float)
    return random.gamma(1 / dispersion, means * dispersion)


def mistakes(asked: Asked) -> Iterator[Mistake]:
    if (plain := asked.at("poisson", *asked.keys)) not in (None, asked.at(*asked.keys)):
        yield Mistake("poisson_for_quasi", plain)


def on_sheet(w: Writer, model: Model) -> list[Markup]:
    if event := model.own(Options).event:
        return [w.say("class.task.model.event", value=code(event))]
    return [w.say("class.task.model.poisson")] if model.fit == "poisson" else []


SLOTS = Questions(
    in_detail=(*COEFFICIENTS, BY_WALD, Draft("deviance", "deviance"), AIC),
    in_brief=(AIC,),
    without_terms=(INTERCEPT,),
    unrepeatable=(),
    simulate=simulate,
    has_infinite_estimate=lambda entry: glm_result(entry)["separation"] is not None,
    mistakes=mistakes,
    slips=lambda analysis, name: None,
    fractions=("deviance_explained",),
    on_sheet=on_sheet,
    defined={
        "wald_interval": r"model/coefficient(s|_findings)/.*(lower|upper)",
        "sequential": r"model/deviance_tests/sequential/.*",
        "partial": r"model/deviance_tests/partial/.*",
        "likelihood_ratio": r"model/(deviance_tests|findings|overall_finding)/.*",
        "pseudo_r2": r"model/(deviance_explained|mcfadden_r2)",
        "dispersion": r"model/(dispersion|overdispersion/.*)",
        "cut_off": r"model/(.*/)?classification/.*",
        "link": r"model/predictions/.*",
        "unusual": r"model/most_influential/.*",
        "plain_vif": r"model/(tests/vif|assumptions/no_collinearity)/.*",
    },
)
