"""Which rows of a grid are observations."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from regreport.core.arrays import Floats, Mask
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problem
from regreport.data.reading.layout.sections import headings, own_title, repeated_headers
from regreport.data.reading.layout.summary_words import Labels, regions_among, summing_labels
from regreport.data.reading.layout.total_rows import LAST_ROWS, Summaries
from regreport.data.reading.record import note, quoted
from regreport.data.reading.values.cells import Cells, Grid
from regreport.data.reading.values.decimal_marks import Context, decimal_mark
from regreport.data.reading.values.draft import Draft
from regreport.data.reading.values.numbers import Form, Numbers, read_numbers

MOST_DOUBTS = 1000
AMONG_DATA = phrase("leave it out with `filter` or delete it, or add `rows: all` if it is an observation")

Drafts = dict[int, Draft]  # by column
Doubts = dict[int, Problem]  # by the number of the row


def observed_rows(grid: Grid, drafts: Drafts, context: Context, stated: int | str | None) -> tuple[Mask, Doubts]:
    """Which rows are observations, and the problems of those that may not be.

    A stated number of rows says where the table ends. It is easily one too many, so totals are looked for all the same.
    """
    kept, doubts = np.ones(grid.size, bool), Doubts()
    if isinstance(stated, int):
        kept[stated:] = False
        grid.reading["rows_stated"] = stated
    if grid.kept_by_hand and drafts:
        empty, repeated = _empty(grid, drafts) & kept, repeated_headers(grid, drafts) & kept
        kept &= ~(empty | repeated)
        heading = headings(drafts, kept)
        kept &= ~heading
        for topic, unwanted in (("empty_rows", empty), ("repeated_headers", repeated), ("headings", heading)):
            for row in np.flatnonzero(unwanted).tolist():
                note(grid.reading, topic, row + 1)
        if stated != "all" and kept.any():
            doubts = _set_summaries_aside(grid, drafts, context, kept)
            doubts |= _second_table(grid, repeated, kept, drafts) | _row_of_years(grid, drafts, kept)
    if isinstance(stated, int) and stated > grid.size:
        size = _last_row(kept)
        cause = phrase("`rows` is {stated:,}, but the table has {size:,}", stated=stated, size=size)
        raise InputError(Problem(cause, "remove `rows` to read the whole table", ("data", "rows")))
    return kept, doubts


def without_rows_advice(doubt: Problem) -> Problem:
    """For stacked files and for one that grows, where a number of rows would cut off data."""
    hint = "delete from the file the rows that are not data, or add `rows: all` if every row is an observation"
    return doubt if doubt.hint == AMONG_DATA else replace(doubt, hint=hint)


def _set_summaries_aside(grid: Grid, drafts: Drafts, context: Context, kept: Mask) -> Doubts:
    """Takes the sure ones out of `kept`, and gives the problems of the others."""
    rows = np.flatnonzero(kept)
    drafts = {at: _measured(replace(draft, name="").take(kept, rows)) for at, draft in drafts.items()}  # by cells alone
    figures = [_figures(draft, context) for draft in drafts.values() if draft.is_numeric]
    worded = {at: words for at, draft in drafts.items() if (words := draft.numbers.forms == Form.WORD).any()}
    labels = [_labels(grid.headers[at][0], drafts[at].cells, words) for at, words in worded.items()]
    apart = np.flatnonzero(np.diff(rows) > 1)[-LAST_ROWS:] + 1
    summaries = Summaries(figures, labels, len(rows), apart.tolist())
    for row, (kind, label) in sorted(summaries.found.items()):
        kept[rows[row]] = False
        note(grid.reading, "summary_rows", {"row": rows[row] + 1, "kind": kind, "label": quoted(label)})
    doubts = {int(rows[row]) + 1: _doubt(rows[row], reason, AMONG_DATA) for row, reason in summaries.doubtful.items()}
    for row, reason in summaries.last.items():
        number = _last_row(kept[: rows[row]])
        is_over = row + len(summaries.trailing) + 1 == len(rows)
        hint = phrase(
            "add `rows: {number}` to end the data above it, or `rows: all` if it is an observation", number=number
        )
        if not is_over:
            hint = phrase(
                "add `rows: {number}` if the data ends above it; if the rows below it are data, leave it out with "
                "`filter`; or add `rows: all` if it is an observation",
                number=number,
            )
        doubts |= dict.fromkeys((rows[[row, *summaries.trailing]] + 1).tolist(), _doubt(rows[row], reason, hint))
    return doubts


def _measured(draft: Draft) -> Draft:
    """With cells such as 925Jt as numbers. Whatever doubt they leave is raised when the column is typed."""
    if draft.cells.text and draft.has_measures:
        with suppress(InputError):
            return draft.measured(draft.census(with_words=True))
    return draft


def _figures(draft: Draft, context: Context) -> Floats:
    """In the column's largest multiple, so that a total of 5,58M keeps the precision that it is printed with."""
    values = draft.numbers.read_with(decimal_mark(draft.numbers, context) or ",")
    return values if draft.scales is None else np.round(values * draft.scales / draft.scales.max(), 12)


def _second_table(grid: Grid, repeated: Mask, kept: Mask, drafts: Drafts) -> Doubts:
    """Under a title of its own, the same header may stand over another group or over the same cases' logarithms."""
    first_titles = grid.reading.get("titles", {}).get("items", [])
    for top in np.flatnonzero(repeated[1:] & ~repeated[:-1]).tolist():
        if (title := own_title(top + 1, drafts)) and quoted(title[1]) not in first_titles:
            hint = phrase(
                "add `rows: {number}` to read only the first table, or `rows: all` to read both as one",
                number=_last_row(kept[: title[0]]),
            )
            doubt = _doubt(title[0], phrase("is the title of a second table with the same header"), hint)
            return dict.fromkeys(range(title[0] + 1, grid.size + 1), doubt)
    return {}


def _row_of_years(grid: Grid, drafts: Drafts, kept: Mask) -> Doubts:
    """A first row that holds nothing but years, far from the numbers below it."""
    columns = [found.values for found in _uncounted(drafts) if found.forms[0] > Form.WORD]
    if len(columns) < 2 or not kept[0] or not all(1900 <= column[0] <= 2100 for column in columns):
        return {}
    if any(column[0] % 1 or (np.abs(column[1:] - 2000) < 500).any() for column in columns):
        return {}
    header = grid.reading["header_rows"]
    hint = phrase(
        "add `header: {rows}` if it is part of the header, or `rows: all` if it is an observation",
        rows=str([*header, header[-1] + 1] if header else 1),
    )
    return {1: _doubt(0, phrase("holds only years"), hint)}


def _doubt(row: int, reason: str, hint: str) -> Problem:
    return Problem(phrase("row {number} {reason}", number=int(row) + 1, reason=reason), hint)


def _last_row(kept: Mask) -> int:
    return int(np.flatnonzero(kept).max(initial=0)) + 1


def _empty(grid: Grid, drafts: Drafts) -> Mask:
    """A row of NAs is a case whose values are missing, and stays."""
    empty = np.ones(grid.size, bool)
    for draft in drafts.values():
        empty &= draft.numbers.forms == Form.BLANK
    if empty.any() and grid.as_text:
        empty &= read_numbers(grid.as_text(next(iter(drafts)))).forms == Form.BLANK
    return empty | _left_unfilled(_uncounted(drafts), empty)


def _left_unfilled(columns: Sequence[Numbers], empty: Mask) -> Mask:
    """The last rows of a tabulation that was made ready for more respondents: a number, and sums of nothing."""
    last, unfilled = int(np.argmin(empty[::-1])), np.zeros(len(empty), bool)
    sums = [found.values for found in columns if found.values[-1 - last] == 0]
    items = [found for found in columns if found.values[-1 - last] != 0]
    if not sums or len(items) < 2 * len(sums) or any(found.forms[-1 - last] > Form.SIGN for found in items):
        return unfilled
    is_answered = np.any([found.forms > Form.SIGN for found in items], axis=0)
    end = _last_row(is_answered)
    unfilled[end:] = all((values[:end] != 0).all() and not np.nan_to_num(values[end:]).any() for values in sums)
    return unfilled


def _uncounted(drafts: Drafts) -> list[Numbers]:
    """The columns that do not just count the rows."""
    columns = (draft.numbers for draft in drafts.values())
    return [found for found in columns if found.values[:3].tolist() not in ([0, 1, 2], [1, 2, 3])]


def _labels(header: str, cells: Cells, is_word: Mask) -> Labels:
    codes, words = cells.words()
    counts = Counter[str]()
    for word, count in zip(words, np.bincount(codes[is_word], minlength=len(words)).tolist(), strict=True):
        if count:
            counts[word.lower()] += count
    ends = {0, *range(max(0, len(codes) - 2 * LAST_ROWS), len(codes))}
    summing = np.flatnonzero(np.isin(codes, summing_labels(words)))[:MOST_DOUBTS].tolist()
    regions = regions_among(header, counts)
    of_regions = np.isin(codes, [code for code, word in enumerate(words) if word.lower() in regions] if regions else [])
    own = {row: words[codes[row]] for row in (*ends, *summing) if is_word[row]}
    in_regions = {row: words[codes[row]] for row in np.flatnonzero(of_regions).tolist()}
    return Labels(header, is_word, own, counts, [row for row in summing if is_word[row]], in_regions)
