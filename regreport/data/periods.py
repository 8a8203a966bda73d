"""The columns of a table that may tell when each row was observed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from regreport.arrays import Floats
from regreport.data.dates import MONTHS
from regreport.table import NUMBER, Column, Table, days_since_epoch

YEAR = r"(.* )?(tahun|thn|th|year|yr|fy|periode?)( .*)?"
BIRTH = r".*(lahir|birth|born|\bdob\b).*"
COUNTER = r"t|time|waktu|periode?|.* ke"
MONTH = "bulan|bln|month|mon|mo"
# From the longest to the shortest.
WITHIN_A_DAY = ("shift|sesi|session", "jam|hour|pukul")
WITHIN_A_YEAR = (
    "semester|musim|season|periode?",
    "triwulan|kuartal|quarter|qtr|tw|q",
    MONTH,
    "minggu|pekan|week|wk",
    "hari|day|weekday|tanggal|tgl",
    *WITHIN_A_DAY,
)
ORDINALS = MONTHS | {"i": 1, "ii": 2, "iii": 3, "iv": 4, "ganjil": 1, "gasal": 1, "genap": 2}
PART_WORD = r"(?:(?:triwulan|kuartal|quarter|semester|tw|[qmswt])[ .-]?)?"
PERIODS = (  # 2020Q1, 2020-01, 2019/2020; Triwulan I 2020
    rf"(?P<year>(19|20)\d\d)[ /:_-]*{PART_WORD}(?P<part>\d{{1,4}}|[iv]+)",
    rf"{PART_WORD}(?P<part>\d\d?|[iv]+)[ /:_-]+(?P<year>(19|20)\d\d)",
)
MOSTLY = 0.9


@dataclass(frozen=True, eq=False)
class Clock:
    columns: tuple[str, ...]  # the longest period first
    times: Floats  # larger for a later row; NaN where unknown
    is_sure: bool = True  # a column named `time` may also be a measurement


def clocks(table: Table) -> Iterator[Clock]:
    """Dates first, since they tell the most rows apart."""
    columns = {
        name: column
        for name, column in table.columns.items()
        if name not in table.faults and not _is_named(name, BIRTH) and _is_mostly_known(column.values)
    }
    for name, column in columns.items():
        if (moments := _moments(column)) is not None:
            yield _with_parts(name, moments, columns, WITHIN_A_DAY)
    for name, column in columns.items():
        if _is_named(name, YEAR) and _are_years(years := _ordinals(column)):
            yield _with_parts(name, years, columns, WITHIN_A_YEAR)
    for name, column in columns.items():
        if _is_named(name, "|".join([COUNTER, *WITHIN_A_YEAR])) and _is_counter(name, counts := _ordinals(column)):
            yield Clock((name,), counts, is_sure=False)


def ranks(keys: Sequence[Floats]) -> Floats:
    """Each row's place among the distinct combinations, the first key leading; NaN where a key is."""
    found: Floats = np.zeros(len(keys[0]))
    for key in keys:
        found = np.unique(found * len(key) + np.unique(key, return_inverse=True)[1], return_inverse=True)[1].astype(
            float
        )
    return np.where(np.isnan(np.sum(keys, axis=0)), np.nan, found)


def _is_named(name: str, pattern: str) -> bool:
    return bool(re.fullmatch(pattern, " ".join(re.findall(r"[^\W_]+", name.casefold()))))


def _is_mostly_known(values: Floats) -> bool:
    return bool(np.isfinite(values).sum() >= max(MOSTLY * len(values), 2))


def _with_parts(name: str, times: Floats, columns: dict[str, Column], patterns: Sequence[str]) -> Clock:
    """A year with its month, say. A part is added only while rows still share a time."""
    keys = {name: times}
    for pattern in patterns:
        part = next(
            (other for other in columns if other not in keys and _is_part(other, columns[other], pattern)), None
        )
        if part and len(np.unique(times)) < len(times):
            if not _is_mostly_known(values := _ordinals(columns[part])):  # words such as the days of the week
                values = _in_order_of_appearance(columns[part].values)
            keys[part] = values
            times = ranks(list(keys.values()))
    return Clock(tuple(keys), times)


def _is_part(name: str, column: Column, pattern: str) -> bool:
    holds_months = bool(column.levels) and all(level.casefold() in MONTHS for level in column.levels)
    return _is_named(name, f"((nama|no) )?({pattern})( (ke|name|no|num|number))?") or (
        pattern == MONTH and holds_months
    )


def _in_order_of_appearance(values: Floats) -> Floats:
    _, first, codes = np.unique(values, return_index=True, return_inverse=True)
    return np.asarray(first[codes], float)


def _moments(column: Column) -> Floats | None:
    """Dates, also where they are held as categories, and periods that name their year."""
    if column.kind == "date":
        return column.values
    if not column.levels or np.isnan(_moment(column.levels[0])):
        return None
    moments = column.per_level([_moment(level) for level in column.levels])
    return moments if _is_mostly_known(moments) else None


def _moment(word: str) -> float:
    if np.isfinite(day := days_since_epoch(word)):
        return day
    match = next(filter(None, (re.fullmatch(layout, word.casefold()) for layout in PERIODS)), None)
    return int(match["year"]) * 10_000 + _ordinal(match["part"]) if match and not word.isdecimal() else np.nan


def _ordinals(column: Column) -> Floats:
    return column.per_level([_ordinal(level) for level in column.levels]) if column.has_levels else column.values


def _ordinal(word: str) -> float:
    """Of 3, March, III or Q3."""
    word = word.casefold()
    word = word if word in ORDINALS else re.sub(f"^{PART_WORD}", "", word)
    return float(word) if NUMBER.fullmatch(word) else ORDINALS.get(word, np.nan)


def _are_years(values: Floats) -> bool:
    """Also with a month, as in 202403."""
    known = values[np.isfinite(values)]
    years = known // 100 if len(known) and known.min() >= 100_000 else known
    return _is_mostly_known(values) and bool(((years >= 1400) & (years <= 2200) & (known % 1 == 0)).all())


def _is_counter(name: str, values: Floats) -> bool:
    """1, 2, 3 and so on, each as often. Months without a year may start at any, so they must also run one way."""
    distinct, counts = np.unique(values, return_counts=True)
    is_cyclic = not _is_named(name, COUNTER) and len(np.unique(np.sign(np.diff(values)))) > 1
    return len(distinct) > 2 and bool((np.diff(distinct) == 1).all()) and np.ptp(counts) == 0 and not is_cyclic
