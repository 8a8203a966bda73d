"""Whether a questionnaire's scales can be trusted: each item's validity, and each scale's Cronbach's alpha."""

from typing import Final, Literal

from regreport.formula.syntax import column_names, sources
from regreport.methods.questionnaire.results import Doubt, Fault, ScaleResult, scales_of
from regreport.report.sections.model.names import capital
from regreport.report.writing import Block, Markup, Row, Writer, code, paragraph

NAMED_FAULTS: Final = ("weak", "negative", "constant")
VERDICTS = {True: "reliable", False: "not_reliable", None: "undefined"}
DOUBTS: Final = ("weak", "opposed")


def analysed(w: Writer) -> dict[str, ScaleResult]:
    """The scales that enough respondents answered."""
    return {name: scale for name, scale in scales_of(w.results).items() if "skipped" not in scale}


def items_where(scale: ScaleResult, key: Literal["fault", "doubt"], wanted: Fault | Doubt) -> list[Markup]:
    return [code(name) for name, item in scale["items"].items() if item[key] == wanted]


def validity(w: Writer) -> list[Block]:
    """Each item's correlation with its scale's total, against the critical r."""
    blocks: list[Block] = [paragraph(w.say("validity.method", alpha=w.alpha))] if analysed(w) else []
    for name, scale in scales_of(w.results).items():
        variable = w.column(name)
        skipped = paragraph(w.say("validity.skipped", variable=variable))
        blocks += [skipped] if "skipped" in scale else _item_validity(w, variable, scale)
    return blocks


def _item_validity(w: Writer, variable: Markup, scale: ScaleResult) -> list[Block]:
    n, items = w.numbers, scale["items"]
    limit = _critical_r(w, scale)
    columns: dict[str, Row] = {
        "item": [code(name) for name in items],
        "item_r": [n.statistic(item["r"], scale["r_critical"]) for item in items.values()],
        "item_critical_r": [limit] * len(items),
        w.p_head: [w.p_cell(item["p_value"]) for item in items.values()],
        "item_verdict": [w.say("validity.valid" if item["valid"] else "validity.not_valid") for item in items.values()],
    }
    table = w.table_of(w.say("validity.caption", variable=variable), columns, notes=[w.dashes(columns.values())])
    sizes = {key: n.count(scale[key]) for key in ("n", "df")}
    opening = w.say("validity.table", table=table.ref, variable=variable, limit=limit, **sizes)
    incomplete = w.counted("validity.incomplete", scale["rows_incomplete"]) if scale["rows_incomplete"] else None
    return [paragraph(opening, incomplete, *_valid_items(w, scale)), table]


def _critical_r(w: Writer, scale: ScaleResult) -> str:
    """The critical r, with the digits that keep it apart from the nearest item's r."""
    limit = scale["r_critical"]
    known = [item["r"] for item in scale["items"].values() if item["r"] is not None]
    nearest = min(known, key=lambda r: abs(r - limit), default=1.0)
    is_near = abs(nearest - limit) < 10 ** -(w.numbers.digits or 3)
    return w.numbers.fixed(limit, 6) if is_near else w.numbers.statistic(limit)


def _valid_items(w: Writer, scale: ScaleResult) -> list[Markup | None]:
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


def reliability(w: Writer) -> list[Block]:
    scales = analysed(w)
    return [*_alphas(w, scales), *_item_totals(w, scales)] if scales else []


def _alpha(w: Writer, alpha: float | None) -> str:
    return w.numbers.statistic(alpha and round(alpha, 12), w.spec.reliability_limit)


def _alphas(w: Writer, scales: dict[str, ScaleResult]) -> list[Block]:
    n, limit = w.numbers, w.numbers.brief(w.spec.reliability_limit)
    alphas = {name: _alpha(w, scale["cronbach_alpha"]) for name, scale in scales.items()}
    columns: dict[str, Row] = {
        "variable": [capital(w.column(name)) for name in scales],
        "item_count": [n.count(len(scale["items"])) for scale in scales.values()],
        "cronbach_alpha": [*alphas.values()],
        "cut_off": [limit] * len(scales),
        "item_verdict": [w.say(f"reliability.verdicts.{VERDICTS[scale['reliable']]}") for scale in scales.values()],
    }
    table = w.table_of(w.say("reliability.caption"), columns)
    groups: dict[str, list[Markup]] = {verdict: [] for verdict in VERDICTS.values()}
    for name, scale in scales.items():
        shown = Markup("{}" if scale["cronbach_alpha"] is None else "{} ({})").format(w.column(name), alphas[name])
        groups[VERDICTS[scale["reliable"]]].append(shown)
    verdicts = [w.listed(f"reliability.{verdict}", names) for verdict, names in groups.items()]
    judged = [scale for scale in scales.values() if scale["reliable"] is not None]
    constant = [item for scale in judged for item in items_where(scale, "fault", "constant")]
    negative = [w.column(name) for name, scale in scales.items() if scale["negative_alpha"]]
    opening = w.say("reliability.method", limit=limit), w.say("reliability.table", table=table.ref)
    remarks = w.listed("reliability.negative", negative), w.listed("reliability.constant", constant)
    return [paragraph(*opening, *verdicts, *remarks), table]


def _item_totals(w: Writer, scales: dict[str, ScaleResult]) -> list[Block]:
    rows = []
    for name, scale in scales.items():
        for position, (item, own) in enumerate(scale["items"].items()):
            r = w.numbers.statistic(own["corrected_r"] and round(own["corrected_r"], 12))
            variable = "" if position else capital(w.column(name))
            rows.append([variable, code(item), r, _alpha(w, own["alpha_if_deleted"])])
    heads = w.heads("variable", "item", "item_corrected_r", "alpha_if_deleted")
    table = w.table(w.say("reliability.items_caption"), heads, rows, 2, [w.dashes(rows)])
    remarks = [remark for name, scale in scales.items() for remark in _remarks(w, w.column(name), scale)]
    return [paragraph(w.say("reliability.items", table=table.ref), *remarks), table]


def _remarks(w: Writer, variable: Markup, scale: ScaleResult) -> list[Markup | None]:
    remarks = [w.listed(f"reliability.{key}", items_where(scale, "doubt", key), variable=variable) for key in DOUBTS]
    if best := scale["reliable_without"]:
        alpha = _alpha(w, scale["items"][best]["alpha_if_deleted"])
        remarks.append(w.say("reliability.mended", item=code(best), variable=variable, alpha=alpha))
    return remarks


def instrument_doubts(w: Writer, name: str) -> list[Markup | None]:
    """What a conclusion must say of the scores that it rests on."""
    model = w.models[name]
    nodes = (model.formula.response, *model.formula.variables)
    used = {column for node in nodes for column in (*column_names(node), *sources(node, model.data.definitions))}
    scales = {column: scale for column, scale in analysed(w).items() if column in used}
    unreliable = [w.column(column) for column, scale in scales.items() if scale["reliable"] is False]
    invalid = [w.column(column) for column, scale in scales.items() if not scale["valid"]]
    return [w.listed("instrument_doubts.unreliable", unreliable), w.listed("instrument_doubts.invalid", invalid)]
