"""The few rows of a regression that are so far from the rest that one of their values must be wrong."""

import math

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.engine.distributions import normal_quantile
from regreport.engine.qr import solve
from regreport.engine.stability import FEWEST_DF, MOST_WILD, NOTHING, Rows

FAR = 6  # standard deviations
GROSS = 20  # only the few farthest count as wild below this, since heavy tails have many beyond FAR
MOST_SHARE = 0.1  # of the rows
MOST_PASSES = 8
NEAR_THE_WORST = 0.6  # a wild row takes the others of its category at most half as far


def wild_rows(rows: Rows, least_variance: float) -> Mask:
    """Suspects are set aside first, since wild rows hide each other. Those that the rest then predict are cleared."""
    size, columns = rows.x.shape
    most = min(int(size * MOST_SHARE), size - columns - 2 * FEWEST_DF)
    if most < 1 or not columns:
        return np.zeros(size, bool)
    # A wrong predictor pulls the fit to itself, so that its residual does not give it away.
    remoteness = _remoteness(rows.x)
    aside = (remoteness > FAR) & (_ranks(remoteness) < most)
    for _ in range(MOST_PASSES):
        distances = _distances(rows, aside, most, least_variance)
        suspects = ~aside & (distances > max(FAR, NEAR_THE_WORST * distances[~aside].max()))
        if not suspects.any() or (aside | suspects).sum() > 2 * most:
            break
        aside |= suspects
    ranks = _ranks(distances)
    return np.asarray(aside & (ranks < most) & (distances > np.where(ranks < MOST_WILD, FAR, GROSS)))


def without_wild_values(values: Floats) -> Floats:
    remoteness = _remoteness(values[:, None])
    return values[(remoteness <= FAR) | (_ranks(remoteness) >= MOST_WILD)]


def _ranks(values: Floats) -> Integers:
    """From 0 for the largest."""
    return np.argsort(np.argsort(-values))


def _remoteness(x: Floats) -> Floats:
    """How far each row's farthest value is from its column's median, in robust standard deviations."""
    farthest = np.zeros(len(x))
    for column in x.T:
        deviations = np.abs(column - np.median(column))
        spread = float(np.quantile(deviations, 1 - MOST_SHARE)) / normal_quantile(1 - MOST_SHARE / 2)
        if spread > NOTHING * deviations.max():
            farthest = np.maximum(farthest, deviations / spread)
    return farthest


def _distances(rows: Rows, aside: Mask, most: int, least_variance: float) -> Floats:
    """Each row's error under a fit to the others, in standard deviations."""
    solution = solve(rows.x[~aside], rows.residuals[~aside])
    basis = rows.x[:, solution.kept] @ solution.r_inverse
    leverage = np.einsum("ij,ij->i", basis, basis)
    errors = np.abs(rows.residuals - basis @ solution.effects)
    errors /= np.sqrt(np.where(aside, 1 + leverage, np.maximum(1 - leverage, NOTHING)))
    errors[aside] *= solution.is_estimable(rows.x[aside])
    # The few largest of the rest are cut down to the next, and not left out, so that heavy tails still count.
    rest = np.sort(errors[~aside])
    cut = np.minimum(rest, rest[-1 - min(most, MOST_WILD)])
    spread = math.sqrt(max(float(np.mean(cut**2)), least_variance))
    # A rare event has a large residual by its nature.
    return np.asarray(errors / spread / np.sqrt(1 + np.maximum(np.nan_to_num(rows.kurtosis), 0)))
