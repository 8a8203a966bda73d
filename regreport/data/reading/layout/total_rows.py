"""Rows that sum up the others, and so are not observations."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.data.reading.layout.subtotals import labelled_subtotals, unlabelled_subtotals
from regreport.data.reading.layout.summary_figures import (
    HIGHEST_RATING,
    Figure,
    exceeds,
    figures_of,
    holds,
    holds_means,
    is_finer,
    is_sum,
    known,
    towers,
)
from regreport.data.reading.layout.summary_words import (
    ALSO_A_NAME,
    BEFORE_THE_DATA,
    Labels,
    is_plainly_a_total,
    named,
    region,
)

LAST_ROWS = 12
FEWEST_ABOVE = 3
MANY_ABOVE = 8
SUMS_UP = phrase("sums up the rows above it, yet other rows follow")


@dataclass
class Summaries:
    found: dict[int, tuple[str, str]] = field(default_factory=dict)  # by row: its kind and its label
    doubtful: dict[int, str] = field(default_factory=dict)  # by row: why it may be one
    last: dict[int, str] = field(default_factory=dict)  # the same, for the row with which the data seems to be over
    trailing: list[int] = field(default_factory=list)  # the rows below that one which share its doubt


def find_summaries(numbers: Sequence[Floats], labels: Sequence[Labels], size: int, apart: Sequence[int]) -> Summaries:
    """`apart` are the rows that follow an empty one."""
    result = Summaries()
    with np.errstate(all="ignore"):
        subtotals = _subtotals(numbers, labels, size, result)
        if subtotals:  # the grand total is the sum of the rest
            numbers = [np.where(np.isin(np.arange(size), subtotals), np.nan, column) for column in numbers]
        end = _at_the_foot(numbers, labels, size, result)
        if end == size and not result.last:
            result.last = _first_suspect(numbers, labels, size, apart)
        _opening(numbers, labels, end, result)
        for row in result.last:
            result.trailing = _trailing(row, numbers, labels, size)
    for column in labels:
        for row, word in column.regions.items():
            if row not in result.found and row not in result.last:
                result.doubtful.setdefault(row, _as_region(word))
        for row in column.summing:
            word = column.words[row]
            if row < min([end, *result.last]) and row not in result.found and is_plainly_a_total(word, column):
                result.doubtful.setdefault(row, phrase("is labelled `{word}`, so it may sum up other rows", word=word))
    return result


def _subtotals(numbers: Sequence[Floats], labels: Sequence[Labels], size: int, result: Summaries) -> list[int]:
    """Records the sums of groups. Where their label is a category, or does not say so, a model may be about them."""
    stray = [column.is_word for column in labels if column.counts.total() < size / 2]
    worded = np.flatnonzero(np.sum(stray, axis=0) >= min(2, len(numbers))).tolist() if stray else []
    if any(not _has_numbers(row, numbers) for row in worded[:LAST_ROWS]):  # the header of another table
        return []
    labelled = labelled_subtotals(numbers, labels)
    if sum(row - 1 not in labelled for row in labelled) < 2:
        labelled = {}
        rows = unlabelled_subtotals(numbers, size)
    else:
        rows = list(labelled)
    for row in rows:
        word = labelled.get(row) or _label(row, labels)
        if row in labelled:
            is_sure = not any(row in column.summing and column.is_category(word) for column in labels)
        else:
            is_sure = bool(named(row, labels)) or _lacks_label(row, numbers, labels, rows)
        if is_sure:
            result.found[row] = "subtotal", word
        else:
            result.doubtful[row] = phrase("sums up a group of rows next to it")
    return rows


def _at_the_foot(numbers: Sequence[Floats], labels: Sequence[Labels], size: int, result: Summaries) -> int:
    """Records the summary rows at the foot, and gives the number of rows above them."""
    labelled = [row for column in labels for row in column.summing[:LAST_ROWS] if row > 1]
    for end in sorted({*labelled, *range(max(2, size - LAST_ROWS), size)}):
        if not (first := _summary(end, slice(0, end), numbers, labels)):
            continue
        filled = [
            row
            for row in range(end, min(size, end + 2 * LAST_ROWS))
            if _has_numbers(row, numbers) or _has_stray_word(row, end, labels)
        ]
        rows = {
            row: _summary(row, slice(0, end), numbers, labels)
            or next((("other", word) for _, word in named(row, labels)), None)
            for row in filled
        }
        if all(rows.values()) and size <= end + 2 * LAST_ROWS:
            result.found |= {row: found for row, found in rows.items() if found}
            return end
        reason = _as_region(first[1]) if first[0] == "region" else SUMS_UP
        if size - end <= LAST_ROWS or _trailing(end, numbers, labels, size)[:1] == [end + 1]:
            result.last[end] = reason
            return size
        result.doubtful[end] = reason
    return size


def _opening(numbers: Sequence[Floats], labels: Sequence[Labels], end: int, result: Summaries) -> None:
    found = _summary(0, slice(1, end), numbers, labels) if end > FEWEST_ABOVE else None
    if found and found[0] in ("total", "region") and found[1]:
        result.found[0] = found
    elif found and found[0] == "total":
        result.doubtful[0] = phrase("is the sum of the rows below it")
    elif BEFORE_THE_DATA.fullmatch(word := _label(0, labels)):
        result.doubtful[0] = phrase("is labelled `{word}`, so it may not be an observation", word=word)
    elif word := region(0, labels):
        result.doubtful[0] = _as_region(word)


def _as_region(word: str) -> str:
    return phrase("is labelled `{region}`, the region that holds the other rows", region=word)


def _first_suspect(
    numbers: Sequence[Floats], labels: Sequence[Labels], size: int, apart: Sequence[int]
) -> dict[int, str]:
    """The highest of the last rows that may be a summary, with the reason. Above an ordinary row, only means count."""
    found, is_below_data = {}, True
    for row in range(size - 1, max(1, size - LAST_ROWS) - 1, -1):
        if (is_below_data or holds_means(_above(row, numbers))) and (reason := _suspicion(row, numbers, labels)):
            found = {row: reason}
        elif is_below_data and _has_numbers(row, numbers) and not named(row, labels):
            is_below_data = _is_odd(row, row, numbers, labels)
    for row in apart:
        is_near_the_end = max(FEWEST_ABOVE, size - LAST_ROWS) <= row < min([size, *found])
        if is_near_the_end and (
            _has_stray_word(row, row, labels) or holds_means(_above(row, numbers)) or _counts_the_rows(row, numbers)
        ):
            return {row: phrase("stands apart below the table, and does not look like an observation")}
    return found


def _trailing(end: int, numbers: Sequence[Floats], labels: Sequence[Labels], size: int) -> list[int]:
    """The rows below that are no observations either: the odd ones, and all from the header of another table."""
    rows: list[int] = []
    for row in range(end + 1, min(size, end + 2 * LAST_ROWS)):
        if _has_stray_word(row, end, labels) and not _has_numbers(row, numbers):
            return [*rows, *range(row, size)]
        if named(row, labels) or _is_odd(row, end, numbers, labels):
            rows.append(row)
    return rows


def _summary(row: int, others: slice, numbers: Sequence[Floats], labels: Sequence[Labels]) -> tuple[str, str] | None:
    """The row's kind and label, if it is a summary of the others."""
    figures = figures_of(numbers, row, others)
    if claims := named(row, labels) + [("region", word) for word in [region(row, labels)] if word]:
        return next(((kind, word) for kind, word in claims if holds(kind, figures)), None)
    large = [(value, known(rest)) for value, rest in figures if exceeds(value, rest)]
    sums = sum(is_sum(*figure) for figure in large)
    is_marked = labels or (sums and _lacks_label(row, numbers, labels))
    is_marked = is_marked and any(value > HIGHEST_RATING for value, _ in large)  # 0, 1, 2, 3 is only counting
    is_enough = others.stop - others.start >= FEWEST_ABOVE + 2 * (not is_marked)
    is_sure = sums > 1 or (sums == 1 and any(towers(*figure) for figure in large))
    return ("total", _label(row, labels)) if is_enough and is_sure and sums > len(figures) / 2 else None


def _suspicion(row: int, numbers: Sequence[Floats], labels: Sequence[Labels]) -> str:
    words = [word for _, word in named(row, labels) if not ALSO_A_NAME.fullmatch(word)] or [region(row, labels)]
    figures = _above(row, numbers)
    if words[0] and figures:
        return phrase("is labelled `{word}`, though its numbers do not follow from the rows above", word=words[0])
    large = [(value, known(rest)) for value, rest in figures if exceeds(value, rest)]
    if any(len(rest) >= MANY_ABOVE and towers(value, rest) and is_sum(value, rest, False) for value, rest in large):
        return phrase("is the sum of the rows above in some of its columns")
    sums = [value for value, rest in large if is_sum(value, rest)]
    if row >= FEWEST_ABOVE and len(sums) > max(1, len(figures) / 2) and max(sums) > HIGHEST_RATING:
        return phrase("is the sum of the few rows above it")
    is_unlabelled = _lacks_label(row, numbers, labels) or _has_stray_word(row, row, labels)
    if row > FEWEST_ABOVE and (is_unlabelled or row >= MANY_ABOVE) and holds_means(figures):
        return phrase("holds the means of the rows above")
    if row >= MANY_ABOVE and is_unlabelled and _are_computed(figures):
        return phrase("has more decimals than the rows above, as a row of statistics has")
    if figures and _ends_numbering(row, numbers, labels):
        return phrase("has `{word}` where the rows above have their number", word=_label(row, labels))
    return ""


def _is_odd(row: int, end: int, numbers: Sequence[Floats], labels: Sequence[Labels]) -> bool:
    """Whether it is unlike the rows above `end`."""
    lacks_label = _lacks_label(row, numbers, labels, range(end, row))
    return lacks_label or _has_stray_word(row, end, labels) or _are_computed(figures_of(numbers, row, slice(end)))


def _ends_numbering(row: int, numbers: Sequence[Floats], labels: Sequence[Labels]) -> bool:
    """Whether it has a word in place of its number, below rows that are numbered 1, 2, 3."""
    if not any(not column.words.get(row, "0")[0].isdigit() and column.counts.total() < row / 2 for column in labels):
        return False
    counted = known(numbers[0]) if numbers and np.isnan(numbers[0][row:]).all() else np.empty(0)
    return len(counted) >= MANY_ABOVE and np.array_equal(counted, np.arange(len(counted)) + 1)


def _counts_the_rows(row: int, numbers: Sequence[Floats]) -> bool:
    """Whether the rows from this one are frequencies, which add up to the number of rows above."""
    return sum(np.nansum(column[row:]) in (row, 2 * row) for column in numbers) > max(1, len(numbers) / 2)


def _are_computed(figures: Sequence[Figure]) -> bool:
    return sum(is_finer(*figure) for figure in figures) > max(1, len(figures) / 2)


def _has_stray_word(row: int, end: int, labels: Sequence[Labels]) -> bool:
    """A word in a column that has few above `end`."""
    return any(column.is_word[row] and np.count_nonzero(column.is_word[:end]) < end / 2 for column in labels)


def _lacks_label(row: int, numbers: Sequence[Floats], labels: Sequence[Labels], odd: Sequence[int] = ()) -> bool:
    """Whether the row is blank in a column that every row above it fills, but for the `odd` ones."""
    columns = [column.is_word for column in labels if not column.is_word[row]]
    columns += [np.isfinite(column[:row]) for column in numbers if np.isnan(column[row])]
    return any(np.delete(filled[:row], [other for other in odd if other < row]).all() for filled in columns)


def _label(row: int, labels: Sequence[Labels]) -> str:
    return next((column.words[row] for column in labels if row in column.words), "")


def _has_numbers(row: int, numbers: Sequence[Floats]) -> bool:
    return any(not np.isnan(column[row]) for column in numbers)


def _above(row: int, numbers: Sequence[Floats]) -> list[Figure]:
    return figures_of(numbers, row, slice(row))
