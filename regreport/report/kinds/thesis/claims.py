"""A thesis's research hypotheses: one for each term, and one for all of them together."""

from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup

from regreport.report.document.writer import joined
from regreport.report.kinds.thesis.cells import against
from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.overturned import objections
from regreport.results.forms import Forms
from regreport.results.plain import Json

# A `part` is a term whose variable is also in a product or a power, or a factor that is tested against zero: its
# test says nothing about the variable's effect as a whole.
Kind = Literal["effect", "part", "together"]


@dataclass(frozen=True)
class Claim:
    number: int
    kind: Kind
    term: str  # empty for all terms together
    letter: Literal["t", "f"]
    test: Json  # its finding, with the critical value, and for F its df
    direction: str = ""  # of the slope, where one sign tells the whole relation

    @property
    def tag(self) -> Markup:
        return Markup("H<sub>{}</sub>").format(self.number)

    @property
    def is_testable(self) -> bool:
        return self.test["significant"] is not None and self.test["statistic"] is not None

    @property
    def outcome(self) -> str:
        if not self.is_testable:
            return "untested"
        return (
            "overturned" if self.test["overturned_by"] else "supported" if self.test["significant"] else "unsupported"
        )


def term_claims(names: Names) -> list[Claim]:
    """A term of one column is tested by t, and one of several by its partial F."""
    model, entry = names.model, names.entry
    forms, claims = Forms(model), []
    for number, (term, own) in enumerate(zip(model.formula.terms, model.terms, strict=True), 1):
        first, partial = model.columns[own.columns[0]], entry["anova"]["partial"][own.label]
        is_part = forms.is_baseline(first) or bool(own.within) or (len(term) == 1 and forms.has_other_terms(term[0]))
        kind: Kind = "part" if is_part else "effect"
        if len(own.columns) > 1 or partial["df"] == 0:
            claims.append(Claim(number, kind, own.label, "f", partial | entry["findings"][own.label]))
            continue
        row = entry["coefficient_findings"][first.name]
        direction = row["direction"] or "" if len(term) == 1 and forms.has_direction(term[0]) else ""
        claims.append(Claim(number, kind, own.label, "t", row | {"critical": entry["t_critical"]}, direction))
    return claims


def joint_claim(names: Names) -> Claim | None:
    """With one term it would repeat that term's own; without an intercept, F tests something else."""
    entry = names.entry
    if len(entry["terms"]) < 2 or not entry["intercept"] or not entry["f"]:
        return None
    return Claim(len(entry["terms"]) + 1, "together", "", "f", entry["f"] | entry["overall_finding"])


def printed(names: Names, test: Json) -> dict[str, str]:
    value, limit = against(names.w, test["statistic"], test["critical"])
    return {"value": value, "limit": limit, "p": names.w.p_cell(test["p_value"])}


def evidence(names: Names, letter: str, test: Json) -> Markup:
    """The decision by both rules: the statistic against its table value, and Sig. against alpha."""
    outcome = "rejected" if test["significant"] else "kept"
    statistic = names.say(f"symbols.{'absolute_t' if test['statistic'] < 0 else letter}")
    figures = printed(names, test | {"statistic": abs(test["statistic"])})
    return names.say(f"tests.{outcome}", statistic=statistic, table_value=names.say(f"heads.{letter}_table"), **figures)


def finding(names: Names, claim: Claim) -> Markup:
    if claim.outcome == "overturned":
        doubts = objections(names.w, names.name, [claim.term], overall=not claim.term, by_coefficient=True)
        return joined(*doubts, names.say("findings.overturned", tag=claim.tag))
    outcome = claim.direction or "supported" if claim.outcome == "supported" else "unsupported"
    subject = names.term(claim.term) if claim.term else ""
    return names.say(f"findings.{claim.kind}.{outcome}", x=subject, tag=claim.tag)
