"""Descriptive statistics. NaN marks a missing value."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.qr import row_blocks


@dataclass(frozen=True)
class Summary:
    mean: float
    sd: float
    min: float
    q1: float
    median: float
    q3: float
    max: float


def summarize(values: Floats) -> Summary:
    known = values[np.isfinite(values)]
    if not len(known):
        return Summary(*[np.nan] * 7)
    with np.errstate(over="ignore", invalid="ignore"):
        spread = float(known.std(ddof=1)) if len(known) > 1 else np.nan
        return Summary(float(known.mean()), spread, *_quartiles(known))


def _quartiles(values: Floats) -> list[float]:
    """With the least and the greatest value. One sort is quicker than `np.quantile`, which selects each in turn."""
    ordered, places = np.sort(values), np.arange(5) * (len(values) - 1) / 4
    below, above, share = ordered[np.floor(places).astype(int)], ordered[np.ceil(places).astype(int)], places % 1
    return [float(value) for value in np.where(below == above, below, (1 - share) * below + share * above)]


def skewness(values: Floats) -> float:
    """NaN for values that do not vary."""
    with np.errstate(all="ignore"):
        centred = (values - values.mean()) / np.ptp(values)
        squares = centred * centred
        return float(squares @ centred / len(values) / squares.mean() ** 1.5)


def correlations(columns: Sequence[Floats]) -> Floats:
    """Pearson's r, each on the rows that have both values; NaN where a column does not vary."""
    origins, units = np.array([_origin_and_unit(column) for column in columns]).T[:, :, None]
    counts, sums, squares, products = np.zeros((4, len(columns), len(columns)))
    with np.errstate(all="ignore"):
        for rows in row_blocks(len(columns[0])):
            x = np.array([column[rows] for column in columns])
            known = np.isfinite(x)
            x -= origins
            x /= units
            if known.all():
                counts += x.shape[1]
                sums += x.sum(axis=1)[:, None]
                squares += np.einsum("ij,ij->i", x, x)[:, None]
            else:
                x[~known], present = 0, known.astype(float)
                counts += present @ present.T
                sums += x @ present.T
                squares += x**2 @ present.T
            products += x @ x.T
        spread = squares - sums**2 / counts
        spread[spread <= 1e-12 * squares] = np.nan
        return np.asarray(np.clip((products - sums * sums.T / counts) / np.sqrt(spread * spread.T), -1, 1))


def _origin_and_unit(column: Floats) -> tuple[float, float]:
    """Measuring from one of the column's own values makes a constant column exactly zero."""
    finite = np.isfinite(column)
    known = column if finite.all() else column[finite]
    if not len(known):
        return 0.0, 1.0
    origin = float(known[0])
    return origin, max(float(known.max()) - origin, origin - float(known.min())) or 1.0
