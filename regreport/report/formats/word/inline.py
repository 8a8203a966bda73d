"""The inside of a paragraph: text in its emphasis, links, formulas and pictures."""

import re
from collections.abc import Iterator, Sequence

from regreport.report.document.widths import CODE_TYPE
from regreport.report.formats.word.grouping import SCRIPTS, flat
from regreport.report.formats.word.omml import omath
from regreport.report.formats.word.ooxml import FIELD_END, LINE_BREAK, Properties, field_start, font, half_points, run
from regreport.report.formats.word.pictures import Pictures
from regreport.report.formats.word.styles import CODE_FONT
from regreport.report.formats.word.targets import Targets
from regreport.report.formats.word.tree import SPACES, Node

LOOKS: dict[str, Properties] = {
    **{tag: {"b": True} for tag in ("b", "strong")},
    **{tag: {"i": True} for tag in ("cite", "dfn", "em", "i", "var")},
    **{tag: {"strike": True} for tag in ("del", "s")},
    **{tag: {"u": "single"} for tag in ("ins", "u")},
    "sub": {"vertAlign": "subscript"},
    "sup": {"vertAlign": "superscript"},
}
CODE = {"code", "kbd", "samp", "tt"}
WEB_ADDRESS = re.compile(r'(?:https?://|mailto:)[^\s"\\]+', re.IGNORECASE)
SMALL_TYPE = 10  # points: LibreOffice sets every formula in 12, which would stand out in a table or its note

Piece = tuple[str, Properties | None]  # text and its look, or finished XML and None


class Inline:
    def __init__(self, targets: Targets, pictures: Pictures) -> None:
        self.targets, self.pictures = targets, pictures

    def runs(self, children: Sequence[Node | str], size: float, look: Properties | None = None) -> str:
        """White space collapses as in a browser. `size` is that of the paragraph's type."""
        pieces: list[Piece] = []
        for text, its_look in self._pieces(children, size, look or {}):
            if its_look is not None:
                after_space = not pieces or pieces[-1][0].endswith((" ", LINE_BREAK))
                text = SPACES.sub(" ", text).removeprefix(" " if after_space else "")
            if text:
                pieces.append((text, its_look))
        if pieces and pieces[-1][1] is not None:
            pieces[-1] = pieces[-1][0].removesuffix(" "), pieces[-1][1]
        return "".join(text if its_look is None else run(text, **its_look) for text, its_look in pieces)

    def _pieces(self, children: Sequence[Node | str], size: float, look: Properties) -> Iterator[Piece]:
        for child in children:
            if isinstance(child, str):
                yield child, look
            elif child.is_seen:
                yield from self._element(child, size, look)

    def _element(self, node: Node, size: float, look: Properties) -> Iterator[Piece]:
        if node.tag == "br":
            yield LINE_BREAK, None
        elif node.tag == "math" and size < SMALL_TYPE and (symbol := _as_text(node)):
            yield from self._pieces(symbol, size, look)
        elif node.tag == "math":
            yield omath(node.children), None
        elif node.tag == "img":
            drawing = self.pictures.drawing(node)
            yield (drawing, None) if drawing else (node.get("alt"), look)
        elif node.tag == "a":
            yield from self._link(node, size, look)
        elif node.tag == "b" and "label" in node.classes and node.words in self.targets.by_label:
            yield self.targets.label(node), None
        elif node.tag in CODE:
            # In a table, LibreOffice does not take the font from the style.
            code = {"rStyle": "Code", "rFonts": font(CODE_FONT), "sz": half_points(CODE_TYPE * size)}
            yield from self._pieces(node.children, size, {**look, **code})
        else:
            apart = [" "] if node.is_block else []
            yield from self._pieces([*apart, *node.children, *apart], size, {**look, **LOOKS.get(node.tag, {})})

    def _link(self, node: Node, size: float, look: Properties) -> Iterator[Piece]:
        address = node.get("href")
        target = self.targets.by_link.get(address)
        if target and target.prefix and "ref" in node.classes:
            yield target.cited(**look), None
        elif target or WEB_ADDRESS.fullmatch(address):
            yield field_start(rf'HYPERLINK \l "{target.bookmark}"' if target else f'HYPERLINK "{address}"'), None
            yield from self._pieces(node.children, size, {**look, "rStyle": "Hyperlink"})
            yield FIELD_END, None
        else:
            yield from self._pieces(node.children, size, look)


def _as_text(formula: Node) -> list[Node]:
    """A letter with its subscript or power needs no formula."""
    match [*flat(formula.children)]:
        case [Node(tag="msub" | "msup" | "msubsup") as whole]:
            parts = [*flat(whole.children)]
            tags = ["i", *SCRIPTS[whole.tag]]
            is_plain = len(parts) == len(tags) and all(not part.elements and part.words.isalnum() for part in parts)
            if is_plain and len(parts[0].words) == 1:
                return [Node(tag, children=[part.words]) for tag, part in zip(tags, parts, strict=True)]
    return []
