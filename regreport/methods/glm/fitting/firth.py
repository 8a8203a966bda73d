"""Firth's logistic regression, with the tests and limits of the R package logistf.

Half the log-determinant of the information is added to the log-likelihood, which keeps every estimate finite.
"""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.distributions import normal_cdf
from regreport.engine.fit import Coefficient, Settings
from regreport.engine.qr import back_substitute, solve
from regreport.methods.glm.fitting.fit import GeneralizedFit
from regreport.methods.glm.fitting.irls import MOST_HALVINGS, Estimate, weighted_root
from regreport.methods.glm.fitting.responses import Binomial

MOST_ITERATIONS = 2000
TOLERANCE = 1e-11  # the gain that a further step promises
ROUNDING = 1e-13  # of a log-likelihood
LONGEST_STEP = 5.0  # in any row's linear predictor
PATIENCE = 200  # steps towards a limit, after which they may be circling it and are shortened
MANY_ROWS = 1000  # with fewer, the surface can have several peaks, and a smaller model starts from zero as in logistf
BINOMIAL = Binomial()


@dataclass(frozen=True, eq=False)
class Point:
    effects: Floats
    eta: Floats
    height: float  # the penalized log-likelihood
    slope: Floats
    weights: Floats  # with the penalty, each row counts as 1 + its leverage


@dataclass(frozen=True, eq=False)
class Surface:
    """The penalized log-likelihood, in an orthonormal basis of the design. Smaller models keep the same penalty."""

    q: Floats
    y: Floats
    offset: Floats | float

    def at(self, effects: Floats) -> Point:
        eta = self.q @ effects + self.offset
        mean, weights = BINOMIAL.mean(eta), BINOMIAL.weights(eta)
        root = weighted_root(self.q, weights)
        scaled = self.q @ back_substitute(root, np.eye(len(root)))
        leverage = np.einsum("ij,ij->i", scaled, scaled) * weights
        height = float(np.log(np.abs(np.diag(root))).sum()) - BINOMIAL.deviance(self.y, eta) / 2
        return Point(effects, eta, height, (self.y - mean + leverage * (0.5 - mean)) @ self.q, weights * (1 + leverage))

    def climb(self, start: Floats, span: Floats) -> tuple[Point, int]:
        """The highest point in these directions, and the steps that it took. Its height is NaN if none was reached."""
        point = self.at(start)
        for steps in range(MOST_ITERATIONS):
            inverse = np.linalg.pinv(weighted_root(self.q, point.weights) @ span)
            step = span @ (inverse @ (point.slope @ span @ inverse))
            if step @ point.slope < max(TOLERANCE, ROUNDING * abs(point.height)):
                return point, steps
            step *= min(1.0, LONGEST_STEP / np.abs(self.q @ step).max())
            tried = (self.at(point.effects + step / 2**halvings) for halvings in range(MOST_HALVINGS))
            floor = point.height - ROUNDING * abs(point.height)
            if (higher := next((new for new in tried if new.height >= floor), None)) is None:
                break
            point = higher
        return replace(point, height=math.nan), MOST_ITERATIONS

    def furthest(self, point: Point, combination: Floats, floor: float) -> float:
        """The most that this combination can be without falling below the floor: Venzon and Moolgavkar's steps."""
        for steps in range(MOST_ITERATIONS):
            inverse = back_substitute(weighted_root(self.q, point.weights), np.eye(len(combination)))
            slope, aim = point.slope @ inverse, combination @ inverse
            room = max(2 * (point.height - floor) + float(slope @ slope), 0.0)
            step = slope + aim * math.sqrt(room / (aim @ aim))
            if step @ step < max(TOLERANCE, ROUNDING * abs(floor)):
                return float(combination @ point.effects)
            step = inverse @ step / (1 + steps // PATIENCE)
            point = self.at(point.effects + step * min(1.0, LONGEST_STEP / np.abs(self.q @ step).max()))
        return math.nan


@dataclass(frozen=True, eq=False)
class FirthFit(GeneralizedFit):
    """Its deviance is the ordinary one, at the penalized estimates. It maximizes no likelihood, so it has no AIC."""

    surface: Surface
    top: Point
    _tables: dict[float, list[Coefficient]] = field(default_factory=dict)  # by alpha

    @property
    def log_lik(self) -> float:
        return math.nan

    def penalized_deviance(self, span: Floats) -> float:
        """Of the model that has only these directions: -2 times logistf's log-likelihood."""
        start, root = np.zeros(self.rank), self.estimate.root
        if self.n > MANY_ROWS:
            nearest = span @ np.linalg.pinv(root @ span) @ root @ self.top.effects
            start = (
                nearest
                if BINOMIAL.deviance(self.y, self.surface.q @ nearest + self.surface.offset) < self.null_deviance
                else start
            )
        top = self.top if span.shape[1] == self.rank else self.surface.climb(start, span)[0]
        return -2 * (top.height + float(np.log(np.abs(np.diag(self.basis.r))).sum()))

    def coefficients(self, alpha: float) -> list[Coefficient]:
        """The statistic is the signed root of the penalized likelihood-ratio χ², so it is read as a z is."""
        if alpha not in self._tables:
            table = super().coefficients(alpha)
            for place, column in enumerate(self.basis.kept if self.converged else []):
                table[column] = self._profiled(table[column], self.basis.r_inverse[place], self._critical(alpha))
            self._tables[alpha] = table
        return self._tables[alpha]

    def _profiled(self, wald: Coefficient, combination: Floats, critical: float) -> Coefficient:
        """The coefficient is this `combination` of the effects."""
        others = np.linalg.svd(combination[None, :])[2][1:].T
        change = self.penalized_deviance(others) - self.penalized_deviance(np.eye(self.rank))
        z = math.copysign(math.sqrt(max(change, 0.0)), wald.estimate)
        floor = self.top.height - critical**2 / 2
        lower, upper = (side * self.surface.furthest(self.top, side * combination, floor) for side in (-1, 1))
        return Coefficient(wald.estimate, wald.std_error, z, 2 * normal_cdf(-abs(z)), lower, upper)


def fit_firth(x: Floats, y: Floats, settings: Settings) -> FirthFit:
    BINOMIAL.check(y, settings.rows)
    basis, offset = solve(x, y), 0.0 if settings.offset is None else settings.offset
    surface = Surface(basis.q, y, offset)
    top, steps = surface.climb(np.zeros(basis.rank), np.eye(basis.rank))
    root, deviance = weighted_root(basis.q, top.weights), BINOMIAL.deviance(y, top.eta)
    estimate = Estimate(
        top.effects, top.eta, deviance, top.weights, root, 0.0, steps, not math.isnan(top.height), offset
    )
    return FirthFit(BINOMIAL, basis, estimate, y, settings.intercept, offset, surface, top)
