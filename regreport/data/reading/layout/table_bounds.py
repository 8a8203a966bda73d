"""The table among everything else in a sheet or a text file: notes, and other tables below it or beside it."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby, islice, pairwise, takewhile

from regreport.data.preparing.names import folded
from regreport.data.reading.layout.header_row import Layout, Outline, find_layout, is_period, is_value, outline_of
from regreport.data.reading.layout.summary_words import kinds_named
from regreport.data.reading.values.cells import Row, cell, is_missing
from regreport.spec.data import Header

OPENS_NOTES = re.compile(r"(sumber|sources?|catatan|keterangan|ket|notes?)( data)?\b\.?\s*([:/].*)?", re.I)
OPENING_ROWS = 10  # of a table, which hold its titles and its header
MOST_GAPS = 1000
FEWEST_ROWS = 4  # of values in a table; fewer may be lines such as `Year, 2024` above one
FEWEST_BESIDE = 5  # rows of the data; fewer do not show which table is the main one


def find_table(head: Sequence[Row], stated: Header | None, name: str) -> Layout:
    """Other tables are blanked first, as they would be taken for what the data looks like."""
    top = min(min(stated) - 1, len(head)) if isinstance(stated, list) else 0
    beside = _columns_beside(head[top:])
    blanked = [without(row, beside) for row in head]
    own = _main_table(blanked[top:], is_first=stated is not None)
    rows = [row if index >= top + own.start else [] for index, row in enumerate(blanked[: top + own.stop])]
    return replace(find_layout(rows if any(map(any, rows)) else head, stated, name), head=blanked, beside=beside)


def _main_table(head: Sequence[Row], is_first: bool) -> range:
    """Where several tables stand below each other, the rows of the first that is not much smaller than the largest."""
    starts = [0]
    for gap, (before, row) in enumerate(pairwise(head), 1):
        if any(before) and not any(row) and _size(above := head[starts[-1] : gap])[0] > 1:
            starts += [gap] if _opens_table(head[gap : gap + OPENING_ROWS], _header(above), outline_of(above)) else []
    tables = [range(start, end) for start, end in pairwise([*starts, len(head)])]
    if is_first or len(tables) == 1:
        return tables[0]
    sizes = {table: _size(head[table.start : table.stop]) for table in tables}
    most_rows, most_values = max(sizes.values())
    fewest = max(most_rows // 2 + 1, min(most_rows, FEWEST_ROWS))
    return next(table for table, (rows, values) in sizes.items() if rows >= fewest and values >= most_values / 4)


def table_end(gaps: Iterable[int], rows_at: Callable[[slice], Sequence[Row]], layout: Layout) -> int | None:
    """The first row of another table, if one starts below any of these empty rows."""
    for gap in islice(gaps, MOST_GAPS):
        rows = rows_at(slice(gap, gap + OPENING_ROWS))
        if _opens_table(rows, layout.header_rows, layout.outline):
            return gap + next(index for index, row in enumerate(rows) if any(row))
    return None


def count_notes(tail: Sequence[Row], outline: Outline) -> int:
    """How many of the last rows are notes or empty."""
    end, can_tell = len(tail), len(outline.columns) > 1 and bool(outline.valued)
    cases = [row for row in tail if any(cell(row, at) for at in outline.valued)]
    levels = {(at, cell(row, at)) for at in outline.labelled for row in cases}
    for index, row in reversed(list(enumerate(tail))):
        filled = [word for word in row if word]
        share, has_values = outline.share_filled(row), bool(outline.values(row))
        if share > 0.5 and len(outline.values(row)) > 1:
            break
        is_apart = not filled and all(outline.share_filled(below) <= 0.5 for below in tail[index:end])
        is_short = share <= 0.5 and (len(filled) == 1 or bool(outline.words(row))) and not any(map(is_missing, filled))
        is_remark = end == index + 1 and is_short and not has_values and can_tell
        is_remark = is_remark and not (filled and {entry for entry in enumerate(row) if entry[1]} <= levels)  # a case
        if is_apart or is_remark or (filled and not has_values and share < 1 and OPENS_NOTES.fullmatch(filled[0])):
            end = index
        elif share == 1 and (has_values or not outline.valued):
            break
    return len(tail) - end


def _opens_table(rows: Sequence[Row], header: Sequence[Row], outline: Outline) -> bool:
    """Whether the rows after an empty one start another table. Under the same header, they may continue this one."""
    filled = [row for row in rows if sum(map(bool, row)) > 1 or outline.values(row)]
    naming = list(takewhile(lambda row: not any(map(is_value, row)), filled))
    if not filled or any(_repeats(row, header, outline) for row in naming or filled[:1]):
        return False
    row = filled[0]
    if naming:
        known = [word for word in row if not is_missing(word)]
        has_other_shape = outline.share_filled(row) < 1 or len(known) > len(outline.columns)
        is_header = len(known) > 1 and len(outline.words(row)) >= 2 - has_other_shape
        return is_header and not any(_is_untitled(below, naming, outline) for below in filled[len(naming) :][:1])
    if len(values := outline.values(row)) > 1 and all(map(is_period, values)):
        return not is_value(row[0]) and any(row[0] == cell(upper, 0) != "" for upper in header)
    return len(filled) > 1 and all(_is_statistic(row, outline) for row in filled[:2])


def _size(rows: Iterable[Row]) -> tuple[int, int]:
    """The number of rows that hold values, and of those values."""
    counts = [sum(map(is_value, row)) for row in rows]
    return sum(map(bool, counts)), sum(counts)


def _header(rows: Sequence[Row]) -> list[Row]:
    """Roughly: the rows above the first with a value that is not a year or a date."""
    return list(takewhile(lambda row: all(is_period(word) for word in row if is_value(word)), rows))


def _repeats(row: Row, header: Sequence[Row], outline: Outline) -> bool:
    """But for the name over a column of words, which may be typed in another way."""
    names = {at: folded(word) for at, word in enumerate(row) if word}
    differing = ([at for at, name in names.items() if name != folded(cell(upper, at))] for upper in header)
    return any(len(found) < len(names) / 2 and set(found) <= set(outline.labelled) for found in differing)


def _is_untitled(row: Row, naming: Sequence[Row], outline: Outline) -> bool:
    """A row like the data's with no names above its values is more data, below a heading such as `Kelas, B`."""
    is_like_data = outline.share_filled(row) == 1 and not outline.words(row)
    return is_like_data and not all(any(cell(upper, at) for upper in naming) for at in outline.valued[1:])


def _is_statistic(row: Row, outline: Outline) -> bool:
    """A name where the table has values, and one number, as in Excel's `Multiple R, 0.93`."""
    filled = [word for word in row if word]
    return len(filled) == 2 and outline.words(row) == filled[:1] and is_value(filled[1])


def _columns_beside(head: Sequence[Row]) -> list[int]:
    """The columns of those blocks, set apart by an empty column, whose rows are not the rows of the longest block."""
    used = {at for row in head if sum(map(bool, row)) > 1 for at, word in enumerate(row) if word}
    spans = [list(span) for is_used, span in groupby(range(max(used, default=0) + 1), used.__contains__) if is_used]
    if len(spans) < 2:
        return []
    blocks = [[[cell(row, at) for at in span] for row in head] for span in spans]
    runs = list(map(_longest_run, blocks))
    longest = max(map(len, runs))
    main = next(index for index, run in enumerate(runs) if len(run) >= 0.75 * longest)
    others = [index for index in range(len(spans)) if index != main and longest >= FEWEST_BESIDE]
    return [at for index in others if _is_other(blocks[index], blocks[main], runs[main]) for at in spans[index]]


def without(row: Row, columns: Collection[int]) -> Row:
    return ["" if at in columns else word for at, word in enumerate(row)] if columns else row


def _longest_run(block: Sequence[Row]) -> range:
    """Of filled rows, from the first that holds a value."""
    runs = [range(0)]
    for is_filled, group in groupby(range(len(block)), lambda index: any(block[index])):
        rows = list(group)
        if is_filled:
            runs.append(range(next((i for i in rows if any(map(is_value, block[i]))), rows[0]), rows[-1] + 1))
    return max(runs, key=len)


def _is_other(block: Sequence[Row], main: Sequence[Row], run: range) -> bool:
    """It stops early, has its own total, or has its own gaps and goes on below. Optional answers do none of these."""
    filled = [index for index, row in enumerate(block) if any(row)]
    if len(block[0]) < 2 or len(filled) < 3:
        return False
    last, has_gaps = filled[-1], len(filled) <= filled[-1] - filled[0]
    if sum(index >= run.stop and not any(main[index]) for index in filled) > 1:
        return has_gaps or len(filled) > len(run) + 3
    has_total = "total" in kinds_named(next(filter(None, block[last]))) and any(map(is_value, block[last]))
    stops_early = last < run.start + len(run) / 2 and 3 * len(filled) > 2 * (last - filled[0] + 1)
    return stops_early or (has_total and last < run.stop - 1 and not any(map(kinds_named, main[last])))
