"""From a chart to its picture. matplotlib is loaded by the first one, so a process that draws none is spared it."""

from typing import TYPE_CHECKING

from regreport.report.document.numbers import Numbers
from regreport.report.figures.shapes import Chart

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Painter:
    def __init__(self, numbers: Numbers) -> None:
        self.numbers = numbers
        self._axes: Axes | None = None

    def png(self, chart: Chart) -> bytes:
        from regreport.report.figures import canvas

        with canvas.styled():
            return canvas.as_png(self.draw(chart))

    def draw(self, chart: Chart) -> "Axes":
        """On the same axes each time, since new ones take as long as a plot."""
        from regreport.report.figures import canvas, charts

        self._axes = canvas.emptied(self._axes) if self._axes else canvas.new_axes()
        return charts.CHARTS[type(chart)](self._axes, chart, self.numbers)
