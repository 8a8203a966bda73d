"""Rows that sum up the others, and so are not observations."""

from collections.abc import Sequence

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.data.reading.layout.subtotals import labelled_subtotals, unlabelled_subtotals
from regreport.data.reading.layout.summary_figures import HIGHEST_RATING, Figure, figures_of, holds, holds_means
from regreport.data.reading.layout.summary_words import ALSO_A_NAME, BEFORE_THE_DATA, Labels, named, region

LAST_ROWS = 12
FEWEST_ABOVE = 3
MANY_ABOVE = 8
SUMS_UP = phrase("sums up the rows above it, yet other rows follow")


class Summaries:
    """The search for them in a table's numbers and labels. `apart` are the rows that follow an empty one."""

    def __init__(self, numbers: Sequence[Floats], labels: Sequence[Labels], size: int, apart: Sequence[int]) -> None:
        self.numbers, self.labels, self.size = numbers, labels, size
        self.found: dict[int, tuple[str, str]] = {}  # by row: its kind and its label
        self.doubtful: dict[int, str] = {}  # by row: why it may be one
        self.last: dict[int, str] = {}  # the same, for the row with which the data seems to be over
        with np.errstate(all="ignore"):
            if subtotals := self._subtotals():  # the grand total is the sum of the rest
                self.numbers = [np.where(np.isin(np.arange(size), subtotals), np.nan, column) for column in numbers]
            end = self._at_the_foot()
            if end == size and not self.last:
                self.last = self._first_suspect(apart)
            self._opening(end)
            self.trailing = [row for last in self.last for row in self._trailing(last)]  # which share its doubt
        for column in labels:
            for row, word in column.regions.items():
                if row not in self.found and row not in self.last:
                    self.doubtful.setdefault(row, _as_region(word))
            for row in column.summing:
                word = column.words[row]
                if row < min([end, *self.last]) and row not in self.found and column.is_plainly_a_total(word):
                    reason = phrase("is labelled `{word}`, so it may sum up other rows", word=word)
                    self.doubtful.setdefault(row, reason)

    def _subtotals(self) -> list[int]:
        """Records the sums of groups. Where their label is a category, or does not say so, they may be the data."""
        stray = [column.is_word for column in self.labels if column.counts.total() < self.size / 2]
        worded = np.flatnonzero(np.sum(stray, axis=0) >= min(2, len(self.numbers))).tolist() if stray else []
        if not all(map(self._has_numbers, worded[:LAST_ROWS])):  # the header of another table
            return []
        labelled = labelled_subtotals(self.numbers, self.labels)
        are_labelled = sum(row - 1 not in labelled for row in labelled) > 1
        rows = list(labelled) if are_labelled else unlabelled_subtotals(self.numbers, self.size)
        for row in rows:
            word = labelled[row] if are_labelled else self._label(row)
            if are_labelled:
                is_sure = not any(row in column.summing and column.is_category(word) for column in self.labels)
            else:
                is_sure = bool(named(row, self.labels)) or self._lacks_label(row, rows)
            if is_sure:
                self.found[row] = "subtotal", word
            else:
                self.doubtful[row] = phrase("sums up a group of rows next to it")
        return rows

    def _at_the_foot(self) -> int:
        """Records the summary rows at the foot, and gives the number of rows above them."""
        size, labelled = self.size, [row for column in self.labels for row in column.summing[:LAST_ROWS] if row > 1]
        for end in sorted({*labelled, *range(max(2, size - LAST_ROWS), size)}):
            if not (first := self._summary(end, slice(0, end))):
                continue
            rows = {
                row: self._summary(row, slice(0, end)) or next((("other", w) for _, w in named(row, self.labels)), None)
                for row in range(end, min(size, end + 2 * LAST_ROWS))
                if self._has_numbers(row) or self._has_stray_word(row, end)
            }
            if all(rows.values()) and size <= end + 2 * LAST_ROWS:
                self.found |= {row: found for row, found in rows.items() if found}
                return end
            reason = _as_region(first[1]) if first[0] == "region" else SUMS_UP
            if size - end <= LAST_ROWS or self._trailing(end)[:1] == [end + 1]:
                self.last[end] = reason
                return size
            self.doubtful[end] = reason
        return size

    def _opening(self, end: int) -> None:
        found = self._summary(0, slice(1, end)) if end > FEWEST_ABOVE else None
        if found and found[0] in ("total", "region") and found[1]:
            self.found[0] = found
        elif found and found[0] == "total":
            self.doubtful[0] = phrase("is the sum of the rows below it")
        elif BEFORE_THE_DATA.fullmatch(word := self._label(0)):
            self.doubtful[0] = phrase("is labelled `{word}`, so it may not be an observation", word=word)
        elif word := region(0, self.labels):
            self.doubtful[0] = _as_region(word)

    def _first_suspect(self, apart: Sequence[int]) -> dict[int, str]:
        """The highest of the last rows that may be a summary, and why. Above an ordinary row, only means count."""
        found, is_below_data = {}, True
        for row in range(self.size - 1, max(1, self.size - LAST_ROWS) - 1, -1):
            if (is_below_data or holds_means(self._above(row))) and (reason := self._suspicion(row)):
                found = {row: reason}
            elif is_below_data and self._has_numbers(row) and not named(row, self.labels):
                is_below_data = self._is_odd(row, row)
        near_the_end = range(max(FEWEST_ABOVE, self.size - LAST_ROWS), min([self.size, *found]))
        for row in (row for row in apart if row in near_the_end):
            if self._has_stray_word(row, row) or holds_means(self._above(row)) or self._counts_the_rows(row):
                return {row: phrase("stands apart below the table, and does not look like an observation")}
        return found

    def _trailing(self, end: int) -> list[int]:
        """The rows below that are no observations either: the odd ones, and all from the header of another table."""
        rows: list[int] = []
        for row in range(end + 1, min(self.size, end + 2 * LAST_ROWS)):
            if self._has_stray_word(row, end) and not self._has_numbers(row):
                return [*rows, *range(row, self.size)]
            if named(row, self.labels) or self._is_odd(row, end):
                rows.append(row)
        return rows

    def _summary(self, row: int, others: slice) -> tuple[str, str] | None:
        """The row's kind and label, if it is a summary of the others."""
        figures = figures_of(self.numbers, row, others)
        if claims := named(row, self.labels) + [("region", word) for word in [region(row, self.labels)] if word]:
            return next(((kind, word) for kind, word in claims if holds(kind, figures)), None)
        large = [figure for figure in figures if figure.exceeds]
        sums = sum(figure.is_sum() for figure in large)
        is_marked = self.labels or (sums and self._lacks_label(row))
        is_marked = is_marked and any(figure.value > HIGHEST_RATING for figure in large)  # 0, 1, 2, 3 is only counting
        is_enough = others.stop - others.start >= FEWEST_ABOVE + 2 * (not is_marked)
        is_sure = sums > 1 or (sums == 1 and any(figure.towers for figure in large))
        return ("total", self._label(row)) if is_enough and is_sure and sums > len(figures) / 2 else None

    def _suspicion(self, row: int) -> str:
        words = [word for _, word in named(row, self.labels) if not ALSO_A_NAME.fullmatch(word)]
        figures = self._above(row)
        if (word := words[0] if words else region(row, self.labels)) and figures:
            return phrase("is labelled `{word}`, though its numbers do not follow from the rows above", word=word)
        large = [figure for figure in figures if figure.exceeds]
        if any(len(figure.others) >= MANY_ABOVE and figure.towers and figure.is_sum(rounded=False) for figure in large):
            return phrase("is the sum of the rows above in some of its columns")
        sums = [figure.value for figure in large if figure.is_sum()]
        if row >= FEWEST_ABOVE and len(sums) > max(1, len(figures) / 2) and max(sums) > HIGHEST_RATING:
            return phrase("is the sum of the few rows above it")
        is_unlabelled = self._lacks_label(row) or self._has_stray_word(row, row)
        if row > FEWEST_ABOVE and (is_unlabelled or row >= MANY_ABOVE) and holds_means(figures):
            return phrase("holds the means of the rows above")
        if row >= MANY_ABOVE and is_unlabelled and _are_computed(figures):
            return phrase("has more decimals than the rows above, as a row of statistics has")
        if figures and self._ends_numbering(row):
            return phrase("has `{word}` where the rows above have their number", word=self._label(row))
        return ""

    def _is_odd(self, row: int, end: int) -> bool:
        """Whether it is unlike the rows above `end`."""
        is_unlabelled = self._lacks_label(row, range(end, row)) or self._has_stray_word(row, end)
        return is_unlabelled or _are_computed(figures_of(self.numbers, row, slice(end)))

    def _ends_numbering(self, row: int) -> bool:
        """Whether it has a word in place of its number, below rows that are numbered 1, 2, 3."""
        words = [column.words.get(row, "0") for column in self.labels if column.counts.total() < row / 2]
        if all(word[0].isdigit() for word in words) or not np.isnan((first := self.numbers[0])[row:]).all():
            return False
        counted = first[np.isfinite(first)]
        return len(counted) >= MANY_ABOVE and np.array_equal(counted, np.arange(len(counted)) + 1)

    def _counts_the_rows(self, row: int) -> bool:
        """Whether the rows from this one are frequencies, which add up to the number of rows above."""
        return sum(np.nansum(column[row:]) in (row, 2 * row) for column in self.numbers) > max(1, len(self.numbers) / 2)

    def _has_stray_word(self, row: int, end: int) -> bool:
        """A word in a column that has few above `end`."""
        return any(column.is_word[row] and np.count_nonzero(column.is_word[:end]) < end / 2 for column in self.labels)

    def _lacks_label(self, row: int, odd: Sequence[int] = ()) -> bool:
        """Whether the row is blank in a column that every row above it fills, but for the `odd` ones."""
        columns = [column.is_word for column in self.labels if not column.is_word[row]]
        columns += [np.isfinite(column[:row]) for column in self.numbers if np.isnan(column[row])]
        return any(np.delete(filled[:row], [other for other in odd if other < row]).all() for filled in columns)

    def _label(self, row: int) -> str:
        return next((column.words[row] for column in self.labels if row in column.words), "")

    def _has_numbers(self, row: int) -> bool:
        return any(not np.isnan(column[row]) for column in self.numbers)

    def _above(self, row: int) -> list[Figure]:
        return figures_of(self.numbers, row, slice(row))


def _as_region(word: str) -> str:
    return phrase("is labelled `{region}`, the region that holds the other rows", region=word)


def _are_computed(figures: Sequence[Figure]) -> bool:
    return sum(figure.is_finer for figure in figures) > max(1, len(figures) / 2)
