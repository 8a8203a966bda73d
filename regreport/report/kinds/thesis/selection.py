"""The account of a selection, around the tables that its method gives."""

from regreport.report.kinds.thesis.slots import Thesis, thesis_of
from regreport.report.sections.choice import selection as shared
from regreport.report.sections.choice.candidates import candidates
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Writer, paragraph


def model_candidates(w: Writer) -> list[Block]:
    return candidates(w)


def selection_steps(w: Writer) -> list[Block]:
    """Subsets and other fits have no such steps, and keep the usual account."""
    selected = [Names(w, name) for name in shared.told_selections(w)]
    own = [(names, thesis) for names in selected if (thesis := thesis_of(names))]
    if len(own) < len(selected) or not all(thesis.has_steps(names) for names, thesis in own):
        untold = [(names, thesis) for names, thesis in own if names.entry["selection"]["by"] != "p_value"]
        return [*shared.selections(w), *(block for names, thesis in untold for block in thesis.left_out(names))]
    blocks = [block for names, thesis in own for block in (*_steps(names, thesis), *thesis.left_out(names))]
    return [*blocks, *shared.same_endings(w)]


def _steps(names: Names, thesis: Thesis) -> list[Block]:
    w, selection = names.w, names.entry["selection"]
    limits, steps = shared.thresholds(w, selection), selection["steps"]
    tables = [thesis.steps_table(names)] if steps and names.name in w.reported else []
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
