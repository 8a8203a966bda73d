"""Sums of squares by term: sequential (R's `anova`) and partial (type II, `car::Anova`)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats, TermColumns
from regreport.engine.least_squares import LinearFit
from regreport.engine.qr import Solution, solve


@dataclass(frozen=True)
class AnovaRow:
    df: int
    sum_sq: float
    mean_sq: float
    statistic: float
    p_value: float


def sequential_anova(fit: LinearFit, terms: Sequence[TermColumns]) -> dict[str, AnovaRow]:
    axes, kept = np.eye(fit.rank), np.array(fit.solution.kept)
    return {term.label: _row(fit, axes[:, np.isin(kept, term.columns)]) for term in terms}


def partial_anova(fit: LinearFit, terms: Sequence[TermColumns]) -> dict[str, AnovaRow]:
    """Each term after all others, except the interactions that contain it."""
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
