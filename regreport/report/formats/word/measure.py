"""How much room a formula, a cell's words and a cover will take, erring on the large side."""

import re
from itertools import groupby
from math import ceil

from regreport.report.document.layout import POINTS_PER_CM, Layout
from regreport.report.document.widths import CODE_WIDTH, breadth, ems
from regreport.report.formats.word.grouping import is_wide_space
from regreport.report.formats.word.tree import SPACES, Node

PLACE_TO_BREAK = re.compile(r"(?<= )")
WIDEST_GAP = 2.2 * POINTS_PER_CM
LOGO = 5.2 * POINTS_PER_CM  # with the space around it
LINE, TITLE_TYPE = 1.35, 1.6  # ems
LETTER = 0.55  # ems: between a small letter and a bold capital
MARGIN_OF_ERROR = 2  # lines


def digit_ems(font: str) -> float:
    return 0.556 if font in ("Arial", "Helvetica", "Liberation Sans") else 0.5


def maths_ems(node: Node) -> float:
    if is_wide_space(node):
        return 1.2
    parts = [maths_ems(child) for child in node.elements if child.is_seen]
    if not parts:
        return 1.12 * ems(node.text) + (0.5 if node.tag == "mo" and node.words not in "()[]" else 0.12)
    if node.tag in ("mfrac", "mover", "munder", "munderover", "mtable"):
        return max(parts) + 0.2
    if node.tag in ("msub", "msup", "msubsup"):
        return parts[0] + 0.7 * max(parts[1:], default=0)
    return sum(parts) + (node.tag in ("msqrt", "mroot", "mtd"))


def word_ems(node: Node, code: bool = False) -> list[float]:
    """The width of each stretch that no line can break, with the space after it."""
    words = [0.0]
    for child in node.children:
        if isinstance(child, str):
            pieces = PLACE_TO_BREAK.split(SPACES.sub(" ", child))
            found = [CODE_WIDTH * len(piece) if code else ems(piece) for piece in pieces]
        elif child.tag == "br":
            found = [0.0, 0.0]
        else:
            found = [maths_ems(child)] if child.tag == "math" else word_ems(child, code or child.tag == "code")
        words[-1] += found[0]
        words += found[1:]
    return words


def line_ems(node: Node) -> float:
    """The width of its longest line, if none is wrapped."""
    lines = groupby(node.children, key=lambda child: isinstance(child, Node) and child.tag == "br")
    return max((sum(word_ems(Node("", children=[*line]))) for _, line in lines), default=0)


def cover_gap(cover: Node, layout: Layout) -> float:
    """In points. There are three: above the title, above the authors and above the place."""
    size, width = layout.cover_size, layout.text_width * POINTS_PER_CM
    taken = MARGIN_OF_ERROR * LINE * size
    for node in cover.walk():
        if node.tag in ("p", "h1"):
            em = size * (TITLE_TYPE if node.tag == "h1" else 1)
            lines = ceil(len(node.words) * LETTER * breadth(layout.font) * em / width)
            taken += (lines * LINE + ("role" in node.classes)) * em
        elif node.tag == "img":
            taken += LOGO
    return max(size / 2, min(WIDEST_GAP, (layout.text_height * POINTS_PER_CM - taken) / 3))
