"""Tables in sections: under a heading, or with a name in only the first row of each, as merged cells are saved."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from regreport.core.arrays import Integers, Mask
from regreport.data.reading.values.cells import JOINT, Cells, Grid
from regreport.data.reading.values.dates import is_date
from regreport.data.reading.values.draft import Draft
from regreport.data.reading.values.measures import is_measure
from regreport.data.reading.values.numbers import Form, Numbers, read_numbers

KIND_OF_PLACE = r"(?i)(kabupaten|kota|regency|municipality)( ?/ ?(regency|municipality|city))? ?:?"
AS_A_HEADING = r"(?i)([a-h]|[ivx]+)[.)] .*|.*:|(19|20)\d\d|(kelas|kelompok|tahun|class|group|year|region) .*"
LEADING_COLUMNS = 4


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
    """The first columns again, where each firm or year is written once beside its run of years or months."""
    rows, found = np.flatnonzero(kept), {}
    columns = list(drafts)[:LEADING_COLUMNS]
    are_filled = {at: drafts[at].numbers.forms[rows] != Form.BLANK for at in columns}
    for at in columns:
        starts = np.flatnonzero(are_filled[at])
        key = next((other for other in columns if other > at and are_filled[other].all()), None)
        if key is None or not 1 < len(starts) <= len(rows) / 2 or starts[0] > 0:
            continue
        firsts = drafts[at].numbers.take(rows[starts])
        if _are_names(firsts) and _restarts(_identities(grid.written(key))[rows], starts):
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


def _identities(cells: Cells) -> Integers:
    values = read_numbers(cells).values
    return np.where(np.isnan(values), -1 - cells.words()[0], np.unique(values, return_inverse=True)[1])


def _restarts(keys: Integers, starts: Integers) -> bool:
    """Whether each section has a year or month only once, and most of them have those of the others."""
    sections = [keys[start:end] for start, end in pairwise([*starts, len(keys)])]
    return len(set(keys)) <= 0.75 * len(keys) and all(len(set(section)) == len(section) for section in sections)
