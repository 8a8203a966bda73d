"""A table's cells on a grid, and widths for its columns that fit the page."""

from collections.abc import Sequence
from dataclasses import dataclass

from regreport.report.formats.word.measure import BOLD, word_ems
from regreport.report.formats.word.tree import Node

MOST_COLUMNS = 63  # Word's limit
LONGEST_NAME = 13  # ems: of a row, to be kept on one line
SLACK = 0.2  # ems, against error in the measuring


@dataclass(frozen=True)
class Cell:
    node: Node
    column: int
    span: int
    merge: str | None = None  # "restart" or "continue", where it covers several rows

    @property
    def pad(self) -> int:
        """Digits' widths of space that line it up on the decimal mark."""
        pads = (name.removeprefix("pad-") for name in self.node.classes if name.startswith("pad-"))
        return next((int(pad) for pad in pads if pad.isdecimal() and len(pad) < 3), 0)


def grid(rows: Sequence[Node]) -> list[list[Cell]]:
    """Every row is filled to the same width."""
    lines: list[list[Cell]] = []
    above: dict[int, tuple[int, int]] = {}  # by column: the last row and the span of a cell that reaches down
    for index, row in enumerate(rows):
        line: list[Cell] = []
        waiting, column = [node for node in reversed(row.elements) if node.tag in ("td", "th")], 0
        while column < MOST_COLUMNS:
            last, span = above.get(column, (-1, 1))
            if last >= index:
                line.append(Cell(Node("td"), column, span, "continue"))
            elif waiting:
                node = waiting.pop()
                span, down = min(node.count("colspan") or 1, MOST_COLUMNS - column), node.count("rowspan")
                above[column] = index + down - 1, span
                line.append(Cell(node, column, span, "restart" if down > 1 else None))
            else:
                break
            column += span
        for node in reversed(waiting):  # past Word's limit they share the last cell
            line[-1].node.children += [" ", *node.children]
        lines.append(line)
    ends = [sum(cell.span for cell in line) for line in lines]
    width = max(ends, default=0)
    return [
        [*line, *(Cell(Node("td"), i, 1) for i in range(end, width))] for line, end in zip(lines, ends, strict=True)
    ]


def needs(lines: list[list[Cell]], bold_heads: bool) -> tuple[list[float], list[float]]:
    """In ems, for each column: the least width that breaks no word, and the width that breaks no line."""
    count = sum(cell.span for cell in lines[0])
    least, most = [1.0] * count, [1.0] * count
    for cell in sorted((cell for line in lines for cell in line), key=lambda cell: cell.span):
        node, columns = cell.node, range(cell.column, cell.column + cell.span)
        weight = BOLD if "strong" in node.classes or (node.tag == "th" and bold_heads) else 1
        words = [weight * word for word in word_ems(node)]
        whole = sum(words) + cell.pad / 2
        is_number, is_name = node.tag == "td" and "n" in node.classes, node.tag == "th" and not bold_heads
        unbroken = whole if is_number or (is_name and whole < LONGEST_NAME) else max(words)
        for widths, need in ((least, unbroken + SLACK), (most, whole + SLACK)):
            lacking = max(need - sum(widths[i] for i in columns), 0)
            for i in columns:
                widths[i] += lacking / cell.span
    return least, [max(pair) for pair in zip(least, most, strict=True)]


def share(least: list[float], most: list[float], room: float) -> list[float]:
    """As a browser does: what room there is beyond the least goes to the columns that would wrap most."""
    if sum(most) <= room:
        return most
    if sum(least) >= room:
        return [width * room / sum(least) for width in least]
    part = (room - sum(least)) / (sum(most) - sum(least))
    return [low + part * (high - low) for low, high in zip(least, most, strict=True)]
