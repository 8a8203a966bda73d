"""Do the predictors repeat one another?"""

import math
from collections.abc import Sequence

import numpy as np

from regreport.core.arrays import Floats, TermColumns
from regreport.core.assumptions import MAIN_SHARE, STRONG_INDEX
from regreport.engine.checks.base import Outcome, Skipped, Subject
from regreport.engine.qr import dropping_each, project_each, solve


def vif(subject: Subject) -> Outcome:
    """Fox and Monette's generalized VIF, which for a term of one column is the ordinary one.

    Products and powers are correlated with their own parts by construction, so the verdict rests on `judged`:
    GVIF^(1/df) in the model without them.
    """
    if len(subject.terms) < 2:
        raise Skipped("one_predictor" if subject.terms else "no_predictors")
    if not subject.fit.intercept:
        raise Skipped("no_intercept")
    coordinates = subject.fit.solution.coordinates
    inflation = _inflation(coordinates, subject.terms)
    plain = inflation if subject.plain_terms == subject.terms else _inflation(coordinates, subject.plain_terms)
    judged = {term.label: plain[term.label] ** (1 / len(term.columns)) for term in subject.plain_terms}
    by_term = {
        term.label: {
            "vif": inflation[term.label],
            "tolerance": 1 / inflation[term.label],
            "df": len(term.columns),
            "judged": judged.get(term.label),
            "passed": judged[term.label] < subject.vif_limit if term.label in judged else None,
        }
        for term in subject.terms
    }
    passed = all(value < subject.vif_limit for value in judged.values())
    return Outcome(passed, {"limit": subject.vif_limit, "by_term": by_term, **_condition(subject)})


def _condition(subject: Subject) -> dict[str, object]:
    """Belsley's diagnostics, as in SPSS: the estimable columns, intercept included, at unit length and not centred."""
    solution = subject.fit.solution
    _, singular, axes = np.linalg.svd(solution.r / np.linalg.norm(solution.r, axis=0))
    parts = (axes / singular[:, None]) ** 2
    dimensions = [
        {
            "eigenvalue": value**2,
            "condition_index": singular[0] / value,
            "proportions": {subject.name(solution.kept[i]): shares[i] for i in np.flatnonzero(shares > MAIN_SHARE)},
        }
        for value, shares in zip(singular, parts / parts.sum(axis=0), strict=True)
    ]
    return {"dimensions": dimensions, "ill_conditioned": singular[0] / singular[-1] >= STRONG_INDEX}


def _inflation(coordinates: Floats, terms: Sequence[TermColumns]) -> dict[str, float]:
    """Infinite for a term that takes part in an exact dependence."""
    columns = [0, *(column for term in terms for column in term.columns)]
    solution = solve(coordinates[:, columns], np.zeros(len(coordinates)))
    dependent = {columns[i] for alias, parts in solution.aliases.items() for i in (alias, *parts)}
    position = {columns[i]: index for index, i in enumerate(solution.kept)}
    free = {term.label: [position[c] for c in term.columns] for term in terms if dependent.isdisjoint(term.columns)}
    groups = list(free.values())
    # Below the intercept's row, r holds the centred columns.
    centred, inverse = project_each(solution.r[1:], solution.effects[1:], groups), dropping_each(solution, groups)
    found = {name: math.exp(a.log_volume + b.log_volume) for name, a, b in zip(free, centred, inverse, strict=True)}
    return {term.label: found.get(term.label, math.inf) for term in terms}
