"""Refitting without each of the most influential rows, since a small Cook's distance can still decide a test."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

import numpy as np

from regreport.analysis.findings import coefficient_findings, curve_findings, finding, term_findings
from regreport.analysis.fitting import without_rows
from regreport.analysis.hypotheses import hypothesis_results
from regreport.analysis.model import FittedModel
from regreport.core.problems import InputError, Problems
from regreport.engine.influence import coefficient_shifts, first_largest, rows_turning_a_test
from regreport.results.findings import Finding, Objection
from regreport.results.hypotheses import HypothesisResult
from regreport.results.model import ModelResult
from regreport.results.plain import plain
from regreport.results.sensitivity import WithoutRow
from regreport.results.whole import Results
from regreport.spec.model import Spec

MOST_REFITS = 3  # that are reported whatever they show
MOST_SUSPECTS = 5  # further rows, which are reported only if they change yet another verdict
MANY_ROWS = 2000  # beyond which only a row that dominates is worth a refit
FEW_ROWS = 200  # up to which a refit is quick for any method
NEAR = 5  # a p-value within this factor of alpha may hang on one row
SHIFT = 0.2  # of a coefficient, from which its change is worth telling


def sensitivity(name: str, models: Mapping[str, FittedModel], results: Results, spec: Spec) -> Iterator[WithoutRow]:
    """A differenced fit has none, since each of its rows is made of two. Nor has a model that is itself a refit."""
    model, entry = models[name], results["models"][name]
    distances = model.cooks_distances(spec.alpha)
    if distances is None or model.can.is_differenced or model.spec.exclude or not entry["converged"]:
        return
    beyond = np.flatnonzero(distances > (4 / entry["n"] if entry["n"] <= MANY_ROWS else 1) * (1 + 1e-9))
    ranked = beyond[np.argsort(-distances[beyond].round(12), kind="stable")].tolist()
    first, others = ranked[:MOST_REFITS], ranked if entry["n"] <= FEW_ROWS else []
    turning, others = _turning(model, spec.alpha), [*_pulling(model, entry, spec.alpha), *others]
    suspects = [at for at in dict.fromkeys([*(at for at, _ in turning.values()), *others]) if at not in first]
    told: set[str] = set()
    for at in first + suspects[:MOST_SUSPECTS]:
        with suppress(InputError):  # what is left may be constant, or too little
            found = _without(int(model.rows.numbers[at]), float(distances[at]), name, models, results, spec)
            changed = {*found["terms"], *found["hypotheses"], *([""] if found["overall"] else [])} if found else set()
            if found and (at in first or changed - told):
                told |= changed
                found["one_of"] = {
                    t: turning[t][1] for t in found["terms"] if t in turning and _has_usual_t(model, entry, t)
                }
                yield found


def _has_usual_t(model: FittedModel, entry: ModelResult, term: str) -> bool:
    is_curve = any(term in found["terms"] for found in entry["curve_findings"].values())
    return not (is_curve or model.spec.standard_errors or model.spec.weights)


def _turning(model: FittedModel, alpha: float) -> dict[str, tuple[int, int]]:
    """By term, the place of the row that turns its usual t test furthest, and how many rows turn it."""
    fit = model.fit
    if not model.can.is_least_squares or fit.n > MANY_ROWS or fit.aliases or fit.is_perfect or fit.df_residual < 2:
        return {}
    roots = np.broadcast_to(model.linear.root_weights, fit.n)
    turned = rows_turning_a_test(model.matrix() * roots[:, None], model.frame.response * roots, alpha)
    return {t.label: turned[t.columns[0]] for t in model.terms if len(t.columns) == 1 and t.columns[0] in turned}


def _pulling(model: FittedModel, entry: ModelResult, alpha: float) -> list[int]:
    """Under a link: for each term whose test is close, the row without which its coefficient moves most towards the
    other verdict. Cook's distance, which is about all coefficients, can miss it."""
    fit, findings = model.fit, entry["findings"]
    close = [t for t in model.terms if alpha / NEAR < (findings[t.label]["p_value"] or 0) < alpha * NEAR]
    if not close or not model.can.link or fit.n > MANY_ROWS or fit.aliases or fit.is_separated:
        return []
    x, residuals, _ = fit.linearised(model.matrix(), fit.y, fit.fitted, np.zeros(fit.n, int))
    shifts, rows = coefficient_shifts(x, residuals), []
    for term in close:
        clearest = min(term.columns, key=lambda at: entry["coefficients"][model.columns[at].name]["p_value"] or 1)
        is_positive = (entry["coefficients"][model.columns[clearest].name]["estimate"] or 0) > 0
        rows.append(
            first_largest(
                np.maximum(shifts[clearest] * (1 if is_positive == findings[term.label]["significant"] else -1), 0)
            )
        )
    return rows


def _without(
    row: int, distance: float, name: str, models: Mapping[str, FittedModel], results: Results, spec: Spec
) -> WithoutRow | None:
    model, entry = models[name], results["models"][name]
    refit = without_rows(model, [row])
    if not refit.fit.converged or len(refit.columns) != len(model.columns):
        return None
    new = _judged(refit, entry, spec.alpha)
    if all(found["p_value"] is None for found in new["findings"].values()):
        return None
    decided = _decided(name, refit, new, models, results, spec)
    before = {key: one["supported"] for key, one in results["hypotheses"].items() if one["model"] == name}
    terms = (term.label for term in model.terms if not term.within)
    changes = {term: change_of(_finding(entry, term), _finding(new, term)) for term in terms}
    overall = change_of(entry["overall_finding"], new["overall_finding"])
    return {
        "row": row,
        "cooks_distance": distance,
        "r2": new.get("r2"),
        "predicted_r2": new.get("predicted_r2"),
        "terms": {term: change for term, change in changes.items() if change},
        "one_of": {},
        "shifted": dict(_shifted(model, entry, new)),
        "overall": overall if len(model.terms) > 1 else None,
        "hypotheses": {
            key: bool(one["supported"])
            for key, one in decided.items()
            if {before.get(key), one["supported"]} == {True, False}
        },
    }


def retest(name: str, models: Mapping[str, FittedModel], results: Results, spec: Spec) -> None:
    """Adds to the results what clustered errors make of a model's findings and hypotheses, if it calls for them."""
    model, entry = models[name], results["models"][name]
    twin = model.with_valid_errors(entry)
    new = _judged(twin, entry, spec.alpha) if twin else None
    model.add_retests(entry, new)
    if not twin or not new:
        return
    for key, now in plain(_decided(name, twin, new, models, results, spec)).items():
        old = results["hypotheses"].get(key)
        if old and old["model"] == name and old["p_value"] is not None:
            is_decided = None not in (old["supported"], now["supported"])
            is_changed = is_decided and {old["significant"], now["significant"]} == {True, False}
            old["clustered"] = {
                "statistic": now["statistic"],
                "p_value": now["p_value"],
                "supported": now["supported"],
                "change": None if not is_changed else "lost" if old["significant"] else "gained",
            }


def _decided(
    name: str, refit: FittedModel, new: ModelResult, models: Mapping[str, FittedModel], results: Results, spec: Spec
) -> dict[str, HypothesisResult]:
    changed = results.copy()
    changed["models"] = {**results["models"], name: new}
    return hypothesis_results(spec, {**models, name: refit}, changed, Problems())


def _shifted(model: FittedModel, entry: ModelResult, new: ModelResult) -> Iterator[tuple[str, float]]:
    for key in (column.name for column in model.columns[model.formula.intercept :]):
        old, now = (one["coefficients"][key]["estimate"] for one in (entry, new))
        found = entry["coefficient_findings"].get(key)
        if found and found["significant"] and old and now is not None and abs(now / old - 1) >= SHIFT:
            yield key, now


def _judged(refit: FittedModel, entry: ModelResult, alpha: float) -> ModelResult:
    """The model's entry with the refit's figures and findings."""
    details, deciding = refit.details(alpha)
    by_coefficient = coefficient_findings(refit, alpha)
    own = {
        "df_residual": refit.fit.df_residual,
        "coefficients": refit.coefficients(alpha),
        "coefficient_findings": by_coefficient,
        "findings": term_findings(refit, deciding, by_coefficient, alpha),
        "curve_findings": curve_findings(refit, deciding.name, alpha),
        "overall_finding": finding(deciding.name, deciding.overall, alpha),
        "remedied_by": {},
    }
    judged: ModelResult = plain({**entry, **details, **own})
    return judged


def _finding(entry: ModelResult, term: str) -> Finding:
    """The first term of a curve stands for its variable, whose effect all of its terms test together."""
    curves = (found for found in entry["curve_findings"].values() if found["terms"][0] == term)
    return next(curves, None) or entry["findings"][term]


def change_of(old: Finding, new: Finding) -> Objection | None:
    if {old["significant"], new["significant"]} == {True, False}:
        return {"change": "lost" if old["significant"] else "gained", "p_value": new["p_value"]}
    is_reversed = old["significant"] and new["significant"] and old["direction"] != new["direction"]
    return {"change": "reversed", "p_value": new["p_value"]} if is_reversed else None
