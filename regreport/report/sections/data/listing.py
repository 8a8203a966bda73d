"""The data themselves, for a course that asks for them in an appendix."""

import math

from regreport.core.table import Column
from regreport.formula.syntax import Name
from regreport.report.sections.data.rows import naming_column, row_cells, row_head
from regreport.report.sections.model.names import capital, level_name
from regreport.report.writing import UNDEFINED, Block, Markup, Writer, paragraph

MOST_ROWS = 500


def data_table(w: Writer) -> list[Block]:
    """Only the models' columns, in the rows that were kept."""
    table, names = w.analysis.data.table, [name for name in w.results["data"]["columns"] if name != naming_column(w)]
    heads = [row_head(w), *(capital(Markup.escape(w.axis_title(Name(name)))) for name in names)]
    columns = [row_cells(w, table.rows[:MOST_ROWS]), *(_cells(w, table.columns[name]) for name in names)]
    rows = [*zip(*columns, strict=True)]
    notes = [
        w.dashes(rows, "data_table.missing"),
        w.counted("data_table.cut", MOST_ROWS) if len(table) > MOST_ROWS else None,
    ]
    listed = w.table(w.say("data_table.caption"), heads, rows, notes=notes)
    return [paragraph(w.say("data_table.about", table=listed.ref)), listed]


def _cells(w: Writer, column: Column) -> list[str]:
    """Numbers keep the decimals that they were written with, up to six."""
    values = column.values[:MOST_ROWS].tolist()
    known = [value for value in values if math.isfinite(value)]
    decimals = next((count for count in range(6) if all(round(value, count) == value for value in known)), 6)

    def text(value: float) -> str:
        return w.numbers.fixed(value, decimals) if column.kind == "number" else level_name(w, column.text(value))

    return [text(value) if math.isfinite(value) else UNDEFINED for value in values]
