"""Finding the header among a grid's first rows, by what the rows of data look like."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.core.table import NUMBER
from regreport.data.reading.values.cells import Row, cell, is_missing, plain_signs
from regreport.data.reading.values.dates import is_date
from regreport.data.reading.values.numbers import LONGEST, Form, shape_of
from regreport.spec.data import Header

HEAD_ROWS, TAIL_ROWS = 120, 80
TALLEST_HEADER = 8
UNIT = re.compile(
    r"[(\[].*[)\]]|-|%|[kmc]?[gml][23²³]?(/\w+)?|rp\.?(/\w+)?|°?[cf]|ha|ton|usd|idr|ppm|mph|unit|persen|percent"
    r"|rupiah|(ribu|juta|miliar)( \w+)?|jiwa|orang|tahun|years?|bulan|hari|days?|jam|hours?|menit|detik|liter|meter",
    re.I,
)
YEAR = re.compile(r"((?:19|20)[0-9]{2})(?:[.,]0+|[-/–][0-9]{2,4}| ?[*rxpe1-3]{0,3}\)| ?\*+|[rxpe]+)?")
ITEM_OR_YEAR = re.compile(r"[0-9]{1,2}|(1[.,]?9|2[.,]?0)[0-9]{2}")
STARTS_AS_A_NAME = re.compile(r"[^0-9]|(19|20)[0-9]{2}\b|[0-9]+\.[A-Z]")  # or as a period, or the ticker 7203.T
NAMES_A_PERIOD = re.compile(r"(tahun|years?|thn|periode?|tanggal|date)\b.*", re.I)
NO_DECIMALS = re.compile(r"(?<=[0-9])[.,]00?$")  # as pandas and number formats write a whole number


@dataclass(frozen=True)
class Outline:
    """What the rows of the data look like."""

    columns: list[int]  # those that are mostly filled
    valued: list[int]  # those of numbers or dates
    labelled: list[int]  # those of words that are always filled

    def share_filled(self, row: Row) -> float:
        return sum(bool(cell(row, at)) for at in self.columns) / max(1, len(self.columns))

    def values(self, row: Row) -> list[str]:
        return [cell(row, at) for at in self.valued if is_value(cell(row, at))]

    def words(self, row: Row) -> list[str]:
        """Those that stand where the data has values."""
        return [word for at in self.valued if not is_missing(word := cell(row, at)) and not is_value(word)]

    def is_mostly_values(self, row: Row) -> bool:
        return self.share_filled(row) >= 0.75 and len(self.values(row)) > len(self.words(row))

    def is_column_numbers(self, row: Row) -> bool:
        """The row of (1) (2) (3) under a statistical table's header. Excel turns it into -1 -2 -3."""
        filled = [whole(word) for word in row if word]
        found = [re.fullmatch(r"[-(\[]? ?([0-9]{1,3}) ?[)\]]?( ?=.*)?", word) for word in filled]
        numbers = [int(match[1]) for match in found if match]
        if len(filled) < 2 or len(numbers) < len(filled) or any(b != a + 1 for a, b in pairwise(numbers)):
            return False
        is_bracketed = all(word[0] in "([" for word in filled)
        is_negated = len(filled) > 2 and numbers[0] == 1 and all(word[0] == "-" for word in filled)
        return is_bracketed or is_negated or (numbers[0] == 1 and any(cell(row, at) for at in self.labelled))


@dataclass(frozen=True)
class Layout:
    outline: Outline
    header: list[int]  # the rows that hold it, from 0
    start: int  # the first row of data
    head: Sequence[Row] = ()  # the first rows, without other tables beside them
    beside: Sequence[int] = ()  # the columns of those tables

    @property
    def header_rows(self) -> list[Row]:
        return [self.head[index] for index in self.header]


def is_value(word: str) -> bool:
    is_plain = len(word) <= LONGEST and NUMBER.fullmatch(word) is not None  # most are, and this test is the quickest
    return is_plain or shape_of(plain_signs(word)).form > Form.WORD or (len(word) > 5 and is_date(word))


def is_period(word: str) -> bool:
    return bool(YEAR.fullmatch(word)) or is_date(word)


def whole(word: str) -> str:
    """`2021.0` as `2021`."""
    return NO_DECIMALS.sub("", word) if is_value(word) else word


def find_layout(head: Sequence[Row], stated: Header | None, name: str) -> Layout:
    if not any(map(any, head)):
        raise refuse(phrase("`{name}` is empty", name=name), "it needs a header line and rows")
    if isinstance(stated, list):
        rows = sorted({number - 1 for number in stated})
        if rows[-1] >= len(head) or not any(any(head[row]) for row in rows):
            cause = phrase("row {row} of `{name}` is empty, so it is not the header", row=rows[-1] + 1, name=name)
            raise refuse(cause, "change `header`")
        return Layout(outline_of(head[rows[-1] + 1 :]), rows, _next_filled(head, rows[-1] + 1))
    outline = outline_of(head)
    if stated == "none":
        return Layout(outline, [], next((i for i, row in enumerate(head) if not _is_title(row, outline)), 0))
    top = bottom = _main_row(head, outline, name)
    while bottom + 1 < min(len(head) - 1, top + TALLEST_HEADER) and _continues(head, top, bottom + 1, outline):
        bottom += 1
    while top and _heads_a_column(head[top - 1], head[top : bottom + 1], outline):
        top -= 1
    if bottom + 2 < len(head) and names_the_index(head[bottom + 1], head[top : bottom + 1], outline):
        bottom += 1
    return Layout(outline, list(range(top, bottom + 1)), _next_filled(head, bottom + 1))


def is_units(row: Row) -> bool:
    return any(row) and all(UNIT.fullmatch(word) for word in row if word)


def names_the_index(row: Row, above: Sequence[Row], outline: Outline) -> bool:
    """Below a header of several levels, pandas writes a row that holds only the names of the first columns."""
    count = sum(map(bool, row))
    is_named = 0 < count < len(outline.columns) and all(row[:count]) and not any(map(is_value, row))
    if not above or not is_named or is_units(above[-1][count:]) or outline.is_column_numbers(above[-1]):
        return False
    if len(above) == 1:  # the row of tickers was deleted
        return count == 1 and 0 in outline.valued and row[0].lower() in ("date", "datetime", "tanggal")
    levels = [" ".join(upper[:count]).strip() for upper in above]  # their names, if they have any
    return not any(levels) or (bool(levels[-1]) and levels[-1] not in levels[:-1])


def outline_of(rows: Sequence[Row]) -> Outline:
    """From the lower half of the rows that are about as full as is usual, which leaves out titles and notes."""
    sizes = [sum(map(bool, row)) for row in rows]
    counts = Counter(size for size in sizes if size)
    usual = max(counts, key=lambda size: (counts[size] * size, size), default=0)
    full = [row for row, size in zip(rows, sizes, strict=True) if size > usual / 2 or (size and is_value(max(row)))]
    sample = full[len(full) // 2 :][-40:]
    columns, valued, labelled = [], [], []
    for at in range(max(map(len, sample), default=0)):
        words = [cell(row, at) for row in sample]
        known = [word for word in words if not is_missing(word)]
        columns += [at] if sum(map(bool, words)) >= len(sample) / 2 else []
        if sum(map(is_value, known)) >= len(known) / 2 > 0:
            valued.append(at)
        elif len(known) == len(words):
            labelled.append(at)
    return Outline(columns, valued, labelled)


def _next_filled(rows: Sequence[Row], start: int) -> int:
    return next((index for index in range(start, len(rows)) if any(rows[index])), len(rows))


def _is_title(row: Row, outline: Outline) -> bool:
    filled = [at for at, word in enumerate(row) if word]
    if not filled or len(outline.columns) < 2:
        return not filled
    first = row[filled[0]]
    if len(filled) == 1:
        return filled[0] <= outline.columns[0] or len(outline.columns) > 2
    is_remark = first.startswith("# ") or first.endswith(":") or row[filled[1]].startswith(":")
    return is_remark and (outline.share_filled(row) < 1 or len(filled) == 2) and not row[filled[-1]].endswith(":")


def _is_series(words: Sequence[str], below: Sequence[Row], outline: Outline) -> bool:
    """Whether these values name their columns, being years or dates above columns of other numbers."""
    if not words or not all(map(is_period, words)):
        return False
    lower = [word for row in below[:10] for word in outline.values(row)]
    return sum(map(is_period, lower)) < len(lower) / 4


def _names_columns(head: Sequence[Row], index: int, outline: Outline) -> bool:
    values = outline.values(head[index])
    if values:
        return _is_series(values, head[index + 1 :], outline) and (len(values) > 1 or not head[index][0])
    return bool(outline.words(head[index]))


def _main_row(head: Sequence[Row], outline: Outline, name: str) -> int:
    """The first row with names in the last block of rows above the data."""
    rows = [index for index, row in enumerate(head) if not _is_title(row, outline)]
    if not rows or not outline.valued:
        filled = [index for index in rows if outline.share_filled(head[index]) > 0.5]
        return next(iter(filled or rows), _next_filled(head, 0))
    unbroken = [index for index in rows if index + 1 == len(head) or any(head[index + 1])]  # unlike `Year, 2024`
    valued = (index for index in (*unbroken, *rows) if outline.is_mostly_values(head[index]))
    first = next((index for index in valued if not _names_columns(head, index, outline)), None)
    naming = [index for index in rows if (first is None or index < first) and _names_columns(head, index, outline)]
    if naming:
        top = naming[-1]
        while top - 1 in rows and (top - 1 in naming or not outline.values(head[top - 1])):
            top -= 1
        return top
    wide = next((index for index in rows if outline.share_filled(head[index]) > 0.5), rows[0])
    values = outline.values(head[wide])
    if outline.words(head[wide]) or not values or _counts_up(values, head[wide + 1 :], outline):
        return wide
    hint = phrase("add `header: {row}` if these are the names, or `header: none`", row=wide + 1)
    if wide and any(head[wide - 1]):
        hint = phrase(
            "add `header: {above}` if the row above names the columns, "
            "`header: {row}` if these are the names, or `header: none`",
            above=wide,
            row=wide + 1,
        )
    cause = phrase(
        "no header was found in `{name}`: its row {row} holds values such as `{value}`",
        name=name,
        row=wide + 1,
        value=values[0],
    )
    raise refuse(cause, hint)


def _counts_up(values: Sequence[str], below: Sequence[Row], outline: Outline) -> bool:
    """Item numbers 1, 2, 3 and so on, too many to be one respondent's answers."""
    is_run = list(map(whole, values)) in ([str(n + start) for n in range(len(values))] for start in (0, 1))
    return is_run and len(values) > 5 and all(outline.values(row) != values for row in below)


def _continues(head: Sequence[Row], top: int, index: int, outline: Outline) -> bool:
    row, above = head[index], head[top:index]
    if outline.is_column_numbers(row):
        return True
    values = [word for word in outline.values(row) if word != "(000)"]  # which is a unit
    names = [next((cell(upper, at) for upper in reversed(above) if cell(upper, at)), "") for at in outline.columns]
    lacks_label = any(not cell(row, at) for at in outline.labelled)
    if is_units(row) and not values:
        return lacks_label or bool(outline.words(row))
    lacks_first = bool(outline.columns) and not cell(row, outline.columns[0])
    is_unfinished = not all(names[1:]) or len(set(names)) < len(names)
    starts_as_header = not row or not row[0] or NAMES_A_PERIOD.fullmatch(row[0]) or row[0] == cell(above[-1], 0)
    if starts_as_header and _is_series(values, head[index + 1 :], outline):
        return True
    if _names_columns(head, index, outline):
        return is_unfinished or lacks_label or (not values and (lacks_first or _has_only_names(row, outline)))
    if not values:  # a level of groups that is blank above the columns of values, or the only one above words
        has_names = any(row) and not any(map(is_missing, filter(None, row)))
        return bool(outline.valued) and is_unfinished and lacks_first and has_names
    if all(names[1:]) or not lacks_first or any(cell(row, at) for at in outline.labelled):
        return False
    are_labelled = all(cell(below, outline.columns[0]) for below in head[index + 1 : index + 4])
    return are_labelled and all(ITEM_OR_YEAR.fullmatch(whole(word)) for word in values)


def _has_only_names(row: Row, outline: Outline) -> bool:
    """Over every column of values, as a row of tickers or of questions has. `21 th` is a value that was typed badly."""
    words = outline.words(row)
    are_names = (any(map(str.isalpha, word)) and STARTS_AS_A_NAME.match(word) for word in words)
    return len(words) == len(outline.valued) > 1 and all(are_names)


def _heads_a_column(row: Row, below: Sequence[Row], outline: Outline) -> bool:
    """A lone cell is a title, unless it stands over a group of columns or over one that has no other name."""
    filled = [at for at, word in enumerate(row) if word]
    if len(filled) != 1 or filled[0] not in outline.columns:
        return False
    return filled[0] > outline.columns[0] or (len(below) > 1 and not any(cell(lower, filled[0]) for lower in below))
