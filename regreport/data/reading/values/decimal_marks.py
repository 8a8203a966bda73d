"""Which mark is the decimal mark: decided by the whole column, then by the spec, then by the whole file."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats
from regreport.data.reading.values.numbers import UNITS, Form, Numbers

SHOWS = {".": (Form.POINT, Form.GROUPED_POINT), ",": (Form.COMMA, Form.GROUPED_COMMA)}
OPEN = {".": Form.OPEN_DOT, ",": Form.OPEN_COMMA}
OTHER = {".": ",", ",": "."}
RARE = 0.1  # evidence from fewer of the marked cells than this may be a slip of the keyboard


@dataclass(frozen=True)
class Context:
    """What is known from outside the column."""

    stated: str | None = None  # by the spec
    shown: frozenset[str] = frozenset()  # the decimal marks of the file's columns of numbers
    has_slips: bool = False  # some column is typed with both marks
    separator: str | None = None
    elsewhere: str | None = None  # for a file of new cases, the main file's decimal mark


def marks_shown(numbers: Numbers) -> set[str]:
    return {mark for mark, forms in SHOWS.items() if numbers.has(*forms).any()}


def usual_mark(numbers: Numbers) -> set[str]:
    """The mark that the column shows most often, if it shows any."""
    counts = {mark: int(numbers.has(*forms).sum()) for mark, forms in SHOWS.items()}
    return {mark for mark, count in counts.items() if count == max(counts.values()) > 0}


def decimal_mark(numbers: Numbers, context: Context) -> str | None:
    """The mark to read the column's open cells with, or None if two readings remain."""
    open_marks = {mark for mark, form in OPEN.items() if (numbers.forms == form).any()}
    shown = marks_shown(numbers)
    if not open_marks:
        return "," if shown == {","} else "."
    if shown:
        return _by_column(numbers, shown, open_marks, context) or context.stated
    if context.stated or len(open_marks) > 1:
        return context.stated or _only(context.shown)
    (mark,) = open_marks
    decided = _by_file(numbers, mark, context)
    is_open = numbers.forms == OPEN[mark]
    digits, bare = np.abs(numbers.values[is_open]), np.abs(numbers.values[numbers.forms == Form.BARE])
    if decided == mark == "." and context.separator == ",":  # as in R, but for 500.000 typed among 750000
        return None if len(bare) >= 3 and np.median(bare) > 50 * np.median(digits) / 1000 else decided
    if decided == mark:
        return decided if context.shown == {","} or not looks_grouped(numbers) else None
    is_slip = context.has_slips and len(bare) and _fit_as_decimals(digits, bare)
    return None if is_slip or (numbers.units[is_open] == UNITS.index("%")).any() else decided


def looks_grouped(numbers: Numbers) -> bool:
    """Whether open cells stand among hundreds, or nearly all end in 0, as thousands do and decimals do not."""
    digits = np.unique(numbers.values[numbers.has(*OPEN.values())])
    return _among_hundreds(numbers) or (len(digits) >= 3 and np.mean(digits % 10 == 0) > 0.9)


def _by_column(numbers: Numbers, shown: set[str], open_marks: set[str], context: Context) -> str | None:
    is_open = numbers.has(*OPEN.values())
    grouped = numbers.has(Form.GROUPED_POINT, Form.GROUPED_COMMA).any()
    others = numbers.values[(numbers.forms > Form.WORD) & ~is_open]
    are_small = not grouped and _fit_as_decimals(numbers.values[is_open], others)
    if len(shown) > 1:  # typed with either mark, as 11.34 among decimal commas
        return _only(open_marks) if are_small else None
    (mark,) = shown
    if are_small and OTHER[mark] in open_marks:
        return None
    is_rare = not grouped and numbers.has(*SHOWS[mark]).sum() < RARE * is_open.sum()
    is_foreign = OTHER[mark] in context.shown or context.separator == {".": ";", ",": ","}[mark]
    return None if is_rare and is_foreign and mark in open_marks and looks_grouped(numbers) else mark


def _by_file(numbers: Numbers, mark: str, context: Context) -> str | None:
    if context.shown:
        return _only(context.shown)
    usual = "," if context.separator == ";" else "." if context.separator == "," and mark == "." else None
    if usual and context.elsewhere:
        return usual if usual == context.elsewhere else None
    return usual or context.elsewhere or (OTHER[mark] if _among_hundreds(numbers) else None)


def _among_hundreds(numbers: Numbers) -> bool:
    """As in 950 and 1.200, where 1.2 would be far below every number that needs no mark."""
    bare = np.abs(numbers.values[numbers.forms == Form.BARE])
    bare = bare[bare > 0]
    digits = np.abs(numbers.values[numbers.has(*OPEN.values())])
    return bool(len(bare) and bare.max() < 1000 and np.median(bare) > 20 * digits.min() / 1000)


def _fit_as_decimals(digits: Floats, others: Floats) -> bool:
    """Whether, as thousands, the open cells would all dwarf the rest of the column."""
    return bool(np.abs(digits).min() / 30 > np.abs(others).max())


def _only(marks: Iterable[str]) -> str | None:
    found = list(marks)
    return found[0] if len(found) == 1 else None
