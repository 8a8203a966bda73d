"""The user's hypotheses as objectives, and their answers. What each claims and found is worded by its `Claim`."""

from collections.abc import Sequence

from regreport.formula.syntax import column_names
from regreport.report.sections.conclusions.matters import asked_about, gist, ranking, what_does_not
from regreport.report.sections.conclusions.sizes import Variables, sizes_of_term
from regreport.report.sections.hypotheses.claims import Claim, claims_of, decisions, findings, grouped
from regreport.report.sections.hypotheses.roles import roles
from regreport.report.slots import system_chapter
from regreport.report.writing import Markup, Writer


def stated(w: Writer) -> list[Claim]:
    return [claim for claim in claims_of(w) if claim.result["stated"]]


def elsewhere(w: Writer) -> dict[str, list[Claim]]:
    """The hypotheses that other models than the concluding one test, by model."""
    return grouped((claim for claim in stated(w) if claim.name != w.concluding), lambda claim: claim.name)


def in_other_models(w: Writer) -> list[Markup | None]:
    return [
        w.listed("aims.in_model", [claim.tag for claim in own], model=w.model(name))
        for name, own in elsewhere(w).items()
    ]


def objective(claim: Claim) -> Markup:
    return claim.w.say("aims.hypothesis", tag=claim.tag, statement=claim.statement().rstrip(". "))


def answer(variables: Variables, claim: Claim) -> list[Markup | None]:
    """A variable's own hypothesis leaves its moderation to the hypothesis on that."""
    result = claim.result
    if claim.mediated and claim.form == "indirect":
        return [*_found([claim]), claim.mediated.size if claim.is_shown else None]
    is_whole = result["kind"] != "part" or len(claim.variables) > 1 or claim.moderated
    sizes = sizes_of_term(variables, result["term"]) if is_whole and claim.is_shown and result["term"] else []
    return [*_found([claim]), *sizes, None if is_whole else claim.caution()]


def main_findings(w: Writer) -> list[Markup | None]:
    """Every finding with its direction, from all the models that test a hypothesis, so that it can be read alone."""
    variables, claims = Variables(w, of_main_effects(w)), claims_of(w)
    if not claims:
        return [*gist(variables), *what_does_not(w, w.concluding)]
    if system := system_chapter(w):
        return [*in_brief(claims), *system.closing(w)]
    return [*in_brief(claims), ranking(variables), controls(variables) if stated(w) else None]


def in_brief(claims: Sequence[Claim]) -> list[Markup]:
    """Those that found the same share a sentence."""
    alike = grouped(claims, lambda c: (c.name, c.form, c.reading, c.result["outcome"], c.split, c.company))
    said = ([*_found(same), *dict.fromkeys(claim.caution() for claim in same)] for same in alike.values())
    return [sentence for sentences in said for sentence in sentences if sentence]


def _found(claims: Sequence[Claim]) -> list[Markup]:
    """Of hypotheses with one outcome, which stands in brackets unless it needs a reason."""
    w, result = claims[0].w, claims[0].result
    outcome, said = result["outcome"], findings(claims)
    if claims[0].split or (outcome == "opposite" and result["one_tailed"]):
        return [*said, *decisions(claims)]
    if outcome not in ("supported", "not_significant", "opposite") or not said:
        named = [w.say("aims.claimed", tag=claim.tag, statement=claim.statement().rstrip(". ")) for claim in claims]
        return [*(named if outcome != "left_out" and not claims[0].why_left_out else []), *decisions(claims)]
    tags = w.list([claim.tag for claim in claims])
    decided = w.say(f"aims.answer.{outcome}", len(claims) > 1, finding=said[-1].rstrip("."), tag=tags)
    return [*said[:-1], decided]


def of_main_effects(w: Writer) -> str:
    """The model in which the variables are compared: that of the hypotheses on their own effects."""
    own = [
        claim.name
        for claim in claims_of(w)
        if claim.result["kind"] == "effect" and len(claim.term) == 1 and not claim.moderated
    ]
    return w.concluding if not own or w.concluding in own else own[0]


def controls(variables: Variables) -> Markup | None:
    """A variable with a hypothesis in another model is no control, nor is a moderator."""
    known, asked = roles(variables.w), asked_about(variables)
    related = [
        key
        for key in variables.having("related")
        if key not in asked
        and all(known.get(column, "control") == "control" for column in column_names(*variables.predictors[key].forms))
    ]
    return variables.w.say("aims.controls", len(related) > 1, items=variables.titles(related)) if related else None
