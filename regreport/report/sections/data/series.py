"""A series' response over time."""

import numpy as np

from regreport.formula.syntax import Name
from regreport.report.figures.shapes import Line, Plot
from regreport.report.sections.data.dates import time_name
from regreport.report.sections.model.names import measured
from regreport.report.writing import Block, Writer, paragraph
from regreport.results.scatter import response_column

DAYS = {"day": 1, "week": 7, "month": 365.25 / 12, "quarter": 365.25 / 4, "year": 365.25}
MOST_DRAWN = 5000  # more rows are thinned


def series(w: Writer) -> list[Block]:
    period, table = w.results["data"]["period"], w.analysis.data.with_dropped
    response = response_column(w.models[w.results["chosen"]])
    if not period or not period["step"] or not table or not response or not w.wants("series"):
        return []
    column, y = table.columns[period["column"]], table.columns[response].values
    if len(order := [at for at in np.argsort(column.values) if np.isfinite(y[at])]) < 3:
        return []
    times, y = column.values[order], y[order]
    steps = 1 + np.round((times - times[0]) / (DAYS[period["step"]] if column.kind == "date" else 1))
    first, last = (time_name(w, column.text(time)) for time in times[[0, -1]])
    drawn, name = slice(None, None, 1 + len(y) // MOST_DRAWN), w.column(response)
    axis = w.plain(f"period.axis.{period['step']}", first=first)
    line = Line(steps[drawn], y[drawn], "thread")
    plot = Plot(axis, w.axis_title(Name(response)), points=(line.x, line.y), lines=[line], counts="x")
    figure = w.figure("series", w.say("period.caption", y=name, first=first, last=last), plot)
    start, end = (measured(w, w.numbers.like(value, float(np.abs(y).mean())), Name(response)) for value in y[[0, -1]])
    return [paragraph(w.say("period.course", figure=figure.ref, y=name, start=start, end=end)), figure]
