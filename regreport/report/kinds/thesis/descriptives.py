"""SPSS's Descriptive Statistics of the variables in the reported models."""

from regreport.formula.syntax import Name, column_names
from regreport.report.sections.data.descriptives import Columns, categories, remarks, units
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Row, Writer, paragraph


def descriptive_statistics(w: Writer) -> list[Block]:
    names = Names(w, w.results["chosen"])
    formulas = [w.models[name].candidates for name in w.reported]
    used = column_names(*(node for formula in formulas for node in (*formula.variables, formula.response)))
    columns = {column: w.results["data"]["columns"][column] for column in used}
    numeric = {column: entry for column, entry in columns.items() if entry["type"] == "number"}
    return [*_numbers(names, numeric), *categories(w, columns, lambda column: names.variable(Name(column)))]


def _numbers(names: Names, columns: Columns) -> list[Block]:
    if not columns:
        return []
    w, n, entries = names.w, names.w.numbers, columns.values()
    cells: dict[str, Row] = {"variable": [capital(names.variable(Name(name))) for name in columns], **units(w, columns)}
    texts = len(cells)
    cells |= {
        "thesis.heads.n": [n.count(entry["n"]) for entry in entries],
        "thesis.heads.minimum": [n.brief(entry["min"], 5) for entry in entries],
        "thesis.heads.maximum": [n.brief(entry["max"], 5) for entry in entries],
        "thesis.heads.mean": [n.number(entry["mean"]) for entry in entries],
        "thesis.heads.sd": [n.number(entry["sd"]) for entry in entries],
    }
    table = w.table_of(names.say("descriptives.caption"), cells, texts)
    is_fewer = any(entry["n"] != names.entry["n"] for entry in entries)
    fewer = names.say("descriptives.fewer", n=n.count(names.entry["n"])) if is_fewer else None
    return [paragraph(w.say("describe.table", table=table.ref), fewer, *remarks(w, columns)), table]
