"""Sums of squares by term: sequential (R's `anova`) and partial (type II, `car::Anova`)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from regreport.engine.fits.ols import LinearFit, f_test
from regreport.engine.qr import Solution, solve


@dataclass(frozen=True)
class TermColumns:
    label: str
    columns: list[int]  # in the design matrix
    within: list[int]  # the columns of the interactions that contain this term


@dataclass(frozen=True)
class AnovaRow:
    df: int
    sum_sq: float
    mean_sq: float
    statistic: float
    p_value: float


def sequential_anova(fit: LinearFit, terms: Sequence[TermColumns]) -> dict[str, AnovaRow]:
    effects = dict(zip(fit.solution.kept, fit.solution.effects.tolist(), strict=True))
    own = {term.label: [effects[column] for column in term.columns if column in effects] for term in terms}
    return {label: _row(fit, len(values), sum(value**2 for value in values)) for label, values in own.items()}


def partial_anova(fit: LinearFit, terms: Sequence[TermColumns]) -> dict[str, AnovaRow]:
    """Each term after all others, except the interactions that contain it."""
    return {term.label: _row(fit, *_partial_sum(fit.solution, term)) for term in terms}


def _partial_sum(solution: Solution, term: TermColumns) -> tuple[int, float]:
    if not term.within and not solution.aliases:
        return len(term.columns), solution.cost_of_dropping(term.columns)
    others = _without(range(solution.coordinates.shape[1]), [*term.columns, *term.within])
    ordered = solve(solution.coordinates[:, others + term.columns], solution.effects)
    own = ordered.effects[np.array(ordered.kept, int) >= len(others)]
    return len(own), float(own @ own)


def _without(columns: Iterable[int], unwanted: Iterable[int]) -> list[int]:
    return sorted(set(columns) - set(unwanted))


def _row(fit: LinearFit, df: int, sum_sq: float) -> AnovaRow:
    test = f_test(sum_sq, df, fit.variance, fit.df_residual)
    return AnovaRow(df, sum_sq, sum_sq / df if df else np.nan, test.statistic, test.p_value)
