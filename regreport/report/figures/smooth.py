"""The trend line of a diagnostic plot: Cleveland's robust locally weighted regression, as R's `lowess`."""

import numpy as np

from regreport.core.arrays import Floats

SPAN = 2 / 3
ROBUST_PASSES = 3
MOST_ROWS = 2000  # a line on a small plot needs no more; larger data is thinned evenly along x
KNOT_GAP = 0.01  # of the range of x; the line is straight between knots


def lowess(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """The corners of the line, from left to right."""
    thinned = np.linspace(0, len(x) - 1, min(len(x), MOST_ROWS)).round().astype(int)
    order = np.argsort(x, kind="stable")[thinned]
    # Dividing by a power of two changes no digit, and averts overflow.
    unit = 2.0 ** (int(np.frexp(np.abs(x).max())[1]) - 1)
    x, y = _with_exact_ties(x[order] / unit), y[order]
    at = _knot_positions(x)
    knots = x[at]
    offsets = x - knots[:, None]
    distances = np.abs(offsets)
    neighbours = min(len(x), max(2, int(SPAN * len(x) + 1e-7)))
    reach = np.partition(distances, neighbours - 1, axis=1)[:, neighbours - 1, None]
    nearness = _taper(distances, np.maximum(reach, 1e-150), 3)  # with many ties, only the tied rows are near
    trend = _local_lines(offsets, y, nearness, y[at])
    for _ in range(ROBUST_PASSES):
        misses = np.abs(y - np.interp(x, knots, trend))
        limit = 6 * np.median(misses)
        if limit <= max(1e-7 * misses.mean(), 1e-12 * np.ptp(y)):  # the line passes through most points
            break
        trend = _local_lines(offsets, y, nearness * _taper(misses, limit, 2), y[at])
    return knots * unit, trend


def _with_exact_ties(x: Floats) -> Floats:
    """The fitted values of one group differ by rounding error, which must not decide who is a neighbour."""
    is_new = np.diff(x, prepend=-np.inf) > 1e-9 * (x[-1] - x[0])
    return np.asarray(x[is_new][np.cumsum(is_new) - 1])


def _knot_positions(x: Floats) -> list[int]:
    """After each knot comes the farthest point within the gap or, if there is none, the next distinct one."""
    gap = KNOT_GAP * (x[-1] - x[0])
    positions = [0]
    while (last := x[positions[-1]]) < x[-1]:
        distinct, beyond = np.searchsorted(x, [last, last + gap], side="right").tolist()
        positions.append(max(distinct, beyond - 1))
    return positions


def _taper(distances: Floats, limit: Floats | np.floating, power: int) -> Floats:
    """The tricube or bisquare weight, which R rounds to 1 and to 0 within a thousandth of either end."""
    share = np.minimum(distances, limit) / limit
    return np.where(share <= 0.001, 1.0, (share <= 0.999) * (1 - share**power) ** power)


def _local_lines(offsets: Floats, y: Floats, weights: Floats, fallback: Floats) -> Floats:
    """Each knot's weighted line, at the knot. Where x hardly varies nearby, the weighted mean."""
    totals = weights.sum(axis=1, keepdims=True)
    weights = weights / np.where(totals > 0, totals, 1)
    centres = np.sum(weights * offsets, axis=1)
    centred = offsets - centres[:, None]
    spread = np.sum(weights * centred**2, axis=1)
    slopes = (weights * centred) @ y / np.where(np.sqrt(spread) > 1e-3 * np.ptp(offsets[0]), spread, np.inf)
    return np.where(totals[:, 0] > 0, weights @ y - slopes * centres, fallback)
