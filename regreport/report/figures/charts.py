"""How each kind of chart is drawn."""

from collections.abc import Callable
from typing import Any

from matplotlib.axes import Axes

from regreport.report.document.numbers import Numbers
from regreport.report.figures import rows
from regreport.report.figures.matrices import heat_map, scatter_matrix
from regreport.report.figures.plots import draw_plot
from regreport.report.figures.shapes import Bars, HeatMap, Intervals, Plot, ScatterMatrix, Tracks, Zones
from regreport.report.figures.tracks import tracks

CHARTS: dict[type, Callable[[Axes, Any, Numbers], Axes]] = {
    Plot: draw_plot,
    HeatMap: heat_map,
    ScatterMatrix: scatter_matrix,
    Bars: rows.bars,
    Intervals: rows.intervals,
    Zones: rows.zones,
    Tracks: tracks,
}
