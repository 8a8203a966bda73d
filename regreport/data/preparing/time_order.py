"""Putting the rows in order: the spec's own, and that of time where one row is taken to follow another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.phrases import as_phrase, phrase
from regreport.core.problems import InputError, Problems, in_rows, listing, refuse
from regreport.core.table import Table
from regreport.data.preparing.chronology import sort_key
from regreport.data.preparing.derive import ACROSS_ROWS, steps_behind, steps_calling, trial_columns
from regreport.data.preparing.names import columns_in
from regreport.data.preparing.periods import Clock, clocks, is_mostly_known, ranks
from regreport.data.preparing.prepared import Prepared
from regreport.data.preparing.timeline import FAR, Timeline, find_timeline
from regreport.methods import FITS
from regreport.spec.data import Data
from regreport.spec.model import Spec

Order = Literal["lag", "differences", "errors"]  # for lag(), Cochrane-Orcutt and Newey-West
FEWEST_STEPS = 5  # between times, to know their usual length
MOST_SLIPS = 6  # rows; more shared times than that are the data's own


def order_needed(spec: Spec) -> Order | None:
    """What would be wrong unless each row followed the one before it in time."""
    models = spec.models.values()
    texts = [*spec.data.derive.values(), spec.data.filter, *(text for m in models for text in (m.formula, m.weights))]
    if has_lag(*texts):
        return "lag"
    if any(FITS[model.fit].is_differenced for model in models):
        return "differences"
    return "errors" if any(model.standard_errors == "newey_west" for model in models) else None


def has_lag(*texts: str | None) -> bool:
    """Asked before the expressions are parsed, so that one with a fault is reported in its own place."""
    return any(re.search(r"(?<![\w.])lag\s*\(", text) for text in texts if text)


def sort_rows(data: Prepared, by: list[str], steps: Data, problems: Problems) -> None:
    keys, noted = [], []
    for index, written in enumerate(by):
        descending = written.startswith("-") and written not in data.table.columns
        name = written[1:] if descending else written
        with problems.at("data", "sort", index):
            keys.append(sort_key(data.column(name, steps.computed)) * (-1 if descending else 1))
            noted.append({"column": name, "descending": descending})
    if keys:
        data.table = data.table.take(np.lexsort(keys[::-1]))
        data.note("sort", by=noted)


def follow_time(data: Prepared, steps: Data, order: Order, problems: Problems) -> None:
    """Puts the rows oldest first, and marks the series of a stacked table so that the row before is of the same one."""
    line = data.timeline = timeline_of(data.table, steps)
    if line is None:
        return
    rows, log = data.table.rows, [step for step in data.log if step["step"] != "sort"]
    with problems.at("data", "sort"):
        is_newest_first = not line.has_ties and line.runs_backward() and not line.runs_forward()
        if is_reversed := is_newest_first and not _is_settled(line, steps.sort) and not _can_sort(data.table, line):
            backwards = np.arange(len(rows))[::-1]
            data.table, line, rows = data.table.take(backwards), line.take(backwards), rows[backwards]
            log.append({"step": "reverse", "columns": list(line.clock.columns)})
        keys = time_order(data.table, line, steps.sort, order == "lag")
        if keys or is_reversed:
            data.log = log
            sort_rows(data, keys or steps.sort, steps, problems)
            data.log[-1] |= {"for_series": True} if keys else {}
    line = data.timeline = line.take(np.argsort(rows)[np.searchsorted(np.sort(rows), data.table.rows)])
    if line.unit and order != "errors":
        data.table = replace(data.table, series=line.series)
        data.note("series", columns=list(line.unit))


def timeline_of(table: Table, steps: Data) -> Timeline | None:
    return find_timeline(table, _derived_clocks(table, steps))


def row_times(data: Prepared) -> Floats:
    """Stacked series share their periods; a single one is in order already."""
    if data.timeline and data.unit and data.cleaned:
        return data.timeline.clock.times[np.isin(data.cleaned.rows, data.table.rows)]
    return np.arange(float(len(data.table)))


def time_order(table: Table, line: Timeline, sorted_by: Sequence[str], for_lag: bool) -> list[str]:
    """The columns to sort by in place of the spec's. None if the rows are in order, or are no series."""
    is_own = not {*sorted_by} <= {*line.columns}  # then the spec's columns lead
    if line.runs_forward():
        return [] if is_own or line.is_in_blocks else list(dict.fromkeys([*line.unit, *sorted_by]))
    if _is_settled(line, sorted_by):
        return []
    if not line.has_ties and _can_sort(table, line):
        if not line.runs_backward():
            _refuse_slips(table, line)
        named = {name.removeprefix("-") for name in sorted_by}
        return [*sorted_by, *(name for name in line.columns if name not in named)] if is_own else line.columns
    if sorted_by or (line.has_ties and not (for_lag or line.runs_backward() or _starts_again(line))):
        return []
    raise _unsettled(table, line)


def _derived_clocks(table: Table, steps: Data) -> Iterator[Clock]:
    """A time that `derive` makes goes by the file's columns that it is made from."""
    unfit = {*steps_calling(steps, *ACROSS_ROWS, "rnorm")}
    names = [name for name in steps.derive if not unfit & {*steps_behind(steps, [name])}]
    for clock in clocks(trial_columns(table, steps, names).table) if names else ():
        if made := steps_behind(steps, clock.columns):
            inputs = [source for name in made for source in columns_in(steps.derive[name])]
            sources = tuple(name for name in dict.fromkeys([*inputs, *clock.columns]) if name in table.columns)
            is_sure = clock.is_sure or len(np.unique(clock.times)) == len(table)
            yield from [replace(clock, columns=sources, is_sure=is_sure)] if sources else ()


def _is_settled(line: Timeline, sorted_by: Sequence[str]) -> bool:
    """Whether the spec's own `sort` says how time runs."""
    columns = line.clock.columns
    return any(f"-{name}" in sorted_by for name in columns) or {*columns} <= {*sorted_by}


def _can_sort(table: Table, line: Timeline) -> bool:
    if table.faults.keys() & {*line.columns} or np.isnan(line.clock.times).any():
        return False
    return line.runs_forward(np.lexsort([sort_key(table.columns[name]) for name in reversed(line.columns)]))


def _refuse_slips(table: Table, line: Timeline) -> None:
    """Among unordered rows, only its time places a row. One that another row has, or far from all, may be mistyped."""
    times = line.clock.times
    cells = ranks([times] if line.series is None else [line.series.astype(float), times])
    starts = np.flatnonzero(np.diff(cells, prepend=-1))  # rows that stand together keep the file's order
    doubtful = np.bincount(cells[starts].astype(int))[cells.astype(int)] > 1
    distinct = np.unique(times)
    steps = np.diff(distinct)
    for end in (0, -1) if len(steps) > FEWEST_STEPS else ():
        if steps[end] > FAR * steps[1:-1].max() and np.sum(times == distinct[end]) == 1:
            doubtful |= times == distinct[end]
    if 0 < doubtful.sum() <= MOST_SLIPS:
        cause = phrase(
            "the rows must be sorted by {names}, but the time {in_rows} is written twice or lies far from the others",
            names=listing([f"`{name}`" for name in line.clock.columns]),
            in_rows=in_rows(table.rows[doubtful].tolist()),
        )
        raise refuse(cause, phrase("correct it or, if it is right, add `sort: [{keys}]`", keys=", ".join(line.columns)))


def _starts_again(line: Timeline) -> bool:
    """Whether most rows are of the period next to the last row's, as in stacked series that no column names."""
    steps = np.diff(ranks([line.clock.times]))
    return bool(max(np.mean(steps == 1), np.mean(steps == -1)) >= 2 / 3)


def _unsettled(table: Table, line: Timeline) -> InputError:
    names = listing([f"`{name}`" for name in line.clock.columns])
    if faults := [problem for name in line.columns for problem in table.faults.get(name, ())]:
        reason = as_phrase(faults[0].cause)
        cause = phrase("the analysis needs the rows in order of {names}, but {cause}", names=names, cause=reason)
        return refuse(cause, faults[0].hint)
    if (unknown := np.isnan(line.clock.times)).any() and not (line.has_ties and is_mostly_known(line.clock.times)):
        cause = phrase(
            "the rows are not in order of {names}, and the time is missing or in doubt {in_rows}",
            names=names,
            in_rows=in_rows(table.rows[unknown].tolist()),
        )
        return refuse(cause, "write the right time in every row, or delete the rows that have none")
    if line.has_ties:
        return refuse(
            phrase(
                "the analysis needs the row before each row, but the rows are not in order of {names}, "
                "and several share one time",
                names=names,
            ),
            "if the table stacks several series, name each row's series in a column; "
            "otherwise list under `data.sort` the columns that put the rows in order, oldest first, "
            "such as one of row numbers",
        )
    cause = phrase("the rows are not in order of {names}, and sorting by that does not follow time", names=names)
    return refuse(cause, "put the file's rows oldest first, or add a column of dates")
