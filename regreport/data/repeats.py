"""The header again inside a table, as at the top of each printed page."""

import re

import numpy as np

from regreport.arrays import Mask
from regreport.data.cells import Cells, Grid, one_line
from regreport.data.layout import TALLEST_HEADER, UNIT, whole
from regreport.data.names import folded
from regreport.data.numbers import Form, Numbers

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
    """Each starts with the name of the first column, and goes on for as many rows as the header has."""
    repeated = np.zeros(grid.size, bool)
    first = next((at for at in numbers if grid.headers[at][0]), None)
    if first is None or len(numbers) < 2 or cells[first].text is None:
        return repeated
    starts = [name.split(" ")[0] for name in grid.headers[first]]
    if not any(form in (cells[first].text or "") for word in starts for form in (word, word.upper(), word.lower())):
        return repeated
    names = {at: set(map(folded, grid.headers[at])) for at in numbers}
    codes, words = cells[first].words()
    height = min(len(grid.reading["header_rows"]), TALLEST_HEADER)
    for top in np.flatnonzero(np.array([folded(one_line(word)) in names[first] for word in words])[codes]).tolist():
        for row in range(top, min(top + height, grid.size)):
            filled = texts.row(row)
            is_same = all(
                folded(word) in names[at] or (row > top and UNIT.fullmatch(word)) for at, word in filled.items()
            )
            is_numbered = row > top and [word.strip("-()[]") for word in filled.values()] == _counted(len(filled))
            if not (is_numbered or (is_same and (len(filled) > 1 or height > 1))):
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


def _counted(count: int) -> list[str]:
    return [str(number + 1) for number in range(count)]
