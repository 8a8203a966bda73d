"""MathML as text in CSS boxes, for WeasyPrint, which has no MathML.

Heights follow from a formula's structure and are worked out here, in ems. Widths are left to the page, so a formula is
real text in the body's font, whatever its script. The classes are in styles/maths.css.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby
from typing import Literal
from xml.etree.ElementTree import Element

from regreport.report.maths.symbols import ACCENT_NAMES, BINARIES, LARGE, RELATIONS, SEPARATORS

UP, DOWN = 0.91, 0.24  # a line of text above and below its baseline, at the stylesheet's line height
CAPITAL, X_HEIGHT, AXIS = 0.68, 0.46, 0.26
SCRIPT, INLINE_FRACTION, LARGE_SIGN = 0.72, 0.8, 1.6  # sizes of type
BRACKET_HEIGHT, TALLEST_UNSTRETCHED = 0.86, 1.5
RULE, ROOT_GAP, CELL_PADDING = 0.05, 0.04, 0.12
SHORT_LETTERS = frozenset("acegmnopqrsuvwxyzαγεηικμνπρστυφχω")  # noqa: RUF001
RULED = {"[": "open", "]": "close", "|": "upright"}
THIN = "\u202f"

Setting = Literal["display", "text", "script"]


@dataclass(frozen=True)
class Box:
    html: str
    up: float = UP
    down: float = DOWN
    style: str = ""  # the classes of plain text; neighbours that agree share one element

    @property
    def height(self) -> float:
        return self.up + self.down


def typeset(math: Element) -> str:
    is_display = math.get("displaystyle") == "true" or math.get("display") == "block"
    return _row(math, "display" if is_display else "text").html


def _box(node: Element, setting: Setting) -> Box:
    match node.tag, list(node):
        case "mi" | "mn" | "mtext", _:
            variant = node.get("mathvariant", "italic" if node.tag == "mi" else "normal")
            return Box(escape(node.text or ""), style=" ".join(s for s in ("bold", "italic") if s in variant))
        case "mo", _:
            return _operator(node, setting)
        case "mspace", _:
            em = float(node.get("width", "0").removesuffix("em"))
            return Box(THIN if 0 < em < 0.2 else " " * round(4 * min(em, 10)))
        case "mfrac", [top, bottom]:
            return _fraction(top, bottom, setting, ruled=node.get("linethickness") != "0")
        case "msqrt", _:
            return _root(_row(node, setting))
        case "mroot", [base, index]:
            root = _root(_row([base], setting))
            return _joined([_raised(_script(index), root.up - 0.6, "index"), root])
        case "mover", [base, mark] if node.get("accent") == "true" and mark.text in ACCENT_NAMES:
            return _accented(base, ACCENT_NAMES[mark.text], setting)
        case "msub" | "munder", [base, below]:
            return _scripted(node.tag, base, below, None, setting)
        case "msup" | "mover", [base, above]:
            return _scripted(node.tag, base, None, above, setting)
        case "msubsup" | "munderover", [base, below, above]:
            return _scripted(node.tag, base, below, above, setting)
        case "mtable", _:
            return _table(node)
    return _row(node, setting)


def _row(nodes: Element | Sequence[Element], setting: Setting) -> Box:
    boxes = [_box(node, setting) for node in nodes]
    reach = max((max(box.up - AXIS, box.down + AXIS) for box in boxes), default=0)
    if max((box.height for box in boxes), default=0) > TALLEST_UNSTRETCHED:
        boxes = [
            _bracket(node.text or "", reach) if node.get("stretchy") == "true" else box
            for node, box in zip(nodes, boxes, strict=True)
        ]
    return _joined(boxes)


def _joined(boxes: Sequence[Box]) -> Box:
    runs = ((style, "".join(box.html for box in run)) for style, run in groupby(boxes, lambda box: box.style))
    html = "".join(_span(style, text) if style else text for style, text in runs)
    return Box(html, max([UP, *(box.up for box in boxes)]), max([DOWN, *(box.down for box in boxes)]))


def _span(classes: str, html: str, **ems: float) -> str:
    style = ";".join(f"{name.replace('_', '-')}:{value:.3f}em" for name, value in ems.items())
    return f'<span class="{classes}"' + (f' style="{style}"' if style else "") + f">{html}</span>"


def _operator(node: Element, setting: Setting) -> Box:
    sign = node.text or ""
    if sign in LARGE.values():
        size = LARGE_SIGN if setting == "display" else 1.1
        return _raised(_sized(Box(sign), size), AXIS * (1 - size), "large")
    is_spaced = sign in RELATIONS or sign in BINARIES
    left = " " if is_spaced and node.get("lspace") != "0" and setting != "script" else ""
    right = " " if (is_spaced or sign in SEPARATORS) and node.get("rspace") != "0" and setting != "script" else ""
    return Box(left + escape(sign) + right)


def _sized(box: Box, size: float) -> Box:
    """As a line of its own, for a stack."""
    return Box(_span("line", box.html, font_size=size), box.up * size, box.down * size)


def _script(node: Element) -> Box:
    return _sized(_row([node], "script"), SCRIPT)


def _raised(box: Box, by: float, classes: str = "") -> Box:
    """Lines in a stack, whose last baseline stands this far above the formula's."""
    return Box(_span(f"stack {classes}".strip(), box.html, vertical_align=by), box.up + by, box.down - by)


def _stacked(*lines: Box) -> Box:
    down = lines[-1].down
    return Box("".join(line.html for line in lines), sum(line.height for line in lines) - down, down)


def _fraction(top: Element, bottom: Element, setting: Setting, ruled: bool) -> Box:
    size = 1 if setting == "display" else INLINE_FRACTION
    over, under = (_sized(_row([part], "script" if setting == "script" else "text"), size) for part in (top, bottom))
    return _raised(_stacked(over, Box("", RULE, 0), under), AXIS - RULE / 2 - under.up, "fraction" if ruled else "")


def _root(inside: Box) -> Box:
    return Box(_span("root", _span("line", inside.html)), inside.up + RULE + ROOT_GAP, inside.down)


def _accented(base: Element, kind: str, setting: Setting) -> Box:
    box, letters = _row([base], setting), "".join(base.itertext())
    is_short = SHORT_LETTERS.issuperset(letters) and box.up == UP
    ink = box.up - UP + (X_HEIGHT if is_short else CAPITAL)
    mark = 0.2 if len(letters) == 1 else 0.31  # with the gap below it
    added = max(0.0, ink + mark - box.up)
    classes = f"stack accent {kind}" + ("" if len(letters) == 1 else " wide")
    html = _span(classes + (" short" if is_short else ""), box.html, padding_top=added)
    return Box(html, box.up + added, box.down)


def _scripted(tag: str, node: Element, below: Element | None, above: Element | None, setting: Setting) -> Box:
    base = _row([node], setting)
    low, high = (None if part is None else _script(part) for part in (below, above))
    has_limits = node.text in LARGE.values() or node.get("mathvariant") == "normal"
    if tag.startswith(("munder", "mover")) and (setting == "display" or not has_limits):
        lines = [line for line in (high, _sized(base, 1), low) if line]
        return _raised(_stacked(*lines), -(base.down + low.up) if low else 0, "limits")
    # An accent does not push a power up.
    lift = 0.4 + (0 if node.get("accent") else max(0, base.up - UP - 0.1))
    drop = 0.2 + max(0, base.down - DOWN - 0.1)
    if low and high:
        lift += high.down - DOWN * SCRIPT
        gap = max(lift + drop - high.down - low.up, -0.14)
        between = Box(_span("line", "", margin_top=gap), gap, 0)
        return _joined([base, _raised(_stacked(high, between, low), -drop - 0.05, "scripts")])
    script, by = (high, lift) if high else (low, -drop)
    assert script is not None
    return _joined([base, _raised(script, by, "power" if high else "scripts")])


def _bracket(sign: str, reach: float) -> Box:
    height = 2 * reach - 0.1
    if sign in RULED:
        html = _span(f"stack ruled {RULED[sign]}", "", height=height, vertical_align=AXIS - height / 2)
        return Box(html, AXIS + height / 2, height / 2 - AXIS)
    stretch = f"transform:scale({min(1 + height / 8, 1.5):.2f},{height / BRACKET_HEIGHT:.2f})"
    return Box(f'<span class="stack bracket" style="{stretch}">{escape(sign)}</span>')


def _table(node: Element) -> Box:
    setting: Setting = "display" if node.get("displaystyle") == "true" else "text"
    rows = [[_row(cell, setting) for cell in line] for line in node]
    height = sum(_joined(cells).height + 2 * CELL_PADDING for cells in rows)
    html = "".join(_span("cells", "".join(_span("cell", cell.html) for cell in cells)) for cells in rows)
    return Box(_span(f"matrix {escape(node.get('class', ''))}", html), AXIS + height / 2, height / 2 - AXIS)
