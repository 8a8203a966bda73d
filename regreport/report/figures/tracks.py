"""Several figures over the same runs. They share one pair of axes, each in a band of its own, which is far quicker."""

import numpy as np
from matplotlib.axes import Axes

from regreport.core.arrays import Floats
from regreport.report.document.numbers import Numbers
from regreport.report.figures.axes import Scale, scale_for
from regreport.report.figures.canvas import place, x_axis, y_axis
from regreport.report.figures.lettering import write
from regreport.report.figures.look import FILL, GUIDE, INCHES, INK, POINT, longest, shortened
from regreport.report.figures.shapes import Track, Tracks

BAND = 0.8  # inches
PLOTTED = 0.72  # of a band; its title has the rest
MOST_MARKED = 60  # runs


def tracks(axes: Axes, chart: Tracks, numbers: Numbers) -> Axes:
    x = scale_for(chart.x, numbers, whole=True, most=10)
    ticks, labels = [], []
    for floor, track in enumerate(reversed(chart.tracks)):
        y = scale_for(np.concatenate([track.values, *(track.limits or ())]), numbers, most=3)
        ticks += list(_heights(np.array(y.ticks), y, floor))
        labels += y.labels
        _band(axes, chart.x, track, x, y, floor)
    count = len(chart.tracks)
    place(axes, (INCHES[chart.size][0], 0.45 + BAND * count), 0.15 + longest(labels), 0.4, 0.16, 0.05)
    shown = [(tick, label) for tick, label in zip(x.ticks, x.labels, strict=True) if chart.x[0] <= tick <= chart.x[-1]]
    x_axis(axes, Scale(x.low, x.high, [tick for tick, _ in shown], [label for _, label in shown]), chart.x_label)
    y_axis(axes, Scale(0, count, ticks, labels), size=8, ruled=False)
    return axes


def _heights(values: Floats, y: Scale, floor: int) -> Floats:
    return floor + PLOTTED * (values - y.low) / (y.high - y.low)


def _band(axes: Axes, runs: Floats, track: Track, x: Scale, y: Scale, floor: int) -> None:
    axes.plot([x.low, x.low, x.high], [floor + PLOTTED, floor, floor], color=INK, lw=0.6, clip_on=False)
    write(axes, x.low, floor + PLOTTED + 0.04, shortened(track.title, 80) + y.suffix, size=8.5, ha="left", va="bottom")
    known = np.pad(np.isfinite(track.values), 1)
    # A run between two gaps is on no line, so it is marked however many runs there are.
    marked = known[1:-1] & ((len(runs) <= MOST_MARKED) | ~(known[:-2] | known[2:]))
    if track.limits:
        lower, upper = (_heights(limit, y, floor) for limit in track.limits)
        axes.fill_between(runs, lower, upper, fc=FILL, lw=0, alpha=0.6)
        axes.vlines(runs[marked], lower[marked], upper[marked], color=POINT, lw=0.6)
        if y.low < 0 < y.high:
            axes.plot([x.low, x.high], _heights(np.zeros(2), y, floor), color=GUIDE, lw=0.7, dashes=(4, 2.5))
    heights = _heights(track.values, y, floor)
    axes.plot(runs, heights, "o-", color=POINT, lw=1.1, ms=3, mec="none", markevery=marked.tolist())
