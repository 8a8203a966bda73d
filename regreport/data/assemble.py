"""From the grid found in a file to a table: which rows and columns count, and what the file says about its marks."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from regreport.arrays import Mask
from regreport.data.cells import Cells, Coded, Grid, one_line
from regreport.data.closing import LAST_ROWS, Labels, find_summaries, is_total_label
from regreport.data.columns import Draft, in_plain, typed
from regreport.data.convention import Context, decimal_mark, marks_shown
from regreport.data.convert import from_words
from regreport.data.headers import distinct_names
from regreport.data.identifiers import has_identifier_name
from regreport.data.numbers import Form, Numbers, read_numbers
from regreport.data.reading import no_rows, note, quoted
from regreport.data.source import Source
from regreport.problems import InputError, Problem
from regreport.spec.model import DECIMAL_MARKS, Data
from regreport.table import Column, Table


def assemble(grid: Grid, name: str, sha256: str, options: Data, elsewhere: str | None) -> Source:
    cells = {at: column for at, column in enumerate(grid.columns) if isinstance(column, Cells)}
    numbers = {at: read_numbers(column) for at, column in cells.items()}
    positions = _positions(grid, numbers)
    numbers = {at: numbers[at] for at in positions if at in numbers}
    has_names = grid.reading.get("header_rows") != []
    headers = [grid.headers[at][0] if has_names else f"V{index}" for index, at in enumerate(positions, 1)]
    names = dict(zip(positions, distinct_names(headers), strict=True))
    context = Context(DECIMAL_MARKS.get(options.decimal or ""), frozenset(), grid.reading.get("separator"), elsewhere)
    kept, doubts = _rows(grid, cells, numbers, replace(context, shown=_shown(names, cells, numbers)), options.rows)
    rows = np.flatnonzero(kept) + 1
    if not len(rows) or not names:
        raise no_rows()
    if len(rows) < grid.size:
        for at in numbers:
            cells[at], numbers[at] = cells[at].take(kept), numbers[at].take(kept)
    context = replace(context, shown=_shown(names, cells, numbers))
    order = options.dates or _date_order([Draft(names[at], cells[at], numbers[at], rows) for at in numbers], context)

    def draft_of(position: int) -> Draft:
        at = positions[position]
        column = grid.as_text(at).take(kept) if cells[at].text is None and grid.as_text else cells[at]
        return Draft(names[at], column, read_numbers(column), rows)

    def as_written(position: int) -> Column:
        column = grid.columns[positions[position]]
        if isinstance(column, Coded):
            return column.labels.take(kept)
        if isinstance(column, Column):
            return column.take(kept)
        written = draft_of(position).written
        return from_words(written.values, written.levels, infer=False)

    def plain(position: int, keep: Collection[str]) -> Column:
        column = grid.columns[positions[position]]
        if isinstance(column, Coded) and not set(keep) & set(column.labels.levels):
            return column.codes.take(kept)
        return in_plain(draft_of(position), context, order, keep) if isinstance(column, Cells) else as_written(position)

    columns, faults = {}, {}
    for at, header in names.items():
        column = grid.columns[at]
        if isinstance(column, Cells):
            draft = Draft(header, cells[at], numbers.pop(at), rows)
            try:
                columns[header] = typed(draft, context, order)
            except InputError as error:
                columns[header], faults[header] = (
                    from_words(draft.written.values, draft.written.levels, False),
                    error.problems,
                )
            for topic, item in [] if header in faults else draft.notes:
                note(grid.reading, topic, item)
        else:
            if isinstance(column, Coded):
                note(grid.reading, "value_labels" if column.is_categorical else "value_codes", header)
                column = column.labels if column.is_categorical else column.codes
            columns[header] = column if len(rows) == grid.size else column.take(kept)
    indexes = dict(enumerate(positions))
    return Source(
        Table(columns, rows, faults),
        name,
        sha256,
        as_written,
        plain,
        grid.reading,
        aliases={index: grid.headers[at][1:] for index, at in indexes.items()},
        labels={index: grid.labels[at] for index, at in indexes.items() if at in grid.labels},
        coded={index for index, at in indexes.items() if isinstance(grid.columns[at], Coded)},
        doubts=doubts,
        decimal=_file_mark(context),
    )


def _positions(grid: Grid, numbers: dict[int, Numbers]) -> list[int]:
    """All but the nameless columns that are empty, or that hold a few remarks to the right of the table."""
    last = max((at for at, names in enumerate(grid.headers) if names[0]), default=len(grid.headers))
    positions = []
    for at, names in enumerate(grid.headers):
        filled = grid.size if names[0] or at not in numbers else int((numbers[at].forms != Form.BLANK).sum())
        if filled and (at < last or filled >= grid.size / 2):
            positions.append(at)
        elif filled:
            note(grid.reading, "side_columns", at + 1)
    return positions


def _shown(names: dict[int, str], cells: dict[int, Cells], numbers: dict[int, Numbers]) -> frozenset[str]:
    """The decimal marks of the columns of quantities. Codes such as 33.01 and ticked boxes such as 1,2 are none."""
    marks = set()
    for at, found in numbers.items():
        is_quantity = (found.forms == Form.WORD).sum() <= (found.forms > Form.WORD).sum() / 4
        if is_quantity and not has_identifier_name(names[at]):
            marks |= {"."} if cells[at].shows_point else marks_shown(found)
    return frozenset(marks)


def _file_mark(context: Context) -> str | None:
    if context.stated or context.shown:
        return context.stated or (next(iter(context.shown)) if len(context.shown) == 1 else None)
    return {";": ",", ",": "."}.get(context.separator or "")


def _date_order(drafts: list[Draft], context: Context) -> str | None:
    """By the file's dates or, failing that, by its decimal comma, which no month-first country uses."""
    shown: set[str] = set()
    while drafts:
        if dates := drafts.pop().dates:
            shown |= dates.orders_shown
    if shown:
        return shown.pop() if len(shown) == 1 else None
    return "day_first" if _file_mark(context) == "," else None


def _rows(
    grid: Grid, cells: dict[int, Cells], numbers: dict[int, Numbers], context: Context, stated: int | str | None
) -> tuple[Mask, dict[int, Problem]]:
    """Which rows are observations, and the problems of those that may not be."""
    kept = np.ones(grid.size, bool)
    if isinstance(stated, int):
        if stated > grid.size:
            cause = f"`rows` is {stated:,}, but the table has {grid.size:,}"
            raise InputError(Problem(cause, "count the rows of data below the header", ("data", "rows")))
        kept[stated:] = False
        grid.reading["rows_stated"] = stated
    if not grid.kept_by_hand or not numbers:
        return kept, {}
    for topic, rows in (("empty_rows", _empty(grid, numbers)), ("repeated_headers", _repeated(grid, cells, numbers))):
        for row in np.flatnonzero(rows & kept).tolist():
            note(grid.reading, topic, row + 1)
        kept &= ~rows
    if stated:
        return kept, {}
    rows = np.flatnonzero(kept)
    index = slice(None) if kept.all() else kept
    figures = [
        found.read_with(decimal_mark(found, context) or ",")[index]
        for found in numbers.values()
        if (found.forms > Form.WORD).sum() > (found.forms == Form.WORD).sum()
    ]
    worded = {at: words for at, found in numbers.items() if (words := found.forms[kept] == Form.WORD).any()}
    labels = [_labels(grid.headers[at][0], cells[at].take(kept), words) for at, words in worded.items()]
    summaries = find_summaries(figures, labels, len(rows))
    for row, (kind, label) in sorted(summaries.found.items()):
        kept[rows[row]] = False
        note(grid.reading, "summary_rows", {"row": rows[row] + 1, "kind": kind, "label": quoted(label)})
    doubts = {}
    for row, reason in sorted(summaries.doubtful.items())[:5]:
        number = int(rows[row]) + 1
        way_out = f"add `rows: {number - 1}` to end the data above it" if row >= len(rows) - LAST_ROWS else "delete it"
        hint = f"{way_out}, leave it out with `filter`, or add `rows: all` if it is an observation"
        doubts[number] = Problem(f"row {number} {reason}", hint)
    return kept, doubts


def _empty(grid: Grid, numbers: dict[int, Numbers]) -> Mask:
    """A row of NAs is a case whose values are missing, and stays."""
    empty = np.ones(grid.size, bool)
    for found in numbers.values():
        empty &= found.forms == Form.BLANK
    if empty.any() and grid.as_text:
        empty &= read_numbers(grid.as_text(next(iter(numbers)))).forms == Form.BLANK
    return empty


def _repeated(grid: Grid, cells: dict[int, Cells], numbers: dict[int, Numbers]) -> Mask:
    """The header again, as at the top of each printed page."""
    same = np.full(grid.size, len(numbers) > 1)
    for at in sorted(numbers, key=lambda at: cells[at].text is not None):
        if cells[at].text is None or not same.any():
            return np.zeros(grid.size, bool)
        name = grid.headers[at][0]
        if name.split(" ")[0] not in (cells[at].text or ""):
            return np.zeros(grid.size, bool)
        codes, words = cells[at].words()
        same &= np.array([one_line(word) == name for word in words])[codes]
    return same


def _labels(header: str, cells: Cells, is_word: Mask) -> Labels:
    codes, words = cells.words()
    counts = Counter[str]()
    for word, count in zip(words, np.bincount(codes[is_word], minlength=len(words)).tolist(), strict=True):
        if count:
            counts[word.lower()] += count
    ends = {0, *range(max(0, len(codes) - LAST_ROWS), len(codes))}
    totals = [index for index, word in enumerate(words) if len(word) < 13 and is_total_label(word)]
    inside = np.flatnonzero(np.isin(codes, totals))
    is_category = len(counts) <= is_word.sum() / 2 and is_word.mean() > 0.5
    return Labels(
        header,
        {row: words[codes[row]] for row in ends if is_word[row]},
        counts,
        {} if is_category else {row: words[codes[row]] for row in inside[:50].tolist()},
    )
