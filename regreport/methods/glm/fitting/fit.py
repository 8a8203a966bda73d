"""Logistic, probit, Poisson and gamma regression, as R's `glm`. The gamma model has the log link."""

import math
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from scipy import special

from regreport.core.arrays import Floats, Integers, Mask
from regreport.engine.distributions import normal_cdf, t_critical, t_p_value
from regreport.engine.fit import Coefficient, DevianceFit, Settings
from regreport.engine.least_squares import FULL_LEVERAGE
from regreport.engine.qr import Solution, back_substitute, solve
from regreport.methods.glm.fitting.irls import Estimate, maximize
from regreport.methods.glm.fitting.responses import Binomial, Gamma, Poisson, Probit, Response
from regreport.methods.glm.fitting.separation import free_directions, limits, separated_rows

ROUNDING = 1e-12  # a linear predictor that misses by no more than this is exact
SMALLEST_MEAN = 1e-120  # that a residual is divided by


@dataclass(frozen=True, eq=False)
class GeneralizedFit(DevianceFit):
    """One that did not converge has no standard errors, tests or intervals.

    Under separation the fit is the limit that the iteration tends to: the separated rows are fitted exactly, and the
    others estimate what they can. If no others are left, the fit counts as not converged.
    """

    response: Response
    basis: Solution  # of the unweighted design matrix
    estimate: Estimate
    y: Floats
    intercept: bool
    offset: Floats | float  # of the rows that it predicts: at first, its own

    @property
    def assumes_poisson(self) -> bool:
        return isinstance(self.response, Poisson)

    @property
    def rank(self) -> int:
        return self.basis.rank

    @property
    def aliases(self) -> dict[int, list[int]]:
        return self.basis.aliases

    @cached_property
    def fitted(self) -> Floats:
        return np.where(self.separated, self.y, self.response.mean(self.estimate.eta))

    @cached_property
    def separated(self) -> Mask:
        return separated_rows(self.basis.q, self.y, self.response, self.estimate)

    @property
    def is_separated(self) -> bool:
        return bool(self.separated.any())

    @cached_property
    def unbounded(self) -> list[int]:
        """The columns whose coefficients have no finite estimate, because of separation."""
        if not self.is_separated:
            return []
        inverse = self.basis.r_inverse
        shares = np.linalg.norm(inverse @ free_directions(self.basis.q[~self.separated]), axis=1)
        return [self.basis.kept[i] for i in np.flatnonzero(shares > 1e-7 * np.linalg.norm(inverse, axis=1))]

    def limit_sign(self, column: int) -> int:
        if column not in self.unbounded:
            return 0
        alone = self.basis.r_inverse[[self.basis.kept.index(column)]]
        (limit,) = limits(alone, self.basis.q, self.separated, self.response.edges(self.y))
        return int(np.nan_to_num(np.sign(limit)))

    @property
    def converged(self) -> bool:
        return self.estimate.settled and not self.separated.all()

    @cached_property
    def is_exact(self) -> bool:
        """Whether the model reproduces every observation."""
        allowed = ROUNDING * max(1.0, float(np.abs(self.estimate.eta).max()))
        return self.converged and bool((np.abs(self.residuals) <= allowed * self.y).all() or not self.df_residual)

    @property
    def has_least_deviance(self) -> bool:
        return self.estimate.settled or bool(self.separated.all())

    @property
    def is_perfect(self) -> bool:
        """An exact fit leaves tests undefined only if the dispersion must be estimated."""
        return self.response.has_dispersion and self.is_exact

    @property
    def deviance(self) -> float:
        return 0.0 if self.is_exact or self.separated.all() else self.estimate.deviance

    @cached_property
    def null_deviance(self) -> float:
        """As in R: of the mean alone or, without an intercept, of a linear predictor of zero. Any offset stays."""
        if self.intercept and self.rank == 1:
            return self.deviance
        offset = self.estimate.offset
        if self.intercept and np.any(offset):
            return maximize(self.basis.q[:, :1], self.y, self.response, offset).deviance
        eta = self.response.link(np.full(self.n, self.y.mean())) if self.intercept else np.zeros(self.n) + offset
        return self.response.deviance(self.y, eta)

    @cached_property
    def pearson_residuals(self) -> Floats:
        eta = self.estimate.eta
        residuals = self.response.scores(self.y, eta) / np.sqrt(self.response.weights(eta))
        return np.where(self.separated | self.is_exact, 0.0, residuals)

    @cached_property
    def deviance_residuals(self) -> Floats:
        return np.sign(self.pearson_residuals) * np.sqrt(np.abs(self.response.deviances(self.y, self.estimate.eta)))

    @cached_property
    @np.errstate(over="ignore")
    def pearson_dispersion(self) -> float:
        residuals = self.pearson_residuals
        return float(residuals @ residuals) / self.df_residual if self.df_residual else math.nan

    @property
    def dispersion(self) -> float:
        return self.pearson_dispersion if self.response.has_dispersion else 1.0

    @cached_property
    def leverage(self) -> Floats:
        values = self._variances(self.basis.q) * self.estimate.weights
        return np.where(values > FULL_LEVERAGE, 1.0, values)

    @cached_property
    def cooks_distance(self) -> Floats:
        """Undefined for a row whose leverage is 1, and for all rows of a fit that is exact or did not converge."""
        if self.is_exact or not self.converged:
            return np.full(self.n, np.nan)
        rest = np.where(self.leverage < 1, 1 - self.leverage, np.nan)
        return (self.pearson_residuals / rest) ** 2 * self.leverage / (self.dispersion * self.rank)

    @property
    def parameters(self) -> int:
        return self.rank + self.response.has_dispersion

    @cached_property
    def log_lik(self) -> float:
        return math.nan if self.is_perfect else self.response.log_lik(self.y, self.deviance)

    @cached_property
    def slopes(self) -> Floats:
        """The coefficients of the kept columns."""
        return back_substitute(self.basis.r, self.estimate.effects)

    def coefficients(self, alpha: float) -> list[Coefficient]:
        table, reach = [Coefficient()] * (self.rank + len(self.aliases)), self._critical(alpha)
        errors = self._spread(self.basis.r_inverse)
        for column, b, error in zip(self.basis.kept, self.slopes.tolist(), errors.tolist(), strict=True):
            if column not in self.unbounded:
                z = b / error
                p_value = t_p_value(z, self.df_residual) if self.response.has_dispersion else 2 * normal_cdf(-abs(z))
                table[column] = Coefficient(b, error, z, p_value, b - reach * error, b + reach * error)
        return table

    def error_of(self, weights: Floats) -> float:
        return float(self._spread(weights[None, self.basis.kept] @ self.basis.r_inverse)[0])

    def predict(self, x: Floats) -> Floats:
        return self.response.mean(self._eta(x))

    def interval(self, x: Floats, level: float, new_observation: bool) -> tuple[Floats, Floats]:
        """For the mean only: Wald's limits on the scale of the link, carried back."""
        if new_observation:
            return super().interval(x, level, new_observation)
        eta = self._eta(x)
        margin = self._critical(1 - level) * self._spread(x[:, self.basis.kept] @ self.basis.r_inverse)
        margin = np.where(np.isfinite(eta), margin, np.nan)
        return self.response.mean(eta - margin), self.response.mean(eta + margin)

    def linearised(self, x: Floats, y: Floats, mean: Floats, series: Integers) -> tuple[Floats, Floats, Floats]:
        """The working residuals and the columns, each times the root of the working weight."""
        unknown = np.full(len(x), np.nan)
        if self.response.has_dispersion:
            return x, (y - mean) / np.maximum(mean, SMALLEST_MEAN), unknown
        is_binary = isinstance(self.response, Binomial)
        variance = np.maximum(mean * (1 - mean) if is_binary else mean, np.finfo(float).eps)
        root = np.sqrt(variance)
        if isinstance(self.response, Probit):  # only under a canonical link is the weight the variance
            root = np.sqrt(self.response.weights(self.response.link(np.clip(mean, SMALLEST_MEAN, 1 - 1e-16))))
        has_own_tails = is_binary or self.pearson_dispersion < 1.5  # overdispersed counts lack Poisson's
        kurtosis = 1 / variance - 6 * is_binary if has_own_tails else unknown
        return x * root[:, None], (y - mean) / np.sqrt(variance), kurtosis

    def _eta(self, x: Floats) -> Floats:
        basis, kept = self.basis, x[:, self.basis.kept]
        eta = np.where(basis.is_estimable(x), kept @ self.slopes + self.offset, np.nan)
        if self.converged and self.is_separated:
            eta += limits(kept @ basis.r_inverse, basis.q, self.separated, self.response.edges(self.y))
        return eta

    def _critical(self, alpha: float) -> float:
        return t_critical(alpha, self.df_residual) if self.response.has_dispersion else -float(special.ndtri(alpha / 2))

    def _variances(self, combinations: Floats) -> Floats:
        """Of each row's combination of the effects, at a dispersion of 1."""
        scaled = combinations @ back_substitute(self.estimate.root, np.eye(self.rank))
        return np.asarray(np.einsum("ij,ij->i", scaled, scaled))

    def _spread(self, combinations: Floats) -> Floats:
        if not self.converged or self.is_perfect:
            return np.full(len(combinations), np.nan)
        return np.sqrt(self._variances(combinations) * self.dispersion)


def fit_with(response: Response, x: Floats, y: Floats, settings: Settings) -> GeneralizedFit:
    response.check(y, settings.rows)
    basis, offset = solve(x, y), 0.0 if settings.offset is None else settings.offset
    return GeneralizedFit(response, basis, maximize(basis.q, y, response, offset), y, settings.intercept, offset)


fit_logistic, fit_probit, fit_poisson, fit_gamma = (
    partial(fit_with, response) for response in (Binomial(), Probit(), Poisson(), Gamma())
)
