"""The one reading of words that name periods, such as Q1 2022, 2022-04 or Maret. Their order is not the alphabet's."""

import re
from collections.abc import Callable, Sequence
from datetime import date

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.table import EPOCH, NUMBER, Column, sort_levels
from regreport.data.reading.values.dates import MONTHS, is_date, lack_years, read_dates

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
YEAR = re.compile("(1[89]|2[01])[0-9][0-9]")
BEFORE_A_YEAR = ("tahun", "thn", "th", "ta", "year", "fy")
TERMS = {"ganjil": " semester 1 ", "gasal": " semester 1 ", "genap": " semester 2 "}
LONGEST = 40
LEVELS_TRIED = 9  # enough to tell that a column of names holds no periods
FIRST_ROWS = 1000


def sorting_order(column: Column) -> list[str] | None:
    """A factor's levels by the calendar, if they are periods of one sort and the spec has not listed them."""
    levels = column.levels
    if all(map(NUMBER.fullmatch, levels)):
        return None
    whole = [found for found in (*moments(column), in_cycle(levels)) if len(found) and np.isfinite(found).all()]
    orders = {tuple(levels[at] for at in np.argsort(found, kind="stable")) for found in whole[:2]}
    if len(orders) != 1 or levels != sort_levels(levels):
        return None
    return None if levels in orders else list(orders.pop())


def sort_key(column: Column) -> Floats:
    """What to sort the rows by."""
    order = sorting_order(column)
    return (column.with_levels(order) if order else column).values


def first_days(words: Sequence[str]) -> Floats:
    """The day since 1970 on which each period begins, and NaN for a text that is no period with a year."""
    return np.array([_first_day(_pieces(word)) for word in words], float)


def moments(column: Column) -> list[Floats]:
    """Each level's day since 1970, with the day first and with the month first. Empty if they are no such words."""
    if not _seem(column.levels, lambda word: is_date(word) or _first_day(_pieces(word)) is not None):
        return []
    if lack_years([column.text(code) for code in column.values[:FIRST_ROWS] if np.isfinite(code)]):
        return []
    dates, periods = read_dates(column.levels), first_days(column.levels)
    return [np.where(np.isnan(days), periods, days) for days in (dates.day_first, dates.month_first)]


def years(words: Sequence[str]) -> Floats:
    """Of 2023*, FY 2023 or 2023/2024. A number that follows the year, such as a week's, adds a little to it."""
    return _read(words, _year)


def in_cycle(words: Sequence[str]) -> Floats:
    """The places of periods that name no year, such as Maret, Senin or Triwulan II. NaN for words of another sort."""
    counted = _read(words, _count)
    if np.isfinite(counted).any() and len({_pieces(w)[-2] for w in words if len(_pieces(w)) == 2}) > 1:
        counted[:] = np.nan  # Q1 and S2 are not of one series
    weekdays = _read(words, lambda pieces: WEEKDAYS.get(" ".join(pieces)))
    return max(_read(words, _day_of_year), weekdays, counted, key=lambda found: np.isfinite(found).sum())


def _read(words: Sequence[str], read: Callable[[list[str]], float | None]) -> Floats:
    if not _seem(words, lambda word: read(_pieces(word)) is not None):
        return np.full(len(words), np.nan)
    return np.array([read(_pieces(word)) for word in words], float)


def _seem(words: Sequence[str], is_one: Callable[[str], bool]) -> bool:
    tried = words[:: len(words) // LEVELS_TRIED + 1]
    return 2 * sum(map(is_one, tried)) >= len(tried) > 0


def _pieces(text: str) -> list[str]:
    plain = re.sub(r"(?<=[0-9])(st|nd|rd|th)\b|\bke\b|'(?=at)", "", text[: LONGEST + 1].lower())
    plain = re.sub(r"(?:(?:semester|sem|smt)\W*)?(ganjil|gasal|genap)", lambda term: TERMS[term[1]], plain)
    plain = re.sub(r"(?<=[0-9]{4})[/-](19|20)[0-9][0-9]\b", "", plain)  # 2023/2024 begins in 2023
    return PIECE.findall(plain) if len(text) <= LONGEST else []


def _number(piece: str) -> int | None:
    return int(piece) if piece.isdigit() else ROMAN.get(piece)


def _first_day(pieces: list[str]) -> int | None:
    pieces = [piece for piece in pieces if piece not in BEFORE_A_YEAR]
    years = [piece for piece in pieces if YEAR.fullmatch(piece)]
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


def _year(pieces: list[str]) -> float | None:
    first, *rest = [piece for piece in pieces if piece not in BEFORE_A_YEAR] or [""]
    parts = [number for piece in rest if len(piece) < 4 and (number := _number(piece))]
    return int(first) + (parts[-1] / 1000 if parts else 0) if YEAR.fullmatch(first) else None


def _day_of_year(pieces: list[str]) -> int | None:
    """Of a month's name, alone or with a day."""
    months, days = [MONTHS[p] for p in pieces if p in MONTHS], [int(p) for p in pieces if p.isdigit()]
    is_day = len(months) == 1 and len(pieces) == 1 + len(days) <= 2 and sum(days) <= 31
    return 31 * months[0] + sum(days) if is_day else None


def _count(pieces: list[str]) -> int | None:
    return _number(pieces[-1]) if len(pieces) == 1 or (len(pieces) == 2 and pieces[0] in COUNTED) else None
