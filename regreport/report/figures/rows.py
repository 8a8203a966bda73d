"""Figures that lie along one horizontal scale: bars, intervals, a line cut into zones, and tracks over runs."""

import math
import textwrap

import numpy as np
from matplotlib.axes import Axes

from regreport.core.arrays import Floats
from regreport.report.document.numbers import Numbers
from regreport.report.figures.axes import Scale, scale_for
from regreport.report.figures.canvas import place, x_axis, y_axis
from regreport.report.figures.lettering import write
from regreport.report.figures.shapes import Bars, Intervals, Track, Tracks, Zones
from regreport.report.figures.style import FILL, GUIDE, INCHES, INK, POINT, TREND
from regreport.report.figures.wrapping import axis_title, further_lines, widest, widest_word, wrapped

ZONE_SHADES = ("#c9c9c9", "#e9e9e9", "white")  # from the ends inward
BAND = 0.8  # inches
PLOTTED = 0.72  # of a band; its title has the rest
NAMES_SHARE = 0.4  # of a figure's width
MOST_MARKED = 60  # runs


def bars(axes: Axes, chart: Bars, numbers: Numbers) -> None:
    values = np.array(list(chart.values.values()))
    x = scale_for(np.append(1.15 * values, chart.limit or 0), numbers, from_zero=True, most=5)
    colours = [TREND if chart.limit is not None and value >= chart.limit else FILL for value in values]
    axes.barh(range(len(values)), values, 0.65, color=colours, ec=INK, lw=0.4)
    _named_rows(axes, chart, [*chart.values], x, chart.limit)
    for row, value in enumerate(chart.values.values()):
        text = numbers.fixed(value, 1) if chart.limit is None else numbers.statistic(float(value), chart.limit)
        write(axes, value, row, text, size=8, ha="left", shift=(2.5, 0), on_white=True)


def intervals(axes: Axes, chart: Intervals, numbers: Numbers) -> None:
    values, reference = np.array([row[1:] for row in chart.rows], float), chart.reference
    if chart.logarithmic:
        values, reference = np.log10(values.clip(1e-300)), math.log10(reference)
    x = (_ratios if chart.logarithmic else scale_for)(np.append(values, reference), numbers)
    for row, (estimate, lower, upper) in enumerate(values):
        is_clear = lower > reference or upper < reference
        axes.plot([lower, upper], [row, row], color=POINT, lw=1.3)
        axes.plot(estimate, row, "o", ms=5, mec=POINT, mfc=POINT if is_clear else "white")
    _named_rows(axes, chart, [row[0] for row in chart.rows], x, reference)


def _ratios(logs: Floats, numbers: Numbers) -> Scale:
    """A scale of base-10 logarithms, labelled with the ratios themselves."""
    plain = scale_for(logs, numbers, whole=True)
    span = plain.high - plain.low
    if span > 4:
        ticks = plain.ticks
    elif span < 0.7:
        ticks = [math.log10(tick) for tick in scale_for(10**logs, numbers).ticks if tick > 0]
    else:
        steps = (1, 2, 5) if span < 2.4 else (1,)
        ticks = [power + math.log10(k) for power in range(math.floor(plain.low), math.ceil(plain.high)) for k in steps]
    ticks = [tick for tick in ticks if plain.low <= tick <= plain.high and abs(tick) < 300]
    return Scale(plain.low, plain.high, ticks, [numbers.brief(10**tick) for tick in ticks])


def _named_rows(axes: Axes, chart: Bars | Intervals, names: list[str], x: Scale, guide: float | None) -> None:
    width = INCHES[chart.size][0]
    room = min(max(NAMES_SHARE * width, widest_word(names)), 0.6 * width)
    names, title = [wrapped(name, room) for name in names], axis_title(chart.x_label + x.suffix, width - 0.15)
    left = 0.12 + (room if chart.size == "half" else widest(names))  # panels line up
    below, pitch = further_lines([title]), 0.17 + further_lines(names)
    place(axes, (width, 0.6 + below + pitch * len(names)), left, 0.4 + below, 0.16, 0.05)
    x_axis(axes, x, title)
    y_axis(axes, Scale(len(names) - 0.4, -0.6, [*range(len(names))], names))
    if guide is not None:
        axes.axvline(guide, color=GUIDE, lw=0.7, dashes=(4, 2.5))


def zones(axes: Axes, chart: Zones, _: Numbers) -> None:
    count = len(chart.names)
    place(axes, (INCHES[chart.size][0], 1.45), 0.25, 0.4, 0.25, 0.05)
    for index, name in enumerate(chart.names):
        shade = ZONE_SHADES[min(index, count - 1 - index, len(ZONE_SHADES) - 1)]
        axes.fill_between([index, index + 1], 0.62, fc=shade, ec=INK, lw=0.6)
        lines = textwrap.fill(name, 80 // count, break_long_words=False, break_on_hyphens=False)
        write(axes, index + 0.5, 0.29, lines)
    at = float(np.interp(chart.value, [edge for edge, _ in chart.edges], range(count + 1)))
    axes.plot(at, 0.68, "v", ms=8, color=TREND, mec=INK, mew=0.5, clip_on=False)
    write(axes, min(max(at, 0.25), count - 0.25), 0.79, chart.label, va="bottom", bold=True)
    x_axis(axes, Scale(0, count, [*range(count + 1)], [label for _, label in chart.edges]), ruled=False)
    axes.set_ylim(-0.01, 1)


def tracks(axes: Axes, chart: Tracks, numbers: Numbers) -> None:
    """They share one pair of axes, each in a band of its own, which is far quicker."""
    x = scale_for(chart.x, numbers, whole=True, most=10)
    ticks, labels = [], []
    for floor, track in enumerate(reversed(chart.tracks)):
        y = scale_for(np.concatenate([track.values, *(track.limits or ())]), numbers, most=3)
        ticks += list(_heights(np.array(y.ticks), y, floor))
        labels += y.labels
        _band(axes, chart.x, track, x, y, floor)
    count = len(chart.tracks)
    place(axes, (INCHES[chart.size][0], 0.45 + BAND * count), 0.15 + widest(labels), 0.4, 0.16, 0.05)
    shown = [(tick, label) for tick, label in zip(x.ticks, x.labels, strict=True) if chart.x[0] <= tick <= chart.x[-1]]
    x_axis(axes, Scale(x.low, x.high, [tick for tick, _ in shown], [label for _, label in shown]), chart.x_label)
    y_axis(axes, Scale(0, count, ticks, labels), size=8, ruled=False)


def _heights(values: Floats, y: Scale, floor: int) -> Floats:
    return floor + PLOTTED * y.share(values)


def _band(axes: Axes, runs: Floats, track: Track, x: Scale, y: Scale, floor: int) -> None:
    axes.plot([x.low, x.low, x.high], [floor + PLOTTED, floor, floor], color=INK, lw=0.6, clip_on=False)
    room = INCHES["full"][0] - 1
    size = 8.5 if widest([track.title + y.suffix], 8.5) <= room else 6.5  # in which two lines fit
    title = wrapped(track.title + y.suffix, room, size)
    write(axes, x.low, floor + PLOTTED + 0.04, title, size=size, ha="left", va="bottom")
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
