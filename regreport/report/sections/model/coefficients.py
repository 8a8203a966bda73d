"""What every table of coefficients has: the sentences before it, its first cells, and the readings after it."""

from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.names import capital, coefficient_name, coefficient_title
from regreport.report.slots import meanings_of
from regreport.report.writing import Block, Items, Markup, TableBlock, Writer, paragraph
from regreport.results.checks import TestRow
from regreport.results.estimates import Estimate


def about_table(w: Writer, name: str, table: TableBlock, key: str, *further: Markup | None) -> list[Markup | None]:
    """What leads to a table of coefficients. The entry `key` introduces its tests, of which a perfect fit has none."""
    entry = w.entries[name]
    return [
        *caveats(w, name),
        w.say("coefficients.table_only" if entry["perfect_fit"] else key, table=table.ref, alpha=w.alpha),
        *further,
        w.say("coefficients.after_selection") if "selection" in entry and not entry["perfect_fit"] else None,
    ]


def readings(w: Writer, name: str) -> list[Block]:
    """A sentence or two for each coefficient."""
    model, meanings = w.models[name], meanings_of(w, name)
    items = [Markup("<b>{}</b>: {}").format(coefficient_title(w, c), meanings.of(c)) for c in model.columns]
    scale = None
    if model.terms and not model.can.link:
        if meanings.forms.logarithm(model.formula.response):
            scale = w.say("coefficients.logged")
        elif model.transform.steps:
            scale = w.say("coefficients.rescaled", response=w.label(model.transform.original))
    return [paragraph(scale, w.say("coefficients.readings", len(model.terms) > 1)), Items(items)]


def tested_cells(w: Writer, term: str, row: Estimate) -> list[Markup | str]:
    """How every table of coefficients begins: the name, the estimate, its standard error and its test."""
    return [capital(coefficient_name(w, term)), *estimate_cells(w, row)]


def estimate_cells(w: Writer, row: Estimate | TestRow) -> list[str]:
    n = w.numbers
    numbers = n.number(row["estimate"]), n.number(row["std_error"]), n.statistic(row["statistic"])
    return [*numbers, w.p_cell(row["p_value"])]
