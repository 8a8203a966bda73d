"""Tables as journals set them: a rule above, one below the heads and one at the foot."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from regreport.report.document.layout import POINTS_PER_CM, Layout
from regreport.report.formats.word.columns import Cell, grid, needs, share
from regreport.report.formats.word.inline import Inline
from regreport.report.formats.word.measure import breadth, digit_ems
from regreport.report.formats.word.ooxml import half_points, paragraph, properties, rule, twips, w
from regreport.report.formats.word.styles import Style
from regreport.report.formats.word.tree import Node

ROWS = ("thead", "tbody", "tfoot", "tr")
MOST_ROWS_UNBROKEN = 14
KEPT_ROWS = 2  # at each end of a longer table, so that none is stranded
PADDING, ROOMY_PADDING, LEAST_PADDING = 0.45, 1.0, 0.3  # ems on each side of a cell
MOST_SHRINKING = 0.9  # of the type, to keep long names whole
LONGEST_WORD = 13  # ems: where that is not enough, a longer name is broken
SMALLEST_TYPE = 6  # points
ALIGNED = re.compile(r"text-align:\s*(left|center|right)")


@dataclass(frozen=True)
class _Setting:
    style: str
    size: float  # points, as are the rest
    shrunk: bool
    padding: float
    widths: list[float]
    is_facts: bool


class Tables:
    def __init__(self, inline: Inline, layout: Layout, styles: Mapping[str, Style]) -> None:
        self.inline, self.layout, self.styles = inline, layout, styles

    def xml(self, table: Node, box: Sequence[str], has_note: bool) -> str:
        """`box` has the classes of what it stands in."""
        heads = [row for part in table.elements if part.tag == "thead" for row in _rows(part)]
        lines = grid([*heads, *(row for part in table.elements if part.tag in ROWS[1:] for row in _rows(part))])
        if not lines or not lines[0]:
            return ""
        setting = self._setting(lines, box, "facts" in table.classes)
        is_long, last = len(lines) - len(heads) > MOST_ROWS_UNBROKEN, len(lines) - 1
        rows = []
        for i, line in enumerate(lines):
            kept = has_note if i == last else not is_long or i < len(heads) + KEPT_ROWS or i >= last - KEPT_ROWS
            cells = (self._cell(cell, setting, i < len(heads), i == len(heads) - 1, kept) for cell in line)
            rows.append(w("tr", w("trPr", w("cantSplit"), w("tblHeader") if i < len(heads) else ""), *cells))
        return w("tbl", _frame(setting), *rows)

    def _setting(self, lines: list[list[Cell]], box: Sequence[str], is_facts: bool) -> _Setting:
        """A table that is too wide gives up padding first, and then the size of its type."""
        style = "Facts" if is_facts else "TableSmall" if "small" in box else "TableText"
        size, wide = self.styles[style].size, breadth(self.layout.font)
        room = self.layout.text_width * POINTS_PER_CM - (size if is_facts else 0)
        least, most = ([wide * width for width in widths] for widths in needs(lines, bold_heads=not is_facts))
        sides = 2 * len(least)
        if (sum(least) + sides * LEAST_PADDING) * size * MOST_SHRINKING > room or is_facts:
            least = [min(width, wide * LONGEST_WORD) for width in least]
        roomy = min(ROOMY_PADDING, (room / size - sum(most)) / sides) if "roomy" in box else 0
        padding = max(LEAST_PADDING, min(max(PADDING, roomy), (room / size - sum(least)) / sides))
        fitting = max(SMALLEST_TYPE, min(size, int(2 * room / (sum(least) + sides * padding) + 1e-6) / 2))
        least, most = ([(width + 2 * padding) * fitting for width in widths] for widths in (least, most))
        return _Setting(style, fitting, fitting < size, padding * fitting, share(least, most, room), is_facts)

    def _cell(self, cell: Cell, setting: _Setting, is_head: bool, is_last_head: bool, kept: bool) -> str:
        node, classes = cell.node, cell.node.classes
        frame = {
            "tcW": {"w": sum(map(twips, setting.widths[cell.column : cell.column + cell.span])), "type": "dxa"},
            "gridSpan": cell.span if cell.span > 1 else None,
            "vMerge": cell.merge,
            "tcBorders": rule("bottom", 0.5) if is_last_head or "group" in classes else None,
            "vAlign": "bottom" if is_head else None,
        }
        is_bold = "strong" in classes or (node.tag == "th" and not setting.is_facts)
        look = {"b": is_bold or None, "sz": half_points(setting.size) if setting.shrunk else None}
        pad = twips(cell.pad * digit_ems(self.layout.font) * setting.size)
        text = paragraph(
            self.inline.runs(node.children, setting.size, look),
            pStyle=setting.style,
            keepNext=kept or None,
            ind={"right": pad} if pad else None,
            jc=_alignment(node),
        )
        return w("tc", properties("tcPr", frame), text)


def _rows(part: Node) -> list[Node]:
    return [part] if part.tag == "tr" else [row for row in part.elements if row.tag == "tr"]


def _alignment(cell: Node) -> str | None:
    if asked := ALIGNED.search(cell.get("style")):
        return asked[1]
    return "right" if "n" in cell.classes else "center" if {"group", "centred"} & {*cell.classes} else None


def _frame(setting: _Setting) -> str:
    margins = (w(side, w=twips(setting.padding), type="dxa") for side in ("left", "right"))
    frame = w(
        "tblPr",
        "" if setting.is_facts else w("tblStyle", val="JournalTable"),
        w("tblW", w=sum(map(twips, setting.widths)), type="dxa"),
        w("tblInd", w=twips(setting.size - setting.padding), type="dxa") if setting.is_facts else w("jc", val="center"),
        w("tblCellMar", *margins),
    )
    return frame + w("tblGrid", *(w("gridCol", w=twips(width)) for width in setting.widths))
