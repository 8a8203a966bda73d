"""Tables in parts: pages that repeat the header, and sections under a heading or with a name in their first row."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from regreport.core.arrays import Integers, Mask
from regreport.data.preparing.names import folded
from regreport.data.reading.layout.header_row import TALLEST_HEADER, UNIT, is_value, whole
from regreport.data.reading.values.cells import JOINT, Cells, Grid, one_line
from regreport.data.reading.values.dates import is_date
from regreport.data.reading.values.draft import Draft
from regreport.data.reading.values.numbers import Form, Numbers, read_numbers
from regreport.data.reading.values.units import is_measure

KIND_OF_PLACE = r"(?i)(kabupaten|kota|regency|municipality)( ?/ ?(regency|municipality|city))? ?:?"
AS_A_HEADING = r"(?i)([a-h]|[ivx]+)[.)] .*|.*:|(19|20)\d\d|(kelas|kelompok|tahun|class|group|year|region) .*"
LEADING_COLUMNS = 4
MOST_PAGES = 10_000
CONTINUED = re.compile(r"lanjutan|sambungan|continued|halaman|page", re.I)


def headings(drafts: dict[int, Draft], kept: Mask) -> Mask:
    """Rows that hold only a heading. A name beside blank cells is otherwise a case whose values are missing."""
    found, columns = np.zeros(len(kept), bool), list(drafts.values())
    is_lone = kept.copy()
    for draft in columns[:1:-1] or columns[1:]:
        is_lone &= draft.numbers.forms == Form.BLANK
        if not is_lone.any():
            return found
    for draft in columns[:2]:
        if draft.is_numeric:  # the number of a row, or any value, shows a case
            is_lone &= draft.numbers.forms <= Form.WORD
    is_data = kept & ~is_lone
    is_lone[np.flatnonzero(is_data).max(initial=0) :] = False
    for draft in columns[: min(2, len(columns) - 1)]:
        rows = np.flatnonzero(is_lone & (draft.numbers.forms >= Form.WORD))
        if len(rows) and draft.cells.text is not None:
            codes, words = draft.cells.words()
            own = [words[codes[row]] or f"{draft.numbers.values[row]:g}" for row in rows]
            usual = [words[code] for code in codes[is_data][:50]]
            has_values = draft.is_numeric and len(columns) > 2
            found[rows] |= _are_headings(own, usual, has_values, opens=rows[0] == np.argmax(kept))
        is_lone[rows] = False  # `Budi, absen` has a name, and so is a case
    return found


def _are_headings(words: Sequence[str], usual: Sequence[str], has_values: bool, opens: bool) -> Mask:
    """Among numbers or dates any word is one. Among names, they must open the table and look unlike the names."""
    if has_values or all(map(is_date, usual)):
        return np.array([any(map(str.isalpha, word)) and not is_date(word) and not is_measure(word) for word in words])
    looks: list[Callable[[str], object]] = [str.isupper, re.compile(AS_A_HEADING).fullmatch]
    are_unlike = opens and len(words) > 1 and any(all(map(has, words)) and not any(map(has, usual)) for has in looks)
    return np.array([are_unlike or (word not in usual and bool(re.fullmatch(KIND_OF_PLACE, word))) for word in words])


def filled_down(grid: Grid, drafts: dict[int, Draft], kept: Mask) -> dict[int, Cells]:
    """The first columns again, where each firm is written once beside its years, as a merged cell is saved."""
    rows, found = np.flatnonzero(kept), {}
    columns = list(drafts)[:LEADING_COLUMNS]
    are_filled = {at: drafts[at].numbers.forms[rows] != Form.BLANK for at in columns}
    for at in columns:
        starts = np.flatnonzero(are_filled[at])
        key = next((other for other in columns if other > at and are_filled[other].all()), None)
        if key is None or not 1 < len(starts) <= len(rows) / 2 or starts[0] > 0:
            continue
        if _are_names(drafts[at].numbers.take(rows[starts])) and _restarts(grid.written(key), rows, starts):
            origins = np.arange(grid.size)
            origins[rows] = rows[starts][np.cumsum(are_filled[at]) - 1]
            cells = grid.written(at)
            texts = (cells.text or "").split(JOINT)
            stored = None if cells.stored is None else cells.stored[origins]
            found[at] = Cells(JOINT.join(texts[row] for row in origins.tolist()), stored)
    return found


def _are_names(numbers: Numbers) -> bool:
    """Words, or numbers that count up or down as years do. A yearly figure among monthly rows is neither."""
    return bool((numbers.forms == Form.WORD).all() or (np.abs(np.diff(numbers.values)) == 1).all())


def _restarts(cells: Cells, rows: Integers, starts: Integers) -> bool:
    """Whether each section has a year or month only once, and most of them have those of the others."""
    values = read_numbers(cells).values
    keys = np.where(np.isnan(values), -1 - cells.words()[0], np.unique(values, return_inverse=True)[1])[rows]
    return len(set(keys)) <= 0.75 * len(keys) and all(len(set(part)) == len(part) for part in np.split(keys, starts))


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
