"""The models without a chapter: what the comparison cannot say of them, and on request all the rest."""

from regreport.report.sections.choice.selection import untold_selections
from regreport.report.sections.remedies.method import remedy_brief
from regreport.report.slots import chapter_of
from regreport.report.writing import Block, Writer, paragraph


def other_models(w: Writer) -> list[Block]:
    return [block for name in _unreported(w) if _is_of_another_kind(w, name) for block in _brief(w, name)]


def remaining_models(w: Writer) -> list[Block]:
    """Whatever the body leaves out."""
    briefs = (block for name in _unreported(w) if not _is_of_another_kind(w, name) for block in _brief(w, name))
    return [*briefs, *untold_selections(w)]


def _unreported(w: Writer) -> list[str]:
    return [name for name in w.models if name not in w.reported and name not in w.results["choice"]["same_as"]]


def _is_of_another_kind(w: Writer, name: str) -> bool:
    """A row in the comparison does for a model that differs from the chosen one only in its terms or their scale."""
    entry, chosen = w.entries[name], w.entries[w.results["chosen"]]
    is_remedied = bool({*w.models[name].remedies} - {"transformed", "box_cox"})
    return entry["fit"] != chosen["fit"] or not entry["converged"] or is_remedied


def _brief(w: Writer, name: str) -> list[Block]:
    opening = w.say("comparison.other", model=w.model(name), n=w.numbers.count(w.entries[name]["n"]))
    return [paragraph(opening), *chapter_of(w, name).brief(w, name), *remedy_brief(w, name)]
