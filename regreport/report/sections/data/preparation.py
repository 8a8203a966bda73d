"""Where the data came from, what was done to it, and what its columns are called."""

from collections.abc import Mapping
from typing import Final

from regreport.formula.syntax import Name, column_names
from regreport.report.sections.data.origin import gathered, size_read
from regreport.report.sections.data.reading import cases_read, how_read, identifiers
from regreport.report.sections.model.names import spoken
from regreport.report.writing import Block, Items, Markup, Writer, code, joined, paragraph
from regreport.results.data import ColumnSummary, DataResult, DataStep

MOST_NAMED = 6  # variables in one sentence
SPLIT: Final = ("train", "validation", "test")


def preparation(w: Writer) -> list[Block]:
    return _history(w, w.results["data"]) + _variables(w, w.results["data"]["columns"])


def _history(w: Writer, data: DataResult) -> list[Block]:
    count, size = w.numbers.count, size_read(w)
    source = w.say("data.from_file" if data["file"] else "data.from_frame", file=code(data["file"]), **size)
    steps = [_step_sentence(w, step) for step in data["steps"]]
    gaps = [Markup("{} ({})").format(code(name), count(cells)) for name, cells in data["missing"].items()]
    texts = [code(name) for name, column in w.analysis.data.table.columns.items() if column.kind == "text"]
    state = [
        w.say("data.rows", rows=count(data["rows"])),
        w.listed("data.missing", gaps) or w.say("data.complete"),
        w.listed("data.text_columns", texts),
    ]
    reading, after = how_read(w, data["reading"]), [*identifiers(w, data["identifiers"]), *cases_read(w, data["cases"])]
    if data["source"] not in ("file", "frame"):
        return [*gathered(w, data), *_listed(w.say("reading.then_prepared"), steps), paragraph(*state), *after]
    if not reading and not steps:
        return [paragraph(source, *state), *after]
    read_from = w.say("reading.opening" if data["file"] else "reading.from_frame", file=code(data["file"]), **size)
    opening: list[Block] = [paragraph(read_from), Items(reading)] if reading else []
    lead = w.say("reading.then_prepared") if reading else joined(source, w.say("data.prepared"))
    return [*opening, *_listed(lead, steps), paragraph(*state), *after]


def _listed(lead: Markup, steps: list[Markup]) -> list[Block]:
    return [paragraph(lead), Items(steps, numbered=True)] if steps else []


def _variables(w: Writer, columns: Mapping[str, ColumnSummary]) -> list[Block]:
    """Needed only where the sentences call a column something other than its name."""
    labels = {name: w.column(name) for name in columns if name in w.spec.data.labels}
    units = {name: unit for name in columns if (unit := w.unit(Name(name)))}
    shown: dict[str, Mapping[str, str]] = {head: texts for head, texts in (("label", labels), ("unit", units)) if texts}
    if not shown:
        return []
    rows = [
        [code(name), w.say(f"data.kinds.{entry['type']}"), *(texts.get(name, "") for texts in shown.values())]
        for name, entry in columns.items()
    ]
    table = w.table(w.say("data.variables_caption"), w.heads("variable", "type", *shown), rows, 2 + len(shown))
    return [paragraph(w.say("data.variables", table=table.ref), _roles(w)), table]


def _roles(w: Writer) -> Markup | None:
    """Said only if all the models share their response."""
    models = w.models.values()
    responses = {model.transform.original for model in models}
    predictors = dict.fromkeys(name for model in models for name in column_names(*model.formula.variables))
    if len(responses) > 1 or not predictors:
        return None
    response = spoken(w, responses.pop())
    if len(predictors) > MOST_NAMED:
        return w.counted("data.roles_counted", len(predictors), response=response)
    return w.listed("data.roles", [w.column(name) for name in predictors], response=response)


def _step_sentence(w: Writer, step: DataStep) -> Markup:
    n = w.numbers
    match step["step"]:
        case "rename":
            pairs = [w.say("data.steps.change", old=code(old), new=code(new)) for old, new in step["names"].items()]
            return w.counted("data.steps.rename", len(pairs), items=w.list(pairs))
        case "recode":
            pairs = [w.say("data.steps.change", old=code(a), new=code(b or "NA")) for a, b in step["changes"].items()]
            return w.counted("data.steps.recode", step["cells"], column=code(step["column"]), items=w.list(pairs))
        case "type":
            return w.say(f"data.steps.type.{step['type']}", column=code(step["column"]))
        case "sort":
            ways = [("down" if key["descending"] else "up", key["column"]) for key in step["by"]]
            keys = w.list([w.say(f"data.steps.{way}", column=code(column)) for way, column in ways])
            return w.say("data.steps.sort_for_series" if "for_series" in step else "data.steps.sort", items=keys)
        case "split":
            parts = [w.say(f"data.steps.{part}", count=n.count(step[part])) for part in SPLIT if part in step]
            key = "split_in_order" if "in_order" in step else "split"
            return w.say(f"data.steps.{key}", items=w.list(parts), seed=w.results["seed"])
        case "group":
            whole = [code(name) for name in step["from_all_rows"]]
            told = w.say("data.steps.group", expression=code(step["expression"]), kept=n.count(step["kept"]))
            return joined(told, w.say("data.steps.from_all_rows", items=w.list(whole)) if whole else None)
        case "scale":
            return _scale(w, step)
        case "window":
            return _window(w, step)
        case "derive":
            return w.say("data.steps.derive", column=code(step["column"]), expression=code(step["expression"]))
        case "filter":
            kept, removed = (n.count(step[key]) for key in ("kept", "removed"))
            told = w.say("data.steps.filter", expression=code(step["expression"]), kept=kept, removed=removed)
            return joined(told, w.counted("data.steps.undecided", step["undecided"]) if step["undecided"] else None)
    names = [code(name) for name in step["columns"]]
    return w.say(f"data.steps.{step['step']}", len(names) > 1, items=w.list(names))


def _scale(w: Writer, step: DataStep) -> Markup:
    items = w.list([code(item) for item in step["items"]])
    ends = {key: w.numbers.brief(end, 5) for key, end in zip(("low", "high"), step["range"] or (), strict=False)}
    return joined(
        w.say(f"questionnaire.step.{step['score']}", column=code(step["column"]), items=items),
        w.listed("questionnaire.step.reversed", [code(item) for item in step["reverse"]], **ends),
        w.say("questionnaire.step.replaces") if step["replaces"] else None,
    )


def _window(w: Writer, step: DataStep) -> Markup:
    values = {key: w.numbers.count(step[key]) for key in ("kept", "removed")}
    values["span"] = w.counted(f"sources.span.{step['unit']}", step["length"])
    key = "sources.window." + ("dates" if "column" in step else "rows") + ("" if step["removed"] else "_all")
    if "column" not in step:
        return w.say(key, False, **values)
    told = w.say(key, False, column=code(step["column"]), first=step["first"], last=step["last"], **values)
    return joined(told, w.counted("sources.window.undated", step["undated"]) if step["undated"] else None)
