"""The table of all hypotheses."""

from regreport.report.sections.hypotheses.claims import (
    Claim,
    by_itself,
    claims_of,
    decisions,
    findings,
    grouped,
    reversal_note,
)
from regreport.report.sections.model.symbols import has_symbols
from regreport.report.writing import Block, Markup, Row, Subsection, TableBlock, Writer, paragraph

CELLS = {"not_significant": "unsupported", "left_out": "unsupported"}


def hypotheses(w: Writer) -> list[Block]:
    """A thesis discusses each hypothesis afterwards. Elsewhere, the text adds what the table cannot say."""
    if not (claims := claims_of(w)):
        return []
    is_thesis = w.spec.report.base == "thesis"
    table = _table(w, claims, with_estimates=not all(has_symbols(w, claim.name) for claim in claims))
    opening = w.say("hypotheses.table", len(claims) > 1, table=table.ref, level=w.alpha)
    odd = [] if is_thesis else [c for c in claims if c.result["outcome"] not in ("supported", "not_significant")]
    against = [] if is_thesis else [c for c in claims if c.result["outcome"] == "opposite" or c.is_contrary]
    reasons = [*findings(against), *decisions(odd)]
    cautions = (
        [] if is_thesis else [*(claim.caution() for claim in claims), next(filter(None, map(by_itself, claims)), None)]
    )
    blocks: list[Block] = [paragraph(opening, _count(w, claims)), table, paragraph(*reasons, *cautions)]
    return [Subsection(w.say("thesis.summary.title" if is_thesis else "hypotheses.title"), blocks)]


def _cell(claim: Claim) -> str:
    return CELLS.get(claim.result["outcome"], claim.result["outcome"])


def _count(w: Writer, claims: list[Claim]) -> Markup | None:
    supported = sum(claim.result["supported"] is True for claim in claims)
    key = "all" if supported == len(claims) else "some" if supported else "none"
    counts = {"count": w.numbers.count(supported), "total": w.numbers.count(len(claims))}
    return w.say(f"hypotheses.count.{key}", supported > 1, **counts) if len(claims) > 1 else None


def _table(w: Writer, claims: list[Claim], with_estimates: bool) -> TableBlock:
    results = [claim.result for claim in claims]
    columns: dict[str, Row] = {
        "thesis.heads.hypothesis": [claim.tag for claim in claims],
        "hypotheses.heads.statement": [claim.statement() for claim in claims],
    }
    if with_estimates:
        estimates = [result["estimate"] for result in results]
        columns["hypotheses.heads.estimate"] = ["" if b is None else w.numbers.number(b) for b in estimates]
        columns["hypotheses.heads.statistic"] = ["" if c.result["p_value"] is None else c.statistic for c in claims]
    columns[w.p_head] = ["" if result["p_value"] is None else w.p_cell(result["p_value"]) for result in results]
    columns["thesis.heads.outcome"] = [w.say(f"thesis.summary.cells.{_cell(claim)}") for claim in claims]
    by_model = grouped(claims, lambda claim: claim.name) if len(w.models) > 1 else {}
    parts = [claim.tag for claim in claims if claim.result["stated"] and claim.caution()]
    notes = [
        *(
            w.listed("hypotheses.notes.model", [claim.tag for claim in own], model=w.model_name(name))
            for name, own in by_model.items()
        ),
        w.listed("hypotheses.notes.one_tailed", [claim.tag for claim in claims if claim.result["one_tailed"]]),
        w.listed("hypotheses.notes.by_likelihood", [c.tag for c in claims if c.result["test"] == "likelihood_ratio"]),
        w.listed("hypotheses.notes.joint", [claim.tag for claim in claims if len(claim.result["terms"]) > 1]),
        reversal_note(w, claims) if with_estimates else None,
        w.listed("hypotheses.notes.part", parts) if w.spec.report.base == "thesis" else None,
    ]
    return w.table_of(w.say("hypotheses.caption"), columns, 2, notes)
