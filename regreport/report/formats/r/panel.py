"""A panel's units and periods, in R."""

import numpy as np

from regreport.core.table import Table
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.text import call, number, strings, vector


def period_code(s: Script, table: Table, frame: str | None = None) -> str:
    """Numbers for the table's periods, by which those that follow one another differ by 1."""
    assert s.data.panel and table.periods is not None
    column, code = table.columns[s.data.panel.time], s.column(s.data.panel.time, frame)
    numbers, first = np.unique(table.periods, return_index=True)
    values = column.values[first]
    if column.kind == "number":
        if np.ptp(values - numbers) == 0:
            return code
        places = call("match", code, vector(map(number, values)))
    else:
        places = call("match", f"as.character({code})", strings(map(column.text, values)))
    return places if (np.diff(numbers) == 1).all() else f"{vector(map(str, numbers))}[{places}]"


def cluster_code(s: Script, column: str, m: str) -> str:
    return f"factor({s.dat}[names(resid({m})), {s.names([column])}])"


def stretch_code(s: Script, m: str) -> str:
    """For the rows of a fit, as `Table.stretches`."""
    assert s.data.panel
    period = period_code(s, s.data.with_dropped or s.data.table)
    return f"with({s.dat}[names(resid({m})), ], {call('stretches', s.column(s.data.panel.unit), period)})"
