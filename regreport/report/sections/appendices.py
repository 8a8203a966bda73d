"""Every candidate that each selection weighed, and what is needed to reproduce the report."""

import json
import shlex
from importlib import metadata

import yaml
from markupsafe import Markup

from regreport.core.problems import printable
from regreport.report.document.blocks import Block, Cell, Facts, Listing, TableBlock
from regreport.report.document.writer import Writer, code, paragraph
from regreport.report.sections.choice.selection import selected_models, threshold_cell
from regreport.report.sections.model.fit import model_name
from regreport.results.plain import Json
from regreport.spec.discreet import discreet_text
from regreport.system.secrets import with_addresses_cut

MOST_CELLS = 700


def traces(w: Writer) -> list[Block]:
    selected = {name: s for name, s in selected_models(w).items() if s.get("steps") or s.get("last_candidates")}
    if not selected:
        return []
    long = [name for name, s in selected.items() if len(s["scope"]) * (len(s["steps"]) + 1) > MOST_CELLS]
    tables = {name: _trace(w, name, selection) for name, selection in selected.items() if name not in long}
    refs: dict[str, list[Markup]] = {"traces.about": [], "traces.about_tests": []}
    for name, table in tables.items():
        refs["traces.about_tests" if selected[name]["by"] == "p_value" else "traces.about"].append(table.ref)
    about = [w.listed(key, items) for key, items in refs.items()]
    return [paragraph(*about, w.listed("traces.too_long", [code(name) for name in long])), *tables.values()]


def _trace(w: Writer, name: str, selection: Json) -> TableBlock:
    """step()'s trace turned into one table: a row for each term, and a column for each round."""
    steps, n = selection["steps"], w.numbers
    rounds = [step["candidates"] for step in steps] + [selection["last_candidates"]] * bool(
        selection["last_candidates"]
    )
    by_test = selection["by"] == "p_value"
    rows: dict[frozenset[str], list[Cell]] = {}
    for term in selection["scope"]:
        rows[_parts(term)] = [Cell(code(term)), *[Cell("")] * len(rounds)]
    for index, candidates in enumerate(rounds):
        for candidate in candidates:
            taken = index < len(steps) and candidate["term"] == steps[index]["term"]
            text = threshold_cell(w, selection, candidate) if by_test else n.fixed(candidate["criterion"], 2)
            text = Markup("<i>{}</i>").format(text) if candidate["action"] == "add" else text
            rows[_parts(candidate["term"])][index + 1] = Cell(text, strong=taken)
    heads = [*w.heads("term"), *(n.count(index + 1) for index in range(len(rounds)))]
    if by_test:
        caption = w.say("traces.tests_caption", model=model_name(w, name))
        return w.table(caption, heads, [*rows.values()], notes=[_undefined(w, rounds, "p_value", "words.undefined")])
    standing = [selection["start_criterion"], *(step["criterion"] for step in steps)]
    unchanged = [Cell(n.fixed(standing[index], 2), strong=index == len(steps)) for index in range(len(rounds))]
    caption = w.say("traces.caption", model=model_name(w, name), criterion=selection["by"].upper())
    note = _undefined(w, rounds, "criterion", "traces.failed" if "start_deviance" in selection else "words.undefined")
    return w.table(caption, heads, [[Cell(w.say("traces.unchanged")), *unchanged], *rows.values()], notes=[note])


def _undefined(w: Writer, rounds: list[list[Json]], figure: str, key: str) -> Markup | None:
    return w.say(key) if any(candidate[figure] is None for candidates in rounds for candidate in candidates) else None


def _parts(term: str) -> frozenset[str]:
    """R may call one interaction a:b at one step and b:a at another."""
    return frozenset(term.split(":"))


def reproduction(w: Writer) -> list[Block]:
    data, loaded = w.results["data"], w.analysis.loaded
    versions = {**w.results["versions"], "matplotlib": metadata.version("matplotlib")}
    facts = Facts(
        [
            (w.say("reproduction.data"), code(data["file"]) if data["file"] else w.say("reproduction.frame")),
            (w.say("reproduction.checksum"), code(data["sha256"])),
            (w.say("reproduction.seed"), str(w.results["seed"])),
            (w.say("reproduction.software"), "; ".join(f"{name} {version}" for name, version in versions.items())),
        ]
    )
    text = loaded.text or yaml.safe_dump(loaded.document.content, allow_unicode=True, sort_keys=False)
    settings = [f"{key}={with_addresses_cut(_typed(value))}" for key, value in loaded.overrides.items()]
    words = [
        "regreport",
        "run",
        f"{printable(loaded.name)}.yaml",
        *(word for own in settings for word in ("--set", own)),
    ]
    command = code(shlex.join(words) if loaded.text and data["file"] else "regreport.run()")
    return [paragraph(w.say("reproduction.about", command=command)), facts, Listing(discreet_text(text).strip())]


def _typed(value: object) -> str:
    return json.dumps(value, default=str) if isinstance(value, list | dict) else "" if value is None else str(value)
