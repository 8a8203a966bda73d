"""What changed in the data: rows, columns, levels, and the values of the predictors."""

from collections.abc import Iterator
from typing import Final

from regreport.formula.syntax import Name
from regreport.report.sections.model.names import level_name, measured
from regreport.report.writing import Markup, Writer, code, joined
from regreport.results.changes import Changes, Drift, Fault
from regreport.results.data import UnusableFiles

MOST_DRIFTS = 4
ROW_COUNTS: Final = ("added", "removed", "edited", "left")


def row_sentences(w: Writer, changes: Changes) -> Iterator[Markup]:
    rows, n = changes["rows"], w.numbers
    counted = {key: rows[key] for key in ROW_COUNTS if rows.get(key)}
    is_windowed = bool(w.spec.monitor and w.spec.monitor.window) and changes["cause"] == "data"
    edited = w.list([code(name) for name in rows.get("edited_columns", [])])
    for key, count in counted.items():
        yield w.counted(f"changes.rows.{'window' if key == 'left' and is_windowed else key}", count, items=edited)
    if "added" in rows and not counted:
        yield w.say("changes.rows.same")
    if rows["before"] != rows["now"]:
        yield w.say("changes.rows.total", before=n.count(rows["before"]), now=n.count(rows["now"]))
    elif counted:
        yield w.say("changes.rows.same_total", now=n.count(rows["now"]))


def fault_sentence(w: Writer, fault: Fault | UnusableFiles) -> Markup:
    words = {key: _worded(w, value) for key, value in fault.items() if key != "rows"}
    sentence = w.say(f"changes.faults.{fault['reason']}", **{"columns": "", "files": ""} | words)
    if not (since := fault.get("since")):
        return sentence
    run, setting = words["since"], code(f"accept: {since}")
    return joined(w.say("changes.faults.standing", run=run), sentence, w.say("changes.faults.accept", setting=setting))


def _worded(w: Writer, value: object) -> Markup | str:
    if isinstance(value, list):
        return w.list([code(name) for name in value])
    return w.numbers.count(value) if isinstance(value, int) else code(value)


def column_sentences(w: Writer, changes: Changes) -> Iterator[Markup | None]:
    """The columns and levels that came or went, and the predictors that drifted."""
    for key, names in (changes["columns"] or {}).items():
        yield w.listed(f"changes.columns.{key}", [code(name) for name in names])
    for found in changes["levels"]:
        name, levels = w.column(found["column"]), w.list([*map(code, found["levels"])], found["count"])
        yield w.say(f"changes.levels.{found['change']}", found["count"] > 1, name=name, items=levels)
    yield from (_drift(w, drift) for drift in changes["drift"][:MOST_DRIFTS])
    yield w.listed("changes.drift.others", [w.column(drift["column"]) for drift in changes["drift"][MOST_DRIFTS:]])


def _drift(w: Writer, drift: Drift) -> Markup:
    name = drift["column"]
    before, now = (
        w.numbers.percent(value) if "level" in drift else measured(w, w.numbers.number(value), Name(name))
        for value in (drift["before"], drift["now"])
    )
    level = code(level_name(w, drift.get("level", "")))
    return w.say(f"changes.drift.{drift['kind']}", name=w.column(name), level=level, before=before, now=now)
