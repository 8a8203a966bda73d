"""The discussion: each hypothesis with its finding, its size and its meaning, then the whole."""

from collections.abc import Sequence

from regreport.formula.syntax import Node, column_names
from regreport.report.kinds.thesis.accounts import Accounts
from regreport.report.sections.assumptions.verdicts import implications
from regreport.report.sections.conclusions.hypotheses import controls
from regreport.report.sections.conclusions.matters import headline, what_does_not, what_matters
from regreport.report.sections.conclusions.sizes import Variables
from regreport.report.sections.conclusions.trust import how_far_to_trust
from regreport.report.sections.findings import moved
from regreport.report.sections.hypotheses.claims import Claim, claims_of, decisions, findings, grouped
from regreport.report.sections.hypotheses.slots import procedure_theses
from regreport.report.sections.hypotheses.table import hypotheses
from regreport.report.sections.remedies.overturned import replacements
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


def closing(w: Writer) -> list[Block]:
    """Of one model for each response. Any other that hypotheses rest on is mentioned only if it is in doubt."""
    claims = claims_of(w)
    names = list(dict.fromkeys(claim.name for claim in claims))
    leading = {w.models[name].root_transform.original: name for name in reversed(names)}
    if w.concluding in names and w.results["choice"]["rivals"]:
        leading[w.models[w.concluding].root_transform.original] = w.concluding
    described = {column for claim in _discussed(claims) for column in column_names(*_measured(claim))}
    blocks: list[Block] = []
    for name in sorted(names, key=lambda name: name not in leading.values()):
        variables, model = Variables(w, name), w.model_name(name)
        if name in leading.values():
            where = w.say("discussion.of_model", model=model) if len(w.reported) > 1 else None
            importance = w.results["conclusion"]["importance"].get(name)  # without leaders, the headline names them all
            others = controls(variables) if w.spec.hypotheses and importance and importance["leaders"] else None
            response = _describe(w, [w.models[name].formula.response], described)
            blocks.append(paragraph(where, headline(variables), others, *what_does_not(w, name), *response))
            blocks.append(paragraph(*how_far_to_trust(w, name)))
        elif any(doubts := implications(w, name, only_failed=True)):
            blocks.append(paragraph(w.say("discussion.doubts_of_model", model=model), *doubts))
    return [Subsection(w.say("discussion.closing"), blocks)] if blocks else []


def hypothesis_summary(w: Writer) -> list[Block]:
    """The table and the closing, for a report that may have no discussion."""
    if not claims_of(w):
        return [Subsection(w.say("headings.summary"), discussion(w))]
    return [*hypotheses(w), _replaced(w), *closing(w)]


def _replaced(w: Writer) -> Block:
    why = dict.fromkeys(sentence for name in w.reported for sentence in replacements(w, name, by_coefficient=True))
    return paragraph(*moved(w)[:1], *why)


def _discussed(claims: list[Claim]) -> list[Claim]:
    if len(claims) <= MOST_DISCUSSED or claims[0].result["stated"]:
        return claims
    clearest = sorted((c for c in claims if c.result["supported"]), key=lambda claim: claim.result["p_value"] or 0)
    return [claim for claim in claims if claim in clearest[:MOST_DISCUSSED]]


def _topic(claim: Claim) -> object:
    """The hypotheses on a curve and on its bend share a paragraph."""
    is_curve = claim.form == "bend" or len(claim.result["terms"]) > 1
    return (claim.name, *claim.variables) if is_curve else claim.key


def _title(claim: Claim) -> Markup:
    form = claim.form if claim.form in ("moderated", "together") else "effect"
    return titled(claim.w, claim.say(f"discussion.titles.{form}"))


def _measured(claim: Claim) -> list[Node]:
    """What its paragraph describes: a variable that was found to matter, or the response for all terms together."""
    if not claim.variables:
        return [claim.model.formula.response]
    return claim.variables if claim.result["outcome"] in ("supported", "opposite") else []


def _describe(w: Writer, variables: Sequence[Node], described: set[str]) -> list[Markup | None]:
    """Each column once: `described` holds those that have had their turn."""
    columns = [column for column in column_names(*variables) if column not in described]
    described.update(columns)
    asked = [slots.on_column for slots in procedure_theses() if slots.on_column]
    return [sentence for column in columns for ask in asked for sentence in ask(w, column)]
