"""Rows inside a table that sum up a group of its rows."""

from collections.abc import Sequence

import numpy as np

from regreport.core.arrays import Floats
from regreport.data.reading.layout.summary_figures import HIGHEST_RATING, Figure, figures_of, holds
from regreport.data.reading.layout.summary_words import Labels, kinds_named

LARGEST_GROUP = 500  # of rows, for a subtotal that has no label
MOST_ROWS = 5000


def labelled_subtotals(numbers: Sequence[Floats], labels: Sequence[Labels]) -> dict[int, str]:
    """By row, the label of each that follows from the rows since the last such label."""
    words = {row: column.words[row] for column in labels for row in column.summing}
    found, group, start = {}, slice(0, 0), 0
    for row, word in sorted(words.items()):
        group, start = slice(start, row) if row > start else group, row + 1  # a mean may follow the group's total
        figures = figures_of(numbers, row, group)
        is_copy = group.stop - group.start == 1 and all(figure.value == figure.cells[0] for figure in figures)
        if figures and (is_copy or any(holds(kind, figures) for kind in kinds_named(word))):
            found[row] = word
    return found


def unlabelled_subtotals(numbers: Sequence[Floats], size: int) -> list[int]:
    """The sums, if the table is made of groups that each end with theirs or, as in a pivot table, start with it."""
    if len(numbers) < 2 or not 6 <= size <= MOST_ROWS:
        return []
    return _group_ends(numbers) or sorted(size - 1 - row for row in _group_ends([column[::-1] for column in numbers]))


def _group_ends(numbers: Sequence[Floats]) -> list[int]:
    """A grand total may stand at either end."""
    size = len(numbers[0])
    for first in (0, 1):
        ends, start = [], first
        while (end := _first_sum(numbers, start)) is not None:
            ends.append(end)
            start = end + 1
        outer = [*range(first), *range(start, size)]
        if len(ends) > 1 and len(outer) < 2 and all(_are_sums(figures_of(numbers, row, ends)) for row in outer):
            return sorted(ends + outer) if any((column[ends] > HIGHEST_RATING).all() for column in numbers) else []
    return []


def _first_sum(numbers: Sequence[Floats], start: int) -> int | None:
    groups = np.nan_to_num([column[start : start + LARGEST_GROUP] for column in numbers])
    values, sums = groups[:, 2:], groups.cumsum(axis=1)[:, 1:-1]
    are_near = ((np.abs(values - sums) <= 0.01 * values) & (values > 0)).sum(axis=0) > max(1, len(numbers) // 10)
    rows = (np.flatnonzero(are_near)[:5] + start + 2).tolist()
    return next((row for row in rows if _are_sums(figures_of(numbers, row, slice(start, row)))), None)


def _are_sums(figures: Sequence[Figure]) -> bool:
    return sum(figure.is_sum() for figure in figures) > max(1, len(figures) / 2)
