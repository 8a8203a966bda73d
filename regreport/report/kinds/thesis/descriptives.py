"""SPSS's Descriptive Statistics of the variables in the reported models."""

from regreport.formula.syntax import Name, column_names
from regreport.report.sections.data.descriptives import Columns, categories, remarks, summaries, units
from regreport.report.sections.data.series import series
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Row, Writer, paragraph

HEADS = {"min": "minimum", "max": "maximum", "mean": "mean", "sd": "sd"}


def descriptive_statistics(w: Writer) -> list[Block]:
    names = Names(w, w.results["chosen"])
    formulas = [w.models[name].candidates for name in w.reported]
    used = column_names(
        *(node for formula in formulas for node in formula.inputs), *(formula.response for formula in formulas)
    )
    columns = {column: w.results["data"]["columns"][column] for column in used}
    numeric = {column: entry for column, entry in columns.items() if entry["type"] == "number"}
    return [*_numbers(names, numeric), *series(w), *categories(w, columns, lambda column: names.variable(Name(column)))]


def _numbers(names: Names, columns: Columns) -> list[Block]:
    if not columns:
        return []
    w, n, entries = names.w, names.w.numbers, columns.values()
    cells: dict[str, Row] = {"variable": [capital(names.variable(Name(name))) for name in columns], **units(w, columns)}
    texts, figures = len(cells), summaries(w, columns)
    cells["thesis.heads.n"] = [n.count(entry["n"]) for entry in entries]
    cells |= {f"thesis.heads.{head}": figures[key] for key, head in HEADS.items()}
    table = w.table_of(names.say("descriptives.caption"), cells, texts)
    return [paragraph(w.say("describe.table", table=table.ref), *remarks(w, columns)), table]
