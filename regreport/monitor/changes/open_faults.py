"""The faults of the run before that are still in the data. Each is told on until it is mended or accepted."""

import numpy as np
import pandas as pd

from regreport.analysis.run import Analysis
from regreport.analysis.unusable_files import aged_rows, complete_rows
from regreport.core.arrays import Integers, Mask
from regreport.formula.syntax import column_names
from regreport.monitor.changes.rows import as_ranges, row_keys
from regreport.monitor.changes.samples import Samples
from regreport.results.changes import Cause, Fault
from regreport.results.data import UnusableFiles
from regreport.results.usage import model_nodes
from regreport.results.whole import Results

LEAST_LOSS = 0.3  # of the rows
LATER_REASONS = {"repeated": "still_repeated", "window": "still_outside"}  # for any other, `still_unusable`


def earlier_faults(before: Results) -> list[Fault]:
    """A first run has no changes, but its alerts hold its faults."""
    if changes := before.get("changes"):
        return list(changes.get("faults", []))
    return [alert["fault"] for alert in before["monitor"]["alerts"] if "fault" in alert] if "monitor" in before else []


def as_fault(files: UnusableFiles) -> Fault:
    return {**Fault(kind="unusable", reason=files["reason"]), **files}


def rows_used(results: Results, name: str) -> int:
    """By this model, with those that a split holds out."""
    return results["data"]["rows"] - results["models"][name]["rows_incomplete"]


def open_faults(before: Results, now: Analysis, samples: Samples | None, cause: Cause, new: list[Fault]) -> list[Fault]:
    """Each has the run `since` which it is known. One that is among the `new` again is left to them."""
    monitor, found = now.loaded.spec.monitor, dict[str, Fault]()
    for earlier in earlier_faults(before):
        fault: Fault = {"since": before["monitor"]["run"] or 0, **earlier}
        if monitor and fault["since"] <= (monitor.accept or 0):
            continue
        name = fault["model"] if fault.get("model") in now.models else now.results["chosen"]
        if left := _of_rows(fault, name, now, samples) if "rows" in fault else _left(fault, name, now, samples, cause):
            twin = found.get(_subject(left))
            found[_subject(left)] = _joined(left, twin) if twin and "rows" in left else left
    told_anew = set(map(_subject, new))
    return [fault for subject, fault in found.items() if subject not in told_anew]


def _subject(fault: Fault) -> str:
    """Equal for the faults that are told as one."""
    return str(fault["reason"] if "rows" in fault else fault.get("files") or fault.get("columns") or fault["kind"])


def _left(fault: Fault, name: str, now: Analysis, samples: Samples | None, cause: Cause) -> Fault | None:
    """The fault as it is today, or None if it is mended."""
    if "files" in fault:
        entries = (e for e in now.results["data"].get("unusable_files", []) if set(e["files"]) & set(fault["files"]))
        return next((as_fault(entry) | {"since": fault["since"]} for entry in entries), None)
    if fault["kind"] == "shrunk":
        count = rows_used(now.results, name)
        return {**fault, "count": count} if cause != "spec" and count <= fault["of"] * (1 - LEAST_LOSS) else None
    if fault["kind"] == "cut_off":
        return fault if now.source.reading.get("rows_stated") == fault["count"] else None
    changed_back = samples.retyped_in(name) if samples else []
    columns = [column for column in fault["columns"] if column not in (*changed_back, *now.loaded.spec.data.types)]
    return fault | {"columns": columns} if columns and set(columns) <= now.results["data"]["columns"].keys() else None


def _of_rows(fault: Fault, name: str, now: Analysis, samples: Samples | None) -> Fault | None:
    """One copy keeps the fault open. A few rows that stay incomplete do not, since any delivery may have those."""
    table, data, model = now.source.table, now.data, now.models[name]
    reason = fault["reason"] if "first" in fault else LATER_REASONS.get(fault["reason"], "still_unusable")
    marked, complete = _marked(fault, now, samples), complete_rows(table, data, model)
    if reason == "still_repeated":
        keys, left = row_keys(table, data.as_read(column_names(*model_nodes([model])))), marked & complete
        left[complete] &= pd.Index(keys[complete]).duplicated(keep=False)
    else:
        left = marked & ~complete & (~aged_rows(table, data) | (reason == "still_outside"))
    rows, at_first = table.rows[left], fault["of"] if "first" in fault else fault["count"]
    if len(rows) <= (0 if reason == "still_repeated" else at_first // 2):
        return None
    kept = Fault(kind=fault["kind"], reason=reason, since=fault["since"], model=fault["model"], of=at_first)
    return _about(rows, kept)


def _about(rows: Integers, fault: Fault) -> Fault:
    return {**fault, "count": len(rows), "first": int(rows[0]), "rows": as_ranges(rows)}


def _marked(fault: Fault, now: Analysis, samples: Samples | None) -> Mask:
    """Today's rows that were the fault's. Without the earlier data, their numbers must do."""
    return np.isin(samples.earlier_numbers if samples else now.source.table.rows, _numbers(fault))


def _numbers(fault: Fault) -> Integers:
    return np.concatenate([np.arange(first, last + 1) for first, last in fault["rows"]])


def _joined(one: Fault, other: Fault) -> Fault:
    """So that a fault that comes every week is not a longer list of alerts every week."""
    rows = np.union1d(_numbers(one), _numbers(other))
    return _about(rows, {**one, "of": one["of"] + other["of"], "since": max(one["since"], other["since"])})
