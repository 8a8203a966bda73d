"""What a procedure adds to the account of a hypothesis: the `SLOTS` of its `thesis` module."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from regreport.formula.syntax import Node
from regreport.methods import procedures
from regreport.report.writing import Markup, Writer
from regreport.results.findings import Direction
from regreport.results.hypotheses import HypothesisResult


@dataclass(frozen=True)
class Moderated:
    focal: Node
    moderator: Node
    direction: Direction | None  # of the effect that a numeric moderator works on
    finding: Markup | None  # what the moderator does, if the interaction is significant
    sizes: Sequence[Markup | None]
    dissent: Markup | None  # the other tests that decide otherwise


@dataclass(frozen=True)
class Mediated:
    """An indirect effect, or with only the first two fields the direct effect beside one."""

    through: Markup
    meaning: Callable[[], Sequence[Markup | None]]  # for its discussion
    ends: tuple[Markup, Markup] | None = None
    estimate: str = ""
    interval: Markup | str = ""  # that decides it, for a table's cell
    evidence: Markup | None = None
    size: Markup | None = None


@dataclass(frozen=True, kw_only=True)
class ProcedureThesis:
    on_column: Callable[[Writer, str], Sequence[Markup | None]] | None  # said once, where the discussion comes to it
    on_interaction: Callable[[Writer, str, str], Moderated | None] | None  # by the model's name and the term's
    on_hypothesis: Callable[[Writer, HypothesisResult], Mediated | None] | None = None
    moderators: Callable[[Writer], list[str]] = lambda w: []  # the columns that a hypothesis takes as such


def procedure_theses() -> list[ProcedureThesis]:
    return [slots for method in procedures() if (slots := method.slots("thesis"))]


def moderated_in(w: Writer, name: str, term: str) -> Moderated | None:
    asked = (slots.on_interaction for slots in procedure_theses())
    return next(filter(None, (ask(w, name, term) for ask in asked if ask)), None)


def mediated_in(w: Writer, result: HypothesisResult) -> Mediated | None:
    asked = (slots.on_hypothesis for slots in procedure_theses())
    return next(filter(None, (ask(w, result) for ask in asked if ask)), None)
