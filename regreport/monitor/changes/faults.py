"""Faults in the delivery of data. They need not move any estimate, so no test of a model would see them."""

import json
import math
from collections.abc import Sequence

import numpy as np

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.analysis.run import Analysis
from regreport.analysis.usage import model_nodes
from regreport.arrays import Mask
from regreport.engine.drift import larger_share_p_value
from regreport.formula.frame import held_out_variables
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Name, Node, column_names
from regreport.monitor.changes import chances
from regreport.monitor.changes.repeats import repeated_rows
from regreport.monitor.changes.samples import Samples
from regreport.problems import InputError
from regreport.table import Table

LEAST_UNUSABLE = 0.2  # of the new rows, beyond the share among the old
LEAST_LOSS = 0.3  # of the rows
SURE_LOSS = 0.5
FEWEST_BLANK = 3  # rows; in a shorter file, a column may be empty by chance
MOST_NAMED = 5


def find_faults(before: Json, now: Analysis, samples: Samples | None, cause: str, names: Sequence[str]) -> list[Json]:
    """At most one of each kind, from the first of the models `names` that has it."""
    table = now.source.table
    added = samples.added_as_read if samples else np.arange(len(table)) >= before["data"]["rows_read"]
    found: dict[str, Json] = {}
    for name in dict.fromkeys([now.results["chosen"], *names]):
        model = now.models[name]
        complete = np.isin(table.rows, now.data.table.rows[_complete(model)])
        for fault in (
            _unusable(now, model, added, complete),
            _repeated(now, model, added, complete),
            _shrunk(before, now.results, name, samples, cause),
            _retyped(samples, name) if samples and cause == "data" else None,
        ):
            if fault:
                found.setdefault(fault["kind"], fault)
    cut_off = _cut_off(samples) if samples else None
    return [*found.values(), cut_off] if cut_off else list(found.values())


def rows_used(results: Json, name: str) -> int:
    """By this model, with those that a split holds out."""
    return int(results["data"]["rows"] - results["models"][name]["rows_incomplete"])


def _complete(model: FittedModel) -> Mask:
    if model.data.training is None:
        return model.used_before_exclusion
    try:
        return (
            model.used_before_exclusion | held_out_variables(model.frame, model_nodes([model]), ~model.data.training)[1]
        )
    except InputError:  # an impossible value in a part that this model is not scored on
        return model.used_before_exclusion | ~model.data.training


def _as_read(now: Analysis, nodes: Sequence[Node]) -> list[str]:
    """The data's own columns that these expressions rest on."""
    used = set(column_names(*nodes))
    for name, definition in reversed(now.data.definitions.items()):
        used |= set(column_names(definition)) if name in used else set()
    return [read for read, name in now.data.renamed.items() if name in used]


def _unusable(now: Analysis, model: FittedModel, added: Mask, complete: Mask) -> Json | None:
    """Far more of the new rows are left out than of the old, or a new file lacks a column."""
    table, data = now.source.table, now.data
    dates = [step["column"] for step in data.log if step["step"] == "window" and "column" in step]
    condition = now.loaded.spec.data.filter
    needed = _as_read(
        now, [*model_nodes([model]), *map(Name, dates), *([parse_expression(condition)] if condition else [])]
    )
    past = np.isin(table.rows, [] if data.past_rows is None else data.past_rows)
    undated = _any_missing(table, _as_read(now, [Name(name) for name in dates]))
    # Rows are meant to leave the window, but not every one of them on arrival.
    unusable = ~complete & ~(past & ~undated & (~added | (added & complete).any()))
    lost, count = added & unusable, int(added.sum())
    if not lost.any():
        return None
    fault = {"kind": "unusable", "count": int(lost.sum()), "of": count}
    if renamed := _lacking_column(now, needed, lost):
        return fault | renamed
    if not _is_more(unusable[added], unusable[~added]):
        return None
    blank = {name: _any_missing(table, [name]) for name in needed}
    reasons = {
        "missing": _any_missing(table, needed) | (np.isin(table.rows, data.table.rows) & ~complete),
        "window": past,
        "filter": ~np.isin(table.rows, data.table.rows) & ~past,
    }
    reason = max(reasons, key=lambda key: (reasons[key] & lost).sum())
    columns = [name for name in needed if (blank[name] & lost).any() and reason == "missing"]
    return fault | {"reason": reason if columns or reason != "missing" else "other", "columns": columns[:MOST_NAMED]}


def _is_more(new: Mask, old: Mask) -> bool:
    """Whether more of the new rows are marked. A streak that came a row or two at a time counts as new in full."""
    if new.all() and not old.all():
        start = np.flatnonzero(~old)[-1] + 1
        new, old = np.append(old[start:], new), old[:start]
    if not len(old) or not (new.all() or new.mean() - old.mean() >= LEAST_UNUSABLE):
        return False
    return larger_share_p_value(int(new.sum()), len(new), int(old.sum()), len(old)) < chances.UNUSABLE


def _any_missing(table: Table, names: Sequence[str]) -> Mask:
    return np.asarray(np.any([np.zeros(len(table), bool), *(table.columns[name].missing for name in names)], axis=0))


def _lacking_column(now: Analysis, needed: Sequence[str], lost: Mask) -> Json | None:
    """A file of lost rows that has nothing in a needed column, and what it may have called that column."""
    table = now.source.table
    blank = {name: column.missing for name, column in table.columns.items()}
    for part in now.source.parts:
        own = slice(*np.searchsorted(table.rows, [part["first_row"], part["last_row"] + 1]))
        if lost[own].all() and (columns := [name for name in needed if blank[name][own].all()]):
            # Another spelling is filled in here, and wherever the usual one is, it is not.
            usual = ~blank[columns[0]]
            others = [name for name, cells in blank.items() if cells[usual].all() and not cells[own].all()]
            if others or part["rows"] >= FEWEST_BLANK:
                found = {"reason": "column", "columns": columns[:MOST_NAMED], "file": part["file"]}
                if len(others) == len(columns) == 1:
                    rename = _in_yaml(others[0], now.data.renamed[columns[0]])
                    found |= {"reason": "spelling", "spelling": others[0], "rename": rename}
                return found
    return None


def _in_yaml(old: str, new: str) -> str:
    old, new = (name if name.isidentifier() else json.dumps(name, ensure_ascii=False) for name in (old, new))
    return f"{{{old}: {new}}}"


def _repeated(now: Analysis, model: FittedModel, added: Mask, complete: Mask) -> Json | None:
    count = int(repeated_rows(now.source.table, _as_read(now, model_nodes([model])), added, complete).sum())
    return {"kind": "repeated", "reason": "repeated", "count": count, "of": int(added.sum())} if count else None


def _shrunk(before: Json, now: Json, name: str, samples: Samples | None, cause: str) -> Json | None:
    """A spec that was edited may mean to use fewer rows, so then only those that were read are counted."""
    if before["data"]["sha256"] == now["data"]["sha256"]:
        return None
    is_alike = cause != "spec" and name in before["models"]
    old, new = (rows_used(run, name) if is_alike else run["data"]["rows_read"] for run in (before, now))
    earlier_faults = (before.get("changes") or {}).get("faults", [])
    old -= sum(fault["count"] for fault in earlier_faults if fault["kind"] == "repeated")  # those were to be removed
    # In a window or a rolling file, the rows that come and those that go differ in number by chance.
    entered = int(samples.added.sum()) if samples else 0
    is_sure = old - new > 3 * math.sqrt(old - new + 2 * entered) if new < old else False
    if new >= old * (1 - SURE_LOSS) and not (is_sure and new <= old * (1 - LEAST_LOSS)):
        return None
    window: Json = next((step for step in now["data"]["steps"] if step["step"] == "window"), {})
    is_moved = is_alike and now["data"]["rows_read"] >= before["data"]["rows_read"] and now["data"]["rows"] < old
    reason = {"reason": "moved", "newest": window["last"]} if is_moved and "last" in window else {"reason": "shrunk"}
    return {"kind": "shrunk", "count": new, "of": old, **reason}


def _cut_off(samples: Samples) -> Json | None:
    """The file has grown, but `data.rows` lets no new row in."""
    old, now = samples.old.source, samples.now.source
    before, size = (sum(len(content) for _, content in source.files) for source in (old, now))
    stated = now.reading.get("rows_stated")
    is_frozen = stated == len(now.table) and size > before and not (samples.counts["added"] or samples.counts["edited"])
    return {"kind": "cut_off", "reason": "cut_off", "count": stated} if is_frozen else None


def _retyped(samples: Samples, name: str) -> Json | None:
    columns = samples.retyped_in(name) if name in samples.old.models else []
    return {"kind": "retyped", "reason": "retyped", "columns": columns[:MOST_NAMED]} if columns else None
