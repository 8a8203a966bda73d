"""A page's HTML as a tree. A user's template may hold anything, so no markup is an error."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from lxml import etree

from regreport.report.formats.word.ooxml import legal

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
BLOCKS = HEADINGS | {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl", "dt"),
    *("fieldset", "figcaption", "figure", "footer", "header", "hr", "html", "li", "main", "nav", "ol", "p", "pre"),
    *("section", "summary", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "ul"),
}
UNSEEN = {"annotation", "annotation-xml", "script", "style", "svg", "template", "title"}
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


class _Builder:
    """Takes lxml's events. Its own tree would end at a depth of 2,048, and at `</html>`."""

    def __init__(self) -> None:
        self.open = [Node("")]

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        node = Node(tag, dict(attributes), is_block=tag in BLOCKS)
        self.open[-1].children.append(node)
        self.open.append(node if len(self.open) < DEEPEST else self.open[-1])

    def end(self, tag: str) -> None:
        node = self.open.pop()
        self.open[-1].is_block |= node.is_block

    def data(self, text: str) -> None:
        children = self.open[-1].children
        if children and isinstance(children[-1], str):  # lxml cuts a text at each entity
            children[-1] += text
        else:
            children.append(text)

    def close(self) -> Node:
        return self.open[0]


def parse(page: str) -> Node:
    parser = etree.HTMLParser(target=_Builder(), encoding="utf-8", huge_tree=True)  # a picture may pass 10 MB
    root: Node = etree.fromstring(legal(page).encode(), parser)
    return root
