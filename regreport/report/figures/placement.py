"""Where the label of a marked point goes, so that it neither covers another nor leaves the plot."""

from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats

DIGIT, HEIGHT = 0.055, 0.11  # inches, of a label's type
GAPS = (0.04, 0.15, 0.28, 0.42)  # between a point and its label; from the second on, a line joins them
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


@dataclass(frozen=True)
class Box:
    x: float  # its centre
    y: float
    width: float
    is_far: bool = False

    def overlaps(self, other: "Box") -> bool:
        return abs(self.x - other.x) < (self.width + other.width) / 2 + 0.03 and abs(self.y - other.y) < HEIGHT

    def covers(self, points: Floats) -> int:
        is_level = np.abs(points[:, 1] - self.y) < HEIGHT / 2 + 0.02
        return int(np.count_nonzero(is_level & (np.abs(points[:, 0] - self.x) < self.width / 2 + 0.02)))

    def is_inside(self, size: tuple[float, float]) -> bool:
        return self.width / 2 <= self.x <= size[0] + 0.1 - self.width / 2 and HEIGHT / 2 <= self.y <= size[1]


def place_labels(marks: list[tuple[float, float, str]], points: Floats, size: tuple[float, float]) -> list[Box]:
    """Everything is in inches from the plot's lower left corner. Of the free places, each takes the emptiest."""
    marked = np.array([mark[:2] for mark in marks])
    placed: list[Box] = []

    def cost(box: Box) -> tuple[bool, bool, bool, int]:
        clashes = any(box.overlaps(other) for other in placed)
        return clashes, not box.is_inside(size), box.covers(marked) > 0, min(box.covers(points), 2) + box.is_far

    for x, y, text in marks:
        width = DIGIT * len(text)
        places = [
            Box(x + across * (gap + width / 2), y + up * (gap + HEIGHT / 2), width, gap > GAPS[0])
            for gap in GAPS
            for across, up in DIRECTIONS
        ]
        placed.append(next((box for box in places if not any(cost(box))), None) or min(places, key=cost))
    return placed
