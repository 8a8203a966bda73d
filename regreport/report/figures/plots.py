"""Points, lines and bars against two axes. Margins are computed, which is several times quicker than measuring them."""

import math
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from regreport.core.arrays import Floats
from regreport.report.document.numbers import Numbers
from regreport.report.figures.axes import Scale, scale_for, tallest_stems, visible_points
from regreport.report.figures.canvas import labels_depth, place, x_axis, y_axis
from regreport.report.figures.lettering import TYPE_SIZE, write
from regreport.report.figures.placement import MARK_TYPE, place_labels
from regreport.report.figures.shapes import MOST_SERIES, Line, Plot, Series
from regreport.report.figures.style import FILL, GUIDE, INCHES, INK, POINT, STRIP, TREND
from regreport.report.figures.wrapping import axis_title, further_lines, widest, widest_word, wrapped

SERIES_COLOURS = (POINT, TREND, "#1b8a6b", "#8a4f9e", INK, "#b58900", "#56a0d3", GUIDE)
STROKES = {"trend": (TREND, 1.3), "solid": (POINT, 1.3), "thread": (POINT, 0.4), "faint": ("#b4b4b4", 0.4)}
KEY_TYPE, SMALLEST_TYPE = 8, 7  # points
RIGHT, WIDEST_MARK, KEY_SIGN = 0.16, 0.95, 0.45  # inches; the last is an entry's line and the space around it
SLANT, UPRIGHT_ROOM = 50, 2.2  # degrees; inches, of all the lines of a label that stands upright
MOST_STEMS = 40  # that labels keep clear of
SERIES_MARKERS = "os^DvPX*"
SERIES_DASHES: tuple[Any, ...] = ("-", "--", "-.", ":", (0, (7, 2)), (0, (4, 1, 1, 1, 1, 1)), (0, (2, 2)), (0, (9, 1)))


def draw_plot(axes: Axes, plot: Plot, numbers: Numbers) -> None:
    size = (INCHES["full"][0], STRIP) if plot.size == "full" else INCHES[plot.size]
    in_series = [pair for series in plot.series for pair in (series.points, series.line)]
    data = [pair for pair in (plot.points, plot.stems, plot.bars, *plot.areas, *in_series) if pair]
    data += [(line.x, line.y) for line in plot.lines if line.style != "guide" and (plot.areas or not data)]
    labels = [wrapped(series.label, size[0] - 1.2, KEY_TYPE) for series in plot.series]
    heights = [*(y for _, y in data), *(line.y for line in plot.lines if line.style != "guide"), np.array(plot.levels)]
    most = max(int(size[0] * 1.8), 5 if plot.counts == "x" else 0)  # counts are short, so more of them fit
    x = scale_for(np.concatenate([x for x, _ in data]), numbers, whole=plot.counts == "x", most=most)
    x = x if plot.x_label else Scale(-1, 1, [], [])
    from_zero = bool(plot.stems or plot.bars or plot.areas)
    y = scale_for(np.concatenate([*heights, plot.y_span]), numbers, from_zero, whole=plot.counts == "y", most=7)
    y_title = axis_title(plot.y_label + y.suffix, size[1] - 0.35)
    left = 0.3 + widest(y.labels) + further_lines([y_title])
    x_size, slant = float(TYPE_SIZE), 0
    if count := len(plot.categories):
        names, x_size, slant = _categories(plot.categories, (size[0] - left - RIGHT) / count, left)
        x = Scale(0.5, count + 0.5, [*range(1, count + 1)], names)
    x_title = axis_title(plot.x_label + x.suffix, size[0] - 0.15)
    key_columns = _key_columns(labels, size[0] - left)
    key_rows = [labels[at : at + key_columns] for at in range(0, len(labels), key_columns)]
    key_height = sum(0.17 + 1.2 * further_lines(row, KEY_TYPE) for row in key_rows)
    below = labels_depth(x.labels, x_size, slant) + further_lines([x_title])
    size = size[0], size[1] + key_height + below  # so the plots in a row of panels are equally high
    place(axes, size, left, 0.4 + below, RIGHT, key_height + (0.22 if plot.title else 0.08))
    x_axis(axes, x, x_title, x_size, slant=slant)
    y_axis(axes, y, y_title)
    write(axes, 0, 1, plot.title, axes.transAxes, ha="left", va="bottom", shift=(0, 1.75 + 72 * key_height))
    if plot.bars:
        edges, counts = plot.bars
        across = np.column_stack([edges[:-1], edges[:-1], edges[1:], edges[1:]]).ravel()
        up = np.column_stack([0 * counts, counts, counts, 0 * counts]).ravel()
        axes.fill(across, up, fc=FILL, ec=POINT, lw=0.5)
    for area in plot.areas:
        axes.fill_between(*area, fc=FILL, ec=POINT, lw=0.5, hatch="////")
        # A tail can be too thin to see, so its stretch of the axis is marked too.
        axes.plot(area[0], 0 * area[0], color=POINT, lw=3, solid_capstyle="butt", clip_on=False)
    if plot.stems:
        shown = tallest_stems(*plot.stems)
        axes.vlines(plot.stems[0][shown], 0, plot.stems[1][shown], color=POINT, lw=1.2 if len(shown) < 80 else 0.5)
    if plot.segments:
        shown = visible_points(plot.segments[0], plot.segments[1])
        across, start, end = (values[shown] for values in plot.segments)
        axes.vlines(across, start, end, color=INK, lw=0.7, zorder=2.2)
    if plot.rings:
        shown = visible_points(*plot.rings)
        axes.plot(plot.rings[0][shown], plot.rings[1][shown], "o", ms=7, mec=INK, mfc="none", mew=0.6)
    if plot.series:
        handles = [_series(axes, series, index) for index, series in enumerate(plot.series)]
        layout: Any = {"loc": "lower left", "bbox_to_anchor": (0, 1), "borderaxespad": 0, "borderpad": 0.2}
        layout |= {"columnspacing": 1.2, "handletextpad": 0.5}
        order = sorted(range(len(labels)), key=lambda index: index % key_columns)  # matplotlib fills down, not across
        entries = [handles[index] for index in order], [labels[index] for index in order]
        axes.legend(*entries, ncols=key_columns, frameon=False, fontsize=KEY_TYPE, labelspacing=0.3, **layout)
    if plot.points:
        shown = visible_points(*plot.points)
        radius = 3.4 if len(shown) < 300 else 1.8
        # Overlaps in a thinned crowd say nothing of its density, and their shades would treble the file.
        alpha = 1 if len(shown) < len(plot.points[0]) / 2 else 0.75
        axes.plot(plot.points[0][shown], plot.points[1][shown], "o", ms=radius, mec="none", mfc=POINT, alpha=alpha)
    for line in [*plot.lines, *(Line(np.array([x.low, x.high]), np.full(2, level)) for level in plot.levels)]:
        _line(axes, line, x, y)
    if plot.marks:
        _marks(axes, plot, x, y, size)


def _categories(names: tuple[str, ...], slot: float, left: float) -> tuple[list[str], float, int]:
    """Their labels, size and slant. They are turned if even in small type a word outgrows its slot."""
    for size in (TYPE_SIZE, KEY_TYPE, SMALLEST_TYPE):
        if widest_word(names, size) <= slot - 0.04:
            return [wrapped(name, slot - 0.04, size) for name in names], size, 0
    if widest(names, SMALLEST_TYPE) * math.cos(math.radians(SLANT)) <= left + slot / 2 - 0.1:  # inside the figure
        return [" ".join(name.split()) for name in names], SMALLEST_TYPE, SLANT
    return [wrapped(name, UPRIGHT_ROOM / max(1, int(slot / 0.13)), SMALLEST_TYPE) for name in names], SMALLEST_TYPE, 90


def _key_columns(labels: list[str], room: float) -> int:
    """A short key is one row or one column, so that it reads in its order."""
    if sum(KEY_SIGN + widest([label], KEY_TYPE) for label in labels) <= room:
        return max(1, len(labels))
    return 1 if len(labels) <= 3 else max(1, int(room / (KEY_SIGN + widest(labels, KEY_TYPE))))


def _series(axes: Axes, series: Series, index: int) -> Line2D:
    """Returns its entry in the key."""
    index %= MOST_SERIES
    dots: Any = {"marker": SERIES_MARKERS[index], "ms": 3.4, "mec": "none"} if series.points else {}
    stroke: Any = {"color": SERIES_COLOURS[index], "lw": 1.3, "ls": SERIES_DASHES[index] if series.line else "none"}
    if series.points:
        shown = visible_points(*series.points)
        axes.plot(series.points[0][shown], series.points[1][shown], alpha=0.75, **dots, **stroke | {"ls": "none"})
    if series.line:
        axes.plot(*series.line, zorder=3, **stroke)
    return Line2D([], [], **dots, **stroke)


def _line(axes: Axes, line: Line, x: Scale, y: Scale) -> None:
    if line.style != "guide":
        colour, width = STROKES[line.style]
        axes.plot(line.x, line.y, color=colour, lw=width)
        return
    axes.plot(line.x, line.y, color=GUIDE, lw=0.7, dashes=(4, 2.5), zorder=1)
    inside = np.flatnonzero((line.x >= x.low) & (line.x <= x.high) & (line.y >= y.low) & (line.y <= y.high))
    if line.note and len(inside):
        write(axes, line.x[inside[-1]], line.y[inside[-1]], f" {line.note}", size=7, color=GUIDE, ha="left")


def _marks(axes: Axes, plot: Plot, x: Scale, y: Scale, size: tuple[float, float]) -> None:
    inches = np.array(size) * axes.get_position().size

    def placed(across: Floats, up: Floats) -> Floats:
        return np.asarray(np.column_stack([x.share(across), y.share(up)]) * inches)

    across, up = plot.points or plot.stems or (np.zeros(0), np.zeros(0))
    shown = visible_points(across, up)
    lines = [placed(line.x, line.y) for line in plot.lines if line.style not in ("thread", "faint")]
    lines += [placed(*series.line) for series in plot.series if series.line]
    lines += [placed(np.array([x.low, x.high]), np.full(2, level)) for level in plot.levels]
    tallest = np.argsort(-up)[:MOST_STEMS] if plot.stems else range(0)
    lines += [placed(np.full(2, across[at]), np.array([0, up[at]])) for at in tallest]
    room = min(max(WIDEST_MARK, widest_word((text for *_, text in plot.marks), MARK_TYPE)), inches[0])
    marks = [(x.share(a) * inches[0], y.share(b) * inches[1], wrapped(t, room, MARK_TYPE)) for a, b, t in plot.marks]
    boxes = place_labels(marks, placed(across[shown], up[shown]), lines, tuple(inches))
    for (*point, text), box in zip(marks, boxes, strict=True):
        centre = np.array([box.x, box.y]) / inches
        if box.is_far:
            axes.plot(*zip(point / inches, centre, strict=True), color=GUIDE, lw=0.4, transform=axes.transAxes)
        on_white = box.is_far or box.is_crossed
        write(axes, centre[0], centre[1], text, axes.transAxes, size=MARK_TYPE, color=INK, on_white=on_white)
