"""What every table of coefficients has: the sentences before it, its first cells, and the readings after it."""

from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.dummies import short_tables
from regreport.report.sections.model.names import coefficient_title
from regreport.report.sections.model.readings import readings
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
    return {column.name: coefficient_title(w, column) for column in w.models[name].columns}


def estimate_cells(w: Writer, row: Estimate | TestRow, name: str | None = None) -> list[str]:
    """Given its model's `name`, a coefficient has the decimals that it has in the equation."""
    n, figures = w.numbers, (row["estimate"], row["std_error"])
    cells = w.estimated(name, *figures) if name else map(n.number, figures)
    return [*cells, n.statistic(row["statistic"]), w.p_cell(row["p_value"])]
