"""Tests by what some columns add: of a model against a larger one that contains it, and of each term in a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from regreport.core.arrays import Floats, TermColumns
from regreport.engine.least_squares import FTest, LinearFit
from regreport.engine.qr import Solution, solve, triangle

Nesting = Literal["nested", "reversed", "same_model", "not_nested"]


def nesting(reduced: Floats, full: Floats) -> Nesting:
    """Judged by what the columns span, so `x` is within `poly(x, 2)` and `I(a + b)` within `a + b`."""
    both = triangle(np.column_stack([reduced, full]), np.zeros(len(full)))
    first, second, zero = both[:, : reduced.shape[1]], both[:, reduced.shape[1] : -1], both[:, -1]
    is_within, contains = (solve(a, zero).adding(b).rank == 0 for a, b in ((second, first), (first, second)))
    if is_within:
        return "same_model" if contains else "nested"
    return "reversed" if contains else "not_nested"


def wald_test(small: LinearFit, large: LinearFit) -> FTest:
    """Of what the large model adds, by its robust standard errors, as `lmtest::waldtest`."""
    axes = np.linalg.qr(large.solution.q.T @ small.solution.q, mode="complete").Q
    return large.test(axes[:, small.rank :])


@dataclass(frozen=True)
class AnovaRow:
    df: int
    sum_sq: float
    mean_sq: float
    statistic: float
    p_value: float


def sequential_anova(fit: LinearFit, terms: Sequence[TermColumns]) -> dict[str, AnovaRow]:
    """Each term after those before it, as R's `anova`."""
    axes, kept = np.eye(fit.rank), np.array(fit.solution.kept)
    return {term.label: _row(fit, axes[:, np.isin(kept, term.columns)]) for term in terms}


def partial_anova(fit: LinearFit, terms: Sequence[TermColumns]) -> dict[str, AnovaRow]:
    """Each term after all others, except the interactions that contain it: type II, as `car::Anova`."""
    return {term.label: _row(fit, _own_directions(fit.solution, term)) for term in terms}


def _own_directions(solution: Solution, term: TermColumns) -> Floats:
    """In the basis q, what the term adds to the others."""
    if not term.within and not solution.aliases:
        return np.linalg.qr(solution.r_inverse[term.columns].T).Q
    others = sorted(set(range(solution.coordinates.shape[1])) - {*term.columns, *term.within})
    ordered = solve(solution.coordinates[:, others + term.columns], solution.effects)
    return ordered.q[:, np.array(ordered.kept, int) >= len(others)]


def _row(fit: LinearFit, directions: Floats) -> AnovaRow:
    test, sum_sq = fit.test(directions), float(np.sum((fit.solution.effects @ directions) ** 2))
    return AnovaRow(test.df1, sum_sq, sum_sq / test.df1 if test.df1 else np.nan, test.statistic, test.p_value)
