"""Descriptive statistics. NaN marks a missing value."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from regreport.arrays import Floats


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
        return Summary(float(known.mean()), spread, *np.quantile(known, [0, 0.25, 0.5, 0.75, 1]).tolist())


def correlations(columns: Sequence[Floats]) -> Floats:
    """Pearson's r, each on the rows that have both values; NaN where a column does not vary."""
    x = np.array(columns)
    known = np.isfinite(x)
    with np.errstate(all="ignore"):
        # Measuring from one of the column's own values makes a constant column exactly zero.
        x -= x[np.arange(len(x)), known.argmax(axis=1), None]
        x[~known] = 0
        x /= np.abs(x).max(axis=1, keepdims=True)
        if known.all():
            counts, sums, squares = np.array(x.shape[1]), x.sum(axis=1)[:, None], np.einsum("ij,ij->i", x, x)[:, None]
        else:
            present = known.astype(float)
            counts, sums, squares = present @ present.T, x @ present.T, x**2 @ present.T
        spread = squares - sums**2 / counts
        spread[spread <= 1e-12 * squares] = np.nan
        return np.asarray(np.clip((x @ x.T - sums * sums.T / counts) / np.sqrt(spread * spread.T), -1, 1))


def whiskers(values: Floats) -> tuple[float, float]:
    """The furthest values within one and a half interquartile ranges of the quartiles."""
    q1, q3 = np.quantile(values, [0.25, 0.75])
    inside = values[(values >= q1 - 1.5 * (q3 - q1)) & (values <= q3 + 1.5 * (q3 - q1))]
    return float(inside.min()), float(inside.max())
