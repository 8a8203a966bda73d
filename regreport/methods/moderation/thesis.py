"""A hypothesis on an interaction, read as one on moderation."""

from regreport.formula.parser import parse_expression
from regreport.formula.syntax import column_names
from regreport.methods.moderation.chapter import Moderation
from regreport.methods.moderation.other_tables import OtherTests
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
    return Moderated(focal, moderator, direction, finding, moderation.sizes(), OtherTests(w, name).dissent(term))


def _moderators(w: Writer) -> list[str]:
    tested = (moderation_of(w.entries[one["model"]]).get(one["term"] or "") for one in w.results["hypotheses"].values())
    found = [one for one in tested if one and "skipped" not in one]
    focal, moderators = (
        column_names(*(parse_expression(one[role]) for one in found)) for role in ("focal", "moderator")
    )
    return [column for column in moderators if column not in focal]


SLOTS = ProcedureThesis(on_column=None, on_interaction=_moderated, moderators=_moderators)
