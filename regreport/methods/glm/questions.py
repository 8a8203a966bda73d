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

ON_SHEET = ("poisson", "negative_binomial", "firth")  # each has a convention to state
BY_WALD = replace(
    SIGNIFICANT, sentence="significant_wald", unless="penalized"
)  # the term has a likelihood-ratio test too
ASKED = [
    replace(draft, unless="penalized") if draft.follows else draft for draft in COEFFICIENTS
]  # its z is not b / se


def simulate(model: FittedModel, entry: ModelResult) -> Draw:
    if theta := glm_result(entry).get("theta"):
        return partial(_drawn_negative_binomial, model.fitted, theta)
    return partial(_drawn, model.can.response, model.fitted, glm_result(entry)["dispersion"] or 1)


def _drawn(response: str, means: Floats, dispersion: float, random: RandomState) -> Floats:
    if response == "event":
        return (random.random_sample(len(means)) < means).astype(float)
    if response == "count":
        return random.poisson(means).astype(float)
    return random.gamma(1 / dispersion, means * dispersion)


def _drawn_negative_binomial(means: Floats, theta: float, random: RandomState) -> Floats:
    return random.poisson(random.gamma(theta, means / theta)).astype(float)


def mistakes(asked: Asked) -> Iterator[Mistake]:
    if (plain := asked.at("poisson", *asked.keys)) not in (None, asked.at(*asked.keys)):
        yield Mistake("poisson_for_quasi", plain)


def on_sheet(w: Writer, model: Model) -> list[Markup]:
    said = [w.say("class.task.model.event", value=code(event))] if (event := model.own(Options).event) else []
    return said + ([w.say(f"class.task.model.{model.fit}")] if model.fit in ON_SHEET else [])


SLOTS = Questions(
    in_detail=(*ASKED, SIGNIFICANT, BY_WALD, Draft("deviance", "deviance"), AIC),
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
