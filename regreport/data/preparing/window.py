"""The latest rows of a table. The clock is never read, so the same data always gives the same rows."""

import calendar
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.phrases import phrase
from regreport.core.problems import in_rows, listing, refuse
from regreport.core.table import EPOCH, Column, Table, days_since_epoch
from regreport.data.preparing.names import Finder
from regreport.spec.monitor import Window

DAYS = {"days": 1, "weeks": 7}
MONTHS = {"months": 1, "years": 12}
MOST_STRAYS = 3  # rows
LONGEST_PAUSE = 300  # days; a wrong year moves a whole day's rows further
FAR, FAR_AMONG_FEW = 3, 10  # times the usual gap between dates
MANY = 20  # rows in a window, of which chance does not take half


def latest_rows(table: Table, window: Window) -> tuple[Mask, dict[str, Any]]:
    """The rows in the window, and the step's entry in the log."""
    ((unit, length),) = window.lengths.items()
    entry: dict[str, Any] = {"unit": unit, "length": length}
    if unit == "rows" and window.column is None:
        kept = np.arange(len(table)) >= len(table) - length
    else:
        name, days = _dates(table, window.column)
        dated = np.flatnonzero(np.isfinite(days))
        newest = int(np.floor(days[dated].max()))
        if unit == "rows":
            kept = np.isin(np.arange(len(table)), dated[np.argsort(days[dated], kind="stable")][-length:])
            first = days[kept].min()
        else:
            first = _first_day(newest, unit, length)
            _refuse_stray_dates(name, np.floor(days[dated]), table.rows[dated], unit, length)
            kept = days >= first
        shown = Column("date", days).text
        entry |= {"column": name, "first": shown(max(first, (date.min - EPOCH).days)), "last": shown(newest)}
        entry["undated"] = len(table) - len(dated)
    return kept, entry | {"kept": int(kept.sum()), "removed": int(np.sum(~kept))}


def _first_day(newest: int, unit: str, length: int) -> int:
    """Months are whole ones: three that end on 30 April start on 1 February."""
    if unit in DAYS:
        return newest + 1 - length * DAYS[unit]
    last = EPOCH + timedelta(days=newest)
    year, month = divmod(last.year * 12 + last.month - 1 - length * MONTHS[unit], 12)
    if year < date.min.year:
        return (date.min - EPOCH).days
    size = calendar.monthrange(year, month + 1)[1]
    ends_month = last.day == calendar.monthrange(last.year, last.month)[1]
    return (date(year, month + 1, size if ends_month else min(last.day, size)) - EPOCH).days + 1


def _refuse_stray_dates(name: str, days: Floats, rows: Integers, unit: str, length: int) -> None:
    """A few dates that lie far after all the others, and so push most rows out of the window, are mistyped."""

    def held(newest: float) -> int:
        return int(np.sum((days >= _first_day(int(newest), unit, length)) & (days <= newest)))

    distinct = np.unique(days)
    for last, first_stray in pairwise(distinct[-MOST_STRAYS - 1 :]):
        strays, gaps = days > last, np.diff(distinct[distinct <= last])
        far = FAR if held(last) >= MANY else FAR_AMONG_FEW
        is_far = first_stray - last > far * (np.median(gaps) if len(gaps) else 1)
        is_slip = strays.sum() <= MOST_STRAYS or first_stray - last > max(LONGEST_PAUSE, last - distinct[0])
        if is_far and is_slip and 2 * held(distinct[-1]) < held(last):
            shown = Column("date", days).text
            cause = phrase(
                "`{name}` is {date} {in_rows}, far after the other dates, which end on {last}, "
                "so the window would hold {count:,} of its {usual:,} rows",
                name=name,
                date=shown(first_stray),
                in_rows=in_rows(rows[days == first_stray].tolist()),
                last=shown(last),
                count=held(distinct[-1]),
                usual=held(last),
            )
            raise refuse(cause, "correct the date; if it is right, give the window as a number of rows")


def _dates(table: Table, written: str | None) -> tuple[str, Floats]:
    name = _only_dates(table) if written is None else Finder(dict.fromkeys(table.columns, ())).find(written) or written
    column = table.column(name)
    if column.missing.all():
        raise refuse(phrase("no row has a date in `{name}`", name=name), "fill them in, or use another column")
    if (days := _as_days(column)) is None:
        cause = phrase("`{name}` does not hold dates", name=name)
        raise refuse(cause, "name a column of dates, or give a number of rows alone")
    return name, days


def _only_dates(table: Table) -> str:
    names = [name for name, column in table.columns.items() if _as_days(column) is not None]
    if len(names) > 1:
        cause = phrase("the data has several columns of dates: {items}", items=listing([f"`{name}`" for name in names]))
        raise refuse(cause, phrase("name one, as in `{{column: {name}, days: 90}}`", name=names[0]))
    if not names:
        hint = "name it with `column` to see why it was not read as dates, or give a number of rows"
        raise refuse("no column of dates was found", hint)
    return names[0]


def _as_days(column: Column) -> Floats | None:
    """The spec may have given a column of dates the type `factor`."""
    if column.kind == "date":
        return column.values
    days = [days_since_epoch(level) for level in column.levels]
    return column.per_level(days) if days and np.isfinite(days).all() else None
