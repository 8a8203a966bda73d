"""The columns that the models use, summarized."""

from collections.abc import Mapping
from typing import Final

from regreport.formula.syntax import Name
from regreport.report.sections.model.names import level_name
from regreport.report.writing import Block, Markup, Writer, code, paragraph
from regreport.results.data import ColumnSummary

ORDERED: Final = ("min", "median", "max")
MOST_DESCRIBED = 3  # categorical variables that get a sentence each


def descriptives(w: Writer) -> list[Block]:
    return _numbers(w, w.results["data"]["columns"]) + _categories(w, w.results["data"]["columns"])


def _numbers(w: Writer, columns: Mapping[str, ColumnSummary]) -> list[Block]:
    n = w.numbers
    numeric = {name: entry for name, entry in columns.items() if entry["type"] == "number"}
    if not numeric:
        return []
    rows = [
        [code(name), n.count(e["n"]), n.number(e["mean"]), n.number(e["sd"]), *(n.brief(e[key], 5) for key in ORDERED)]
        for name, e in numeric.items()
    ]
    table = w.table(w.say("data.numbers_caption"), w.heads("variable", "n", "mean", "sd", *ORDERED), rows)
    name, first = next(iter(numeric.items()))
    spread = w.say(
        "data.spread",
        variable=w.label(Name(name)),
        **{key: n.brief(first[key], 5) for key in ("min", "max", "q1", "q3")},
        **{key: n.number(first[key]) for key in ("mean", "sd")},
    )
    values = w.analysis.data.table.columns[name].values
    if (first["min"], first["max"]) == (0, 1) and not ((values > 0) & (values < 1)).any():
        spread = w.say("data.share_of_ones", variable=w.label(Name(name)), share=n.percent(first["mean"]))
    return [paragraph(w.say("data.numbers", table=table.ref), spread), table]


def _categories(w: Writer, columns: Mapping[str, ColumnSummary]) -> list[Block]:
    n = w.numbers
    dates = [
        w.say("data.dates", variable=w.label(Name(name)), first=entry["first"], last=entry["last"])
        for name, entry in columns.items()
        if "first" in entry
    ]
    rows = [
        [code(name) if position == 0 else "", level_name(w, level), n.count(count), n.percent(count / entry["n"])]
        for name, entry in columns.items()
        for position, (level, count) in enumerate(entry.get("levels", {}).items())
    ]
    if not rows:
        return [paragraph(*dates)] if dates else []
    cut = [code(name) for name, entry in columns.items() if entry.get("level_count", 0) > len(entry.get("levels", ()))]
    commonest = [_commonest(w, name, entry) for name, entry in columns.items() if entry.get("levels")]
    heads = w.heads("variable", "level", "frequency", "percent")
    table = w.table(w.say("data.levels_caption"), heads, rows, 2, [w.listed("data.levels_cut", cut)])
    return [paragraph(*dates, w.say("data.levels", table=table.ref), *commonest[:MOST_DESCRIBED]), table]


def _commonest(w: Writer, name: str, entry: ColumnSummary) -> Markup:
    most, n = max(entry["levels"].values()), w.numbers
    levels = [level_name(w, level) for level, count in entry["levels"].items() if count == most]
    values = {"variable": w.label(Name(name)), "count": n.count(most), "share": n.percent(most / entry["n"])}
    if len(levels) > 1 and len(levels) == entry.get("level_count", len(entry["levels"])):
        return w.say("data.balanced", False, **values)
    return w.say("data.commonest", len(levels) > 1, items=w.list(levels), **values)
