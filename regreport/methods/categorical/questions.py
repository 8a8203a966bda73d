"""Ordinal and multinomial models in an assignment."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.random import RandomState

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats
from regreport.grading.slots import AIC, COEFFICIENTS, INTERCEPT, Asked, Draft, Draw, Mistake, Questions
from regreport.methods.categorical.results import category_result
from regreport.report.writing import Markup, Writer
from regreport.results.model import ModelResult
from regreport.spec.model import Model

DEVIANCE = Draft("deviance", "deviance")
DRAFTS = (
    *(draft for draft in COEFFICIENTS if draft is not INTERCEPT),
    Draft("odds_ratio", "coefficients.{term}.odds_ratio", follows="exp({prefix}slope)"),
    DEVIANCE,
    Draft("omnibus", "likelihood_ratios.overall.statistic"),
    Draft("nagelkerke", "nagelkerke_r2"),
    AIC,
)


def simulate(model: FittedModel, entry: ModelResult) -> Draw:
    return partial(_drawn, np.cumsum([*model.probabilities(model.matrix()).values()], axis=0)[:-1])


def _drawn(through: Floats, random: RandomState) -> Floats:
    """Each row's place among the categories that have rows."""
    return np.asarray((random.random_sample(through.shape[1]) > through).sum(axis=0), float)


def mistakes(asked: Asked) -> Iterator[Mistake]:
    is_signed = asked.keys[0] == "coefficients" and asked.keys[-1] in ("estimate", "statistic", "odds_ratio")
    if is_signed and asked.at("thresholds") and (value := asked.at(*asked.keys)):
        yield Mistake("lower_categories", 1 / value if asked.keys[-1] == "odds_ratio" else -value)


def on_sheet(w: Writer, model: Model) -> list[Markup]:
    own = (found for name, found in w.models.items() if w.spec.models[name] == model)
    return [w.say(f"class.task.model.{model.fit}", items=w.list(next(own).formula.categories))]


SLOTS = Questions(
    in_detail=DRAFTS,
    in_brief=(AIC,),
    without_terms=(DEVIANCE,),
    unrepeatable=(),
    simulate=simulate,
    has_infinite_estimate=lambda entry: category_result(entry)["separated"],
    mistakes=mistakes,
    slips=lambda analysis, name: None,
    fractions=("deviance_explained", "mcfadden_r2", "cox_snell_r2", "nagelkerke_r2"),
    on_sheet=on_sheet,
    defined={
        "wald_interval": r"model/coefficient(s|_findings)/.*(lower|upper)",
        "likelihood_ratio": r"model/(likelihood_ratios|findings|overall_finding)/.*",
        "plain_vif": r"model/(tests/vif|assumptions/no_collinearity)/.*",
    },
)
