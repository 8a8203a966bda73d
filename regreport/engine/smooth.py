"""The trend line of a diagnostic plot: Cleveland's robust locally weighted regression, as R's `lowess`."""

import numpy as np

from regreport.arrays import Floats

SPAN = 2 / 3
ROBUST_PASSES = 3
MOST_ROWS = 2000  # a line on a small plot needs no more; larger data is thinned evenly along x
MOST_KNOTS = 100


def lowess(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    order = np.argsort(x, kind="stable")[_spread(len(x), MOST_ROWS)]
    x, y = x[order], y[order]
    knots = np.unique(x[_spread(len(x), MOST_KNOTS)])
    offsets = x - knots[:, None]
    neighbours = min(len(x), max(2, int(SPAN * len(x) + 1e-7)))
    reach = np.partition(np.abs(offsets), neighbours - 1, axis=1)[:, neighbours - 1, None]
    reach = np.maximum(reach, 1e-150)  # with many ties, only the tied rows are near
    nearness = (1 - (np.minimum(np.abs(offsets), reach) / reach) ** 3) ** 3
    trend = _local_lines(offsets, y, nearness, np.interp(knots, x, y))
    for _ in range(ROBUST_PASSES):
        misses = np.abs(y - np.interp(x, knots, trend))
        limit = 6 * np.median(misses)
        if limit <= 1e-7 * misses.mean():
            break
        trend = _local_lines(offsets, y, nearness * (1 - np.minimum(misses / limit, 1) ** 2) ** 2, trend)
    return knots, trend


def _spread(size: int, most: int) -> list[int]:
    return [round(position) for position in np.linspace(0, size - 1, min(size, most))]


def _local_lines(offsets: Floats, y: Floats, weights: Floats, fallback: Floats) -> Floats:
    """Each knot's weighted line, at the knot. Where x hardly varies nearby, the weighted mean."""
    totals = weights.sum(axis=1, keepdims=True)
    weights = weights / np.where(totals > 0, totals, 1)
    centres = np.sum(weights * offsets, axis=1)
    centred = offsets - centres[:, None]
    spread = np.sum(weights * centred**2, axis=1)
    slopes = (weights * centred) @ y / np.where(np.sqrt(spread) > 1e-3 * np.ptp(offsets[0]), spread, np.inf)
    return np.where(totals[:, 0] > 0, weights @ y - slopes * centres, fallback)
