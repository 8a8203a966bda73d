"""The figures of a model's residuals. Small ones share a figure, and a sentence refers to its own panels."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from string import ascii_lowercase

import numpy as np

from regreport.formula.syntax import Name
from regreport.report.figures import distributions
from regreport.report.figures.diagnostics import Diagnostics, trend
from regreport.report.figures.shapes import Plot, Size
from regreport.report.sections.assumptions.readings import box_reading, predictor_reading, predictors_with_pattern
from regreport.report.writing import Block, Figure, Markup, Writer, paragraph
from regreport.results.rows import CheckedRows
from regreport.spec.report import FigureName

PLOTS: dict[FigureName, list[Callable[[Diagnostics], Plot]]] = {
    "linearity": [Diagnostics.residuals_against_fitted],
    "constant_variance": [Diagnostics.scale_location],
    "normality": [Diagnostics.normal_quantiles, Diagnostics.histogram],
    "independence": [Diagnostics.residuals_in_order],
}
BY_PREDICTOR: dict[str, FigureName] = {"linearity": "residuals_by_predictor", "constant_variance": "scale_by_predictor"}


def lettered(plots: Sequence[Plot]) -> list[Plot]:
    if len(plots) == 1:
        return [*plots]
    size: Size = "half" if len(plots) in (2, 4) else "third"
    return [replace(plot, size=size, title=f"({ascii_lowercase[i]})") for i, plot in enumerate(plots)]


def residual_figures(w: Writer, name: str, assumptions: Sequence[str]) -> tuple[dict[str, Figure], dict[str, Markup]]:
    """By assumption: the figure that stands under it, and the reference to its panels.

    An assumption that the spec's tests leave out has a figure only if the spec names it.
    """
    tested, draw = w.entries[name]["assumptions"], Diagnostics(w, name)
    wanted = [a for a in PLOTS if a in assumptions and w.wants(a, by_default=a in tested)]
    is_paired = not {"linearity", "constant_variance"} & {*w.spec.report.figures}
    figures: dict[str, Figure] = {}
    panels: dict[str, Markup] = {}
    if is_paired and wanted[:2] == ["linearity", "constant_variance"]:
        plots = lettered([draw.residuals_against_fitted(), draw.scale_location()])
        figures["linearity"] = pair = w.figure("linearity", w.caption("assumptions.pair_caption", name), *plots)
        panels = {"linearity": pair.ref + "a", "constant_variance": pair.ref + "b"}
    for assumption in (a for a in wanted if a not in panels):
        plots = lettered([plot(draw) for plot in PLOTS[assumption]])
        figures[assumption] = w.figure(assumption, w.caption(f"assumptions.{assumption}.caption", name), *plots)
        panels[assumption] = figures[assumption].ref
    return figures, panels


def further_figures(w: Writer, name: str, assumption: str) -> list[Block]:
    """Those that the spec names, and the predictors that show what the fitted values hide."""
    if assumption == "normality" and w.wants("residual_distribution", by_default=False):
        residuals, axis = w.models[name].rows.residuals, w.plain("axes.residual")
        box = Plot("", axis, **distributions.box_plot(residuals))
        polygon = Plot(axis, w.plain("axes.frequency"), **distributions.frequency_polygon(residuals))
        caption = w.caption("exploration.residual_distribution.caption", name)
        figure = w.figure("residual_distribution", caption, *lettered([box, polygon]))
        return [paragraph(box_reading(w, name, figure.ref)), figure]
    return _by_predictor(w, name, assumption) if assumption in BY_PREDICTOR else []


def _by_predictor(w: Writer, name: str, assumption: str) -> list[Block]:
    model, patterns, key = w.models[name], w.entries[name].get("patterns"), BY_PREDICTOR[assumption]
    if patterns is None:
        return []
    is_bend, columns = assumption == "linearity", [*patterns["by_predictor"]]
    if not w.wants(key, by_default=False):
        is_hidden = (patterns["bend"] if is_bend else patterns["spread"]).get("differs") in ("predictor", "missed")
        columns = predictors_with_pattern(patterns, assumption)[:3] if is_hidden and w.wants(key) else []
    if not columns:
        return []
    rows = model.rows_as(CheckedRows)
    y, axis = (rows.residuals, "residual") if is_bend else (np.sqrt(np.abs(rows.standardized)), "root")
    size: Size = "half" if len(columns) in (1, 2, 4) else "third"
    plots = []
    for column in columns:
        x = model.data.table.columns[column].values[model.frame.used][rows.places]
        titles = w.axis_title(Name(column)), w.plain(f"axes.{axis}")
        plots.append(Plot(*titles, size, points=(x, y), lines=trend(x, y), levels=[0.0] if is_bend else []))
    figure = w.figure(key, w.caption(f"exploration.{key}.caption", name), *plots)
    return [paragraph(*predictor_reading(w, patterns, assumption, figure.ref)), figure]
