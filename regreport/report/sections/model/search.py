"""Searches that close in on a line, and how near each comes to the exact one."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from regreport.report.figures.shapes import Line, Pair, Plot, Series
from regreport.report.sections.model.names import column_name
from regreport.report.writing import Block, Markup, TableBlock, Writer, paragraph
from regreport.results.selection import FoundLine, SearchResult
from regreport.spec.model import SearchMethod

MEASURES = {"squared": "rmse", "absolute": "mae"}


def searches(w: Writer, name: str) -> list[Block]:
    if not (asked := w.spec.models[name].search):
        return []
    search = w.entries[name]["search"]
    methods = [*dict.fromkeys(asked.methods)]
    has_ranges = methods != ["nelder_mead"]
    opening = paragraph(
        w.say("search.about"),
        w.say(f"search.{search['loss']}.loss"),
        w.say("search.other_loss") if search["loss"] != w.models[name].can.loss else None,
        _ranges(w, search) if has_ranges else None,
        w.say("search.outside") if has_ranges and not search["exact_in_ranges"] else None,
    )
    table = _table(w, name, methods)
    outcome = paragraph(
        w.say("search.table", len(methods) > 1, table=table.ref),
        w.say("search.absolute.not_comparable") if search["loss"] == "absolute" else None,
    )
    return [opening, *(block for method in methods for block in _search(w, name, method)), outcome, table]


def _ranges(w: Writer, search: SearchResult) -> Markup:
    ends: dict[str, str] = {}
    for key, (low, high) in search["ranges"].items():
        ends |= {f"{key}_low": w.numbers.brief(low), f"{key}_high": w.numbers.brief(high)}
    return w.say("search.ranges", **ends)


def _search(w: Writer, name: str, method: SearchMethod) -> list[Block]:
    search, n = w.entries[name]["search"], w.numbers
    found = search[method]
    if method == "nelder_mead":
        lines = _as_lines(found["path"][::-1])
        plane = _plane(w, search, Series(w.plain("search.path_key"), lines), lines=[Line(*lines)])
    else:
        lines, tried = _as_lines(found["best"]), w.models[name].lines_tried(method, search["ranges"])
        plane = _plane(w, search, Series(w.plain("search.tried_key"), (tried[:, 0], tried[:, 1])), rings=lines)
    caption = w.caption(f"search.{method}.caption", name)
    figure = w.figure("search", caption, _over_data(w, name, lines), plane)
    measure = w.say(f"heads.{MEASURES[search['loss']]}")
    outcome = "perfect" if found["excess"] is None else "near" if found["reached"] else "short"
    if method == "nelder_mead":
        shown = w.say("search.path", figure=figure.ref, first=n.number(lines[1][-1]), last=n.number(lines[1][0]))
    else:
        ends = {"low": n.number(lines[1].min()), "high": n.number(lines[1].max())}
        shown = w.counted("search.best_lines", len(lines[1]), figure=figure.ref, **ends)
    about = paragraph(
        w.counted(f"search.{method}.about", found["tried"]),
        w.say("search.nelder_mead.not_converged") if found.get("converged") is False else None,
        shown,
        w.say(
            f"search.{outcome}", measure=measure, excess=n.percent(found["excess"]), margin=n.level(search["margin"])
        ),
    )
    return [about, figure]


def _as_lines(trials: Sequence[FoundLine]) -> Pair:
    return np.array([trial["intercept"] for trial in trials]), np.array([trial["slope"] for trial in trials])


def _over_data(w: Writer, name: str, lines: Pair) -> Plot:
    """The first line is the best."""
    model = w.models[name]
    x, term = model.matrix()[:, 1], model.columns[1].term
    ends = np.array([x.min(), x.max()])
    best, *others = ((ends, intercept + slope * ends) for intercept, slope in zip(*lines, strict=True))
    x_label = w.axis_title(term[0]) if len(term) == 1 else column_name(w, model.columns[1]).striptags()
    y_label = w.axis_title(model.formula.response)
    data = Series(w.plain("search.data_key"), (x, model.frame.response))
    series = [data, Series(w.plain("search.best_key"), line=best)]
    return Plot(x_label, y_label, "half", "(a)", series=series, lines=[Line(*line) for line in others])


def _plane(w: Writer, search: SearchResult, tried: Series, **shapes: Any) -> Plot:
    exact = Series(w.plain("search.exact_key"), _as_lines([search["exact"]]))
    return w.plot("heads.search_intercept", "heads.search_slope", "b", series=[tried, exact], **shapes)


def _table(w: Writer, name: str, methods: list[SearchMethod]) -> TableBlock:
    search, n = w.entries[name]["search"], w.numbers

    def line(trial: FoundLine) -> list[str]:
        return [n.number(trial[key]) for key in ("intercept", "slope", "loss")]

    rows = [[w.say(f"search.{m}.name"), n.count(search[m]["tried"]), *line(search[m])] for m in methods]
    rows.append([w.say(f"search.{search['loss']}.exact"), "", *line(search["exact"])])
    heads = w.heads("fitted_by", "lines_tried", "search_intercept", "search_slope", MEASURES[search["loss"]])
    return w.table(w.caption("search.caption", name), heads, rows)
