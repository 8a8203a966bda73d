"""Cronbach's alpha of each scale, and what each item does to it."""

from typing import Final

from regreport.formula.syntax import Name
from regreport.methods.questionnaire.chapter.scales import analysed, items_where
from regreport.methods.questionnaire.results import ScaleResult
from regreport.report.sections.model.names import capital
from regreport.report.writing import Block, Markup, Writer, code, paragraph

VERDICTS = {True: "reliable", False: "not_reliable", None: "undefined"}
DOUBTS: Final = ("weak", "opposed")


def reliability(w: Writer) -> list[Block]:
    scales = analysed(w)
    return [*_alphas(w, scales), *_item_totals(w, scales)] if scales else []


def _alpha(w: Writer, alpha: float | None) -> str:
    return w.numbers.statistic(alpha and round(alpha, 12), w.spec.reliability_limit)


def _alphas(w: Writer, scales: dict[str, ScaleResult]) -> list[Block]:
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
    judged = [scale for scale in scales.values() if scale["reliable"] is not None]
    constant = [item for scale in judged for item in items_where(scale, "fault", "constant")]
    negative = [w.label(Name(name)) for name, scale in scales.items() if scale["negative_alpha"]]
    opening = w.say("reliability.method", limit=limit), w.say("reliability.table", table=table.ref)
    remarks = w.listed("reliability.negative", negative), w.listed("reliability.constant", constant)
    return [paragraph(*opening, *verdicts, *remarks), table]


def _item_totals(w: Writer, scales: dict[str, ScaleResult]) -> list[Block]:
    rows = [
        [
            "" if position else capital(w.label(Name(name))),
            code(item),
            w.numbers.statistic(figures["corrected_r"] and round(figures["corrected_r"], 12)),
            _alpha(w, figures["alpha_if_deleted"]),
        ]
        for name, scale in scales.items()
        for position, (item, figures) in enumerate(scale["items"].items())
    ]
    heads = w.heads("variable", "item", "item_corrected_r", "alpha_if_deleted")
    table = w.table(w.say("reliability.items_caption"), heads, rows, 2, [w.dashes(rows)])
    remarks = [remark for name, scale in scales.items() for remark in _remarks(w, w.label(Name(name)), scale)]
    return [paragraph(w.say("reliability.items", table=table.ref), *remarks), table]


def _remarks(w: Writer, variable: Markup, scale: ScaleResult) -> list[Markup | None]:
    remarks = [w.listed(f"reliability.{key}", items_where(scale, "doubt", key), variable=variable) for key in DOUBTS]
    if best := scale["reliable_without"]:
        alpha = _alpha(w, scale["items"][best]["alpha_if_deleted"])
        remarks.append(w.say("reliability.mended", item=code(best), variable=variable, alpha=alpha))
    return remarks
