"""A thesis's research hypotheses: one for each term, and one for all of them together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from regreport.report.kinds.thesis.cells import against
from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.overturned import objections
from regreport.report.writing import UNDEFINED, Markup, joined
from regreport.results.figures import Number
from regreport.results.findings import Direction, Finding

# A `part` is a term whose variable is also in a product or a power, or a factor that is tested against zero: its
# test says nothing about the variable's effect as a whole.
Kind = Literal["effect", "part", "together"]


@dataclass(frozen=True)
class TableValue:
    letter: str  # names the statistic in the catalogue, as t does in `thesis.heads.t_table`
    critical: Number


@dataclass(frozen=True)
class Claim:
    number: int
    kind: Kind
    term: str  # empty for all terms together
    finding: Finding
    against: TableValue
    direction: Direction | None = None  # of the slope, where one sign tells the whole relation

    @property
    def tag(self) -> Markup:
        return Markup("H<sub>{}</sub>").format(self.number)

    @property
    def is_testable(self) -> bool:
        return self.finding["significant"] is not None and self.finding["statistic"] is not None

    @property
    def outcome(self) -> str:
        if not self.is_testable:
            return "untested"
        if self.finding["overturned_by"]:
            return "overturned"
        return "supported" if self.finding["significant"] else "unsupported"

    @property
    def reading(self) -> str:
        """Whether it is supported, by its direction if it has one."""
        return self.direction or "supported" if self.outcome == "supported" else "unsupported"


def term_claims(names: Names, of_coefficient: TableValue, of_terms: Mapping[str, TableValue]) -> list[Claim]:
    """A term in `of_terms` is judged by its partial test, and any other by the test of its one coefficient."""
    model, entry, claims = names.model, names.entry, []
    for number, term in enumerate(model.terms, 1):
        whole = entry["findings"][term.label]
        kind: Kind = "effect" if whole["scope"] == "whole" else "part"
        if term.label in of_terms:
            claims.append(Claim(number, kind, term.label, whole, of_terms[term.label]))
        else:
            own = entry["coefficient_findings"][model.columns[term.columns[0]].name]
            direction = own["direction"] if whole["sign_tells_all"] else None
            claims.append(Claim(number, kind, term.label, own, of_coefficient, direction))
    return claims


def overall_claim(names: Names, against: TableValue) -> Claim:
    return Claim(len(names.entry["terms"]) + 1, "together", "", names.entry["overall_finding"], against)


def has_joint_claim(names: Names) -> bool:
    """With one term it would repeat that term's own; without an intercept, the overall test is of something else."""
    return len(names.entry["terms"]) > 1 and names.entry["intercept"]


def result_cells(names: Names, claim: Claim) -> list[str]:
    """The statistic, its table value and Sig."""
    if not claim.is_testable:
        return [UNDEFINED] * 3
    w, found = names.w, claim.finding
    return [*against(w, found["statistic"], claim.against.critical), w.p_cell(found["p_value"])]


def marked(names: Names, cell: Markup, claim: Claim, letter: str) -> Markup:
    """In a table of this `letter`, a row of another statistic says so."""
    is_other = claim.is_testable and claim.against.letter != letter
    return names.say(f"tests.by_{claim.against.letter}", item=cell) if is_other else cell


def notes_on_marks(names: Names, claims: Sequence[Claim], letter: str) -> list[Markup]:
    letters = dict.fromkeys(claim.against.letter for claim in claims if claim.is_testable)
    return [names.say(f"tests.{other}_note") for other in letters if other != letter]


def evidence(names: Names, claim: Claim) -> Markup:
    """The decision by both rules: the statistic against its table value, and Sig. against alpha."""
    found, letter, statistic = claim.finding, claim.against.letter, claim.finding["statistic"] or 0
    value, limit = against(names.w, abs(statistic), claim.against.critical)
    return names.say(
        "tests.rejected" if found["significant"] else "tests.kept",
        statistic=names.say(f"symbols.absolute_{letter}" if statistic < 0 else f"symbols.{letter}"),
        table_value=names.say(f"heads.{letter}_table"),
        value=value,
        limit=limit,
        p=names.w.p_cell(found["p_value"]),
    )


def finding(names: Names, claim: Claim) -> Markup:
    if claim.outcome == "overturned":
        doubts = objections(names.w, names.name, [claim.term], overall=not claim.term, by_coefficient=True)
        return joined(*doubts, names.say("findings.overturned", tag=claim.tag))
    subject = names.term(claim.term) if claim.term else ""
    return names.say(f"findings.{claim.kind}.{claim.reading}", x=subject, tag=claim.tag)
