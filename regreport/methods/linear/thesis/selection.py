"""A selection as SPSS shows it: the Model Summary of each step, and the Excluded Variables."""

from regreport.methods.linear.results import linear_result
from regreport.methods.linear.thesis.determination import SUMMARY
from regreport.report.kinds.thesis.cells import notes
from regreport.report.sections.choice import selection as shared
from regreport.report.sections.choice.candidates import criterion_name
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Markup, TableBlock, paragraph


def model_summaries(names: Names) -> TableBlock:
    w, n, selection = names.w, names.w.numbers, names.entry["selection"]
    steps, is_tested = selection["steps"], selection["by"] == "p_value"
    moves = [names.say(f"selection.{step['action']}", term=names.term_cell(step["term"])) for step in steps]
    if is_tested:
        deciding = ["", *(shared.threshold_cell(w, selection, step) for step in steps)]
    else:
        deciding = [n.fixed(value, 2) for value in (selection["start_criterion"], *(s["criterion"] for s in steps))]
    summaries = linear_result(names.entry)["model_summaries"]
    states = zip([names.say("selection.start"), *moves], summaries, deciding, strict=True)
    rows: list[list[Markup | str]] = [
        [
            Markup("{}. {}").format(number, move),
            *(n.measure(key, state[key]) for key in SUMMARY),
            n.share(state["r2_change"]) if number else "",
            decided,
        ]
        for number, (move, state, decided) in enumerate(states)
    ]
    last = names.heads("sig_change") if is_tested else [criterion_name(w, selection)]
    heads = [*w.heads("step"), *names.heads(*SUMMARY, "r2_change"), *last]
    return w.table(names.say("selection.caption"), heads, rows, notes=notes(names, rows))


def excluded_variables(names: Names) -> list[Block]:
    w, n, entry = names.w, names.w.numbers, linear_result(names.entry)
    excluded = entry.get("excluded")
    if not excluded or names.name not in w.reported:
        return []
    rows = [
        [
            names.term_cell(term),
            n.statistic(row["beta_in"]),
            n.statistic(row["t"]),
            w.p_cell(row["p_value"]),
            n.statistic(row["partial_correlation"]),
            n.statistic(row["tolerance"]),
        ]
        for term, row in excluded.items()
    ]
    is_waiting = len(rows) + len(entry["terms"]) < len(entry["selection"]["scope"])
    own_notes = [
        w.say("selection.excluded_note"),
        w.say("selection.excluded_wide") if any(row["df"] > 1 for row in excluded.values()) else None,
        w.say("selection.excluded_waiting") if is_waiting else None,
        names.say("selection.classical") if "standard_errors" in entry else None,
    ]
    heads = [*w.heads("variable"), *names.heads("beta_in", "t", "sig", "partial", "tolerance")]
    table = w.table(names.say("selection.excluded_caption"), heads, rows, notes=notes(names, rows, *own_notes))
    is_tested = any(row["significant"] is not None for row in excluded.values())
    significant = [names.term(term) for term, row in excluded.items() if row["significant"]]
    reading = names.listed("selection.would_enter", significant) or names.say("selection.none_would_enter")
    return [paragraph(names.say("selection.excluded", table=table.ref), reading if is_tested else None), table]
