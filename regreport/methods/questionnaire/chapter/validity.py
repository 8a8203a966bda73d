"""Item validity: each item's correlation with its scale's total, against the critical r."""

from typing import Final

from regreport.formula.syntax import Name
from regreport.methods.questionnaire.chapter.scales import analysed, items_where
from regreport.methods.questionnaire.results import ScaleResult, scales_of
from regreport.report.writing import Block, Markup, Writer, code, paragraph

NAMED_FAULTS: Final = ("weak", "negative", "constant")


def validity(w: Writer) -> list[Block]:
    blocks: list[Block] = [paragraph(w.say("validity.method", alpha=w.alpha))] if analysed(w) else []
    for name, scale in scales_of(w.results).items():
        variable = w.label(Name(name))
        skipped = paragraph(w.say("validity.skipped", variable=variable))
        blocks += [skipped] if "skipped" in scale else _scale(w, variable, scale)
    return blocks


def _scale(w: Writer, variable: Markup, scale: ScaleResult) -> list[Block]:
    n, items = w.numbers, scale["items"]
    limit = _limit(w, scale)
    rows = [
        [
            code(name),
            n.statistic(item["r"], scale["r_critical"]),
            limit,
            w.p_cell(item["p_value"]),
            w.say("validity.valid" if item["valid"] else "validity.not_valid"),
        ]
        for name, item in items.items()
    ]
    p = "item_sig" if w.spec.report.base == "thesis" else "p"
    heads = w.heads("item", "item_r", "item_critical_r", p, "item_verdict")
    table = w.table(w.say("validity.caption", variable=variable), heads, rows, notes=[w.dashes(rows)])
    sizes = {key: n.count(scale[key]) for key in ("n", "df")}
    opening = w.say("validity.table", table=table.ref, variable=variable, limit=limit, **sizes)
    incomplete = w.counted("validity.incomplete", scale["rows_incomplete"]) if scale["rows_incomplete"] else None
    return [paragraph(opening, incomplete, *_verdicts(w, scale)), table]


def _limit(w: Writer, scale: ScaleResult) -> str:
    """The critical r, with the digits that keep it apart from the nearest item's r."""
    limit = scale["r_critical"]
    known = [item["r"] for item in scale["items"].values() if item["r"] is not None]
    nearest = min(known, key=lambda r: abs(r - limit), default=1.0)
    is_near = abs(nearest - limit) < 10 ** -(w.numbers.digits or 3)
    return w.numbers.fixed(limit, 6) if is_near else w.numbers.statistic(limit)


def _verdicts(w: Writer, scale: ScaleResult) -> list[Markup | None]:
    n, items = w.numbers, scale["items"].values()
    if scale["valid"]:
        lowest = n.statistic(min(item["r"] or 0 for item in items), scale["r_critical"])
        return [w.say("validity.all", count=n.count(len(items)), lowest=lowest)]
    valid = sum(item["valid"] for item in items)
    return [
        w.counted("validity.some", valid, total=n.count(len(items))) if valid else w.say("validity.none"),
        *(w.listed(f"validity.{fault}", items_where(scale, "fault", fault)) for fault in NAMED_FAULTS),
        w.say("validity.constant_total") if items_where(scale, "fault", "constant_total") else None,
        w.say("validity.still_scored", len(items) - valid > 1),
    ]
