"""The columns that the models use: each summarized, and how the numeric ones go together."""

from collections.abc import Callable, Mapping
from typing import Final

import numpy as np

from regreport.report.figures.shapes import HeatMap
from regreport.report.sections.model.names import capital, level_name
from regreport.report.writing import Block, Markup, TableBlock, Writer, code, joined, paragraph
from regreport.results.data import ColumnSummary

ORDERED: Final = ("min", "median", "max")
MOST_DESCRIBED = 3  # categorical variables that get a sentence each
MOST_IN_HEAT_MAP = 32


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
    figures = {key: n.brief(first[key], 5) for key in ("min", "max", "q1", "q3")}
    figures |= {key: n.number(first[key]) for key in ("mean", "sd")}
    spread = w.say("data.spread", variable=w.column(name), **figures)
    values = w.analysis.data.table.columns[name].values
    if (first["min"], first["max"]) == (0, 1) and not ((values > 0) & (values < 1)).any():
        spread = w.say("data.share_of_ones", variable=w.column(name), share=n.percent(first["mean"]))
    return [paragraph(w.say("data.numbers", table=table.ref), spread), table]


def _categories(w: Writer, columns: Mapping[str, ColumnSummary]) -> list[Block]:
    dated = [(w.column(name), entry) for name, entry in columns.items() if "first" in entry]
    dates = [w.say("data.dates", variable=label, first=entry["first"], last=entry["last"]) for label, entry in dated]
    if not (table := levels_table(w, columns, code)):
        return [paragraph(*dates)] if dates else []
    commonest = [_commonest(w, name, entry) for name, entry in columns.items() if entry.get("levels")]
    return [paragraph(*dates, w.say("data.levels", table=table.ref), *commonest[:MOST_DESCRIBED]), table]


def levels_table(w: Writer, columns: Mapping[str, ColumnSummary], named: Callable[[str], Markup]) -> TableBlock | None:
    """How often each level occurs, if any of the columns has levels."""
    n, rows = w.numbers, []
    for name, entry in columns.items():
        for position, (level, count) in enumerate(entry.get("levels", {}).items()):
            variable = "" if position else capital(named(name))
            rows.append([variable, level_name(w, level), n.count(count), n.percent(count / entry["n"])])
    cut = [named(name) for name, entry in columns.items() if entry.get("level_count", 0) > len(entry.get("levels", ()))]
    heads = w.heads("variable", "level", "frequency", "percent")
    return w.table(w.say("data.levels_caption"), heads, rows, 2, [w.listed("data.levels_cut", cut)]) if rows else None


def _commonest(w: Writer, name: str, entry: ColumnSummary) -> Markup:
    most, n = max(entry["levels"].values()), w.numbers
    levels = [level_name(w, level) for level, count in entry["levels"].items() if count == most]
    values = {"variable": w.column(name), "count": n.count(most), "share": n.percent(most / entry["n"])}
    if len(levels) > 1 and len(levels) == entry.get("level_count", len(entry["levels"])):
        return w.say("data.balanced", False, **values)
    return w.say("data.commonest", len(levels) > 1, items=w.list(levels), **values)


def correlations(w: Writer) -> list[Block]:
    data = w.results["data"]
    if not (matrix := data["correlations"]):
        return []
    first, *others = matrix
    sizes = {name: abs(r) for name in others if (r := matrix[first][name]) is not None}
    if not (by_strength := sorted(sizes, key=sizes.__getitem__, reverse=True)):
        return []
    pairwise = w.say("data.pairwise") if matrix.keys() & data["missing"].keys() else None
    if len(others) == 1:  # a map of one number shows nothing more than its sentence
        return [paragraph(_pair(w, "only_pair", first, others[0]), pairwise)]
    is_cut = len(matrix) > MOST_IN_HEAT_MAP
    names = [first, *(name for name in others if not is_cut or name in by_strength[: MOST_IN_HEAT_MAP - 1])]
    values = np.array([[matrix[a][b] for b in names] for a in names], float)
    strongest = _pair(w, "strongest", first, by_strength[0])
    alt = joined(w.counted("alt.heat_map", len(names)), strongest).striptags()
    figure = w.figure("correlations", w.say("data.heat_map_caption"), HeatMap(alt, names, values))
    cut = w.counted("data.heat_map_cut", len(names) - 1, variable=w.column(first)) if is_cut else None
    overlap = _pair(w, "overlap", *data["overlapping"]) if data["overlapping"] else None
    about = w.say("data.heat_map", figure=figure.ref)
    return [paragraph(about, cut if figure.images else None, strongest, pairwise, overlap), figure]


def _pair(w: Writer, key: str, a: str, b: str) -> Markup:
    r = w.results["data"]["correlations"][a][b]
    shown = w.numbers.statistic(r, -1 if r and r < 0 else 1)
    return w.say(f"data.{key}", a=w.column(a), b=w.column(b), r=shown)
