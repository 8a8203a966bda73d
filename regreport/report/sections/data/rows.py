"""Rows as a reader knows them: by `data.row_label`, their times or a panel's unit and period, or else by number."""

from collections.abc import Iterable

import numpy as np

from regreport.report.sections.data.dates import time_name
from regreport.report.sections.model.names import capital, level_name
from regreport.report.writing import Markup, Writer


def naming_column(w: Writer) -> str | None:
    data, period = w.analysis.data, w.results["data"]["period"]
    timing = period["column"] if period and period["names_rows"] else None
    return data.row_label or (data.panel.unit if data.panel else timing)


def row_name(w: Writer, number: int) -> Markup:
    """For a sentence: "DI Yogyakarta", or "row 14"."""
    return row_names(w, [number])


def row_names(w: Writer, numbers: Iterable[int], total: int = 0) -> Markup:
    """For a sentence: "Aceh and Bali", or "rows 1 and 17". `total` counts rows that exist but were not passed."""
    rows = [int(number) for number in numbers]
    labels = _labels(w, rows)
    if not any(label for label, _ in labels):
        is_survey = bool(w.analysis.data.scales)
        named = [w.say("rows.respondent", number=row) if is_survey else str(row) for row in rows]
        key = "rows.respondents" if is_survey else "rows.numbered"
        return w.say(key, max(total, len(rows)) > 1, items=w.list(named, total))
    return w.list([_spoken(w, row, *label) for row, label in zip(rows, labels, strict=True)], total)


def row_cells(w: Writer, numbers: Iterable[int]) -> list[str]:
    """For a table's column under `row_head`, or for points in a figure: "DI Yogyakarta", or "14"."""
    rows = [int(number) for number in numbers]
    if not naming_column(w):
        return [str(row) for row in rows]
    return [
        w.plain(f"rows.{'shared' if is_shared else 'labelled'}" if label else "rows.numbered", label=label, items=row)
        for row, (label, is_shared) in zip(rows, _labels(w, rows), strict=True)
    ]


def row_head(w: Writer) -> Markup:
    name = naming_column(w)
    names = [name, *([panel.time] if (panel := w.analysis.data.panel) else [])]
    return capital(Markup(", ").join(w.column(n).striptags() for n in names if n)) if name else w.say("heads.row")


def _spoken(w: Writer, row: int, label: str, is_shared: bool) -> Markup:
    if not label:
        return w.say("rows.numbered", items=row)
    label, _, time = label.rpartition(", ") if w.analysis.data.panel else (label, "", "")
    if not any(map(str.isalpha, label)):  # a year or a code says little without its column's name
        label = w.plain("rows.coded", column=w.column(naming_column(w) or ""), label=label)
    if time:
        label = w.plain(f"units.row.{'year' if len(time) == 4 and time.isdigit() else 'period'}", unit=label, time=time)
    return w.say("rows.shared" if is_shared else "rows.labelled", label=label, items=row)


def _labels(w: Writer, rows: list[int]) -> list[tuple[str, bool]]:
    """Each row's label, which is empty if it has none, and whether another row has the same."""
    data, name, period = w.analysis.data, naming_column(w), w.results["data"]["period"]
    if not name or not data.with_dropped:
        return [("", False)] * len(rows)
    column, places = data.with_dropped.columns[name], data.with_dropped.places(np.array(rows, int))
    values = np.where(places < 0, np.nan, column.values[places])
    if data.panel and data.table.periods is not None:
        times = [data.panel.period_names[number] for number in data.table.periods[places]]
        return [
            (f"{column.text(value).strip()}, {time}" if np.isfinite(value) else "", False)
            for value, time in zip(values, times, strict=True)
        ]
    spoken = time_name if period and period["column"] == name else level_name
    return [
        (spoken(w, column.text(value)).strip(), int(np.sum(column.values == value)) > 1)
        if np.isfinite(value)
        else ("", False)
        for value in values
    ]
