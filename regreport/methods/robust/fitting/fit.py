"""What the robust fits have in common."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.engine.fit import Coefficient, Fit, Settings
from regreport.engine.least_squares import FTest, LinearFit, f_test, fit_ols
from regreport.methods.robust.fitting.sample import Sample, condition

CUT_OFF = 2.5  # scales from the fit; both Huber's and the bisquare weight are close to a half there


@dataclass(frozen=True, eq=False)
class Estimate:
    """What a method finds, in the coordinates of its sample."""

    b: Floats
    sigma: float
    weights: Floats
    iterations: int = 0
    converged: bool = True
    unique: bool = True  # false if other coefficients may do equally well
    collapsing: bool = False  # the iteration stopped on its way to a scale of zero, and this is its limit
    spread: Floats | None = None  # times its transpose, the covariance of b


@dataclass(frozen=True, eq=False)
class RobustFit(Fit):
    y: Floats
    intercept: bool
    least_squares: LinearFit
    estimate: Estimate
    slopes: Floats  # of the columns that are not aliased
    spread: Floats  # times its transpose, their covariance; NaN if there is none
    deviations: Floats

    @property
    def rank(self) -> int:
        return self.least_squares.rank

    @property
    def aliases(self) -> dict[int, list[int]]:
        return self.least_squares.aliases

    @property
    def converged(self) -> bool:
        return self.estimate.converged

    @property
    def is_perfect(self) -> bool:
        return self.least_squares.is_perfect

    @property
    def residuals(self) -> Floats:
        return self.deviations

    @cached_property
    def fitted(self) -> Floats:
        return np.full(self.n, self.slopes[0]) if self.intercept and self.rank == 1 else self.y - self.deviations

    @cached_property
    def down_weighted(self) -> Integers:
        """The positions of the rows past the cut-off, the furthest first."""
        sizes = np.abs(self.deviations)
        found = np.flatnonzero((sizes > CUT_OFF * self.estimate.sigma) & (self.estimate.weights < 1))
        return found[np.argsort(-sizes[found], kind="stable")]

    def coefficients(self, alpha: float) -> list[Coefficient]:
        table = [Coefficient()] * (self.rank + len(self.aliases))
        errors = np.hypot.reduce(self.spread, axis=1, initial=0).tolist()
        for column, b, error in zip(self.least_squares.solution.kept, self.slopes.tolist(), errors, strict=True):
            table[column] = Coefficient.by_t(b, error, self.df_residual, alpha)
        return table

    def error_of(self, weights: Floats) -> float:
        return float(np.hypot.reduce(weights[self.least_squares.solution.kept] @ self.spread, initial=0))

    def wald_test(self, columns: list[int]) -> FTest:
        """Whether the coefficients of these columns are all zero."""
        places = [place for place, column in enumerate(self.least_squares.solution.kept) if column in columns]
        if not places or np.isnan(self.spread).any():
            return f_test(math.nan, len(places), 1.0, self.df_residual)
        whitened = np.linalg.solve(r_factor(self.spread[places].T).T, self.slopes[places])
        return f_test(float(whitened @ whitened), len(places), 1.0, self.df_residual)

    def predict(self, x: Floats) -> Floats:
        solution = self.least_squares.solution
        return np.where(solution.is_estimable(x), x[:, solution.kept] @ self.slopes, np.nan)


def fit_robustly(method: Callable[[Sample], Estimate], x: Floats, y: Floats, settings: Settings) -> RobustFit:
    """Runs a method on the columns that are not aliased. A perfect fit leaves it nothing to do."""
    plain = fit_ols(x, y, settings.intercept)
    unknown = np.full((plain.rank, 1), np.nan)
    if plain.is_perfect or plain.rank == 0:
        slopes = plain.solution.coefficients
        estimate = Estimate(slopes, 0.0 if plain.df_residual else math.nan, np.ones(len(y)))
        return RobustFit(y, settings.intercept, plain, estimate, slopes, unknown, plain.residuals)
    sample = condition(x[:, plain.solution.kept], y, settings)
    estimate = method(sample)
    slopes = sample.basis @ estimate.b + sample.origin
    # A fit through tied values often has a slope of exactly zero, which must not be read as a tiny rise or fall.
    slopes[np.abs(slopes) * np.abs(x).max(axis=0)[plain.solution.kept] <= sample.rounding.min()] = 0
    spread = unknown if estimate.spread is None else sample.basis @ estimate.spread
    return RobustFit(y, settings.intercept, plain, estimate, slopes, spread, sample.residuals(estimate.b))


def exact_fit(sample: Sample, b: Floats, iterations: int) -> Estimate:
    """So many rows lie exactly on the fit that the scale is zero, and no other row counts."""
    return Estimate(b, 0.0, (sample.residuals(b) == 0).astype(float), iterations)


def r_factor(z: Floats) -> Floats:
    return np.asarray(np.linalg.qr(z, mode="r"))
