"""Whether a hypothesis is supported, by the finding that it rests on."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from regreport.analysis.conclusion import OVERALL, Place, Remedies
from regreport.analysis.findings import finding, is_significant
from regreport.analysis.hypotheses.subjects import Subject
from regreport.analysis.remedy_links import Side, links
from regreport.formula.terms import label
from regreport.results.findings import Direction, F, Finding, Objection
from regreport.results.forms import Forms
from regreport.results.hypotheses import HypothesisResult, Kind, Outcome

SUPPORTED: dict[Outcome, bool] = {"supported": True, "not_significant": False, "opposite": False, "left_out": False}


def decide(subject: Subject, sides: Mapping[str, Side], standing: Sequence[str], alpha: float) -> HypothesisResult:
    side, term = sides[subject.model], label(subject.term)
    entry, is_left_out = side.entry, bool(term) and term not in side.terms
    expected, one_tailed = (subject.stated.direction, subject.stated.one_tailed) if subject.stated else (None, False)
    curve = entry["curve_findings"][subject.curve] if subject.curve else None
    own = [] if is_left_out or curve or not term else list(side.coefficients[term])
    coefficient = own[0] if len(own) == 1 and own[0] in entry["coefficients"] else None
    place, basis = (OVERALL, finding(None, None, alpha)) if is_left_out else _basis(side, subject, coefficient)
    estimate = entry["coefficients"][coefficient]["estimate"] if coefficient else None
    is_unbounded = coefficient is not None and estimate is None and basis["p_value"] is not None
    limits = (side.model.fit.limit_sign(at) for at, c in enumerate(side.model.columns) if c.name == coefficient)
    sign = next(limits, 0) if is_unbounded else estimate
    found = _direction((sign or 0) * subject.sign * _response_sign(side))
    if expected and is_unbounded and not found and (basis["significant"] or one_tailed):
        basis = finding(None, None, alpha)  # the term has a test, but the separation leaves its sign open
    p, objections, is_opposite = basis["p_value"], basis["overturned_by"], expected not in (None, found)
    is_clear = basis["significant"]
    if one_tailed and p is not None:
        p = 1 - p / 2 if is_opposite else p / 2
        if not is_opposite:
            is_clear, objections = p < alpha, _one_tailed_objections(subject.model, place, sides, alpha)
    outcome: Outcome = "not_significant" if not is_clear else "opposite" if is_opposite else "supported"
    if is_left_out or p is None or objections:
        is_dropped = is_left_out and not side.model.can.is_panel  # a panel leaves out only what it cannot estimate
        outcome = "left_out" if is_dropped else "untested" if p is None else "overturned"
    by_t = place[0] == "coefficient_findings" and side.model.can.checks_residuals and p is not None
    level = 2 * alpha if one_tailed and not is_opposite else alpha
    others = {name: sides[name] for name in standing if name not in (subject.model, *entry["remedied_by"])}
    return {
        "supported": SUPPORTED.get(outcome),
        "outcome": outcome,
        "estimate": estimate,
        "p_value": p,
        "statistic": basis["statistic"],
        "significant": is_significant(p, alpha),
        "test": basis["test"],
        "found": found,
        "overturned_by": objections,
        "stated": subject.stated is not None,
        "model": subject.model,
        "kind": _kind(side, subject),
        "term": term or None,
        "terms": curve["terms"] if curve else [term] if term else [],
        "variables": list(map(str, subject.named)),
        "coefficient": coefficient,
        "direction": expected,
        "one_tailed": one_tailed,
        "t_critical": side.model.critical_value(alpha * (1 + one_tailed), side.model.fit.df_test) if by_t else None,
        "differs_in": _differing(side, term, basis, others, level) if term in side.terms and not curve else [],
    }


def _kind(side: Side, subject: Subject) -> Kind:
    if not (term := label(subject.term)):
        return "together"
    if subject.curve or term not in side.terms or side.entry["findings"][term]["scope"] == "whole":
        return "effect"
    return "bend" if (Forms(side.model).parabola(subject.term[0]) or ())[1:] == subject.term else "part"


def _basis(side: Side, subject: Subject, coefficient: str | None) -> tuple[Place, Finding]:
    """A term's own test, as in the conclusion, unless that of its one coefficient says the same and has a sign.

    Beside an interaction the term's test is of a model without it, so only the coefficient's goes with the estimate.
    """
    entry, term = side.entry, label(subject.term)
    if subject.curve:
        return ("curve_findings", subject.curve), entry["curve_findings"][subject.curve]
    if not term:
        return OVERALL, entry["overall_finding"]
    whole = entry["findings"][term]
    if coefficient and (own := entry["coefficient_findings"][coefficient])["effect"]["form"] != "absorbs":
        is_within = any(columns.within for columns in side.model.terms if columns.label == term)
        p, own_p = whole["p_value"], own["p_value"]
        if (
            is_within
            or p is None
            or (own_p is not None and not (whole["test"] or "").endswith("_ratio") and _agree(p, own_p))
        ):
            return ("coefficient_findings", coefficient), own
    return ("findings", term), whole


def _agree(p: float, other: float) -> bool:
    return math.isclose(p, other, rel_tol=1e-4, abs_tol=1e-12)


def _response_sign(side: Side) -> int:
    """-1 if the formula turns the response round, as 1/y does. Box-Cox's division by the power turns it back."""
    steps = side.model.transform.steps
    return math.prod(-1 for step in steps if step.operation in ("multiply", "power") and step.amount < 0)


def _direction(value: float) -> Direction | None:
    return None if not value else "positive" if value > 0 else "negative"


def _one_tailed_objections(name: str, place: Place, sides: Mapping[str, Side], alpha: float) -> dict[str, Objection]:
    """On its own side, a one-tailed test is the two-tailed one at twice the level."""
    if not sides[name].entry["remedied_by"]:
        return {}

    def loosened(findings: Mapping[str, F]) -> dict[str, F]:
        copies = {key: found.copy() for key, found in findings.items()}
        for found in copies.values():
            found["significant"] = is_significant(found["p_value"], 2 * alpha)
        return copies

    loose = {}
    for other, side in sides.items():
        entry = side.entry.copy()
        entry["findings"] = loosened(entry["findings"])
        entry["coefficient_findings"] = loosened(entry["coefficient_findings"])
        loose[other] = replace(side, entry=entry)
    return {
        remedy: {"change": said["change"], "p_value": said["p_value"] and said["p_value"] / 2}
        for remedy, said in Remedies(loose, links(sides)).objections(name, place)
    }


def _differing(side: Side, term: str, basis: Finding, others: Mapping[str, Side], level: float) -> list[str]:
    """`level` is that of a two-tailed test."""
    key = next((key for key, own in side.keys.items() if own == term), frozenset())
    alike = {name: o for name, o in others.items() if o.response.base == side.response.base and key in o.keys}
    theirs = {name: other.entry["findings"][other.keys[key]] for name, other in alike.items()}
    own = is_significant(basis["p_value"], level)
    return [
        name
        for name, found in theirs.items()
        if found["scope"] == "whole" and {own, is_significant(found["p_value"], level)} == {True, False}
    ]
