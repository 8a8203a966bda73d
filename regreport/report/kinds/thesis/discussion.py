"""The discussion: each hypothesis with its finding, its size and its meaning, then the whole."""

import re
from collections.abc import Sequence

from regreport.formula.syntax import Node, column_names
from regreport.report.kinds.thesis.claims import r2_as_percent
from regreport.report.sections.conclusions.matters import what_matters
from regreport.report.sections.conclusions.sizes import size_of
from regreport.report.sections.conclusions.trust import how_far_to_trust
from regreport.report.sections.findings import conclusion, moved
from regreport.report.sections.hypotheses.claims import Claim, claims_of, decisions, findings
from regreport.report.sections.hypotheses.slots import procedure_theses
from regreport.report.sections.remedies.overturned import replacements
from regreport.report.writing import Block, Markup, Subsection, Writer, paragraph

MOST_DISCUSSED = 8  # of the hypotheses that a thesis numbers for itself; the others share a paragraph
WORD = re.compile(r"<span.*?</span>|<[^>]*>|&\w+;|(?<![\w’'])([a-z]+)(?![\w(])")


def discussion(w: Writer) -> list[Block]:
    if not (claims := claims_of(w)):
        return conclusion(w)
    why = dict.fromkeys(sentence for name in w.reported for sentence in replacements(w, name, by_coefficient=True))
    discussed, described = _discussed(claims), set[str]()
    rest = [claim for claim in claims if claim not in discussed]
    return [
        paragraph(*moved(w)[:1], *why),
        *(Subsection(_title(claim), [paragraph(*_account(claim, described))]) for claim in discussed),
        Subsection(w.say("discussion.others"), [paragraph(*findings(rest), *decisions(rest))]),
    ]


def closing(w: Writer) -> list[Block]:
    """Of each model that hypotheses were tested in, unless it only adds to an earlier one of the same response."""
    names = list(dict.fromkeys(claim.name for claim in claims_of(w)))
    leading = {w.models[name].root_transform.original: name for name in reversed(names)}
    if w.concluding in names and w.results["choice"]["rivals"]:
        leading[w.models[w.concluding].root_transform.original] = w.concluding
    blocks: list[Block] = []
    for name in (name for name in names if name in leading.values()):
        where = w.say("discussion.of_model", model=w.model_name(name)) if len(names) > 1 else None
        blocks += [paragraph(where, *what_matters(w, name)), paragraph(*how_far_to_trust(w, name))]
    return [Subsection(w.say("discussion.closing"), blocks)] if names else []


def _discussed(claims: list[Claim]) -> list[Claim]:
    if claims[0].result["stated"] or len(claims) <= MOST_DISCUSSED:
        return claims
    clearest = sorted((c for c in claims if c.result["supported"]), key=lambda claim: claim.result["p_value"] or 0)
    return [claim for claim in claims if claim in clearest[:MOST_DISCUSSED]]


def _title(claim: Claim) -> Markup:
    """A language that capitalizes its headings lists the words that stay small."""
    title = claim.say(f"discussion.titles.{'effect' if claim.form == 'part' else claim.form}")
    small = claim.w.plain("discussion.small_words").split()
    if "*" in small:
        return title
    return Markup(WORD.sub(lambda word: word[0].capitalize() if word[1] not in (None, *small) else word[0], str(title)))


def _account(claim: Claim, described: set[str]) -> list[Markup | None]:
    """`described` are the columns that an earlier paragraph has described."""
    w, result = claim.w, claim.result
    is_together = result["kind"] == "together"
    others = [w.model_name(name) for name in result["differs_in"]]
    differs = "discussion.differs.lost" if result["significant"] else "discussion.differs.gained"
    return [
        *findings([claim]),
        *decisions([claim]),
        claim.caution(),
        *_meaning(claim),
        _by_itself(claim),
        w.listed(differs, others) if result["outcome"] != "opposite" else None,
        *_describe(w, [claim.model.formula.response] if is_together else claim.variables, described),
    ]


def _meaning(claim: Claim) -> Sequence[Markup | None]:
    w, result, entry = claim.w, claim.result, claim.entry
    if result["outcome"] == "not_significant":
        return [_undecided(claim)]
    if result["outcome"] not in ("supported", "opposite"):
        return []
    if not (term := result["term"]):
        return [_together(claim)]
    if claim.moderated:
        return [*claim.moderated.meaning, *size_of(w, claim.name, term)]
    is_number = result["coefficient"] and entry["coefficient_findings"][result["coefficient"]]["effect"]["form"] == "slope"
    is_plain = is_number and result["found"] and entry["findings"][term]["sign_tells_all"]
    scale = "chance" if entry["effect_scale"] == "odds_ratio" else "amount"
    return [claim.say(f"discussion.{scale}.{result['found']}") if is_plain else None, *size_of(w, claim.name, term)]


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
    is_turned = result["outcome"] in ("supported", "opposite") and result["found"] == ("negative" if r > 0 else "positive")
    return claim.say("discussion.turned", r=w.numbers.statistic(r)) if is_turned else None


def _together(claim: Claim) -> Markup | None:
    entry = claim.entry
    if entry.get("r2") is None or not entry["intercept"] or {"weights", "rho"} & entry.keys():
        return claim.say("discussion.at_least_one")
    y = claim.w.label(claim.model.formula.response)
    return claim.say("discussion.explained", y=y, percent=r2_as_percent(claim.w, entry["r2"] or 0)[0])


def _describe(w: Writer, variables: Sequence[Node], described: set[str]) -> list[Markup | None]:
    columns = [column for column in column_names(*variables) if column not in described]
    described.update(columns)
    asked = [slots.on_column for slots in procedure_theses() if slots.on_column]
    return [sentence for column in columns for ask in asked for sentence in ask(w, column)]
