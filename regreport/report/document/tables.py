"""Fitting a table to the page: numbers lined up on the decimal mark, and too wide a table shrunk or split."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from markupsafe import Markup

from regreport.report.document.blocks import Cell, Grid
from regreport.report.document.layout import SMALL_TYPE, TABLE_TYPE, Layout

# Widths are in characters of the table's own type.
GUTTER = 2
WRAPPED_TEXT = 22  # a column of words wraps, so it never needs more than this
NUMBER = re.compile(r"\W*[\d∞]")

Row = Sequence[Cell | Markup | str]


def fit_table(
    heads: Row, rows: Sequence[Row], text_columns: int, decimal_mark: str, layout: Layout
) -> tuple[list[Grid], str]:
    """The table's parts, each repeating the leading text columns, and how tightly they are set."""
    room, most = layout.digits_across(TABLE_TYPE), layout.digits_across(SMALL_TYPE)
    above = [head.group if isinstance(head, Cell) else "" for head in heads]
    titles = [head.text if isinstance(head, Cell) else head for head in heads]
    columns = [
        [cell if isinstance(cell, Cell) else Cell(cell) for cell in column] for column in zip(*rows, strict=True)
    ]
    numeric = [i >= text_columns and not _is_words(column) for i, column in enumerate(columns)]
    columns = [_aligned(column, decimal_mark) if numeric[i] else column for i, column in enumerate(columns)]
    widths = [
        _width(title, column, i < text_columns) for i, (title, column) in enumerate(zip(titles, columns, strict=True))
    ]
    density = "small" if sum(widths) > room else "roomy" if sum(widths) + 3 * len(widths) < room else "normal"
    groups = [list(range(len(columns)))] if sum(widths) <= most else _split(widths, text_columns, most)
    grids = [
        Grid(
            [titles[i] for i in group],
            [numeric[i] for i in group],
            [list(row) for row in zip(*(columns[i] for i in group), strict=True)],
            _spans([above[i] for i in group]),
        )
        for group in groups
    ]
    return grids, density


def _spans(above: list[Markup | str]) -> list[tuple[Markup | str, int]]:
    return [(title, len(list(columns))) for title, columns in groupby(above)] if any(above) else []


def _plain(text: Markup | str) -> str:
    return text.striptags() if isinstance(text, Markup) else text


def _is_words(column: list[Cell]) -> bool:
    """Such as verdicts. A word that stands in for a missing number does not make it so."""
    texts = [_plain(cell.text) for cell in column]
    return any(text[:1].isalpha() for text in texts) and not any(NUMBER.match(text) for text in texts)


def _aligned(column: list[Cell], mark: str) -> list[Cell]:
    tails = [re.fullmatch(rf"[^×]*?\d(?:{re.escape(mark)}(\d+))?", str(cell.text)) for cell in column]
    decimals = [len(tail[1] or "") if tail else None for tail in tails]
    most = max((count for count in decimals if count), default=0)
    return [
        replace(cell, numeric=True, pad=0 if count is None else most - count)
        for cell, count in zip(column, decimals, strict=True)
    ]


def _width(title: Markup | str, column: list[Cell], wraps: bool) -> int:
    cells = max(len(_plain(cell.text)) + cell.pad for cell in column)
    longest_word = max(map(len, _plain(title).split()), default=0)
    return GUTTER + max(min(cells, WRAPPED_TEXT) if wraps else cells, min(longest_word, WRAPPED_TEXT))


def _split(widths: list[int], repeated: int, most: int) -> list[list[int]]:
    """The fewest parts of nearly equal length that each fit."""
    lead, rest = list(range(repeated)), list(range(repeated, len(widths)))
    groups = [lead]
    for count in range(2, len(rest) + 1):
        groups = [lead + rest[part * len(rest) // count : (part + 1) * len(rest) // count] for part in range(count)]
        if all(sum(widths[i] for i in group) <= most for group in groups):
            break
    return groups if len(rest) > 1 else [lead + rest]
