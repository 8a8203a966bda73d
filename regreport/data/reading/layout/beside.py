"""Other tables beside the data, such as its frequencies or a regression's output."""

from collections.abc import Collection, Sequence
from itertools import groupby

from regreport.data.reading.layout.header_row import Row, cell, is_value
from regreport.data.reading.layout.summary_words import kinds_named

FEWEST_ROWS = 5  # of the data; fewer do not show which table is the main one


def columns_beside(head: Sequence[Row]) -> list[int]:
    """The columns of those blocks, set apart by an empty column, whose rows are not the rows of the longest block."""
    used = {at for row in head if sum(map(bool, row)) > 1 for at, word in enumerate(row) if word}
    spans = [list(span) for is_used, span in groupby(range(max(used, default=0) + 1), used.__contains__) if is_used]
    if len(spans) < 2:
        return []
    blocks = [[[cell(row, at) for at in span] for row in head] for span in spans]
    runs = list(map(_longest_run, blocks))
    longest = max(map(len, runs))
    main = next(index for index, run in enumerate(runs) if len(run) >= 0.75 * longest)
    return [
        at
        for index, span in enumerate(spans)
        if index != main and longest >= FEWEST_ROWS and _is_other(blocks[index], blocks[main], runs[main])
        for at in span
    ]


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
