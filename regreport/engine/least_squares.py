"""Least squares, ordinary or weighted. A figure that is undefined, as many are in a perfect fit, is NaN."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.engine.clusters import cluster_count, cluster_covariance
from regreport.engine.distributions import f_p_value, t_critical
from regreport.engine.fit import Coefficient, Fit, Settings
from regreport.engine.qr import Solution, solve

FULL_LEVERAGE = 1 - 1e-9
VANISHED = 1e-12  # a robust variance this far below the classical one comes from rows that are fitted exactly
NO_SHARE = 1e-9  # of an estimate's variance; less than this is rounding error


@dataclass(frozen=True)
class FTest:
    statistic: float
    df1: int
    df2: int
    p_value: float


def f_test(sum_sq: float, df1: int, variance: float, df2: int) -> FTest:
    statistic = sum_sq / df1 / variance if df1 and variance else math.nan
    return FTest(statistic, df1, df2, f_p_value(statistic, df1, df2))


@dataclass(frozen=True, eq=False)
class LinearFit(Fit):
    """With weights, the solution is that of the rows times the roots of their weights, and so are the residuals."""

    solution: Solution
    y: Floats
    intercept: bool
    weights: Floats | None = None
    standard_errors: str | None = None
    clusters: Integers | None = None  # for clustered errors
    series: Integers | None = None  # a panel's unbroken stretches, beyond which Newey-West errors do not reach

    @property
    def rank(self) -> int:
        return self.solution.rank

    @property
    def aliases(self) -> dict[int, list[int]]:
        return self.solution.aliases

    @cached_property
    def root_weights(self) -> Floats:
        return np.ones(self.n) if self.weights is None else np.sqrt(self.weights)

    @cached_property
    def robust_covariance(self) -> Floats | None:
        """That of the effects q'y, if it is not simply the variance times the identity."""
        if self.standard_errors is None or self.is_perfect:
            return None
        if self.clusters is not None:
            return cluster_covariance(self.solution.q, self.residuals, self.clusters)
        return _effects_covariance(self.standard_errors, self)

    @cached_property
    def df_test(self) -> int:
        return self.df_residual if self.clusters is None else cluster_count(self.clusters) - 1

    @property
    def newey_west_lag(self) -> int:
        """Newey and West's rule of thumb for the Bartlett kernel, by the length of the longest series."""
        length = self.n if self.series is None else np.bincount(self.series).max()
        return int(4 * (length / 100) ** (2 / 9))

    def lacks_robust_error(self, combinations: Floats) -> Mask:
        """Which combinations of the effects, one a row, rest on a row of leverage 1.

        Robust errors take each row's variance from its residual, and that row's is zero whatever its error.
        """
        if self.robust_covariance is None:
            return np.zeros(len(combinations), bool)
        shares = np.sum((combinations @ self.solution.q[self.leverage == 1].T) ** 2, axis=1)
        return np.asarray(shares > NO_SHARE * np.sum(combinations**2, axis=1))

    @property
    def df_model(self) -> int:
        return self.rank - self.intercept

    @property
    def is_perfect(self) -> bool:
        return self.solution.is_perfect

    @cached_property
    def residuals(self) -> Floats:
        return np.zeros(self.n) if self.is_perfect else self.solution.residuals

    @cached_property
    def fitted(self) -> Floats:
        if self.df_model == 0:  # exactly constant, which the subtraction below would not be
            return np.full(self.n, np.average(self.y, weights=self.weights) * self.intercept)
        return self.y - self.residuals / self.root_weights

    @cached_property
    def leverage(self) -> Floats:
        values = np.einsum("ij,ij->i", self.solution.q, self.solution.q)
        return np.where(values > FULL_LEVERAGE, 1.0, values)

    @cached_property
    def left_out_residuals(self) -> Floats:
        """Each row's error under the fit without it; undefined for a row that alone decides a coefficient."""
        return self.residuals / np.where(self.leverage < 1, 1 - self.leverage, np.nan)

    @property
    def rss(self) -> float:
        return 0.0 if self.is_perfect else self.solution.rss

    @cached_property
    def model_ss(self) -> float:
        """About the mean, or as in R about zero if there is no intercept."""
        return float(np.sum(self.solution.effects[int(self.intercept) :] ** 2))

    @property
    def total_ss(self) -> float:
        return self.model_ss + self.rss

    @property
    def r2(self) -> float:
        return self.model_ss / self.total_ss if self.total_ss else math.nan

    @property
    def variance(self) -> float:
        return self.rss / self.df_residual if self.df_residual else math.nan

    @property
    def sigma(self) -> float:
        return math.sqrt(self.variance)

    @property
    def adj_r2(self) -> float:
        return 1 - (1 - self.r2) * (self.n - self.intercept) / self.df_residual if self.df_residual else math.nan

    @property
    def press(self) -> float:
        return float(self.left_out_residuals @ self.left_out_residuals)

    @property
    def predicted_r2(self) -> float:
        return 1 - self.press / self.total_ss if self.total_ss else math.nan

    @property
    def log_lik(self) -> float:
        if not self.rss:
            return math.nan
        return float(np.log(self.root_weights).sum()) - self.n / 2 * (math.log(2 * math.pi * self.rss / self.n) + 1)

    @property
    def coefficient_of_variation(self) -> float:
        """Undefined unless the mean is clearly above zero: a centred response has none."""
        mean = float(self.y.mean())
        is_defined = self.weights is None and mean > 1e-9 * float(np.abs(self.y).max())
        return self.sigma / mean if is_defined else math.nan

    @property
    def f(self) -> FTest:
        return self.test(np.eye(self.rank)[:, int(self.intercept) :])

    def test(self, directions: Floats) -> FTest:
        """Whether the effects are zero along these orthonormal directions; Wald's test with robust errors."""
        effects, df = self.solution.effects @ directions, directions.shape[1]
        if self.robust_covariance is None or df == 0:
            return f_test(float(effects @ effects), df, self.variance, self.df_residual)
        if self.lacks_robust_error(directions.T).any():
            return f_test(math.nan, df, 1.0, self.df_test)
        spreads, axes = np.linalg.eigh(directions.T @ self.robust_covariance @ directions)
        wald = float(np.sum((effects @ axes) ** 2 / spreads)) if spreads[0] > VANISHED * self.variance else math.nan
        return f_test(wald, df, 1.0, self.df_test)

    def coefficients(self, alpha: float) -> list[Coefficient]:
        errors = self.standard_error(self.solution.r_inverse)
        table = [Coefficient()] * (self.rank + len(self.aliases))
        columns = self.solution.kept, self.solution.coefficients.tolist(), errors.tolist(), self._scales().tolist()
        for column, b, error, scale in zip(*columns, strict=True):
            table[column] = Coefficient.by_t(b, error, self.df_test, alpha, scale)
        return table

    def predict(self, x: Floats) -> Floats:
        return np.where(self.solution.is_estimable(x), x[:, self.solution.kept] @ self.solution.coefficients, np.nan)

    def interval(
        self, x: Floats, level: float, new_observation: bool, weights: Floats | None = None
    ) -> tuple[Floats, Floats]:
        fit, root = self.predict(x), np.ones(len(x)) if weights is None else np.sqrt(weights)
        position = x[:, self.solution.kept] @ self.solution.r_inverse * root[:, None]
        margin = self.margin(position, level, new_observation) / root
        return fit - margin, fit + margin

    def margin(self, position: Floats, level: float, new_observation: bool) -> Floats:
        """Half an interval's width at these rows of the basis q. As in R, robust errors play no part in it."""
        spread = (self.sigma or math.nan) * np.sqrt(np.einsum("ij,ij->i", position, position) + new_observation)
        return np.asarray(t_critical(1 - level, self.df_residual) * spread)

    def standard_error(self, combinations: Floats) -> Floats:
        """That of each row's combination of the effects."""
        variances = np.einsum("ij,ij->i", combinations, combinations)  # in units of the residual variance
        if self.robust_covariance is not None:
            robust = np.einsum("ij,ij->i", combinations @ (self.robust_covariance / self.variance), combinations)
            is_defined = (robust > VANISHED * variances) & ~self.lacks_robust_error(combinations)
            variances = np.where(is_defined, robust, np.nan)
        return np.asarray((self.sigma or math.nan) * np.sqrt(variances))

    def error_of(self, weights: Floats) -> float:
        return float(self.standard_error(weights[None, self.solution.kept] @ self.solution.r_inverse)[0])

    def _scales(self) -> Floats:
        """Each column's standard deviation over the response's, which turns a coefficient into a standardized one."""
        solution, root = self.solution, self.root_weights
        # A column's spread about its mean is what is left of it in q's basis once the constant is taken out.
        constant = root @ solution.q / np.linalg.norm(root)
        means = constant @ solution.r
        centred = np.sum((solution.r - np.outer(constant, means)) ** 2, axis=0)
        spreads = np.sqrt(centred + means**2 * max(0.0, 1 - float(constant @ constant)) * (not self.intercept))
        scales = spreads / np.linalg.norm(root * (self.y - np.average(self.y, weights=self.weights)))
        scales[: int(self.intercept)] = math.nan
        return np.asarray(scales)


def fit_ols(x: Floats, y: Floats, intercept: bool) -> LinearFit:
    return LinearFit(solve(x, y), y, intercept)


def fit_least_squares(x: Floats, y: Floats, settings: Settings) -> LinearFit:
    response = y
    if settings.weights is not None:
        root = np.sqrt(settings.weights)
        x, response = x * root[:, None], y * root  # under its own name, so that the unweighted matrix can be freed
    solution = solve(x, response)
    errors, series = settings.standard_errors, None if settings.units is None else settings.series
    return LinearFit(solution, y, settings.intercept, settings.weights, errors, settings.clusters, series)


def _effects_covariance(kind: str, fit: LinearFit) -> Floats:
    """That of q'y, as by R's sandwich package. That of any coefficient or prediction follows from it."""
    basis, residuals, leverage, series = fit.solution.q, fit.residuals, fit.leverage, fit.series
    n, rank = basis.shape
    # A row of leverage 1 has no residual, and so adds nothing. The fit gives no error to what rests on such a row.
    rest = np.where(leverage < 1, 1 - leverage, np.inf)
    inflation = {"hc1": np.sqrt(n / max(n - rank, 1)), "hc2": rest**-0.5, "hc3": 1 / rest}.get(kind, 1.0)
    scores = basis * (residuals * inflation)[:, None]
    covariance = scores.T @ scores
    most = fit.newey_west_lag if kind == "newey_west" else 0
    for lag in range(1, most + 1):
        later = scores[lag:] if series is None else scores[lag:] * (series[lag:] == series[:-lag])[:, None]
        lagged = later.T @ scores[:-lag]
        covariance += (1 - lag / (most + 1)) * (lagged + lagged.T)
    return np.asarray(covariance)
