"""What changed in the data: rows, columns, levels, and the values of the predictors."""

from regreport.formula.syntax import Name
from regreport.report.sections.model.names import level_name, measured
from regreport.report.sections.monitoring.names import column
from regreport.report.writing import Markup, Writer, code, joined
from regreport.results.plain import Json

MOST_DRIFTS = 4


def row_sentences(w: Writer, changes: Json) -> list[Markup | None]:
    rows, n = changes["rows"], w.numbers
    counted = [key for key in ("added", "removed", "edited", "left") if rows.get(key)]
    is_windowed = bool(w.spec.monitor and w.spec.monitor.window) and changes["cause"] == "data"
    edited = w.list([code(name) for name in rows.get("edited_columns", [])])
    sentences: list[Markup | None] = [
        w.counted(f"changes.rows.{'window' if key == 'left' and is_windowed else key}", rows[key], items=edited)
        for key in counted
    ]
    if "added" in rows and not counted:
        sentences.append(w.say("changes.rows.same"))
    if rows["before"] != rows["now"]:
        sentences.append(w.say("changes.rows.total", before=n.count(rows["before"]), now=n.count(rows["now"])))
    elif counted:
        sentences.append(w.say("changes.rows.same_total", now=n.count(rows["now"])))
    return sentences


def fault_sentence(w: Writer, fault: Json) -> Markup:
    counts = {key: w.numbers.count(fault[key]) for key in ("count", "of", "first") if key in fault}
    names = {key: code(fault[key]) for key in ("spelling", "rename", "newest") if key in fault}
    lists = {key: w.list([code(name) for name in fault.get(key, [])]) for key in ("columns", "files")}
    sentence = w.say(f"changes.faults.{fault['reason']}", **lists, **counts, **names)
    if "since" not in fault:
        return sentence
    run, setting = w.numbers.count(fault["since"]), code(f"accept: {fault['since']}")
    return joined(w.say("changes.faults.standing", run=run), sentence, w.say("changes.faults.accept", setting=setting))


def column_sentences(w: Writer, changes: Json) -> list[Markup | None]:
    columns = changes["columns"] or {}
    return [
        *(w.listed(f"changes.columns.{key}", [code(name) for name in names]) for key, names in columns.items()),
        *(
            w.say(
                f"changes.levels.{found['change']}",
                found["count"] > 1,
                name=column(w, found["column"]),
                items=w.list([code(level) for level in found["levels"]], found["count"]),
            )
            for found in changes["levels"]
        ),
    ]


def drift_sentences(w: Writer, changes: Json) -> list[Markup | None]:
    found = changes["drift"]
    others = [column(w, drift["column"]) for drift in found[MOST_DRIFTS:]]
    return [*(_drift(w, drift) for drift in found[:MOST_DRIFTS]), w.listed("changes.drift.others", others)]


def _drift(w: Writer, drift: Json) -> Markup:
    name = drift["column"]
    before, now = (
        w.numbers.percent(drift[key]) if "level" in drift else measured(w, w.numbers.number(drift[key]), Name(name))
        for key in ("before", "now")
    )
    level = code(level_name(w, drift.get("level", "")))
    return w.say(f"changes.drift.{drift['kind']}", name=column(w, name), level=level, before=before, now=now)
