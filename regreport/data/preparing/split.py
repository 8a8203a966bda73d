"""Dealing rows into parts or folds: at random, in unbroken stretches of a series, or by a panel's whole units."""

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.formula.random import RRandom
from regreport.spec.data import Split


def split_rows(
    count: int, split: Split, seed: int, times: Floats | None, units: Integers | None = None
) -> dict[str, Mask]:
    """The training rows come first in time or in the shuffled order, then the validation rows, then the test rows."""
    places = _places(count, seed, times, units)
    count = int(places.max()) + 1
    parts, start, share_so_far = {}, 0, 0.0
    for name, share in split:
        share_so_far += share
        end = int(share_so_far * count + 0.5 + 1e-9)
        if share and end == start:
            cause = phrase("{share:g} of {count} rows leaves no row for `{name}`", share=share, count=count, name=name)
            if units is not None:
                cause = phrase(
                    "{share:g} of {count} units leaves none for `{name}`", share=share, count=count, name=name
                )
            raise refuse(cause, "give it a larger share")
        if share:
            parts[name] = (places >= start) & (places < end)
        start = end
    return parts


def fold_numbers(
    rows: Mask, folds: int, seed: int, times: Floats | None = None, units: Integers | None = None
) -> Integers:
    """Each of these rows' fold, counted from 0; -1 for the other rows."""
    numbers, count = np.full(len(rows), -1, np.intp), int(rows.sum())
    places = _places(count, seed, None if times is None else times[rows], None if units is None else units[rows])
    numbers[rows] = places % folds if times is None else places * folds // count
    return numbers


def _places(count: int, seed: int, times: Floats | None, units: Integers | None = None) -> Integers:
    """Each row's place in time or, with no times, in the order of R's `set.seed(seed); order(runif(n))`.

    The rows of a unit, which stand together, share its place among the units.
    """
    if units is not None:
        own = np.cumsum(np.diff(units, prepend=-1) != 0) - 1
        return np.asarray(_places(int(own[-1]) + 1, seed, None)[own])
    places = np.empty(count, np.intp)
    places[np.argsort(RRandom(seed).uniform(count) if times is None else times, kind="stable")] = np.arange(count)
    return places
