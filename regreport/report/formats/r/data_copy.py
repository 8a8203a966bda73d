"""What the script's copy of the data holds: the rows that the analysis kept, in the columns that it may show."""

from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Integers
from regreport.core.table import Column, Table
from regreport.data.preparing.split import fold_numbers
from regreport.formula.syntax import calls
from regreport.report.formats.r.script import Script

ACROSS_ROWS = ("lag", "rnorm", "n")


@dataclass(frozen=True, eq=False)
class Copy:
    table: Table  # renamed, recoded and typed
    unrecoded: dict[str, Column]
    is_sorted: bool  # or else it is in the file's order
    # The derived columns that R could not make from these rows. Each has the table's columns that hold it: one, and
    # another for each fold if it differs between them.
    ready_made: dict[str, list[str]]


def data_copy(s: Script) -> Copy:
    data, source, steps = s.data, s.analysis.source, s.spec.data
    assert data.cleaned is not None
    is_sorted = not {name for name, _ in sort_keys(s)} <= s.usage.shown
    rows = data.table.rows if is_sorted else np.sort(data.table.rows)
    in_cleaned, in_source, in_final = (table.places(rows) for table in (data.cleaned, source.table, data.table))
    names = [name for name in data.renamed.values() if name in s.usage.shown]
    columns = {name: occurring(data.cleaned.columns[name].take(in_cleaned)) for name in names}
    unrecoded = {
        name: source.for_steps(position, steps.types.get(name), steps.recode[name]).take(in_source).as_factor()
        for position, name in enumerate(data.renamed.values())
        if name in steps.recode and name in columns
    }
    for name in data.unit if data.table.series is not None else ():  # a lag must tell the units apart, not name them
        if name not in columns:
            columns[name] = Column("number", data.cleaned.columns[name].take(in_cleaned).as_factor().values + 1)
    if data.stacking and not data.panel and any("by_unit" in entry for entry in s.results["models"].values()):
        columns[s.unit_column] = Column("number", data.stacking.units[in_final].astype(float) + 1)
    ready_made = {}
    for name, versions in _ready_made(s).items() if len(rows) < len(data.cleaned) or data.settled else ():
        is_free = len(versions) == 1 and name not in (*data.renamed, *data.renamed.values())
        held = [name] if is_free else [s.variable(f"{name}_{at}", (name, at)) for at in range(len(versions))]
        columns |= {own: occurring(version.take(in_final)) for own, version in zip(held, versions, strict=True)}
        ready_made[name] = held
    return Copy(Table(columns, rows), unrecoded, is_sorted, ready_made)


def is_beyond_r(s: Script, name: str) -> bool:
    """Whether a derived column needs rows that the copy may lack, under a split too."""
    return name in s.data.settled or calls(s.data.definitions[name], *ACROSS_ROWS)


def sort_keys(s: Script) -> list[tuple[str, bool]]:
    return [(key["column"], key["descending"]) for key in s.step("sort").get("by", [])]


def folds_of(s: Script) -> Integers:
    """Each final row's fold, counted from 0; -1 if it is in none."""
    size, count = len(s.data.table), s.results["folds"]
    training = np.ones(size, bool) if s.data.training is None else s.data.training
    return fold_numbers(training, count, s.spec.seed, s.data.times, s.data.units) if count else np.full(size, -1)


def occurring(column: Column) -> Column:
    """Without the levels that only other rows have."""
    if not column.has_levels:
        return column
    return column.with_levels([column.text(code) for code in np.unique(column.values[np.isfinite(column.values)])])


def _ready_made(s: Script) -> dict[str, list[Column]]:
    """Under a split, means and scales come from the training rows, which R has."""
    found, learned, folds = {}, s.data.learned, folds_of(s)
    for name in s.usage.derived:
        looks_across = is_beyond_r(s, name)
        if looks_across or (s.data.derivations[name].memory and not s.data.parts):
            found[name] = [s.columns[name]]
        for fold in range(folds.max() + 1) if looks_across and name in learned else ():
            again = s.data.relearned((folds >= 0) & (folds != fold))
            found[name].append((again.with_dropped or again.table).columns[name])
    return found
