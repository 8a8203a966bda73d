"""Where the data came from, what was done to it, and what its columns are called."""

from collections.abc import Mapping

from regreport.formula.syntax import Name, column_names
from regreport.report.sections.data.origin import gathered, size_read
from regreport.report.sections.data.reading import cases_read, how_read, identifiers
from regreport.report.sections.data.steps import step_sentence
from regreport.report.sections.model.names import spoken
from regreport.report.writing import Block, Items, Markup, Writer, code, joined, paragraph
from regreport.results.data import ColumnSummary, DataResult

MOST_NAMED = 6  # variables in one sentence


def preparation(w: Writer) -> list[Block]:
    return _history(w, w.results["data"]) + _variables(w, w.results["data"]["columns"])


def _history(w: Writer, data: DataResult) -> list[Block]:
    count, size = w.numbers.count, size_read(w)
    source = w.say("data.from_file" if data["file"] else "data.from_frame", file=code(data["file"]), **size)
    steps = [step_sentence(w, step) for step in data["steps"]]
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
    labels = {name: w.label(Name(name)) for name in columns if name in w.spec.data.labels}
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
    models = w.analysis.models.values()
    responses = {model.transform.original for model in models}
    predictors = dict.fromkeys(name for model in models for name in column_names(*model.formula.variables))
    if len(responses) > 1 or not predictors:
        return None
    response = spoken(w, responses.pop())
    if len(predictors) > MOST_NAMED:
        return w.counted("data.roles_counted", len(predictors), response=response)
    return w.listed("data.roles", [w.label(Name(name)) for name in predictors], response=response)
