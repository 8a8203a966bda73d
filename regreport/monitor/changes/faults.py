"""Faults in the delivery of data. They need not move any estimate, so no test of a model would see them."""

import math
from collections.abc import Sequence

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.analysis.run import Analysis
from regreport.analysis.unusable_files import aged_rows, any_missing, complete_rows, needed_headers
from regreport.core.arrays import Mask
from regreport.engine.drift import larger_share_p_value
from regreport.formula.syntax import column_names
from regreport.monitor.changes import thresholds
from regreport.monitor.changes.open_faults import LEAST_LOSS, as_fault, earlier_faults, open_faults, rows_used
from regreport.monitor.changes.repeats import repeated_rows
from regreport.monitor.changes.rows import NONE, as_ranges, row_keys
from regreport.monitor.changes.samples import Samples
from regreport.results.changes import Cause, Fault
from regreport.results.usage import model_nodes
from regreport.results.whole import Results

LEAST_UNUSABLE = 0.2  # of the new rows, beyond the share among the old
SURE_LOSS = 0.5
FAR_BELOW = 5  # standard deviations of a count, which the largest of many runs exceeds by chance
MOST_NAMED = 5


def first_faults(now: Analysis) -> list[Fault]:
    """Those that show without an earlier run. A column that the feed gained after its first files is no fault."""
    files = [part["file"] for part in now.source.parts]
    return [
        as_fault(entry)
        for entry in now.results["data"].get("unusable_files", [])
        if "spelling" in entry or entry["files"] != files[: len(entry["files"])]
    ]


def find_faults(
    before: Results, now: Analysis, samples: Samples | None, cause: Cause, names: Sequence[str]
) -> list[Fault]:
    """The new ones, each kind from the first of the models `names` that has it. Then those that are not yet mended."""
    table = now.source.table
    added = samples.pairing.earlier == NONE if samples else np.arange(len(table)) >= before["data"]["rows_read"]
    known = {file for entry in before["data"].get("unusable_files", []) for file in entry["files"]}
    unusable = first_faults(now)
    of_files = [fault for fault in unusable if not known.issuperset(fault["files"])]
    unexplained = added & ~_in_files(now, [file for fault in unusable for file in fault["files"]])
    names = list(dict.fromkeys([now.results["chosen"], *names]))
    found: dict[str, Fault] = {}
    for name in names:
        model = now.models[name]
        complete = complete_rows(table, now.data, model)
        for fault in (
            _unusable(now, model, unexplained, complete, samples),
            _repeated(now, model, added, complete),
            _shrunk(before, now.results, name, samples, cause),
            _retyped(before, samples, name) if samples and cause == "data" else None,
            _cut_off(samples) if samples else None,
        ):
            if fault:
                found.setdefault(fault["kind"], {**fault, "model": name})
    new = [*of_files, *found.values()]
    return [*new, *open_faults(before, now, samples, cause, new)]


def most_rows(before: Results, now: Results, cause: Cause, faults: list[Fault]) -> int | None:
    """By which a slow loss is measured."""
    if faults or cause == "spec":
        return None
    return max(rows_used(now, now["chosen"]), _most_before(before))


def _most_before(before: Results) -> int:
    changes = before.get("changes")
    return changes["rows"].get("most") or 0 if changes else rows_used(before, before["chosen"])


def _in_files(now: Analysis, files: Sequence[str]) -> Mask:
    parts = now.source.parts or [{"file": None, "rows": len(now.source.table)}]
    return np.repeat([part["file"] in files for part in parts], [part["rows"] for part in parts])


def _unusable(now: Analysis, model: FittedModel, added: Mask, complete: Mask, samples: Samples | None) -> Fault | None:
    """Far more of the new rows are left out than of the old."""
    table, data = now.source.table, now.data
    needed = needed_headers(data, model)
    past = np.isin(table.rows, [] if data.past_rows is None else data.past_rows)
    analysed = np.isin(table.rows, data.table.rows)
    filtered = ~analysed & ~past
    # Rows are meant to leave the window, but not every one of them on arrival.
    unusable = ~complete & ~(aged_rows(table, data) & (~added | (added & complete).any()))
    if not (lost := added & unusable).any():
        return None
    undecided = any_missing(table, data.as_read(data.steering("filter", "window")))
    reasons = {"missing": undecided | (analysed & ~complete), "window": past, "filter": filtered}
    reason = max(reasons, key=lambda key: (reasons[key] & lost).sum())
    if reason == "filter" and _is_usual_stretch(now, filtered, added):
        return None
    # The latest rows of a feed may always lack a value that comes with the next delivery.
    late = np.flatnonzero(lost)[: _filled_in(samples, needed) if samples and reason == "missing" else 0]
    unusable[late] = False
    if not _is_more(unusable[added], unusable[~added]):
        return None
    columns = [name for name in needed if reason == "missing" and (table.columns[name].missing & lost).any()]
    return {
        "kind": "unusable",
        "reason": reason if columns or reason != "missing" else "other",
        "count": int(lost.sum()),
        "of": int(added.sum()),
        "columns": columns[:MOST_NAMED],
        "rows": as_ranges(table.rows[lost]),
    }


def _is_usual_stretch(now: Analysis, filtered: Mask, added: Mask) -> bool:
    """Whether the filter has left out such rows before, in long stretches: each region may send a file of its own."""
    keys = row_keys(now.source.table, now.data.as_read(now.data.steering("filter")))
    longest = max((last - first + 1 for first, last in as_ranges(np.flatnonzero(filtered[~added]))), default=0)
    lost = filtered & added
    return bool(lost.sum() <= 2 * longest and np.isin(keys[lost], keys[filtered & ~added]).all())


def _filled_in(samples: Samples, needed: Sequence[str]) -> int:
    """How many rows lacked a value in the earlier run and have it now."""
    old, earlier = samples.read_before, samples.pairing.earlier
    lacked = any_missing(old, [name for name in needed if name in old.columns])[earlier] & (earlier != NONE)
    return int(np.sum(lacked & ~any_missing(samples.now.source.table, needed)))


def _is_more(new: Mask, old: Mask) -> bool:
    """Whether more of the new rows are marked. A streak that came a row or two at a time counts as new in full."""
    if new.all() and not old.all():
        start = np.flatnonzero(~old)[-1] + 1
        new, old = np.append(old[start:], new), old[:start]
    if not len(old) or not (new.all() or new.mean() - old.mean() >= LEAST_UNUSABLE):
        return False
    return larger_share_p_value(int(new.sum()), len(new), int(old.sum()), len(old)) < thresholds.UNUSABLE


def _repeated(now: Analysis, model: FittedModel, added: Mask, complete: Mask) -> Fault | None:
    table = now.source.table
    own, response = (now.data.as_read(column_names(*own)) for own in (model_nodes([model]), [model.formula.response]))
    rows = table.rows[repeated_rows(table, own, response, added, complete)]
    fault = Fault(kind="repeated", reason="repeated", count=len(rows), of=int(added.sum()), rows=as_ranges(rows))
    return fault if len(rows) else None


def _shrunk(before: Results, now: Results, name: str, samples: Samples | None, cause: Cause) -> Fault | None:
    """A spec that was edited may mean to use fewer rows, so then only those that were read are counted."""
    if before["data"]["sha256"] == now["data"]["sha256"]:
        return None
    is_alike = cause != "spec" and name in before["models"]
    old, new = (rows_used(run, name) if is_alike else run["data"]["rows_read"] for run in (before, now))
    old -= sum(fault["count"] for fault in earlier_faults(before) if fault["kind"] == "repeated")  # were to be removed
    window = next((step for step in now["data"]["steps"] if step["step"] == "window"), None)
    most = _most_before(before) if is_alike and not window and name == now["chosen"] == before["chosen"] else 0
    if new < min(most * SURE_LOSS, most - FAR_BELOW * math.sqrt(most)):
        old = most
    # In a window or a rolling file, the rows that come and those that go differ in number by chance.
    entered = int(samples.added.sum()) if samples else 0
    is_sure = old - new > 3 * math.sqrt(old - new + 2 * entered) if new < old else False
    if new >= old * SURE_LOSS and not (is_sure and new <= old * (1 - LEAST_LOSS)):
        return None
    is_moved = is_alike and now["data"]["rows_read"] >= before["data"]["rows_read"] and now["data"]["rows"] < old
    fault = Fault(kind="shrunk", reason="shrunk", count=new, of=old)
    return {**fault, "reason": "moved", "newest": window["last"]} if is_moved and window and "last" in window else fault


def _cut_off(samples: Samples) -> Fault | None:
    """The file has grown, but `data.rows` lets no new row in."""
    old, now = samples.old.source, samples.now.source
    before, size = (sum(len(content) for _, content in source.files) for source in (old, now))
    stated = now.reading.get("rows_stated")
    is_frozen = stated == len(now.table) and size > before and not (samples.counts["added"] or samples.counts["edited"])
    return {"kind": "cut_off", "reason": "cut_off", "count": len(now.table)} if is_frozen else None


def _retyped(before: Results, samples: Samples, name: str) -> Fault | None:
    """A column that gets its type back has been mended."""
    told = [column for fault in earlier_faults(before) if fault["kind"] == "retyped" for column in fault["columns"]]
    columns = [column for column in samples.retyped_in(name) if column not in told]
    return {"kind": "retyped", "reason": "retyped", "columns": columns[:MOST_NAMED]} if columns else None
