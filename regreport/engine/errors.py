"""How far predictions fall from what was observed."""

from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats

ZERO = 1e-12  # relative to the largest value: what undoing a transformation leaves of an exact zero


@dataclass(frozen=True)
class Errors:
    mae: float
    mape: float  # a fraction; NaN if an observed value is zero
    mse: float
    rmse: float


@dataclass(frozen=True)
class Coverage:
    coverage: float
    mean_width: float


@np.errstate(over="ignore", invalid="ignore")  # undoing a logarithm can give numbers too large to square
def measure_errors(observed: Floats, predicted: Floats) -> Errors:
    misses, sizes = np.abs(observed - predicted), np.abs(observed)
    mape = np.mean(misses / sizes) if sizes.min() > ZERO * sizes.max() else np.nan
    mse = float(np.mean(misses**2))
    return Errors(float(misses.mean()), float(mape), mse, mse**0.5)


@np.errstate(over="ignore", invalid="ignore")
def measure_coverage(observed: Floats, lower: Floats, upper: Floats) -> Coverage:
    inside = np.where(np.isnan(lower), np.nan, (lower <= observed) & (observed <= upper))
    return Coverage(float(inside.mean()), float(np.mean(upper - lower)))
