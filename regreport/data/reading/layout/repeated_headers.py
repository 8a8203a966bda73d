"""The header again inside a table, as at the top of each printed page."""

import re
from collections.abc import Sequence

import numpy as np

from regreport.core.arrays import Mask
from regreport.data.preparing.names import folded
from regreport.data.reading.layout.header_row import TALLEST_HEADER, UNIT, is_value, whole
from regreport.data.reading.values.cells import Cells, Grid, one_line
from regreport.data.reading.values.numbers import Form, Numbers

MOST_PAGES = 10_000
CONTINUED = re.compile(r"lanjutan|sambungan|continued|halaman|page", re.I)


class Texts:
    """The text of single rows, from columns that are taken apart only when the first is asked for."""

    def __init__(self, cells: dict[int, Cells], numbers: dict[int, Numbers]) -> None:
        self._cells, self._numbers = cells, numbers
        self._words: dict[int, tuple[list[int], list[str]]] = {}

    def row(self, row: int) -> dict[int, str]:
        """Its filled cells, by column."""
        return {at: self._cell(row, at) for at, found in self._numbers.items() if found.forms[row] != Form.BLANK}

    def _cell(self, row: int, at: int) -> str:
        if self._numbers[at].forms[row] == Form.STORED:
            return f"{self._numbers[at].values[row]:.15g}"
        if at not in self._words:
            codes, words = self._cells[at].words()
            self._words[at] = codes.tolist(), words
        return whole(one_line(self._words[at][1][self._words[at][0][row]]))


def repeated_headers(grid: Grid, cells: dict[int, Cells], numbers: dict[int, Numbers], texts: Texts) -> Mask:
    """Each is found by the name of the first or the last column, and has as many rows as the header."""
    repeated = np.zeros(grid.size, bool)
    named = [at for at in numbers if grid.headers[at][0]]
    if not named or len(numbers) < 2:
        return repeated
    height = min(len(grid.reading["header_rows"]), TALLEST_HEADER)
    for top in {row for at in {named[0], named[-1]} for row in _naming_rows(cells[at], grid.headers[at])}:
        for row in range(top, min(top + height, grid.size)):
            filled = texts.row(row)
            others = [at for at, word in filled.items() if folded(word) not in map(folded, grid.headers[at])]
            if row == top:  # the name over a column of words may be typed in another way
                is_same = len(others) < len(filled) / 2 and not any(is_value(filled[at]) for at in others)
                is_same = is_same and (len(filled) > 1 or height > 1)
            else:
                is_numbered = [word.strip("-()[]") for word in filled.values()] == _counted(len(filled))
                is_same = is_numbered or all(UNIT.fullmatch(filled[at]) for at in others)
            if not is_same:
                break
            repeated[row] = True
    return repeated


def own_title(top: int, texts: Texts) -> tuple[int, str] | None:
    """The row and text of a title above the header that is repeated at `top`, unless it says that the table goes on."""
    titles: dict[int, str] = {}
    for row in range(top - 1, max(0, top - TALLEST_HEADER), -1):
        words = list(texts.row(row).values())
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


def _counted(count: int) -> list[str]:
    return [str(number + 1) for number in range(count)]
