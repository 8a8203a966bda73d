"""The columns that the models use, each summarized."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from regreport.formula.syntax import Name, Node, column_names
from regreport.report.document.numbers import LARGEST_FIXED, SMALLEST_FIXED
from regreport.report.sections.data.levels import ordered_levels
from regreport.report.sections.data.rows import naming_column, row_names
from regreport.report.sections.data.series import series
from regreport.report.sections.model.names import capital, level_name, measured
from regreport.report.writing import Block, Markup, Row, Writer, paragraph
from regreport.results.data import ColumnSummary
from regreport.results.scatter import response_column
from regreport.results.usage import respondent_columns

MOST_DESCRIBED = 3  # variables that get a sentence each
MOST_LEVELS = 12  # of one variable in the table
MOST_NAMED = 4
MOST_DOSES = 12  # values of a predictor that was set by design
LARGE = 10_000  # a standard deviation that needs no decimals
Columns = Mapping[str, ColumnSummary]


def descriptives(w: Writer) -> list[Block]:
    columns = w.results["data"]["columns"]
    numeric = {name: entry for name, entry in columns.items() if entry["type"] == "number"}
    return [*_numbers(w, numeric), *series(w), *categories(w, columns)]


def _numbers(w: Writer, columns: Columns) -> list[Block]:
    if not columns:
        return []
    cells: dict[str, Row] = {"variable": [capital(w.column(name)) for name in columns], **units(w, columns)}
    texts, figures = len(cells), summaries(w, columns)
    if any(entry["n"] != w.results["data"]["rows"] for entry in columns.values()):
        cells["n"] = [w.numbers.count(entry["n"]) for entry in columns.values()]
    table = w.table_of(w.say("data.numbers_caption"), {**cells, **figures}, texts)
    return [paragraph(w.say("data.numbers", table=table.ref), *remarks(w, columns)), table]


def summaries(w: Writer, columns: Columns) -> dict[str, list[str]]:
    """A table's columns of figures, as they are printed there and in its text."""
    rows = [_figures(w, name, entry) for name, entry in columns.items()]
    return {key: [row[key] for row in rows] for key in ("mean", "sd", "min", "median", "max")}


def means_as_in_table(w: Writer, variable: Node, values: Sequence[float]) -> list[str]:
    """Means of some of a variable's rows, with the decimals that its own has."""
    entry = w.results["data"]["columns"].get(variable.name) if isinstance(variable, Name) else None
    decimals = _decimals(w, variable.name, entry) if isinstance(variable, Name) and entry and "sd" in entry else {}
    return [w.numbers.fixed(value, decimals["mean"]) for value in values] if decimals else w.numbers.alike(*values)


def _decimals(w: Writer, name: str, entry: ColumnSummary) -> dict[str, int]:
    """Values have the data's own, unless those are more than the spread makes worth reading. Empty if extreme."""
    spread = abs(entry["sd"] or entry["mean"] or 1)
    if not SMALLEST_FIXED <= spread < LARGEST_FIXED:
        return {}
    usual = 0 if spread >= LARGE else max(w.spec.report.digits or 2, 1 - math.floor(math.log10(spread)))
    sample = [*w.analysis.data.table.columns[name].values[:1000], entry["min"] or 0, entry["max"] or 0]
    own = _own_decimals(sample, usual + (spread < 10))
    ends = usual if own is None else own
    is_halved = own is not None and own < usual and _own_decimals([entry["median"] or 0], own) is None
    return {"mean": max(usual, ends), "sd": max(usual, ends), "min": ends, "median": ends + is_halved, "max": ends}


def _figures(w: Writer, name: str, entry: ColumnSummary) -> dict[str, str]:
    n, values = w.numbers, {key: entry[key] for key in ("mean", "sd", "min", "median", "max")}
    if not (decimals := _decimals(w, name, entry)):
        return {key: str(n.number(value)) for key, value in values.items()}
    return {
        key: str(n.brief(value, 2))
        if value and abs(value) < 0.5 * 0.1 ** decimals[key] and key in ("min", "max")
        else n.fixed(value, decimals[key])
        for key, value in values.items()
    }


def _own_decimals(values: list[float], most: int) -> int | None:
    known = np.array(values)[np.isfinite(values)]
    return next((d for d in range(most + 1) if np.allclose(known.round(d), known, rtol=1e-13, atol=0)), None)


def units(w: Writer, columns: Columns) -> dict[str, Row]:
    """A table's column for them, if there are any."""
    found = [w.unit(Name(name)) for name in columns]
    return {"unit": found} if any(found) else {}


def remarks(w: Writer, columns: Columns) -> Iterator[Markup | None]:
    """What a table of these numeric columns leaves to be found: where the response lies, and which are skewed."""
    data, response = w.results["data"], response_column(w.models[w.results["chosen"]])
    if response and response in columns:
        yield from _response(w, response, columns)
    for name in [name for name in columns if name != response][:MOST_DESCRIBED]:
        yield _replicates(w, name, columns[name])
    for side in ("right", "left"):
        skewed = [name for name in columns if data["skewed"].get(name) == side]
        yield from _skewed(w, side, skewed, columns, response)


def _skewed(w: Writer, side: str, names: list[str], columns: Columns, response: str | None) -> Iterator[Markup | None]:
    """One or two get a sentence each, with the row at the end of the tail. The response's ends are already told."""
    end, logged = "max" if side == "right" else "min", w.results["data"]["logged"]
    few = [name for name in names if name != response] if len(names) <= 2 else []
    holders = {
        name: rows for name in few if (rows := _holder(w, name, columns[name]["max" if end == "max" else "min"]))
    }
    rest = [name for name in names if name not in holders]
    for group in [rest] * bool(rest) + [[name] for name in holders]:
        items = w.list([*map(w.column, group[:MOST_NAMED])], len(group))
        if rows := holders.get(group[0]):
            yield w.say(f"describe.tail_{side}", variable=items, rows=rows, value=_printed(w, group[0], columns)[end])
        else:
            yield w.say(f"describe.skewed_{side}", len(group) > 1, items=items)
        eased = [w.column(name) for name in group[:MOST_NAMED] if name in logged and side == "right"]
        yield w.say("describe.all_logged") if len(eased) == len(group) else w.listed("describe.logged", eased)


def _printed(w: Writer, name: str, columns: Columns) -> dict[str, Markup]:
    return {key: measured(w, cells[[*columns].index(name)], Name(name)) for key, cells in summaries(w, columns).items()}


def _range_start(value: Markup) -> Markup:
    """Without a unit after it, which the range's end has."""
    return value.split("\u00a0")[0]


def _holder(w: Writer, name: str, value: float | None) -> Markup | None:
    """The rows that have this value, if they are few and have names."""
    table = w.analysis.data.table
    rows = table.rows[table.columns[name].values == value]
    return row_names(w, rows) if naming_column(w) and 0 < len(rows) <= 2 else None


def _response(w: Writer, name: str, columns: Columns) -> list[Markup]:
    entry, values, variable = columns[name], w.analysis.data.table.columns[name].values, w.column(name)
    if (entry["min"], entry["max"]) == (0, 1) and not ((values > 0) & (values < 1)).any():
        return [w.say("data.share_of_ones", variable=variable, share=w.numbers.percent(entry["mean"]))]
    figures, lowest, highest = (
        _printed(w, name, columns),
        _holder(w, name, entry["min"]),
        _holder(w, name, entry["max"]),
    )
    if not lowest or not highest:
        return [w.say("describe.spread", variable=variable, **figures | {"min": _range_start(figures["min"])})]
    return [
        w.say("describe.mean", variable=variable, **figures),
        w.say("describe.extremes", lowest=lowest, highest=highest, **figures),
    ]


def _replicates(w: Writer, name: str, entry: ColumnSummary) -> Markup | None:
    """An experiment's few values, each tried equally often."""
    values = w.analysis.data.table.columns[name].values
    counts = np.unique(values[np.isfinite(values)], return_counts=True)[1]
    if not 2 < len(counts) <= MOST_DOSES or not 1 < counts.min() == counts.max():
        return None
    low, high = (measured(w, w.numbers.brief(end), Name(name)) for end in (entry["min"], entry["max"]))
    each = w.numbers.count(counts[0])
    return w.counted(
        "describe.replicates", len(counts), variable=w.column(name), low=_range_start(low), high=high, each=each
    )


def categories(w: Writer, columns: Columns, named: Callable[[str], Markup] | None = None) -> list[Block]:
    """Dates, and how often each category occurs. A questionnaire counts its respondents' in a section of its own."""
    counted = respondent_columns(w.analysis.data) if w.analysis.data.scales else []
    period = w.results["data"]["period"]
    timing = period["column"] if period else None  # which the sample tells of
    dated = [(w.column(name), entry) for name, entry in columns.items() if "first" in entry and name != timing]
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
        return [paragraph(*told, w.say("data.levels", table=table.ref), *_splits(w, few)), table]
    return [paragraph(*told)] if told else []


def _count(w: Writer, entry: ColumnSummary, level: str) -> tuple[str, str]:
    return w.numbers.count(entry["levels"][level]), w.numbers.percent(entry["levels"][level] / entry["n"])


def _many(w: Writer, name: str, entry: ColumnSummary) -> Markup:
    least, most = (w.numbers.count(end(entry["levels"].values())) for end in (min, max))
    key = (
        "many_levels"
        if len(entry["levels"]) < entry["level_count"]
        else "even_levels"
        if least == most
        else "uneven_levels"
    )
    return w.counted(f"describe.{key}", entry["level_count"], variable=w.column(name), least=least, most=most)


def _splits(w: Writer, factors: Columns) -> list[Markup]:
    """How the response divides, or else the variable that is most lopsided. The table has the rest."""
    response = column_names(w.models[w.results["chosen"]].transform.original)
    lopsided = max(
        factors,
        key=lambda name: max(factors[name]["levels"].values()) * factors[name]["level_count"] / factors[name]["n"],
    )
    return [_commonest(w, name, factors[name]) for name in [name for name in factors if name in response] or [lopsided]]


def _commonest(w: Writer, name: str, entry: ColumnSummary) -> Markup:
    most = max(entry["levels"].values())
    levels = ordered_levels(w, name, [level for level, count in entry["levels"].items() if count == most])
    count, share = _count(w, entry, levels[0])
    values = {"variable": w.column(name), "count": count, "share": share}
    if 1 < len(levels) == entry["level_count"]:
        return w.say("data.balanced", False, **values)
    return w.say("data.commonest", len(levels) > 1, items=w.list([level_name(w, level) for level in levels]), **values)
