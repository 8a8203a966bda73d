"""The table of all hypotheses."""

from regreport.report.sections.hypotheses.alone import by_itself, is_hidden
from regreport.report.sections.hypotheses.claims import Claim, claims_of, decisions, findings, grouped, reversal_note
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
    about = paragraph(opening, _count(w, claims), _untested(w, claims), _survival(w, claims))
    blocks: list[Block] = [about, table, *([] if is_thesis else _remarks(claims))]
    return [Subsection(w.say("thesis.summary.title" if is_thesis else "hypotheses.title"), blocks)]


def _remarks(claims: list[Claim]) -> list[Block]:
    odd = [claim for claim in claims if claim.split or claim.result["outcome"] not in ("supported", "not_significant")]
    against = [claim for claim in odd if claim.is_shown]
    # That a supported effect shows only beside the others is said with the coefficients.
    others = (by_itself(claim, with_tag=True) for claim in claims if claim not in odd and not is_hidden(claim))
    return [
        paragraph(*findings(against), *decisions(odd), *(by_itself(claim, with_tag=True) for claim in against)),
        paragraph(*(claim.caution() for claim in claims), next(filter(None, others), None)),
    ]


def _outcome(claim: Claim) -> Markup:
    outcome = claim.result["outcome"]
    key = f"hypotheses.clustered.cells.{claim.split}" if claim.split else None
    return claim.w.say(key or f"thesis.summary.cells.{CELLS.get(outcome, outcome)}") + ("*" if claim.refits else "")


def _survival(w: Writer, claims: list[Claim]) -> Markup | None:
    is_same = any("clustered" in claim.result for claim in claims) and not any(claim.split for claim in claims)
    return w.say("hypotheses.clustered.same") if is_same else None


def _estimate(claim: Claim) -> str:
    """As the table of coefficients prints it."""
    if claim.mediated and claim.form == "indirect":
        return claim.mediated.estimate
    if (b := claim.result["estimate"]) is None:
        return ""
    return claim.w.estimated(
        claim.name, b, claim.entry["coefficients"][claim.result["coefficient"] or ""]["std_error"]
    )[0]


def _untested(w: Writer, claims: list[Claim]) -> Markup | None:
    """The count would pass them off as unsupported."""
    tags = [claim.tag for claim in claims if claim.why_left_out or claim.result["outcome"] == "untested"]
    return w.listed("hypotheses.count.untested", tags) if len(claims) > 1 else None


def _count(w: Writer, claims: list[Claim]) -> Markup | None:
    if len(claims) == 1:
        return None
    supported = sum(claim.result["supported"] is True and not claim.split for claim in claims)
    counts = {"count": w.numbers.count(supported), "total": w.numbers.count(len(claims))}
    if apart := sum(claim.split == "lost" for claim in claims):
        return w.say(f"hypotheses.clustered.count.{'some' if supported else 'none'}", apart=apart, **counts)
    key = "all" if supported == len(claims) else "some" if supported else "none"
    return w.say(f"hypotheses.count.{key}", supported > 1, **counts)


def _table(w: Writer, claims: list[Claim], with_estimates: bool) -> TableBlock:
    results = [claim.result for claim in claims]
    intervals = {claim.key: claim.mediated.interval for claim in claims if claim.mediated and claim.form == "indirect"}
    untested = [claim.key for claim in claims if claim.result["p_value"] is None or claim.key in intervals]
    columns: dict[str, Row] = {
        "thesis.heads.hypothesis": [claim.tag for claim in claims],
        "hypotheses.heads.statement": [claim.statement() for claim in claims],
    }
    if with_estimates:
        columns["hypotheses.heads.estimate"] = list(map(_estimate, claims))
        columns["hypotheses.heads.statistic"] = ["" if c.key in untested else c.statistic for c in claims]
    columns[w.p_head] = ["" if c.key in untested else w.p_cell(c.result["p_value"]) for c in claims]
    if intervals:
        columns["hypotheses.heads.interval"] = [intervals.get(claim.key, "") for claim in claims]
        for key in ("hypotheses.heads.statistic", *([w.p_head] if len(untested) == len(claims) else [])):
            columns.pop(key, None)
    if any(retests := [result.get("clustered") for result in results]):
        columns[f"hypotheses.clustered.{w.p_head}"] = [w.p_cell(one["p_value"]) if one else "" for one in retests]
    columns["thesis.heads.outcome"] = list(map(_outcome, claims))
    by_model = (
        grouped((c for c in claims if c.key not in intervals), lambda claim: claim.name) if len(w.models) > 1 else {}
    )
    parts = [claim.tag for claim in claims if claim.result["stated"] and claim.caution()]
    by_likelihood = [claim.tag for claim in claims if claim.result["test"] == "likelihood_ratio"]
    notes = [
        w.say("hypotheses.one_row.note") if any(claim.refits for claim in claims) else None,
        *(
            w.say("hypotheses.notes.all_in_model", model=w.model_name(name))
            if len(own) == len(claims) > 2
            else w.listed("hypotheses.notes.model", [claim.tag for claim in own], model=w.model_name(name))
            for name, own in by_model.items()
        ),
        w.listed(
            "hypotheses.notes.indirect",
            [c.tag for c in claims if c.key in intervals],
            level=w.numbers.level(1 - w.spec.alpha),
        ),
        w.listed("hypotheses.notes.one_tailed", [claim.tag for claim in claims if claim.result["one_tailed"]]),
        w.say("hypotheses.notes.all_by_likelihood")
        if len(by_likelihood) == len(claims) > 2
        else w.listed("hypotheses.notes.by_likelihood", by_likelihood),
        w.listed("hypotheses.notes.joint", [claim.tag for claim in claims if len(claim.result["terms"]) > 1]),
        reversal_note(w, claims) if with_estimates else None,
        w.listed("hypotheses.notes.part", parts) if w.spec.report.base == "thesis" else None,
    ]
    return w.table_of(w.say("hypotheses.caption"), columns, 2, notes)
