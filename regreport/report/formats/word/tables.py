"""Tables as journals set them: a rule above, one below the heads and one at the foot."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from regreport.report.document.layout import POINTS_PER_CM
from regreport.report.document.tables import MOST_ROWS_WHOLE
from regreport.report.document.widths import BOLD, breadth
from regreport.report.formats.word.flow import Flow
from regreport.report.formats.word.inline import Inline
from regreport.report.formats.word.measure import digit_ems, line_ems, word_ems
from regreport.report.formats.word.ooxml import half_points, paragraph, properties, rule, twips, w
from regreport.report.formats.word.tree import Node

ROWS = ("thead", "tbody", "tfoot", "tr")
KEPT_ROWS = 2  # at each end of a longer table, so that none is stranded
PADDING, ROOMY_PADDING, LEAST_PADDING = 0.45, 1.0, 0.3  # ems on each side of a cell
MOST_SHRINKING = 0.9  # of the type, to keep long names whole
LONGEST_WORD = 13  # ems: where that is not enough, a longer name is broken
SMALLEST_TYPE = 6  # points
ALIGNED = re.compile(r"text-align:\s*(left|center|right)")
MOST_COLUMNS = 63  # Word's limit
LONGEST_NAME = 13  # ems: of a row, to be kept on one line
AFTER_NUMBER = 0.55  # ems more before words, which start where a figure ends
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


def table_xml(table: Node, box: Node | None, inline: Inline, flow: Flow) -> str:
    """`box` holds it with its caption and note. Only the heads repeat on later pages: Word cannot add "continued"."""
    heads = [row for part in table.elements if part.tag == "thead" for row in _rows(part)]
    lines = _grid([*heads, *(row for part in table.elements if part.tag in ROWS[1:] for row in _rows(part))])
    if not lines or not lines[0]:
        return ""
    setting = _Setting(lines, box.classes if box else (), "facts" in table.classes, inline, flow)
    leads = "lead" in table.classes or bool(box and any("note" in child.classes for child in box.elements))
    is_long = len(lines) - len(heads) > MOST_ROWS_WHOLE or bool(box and "long" in box.classes)
    last = len(lines) - 1
    rows = []
    for i, line in enumerate(lines):
        kept = leads if i == last else not is_long or i < len(heads) + KEPT_ROWS or i >= last - KEPT_ROWS
        kept = kept or (i < last and _continues(lines[i + 1]))
        cells = (setting.cell(cell, i < len(heads), i == len(heads) - 1, kept) for cell in line)
        rows.append(w("tr", w("trPr", w("cantSplit"), w("tblHeader") if i < len(heads) else ""), *cells))
    return w("tbl", setting.frame(), *rows)


def _continues(line: list[Cell]) -> bool:
    """Whether it belongs under the name in an earlier row's first cell."""
    return line[0].node.tag == "td" and not line[0].node.children


def tenths_of(box: Sequence[str]) -> int:
    """The share of the text's width that a table and its notes take, or 0 if it is not given."""
    return next((tenths for tenths in range(1, 11) if f"tenths-{tenths}" in box), 0)


class _Setting:
    """A table's sizes, in points. One that is too wide gives up padding first, and then the size of its type."""

    def __init__(self, lines: list[list[Cell]], box: Sequence[str], is_facts: bool, inline: Inline, flow: Flow) -> None:
        self.is_facts, self.inline, self.font = is_facts, inline, flow.layout.font
        self.style = "Facts" if is_facts else "TableSmall" if "small" in box else "TableText"
        size, wide = flow.styles[self.style].size, breadth(self.font)
        room = flow.layout.text_width * POINTS_PER_CM - (size if is_facts else 0)
        least, most = ([wide * width for width in widths] for widths in _needs(lines, bold_heads=not is_facts))
        body = [line for line in lines if any(cell.node.tag == "td" for cell in line)] or lines
        of_body = [wide * width for width in _needs(body, bold_heads=not is_facts)[1]]
        self.after_numbers = _after_numbers(body)
        for widths, column in product((least, most, of_body), self.after_numbers):
            widths[column] += AFTER_NUMBER
        sides = 2 * len(least)
        if (sum(least) + sides * LEAST_PADDING) * size * MOST_SHRINKING > room or is_facts:
            least = [min(width, wide * LONGEST_WORD) for width in least]
        roomy = min(ROOMY_PADDING, (room / size - sum(most)) / sides) if "roomy" in box else 0
        padding = max(LEAST_PADDING, min(max(PADDING, roomy), (room / size - sum(of_body)) / sides))
        self.size = max(SMALLEST_TYPE, min(size, int(2 * room / (sum(least) + sides * padding) + 1e-6) / 2))
        easy = [max(pair) for pair in zip(least, of_body, strict=True)]  # heads wrap before the rows do
        least, easy, most = ([(width + 2 * padding) * self.size for width in each] for each in (least, easy, most))
        self.widths = _share(easy, most, room) if sum(easy) < room else _share(least, easy, room)
        stretch = max(1, room * tenths_of(box) / 10 / sum(self.widths))
        self.widths = [stretch * width for width in self.widths]
        self.shrunk, self.padding = self.size < size, padding * self.size

    def frame(self) -> str:
        margins = (w(side, w=twips(self.padding), type="dxa") for side in ("left", "right"))
        frame = w(
            "tblPr",
            "" if self.is_facts else w("tblStyle", val="JournalTable"),
            w("tblW", w=sum(map(twips, self.widths)), type="dxa"),
            w("tblInd", w=twips(self.size - self.padding), type="dxa") if self.is_facts else w("jc", val="center"),
            w("tblCellMar", *margins),
        )
        return frame + w("tblGrid", *(w("gridCol", w=twips(width)) for width in self.widths))

    def cell(self, cell: Cell, is_head: bool, is_last_head: bool, kept: bool) -> str:
        node, classes = cell.node, cell.node.classes
        frame = {
            "tcW": {"w": sum(map(twips, self.widths[cell.column : cell.column + cell.span])), "type": "dxa"},
            "gridSpan": cell.span if cell.span > 1 else None,
            "vMerge": cell.merge,
            "tcBorders": rule("bottom", 0.5) if is_last_head or "group" in classes else None,
            "vAlign": "bottom" if is_head else None,
        }
        is_bold = "strong" in classes or (node.tag == "th" and not self.is_facts)
        look = {"b": is_bold or None, "sz": half_points(self.size) if self.shrunk else None}
        pad = twips(cell.pad * digit_ems(self.font) * self.size)
        gap = twips(AFTER_NUMBER * self.size) if cell.column in self.after_numbers and not _alignment(node) else 0
        text = paragraph(
            self.inline.runs(node.children, self.size, look),
            pStyle=self.style,
            keepNext=kept or None,
            ind={"left": gap} if gap else {"right": pad} if pad else None,
            jc=_alignment(node),
        )
        return w("tc", properties("tcPr", frame), text)


def _rows(part: Node) -> list[Node]:
    return [part] if part.tag == "tr" else [row for row in part.elements if row.tag == "tr"]


def _after_numbers(lines: list[list[Cell]]) -> set[int]:
    pairs = (pair for line in lines for pair in pairwise(line))
    return {cell.column for before, cell in pairs if "n" in before.node.classes and not _alignment(cell.node)}


def _alignment(cell: Node) -> str | None:
    if asked := ALIGNED.search(cell.get("style")):
        return asked[1]
    return "right" if "n" in cell.classes else "center" if {"group", "centred"} & {*cell.classes} else None


def _grid(rows: Sequence[Node]) -> list[list[Cell]]:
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
    for line, end in zip(lines, ends, strict=True):
        line += [Cell(Node("td"), column, 1) for column in range(end, width)]
    return lines


def _needs(lines: list[list[Cell]], bold_heads: bool) -> tuple[list[float], list[float]]:
    """In ems, for each column: the least width that breaks no word, and the width that breaks no line.

    A heading over columns wraps rather than widen them.
    """
    count = sum(cell.span for cell in lines[0])
    least, most = [1.0] * count, [1.0] * count
    for cell in sorted((cell for line in lines for cell in line), key=lambda cell: cell.span):
        node, columns = cell.node, range(cell.column, cell.column + cell.span)
        weight = BOLD if "strong" in node.classes or (node.tag == "th" and bold_heads) else 1
        words = [weight * word for word in word_ems(node)]
        whole = max(words) if "group" in node.classes else weight * line_ems(node) + cell.pad / 2
        is_number, is_name = node.tag == "td" and "n" in node.classes, node.tag == "th" and not bold_heads
        is_whole = is_number or "unbroken" in node.classes or (is_name and whole < LONGEST_NAME)
        unbroken = whole if is_whole else max(words)
        for widths, need in ((least, unbroken + SLACK), (most, whole + SLACK)):
            lacking = max(need - sum(widths[i] for i in columns), 0)
            for i in columns:
                widths[i] += lacking / cell.span
    return least, [max(pair) for pair in zip(least, most, strict=True)]


def _share(least: list[float], most: list[float], room: float) -> list[float]:
    """As a browser does: what room there is beyond the least goes to the columns that would wrap most."""
    if sum(most) <= room:
        return most
    if sum(least) >= room:
        return [width * room / sum(least) for width in least]
    part = (room - sum(least)) / (sum(most) - sum(least))
    return [low + part * (high - low) for low, high in zip(least, most, strict=True)]
