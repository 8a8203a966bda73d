"""The tree of an R expression, its text as R prints it (which is what names a term), and the arguments of its calls."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from regreport.core.phrases import phrase
from regreport.core.problems import refuse, suggest

PLAIN_NAME = r"(?:[^\W\d_]|\.(?!\d))[\w.]*"
RESERVED = {"TRUE", "FALSE", "NA", "NULL", "Inf", "NaN", "if", "else", "for", "in", "while", "function", "next"}
TIGHT_OPERATORS = {"^", ":", "/"}
# The functions that may be called. Only the first parameter is required, except in ifelse; `c` takes any number.
PARAMETERS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("I", "log2", "log10", "log1p", "exp", "sqrt", "abs", "is.na", "year", "month"), ("x",)),
    "log": ("x", "base"),
    "poly": ("x", "degree", "raw"),
    "scale": ("x", "center", "scale"),
    "winsorize": ("x", "p"),
    "factor": ("x", "levels"),
    "as.factor": ("x",),
    "ifelse": ("test", "yes", "no"),
    "mean": ("x", "na.rm"),
    "sd": ("x", "na.rm"),
    "lag": ("x", "n"),
    "rnorm": ("n", "mean", "sd"),
    "n": (),
    "offset": ("x",),
    "c": (),
}


@dataclass(frozen=True)
class Name:
    name: str

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        plain = re.fullmatch(PLAIN_NAME, self.name) and self.name not in RESERVED
        return self.name if plain else f"`{self.name}`"


@dataclass(frozen=True)
class Constant:
    value: float | str | bool | None
    abbreviated: bool = field(default=False, compare=False)  # written T or F, which R keeps in a term's name

    def __str__(self) -> str:
        if self.value is None:
            return "NA"
        if isinstance(self.value, bool):
            return str(self.value)[0] if self.abbreviated else str(self.value).upper()
        if isinstance(self.value, str):
            return '"' + self.value.replace("\\", "\\\\").replace('"', '\\"') + '"'
        return _number_text(self.value)


@dataclass(frozen=True)
class Call:
    """A function call, an operator with its operands, or a pair of parentheses (the function `(`)."""

    function: str
    arguments: tuple["Node", ...]
    keywords: tuple[tuple[str, "Node"], ...] = ()

    def __hash__(self) -> int:
        return self._hash

    def __str__(self) -> str:
        return self._text

    # Both are kept, since a long expression may stand in thousands of terms.
    @cached_property
    def _hash(self) -> int:
        return hash((self.function, self.arguments, self.keywords))

    @cached_property
    def _text(self) -> str:
        parts = [*map(str, self.arguments), *(f"{name} = {value}" for name, value in self.keywords)]
        if self.function == "(":
            return f"({parts[0]})"
        if self.is_named:
            return f"{self.function}({', '.join(parts)})"
        if len(parts) == 1:
            return self.function + parts[0]
        return (self.function if self.function in TIGHT_OPERATORS else f" {self.function} ").join(parts)

    @property
    def is_named(self) -> bool:
        return re.fullmatch(PLAIN_NAME, self.function) is not None


Node = Name | Constant | Call


def _number_text(value: float) -> str:
    """R writes whichever of 100000 and 1e+05 is shorter, with up to 15 digits."""
    digits = Decimal(f"{value:.15g}").normalize()
    mantissa, exponent = f"{digits:e}".split("e")
    return min(f"{digits:f}", f"{mantissa}e{int(exponent):+03d}", key=len)


def children(node: Node) -> tuple[Node, ...]:
    return (*node.arguments, *(value for _, value in node.keywords)) if isinstance(node, Call) else ()


def walk(node: Node) -> Iterator[Node]:
    """Every node, left to right. Not recursive, since a sum of many terms is a deep tree."""
    pending = [node]
    while pending:
        current = pending.pop()
        yield current
        pending.extend(reversed(children(current)))


def column_names(*nodes: Node) -> list[str]:
    return list(dict.fromkeys(part.name for node in nodes for part in walk(node) if isinstance(part, Name)))


def calls(node: Node, *functions: str) -> bool:
    return any(isinstance(part, Call) and part.function in functions for part in walk(node))


def unwrapped(node: Node) -> Node:
    """The expression inside any `I()` and parentheses."""
    while isinstance(node, Call) and node.function in ("I", "(") and node.arguments:
        node = node.arguments[0]
    return node


def number_in(node: Node) -> float | None:
    """The value of a number as written, such as `2`, `(-0.5)` or `(1/3)`; None for anything else."""
    match unwrapped(node):
        case Constant(float(value)):
            return value
        case Call("-", (operand,)) if (positive := number_in(operand)) is not None:
            return -positive
        case Call("/", (top, bottom)) if (over := number_in(top)) is not None and (under := number_in(bottom)):
            return over / under
    return None


def original_sources(nodes: Iterable[Node], definitions: Mapping[str, Node]) -> dict[Node, set[str]]:
    """For each expression, those of its `sources` that are columns of the file."""
    derived = {name for name, expression in definitions.items() if name not in sources(expression, {})}
    return {node: sources(node, definitions) - derived for node in nodes}


def sources(node: Node, definitions: Mapping[str, Node]) -> set[str]:
    """The columns of the same row that an expression rests on, derived ones and their own sources included."""
    found: set[str] = set()
    pending = [node]
    while pending:
        current = pending.pop()
        if isinstance(current, Name) and current.name not in found:
            found.add(current.name)
            pending += [definitions[current.name]] if current.name in definitions else []
        elif isinstance(current, Call) and current.function != "lag":
            pending += children(current)
    return found


def bind(call: Call) -> dict[str, Node]:
    """A call's arguments by parameter name. As in R, unnamed ones fill the parameters that are left, in order."""
    if call.function not in PARAMETERS:
        raise refuse(phrase("no function `{function}`", function=call.function), suggest(call.function, PARAMETERS))
    parameters = PARAMETERS[call.function]
    usage = phrase("write {function}({value})", function=call.function, value=", ".join(parameters) or "...")
    bound = dict(call.keywords)
    for name, _ in call.keywords:
        if name not in parameters:
            raise refuse(phrase("`{function}` has no argument `{name}`", function=call.function, name=name), usage)
    free = [name for name in parameters if name not in bound]
    if len(bound) < len(call.keywords) or (len(call.arguments) > len(free) and call.function != "c"):
        raise refuse(phrase("too many arguments to `{function}`", function=call.function), usage)
    bound |= zip(free, call.arguments, strict=False)
    for name in parameters if call.function == "ifelse" else parameters[:1]:
        if name not in bound:
            raise refuse(phrase("`{function}` needs its argument `{name}`", function=call.function, name=name), usage)
    return bound
