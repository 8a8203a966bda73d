"""Who answered, by each column that sorts the respondents into groups, and how they answered each item."""

import math

from markupsafe import escape

from regreport.methods.questionnaire.chapter.scales import analysed
from regreport.methods.questionnaire.results import ScaleResult, questionnaire_of
from regreport.report.sections.model.names import capital, level_name
from regreport.report.writing import Block, Cell, Markup, Row, Writer, code, paragraph
from regreport.results.data import ColumnSummary
from regreport.spec.fields import pick


def respondents(w: Writer) -> list[Block]:
    if not (columns := questionnaire_of(w.results).get("respondents")):
        return []
    variables, total = w.list([w.column(name) for name in columns]), w.results["data"]["rows"]
    opening = paragraph(w.say("respondents.opening", count=w.numbers.count(total), items=variables))
    return [opening, *(block for name, entry in columns.items() for block in _frequencies(w, name, entry))]


def _frequencies(w: Writer, name: str, entry: ColumnSummary) -> list[Block]:
    n, variable, total = w.numbers, w.column(name), w.results["data"]["rows"]
    counts = {level_name(w, level): count for level, count in entry["levels"].items()}
    blank = [(w.say("respondents.blank"), entry["missing"])] if entry["missing"] else []
    rows: list[Row] = [[level, n.count(count), n.percent(count / total)] for level, count in [*counts.items(), *blank]]
    rows.append([Cell(text, strong=True) for text in (w.say("heads.total"), n.count(total), n.percent(1))])
    table = w.table(w.say("respondents.caption", variable=variable), w.heads("level", "frequency", "percent"), rows)
    opening = w.say("respondents.table", table=table.ref, variable=variable)
    missing = w.counted("respondents.missing", entry["missing"]) if blank else None
    return [paragraph(opening, *_extreme_groups(w, counts, total), missing), table]


def _extreme_groups(w: Writer, counts: dict[str, int], total: int) -> list[Markup | None]:
    """The largest and the smallest groups. Only more than half of all respondents is a majority."""

    def about(key: str, size: int) -> Markup | None:
        levels = [w.say("respondents.level", level=level) for level, count in counts.items() if count == size]
        figures = {"count": w.numbers.count(size), "percent": w.numbers.percent(size / total)}
        return w.listed(f"respondents.{key}", levels, **figures)

    most, fewest = max(counts.values()), min(counts.values())
    if len(counts) == 1:
        return [about("only", most)]
    if most == fewest:
        return [about("equal", most)]
    least = about("fewest", fewest) if len(counts) > 2 else None
    return [about("majority" if 2 * most > total else "most", most), least]


def answers(w: Writer) -> list[Block]:
    return [block for name, scale in analysed(w).items() for block in _scale(w, w.column(name), scale)]


def _scale(w: Writer, variable: Markup, scale: ScaleResult) -> list[Block]:
    n, items, labels = w.numbers, scale["items"], w.spec.data.labels
    options = next(iter(items.values()))["counts"] or {}
    is_worded = bool(labels.keys() & items.keys())
    lead = w.heads("item", "item_wording") if is_worded else w.heads("item")
    counted = [Cell(n.brief(float(option)), group=w.say("heads.item_counts")) for option in options]
    rows: list[Row] = []
    for name, item in items.items():
        wording = [capital(escape(pick(labels.get(name, {}), w.language)))] if is_worded else []
        counts = [*(item["counts"] or {}).values()]
        rows.append([code(name), *wording, *map(n.count, counts), n.statistic(item["mean"]), n.statistic(item["sd"])])
        if counts:  # on a row of their own, since seven options with both would not fit across a page
            rows.append([*[""] * len(lead), *(n.fixed(100 * count / sum(counts), 1) + "%" for count in counts), "", ""])
    notes = [w.listed("item_answers.reversed", [code(name) for name in scale["reverse"]])]
    heads: Row = [*lead, *counted, *w.heads("mean", "sd")]
    table = w.table(w.say("item_answers.caption", variable=variable), heads, rows, len(lead), notes)
    opening = w.say("item_answers.table", table=table.ref, variable=variable, n=n.count(scale["n"]))
    return [paragraph(opening, *_extreme_items(w, scale)), table]


def _extreme_items(w: Writer, scale: ScaleResult) -> list[Markup | None]:
    def about(key: str, mean: float) -> Markup | None:
        tied = [code(name) for name, item in scale["items"].items() if math.isclose(item["mean"], mean, rel_tol=1e-12)]
        return w.listed(f"item_answers.{key}", tied, mean=w.numbers.statistic(mean))

    means = [item["mean"] for item in scale["items"].values()]
    if None in means:
        return []
    if math.isclose(max(means), min(means), rel_tol=1e-12):
        return [about("equal", means[0])]
    return [about("highest", max(means)), about("lowest", min(means))]
