"""Is each error unrelated to the one in the row before?"""

import math

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.assumptions import EXACT_BELOW, SPSS_CORRECTS_BELOW
from regreport.engine.checks.base import TIE, Outcome, Skipped, Subject
from regreport.engine.checks.bounds import durbin_watson_bounds, zone
from regreport.engine.distributions import negative_probability, normal_cdf, normal_quantile
from regreport.engine.qr import row_blocks


def durbin_watson(subject: Subject) -> Outcome:
    """The p-value is R's, against positive autocorrelation. One near 1 is evidence of the negative kind."""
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
    """Of order 1: n R² of the residuals on the predictors and the residual before, which is 0 for the first row."""
    fit, e = subject.fit, subject.residuals
    added = fit.solution.adding(np.append(0, e[:-1])[:, None])
    if added.rank == 0:
        raise Skipped("exact_auxiliary")
    return subject.chi_square(fit.n * float(added.effects[0]) ** 2 / fit.rss, 1, autocorrelation=_autocorrelation(e))


def runs(subject: Subject) -> Outcome:
    """Runs of residuals below the median, and at or above it. Two-sided; R makes no continuity correction."""
    high = subject.residuals >= np.median(subject.residuals) - TIE
    n, count = len(high), 1 + int(np.sum(high[1:] != high[:-1]))
    if high.all():
        raise Skipped("tied_residuals")
    expected = 1 + 2 * int(high.sum()) * int(n - high.sum()) / n
    gap, spread = count - expected, math.sqrt((expected - 1) * (expected - 2) / (n - 1))
    critical = -normal_quantile(subject.alpha / 2)
    figures = {**_two_sided(gap / spread), "critical": critical, "runs": count, "expected_runs": expected}
    if not subject.as_spss:
        return Outcome(figures["p_value"] >= subject.alpha, figures)
    correction = min(max(gap, -0.5), 0.5) if n < SPSS_CORRECTS_BELOW else 0
    spss = _two_sided((gap - correction) / spread)
    return Outcome(spss["p_value"] >= subject.alpha, {**figures, "spss": spss})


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
