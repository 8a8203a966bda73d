"""The cases to predict, prepared as the main data was and with what was learned from it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from regreport.data.convert import convert, from_words, recode, spelled_as
from regreport.data.prepare import Prepared, clean
from regreport.data.read import Source
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.syntax import column_names
from regreport.problems import InputError, Problems, refuse
from regreport.spec.model import ColumnType, Data
from regreport.table import Column, Table

GRID_POINTS = 10
MAX_GRID_ROWS = 10_000


def typed_rows(rows: Sequence[dict[str, str]], data: Prepared, steps: Data, problems: Problems) -> Table:
    """Cases written in the spec. Their values are those of the prepared data, or words that `recode` lists."""
    known = data.with_dropped or data.table
    table = Table({}, np.arange(1, len(rows) + 1))
    for name in dict.fromkeys(name for row in rows for name in row):
        table = table.with_fault(name)
        first = next(index for index, row in enumerate(rows) if name in row)
        with problems.at("predict", "rows", first, name):
            like = known.column(name)
            column = from_words(np.arange(len(rows), dtype=float), [row.get(name) for row in rows], infer=False)
            words = {old: new for old, new in steps.recode.get(name, {}).items() if not _occurs(old, like)}
            table = table.with_column(name, _like(recode(column, words)[0] if words else column, like, table))
    return table


def file_rows(source: Source, data: Prepared, steps: Data) -> Table:
    """Cases from a file with the main file's headers, or the new names. None is filtered out or moved."""
    columns = source.table.columns
    is_raw = all(name in data.renamed for name in columns)
    names = [data.renamed.get(name, name) if is_raw or name not in data.renamed.values() else name for name in columns]
    new = Prepared(replace(source.table, columns=dict(zip(names, columns.values(), strict=True))), data.random)
    # The model judges the levels, so a reference level need not occur among the new rows.
    types = {name: ColumnType(type=wanted.type) for name, wanted in steps.types.items() if name in names}
    found = Problems()
    clean(new, source, Data(recode={n: c for n, c in steps.recode.items() if n in names}, types=types), found)
    if found.found:
        raise InputError(
            *(replace(problem, cause=f"`{problem.key[-1]}`: {problem.cause}", key=()) for problem in found.found)
        )
    return new.table


def grid_rows(names: Sequence[str], needed: Iterable[str], data: Prepared) -> Table:
    """Every combination of these columns' values, with each other column at its mean or its reference level."""
    known = data.with_dropped or data.table
    known.require(names)
    held = [name for name in _inputs(needed, names, data) if name not in names]
    axes = {name: _grid_values(known.column(name)) for name in names}
    axes |= {name: [_typical_value(known.column(name))] for name in held}
    if (size := math.prod(map(len, axes.values()))) > MAX_GRID_ROWS:
        raise refuse(f"the grid has {size:,} rows, more than the limit of {MAX_GRID_ROWS:,}", "cross fewer columns")
    points = np.array(list(product(*axes.values())))
    columns = {name: replace(known.columns[name], values=points[:, i], undefined=None) for i, name in enumerate(axes)}
    return Table(columns, np.arange(1, size + 1))


def with_derived(table: Table, data: Prepared) -> Table:
    """Compute each derived column that was not given and whose sources were."""
    given = set(table.columns)
    for name, derivation in data.derivations.items():
        inputs = column_names(derivation.expression)
        if (name not in given or name in inputs) and all(source in table.columns for source in inputs):
            column = evaluate(derivation.expression, Scope(table, data.random, derivation.memory))
            table = table.with_column(name, column)
    return table


def _inputs(needed: Iterable[str], given: Sequence[str], data: Prepared) -> list[str]:
    """The columns to hold fixed: a derived one that depends on the grid is replaced by its own sources."""
    moving = set(given)
    wanted = dict.fromkeys(needed)
    for name, expression in data.definitions.items():
        if moving.intersection(column_names(expression)):
            moving.add(name)
    for name, expression in reversed(data.definitions.items()):
        if name in wanted and name in moving and name not in given:
            del wanted[name]
            wanted |= dict.fromkeys(column_names(expression))
    return list(wanted)


def _occurs(word: str, column: Column) -> bool:
    return spelled_as(column, word) in column.as_factor().levels


def _like(column: Column, like: Column, table: Table) -> Column:
    if not like.has_levels:
        return convert(column, ColumnType(type=like.kind), table.rows)
    factor = column.as_factor()
    numbers = Column("number", np.zeros(0))
    return from_words(factor.values, [w if w in like.levels else spelled_as(numbers, w) for w in factor.levels], False)


def _grid_values(column: Column) -> list[float]:
    distinct = np.unique(column.values[np.isfinite(column.values)])
    if column.has_levels or len(distinct) <= GRID_POINTS:
        return [float(value) for value in distinct]
    return [float(value) for value in np.linspace(distinct[0], distinct[-1], GRID_POINTS)]


def _typical_value(column: Column) -> float:
    known = column.values[np.isfinite(column.values)]
    return float(known.mean() if column.kind in ("number", "date") else known.min())
