"""Thousands that a spreadsheet took for decimals and saved without their last zeros: 1.5 and 12.34 among 1.234."""

import re

import numpy as np

from regreport.core.arrays import Floats, Mask
from regreport.data.reading.values.cells import Cells
from regreport.data.reading.values.decimal_marks import OPEN, OTHER, Context
from regreport.data.reading.values.numbers import Form, Numbers

SHORT = {".": Form.POINT, ",": Form.COMMA}
GROUPED = {".": Form.GROUPED_COMMA, ",": Form.GROUPED_POINT}
ENDS_IN_ZERO = re.compile(r"(?:^|\0)[^.,\0]*[.,][0-9]*0 *(?:\0|$)")
FIRST_ROWS = 200


def trimmed_mark(cells: Cells, numbers: Numbers) -> str | None:
    """The mark that may stand for thousands here, by the cells' looks alone. Many true decimals look the same."""
    mark = "," if numbers.has(Form.COMMA).any() else "."
    if cells.text is not None and not numbers.has(SHORT[mark], Form.STORED).any():
        return None
    if any(_is_too_fine(abs(value)) for value in numbers.values[:5].tolist()):  # the quickest sign of true decimals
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


def _is_too_fine(size: float) -> bool:
    return 1e-5 < size * 1000 % 1 < 1 - 1e-5


def _is_whole(values: Floats) -> Mask:
    return np.asarray(np.abs(values - np.round(values)) < 1e-6)
