"""Is each error unrelated to the one in the row before?"""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.assumptions import EXACT_BELOW, SEVERAL_SERIES, SPSS_CORRECTS_BELOW
from regreport.engine.checks.base import TIE, Outcome, Skipped, Subject
from regreport.engine.distributions import negative_probability, normal_cdf, normal_quantile
from regreport.engine.qr import row_blocks

MOST_INTEGRATED = 500  # residual degrees of freedom; beyond them four moments give a bound to six decimals
POWERS = range(5)


def durbin_watson(subject: Subject) -> Outcome:
    """The p-value is R's, against positive autocorrelation. One near 1 is evidence of the negative kind."""
    _require_one_series(subject)
    e, basis = subject.residuals, subject.fit.solution.q
    statistic = float(np.sum(np.diff(e) ** 2) / (e @ e))
    exact = len(e) < EXACT_BELOW
    lower, upper = _exact_tails(statistic, basis) if exact else _normal_tails(statistic, basis)
    figures = {
        "statistic": statistic,
        "p_value": lower,
        "p_value_negative": upper,
        "side": "positive" if lower < subject.alpha else "negative" if upper < subject.alpha else None,
        "exact": exact,
        "autocorrelation": _autocorrelation(e),
        **_bounds(subject, statistic),
    }
    return Outcome(min(lower, upper) >= subject.alpha, figures)


def breusch_godfrey(subject: Subject) -> Outcome:
    """Of order 1: n R² of the residuals on the predictors and the residual before, or 0 at a series' start."""
    fit, e = subject.fit, subject.residuals
    before = np.append(0, e[:-1] if subject.stretches is None else e[:-1] * (np.diff(subject.stretches) == 0))
    added = fit.solution.adding(before[:, None])
    if added.rank == 0:
        raise Skipped("exact_auxiliary")
    return subject.chi_square(
        fit.n * float(added.effects[0]) ** 2 / fit.rss, 1, autocorrelation=float(e @ before / (e @ e))
    )


def runs(subject: Subject) -> Outcome:
    """Runs of residuals below the median, and at or above it. Two-sided; R makes no continuity correction."""
    _require_one_series(subject)
    high = subject.residuals >= np.median(subject.residuals) - TIE
    n, below, count = len(high), int(np.sum(~high)), 1 + int(np.sum(high[1:] != high[:-1]))
    if high.all():
        raise Skipped("tied_residuals")
    expected = 1 + 2 * (n - below) * below / n
    gap, spread = count - expected, math.sqrt((expected - 1) * (expected - 2) / (n - 1))
    critical = -normal_quantile(subject.alpha / 2)
    figures = {**_two_sided(gap / spread), "critical": critical, "runs": count, "expected_runs": expected}
    sides = {"median": float(np.median(subject.fit.residuals)), "below": below, "at_or_above": n - below}
    if not subject.as_spss:
        return Outcome(figures["p_value"] >= subject.alpha, figures | sides)
    correction = min(max(gap, -0.5), 0.5) if n < SPSS_CORRECTS_BELOW else 0
    spss = _two_sided((gap - correction) / spread)
    return Outcome(spss["p_value"] >= subject.alpha, {**figures, "spss": spss, **sides})


def _require_one_series(subject: Subject) -> None:
    if subject.stretches is not None:
        raise Skipped(SEVERAL_SERIES)


def _two_sided(z: float) -> dict[str, float]:
    return {"statistic": z, "p_value": 2 * normal_cdf(-abs(z))}


def _autocorrelation(e: Floats) -> float:
    return float(e[1:] @ e[:-1] / (e @ e))


def _bounds(subject: Subject, statistic: float) -> dict[str, object]:
    """They hold for any design with a constant column, which unequal weights take away."""
    fit = subject.fit
    if not fit.intercept or (fit.weights is not None and np.ptp(fit.weights) > 0):
        return {"critical": None, "zone": None, "no_bounds": "weights" if fit.intercept else "no_intercept"}
    lower, upper = durbin_watson_bounds(fit.n, fit.df_model, subject.alpha)
    return {"critical": {"dl": lower, "du": upper}, "zone": zone(statistic, lower, upper), "k": fit.df_model}


def _exact_tails(statistic: float, basis: Floats) -> tuple[float, float]:
    residual_space = np.linalg.qr(basis, mode="complete").Q[:, basis.shape[1] :]
    differences = np.diff(residual_space, axis=0)
    weights = np.linalg.eigvalsh(differences.T @ differences) - statistic
    is_low = weights.sum() >= 0
    tail = negative_probability(weights if is_low else -weights)
    return (tail, 1 - tail) if is_low else (1 - tail, tail)


def _normal_tails(statistic: float, basis: Floats) -> tuple[float, float]:
    """From the statistic's exact mean and variance. With D the differencing matrix, it is e'Ae / e'e for A = D'D."""
    n, df = len(basis), len(basis) - basis.shape[1]
    inner, neighbours = np.zeros((basis.shape[1],) * 2), 0.0
    for rows in row_blocks(n):
        differences = np.diff(basis[rows.start : rows.stop + 2], axis=0)  # one more than the block's own
        own = differences[: rows.stop - rows.start]
        inner += own.T @ own
        neighbours += np.einsum("ij,ij->", differences[1:], differences[:-1])
    outer = 2 * np.trace(inner) - 2 * neighbours  # the squared length of A q
    first = 2 * (n - 1) - np.trace(inner)
    second = 2 * (3 * n - 4) - 2 * outer + np.sum(inner**2)
    variance = 2 * (second - first**2 / df) / (df * (df + 2))
    z = float((statistic - first / df) / np.sqrt(variance))
    return normal_cdf(z), normal_cdf(-z)


@lru_cache(maxsize=64)
def durbin_watson_bounds(n: int, k: int, alpha: float) -> tuple[float, float]:
    """dL and dU, for k slopes and an intercept. Each is the alpha quantile of a ratio sum(root z²) / sum(z²).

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
