"""Finding a line by trying lines. A line is its intercept and its slope; several are the rows of an array."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from regreport.core.arrays import Floats

Range = tuple[float, float]

KEPT = 10
SLOPE_ROOM = 1.5  # the least-squares slope is never steeper than sd(y) / sd(x)
# The settings of R's optim().
FIRST_STEP = 0.1
TOLERANCE = math.sqrt(np.finfo(float).eps)
MOST_EVALUATIONS = 500


@dataclass(frozen=True)
class Trial:
    intercept: float
    slope: float
    loss: float


@dataclass(frozen=True)
class Descent:
    path: list[Trial]  # the start, then each line that was the best so far
    evaluations: int
    converged: bool


@dataclass(frozen=True, eq=False)
class Loss:
    """The root mean squared error, or the mean absolute error, of a line on these points."""

    x: Floats
    y: Floats
    kind: Literal["squared", "absolute"]

    def __call__(self, line: Floats) -> float:
        return self._size(self._errors(line))

    def trial(self, line: Floats) -> Trial:
        return Trial(float(line[0]), float(line[1]), self(line))

    def tangent(self, line: Floats) -> tuple[float, Floats]:
        """The loss and its gradient."""
        errors = self._errors(line)
        loss = self._size(errors)
        pull = errors / (loss or 1.0) if self.kind == "squared" else np.sign(errors)
        return loss, np.array([pull.mean(), np.mean(pull * self.x)])

    def _errors(self, line: Floats) -> Floats:
        return np.asarray(line[0] + line[1] * self.x - self.y)

    def _size(self, errors: Floats) -> float:
        return math.sqrt(np.mean(errors**2)) if self.kind == "squared" else float(np.abs(errors).mean())


def slope_range(x: Floats, y: Floats) -> Range:
    """From the spreads alone, and the same in both directions."""
    steepest = SLOPE_ROOM * float(y.std() / x.std())
    return _widened(-steepest, steepest)


def intercept_range(x: Floats, y: Floats, slopes: Range) -> Range:
    """Wide enough for a line of any of these slopes to pass through the middle of the data."""
    ends = [float(y.mean()) - slope * float(x.mean()) for slope in slopes]
    return _widened(min(ends) - float(y.std()), max(ends) + float(y.std()))


def _widened(low: float, high: float) -> Range:
    """Outward to round numbers."""
    power = math.floor(math.log10((high - low) / 4))
    return float(f"{math.floor(low / 10**power)}e{power}"), float(f"{math.ceil(high / 10**power)}e{power}")


def random_lines(uniform: Floats, intercepts: Range, slopes: Range) -> Floats:
    """The first half of the uniform draws gives the intercepts, and the second half the slopes."""
    low, high = np.array([intercepts, slopes]).T
    return np.asarray(low + (high - low) * uniform.reshape(2, -1).T)


def grid_lines(count: int, intercepts: Range, slopes: Range) -> Floats:
    """The intercept changes fastest, as in R's `expand.grid`."""
    return np.stack(np.meshgrid(np.linspace(*intercepts, count), np.linspace(*slopes, count)), axis=-1).reshape(-1, 2)


def best_lines(loss: Loss, lines: Floats) -> list[Trial]:
    """The best few, in order.

    Both losses are convex, so the tangent at a line that was scored is a floor under every other line's loss. Lines
    whose floor is above the best few need no pass over the rows, which leaves some dozens of passes for any count.
    """
    floors = np.zeros(len(lines))
    best: list[tuple[float, int]] = []
    for _ in range(len(lines)):
        index = int(floors.argmin())
        if len(best) == KEPT and floors[index] >= best[-1][0] * (1 - 1e-12):
            break
        value, gradient = loss.tangent(lines[index])
        best = sorted([*best, (value, index)])[:KEPT]
        floors = np.maximum(floors, value + (lines - lines[index]) @ gradient)
        floors[index] = np.inf
    return [Trial(float(lines[index, 0]), float(lines[index, 1]), value) for value, index in best]


def nelder_mead(loss: Loss) -> Descent:
    """From an intercept and a slope of zero, step for step as R's `optim(c(0, 0), loss)`."""
    corners = np.array([[0, 0], [FIRST_STEP, 0], [0, FIRST_STEP]])
    values = np.array([loss(corner) for corner in corners])
    path, evaluations = [loss.trial(corners[0])], len(corners)
    close_enough = TOLERANCE * (values[0] + TOLERANCE)
    while evaluations <= MOST_EVALUATIONS:
        if values[best := values.argmin()] < path[-1].loss:
            path.append(Trial(float(corners[best, 0]), float(corners[best, 1]), float(values[best])))
        if values.max() <= values.min() + close_enough:
            return Descent(path, evaluations, True)
        evaluations += _move(loss, corners, values)
    return Descent(path, evaluations, False)


def _move(loss: Loss, corners: Floats, values: Floats) -> int:
    """Reflect the worst corner, then stretch, contract or shrink the triangle, in place. Returns the lines scored."""
    best, worst = values.argmin(), values.argmax()
    lowest, highest = values[best], values[worst]
    centre = sum(corners, -corners[worst]) / 2
    reflected = 2 * centre - corners[worst]
    if (value := loss(reflected)) < highest:
        corners[worst], values[worst] = reflected, value
    further = 2 * reflected - centre if value < lowest else (corners[worst] + centre) / 2
    if (further_value := loss(further)) < values[worst]:
        corners[worst], values[worst] = further, further_value
    elif value >= highest:
        for index in np.flatnonzero(np.arange(len(corners)) != best):
            corners[index] = (corners[index] - corners[best]) / 2 + corners[best]
            values[index] = loss(corners[index])
        return 4
    return 2
