"""Every equation's slopes in each resample, drawn as R's `sample.int` draws them.

A resample only counts each row some number of times, so its sums of products are one matrix product away.
"""

from collections.abc import Sequence

import numpy as np

from regreport.core.arrays import Floats
from regreport.formula.random import RRandom

DRAWS = 5000
MOST_UNITS = 4000  # more rows are dealt at random into this many groups, so that the draws take no longer
BLOCK = 2**18  # numbers that are held for the resamples in hand
TOLERANCE = 1e-10  # of a column's variance; with less left after the columns before it, it has no slope


def resampled_slopes(columns: Sequence[Floats], equations: Sequence[Sequence[int]], seed: int) -> list[Floats]:
    """An equation lists the places of its predictors, then of its response. Each gets a row of slopes for a draw."""
    n, random = len(columns[0]), RRandom(seed)
    units = min(n, MOST_UNITS)
    groups = random.indices(units, n) if n > units else np.arange(n)
    spreads = np.array([column.std() for column in columns])
    scaled = [np.ones(n), *((column - column.mean()) / sd for column, sd in zip(columns, spreads, strict=True))]
    first, second = np.triu_indices(len(scaled))
    products = np.array([np.bincount(groups, scaled[i] * scaled[j], units) for i, j in zip(first, second, strict=True)])
    slopes = [np.empty((DRAWS, len(places) - 1)) for places in equations]
    step = BLOCK // max(units, len(scaled) ** 2)
    for start in range(0, DRAWS, step):
        size = min(step, DRAWS - start)
        drawn = random.indices(units, size * units).reshape(size, units) + units * np.arange(size)[:, None]
        counts = np.bincount(drawn.ravel(), minlength=size * units).reshape(size, units)
        moments = np.empty((size, len(scaled), len(scaled)))
        moments[:, first, second] = moments[:, second, first] = counts.astype(float) @ products.T / n
        for (*predictors, response), found in zip(equations, slopes, strict=True):
            own = np.array([-1, *predictors, response]) + 1
            found[start : start + size] = (
                _solved(moments[:, own[:, None], own]) * spreads[response] / spreads[predictors]
            )
    return slopes


def _solved(moments: Floats) -> Floats:
    """By elimination, with the constant first and the response last. As in `lm`, an aliased column's slope is NaN."""
    count = moments.shape[1] - 1
    is_aliased = np.zeros((len(moments), count), bool)
    for at in range(count):
        is_aliased[:, at] = moments[:, at, at] < TOLERANCE
        row = moments[:, at] / np.where(is_aliased[:, at], np.inf, moments[:, at, at])[:, None]
        moments -= moments[:, :, at, None] * row[:, None]
        moments[:, at] = row
    return np.where(is_aliased, np.nan, moments[:, :count, count])[:, 1:]
