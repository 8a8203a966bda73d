"""Whether new rows follow the relationship of the old ones.

Every fit is judged in its linear form: weighted columns, and weighted residuals from the earlier fit. For least
squares that is exact, and for a generalized linear model it gives score tests. Each p-value allows for the
heteroscedasticity, autocorrelation, clusters and heavy tails that the old rows already had, since those are no change.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.engine.distributions import f_p_value
from regreport.engine.qr import Solution, solve

FEWEST_DF = 3
NOTHING = 1e-8
MOST_AUTOCORRELATION = 0.97
WILD_SHARE, MOST_WILD, FEWEST_TO_CUT = 0.05, 5, 3


@dataclass(frozen=True, eq=False)
class Rows:
    x: Floats
    residuals: Floats
    kurtosis: Floats  # the excess that the response's distribution implies for each row; NaN if it implies none
    clusters: Integers | None = None  # whose rows may be alike, in whatever order they come

    def take(self, kept: Mask) -> "Rows":
        clusters = None if self.clusters is None else self.clusters[kept]
        return Rows(self.x[kept], self.residuals[kept], self.kurtosis[kept], clusters)


@dataclass(frozen=True)
class Departure:
    statistic: float  # an F ratio, before any allowance
    df1: int
    df2: int
    p_value: float


@dataclass(frozen=True, eq=False)
class Moves:
    """For each column of x; NaN where nothing can be said."""

    difference: Floats
    statistic: Floats  # over its standard error, before any allowance
    p_value: Floats


@dataclass(frozen=True, eq=False)
class Baseline:
    """The old rows."""

    rows: Rows
    least_variance: float  # that of rounding, so that a perfect fit can be judged too

    @cached_property
    def solution(self) -> Solution:
        return solve(self.rows.x, self.rows.residuals)

    @property
    def df(self) -> int:
        return len(self.rows.x) - self.solution.rank

    @property
    def can_judge(self) -> bool:
        return len(self.rows.x) > FEWEST_DF and self.df >= FEWEST_DF and self.solution.rank > 0

    @property
    def variance(self) -> float:
        return max(self.solution.rss / self.df, self.least_variance)

    def comparable(self, new: Rows) -> Rows:
        """Without what the old rows cannot speak to, such as the mean of a new category. Each such part costs a row.

        Householder's reflections do that, and leave the other rows nearly as they were.
        """
        old = self.solution
        if old.is_estimable(new.x).all():
            return new
        aliased = list(old.aliases)
        free = new.x[:, aliased] - new.x[:, old.kept] @ old.r_inverse @ old.coordinates[:, aliased]
        parts = solve(free, new.residuals, lengths=np.linalg.norm(new.x[:, aliased], axis=0)).q
        rows, kept = np.column_stack([parts, new.x, new.residuals]), np.ones(len(new.x), bool)
        for column in range(parts.shape[1]):
            normal = rows[:, column] * kept
            at = int(np.argmax(np.abs(normal)))
            normal[at] += math.copysign(np.linalg.norm(normal), normal[at])
            rows -= np.outer(normal, normal @ rows) * 2 / (normal @ normal)
            kept[at] = False
        return Rows(rows[:, parts.shape[1] : -1], rows[:, -1], new.kurtosis).take(kept)

    def chow(self, new: Rows) -> Departure:
        """Chow's test of equal coefficients, which with fewer rows than coefficients is his predictive test."""
        return self._without_wild_rows(self._chow, new)

    def excess_error(self, new: Rows) -> Departure:
        """Whether the errors of prediction are larger than they should be."""
        return self._without_wild_rows(self._excess_error, new)

    def _without_wild_rows(self, test: Callable[[Rows, Floats, Floats], Departure], new: Rows) -> Departure:
        """A departure must still show when the few largest errors are cut down to the next, or it is just outliers."""
        basis, errors = self._placed(new)
        found = test(new, basis, errors)
        if len(errors) < FEWEST_TO_CUT:
            return found
        limit = np.sort(np.abs(errors))[-1 - min(math.ceil(len(errors) * WILD_SHARE), MOST_WILD)]
        return replace(found, p_value=max(found.p_value, test(new, basis, np.clip(errors, -limit, limit)).p_value))

    def _chow(self, new: Rows, basis: Floats, errors: Floats) -> Departure:
        directions, sizes = _directions(basis)
        effects = directions.T @ errors
        df1, df2 = len(sizes), self.df + len(errors) - len(sizes)
        if not df1:
            return Departure(math.nan, df1, df2, math.nan)
        variance = (self.variance * self.df + float(np.sum((errors - directions @ effects) ** 2))) / df2
        statistic = float(np.sum(effects**2 / (1 + sizes**2))) / df1 / variance
        inflation = self._inflation(self.solution.q)
        leverage = np.sum(directions**2 / (1 + sizes**2), axis=1)
        spread = 2 * df1 * np.mean(inflation**2) / inflation.mean() ** 2 + max(0, leverage**2 @ self._kurtosis(new))
        return Departure(statistic, df1, df2, f_p_value(statistic / inflation.mean(), 2 * df1**2 / spread, df2))

    def _excess_error(self, new: Rows, basis: Floats, errors: Floats) -> Departure:
        directions, sizes = _directions(basis)
        squares = float(errors @ errors - np.sum((directions.T @ errors) ** 2 * sizes**2 / (1 + sizes**2)))
        statistic = squares / len(errors) / self.variance
        # Squared errors vary more, and so count as fewer, if their tails are heavy or they follow one another.
        rho = float(_autocorrelation(self._scaled[:, None])[0])
        share = (1 - rho**2) / (1 + rho**2) / (1 + max(0.0, float(self._kurtosis(new).mean())) / 2)
        alike = float(self._between_clusters(self._scaled[:, None] ** 2 - 1)[0]) / (2 * len(self._scaled))
        share = min(share, 1 / max(alike, 1))
        return Departure(statistic, len(errors), self.df, f_p_value(statistic, len(errors) * share, self.df * share))

    def moves(self, staying: Mask, entering: Rows) -> Moves:
        """How each coefficient moves when only these old rows stay and others enter.

        The two estimates share the rows that stay, so their difference varies far less than either of them.
        """
        old, identity = self.solution, np.eye(self.solution.rank)
        basis, errors = self._placed(entering)
        leaving = old.q[~staying]
        shared = identity - leaving.T @ leaving
        information = shared + basis.T @ basis
        sizes, axes = np.linalg.eigh(information)
        known = sizes > NOTHING
        inverse = axes[:, known] / sizes[known] @ axes[:, known].T
        lengths = np.linalg.norm(old.r_inverse, axis=1)
        unit = old.r_inverse / lengths[:, None]
        change = unit @ inverse @ (basis.T @ errors - leaving.T @ old.residuals[~staying])
        variances = np.einsum("ij,ij->i", unit @ (inverse + identity - 2 * inverse @ shared), unit)
        is_defined = (variances > NOTHING) & (np.linalg.norm(unit @ axes[:, ~known], axis=1) < 1e-6)
        variances = np.where(is_defined, variances, np.nan)
        statistic = change / np.sqrt(variances * self._larger_variance(basis, errors))
        tails = self._kurtosis(entering) @ ((basis @ inverse @ unit.T) ** 2) ** 2
        tails += self._kurtosis(self.rows)[~staying] @ ((leaving @ unit.T) ** 2) ** 2
        df1 = 2 / (2 + np.maximum(tails / variances**2, 0))
        ratios = statistic**2 / self._inflation(old.q @ unit.T)
        found = np.full((3, self.rows.x.shape[1]), np.nan)
        p_values = [f_p_value(ratio, df, self.df) for ratio, df in zip(ratios, df1, strict=True)]
        found[:, old.kept] = change * lengths, statistic, p_values
        return Moves(*found)

    def _placed(self, new: Rows) -> tuple[Floats, Floats]:
        """New rows in the basis that makes the old ones orthonormal, and their errors of prediction."""
        basis = new.x[:, self.solution.kept] @ self.solution.r_inverse
        return basis, new.residuals - basis @ self.solution.effects

    def _larger_variance(self, basis: Floats, errors: Floats) -> float:
        """New rows that are merely noisier must not pass for a change in the coefficients."""
        if len(errors) < basis.shape[1] + 2 * FEWEST_DF:
            return self.variance
        directions, sizes = _directions(basis)
        own = float(np.sum((errors - directions @ (directions.T @ errors)) ** 2)) / (len(errors) - len(sizes))
        return max(self.variance, own)

    @cached_property
    def _scaled(self) -> Floats:
        """The residuals with a mean square of 1, or less if they are only rounding."""
        return self.solution.residuals / math.sqrt(self.variance * self.df / len(self.rows.x))

    def _kurtosis(self, rows: Rows) -> Floats:
        return np.where(np.isnan(rows.kurtosis), np.mean((self._scaled**2) ** 2) - 3, rows.kurtosis)

    def _inflation(self, directions: Floats) -> Floats:
        """The variance along each unit direction, over what equal and independent errors would give it."""
        scores = directions * self._scaled[:, None]
        rho = _autocorrelation(scores)
        serial = np.einsum("ij,ij->j", scores, scores) * (1 + rho) / (1 - rho)
        return np.asarray(np.maximum(np.maximum(serial, self._between_clusters(scores)), 1))

    def _between_clusters(self, scores: Floats) -> Floats:
        """The variance of each column's sum, by the spread of the clusters' sums; zero without clusters."""
        if self.rows.clusters is None:
            return np.zeros(scores.shape[1])
        count = len(np.unique(self.rows.clusters))
        squares = [np.sum(np.bincount(self.rows.clusters, column) ** 2) for column in scores.T]
        return np.array(squares) * count / max(count - 1, 1)


def _directions(basis: Floats) -> tuple[Floats, Floats]:
    directions, sizes, _ = np.linalg.svd(basis, full_matrices=False)
    return directions[:, sizes > NOTHING], sizes[sizes > NOTHING]


def _autocorrelation(series: Floats) -> Floats:
    """Of each column at lag 1, with Kendall's correction of its bias; zero unless it is clearly positive."""
    n = len(series)
    rho = np.einsum("ij,ij->j", series[1:], series[:-1]) / np.maximum(np.einsum("ij,ij->j", series, series), NOTHING)
    return np.where(rho > 2 / math.sqrt(n), np.minimum(rho + (1 + 3 * rho) / n, MOST_AUTOCORRELATION), 0)


def overlap_variance(before: int, now: int, shared: int) -> float:
    """Of the difference between the means of two samples that share some rows, if one row's variance is 1."""
    return max(0.0, 1 / before + 1 / now - 2 * shared / (before * now))
