"""The subsets of p rows from which the high-breakdown searches start."""

import math
from collections.abc import Iterator
from itertools import chain, combinations

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.methods.robust.fitting.sample import Sample

MOST_COEFFICIENTS = 100
CELLS = 200_000  # numbers in a batch: few enough to stay in the processor's cache
ILL_CONDITIONED = 1e10


def require_searchable(sample: Sample, fit: str) -> None:
    if sample.p > MOST_COEFFICIENTS:
        cause = phrase(
            "`fit: {fit}` takes at most {most} coefficients, and the model has {p:,}",
            fit=fit,
            most=MOST_COEFFICIENTS,
            p=sample.p,
        )
        raise refuse(cause, "use fewer terms, or `fit: huber`")


def draw_subsets(sample: Sample, most: int, random: np.random.Generator) -> Integers:
    """All of them if there are no more than `most`, and otherwise that many at random."""
    n, p = sample.n, sample.p
    if math.comb(n, p) <= most:
        return np.fromiter(chain.from_iterable(combinations(range(n), p)), np.intp).reshape(-1, p)
    subsets = np.empty((most, p), np.intp)
    for place, top in enumerate(range(n - p, n)):  # Floyd's sampling without replacement
        drawn = random.integers(top + 1, size=most)
        subsets[:, place] = np.where((subsets[:, :place] == drawn[:, None]).any(axis=1), top, drawn)
    return subsets


def batches(count: int, sample: Sample) -> Iterator[slice]:
    size = max(1, CELLS // max(sample.n, sample.p**2))
    return (slice(start, start + size) for start in range(0, count, size))


def fits_through(sample: Sample, subsets: Integers) -> Floats:
    """The exact fit through each subset that is not singular."""
    subsets = subsets[np.linalg.slogdet(sample.z[subsets]).sign != 0]
    # A second right-hand side with no pattern has a huge solution if the rows are dependent up to rounding.
    probe = np.broadcast_to(np.sin(np.arange(1.0, sample.p + 1) ** 2), subsets.shape)
    solved = np.linalg.solve(sample.z[subsets], np.stack([sample.y[subsets], probe], axis=-1))
    return np.asarray(solved[np.abs(solved[..., 1]).max(axis=1) < ILL_CONDITIONED, :, 0])
