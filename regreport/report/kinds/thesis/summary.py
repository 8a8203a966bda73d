"""The table of hypotheses that ends the chapter, and what follows from it."""

from regreport.report.kinds.thesis.claims import Claim, notes_on_marks
from regreport.report.kinds.thesis.slots import thesis_of
from regreport.report.sections.assumptions.verdicts import consequences, verdict_sentences
from regreport.report.sections.choice.comparison import choice_sentences
from regreport.report.sections.findings import conclusion, moved
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.method import remedy_findings
from regreport.report.sections.remedies.overturned import objections, replacements, undecided
from regreport.report.slots import procedure_doubts
from regreport.report.writing import Block, Items, Markup, Subsection, TableBlock, Writer, joined, paragraph


def hypothesis_summary(w: Writer) -> list[Subsection]:
    """Every reported model has its table, since a moderation is read beside the model without it.

    One that a remedy replaces has none.
    """
    concluding = Names(w, w.concluding)
    if not (thesis := thesis_of(concluding)) or not thesis.claims(concluding):
        return [Subsection(w.say("headings.summary"), conclusion(w))]
    kept = [Names(w, name) for name in w.reported if not w.entries[name]["replaced_by"]]
    tables = [block for names in kept for block in _of_model(names)]
    why = dict.fromkeys(sentence for name in w.reported for sentence in replacements(w, name, by_coefficient=True))
    ending = paragraph(*(moved(w)[:1] or choice_sentences(w)[:1]), concluding.say("summary.not_causal"))
    return [Subsection(concluding.say("summary.title"), [*([paragraph(*why)] if why else []), *tables, ending])]


def _of_model(names: Names) -> list[Block]:
    w, name, thesis = names.w, names.name, thesis_of(names)
    if not thesis or not (claims := thesis.claims(names)):
        return []
    table = _table(names, claims, thesis.letter)
    decided = [claim for claim in claims if claim.outcome in ("supported", "unsupported")]
    together = [names.say(f"summary.together.{claim.outcome}") for claim in decided if not claim.term]
    points = [
        joined(*_by_outcome(names, claims)),
        joined(*objections(w, name, by_coefficient=True), undecided(w, name, by_coefficient=True)),
        joined(*together, thesis.explained(names), *caveats(w, name)),
        joined(*verdict_sentences(w, name), *consequences(w, name)),
        joined(*procedure_doubts(w, name)),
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
    for claim in (claim for claim in claims if claim.term and claim.outcome != "overturned"):
        key = f"part_{claim.reading}" if claim.kind == "part" else claim.reading
        groups[key if claim.is_testable else "untestable"].append(names.term(claim.term))
    kept = {frozenset(term) for term in names.model.formula.terms}
    groups["left_out"] = [names.term(key) for key, term in names.terms.items() if frozenset(term) not in kept]
    sentences = (names.listed(f"summary.{key}", terms) for key, terms in groups.items())
    return [capital(sentence) for sentence in sentences if sentence]


def _table(names: Names, claims: list[Claim], letter: str) -> TableBlock:
    rows = [
        [c.tag, *c.cells(capital(c.say(f"claims.{c.kind}")), letter), c.say(f"summary.cells.{c.outcome}")]
        for c in claims
    ]
    _, *own_notes = names.notes(rows, *notes_on_marks(claims, letter))  # each row names the response
    heads = names.heads("number", "hypothesis", f"{letter}_value", f"{letter}_table", "sig", "outcome")
    return names.w.table(names.say("summary.caption"), heads, rows, 2, own_notes)
