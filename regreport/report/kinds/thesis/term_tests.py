"""Which terms a thesis tests and how it reads the results, whatever the statistic."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from regreport.formula.syntax import column_names
from regreport.formula.terms import label
from regreport.report.kinds.thesis.claims import against
from regreport.report.kinds.thesis.scope import new_terms
from regreport.report.sections.hypotheses.claims import Claim, claims_of, decisions, findings, grouped
from regreport.report.sections.hypotheses.roles import roles
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.overturned import objections
from regreport.report.writing import Markup
from regreport.results.estimates import Number
from regreport.results.findings import Finding
from regreport.results.hypotheses import HypothesisResult

ROLES = ("control", "moderator")


@dataclass(frozen=True)
class Line:
    """One test. A term that no hypothesis is about has no claim."""

    term: str
    letter: str
    test: Finding | HypothesisResult
    critical: Number
    claim: Claim | None
    role: str = ""  # of a line without a claim: moderator or control

    @property
    def is_backward(self) -> bool:
        """Whether the statistic is on the side that a one-tailed test does not look at."""
        result = self.claim.result if self.claim else None
        return bool(result and result["one_tailed"] and result["found"] != result["direction"])

    @property
    def remark(self) -> str:
        if self.test["p_value"] is None:
            return "untested"
        if self.claim and self.claim.result["outcome"] == "opposite":
            return "opposite"
        return "significant" if self.test["significant"] else "not"

    def name(self, names: Names) -> Markup:
        if self.claim and len(self.claim.result["terms"]) > 1:
            return capital(names.say("t.all_terms", x=names.variable(self.claim.variables[0])))
        return names.term_cell(self.term)

    def tag(self, names: Names) -> Markup | str:
        return self.claim.tag if self.claim else names.say(f"t.{self.role}") if self.role in ROLES else ""


def joint_claims(names: Names) -> list[Claim]:
    return [claim for claim in claims_of(names.w) if claim.name == names.name and is_joint(claim)]


def is_joint(claim: Claim) -> bool:
    """Whether the model's overall test is its own, as it is for a lone variable that enters as a curve."""
    terms, entry = claim.result["terms"], claim.entry
    return claim.result["kind"] == "together" or (entry["intercept"] and len(terms) > 1 and terms == entry["terms"])


def term_claims(names: Names) -> list[Claim]:
    return [claim for claim in claims_of(names.w) if claim.name == names.name and not is_joint(claim)]


def unclaimed(names: Names, claims: list[Claim]) -> Iterator[tuple[str, str]]:
    """The new terms that none of these hypotheses is about, each with its role."""
    claimed = {claim.result["term"] for claim in claims if len(claim.result["terms"]) == 1}
    in_curves = {term for claim in claims if len(claim.result["terms"]) > 1 for term in claim.result["terms"]}
    known, new = roles(names.w), set(new_terms(names))
    for variables in names.model.formula.terms:
        if (key := label(variables)) in claimed or key in in_curves or variables not in new:
            continue
        shared = {known.get(column, "independent") for column in column_names(*variables)}
        role = shared.pop() if shared in ({"control"}, {"moderator"}) else ""
        if role == "moderator" and names.entry["findings"][key]["scope"] == "part":
            continue  # its test holds only where the other variable is zero; the moderation tests its own effect
        yield key, role


def alike(lines: list[Line]) -> list[list[Line]]:
    """Those that share a paragraph: the hypotheses by their outcome, and all other terms."""
    groups = grouped(
        lines, lambda line: (line.letter, line.is_backward, line.test["significant"]) if line.claim else ()
    )
    return list(groups.values())


def evidence(names: Names, letter: str, statistic: Number, critical: Number, p: Number, rejects: bool) -> Markup:
    """The decision by both rules: the statistic against its table value, and Sig. against alpha."""
    value, limit = against(names.w, abs(statistic or 0), critical)
    symbol = names.say(f"symbols.absolute_{letter}" if (statistic or 0) < 0 else f"symbols.{letter}")
    figures = {
        "value": value,
        "limit": limit,
        "p": names.w.p_cell(p),
        "table_value": names.say(f"heads.{letter}_table"),
    }
    key = "kept" if not rejects else "rejected_clearly" if figures["p"].startswith("<") else "rejected"
    return names.say(f"tests.{key}", statistic=symbol, **figures)


def decided_elsewhere(names: Names) -> Markup | None:
    """Beside an interaction a variable's coefficient changes, which would seem to undo its hypothesis."""
    findings, response = names.entry["findings"], names.model.formula.response
    claims = [
        claim
        for claim in claims_of(names.w)
        if claim.name != names.name and claim.result["kind"] == "effect" and claim.model.formula.response == response
        if claim.term and label(claim.term) in findings and findings[label(claim.term)]["scope"] == "part"
    ]
    models = names.w.list([names.w.model_name(name) for name in dict.fromkeys(claim.name for claim in claims)])
    return names.listed("t.elsewhere", [claim.tag for claim in claims], models=models) if claims else None


def _is_link(names: Names, term: str) -> bool:
    """Whether a hypothesis on an indirect effect runs from this term to the model's response."""
    step = term, str(names.model.formula.response)
    routes = (claim for claim in claims_of(names.w) if claim.result["kind"] == "indirect")
    return any(step in pairwise([*claim.result["variables"], str(claim.model.formula.response)]) for claim in routes)


def reading(names: Names, lines: list[Line]) -> list[Markup | None]:
    """Of lines that all have a hypothesis, or all have none."""
    w, scopes = names.w, names.entry["findings"]
    if claims := [line.claim for line in lines if line.claim]:
        return [*findings(claims, of_coefficients=True), *decisions(claims)]
    # A moderator's own effect is told with its moderation.
    tested = [line for line in lines if line.test["p_value"] is not None and line.role != "moderator"]

    def kind(line: Line) -> str:
        return (
            "part"
            if scopes[line.term]["scope"] != "whole"
            else line.role or ("link" if _is_link(names, line.term) else "whole")
        )

    return [
        *(
            names.listed(f"t.others.{key}", [names.term(line.term) for line in same])
            for key, same in grouped(tested, lambda line: f"{kind(line)}.{line.remark}").items()
        ),
        *objections(w, names.name, [line.term for line in lines], overall=False, by_coefficient=True),
    ]
