"""Sums for a reader, who should see 0 where a computer leaves 1e-15."""

import numpy as np

from regreport.core.arrays import Floats

NOISE = 1e-12  # of the numbers that were summed


def without_noise(values: Floats | float, size: Floats | float) -> Floats:
    """Zero where rounding error is all that is left of numbers of this size."""
    return np.where(np.abs(values) <= NOISE * size, 0.0, values)


def total(values: Floats) -> float:
    return float(without_noise(float(values.sum()), float(np.abs(values).sum())))
