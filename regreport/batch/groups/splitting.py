"""Finding the groups, and the spec of each.

A group's spec is the user's own with one more condition in `filter` and the column in `drop`. Its report, its results
and its R script then describe what was done. Only `prepare` knows of the group, to keep lags and means inside it.
"""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from regreport.analysis.run import read_source
from regreport.core.arrays import Integers
from regreport.core.problems import InputError, Problems, refuse, suggest
from regreport.core.table import Column
from regreport.data.preparing.convert import spelled_as
from regreport.data.preparing.derive import filter_reads_other_rows, steps_behind, steps_calling
from regreport.data.preparing.names import Finder, match_names
from regreport.data.preparing.prepare import prepare
from regreport.data.preparing.time_order import order_needed
from regreport.data.source import Source, portable
from regreport.data.sources.fetch import told_of
from regreport.formula.parser import parse_formula
from regreport.formula.syntax import Constant, Name, column_names
from regreport.spec.load import LoadedSpec, located_in
from regreport.spec.model import Model, Spec
from regreport.system.output.names import folder_names

if TYPE_CHECKING:
    import pandas as pd

MAX_GROUPS = 200
KEY = ("for_each",)
RIVALS = {
    "monitor": "to follow one group, give it a spec of its own with `data.filter`",
    "assignment": "to give students different data, use `assignment.variants`",
}


@dataclass(frozen=True, eq=False)
class Group:
    value: str
    folder: str
    condition: str
    rows: Integers  # their numbers in the file


@dataclass(frozen=True, eq=False)
class Grouping:
    loaded: LoadedSpec
    source: Source
    column: str
    values: Column  # of the rows that the spec's own filter keeps
    groups: list[Group]
    rows_missing: int

    def spec_of(self, group: Group) -> LoadedSpec:
        spec, steps = self.loaded.spec, self.loaded.spec.data
        condition = f"({steps.filter}) & {group.condition}" if steps.filter else group.condition
        cases = [case for case in spec.predict.rows if self.group_of(case) in (None, group.value)]
        changes = {
            "for_each": None,
            "data": steps.model_copy(update={"filter": condition, "drop": [*steps.drop, self.column]}),
            "models": {name: self._model_of(model, group) for name, model in spec.models.items()},
            "predict": spec.predict.model_copy(update={"rows": cases}),
        }
        return replace(self.loaded, spec=spec.model_copy(update=changes), group=group.condition)

    def _model_of(self, model: Model, group: Group) -> Model:
        """Without the excluded rows that belong to other groups."""
        if not isinstance(model.exclude, list):
            return model
        others = np.concatenate([other.rows if other is not group else other.rows[:0] for other in self.groups])
        return model.model_copy(update={"exclude": np.setdiff1d(model.exclude, others).tolist() or None})

    def group_of(self, case: dict[str, str]) -> str | None:
        finder = Finder({self.column: ()})
        return next((spelled_as(self.values, word) for name, word in case.items() if finder.find(name)), None)


def split(loaded: LoadedSpec, frame: "pd.DataFrame | None") -> Grouping:
    """Reads the data. Raises InputError for the problems that would stop every group."""
    problems, grouping = Problems(loaded.problems), None
    with located_in(loaded.document):
        for key, hint in RIVALS.items():
            if getattr(loaded.spec, key) is not None:
                problems.add(KEY, f"`for_each` does not go with `{key}`", hint)
        if loaded.spec.for_each is None and not loaded.lost(*KEY):
            problems.add(KEY, "the spec has no `for_each`", "add `for_each: COLUMN`")
        if problems.found:
            raise InputError(*problems.found)
        source = None
        with problems.at(*KEY):
            source = portable(read_source(loaded, frame, problems))
            grouping = _split(loaded, source, problems)
        if problems.found or grouping is None:
            raise InputError(*(told_of(source, problem) if source else problem for problem in problems.found))
    return grouping


def _split(loaded: LoadedSpec, source: Source, problems: Problems) -> Grouping:
    steps, written = loaded.spec.data, str(loaded.spec.for_each)
    # Among the columns to drop, the name is matched to the file's as every other name in a spec is.
    whole = steps.model_copy(update={"drop": [written], "split": None})
    matches = match_names(loaded.spec.model_copy(update={"data": whole}), source.names)
    (name,), whole = matches.spec.data.drop, matches.spec.data.model_copy(update={"drop": []})
    is_by_order = {*steps_behind(whole, [name])} & {*steps_calling(whole, "lag", "rnorm")}
    order = order_needed(matches.spec) if is_by_order else None
    whole = whole if is_by_order else whole.model_copy(update={"panel": None})  # groups may share units and periods
    data = prepare(source.matched(matches), whole, loaded.spec.seed, problems, order=order)
    if is_own_filter := filter_reads_other_rows(whole) and not problems.found:  # each group has its own mean
        unfiltered = whole.model_copy(update={"filter": None})
        data = prepare(source.matched(matches), unfiltered, loaded.spec.seed, Problems(), order=order)
    column = data.column(name)
    _check_models(matches.spec, name, problems)
    factor = column.as_factor()
    if not factor.levels:
        raise refuse(f"`{name}` has no values", "name a column that tells the groups apart")
    if len(factor.levels) > MAX_GROUPS:
        cause = f"`{name}` has {len(factor.levels):,} values, more than the limit of {MAX_GROUPS} groups"
        raise refuse(cause, "name a column of categories, or derive a coarser one")
    members = [factor.values == code for code in range(len(factor.levels))]
    groups = [
        Group(value, folder, _condition(name, column.take(rows), value), data.table.rows[rows])
        for value, folder, rows in zip(factor.levels, folder_names(factor.levels), members, strict=True)
    ]
    grouping = Grouping(loaded, source, name, column, groups, len(data.table) - sum(len(g.rows) for g in groups))
    if is_own_filter:
        filtered = (replace(group, rows=_kept_rows(grouping.spec_of(group), source)) for group in groups)
        grouping = replace(grouping, groups=[group for group in filtered if len(group.rows)] or groups)
    for index, case in enumerate(loaded.spec.predict.rows):
        if (value := grouping.group_of(case)) is not None and value not in factor.levels:
            problems.add(("predict", "rows", index), f"no group `{value}`", suggest(value, factor.levels))
    return grouping


def _kept_rows(group: LoadedSpec, source: Source) -> Integers:
    """Empty if the filter keeps no row of the group."""
    matches, problems = match_names(group.spec, source.names), Problems()
    spec = matches.spec
    data = prepare(source.matched(matches), spec.data, spec.seed, problems, order=order_needed(spec), group=group.group)
    return data.table.rows[: 0 if problems.about("data", "filter") else None]


def _check_models(spec: Spec, column: str, problems: Problems) -> None:
    for name, model in spec.models.items():
        if column in column_names(*parse_formula(model.formula)):
            cause = f"`{column}` makes the groups, so it never varies within one"
            problems.add(("models", name, "formula"), cause, "remove it from the formula; `.` leaves it out")


def _condition(name: str, column: Column, value: str) -> str:
    if column.kind == "boolean" or (column.kind == "number" and (column.values == float(value)).all()):
        return f"{Name(name)} == {value}"
    if column.kind != "number":
        return f"{Name(name)} == {Constant(value)}"
    return f"factor({Name(name)}) == {Constant(value)}"  # a computed number, equal to its text in 15 digits only
