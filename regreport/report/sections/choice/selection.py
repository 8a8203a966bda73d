"""The steps by which each selection reached its terms, and every candidate that it weighed."""

from collections.abc import Sequence
from itertools import chain
from typing import Final

from regreport.report.sections.choice.candidates import criterion_name, method_key
from regreport.report.sections.choice.subsets import subset_blocks
from regreport.report.slots import chapter_of
from regreport.report.writing import Block, Cell, Markup, Row, TableBlock, Writer, code, paragraph
from regreport.results.selection import LeftOut, Move, Selection, SelectionStep, Summary

SUMMARY: Final = ("r", "r2", "adj_r2", "predicted_r2", "cp", "aic", "sigma", "rmse")
MOST_CELLS = 700


def selected_models(w: Writer) -> dict[str, Selection]:
    return {name: entry["selection"] for name, entry in w.entries.items() if "selection" in entry}


def selections(w: Writer) -> list[Block]:
    blocks: list[Block] = []
    explained = set()
    for name, selection in selected_models(w).items():
        if (kind := _kind(selection)) not in explained:
            explained.add(kind)
            blocks.append(paragraph(w.say(f"selection.about.{kind}")))
        terms = [code(term) for term in w.entries[name]["terms"]]
        result = w.listed("selection.result", terms) or w.say("selection.nothing_left")
        describe = {"subsets": subset_blocks, "p_value": _by_p_value}.get(kind, _by_criterion)
        blocks += describe(w, name, opening_sentences(w, name, selection), result)
    return blocks


def _kind(selection: Selection) -> str:
    if "subsets" in selection:
        return "subsets"
    return f"{selection['by']}_deviance" if "start_deviance" in selection else selection["by"]


def opening_sentences(w: Writer, name: str, selection: Selection) -> list[Markup | None]:
    model = w.models[name].spec
    return [
        w.caption(f"selection.starts.{method_key(selection)}", name),
        w.listed("selection.kept", [code(term) for term in selection["keep"]]),
        w.say("selection.weighted_sums") if model.weights else None,
        w.say("selection.classical") if model.standard_errors and selection["by"] == "p_value" else None,
        w.say("selection.before_exclusion") if isinstance(model.exclude, str) else None,
        w.say("selection.approximate") if _is_approximate(w, name) else None,
    ]


def _is_approximate(w: Writer, name: str) -> bool:
    """Where a dispersion is estimated, step() weighs each candidate's deviance by the current model's."""
    is_refitted = "start_deviance" in w.entries[name]["selection"]
    return is_refitted and w.models[name].can.likelihood == "density"


def thresholds(w: Writer, selection: Selection) -> dict[str, str]:
    return {key: w.numbers.brief(selection[key]) for key in ("enter", "remove") if selection.get(key)}


def why_stopped(w: Writer, name: str) -> Markup:
    """Claims no more than the search established."""
    entry = w.entries[name]
    selection = entry["selection"]
    stop: str = selection["stopped"]
    if stop == "no_candidates" and selection["method"] != "backward" and len(entry["terms"]) < len(selection["scope"]):
        stop = "only_redundant"
    elif selection["by"] == "p_value":
        stop = {"no_improvement": f"thresholds.{selection['method']}", "perfect_fit": "no_test"}.get(stop, stop)
    elif stop == "no_improvement" and "start_deviance" in selection:
        if any(candidate["criterion"] is None for candidate in selection["last_candidates"]):
            stop = "no_known_improvement"
        elif _is_approximate(w, name):
            stop = "no_approximate_improvement"
    return w.say(f"selection.stops.{stop}", False, criterion=criterion_name(w, selection), **thresholds(w, selection))


def _step_rows(w: Writer, steps: list[SelectionStep], figures: list[list[str]]) -> list[Row]:
    """The start and each step, followed by its figures."""
    moves = [[w.say("selection.actions.start"), "", ""]]
    moves += [[w.say(f"selection.actions.{s['action']}"), code(s["term"]), w.numbers.count(s["df"])] for s in steps]
    return [[w.numbers.count(number), *move, *figures[number]] for number, move in enumerate(moves)]


def _by_criterion(w: Writer, name: str, opening: Sequence[Markup | None], result: Markup) -> list[Block]:
    selection, n = w.entries[name]["selection"], w.numbers
    steps, criterion = selection["steps"], criterion_name(w, selection)
    weighed = [*(candidate for step in steps for candidate in step["candidates"]), *selection["last_candidates"]]
    misfit = "deviance" if "start_deviance" in selection else "rss"
    failed = misfit == "deviance" and any(candidate["criterion"] is None for candidate in weighed)
    passed_over = w.say("selection.passed_over") if failed else None
    ending = [passed_over, why_stopped(w, name), result, *chapter_of(w, name).remarks.on_selection(w, name)]
    if not steps:
        return [paragraph(*opening, w.say("selection.no_steps"), *ending)]
    states = [(selection.get("start_deviance", selection.get("start_rss")), selection["start_criterion"])]
    states += [(step.get("deviance", step.get("rss")), step["criterion"]) for step in steps]
    rows = _step_rows(w, steps, [[n.number(left), n.fixed(score, 2)] for left, score in states])
    heads = [*w.heads("step", "action", "term", "df", f"selection.heads.{misfit}"), criterion]
    table = w.table(w.caption("selection.steps_caption", name), heads, rows, 3)
    key = "selection.course_undefined" if steps[-1]["criterion"] is None else "selection.course"
    course = w.counted(key, len(steps), table=table.ref, criterion=criterion, start=rows[0][-1], end=rows[-1][-1])
    return [paragraph(*opening, course, *ending), table]


def _by_p_value(w: Writer, name: str, opening: Sequence[Markup | None], result: Markup) -> list[Block]:
    selection = w.entries[name]["selection"]
    tables = [_tests(w, name, selection), _summaries(w, name, selection)] if selection["steps"] else []
    course = w.say("selection.no_steps")
    if tables:
        course = w.counted("selection.tested", len(selection["steps"]), table=tables[0].ref, summary=tables[1].ref)
    limits = w.say(f"selection.limits.{selection['method']}", **thresholds(w, selection))
    sentences = [limits, course, why_stopped(w, name), result]
    if selection["excluded"]:
        tables.append(_excluded(w, name, selection))
        sentences.append(w.say("selection.excluded", len(selection["excluded"]) > 1, table=tables[-1].ref))
    return [paragraph(*opening, *sentences), *tables]


def threshold_cell(w: Writer, selection: Selection, test: Move | LeftOut) -> str:
    """A p-value, never rounded across the threshold that it was held against."""
    threshold = selection["remove" if test.get("action") == "drop" else "enter"]
    return w.numbers.p_value(test["p_value"], threshold or w.spec.alpha)


def _tests(w: Writer, name: str, selection: Selection) -> TableBlock:
    n, steps = w.numbers, selection["steps"]
    figures = [["", "", n.number(selection["start_rss"])]]
    figures += [[n.statistic(s["statistic"]), threshold_cell(w, selection, s), n.number(s["rss"])] for s in steps]
    heads, rows = w.heads("step", "action", "term", "df", "f", "p", "rss"), _step_rows(w, steps, figures)
    return w.table(w.caption("selection.steps_caption", name), heads, rows, 3, [w.dashes(rows)])


def _summaries(w: Writer, name: str, selection: Selection) -> TableBlock:
    n, states = w.numbers, list[Summary]([selection["start"], *selection["steps"]])
    rows = [[n.count(step), *(n.measure(key, state[key]) for key in SUMMARY)] for step, state in enumerate(states)]
    heads = w.heads("step", "selection.heads.r", *SUMMARY[1:])
    notes = [w.say("selection.summary_note"), w.dashes(rows)]
    return w.table(w.caption("selection.summary_caption", name), heads, rows, notes=notes)


def _excluded(w: Writer, name: str, selection: Selection) -> TableBlock:
    n, terms = w.numbers, selection["excluded"]
    columns: dict[str, Row] = {
        "term": [code(term["term"]) for term in terms],
        "df": [n.count(term["df"]) for term in terms],
        "f": [n.statistic(term["statistic"]) for term in terms],
        "t": [n.statistic(term["t"]) for term in terms],
        "p": [threshold_cell(w, selection, term) for term in terms],
        "selection.heads.partial": [n.share(term["partial_correlation"]) for term in terms],
        "selection.heads.tolerance": [n.number(term["tolerance"]) for term in terms],
    }
    notes = [*excluded_notes(w, name, [term["df"] for term in terms]), w.dashes(columns.values())]
    return w.table_of(w.caption("selection.excluded_caption", name), columns, notes=notes)


def excluded_notes(w: Writer, name: str, dfs: list[int]) -> list[Markup | None]:
    """Under a table of the terms that were left out, given the degrees of freedom of each."""
    entry = w.entries[name]
    is_waiting = len(dfs) + len(entry["terms"]) < len(entry["selection"]["scope"])
    return [
        w.say("selection.excluded_note"),
        w.say("selection.excluded_wide") if any(df > 1 for df in dfs) else None,
        w.say("selection.excluded_waiting") if is_waiting else None,
    ]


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


def _trace(w: Writer, name: str, selection: Selection) -> TableBlock:
    """step()'s trace turned into one table: a row for each term, and a column for each round."""
    steps, n = selection["steps"], w.numbers
    rounds = [*(step["candidates"] for step in steps), *filter(None, [selection["last_candidates"]])]
    by_test = selection["by"] == "p_value"
    rows = {_variables(term): [Cell(code(term)), *[Cell("")] * len(rounds)] for term in selection["scope"]}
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
