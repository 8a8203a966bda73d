"""The times that a series covers."""

from dataclasses import replace
from typing import Literal

import numpy as np

from regreport.core.arrays import Floats
from regreport.data.preparing.periods import clocks
from regreport.data.preparing.prepared import Prepared
from regreport.results.data import Period

Step = Literal["day", "week", "month", "quarter", "year"]
IN_DAYS: dict[float, Step] = {1: "day", 7: "week"}
IN_MONTHS: dict[float, Step] = {1: "month", 3: "quarter", 12: "year"}
FIRST_YEAR, LAST_YEAR = 1400, 2200


def period(data: Prepared) -> Period | None:
    """By a column of dates or years that the analysis uses to order or name the rows, or that the spec calls a date."""
    if data.scales or data.panel or not (table := data.with_dropped):
        return None
    timing = data.timeline.clock.columns if data.timeline else ()
    typed = [step["column"] for step in data.log if step["step"] == "type" and step["type"] == "date"]
    for name in (*timing[: len(timing) == 1], *data.steering("sort")[:1], *filter(None, [data.row_label]), *typed):
        if not (column := table.columns.get(name)) or name in table.faults or column.kind not in ("date", "number"):
            continue
        times = np.unique(np.floor(column.values[np.isfinite(column.values)]))
        if len(times) < 2 or not any(clock.is_sure for clock in clocks(replace(table, columns={name: column}))):
            continue
        is_date, is_own = column.kind == "date", len(times) == len(table)
        if is_date or (FIRST_YEAR <= times[0] < times[-1] <= LAST_YEAR and not np.any(column.values % 1 > 0)):
            step = _step(times) if is_date else IN_MONTHS.get(12 * float(np.median(np.diff(times))))
            first, last = column.text(times[0]), column.text(times[-1])
            return {
                "column": name,
                "first": first,
                "last": last,
                "step": step if is_own else None,
                "names_rows": is_own,
            }
    return None


def _step(days: Floats) -> Step | None:
    months = np.diff(days.astype(int).astype("datetime64[D]").astype("datetime64[M]").astype(int))
    return IN_MONTHS.get(float(np.median(months))) if months.all() else IN_DAYS.get(float(np.median(np.diff(days))))
