"""A page's HTML as a tree. A user's template may hold anything, so no markup is an error."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
BLOCKS = HEADINGS | {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl", "dt"),
    *("fieldset", "figcaption", "figure", "footer", "header", "hr", "html", "li", "main", "nav", "ol", "p", "pre"),
    *("section", "summary", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "ul"),
}
VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
UNSEEN = {"annotation", "annotation-xml", "script", "style", "svg", "template", "title"}
# The open elements that a start tag ends, where HTML lets their end tags be left out.
ENDS = {
    **dict.fromkeys(BLOCKS, ("p",)),
    "li": ("p", "li"),
    **dict.fromkeys(("dd", "dt"), ("p", "dd", "dt")),
    **dict.fromkeys(("td", "th"), ("p", "td", "th")),
    "tr": ("p", "td", "th", "tr", "caption"),
    **dict.fromkeys(("thead", "tbody", "tfoot"), ("p", "td", "th", "tr", "caption", "thead", "tbody")),
}
DEEPEST = 80  # what lies deeper keeps only its text, so that walking the tree cannot exhaust the stack
SPACES = re.compile(r"[ \t\r\n\f]+")  # not \s, which takes in the spaces that do not break


@dataclass(eq=False, slots=True)
class Node:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Node | str"] = field(default_factory=list)
    is_block: bool = False  # also true of an inline element with a block inside it

    @property
    def classes(self) -> list[str]:
        return self.get("class").split()

    @property
    def elements(self) -> list["Node"]:
        return [child for child in self.children if isinstance(child, Node)]

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    @property
    def words(self) -> str:
        return SPACES.sub(" ", self.text).strip(" ")

    @property
    def is_seen(self) -> bool:
        return self.tag not in UNSEEN and "hidden" not in self.attributes

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    def count(self, attribute: str, default: int = 1) -> int:
        written = self.get(attribute)
        return int(written) if re.fullmatch(r"[0-9]{1,9}", written) else default

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(node.elements)

    def find(self, tag: str, class_: str = "") -> "Node | None":
        return next((node for node in self.walk() if node.tag == tag and (not class_ or class_ in node.classes)), None)


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Node("")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while self.open[-1].tag in ENDS.get(tag, ()):
            self.open.pop()
        node = Node(tag, {name: value or "" for name, value in attrs}, is_block=tag in BLOCKS)
        self.open[-1].children.append(node)
        if node.is_block:
            for parent in self.open:
                parent.is_block = True
        if tag not in VOID and len(self.open) < DEEPEST:
            self.open.append(node)

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self.open) - 1, 0, -1):
            if self.open[depth].tag == tag:
                del self.open[depth:]
                return

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """A browser takes `<![...>` for a comment, where the base class may raise."""
        return self.parse_bogus_comment(i)


def parse(page: str) -> Node:
    parser = _Parser()
    parser.feed(page)
    parser.close()
    return parser.open[0]
