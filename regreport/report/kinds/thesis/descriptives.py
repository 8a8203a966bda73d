"""SPSS's Descriptive Statistics of the variables in the reported models."""

from regreport.formula.syntax import Name, column_names
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Items, Markup, Writer, paragraph
from regreport.results.data import ColumnSummary

MOST_READ = 8  # variables that get a sentence each


def descriptive_statistics(w: Writer) -> list[Block]:
    names = Names(w, w.results["chosen"])
    formulas = [w.analysis.models[name].candidates for name in w.reported]
    used = column_names(*(node for formula in formulas for node in (*formula.variables, formula.response)))
    columns = {column: w.results["data"]["columns"][column] for column in used}
    return [
        *_numbers(names, {column: entry for column, entry in columns.items() if entry["type"] == "number"}),
        *_categories(names, {column: entry for column, entry in columns.items() if "levels" in entry}),
    ]


def _numbers(names: Names, columns: dict[str, ColumnSummary]) -> list[Block]:
    if not columns:
        return []
    w, n = names.w, names.w.numbers
    printed = {
        column: {
            "n": n.count(entry["n"]),
            **{key: n.brief(entry[key], 5) for key in ("min", "max")},
            **{key: n.number(entry[key]) for key in ("mean", "sd")},
        }
        for column, entry in columns.items()
    }
    rows = [[capital(names.variable(Name(column))), *cells.values()] for column, cells in printed.items()]
    heads = [*w.heads("variable"), *names.heads("n", "minimum", "maximum", "mean", "sd")]
    table = w.table(names.say("descriptives.caption"), heads, rows)
    read = [*printed] if len(printed) <= MOST_READ else [*printed][-1:]
    sentences = [
        names.say("descriptives.reading", variable=names.variable(Name(column)), **printed[column]) for column in read
    ]
    is_fewer = any(entry["n"] != names.entry["n"] for entry in columns.values())
    opening = paragraph(
        names.say("descriptives.table", table=table.ref),
        names.say("descriptives.fewer", n=n.count(names.entry["n"])) if is_fewer else None,
    )
    if len(sentences) == 1:
        return [opening, table, paragraph(*sentences)]
    return [opening, table, paragraph(names.say("descriptives.readings", table=table.ref)), Items(sentences, True)]


def _categories(names: Names, columns: dict[str, ColumnSummary]) -> list[Block]:
    w, n = names.w, names.w.numbers
    labels = {column: names.variable(Name(column)) for column in columns}
    rows: list[list[Markup | str]] = [
        ["" if position else capital(labels[column]), level, n.count(count), n.percent(count / entry["n"])]
        for column, entry in columns.items()
        for position, (level, count) in enumerate(entry["levels"].items())
    ]
    if not rows:
        return []
    cut = [labels[column] for column, entry in columns.items() if entry["level_count"] > len(entry["levels"])]
    heads = w.heads("variable", "level", "frequency", "percent")
    table = w.table(w.say("data.levels_caption"), heads, rows, 2, [w.listed("data.levels_cut", cut)])
    return [paragraph(w.say("data.levels", table=table.ref)), table]
