"""The rows that a robust fit down-weights."""

import math

from regreport.methods.robust.chapter import figures as plots
from regreport.methods.robust.results import RobustResult, robust_result
from regreport.report.writing import Block, Figure, Markup, TableBlock, Writer, paragraph


def down_weighted(w: Writer, name: str) -> list[Block]:
    entry = robust_result(w.results["models"][name])
    if entry["perfect_fit"]:
        return []
    flagged, count = entry["down_weighted"], entry["down_weighted"]["count"]
    figure, about = _figure(w, name)
    if not count:
        return [paragraph(_scale(w, entry), which_rows(w, name), about), figure]
    table = _table(w, name, entry)
    listed = "robust.rows.table" if count == len(flagged["rows"]) else "robust.rows.table_cut"
    marked = "all" if count <= plots.MOST_NUMBERED else "ringed" if count <= plots.MOST_RINGED else "furthest"
    limits = {"numbered": plots.MOST_NUMBERED, "ringed": plots.MOST_RINGED}
    return [
        paragraph(_scale(w, entry), which_rows(w, name), w.counted(listed, len(flagged["rows"]), table=table.ref)),
        paragraph(about, w.say(f"robust.marked.{marked}", count > 1, **limits) if figure.images else None),
        figure,
        table,
        paragraph(
            w.say("robust.rows.many", share=w.numbers.percent(flagged["share"])) if flagged["many"] else None,
            w.say("robust.rows.advice"),
        ),
    ]


def which_rows(w: Writer, name: str) -> Markup | None:
    entry, n = robust_result(w.results["models"][name]), w.numbers
    flagged = entry["down_weighted"]
    values = {"cut_off": n.brief(flagged["cut_off"]), "n": n.count(entry["n"])}
    if not flagged["count"]:
        return None if entry["perfect_fit"] else w.say("robust.rows.none", **values)
    rows = w.list([str(row["row"]) for row in flagged["rows"]], flagged["count"])
    return w.counted("robust.rows.past" if entry["sigma"] else "robust.rows.off", flagged["count"], rows=rows, **values)


def _scale(w: Writer, entry: RobustResult) -> Markup | None:
    values = {"sigma": w.numbers.number(entry["sigma"]), "plain": w.numbers.number(entry["least_squares"]["sigma"])}
    return w.say("robust.scale", **values) if entry["sigma"] else None


def _figure(w: Writer, name: str) -> tuple[Figure, Markup]:
    model = w.analysis.models[name]
    if predictor := plots.lone_predictor(model):
        kind, charts = "lines", [plots.both_lines(w, model, predictor)]
    else:
        kind, charts = "residuals", [plots.both_residuals(w, model, "(a)"), plots.weights_by_row(w, model, "(b)")]
    figure = w.figure("down_weighted", w.caption(f"robust.{kind}.caption", name), *charts)
    return figure, w.say(f"robust.{kind}.about", figure=figure.ref)


def _table(w: Writer, name: str, entry: RobustResult) -> TableBlock:
    n, flagged = w.numbers, entry["down_weighted"]
    rows = []
    for row in flagged["rows"]:
        sizes = [n.number(row[key]) for key in ("observed", "fitted", "residual")]
        scaled = [n.statistic(row["scaled"], math.copysign(flagged["cut_off"], row["scaled"]))] if row["scaled"] else []
        rows.append([str(row["row"]), *sizes, *scaled, n.fixed(row["weight"], 3)])
    scale = ["over_scale"] if entry["sigma"] else []
    heads = w.heads("row", "observed", "predicted", "residual", *scale, "robustness_weight")
    note = "robust.rows.note_lad" if entry["fit"] == "lad" and entry["sigma"] else "robust.rows.note"
    return w.table(w.caption("robust.rows.caption", name), heads, rows, notes=[w.say(note)])
