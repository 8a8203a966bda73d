"""The discussion: each hypothesis with its finding, its size and its meaning, then the whole."""

from collections.abc import Sequence

from regreport.formula.syntax import Node, column_names
from regreport.report.kinds.thesis.accounts import Accounts
from regreport.report.sections.assumptions.verdicts import all_clear, implications
from regreport.report.sections.conclusions.hypotheses import main_findings
from regreport.report.sections.conclusions.matters import what_does_not, what_matters
from regreport.report.sections.conclusions.shrunken import after_hypotheses
from regreport.report.sections.conclusions.sizes import Variables
from regreport.report.sections.conclusions.trust import how_far_to_trust
from regreport.report.sections.findings import moved
from regreport.report.sections.hypotheses.claims import Claim, claims_of, decisions, findings, grouped
from regreport.report.sections.hypotheses.roles import roles
from regreport.report.sections.hypotheses.slots import procedure_theses
from regreport.report.sections.hypotheses.table import hypotheses
from regreport.report.sections.remedies.overturned import replacements
from regreport.report.sections.remedies.sensitivity import is_fragile, sensitivity
from regreport.report.slots import system_chapter
from regreport.report.titles import titled
from regreport.report.writing import Block, Markup, Subsection, Writer, paragraph

MOST_DISCUSSED = 8  # of the hypotheses that a thesis numbers for itself; the others share a paragraph


def discussion(w: Writer) -> list[Block]:
    if not (claims := claims_of(w)):
        name = w.concluding
        found = paragraph(*moved(w), *what_matters(w, name), *what_does_not(w, name))
        return [found, paragraph(*how_far_to_trust(w, name))]
    discussed, described = _discussed(claims), set[str]()
    rest = [claim for claim in claims if claim not in discussed]
    accounts, blocks = Accounts(w), [_replaced(w)]
    for same in grouped(discussed, _topic).values():
        said = [*accounts.of(same), *_describe(w, _measured(same[0]), described)]
        blocks.append(Subsection(_title(same[0]), [paragraph(*said)]))
    return [*blocks, Subsection(w.say("discussion.others"), [paragraph(*findings(rest), *decisions(rest))])]


def closing(w: Writer, after_discussion: bool = True) -> list[Block]:
    """The findings of all models, then their limits. A lone paragraph of discussion needs no summing up."""
    if not (claims := claims_of(w)):
        return []
    if after_discussion and len(grouped(claims, _topic)) == 1 and "control" not in roles(w).values():
        return [Subsection(w.say("discussion.limits"), _limits(w, claims))]
    described = {column for claim in _discussed(claims) for column in column_names(*_measured(claim))}
    responses = _describe(w, [claim.model.formula.response for claim in claims], described)
    curves = [claim for claim in claims if len(claim.result["terms"]) > 1 and claim.is_shown]
    shapes = [_shape(claim) for claim in curves]
    found = paragraph(*main_findings(w), *shapes, *responses)
    return [Subsection(w.say("discussion.closing"), [found, *_limits(w, claims)])]


def _shape(claim: Claim) -> Markup | None:
    """A curve has no sign to give its direction."""
    variables = Variables(claim.w, claim.name)
    return next((variables.size(key, is_brief=True) for key in variables.of_term(claim.result["terms"][0])), None)


def _limits(w: Writer, claims: list[Claim]) -> list[Block]:
    """Of one model for each response. Any other that hypotheses rest on is mentioned only if it is in doubt."""
    by_model = grouped((claim for claim in claims if claim.name not in w.spec.path_analysis), lambda claim: claim.name)
    system = system_chapter(w)
    leading = {w.models[name].root_transform.original: name for name in reversed(by_model)}
    if w.concluding in by_model and w.results["choice"]["rivals"]:
        leading[w.models[w.concluding].root_transform.original] = w.concluding
    general = w.say("trust.not_causal")
    passages = [[said for said in system.trust(w) if said != general]] if system else []
    doubts = {
        name: [*implications(w, name, only_failed=True), *(sensitivity(w, name) if is_fragile(w, name) else [])]
        for name in by_model
    }
    is_named = system or len(leading) > 1 or (len(by_model) > 1 and any(map(any, doubts.values())))
    for name in sorted(by_model, key=lambda name: name not in leading.values()):
        if name in leading.values():
            said = [sentence for sentence in how_far_to_trust(w, name) if sentence not in (general, all_clear(w, name))]
        else:
            said = doubts[name]
        tags = [claim.tag for claim in by_model[name]]
        where = w.listed("discussion.rests_on", tags, model=w.model_name(name)) if is_named else None
        passages += [[where, *said]] if any(said) else []
    *earlier, last = passages or [[]]
    return [paragraph(*said) for said in (*earlier, [*last, general], after_hypotheses(w)) if said]


def hypothesis_summary(w: Writer) -> list[Block]:
    """The table and the closing, for a report that may have no discussion."""
    if not claims_of(w):
        return [Subsection(w.say("headings.summary"), discussion(w))]
    return [*hypotheses(w), _replaced(w), *closing(w, after_discussion=False)]


def _replaced(w: Writer) -> Block:
    why = dict.fromkeys(sentence for name in w.reported for sentence in replacements(w, name, by_coefficient=True))
    return paragraph(*moved(w)[:1], *why)


def _discussed(claims: list[Claim]) -> list[Claim]:
    most = MOST_DISCUSSED * (2 if claims[0].w.spec.path_analysis else 1)  # a system has several equations
    if len(claims) <= most or claims[0].result["stated"]:
        return claims
    clearest = sorted((c for c in claims if c.result["supported"]), key=lambda claim: claim.result["p_value"] or 0)
    return [claim for claim in claims if claim in clearest[:most]]


def _topic(claim: Claim) -> object:
    """The hypotheses on a curve and on its bend share a paragraph."""
    is_curve = claim.form == "bend" or len(claim.result["terms"]) > 1
    return (claim.name, *claim.variables) if is_curve else claim.key


def _title(claim: Claim) -> Markup:
    form = claim.form if claim.form in ("moderated", "together", "direct", "indirect") else "effect"
    return titled(claim.w, claim.say(f"discussion.titles.{form}"))


def _measured(claim: Claim) -> list[Node]:
    """What its paragraph describes: a variable that was found to matter."""
    return claim.variables if claim.is_shown else []


def _describe(w: Writer, variables: Sequence[Node], described: set[str]) -> list[Markup | None]:
    """Each column once: `described` holds those that have had their turn."""
    columns = [column for column in column_names(*variables) if column not in described]
    described.update(columns)
    asked = [slots.on_column for slots in procedure_theses() if slots.on_column]
    return [sentence for column in columns for ask in asked for sentence in ask(w, column)]
