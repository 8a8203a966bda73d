"""SPSS's Descriptive Statistics of the variables in the reported models."""

from regreport.formula.syntax import Name, column_names
from regreport.report.sections.data.descriptives import levels_table
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Items, Writer, paragraph
from regreport.results.data import ColumnSummary

MOST_READ = 8  # variables that get a sentence each


def descriptive_statistics(w: Writer) -> list[Block]:
    names = Names(w, w.results["chosen"])
    formulas = [w.models[name].candidates for name in w.reported]
    used = column_names(*(node for formula in formulas for node in (*formula.variables, formula.response)))
    columns = {column: w.results["data"]["columns"][column] for column in used}
    blocks = _numbers(names, {column: entry for column, entry in columns.items() if entry["type"] == "number"})
    levels = levels_table(w, columns, lambda column: names.variable(Name(column)))
    return [*blocks, paragraph(w.say("data.levels", table=levels.ref)), levels] if levels else blocks


def _numbers(names: Names, columns: dict[str, ColumnSummary]) -> list[Block]:
    if not columns:
        return []
    w, n, printed = names.w, names.w.numbers, {}
    for column, entry in columns.items():
        printed[column] = {"n": n.count(entry["n"]), **{key: n.brief(entry[key], 5) for key in ("min", "max")}}
        printed[column] |= {key: n.number(entry[key]) for key in ("mean", "sd")}
    labels = {column: names.variable(Name(column)) for column in columns}
    rows = [[capital(labels[column]), *cells.values()] for column, cells in printed.items()]
    heads = [*w.heads("variable"), *names.heads("n", "minimum", "maximum", "mean", "sd")]
    table = w.table(names.say("descriptives.caption"), heads, rows)
    read = [*printed] if len(printed) <= MOST_READ else [*printed][-1:]
    sentences = [names.say("descriptives.reading", variable=labels[column], **printed[column]) for column in read]
    is_fewer = any(entry["n"] != names.entry["n"] for entry in columns.values())
    fewer = names.say("descriptives.fewer", n=n.count(names.entry["n"])) if is_fewer else None
    opening = paragraph(names.say("descriptives.table", table=table.ref), fewer)
    if len(sentences) == 1:
        return [opening, table, paragraph(*sentences)]
    return [opening, table, paragraph(names.say("descriptives.readings", table=table.ref)), Items(sentences, True)]
