"""Drawing in a second process, which loads matplotlib while this one reads the data and fits the models."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

from regreport.report.document.numbers import Numbers
from regreport.system.workers import Assistant

if TYPE_CHECKING:
    from regreport.report.figures.draw import Painter
    from regreport.report.figures.shapes import Chart

# It takes a chart with its Numbers, and gives a PNG; or a function, and gives its result.
DRAWING_PROCESS: ContextVar[Assistant | None] = ContextVar("drawer", default=None)


@contextmanager
def drawing_aside() -> Iterator[None]:
    """The reports that are written in the block have their figures drawn by a process that ends with it."""
    with closing(Assistant(_paint, "a figure or a PDF was not made")) as drawer:
        drawer.submit(warm_up)
        token = DRAWING_PROCESS.set(drawer)
        try:
            yield
        finally:
            DRAWING_PROCESS.reset(token)


def warm_up() -> None:
    """Loads all that drawing needs: the libraries, the fonts and the digits' outlines."""
    import numpy as np

    from regreport.report.figures.shapes import HeatMap, Plot

    values = np.linspace(-1, 1, 25)
    for chart in (Plot("x", "y", points=(values, values)), HeatMap("", [*"12345"], values.reshape(5, 5))):
        _painter(Numbers()).png(chart)


def _paint(order: "tuple[Chart, Numbers] | Callable[[], object]") -> object:
    if callable(order):
        return order()
    chart, numbers = order
    return _painter(numbers).png(chart)


@cache
def _painter(numbers: Numbers) -> "Painter":
    from regreport.report.figures.draw import Painter

    return Painter(numbers)
