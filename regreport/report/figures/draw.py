"""Drawing with matplotlib. Margins are computed and one canvas is reused, which is several times quicker."""

import io
import warnings
from collections.abc import Iterable
from typing import Any

import numpy as np
from matplotlib import rc_context, rcParamsDefault
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from PIL import Image

from regreport.report.figures.axes import Scale, scale_for, tallest_stems, visible_points
from regreport.report.figures.shapes import Bars, Chart, HeatMap, Line, Plot, Series
from regreport.report.numbers import Numbers

DPI = 240
INCHES = {
    "third": (1.94, 1.8),
    "half": (2.9, 2.45),
    "wide": (4.2, 2.5),
    "full": (5.8, 5.0),
}  # as printed: see the image widths in print.css
INK, POINT, TREND, GUIDE, FILL = "#1c1c1c", "#2b5d8a", "#c4500a", "#6b6b6b", "#b9cfe2"
CORRELATION = LinearSegmentedColormap.from_list("correlation", ["#d9772a", "#f7f7f7", "#3d7ab3"]).with_extremes(bad="w")
SERIES_COLOURS = (POINT, TREND, "#1b8a6b", "#8a4f9e", INK, "#b58900", "#56a0d3", GUIDE)
SERIES_MARKERS = "os^DvPX*"
SERIES_DASHES: tuple[Any, ...] = ("-", "--", "-.", ":", (0, (7, 2)), (0, (4, 1, 1, 1, 1, 1)), (0, (2, 2)), (0, (9, 1)))
LETTER = 0.062  # inches that a character of a label takes, on average
LONGEST_NAME = 30
MOST_NUMBERED = 18  # variables whose correlations still fit in a heat map's cells
# Every default is restored, so that a user's own matplotlib settings cannot change a report.
STYLE: Any = {key: value for key, value in rcParamsDefault.items() if key != "backend"} | {
    "font.family": ["STIXGeneral", "DejaVu Sans"],
    "font.size": 9,
    "axes.titlesize": 9,
    "axes.linewidth": 0.6,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "text.parse_math": False,
    "text.hinting": "no_hinting",
    **{f"{axis}tick.major.{key}": value for axis in "xy" for key, value in (("size", 2.5), ("width", 0.6), ("pad", 2))},
}


class Painter:
    def __init__(self, numbers: Numbers) -> None:
        self.numbers = numbers
        self._plots: Axes | None = None

    def png(self, chart: Chart) -> bytes:
        with rc_context(STYLE), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")  # a name in another script is still in the table beside it
            canvas = FigureCanvasAgg(self.draw(chart).get_figure(root=True))
            canvas.draw()  # type: ignore[no-untyped-call]
        pixels = Image.fromarray(np.asarray(canvas.buffer_rgba()))  # type: ignore[no-untyped-call]
        png = io.BytesIO()
        pixels.convert("RGB").save(png, "PNG", compress_level=2)
        return png.getvalue()

    def draw(self, chart: Chart) -> Axes:
        if isinstance(chart, HeatMap):
            return _heat_map(_new_axes(), chart, self.numbers)
        if isinstance(chart, Bars):
            return _bars(_new_axes(), chart, self.numbers)
        self._plots = axes = self._plots or _new_axes()
        for artist in (*axes.lines, *axes.collections, *axes.patches, *axes.texts):
            artist.remove()
        if key := axes.get_legend():
            key.remove()
        return _plot(axes, chart, self.numbers)


def _new_axes() -> Axes:
    axes = Figure(dpi=DPI).add_axes((0, 0, 1, 1))
    axes.set_autoscale_on(False)
    return axes


def _place(axes: Axes, size: tuple[float, float], left: float, bottom: float, right: float, top: float) -> None:
    """Margins are in inches. Fixing the labels' places spares matplotlib from measuring every tick."""
    width, height = size
    inner = width - left - right, height - bottom - top
    figure = axes.get_figure(root=True)
    assert figure is not None
    figure.set_size_inches(size)
    axes.set_position((left / width, bottom / height, inner[0] / width, inner[1] / height))
    axes.xaxis.set_label_coords(0.5, -0.22 / inner[1])
    axes.yaxis.set_label_coords(-(left - 0.17) / inner[0], 0.5)


def _shortened(text: str, most: int = LONGEST_NAME) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-(most // 2 - 1) :]}"


def _longest(texts: Iterable[str]) -> float:
    return LETTER * max(map(len, texts), default=0)


def _plot(axes: Axes, plot: Plot, numbers: Numbers) -> Axes:
    size = INCHES[plot.size]
    in_series = [pair for series in plot.series for pair in (series.points, series.line)]
    data = [pair for pair in (plot.points, plot.stems, plot.bars, *in_series) if pair]
    labels = [_shortened(series.label) for series in plot.series]
    key_columns = max(1, min(len(labels), int((size[0] - 0.6) / (0.55 + _longest(labels)))))
    key_height = 0.17 * -(-len(labels) // key_columns)
    heights = [*(y for _, y in data), *(line.y for line in plot.lines if line.style == "trend"), np.array(plot.levels)]
    x = scale_for(np.concatenate([x for x, _ in data]), numbers, whole=plot.counts == "x", most=int(size[0] * 1.8))
    y = scale_for(
        np.concatenate(heights), numbers, from_zero=bool(plot.stems or plot.bars), whole=plot.counts == "y", most=7
    )
    top = key_height + (0.22 if plot.title else 0.08)
    _place(axes, (size[0], size[1] + key_height), 0.3 + _longest(y.labels), 0.4, 0.16, top)
    axes.set_xticks(x.ticks, x.labels)
    axes.set_yticks(y.ticks, y.labels)
    axes.set(xlim=(x.low, x.high), ylim=(y.low, y.high))
    axes.set_xlabel(_shortened(plot.x_label, int(size[0] * 13)) + x.suffix)
    axes.set_ylabel(_shortened(plot.y_label, int(size[1] * 14.5) - len(y.suffix)) + y.suffix)
    axes.set_title(plot.title, loc="left", y=1, pad=4 + 72 * key_height)
    if plot.bars:
        edges, counts = plot.bars
        outline = np.column_stack([0 * counts, counts, counts, 0 * counts]).ravel()
        axes.fill(
            np.column_stack([edges[:-1], edges[:-1], edges[1:], edges[1:]]).ravel(), outline, fc=FILL, ec=POINT, lw=0.5
        )
    if plot.stems:
        shown = tallest_stems(*plot.stems)
        axes.vlines(plot.stems[0][shown], 0, plot.stems[1][shown], color=POINT, lw=1.2 if len(shown) < 80 else 0.5)
    if plot.segments:
        shown = visible_points(plot.segments[0], plot.segments[1])
        across, start, end = (values[shown] for values in plot.segments)
        axes.vlines(across, start, end, color=GUIDE, lw=0.5)
    if plot.rings:
        shown = visible_points(*plot.rings)
        axes.plot(plot.rings[0][shown], plot.rings[1][shown], "o", ms=7, mec=INK, mfc="none", mew=0.6)
    if plot.series:
        handles = [_series(axes, series, index) for index, series in enumerate(plot.series)]
        layout: Any = {"loc": "lower left", "bbox_to_anchor": (0, 1), "borderaxespad": 0, "borderpad": 0.2}
        axes.legend(handles, labels, ncols=key_columns, frameon=False, fontsize=8, labelspacing=0.3, **layout)
    if plot.points:
        shown = visible_points(*plot.points)
        radius = 3.4 if len(shown) < 300 else 1.8
        axes.plot(plot.points[0][shown], plot.points[1][shown], "o", ms=radius, mec="none", mfc=POINT, alpha=0.75)
    for line in [*plot.lines, *(Line(np.array([x.low, x.high]), np.full(2, level)) for level in plot.levels)]:
        _line(axes, line, x, y)
    _marks(axes, plot.marks, x, y)
    return axes


def _series(axes: Axes, series: Series, index: int) -> Line2D:
    """Returns its entry in the key."""
    index %= len(SERIES_COLOURS)
    dots: Any = {"marker": SERIES_MARKERS[index], "ms": 3.4, "mec": "none"} if series.points else {}
    stroke: Any = {"color": SERIES_COLOURS[index], "lw": 1.3, "ls": SERIES_DASHES[index] if series.line else "none"}
    if series.points:
        shown = visible_points(*series.points)
        axes.plot(series.points[0][shown], series.points[1][shown], alpha=0.75, **dots, **stroke | {"ls": "none"})
    if series.line:
        axes.plot(*series.line, zorder=3, **stroke)
    return Line2D([], [], **dots, **stroke)


def _line(axes: Axes, line: Line, x: Scale, y: Scale) -> None:
    if line.style == "trend":
        axes.plot(line.x, line.y, color=TREND, lw=1.3)
        return
    axes.plot(line.x, line.y, color=GUIDE, lw=0.7, dashes=(4, 2.5), zorder=1)
    inside = np.flatnonzero((line.x >= x.low) & (line.x <= x.high) & (line.y >= y.low) & (line.y <= y.high))
    if line.note and len(inside):
        axes.text(line.x[inside[-1]], line.y[inside[-1]], f" {line.note}", size=7, color=GUIDE, va="center")


def _marks(axes: Axes, marks: list[tuple[float, float, str]], x: Scale, y: Scale) -> None:
    """Each label goes on the side of its point with more room, and moves on if an earlier one is there."""
    taken: list[tuple[float, float]] = []
    for at_x, at_y, text in marks:
        across, up = x.share(at_x), y.share(at_y)
        side = 1 if across < 0.7 else -1
        while any(abs(across - a) < 0.04 + 0.025 * len(text) and abs(up - b) < 0.05 for a, b in taken):
            up += 0.03 if y.share(at_y) < 0.5 else -0.03
        taken.append((across, up))
        align = "left" if side > 0 else "right"
        axes.text(across + 0.018 * side, up, text, size=7.5, color=INK, ha=align, va="center", transform=axes.transAxes)


def _bars(axes: Axes, chart: Bars, numbers: Numbers) -> Axes:
    names, values = [_shortened(name) for name in chart.values], np.array(list(chart.values.values()))
    x = scale_for(np.append(values, chart.limit), numbers, from_zero=True, most=5)
    _place(axes, (INCHES["wide"][0], 0.6 + 0.17 * len(names)), 0.15 + _longest(names), 0.4, 0.16, 0.05)
    axes.barh(
        range(len(names)), values, 0.65, color=[TREND if v >= chart.limit else FILL for v in values], ec=INK, lw=0.4
    )
    axes.axvline(chart.limit, color=GUIDE, lw=0.7, dashes=(4, 2.5))
    axes.set_xticks(x.ticks, x.labels)
    axes.set_yticks(range(len(names)), names)
    axes.set(xlim=(0, x.high), ylim=(len(names) - 0.4, -0.6), xlabel=chart.x_label + x.suffix)
    return axes


def _heat_map(axes: Axes, chart: HeatMap, numbers: Numbers) -> Axes:
    """The lower triangle: the rest repeats it."""
    names = [_shortened(name, 24) for name in chart.names]
    cells = len(names) - 1
    values = np.where(np.tri(cells, dtype=bool), chart.values[1:, :-1], np.nan)
    width, left, bottom = INCHES[chart.size][0], 0.15 + _longest(names), 0.2 + 0.7 * _longest(names[:-1])
    side = min(width - left - 0.1, 0.6 * cells)
    height = side * 0.8
    margin = (width - left - side) / 2
    _place(axes, (width, height + bottom + 0.05), left + margin, bottom, margin, 0.05)
    axes.pcolormesh(values, cmap=CORRELATION, vmin=-1, vmax=1, edgecolors="w", lw=0.5)
    size = 8.5 if cells <= MOST_NUMBERED else 7
    centres = np.arange(cells) + 0.5
    axes.set_xticks(centres, names[:-1], rotation=40, ha="right", rotation_mode="anchor", size=size)
    axes.set_yticks(centres, names[1:], size=size)
    axes.set(xlim=(0, cells), ylim=(cells, 0), frame_on=False)
    axes.tick_params(length=0)
    if len(names) <= MOST_NUMBERED:
        for row, column in np.argwhere(np.isfinite(values)):
            text = numbers.fixed(values[row, column], 2)
            axes.text(column + 0.5, row + 0.5, text, size=min(9, 24 * side / cells), ha="center", va="center_baseline")
    if cells > 3:
        _colour_key(axes, cells, numbers)
    return axes


def _colour_key(axes: Axes, cells: int, numbers: Numbers) -> None:
    """In the corner that the triangle leaves empty."""
    edges = cells * np.linspace(0.66, 0.96, 42)
    axes.pcolormesh(edges, cells * np.array([0.03, 0.06]), [np.linspace(-1, 1, 41)], cmap=CORRELATION)
    for value in (-1, 0, 1):
        axes.text(cells * (0.81 + 0.15 * value), cells * 0.075, numbers.count(value), size=8, ha="center", va="top")
