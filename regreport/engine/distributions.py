"""Tail areas and critical values, from scipy.special because scipy.stats takes far longer to import."""

from collections.abc import Callable

import numpy as np
from scipy import special

from regreport.core.arrays import Floats


def t_p_value(statistic: float, df: float) -> float:
    """Two-sided."""
    return 2 * float(special.stdtr(df, -abs(statistic)))


def t_critical(alpha: float, df: float) -> float:
    """Two-sided."""
    return -float(special.stdtrit(df, alpha / 2))


def f_p_value(statistic: float, df1: float, df2: float) -> float:
    return float(special.fdtrc(df1, df2, statistic))


def chi_square_p_value(statistic: float, df: float) -> float:
    return float(special.chdtrc(df, statistic))


def normal_cdf(z: float) -> float:
    return float(special.ndtr(z))


def f_critical(alpha: float, df1: float, df2: float) -> float:
    """The value with alpha above it."""
    return 1 / float(special.fdtri(df2, df1, alpha))


def chi_square_critical(alpha: float, df: float) -> float:
    return float(special.chdtri(df, alpha))


def normal_quantile(probability: float) -> float:
    return float(special.ndtri(probability))


def critical_value(p_value: Callable[[float], float], alpha: float, kept: float, rejected: float) -> float:
    """Where a p-value crosses alpha, between a statistic that is kept and one that is rejected."""
    return boundary(lambda statistic: p_value(statistic) >= alpha, kept, rejected, steps=40)


def boundary(holds: Callable[[float], bool], inside: float, outside: float, steps: int = 26) -> float:
    """Where a condition stops holding, by bisection."""
    for _ in range(steps):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return float(inside + outside) / 2


def negative_probability(weights: Floats) -> float:
    """P(sum of w z² < 0) for independent standard normal z.

    This is Imhof's inversion integral, moved to the line through the saddle point. There the integrand does not
    cancel, so a tail of 1e-30 keeps its digits.
    """
    if weights.min() >= 0:
        return 0.0
    if weights.sum() < 0:
        return 1 - negative_probability(-weights)
    # The saddle lies between 0 and the pole of the moment generating function, where this slope changes sign.
    pole = 1 / (2 * float(weights.min()))
    low, high = pole, 0.0
    for _ in range(60):
        saddle = (low + high) / 2
        slope = (weights / (1 - 2 * saddle * weights)).sum() - 1 / saddle
        low, high = (saddle, high) if slope < 0 else (low, saddle)
        if high - low < 0.01 * min(low - pole, -high):  # every line gives the same integral, so near is enough
            break
    tilted = weights / (1 - 2 * saddle * weights)
    width = 1 / np.sqrt(2 * tilted @ tilted + 1 / saddle**2)
    step = 0.1
    grid = np.arange(step / 2, 36, step)  # with t = width * sinh(grid), the midpoint rule converges geometrically
    t = width * np.sinh(grid)
    u = np.outer(2 * t, tilted)  # log(1 - iu) is taken by its real and imaginary parts, which is much quicker
    shape = np.exp(0.5j * np.arctan(u).sum(axis=1) - np.log1p(u * u).sum(axis=1) / 4) / -(saddle + 1j * t)
    height = np.exp(-0.5 * np.log1p(-2 * saddle * weights).sum())
    return float(height * width * step / np.pi * (shape.real @ np.cosh(grid)))
