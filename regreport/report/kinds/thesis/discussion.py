"""The discussion: each hypothesis with its finding, its size and its meaning, then the whole."""

from collections.abc import Sequence
from itertools import cycle

from regreport.formula.syntax import Node, column_names
from regreport.report.kinds.thesis.claims import r2_as_percent
from regreport.report.sections.assumptions.verdicts import implications
from regreport.report.sections.conclusions.hypotheses import controls
from regreport.report.sections.conclusions.matters import headline, what_does_not, what_matters
from regreport.report.sections.conclusions.sizes import Variables, sizes_of_term
from regreport.report.sections.conclusions.trust import how_far_to_trust
from regreport.report.sections.findings import moved
from regreport.report.sections.hypotheses.claims import Claim, claims_of, decisions, findings
from regreport.report.sections.hypotheses.slots import procedure_theses
from regreport.report.sections.hypotheses.table import hypotheses
from regreport.report.sections.remedies.overturned import replacements
from regreport.report.titles import titled
from regreport.report.writing import Block, Markup, Subsection, Writer, paragraph

PATTERNS = ("first", "second")  # of sentences, which take turns
MOST_DISCUSSED = 8  # of the hypotheses that a thesis numbers for itself; the others share a paragraph


def discussion(w: Writer) -> list[Block]:
    if not (claims := claims_of(w)):
        name = w.concluding
        found = paragraph(*moved(w), *what_matters(w, name), *what_does_not(w, name))
        return [found, paragraph(*how_far_to_trust(w, name))]
    discussed, described = _discussed(claims), set[str]()
    variables = {name: Variables(w, name) for name in w.models}
    rest = [claim for claim in claims if claim not in discussed]
    accounts = [
        [*_account(claim, variables[claim.name], pattern), *_describe(w, _measured(claim), described)]
        for claim, pattern in zip(discussed, cycle(PATTERNS))
    ]
    return [
        _replaced(w),
        *(Subsection(_title(claim), [paragraph(*said)]) for claim, said in zip(discussed, accounts, strict=True)),
        Subsection(w.say("discussion.others"), [paragraph(*findings(rest), *decisions(rest))]),
    ]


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


def _title(claim: Claim) -> Markup:
    return titled(claim.w, claim.say(f"discussion.titles.{'effect' if claim.form == 'part' else claim.form}"))


def _account(claim: Claim, variables: Variables, pattern: str) -> list[Markup | None]:
    w, result, outcome = claim.w, claim.result, claim.result["outcome"]
    decided = [*findings([claim]), *decisions([claim])]
    if outcome in ("supported", "not_significant") or (outcome == "opposite" and not result["one_tailed"]):
        is_meant = outcome == "supported" and claim.moderated and any(claim.moderated.meaning)  # which is its finding
        decided = [claim.say(f"discussion.openings.{outcome}.{pattern}"), *([] if is_meant else findings([claim]))]
    others = [w.model_name(name) for name in result["differs_in"]]
    differs = "discussion.differs.lost" if result["significant"] else "discussion.differs.gained"
    return [
        *decided,
        claim.caution(),
        *_meaning(claim, variables),
        _by_itself(claim),
        w.listed(differs, others) if outcome in ("supported", "not_significant") else None,
    ]


def _meaning(claim: Claim, variables: Variables) -> Sequence[Markup | None]:
    result = claim.result
    if result["outcome"] == "not_significant":
        return [_undecided(claim)]
    if result["outcome"] not in ("supported", "opposite"):
        return []
    if not (term := result["term"]):
        return [_together(claim)]
    if claim.moderated:
        return [*claim.moderated.meaning, *sizes_of_term(variables, term)]
    if result["kind"] == "part":  # a curve has one size, and a moderated variable has its own with the interaction
        is_last = len(keys := variables.of_term(term)) == 1 and variables.found[keys[0]]["terms"][-1] == term
        return sizes_of_term(variables, term) if is_last else []
    return sizes_of_term(variables, term)


def _undecided(claim: Claim) -> Markup | None:
    """How much the data leave open, where the coefficient's interval goes with the test."""
    w, row = claim.w, claim.entry["coefficient_findings"].get(claim.result["coefficient"] or "")
    if not row or row["significant"] is not False or row["lower"] is None or claim.result["kind"] == "part":
        return claim.say("discussion.no_evidence", n=w.numbers.count(claim.entry["n"]))
    limits = {"lower": w.numbers.number(row["lower"]), "upper": w.numbers.number(row["upper"])}
    return claim.say("discussion.interval", level=w.numbers.level(1 - w.spec.alpha), **limits)


def _by_itself(claim: Claim) -> Markup | None:
    """The plain correlation, where it tells another story than the model."""
    w, result = claim.w, claim.result
    if result["kind"] != "effect" or len(claim.variables) != 1 or len(claim.entry["terms"]) < 2:
        return None
    tests = w.results["data"]["correlation_tests"].get(str(claim.model.transform.original), {})
    if not (plain := tests.get(str(claim.variables[0]))) or not plain["significant"] or not (r := plain["r"]):
        return None
    if result["outcome"] == "not_significant":
        return claim.say("discussion.correlated", r=w.numbers.statistic(r))
    is_turned = result["outcome"] in ("supported", "opposite") and result["found"] == (
        "negative" if r > 0 else "positive"
    )
    return claim.say("discussion.turned", r=w.numbers.statistic(r)) if is_turned else None


def _together(claim: Claim) -> Markup | None:
    entry = claim.entry
    if entry.get("r2") is None or not entry["intercept"] or {"weights", "rho"} & entry.keys():
        return claim.say("discussion.at_least_one")
    y = claim.w.label(claim.model.formula.response)
    return claim.say("discussion.explained", y=y, percent=r2_as_percent(claim.w, entry["r2"] or 0)[0])


def _measured(claim: Claim) -> list[Node]:
    """What its paragraph describes. That on all terms together has the response."""
    return claim.variables or [claim.model.formula.response]


def _describe(w: Writer, variables: Sequence[Node], described: set[str]) -> list[Markup | None]:
    """Each column once: `described` holds those that have had their turn."""
    columns = [column for column in column_names(*variables) if column not in described]
    described.update(columns)
    asked = [slots.on_column for slots in procedure_theses() if slots.on_column]
    return [sentence for column in columns for ask in asked for sentence in ask(w, column)]
