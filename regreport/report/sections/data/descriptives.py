"""The columns that the models use, each summarized."""

from collections.abc import Callable, Iterator, Mapping
from typing import Final

import numpy as np

from regreport.formula.syntax import Name
from regreport.report.document.numbers import LARGEST_FIXED
from regreport.report.sections.data.levels import ordered_levels
from regreport.report.sections.data.rows import row_names
from regreport.report.sections.model.names import capital, level_name, measured
from regreport.report.writing import Block, Markup, Row, Writer, paragraph
from regreport.results.data import ColumnSummary
from regreport.results.scatter import response_column
from regreport.results.usage import respondent_columns

ORDERED: Final = ("min", "median", "max")
MOST_DESCRIBED = 3  # categorical variables that get a sentence each
MOST_LEVELS = 12  # of one variable in the table
MOST_NAMED = 4
UNLIKE_SCALES = 100  # times as large a standard deviation
Columns = Mapping[str, ColumnSummary]


def descriptives(w: Writer) -> list[Block]:
    columns = w.results["data"]["columns"]
    return [*_numbers(w, {name: e for name, e in columns.items() if e["type"] == "number"}), *categories(w, columns)]


def _numbers(w: Writer, columns: Columns) -> list[Block]:
    if not columns:
        return []
    n, entries = w.numbers, columns.values()
    cells: dict[str, Row] = {"variable": [capital(w.column(name)) for name in columns], **units(w, columns)}
    texts = len(cells)
    if any(entry["n"] != w.results["data"]["rows"] for entry in entries):
        cells["n"] = [n.count(entry["n"]) for entry in entries]
    spreads = [entry["sd"] for entry in entries if entry["sd"]]
    by_row = bool(spreads) and max(spreads) > UNLIKE_SCALES * min(spreads)
    rows = [_figures(w, entry, by_row) for entry in entries]
    cells |= {key: [row[key] for row in rows] for key in rows[0]}
    table = w.table_of(w.say("data.numbers_caption"), cells, texts)
    return [paragraph(w.say("data.numbers", table=table.ref), *remarks(w, columns)), table]


def _figures(w: Writer, entry: ColumnSummary, by_row: bool) -> dict[str, str]:
    """`by_row` gives them the decimals that suit this variable, and not those that the smallest in the table needs."""
    n = w.numbers
    if not by_row:
        return {"mean": n.number(entry["mean"]), "sd": n.number(entry["sd"])} | {
            key: n.brief(entry[key], 5) for key in ORDERED
        }
    values = {"mean": entry["mean"], "sd": entry["sd"]} | {key: entry[key] for key in ORDERED}
    spread = entry["sd"] or entry["mean"] or 0
    usual = 10 if 1 <= spread < 10 else spread  # two decimals are enough
    figures = {key: n.like(value, usual) for key, value in values.items()}
    ends = {key: values[key] for key in ("min", "max")}
    is_whole = all(end is not None and end % 1 == 0 and abs(end) < LARGEST_FIXED for end in ends.values())
    return figures | {key: n.count(end) for key, end in ends.items() if is_whole}


def units(w: Writer, columns: Columns) -> dict[str, Row]:
    """A table's column for them, if there are any."""
    found = [w.unit(Name(name)) for name in columns]
    return {"unit": found} if any(found) else {}


def remarks(w: Writer, columns: Columns) -> Iterator[Markup | None]:
    """What a table of these numeric columns leaves to be found: where the response lies, and which are skewed."""
    if (response := response_column(w.models[w.results["chosen"]])) and response in columns:
        yield _response(w, response, columns[response])
    for side in ("right", "left"):
        names = [w.column(name) for name in columns if w.results["data"]["skewed"].get(name) == side]
        items = w.list(names[:MOST_NAMED], len(names))
        yield w.say(f"describe.skewed_{side}", len(names) > 1, items=items) if names else None


def _response(w: Writer, name: str, entry: ColumnSummary) -> Markup:
    n, table = w.numbers, w.analysis.data.table
    values = table.columns[name].values
    if (entry["min"], entry["max"]) == (0, 1) and not ((values > 0) & (values < 1)).any():
        return w.say("data.share_of_ones", variable=w.column(name), share=n.percent(entry["mean"]))
    figures = {key: measured(w, n.brief(entry[key], 5), Name(name)) for key in ("min", "max")}
    figures |= {key: measured(w, n.brief(entry[key], 4), Name(name)) for key in ("q1", "q3")}
    lowest, highest = (table.rows[np.flatnonzero(values == end)] for end in (entry["min"], entry["max"]))
    if not w.analysis.data.row_label or max(len(lowest), len(highest)) > 2:
        return w.say("describe.middle", variable=w.column(name), **figures)
    ends = {"lowest": row_names(w, lowest), "highest": row_names(w, highest)}
    return w.say("describe.ends", variable=w.column(name), **ends, **figures)


def categories(w: Writer, columns: Columns, named: Callable[[str], Markup] | None = None) -> list[Block]:
    """Dates, and how often each category occurs. A questionnaire counts its respondents' in a section of its own."""
    counted = respondent_columns(w.analysis.data) if w.analysis.data.scales else []
    dated = [(w.column(name), entry) for name, entry in columns.items() if "first" in entry]
    told = [w.say("data.dates", variable=label, first=entry["first"], last=entry["last"]) for label, entry in dated]
    factors = {name: entry for name, entry in columns.items() if entry.get("levels") and name not in counted}
    few = {name: entry for name, entry in factors.items() if entry["level_count"] <= MOST_LEVELS}
    told += [_many(w, name, entry) for name, entry in factors.items() if name not in few]
    rows = [
        ["" if at else capital((named or w.column)(name)), level_name(w, level), *_count(w, entry, level)]
        for name, entry in few.items()
        for at, level in enumerate(ordered_levels(w, name, entry["levels"]))
    ]
    if len(few) == 1 and len(rows) <= 2:
        items = [w.say("describe.level", level=level, count=count, share=share) for _, level, count, share in rows]
        told.append(w.say("describe.levels", variable=w.column(next(iter(few))), items=w.list(items)))
    elif rows:
        table = w.table(w.say("data.levels_caption"), w.heads("variable", "level", "frequency", "percent"), rows, 2)
        commonest = [_commonest(w, name, entry) for name, entry in list(few.items())[:MOST_DESCRIBED]]
        return [paragraph(*told, w.say("data.levels", table=table.ref), *commonest), table]
    return [paragraph(*told)] if told else []


def _count(w: Writer, entry: ColumnSummary, level: str) -> tuple[str, str]:
    return w.numbers.count(entry["levels"][level]), w.numbers.percent(entry["levels"][level] / entry["n"])


def _many(w: Writer, name: str, entry: ColumnSummary) -> Markup:
    most = w.numbers.count(max(entry["levels"].values()))
    return w.counted("describe.many_levels", entry["level_count"], variable=w.column(name), most=most)


def _commonest(w: Writer, name: str, entry: ColumnSummary) -> Markup:
    most = max(entry["levels"].values())
    levels = ordered_levels(w, name, [level for level, count in entry["levels"].items() if count == most])
    count, share = _count(w, entry, levels[0])
    values = {"variable": w.column(name), "count": count, "share": share}
    if 1 < len(levels) == entry["level_count"]:
        return w.say("data.balanced", False, **values)
    return w.say("data.commonest", len(levels) > 1, items=w.list([level_name(w, level) for level in levels]), **values)
