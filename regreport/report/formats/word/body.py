"""Walks the page's blocks and sets each in its style. Unknown markup keeps its text."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from regreport.report.document.layout import POINTS_PER_CM
from regreport.report.formats.word.contents import entries, split_number
from regreport.report.formats.word.equations import NEW_LINE, display
from regreport.report.formats.word.flow import HAIRLINE, Flow, Part
from regreport.report.formats.word.inline import Inline
from regreport.report.formats.word.measure import cover_gap
from regreport.report.formats.word.numbering import BULLETS, LIST_INDENT, LIST_LEVELS, Numbering, place
from regreport.report.formats.word.ooxml import LINE_BREAK, Properties, half_points, rule, run, twips
from regreport.report.formats.word.tables import ROWS, table_xml, tenths_of
from regreport.report.formats.word.tree import HEADINGS, Node

FLUSH = {"left": 0, "firstLine": 0}
STYLES = {"blockquote": "Quote", "figure": "Figure", "figcaption": "Caption", "header": "CoverText", "h1": "Title"}
CLASS_STYLES = {"caption": "Caption", "note": "Note", "references": "Bibliography"}
HEADER_STYLES = {"kind": "Subtitle", "course": "Subtitle", "place": "CoverPlace"}
COVER_KIND = 14  # points
EQUATION_INDENT = 1.5  # ems, of one that takes several lines


@dataclass(frozen=True)
class Context:
    """What the elements around a block ask of it."""

    style: str = "BodyText"
    paragraph: Properties = field(default_factory=dict)
    section: Sequence[str] = ()  # the classes of the nearest section
    header: Sequence[str] | None = None  # and of the header, if it is in one
    box: Node | None = None  # a table or figure, with its caption and notes
    depth: int = 0  # of lists

    def asking(self, **paragraph: Any) -> "Context":
        return replace(self, paragraph={**self.paragraph, **paragraph})


class Body:
    def __init__(self, flow: Flow, inline: Inline, numbering: Numbering) -> None:
        self.flow, self.inline, self.numbering = flow, inline, numbering
        self.layout, self.styles = flow.layout, flow.styles
        self.has_contents = False
        self._cover_gap, self._first_page = 0.0, "i"
        self._opening: Node | None = None  # the first heading
        self._next: dict[str, Any] = {}  # for the next paragraph only: an item's number, or space above

    def blocks(self, parent: Node, context: Context) -> None:
        before: Sequence[str] = ()
        for is_block, group in groupby(parent.children, key=lambda child: isinstance(child, Node) and child.is_block):
            children = list(group)
            if not is_block:
                self._text(children, context)
            for child in children if is_block else ():
                if isinstance(child, Node) and child.is_seen:
                    if _starts_page(child.classes, before):
                        self.flow.new_page()
                    self._block(child, _within(child, context))
                    before = child.classes

    def _block(self, node: Node, context: Context) -> None:
        if context.header is not None:
            self._space_header(node, "cover" in context.header)
        match node.tag:
            case "header" if "cover" in node.classes:
                self._cover_gap, self._first_page = cover_gap(node, self.layout), "ii"
                self._part("cover", node, context)
            case "div" if "front-matter" in node.classes:
                self._part("front", node, context)
            case "h1":
                self._add(context, self.inline.targets.heading(node, self._runs(node.children, context.style)))
            case tag if tag in HEADINGS:
                self._heading(node, context)
            case "ul" | "ol":
                self._list(node, context)
            case "table":
                self._table(node, context)
            case "pre":
                for line in node.text.strip("\r\n").expandtabs(4).splitlines():
                    self._add(replace(context, style="Listing", paragraph={}), run(line))
            case "hr":
                self._add(context.asking(pBdr=rule("bottom", 0.5), spacing={**HAIRLINE, "after": 120}), "")
            case "nav" if lines := list(entries(node, self.inline, self.styles, self._opening, self._first_page)):
                self.has_contents = True
                for style, runs in lines:
                    self.flow.paragraph(style, runs)
            case "p" if "kind" in node.classes and "cover" in (context.header or ()):
                self._add(context, self.inline.runs(node.children, COVER_KIND, {"sz": half_points(COVER_KIND)}))
            case "p" if "note" in node.classes and context.box and (tenths := tenths_of(context.box.classes)):
                side = twips((10 - tenths) / 20 * self.layout.text_width * POINTS_PER_CM)
                self.blocks(node, context.asking(ind={"left": side, "right": side}))
            case _ if "equation" in node.classes and node.find("math"):
                self._equation(node.children, context)
            case _:
                self.blocks(node, context)

    def _part(self, part: Part, node: Node, context: Context) -> None:
        around = self.flow.start(part)
        self.blocks(node, context)
        self.flow.start(around)

    def _runs(self, children: Sequence[Node | str], style: str, **look: Any) -> str:
        return self.inline.runs(children, self.styles[style].size, look)

    def _add(self, context: Context, runs: str) -> None:
        given = {**context.paragraph, **self._next}
        self._next = {}
        self.flow.paragraph(given.pop("pStyle", context.style), runs, **given)

    def _text(self, children: Sequence[Node | str], context: Context) -> None:
        shown = [child for child in children if isinstance(child, Node) or child.strip()]
        if shown and all(isinstance(child, Node) and child.get("display") == "block" for child in shown):
            self._equation(shown, context)
        elif runs := self._runs(children, context.style):
            self._add(context, runs)

    def _equation(self, pieces: Sequence[Node | str], context: Context) -> None:
        size = self.layout.font_size
        indent = LIST_INDENT * context.depth * size
        runs = display(pieces, self.layout.text_width * POINTS_PER_CM - indent - EQUATION_INDENT * size, size)
        indent += EQUATION_INDENT * size * (NEW_LINE in runs)
        given = {"ind": {"left": twips(indent)} if indent else None, "keepNext": context.paragraph.get("keepNext")}
        self._add(Context("Equation", given), runs)

    def _space_header(self, node: Node, is_cover: bool) -> None:
        if "role" in node.classes:
            self._next.setdefault("spacing", {"before": twips(self.layout.font_size)})
        elif is_cover and (node.tag == "h1" or "people" in node.classes):
            self._next["spacing"] = {"before": twips(self._cover_gap)}
        elif node.tag == "header":
            for image in (child for child in node.walk() if child.tag == "img"):
                image.attributes["class"] = "logo"

    def _heading(self, node: Node, context: Context) -> None:
        depth, (number, title) = int(node.tag[1]) - 2, split_number(node)
        self._opening = self._opening or node
        style = "TOCHeading" if "front" in context.section else f"Heading{depth + 1}"
        if number and depth == 0 and "chapter" in context.section:
            runs = run(number, caps=True) + LINE_BREAK + self._runs(title, style, caps=True)
            given = {"numPr": self.numbering.chapter_heading(), "jc": "center", "spacing": {"before": 0}}
        elif number and (counted := self.numbering.heading(number, depth)):
            runs, given = self._runs(title, style), {"numPr": counted}
        else:
            runs, given = self._runs(node.children, style), {"numPr": place(0), "ind": FLUSH}
        self._add(Context(style, given), self.inline.targets.heading(node, runs))

    def _list(self, node: Node, context: Context) -> None:
        if context.style == "Bibliography":
            self.blocks(node, context)
            return
        if "numPr" in self._next:  # an item that holds nothing but a list
            self._add(context, "")
        depth, is_numbered = min(context.depth, LIST_LEVELS - 1), node.tag == "ol"
        list_id = self.numbering.new_list(depth, node.count("start")) if is_numbered else BULLETS
        indent = {"left": twips(LIST_INDENT * (depth + 1) * self.layout.font_size)}
        inner = replace(context, style="ListContinue", paragraph={"ind": indent}, depth=depth + 1)
        mark = {"pStyle": "ListNumber" if is_numbered else "ListBullet", "numPr": place(list_id, depth), "ind": None}
        for item in node.children:
            if isinstance(item, Node) and item.tag == "li":
                self._next = dict(mark)
            self.blocks(Node("", children=[item]), inner)
            if "numPr" in self._next:  # an empty item still takes its number
                self._add(inner, "")

    def _table(self, node: Node, context: Context) -> None:
        outside = [child for child in node.children if isinstance(child, str) or child.tag not in ROWS]
        self.blocks(Node("", children=outside), context)  # its caption, and what is in no row
        if xml := table_xml(node, context.box, self.inline, self.flow):
            self.flow.table(xml)


def _starts_page(classes: Sequence[str], before: Sequence[str]) -> bool:
    """As in print.css."""
    first_appendix = "appendix" in classes and "appendix" not in before
    front_starts_or_ends = ("front" in classes) != ("front" in before) and not {"title", "guide"} & {*before}
    return front_starts_or_ends or first_appendix or bool({"chapter", "part"} & {*classes})


def _is_followed_by_source(node: Node, box: Node | None) -> bool:
    return (
        box is not None and node.tag != "div" and box.elements[-2:-1] == [node] and "source" in box.elements[-1].classes
    )


def _within(node: Node, context: Context) -> Context:
    classes = node.classes
    named = CLASS_STYLES | (HEADER_STYLES if context.header is not None else {})
    style = next((named[name] for name in classes if name in named), STYLES.get(node.tag))
    if style:
        context = replace(context, style=style, paragraph={})
    if node.tag == "section":
        context = replace(context, section=classes)
    if node.tag == "header":
        context = replace(context, header=classes)
    if "table" in classes or node.tag == "figure":
        context = replace(context, box=node)
    if node.tag == "caption" or (node.tag == "p" and "caption" in classes):  # above its table
        context = replace(context, style="Caption").asking(keepNext=True, spacing={"before": 200, "after": 80})
    if node.tag == "figure":  # its rows of panels are the lines of one paragraph
        context = context.asking(keepLines=True)
    if _is_followed_by_source(node, context.box):
        context = context.asking(keepNext=True, spacing={"after": 0})
    elif "source" in classes and context.box and context.box.tag == "figure":
        context = context.asking(jc="center")
    if "lead" in classes:
        context = context.asking(keepNext=True)
    return context.asking(jc="left") if "ragged" in classes else context
