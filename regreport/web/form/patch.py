"""The fewest changes to a YAML text that make it say something else. No comment is ever lost.

Libraries that keep comments write the whole text anew, with indentation and line breaks of their own, so this splices
at the positions that PyYAML reports.
"""

import re
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from regreport.web.form.yaml_text import STEP, block, fits_a_line, inline, is_plain, scalar
from regreport.web.form.yaml_tree import Node, Slot, Tree

MERGE = "<<"
GONE = object()


class Renamed(str):
    """A key that takes the place of another, with its comments."""

    old: str

    @classmethod
    def of(cls, old: str, new: str) -> "Renamed":
        key = cls(new)
        key.old = old
        return key


class Nested(dict[str, Any]):
    """A mapping whose first entry is what stood in its place, as when a shorthand is written out."""


class Part(NamedTuple):
    """An entry or item that is wanted, and the one in the text that becomes it."""

    slot: Slot | None
    key: str | None
    value: Any


def patched(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """`old` is what the text says. It must end with a line break."""
    tree = Tree(text)
    if tree.root is None or tree.root.kind != "mapping":
        return text + "".join(line + tree.newline for line in block(new, 0))
    tree = _with_nesting(tree, new, ())
    patch = _Patch(tree)
    assert tree.root
    patch.change(Slot(None, tree.root), old, new, flow=False)
    return patch.result()


def _with_nesting(tree: Tree, value: Any, path: tuple[str, ...]) -> Tree:
    if isinstance(value, Nested) and value and (found := _find(tree, path)):
        tree = Tree(_nest(tree, *found, _old(next(iter(value)))))
    for key, item in value.items() if isinstance(value, dict) else ():
        tree = _with_nesting(tree, item, (*path, _old(key)))
    return tree


def _old(key: str) -> str:
    return key.old if isinstance(key, Renamed) else key


def _find(tree: Tree, path: tuple[str, ...]) -> tuple[Slot, bool] | None:
    """The entry, unless it comes through an alias, and whether it stands in brackets."""
    node, found = tree.root, None
    for part in path:
        slot = node and next((slot for slot in node.slots if slot.key and slot.key.value == part), None)
        if not (node and slot):
            return None
        node, found = slot.node, (slot, node.flow)
    return found


def _nest(tree: Tree, slot: Slot, flow: bool, key: str) -> str:
    text, node, lead = tree.text, slot.node, tree.lead(slot)
    if flow:
        return f"{text[: node.start]}{{{scalar(key, True)}: {text[node.start : node.end]}}}{text[node.end :]}"
    indent = tree.column(tree.start_of(slot, False))
    step = tree.column(tree.start_of(node.slots[0], False)) - indent if node.is_block else STEP
    cut, end = tree.line_end(lead) if node.is_block else lead, tree.below(node, indent)
    moved = re.sub(r"(?<=[\r\n])(?=[^\r\n])", " " * step, text[cut:end])
    return f"{text[:cut]}{tree.newline}{' ' * (indent + step)}{scalar(key)}:{moved}{text[end:]}"


class _Patch:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.splices: list[tuple[int, int, str]] = []
        self.anchors: dict[str, Any] = {}  # what each will stand for; an alias that wants otherwise is written out

    def result(self) -> str:
        pieces, at = [], 0
        for start, end, text in sorted(self.splices, key=lambda splice: splice[:2]):
            pieces += [self.tree.text[at:start], text]
            at = max(at, end)
        return "".join([*pieces, self.tree.text[at:]])

    def change(self, slot: Slot, old: Any, new: Any, flow: bool) -> None:
        node = slot.node
        if node.kind == "alias":
            if self.anchors.get(str(node.anchor), GONE) != new:
                self.replace(slot, new, flow)
            return
        if node.kind == "scalar" and not isinstance(new, dict | list):
            if new != old:
                self.set_scalar(slot, new, flow)
        elif (parts := self.parts(node, old, new)) is not None:
            self.rearrange(node, old, parts)
        else:
            self.replace(slot, new, flow)
            return
        if node.anchor:
            self.anchors[node.anchor] = new

    def parts(self, node: Node, old: Any, new: Any) -> list[Part] | None:
        """None if the value has to be written anew."""
        if node.kind == "list" and isinstance(new, list):
            parts = _items(node, old, new)
        elif node.kind == "mapping" and isinstance(new, dict):
            parts = self.entries(node, new)
        else:
            return None
        if node.flow:
            return parts if any(part.slot for part in parts) or not (parts or node.slots) else None
        first = self.tree.start_of(node.slots[0], False)
        shares_line = self.tree.text[self.tree.line_start(first) : first].strip()  # with a list's dash
        if shares_line and not (parts and parts[0].slot is node.slots[0]):
            return None
        return parts if parts or node is self.tree.root else None

    def entries(self, node: Node, new: dict[str, Any]) -> list[Part]:
        slots = {slot.key.value: slot for slot in node.slots if slot.key}
        inherited = self.inherited(slots[MERGE].node) if MERGE in slots else None
        parts = [Part(slots.get(_old(key)), key, value) for key, value in new.items()]
        if inherited is None or not inherited.keys() <= new.keys():
            return parts
        own = [part for part in parts if part.slot]
        added = [part for part in parts if not part.slot and inherited.get(str(part.key), GONE) != part.value]
        return [Part(slots[MERGE], MERGE, GONE), *own, *added]

    def inherited(self, node: Node) -> dict[str, Any] | None:
        aliases = [slot.node for slot in node.slots] if node.kind == "list" else [node]
        bases = [self.anchors.get(str(alias.anchor)) if alias.kind == "alias" else None for alias in aliases]
        if not all(isinstance(base, dict) for base in bases):
            return None
        return {key: value for base in reversed(bases) for key, value in (base or {}).items()}

    def rearrange(self, node: Node, old: Any, parts: list[Part]) -> None:
        kept = {id(part.slot): part for part in parts if part.slot}
        for index, slot in enumerate(node.slots):  # in the text's order, since an anchor comes before its aliases
            if (part := kept.get(id(slot))) is None or part.value is GONE:
                continue
            if slot.key and part.key != slot.key.value:
                self.splices.append((slot.key.start, slot.key.end, scalar(str(part.key), node.flow, slot.key.style)))
            self.change(slot, _inner(old, slot, index), part.value, node.flow)
        gone = [slot for slot in node.slots if id(slot) not in kept]
        if node.flow:
            self.rearrange_brackets(node, parts, gone)
        else:
            self.rearrange_lines(node, parts, gone)

    def rearrange_lines(self, node: Node, parts: list[Part], gone: list[Slot]) -> None:
        tree, first = self.tree, self.tree.start_of(node.slots[0], False)
        indent, at = tree.column(first), tree.line_start(first)
        for slot, key, value in parts:
            if slot:
                at = tree.below(slot.node, indent)
            else:
                self.splices.append((at, at, self.lines(block([value] if key is None else {key: value}, indent))))
        for slot in gone:
            start, end = tree.line_start(tree.start_of(slot, False)), tree.below(slot.node, indent)
            self.splices.append((start, end, self.lines(self.comments(start, end, indent))))

    def rearrange_brackets(self, node: Node, parts: list[Part], gone: list[Slot]) -> None:
        tree, before = self.tree, None
        for slot, key, value in parts:
            if slot:
                before = slot
                continue
            text = inline(value, True) if key is None else inline({key: value})[1:-1]
            at = before.node.end if before else tree.start_of(node.slots[0], True)
            self.splices.append((at, at, f", {text}" if before else f"{text}, "))
        for slot in gone:
            start, end = tree.start_of(slot, True), slot.node.end
            self.splices.append((start, end, self.inner_comments(start, end)))
            self.drop_comma(slot)
        if gone and gone[-1] is node.slots[-1] and not self.comma(gone[-1]):
            self.drop_comma(max((part.slot for part in parts if part.slot), key=lambda slot: slot.node.end))

    def comma(self, slot: Slot) -> re.Match[str] | None:
        return re.compile(r"[\s\0]*(,(?: +(?=[^\s]))?)").match(self.tree.marks, slot.node.end)

    def drop_comma(self, slot: Slot) -> None:
        if found := self.comma(slot):
            start, end = found.span(1)
            self.splices.append((start, start + 1 if self.tree.text[end] == "#" else end, ""))

    def set_scalar(self, slot: Slot, new: str | None, flow: bool) -> None:
        tree, node = self.tree, slot.node
        start, is_block = tree.after_anchor(node), node.style in ("|", ">")
        body = tree.line_end(start) if is_block else start
        keeps_lines = new and (is_block or (not node.style and is_plain(new, flow)))
        if keeps_lines and (reworded := _reworded(tree.text[body : node.end], node.value, str(new))):
            self.splices.append((body, node.end, reworded))
            return
        text = inline(None) if new is None else scalar(new, flow, node.style)
        comment = "".join(f" {tree.text[a:b]}" for a, b in tree.comments(start, body))
        end = tree.line_end(node.end) if is_block else node.end
        self.splices.append((start, end, (" " if start == node.end else "") + text + comment))

    def replace(self, slot: Slot, new: Any, flow: bool) -> None:
        tree, node = self.tree, slot.node
        if flow or node.flow or (fits_a_line(new) and not node.is_block and node.style not in ("|", ">")):
            text = inline(new, flow)
            if comments := self.inner_comments(node.start, node.end):
                text = text[0] + comments + text[1:] if text[0] in "[{" else comments + text
            self.splices.append((node.start, node.end, (" " if node.start == node.end else "") + text))
            return
        lead, indent = tree.lead(slot), tree.column(tree.start_of(slot, False))
        end = tree.below(node, indent)
        head, lines = (f" {inline(new)}", []) if fits_a_line(new) else ("", block(new, indent + STEP))
        if lines and not slot.key:
            head = " " + lines.pop(0).lstrip(" ")
        head += "".join(f"  {tree.text[a:b]}" for a, b in tree.comments(lead, tree.line_end(lead)))
        self.splices.append((lead, end, self.lines([head, *self.comments(tree.next_line(lead), end, indent), *lines])))

    def comments(self, start: int, end: int, indent: int) -> list[str]:
        return [" " * indent + self.tree.text[a:b] for a, b in self.tree.comments(start, end)]

    def inner_comments(self, start: int, end: int) -> str:
        """Those of a value in brackets, each ending its line."""
        margin = " " * (self.tree.column(start) + 1)
        return "".join(f" {comment}{self.tree.newline}{margin}" for comment in self.comments(start, end, 0))

    def lines(self, lines: list[str]) -> str:
        return "".join(line + self.tree.newline for line in lines)


def _inner(old: Any, slot: Slot, index: int) -> Any:
    """What a slot held. One that was nested just now holds the whole of the old value."""
    if slot.key is None:
        return old[index]
    return old.get(slot.key.value, old) if isinstance(old, dict) else old


def _items(node: Node, old: list[Any], new: list[Any]) -> list[Part]:
    """Items that stay keep their place and comments; the others change in turn."""
    runs = [(0, len(old), 0, len(new))]
    if len(old) != len(new):
        runs = [run[1:] for run in SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)]).get_opcodes()]
    return [
        Part(node.slots[start + offset] if start + offset < end else None, None, value)
        for start, end, first, last in runs
        for offset, value in enumerate(new[first:last])
    ]


def _reworded(source: str, old: str, new: str) -> str | None:
    """A text of several lines with its line breaks as they are, if only words have changed."""
    if re.findall(r"\s+", old) != re.findall(r"\s+", new) or not "".join(new.split()).isprintable():
        return None
    if source.split() != old.split() or len(words := new.split()) != len(old.split()):
        return None
    words.reverse()
    return re.sub(r"\S+", lambda _: words.pop(), source)
