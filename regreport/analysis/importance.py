"""Which variables matter most. They are compared by how far each moves the prediction across the data.

That is the standardized coefficient, carried over to factors, curves and interactions (Heise's sheaf coefficient).
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.analysis.sizes import Sizes, split
from regreport.core.arrays import Floats
from regreport.engine.fit import Fit
from regreport.formula.design import design_matrix
from regreport.formula.terms import label
from regreport.results.findings import standing
from regreport.results.hypotheses import HypothesisResult
from regreport.results.importance import Importance, Lead, Status, Variable
from regreport.results.model import ModelResult, is_tested
from regreport.results.plain import plain
from regreport.results.predictors import Predictor, predictors
from regreport.results.whole import Results

ALIKE = 0.8  # of the strongest
FEWEST_ROWS, ROWS_PER_SLOPE, AMPLE_DF = 30, 10, 100


@dataclass(frozen=True)
class Strength:
    value: float
    gradient: Floats  # by each coefficient


def importances(models: Mapping[str, FittedModel], results: Results) -> dict[str, Importance]:
    entries = results["models"]
    stated = [found for found in results["hypotheses"].values() if found["stated"]]
    asked = {name: {term: h for h in stated if h["model"] == name and (term := h["term"])} for name in models}
    return {
        name: _importance(model, entries[name], results["alpha"], asked[name])
        for name, model in models.items()
        if model.can.effects and entries[name]["converged"]
    }


def _importance(
    model: FittedModel, entry: ModelResult, alpha: float, among: Mapping[str, HypothesisResult]
) -> Importance:
    """If terms are given, only the variables that are in them are ranked."""
    found, fit = predictors(model), model.tested(alpha)
    sizes = None if model.can.has_categories else Sizes(model, entry, found)  # which has no one prediction to move
    statuses = {key: status for key, one in found.items() if (status := _status(entry, one, among))}
    statuses = {key: status for key, status in statuses.items() if not {*found[key].terms} <= model.dropped_terms}
    strengths = {key: _strength(sizes, fit, found[key]) for key in statuses if sizes and sizes.is_estimated(found[key])}
    order = sorted(statuses, key=lambda key: -strengths[key].value if key in strengths else 0)
    if not sizes:
        order.sort(key=lambda key: min(entry["findings"][label(term)]["rank"] for term in found[key].terms))
    variables: dict[str, Variable] = {
        key: {
            "terms": [label(term) for term in found[key].terms],
            "status": statuses[key],
            "strength": strengths[key].value if key in strengths else None,
            "sizes": [],
        }
        for key in order
    }
    related = [key for key in order if statuses[key] in ("related", "untested")]
    asked = [key for key in order if not set(among).isdisjoint(variables[key]["terms"])]
    if sizes:
        for key in {*related, *asked}:
            sizes.add_to(variables[key], key)
    ranked = [key for key in related if key in asked or not among]
    lead, leaders, rivals = _ranking(ranked, strengths, fit, model.critical_value(alpha, fit.df_test or None))
    is_small = fit.n < max(FEWEST_ROWS, ROWS_PER_SLOPE * (fit.rank - fit.intercept)) and fit.df_residual < AMPLE_DF
    result: Importance = plain(
        {"variables": variables, "lead": lead, "leaders": leaders, "rivals": rivals, "small_sample": is_small}
    )
    return result


def _status(entry: ModelResult, predictor: Predictor, stated: Mapping[str, HypothesisResult]) -> Status | None:
    """None where a test says nothing of a relation: of a factor that stands in for the intercept."""
    findings = [entry["findings"][label(term)] for term in predictor.terms]
    findings = [finding for finding in findings if finding["scope"] != "baseline"]
    if not findings:
        return None
    if not is_tested(entry):
        return "untested"
    terms = [*map(label, predictor.terms)]
    joint = [
        curve for curve in entry["curve_findings"].values() if curve["terms"] == terms and curve["p_value"] is not None
    ]
    verdicts = [standing(finding)["significant"] for finding in joint or findings]
    own = [stated[term] for term in terms if term in stated]
    verdicts += [h["supported"] for h in own if h["one_tailed"]]  # one tail may decide what two leave open
    if any(verdicts):
        return "related"
    if None in verdicts:
        return "undecided"
    if joint or len(predictor.forms) == 1:
        return "unproven"
    if len(findings) < len(entry["findings"]) or not entry["intercept"]:
        return "inseparable"
    together = standing(entry["overall_finding"])["significant"]  # its terms are the whole model
    return "undecided" if together is None else "related" if together else "unproven"


def _strength(sizes: Sizes, fit: Fit, predictor: Predictor) -> Strength:
    """In an interaction, the other variables are taken at their mean squares."""
    model, places = sizes.model, sizes.places(predictor)
    own, rests, kinds = split([model.columns[place] for place in places], predictor)
    belongs, n = np.eye(len(rests))[kinds], len(model.frame.rows)
    x = model.varying(design_matrix(own, model.frame.variables, n))
    others = design_matrix(rests, model.frame.variables, n)
    moved = x.T @ (x @ (belongs * sizes.b[places, None])) @ (others.T @ others / n) / (n - 1)
    gradient = np.zeros(len(model.columns))
    gradient[places] = np.sum(moved * belongs, axis=1)
    spread = math.sqrt(max(0.0, float(gradient @ sizes.b)))
    if not spread:
        return Strength(0.0, gradient)
    gradient /= spread
    # Every further coefficient adds its noise, so a factor of many levels would otherwise win by chance.
    noise = (len(places) - 1) * np.nan_to_num(fit.error_of(gradient)) ** 2 if len(places) > 1 else 0.0
    return Strength(math.sqrt(max(0.0, spread**2 - noise)), gradient)


def _ranking(
    ranked: list[str], strengths: Mapping[str, Strength], fit: Fit, critical: float
) -> tuple[Lead, list[str], list[str]]:
    if len(ranked) == 1:
        return "only", ranked, []
    if not ranked or any(key not in strengths for key in ranked):
        return "none", [], []
    top = strengths[ranked[0]]
    leaders = [key for key in ranked if strengths[key].value >= ALIKE * top.value]

    def is_behind(other: Strength) -> bool:
        return top.value - other.value > critical * fit.error_of(top.gradient - other.gradient)

    rivals = [key for key in ranked if key not in leaders and not is_behind(strengths[key])]
    return "alike" if len(leaders) > 1 else "ahead" if rivals else "dominant", leaders, rivals
