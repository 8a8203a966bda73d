"""A least-squares model's equation, its table of coefficients, and the figures that show them."""

import numpy as np

from regreport.formula.design import INTERCEPT
from regreport.formula.syntax import Name, column_names, sources
from regreport.methods.linear.results import LinearRows
from regreport.report.figures.diagnostics import marks_of
from regreport.report.figures.shapes import Line, Plot
from regreport.report.sections.data.exploration import MOST_PANELS, is_wanted, numeric_columns, panel_size, shown_figure
from regreport.report.sections.model.caveats import robust_note
from regreport.report.sections.model.coefficients import about_table, readings, tested_cells
from regreport.report.sections.model.equation import fitted_equation
from regreport.report.sections.model.names import coefficient_name
from regreport.report.writing import Block, TableBlock, Writer, paragraph

MOST_SEGMENTS = 500


def coefficients(w: Writer, name: str) -> list[Block]:
    return [*fitted_equation(w, name), *table_and_readings(w, name), *model_figures(w, name)]


def table_and_readings(w: Writer, name: str) -> list[Block]:
    table = _table(w, name)
    return [paragraph(*about_table(w, name, table, "coefficients.table")), table, *readings(w, name)]


def _table(w: Writer, name: str) -> TableBlock:
    n, rows = w.numbers, []
    for term, row in w.entries[name]["coefficients"].items():
        standardized = "" if term == INTERCEPT else n.statistic(row["standardized"])
        rows.append([*tested_cells(w, term, row), n.number(row["lower"]), n.number(row["upper"]), standardized])
    heads = w.heads("term", "estimate", "std_error", "t", "p", "lower", "upper", "standardized")
    notes = [w.say("coefficients.note", level=n.level(1 - w.spec.alpha)), robust_note(w, name), w.dashes(rows)]
    return w.table(w.caption("coefficients.caption", name), heads, rows, notes=notes)


def model_figures(w: Writer, name: str) -> list[Block]:
    return [*_fitted_line(w, name), *_added_variables(w, name)]


def _fitted_line(w: Writer, name: str) -> list[Block]:
    """A model of one numeric column can be seen whole."""
    model = w.models[name]
    variables = model.formula.variables
    inputs = column_names(*variables)
    columns = numeric_columns(model, inputs)
    same_row = all(sources(variable, {}) for variable in variables)  # which a lag is not
    if len(inputs) != 1 or not columns or not same_row or not np.isfinite(x := columns[inputs[0]]).all():
        return []
    fitted = model.transform.undo(model.fitted)
    distinct, first = np.unique(x, return_index=True)
    shown = np.linspace(0, len(distinct) - 1, min(len(distinct), 2000)).round().astype(int)
    segments = (x, model.observed, fitted) if len(x) <= MOST_SEGMENTS else None
    line = Line(distinct[shown], fitted[first][shown], "trend")
    x_label, y_label = w.axis_title(Name(inputs[0])), w.axis_title(model.transform.original)
    plot = Plot(x_label, y_label, points=(x, model.observed), lines=[line], segments=segments)
    return shown_figure(w, name, "fitted_line", [plot], key="segments" if segments else "line")


def _added_variables(w: Writer, name: str) -> list[Block]:
    model = w.models[name]
    rows, entry = model.rows_as(LinearRows), w.entries[name]
    columns = [at for at, column in enumerate(model.columns) if column.parts and column.name not in entry["aliased"]]
    if not is_wanted(w, name, "added_variable", least=2) or entry["perfect_fit"]:
        return []
    response = f"{model.box_cox['response']}(λ)" if model.box_cox else model.formula.response
    plots = []
    for column in columns[:MOST_PANELS]:
        x, y, slope = rows.added_variable(column)
        ends = np.array([x.min(), x.max()])
        names = coefficient_name(w, model.columns[column].name), response
        x_label, y_label = (w.plain("exploration.given", name=text) for text in names)
        marks = marks_of(rows.numbers, x, y, rows.residuals)
        line = Line(ends, slope * ends, "trend")
        plots.append(Plot(x_label, y_label, panel_size(len(columns)), points=(x, y), lines=[line], marks=marks))
    return shown_figure(w, name, "added_variable", plots, len(columns))
