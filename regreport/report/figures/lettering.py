"""A figure's text, filled from outlines that are looked up once. matplotlib's own is several times slower."""

import warnings
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Bbox, Transform

FONTS = ["STIXGeneral", "DejaVu Sans"]
TYPE_SIZE = 9  # points
ASCENT, DESCENT, LEADING = 0.75, 0.25, 1.2  # of a line, over the size of its type
ACROSS = {"left": 0.0, "center": 0.5, "right": 1.0}
DOWN = {"top": 0.0, "center": 0.5, "bottom": 1.0}


@dataclass(frozen=True)
class Lettering:
    """`ha` and `va` name the point of the text that is placed, and about which it is turned."""

    size: float = TYPE_SIZE
    ha: Literal["left", "center", "right"] = "center"
    va: Literal["top", "center", "bottom"] = "center"
    rotation: float = 0
    shift: tuple[float, float] = (0, 0)  # points
    color: str = "black"
    bold: bool = False
    on_white: bool = False


class Label(Artist):
    zorder = 3

    def __init__(self, x: float, y: float, text: str, style: Lettering) -> None:
        super().__init__()
        self.at, self.text, self.style = (x, y), text, style
        self._outline, self._box = _set(text, style)

    def get_window_extent(self, renderer: RendererBase | None = None) -> Bbox:
        return self._box.transformed(self._to_pixels())

    def draw(self, renderer: RendererBase) -> None:
        context, placed = renderer.new_gc(), self._to_pixels()
        context.set_linewidth(0)
        context.set_snap(False)
        if self.style.on_white:
            box = Path(self._box.padded(0.07).corners()[[0, 1, 3, 2]])
            renderer.draw_path(context, box, placed, to_rgba("white"))
        renderer.draw_path(context, self._outline, placed, to_rgba(self.style.color))

    def _to_pixels(self) -> Transform:
        assert self.figure is not None
        point, style = self.figure.dpi / 72, self.style
        x, y = self.get_transform().transform(self.at) + point * np.array(style.shift)
        return Affine2D().scale(point * style.size).rotate_deg(style.rotation).translate(x, y)


def write(axes: Axes, x: float, y: float, text: str, transform: Transform | None = None, **style: Any) -> None:
    """At a place in the data, unless a `transform` says otherwise. The `style` is that of `Lettering`."""
    if text.strip():
        label = Label(x, y, text, Lettering(**style))
        label.set_transform(transform or axes.transData)
        axes.figure.add_artist(label)  # the axes would work out a clipping path for each


def line_width(line: str) -> float:
    """In type of size 1. Letter by letter, so without kerning, which is quick and errs on the large side."""
    return sum(_piece(letter, False)[2] for letter in line)


@lru_cache(2000)
def _set(text: str, style: Lettering) -> tuple[Path, Bbox]:
    """The outline and the room that it takes, around the point that is placed, in type of size 1."""
    lines = text.split("\n")
    height = ASCENT + DESCENT + LEADING * (len(lines) - 1)
    top, widest = DOWN[style.va] * height, 0.0
    vertices, codes = [np.empty((0, 2))], [np.empty(0, Path.code_type)]
    for index, line in enumerate(lines):
        # Words are kerned and shaped whole. Numbers seldom recur, but their digits do.
        pieces = [_piece(piece, style.bold) for piece in ([line] if any(map(str.isalpha, line)) else line)]
        width = sum(advance for *_, advance in pieces)
        pen, widest = -ACROSS[style.ha] * width, max(widest, width)
        for its_vertices, its_codes, advance in pieces:
            vertices.append(np.add(its_vertices, (pen, top - ASCENT - LEADING * index)))
            codes.append(its_codes)
            pen += advance
    box = Bbox.from_bounds(-ACROSS[style.ha] * widest, top - height, widest, height)
    return Path(np.concatenate(vertices), np.concatenate(codes)), box


@lru_cache(2000)
def _piece(text: str, bold: bool) -> tuple[Any, Any, float]:
    """Its vertices, their codes, and how far it moves the pen."""
    font = FontProperties(family=FONTS, weight="bold" if bold else "normal", size=1)
    with warnings.catch_warnings(action="ignore"):  # a name in another script is still in the table beside it
        vertices, codes = text_to_path.get_text_path(font, text)
        # Only ink is measured, so the bars make spaces and side bearings count.
        advance = _ink_width(f"|{text}|", font) - _ink_width("||", font)
    return np.array(vertices) / text_to_path.FONT_SCALE, np.array(codes, Path.code_type), advance


@lru_cache(4)
def _ink_width(text: str, font: FontProperties) -> float:
    return text_to_path.get_text_width_height_descent(text, font, False)[0]
