"""Ordinary least squares. A figure that is undefined, as many are in a perfect fit, is NaN."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regreport.arrays import Floats
from regreport.engine.distributions import f_p_value, t_critical, t_p_value
from regreport.engine.qr import Solution, solve

FULL_LEVERAGE = 1 - 1e-9


@dataclass(frozen=True)
class Coefficient:
    estimate: float = math.nan
    std_error: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan
    lower: float = math.nan
    upper: float = math.nan
    standardized: float = math.nan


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
class LinearFit:
    solution: Solution
    y: Floats
    intercept: bool  # if so, it is the first column

    @property
    def n(self) -> int:
        return len(self.y)

    @property
    def rank(self) -> int:
        return self.solution.rank

    @property
    def df_residual(self) -> int:
        return self.n - self.rank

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
        return np.full(self.n, self.y.mean() * self.intercept) if self.df_model == 0 else self.y - self.residuals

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

    @property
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
        return -self.n / 2 * (math.log(2 * math.pi * self.rss / self.n) + 1) if self.rss else math.nan

    @property
    def aic(self) -> float:
        return -2 * self.log_lik + 2 * (self.rank + 1)

    @property
    def bic(self) -> float:
        return -2 * self.log_lik + math.log(self.n) * (self.rank + 1)

    @property
    def coefficient_of_variation(self) -> float:
        """Undefined unless the mean is clearly above zero: a centred response has none."""
        mean = float(self.y.mean())
        return self.sigma / mean if mean > 1e-9 * float(np.abs(self.y).max()) else math.nan

    @property
    def f(self) -> FTest:
        return f_test(self.model_ss, self.df_model, self.variance, self.df_residual)

    def coefficients(self, alpha: float) -> list[Coefficient]:
        """One for each column of the design, aliased ones included."""
        solution = self.solution
        errors = np.linalg.norm(solution.r_inverse, axis=1) * (self.sigma or math.nan)
        # Each column's spread about its mean: what is left of it in q's basis once the constant is taken out.
        constant = solution.q.sum(axis=0) / math.sqrt(self.n)
        means = constant @ solution.r
        centred = np.sum((solution.r - np.outer(constant, means)) ** 2, axis=0)
        spreads = np.sqrt(centred + means**2 * max(0.0, 1 - float(constant @ constant)) * (not self.intercept))
        scales = spreads / np.linalg.norm(self.y - self.y.mean())
        scales[: int(self.intercept)] = math.nan
        reach = t_critical(alpha, self.df_residual)
        table = [Coefficient()] * (self.rank + len(solution.aliases))
        rows = zip(solution.kept, solution.coefficients.tolist(), errors.tolist(), scales.tolist(), strict=True)
        for column, b, error, scale in rows:
            p_value = t_p_value(b / error, self.df_residual)
            table[column] = Coefficient(b, error, b / error, p_value, b - reach * error, b + reach * error, b * scale)
        return table

    def predict(self, x: Floats) -> tuple[Floats, Floats]:
        """The fitted value and the leverage of new rows.

        The value is NaN for a row that breaks a dependence among the columns, such as a combination of levels that
        never occurred: it would depend on which column happened to be left out.
        """
        solution, aliased = self.solution, list(self.solution.aliases)
        kept = x[:, solution.kept]
        position = kept @ solution.r_inverse
        dependence = solution.coordinates[:, aliased]
        allowance = 1e-6 * np.outer(np.linalg.norm(position, axis=1), np.linalg.norm(dependence, axis=0))
        estimable = (np.abs(x[:, aliased] - position @ dependence) <= allowance).all(axis=1)
        return np.where(estimable, kept @ solution.coefficients, np.nan), np.sum(position**2, axis=1)

    def margin(self, leverage: Floats, level: float, new_observation: bool) -> Floats:
        """Half the width of a prediction interval, or of a confidence interval for the mean."""
        reach = t_critical(1 - level, self.df_residual) * (self.sigma or math.nan)
        return reach * np.sqrt(leverage + new_observation)


def fit_ols(x: Floats, y: Floats, intercept: bool) -> LinearFit:
    return LinearFit(solve(x, y), y, intercept)
