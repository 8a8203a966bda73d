"""A selection as SPSS shows it: the Model Summary of each step, and the Excluded Variables."""

from markupsafe import Markup

from regreport.report.document.blocks import Block, TableBlock
from regreport.report.document.writer import Writer, paragraph
from regreport.report.kinds.thesis.cells import notes
from regreport.report.sections.choice import selection as shared
from regreport.report.sections.choice.candidates import candidates, criterion_name
from regreport.report.sections.model.symbols import Names


def model_candidates(w: Writer) -> list[Block]:
    """Nothing for a lone model whose terms were given."""
    return candidates(w) if len(w.results["models"]) > 1 or shared.selected_models(w) else []


def selection_steps(w: Writer) -> list[Block]:
    """Subsets and other fits have no such steps, and keep the usual account."""
    selected = [Names(w, name) for name in shared.selected_models(w)]
    if not all("model_summaries" in names.entry for names in selected):
        untold = [names for names in selected if names.entry["selection"]["by"] != "p_value"]
        return [*shared.selections(w), *(block for names in untold for block in _excluded(names))]
    criteria = dict.fromkeys(names.entry["selection"]["by"] for names in selected)
    blocks: list[Block] = [paragraph(w.say(f"selection.about.{criterion}")) for criterion in criteria]
    return blocks + [block for names in selected for block in (*_steps(names), *_excluded(names))]


def _steps(names: Names) -> list[Block]:
    w, selection = names.w, names.entry["selection"]
    limits, steps = shared.thresholds(w, selection), selection["steps"]
    tables = [_summaries(names)] if steps and names.name in w.reported else []
    course = w.counted("selection.course_undefined", len(steps), table=tables[0].ref) if tables else None
    terms = [names.term(term) for term in names.entry["terms"]]
    account = paragraph(
        *shared.opening_sentences(w, names.name, selection),
        w.say(f"selection.limits.{selection['method']}", **limits) if limits else None,
        course if steps else w.say("selection.no_steps"),
        shared.why_stopped(w, names.name),
        w.listed("selection.result", terms) or w.say("selection.nothing_left"),
    )
    return [account, *tables]


def _summaries(names: Names) -> TableBlock:
    w, n, selection = names.w, names.w.numbers, names.entry["selection"]
    steps, is_tested = selection["steps"], selection["by"] == "p_value"
    moves = [names.say(f"selection.{step['action']}", term=names.term_cell(step["term"])) for step in steps]
    if is_tested:
        deciding = ["", *(shared.threshold_cell(w, selection, step) for step in steps)]
    else:
        deciding = [n.fixed(value, 2) for value in (selection["start_criterion"], *(s["criterion"] for s in steps))]
    states = zip([names.say("selection.start"), *moves], names.entry["model_summaries"], deciding, strict=True)
    rows: list[list[Markup | str]] = [
        [
            Markup("{}. {}").format(number, move),
            *(n.share(state[key]) for key in ("r", "r2", "adj_r2")),
            n.number(state["sigma"]),
            n.share(state["r2_change"]) if number else "",
            decided,
        ]
        for number, (move, state, decided) in enumerate(states)
    ]
    last = names.heads("sig_change") if is_tested else [criterion_name(w, selection)]
    heads = [*w.heads("step"), *names.heads("r", "r2", "adj_r2", "sigma", "r2_change"), *last]
    return w.table(names.say("selection.caption"), heads, rows, notes=notes(names, rows))


def _excluded(names: Names) -> list[Block]:
    w, n, entry = names.w, names.w.numbers, names.entry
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
    tested = {term: row["p_value"] for term, row in excluded.items() if row["p_value"] is not None}
    significant = [names.term(term) for term, p in tested.items() if p < w.spec.alpha]
    reading = names.listed("selection.would_enter", significant) or names.say("selection.none_would_enter")
    return [paragraph(names.say("selection.excluded", table=table.ref), reading if tested else None), table]
