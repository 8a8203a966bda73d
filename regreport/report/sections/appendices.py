"""Every candidate that each selection weighed, and what is needed to reproduce the report."""

import matplotlib
import yaml
from markupsafe import Markup

from regreport.analysis.jsonable import Json
from regreport.report.blocks import Block, Cell, Facts, Listing, Table
from regreport.report.sections.fit import model_name
from regreport.report.sections.selection import selected_models
from regreport.report.writer import Writer, code, paragraph

MOST_CELLS = 700


def traces(w: Writer) -> list[Block]:
    selected = {name: s for name, s in selected_models(w).items() if s["steps"] or s["last_candidates"]}
    if not selected:
        return []
    long = [name for name, s in selected.items() if len(s["scope"]) * (len(s["steps"]) + 1) > MOST_CELLS]
    tables = [_trace(w, name, selection) for name, selection in selected.items() if name not in long]
    about = w.listed("traces.about", [table.ref for table in tables])
    return [paragraph(about, w.listed("traces.too_long", [code(name) for name in long])), *tables]


def _trace(w: Writer, name: str, selection: Json) -> Table:
    """step()'s trace turned into one table: a row for each term, and a column for each round."""
    steps, n = selection["steps"], w.numbers
    rounds = [step["candidates"] for step in steps] + [selection["last_candidates"]] * bool(
        selection["last_candidates"]
    )
    standing = [selection["start_criterion"], *(step["criterion"] for step in steps)]
    rows: dict[frozenset[str], list[Cell]] = {}
    for term in selection["scope"]:
        rows[_parts(term)] = [Cell(code(term)), *[Cell("")] * len(rounds)]
    for index, candidates in enumerate(rounds):
        for candidate in candidates:
            taken = index < len(steps) and candidate["term"] == steps[index]["term"]
            text = n.fixed(candidate["criterion"], 2)
            text = Markup("<i>{}</i>").format(text) if candidate["action"] == "add" else text
            rows[_parts(candidate["term"])][index + 1] = Cell(text, strong=taken)
    unchanged = [Cell(n.fixed(standing[index], 2), strong=index == len(steps)) for index in range(len(rounds))]
    heads = [*w.heads("term"), *(n.count(index + 1) for index in range(len(rounds)))]
    caption = w.say("traces.caption", model=model_name(w, name), criterion=selection["by"].upper())
    return w.table(caption, heads, [[Cell(w.say("traces.unchanged")), *unchanged], *rows.values()])


def _parts(term: str) -> frozenset[str]:
    """R may call one interaction a:b at one step and b:a at another."""
    return frozenset(term.split(":"))


def reproduction(w: Writer) -> list[Block]:
    data, loaded = w.results["data"], w.analysis.loaded
    versions = {**w.results["versions"], "matplotlib": matplotlib.__version__}
    facts = Facts(
        [
            (w.say("reproduction.data"), code(data["file"]) if data["file"] else w.say("reproduction.frame")),
            (w.say("reproduction.checksum"), code(data["sha256"])),
            (w.say("reproduction.seed"), str(w.results["seed"])),
            (w.say("reproduction.software"), "; ".join(f"{name} {version}" for name, version in versions.items())),
        ]
    )
    text = loaded.text or yaml.safe_dump(loaded.document.content, allow_unicode=True, sort_keys=False)
    command = code(f"regreport run {loaded.name}.yaml" if loaded.text and data["file"] else "regreport.run()")
    return [paragraph(w.say("reproduction.about", command=command)), facts, Listing(text.strip())]
