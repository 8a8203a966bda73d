"""The cases to predict, prepared as the main data was and with what was learned from it."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from regreport.core.arrays import Integers
from regreport.core.phrases import as_phrase, phrase
from regreport.core.problems import InputError, Problem, Problems, closest, listing, refuse
from regreport.core.table import Column, Table
from regreport.data.preparing.chronology import sort_key
from regreport.data.preparing.convert import convert, from_words, recode, spelled_as
from regreport.data.preparing.names import Finder
from regreport.data.preparing.panel import cases_in_panel
from regreport.data.preparing.prepared import Prepared
from regreport.data.preparing.scales import require_in_range
from regreport.data.preparing.time_order import has_lag, time_order
from regreport.data.preparing.timeline import find_timeline, unit_numbers
from regreport.data.reading.values.cells import level_key
from regreport.data.source import Source
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.syntax import column_names
from regreport.spec.data import ColumnType, Data
from regreport.spec.model import Spec

GRID_POINTS = 10
MAX_GRID_ROWS = 10_000


def typed_rows(rows: Sequence[dict[str, str]], data: Prepared, steps: Data, problems: Problems) -> Table:
    """Cases written in the spec. Their values are those of the prepared data, or words that `recode` lists."""
    known = _as_given(data)
    table = Table({}, np.arange(1, len(rows) + 1))
    names = list(dict.fromkeys(name for row in rows for name in row if name in known.table.columns))
    for index, row in enumerate(rows):
        for name in row:
            with problems.at("predict", "rows", index, name):
                known.require([name])
        meant = [data.renamed.get(name) or closest(name, known.table.columns) for name in row if name not in names]
        for name in filter(None, meant):
            table = table.with_fault(name)
        if absent := [f"`{name}`" for name in names if name not in row and name not in meant]:
            cause = phrase("this case lacks {items}, which another case gives", items=listing(absent))
            problems.add(("predict", "rows", index), cause, "add a value, or NA")
    for name in names:
        table = table.with_fault(name)
        with problems.at("predict", "rows"):
            like, words = known.column(name), [row.get(name) for row in rows]
            changes = {
                old: new
                for old, new in steps.recode.get(name, {}).items()
                if spelled_as(like, old) not in like.as_factor().levels
            }
            try:
                table = table.with_column(name, _typed_column(words, changes, like, table.rows))
            except InputError:
                for index, word in enumerate(words):  # again one by one, to find the lines
                    with problems.at("predict", "rows", index, name):
                        _typed_column([word], changes, like, table.rows[index:][:1])
    return table


def file_rows(source: Source, data: Prepared, steps: Data) -> Table:
    """Cases from a file with the main file's headers, or the new names. None is filtered out or moved."""
    known, headers = _as_given(data).table, list(source.table.columns)
    old = Finder(dict.fromkeys(data.renamed, ()))
    new = Finder(dict.fromkeys([*data.renamed.values(), *known.columns], ()))
    is_raw = all(header in data.renamed for header in headers)
    table = Table({}, source.table.rows)
    for position, header in enumerate(headers):
        is_old = is_raw or (header not in new.columns and (header in data.renamed or not new.find(header)))
        name = data.renamed.get(old.find(header) or "") if is_old else new.find(header)
        is_taken = name in table.columns and header not in (*old.columns, *new.columns)
        if name is None or name not in known.columns or is_taken:
            continue
        try:
            like, changes = known.column(name), steps.recode.get(name, {})
            column = source.as_written(position) if like.has_levels else None
            if column is None or not set(column.levels) <= {*like.levels, *changes}:
                column = source.for_steps(position, ColumnType(type=like.kind), changes)
            if changes:
                column = recode(_with_plain_numbers(_spelled_like(column, changes), like), changes)[0]
            table = table.with_column(name, _like(_spelled_like(column, like.levels), like, table.rows))
        except InputError as error:  # a problem only if a model needs this column
            faults = [
                p if p.key else replace(p, cause=phrase("`{header}`: {cause}", header=header, cause=as_phrase(p.cause)))
                for p in error.problems
            ]
            table = table.with_fault(name, *faults)
    return table


def grid_rows(names: Sequence[str], needed: Iterable[str], data: Prepared) -> Table:
    """Every combination of these columns' values, with each other column at its mean or its reference level."""
    known, problems, axes = _as_given(data), Problems(), {}
    for index, name in enumerate(names):
        with problems.at("predict", "grid", index):
            axes[name] = _grid_values(known, name, varies=True)
    if any(name not in axes for name in names):
        raise InputError(*problems.found)
    axes |= {n: _grid_values(known, n, varies=False) for n in _inputs(needed, names, data) if n not in names}
    if (size := math.prod(map(len, axes.values()))) > MAX_GRID_ROWS:
        cause = phrase("the grid has {size:,} rows, more than the limit of {most:,}", size=size, most=MAX_GRID_ROWS)
        raise refuse(cause, "cross fewer columns")
    points = np.array(list(product(*axes.values())))
    columns = {name: replace(known.column(name), values=points[:, i], undefined=None) for i, name in enumerate(axes)}
    return Table(columns, np.arange(1, size + 1))


def as_series(cases: Table, data: Prepared, spec: Spec) -> Table:
    """A lag that is taken among the cases needs them oldest first, and stays inside a unit as in the data."""
    given = cases.columns.keys() - _replaced(data)
    computed = [text for name, text in spec.data.derive.items() if name not in given]
    if not data.timeline or not has_lag(*computed, *(model.formula for model in spec.models.values())):
        return cases
    if data.panel and data.with_dropped and {data.panel.unit, data.panel.time} <= cases.columns.keys():
        return cases_in_panel(cases, data.with_dropped, data.panel, spec.data)
    if data.timeline.runs_forward() and (line := find_timeline(cases)):
        keys = [sort_key(cases.columns[name]) for name in time_order(cases, line, [], for_lag=False)]
        cases = cases.take(np.lexsort(keys[::-1])) if keys else cases
    has_unit = data.unit and all(name in cases.columns for name in data.unit)
    return replace(cases, series=unit_numbers(cases, data.unit)) if has_unit else cases


def with_derived(table: Table, data: Prepared) -> Table:
    """Compute each derived column whose sources were given, unless it is a new column that was given itself."""
    given, replaced = set(table.columns), _replaced(data)
    for name, derivation in data.derivations.items():
        inputs = column_names(derivation.expression)
        absent = [f"`{source}`" for source in inputs if source not in table.columns]
        if absent and name in given and name in inputs:
            cause = phrase("`{name}` is computed from {items} too", name=name, items=listing(absent))
            table = table.with_fault(name, Problem(cause, "add a value for each"))
        elif not absent and (name not in given or name in replaced):
            try:
                column = evaluate(derivation.expression, Scope(table, data.random, derivation.memory))
                if name in data.scales:
                    require_in_range(data.scales[name], table)
                if derivation.type:  # the model judges the levels, so the reference need not occur here
                    column = convert(column, ColumnType(type=derivation.type.type), table.rows)
                table = table.with_column(name, column)
            except InputError as error:  # a problem only if a model needs this column
                table = table.with_fault(name, *error.problems)
    return table


def _replaced(data: Prepared) -> list[str]:
    """The file's own columns that `derive` overwrote."""
    return [name for name in data.derivations if name in data.renamed.values() and name not in data.scales]


def _as_given(data: Prepared) -> Prepared:
    """The columns that a case may give: dropped ones too, and one that `derive` overwrote as it was before."""
    table = data.with_dropped or data.table
    for name in _replaced(data):
        table = table.with_column(name, (data.before_derive or table).columns[name])
    return replace(data, table=table)


def _inputs(needed: Iterable[str], given: Sequence[str], data: Prepared) -> list[str]:
    """The columns to hold fixed: a derived one that is computed anew is replaced by its own sources."""
    replaced = _replaced(data)
    moving = {*given, *replaced}
    wanted = dict.fromkeys(needed)
    for name, expression in data.definitions.items():
        if moving.intersection(column_names(expression)):
            moving.add(name)
    for name, expression in reversed(data.definitions.items()):
        if name in wanted and name in moving and (name not in given or name in replaced):
            del wanted[name]
            wanted |= dict.fromkeys(column_names(expression))
    return list(wanted)


def _typed_column(
    words: Sequence[str | None], changes: Mapping[str, str | None], like: Column, rows: Integers
) -> Column:
    column = from_words(np.arange(len(words), dtype=float), words, infer=False)
    return _like(recode(_with_plain_numbers(column, like), changes)[0] if changes else column, like, rows)


def _with_plain_numbers(column: Column, like: Column) -> Column:
    """Among words, 7.0 is written as a number column would write it, unless the main data has that very level."""
    if not column.has_levels:
        return column
    number = Column("number", np.zeros(0))
    words = [word if word in like.levels else spelled_as(number, word) for word in column.levels]
    return from_words(column.values, words, infer=False)


def _spelled_like(column: Column, known: Collection[str]) -> Column:
    """A level takes the known spelling that it differs from in case or spacing only, if there is just one."""
    if not column.has_levels:
        return column
    keys = Counter(map(level_key, known))
    spellings = {level_key(word): word for word in known if keys[level_key(word)] == 1}
    words = [word if word in known else spellings.get(level_key(word), word) for word in column.levels]
    return from_words(column.values, words, infer=False)


def _like(column: Column, like: Column, rows: Integers) -> Column:
    if not like.has_levels:
        return convert(column, ColumnType(type=like.kind), rows)
    factor = _with_plain_numbers(column.as_factor(), like)
    if set(like.levels) <= {"TRUE", "FALSE"}:
        return from_words(factor.values, [level.upper() for level in factor.levels], infer=False)
    return factor


def _grid_values(data: Prepared, name: str, varies: bool) -> list[float]:
    column = data.column(name)
    if not len(known := column.values[np.isfinite(column.values)]):
        raise refuse(phrase("`{name}` has no values", name=name), "leave it out of the grid")
    if not varies:
        return [known.mean() if column.kind in ("number", "date") else known.min()]
    distinct = np.unique(known)
    is_few = column.has_levels or len(distinct) <= GRID_POINTS
    return list(distinct if is_few else np.linspace(distinct[0], distinct[-1], GRID_POINTS))
