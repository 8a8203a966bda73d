"""How the respondents answered each item."""

import math

from markupsafe import escape

from regreport.formula.syntax import Name
from regreport.methods.questionnaire.chapter.scales import analysed
from regreport.methods.questionnaire.results import ScaleResult
from regreport.report.sections.model.names import capital
from regreport.report.writing import Block, Cell, Markup, Row, Writer, code, paragraph
from regreport.spec.fields import pick


def answers(w: Writer) -> list[Block]:
    return [block for name, scale in analysed(w).items() for block in _scale(w, w.label(Name(name)), scale)]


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
    return [paragraph(opening, *_extremes(w, scale)), table]


def _extremes(w: Writer, scale: ScaleResult) -> list[Markup | None]:
    def about(key: str, mean: float) -> Markup | None:
        tied = [code(name) for name, item in scale["items"].items() if math.isclose(item["mean"], mean, rel_tol=1e-12)]
        return w.listed(f"item_answers.{key}", tied, mean=w.numbers.statistic(mean))

    means = [item["mean"] for item in scale["items"].values()]
    if None in means:
        return []
    if math.isclose(max(means), min(means), rel_tol=1e-12):
        return [about("equal", means[0])]
    return [about("highest", max(means)), about("lowest", min(means))]
