"""A hypothesis on an interaction, read as one on moderation."""

from regreport.methods.moderation.chapter import Moderation
from regreport.methods.moderation.results import moderation_of
from regreport.report.sections.hypotheses.slots import Moderated, ProcedureThesis
from regreport.report.writing import Writer


def _moderated(w: Writer, name: str, term: str) -> Moderated | None:
    found = moderation_of(w.entries[name]).get(term)
    if not found or "skipped" in found:
        return None
    moderation = Moderation(w, name, term, found)
    focal, _, moderator = moderation.roles
    direction = None if found["slopes"][0]["at"] == "level" else found["direction"]
    finding = None if found["pattern"] == "not_significant" else moderation.pattern()
    return Moderated(focal, moderator, direction, finding, moderation.sizes())


SLOTS = ProcedureThesis(on_column=None, on_interaction=_moderated)
