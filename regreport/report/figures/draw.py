"""From a chart to its picture. matplotlib is loaded by the first one, so a process that draws none is spared it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from regreport.report.document.numbers import Numbers
from regreport.report.figures import shapes

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Painter:
    def __init__(self, numbers: Numbers) -> None:
        self.numbers = numbers
        self._axes: Axes | None = None

    def png(self, chart: shapes.Chart) -> bytes:
        from regreport.report.figures import canvas

        with canvas.styled():
            return canvas.as_png(self.draw(chart))

    def draw(self, chart: shapes.Chart) -> "Axes":
        """On the same axes each time, since new ones take as long as a plot."""
        from regreport.report.figures import canvas, diagram, matrices, plots, rows

        drawers: dict[type, Callable[[Axes, Any, Numbers], None]] = {
            shapes.Plot: plots.draw_plot,
            shapes.Diagram: diagram.diagram,
            shapes.HeatMap: matrices.heat_map,
            shapes.ScatterMatrix: matrices.scatter_matrix,
            shapes.Bars: rows.bars,
            shapes.Intervals: rows.intervals,
            shapes.Zones: rows.zones,
            shapes.Tracks: rows.tracks,
        }
        self._axes = canvas.emptied(self._axes) if self._axes else canvas.new_axes()
        drawers[type(chart)](self._axes, chart, self.numbers)
        return self._axes
