"""A displayed equation. Word would wrap a long one by itself, but LibreOffice clips it, so it is broken here."""

import re
from collections.abc import Iterator, Sequence

from regreport.report.formats.word.grouping import BETWEEN_TERMS, FENCED, NARY, grouped, is_wide_space, operator
from regreport.report.formats.word.measure import maths_ems
from regreport.report.formats.word.omml import m, row, setting
from regreport.report.formats.word.tree import Node

SMALLEST_TYPE = 12  # points: LibreOffice sets every formula in this size, whatever the text's
PLACE_TO_BREAK = re.compile(r".[^\s:]{0,30}[\s:]?", re.DOTALL)  # after a word, or a factor of an interaction
NEW_LINE = "<m:r><w:br/></m:r>"


def display(pieces: Sequence[Node | str], points: float, size: float) -> str:
    """One equation, in lines of at most `points`. None is indented: LibreOffice joins two that fit side by side."""
    room = points / max(size, SMALLEST_TYPE)
    *lines, last = map(row, _lines(list(_opened(grouped(pieces), room)), room))
    written = [*(m("oMath", line, NEW_LINE) for line in lines), m("oMath", last)]
    return m("oMathPara", m("oMathParaPr", setting("jc", "left" if lines else "center")), *written)


def _opened(nodes: list[Node], room: float) -> Iterator[Node]:
    """What is wider than a line is written out flat, so that it can be broken."""
    for node in nodes:
        parts = _flattened(node) if maths_ems(node) > room else None
        yield from _opened(parts, room) if parts else [node]


def _flattened(node: Node) -> list[Node] | None:
    parts = node.elements
    if node.tag == FENCED:
        return [_sign(node.get("open")), *parts, _sign(node.get("close"))]
    if node.tag == NARY:
        return parts
    if node.tag == "mfrac" and len(parts) == 2 and not node.get("linethickness"):
        return [_sign("("), *_bracketed(parts[:1]), _sign("/"), *_bracketed(parts[1:]), _sign(")")]
    if node.tag == "msqrt":
        return [_sign("√"), _sign("("), *grouped(parts), _sign(")")]
    if node.tag in ("mi", "mtext") and len(words := PLACE_TO_BREAK.findall(node.text)) > 1:
        return [Node("mtext", children=[word]) for word in words]
    return None


def _bracketed(parts: list[Node]) -> list[Node]:
    nodes = grouped(parts)
    return nodes if len(nodes) == 1 and nodes[0].tag == "mn" else [_sign("("), *nodes, _sign(")")]


def _sign(sign: str) -> Node:
    return Node("mo", children=[sign])


def _lines(nodes: list[Node], room: float) -> list[list[Node]]:
    lines: list[list[Node]] = [[]]
    used = 0.0
    for term in _terms(nodes):
        for piece in [term] if sum(map(maths_ems, term)) <= room else [[node] for node in term]:
            width = sum(map(maths_ems, piece))
            if used + width > room and not all(map(operator, lines[-1])):
                lines.append([])
                used = 0
            lines[-1] += piece
            used += width
    return lines


def _terms(nodes: list[Node]) -> list[list[Node]]:
    terms: list[list[Node]] = []
    for node in nodes:
        if not terms or _may_break(terms[-1][-1], node):
            terms.append([])
        terms[-1].append(node)
    return terms


def _may_break(before: Node, after: Node) -> bool:
    return is_wide_space(before) or (operator(after) in BETWEEN_TERMS and operator(before) not in BETWEEN_TERMS)
