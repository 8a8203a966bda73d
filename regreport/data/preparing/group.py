"""Which steps of `derive` look beyond a single row, and so must know the rows of a group of `for_each`."""

from collections.abc import Iterable

from regreport.core.problems import InputError
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Call, column_names, walk
from regreport.spec.data import Data

ACROSS_ROWS = ("lag", "mean", "sd", "scale", "n")


def steps_behind(steps: Data, columns: Iterable[str]) -> list[str]:
    """The derived columns among these, and those that they are made from, in order."""
    needed, names = set(columns), []
    for name, text in reversed(steps.derive.items()):
        if name in needed:
            needed |= set(columns_in(text))
            names.append(name)
    return names[::-1]


def steps_calling(steps: Data, *functions: str) -> list[str]:
    return [name for name, text in steps.derive.items() if calls(text, *functions)]


def filter_reads_other_rows(steps: Data) -> bool:
    texts = [steps.filter, *(steps.derive[name] for name in steps_behind(steps, columns_in(steps.filter or "TRUE")))]
    return any(calls(text, *ACROSS_ROWS, "rnorm") for text in texts)


def calls(text: str | None, *functions: str) -> bool:
    """An expression with a fault calls nothing and reads nothing here; it is reported where it is computed."""
    try:
        parts = walk(parse_expression(text)) if text else ()
    except InputError:
        return False
    return any(isinstance(part, Call) and part.function in functions for part in parts)


def columns_in(text: str) -> list[str]:
    try:
        return column_names(parse_expression(text))
    except InputError:
        return []
