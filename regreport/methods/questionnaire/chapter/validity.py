"""Item validity: each item's correlation with its scale's total, against the critical r."""

from markupsafe import Markup

from regreport.formula.syntax import Name
from regreport.methods.questionnaire.chapter.scales import analysed, is_negative, items_where
from regreport.report.document.blocks import Block
from regreport.report.document.writer import Writer, code, paragraph
from regreport.results.plain import Json


def validity(w: Writer) -> list[Block]:
    blocks: list[Block] = [paragraph(w.say("validity.method", alpha=w.alpha))] if analysed(w) else []
    for name, scale in w.results["data"].get("scales", {}).items():
        variable = w.label(Name(name))
        blocks += (
            [paragraph(w.say("validity.skipped", variable=variable))]
            if "skipped" in scale
            else _scale(w, variable, scale)
        )
    return blocks


def _scale(w: Writer, variable: Markup, scale: Json) -> list[Block]:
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
    heads = w.heads(
        "item", "item_r", "item_critical_r", "item_sig" if w.spec.report.base == "thesis" else "p", "item_verdict"
    )
    notes = [w.say("words.undefined") if any(item["r"] is None for item in items.values()) else None]
    table = w.table(w.say("validity.caption", variable=variable), heads, rows, notes=notes)
    sizes = {key: n.count(scale[key]) for key in ("n", "df")}
    opening = w.say("validity.table", table=table.ref, variable=variable, limit=limit, **sizes)
    incomplete = w.counted("validity.incomplete", scale["rows_incomplete"]) if scale["rows_incomplete"] else None
    return [paragraph(opening, incomplete, *_verdicts(w, scale)), table]


def _limit(w: Writer, scale: Json) -> str:
    """The critical r, with the digits that keep it apart from the nearest item's r."""
    limit = scale["r_critical"]
    known = [item["r"] for item in scale["items"].values() if item["r"] is not None]
    nearest = min(known, key=lambda r: abs(r - limit), default=1.0)
    return (
        w.numbers.fixed(limit, 6)
        if abs(nearest - limit) < 10 ** -(w.numbers.digits or 3)
        else w.numbers.statistic(limit)
    )


def _verdicts(w: Writer, scale: Json) -> list[Markup | None]:
    n, items = w.numbers, scale["items"].values()
    if scale["valid"]:
        lowest = n.statistic(min(item["r"] for item in items), scale["r_critical"])
        return [w.say("validity.all", count=n.count(len(items)), lowest=lowest)]
    valid = sum(item["valid"] for item in items)
    undefined = items_where(scale, lambda item: item["r"] is None and not item["constant"])
    return [
        w.counted("validity.some", valid, total=n.count(len(items))) if valid else w.say("validity.none"),
        w.listed(
            "validity.weak",
            items_where(scale, lambda i: not i["valid"] and i["r"] is not None and not is_negative(i["r"])),
        ),
        w.listed("validity.negative", items_where(scale, lambda item: is_negative(item["r"]))),
        w.listed("validity.constant", items_where(scale, lambda item: item["constant"])),
        w.say("validity.constant_total") if undefined else None,
        w.say("validity.still_scored", len(items) - valid > 1),
    ]
