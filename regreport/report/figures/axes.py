"""The arithmetic of a plot: its limits, its tick labels, and which points are worth drawing."""

import math
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from matplotlib.ticker import MaxNLocator

from regreport.core.arrays import Floats, Integers
from regreport.report.document.numbers import SUPERSCRIPTS, Numbers

MOST_POINTS = 3000
FEWEST_TICKS = 3  # if their labels fit
CELLS = 160  # across each axis; about a third of a marker's width
Value = TypeVar("Value", float, Floats)


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: list[float]
    labels: list[str]
    suffix: str = ""  # for the axis's title, if the labels leave out a power of ten

    def share(self, value: Value) -> Value:
        return (value - self.low) / (self.high - self.low)


def scale_for(values: Floats, numbers: Numbers, from_zero: bool = False, whole: bool = False, most: int = 6) -> Scale:
    known = values[np.isfinite(values)]
    low, high = (float(known.min()), float(known.max())) if len(known) else (0.0, 1.0)
    low = 0.0 if from_zero else low
    size = max(abs(low), abs(high)) or 1.0
    room = 0.07 * (high - low) if high - low > 1e-9 * size else 0.5 * size
    low, high = low if from_zero else low - room, high + room
    power = 3 * math.floor(math.log10(size) / 3) if not 1e-3 <= size < 1e6 else 0

    def ticked(bins: int) -> tuple[list[float], list[str]]:
        found = np.asarray(MaxNLocator(bins, steps=[1, 2, 5, 10], integer=whole).tick_values(low, high), float)
        decimals = max(0, -math.floor(math.log10((found[1] - found[0]) / 10**power) + 1e-6))
        ticks = [float(tick) for tick in found if low <= tick <= high]
        return ticks, [numbers.fixed(tick / 10**power, decimals) for tick in ticks]

    def fits(labels: list[str]) -> bool:
        return sum(len(label) + 2 for label in labels) <= 7 * most

    ticks, labels = next((found for found in map(ticked, range(most, 2, -1)) if fits(found[1])), None) or ticked(2)
    if len(ticks) < FEWEST_TICKS:
        finer = (found for found in map(ticked, range(most + 1, most + 4)) if len(found[0]) >= FEWEST_TICKS)
        ticks, labels = next((found for found in finer if fits(found[1])), (ticks, labels))
    return Scale(low, high, ticks, labels, f" (× 10{str(power).translate(SUPERSCRIPTS)})" if power else "")


def visible_points(x: Floats, y: Floats, cells: int = CELLS) -> Integers:
    """One point from each occupied cell of a fine grid. A crowd is thinned, and every outlier stays."""
    known = np.flatnonzero(np.isfinite(x) & np.isfinite(y))
    if len(known) <= MOST_POINTS:
        return known
    owner = np.full((cells + 1, cells + 1), -1, np.intp)
    owner[_cells(x[known], cells), _cells(y[known], cells)] = known
    return np.sort(owner[owner >= 0])


def tallest_stems(x: Floats, y: Floats) -> Integers:
    """Of the stems that would be drawn on top of one another, the tallest."""
    known = np.flatnonzero(np.isfinite(y))
    if len(known) <= MOST_POINTS:
        return known
    cells = _cells(x[known], 4 * CELLS)
    tallest = np.zeros(cells.max() + 1)
    np.maximum.at(tallest, cells, y[known])
    return np.compress(y[known] == tallest[cells], known)


def _cells(values: Floats, count: int) -> Integers:
    return np.asarray((values - values.min()) / (np.ptp(values) or 1) * count).astype(np.intp)
