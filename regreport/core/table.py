"""Columns and tables as formulas see them."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import Literal

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.phrases import phrase
from regreport.core.problems import MAX_PROBLEMS, InputError, Problem, suggest

Kind = Literal["number", "boolean", "factor", "date", "text"]
EPOCH = date(1970, 1, 1)
NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")


@dataclass(frozen=True, eq=False)
class Column:
    """Every kind is held as floats, NaN where missing: a level's index, 0 or 1, or days since 1970."""

    kind: Kind
    values: Floats
    levels: tuple[str, ...] = ()
    undefined: Mask | None = None  # the NaNs that are results such as log(-1), and so not missing values
    order: tuple[str, ...] = ()  # the levels from low to high, where the user has given that

    @property
    def has_levels(self) -> bool:
        return self.kind in ("factor", "text")

    @property
    def missing(self) -> Mask:
        blank = np.isnan(self.values)
        return blank if self.undefined is None else blank & ~self.undefined

    @property
    def impossible(self) -> Mask:
        return ~np.isfinite(self.values) & ~self.missing

    def take(self, index: Integers | Mask) -> "Column":
        undefined = None if self.undefined is None else self.undefined[index]
        return replace(self, values=self.values[index], undefined=undefined)

    def text(self, value: float) -> str:
        """One of this column's values as a person would write it."""
        if self.has_levels:
            return self.levels[int(value)]
        if self.kind == "boolean":
            return "TRUE" if value else "FALSE"
        if self.kind == "date":
            return (EPOCH + timedelta(days=math.floor(value))).isoformat()
        return f"{value + 0.0:.15g}"

    def as_factor(self) -> "Column":
        """A factor of the values that occur, in their order."""
        distinct = np.unique(self.values[np.isfinite(self.values)])
        codes = np.where(np.isfinite(self.values), np.searchsorted(distinct, self.values), self.values)
        factor = Column("factor", codes, tuple(map(self.text, distinct)), self.undefined)
        return factor.with_levels(tuple(dict.fromkeys(factor.levels)))  # 0.1 + 0.2 and 0.3 are one level

    def with_levels(self, levels: Sequence[str]) -> "Column":
        """This factor coded by another list of levels; values not in the list become missing."""
        position = {level: index for index, level in enumerate(levels)}
        codes = self.per_level([position.get(level, np.nan) for level in self.levels])
        return replace(self, values=codes, levels=tuple(levels))

    def per_level(self, outcomes: Sequence[float]) -> Floats:
        """For each row, the outcome that belongs to its level."""
        known = np.isfinite(self.values)
        result = self.values.copy()
        result[known] = np.asarray(outcomes, float)[self.values[known].astype(int)]
        return result


@dataclass(frozen=True, eq=False)
class Table:
    columns: Mapping[str, Column]
    rows: Integers  # each row's number in the file, from 1
    faults: Mapping[str, tuple[Problem, ...]] = field(default_factory=dict)  # raised if that column is used
    series: Integers | None = None  # where several are stacked, the one that each row belongs to
    periods: Integers | None = None  # in a panel, whose units are the series; those that follow differ by 1

    def __len__(self) -> int:
        return len(self.rows)

    def require(self, names: Iterable[str], advice: Callable[[str], str] = lambda name: "") -> None:
        """Where there is no `advice` on a name, a column of a like name is suggested."""
        unknown = [name for name in dict.fromkeys(names) if name not in self.columns][: MAX_PROBLEMS + 1]
        hints = {name: advice(name) or suggest(name, self.columns) for name in unknown}
        if hints:
            raise InputError(*(Problem(phrase("no column `{name}`", name=name), hint) for name, hint in hints.items()))

    def places(self, numbers: Integers) -> Integers:
        """Where the rows with these numbers stand in the table; -1 for a number that it lacks, and for -1 itself."""
        found = np.full(max(self.rows.max(initial=0), numbers.max(initial=0)) + 2, -1, np.intp)
        found[self.rows] = np.arange(len(self))
        return found[numbers]

    def column(self, name: str) -> Column:
        self.require([name])
        if name in self.faults:
            raise InputError(*self.faults[name])
        return self.columns[name]

    def with_column(self, name: str, column: Column) -> "Table":
        faults = {other: fault for other, fault in self.faults.items() if other != name}
        return replace(self, columns={**self.columns, name: column}, faults=faults)

    def with_fault(self, name: str, *problems: Problem) -> "Table":
        blank = Column("number", np.full(len(self), np.nan))
        columns = {**self.columns, name: self.columns.get(name, blank)}
        return replace(self, columns=columns, faults={**self.faults, name: problems})

    def renamed(self, names: Mapping[str, str]) -> "Table":
        columns = {names.get(name, name): column for name, column in self.columns.items()}
        return replace(
            self, columns=columns, faults={names.get(name, name): fault for name, fault in self.faults.items()}
        )

    def take(self, index: Integers | Mask) -> "Table":
        columns = {name: column.take(index) for name, column in self.columns.items()}
        series, periods = (None if codes is None else codes[index] for codes in (self.series, self.periods))
        return Table(columns, self.rows[index], self.faults, series, periods)

    def stretches(self, rows: Mask | Integers) -> Integers | None:
        """The series of these rows. In a panel, a gap in a unit's periods starts another."""
        if self.series is None or self.periods is None:
            return None if self.series is None else self.series[rows]
        return np.cumsum((np.diff(self.series[rows], prepend=-1) != 0) | (np.diff(self.periods[rows], prepend=0) != 1))


def sort_levels(levels: Iterable[str]) -> tuple[str, ...]:
    """Numerically if all are numbers, and otherwise alphabetically, ignoring case."""
    distinct = list(dict.fromkeys(levels))
    if all(NUMBER.fullmatch(level) for level in distinct):
        return tuple(sorted(distinct, key=float))
    return tuple(sorted(distinct, key=str.lower))


def days_since_epoch(text: str) -> float:
    """An ISO date such as 2024-03-31 as a number; NaN for any other text."""
    try:
        return float((date.fromisoformat(text) - EPOCH).days) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else np.nan
    except ValueError:
        return np.nan
