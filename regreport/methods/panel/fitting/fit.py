"""What the three fits have in common: least squares on transformed rows, and an effect for each unit or period."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.engine.clusters import cluster_covariance
from regreport.engine.distributions import t_critical
from regreport.engine.fit import Coefficient, Fit
from regreport.engine.least_squares import LinearFit
from regreport.engine.qr import back_substitute, solve
from regreport.methods.panel.fitting.layout import Groups
from regreport.methods.panel.results import Kind, Side

if TYPE_CHECKING:
    from regreport.methods.panel.fitting.study import Study

ROUNDING = 1e-13  # of the response's size: what demeaning leaves of an exact fit


@dataclass(frozen=True, eq=False)
class Transformed(LinearFit):
    spent: int = 0  # degrees of freedom, on the fixed effects
    given_variance: float | None = None
    given_r2: float | None = None
    size: float = 0.0  # of the response before it was transformed

    @property
    def df_residual(self) -> int:
        return self.n - self.rank - self.spent

    @property
    def is_perfect(self) -> bool:
        return self.solution.is_perfect or math.sqrt(self.solution.rss) <= ROUNDING * self.size

    @property
    def variance(self) -> float:
        return super().variance if self.given_variance is None else self.given_variance

    @property
    def r2(self) -> float:
        return super().r2 if self.given_r2 is None else self.given_r2

    @property
    def adj_r2(self) -> float:
        return 1 - (1 - self.r2) * (self.n - 1) / self.df_residual


@dataclass(frozen=True, eq=False)
class Effects:
    """Of the units or of the periods. Each array has a last entry for one that the fit has not seen."""

    values: Floats
    x: Floats  # how far each falls when a coefficient rises by 1
    variances: Floats  # of the error in each, given the coefficients


@dataclass(frozen=True, eq=False)
class PanelFit(Fit):
    study: "Study"
    kind: Kind
    y: Floats
    inner: Transformed
    kept: list[int]  # the columns that have coefficients, among those that were offered
    omitted: dict[int, list[int]]  # the others, and the kept ones that make up each
    effects: Mapping[Side, Effects] = field(default_factory=dict)
    log_determinant: float = 0.0  # of the errors' covariance, over their own variance
    cases: Mapping[Side, Integers] = field(default_factory=dict)  # the groups of the rows to predict; < 0 if unseen
    intercept: bool = True

    @property
    def rank(self) -> int:
        return self.inner.rank

    @property
    def df_residual(self) -> int:
        return self.inner.df_residual

    @property
    def df_test(self) -> int:
        return self.inner.df_test

    @property
    def is_perfect(self) -> bool:
        return self.inner.is_perfect

    @property
    def residuals(self) -> Floats:
        return self.inner.residuals

    @property
    def slopes(self) -> Floats:
        return self.inner.solution.coefficients

    @cached_property
    def fitted(self) -> Floats:
        if self.kind != "random_effects":
            return self.y - self.residuals
        own = {side: groups.codes for side, groups in self.study.layout.groups.items()}
        return replace(self, cases=own).predict(self.study.x[:, self.kept])

    @property
    def equivalent_parameters(self) -> float:
        return self.rank + (self.study.layout.effect_count if self.effects else 0)

    @property
    def parameters(self) -> int:
        return self.rank + 1 + (self.inner.spent or len(self.effects))

    @property
    def log_lik(self) -> float:
        """For random effects, at the estimated shares of the variances, which are not those that maximize it."""
        return self.inner.log_lik - self.log_determinant / 2

    def clustered_by(self, clusters: Integers | None) -> "PanelFit":
        clusters = clusters if self.rank else None  # with no slope there is nothing to cluster
        kind = None if clusters is None else "clustered"
        return replace(self, inner=replace(self.inner, standard_errors=kind, clusters=clusters))

    def coefficients(self, alpha: float) -> list[Coefficient]:
        """Fixed effects are standardized by the spreads that the effects leave, since the slopes tell of no others."""
        inner, scales = self.inner, self.study.scales[self.kept]
        if inner.spent:
            scales = np.linalg.norm(inner.solution.r, axis=0) / (float(np.linalg.norm(inner.y)) or math.inf)
        errors = inner.standard_error(inner.solution.r_inverse)
        rows = zip(self.slopes.tolist(), errors.tolist(), scales.tolist(), strict=True)
        return [Coefficient.by_t(b, error, self.df_test, alpha, scale or math.nan) for b, error, scale in rows]

    def constant(self, alpha: float) -> Coefficient:
        inner = self.inner
        if not inner.spent:
            return self.coefficients(alpha)[0]
        position = self._centre @ inner.solution.r_inverse
        variance = inner.variance * (1 / self.n + position @ position)
        if inner.clusters is not None and not inner.is_perfect:
            weights = (1 / self.n - inner.solution.q @ position)[:, None]
            variance = cluster_covariance(weights, inner.residuals, inner.clusters)[0, 0]
            variance *= (self.n - 1) / (self.n - self.rank)  # as the slopes are corrected
        return Coefficient.by_t(self._level, math.sqrt(variance), self.df_test, alpha)

    def error_of(self, weights: Floats) -> float:
        return self.inner.error_of(weights)

    def beyond(self, reduced: "PanelFit") -> Floats:
        """In the basis of its solution, what this fit has that one nested in it lacks."""
        x, own = self.study.x[:, self.kept], reduced.study.x[:, reduced.kept]
        if self.inner.spent:
            x, own = (self.study.layout.within(columns)[0] for columns in (x, own))
        basis = solve(x, self.y)
        made_of = back_substitute(basis.r, basis.q.T @ own)
        return np.linalg.qr(self.inner.solution.r @ made_of, mode="complete").Q[:, reduced.rank :]

    def predict(self, x: Floats) -> Floats:
        """With the effects of `cases`. A unit or period that the fit has not seen gets the average, which is zero."""
        effects = (own.values[self._places[side]] for side, own in self.effects.items())
        return np.asarray(sum(effects, x @ self.slopes + self._level))

    def interval(self, x: Floats, level: float, new_observation: bool) -> tuple[Floats, Floats]:
        """With both kinds of effect, the errors in the two are taken to be independent."""
        position = self._apart(x) @ self.inner.solution.r_inverse
        variance = self.inner.variance * (np.einsum("ij,ij->i", position, position) + new_observation)
        variance += self._effects_variance(len(x))
        margin = t_critical(1 - level, self.df_residual) * np.sqrt(np.where(variance > 0, variance, np.nan))
        fit = self.predict(x)
        return fit - margin, fit + margin

    def linearised(self, x: Floats, y: Floats, mean: Floats, series: Integers) -> tuple[Floats, Floats, Floats]:
        """Each row is scaled to the variance of an error, given how well its effects are known."""
        z, variance = np.column_stack([self._apart(x), y - mean]), self.inner.variance or math.inf
        share = self._effects_variance(len(x)) / variance
        # An effect was fitted to the fit's own rows, and so takes from their residuals what it adds to those of others.
        is_own = np.isin(self._cells(self._places), self._cells(self.study.codes))
        share = np.where(is_own, np.maximum(1 - share, 1e-6), 1 + share)
        for side, own in self.effects.items():  # the rows of a new unit or period share an effect that is not known
            if (is_new := self.cases.get(side, np.zeros(len(x), np.intp)) < 0).any():
                groups = Groups.of(-self.cases[side][is_new])
                sizes = groups.sizes[groups.codes]
                z[is_new] = groups.less_means(z[is_new], np.asarray(groups.sizes > 1, float))
                left = (share[is_new] - own.variances[-1] / variance) * (1 - 1 / sizes)
                share[is_new] = np.where(sizes > 1, left, share[is_new])
        z /= np.sqrt(share)[:, None]
        return z[:, :-1], z[:, -1], np.full(len(x), np.nan)

    @cached_property
    def _places(self) -> dict[Side, Integers]:
        """Of the cases among the effects, whose last entry is for the unseen."""
        return {side: np.maximum(self.cases.get(side, np.array([-1])), -1) for side in self.study.codes}

    def _cells(self, codes: Mapping[Side, Integers]) -> Integers:
        return (codes["unit"] + 1) * (len(self.study.layout.groups["time"]) + 1) + codes["time"] + 1

    @cached_property
    def _centre(self) -> Floats:
        return self.study.means[self.kept] * bool(self.inner.spent)

    @property
    def _level(self) -> float:
        return float(self.y.mean() - self._centre @ self.slopes) if self.inner.spent else 0.0

    def _apart(self, x: Floats) -> Floats:
        """How far a prediction moves with each coefficient."""
        known = (own.x[self._places[side]] for side, own in self.effects.items())
        return np.asarray(x - sum(known, self._centre))

    def _effects_variance(self, n: int) -> Floats:
        parts = (own.variances[self._places[side]] for side, own in self.effects.items())
        return np.asarray(sum(parts, np.full(n, self.inner.variance / self.n * bool(self.inner.spent))))


def effects_of(x: Floats, y: Floats, slopes: Floats, variances: Floats, unseen: float) -> Effects:
    """From each group's effect on the columns and on the response."""
    return Effects(np.append(y - x @ slopes, 0), np.vstack([x, np.zeros(len(slopes))]), np.append(variances, unseen))
