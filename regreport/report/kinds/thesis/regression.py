"""The equation in Y and X, and the reading of each coefficient, around a method's Coefficients table."""

from regreport.formula.design import INTERCEPT
from regreport.formula.inverse import logarithm
from regreport.formula.syntax import Name, column_names
from regreport.report.sections.model.caveats import caveats, incomplete_rows
from regreport.report.sections.model.equation import equation
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names, column_of
from regreport.report.slots import meanings_of
from regreport.report.writing import Block, Facts, Items, Markup, Subsection, TableBlock, paragraph


def equation_section(names: Names, table: TableBlock) -> list[Subsection]:
    w, name, model, entry = names.w, names.name, names.model, names.entry
    is_multiple = len(model.columns) - entry["intercept"] > 1
    lead = names.say("regression.table", table=table.ref, n=w.numbers.count(entry["n"]))
    used = column_names(model.formula.response, *model.formula.variables)
    blocks: list[Block] = [
        paragraph(incomplete_rows(w, name), lead, *caveats(w, name)),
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
    parts = [part for design_column in names.model.columns for part in design_column.parts]
    if levels := [part for part in parts if column_of(part.variable) == column and part.suffix]:
        reference = next((part.reference for part in levels if part.reference is not None), None)
        key = "groups" if reference is None else "dummies"
        return capital(names.say(f"regression.{key}", level=reference, **values))
    return capital(names.say("regression.with_unit", **values) if values["unit"] else w.label(node))


def _readings(names: Names) -> list[Block]:
    """The tests have a section of their own."""
    w, model, meanings, items = names.w, names.model, meanings_of(names.w, names.name), []
    for column in model.columns:
        b = names.entry["coefficients"][column.name]["estimate"]
        key = "constant" if column.name == INTERCEPT else "unestimated" if b is None else "slope"
        lead = names.say(f"regression.{key}", x=names.column(column.name), b=w.numbers.number(b))
        items.append(Markup("{} {}").format(lead, meanings.of(column, tested=False)))
    logged = w.say("coefficients.logged") if logarithm(model.formula.response) and model.terms else None
    return [paragraph(logged, w.say("coefficients.readings", len(model.terms) > 1)), Items(items, numbered=True)]
