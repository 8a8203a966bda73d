"""The steps by which each selection reached its terms."""

from collections.abc import Mapping, Sequence
from typing import Final

from regreport.report.sections.choice.candidates import MOST_NAMED, criterion_name, method_key
from regreport.report.sections.choice.subsets import subset_blocks
from regreport.report.sections.model.names import capital, term_name
from regreport.report.slots import chapter_of
from regreport.report.writing import Block, Markup, Row, TableBlock, Writer, paragraph
from regreport.results.selection import LeftOut, Move, Selection, Summary

SUMMARY: Final = ("r", "r2", "adj_r2", "predicted_r2", "cp", "aic", "sigma", "rmse")


def selected_models(w: Writer) -> dict[str, Selection]:
    return {name: entry["selection"] for name, entry in w.entries.items() if "selection" in entry}


def told_selections(w: Writer) -> dict[str, Selection]:
    """Of those that end in the same model, only one; but a search among subsets shows more than where it ended."""
    same_as, selected = w.results["choice"]["same_as"], selected_models(w)
    firsts: dict[tuple[str, bool], str] = {}
    for name in sorted(selected, key=same_as.__contains__):
        firsts.setdefault((same_as.get(name, name), "subsets" in selected[name]), name)
    return {name: selection for name, selection in selected.items() if name in firsts.values()}


def same_endings(w: Writer) -> list[Block]:
    """Each selection that ended in a model which has another name. One that went its own way keeps its steps."""
    twins: dict[str, list[Markup]] = {}
    blocks: list[Block] = []
    for name, first in w.results["choice"]["same_as"].items():
        if name in _on_other_paths(w):
            blocks += _other_path(w, name, first)
        elif "selection" in w.entries[name]:
            twins.setdefault(first, []).append(w.model(name))
    sentences = [w.listed("selection.same_ending", names, twin=w.model(first)) for first, names in twins.items()]
    return [*blocks, paragraph(*sentences)] if sentences else blocks


def _on_other_paths(w: Writer) -> list[str]:
    """Of the selections that are not told in full, the first to take each new path."""
    told, firsts = told_selections(w), dict[tuple[tuple[str, str], ...], str]()
    for name, selection in (*told.items(), *selected_models(w).items()):
        firsts.setdefault(_path(selection), name)
    return [name for path, name in firsts.items() if path and name not in told]


def _path(selection: Selection) -> tuple[tuple[str, str], ...]:
    return tuple((step["action"], step["term"]) for step in selection.get("steps", []))


def _other_path(w: Writer, name: str, twin: str) -> list[Block]:
    selection = w.entries[name]["selection"]
    is_tested = selection["by"] == "p_value"
    table = _tests(w, name, selection) if is_tested else _scores(w, name, selection)
    names = {"model": w.model(name), "twin": w.model(twin)}
    limits = w.say(f"selection.limits.{selection['method']}", **thresholds(w, selection)) if is_tested else None
    course = w.counted("selection.other_path", len(selection["steps"]), table=table.ref, **names)
    return [paragraph(course, limits, _undone(w, name)), table]


def _undone(w: Writer, name: str) -> Markup | None:
    entry = w.entries[name]
    path = _path(entry["selection"])
    entered = (term for at, (action, term) in enumerate(path) if action == "add" and ("drop", term) in path[at:])
    return w.listed("selection.undone", [term_name(w, name, term) for term in dict.fromkeys(entered)])


def selections(w: Writer) -> list[Block]:
    """A tutorial explains each criterion here, since it has no chapter of theory."""
    blocks: list[Block] = []
    explained = set()
    for name, selection in told_selections(w).items():
        if (kind := selection_kind(selection)) not in explained and w.spec.report.base == "tutorial":
            blocks.append(paragraph(w.say(f"selection.about.{kind}")))
        blocks += _account(w, name, is_first=kind not in explained)
        explained.add(kind)
    return [*blocks, *same_endings(w)]


def untold_selections(w: Writer) -> list[Block]:
    """One by p-values has more to show than its steps."""
    selected = selected_models(w)
    told = {*told_selections(w), *(name for name in _on_other_paths(w) if selected[name]["by"] != "p_value")}
    return [block for name in selected if name not in told for block in _account(w, name)]


def _account(w: Writer, name: str, is_first: bool = False) -> list[Block]:
    entry = w.entries[name]
    selection, terms = entry["selection"], [term_name(w, name, term) for term in entry["terms"]]
    result = w.listed("selection.result", terms) or w.say("selection.nothing_left")
    steps = selection.get("steps", [])
    if len(terms) == len(steps) > 1 and not selection["start_terms"]:  # its table names them all
        result = w.counted("selection.result_added", len(terms))
    elif name in w.reported and len(terms) > MOST_NAMED:  # and so does its own chapter
        result = w.counted("selection.result_count", len(terms))
    opening = opening_sentences(w, name, selection)
    if "subsets" in selection:
        return subset_blocks(w, name, opening, result)
    if selection["by"] == "p_value":
        return _by_p_value(w, name, opening, result)
    return _by_criterion(w, name, opening, result, is_first)


def selection_kind(selection: Selection) -> str:
    if "subsets" in selection:
        return "subsets"
    return f"{selection['by']}_deviance" if "start_deviance" in selection else selection["by"]


def opening_sentences(w: Writer, name: str, selection: Selection) -> list[Markup | None]:
    model = w.models[name].spec
    return [
        w.caption(f"selection.starts.{method_key(selection)}", name, count=w.numbers.count(len(selection["scope"]))),
        w.listed("selection.kept", [term_name(w, name, term) for term in selection["keep"]]),
        w.say("selection.weighted_sums") if model.given_weights else None,
        w.say("selection.classical") if model.standard_errors and selection["by"] == "p_value" else None,
        w.say("selection.before_exclusion") if isinstance(model.exclude, str) else None,
        w.say("selection.approximate") if _is_approximate(w, name) else None,
    ]


def _is_approximate(w: Writer, name: str) -> bool:
    """Where a dispersion is estimated, step() weighs each candidate's deviance by the current model's."""
    is_refitted = "start_deviance" in w.entries[name]["selection"]
    return (
        is_refitted and w.entries[name]["selection"]["by"] != "p_value" and w.models[name].can.likelihood == "density"
    )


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
        elif _is_approximate(w, name) or "theta" in entry:
            stop = "no_approximate_improvement"
    return w.say(f"selection.stops.{stop}", False, criterion=criterion_name(w, selection), **thresholds(w, selection))


def _steps_table(w: Writer, name: str, figures: Mapping[str, Row], *notes: Markup | None) -> TableBlock:
    """The start and each step, followed by its figures."""
    steps = w.entries[name]["selection"]["steps"]
    columns: dict[str, Row] = {
        "step": [w.numbers.count(number) for number in range(len(steps) + 1)],
        "action": [w.say(f"selection.actions.{action}") for action in ("start", *(step["action"] for step in steps))],
        "term": ["", *(term_cell(w, name, step["term"]) for step in steps)],
    }
    if any(step["df"] != 1 for step in steps):
        columns["df"] = ["", *(w.numbers.count(step["df"]) for step in steps)]
    caption = w.caption("selection.steps_caption", name)
    return w.table_of(caption, {**columns, **figures}, 3, [*notes, w.dashes(figures.values())])


def term_cell(w: Writer, name: str, term: str) -> Markup:
    return capital(term_name(w, name, term))


def _by_criterion(
    w: Writer, name: str, opening: Sequence[Markup | None], result: Markup, is_first: bool
) -> list[Block]:
    selection = w.entries[name]["selection"]
    steps, criterion = selection["steps"], criterion_name(w, selection)
    weighed = [*(candidate for step in steps for candidate in step["candidates"]), *selection["last_candidates"]]
    misfit = "deviance" if "start_deviance" in selection else "rss"
    failed = misfit == "deviance" and any(candidate["criterion"] is None for candidate in weighed)
    passed_over = w.say("selection.passed_over") if failed else None
    is_as_before = bool(steps) and not is_first and selection["stopped"] == "no_improvement" and misfit == "rss"
    stop = None if is_as_before else why_stopped(w, name)
    ending = [passed_over, stop, result, *chapter_of(w, name).remarks.on_selection(w, name)]
    if not steps:
        return [paragraph(*opening, w.say("selection.no_steps"), *ending)]
    note = w.say("selection.constant_apart", criterion=criterion) if misfit == "rss" and is_first else None
    table = _scores(w, name, selection, note)
    start, end = (w.numbers.fixed(score, 2) for score in (selection["start_criterion"], steps[-1]["criterion"]))
    key = "selection.course_undefined" if steps[-1]["criterion"] is None else "selection.course"
    course = w.counted(key, len(steps), table=table.ref, criterion=criterion, start=start, end=end)
    return [paragraph(*opening, course, _undone(w, name), *ending), table]


def _scores(w: Writer, name: str, selection: Selection, note: Markup | None = None) -> TableBlock:
    n, misfit = w.numbers, "deviance" if "start_deviance" in selection else "rss"
    criteria = [selection["start_criterion"], *(step["criterion"] for step in selection["steps"])]
    scores = [n.fixed(score, 2) for score in criteria]
    return _steps_table(w, name, {f"selection.heads.{misfit}": _misfits(w, selection), selection["by"]: scores}, note)


def _misfits(w: Writer, selection: Selection) -> Row:
    """The deviance or the SSE, at the start and after each step."""
    steps = (step.get("deviance", step.get("rss")) for step in selection["steps"])
    return [w.numbers.number(left) for left in (selection.get("start_deviance", selection.get("start_rss")), *steps)]


def _by_p_value(w: Writer, name: str, opening: Sequence[Markup | None], result: Markup) -> list[Block]:
    selection = w.entries[name]["selection"]
    tables = [_tests(w, name, selection)] if selection["steps"] else []
    course, is_refitted = w.say("selection.no_steps"), "start_deviance" in selection
    if tables and is_refitted:
        course = w.counted("selection.course_undefined", len(selection["steps"]), table=tables[0].ref)
    elif tables:
        tables.append(_summaries(w, name, selection))
        course = w.counted("selection.tested", len(selection["steps"]), table=tables[0].ref, summary=tables[1].ref)
    limits = w.say(f"selection.limits.{selection['method']}", **thresholds(w, selection))
    sentences = [w.say("selection.by_ratio_tests") if is_refitted else None, limits, course, _undone(w, name)]
    sentences += [why_stopped(w, name), result, *chapter_of(w, name).remarks.on_selection(w, name)]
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
    statistic, misfit = ("nested.heads.chi_square", "deviance") if "start_deviance" in selection else ("f", "rss")
    figures = {
        statistic: ["", *(n.statistic(step["statistic"]) for step in steps)],
        "p": ["", *(threshold_cell(w, selection, step) for step in steps)],
        f"selection.heads.{misfit}": _misfits(w, selection),
    }
    return _steps_table(w, name, figures)


def _summaries(w: Writer, name: str, selection: Selection) -> TableBlock:
    n, states = w.numbers, list[Summary]([selection["start"], *selection["steps"]])
    rows = [[n.count(step), *(n.measure(key, state[key]) for key in SUMMARY)] for step, state in enumerate(states)]
    heads = w.heads("step", "selection.heads.r", *SUMMARY[1:])
    weighted = w.say("selection.rmse_unweighted") if w.models[name].weights else None
    notes = [w.say("selection.summary_note"), weighted, w.dashes(rows)]
    return w.table(w.caption("selection.summary_caption", name), heads, rows, notes=notes)


def _excluded(w: Writer, name: str, selection: Selection) -> TableBlock:
    n, terms = w.numbers, selection["excluded"]
    columns: dict[str, Row] = {
        "term": [term_cell(w, name, term["term"]) for term in terms],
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
