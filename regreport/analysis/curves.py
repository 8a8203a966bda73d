"""Where a fitted curve rises, falls and turns."""

import numpy as np

from regreport.core.arrays import Floats
from regreport.results.curves import Course, Point
from regreport.results.forms import Forms
from regreport.results.model_data import ModelData
from regreport.results.tracing import fitted_curve

TURN = 0.1  # of the curve's height
UNEVEN = 1.25  # how many times as much one half must change as the other
ROUNDING = 1e-9


def fitted_course(model: ModelData) -> Course | None:
    """On the response's original scale, if one numeric column decides the fit."""
    column = Forms(model).lone_column()
    if column is None or model.can.link or model.can.effects is None:
        return None
    return course(*fitted_curve(model, column))


def course(x: Floats, y: Floats) -> Course | None:
    """`x` is in increasing order."""
    x, y = x[known := np.isfinite(y)], y[known]
    if len(x) < 2:
        return None
    low, high = int(y.argmin()), int(y.argmax())
    first, last, lowest, highest = (Point(x=float(x[at]), y=float(y[at])) for at in (0, -1, low, high))
    found = Course(shape="wavy", first=first, last=last, lowest=lowest, highest=highest)
    slack = TURN * (y[high] - y[low])

    def rises(part: Floats) -> bool:
        return bool((np.maximum.accumulate(part) - part).max() <= slack)

    if y[high] - y[low] <= ROUNDING * np.abs(y).max():
        found["shape"] = "flat"
    elif rises(y) or rises(-y):
        found["shape"] = "rising" if rises(y) else "falling"
        middle = np.interp((x[0] + x[-1]) / 2, x, y)
        early, late = abs(middle - y[0]), abs(y[-1] - middle)
        found["pace"] = "steeper" if late > UNEVEN * early else "flatter" if early > UNEVEN * late else "even"
    elif rises(y[: high + 1]) and rises(-y[high:]):
        found["shape"] = "peak"
    elif rises(-y[: low + 1]) and rises(y[low:]):
        found["shape"] = "trough"
    return found
