"""The spec's data steps, in their fixed order, each noted in a log that the report prints."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from regreport.data.convert import convert, recode, stray_words
from regreport.data.read import Source
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.frame import impossible_values
from regreport.formula.parser import parse_expression
from regreport.formula.random import RRandom
from regreport.formula.syntax import Node, column_names
from regreport.problems import InputError, Problems, listing, refuse
from regreport.spec.model import Data
from regreport.table import Table


@dataclass(frozen=True)
class Derivation:
    expression: Node
    memory: dict[Node, Any]  # the means and scales it learned, for use on new rows


@dataclass
class Prepared:
    table: Table
    random: RRandom
    renamed: dict[str, str] = field(default_factory=dict)  # every column's name in the file, and its new one
    derivations: dict[str, Derivation] = field(default_factory=dict)
    with_dropped: Table | None = None  # the final rows, with the columns that `drop` removed
    log: list[dict[str, Any]] = field(default_factory=list)

    @property
    def definitions(self) -> dict[str, Node]:
        return {name: derivation.expression for name, derivation in self.derivations.items()}

    def note(self, step: str, **details: Any) -> None:
        self.log.append({"step": step, **details})


def prepare(source: Source, steps: Data, seed: int, problems: Problems, unknown: Iterable[str] = ()) -> Prepared:
    """A column that a step fails on is marked, so that its users do not report the same fault again.

    The `unknown` columns are marked from the start. If the renaming fails, no name can be trusted, and
    InputError is raised.
    """
    data = Prepared(source.table, RRandom(seed))
    _rename(data, steps.rename, problems)
    for name in unknown:
        data.table = data.table.with_fault(name)
    late = [name for name in steps.types if name in steps.derive and name not in data.table.columns]
    clean(data, source, steps.model_copy(update={"types": _without(steps.types, late)}), problems)
    sort_rows(data, steps.sort, problems)
    for name, text in steps.derive.items():
        _derive(data, name, text, problems)
        if name in late:
            _set_type(data, name, steps, problems)
    with problems.at("data", "filter"):
        _filter(data, steps.filter)
    for key in ("labels", "units"):
        for name in getattr(steps, key):
            with problems.at("data", key, name):
                data.table.require([name])
    _drop(data, steps.drop, problems)
    return data


def clean(data: Prepared, source: Source, steps: Data, problems: Problems) -> None:
    """Recode and set types: the steps that concern each cell alone."""
    for position, name in enumerate(data.table.columns):
        if name in steps.types and steps.types[name].type == "text":
            data.table = data.table.with_column(name, source.as_written(position))
    for name, changes in steps.recode.items():
        with problems.at("data", "recode", name):
            column, cells = recode(data.table.column(name), changes)
            data.table = data.table.with_column(name, column)
            data.note("recode", column=name, changes=dict(changes), cells=cells)
    for name in steps.types:
        _set_type(data, name, steps, problems)
    for name, column in data.table.columns.items():
        if name not in (*steps.types, *data.table.faults) and (problem := stray_words(name, column, data.table.rows)):
            data.table = data.table.with_fault(name, problem)


def sort_rows(data: Prepared, names: list[str], problems: Problems) -> None:
    keys, noted = [], []
    for index, written in enumerate(names):
        descending = written.startswith("-") and written not in data.table.columns
        name = written[1:] if descending else written
        with problems.at("data", "sort", index):
            keys.append(data.table.column(name).values * (-1 if descending else 1))
            noted.append({"column": name, "descending": descending})
    if keys:
        data.table = data.table.take(np.lexsort(keys[::-1]))
        data.note("sort", by=noted)


def _without(mapping: Mapping[str, Any], names: list[str]) -> dict[str, Any]:
    return {name: value for name, value in mapping.items() if name not in names}


def _rename(data: Prepared, rename: dict[str, str] | list[str], problems: Problems) -> None:
    old = list(data.table.columns)
    if isinstance(rename, list):
        if len(rename) != len(old):
            cause = f"{len(rename)} names are listed for {len(old)} columns"
            problems.add(("data", "rename"), cause, f"the data has {listing(old, 40)}")
            raise InputError
        rename = dict(zip(old, rename, strict=True))
    data.renamed = {name: rename.get(name, name) for name in old}
    for name, count in Counter(data.renamed.values()).items():
        if count > 1:
            problems.add(("data", "rename"), f"{count} columns would be named `{name}`", "give each its own name")
            raise InputError
    original = data.table
    data.table = replace(original, columns={data.renamed[name]: column for name, column in original.columns.items()})
    for name, new in rename.items():
        with problems.at("data", "rename", name):
            original.require([name])
        if new not in data.table.columns:
            data.table = data.table.with_fault(new)
    if changed := {name: new for name, new in data.renamed.items() if name != new}:
        data.note("rename", names=changed)


def _set_type(data: Prepared, name: str, steps: Data, problems: Problems) -> None:
    with problems.at("data", "types", name):
        column = data.table.column(name)
        data.table = data.table.with_fault(name)
        data.table = data.table.with_column(name, convert(column, steps.types[name], data.table.rows))
        data.note("type", column=name, type=steps.types[name].type)


def _derive(data: Prepared, name: str, text: str, problems: Problems) -> None:
    expression, scope = parse_expression(text), Scope(data.table, data.random)
    data.table = data.table.with_fault(name)
    with problems.at("data", "derive", name):
        scope.table.require(column_names(expression))
        data.table = scope.table.with_column(name, evaluate(expression, scope))
        data.derivations[name] = Derivation(expression, scope.memory)
        data.note("derive", column=name, expression=str(expression))


def _filter(data: Prepared, text: str | None) -> None:
    if text is None:
        return
    expression = parse_expression(text)
    data.table.require(column_names(expression))
    condition = evaluate(expression, Scope(data.table, data.random))
    if condition.kind != "boolean":
        raise refuse(f"`{expression}` is not a condition", "compare it with something, as in `x > 3`")
    if condition.impossible.any():
        raise InputError(impossible_values(expression, condition.impossible, data.table))
    kept = condition.values == 1
    if not kept.any():
        raise refuse(f"no row meets `{expression}`", "loosen the condition")
    undecided = int(condition.missing.sum())
    data.note(
        "filter", expression=str(expression), kept=int(kept.sum()), removed=int(np.sum(~kept)), undecided=undecided
    )
    data.table = data.table.take(kept)


def _drop(data: Prepared, names: list[str], problems: Problems) -> None:
    for index, name in enumerate(names):
        with problems.at("data", "drop", index):
            data.table.require([name])
    data.with_dropped = data.table
    data.table = replace(data.table, columns=_without(data.table.columns, names))
    if names:
        data.note("drop", columns=list(dict.fromkeys(names)))
