"""Columns that `derive` has replaced under their own names, and whether their labels are still true."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from regreport.formula.syntax import Call, Constant, Name, Node, column_names, unwrapped

SCALE_WORDS = re.compile(
    r"%|\b(ln|log\w*|akar|root|sqrt|(ribu|juta|miliar)(an)?|(thousand|million|billion)s?|persen|percent)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class AsRead(Name):
    """A column before it was replaced."""


def overwritten(definitions: Mapping[str, Node]) -> dict[str, Node]:
    """Each column that holds another quantity than it did, and its definition."""
    made_from: dict[str, set[str]] = {}
    for name, expression in definitions.items():
        made_from[name] = {source for used in column_names(expression) for source in made_from.get(used, {used})}
    return {
        name: expression
        for name, expression in definitions.items()
        if name in made_from[name] and not _is_cleaned(expression, Name(name))
    }


def marked(node: Node, columns: Collection[str]) -> Node:
    """The expression with these columns as they were read."""
    if isinstance(node, Call):
        arguments = tuple(marked(argument, columns) for argument in node.arguments)
        return Call(node.function, arguments, tuple((key, marked(value, columns)) for key, value in node.keywords))
    return AsRead(node.name) if isinstance(node, Name) and node.name in columns else node


def names_a_scale(label: str) -> bool:
    """Such a label may be meant for the column before the change or after it, so it is safe for neither."""
    return SCALE_WORDS.search(label) is not None


def is_recoded(node: Node) -> bool:
    """Whether it puts the values in categories or turns a rating round, which leaves the label true."""
    match node:
        case Call("-", (Constant(), Name())):
            return True
        case Call("ifelse", (_, *branches)):
            return all(_is_filler(branch) or is_recoded(unwrapped(branch)) for branch in branches)
    return isinstance(node, Call) and node.function in ("==", "!=", "<", "<=", ">", ">=", "%in%", "factor")


def _is_cleaned(node: Node, column: Name) -> bool:
    """Whether it is the column itself, with no more than some values capped, filled in or made missing."""
    match unwrapped(node):
        case Call("ifelse", (_, *branches)):
            kept = [branch for branch in branches if not _is_filler(branch)]
            return bool(kept) and all(_is_cleaned(branch, column) for branch in kept)
        case Call("factor" | "as.factor" | "abs" | "winsorize", (inner, *_)):
            return _is_cleaned(inner, column)
    return unwrapped(node) == column


def _is_filler(node: Node) -> bool:
    match unwrapped(node):
        case Constant() | Call("mean" | "lag") | Call("-", (Constant(),)):
            return True
    return False
