"""Figures with a cell for each pair of variables. Only the lower triangle is drawn: the rest repeats it."""

from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

from regreport.report.document.numbers import Numbers
from regreport.report.figures.axes import Scale, scale_for, visible_points
from regreport.report.figures.canvas import TICK_PAD, labels_depth, place, x_axis, y_axis
from regreport.report.figures.lettering import write
from regreport.report.figures.shapes import HeatMap, ScatterMatrix
from regreport.report.figures.style import GUIDE, INCHES, INK, POINT
from regreport.report.figures.wrapping import axis_title, further_lines, widest, wrapped

# Pale enough for the numbers on them to be read in greyscale.
CORRELATION = LinearSegmentedColormap.from_list("correlation", ["#e58f48", "#f7f7f7", "#6aa2d4"]).with_extremes(bad="w")
MOST_NUMBERED = 18  # variables whose correlations still fit in a heat map's cells
MOST_ROOMY = 8  # cells across, between which names of several lines have room
GAP = 0.05  # of a scatter matrix's cell, on each side


def heat_map(axes: Axes, chart: HeatMap, numbers: Numbers) -> None:
    cells, width = len(chart.names) - 1, INCHES[chart.size][0]
    size = 8.5 if cells <= MOST_ROOMY else 7
    names = [wrapped(name, width * (0.33 if cells <= MOST_ROOMY else 0.45), size) for name in chart.names]
    values = np.where(np.tri(cells, dtype=bool), chart.values[1:, :-1], np.nan)
    slant = 90 if further_lines(names[:-1]) else 40  # slanting lines would run into their neighbours
    left, bottom = 0.15 + widest(names, size), 0.2 + labels_depth(names[:-1], size, slant)
    side = min(width - left - 0.1, 0.6 * cells)
    height = max(side * 0.8, cells * (0.1 + further_lines(names, size)))
    margin = (width - left - side) / 2
    place(axes, (width, height + bottom + 0.05), left + margin, bottom, margin, 0.05)
    axes.pcolormesh(values, cmap=CORRELATION, vmin=-1, vmax=1, edgecolors="w", lw=0.5)
    for index, (below, beside) in enumerate(pairwise(names)):
        write(axes, index + 0.5, cells, below, size=size, ha="right", rotation=slant, shift=(0, -2 * TICK_PAD))
        write(axes, 0, index + 0.5, beside, size=size, ha="right", shift=(-TICK_PAD, 0))
    axes.set(xlim=(0, cells), ylim=(cells, 0))
    if len(names) <= MOST_NUMBERED:
        for row, column in np.argwhere(np.isfinite(values)):
            text = numbers.fixed(values[row, column], 2)
            write(axes, column + 0.5, row + 0.5, text, size=min(9, 24 * side / cells))
    else:  # in greyscale the two hues look alike
        rows, columns = np.nonzero(values < 0)
        axes.plot(columns + 0.5, rows + 0.5, "_", ms=3, mew=0.6, color=INK)
    if cells > 3:
        _colour_key(axes, cells, numbers)


def _colour_key(axes: Axes, cells: int, numbers: Numbers) -> None:
    """In the corner that the triangle leaves empty."""
    edges = cells * np.linspace(0.66, 0.96, 42)
    axes.pcolormesh(edges, cells * np.array([0.03, 0.06]), [np.linspace(-1, 1, 41)], cmap=CORRELATION)
    for value in (-1, 0, 1):
        write(axes, cells * (0.81 + 0.15 * value), cells * 0.075, numbers.count(value), size=8, va="top")


def scatter_matrix(axes: Axes, chart: ScatterMatrix, numbers: Numbers) -> None:
    """All cells share one pair of axes, which is many times quicker than a pair for each."""
    cells = len(chart.columns) - 1
    scales = [scale_for(values, numbers, most=3) for values in chart.columns.values()]
    width = INCHES[chart.size][0]
    room = 0.85 * (width - 1) / cells
    names = [axis_title(name + scale.suffix, room) for name, scale in zip(chart.columns, scales, strict=True)]
    beside, below = further_lines(names[1:]), further_lines(names[:-1])
    shares = [GAP + (1 - 2 * GAP) * s.share(values) for values, s in zip(chart.columns.values(), scales, strict=True)]
    ticks = [[GAP + (1 - 2 * GAP) * scale.share(tick) for tick in scale.ticks] for scale in scales]
    left = 0.3 + beside + widest(label for scale in scales[1:] for label in scale.labels)
    side = width - left - 0.1
    place(axes, (width, 0.85 * side + 0.45 + below), left, 0.4 + below, 0.1, 0.05)
    places = [i + t for i in range(cells) for t in ticks[i]]
    x_axis(axes, Scale(0, cells, places, [label for s in scales[:-1] for label in s.labels]), size=7, ruled=False)
    heights = [cells - i + t for i in range(1, cells + 1) for t in ticks[i]]
    y_axis(axes, Scale(0, cells, heights, [label for s in scales[1:] for label in s.labels]), size=7, ruled=False)
    across, up = np.array([GAP, 1 - GAP, 1 - GAP, GAP, GAP]), np.array([GAP, GAP, 1 - GAP, 1 - GAP, GAP])
    for row in range(1, cells + 1):
        for column in range(row):
            shown = visible_points(shares[column], shares[row], cells=40)
            x, y = column + shares[column][shown], cells - row + shares[row][shown]
            axes.plot(x, y, "o", ms=2.4 if len(shown) < 300 else 1.4, mec="none", mfc=POINT, alpha=0.75)
            axes.plot(column + across, cells - row + up, color=GUIDE, lw=0.5)
        write(axes, row - 0.5, -0.22 * cells / (0.85 * side), names[row - 1], va="top")
        write(axes, (0.045 - left) * cells / side, cells - row + 0.5, names[row], rotation=90, va="top")
