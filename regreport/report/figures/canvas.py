"""A figure's canvas, with the plot's place and its axes on it."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib import rc_context, rcParams, rcParamsDefault
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.markers import TICKDOWN, TICKLEFT
from matplotlib.transforms import Transform

from regreport.report.figures.axes import Scale
from regreport.report.figures.lettering import FONTS, TYPE_SIZE, write
from regreport.report.figures.png import encoded
from regreport.report.figures.wrapping import further_lines, widest

DPI = 240
TICK, TICK_PAD, RULE = 2.5, 2, 0.6  # points
# Every default is restored, so that a user's own matplotlib settings cannot change a report.
STYLE: Any = {key: value for key, value in rcParamsDefault.items() if key != "backend"} | {
    "font.family": FONTS,
    "font.size": TYPE_SIZE,
    "text.parse_math": False,
    "text.hinting": "no_hinting",
}


@contextmanager
def styled() -> Iterator[None]:
    differing = {key: value for key, value in STYLE.items() if rcParams[key] != value}  # each is validated when set
    with rc_context(differing), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # of a name in the key
        yield


def new_axes() -> Axes:
    """Bare, since matplotlib's own ticks would take most of a figure's time. `x_axis` and `y_axis` draw ours."""
    axes = FigureCanvasAgg(Figure(dpi=DPI)).figure.add_axes((0, 0, 1, 1))
    axes.set_autoscale_on(False)
    axes.set_axis_off()
    return axes


def emptied(axes: Axes) -> Axes:
    for artist in (*axes.lines, *axes.collections, *axes.patches, *axes.figure.artists, axes.get_legend()):
        if artist:
            artist.remove()
    axes.containers.clear()
    return axes


def as_png(axes: Axes) -> bytes:
    canvas: Any = axes.figure.canvas
    canvas.draw()
    return encoded(np.asarray(canvas.buffer_rgba()))


def place(axes: Axes, size: tuple[float, float], left: float, bottom: float, right: float, top: float) -> None:
    """Margins are in inches."""
    width, height = size
    inner = width - left - right, height - bottom - top
    figure = axes.get_figure(root=True)
    assert figure is not None
    figure.set_size_inches(size)
    axes.set_position((left / width, bottom / height, inner[0] / width, inner[1] / height))


def x_axis(
    axes: Axes, x: Scale, title: str = "", size: float = TYPE_SIZE, ruled: bool = True, slant: float = 0
) -> None:
    axes.set_xlim(x.low, x.high)
    along = axes.get_xaxis_transform()
    _rule(axes, x.ticks, [0] * len(x.ticks), along, marker=TICKDOWN, ls="none")
    if ruled:
        _rule(axes, [0, 1], [0, 0], axes.transAxes)
    turned: Any = {"ha": "right", "va": "center", "rotation": slant} if slant else {"va": "top"}
    for tick, label in zip(x.ticks, x.labels, strict=True):
        write(axes, tick, 0, label, along, size=size, shift=(0, -TICK - TICK_PAD * (2 if slant else 1)), **turned)
    # Under the middle of the plot, or as near it as leaves the title inside the figure.
    half = widest([title]) / 2 + 0.02
    beyond = max(0, half - (axes.figure.bbox.x1 - (axes.bbox.x0 + axes.bbox.x1) / 2) / DPI)
    drop = 0.22 + labels_depth(x.labels, size, slant)
    write(axes, 0.5, 0, title, axes.transAxes, va="top", shift=(-beyond * 72, -drop * 72))


def labels_depth(labels: list[str], size: float, slant: float) -> float:
    """The inches that they take below the axis, beyond those of one level line."""
    return max(0, widest(labels, size) * math.sin(math.radians(slant)) - 0.05) if slant else further_lines(labels, size)


def y_axis(axes: Axes, y: Scale, title: str = "", size: float = TYPE_SIZE, ruled: bool = True) -> None:
    """The plot must have its place by now."""
    axes.set_ylim(y.low, y.high)
    along = axes.get_yaxis_transform()
    _rule(axes, [0] * len(y.ticks), y.ticks, along, marker=TICKLEFT, ls="none")
    if ruled:
        _rule(axes, [0, 0], [0, 1], axes.transAxes)
    for tick, label in zip(y.ticks, y.labels, strict=True):
        write(axes, 0, tick, label, along, size=size, ha="right", shift=(-TICK - TICK_PAD, 0))
    write(axes, 0, 0.5, title, axes.transAxes, va="top", rotation=90, shift=((0.045 - axes.bbox.x0 / DPI) * 72, 0))


def _rule(axes: Axes, x: list[float], y: list[float], transform: Transform, **style: Any) -> None:
    line = Line2D(x, y, color="black", lw=RULE, ms=TICK, mew=RULE, zorder=2.5, **style)
    line.set_transform(transform)
    axes.figure.add_artist(line)
