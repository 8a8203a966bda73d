"""The order of a table's rows in time, for the analyses that take one row to follow another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import numpy as np

from regreport.arrays import Floats, Integers
from regreport.data.chronology import sort_key
from regreport.data.identifiers import has_identifier_name
from regreport.data.periods import MOSTLY, Clock, clocks, ranks
from regreport.phrases import phrase
from regreport.problems import listing, refuse
from regreport.spec.model import Spec
from regreport.table import Table

Order = Literal["lag", "errors"]  # the latter for Cochrane-Orcutt and Newey-West

ALMOST_ALL = 0.98  # a row that was entered twice does not hide the units
FEWEST_PERIODS = 1.5  # of a unit, on average
PARTS_OF_A_YEAR = (4, 12, 52, 53)
UNIT_NAME = r"firm|compan|perusahaan|emiten|bank|prov|kab|kota|countr|negara|state|region|wilayah|unit"
FIRST_ROWS = 10_000  # enough to rule out most columns as units, which keeps a large table quick
MOST_PAIRED = 8  # columns that are tried two at a time as a unit
# The least share of the grid of units by periods that has rows. A measurement is unlikely to fill half of it.
FILLED_BY_WORDS, FILLED_BY_NUMBERS = 0.25, 0.5


@dataclass(frozen=True, eq=False)
class Timeline:
    """Its arrays are over the rows that it was found in."""

    clock: Clock
    unit: tuple[str, ...] = ()  # the columns that tell stacked series apart, such as a firm's name
    series: Integers | None = None  # each row's unit
    has_ties: bool = False  # whether many rows share a time within one series

    @property
    def columns(self) -> list[str]:
        return [*self.unit, *self.clock.columns]

    def runs_forward(self, order: Integers | None = None) -> bool:
        """Whether each series is oldest first, in the rows' own order or in this one."""
        return not (self._steps(order) < 0).any()

    def runs_backward(self) -> bool:
        return not (self._steps(None) > 0).any()

    def _steps(self, order: Integers | None) -> Floats:
        times = self.clock.times
        order = np.arange(len(times)) if order is None else order
        order = order[np.isfinite(times[order])]
        if self.series is None:
            return np.diff(times[order])
        order = order[np.argsort(self.series[order], kind="stable")]
        return np.asarray(np.diff(times[order])[np.diff(self.series[order]) == 0])


def order_needed(spec: Spec) -> Order | None:
    """What would be wrong unless each row followed the one before it in time."""
    models = spec.models.values()
    texts = [*spec.data.derive.values(), spec.data.filter, *(text for m in models for text in (m.formula, m.weights))]
    if has_lag(*texts):
        return "lag"
    return "errors" if any(m.fit == "cochrane_orcutt" or m.standard_errors == "newey_west" for m in models) else None


def has_lag(*texts: str | None) -> bool:
    """Asked before the expressions are parsed, so that one with a fault is reported in its own place."""
    return any(re.search(r"(?<![\w.])lag\s*\(", text) for text in texts if text)


def find_timeline(table: Table) -> Timeline | None:
    """Of several, one that tells the rows apart, and then one that they already follow."""
    varying = (clock for clock in clocks(table) if np.nanmin(clock.times) < np.nanmax(clock.times))
    found = [line for clock in varying if (line := _timeline(table, clock)).clock.is_sure or not line.has_ties]
    return min(found, key=lambda line: (line.has_ties, not line.runs_forward()), default=None)


def time_order(table: Table, line: Timeline, sorted_by: Sequence[str], for_lag: bool) -> list[str]:
    """The columns to sort by after those that the spec names. None if the rows are in order, or are no series."""
    if line.runs_forward() or {name.removeprefix("-") for name in sorted_by} & {*line.clock.columns}:
        return []
    names = listing([f"`{name}`" for name in line.clock.columns])
    if line.has_ties:
        if sorted_by or not (for_lag or line.runs_backward()):
            return []
        raise refuse(
            phrase(
                "the analysis needs the row before each row, but the rows are not in order of {names}, "
                "and several share one time",
                names=names,
            ),
            "list under `data.sort` the columns that put the rows in order, oldest first",
        )
    if not line.runs_forward(np.lexsort([sort_key(table.columns[name]) for name in reversed(line.columns)])):
        if sorted_by:
            return []
        raise refuse(
            phrase("the rows are not in order of {names}, and those words do not sort by time", names=names),
            phrase(
                "list their `levels` under `data.types`, oldest first, and add `sort: [{keys}]`",
                keys=", ".join(line.columns),
            ),
        )
    return [name for name in line.columns if name not in sorted_by and f"-{name}" not in sorted_by]


def unit_numbers(table: Table, unit: Sequence[str]) -> Integers:
    """Rows that lack a unit form one of their own."""
    return ranks([np.nan_to_num(table.columns[name].values, nan=np.inf) for name in unit]).astype(np.intp)


def _timeline(table: Table, clock: Clock) -> Timeline:
    known = clock.times[np.isfinite(clock.times)]
    single = Timeline(clock, has_ties=len(np.unique(known)) < MOSTLY * len(known))
    if not single.has_ties and (single.runs_forward() or single.runs_backward()):
        return single
    head = table.take(np.arange(min(len(table), FIRST_ROWS)))
    for unit in _units(table, clock):
        if not _tells_rows_apart(unit_numbers(head, unit), clock.times[:FIRST_ROWS]):
            continue
        line = Timeline(clock, unit, unit_numbers(table, unit))
        if _is_in_blocks(line) or (single.has_ties and _is_grid(table, line)):
            return line
    return single


def _units(table: Table, clock: Clock) -> Iterator[tuple[str, ...]]:
    """Categories before codes, and one column before two."""
    others = {n: column for n, column in table.columns.items() if n not in clock.columns and n not in table.faults}
    words = [name for name, column in others.items() if 1 < len(column.levels) < len(table)]
    codes = [n for n, column in others.items() if column.kind == "number" and (column.values % 1 == 0).all()]
    yield from ((name,) for name in (*words, *codes))
    yield from combinations(words[:MOST_PAIRED], 2)


def _is_in_blocks(line: Timeline) -> bool:
    """Whether each unit's rows stand together and in order, over times that overlap another's."""
    assert line.series is not None
    starts, times = np.flatnonzero(np.diff(line.series, prepend=-1)), line.clock.times
    if len(starts) != line.series.max() + 1 or FEWEST_PERIODS * len(starts) > len(times):
        return False
    first, last = np.fmin.reduceat(times, starts), np.fmax.reduceat(times, starts)
    order = np.argsort(first)
    overlap = (first[order][1:] <= last[order][:-1]).any()
    return bool(overlap) and _tells_rows_apart(line.series, times) and (line.runs_forward() or line.runs_backward())


def _is_grid(table: Table, line: Timeline) -> bool:
    """Whether the rows fill much of a grid of units by periods."""
    assert line.series is not None
    count, periods, column = line.series.max() + 1, len(np.unique(line.clock.times)), table.columns[line.unit[0]]
    is_named = has_identifier_name(line.unit[0]) or re.search(UNIT_NAME, line.unit[0].casefold())
    if not column.has_levels and not is_named and count in PARTS_OF_A_YEAR and np.ptp(column.values) == count - 1:
        return False  # these may be quarters or months under a name that we do not know
    filled = FILLED_BY_WORDS if column.has_levels else FILLED_BY_NUMBERS
    return bool(len(table) >= count * max(filled * periods, FEWEST_PERIODS)) and _tells_rows_apart(
        line.series, line.clock.times
    )


def _tells_rows_apart(series: Integers, times: Floats) -> bool:
    cells = ranks([series.astype(float), times])
    known = cells[np.isfinite(cells)]
    return len(np.unique(known)) >= ALMOST_ALL * len(known)
