"""Boxes and arrows. The boxes stand round an empty rectangle and the arrows stay inside it, so none crosses a box.

Sources are on the left, ends on the right, and the boxes between them above and below. Lengths are in inches.
"""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Polygon, Rectangle

from regreport.core.arrays import Floats
from regreport.report.document.numbers import Numbers
from regreport.report.figures.canvas import place
from regreport.report.figures.lettering import write
from regreport.report.figures.shapes import Diagram
from regreport.report.figures.style import GUIDE, INCHES, INK
from regreport.report.figures.wrapping import further_lines, widest, wrapped

Side = Literal["left", "right", "top", "bottom"]
WIDTH = INCHES["full"][0]
BOX, PAD, GAP = 1.15, 0.05, 0.14  # a box's width, the margin of its text, and the least space between two
LEFT, RIGHT = BOX + 0.02, WIDTH - BOX - 0.02
SIZE, LABEL_SIZE, LABEL_HEIGHT = 8.5, 8, 0.14
NOTE = 0.36  # the height of a note with its arrow
CLEAR = 0.25  # between a row and the columns
HEAD = 0.075
STEPS = np.linspace(0, 1, 201)[:, None]


@dataclass
class Box:
    side: Side
    text: str
    width: float
    x: float = 0  # of its centre
    y: float = 0

    @property
    def height(self) -> float:
        return max(0.36, 0.24 + further_lines([self.text], SIZE))

    def port(self, share: float) -> Floats:
        """A point of the edge that faces the middle, from one end at 0 to the other at 1."""
        if self.side in ("left", "right"):
            return np.array([LEFT if self.side == "left" else RIGHT, self.y + (share - 0.5) * self.height])
        start, end = max(LEFT + CLEAR, self.x - self.width / 2), min(RIGHT - CLEAR, self.x + self.width / 2)
        return np.array([start + share * (end - start), self.y + self.height / (-2 if self.side == "top" else 2)])


def diagram(axes: Axes, chart: Diagram, numbers: Numbers) -> None:
    boxes, depth = layout(chart)
    lines = courses(chart, boxes, depth)
    reach = [
        (b.y - b.height / 2 - NOTE * (b.side == "bottom"), b.y + b.height / 2 + NOTE * (b.side in ("top", "right")))
        for b in boxes
    ]
    low, high = min(low for low, _ in reach) - PAD, max(high for _, high in reach) + PAD
    place(axes, (WIDTH, high - low), 0, 0, 0, 0)
    axes.set(xlim=(0, WIDTH), ylim=(low, high))
    for at, box in enumerate(boxes):
        corner = box.x - box.width / 2, box.y - box.height / 2
        axes.add_patch(Rectangle(corner, box.width, box.height, fc="#f1f5f9", ec=INK, lw=0.7))
        write(axes, box.x, box.y, box.text, size=SIZE)
        if note := chart.notes.get(at):
            out = -1 if box.side == "bottom" else 1
            edge = box.y + out * box.height / 2
            _arrow(axes, np.linspace((box.x, edge + out * 0.2), (box.x, edge), 21), False)
            write(axes, box.x, edge + out * 0.28, note, size=LABEL_SIZE)
    for arrow, line, (x, y) in zip(chart.arrows, lines, label_places(chart, lines, depth), strict=True):
        _arrow(axes, line, arrow.is_dotted)
        write(axes, x, y, f" {arrow.label} ", size=LABEL_SIZE, on_white=True)


def layout(chart: Diagram) -> tuple[list[Box], float]:
    """The boxes, and the height of the rectangle between them, which starts at 0."""
    starts, ends = {a.start for a in chart.arrows}, {a.end for a in chart.arrows}
    middle = [at for at in range(len(chart.boxes)) if at in starts and at in ends]
    is_chain = len(middle) == 2 and any([a.start, a.end] == middle for a in chart.arrows)
    rows: dict[Side, list[int]] = {"top": middle} if is_chain else {"top": middle[::2], "bottom": middle[1::2]}
    boxes = [Box("right" if at in ends else "left", "", BOX) for at in range(len(chart.boxes))]
    for side, row in rows.items():
        for place_in_row, at in enumerate(row):
            pitch = (RIGHT - LEFT) / len(row) + 0.25 * (len(row) == 2)
            x = WIDTH / 2 + (place_in_row - (len(row) - 1) / 2) * pitch
            boxes[at] = Box(side, "", {1: 1.7, 2: 1.25}.get(len(row), pitch - GAP), x)
    for box, text in zip(boxes, chart.boxes, strict=True):
        box.text = wrapped(text, box.width - 2 * PAD, SIZE)
    sides: tuple[Side, Side] = "left", "right"
    columns = {side: [box for box in boxes if box.side == side] for side in sides}
    needed = [sum(box.height + GAP + NOTE * (side == "right") for box in own) for side, own in columns.items()]
    for_arrows = 0.15 * len(chart.arrows) + (0.2 if chart.is_low else 1)
    depth = max(needed[0], needed[1] - NOTE, min(for_arrows, 4))
    floor = CLEAR * bool(rows.get("bottom"))
    for side, own in columns.items():
        note, edge = NOTE * (side == "right"), floor + depth
        spare = (depth - sum(box.height + note for box in own) + note) / len(own)
        for box in own:
            box.x = LEFT - BOX / 2 if side == "left" else RIGHT + BOX / 2
            box.y, edge = edge - (spare + box.height) / 2, edge - spare - box.height - note
    depth += floor + CLEAR
    for box in boxes:
        if box.side in ("top", "bottom"):
            box.y = depth + box.height / 2 if box.side == "top" else -box.height / 2
    return boxes, depth


def courses(chart: Diagram, boxes: list[Box], depth: float) -> list[Floats]:
    """The points of each arrow. Those that meet a box are spread along its edge, in an order that uncrosses them."""

    def is_across_gap(a: Box, b: Box) -> bool:
        return a.side == b.side and sum(box.side == a.side for box in boxes) == 2

    def port(at: int, other: int) -> Floats:
        box, met = boxes[at], [a.start + a.end - at for a in chart.arrows if at in (a.start, a.end)]

        def bearing(index: int) -> float:
            across, up = boxes[index].port(0.5) - box.port(0.5)
            if box.side in ("left", "right"):
                return math.atan2(up, abs(across))
            return math.atan2(across, abs(up) + 0.01)

        met = sorted((index for index in met if not is_across_gap(box, boxes[index])), key=bearing)
        return box.port((met.index(other) + 1) / (len(met) + 1))

    lines = []
    for arrow in chart.arrows:
        a, b = boxes[arrow.start], boxes[arrow.end]
        if is_across_gap(a, b):
            y = min(a.y, b.y, key=lambda y: abs(y - depth / 2))
            start, end = np.array([a.x + a.width / 2, y]), np.array([b.x - b.width / 2, y])
        else:
            start, end = port(arrow.start, arrow.end), port(arrow.end, arrow.start)
        bend = (start + end) / 2
        if a.side == b.side and not is_across_gap(a, b):
            bend[1] += min(0.3 + 0.35 * abs(end[0] - start[0]), depth) * (-1 if a.side == "top" else 1)
        lines.append((1 - STEPS) ** 2 * start + 2 * STEPS * (1 - STEPS) * bend + STEPS**2 * end)
    return lines


def label_places(chart: Diagram, lines: list[Floats], depth: float) -> list[Floats]:
    """Each on its arrow, where it is clear of the boxes, the other labels and the other arrows."""
    halves = [np.array([widest([arrow.label], LABEL_SIZE) + 0.08, LABEL_HEIGHT]) / 2 for arrow in chart.arrows]
    places: dict[int, Floats] = {}
    for at in [*range(len(lines))] * 2:  # the second time, each knows where all the others are
        line, half = lines[at], halves[at]
        if not 0 <= line[100, 1] <= depth:  # between two neighbours, where it would hide the arrow
            places[at] = line[100] + [0, 0.1]
            continue
        spots = line[20:181:4]
        cost = np.abs(np.linspace(-0.5, 0.5, len(spots)))
        cost += 100 * ((spots - half < [LEFT + HEAD, 0]) | (spots + half > [RIGHT - HEAD, depth])).any(axis=1)
        for other, course in enumerate(lines):
            if other != at:
                apart = (np.abs(spots[:, None] - course) / half).max(axis=2).min(axis=1)
                cost += 5 * np.clip(1.6 - apart, 0, None)
                if other in places:
                    cost += 100 * (np.abs(spots - places[other]) < half + halves[other]).all(axis=1)
        places[at] = spots[np.argmin(cost)]
    return [places[at] for at in range(len(lines))]


def _arrow(axes: Axes, line: Floats, is_dotted: bool) -> None:
    colour, tip = GUIDE if is_dotted else INK, line[-1]
    shaft = line[np.hypot(*(line - tip).T) > 0.8 * HEAD]
    along = HEAD * (tip - shaft[-1]) / math.hypot(*(tip - shaft[-1]))
    across = 0.33 * along[::-1] * [1, -1]
    axes.plot(*shaft.T, color=colour, lw=0.8, ls=(0, (1, 1.6)) if is_dotted else "-")
    axes.add_patch(Polygon([tip, tip - along + across, tip - along - across], fc=colour, lw=0))
