"""Durbin and Watson's bounds dL and dU, and the five zones that they make."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.distributions import negative_probability, normal_quantile

MOST_INTEGRATED = 500  # residual degrees of freedom; beyond them four moments give a bound to six decimals
POWERS = range(5)


@lru_cache(maxsize=64)
def durbin_watson_bounds(n: int, k: int, alpha: float) -> tuple[float, float]:
    """For k slopes and an intercept. Each is the alpha quantile of a ratio sum(root z²) / sum(z²).

    Of the differencing matrix's n - 1 positive roots, dL leaves out the k largest and dU the k smallest.
    """
    df, z = n - k - 1, normal_quantile(alpha)
    if df <= MOST_INTEGRATED:
        return _quantile(_roots(n, 1, df + 1), z), _quantile(_roots(n, k + 1, n), z)
    return _long_quantile(n, _roots(n, df + 1, n), z), _long_quantile(n, _roots(n, 1, k + 1), z)


def zone(statistic: float, lower: float, upper: float) -> str:
    nearest, side = min(statistic, 4 - statistic), "positive" if statistic < 2 else "negative"
    return side if nearest < lower else f"inconclusive_{side}" if nearest <= upper else "none"


def _roots(n: int, start: int, stop: int) -> Floats:
    return np.asarray(4 * np.sin(np.pi * np.arange(start, stop) / (2 * n)) ** 2)


def _quantile(roots: Floats, z: float) -> float:
    """Secant steps on the normal scale, where the distribution is nearly straight, kept inside a bracket."""
    low, high, mean = float(roots[0]), float(roots[-1]), float(roots.mean())
    offset, spread = _expansion([float(np.sum((roots - mean) ** power)) for power in POWERS], z)
    guess, last = mean + offset, None
    for _ in range(60):
        if not low < guess < high:
            guess = (low + high) / 2
        gap = normal_quantile(min(max(negative_probability(roots - guess), 1e-300), 1 - 1e-16)) - z
        if last and gap != last[1]:
            spread = (guess - last[0]) / (gap - last[1])
        low, high = (guess, high) if gap < 0 else (low, guess)
        last, guess = (guess, gap), guess - gap * spread
        if abs(gap) < 1e-4 or high - low < 1e-12:
            break
    return min(max(guess, low), high)


def _long_quantile(n: int, left_out: Floats, z: float) -> float:
    """The power sums of all roots have a closed form, so nothing of size n is needed."""
    raw = [n * math.comb(2 * p, p) - 4**p / 2 - float(np.sum(left_out**p)) for p in POWERS]
    raw[0] = n - 1 - len(left_out)
    mean = raw[1] / raw[0]
    central = [sum(math.comb(p, i) * raw[i] * (-mean) ** (p - i) for i in range(p + 1)) for p in POWERS]
    return float(mean + _expansion(central, z)[0])


def _expansion(sums: Sequence[float], z: float) -> tuple[float, float]:
    """Cornish and Fisher's quantile, measured from the mean, and the standard deviation.

    `sums` are those of the centred roots' powers 0 to 4, which give the ratio's exact moments.
    """
    df, _, squares, cubes, fourths = sums
    variance = 2 * squares / (df * (df + 2))
    skewness = 8 * cubes / (df * (df + 2) * (df + 4)) / variance**1.5
    excess = (48 * fourths + 12 * squares**2) / (df * (df + 2) * (df + 4) * (df + 6)) / variance**2 - 3
    shape = z + skewness * (z**2 - 1) / 6 + excess * (z**3 - 3 * z) / 24 - skewness**2 * (2 * z**3 - 5 * z) / 36
    return shape * math.sqrt(variance), math.sqrt(variance)
