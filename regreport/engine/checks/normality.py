"""Are the errors normal?"""

import math

import numpy as np
from numpy.polynomial.polynomial import polyval
from scipy import special

from regreport.core.arrays import Floats
from regreport.core.assumptions import SHAPIRO_MOST_ROWS
from regreport.engine.checks.base import Outcome, Skipped, Subject
from regreport.engine.distributions import critical_value, normal_cdf

# The published constants of Royston's approximation (algorithm AS R94), lowest power first.
OUTER_WEIGHTS = (
    (0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056),
    (0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633),
)
SMALL_BOUND = (-2.273, 0.459)
SMALL_MEAN, SMALL_LOG_SD = (0.544, -0.39978, 0.025054, -6.714e-4), (1.3822, -0.77857, 0.062767, -0.0020322)
LARGE_MEAN, LARGE_LOG_SD = (-1.5861, -0.31082, -0.083751, 0.0038915), (-0.4803, -0.082676, 0.0030302)


def shapiro_wilk(subject: Subject) -> Outcome:
    n = subject.fit.n
    if n > SHAPIRO_MOST_ROWS:
        raise Skipped("too_many_rows")
    sample, weights = np.sort(subject.centred), _shapiro_weights(n)
    w = min(float((weights @ sample) ** 2 / (sample @ sample)), 1.0)
    least = n * float(weights[0]) ** 2 / (n - 1)  # no sample has a smaller W
    critical = critical_value(lambda value: _shapiro_p_value(value, n), subject.alpha, 1, least)
    return subject.outcome(w, _shapiro_p_value(w, n), critical=critical, **shape(subject))


def jarque_bera(subject: Subject) -> Outcome:
    moments = shape(subject)
    statistic = subject.fit.n * (moments["skewness"] ** 2 / 6 + moments["excess_kurtosis"] ** 2 / 24)
    return subject.chi_square(statistic, 2, **moments)


def shape(subject: Subject) -> dict[str, float]:
    """The size of the departure, which a p-value does not show."""
    centred = subject.centred
    squares = centred**2
    variance = float(squares.mean())
    return {
        "skewness": float(np.mean(squares * centred)) / variance**1.5,
        "excess_kurtosis": float(np.mean(squares**2)) / variance**2 - 3,
    }


def _shapiro_weights(n: int) -> Floats:
    scores = special.ndtri((np.arange(1, n + 1) - 3 / 8) / (n + 1 / 4))
    weights = scores / np.linalg.norm(scores)
    if n > 3:
        count = 2 if n > 5 else 1
        outer = np.array([weights[-1 - i] + polyval(n**-0.5, OUTER_WEIGHTS[i]) for i in range(count)])
        inner = scores[count:-count]
        weights = np.concatenate([-outer, inner * np.sqrt((1 - 2 * outer @ outer) / (inner @ inner)), outer[::-1]])
    return weights


def _shapiro_p_value(w: float, n: int) -> float:
    if w == 1:
        return 1.0
    if n == 3:
        return max(0.0, 6 / math.pi * math.asin(math.sqrt(w)) - 2)
    if n <= 11:
        value = -math.log(polyval(n, SMALL_BOUND) - math.log1p(-w))
        mean, log_sd = polyval(n, SMALL_MEAN), polyval(n, SMALL_LOG_SD)
    else:
        value, mean, log_sd = math.log1p(-w), polyval(math.log(n), LARGE_MEAN), polyval(math.log(n), LARGE_LOG_SD)
    return normal_cdf((mean - value) / math.exp(log_sd))
