"""The table of hypotheses that closes the chapter, and what follows from it."""

from markupsafe import Markup

from regreport.methods.questionnaire.chapter.doubts import instrument_doubts
from regreport.report.document.blocks import Block, Items, Subsection, TableBlock
from regreport.report.document.writer import Writer, joined, paragraph
from regreport.report.kinds.thesis.cells import notes
from regreport.report.kinds.thesis.claims import Claim, joint_claim, term_claims
from regreport.report.kinds.thesis.determination import explained_share
from regreport.report.kinds.thesis.significance import marked, result_cells
from regreport.report.sections.assumptions.verdicts import consequences, verdict_sentences
from regreport.report.sections.choice.comparison import choice_sentences
from regreport.report.sections.findings import conclusion, moved
from regreport.report.sections.model.fit import caveats
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.findings import remedy_findings
from regreport.report.sections.remedies.overturned import objections, replacements, undecided


def hypothesis_summary(w: Writer) -> list[Subsection]:
    """Every reported model has its table, since a moderation is read beside the model without it.

    One that a remedy replaces has none.
    """
    concluding = Names(w, w.concluding)
    if not _has_claims(concluding):
        return [Subsection(w.say("headings.summary"), conclusion(w))]
    kept = [Names(w, name) for name in w.reported if not w.results["models"][name]["replaced_by"]]
    tables = [block for names in kept if _has_claims(names) for block in _of_model(names)]
    why = dict.fromkeys(sentence for name in w.reported for sentence in replacements(w, name, by_coefficient=True))
    closing = paragraph(*(moved(w)[:1] or choice_sentences(w)[:1]), concluding.say("summary.not_causal"))
    return [Subsection(concluding.say("summary.title"), [*([paragraph(*why)] if why else []), *tables, closing])]


def _has_claims(names: Names) -> bool:
    entry = names.entry
    return entry["family"] == "linear" and not entry["perfect_fit"] and bool(entry["f"])


def _of_model(names: Names) -> list[Block]:
    w, name = names.w, names.name
    claims, joint = term_claims(names), joint_claim(names)
    table = _table(names, [*claims, joint] if joint else claims)
    together = None
    if joint and joint.outcome in ("supported", "unsupported"):
        together = names.say(f"summary.together.{joint.outcome}")
    points = [
        joined(*_by_outcome(names, claims)),
        joined(*objections(w, name, by_coefficient=True), undecided(w, name, by_coefficient=True)),
        joined(together, explained_share(names), *caveats(w, name)),
        joined(*verdict_sentences(w, name), *consequences(w, name)),
        joined(*instrument_doubts(w, name)),
        joined(*remedy_findings(w, name)),
    ]
    return [
        paragraph(names.say("summary.table", table=table.ref, level=w.alpha)),
        table,
        paragraph(w.say("findings.conclusion")),
        Items([point for point in points if point], numbered=True),
    ]


def _by_outcome(names: Names, claims: list[Claim]) -> list[Markup | None]:
    keys = ("positive", "negative", "supported", "unsupported", "part_supported", "part_unsupported", "untestable")
    groups: dict[str, list[Markup]] = {key: [] for key in keys}
    for claim in (claim for claim in claims if claim.outcome != "overturned"):
        outcome = claim.direction or "supported" if claim.outcome == "supported" else "unsupported"
        key = "untestable" if not claim.is_testable else f"part_{outcome}" if claim.kind == "part" else outcome
        groups[key].append(names.term(claim.term))
    kept = {frozenset(term) for term in names.model.formula.terms}
    groups["left_out"] = [names.term(key) for key, term in names.terms.items() if frozenset(term) not in kept]
    sentences = (names.listed(f"summary.{key}", terms) for key, terms in groups.items())
    return [capital(sentence) for sentence in sentences if sentence]


def _table(names: Names, claims: list[Claim]) -> TableBlock:
    rows = []
    for claim in claims:
        statement = capital(names.say(f"claims.{claim.kind}", x=names.term(claim.term) if claim.term else ""))
        cells = [claim.tag, marked(names, statement, claim), *result_cells(names, claim)]
        rows.append([*cells, names.say(f"summary.cells.{claim.outcome}")])
    by_f = names.say("tests.f_note") if any(c.letter == "f" and c.is_testable for c in claims) else None
    heads = names.heads("number", "hypothesis", "t_value", "t_table", "sig", "outcome")
    return names.w.table(names.say("summary.caption"), heads, rows, 2, notes(names, rows, by_f)[1:])
