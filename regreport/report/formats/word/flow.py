"""Paragraphs and tables in their order, with the breaks and the space between them."""

from typing import Any, Literal

from regreport.report.document.layout import POINTS_PER_CM, Layout
from regreport.report.formats.word.ooxml import Xml, paragraph, twips, w
from regreport.report.formats.word.styles import Style

BELOW_TABLE = 0.9  # ems
HAIRLINE = {"before": 0, "after": 0, "line": 20, "lineRule": "exact"}  # for a paragraph that only Word needs

Part = Literal["cover", "front", "body"]


def centimetres(length: float) -> int:
    return twips(length * POINTS_PER_CM)


class Flow:
    def __init__(self, layout: Layout, styles: dict[str, Style], footer: str) -> None:
        self.layout, self.styles, self.footer = layout, styles, footer
        self._written: list[str] = []
        self._at_top = True
        self._wants_page = self._after_table = False
        self._part: Part = "body"
        self._next_part: Part | None = None  # its section starts when there is something to put in it
        self._has_body = False

    def new_page(self) -> None:
        self._wants_page = not self._at_top

    def paragraph(self, style: str, runs: str, **given: Any) -> None:
        self._change_part()
        gap = twips(BELOW_TABLE * self.layout.font_size)
        # A table has no space of its own below it.
        if self._after_table and style != "Note" and self.styles[style].paragraph["spacing"]["before"] < gap:
            given["spacing"] = {**(given.get("spacing") or {}), "before": gap}
        given["framePr"] = self.styles[style].paragraph.get("framePr")  # LibreOffice does not take it from a style
        self._written.append(paragraph(runs, pStyle=style, pageBreakBefore=self._wants_page or None, **given))
        self._at_top = self._wants_page = self._after_table = False

    def table(self, xml: str) -> None:
        if self._after_table or self._wants_page or self._next_part:  # Word joins tables that touch
            self.paragraph("BodyText", "", spacing=HAIRLINE)
        self._written.append(xml)
        self._at_top, self._after_table = False, True

    def start(self, part: Part) -> Part:
        """Each part is a section, with page numbers of its own kind. Returns the part that it follows."""
        before = self._next_part or self._part
        if self._written:
            self._next_part = part
        else:
            self._part = part
        self._at_top, self._wants_page = True, False
        return before

    def xml(self) -> str:
        is_open = self._after_table or self._at_top  # a body must end in a paragraph that is in no table or frame
        last = paragraph("", spacing=HAIRLINE) if is_open else ""
        return w("body", *self._written, last, w("sectPr", self._section()))

    def _change_part(self) -> None:
        if self._next_part:
            self._written.append(paragraph("", spacing=HAIRLINE, sectPr=self._section()))
            self._has_body |= self._part == "body"
            self._part, self._next_part, self._after_table = self._next_part, None, False

    def _section(self) -> Xml:
        layout = self.layout
        margins = {side: centimetres(getattr(layout, side)) for side in ("top", "right", "bottom", "left")}
        start = {"start": 1} if self._part == "body" and not self._has_body else {}
        return Xml(
            f'<w:footerReference w:type="default" r:id="{self.footer}"/>'
            + w("pgSz", w=centimetres(layout.page_size[0]), h=centimetres(layout.page_size[1]))
            + w("pgMar", **margins, header=margins["top"] // 2, footer=margins["bottom"] * 2 // 5, gutter=0)
            + w("pgNumType", fmt="decimal" if self._part == "body" else "lowerRoman", **start)
            + (w("titlePg") if self._part == "cover" else "")
        )
