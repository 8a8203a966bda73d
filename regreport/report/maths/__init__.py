"""Formulas, written in TeX and carried as MathML."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from regreport.report.document.blocks import Equation
from regreport.report.document.numbers import SUPERSCRIPTS
from regreport.report.maths.lines import length, pieces, settled
from regreport.report.maths.nodes import Node, element, grouped, operator, words
from regreport.report.maths.parser import parse

LONGEST_UNBROKEN = 24  # characters of a formula in a sentence
MATH = re.compile(r"<math\b[^<>]*>(?:[^<]++|<(?!/?math\b))*+</math>")
PUNCTUATED = re.compile(rf"([(\[“]{{0,3}})({MATH.pattern})([.,;:?!)\]”%]*)")
PART = re.compile(r"10(?P<power>[⁻⁰¹²³⁴-⁹]+)|(?P<digits>\d+(?:[.,]\d+)*%?)|(?P<sign>[-−+×<>=();])|[^\s\d();]+")
LOWERED = {raised: chr(plain) for plain, raised in SUPERSCRIPTS.items()}


@dataclass(frozen=True)
class Maths:
    nodes: tuple[Node, ...]


def tex(source: str, /, **values: Maths | str) -> Maths:
    """Each `@key` stands for a value: another formula, or a number as the report prints it.

    A number gets brackets where it would be misread without them, and `= @p` loses its `=` if p is `< 0.001`.
    """
    given = {key: (value if isinstance(value, Maths) else number(value)).nodes for key, value in values.items()}
    return Maths(parse(source, given))


def number(printed: str) -> Maths:
    return Maths((printed_number(str(printed)),))


def name(written: str) -> Maths:
    """A variable's name, whatever characters it holds."""
    return Maths((Node("mi", _plain(written)),))


def text(written: str) -> Maths:
    """Upright words or an abbreviation."""
    return Maths((words(_plain(written)),))


def row(*parts: Maths) -> Maths:
    return Maths(tuple(node for part in parts for node in part.nodes))


def inline(formula: Maths) -> Markup:
    """For a sentence or a cell. Only a long one may break."""
    nodes = settled(formula.nodes)
    parts = pieces(nodes) if length(nodes) > LONGEST_UNBROKEN else [nodes]
    return Markup(" ").join(_math(part) for part in parts)


def display(formula: Maths) -> Equation:
    """On lines of its own. A long one breaks before an `=`, `+` or `−` that is in no bracket."""
    parts = pieces(settled(formula.nodes))
    return Equation([_math(part, displaystyle="true") for part in parts])


def with_punctuation_kept(html: str) -> str:
    """A line may break on either side of a formula, which would strand the full stop after it."""
    return PUNCTUATED.sub(lambda m: f'<span class="unbroken">{m[0]}</span>' if m[1] or m[3] else m[0], html)


def _plain(written: str) -> str:
    return written.striptags() if isinstance(written, Markup) else written


def _math(nodes: Sequence[Node], **attributes: str) -> Markup:
    return Markup(str(element("math", *nodes, **attributes)))


def printed_number(printed: str) -> Node:
    """Its role says where it would be misread without brackets, or that it brings its own `<`."""
    parts = [_part(found) for found in PART.finditer(printed)]
    if len(parts) < 2:
        return grouped(parts)
    roles = {"−": "negative", "<": "bound", ">": "bound", "(": "fenced"}
    return Node("mrow", "", tuple(parts), role=roles.get(parts[0].sign, "product"))


def _part(found: re.Match[str]) -> Node:
    if found["power"]:
        return element("msup", Node("mn", "10"), printed_number(found["power"].translate(LOWERED)))
    if found["sign"]:
        return operator(found["sign"].replace("-", "−"))
    return Node("mn", found[0]) if found["digits"] else words(found[0])
