"""The further figures. A small chosen model gets them unasked, and `report.figures` names them for any model."""

from dataclasses import replace

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.arrays import Floats
from regreport.engine.added_variable import added_variable
from regreport.formula.syntax import Name, column_names, sources
from regreport.report.blocks import Block
from regreport.report.figures import distributions
from regreport.report.figures.diagnostics import Diagnostics, trend
from regreport.report.figures.shapes import Line, Plot, ScatterMatrix
from regreport.report.sections.alt_text import plotted
from regreport.report.sections.fit import model_name
from regreport.report.sections.names import coefficient_name
from regreport.report.writer import Writer, paragraph
from regreport.spec.report import ExtraFigure, FigureName

SMALL_MODEL = 4  # columns that it uses
MOST_PANELS = 12
MOST_IN_MATRIX = 7
MOST_SEGMENTS = 500


def data_figures(w: Writer) -> list[Block]:
    return [*_response(w), *_scatter_matrix(w)]


def model_figures(w: Writer, name: str) -> list[Block]:
    return [*_fitted_line(w, name), *_added_variables(w, name)]


def supporting_figures(w: Writer, name: str, assumption: str) -> list[Block]:
    model = w.analysis.models[name]
    if model.family != "linear":
        return []
    if assumption == "normality" and _wanted(w, name, "residual_distribution"):
        residuals, axis = model.fit.residuals, w.plain("axes.residual")
        box = _plot(w, "", axis, "half", title="(a)", **distributions.box_plot(residuals))
        polygon = _plot(
            w, axis, w.plain("axes.frequency"), "half", title="(b)", **distributions.frequency_polygon(residuals)
        )
        return _shown(w, name, "residual_distribution", [box, polygon])
    if assumption == "linearity":
        return _by_predictor(w, name, "residuals_by_predictor", model.fit.residuals, "residual")
    if assumption == "constant_variance":
        return _by_predictor(w, name, "scale_by_predictor", np.sqrt(np.abs(model.influence.standardized)), "root")
    return []


def _wanted(w: Writer, name: str, figure: ExtraFigure, least: int = 1) -> bool:
    """Unasked, a figure needs at least `least` columns in the model to say something new."""
    size = len(column_names(*w.analysis.models[name].formula.variables))
    return w.wants(figure, by_default=name == w.results["chosen"] and least <= size <= SMALL_MODEL)


def _plot(w: Writer, x: str, y: str, size: str, **shapes: object) -> Plot:
    alt = w.plain("axes.alt", x=x, y=y) if x else w.plain("exploration.box_alt", y=y)
    return replace(Plot(alt, x, y), size=size, **shapes)  # type: ignore[arg-type]


def _size(count: int) -> str:
    return "half" if count in (1, 2, 4) else "third"


def _shown(
    w: Writer, name: str, figure_name: FigureName, plots: list[Plot], total: int = 0, key: str = ""
) -> list[Block]:
    if not plots:
        return []
    key = key or figure_name
    figure = plotted(w, figure_name, w.say(f"exploration.{key}.caption", model=model_name(w, name)), *plots)
    cut = w.counted("exploration.first_only", len(plots)) if total > len(plots) else None
    return [paragraph(w.say(f"exploration.{key}.about", figure=figure.ref), cut), figure]


def _response(w: Writer) -> list[Block]:
    name, result, n = w.results["chosen"], w.results["data"]["response"], w.numbers
    if result is None or not _wanted(w, name, "response"):
        return []
    model = w.analysis.models[name]
    values, axis, label = model.observed, w.axis_title(model.transform.original), w.label(model.transform.original)
    figure = plotted(
        w,
        "response",
        w.say("exploration.response.caption", response=label),
        _plot(w, axis, w.plain("axes.frequency"), "third", title="(a)", **distributions.histogram(values)),
        _plot(w, "", axis, "third", title="(b)", **distributions.box_plot(values)),
        _plot(
            w, w.plain("axes.quantile"), axis, "third", title="(c)", **distributions.normal_quantiles(np.sort(values))
        ),
    )
    statistic = n.share(result["statistic"]) if result["test"] == "shapiro_wilk" else n.statistic(result["statistic"])
    test = w.say(f"exploration.response.{result['test']}", statistic=statistic, p=w.p(result["p_value"]))
    return [
        paragraph(
            w.say(
                "exploration.response.about",
                figure=figure.ref,
                response=label,
                skewness=n.statistic(result["skewness"]),
            ),
            w.counted("exploration.response.rows", len(values)) if len(values) < len(model.data.table) else None,
            w.say(f"exploration.response.{'normal' if result['passed'] else 'not_normal'}", test=test),
            w.say(f"exploration.response.{'not_needed' if model.family == 'linear' else 'not_assumed'}"),
        ),
        figure,
    ]


def _scatter_matrix(w: Writer) -> list[Block]:
    name = w.results["chosen"]
    model = w.analysis.models[name]
    columns = _numeric_columns(model, column_names(model.formula.response, *model.formula.variables))
    if len(columns) < 2 or not _wanted(w, name, "scatter_matrix", least=2):
        return []
    caption = w.say("exploration.scatter_matrix.caption")
    alt = w.plain("alt.scatter_matrix", items=w.list(list(columns)[:MOST_IN_MATRIX]))
    figure = w.figure("scatter_matrix", caption, ScatterMatrix(alt, dict(list(columns.items())[:MOST_IN_MATRIX])))
    cut = w.counted("exploration.first_only", MOST_IN_MATRIX) if len(columns) > MOST_IN_MATRIX else None
    return [paragraph(w.say("exploration.scatter_matrix.about", figure=figure.ref), cut), figure]


def _numeric_columns(model: FittedModel, names: list[str]) -> dict[str, Floats]:
    columns = {name: model.data.table.columns[name] for name in names}
    return {name: column.values[model.frame.used] for name, column in columns.items() if column.kind == "number"}


def _fitted_line(w: Writer, name: str) -> list[Block]:
    """A model of one numeric column can be seen whole."""
    model = w.analysis.models[name]
    variables = model.formula.variables
    inputs = column_names(*variables)
    columns = _numeric_columns(model, inputs)
    same_row = all(sources(variable, {}) for variable in variables)  # which a lag is not
    if len(inputs) != 1 or not columns or not same_row or not np.isfinite(x := columns[inputs[0]]).all():
        return []
    fitted = model.transform.undo(model.fitted)
    distinct, first = np.unique(x, return_index=True)
    shown = np.linspace(0, len(distinct) - 1, min(len(distinct), 2000)).round().astype(int)
    segments = (x, model.observed, fitted) if len(x) <= MOST_SEGMENTS else None
    line = Line(distinct[shown], fitted[first][shown], "trend")
    axes = (w.axis_title(node) for node in (Name(inputs[0]), model.transform.original))
    plot = _plot(w, next(axes), next(axes), "wide", points=(x, model.observed), lines=[line], segments=segments)
    return _shown(w, name, "fitted_line", [plot], key="segments" if segments else "line")


def _added_variables(w: Writer, name: str) -> list[Block]:
    model = w.analysis.models[name]
    fit = model.linear
    columns = [column for column in fit.solution.kept if model.columns[column].parts]
    if not _wanted(w, name, "added_variable", least=2) or fit.is_perfect:
        return []
    response = f"{model.box_cox['response']}(λ)" if model.box_cox else model.formula.response
    plots = []
    for column in columns[:MOST_PANELS]:
        x, y, slope = added_variable(fit, column)
        ends = np.array([x.min(), x.max()])
        names = coefficient_name(w, model.columns[column].name), response
        labels = (w.plain("exploration.given", name=text) for text in names)
        marks = Diagnostics(w, model).marks(x, y, fit.residuals)
        line = Line(ends, slope * ends, "trend")
        plots.append(
            _plot(w, next(labels), next(labels), _size(len(columns)), points=(x, y), lines=[line], marks=marks)
        )
    return _shown(w, name, "added_variable", plots, len(columns))


def _by_predictor(w: Writer, name: str, key: ExtraFigure, values: Floats, axis: str) -> list[Block]:
    if not _wanted(w, name, key, least=2):
        return []
    model = w.analysis.models[name]
    columns = _numeric_columns(model, column_names(*model.formula.variables))
    levels = [0.0] if axis == "residual" else []
    plots = [
        _plot(
            w,
            column,
            w.plain(f"axes.{axis}"),
            _size(len(columns)),
            points=(x, values),
            lines=trend(x, values),
            levels=levels,
        )
        for column, x in (
            (column, x if len(x) == len(values) else x[model.fit_places])
            for column, x in list(columns.items())[:MOST_PANELS]
        )
    ]
    return _shown(w, name, key, plots, len(columns))
