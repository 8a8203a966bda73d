"""Cronbach's alpha of each scale, and what each item does to it."""

from markupsafe import Markup

from regreport.formula.syntax import Name
from regreport.methods.questionnaire.chapter.scales import analysed, is_negative, items_where
from regreport.report.document.blocks import Block
from regreport.report.document.writer import Writer, code, paragraph
from regreport.report.sections.model.names import capital
from regreport.results.plain import Json

VERDICTS = {True: "reliable", False: "not_reliable", None: "undefined"}


def reliability(w: Writer) -> list[Block]:
    scales = analysed(w)
    return [*_alphas(w, scales), *_item_totals(w, scales)] if scales else []


def _alpha(w: Writer, alpha: float | None) -> str:
    return w.numbers.statistic(alpha and round(alpha, 12), w.spec.reliability_limit)


def _alphas(w: Writer, scales: dict[str, Json]) -> list[Block]:
    n, limit = w.numbers, w.numbers.brief(w.spec.reliability_limit)
    rows = [
        [
            capital(w.label(Name(name))),
            n.count(len(scale["items"])),
            _alpha(w, scale["cronbach_alpha"]),
            limit,
            w.say(f"reliability.verdicts.{VERDICTS[scale['reliable']]}"),
        ]
        for name, scale in scales.items()
    ]
    heads = w.heads("variable", "item_count", "cronbach_alpha", "cut_off", "item_verdict")
    table = w.table(w.say("reliability.caption"), heads, rows)

    def named(name: str, alpha: float | None) -> Markup:
        label = w.label(Name(name))
        return label if alpha is None else Markup("{} ({})").format(label, _alpha(w, alpha))

    verdicts = [
        w.listed(
            f"reliability.{key}",
            [named(name, scale["cronbach_alpha"]) for name, scale in scales.items() if scale["reliable"] is verdict],
        )
        for verdict, key in VERDICTS.items()
    ]
    constant = [
        item for s in scales.values() if s["reliable"] is not None for item in items_where(s, lambda i: i["constant"])
    ]
    negative = [w.label(Name(name)) for name, scale in scales.items() if is_negative(scale["cronbach_alpha"])]
    return [
        paragraph(
            w.say("reliability.method", limit=limit),
            w.say("reliability.table", table=table.ref),
            *verdicts,
            w.listed("reliability.negative", negative),
            w.listed("reliability.constant", constant),
        ),
        table,
    ]


def _item_totals(w: Writer, scales: dict[str, Json]) -> list[Block]:
    entries = [(name, *pair) for name, scale in scales.items() for pair in enumerate(scale["items"].items())]
    rows = [
        [
            "" if position else capital(w.label(Name(name))),
            code(item),
            w.numbers.statistic(figures["corrected_r"] and round(figures["corrected_r"], 12)),
            _alpha(w, figures["alpha_if_deleted"]),
        ]
        for name, position, (item, figures) in entries
    ]
    has_gaps = any(figures[key] is None for *_, (_, figures) in entries for key in ("corrected_r", "alpha_if_deleted"))
    heads = w.heads("variable", "item", "item_corrected_r", "alpha_if_deleted")
    table = w.table(
        w.say("reliability.items_caption"), heads, rows, 2, [w.say("words.undefined") if has_gaps else None]
    )
    remarks = [remark for name, scale in scales.items() for remark in _remarks(w, w.label(Name(name)), scale)]
    return [paragraph(w.say("reliability.items", table=table.ref), *remarks), table]


def _remarks(w: Writer, variable: Markup, scale: Json) -> list[Markup | None]:
    """Items that pass the validity test only through their own share of the total, and one whose removal would help."""
    limit = scale["r_critical"]
    doubtful = {
        name: item["corrected_r"]
        for name, item in scale["items"].items()
        if item["valid"] and (item["corrected_r"] or 0) <= limit
    }
    weak = [code(name) for name, r in doubtful.items() if r is not None and not is_negative(r)]
    opposed = [code(name) for name, r in doubtful.items() if is_negative(r)]
    remarks = [
        w.listed("reliability.weak", weak, variable=variable),
        w.listed("reliability.opposed", opposed, variable=variable),
    ]
    without = {name: item["alpha_if_deleted"] for name, item in scale["items"].items() if item["alpha_if_deleted"]}
    best = max(without, key=without.__getitem__, default=None)
    if scale["reliable"] is False and best and without[best] >= w.spec.reliability_limit:
        remarks.append(w.say("reliability.mended", item=code(best), variable=variable, alpha=_alpha(w, without[best])))
    return remarks
