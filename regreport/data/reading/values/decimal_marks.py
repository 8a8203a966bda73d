"""Which mark is the decimal mark: decided by the whole column, then by the spec, then by the whole file.

A spreadsheet may have taken thousands for decimals and saved them without their last zeros: 1.5 and 12.34 among 1.234.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats, Mask
from regreport.data.reading.values.cells import Cells
from regreport.data.reading.values.numbers import UNITS, Form, Numbers

SHOWS = {".": (Form.POINT, Form.GROUPED_POINT), ",": (Form.COMMA, Form.GROUPED_COMMA)}
SHORT = {".": Form.POINT, ",": Form.COMMA}
GROUPED = {".": Form.GROUPED_COMMA, ",": Form.GROUPED_POINT}  # by the mark for thousands
OPEN = {".": Form.OPEN_DOT, ",": Form.OPEN_COMMA}
OTHER = {".": ",", ",": "."}
RARE = 0.1  # evidence from fewer of the marked cells than this may be a slip of the keyboard
ENDS_IN_ZERO = re.compile(r"(?:^|\0)[^.,\0]*[.,][0-9]*0 *(?:\0|$)")
FIRST_ROWS = 200


@dataclass(frozen=True)
class Context:
    """What is known from outside the column."""

    stated: str | None = None  # by the spec
    shown: frozenset[str] = frozenset()  # the decimal marks of the file's columns of numbers
    has_slips: bool = False  # some column is typed with both marks
    separator: str | None = None
    elsewhere: str | None = None  # for a file of new cases, the main file's decimal mark
    order: str | None = None  # of day and month, as the spec states it or the file's dates show it

    @property
    def mark(self) -> str | None:
        """The file's decimal mark, if it has just one."""
        return self.stated or (_only(self.shown) if self.shown else {";": ",", ",": "."}.get(self.separator or ""))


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


def _only(marks: Collection[str]) -> str | None:
    return next(iter(marks)) if len(marks) == 1 else None


def trimmed_mark(cells: Cells, numbers: Numbers) -> str | None:
    """The mark that may stand for thousands here, by the cells' looks alone. Many true decimals look the same."""
    mark = "," if numbers.has(Form.COMMA).any() else "."
    if cells.text is not None and not numbers.has(SHORT[mark], Form.STORED).any():
        return None
    # A fourth decimal is the quickest sign of true decimals.
    if any(1e-5 < abs(value) * 1000 % 1 < 1 - 1e-5 for value in numbers.values[:5].tolist()):
        return None
    for part in (numbers.values[:FIRST_ROWS], numbers.values):
        sizes = np.abs(part[np.isfinite(part) & (part != np.floor(part))])
        if ((sizes < 1) | (sizes >= 1000) | ~_is_whole(sizes * 1000)).any():
            return None
    has_other_mark = numbers.has(SHORT[OTHER[mark]], OPEN[OTHER[mark]], GROUPED[OTHER[mark]]).any()
    if _is_whole(sizes).all() or has_other_mark or numbers.units.any() or ENDS_IN_ZERO.search(cells.text or ""):
        return None
    return mark


def seems_trimmed(numbers: Numbers, mark: str, context: Context) -> bool:
    """Whether it has millions or hundreds among its cells, or its file has another decimal mark."""
    if numbers.has(GROUPED[mark]).any():
        return True
    is_foreign = context.shown == {OTHER[mark]} or (not context.shown and (context.separator, mark) == (";", "."))
    is_foreign = is_foreign and context.separator is not None
    sizes = np.abs(numbers.read_with(mark))
    if not is_foreign and not (sizes >= 100).any():
        return False
    sizes = sizes[np.isfinite(sizes)]
    marked, whole = sizes[~_is_whole(sizes)], sizes[_is_whole(sizes)]
    hundreds = np.unique(whole[whole >= 100])
    has_hundreds = len(hundreds) >= 2 and hundreds[-1] < 1000
    if np.mean(~_is_whole(marked * 100)) > 0.5:
        return bool(is_foreign or (has_hundreds and np.median(hundreds) > 20 * marked.min()))
    # With fewer than three places, only a gap tells them from measurements that were rounded to a few digits.
    above = whole[whole > 2 * marked.max()]
    return bool(has_hundreds and len(np.unique(marked)) > 1 and len(above) and above.min() > max(99, 10 * marked.max()))


def restored(numbers: Numbers, mark: str) -> tuple[Floats, Mask]:
    """The values with their zeros, and the whole numbers that may or may not have lost three, as 2.000 became 2."""
    values = numbers.read_with(mark)
    sizes = np.abs(np.nan_to_num(values, posinf=0, neginf=0))
    is_marked = ~_is_whole(sizes)
    is_small = ~is_marked & (sizes > 0) & (sizes <= min(999, 2 * sizes[is_marked].max()))
    hundreds = sizes[~is_marked & ~is_small & (sizes > 0) & (sizes < 1000)]
    is_doubtful = is_small & (10 * sizes > hundreds.min(initial=np.inf))
    return np.where(is_marked | is_small, np.round(values * 1000), values), is_doubtful


def _is_whole(values: Floats) -> Mask:
    return np.asarray(np.abs(values - np.round(values)) < 1e-6)
