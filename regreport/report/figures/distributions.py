"""The shape of one set of values: histogram, frequency polygon, box plot and normal Q-Q plot."""

import math
from typing import Any

import numpy as np
from scipy import special

from regreport.core.arrays import Floats
from regreport.report.figures.shapes import Line

MOST_BINS = 50
QUARTILE = 0.6744897501960817  # of the standard normal distribution

Shapes = dict[str, Any]  # the fields of a Plot


def histogram(values: Floats) -> Shapes:
    """With the normal curve of the same mean and spread."""
    edges, counts = _bins(values)
    spread = float(values.std(ddof=1)) or 1.0
    x = np.linspace(edges[0], edges[-1], 100)
    density = np.exp(-0.5 * ((x - values.mean()) / spread) ** 2) / (spread * math.sqrt(2 * math.pi))
    curve = Line(x, len(values) * (edges[1] - edges[0]) * density, "trend")
    return {"bars": (edges, counts), "lines": [curve], "counts": "y"}


def frequency_polygon(values: Floats) -> Shapes:
    """It starts and ends in an empty class, so that it encloses the histogram's area."""
    edges, counts = _bins(values)
    x, y = edges[0] + (edges[1] - edges[0]) * (np.arange(len(counts) + 2) - 0.5), np.pad(counts, 1)
    return {"points": (x, y), "lines": [Line(x, y, "solid")], "counts": "y"}


def box_plot(values: Floats) -> Shapes:
    q1, middle, q3 = np.quantile(values, [0.25, 0.5, 0.75])
    inside = values[(values >= q1 - 1.5 * (q3 - q1)) & (values <= q3 + 1.5 * (q3 - q1))]
    low, high = inside.min(), inside.max()
    strokes = [
        ([-2, 2, 2, -2, -2], [q1, q1, q3, q3, q1]),
        ([0, 0, -1, 1], [q1, low, low, low]),
        ([0, 0, -1, 1], [q3, high, high, high]),
    ]
    lines = [Line(np.array(x) / 5, np.array(y), "solid") for x, y in strokes]
    beyond = values[(values < low) | (values > high)]
    median = Line(np.array([-0.4, 0.4]), np.full(2, middle), "trend")
    return {"points": (np.zeros(len(beyond)), beyond), "lines": [*lines, median]}


def normal_quantiles(ordered: Floats) -> Shapes:
    """With the line through the quartiles."""
    lower, upper = np.quantile(ordered, [0.25, 0.75])
    ends = np.array([-10.0, 10.0])
    line = Line(ends, (lower + upper) / 2 + (upper - lower) / (2 * QUARTILE) * ends)
    return {"points": (normal_scores(len(ordered)), ordered), "lines": [line]}


def _bins(values: Floats) -> tuple[Floats, Floats]:
    n = len(values)
    counts, edges = np.histogram(values, min(MOST_BINS, math.ceil(max(2 * n ** (1 / 3), math.log2(n) + 1))))
    return edges, counts.astype(float)


def normal_scores(n: int, offset: float | None = None) -> Floats:
    """Where a sorted normal sample is expected to lie; by default at R's `ppoints`."""
    if offset is None:
        offset = 3 / 8 if n <= 10 else 1 / 2
    return np.asarray(special.ndtri((np.arange(1, n + 1) - offset) / (n + 1 - 2 * offset)))
