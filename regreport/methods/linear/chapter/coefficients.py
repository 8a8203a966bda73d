"""A least-squares model's equation, its table of coefficients, and the figures that show them."""

import numpy as np

from regreport.formula.syntax import Name
from regreport.methods.linear.results import LinearRows, linear_result
from regreport.report.figures.diagnostics import named_marks
from regreport.report.figures.shapes import Line, Plot
from regreport.report.sections.conclusions.sizes import Variables
from regreport.report.sections.data.exploration import MOST_PANELS, panel_size
from regreport.report.sections.data.scatter import has_line
from regreport.report.sections.model.caveats import robust_note
from regreport.report.sections.model.coefficients import P_COLUMN, about_table, after_table, estimate_cells, row_titles
from regreport.report.sections.model.curves import course_of
from regreport.report.sections.model.dummies import folded_note, folded_rows
from regreport.report.sections.model.equation import fitted_equation
from regreport.report.sections.model.names import coefficient_name
from regreport.report.writing import Block, Row, TableBlock, Writer, paragraph
from regreport.results.forms import Forms
from regreport.results.model import is_tested
from regreport.results.tracing import fitted_curve

MOST_SEGMENTS, CURVE_POINTS = 500, 2000


def coefficients(w: Writer, name: str) -> list[Block]:
    return [*fitted_equation(w, name), *table_and_readings(w, name), *model_figures(w, name)]


def table_and_readings(w: Writer, name: str) -> list[Block]:
    table = _table(w, name)
    critical = linear_result(w.entries[name])["t_critical"]
    rule = (
        w.say("coefficients.critical", t=w.numbers.statistic(critical))
        if critical and is_tested(w.entries[name])
        else None
    )
    return [paragraph(*about_table(w, name, table, "coefficients.table", rule)), table, *after_table(w, name)]


def _table(w: Writer, name: str) -> TableBlock:
    n, titles = w.numbers, row_titles(w, name)
    model, forms = w.models[name], Forms(w.models[name])
    # The powers of one variable cannot move apart, so their standardized coefficients mean nothing.
    with_beta = {c.name for c in model.columns if c.parts and not any(map(forms.is_power, c.parts))}

    def cells(term: str) -> Row:
        row = w.entries[name]["coefficients"][term]
        beta = [n.statistic(row["standardized"]) if term in with_beta else ""] if with_beta else []
        limits = w.estimated(name, row["estimate"], row["std_error"], row["lower"], row["upper"])[2:]
        return [titles[term], *estimate_cells(w, row, name), *limits, *beta]

    rows = folded_rows(w, name, cells, P_COLUMN)
    heads = w.heads(
        "term", "estimate", "std_error", "t", "p", "lower", "upper", *(["standardized"] if with_beta else [])
    )
    limits = w.say("coefficients.note" if with_beta else "coefficients.limits", level=n.level(1 - w.spec.alpha))
    notes = [limits, folded_note(w, name), robust_note(w, name), w.dashes(rows)]
    return w.table(w.caption("coefficients.caption", name), heads, rows, notes=notes)


def model_figures(w: Writer, name: str) -> list[Block]:
    return [*_fitted_line(w, name), *_added_variables(w, name)]


def curve_figure(w: Writer, name: str) -> list[Block]:
    """For a template that draws no straight line."""
    model = w.models[name]
    is_straight = [*model.formula.terms] == [(Name(Forms(model).lone_column() or ""),)] and not model.transform.steps
    return [] if is_straight else _fitted_line(w, name)


def _fitted_line(w: Writer, name: str) -> list[Block]:
    """A model of one numeric column can be seen whole."""
    model = w.models[name]
    column = Forms(model).lone_column()
    is_shown = has_line(w, name) and w.spec.report.base != "tutorial"  # which explains residuals by this figure
    if column is None or not w.wants("fitted_line", by_default=not is_shown):
        return []
    x = model.data.table.columns[column].values[model.frame.used]
    fitted = model.transform.undo(model.fitted)
    across, up = fitted_curve(model, column, CURVE_POINTS)
    shown = np.linspace(0, len(across) - 1, min(len(across), CURVE_POINTS)).round().astype(int)
    segments = (
        (x, model.observed, fitted) if len(x) <= min(MOST_SEGMENTS, 2 * len(np.unique(x))) else None
    )  # replicates hide them
    line = Line(across[shown], up[shown], "trend")
    x_label, y_label = w.axis_title(Name(column)), w.axis_title(model.transform.original)
    plot = Plot(x_label, y_label, points=(x, model.observed), lines=[line], segments=segments)
    key = "exploration.segments" if segments else "exploration.line"
    figure = w.figure("fitted_line", w.caption(f"{key}.caption", name), plot)
    course = w.entries[name].get("curve")
    is_told = bool(Variables(w, name).having("related", "untested"))  # with the coefficients
    reading = course_of(w, course, Name(column), model.transform.original, is_told) if course else []
    return [paragraph(w.say(f"{key}.about", figure=figure.ref), *reading), figure]


def _added_variables(w: Writer, name: str) -> list[Block]:
    model = w.models[name]
    rows, entry = model.rows_as(LinearRows), w.entries[name]
    columns = [at for at, column in enumerate(model.columns) if column.parts and column.name not in entry["aliased"]]
    if not w.wants("added_variable", by_default=False) or not columns or entry["perfect_fit"]:
        return []
    response = w.label(model.formula.response)
    plots = []
    for column in columns[:MOST_PANELS]:
        x, y, slope = rows.added_variable(column)
        ends = np.array([x.min(), x.max()])
        names = coefficient_name(w, model.columns[column].name), response
        x_label, y_label = (w.plain("exploration.given", name=text) for text in names)
        marks = named_marks(w, rows.numbers, x, y, rows.residuals)
        line = Line(ends, slope * ends, "trend")
        plots.append(Plot(x_label, y_label, panel_size(len(columns)), points=(x, y), lines=[line], marks=marks))
    figure = w.figure("added_variable", w.caption("exploration.added_variable.caption", name), *plots)
    drawn = [model.columns[column].name for column in columns[:MOST_PANELS]]
    clearest = min(drawn, key=lambda term: entry["coefficient_findings"][term]["rank"] or 0)
    about = paragraph(
        w.say("exploration.added_variable.about", figure=figure.ref),
        w.say("exploration.added_variable.clearest", x=coefficient_name(w, clearest)) if len(drawn) > 1 else None,
        w.counted("exploration.first_only", len(plots)) if len(columns) > len(plots) else None,
    )
    return [about, figure]
