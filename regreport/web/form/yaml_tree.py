"""Where each value and comment stands in a YAML text."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from regreport.spec.yaml_items import yaml_items

BREAKS = "\r\n\x85\u2028\u2029"
LINE_BREAK = re.compile(f"\r\n|[{BREAKS}]")
COMMENT = re.compile(rf"(?<![^\s\[{{,\0\ufeff])#[^{BREAKS}]*")
ANCHOR = re.compile(rf"&[\w-]+(?:\s*#[^{BREAKS}]*)*\s*")


@dataclass
class Node:
    kind: Literal["scalar", "alias", "mapping", "list"]
    start: int  # with its anchor
    end: int
    anchor: str | None = None  # that it defines or, for an alias, refers to
    value: str = ""
    style: str = ""  # a scalar's quote, `|` or `>`
    flow: bool = False  # written in brackets
    slots: list["Slot"] = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        return bool(self.slots) and not self.flow


@dataclass
class Slot:
    """An entry of a mapping or an item of a list."""

    key: Node | None
    node: Node


class Tree:
    """The text must parse, and end with a line break."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.line_starts = [int(text.startswith("\ufeff")), *(found.end() for found in LINE_BREAK.finditer(text))]
        self.newline = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"
        self._letters = list(text)
        events = yaml_items(text)
        self.root = next((self._node(event, events) for event in events if isinstance(event, yaml.NodeEvent)), None)
        masked = "".join(self._letters)
        self._comments = [found.span() for found in COMMENT.finditer(masked)]
        self.marks = COMMENT.sub(lambda found: "\0" * len(found[0]), masked)  # only the punctuation and spaces

    def _node(self, event: Any, events: Iterator[yaml.Event]) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            return Node("alias", start, end, event.anchor)
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(Node("scalar", start, end, event.anchor, event.value, event.style or ""))
        is_mapping = isinstance(event, yaml.MappingStartEvent)
        node = Node("mapping" if is_mapping else "list", start, end, event.anchor, flow=bool(event.flow_style))
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            first = self._node(inner, events)
            node.slots.append(Slot(first, self._node(next(events), events)) if is_mapping else Slot(None, first))
        closing: Any = inner.end_mark
        node.end = closing.index if node.flow else node.slots[-1].node.end
        return node

    def _scalar(self, node: Node) -> Node:
        start = self.after_anchor(node)
        if node.style in ("|", ">"):  # the parser counts the blank lines below it in, and a comment after the `|`
            source = self.text[start : node.end]
            keeps_blanks = "+" in source.split()[0]
            kept = source.removesuffix(self.newline) if keeps_blanks else source.rstrip()
            node.end = start + len(kept)
            start = min(self.next_line(start), node.end)
        self._letters[start : node.end] = "\0" * (node.end - start)
        return node

    def after_anchor(self, node: Node) -> int:
        found = node.kind != "alias" and node.anchor and ANCHOR.match(self.text, node.start, node.end)
        return found.end() if found else node.start

    def start_of(self, slot: Slot, flow: bool) -> int:
        """Of its key, its dash or, in brackets, its value."""
        if slot.key:
            return slot.key.start
        return slot.node.start if flow else self.marks.rfind("-", 0, slot.node.start)

    def lead(self, slot: Slot) -> int:
        """Just after its colon or dash."""
        return 1 + (self.marks.find(":", slot.key.end) if slot.key else self.start_of(slot, False))

    def line_start(self, at: int) -> int:
        return self.line_starts[max(bisect_left(self.line_starts, at + 1) - 1, 0)]

    def line_end(self, at: int) -> int:
        found = LINE_BREAK.search(self.text, at)
        return found.start() if found else len(self.text)

    def next_line(self, at: int) -> int:
        found = LINE_BREAK.search(self.text, at)
        return found.end() if found else len(self.text)

    def column(self, at: int) -> int:
        return at - self.line_start(at)

    def below(self, node: Node, indent: int) -> int:
        """The start of the line after a value and after the comments that are indented as part of it."""
        at = self.next_line(node.end)
        while re.compile(rf" {{{indent + 1},}}#").match(self.text, at):
            at = self.next_line(at)
        return at

    def comments(self, start: int, end: int) -> list[tuple[int, int]]:
        return self._comments[bisect_left(self._comments, (start, 0)) : bisect_left(self._comments, (end, 0))]
