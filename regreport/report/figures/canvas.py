"""The look that all figures share, and placing a plot on its canvas."""

from collections.abc import Iterable
from typing import Any

from matplotlib import rcParamsDefault
from matplotlib.axes import Axes
from matplotlib.figure import Figure

DPI = 240
# As printed: see the image widths in print.css.
INCHES = {
    "third": (1.94, 1.8),
    "half": (2.9, 2.45),
    "wide": (4.2, 2.5),
    "full": (5.8, 5.0),
}
INK, POINT, TREND, GUIDE, FILL = "#1c1c1c", "#2b5d8a", "#c4500a", "#6b6b6b", "#b9cfe2"
LETTER = 0.062  # inches that a character of a label takes, on average
LONGEST_NAME = 30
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


def new_axes() -> Axes:
    axes = Figure(dpi=DPI).add_axes((0, 0, 1, 1))
    axes.set_autoscale_on(False)
    return axes


def place(axes: Axes, size: tuple[float, float], left: float, bottom: float, right: float, top: float) -> None:
    """Margins are in inches. Fixing the labels' places spares matplotlib from measuring every tick."""
    width, height = size
    inner = width - left - right, height - bottom - top
    figure = axes.get_figure(root=True)
    assert figure is not None
    figure.set_size_inches(size)
    axes.set_position((left / width, bottom / height, inner[0] / width, inner[1] / height))
    axes.xaxis.set_label_coords(0.5, -0.22 / inner[1])
    axes.yaxis.set_label_coords(-(left - 0.17) / inner[0], 0.5)


def shortened(text: str, most: int = LONGEST_NAME) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-(most // 2 - 1) :]}"


def longest(texts: Iterable[str]) -> float:
    return LETTER * max(map(len, texts), default=0)
