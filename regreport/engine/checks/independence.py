"""Is each error unrelated to the one in the row before?"""

import numpy as np

from regreport.arrays import Floats
from regreport.engine.checks.base import Outcome, Subject
from regreport.engine.distributions import negative_probability, normal_cdf

EXACT_BELOW = 100  # rows, as in lmtest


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
        "exact": exact,
        "autocorrelation": float(e[1:] @ e[:-1] / (e @ e)),
    }
    return Outcome(min(lower, upper) >= subject.alpha, figures)


def _exact_tails(statistic: float, basis: Floats) -> tuple[float, float]:
    residual_space = np.linalg.qr(basis, mode="complete").Q[:, basis.shape[1] :]
    differences = np.diff(residual_space, axis=0)
    weights = np.linalg.eigvalsh(differences.T @ differences) - statistic
    return negative_probability(weights), negative_probability(-weights)


def _normal_tails(statistic: float, basis: Floats) -> tuple[float, float]:
    """From the statistic's exact mean and variance. With D the differencing matrix, it is e'Ae / e'e for A = D'D."""
    n, df = len(basis), len(basis) - basis.shape[1]
    differences = np.diff(basis, axis=0)
    inner = differences.T @ differences
    # The squared length of A q follows from neighbouring differences, without another matrix of this size.
    outer = 2 * np.trace(inner) - 2 * np.einsum("ij,ij->", differences[1:], differences[:-1])
    first = 2 * (n - 1) - np.trace(inner)
    second = 2 * (3 * n - 4) - 2 * outer + np.sum(inner**2)
    variance = 2 * (second - first**2 / df) / (df * (df + 2))
    z = float((statistic - first / df) / np.sqrt(variance))
    return normal_cdf(z), normal_cdf(-z)
