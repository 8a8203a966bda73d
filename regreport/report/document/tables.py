"""Fitting a table to the page. One that is too wide wraps its words, then takes smaller type, and last is split."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice, pairwise
from operator import add

from markupsafe import Markup

from regreport.report.document.blocks import Cell, Grid
from regreport.report.document.layout import POINTS_PER_CM, SMALL_TYPE, TABLE_TYPE, Layout
from regreport.report.document.numbers import are_alike, with_same_decimals
from regreport.report.document.widths import BOLD, CODE_WIDTH, breadth, ems

WRAPPED_TEXT = 22  # characters: a longer name may be broken
# Widths are in ems of the table's own type.
GUTTER, ROOMY_GUTTER = 0.9, 2.3
LONGEST_WORD = CODE_WIDTH * WRAPPED_TEXT
SHORT_TEXT = 8  # such as a verdict, which reads best on one line
MOST_LINES, WIDEST_NEEDED = 3, 14  # a column of words is cramped if it takes more lines, unless it is this wide
SQUEEZE = 1.08  # a table that is only so much too wide is not split: each format shrinks it to the page
# A table stays on one page unless it has more rows, or several rows and more lines: moved whole, it would leave a gap.
MOST_ROWS_WHOLE, FEW_ROWS, MOST_LINES_WHOLE = 12, 7, 18
FEWEST_TENTHS = 6  # of the text's width: under a narrower table a note would take many lines
MOST_WIDENING = 2  # digits: figures so unlike that their decimal marks would need more are set flush right
LONG_DECIMALS = 5  # a column of only such figures is flush right too, or most would end far from its head
NUMBER = re.compile(r"\W*[\d∞]")

Row = Sequence[Cell | Markup | str]


@dataclass(frozen=True)
class Width:
    """Of a column."""

    least: float  # it breaks no word
    easy: float  # its words wrap, but are not cramped
    whole: float  # no cell wraps


def fit_table(
    heads: Row, rows: Sequence[Row], text_columns: int, decimal_mark: str, layout: Layout
) -> tuple[list[Grid], str]:
    """The table's parts, each repeating the leading text columns, and how tightly they are set."""
    across = layout.text_width * POINTS_PER_CM / layout.font_size / breadth(layout.font)
    room, small_room = across / TABLE_TYPE, across / SMALL_TYPE
    above = [head.group if isinstance(head, Cell) else "" for head in heads]
    titles = [head.text if isinstance(head, Cell) else head for head in heads]
    columns = [
        [cell if isinstance(cell, Cell) else Cell(cell) for cell in column] for column in zip(*rows, strict=True)
    ]
    numeric = [i >= text_columns and not _is_words(column) for i, column in enumerate(columns)]
    columns = _with_shared_decimals(columns)
    columns = [_aligned(column, decimal_mark) if numeric[i] else column for i, column in enumerate(columns)]
    widths = [_width(_own_heads(i, titles, above), column) for i, column in enumerate(columns)]
    least, easy = [width.least for width in widths], sum(width.easy for width in widths)
    if easy <= small_room:
        columns = [_kept_on_a_line(column) for column in columns]
    is_roomy = sum(width.whole + ROOMY_GUTTER - GUTTER for width in widths) < room
    density = "small" if easy > room else "roomy" if is_roomy else "normal"
    fits = sum(least) <= SQUEEZE * small_room
    groups = [list(range(len(columns)))] if fits else _split([w.easy for w in widths], text_columns, small_room)
    grids = [
        Grid(
            [titles[i] for i in group],
            [numeric[i] for i in group],
            [list(row) for row in zip(*(columns[i] for i in group), strict=True)],
            _spans([above[i] for i in group]),
            _is_long([columns[i] for i in group], [widths[i] for i in group], small_room if easy > room else room),
            _tenths([widths[i] for i in group], [above[i] for i in group], is_roomy, room),
        )
        for group in groups
    ]
    return grids, density


def _tenths(widths: list[Width], above: list[Markup | str], is_roomy: bool, room: float) -> int:
    wholes = (width.whole + is_roomy * (ROOMY_GUTTER - GUTTER) for width in widths)
    spans = _spans(above) or [("", len(widths))]
    needed = sum(max(sum(islice(wholes, span)), GUTTER + BOLD * ems(_plain(title))) for title, span in spans)
    return min(max(math.ceil(10 * needed / room), FEWEST_TENTHS), 10)


def _spans(above: list[Markup | str]) -> list[tuple[Markup | str, int]]:
    return [(title, len(list(columns))) for title, columns in groupby(above)] if any(above) else []


def _own_heads(column: int, titles: list[Markup | str], above: list[Markup | str]) -> list[Markup | str]:
    """Its head, and the heading above that if no other column shares it."""
    return [titles[column], *([above[column]] if above.count(above[column]) == 1 else [])]


def _plain(text: Markup | str) -> str:
    """Of several lines, the longest."""
    return max((line.striptags() for line in text.split("<br>")), key=len) if isinstance(text, Markup) else text


def _is_words(column: list[Cell]) -> bool:
    """Such as verdicts. A word that stands in for a missing number does not make it so."""
    texts = [_plain(cell.text) for cell in column]
    return any(text[:1].isalpha() for text in texts) and not any(NUMBER.match(text) for text in texts)


def _with_shared_decimals(columns: list[list[Cell]]) -> list[list[Cell]]:
    """Neighbouring columns of amounts of like size, such as two limits, are rounded as one."""
    runs: list[list[Cell]] = []
    for before, column in pairwise([[], *columns]):
        if not are_alike([cell.text for cell in before], [cell.text for cell in column]):
            runs.append([])
        runs[-1] += column
    cells = (
        replace(cell, text=text)
        for run in runs
        for cell, text in zip(run, with_same_decimals([cell.text for cell in run]), strict=True)
    )
    return [[*islice(cells, len(column))] for column in columns]


def _aligned(column: list[Cell], mark: str) -> list[Cell]:
    """A star of significance is as wide as a digit."""
    texts = [cell.text for cell in column]
    tails = [re.fullmatch(rf"[^×]*?\d(?:{re.escape(mark)}(\d+\**))?", str(text)) for text in texts]
    decimals = [len(tail[1] or "") if tail else None for tail in tails]
    most = max((count for count in decimals if count), default=0)
    pads, lengths = [0 if count is None else most - count for count in decimals], [len(_plain(t)) for t in texts]
    is_aligned = max(map(add, pads, lengths)) - max(lengths) <= MOST_WIDENING
    is_aligned &= any(count < LONG_DECIMALS for count in decimals if count is not None)
    return [replace(cell, numeric=True, pad=pad * is_aligned) for cell, pad in zip(column, pads, strict=True)]


def _words(text: Markup | str) -> list[float]:
    is_code = isinstance(text, Markup) and "<code" in text
    return [min(CODE_WIDTH * len(word) if is_code else ems(word), LONGEST_WORD) for word in _plain(text).split(" ")]


def _width(heads: list[Markup | str], column: list[Cell]) -> Width:
    head = BOLD * max(word for text in heads for word in _words(text))
    if column[0].numeric:
        least = easy = whole = max(ems(_plain(cell.text)) + cell.pad / 2 for cell in column)
    else:
        cells = [_words(cell.text) for cell in column]
        least, whole = max(map(max, cells)), max(sum(words) + ems(" ") * (len(words) - 1) for words in cells)
        easy = max(least, min(whole, SHORT_TEXT), min(whole / MOST_LINES, WIDEST_NEEDED))
    whole_head = BOLD * ems(_plain(heads[0]))
    return Width(GUTTER + max(head, least), GUTTER + max(head, easy), GUTTER + max(head, whole_head, whole))


def _kept_on_a_line(column: list[Cell]) -> list[Cell]:
    """Else a column of long names would take room from one of short verdicts."""
    is_short = not column[0].numeric and all(ems(_plain(cell.text)) <= SHORT_TEXT for cell in column)
    return [replace(cell, unbroken=True) for cell in column] if is_short else column


def _is_long(columns: list[list[Cell]], widths: list[Width], room: float) -> bool:
    rows = len(columns[0]) if columns else 0
    if not FEW_ROWS < rows <= MOST_ROWS_WHOLE:
        return rows > MOST_ROWS_WHOLE
    # As in a browser, the room that is left goes to the columns that would wrap most.
    spare, lacking = room - sum(w.least for w in widths), sum(w.whole - w.least for w in widths)
    share = min(max(spare, 0) / lacking, 1) if lacking else 1
    given = [w.least + share * (w.whole - w.least) - GUTTER / 2 for w in widths]
    lines = (max(map(_lines, row, given)) for row in zip(*columns, strict=True))
    return sum(lines) > MOST_LINES_WHOLE


def _lines(cell: Cell, width: float) -> int:
    return cell.text.count("<br>") + max(1, math.ceil(ems(_plain(cell.text)) / width))


def _split(widths: list[float], repeated: int, most: float) -> list[list[int]]:
    """The fewest parts of nearly equal length that each fit."""
    lead, rest = list(range(repeated)), list(range(repeated, len(widths)))
    groups = [lead]
    for count in range(2, len(rest) + 1):
        groups = [lead + rest[part * len(rest) // count : (part + 1) * len(rest) // count] for part in range(count)]
        if all(sum(widths[i] for i in group) <= most for group in groups):
            break
    return groups if len(rest) > 1 else [lead + rest]
