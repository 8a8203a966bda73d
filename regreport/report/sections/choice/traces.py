"""Every candidate that a stepwise selection weighed."""

from itertools import chain

from regreport.report.sections.choice.selection import selected_models, term_cell, threshold_cell
from regreport.report.writing import Block, Cell, Markup, TableBlock, Writer, paragraph
from regreport.results.selection import Selection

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
    return [paragraph(*about, w.listed("traces.too_long", [w.model(name) for name in long])), *tables.values()]


def _trace(w: Writer, name: str, selection: Selection) -> TableBlock:
    """step()'s trace turned into one table: a row for each term, and a column for each round."""
    steps, n = selection["steps"], w.numbers
    rounds = [*(step["candidates"] for step in steps), *filter(None, [selection["last_candidates"]])]
    by_test = selection["by"] == "p_value"
    rows = {
        _variables(term): [Cell(term_cell(w, name, term)), *[Cell("")] * len(rounds)] for term in selection["scope"]
    }
    for index, candidates in enumerate(rounds):
        for candidate in candidates:
            taken = index < len(steps) and candidate["term"] == steps[index]["term"]
            text = threshold_cell(w, selection, candidate) if by_test else n.fixed(candidate["criterion"], 2)
            text = Markup("<i>{}</i>").format(text) if candidate["action"] == "add" else text
            rows[_variables(candidate["term"])][index + 1] = Cell(text, strong=taken)
    heads = [*w.heads("term"), *(n.count(index + 1) for index in range(len(rounds)))]
    if by_test:
        note = w.say("words.undefined") if any(move["p_value"] is None for move in chain(*rounds)) else None
        return w.table(w.caption("traces.tests_caption", name), heads, [*rows.values()], notes=[note])
    standing = [selection["start_criterion"], *(step["criterion"] for step in steps)]
    unchanged = [Cell(n.fixed(standing[index], 2), strong=index == len(steps)) for index in range(len(rounds))]
    caption = w.caption("traces.caption", name, criterion=selection["by"].upper())
    key = "traces.failed" if "start_deviance" in selection else "words.undefined"
    note = w.say(key) if any(move["criterion"] is None for move in chain(*rounds)) else None
    return w.table(caption, heads, [[Cell(w.say("traces.unchanged")), *unchanged], *rows.values()], notes=[note])


def _variables(term: str) -> frozenset[str]:
    """R may call one interaction a:b at one step and b:a at another."""
    return frozenset(term.split(":"))
