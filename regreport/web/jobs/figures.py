"""Figures that were drawn before are not drawn again, and those that there is no time for are left blank."""

import hashlib
import io
import math
import pickle
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, partial

from PIL import Image

from regreport.confine.child import stop_if_unwanted
from regreport.report.document.numbers import Numbers
from regreport.report.document.writer import PAINTER
from regreport.report.figures.canvas import DPI
from regreport.report.figures.draw import Painter
from regreport.report.figures.shapes import Chart
from regreport.report.figures.style import INCHES

MOST_BYTES = 32 * 2**20  # about a thousand figures
BLANK = "#f0f0f0"

_drawn: OrderedDict[bytes, bytes] = OrderedDict()  # the one that was used last is last


@dataclass
class Allowance:
    """The time that a report has for drawing, and how many figures did not fit in it."""

    deadline: float  # by time.monotonic: no figure is begun after it
    blanks: int = 0


@contextmanager
def figures_reused(seconds: float = math.inf) -> Iterator[Allowance]:
    """For the reports that are written within the block."""
    allowance = Allowance(time.monotonic() + seconds)
    token = PAINTER.set(partial(_Remembering, allowance=allowance))
    try:
        yield allowance
    finally:
        PAINTER.reset(token)


class _Remembering(Painter):
    def __init__(self, numbers: Numbers, allowance: Allowance) -> None:
        super().__init__(numbers)
        self._allowance = allowance

    def png(self, chart: Chart) -> bytes:
        stop_if_unwanted()
        key = _key(chart, self.numbers)
        if key in _drawn:
            _drawn.move_to_end(key)
            return _drawn[key]
        if time.monotonic() >= self._allowance.deadline:
            self._allowance.blanks += 1
            return _blank(chart.size)
        _drawn[key] = png = super().png(chart)
        while sum(map(len, _drawn.values())) > MOST_BYTES:
            _drawn.popitem(last=False)
        return png


def _key(chart: Chart, numbers: Numbers) -> bytes:
    """Of every field but the description, which is not drawn. The pickle is only hashed, never loaded."""
    stream = io.BytesIO()
    pickler = pickle.Pickler(stream)
    pickler.fast = True  # or equal charts would differ by which of their parts are one object
    pickler.dump((replace(chart, alt=""), numbers))
    return hashlib.sha256(stream.getbuffer()).digest()


@cache
def _blank(size: str) -> bytes:
    """Of the figure's usual shape, so that little of the text moves when the figure arrives."""
    width, height = (round(inches * DPI) for inches in INCHES[size])
    png = io.BytesIO()
    Image.new("P", (width, height), BLANK).save(png, "PNG")
    return png.getvalue()
