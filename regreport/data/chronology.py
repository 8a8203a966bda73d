"""Categories that name periods, such as Q1 2022, 2022-04 or Maret, and so have an order that is not the alphabet's."""

import re
from collections.abc import Sequence
from datetime import date

import numpy as np

from regreport.arrays import Floats
from regreport.data.dates import MONTHS
from regreport.table import EPOCH, Column, sort_levels

ROMAN = dict(zip(["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"], range(1, 13), strict=True))
MONTHS_LONG = {
    word: months
    for months, words in {
        1: "m month bulan",
        3: "q qtr quarter t tw trw triwulan k kw kuartal kwartal",
        4: "cawu caturwulan subround",
        6: "s h sem smt semester",
    }.items()
    for word in words.split()
}
WEEKS = ("w", "wk", "week", "minggu", "pekan")
COUNTED = (*MONTHS_LONG, *WEEKS, "day", "hari", "year", "tahun", "period", "periode", "wave", "gelombang")
WEEKDAYS = {
    word: day
    for day, names in enumerate(
        ["senin monday", "selasa tuesday", "rabu wednesday", "kamis thursday", "jumat friday", "sabtu saturday",
         "minggu ahad sunday"]
    )
    for name in names.split()
    for word in (name, name[:3])
}  # fmt: skip
PIECE = re.compile(r"[a-z]+|[0-9]+")
LONGEST = 40


def sorting_order(column: Column) -> list[str] | None:
    """A factor's levels by the calendar, if they are periods of one sort whose order is only the alphabet's."""
    levels = column.levels
    for read in (_first_day, _day_of_year, _weekday, _count):
        if levels and all(read(_pieces(level)) is not None for level in levels):
            ordered = sorted(levels, key=lambda level: read(_pieces(level)) or 0)
            is_one_series = read is not _count or len({_pieces(level)[0] for level in levels}) == 1
            return ordered if is_one_series and levels == sort_levels(levels) != tuple(ordered) else None
    return None


def sort_key(column: Column) -> Floats:
    """What to sort the rows by."""
    order = sorting_order(column)
    return (column.with_levels(order) if order else column).values


def first_days(words: Sequence[str]) -> Floats:
    """The day since 1970 on which each period begins, and NaN for a text that is no period with a year."""
    return np.array([_first_day(_pieces(word)) for word in words], float)


def _pieces(text: str) -> list[str]:
    plain = re.sub(r"(?<=[0-9])(st|nd|rd|th)\b|\bke\b|'(?=at)", "", text.lower())
    return PIECE.findall(plain) if len(text) <= LONGEST else []


def _number(piece: str) -> int | None:
    return int(piece) if piece.isdigit() else ROMAN.get(piece)


def _first_day(pieces: list[str]) -> int | None:
    pieces = [piece for piece in pieces if piece not in ("tahun", "fy")]
    years = [piece for piece in pieces if re.fullmatch("(1[89]|2[01])[0-9][0-9]", piece)]
    if not years and len(pieces) == 3 and pieces[0] in ("q", "tw") and len(pieces[2]) == 2 and pieces[2].isdigit():
        years, pieces = [str((int(pieces[2]) - 50) % 100 + 1950)], pieces[:2]  # Q1 22
    rest = [piece for piece in pieces if piece not in years]
    words, counts = [p for p in rest if _number(p) is None], [n for p in rest if (n := _number(p)) is not None]
    if len(years) != 1 or len(counts) != 1 or len(words) > 1:
        return None
    year, count, word = int(years[0]), counts[0], words[0] if words else "m"
    if word in WEEKS:
        return (date.fromisocalendar(year, 1, 1) - EPOCH).days + 7 * (count - 1) if 1 <= count <= 53 else None
    if not words and rest[0] in ROMAN:  # 2022-IV is a quarter
        word = "q"
    month = MONTHS_LONG.get(word, 0) * (count - 1) + 1
    return (date(year, month, 1) - EPOCH).days if word in MONTHS_LONG and 1 <= month <= 12 else None


def _day_of_year(pieces: list[str]) -> int | None:
    """Of a month's name, alone or with a day."""
    months, days = [MONTHS[p] for p in pieces if p in MONTHS], [int(p) for p in pieces if p.isdigit()]
    is_day = len(months) == 1 and len(pieces) == 1 + len(days) <= 2 and sum(days) <= 31
    return 32 * months[0] + sum(days) if is_day else None


def _weekday(pieces: list[str]) -> int | None:
    return WEEKDAYS.get(pieces[0]) if len(pieces) == 1 else None


def _count(pieces: list[str]) -> int | None:
    return _number(pieces[1]) if len(pieces) == 2 and pieces[0] in COUNTED else None
