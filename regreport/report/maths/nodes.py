"""A formula as a tree of MathML elements. Only these builders make one, so no input can name a tag or an attribute."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from html import escape

from regreport.report.maths.symbols import CLOSERS, OPENERS

# XML cannot hold these, and html.py would take a narrow space before a 10 for the start of a power.
UNFIT = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff\u202f]")
SCRIPTS = ("msub", "msup", "msubsup", "munder", "mover", "munderover")


@dataclass(frozen=True)
class Node:
    tag: str
    text: str = ""
    children: tuple["Node", ...] = ()
    attributes: Mapping[str, str] = field(default_factory=dict)
    role: str = ""  # what spacing and brackets need to know, and MathML does not say

    def having(self, **attributes: str) -> "Node":
        return replace(self, attributes={**self.attributes, **attributes})

    @property
    def sign(self) -> str:
        """The operator that this is, if it is one."""
        return self.text if self.tag == "mo" else ""

    @property
    def core(self) -> "Node":
        """Without its scripts and limits."""
        return self.children[0].core if self.tag in SCRIPTS else self

    @property
    def opens(self) -> bool:
        return self.sign in OPENERS

    @property
    def closes(self) -> bool:
        return self.core.sign in CLOSERS

    def __str__(self) -> str:
        attributes = "".join(f' {name}="{value}"' for name, value in self.attributes.items())
        inside = escape(UNFIT.sub("\u00a0", self.text), quote=False) + "".join(map(str, self.children))
        return f"<{self.tag}{attributes}>{inside}</{self.tag}>"


def element(tag: str, *children: Node, **attributes: str) -> Node:
    return Node(tag, "", children, attributes)


def grouped(nodes: Iterable[Node]) -> Node:
    children = tuple(nodes)
    return children[0] if len(children) == 1 else Node("mrow", "", children)


def operator(sign: str, **attributes: str) -> Node:
    fixed = {"stretchy": "false"} if sign in OPENERS | CLOSERS | {"|", "‖"} else {}
    return Node("mo", sign, (), fixed | attributes)


def upright(letters: str, role: str = "") -> Node:
    return Node("mi", letters, (), {"mathvariant": "normal"}, role)


def words(text: str) -> Node:
    """MathML drops an ordinary space at either end."""
    return Node("mtext", re.sub(r"^\s|\s$", "\u00a0", text))


def space(em: float) -> Node:
    return element("mspace", width=f"{em:g}em")


def fenced(opener: str, inside: Sequence[Node], closer: str) -> Node:
    """In brackets that grow with what they hold. Either may be missing."""
    left, right = (
        [Node("mo", sign, (), {"stretchy": "true", "fence": "true", "form": form})] if sign else []
        for sign, form in ((opener, "prefix"), (closer, "postfix"))
    )
    return Node("mrow", "", (*left, *inside, *right), role="fenced")


def in_variant(node: Node, variant: str) -> Node:
    if node.tag in ("mi", "mn", "mtext"):
        return node.having(mathvariant=variant)
    return replace(node, children=tuple(in_variant(child, variant) for child in node.children))
