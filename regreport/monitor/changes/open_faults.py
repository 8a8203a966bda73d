"""The faults of the run before that are still in the data. Each is told on until it is mended or accepted."""

import numpy as np
import pandas as pd

from regreport.analysis.run import Analysis
from regreport.analysis.unusable_files import aged_rows, as_read, complete_rows
from regreport.core.arrays import Integers, Mask
from regreport.monitor.changes.rows import NONE, row_keys
from regreport.monitor.changes.samples import Samples
from regreport.results.plain import Json
from regreport.results.usage import model_nodes

LEAST_LOSS = 0.3  # of the rows
LATER_REASONS = {"repeated": "still_repeated", "window": "still_outside"}  # for any other, `still_unusable`


def earlier_faults(before: Json) -> list[Json]:
    """A first run has no changes, but its alerts hold its faults."""
    if changes := before.get("changes"):
        return list(changes.get("faults", []))
    return [alert["fault"] for alert in before.get("monitor", {}).get("alerts", []) if "fault" in alert]


def rows_used(results: Json, name: str) -> int:
    """By this model, with those that a split holds out."""
    return int(results["data"]["rows"] - results["models"][name]["rows_incomplete"])


def as_ranges(numbers: Integers) -> list[list[int]]:
    """The first and last of each stretch of these ascending numbers."""
    breaks = np.flatnonzero(np.diff(numbers) > 1)
    ends = np.column_stack([np.append(numbers[:1], numbers[breaks + 1]), np.append(numbers[breaks], numbers[-1:])])
    return list(ends.tolist())


def open_faults(before: Json, now: Analysis, samples: Samples | None, cause: str, new: list[Json]) -> list[Json]:
    """Each has the run `since` which it is known. One that is among the `new` again is left to them."""
    monitor, found = now.loaded.spec.monitor, dict[str, Json]()
    for earlier in earlier_faults(before):
        fault = {"since": before["monitor"]["run"]} | earlier
        if monitor and fault["since"] <= (monitor.accept or 0):
            continue
        name = fault["model"] if fault.get("model") in now.models else now.results["chosen"]
        if left := _of_rows(fault, name, now, samples) if "rows" in fault else _left(fault, name, now, samples, cause):
            twin = found.get(_subject(left))
            found[_subject(left)] = _joined(left, twin) if twin and "rows" in left else left
    told_anew = set(map(_subject, new))
    return [fault for subject, fault in found.items() if subject not in told_anew]


def _subject(fault: Json) -> str:
    """Equal for the faults that are told as one."""
    return str(fault["reason"] if "rows" in fault else fault.get("files") or fault.get("columns") or fault["kind"])


def _left(fault: Json, name: str, now: Analysis, samples: Samples | None, cause: str) -> Json | None:
    """The fault as it is today, or None if it is mended."""
    if "files" in fault:
        entries = (e for e in now.results["data"].get("unusable_files", []) if set(e["files"]) & set(fault["files"]))
        return next(({"kind": "unusable", "since": fault["since"], **entry} for entry in entries), None)
    if fault["kind"] == "shrunk":
        count = rows_used(now.results, name)
        return fault | {"count": count} if cause != "spec" and count <= fault["of"] * (1 - LEAST_LOSS) else None
    if fault["kind"] == "cut_off":
        return fault if now.source.reading.get("rows_stated") == fault["count"] else None
    changed_back = samples.retyped_in(name) if samples and name in samples.old.models else []
    columns = [column for column in fault["columns"] if column not in (*changed_back, *now.loaded.spec.data.types)]
    return fault | {"columns": columns} if columns and set(columns) <= now.results["data"]["columns"].keys() else None


def _of_rows(fault: Json, name: str, now: Analysis, samples: Samples | None) -> Json | None:
    """One copy keeps the fault open. A few rows that stay incomplete do not, since any delivery may have those."""
    table, data, model = now.source.table, now.data, now.models[name]
    reason = fault["reason"] if "first" in fault else LATER_REASONS.get(fault["reason"], "still_unusable")
    marked, complete = _marked(fault, now, samples), complete_rows(table, data, model)
    if reason == "still_repeated":
        keys, left = row_keys(table, as_read(data, model_nodes([model]))), marked & complete
        left[complete] &= pd.Index(keys[complete]).duplicated(keep=False)
    else:
        left = marked & ~complete & (~aged_rows(table, data) | (reason == "still_outside"))
    rows, at_first = table.rows[left], fault["of" if "first" in fault else "count"]
    if len(rows) <= (0 if reason == "still_repeated" else at_first // 2):
        return None
    kept = {key: fault[key] for key in ("kind", "since", "model")}
    return kept | {"reason": reason, "count": len(rows), "of": at_first, "first": int(rows[0]), "rows": as_ranges(rows)}


def _marked(fault: Json, now: Analysis, samples: Samples | None) -> Mask:
    """Today's rows that were the fault's. Without the earlier data, their numbers must do."""
    numbers = np.append(samples.old.source.table.rows, NONE)[samples.pairing.earlier] if samples else None
    return np.isin(now.source.table.rows if numbers is None else numbers, _numbers(fault))


def _numbers(fault: Json) -> Integers:
    return np.concatenate([np.arange(first, last + 1) for first, last in fault["rows"]])


def _joined(one: Json, other: Json) -> Json:
    """So that a fault that comes every week is not a longer list of alerts every week."""
    rows = np.union1d(_numbers(one), _numbers(other))
    counts = {"count": len(rows), "of": one["of"] + other["of"], "first": int(rows[0])}
    return one | counts | {"since": max(one["since"], other["since"]), "rows": as_ranges(rows)}
