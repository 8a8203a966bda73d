"""How much space a cover can spare between its parts and still keep to one page."""

from math import ceil

from regreport.report.document.layout import POINTS_PER_CM, Layout
from regreport.report.formats.word.measure import breadth
from regreport.report.formats.word.tree import Node

WIDEST_GAP = 2.2 * POINTS_PER_CM
LOGO = 5.2 * POINTS_PER_CM  # with the space around it
LINE, TITLE_TYPE = 1.35, 1.6  # ems
LETTER = 0.55  # ems: between a small letter and a bold capital
MARGIN_OF_ERROR = 2  # lines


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
