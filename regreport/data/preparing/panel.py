"""`data.panel`: numbering each row's unit and period, and putting the rows in that order."""

from dataclasses import replace
from itertools import takewhile

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problems, in_rows, listing, refuse
from regreport.core.table import Column, Table
from regreport.data.preparing.chronology import in_cycle, moments, sort_key, years
from regreport.data.preparing.derive import ACROSS_ROWS, derive_column, steps_behind, steps_calling
from regreport.data.preparing.periods import Clock
from regreport.data.preparing.prepared import PanelIndex, Prepared
from regreport.data.preparing.timeline import Timeline
from regreport.spec.data import Data

MOST_LISTED = 3  # repeated pairs of a unit and a period
FIRST_YEAR, LAST_YEAR = 1800, 2200


def index_panel(data: Prepared, steps: Data, needs_order: bool, problems: Problems) -> None:
    assert steps.panel is not None
    names, columns = dict(steps.panel), {}
    for key, name in names.items():
        with problems.at("data", "panel", key):
            columns[key] = _time(data, steps, name) if key == "time" else data.column(name, steps.computed)
    if len(columns) < len(names):
        raise InputError
    unit, time = columns["unit"].as_factor(), columns["time"].as_factor()
    numbers = _period_numbers(columns["time"], time, _is_listed(steps, names["time"]))
    if numbers is None:
        numbers = np.arange(len(time.levels))
        if needs_order:
            cause = phrase(
                "the order of the periods {items} is not known", items=listing([f"`{w}`" for w in time.levels])
            )
            problems.add(("data", "panel", "time"), cause, "list them, oldest first, as `levels` under `data.types`")
    times = time.per_level(numbers.tolist())
    table, order = _indexed(data.table, unit, times), np.lexsort([times, sort_key(unit)])
    data.table = table if (np.diff(order) > 0).all() else table.take(order)
    data.note("sort", by=[{"column": name, "descending": False} for name in names.values()])
    periods = dict(sorted(zip(numbers.tolist(), time.levels, strict=True)))
    data.panel = PanelIndex(names["unit"], names["time"], unit.levels, periods)
    has_ties = bool(_repeats(data.table).any())
    data.timeline = Timeline(Clock((names["time"],), times[order]), (names["unit"],), data.table.series, has_ties)


def _time(data: Prepared, steps: Data, name: str) -> Column:
    """It may be derived, as from a year and a quarter, before any step that reads other rows."""
    earlier = [*takewhile(name.__ne__, steps.derive), name]
    if name in data.table.columns or name not in steps.derive:
        return data.column(name, steps.computed)
    if {*earlier} & {*steps_calling(steps, *ACROSS_ROWS, "rnorm")}:
        cause = phrase("`{name}` is derived after a step that reads other rows", name=name)
        raise refuse(cause, "make it the first column under `derive`")
    trial, problems = Prepared(data.table, data.random), Problems()
    for step in steps_behind(steps, [name]):
        derive_column(trial, step, steps, problems)
    if problems.found:
        raise InputError(*problems.found)
    return trial.column(name)


def cases_in_panel(cases: Table, known: Table, panel: PanelIndex, steps: Data) -> Table:
    """New cases, whose periods are numbered together with the data's, so that they have the same step."""
    old, new = known.columns[panel.time], cases.column(panel.time)
    new = new.as_factor() if old.has_levels else new
    levels = tuple(dict.fromkeys([*old.levels, *new.levels]))
    values = np.append(old.values, new.with_levels(levels).values if levels else new.values)
    both = Column(old.kind, values, levels)
    time = both.as_factor()
    numbers = _period_numbers(both, time, _is_listed(steps, panel.time))
    times = time.per_level((np.arange(len(time.levels)) if numbers is None else numbers).tolist())[len(known) :]
    return _indexed(cases, cases.column(panel.unit).as_factor(), times)


def _indexed(table: Table, unit: Column, times: Floats) -> Table:
    """A row that lacks its unit or its time is a unit of its own, since the filter may yet remove it."""
    is_lost = np.isnan(times + unit.values)
    series = np.where(is_lost, len(unit.levels) + np.cumsum(is_lost), unit.values).astype(np.intp)
    return replace(table, series=series, periods=np.nan_to_num(times).astype(np.intp))


def _is_listed(steps: Data, name: str) -> bool:
    return name in steps.types and bool(steps.types[name].levels)


def require_one_row_each(table: Table, panel: PanelIndex, problems: Problems) -> None:
    assert table.series is not None and table.periods is not None
    is_lost = table.series >= len(panel.unit_names)
    if is_lost.any():
        cause = phrase(
            "`{unit}` or `{time}` is missing {in_rows}",
            unit=panel.unit,
            time=panel.time,
            in_rows=in_rows(sorted(table.rows[is_lost].tolist())),
        )
        problems.add(("data", "panel"), cause, "fill it in, or leave those rows out with `data.filter`")
    require_no_repeats(table, panel, problems)


def require_no_repeats(table: Table, panel: PanelIndex, problems: Problems) -> None:
    assert table.series is not None and table.periods is not None
    repeats = _repeats(table)
    for at in np.flatnonzero(repeats & ~np.roll(repeats, 1))[:MOST_LISTED]:
        unit, period = table.series[at], table.periods[at]
        cause = phrase(
            "`{unit}` has the period {period} more than once, {in_rows}",
            unit=panel.unit_names[unit],
            period=panel.period_names[period],
            in_rows=in_rows(sorted(table.rows[(table.series == unit) & (table.periods == period)].tolist())),
        )
        problems.add(
            ("data", "panel"), cause, "a panel has one row for each unit and period; correct or delete the others"
        )


def _repeats(table: Table) -> Mask:
    assert table.series is not None and table.periods is not None
    return np.asarray((np.diff(table.series, prepend=-1) == 0) & (np.diff(table.periods, prepend=-1) == 0))


def _period_numbers(column: Column, factor: Column, is_listed: bool) -> Integers | None:
    """For each level, counted from 0, so that a period that no unit has leaves a gap. None if they have no order."""
    if is_listed:
        return np.array([column.levels.index(level) for level in factor.levels], np.intp)
    if not column.has_levels:
        values = np.zeros(len(factor.levels))
        values[factor.values[~factor.missing].astype(int)] = column.values[~factor.missing]
        return _from_days(values) if column.kind == "date" else _from_numbers(values)
    levels = factor.levels
    if readings := [days for days in moments(factor) if _are_distinct(days)]:
        return min(map(_from_days, readings), key=np.max)  # 01/02 and 01/03 are months, or days, that follow
    for values in (years(levels), in_cycle(levels)):
        if _are_distinct(values):
            is_counted = not any(word.isalpha() for word in levels) and not np.any(values % 1)
            return _from_numbers(values) if is_counted else _ranks(values)
    endings = [word[len(word.rstrip("0123456789")) :] for word in levels]
    counts = np.array([ending or np.nan for ending in endings], float)
    is_one_stem = len({word.rstrip("0123456789") for word in levels}) == 1
    return _from_numbers(counts) if is_one_stem and _are_distinct(counts) else None


def _are_distinct(values: Floats) -> bool:
    return bool(np.isfinite(values).all()) and len(np.unique(values)) == len(values)


def _from_days(days: Floats) -> Integers:
    """Daily data has gaps for every weekend, so there the dates that occur follow one another."""
    months = days.astype(int).astype("datetime64[D]").astype("datetime64[M]").astype(float)
    if _are_distinct(months):
        return _in_steps(months)
    return _in_steps(days) if not np.any((days - days[0]) % 7) else _ranks(days)


def _from_numbers(values: Floats) -> Integers:
    """202312 is a month, and 20234 a quarter or a semester."""
    for base, counts in ((100, (4, 12, 53)), (10, (2, 3, 4))):
        year, part = np.divmod(values, base)
        count = next((count for count in counts if (part >= 1).all() and (part <= count).all()), 0)
        if count and ((year >= FIRST_YEAR) & (year <= LAST_YEAR)).all():
            return _in_steps(year * count + part)
    year, rest = np.divmod(values, 10_000)
    if ((year >= FIRST_YEAR) & (year <= LAST_YEAR)).all() and _are_distinct(months := year * 12 + rest // 100):
        return _in_steps(months)
    return _in_steps(values)


def _in_steps(values: Floats) -> Integers:
    """The step is the longest that all the times keep to, such as five years. With none, they follow one another."""
    if len(values) < 2 or np.ptp(values) > 1e6:
        return _ranks(values)
    offsets = values - values.min()
    steps = offsets / (np.diff(np.sort(offsets)).min() if np.any(offsets % 1) else np.gcd.reduce(offsets.astype(int)))
    return np.round(steps).astype(np.intp) if np.allclose(steps, np.round(steps), 0, 0.05) else _ranks(values)


def _ranks(values: Floats) -> Integers:
    return np.argsort(np.argsort(values))
