"""Finding a table's column of time, and the series that it stacks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.table import Table
from regreport.data.guessing.identifiers import has_identifier_name
from regreport.data.preparing.periods import MOSTLY, Clock, are_one_way, clocks, is_mostly_known, ranks

ALMOST_ALL = 0.98  # a row that was entered twice does not hide the units
FEWEST_PERIODS = 1.5  # of a unit, on average
PARTS_OF_A_YEAR = (4, 12, 52, 53)
UNIT_NAME = r"firm|compan|perusahaan|emiten|bank|prov|kab|kota|countr|negara|state|region|wilayah|unit"
FIRST_ROWS = 10_000  # enough to rule out most columns as units, which keeps a large table quick
MOST_COMBINED = 6  # columns that are tried two and three at a time as a unit
FAR = 3  # times the longest step between other rows
# The least share of the grid of units by periods that has rows. A measurement is unlikely to fill half of it.
FILLED_BY_WORDS, FILLED_BY_NUMBERS = 0.25, 0.5
NEARLY_FULL = 0.75
CLASHES = 7  # where so many rows would share a cell by chance, none do so in one table of a thousand


@dataclass(frozen=True, eq=False)
class Timeline:
    """Its arrays are over the rows that it was found in."""

    clock: Clock
    unit: tuple[str, ...] = ()  # the columns that tell stacked series apart, such as a firm's name
    series: Integers | None = None  # each row's unit
    has_ties: bool = False  # whether many rows share a time within one series, or have none

    @property
    def columns(self) -> list[str]:
        return [*self.unit, *self.clock.columns]

    def runs_forward(self, order: Integers | None = None) -> bool:
        """Whether each series is oldest first, in the rows' own order or in this one."""
        return not (self._steps(order) < 0).any()

    def runs_backward(self) -> bool:
        return not (self._steps(None) > 0).any()

    def runs_one_way(self) -> bool:
        return are_one_way(self._steps(None))

    @property
    def is_in_blocks(self) -> bool:
        """Whether the rows of each series stand together."""
        return self.series is None or np.count_nonzero(np.diff(self.series)) + 1 == len(np.unique(self.series))

    @property
    def is_plausible(self) -> bool:
        """Two columns of measurements tell the rows apart easily, so they must also run one way."""
        return self.clock.is_sure or (not self.has_ties and (len(self.clock.columns) == 1 or self.runs_one_way()))

    def doubts(self) -> tuple[bool, ...]:
        clock = self.clock
        return clock.is_cyclic, self.has_ties, not self.runs_one_way(), not clock.is_sure, not self.runs_forward()

    def by_series(self, order: Integers | None = None) -> Integers:
        """The places of the rows that have a time, one series after another."""
        order = np.arange(len(self.clock.times)) if order is None else order
        order = order[np.isfinite(self.clock.times[order])]
        return order if self.series is None else order[np.argsort(self.series[order], kind="stable")]

    def take(self, rows: Mask | Integers) -> "Timeline":
        series = None if self.series is None else self.series[rows]
        return replace(self, clock=replace(self.clock, times=self.clock.times[rows]), series=series)

    def _steps(self, order: Integers | None) -> Floats:
        order = self.by_series(order)
        steps = np.diff(self.clock.times[order])
        return steps if self.series is None else np.asarray(steps[np.diff(self.series[order]) == 0])


def find_timeline(table: Table, derived: Iterable[Clock] = ()) -> Timeline | None:
    """Of several, one that tells the rows apart, and then one that they already follow."""
    lines = (_timeline(table, clock) for clock in chain(clocks(table), derived))
    return min((line for line in lines if line.is_plausible), key=Timeline.doubts, default=None)


def unit_numbers(table: Table, unit: Sequence[str]) -> Integers:
    """Rows that lack a unit form one of their own."""
    return ranks([np.nan_to_num(table.columns[name].values, nan=np.inf) for name in unit]).astype(np.intp)


def _timeline(table: Table, clock: Clock) -> Timeline:
    known = clock.times[np.isfinite(clock.times)]
    single = Timeline(clock, has_ties=len(np.unique(known)) < MOSTLY * len(known) or not is_mostly_known(clock.times))
    if not is_mostly_known(clock.times) or (not single.has_ties and single.runs_one_way()):
        return single
    head = table.take(np.arange(min(len(table), FIRST_ROWS)))
    for unit in _units(table, clock):
        if not _tells_rows_apart(unit_numbers(head, unit), clock.times[:FIRST_ROWS]):
            continue
        line = _without_slip(Timeline(clock, unit, unit_numbers(table, unit)))
        if _is_stacked(line) or (single.has_ties and _is_grid(table, line)):
            return line
    return _without_slip(single)


def _without_slip(line: Timeline) -> Timeline:
    """If one row alone breaks the order, and its time is another row's or far from all, that time is mistyped."""
    order = line.by_series()
    times, series = line.clock.times[order], np.zeros(len(order)) if line.series is None else line.series[order]
    steps = np.diff(times) * (np.diff(series) == 0)
    against = np.flatnonzero(steps * np.sign(np.sign(steps).sum()) < 0)
    for at in (against[0], against[0] + 1) if len(against) == 1 and not line.has_ties else ():
        others = np.sort(np.delete(times, at)[np.delete(series, at) == series[at]])
        distance = np.abs(others - times[at]).min()
        if distance == 0 or distance > FAR * np.diff(others).max(initial=0) > 0:
            rest = np.where(np.arange(len(line.clock.times)) == order[at], np.nan, line.clock.times)
            if (mended := replace(line, clock=replace(line.clock, times=rest))).runs_one_way():
                return mended
    return line


def _units(table: Table, clock: Clock) -> Iterator[tuple[str, ...]]:
    """Categories before codes, and one column before several. Beside months with no year, a code may be the year."""
    others = {n: column for n, column in table.columns.items() if n not in clock.columns and n not in table.faults}
    words = [name for name, column in others.items() if 1 < len(column.levels) < len(table)]
    codes = [n for n, column in others.items() if column.kind == "number" and (column.values % 1 == 0).all()]
    codes = [name for name in codes if not clock.is_cyclic or _is_named_as_unit(name)]
    yield from ((name,) for name in (*words, *codes))
    combined = [*words, *filter(_is_named_as_unit, codes)][:MOST_COMBINED]
    yield from (unit for count in (2, 3) for unit in combinations(combined, count))


def _is_named_as_unit(name: str) -> bool:
    return has_identifier_name(name) or bool(re.search(UNIT_NAME, name.casefold()))


def _is_stacked(line: Timeline) -> bool:
    """Whether each unit's rows stand together and in order, over times that overlap another's."""
    assert line.series is not None
    starts, times = np.flatnonzero(np.diff(line.series, prepend=-1)), line.clock.times
    if not line.is_in_blocks or FEWEST_PERIODS * len(starts) > len(times):
        return False
    first, last = np.fmin.reduceat(times, starts), np.fmax.reduceat(times, starts)
    order = np.argsort(first)
    overlap = (first[order][1:] <= last[order][:-1]).any()
    return bool(overlap) and _tells_rows_apart(line.series, times) and line.runs_one_way()


def _is_grid(table: Table, line: Timeline) -> bool:
    """Whether the rows fill much of a grid of units by periods, one to a cell, as they would not by chance."""
    assert line.series is not None
    count, periods, column = line.series.max() + 1, len(np.unique(line.clock.times)), table.columns[line.unit[0]]
    is_named, filled = _is_named_as_unit(line.unit[0]), len(table) / (count * periods)
    if not column.has_levels and not is_named and count in PARTS_OF_A_YEAR and np.ptp(column.values) == count - 1:
        return False  # these may be quarters or months under a name that we do not know
    is_no_chance = (is_named and len(line.unit) == 1) or filled >= NEARLY_FULL or filled * len(table) / 2 >= CLASHES
    is_filled = filled >= (FILLED_BY_WORDS if column.has_levels else FILLED_BY_NUMBERS)
    is_long = len(table) >= count * FEWEST_PERIODS
    return bool(is_no_chance and is_filled and is_long) and _tells_rows_apart(line.series, line.clock.times)


def _tells_rows_apart(series: Integers, times: Floats) -> bool:
    cells = ranks([series.astype(float), times])
    known = cells[np.isfinite(cells)]
    return len(np.unique(known)) >= ALMOST_ALL * len(known)
