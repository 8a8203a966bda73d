"""The intermediate quantities of a calculation by hand, which the fit itself never needs."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from regreport.core.arrays import Floats
from regreport.engine.least_squares import LinearFit

NOISE = 1e-12  # of the numbers that were summed


def without_noise(values: Floats | float, size: Floats | float) -> Floats:
    """Zero where rounding error is all that is left of numbers of this size."""
    return np.where(np.abs(values) <= NOISE * size, 0.0, values)


def total(values: Floats) -> float:
    return float(without_noise(float(values.sum()), float(np.abs(values).sum())))


@dataclass(frozen=True)
class LineSums:
    """Of one predictor and the response. With weights every sum is weighted, and `count` is theirs."""

    count: float
    x: float
    y: float
    xx: float
    xy: float
    mean_x: float
    mean_y: float
    sxx: float
    sxy: float


def line_sums(x: Floats, fit: LinearFit) -> LineSums:
    y, weights = fit.y, fit.root_weights**2
    count, sum_x, sum_y = total(weights), total(weights * x), total(weights * y)
    dx, dy = x - sum_x / count, y - sum_y / count
    products = [total(weights * a * b) for a, b in ((x, x), (x, y), (dx, dx), (dx, dy))]
    return LineSums(count, sum_x, sum_y, products[0], products[1], sum_x / count, sum_y / count, *products[2:])


def cross_products(fit: LinearFit) -> tuple[Floats, Floats]:
    """X'X and X'y of the estimable columns, weighted if the fit is."""
    r, effects = fit.solution.r, fit.solution.effects
    return _gram(r.T), without_noise(r.T @ effects, np.linalg.norm(r, axis=0) * math.hypot(*effects))


def inverse_products(fit: LinearFit) -> Floats:
    return _gram(fit.solution.r_inverse)


def _gram(rows: Floats) -> Floats:
    lengths = np.linalg.norm(rows, axis=1)
    return without_noise(rows @ rows.T, np.outer(lengths, lengths))


def position_of(fit: LinearFit, x: Floats) -> float:
    """x'(X'X)⁻¹x for one row of the estimable columns."""
    return float(np.sum((x @ fit.solution.r_inverse) ** 2))


@dataclass(frozen=True, eq=False)
class Deviations:
    """Each row's part in the sums of squares. The squares are weighted if the fit is; the residuals never are."""

    centre: float  # the mean, or zero without an intercept
    fitted: Floats
    residuals: Floats
    total_squares: Floats
    model_squares: Floats
    error_squares: Floats


def deviations(fit: LinearFit) -> Deviations:
    weights, size = fit.root_weights**2, float(np.abs(fit.y).max()) / 100
    centre = total(weights * fit.y) / total(weights) * fit.intercept
    residuals = without_noise(fit.residuals / fit.root_weights, size)
    parts = without_noise(fit.y - centre, size), without_noise(fit.fitted - centre, size), residuals
    return Deviations(centre, without_noise(fit.fitted, size), residuals, *(weights * part**2 for part in parts))


@dataclass(frozen=True, eq=False)
class Steps:
    """The cumulative distribution of the sorted residuals beside a normal one."""

    mean: float
    sd: float
    residuals: Floats
    scores: Floats
    normal: Floats
    heights: Floats  # i / n
    above: Floats  # the top of each step less the curve
    below: Floats  # the curve less the foot of each step


def cumulative_steps(residuals: Floats, centred: bool) -> Steps:
    n, sd = len(residuals), float(residuals.std(ddof=1))
    mean, ordered = total(residuals) / n * centred, without_noise(np.sort(residuals), sd)
    scores = (ordered - mean) / sd
    normal, heights = special.ndtr(scores), np.arange(1, n + 1) / n
    return Steps(mean, sd, ordered, scores, normal, heights, heights - normal, normal - np.arange(n) / n)


def normal_curve(low: float, high: float) -> tuple[Floats, Floats]:
    scores = np.linspace(low, high, 200)
    return scores, special.ndtr(scores)


def squared_differences(residuals: Floats) -> Floats:
    return without_noise(np.diff(residuals), float(np.abs(residuals).max())) ** 2


def t_density(x: Floats, df: float | None) -> Floats:
    """Without degrees of freedom, the standard normal."""
    if df is None:
        return np.asarray(np.exp(-(x**2) / 2) / math.sqrt(2 * math.pi))
    return np.asarray(np.exp(-(df + 1) / 2 * np.log1p(x**2 / df) - special.betaln(0.5, df / 2)) / math.sqrt(df))


def f_density(x: Floats, df1: float, df2: float) -> Floats:
    ratio = df1 * x / df2
    logs = df1 / 2 * np.log(ratio) - (df1 + df2) / 2 * np.log1p(ratio) - special.betaln(df1 / 2, df2 / 2)
    return np.asarray(np.exp(logs) / x)
