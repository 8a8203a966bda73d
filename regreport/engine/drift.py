"""Whether two separate samples of one variable differ."""

import math

import numpy as np
from scipy import special

from regreport.core.arrays import Floats
from regreport.engine.distributions import chi_square_p_value, t_p_value

LEAST_EXPECTED = 5


def mean_p_value(old: Floats, new: Floats) -> float:
    """Student's t test, as `t.test(var.equal = TRUE)`: if nothing changed, the variances are equal too."""
    df = len(old) + len(new) - 2
    if df < 1:
        return math.nan
    variance = float(len(old) * old.var() + len(new) * new.var()) / df
    difference = float(new.mean() - old.mean())
    if not variance:
        return 0.0 if difference else 1.0
    return t_p_value(difference / math.sqrt(variance * (1 / len(old) + 1 / len(new))), df)


def spread_p_value(old: Floats, new: Floats) -> float:
    """Brown and Forsythe's test, as `car::leveneTest`."""
    return mean_p_value(np.abs(old - np.median(old)), np.abs(new - np.median(new)))


def larger_share_p_value(count: int, size: int, other_count: int, other_size: int) -> float:
    """Fisher's exact test that the first share is the larger, as `fisher.test(alternative = "greater")`."""
    hits = count + other_count
    own = np.arange(max(0, hits - other_size), min(size, hits) + 1)
    logs = -sum(special.gammaln(cell + 1) for cell in (own, size - own, hits - own, other_size - hits + own))
    weights = np.exp(logs - np.max(logs))
    return float(weights[own >= count].sum() / weights.sum())


def shares_p_value(old: Floats, new: Floats) -> float:
    """Pearson's test on two rows of counts, as `chisq.test(correct = FALSE)`. Rare categories count as one."""
    counts = np.array([old, new])
    shares = counts.sum(axis=1, keepdims=True) / counts.sum()
    rare = counts.sum(axis=0) * shares.min() < LEAST_EXPECTED
    counts = np.column_stack([counts[:, ~rare], counts[:, rare].sum(axis=1)])
    counts = counts[:, counts.sum(axis=0) * shares.min() >= LEAST_EXPECTED]
    if counts.shape[1] < 2 or not counts.sum(axis=1).all():
        return math.nan
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum()
    return chi_square_p_value(float(np.sum((counts - expected) ** 2 / expected)), counts.shape[1] - 1)
