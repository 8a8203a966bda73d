"""Whether a questionnaire's scales can be trusted: each item's validity, and each scale's Cronbach's alpha."""

from collections import defaultdict
from typing import Final, Literal

from regreport.methods.questionnaire.chapter.wording import quoted
from regreport.methods.questionnaire.results import Doubt, Fault, Item, ScaleResult, scales_of
from regreport.report.naming import exact
from regreport.report.sections.model.names import capital
from regreport.report.writing import Block, Cell, Markup, Row, TableBlock, Writer, paragraph
from regreport.results.estimates import Number

NAMED_FAULTS: Final = ("weak", "negative", "constant")
VERDICTS = {True: "reliable", False: "not_reliable", None: "undefined"}
DOUBTS: Final = ("weak", "opposed")


def analysed(w: Writer) -> dict[str, ScaleResult]:
    """The scales that enough respondents answered."""
    return {name: scale for name, scale in scales_of(w.results).items() if "skipped" not in scale}


def items_where(scale: ScaleResult, key: Literal["fault", "doubt"], wanted: Fault | Doubt) -> list[Markup]:
    return [exact(name) for name, item in scale["items"].items() if item[key] == wanted]


def _deciding(w: Writer, item: Item) -> tuple[Number, Number]:
    """The correlation that the item is judged by, and its p-value."""
    is_corrected = w.spec.data.validity == "corrected"
    return (item["corrected_r"], item["corrected_p_value"]) if is_corrected else (item["r"], item["p_value"])


def validity(w: Writer) -> list[Block]:
    """Each item's correlation with its scale's total, against the critical r."""
    scales = analysed(w)
    skipped = [
        w.say("validity.skipped", variable=w.column(name)) for name in scales_of(w.results) if name not in scales
    ]
    if not scales:
        return [paragraph(*skipped)] if skipped else []
    table = _validity_table(w, scales)
    key = "validity.method" if w.spec.data.validity == "total" else "validity.corrected_method"
    key = "validity.level" if w.spec.report.base == "assignment" else key  # whose theory has the rule
    opening = paragraph(w.say(key, alpha=w.alpha), *_samples(w, scales), w.say("validity.shown", table=table.ref))
    doubts = [
        w.listed(f"reliability.{doubt}", items_where(scale, "doubt", doubt), variable=w.column(name))
        for name, scale in scales.items()
        for doubt in DOUBTS
    ]
    return [opening, table, paragraph(*_valid_items(w, scales), *doubts, *skipped)]


def _validity_table(w: Writer, scales: dict[str, ScaleResult]) -> TableBlock:
    rows: list[Row] = []
    for name, scale in scales.items():
        limit = _critical_r(w, scale)
        for place, (key, item) in enumerate(scale["items"].items()):
            r, p = _deciding(w, item)
            figures = [w.numbers.statistic(r and round(r, 12), scale["r_critical"]), limit, w.p_cell(p)]
            verdict = w.say("validity.valid" if item["valid"] else "validity.not_valid")
            title = "" if place else capital(w.column(name))
            rows.append([title, exact(key), *figures, Cell(verdict, strong=not item["valid"])])
    r_head = "item_r" if w.spec.data.validity == "total" else "item_corrected_r"
    heads = w.heads("variable", "item", r_head, "item_critical_r", w.p_head, "item_verdict")
    return w.table(w.say("validity.all_caption"), heads, rows, 2, [w.dashes(rows)])


def _samples(w: Writer, scales: dict[str, ScaleResult]) -> list[Markup | None]:
    """The critical r, said once if every scale has the same number of respondents."""
    incomplete = [
        w.counted("validity.incomplete", scale["rows_incomplete"], variable=w.column(name))
        for name, scale in scales.items()
        if scale["rows_incomplete"] and name not in w.results["data"]["columns"]  # the sample tells of the others
    ]
    first, *others = scales.values()
    if any(scale["n"] != first["n"] for scale in others):
        return [*incomplete, w.say("validity.samples_differ")]
    sizes = {key: w.numbers.count(first[key]) for key in ("n", "df")}
    return [*incomplete, w.say("validity.sample", limit=_critical_r(w, first), **sizes)]


def _critical_r(w: Writer, scale: ScaleResult) -> str:
    """The critical r, with the digits that keep it apart from the nearest item's r."""
    limit = scale["r_critical"]
    known = [r for item in scale["items"].values() if (r := _deciding(w, item)[0]) is not None]
    nearest = min(known, key=lambda r: abs(r - limit), default=1.0)
    is_near = abs(nearest - limit) < 10 ** -(w.numbers.digits or 3)
    return w.numbers.fixed(limit, 6) if is_near else w.numbers.statistic(limit)


def _valid_items(w: Writer, scales: dict[str, ScaleResult]) -> list[Markup | None]:
    n, items = w.numbers, [item for scale in scales.values() for item in scale["items"].values()]
    valid = sum(item["valid"] for item in items)
    if valid == len(items):
        figures = (
            (_deciding(w, i)[0] or 0, scale["r_critical"]) for scale in scales.values() for i in scale["items"].values()
        )
        return [w.say("validity.all", count=n.count(valid), lowest=n.statistic(*min(figures)))]

    faulty: dict[Fault | None, dict[Markup, None]] = defaultdict(dict)
    for scale in scales.values():
        for name, item in scale["items"].items():
            is_near_zero = item["fault"] == "negative" and not item["runs_against"]
            faulty["weak" if is_near_zero else item["fault"]][exact(name)] = None
    flat = [w.column(name) for name, scale in scales.items() if items_where(scale, "fault", "constant_total")]
    counted = w.counted("validity.some", valid, total=n.count(len(items))) if valid else w.say("validity.none")
    if len(items) - valid == 1 and faulty["weak"] and (told := _lone_item(w, scales)):
        return [counted, *told]
    return [
        counted,
        *(w.listed(f"validity.{fault}", [*faulty[fault]]) for fault in NAMED_FAULTS),
        w.listed("validity.constant_total", flat),
        w.say("validity.still_scored", len(items) - valid > 1),
    ]


def _lone_item(w: Writer, scales: dict[str, ScaleResult]) -> list[Markup]:
    """The one that is too weakly correlated: its statement, by how much it fails, and what it does to alpha."""
    name, scale = next((name, scale) for name, scale in scales.items() if not scale["valid"])
    key, item = next((key, item) for key, item in scale["items"].items() if not item["valid"])
    if item["alpha_if_deleted"] is None:
        return []
    r = w.numbers.statistic(round(_deciding(w, item)[0] or 0, 12), scale["r_critical"])
    alphas = {"alpha": alpha_text(w, scale["cronbach_alpha"]), "without": alpha_text(w, item["alpha_if_deleted"])}
    return [
        w.say("validity.lone", item=quoted(w, key, scale), r=r, limit=_critical_r(w, scale)),
        w.say("validity.lone_scored", variable=w.column(name), **alphas),
    ]


def alpha_text(w: Writer, alpha: float | None) -> str:
    return w.numbers.statistic(alpha and round(alpha, 12), w.spec.reliability_limit)


def reliability(w: Writer) -> list[Block]:
    if not (scales := analysed(w)):
        return []
    n, limit = w.numbers, w.numbers.brief(w.spec.reliability_limit)
    alphas = {name: alpha_text(w, scale["cronbach_alpha"]) for name, scale in scales.items()}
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
        groups[VERDICTS[scale["reliable"]]].append(w.column(name))
    verdicts = [w.listed(f"reliability.{verdict}", names) for verdict, names in groups.items()]
    if len(groups["reliable"]) == len(scales) > 1:
        lowest = min(scales, key=lambda name: scales[name]["cronbach_alpha"] or 0)
        verdicts = [w.say("reliability.all", variable=w.column(lowest), alpha=alphas[lowest])]
    judged = [scale for scale in scales.values() if scale["reliable"] is not None]
    constant = [item for scale in judged for item in items_where(scale, "fault", "constant")]
    negative = [w.column(name) for name, scale in scales.items() if scale["negative_alpha"]]
    opening = w.say("reliability.method", limit=limit), w.say("reliability.table", table=table.ref)
    remarks = w.listed("reliability.negative", negative), w.listed("reliability.constant", constant)
    mended = (_mended(w, name, scale) for name, scale in scales.items())
    return [paragraph(*opening, *verdicts, *remarks, *mended), table]


def _mended(w: Writer, name: str, scale: ScaleResult) -> Markup | None:
    if not (best := scale["reliable_without"]):
        return None
    alpha = alpha_text(w, scale["items"][best]["alpha_if_deleted"])
    return w.say("reliability.mended", item=exact(best), variable=w.column(name), alpha=alpha)


def item_statistics(w: Writer) -> list[Block]:
    """SPSS's Item Statistics and Item-Total Statistics."""
    rows: list[Row] = []
    for name, scale in analysed(w).items():
        for place, (key, item) in enumerate(scale["items"].items()):
            r = item["corrected_r"] and round(item["corrected_r"], 12)
            figures = [
                *map(w.numbers.statistic, (item["mean"], item["sd"], r)),
                alpha_text(w, item["alpha_if_deleted"]),
            ]
            rows.append(["" if place else capital(w.column(name)), exact(key), *figures])
    if not rows:
        return []
    heads = w.heads("variable", "item", "mean", "sd", "item_corrected_r", "alpha_if_deleted")
    table = w.table(w.say("reliability.items_caption"), heads, rows, 2, [w.dashes(rows)])
    return [paragraph(w.say("reliability.items", table=table.ref)), table]
