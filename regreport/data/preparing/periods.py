"""The columns of a table that may tell when each row was observed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.table import Column, Table
from regreport.data.guessing.identifiers import has_identifier_name
from regreport.data.preparing.chronology import in_cycle, moments, years
from regreport.data.reading.values.dates import numbered_days

DATE = r"(.* )?(tanggal|tgl|date|datetime|timestamp|time|waktu|periode?|bulan|month)( .*)?"
PLAIN_YEAR = "tahun|thn|th|year|yr|fy|periode?"
YEAR = f"(.* )?({PLAIN_YEAR})( .*)?"
# A fact about the person or firm in a row, which does not say when the row was observed.
ATTRIBUTE = r".*(lahir|birth|born|berdiri|pendirian|founded|built|dibangun|\b(dob|ipo|listing|hired?|angkatan)\b).*"
COUNTER = r"t|time|waktu|periode?|tahun|year|.* ke"
# From the longest to the shortest.
WITHIN_A_DAY = ("shift|sesi|session", "jam|hour|pukul")
WITHIN_A_YEAR = (
    "semester|musim|season|periode?",
    "triwulan|kuartal|quarter|qtr|tw|q",
    MONTH := "bulan|bln|month|mon|mo",
    "minggu|pekan|week|wk",
    DAY := "hari|day|weekday|tanggal|tgl",
    *WITHIN_A_DAY,
)
PART = "((nama|no) )?({})( (ke|name|no|num|number))?"
NO_PERIOD = r"(?i)[0-9ivx]+|[hkmstw] ?[0-9]+"  # classes, degrees and treatments are numbered so too
MOSTLY = 0.9
AS_A_RULE = 0.75
LONGEST_GAP = 5  # in steps of a count
LONGEST_CYCLE = 366
FIRST_ROWS = 10_000
FIRST_MONTH = 180_001  # as a number; a smaller one may be a spreadsheet's day, or any measurement
SECONDS_TO_2001 = 1e9


@dataclass(frozen=True, eq=False)
class Clock:
    columns: tuple[str, ...]  # the longest period first
    times: Floats  # larger for a later row; NaN where unknown
    is_sure: bool = True  # a column named `time` may also be a measurement
    is_cyclic: bool = False  # as months are that name no year


def clocks(table: Table) -> Iterator[Clock]:
    """A column that the reader could not settle counts too, in each of its readings."""
    columns = {
        name: column
        for name, column in table.columns.items()
        if table.faults.get(name) != () and column.kind != "boolean" and not _is_named(name, ATTRIBUTE)
    }
    for find in (_dates, _years, _counts):  # dates tell the most rows apart
        for name in columns:
            for clock in find(name, columns):
                steps = np.sign(_steps(clock.times))
                # One with many blanks matters only as a sign that the rows run backwards.
                if steps.any() and (is_mostly_known(clock.times) or np.mean(steps < 0) >= AS_A_RULE):
                    yield clock


def is_mostly_known(values: Floats) -> bool:
    return bool(np.isfinite(values).sum() >= max(min(MOSTLY * len(values), len(values) - 1), 2))


def ranks(keys: Sequence[Floats]) -> Floats:
    """Each row's place among the distinct combinations, the first key leading; NaN where a key is."""
    found: Floats = np.zeros(len(keys[0]))
    for key in keys:
        places = np.unique(key, return_inverse=True)[1]
        found = np.unique(found * len(key) + places, return_inverse=True)[1].astype(float)
    return np.where(np.isnan(np.sum(keys, axis=0)), np.nan, found)


def _is_named(name: str, pattern: str) -> bool:
    return bool(re.fullmatch(pattern, " ".join(re.findall(r"[^\W_]+", name.casefold()))))


def _dates(name: str, columns: Mapping[str, Column]) -> Iterator[Clock]:
    """Also where they are held as categories or numbers, and periods that name their year."""
    column, is_sure = columns[name], True
    if column.kind == "number":
        is_sure = _is_named(name, DATE)
        readings = [] if has_identifier_name(name) else _numbered_dates(column.values, is_sure)
    else:
        readings = [column.values] if column.kind == "date" else [column.per_level(r.tolist()) for r in moments(column)]
    most = max((np.isfinite(times).sum() for times in readings), default=0)
    for times in {times.tobytes(): times for times in readings if np.isfinite(times).sum() == most}.values():
        yield _with_parts(Clock((name,), times, is_sure), columns, WITHIN_A_DAY)


def _numbered_dates(values: Floats, is_named: bool) -> list[Floats]:
    """As in 20240131 and 202401 or, under a date's name, a spreadsheet's days and a computer's seconds."""
    known = values[np.isfinite(values)]
    if not len(known) or (known.min() < FIRST_MONTH and not is_named):
        return []
    is_seconds = is_named and known.min() >= SECONDS_TO_2001
    return [values] if is_seconds or np.isfinite(numbered_days(known[:100])).all() else []


def _years(name: str, columns: Mapping[str, Column]) -> Iterator[Clock]:
    """Under a name that does not say so, years must follow one another."""
    column, is_named = columns[name], _is_named(name, YEAR)
    values = column.per_level(years(column.levels).tolist()) if column.has_levels else column.values
    if is_named and not (values < 10_000).any():  # 20231 is a first semester, and 202403 a month
        values = values / np.where(values < 100_000, 10, 100)
    is_year = (values >= (1400 if is_named else 1900)) & (values <= (2200 if is_named else 2100))
    if not is_year.any() or np.sum(np.isfinite(values) & ~is_year) > 1:  # one may be mistyped
        return
    values = np.where(is_year, values, np.nan)
    follow = np.ptp(values[is_year]) == 1 or _is_regular(np.floor(values)) or _is_regular(values)
    if is_named or (follow and (column.has_levels or not np.any(values % 1 > 0))):
        clock, rises = _with_parts(Clock((name,), values), columns, WITHIN_A_YEAR), _steps(values) > 0
        has_months = any(is_named or columns[part].has_levels for part in clock.columns[1:])
        is_in_order = not rises.any() or rises.mean() >= AS_A_RULE
        yield replace(clock, is_sure=_is_named(name, PLAIN_YEAR) or has_months or bool(is_in_order))


def _counts(name: str, columns: Mapping[str, Column]) -> Iterator[Clock]:
    """1, 2, 3 and so on, and periods with no year. Those may start anywhere, and come round again."""
    column = columns[name]
    place = next((at for at, pattern in enumerate(WITHIN_A_YEAR) if _is_part(name, column, pattern)), None)
    is_counter = _is_named(name, COUNTER)
    if place is None and not is_counter:
        return
    values = _places(column)
    is_month = place == WITHIN_A_YEAR.index(MONTH) and bool(np.isin(values[np.isfinite(values)], range(1, 13)).all())
    is_regular, is_calendar = _is_regular(values), column.has_levels or is_month
    parts = WITHIN_A_YEAR[0 if place is None else place + 1 :]
    if is_regular:
        is_sure = is_calendar and place == WITHIN_A_YEAR.index(MONTH) and _is_jumbled(values)
        yield _with_parts(Clock((name,), values, is_sure, not is_counter), columns, parts)
    if (is_regular or is_calendar) and (place is not None) and are_one_way(_steps(unwound := _unwound(values))):
        yield _with_parts(Clock((name,), unwound, is_calendar, True), columns, parts)


def _with_parts(clock: Clock, columns: Mapping[str, Column], patterns: Sequence[str]) -> Clock:
    """A year with its month, say. A part is added only while rows still share a time."""
    has_day = patterns == WITHIN_A_DAY or DAY not in patterns
    for pattern in patterns:
        known = clock.times[np.isfinite(clock.times)]
        others = (name for name in columns if name not in clock.columns)
        part = next((name for name in others if _is_part(name, columns[name], pattern)), None)
        if not part or len(np.unique(known)) == len(known) or (pattern in WITHIN_A_DAY and not has_day):
            continue
        values = _places(column := columns[part])
        if column.has_levels and not is_mostly_known(values):  # words such as Pagi and Siang, in order of appearance
            _, first, codes = np.unique(column.values, return_index=True, return_inverse=True)
            values = first[codes].astype(float)
        if is_mostly_known(values) and (column.has_levels or pattern in WITHIN_A_DAY or not np.any(values % 1 > 0)):
            times = ranks([clock.times, _from_first_period(values, clock.times)])
            clock, has_day = replace(clock, columns=(*clock.columns, part), times=times), has_day or pattern == DAY
    return clock


def _is_part(name: str, column: Column, pattern: str) -> bool:
    """Words such as Maret or Q1 are taken for months under any name."""
    if _is_named(name, PART.format("|".join(WITHIN_A_YEAR))):
        return _is_named(name, PART.format(pattern))
    if pattern != MONTH or len(column.levels) < 3 or not is_mostly_known(in_cycle(column.levels)):
        return False
    return not any(re.fullmatch(NO_PERIOD, level) for level in column.levels[:3])


def _places(column: Column) -> Floats:
    return column.per_level(in_cycle(column.levels).tolist()) if column.has_levels else column.values


def _from_first_period(parts: Floats, wholes: Floats) -> Floats:
    """A school year may begin in July, and a week on Sunday. The rows show it, by running one way from there."""
    places, within = ranks([parts]), np.diff(wholes[:FIRST_ROWS]) == 0
    count = int(np.nanmax(places)) + 1
    for first in range(count) if 2 < count <= LONGEST_CYCLE and not within.all() else ():
        if are_one_way(np.diff((places[:FIRST_ROWS] - first) % count)[within]):
            return (places - first) % count
    return places


def _unwound(values: Floats) -> Floats:
    """Counted on past the end of each cycle, by the shorter way from one row to the next."""
    places, known = ranks([values]), np.isfinite(values)
    count = len(np.unique(values[known]))
    if count > 2:
        places[known] = np.cumsum((np.diff(places[known], prepend=0) + count // 2) % count - count // 2)
    return places if count > 2 else places * np.nan


def _steps(values: Floats) -> Floats:
    return np.diff(values[np.isfinite(values)])


def are_one_way(steps: Floats) -> bool:
    return not ((steps < 0).any() and (steps > 0).any())


def _is_jumbled(months: Floats) -> bool:
    """Whether the month mostly changes to one that is not the next, read either way."""
    steps = _steps(_unwound(months))
    return bool(2 * max(np.sum(steps == 1), np.sum(steps == -1)) < np.count_nonzero(steps))


def _is_regular(values: Floats) -> bool:
    """Whether the distinct values are evenly spaced, but for a few short gaps."""
    steps = _steps(np.unique(values))
    if len(steps) < 2:
        return False
    return bool(np.mean(np.isclose(steps, steps.min())) >= AS_A_RULE and steps.max() <= LONGEST_GAP * steps.min())
