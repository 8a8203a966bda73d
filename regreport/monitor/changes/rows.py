"""Which rows of one table are which rows of another. They are matched by content, so their order may change."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from regreport.core.arrays import Integers, Mask
from regreport.core.table import Column, Table

Hashes = NDArray[np.uint64]
NONE = -1
ODD = np.uint64(0x9E3779B97F4A7C15)
SURE_OVERLAP = 20  # rows in the same order, which is too many for a coincidence


@dataclass(frozen=True, eq=False)
class Pairing:
    earlier: Integers  # for each row now, its position in the earlier table, or NONE
    edited: dict[str, Mask]  # for each column with an edit, the rows now in which it differs

    def edited_in(self, names: set[str] | None = None) -> Mask:
        masks = [rows for name, rows in self.edited.items() if names is None or name in names]
        return np.asarray(np.logical_or.reduce([np.zeros(len(self.earlier), bool), *masks]))


def pair_rows(old: Table, new: Table) -> Pairing:
    cells = {
        name: (_hashed(old.columns[name]), _hashed(column))
        for name, column in new.columns.items()
        if name in old.columns and old.columns[name].has_levels == column.has_levels
    }
    if not cells:
        return Pairing(np.full(len(new), NONE), {})
    before, now = (_combined([pair[side] for pair in cells.values()]) for side in (0, 1))
    earlier = _by_content(before, now)
    if 0 < (matched := int(np.sum(earlier != NONE))) < min(len(old), len(new)):
        # Where rows repeat, content alone would take a row that came for an equal one that went.
        overlap = _overlap(before, now)
        if overlap >= SURE_OVERLAP and overlap < matched and len(pd.unique(before)) < len(before):
            earlier = np.full(len(new), NONE)
            earlier[:overlap] = np.arange(len(old) - overlap, len(old))
    rows, places = _in_the_same_place(earlier, len(old))
    differs = np.array([then[places] != values[rows] for then, values in cells.values()])
    is_edit = 2 * differs.sum(axis=0) <= len(cells)
    earlier[rows[is_edit]] = places[is_edit]
    in_columns = zip(cells, differs & is_edit, strict=True)
    edited = {name: np.bincount(rows[found], minlength=len(new)) > 0 for name, found in in_columns if found.any()}
    return Pairing(earlier, edited)


def row_keys(table: Table, names: Sequence[str]) -> Hashes:
    """Equal for the rows that are equal in these columns."""
    return _combined([_hashed(table.columns[name]) for name in names])


def _hashed(column: Column) -> Hashes:
    missing = np.isnan(column.values)
    if not column.has_levels:
        return np.asarray(pd.util.hash_array(np.where(missing, np.nan, column.values + 0.0)))
    levels = pd.util.hash_array(np.array([*column.levels, "\1"], object), categorize=False)
    return np.asarray(levels[np.where(missing, NONE, column.values).astype(int)])


def _combined(columns: list[Hashes]) -> Hashes:
    keys = columns[0]
    for column in columns[1:]:
        keys = pd.util.hash_array(keys * ODD + column)
    return keys


def _by_content(before: Hashes, now: Hashes) -> Integers:
    """The second copy of a row is matched with the second copy, and so on."""

    def numbered(keys: Hashes) -> Hashes:
        return np.asarray(keys + pd.Series(keys).groupby(keys, sort=False).cumcount().to_numpy(np.uint64) * ODD)

    codes, distinct = pd.factorize(np.concatenate([numbered(before), numbered(now)]))
    places = np.full(len(distinct), NONE)
    places[codes[: len(before)]] = np.arange(len(before))
    return np.asarray(places[codes[len(before) :]])


def _overlap(before: Hashes, now: Hashes) -> int:
    """The most rows that end the one table and start the other, by a rolling hash."""
    most = min(len(before), len(now))
    powers = np.cumprod(np.full(most, ODD))
    endings = np.cumsum((before[-most:] * powers)[::-1]) * ODD
    starts = np.cumsum(now[:most] * powers) * powers[::-1]
    longest = int(np.flatnonzero(endings == starts).max(initial=NONE)) + 1
    return longest if np.array_equal(before[len(before) - longest :], now[:longest]) else 0


def _in_the_same_place(earlier: Integers, size: int) -> tuple[Integers, Integers]:
    """The unmatched rows that stand where an unmatched earlier row stood, counting from the last match above."""
    positions = np.arange(len(earlier))
    anchors = np.maximum.accumulate(np.where(earlier != NONE, positions, NONE))
    places = np.where(anchors == NONE, NONE, earlier[anchors]) + positions - anchors
    is_free = np.ones(size + len(earlier) + 1, bool)
    is_free[size:] = is_free[earlier[earlier != NONE]] = False
    rows = np.flatnonzero((earlier == NONE) & is_free[places])
    rows = rows[~pd.Index(places[rows]).duplicated()]
    return rows, places[rows]


def as_ranges(numbers: Integers) -> list[list[int]]:
    """The first and last of each stretch of these ascending numbers."""
    breaks = np.flatnonzero(np.diff(numbers) > 1)
    ends = np.column_stack([np.append(numbers[:1], numbers[breaks + 1]), np.append(numbers[breaks], numbers[-1:])])
    return list(ends.tolist())
