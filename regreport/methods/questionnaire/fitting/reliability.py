"""Item analysis of a scale: each item against the total, and Cronbach's alpha. What is undefined is NaN."""

import math
from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.describe import correlations
from regreport.engine.distributions import t_critical, t_p_value

NO_VARIANCE = 1e-12  # of a sum, relative to its items' own: they cancel, and what is left is rounding


@dataclass(frozen=True)
class ItemTotal:
    r: float  # with the total, which holds the item itself
    p_value: float
    corrected_r: float  # with the total of the other items
    alpha_if_deleted: float


def critical_r(alpha: float, n: int) -> float:
    """Two-sided, with n - 2 degrees of freedom."""
    t = t_critical(alpha, n - 2)
    return t / math.hypot(t, math.sqrt(n - 2))


def analyse_items(answers: Floats) -> tuple[float, list[ItemTotal]]:
    """Cronbach's alpha and each item's figures, from three or more complete rows with a column for each item."""
    with np.errstate(all="ignore"):
        x = answers - answers[0]  # makes a constant item exactly zero
        x = x / (np.abs(x).max() or 1)
        variances, total = x.var(axis=0), x.sum(axis=1)
        alpha = _cronbach(variances, total)
        items = []
        for index, item in enumerate(x.T):
            others, rest = np.delete(variances, index), total - item
            r = _correlation(item, total, variances)
            t = r * np.sqrt((len(x) - 2) / np.float64(1 - r**2))
            items.append(
                ItemTotal(r, t_p_value(t, len(x) - 2), _correlation(item, rest, others), _cronbach(others, rest))
            )
    return alpha, items


def _varies(total: Floats, variances: Floats) -> bool:
    return bool(total.var() > NO_VARIANCE * variances.sum() > 0)


def _correlation(item: Floats, total: Floats, variances: Floats) -> float:
    return float(correlations([item, total])[0, 1]) if _varies(total, variances) else math.nan


def _cronbach(variances: Floats, total: Floats) -> float:
    """As in R's `psych::alpha`, an item that does not vary is not counted."""
    k = np.count_nonzero(variances)
    return float(k / (k - 1) * (1 - variances.sum() / total.var())) if k > 1 and _varies(total, variances) else math.nan
