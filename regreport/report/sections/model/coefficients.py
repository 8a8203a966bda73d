"""What every table of coefficients has: the sentences before it, its first cells, and the readings after it."""

from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.dummies import short_tables
from regreport.report.sections.model.equation import is_keyed, symbols_of
from regreport.report.sections.model.names import capital, column_name
from regreport.report.sections.model.readings import readings
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Markup, TableBlock, Writer
from regreport.results.checks import TestRow
from regreport.results.estimates import Estimate

P_COLUMN = 4  # after a name and the first three of `estimate_cells`


def about_table(w: Writer, name: str, table: TableBlock, key: str, *further: Markup | None) -> list[Markup | None]:
    """What leads to a table of coefficients. The entry `key` introduces its tests, of which a perfect fit has none."""
    entry = w.entries[name]
    return [
        *caveats(w, name),
        w.say("coefficients.table_only" if entry["perfect_fit"] else key, table=table.ref, alpha=w.alpha),
        *further,
        w.say("coefficients.after_selection") if "selection" in entry and not entry["perfect_fit"] else None,
    ]


def after_table(w: Writer, name: str) -> list[Block]:
    return [*readings(w, name), *short_tables(w, name)]


def row_titles(w: Writer, name: str) -> dict[str, Markup]:
    """Each coefficient's name in its table, with its symbol if the equation has symbols."""
    names, has_symbols, titles = Names(w, name), bool(symbols_of(w, name)), {}
    for column in w.models[name].columns:
        title = column_name(w, column)
        if has_symbols and is_keyed(column.term):
            title = Markup("{} ({})").format(title, names.symbol(column.term[0]))
        titles[column.name] = capital(title)
    return titles


def estimate_cells(w: Writer, row: Estimate | TestRow) -> list[str]:
    n = w.numbers
    numbers = n.number(row["estimate"]), n.number(row["std_error"]), n.statistic(row["statistic"])
    return [*numbers, w.p_cell(row["p_value"])]
