"""The Coefficients table, the equation in Y and X, and the reading of each coefficient."""

from markupsafe import Markup

from regreport.formula.design import INTERCEPT
from regreport.formula.inverse import logarithm
from regreport.formula.syntax import Name, column_names
from regreport.formula.terms import label
from regreport.report.document.blocks import Block, Cell, Facts, Items, Subsection, TableBlock
from regreport.report.document.writer import Writer, paragraph
from regreport.report.kinds.thesis.assumption_tests import collinearity_cells, collinearity_heads
from regreport.report.kinds.thesis.cells import notes
from regreport.report.sections.model.equations import equation
from regreport.report.sections.model.fit import caveats, standard_errors
from regreport.report.sections.model.meaning import Meanings
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names, column_of
from regreport.report.slots import chapter_of
from regreport.results.plain import Json


class _Untested(Meanings):
    """The t tests have a section of their own."""

    def _evidence(self, row: Json) -> None:
        return None


def regression_equation(w: Writer, name: str) -> list[Subsection]:
    names = Names(w, name)
    model, entry = names.model, names.entry
    if entry["family"] != "linear":
        return chapter_of(w, name).coefficients(w, name)
    table, is_multiple = _table(names), len(model.columns) - entry["intercept"] > 1
    opening = paragraph(
        w.counted("coefficients.incomplete", entry["rows_incomplete"]) if entry["rows_incomplete"] else None,
        names.say("regression.table", table=table.ref, n=w.numbers.count(entry["n"])),
        *caveats(w, name),
    )
    used = column_names(model.formula.response, *model.formula.variables)
    blocks: list[Block] = [
        opening,
        table,
        paragraph(names.say("regression.equation", table=table.ref)),
        equation(w, name, symbols=names.typeset),
        paragraph(names.say("regression.legend")),
        Facts([(names.symbol(Name(column)), _legend(names, column)) for column in used]),
        *_readings(names),
    ]
    return [Subsection(names.say("regression.title" if model.terms else "regression.mean_title", is_multiple), blocks)]


def _legend(names: Names, column: str) -> Markup:
    w, node = names.w, Name(column)
    values = {"variable": w.label(node), "unit": w.unit(node)}
    levels = [
        part
        for design_column in names.model.columns
        for part in design_column.parts
        if column_of(part.variable) == column and part.suffix
    ]
    if levels:
        reference = next((part.reference for part in levels if part.reference is not None), None)
        key = "groups" if reference is None else "dummies"
        return capital(names.say(f"regression.{key}", level=reference, **values))
    return capital(names.say("regression.with_unit", **values) if values["unit"] else w.label(node))


def _readings(names: Names) -> list[Block]:
    w, model = names.w, names.model
    meanings, items = _Untested(w, model, names.entry), []
    for column in model.columns:
        b = names.entry["coefficients"][column.name]["estimate"]
        key = "constant" if column.name == INTERCEPT else "unestimated" if b is None else "slope"
        lead = names.say(f"regression.{key}", x=names.column(column.name), b=w.numbers.number(b))
        items.append(Markup("{} {}").format(lead, meanings.of(column)))
    logged = w.say("coefficients.logged") if logarithm(model.formula.response) and model.terms else None
    return [paragraph(logged, w.say("coefficients.readings", len(model.terms) > 1)), Items(items, numbered=True)]


def _table(names: Names) -> TableBlock:
    w, n, entry = names.w, names.w.numbers, names.entry
    inflated = entry["tests"].get("vif", {}).get("by_term", {})
    single = {term for term, row in inflated.items() if row["df"] == 1}
    rows = []
    for column in names.model.columns:
        row, term = entry["coefficients"][column.name], label(column.term)
        cells = [
            names.column_cell(column.name),
            n.number(row["estimate"]),
            n.number(row["std_error"]),
            "" if column.name == INTERCEPT else n.statistic(row["standardized"]),
            n.statistic(row["statistic"]),
            w.p_cell(row["p_value"]),
        ]
        rows.append(cells + (collinearity_cells(names, term) if term in single else ["", ""] if single else []))
    heads: list[Cell | Markup] = [
        *names.heads("model"),
        *(Cell(head, group=names.say("heads.unstandardized")) for head in names.heads("b", "std_error")),
        Cell(names.say("heads.beta"), group=names.say("heads.standardized")),
        *names.heads("t", "sig"),
        *(collinearity_heads(names) if single else []),
    ]
    own_notes = [
        w.say("coefficients.robust", kind=kind) if (kind := standard_errors(w, names.name)) else None,
        names.say("regression.no_vif") if single and len(single) < len(inflated) else None,
    ]
    return w.table(names.say("regression.caption"), heads, rows, notes=notes(names, rows, *own_notes))
