"""SPSS's tables of a selection: the Model Summary of each step, and the Excluded Variables."""

from regreport.methods.linear.results import linear_result
from regreport.methods.linear.thesis.determination import SUMMARY
from regreport.report.sections.choice import selection as shared
from regreport.report.sections.choice.candidates import criterion_name
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Markup, Row, TableBlock, paragraph


def model_summaries(names: Names) -> TableBlock:
    w, n, selection = names.w, names.w.numbers, names.entry["selection"]
    steps, is_tested = selection["steps"], selection["by"] == "p_value"
    moves = [names.say(f"selection.{step['action']}", term=names.term_cell(step["term"])) for step in steps]
    if is_tested:
        deciding = ["", *(shared.threshold_cell(w, selection, step) for step in steps)]
    else:
        deciding = [n.fixed(value, 2) for value in (selection["start_criterion"], *(s["criterion"] for s in steps))]
    summaries = linear_result(names.entry)["model_summaries"]
    rows: list[Row] = []
    for number, (move, state) in enumerate(zip([names.say("selection.start"), *moves], summaries, strict=True)):
        figures = [*(n.measure(key, state[key]) for key in SUMMARY), n.share(state["r2_change"]) if number else ""]
        rows.append([Markup("{}. {}").format(number, move), *figures, deciding[number]])
    last = names.heads("sig_change") if is_tested else [criterion_name(w, selection)]
    heads = [*w.heads("step"), *names.heads(*SUMMARY, "r2_change"), *last]
    return w.table(names.say("selection.caption"), heads, rows, notes=names.notes(rows))


def excluded_variables(names: Names) -> list[Block]:
    w, n, entry = names.w, names.w.numbers, linear_result(names.entry)
    excluded = entry.get("excluded")
    if not excluded or names.name not in w.reported:
        return []
    rows = []
    for term, row in excluded.items():
        beta, t, r, tolerance = (n.statistic(row[key]) for key in ("beta_in", "t", "partial_correlation", "tolerance"))
        rows.append([names.term_cell(term), beta, t, w.p_cell(row["p_value"]), r, tolerance])
    own_notes = shared.excluded_notes(w, names.name, [row["df"] for row in excluded.values()])
    own_notes.append(names.say("selection.classical") if "standard_errors" in entry else None)
    heads = [*w.heads("variable"), *names.heads("beta_in", "t", "sig", "partial", "tolerance")]
    table = w.table(names.say("selection.excluded_caption"), heads, rows, notes=names.notes(rows, *own_notes))
    is_tested = any(row["significant"] is not None for row in excluded.values())
    significant = [names.term(term) for term, row in excluded.items() if row["significant"]]
    reading = names.listed("selection.would_enter", significant) or names.say("selection.none_would_enter")
    return [paragraph(names.say("selection.excluded", table=table.ref), reading if is_tested else None), table]
