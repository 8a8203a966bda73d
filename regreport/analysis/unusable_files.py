"""Stacked files whose rows are all lost, because they have nothing in a column that a model needs."""

import json
from collections.abc import Iterable, Sequence

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Mask
from regreport.core.problems import InputError
from regreport.core.table import Table
from regreport.data.preparing.prepared import Prepared
from regreport.data.source import Source
from regreport.formula.frame import held_out_variables
from regreport.formula.syntax import column_names
from regreport.results.data import UnusableFiles
from regreport.results.usage import model_nodes

FEWEST_BLANK = 3  # rows; in a shorter file, a column may be empty by chance


def unusable_files(source: Source, data: Prepared, models: Iterable[FittedModel]) -> list[UnusableFiles]:
    if len(source.parts) < 2:
        return []
    table, named, groups = source.table, set[str](), dict[str, UnusableFiles]()
    starts = np.searchsorted(table.rows, [part["first_row"] for part in source.parts])
    empty = {name: np.logical_and.reduceat(column.missing, starts) for name, column in table.columns.items()}
    steering = data.as_read(data.steering("filter", "window"))
    for model in models:
        needed = [name for name in needed_headers(data, model) if empty[name].any()]
        if not needed:
            continue
        is_used = np.logical_or.reduceat(complete_rows(table, data, model), starts)
        is_wanted = np.logical_or.reduceat(np.isin(table.rows, data.table.rows), starts)
        is_past = np.logical_or.reduceat(aged_rows(table, data), starts)
        for at in np.flatnonzero(~is_used).tolist():
            part, columns = source.parts[at], [name for name in needed if empty[name][at]]
            # A file that the filter or the window leaves out on other grounds is not missed.
            if columns and (is_wanted[at] or (set(columns) & set(steering) and not is_past[at])):
                # Another spelling is filled in here, and in no file that has the usual one.
                others = [name for name, own in empty.items() if own[~empty[columns[0]]].all() and not own[at]]
                if (others or part["rows"] >= FEWEST_BLANK) and part["file"] not in named:
                    named.add(part["file"])
                    lack = _lack(data, columns, others)
                    group = groups.setdefault(repr(lack), lack)
                    group["files"].append(part["file"])
                    group["count"] += part["rows"]
    return list(groups.values())


def _lack(data: Prepared, columns: list[str], others: list[str]) -> UnusableFiles:
    lack: UnusableFiles = {"reason": "column", "columns": columns, "files": [], "count": 0}
    if not len(others) == len(columns) == 1:
        return lack
    names = others[0], data.renamed[columns[0]]
    old, new = (name if name.isidentifier() else json.dumps(name, ensure_ascii=False) for name in names)
    return lack | {"reason": "spelling", "spelling": others[0], "rename": f"{{{old}: {new}}}"}


def needed_headers(data: Prepared, model: FittedModel) -> list[str]:
    """The file's columns without which a row is not kept, or not fitted."""
    return data.as_read([*column_names(*model_nodes([model])), *data.steering("filter", "window")])


def any_missing(table: Table, names: Sequence[str]) -> Mask:
    return np.asarray(np.any([np.zeros(len(table), bool), *(table.columns[name].missing for name in names)], axis=0))


def aged_rows(table: Table, data: Prepared) -> Mask:
    """Of the table as it was read, those that are too old for the window, and not just without a date."""
    past = np.isin(table.rows, [] if data.past_rows is None else data.past_rows)
    return past & ~any_missing(table, data.as_read(data.steering("window")))


def complete_rows(table: Table, data: Prepared, model: FittedModel) -> Mask:
    """Of the table as it was read, those that the model is fitted to, or that a split holds out for it."""
    used, training = model.used_before_exclusion, model.data.training
    if training is not None:
        try:
            used = used | held_out_variables(model.frame, model_nodes([model]), ~training)[1]
        except InputError:  # an impossible value in a part that this model is not scored on
            used = used | ~training
    return np.isin(table.rows, data.table.rows[used])
