"""What changed in the data: rows, columns, levels, and the values of the predictors."""

from typing import Final

from regreport.formula.syntax import Name
from regreport.report.sections.model.names import level_name, measured
from regreport.report.writing import Markup, Writer, code, joined
from regreport.results.changes import Changes, Drift, Fault
from regreport.results.data import UnusableFiles

MOST_DRIFTS = 4
ROW_COUNTS: Final = ("added", "removed", "edited", "left")


def row_sentences(w: Writer, changes: Changes) -> list[Markup | None]:
    rows, n = changes["rows"], w.numbers
    counted = {key: rows[key] for key in ROW_COUNTS if rows.get(key)}
    is_windowed = bool(w.spec.monitor and w.spec.monitor.window) and changes["cause"] == "data"
    edited = w.list([code(name) for name in rows.get("edited_columns", [])])
    sentences: list[Markup | None] = [
        w.counted(f"changes.rows.{'window' if key == 'left' and is_windowed else key}", count, items=edited)
        for key, count in counted.items()
    ]
    if "added" in rows and not counted:
        sentences.append(w.say("changes.rows.same"))
    if rows["before"] != rows["now"]:
        sentences.append(w.say("changes.rows.total", before=n.count(rows["before"]), now=n.count(rows["now"])))
    elif counted:
        sentences.append(w.say("changes.rows.same_total", now=n.count(rows["now"])))
    return sentences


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


def column_sentences(w: Writer, changes: Changes) -> list[Markup | None]:
    columns = changes["columns"] or {}
    return [
        *(w.listed(f"changes.columns.{key}", [code(name) for name in names]) for key, names in columns.items()),
        *(
            w.say(
                f"changes.levels.{found['change']}",
                found["count"] > 1,
                name=w.label(Name(found["column"])),
                items=w.list([code(level) for level in found["levels"]], found["count"]),
            )
            for found in changes["levels"]
        ),
    ]


def drift_sentences(w: Writer, changes: Changes) -> list[Markup | None]:
    found = changes["drift"]
    others = [w.label(Name(drift["column"])) for drift in found[MOST_DRIFTS:]]
    return [*(_drift(w, drift) for drift in found[:MOST_DRIFTS]), w.listed("changes.drift.others", others)]


def _drift(w: Writer, drift: Drift) -> Markup:
    name = drift["column"]
    before, now = (
        w.numbers.percent(value) if "level" in drift else measured(w, w.numbers.number(value), Name(name))
        for value in (drift["before"], drift["now"])
    )
    level = code(level_name(w, drift.get("level", "")))
    return w.say(f"changes.drift.{drift['kind']}", name=w.label(Name(name)), level=level, before=before, now=now)
