"""Deviance tests of a generalized linear model: overall, sequential (R's `anova`) and type II (`car::Anova`)."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from regreport.core.arrays import Floats, TermColumns
from regreport.engine.distributions import chi_square_critical, chi_square_p_value, f_critical
from regreport.engine.least_squares import f_test
from regreport.engine.qr import solve
from regreport.methods.glm.fitting.firth import FirthFit
from regreport.methods.glm.fitting.fit import GeneralizedFit
from regreport.methods.glm.fitting.irls import maximize
from regreport.methods.glm.fitting.responses import QuasiPoisson
from regreport.methods.glm.fitting.separation import separated_rows
from regreport.methods.glm.results import DevianceTest
from regreport.results.estimates import Tested
from regreport.results.plain import plain

MOST_QUICK_STEPS = 20
QUICK_TOLERANCE = 1e-12  # of the deviance
MOST_PRUNED = 8  # each costs a refit


def pearson_p_value(fit: GeneralizedFit) -> float:
    return chi_square_p_value(fit.pearson_dispersion * fit.df_residual, fit.df_residual)


def is_overdispersed(fit: GeneralizedFit, alpha: float) -> bool:
    if not (fit.assumes_poisson and fit.converged):
        return False
    return fit.pearson_dispersion > 1 and pearson_p_value(fit) < alpha


def as_quasi_poisson(fit: GeneralizedFit) -> GeneralizedFit:
    return replace(fit, response=QuasiPoisson())


def deviance_test(fit: GeneralizedFit, drop: float, df: int) -> Tested:
    """Of a fall in the deviance: F, if the dispersion is estimated (by Pearson's statistic), or else chi-square."""
    if fit.response.has_dispersion:
        test = f_test(drop, df, fit.dispersion, fit.df_residual)
        return {"statistic": test.statistic, "p_value": test.p_value}
    return {"statistic": drop if df else None, "p_value": chi_square_p_value(drop, df) if df else None}


def deviance_critical(fit: GeneralizedFit, df: int, alpha: float) -> float:
    return f_critical(alpha, df, fit.df_residual) if fit.response.has_dispersion else chi_square_critical(alpha, df)


@dataclass(frozen=True)
class Submodels:
    """The model on some of its columns. Each is fitted once, however many tests need it."""

    fit: GeneralizedFit
    terms: Sequence[TermColumns]
    _known: dict[frozenset[int], tuple[int, float]] = field(default_factory=dict)

    def deviance(self, terms: Iterable[TermColumns]) -> float:
        return self._refit(self._columns(terms))[1]

    def overall(self) -> DevianceTest:
        return self._test(self._columns([]), self._columns(self.terms))

    def sequential(self) -> dict[str, DevianceTest]:
        return {
            term.label: self._test(self._columns(self.terms[:i]), self._columns(self.terms[: i + 1]))
            for i, term in enumerate(self.terms)
        }

    def partial(self) -> dict[str, DevianceTest]:
        return {term.label: self.without(term) for term in self.terms}

    def without(self, term: TermColumns) -> DevianceTest:
        """The term after all others, except the interactions that contain it."""
        others = self._columns(self.terms) - {*term.within}
        return self._test(others - {*term.columns}, others)

    def separating_terms(self) -> list[str]:
        """A few terms that are enough to separate all the separated rows."""
        involved = [term for term in self.terms if set(term.columns) & set(self.fit.unbounded)]
        ranked = sorted(involved, key=self._contribution, reverse=True)
        too_few, enough = 0, len(ranked)
        while enough - too_few > 1:
            middle = (too_few + enough) // 2
            too_few, enough = (too_few, middle) if self._separates(ranked[:middle]) else (middle, enough)
        needed = ranked[:enough]
        for term in reversed(needed[:-1] if enough <= MOST_PRUNED else []):
            if self._separates(rest := [other for other in needed if other is not term]):
                needed = rest
        return [term.label for term in self.terms if term in needed]

    def _columns(self, terms: Iterable[TermColumns]) -> frozenset[int]:
        return frozenset([*range(self.fit.intercept), *(column for term in terms for column in term.columns)])

    def _span(self, columns: frozenset[int]) -> Floats:
        """Orthonormal directions, in the full model's basis."""
        if not columns:
            return np.empty((self.fit.rank, 0))
        return solve(self.fit.basis.coordinates[:, sorted(columns)], self.fit.estimate.effects).q

    def _test(self, reduced: frozenset[int], full: frozenset[int]) -> DevianceTest:
        (low, before), (high, after) = self._refit(reduced), self._refit(full)
        df, drop = high - low, max(before - after, 0.0)  # NaN, from a refit that failed, stays NaN
        found: DevianceTest = plain({"df": df, "deviance": drop, **deviance_test(self.fit, drop, df)})
        return found

    def _refit(self, columns: frozenset[int]) -> tuple[int, float]:
        """The rank and the deviance."""
        if columns not in self._known:
            fit, span = self.fit, self._span(columns)
            rank = span.shape[1]
            ends = {int(fit.intercept): fit.null_deviance, fit.rank: fit.deviance}
            if isinstance(fit, FirthFit):
                self._known[columns] = rank, fit.penalized_deviance(span)
            else:
                self._known[columns] = rank, ends[rank] if rank in ends else _least_deviance(fit, span)
        return self._known[columns]

    def _contribution(self, term: TermColumns) -> float:
        """How far the term spreads the linear predictor."""
        basis = self.fit.basis
        part = basis.r @ (self.fit.slopes * np.isin(basis.kept, term.columns))
        return float(np.linalg.norm(part[int(self.fit.intercept) :]))

    def _separates(self, terms: Sequence[TermColumns]) -> bool:
        fit = self.fit
        q = fit.basis.q @ self._span(self._columns(terms))
        found = separated_rows(q, fit.y, fit.response, maximize(q, fit.y, fit.response, fit.estimate.offset))
        return bool(found.sum() >= fit.separated.sum())


def _least_deviance(fit: GeneralizedFit, span: Floats) -> float:
    """BFGS from the full model's estimate and curvature, which spares the costly q'Wq of each reweighting."""
    q, y, response, root = fit.basis.q, fit.y, fit.response, fit.estimate.root
    inverse = np.linalg.pinv(root @ span)
    at, inverse = inverse @ (root @ fit.estimate.effects), inverse @ inverse.T
    step, slope = np.zeros(len(at)), np.zeros(len(at))
    with np.errstate(all="ignore"):  # a step that goes astray ends in the slow way below
        for _ in range(0 if fit.separated.any() else MOST_QUICK_STEPS):  # a separated fit is no start
            eta = q @ (span @ at) + fit.estimate.offset
            previous, slope = slope, response.scores(y, eta) @ q @ span
            if (curvature := step @ (previous - slope)) > 0:
                turn = np.eye(len(at)) - np.outer(step, previous - slope) / curvature
                inverse = turn @ inverse @ turn.T + np.outer(step, step) / curvature
            step = inverse @ slope
            if 0 <= step @ slope < QUICK_TOLERANCE * fit.deviance:
                return response.deviance(y, eta) - float(step @ slope)
            at = at + step
    estimate = maximize(q @ span, y, response, fit.estimate.offset)
    return estimate.deviance if estimate.settled else math.nan
