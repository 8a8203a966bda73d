"""Ordinal and multinomial logistic regression, as `MASS::polr` and `nnet::multinom`."""

import math
from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

import numpy as np
from scipy import special

from regreport.core.arrays import Floats, Integers
from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.engine.distributions import normal_cdf, normal_quantile
from regreport.engine.fit import Coefficient, DevianceFit, Settings
from regreport.engine.qr import Solution, solve
from regreport.formula.design import MAX_COLUMNS
from regreport.methods.categorical.fitting.likelihoods import (
    BaselineLogits,
    CumulativeLogits,
    Estimate,
    Likelihood,
    inverse_of,
    maximize,
)

EXACT = 1e-6  # a smaller deviance is that of complete separation
LEAST_SHARE = 1e-5  # of a coefficient, in the directions that the data do not determine


@dataclass(frozen=True, eq=False)
class CategoryFit(DevianceFit):
    """Its `y` and its predictions are the places of categories in a list, and never amounts.

    A category without rows has no equation, and a probability of zero.
    """

    LIKELIHOOD: ClassVar[type[Likelihood]]

    basis: Solution
    y: Floats
    present: Integers  # the categories that have rows
    likelihood: Likelihood
    intercept: bool = True

    @classmethod
    def of(cls, x: Floats, y: Floats, settings: Settings) -> Self:
        present, codes = np.unique(y.astype(np.intp), return_inverse=True)
        if len(present) < 3:
            cause = phrase("the rows that the model uses hold only {count} categories", count=len(present))
            raise refuse(cause, "use `fit: logistic` for two")
        if (len(present) - 1) * x.shape[1] > MAX_COLUMNS:
            cause = phrase("the model has more than {most:,} coefficients", most=MAX_COLUMNS)
            raise refuse(cause, "use fewer levels or interactions")
        basis = solve(x, y)
        return cls(basis, y, present, cls.LIKELIHOOD(basis.q, codes, len(present) - 1))

    @abstractmethod
    def span(self, directions: Floats) -> Floats:
        """Of the model on these orthonormal directions of the basis, the first of which is the intercept's."""

    @abstractmethod
    def _null_logits(self) -> Floats: ...

    @cached_property
    def counts(self) -> Integers:
        return np.bincount(self.likelihood.y)

    @cached_property
    def whole(self) -> Floats:
        return self.span(np.eye(self.basis.rank))

    @property
    def rank(self) -> int:
        return int(self.whole.shape[1])

    @property
    def parameters(self) -> int:
        return self.rank

    @property
    def aliases(self) -> dict[int, list[int]]:
        return self.basis.aliases

    @cached_property
    def _null(self) -> Floats:
        return np.outer(self._null_logits(), self.basis.coordinates[:, 0]).ravel()

    @cached_property
    def estimate(self) -> Estimate:
        return maximize(self.likelihood, self.whole, self._null)

    @property
    def eta(self) -> Floats:
        return self.likelihood.eta(self.estimate.coefficients)

    @cached_property
    def information(self) -> Floats:
        return self.likelihood.information(self.eta)

    @cached_property
    def _spread(self) -> tuple[Floats, Floats]:
        """The covariance of all equations' coefficients in the basis, and the directions of separation."""
        if not self.estimate.settled:
            return np.full((len(self.whole),) * 2, np.nan), self.whole[:, :0]
        inverse, free = inverse_of(self.whole.T @ self.information @ self.whole)
        return self.whole @ inverse @ self.whole.T, self.whole @ free

    @property
    def is_separated(self) -> bool:
        return bool(self._spread[1].size) or self.deviance == 0

    @property
    def converged(self) -> bool:
        return self.estimate.settled and self.deviance > 0

    @property
    def has_least_deviance(self) -> bool:
        return self.estimate.settled

    @property
    def deviance(self) -> float:
        return self.estimate.deviance if self.estimate.deviance > EXACT else 0.0

    @property
    def null_deviance(self) -> float:
        return self.deviance if self.basis.rank == 1 else -2 * float(self.counts @ np.log(self.counts / self.n))

    @property
    def dispersion(self) -> float:
        return 1.0

    @property
    def log_lik(self) -> float:
        return -self.deviance / 2

    def directions(self, columns: Collection[int]) -> Floats:
        return solve(self.basis.coordinates[:, sorted(columns)], self.basis.effects).q

    def on_columns(self, columns: Collection[int]) -> tuple[int, float]:
        """The number of parameters and the deviance of the model on some columns, with the intercept among them."""
        directions = self.directions(columns)
        span = self.span(directions)
        if directions.shape[1] in (1, self.basis.rank):
            return span.shape[1], self.null_deviance if directions.shape[1] == 1 else self.deviance
        if self.is_separated:  # then the estimate is no start
            found = maximize(self.likelihood, span, self._null)
        else:
            found = maximize(self.likelihood, span, span @ (self.estimate.coefficients @ span), self.information)
        return span.shape[1], found.deviance if found.settled else math.nan

    def equation(self, index: int, alpha: float, sign: int = 1) -> list[Coefficient]:
        """One for each column of x, with Wald's test. Those that are aliased or infinite have no figures."""
        basis, (covariance, free) = self.basis, self._spread
        own, inverse = slice(index * basis.rank, (index + 1) * basis.rank), basis.r_inverse
        table, reach = [Coefficient()] * (basis.rank + len(self.aliases)), -normal_quantile(alpha / 2)
        if not self.converged:
            return table
        estimates = sign * inverse @ self.estimate.coefficients[own]
        variances = np.einsum("ij,ij->i", inverse @ covariance[own, own], inverse)
        is_finite = np.linalg.norm(inverse @ free[own], axis=1) <= LEAST_SHARE * np.linalg.norm(inverse, axis=1)
        for at in np.flatnonzero(is_finite):
            b, error = float(estimates[at]), math.sqrt(variances[at])
            p_value = 2 * normal_cdf(-abs(b / error))
            table[basis.kept[at]] = Coefficient(b, error, b / error, p_value, b - reach * error, b + reach * error)
        return table

    @cached_property
    def slopes(self) -> Floats:
        """A row for each equation, and a column for each column of x."""
        found = np.zeros((self.likelihood.equations, self.basis.rank + len(self.aliases)))
        found[:, self.basis.kept] = self.estimate.coefficients.reshape(len(found), -1) @ self.basis.r_inverse.T
        return found

    def probabilities(self, x: Floats) -> Floats:
        found = np.zeros((self.present[-1] + 1, len(x)))
        found[self.present] = self.likelihood.probabilities(self.slopes @ x.T)
        return np.where(self.basis.is_estimable(x) & self.converged, found, np.nan)

    def predict(self, x: Floats) -> Floats:
        found = self.probabilities(x)
        return np.where(np.isnan(found[0]), np.nan, _likeliest(found))

    @cached_property
    def fitted(self) -> Floats:
        return self.present[_likeliest(self.likelihood.probabilities(self.eta))].astype(float)

    @property
    def residuals(self) -> Floats:
        return np.full(self.n, np.nan)


def _likeliest(probabilities: Floats) -> Integers:
    """The first of those that tie, whatever the rounding."""
    return np.asarray(probabilities.round(9).argmax(axis=0))


class MultinomialFit(CategoryFit):
    LIKELIHOOD = BaselineLogits

    def span(self, directions: Floats) -> Floats:
        return np.asarray(np.kron(np.eye(self.likelihood.equations), directions), float)

    def _null_logits(self) -> Floats:
        return np.asarray(np.log(self.counts[1:] / self.counts[0]))

    def coefficients(self, alpha: float) -> list[Coefficient]:
        """Equation after equation."""
        return [row for index in range(self.likelihood.equations) for row in self.equation(index, alpha)]

    def linearised_equation(
        self, index: int, x: Floats, y: Floats, mean: Floats, series: Integers
    ) -> tuple[Floats, Floats, Floats]:
        """Among the rows of its two categories, an equation is a logistic regression."""
        p = special.expit(x[:, : self.slopes.shape[1]] @ self.slopes[index])
        variance = np.maximum(p * (1 - p), np.finfo(float).eps)
        event = np.where(y == self.present[index + 1], 1, np.where(y == self.present[0], 0, np.nan))
        return x * np.sqrt(variance)[:, None], (event - p) / np.sqrt(variance), 1 / variance - 6


class OrdinalFit(CategoryFit):
    """logit P(Y ≤ j) = threshold j - xb, so that a positive coefficient goes with the higher categories."""

    LIKELIHOOD = CumulativeLogits

    def span(self, directions: Floats, own: int = 1) -> Floats:
        """The first `own` directions differ between the equations, and the rest are shared."""
        count = self.likelihood.equations
        shared = np.kron(np.full((count, 1), count**-0.5), directions[:, own:])
        return np.hstack([np.kron(np.eye(count), directions[:, :own]), shared])

    def _null_logits(self) -> Floats:
        return np.asarray(special.logit(np.cumsum(self.counts)[:-1] / self.n))

    def coefficients(self, alpha: float) -> list[Coefficient]:
        """The thresholds stand in for the intercept."""
        return [Coefficient(), *self.equation(0, alpha, -1)[1:]]

    def thresholds(self, alpha: float) -> list[Coefficient]:
        return [self.equation(index, alpha)[0] for index in range(self.likelihood.equations)]

    def linearised(self, x: Floats, y: Floats, mean: Floats, series: Integers) -> tuple[Floats, Floats, Floats]:
        """A row's slope of the log-likelihood is the probability below its category less that above it."""
        p = self.probabilities(x[:, : self.slopes.shape[1]])
        slopes = 2 * p.cumsum(axis=0) - p - 1
        variance = np.maximum((p * slopes**2).sum(axis=0), np.finfo(float).eps)
        own = slopes[np.minimum(y.astype(np.intp), len(p) - 1), np.arange(len(y))]
        return x * np.sqrt(variance)[:, None], own / np.sqrt(variance), (p * slopes**4).sum(axis=0) / variance**2 - 3
