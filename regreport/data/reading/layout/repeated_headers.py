"""The header again inside a table, as at the top of each printed page."""

import re
from collections.abc import Sequence

import numpy as np

from regreport.core.arrays import Mask
from regreport.data.preparing.names import folded
from regreport.data.reading.layout.header_row import TALLEST_HEADER, UNIT, is_value, whole
from regreport.data.reading.values.cells import Cells, Grid, one_line
from regreport.data.reading.values.draft import Draft
from regreport.data.reading.values.numbers import Form

MOST_PAGES = 10_000
CONTINUED = re.compile(r"lanjutan|sambungan|continued|halaman|page", re.I)


def repeated_headers(grid: Grid, drafts: dict[int, Draft]) -> Mask:
    """Each is found by the name of the first or the last column, and has as many rows as the header."""
    repeated = np.zeros(grid.size, bool)
    named = [at for at in drafts if grid.headers[at][0]]
    if not named or len(drafts) < 2:
        return repeated
    height = min(len(grid.reading["header_rows"]), TALLEST_HEADER)
    for top in {row for at in {named[0], named[-1]} for row in _naming_rows(drafts[at].cells, grid.headers[at])}:
        for row in range(top, min(top + height, grid.size)):
            filled = _texts(drafts, row)
            others = [at for at, word in filled.items() if folded(word) not in map(folded, grid.headers[at])]
            if row == top:  # the name over a column of words may be typed in another way
                is_same = len(others) < len(filled) / 2 and not any(is_value(filled[at]) for at in others)
                is_same = is_same and (len(filled) > 1 or height > 1)
            else:
                is_numbered = all(word.strip("-()[]") == str(n) for n, word in enumerate(filled.values(), 1))
                is_same = is_numbered or all(UNIT.fullmatch(filled[at]) for at in others)
            if not is_same:
                break
            repeated[row] = True
    return repeated


def own_title(top: int, drafts: dict[int, Draft]) -> tuple[int, str] | None:
    """The row and text of a title above the header that is repeated at `top`, unless it says that the table goes on."""
    titles: dict[int, str] = {}
    for row in range(top - 1, max(0, top - TALLEST_HEADER), -1):
        words = list(_texts(drafts, row).values())
        if len(words) > 1:
            break
        titles |= {row: words[0]} if words else {}
    if not titles or any(map(CONTINUED.search, titles.values())):
        return None
    return min(titles.items())


def _naming_rows(column: Cells, names: Sequence[str]) -> list[int]:
    """The rows that hold one of their column's names. A search of its text shows at once that most have none."""
    starts = [name.split(" ")[0] for name in names if not is_value(name)]
    if not any(form in (column.text or "") for word in starts for form in (word, word.upper(), word.lower())):
        return []
    codes, words = column.words()
    wanted = {folded(name) for name in names if not is_value(name)}
    return list(np.flatnonzero(np.array([folded(one_line(word)) in wanted for word in words])[codes])[:MOST_PAGES])


def _texts(drafts: dict[int, Draft], row: int) -> dict[int, str]:
    """A row's filled cells, by column."""
    texts = {}
    for at, draft in drafts.items():
        if draft.numbers.forms[row] == Form.STORED:
            texts[at] = f"{draft.numbers.values[row]:.15g}"
        elif draft.numbers.forms[row] != Form.BLANK:
            texts[at] = whole(one_line(draft.written.text(draft.written.values[row])))
    return texts
