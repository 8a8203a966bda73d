"""The figures of the data: the scatter, and the further ones that `report.figures` may name."""

import numpy as np

from regreport.core.arrays import Floats
from regreport.formula.syntax import column_names
from regreport.report.figures import distributions
from regreport.report.figures.shapes import Plot, ScatterMatrix, Size
from regreport.report.sections.data.correlations import strongest_pair
from regreport.report.sections.data.cross_tables import cross_tables
from regreport.report.sections.data.scatter import scatter
from regreport.report.writing import Block, Writer, paragraph
from regreport.results.model_data import ModelData
from regreport.results.scatter import coded_columns
from regreport.spec.report import ExtraFigure, FigureName

SMALL_MODEL = 4  # columns that it uses
MOST_PANELS = 12
MOST_IN_MATRIX = 7


def data_figures(w: Writer) -> list[Block]:
    return [*cross_tables(w), *scatter(w), *_response(w), *_scatter_matrix(w)]


def is_wanted(w: Writer, name: str, figure: ExtraFigure, least: int = 1) -> bool:
    """Unasked, a figure needs at least `least` columns in the model to say something new."""
    size = len(column_names(*w.models[name].formula.variables))
    return w.wants(figure, by_default=name == w.results["chosen"] and least <= size <= SMALL_MODEL)


def panel_size(count: int) -> Size:
    return "half" if count in (1, 2, 4) else "third"


def shown_figure(
    w: Writer, name: str, figure_name: FigureName, plots: list[Plot], total: int = 0, key: str = ""
) -> list[Block]:
    if not plots:
        return []
    key = key or figure_name
    figure = w.figure(figure_name, w.caption(f"exploration.{key}.caption", name), *plots)
    cut = w.counted("exploration.first_only", len(plots)) if total > len(plots) else None
    return [paragraph(w.say(f"exploration.{key}.about", figure=figure.ref), cut), figure]


def _response(w: Writer) -> list[Block]:
    name, result, n = w.results["chosen"], w.results["data"]["response"], w.numbers
    if result is None or not w.wants("response", by_default=False):
        return []
    model = w.models[name]
    values, axis, label = model.observed, w.axis_title(model.transform.original), w.label(model.transform.original)
    figure = w.figure(
        "response",
        w.say("exploration.response.caption", response=label),
        Plot(axis, w.plain("axes.frequency"), "third", "(a)", **distributions.histogram(values)),
        Plot("", axis, "third", "(b)", **distributions.box_plot(values)),
        Plot(w.plain("axes.quantile"), axis, "third", "(c)", **distributions.normal_quantiles(np.sort(values))),
    )
    statistic = n.share(result["statistic"]) if result["test"] == "shapiro_wilk" else n.statistic(result["statistic"])
    test = w.say(f"exploration.response.{result['test']}", statistic=statistic, p=w.p(result["p_value"]))
    skewness = n.statistic(result["skewness"])
    about = paragraph(
        w.say("exploration.response.about", figure=figure.ref, response=label, skewness=skewness),
        w.say(f"exploration.response.{side}") if (side := w.results["data"]["skewed"].get(result["name"])) else None,
        w.counted("exploration.response.rows", len(values)) if len(values) < len(model.data.table) else None,
        w.say(f"exploration.response.{'normal' if result['passed'] else 'not_normal'}", test=test),
        w.say(f"exploration.response.{'not_needed' if model.can.checks_residuals else 'not_assumed'}"),
    )
    return [about, figure]


def _scatter_matrix(w: Writer) -> list[Block]:
    name = w.results["chosen"]
    model = w.models[name]
    columns = numeric_columns(model, column_names(model.formula.response, *model.formula.variables))
    if len(columns) < 2 or not w.wants("scatter_matrix", by_default=False):
        return []
    caption = w.say("exploration.scatter_matrix.caption")
    names = list(columns)[:MOST_IN_MATRIX]
    drawn = {w.column(column).striptags(): columns[column] for column in names}
    alt = w.plain("alt.scatter_matrix", items=w.list(list(drawn)))
    figure = w.figure("scatter_matrix", caption, ScatterMatrix(alt, drawn))
    cut = w.counted("exploration.first_only", MOST_IN_MATRIX) if len(columns) > MOST_IN_MATRIX else None
    about = w.say("exploration.scatter_matrix.about", figure=figure.ref)
    return [paragraph(about, cut, strongest_pair(w, names)), figure]


def numeric_columns(model: ModelData, names: list[str]) -> dict[str, Floats]:
    columns = {name: model.data.table.columns[name] for name in names}
    amounts = [
        name for name, column in columns.items() if column.kind == "number" and name not in coded_columns([model])
    ]
    return {name: columns[name].values[model.frame.used] for name in amounts}
