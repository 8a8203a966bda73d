"""A thesis's research hypotheses: one for each term, and one for all of them together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.overturned import objections
from regreport.report.writing import UNDEFINED, Markup, Writer, joined
from regreport.results.estimates import Number
from regreport.results.findings import Direction, Finding

# A `part` is a term whose variable is also in a product or a power, or a factor that is tested against zero: its
# test says nothing about the variable's effect as a whole.
Kind = Literal["effect", "part", "together"]
MOST_DECIMALS = 10


@dataclass(frozen=True)
class TableValue:
    letter: str  # names the statistic in the catalogue, as t does in `thesis.heads.t_table`
    critical: Number


@dataclass(frozen=True)
class Claim:
    names: Names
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
        return (self.direction or "supported") if self.outcome == "supported" else "unsupported"

    def say(self, key: str) -> Markup:
        return self.names.say(key, x=self.names.term(self.term) if self.term else "", tag=self.tag)

    def cells(self, lead: Markup, letter: str) -> list[Markup | str]:
        """`lead`, the statistic, its table value and Sig. In a table of this `letter`, another statistic is marked."""
        if not self.is_testable:
            return [lead, *[UNDEFINED] * 3]
        w, own = self.names.w, self.against.letter
        figures = against(w, self.finding["statistic"], self.against.critical)
        marked = lead if own == letter else self.names.say(f"tests.by_{own}", item=lead)
        return [marked, *figures, w.p_cell(self.finding["p_value"])]

    def evidence(self) -> Markup:
        """The decision by both rules: the statistic against its table value, and Sig. against alpha."""
        names, letter, statistic = self.names, self.against.letter, self.finding["statistic"] or 0
        value, limit = against(names.w, abs(statistic), self.against.critical)
        figures = {"value": value, "limit": limit, "p": names.w.p_cell(self.finding["p_value"])}
        symbol = names.say(f"symbols.absolute_{letter}" if statistic < 0 else f"symbols.{letter}")
        key = "tests.rejected" if self.finding["significant"] else "tests.kept"
        return names.say(key, statistic=symbol, table_value=names.say(f"heads.{letter}_table"), **figures)

    def conclusion(self) -> Markup:
        if self.outcome != "overturned":
            return self.say(f"findings.{self.kind}.{self.reading}")
        doubts = objections(self.names.w, self.names.name, [self.term], overall=not self.term, by_coefficient=True)
        return joined(*doubts, self.say("findings.overturned"))


def against(w: Writer, value: Number, limit: Number) -> tuple[str, str]:
    """A statistic and its table value, with as many decimals as tell them apart in size."""
    n = w.numbers
    least = n.digits or 3
    if value is None or limit is None or round(abs(value), least) != round(limit, least):
        return n.statistic(value), n.statistic(limit)
    apart = (d for d in range(least, MOST_DECIMALS) if round(abs(value), d) != round(limit, d))
    decimals = next(apart, MOST_DECIMALS)
    return n.fixed(value, decimals), n.fixed(limit, decimals)


def term_claims(names: Names, of_coefficient: TableValue, of_terms: Mapping[str, TableValue]) -> list[Claim]:
    """A term in `of_terms` is judged by its partial test, and any other by the test of its one coefficient."""
    model, entry, claims = names.model, names.entry, []
    for number, term in enumerate(model.terms, 1):
        whole = entry["findings"][term.label]
        kind: Kind = "effect" if whole["scope"] == "whole" else "part"
        if term.label in of_terms:
            claims.append(Claim(names, number, kind, term.label, whole, of_terms[term.label]))
        else:
            own = entry["coefficient_findings"][model.columns[term.columns[0]].name]
            direction = own["direction"] if whole["sign_tells_all"] else None
            claims.append(Claim(names, number, kind, term.label, own, of_coefficient, direction))
    return claims


def overall_claim(names: Names, limit: TableValue) -> Claim:
    return Claim(names, len(names.entry["terms"]) + 1, "together", "", names.entry["overall_finding"], limit)


def notes_on_marks(claims: Sequence[Claim], letter: str) -> list[Markup]:
    others = [claim for claim in claims if claim.is_testable and claim.against.letter != letter]
    return [*dict.fromkeys(claim.say(f"tests.{claim.against.letter}_note") for claim in others)]
