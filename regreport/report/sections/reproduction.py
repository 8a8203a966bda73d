"""The appendix for someone who repeats the analysis: how the data was read, and the spec's names for things."""

import json
import shlex
from collections.abc import Iterator, Sequence

import yaml

from regreport.core.problems import printable
from regreport.formula.syntax import column_names
from regreport.report.document.blocks import Listing
from regreport.report.document.catalogue import flattened
from regreport.report.sections.data.origin import how_obtained
from regreport.report.sections.data.preparation import is_brief, recoding, recodings, steps_of, used_columns
from regreport.report.sections.model.names import capital
from regreport.report.writing import Block, Markup, Row, Writer, code, paragraph
from regreport.results.usage import model_nodes
from regreport.spec.discreet import discreet_text
from regreport.system.secrets import with_addresses_cut

MOST_NAMED = 8
CHECKSUM = 12  # of its digits; results.json has them all
Told = tuple[Markup | None, list[Block]]  # a sentence, and the table that it speaks of


def reproduction(w: Writer) -> list[Block]:
    data, used = w.results["data"], used_columns(w)
    modelled = [*data["columns"], *column_names(*model_nodes(w.models.values()))]
    made = {w.analysis.data.row_label, *w.analysis.data.derivations}
    variables = list(dict.fromkeys([*modelled, *(name for name in used if name in made)]))
    told, files = how_obtained(w, used)
    columns, models = _columns(w, variables), _models(w)
    stamp = {"version": w.results["versions"]["regreport"], "checksum": code(data["sha256"][:CHECKSUM])}
    again = w.say("rerun.command", command=_command(w), seed=w.results["seed"], **stamp)
    about = paragraph(*told, *_steps(w, used), columns[0], models[0], again)
    return [about, *files, *columns[1], *models[1]]


def spec(w: Writer) -> list[Block]:
    loaded = w.analysis.loaded
    specs = [loaded.whole, loaded] if loaded.whole and w is w.all_parts[0] else [loaded]
    texts = (one.text or yaml.safe_dump(one.document.content, allow_unicode=True, sort_keys=False) for one in specs)
    listings = [Listing(discreet_text(text).strip()) for text in texts]
    return [paragraph(w.say("reproduction.about", command=_command(w))), *listings]


def _steps(w: Writer, used: list[str]) -> Iterator[Markup | None]:
    """Those that the body does not tell."""
    if not is_brief(found := recodings(w)):
        yield from (recoding(w, *entry) for entry in found)
    types: dict[str, list[Markup]] = {}
    for step in (step for step in steps_of(w, "type") if step["column"] in used):
        types.setdefault(step["type"], []).append(code(step["column"]))
    for kind, names in types.items():
        yield w.say(f"data.steps.type.{kind}", len(names) > 1, column=w.list(names[:MOST_NAMED], len(names)))
    for step in (step for step in steps_of(w, "sort") if "for_series" not in step):
        ways = [("down" if key["descending"] else "up", key["column"]) for key in step["by"]]
        yield w.say("data.steps.sort", items=w.list([w.say(f"data.steps.{way}", column=code(by)) for way, by in ways]))
    for step in steps_of(w, "filter"):
        yield w.say("rerun.filter", expression=code(step["expression"]))
    yield w.listed("rerun.replaced", [code(step["column"]) for step in steps_of(w, "scale") if step["replaces"]])


def _columns(w: Writer, variables: list[str]) -> Told:
    """Needed only if the report calls a column something other than the file does."""
    data = w.analysis.data
    origins: dict[str, Markup | str] = {new: old for old, new in data.renamed.items() if old != new}
    origins |= {step["column"]: code(step["expression"]) for step in steps_of(w, "derive")}
    origins |= {name: _span(w, scale.items) for name, scale in data.scales.items()}
    if not (names := [name for name in variables if name in origins or name in w.spec.data.labels]):
        return None, []
    cells: dict[str, Row] = {"rerun.column": [code(name) for name in names]}
    if w.spec.data.labels.keys() & names:
        cells = {"variable": [capital(w.column(name)) for name in names], **cells}
    if origins.keys() & names:
        cells["rerun.origin"] = [origins.get(name, "") for name in names]
    table = w.table_of(w.say("rerun.columns_caption"), cells, len(cells))
    return w.say("rerun.columns", table=table.ref), [table]


def _span(w: Writer, items: Sequence[str]) -> str:
    """From the first to the last, if they stand together in the file."""
    names = [*w.analysis.data.renamed.values()]
    start = names.index(items[0]) if items[0] in names else 0
    is_run = len(items) > 3 and names[start : start + len(items)] == [*items]
    return f"{items[0]}–{items[-1]}" if is_run else ", ".join(items)


def _models(w: Writer) -> Told:
    if len(w.models) == 1:
        return w.say("rerun.formula", formula=_formula(w, w.results["chosen"])), []
    rows = [[w.model_title(name), code(name), _formula(w, name)] for name in w.models]
    table = w.table(w.say("rerun.models_caption"), w.heads("model", "rerun.key", "formula"), rows, 3)
    return w.say("rerun.models", table=table.ref), [table]


def _formula(w: Writer, name: str) -> Markup:
    """As the spec writes it, with the keys that make another model of it."""
    model = w.spec.models[name]
    options = model.model_dump(exclude={"formula", "label", "search", "tests"}, exclude_unset=True, by_alias=True)
    settings = (code(f"{'.'.join(key)}: {_typed(value)}") for key, value in flattened(options) if value is not None)
    return Markup("; ").join([code(model.formula), *settings])


def _command(w: Writer) -> Markup:
    loaded = w.analysis.loaded.whole or w.analysis.loaded
    settings = [f"{key}={with_addresses_cut(_typed(value))}" for key, value in loaded.overrides.items()]
    options = [word for setting in settings for word in ("--set", setting)]
    words = ["regreport", "run", f"{printable(loaded.name)}.yaml", *options]
    return code(shlex.join(words) if loaded.text and w.results["data"]["file"] else "regreport.run()")


def _typed(value: object) -> str:
    return json.dumps(value, default=str) if isinstance(value, list | dict) else "" if value is None else str(value)
