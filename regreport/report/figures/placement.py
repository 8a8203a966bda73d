"""Where the label of a marked point goes, so that it covers no other, lies on no line and stays in the plot."""

from dataclasses import dataclass, replace

import numpy as np

from regreport.core.arrays import Floats
from regreport.report.figures.wrapping import further_lines, widest

MARK_TYPE = 7.5  # points
HEIGHT = 0.11  # inches, of one line
GAPS = (0.04, 0.15, 0.28, 0.42)  # between a point and its label; from the second on, a line joins them
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
STEP, MOST_STEPS = 0.04, 2000  # inches between the points that stand for a line


@dataclass(frozen=True)
class Box:
    x: float  # its centre
    y: float
    width: float
    height: float
    is_far: bool = False
    is_crossed: bool = False  # no place was free of lines

    def overlaps(self, other: "Box") -> bool:
        is_level = abs(self.y - other.y) < (self.height + other.height) / 2
        return is_level and abs(self.x - other.x) < (self.width + other.width) / 2 + 0.03

    def covers(self, points: Floats) -> int:
        is_level = np.abs(points[:, 1] - self.y) < self.height / 2 + 0.02
        return int(np.count_nonzero(is_level & (np.abs(points[:, 0] - self.x) < self.width / 2 + 0.02)))

    def is_inside(self, size: tuple[float, float]) -> bool:
        is_within = self.width / 2 <= self.x <= size[0] + 0.1 - self.width / 2
        return is_within and self.height / 2 <= self.y <= size[1] + (HEIGHT - self.height) / 2


def place_labels(
    marks: list[tuple[float, float, str]], points: Floats, lines: list[Floats], size: tuple[float, float]
) -> list[Box]:
    """Everything is in inches from the plot's lower left corner. Of the free places, each takes the emptiest."""
    marked = np.array([mark[:2] for mark in marks])
    drawn = np.concatenate([np.empty((0, 2)), *map(_along, lines)])
    placed: list[Box] = []

    def cost(box: Box) -> tuple[bool, bool, bool, int]:
        clashes = any(box.overlaps(other) for other in placed)
        hidden = min(box.covers(points), 2) + bool(box.covers(drawn))
        return not box.is_inside(size), clashes, box.covers(marked) > 0, 2 * hidden + box.is_far

    for x, y, text in marks:
        width, height = widest([text], MARK_TYPE), HEIGHT + further_lines([text], MARK_TYPE)
        places = [
            Box(x + across * (gap + width / 2), y + up * (gap + height / 2), width, height, gap > GAPS[0])
            for gap in GAPS
            for across, up in DIRECTIONS
        ]
        # Above or below its point, a label may slide along until it is inside.
        middle = min(max(x, width / 2 + 0.02), size[0] + 0.09 - width / 2)
        places += [replace(box, x=middle) for box in places if box.x == x != middle]
        best = next((box for box in places if not any(cost(box))), None) or min(places, key=cost)
        placed.append(replace(best, is_crossed=best.covers(drawn) > 0))
    return placed


def _along(corners: Floats) -> Floats:
    """Points at even steps along a line."""
    corners = corners[np.isfinite(corners).all(axis=1)]
    if len(corners) < 2:
        return corners
    gone = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(corners, axis=0).T))])
    steps = np.linspace(0, gone[-1], int(min(gone[-1] / STEP + 2, MOST_STEPS)))
    return np.column_stack([np.interp(steps, gone, side) for side in corners.T])
