"""Are the errors normal?"""

import math

import numpy as np
from numpy.polynomial.polynomial import polyval
from scipy import special

from regreport.core.arrays import Floats
from regreport.core.assumptions import EXACT_BELOW, SHAPIRO_MOST_ROWS
from regreport.engine.checks.base import TIE, Outcome, Skipped, Subject
from regreport.engine.distributions import critical_value, normal_cdf

# The published constants of Royston's approximation (algorithm AS R94), lowest power first.
OUTER_WEIGHTS = (
    (0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056),
    (0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633),
)
SMALL_BOUND = (-2.273, 0.459)
SMALL_MEAN, SMALL_LOG_SD = (0.544, -0.39978, 0.025054, -6.714e-4), (1.3822, -0.77857, 0.062767, -0.0020322)
LARGE_MEAN, LARGE_LOG_SD = (-1.5861, -0.31082, -0.083751, 0.0038915), (-0.4803, -0.082676, 0.0030302)
LILLIEFORS_FEWEST_ROWS, ANDERSON_FEWEST_ROWS = 5, 8
# Published approximations: the upper end of each stretch of the modified statistic, and its polynomial.
LILLIEFORS_PIECES = (
    (0.302, (1,)),
    (0.5, (2.76773, -19.828315, 80.709644, -138.55152, 81.218052)),
    (0.9, (-4.901232, 40.662806, -97.490286, 94.029866, -32.355711)),
    (1.31, (6.198765, -19.558097, 23.186922, -12.234627, 2.423045)),
    (math.inf, (0,)),
)
ANDERSON_PIECES = (
    (0.2, (-13.436, 101.14, -223.73)),
    (0.34, (-8.318, 42.796, -59.938)),
    (0.6, (0.9177, -4.279, -1.38)),
    (10, (1.2937, -5.709, 0.0186)),
    (math.inf, (math.log(3.7e-24),)),
)


def shapiro_wilk(subject: Subject) -> Outcome:
    n = subject.fit.n
    if n > SHAPIRO_MOST_ROWS:
        raise Skipped("too_many_rows")
    sample, weights = np.sort(subject.centred), _shapiro_weights(n)
    w = min(float((weights @ sample) ** 2 / (sample @ sample)), 1.0)
    least = n * float(weights[0]) ** 2 / (n - 1)  # no sample has a smaller W
    critical = critical_value(lambda value: _shapiro_p_value(value, n), subject.alpha, 1, least)
    return subject.outcome(w, _shapiro_p_value(w, n), critical=critical, **_shape(subject))


def jarque_bera(subject: Subject) -> Outcome:
    moments = _shape(subject)
    statistic = subject.fit.n * (moments["skewness"] ** 2 / 6 + moments["excess_kurtosis"] ** 2 / 24)
    return subject.chi_square(statistic, 2, **moments)


def _shape(subject: Subject) -> dict[str, float]:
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


def kolmogorov_smirnov(subject: Subject) -> Outcome:
    """Its p-value takes the standard deviation as known. Estimated from the same residuals, it is far too large."""
    n = subject.fit.n
    scores = np.sort(subject.residuals) / subject.centred.std(ddof=1)
    exact = bool(n < EXACT_BELOW and np.diff(scores).min() > TIE)
    tail = _exact_tail if exact else _limiting_tail
    statistic = _largest_gap(scores)
    beyond = min(1.0, math.sqrt(math.log(4 / subject.alpha) / (2 * n)))  # by Massart's inequality
    critical = critical_value(lambda d: tail(d, n), subject.alpha, 0.5 / n, beyond)
    details = {**_shape(subject), **_signed_gaps(subject.fit.residuals)}
    return subject.outcome(
        statistic, tail(statistic, n), critical=critical, exact=exact, no_verdict="estimated_sd", **details
    )


def lilliefors(subject: Subject) -> Outcome:
    n = subject.fit.n
    statistic = _largest_gap(_scores(subject, LILLIEFORS_FEWEST_ROWS))
    critical = critical_value(lambda d: _lilliefors_tail(d, n), subject.alpha, 0, 1)
    return subject.outcome(statistic, _lilliefors_tail(statistic, n), critical=critical, **_shape(subject))


def anderson_darling(subject: Subject) -> Outcome:
    n, scores = subject.fit.n, _scores(subject, ANDERSON_FEWEST_ROWS)
    logs = special.log_ndtr(scores) + special.log_ndtr(-scores[::-1])
    statistic = -n - float(np.mean(np.arange(1, 2 * n, 2) * logs))
    critical = critical_value(lambda a: _anderson_tail(a, n), subject.alpha, 0, 10)
    return subject.outcome(statistic, _anderson_tail(statistic, n), critical=critical, **_shape(subject))


def _scores(subject: Subject, fewest_rows: int) -> Floats:
    if subject.fit.n < fewest_rows:
        raise Skipped("small_sample")
    return np.asarray(np.sort(subject.centred) / subject.centred.std(ddof=1))


def _largest_gap(scores: Floats) -> float:
    """On both sides of each step."""
    n = len(scores)
    above = special.ndtr(scores) - np.arange(n) / n
    return float(max(above.max(), 1 / n - above.min()))


def _signed_gaps(residuals: Floats) -> dict[str, float]:
    """As SPSS prints them: the largest above and below the normal curve. The statistic is the larger in size."""
    n, sd = len(residuals), float(residuals.std(ddof=1))
    above = np.arange(1, n + 1) / n - special.ndtr(np.sort(residuals) / sd)
    return {"sd": sd, "positive": float(above.max()), "negative": float(above.min()) - 1 / n}


def _exact_tail(d: float, n: int) -> float:
    """Durbin's matrix formula, as arranged by Marsaglia, Tsang and Wang."""
    k = int(n * d) + 1
    size, h = 2 * k - 1, k - n * d
    steps = np.subtract.outer(np.arange(size), np.arange(size)) + 1
    matrix = (steps >= 0).astype(float)
    edge = h ** np.arange(1, size + 1)
    matrix[:, 0] -= edge
    matrix[-1] -= edge[::-1]
    matrix[-1, 0] += max(0, 2 * h - 1) ** size
    matrix *= special.rgamma(np.maximum(steps, 0) + 1)
    inside = np.linalg.matrix_power(matrix, n)[k - 1, k - 1] * (math.factorial(n) / n**n)
    return min(max(1 - float(inside), 0.0), 1.0)


def _limiting_tail(d: float, n: int) -> float:
    x = d * math.sqrt(n)
    if x < 1:  # R keeps only the first term of the series here, which moves the fifth decimal
        return 1 - math.sqrt(2 * math.pi) / x * math.exp(-(math.pi**2) / (8 * x**2))
    return float(special.kolmogorov(x))


def _lilliefors_tail(d: float, n: int) -> float:
    """Dallal and Wilkinson's formula up to 0.1, and from Stephens's modified statistic above."""
    size = min(n, 100)
    scaled = d * (n / size) ** 0.49 * math.sqrt(size + 2.78019)
    p_value = math.exp(-7.01256 * scaled**2 + 2.99587 * scaled - 0.122119 + 0.974598 / size**0.5 + 1.67997 / size)
    if p_value <= 0.1:
        return p_value
    modified = d * (n**0.5 - 0.01 + 0.85 / n**0.5)
    return next(float(polyval(modified, piece)) for end, piece in LILLIEFORS_PIECES if modified <= end)


def _anderson_tail(statistic: float, n: int) -> float:
    modified = statistic * (1 + 0.75 / n + 2.25 / n**2)
    value = next(math.exp(polyval(modified, piece)) for end, piece in ANDERSON_PIECES if modified < end)
    return 1 - value if modified < ANDERSON_PIECES[1][0] else value
