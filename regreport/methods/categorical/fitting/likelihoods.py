"""The likelihoods of K categories, and Newton's method for both.

Each has K - 1 equations in an orthonormal basis `q`, whose coefficients stand end to end in one vector. A model is a
`span` of such vectors, so that parallel lines and the test of a term are only smaller spans.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import special

from regreport.core.arrays import Floats, Integers

MOST_STEPS, MOST_HALVINGS = 200, 40
SETTLED = 1e-10  # the fall in the deviance that a further step promises
ROUNDING = 1e-13  # of the deviance
LEAST_CURVATURE = 1e-14
FLAT = 1e-8  # a direction with less curvature is one in which the likelihood rises for ever
QUICK = 0.1  # the old curvature serves while each step leaves less than this share to gain
TINY = 1e-300
FARTHEST = 300  # of the log odds, so that a product of two odds is still a number


@dataclass(frozen=True, eq=False)
class Likelihood(ABC):
    """Its arrays have a row for each equation or category, and a column for each row of the data."""

    q: Floats
    y: Integers  # from 0, and every category occurs
    equations: int

    @staticmethod
    @abstractmethod
    def probabilities(eta: Floats) -> Floats: ...

    @abstractmethod
    def score(self, eta: Floats) -> tuple[float, Floats]:
        """The deviance, and the slope of the log-likelihood in each `eta`."""

    @abstractmethod
    def information(self, eta: Floats) -> Floats: ...

    def eta(self, coefficients: Floats) -> Floats:
        return coefficients.reshape(self.equations, -1) @ self.q.T

    @cached_property
    def _cells(self) -> Integers:
        """Where each row's own category is, in a flattened array."""
        return self.y * len(self.y) + np.arange(len(self.y))

    def _assembled(self, blocks: dict[tuple[int, int], Floats]) -> Floats:
        size = self.q.shape[1]
        whole = np.zeros((self.equations, size, self.equations, size))
        for (first, second), block in blocks.items():
            whole[first, :, second], whole[second, :, first] = block, block.T
        return whole.reshape(self.equations * size, -1)


class BaselineLogits(Likelihood):
    """Each equation is the log odds of a category against the first."""

    @staticmethod
    def probabilities(eta: Floats) -> Floats:
        odds = np.vstack([np.zeros(eta.shape[1]), eta])
        odds -= odds.max(axis=0)
        np.exp(odds, out=odds)
        odds /= odds.sum(axis=0)
        return odds

    def score(self, eta: Floats) -> tuple[float, Floats]:
        slopes = -self.probabilities(eta)
        own = -slopes.take(self._cells)
        slopes.put(self._cells, 1 - own)
        return -2 * float(np.log(own).sum()), slopes[1:]

    def information(self, eta: Floats) -> Floats:
        p = self.probabilities(eta)[1:]
        pairs = ((j, k) for j in range(self.equations) for k in range(j + 1))
        return self._assembled({(j, k): _weighted(self.q, p[j] * ((j == k) - p[k])) for j, k in pairs})


class CumulativeLogits(Likelihood):
    """Each equation is the log odds of a category or a lower one."""

    @staticmethod
    def probabilities(eta: Floats) -> Floats:
        through = 1 / (1 + np.exp(np.minimum(-eta, FARTHEST)))  # several times as quick as expit
        return np.vstack([through[0], through[1:] - through[:-1], 1 - through[-1]])

    def score(self, eta: Floats) -> tuple[float, Floats]:
        _, _, own, down, up = self._around(eta)
        slopes = np.zeros((self.equations + 2, len(own)))
        slopes.put(self._cells, down)
        slopes[1:].put(self._cells, up)
        return -2 * float(np.log(own).sum()), slopes[1:-1]

    def information(self, eta: Floats) -> Floats:
        below, through, _, down, up = self._around(eta)
        weights = down * (down - 1 + 2 * below), up * (up - 1 + 2 * through), down * up
        blocks = {}
        for j in range(self.equations):
            under, over = self.y == j, self.y == j + 1
            upper, lower = self.q[under], self.q[over]
            blocks[j, j] = _weighted(upper, weights[1][under]) + _weighted(lower, weights[0][over])
            if j:
                blocks[j, j - 1] = _weighted(upper, weights[2][under])
        return self._assembled(blocks)

    def expected_information(self, eta: Floats) -> Floats:
        p, density = np.maximum(self.probabilities(eta), FLAT**2), special.expit(eta) * special.expit(-eta)
        blocks = {}
        for j in range(self.equations):
            blocks[j, j] = _weighted(self.q, density[j] ** 2 * (1 / p[j] + 1 / p[j + 1]))
            if j:
                blocks[j, j - 1] = _weighted(self.q, -density[j] * density[j - 1] / p[j])
        return self._assembled(blocks)

    def _around(self, eta: Floats) -> tuple[Floats, Floats, Floats, Floats, Floats]:
        """For each row's category: the probability below it, through it and of it, and the slopes at its two ends."""
        ends = np.pad(eta, ((1, 1), (0, 0)), constant_values=((-np.inf, np.inf), (0, 0)))
        low, high = ends.take(self._cells), ends[1:].take(self._cells)
        odds_below, odds_above = np.exp(np.minimum(low, FARTHEST)), np.exp(np.minimum(-high, FARTHEST))
        onward, through = 1 / (1 + odds_below), 1 / (1 + odds_above)
        below, above = odds_below * onward, odds_above * through
        own = through * onward * (1 - odds_below * odds_above)  # through - below, but exact in the tails too
        safe = np.maximum(own, TINY)
        return below, through, own, -below * onward / safe, through * above / safe


def _weighted(q: Floats, weights: Floats) -> Floats:
    return (q.T * weights) @ q


@dataclass(frozen=True, eq=False)
class Estimate:
    coefficients: Floats  # of every equation, in the basis q
    deviance: float
    iterations: int
    settled: bool  # the deviance is the least possible, though under separation some coefficients are still growing


def inverse_of(information: Floats) -> tuple[Floats, Floats]:
    """Its inverse in the directions that the data determine, and the directions that they do not."""
    sizes, axes = np.linalg.eigh(information)
    known = sizes > FLAT
    return axes[:, known] / sizes[known] @ axes[:, known].T, axes[:, ~known]


@np.errstate(all="ignore")  # a step that goes astray gives no deviance, and is halved
def maximize(likelihood: Likelihood, span: Floats, start: Floats, information: Floats | None = None) -> Estimate:
    """`span` is orthonormal and holds `start`. The `information` of a like model saves passes over the rows."""
    at, eta = start, likelihood.eta(start)
    deviance, slopes = likelihood.score(eta)
    promised, is_borrowed = math.inf, information is not None
    for iteration in range(MOST_STEPS):
        gradient = (slopes @ likelihood.q).ravel() @ span
        step = _step(information, span, gradient) if is_borrowed and information is not None else None
        if step is None or not step @ gradient < QUICK * promised:
            information = likelihood.information(eta)
            if not np.isfinite(information).all():
                break
            step = _step(information, span, gradient)
        promised = float(step @ gradient)
        for _ in range(MOST_HALVINGS):
            eta = likelihood.eta(tried := at + span @ step)
            found, slopes = likelihood.score(eta)
            if found <= deviance + ROUNDING * deviance:
                at, deviance = tried, found
                break
            step = step / 2
        else:
            return Estimate(at, deviance, iteration, promised < FLAT)
        if promised < SETTLED:
            return Estimate(at, deviance, iteration + 1, True)
    return Estimate(at, deviance, MOST_STEPS, False)


def _step(information: Floats, span: Floats, gradient: Floats) -> Floats:
    sizes, axes = np.linalg.eigh(span.T @ information @ span)
    return np.asarray(axes @ (gradient @ axes / np.maximum(sizes, LEAST_CURVATURE)))
