"""A prediction grid over the data: along a number, by group, or along a number within each group."""

from typing import Any

import numpy as np

from regreport.core.arrays import Floats, Mask
from regreport.core.table import Column
from regreport.formula.syntax import Name
from regreport.report.figures.shapes import MOST_SERIES, Line, Pair, Plot, Series
from regreport.report.figures.smooth import lowess
from regreport.report.sections.model.names import level_name
from regreport.report.sections.predictions.grid_readings import course, extremes, furthest_trend
from regreport.report.writing import Block, Markup, OfModel, Writer, joined, paragraph
from regreport.results.model_data import ModelData

FEWEST_FOR_TREND = 5


class Drawn(OfModel):
    """One model's rows and its predictions on the grid, both on the response's original scale."""

    def in_data(self, column: str) -> Column:
        return (self.model.data.with_dropped or self.model.data.table).columns[column].take(self.model.frame.used)

    def in_grid(self, column: str) -> Column:
        return self.w.analysis.predictions[self.name].cases.columns[column]

    @property
    def residuals(self) -> Floats:
        return self.model.observed - self.model.transform.undo(self.model.fitted)

    @property
    def predicted(self) -> Floats:
        predictions = self.w.analysis.predictions[self.name]
        return (predictions.original or predictions.scaled).fit

    def points(self, number: str, rows: Mask | slice = slice(None)) -> Pair:
        return self.in_data(number).values[rows], self.model.observed[rows]

    def line(self, number: str, cases: Mask | slice = slice(None)) -> Pair:
        x = self.in_grid(number).values[cases]
        return np.sort(x), self.predicted[cases][np.argsort(x)]

    def panel(self, x_label: str, alone: bool, y_label: str = "", **shapes: Any) -> Plot:
        y_label = y_label or self.w.axis_title(self.model.transform.original)
        title = "" if alone else self.w.model_title(self.name).striptags()
        return Plot(x_label, y_label, "wide" if alone else "half", title, **shapes)


def _axes(w: Writer, name: str) -> tuple[list[str], list[str]]:
    """The grid's numbers and its factors."""
    kinds = {column: Drawn(w, name).in_grid(column).kind for column in w.spec.predict.grid}
    numbers = [column for column, kind in kinds.items() if kind == "number"]
    return numbers, [column for column, kind in kinds.items() if kind in ("factor", "text", "boolean")]


def is_drawn(w: Writer, name: str) -> bool:
    numbers, factors = _axes(w, name)
    can_be_drawn = max(len(numbers), len(factors)) == 1 and {*numbers, *factors} == {*w.spec.predict.grid}
    return can_be_drawn and w.wants("side_by_side")


def grid_figures(w: Writer, names: list[str]) -> list[Block]:
    if not is_drawn(w, names[0]):
        return []
    models, grid, (numbers, factors) = [Drawn(w, name) for name in names], w.spec.predict.grid, _axes(w, names[0])
    inputs = {column for name in names for column in w.analysis.predictions[name].inputs}
    held = w.say("side_by_side.held") if inputs - set(grid) else None
    if not factors:
        return _lines(w, models, numbers[0], held)
    levels = models[0].in_grid(factors[0]).as_factor().levels
    cut = w.counted("side_by_side.groups_cut", len(levels), shown=MOST_SERIES) if len(levels) > MOST_SERIES else None
    if not numbers:
        return _means(w, models, factors[0], levels[:MOST_SERIES], joined(held, cut))
    return _lines_by_group(w, models, numbers[0], factors[0], levels[:MOST_SERIES], joined(held, cut))


def _lines(w: Writer, models: list[Drawn], number: str, held: Markup | None) -> list[Block]:
    first, several = models[0], len(models) > 1
    series = [Series(w.model_title(model.name).striptags(), line=model.line(number)) for model in models if several]
    lines = [] if several else [Line(*first.line(number), "trend")]
    plot = first.panel(w.axis_title(Name(number)), True, points=first.points(number), series=series, lines=lines)
    read = next((model for model in models if model.name == w.concluding), first)
    figure = w.figure("side_by_side", w.say("side_by_side.lines_caption", several, x=w.column(number)), plot)
    return [
        paragraph(
            w.say("side_by_side.lines", several, figure=figure.ref),
            course(w, read.name, number, *read.line(number)),
            held,
        ),
        figure,
    ]


def _means(w: Writer, models: list[Drawn], factor: str, levels: tuple[str, ...], remarks: Markup) -> list[Block]:
    several, plots, named = len(models) > 1, [], tuple(level_name(w, level) for level in levels)
    for one in models:
        places, bars = np.full(len(one.model.observed), np.nan), []
        for place, (_, rows, cases) in enumerate(_groups(one, factor, levels), 1):
            places[rows] = place
            bars.append(Line(place + np.array([-0.18, 0.18]), np.full(2, one.predicted[cases][0]), "trend"))
        points = places, one.model.observed
        plots.append(one.panel(w.axis_title(Name(factor)), not several, points=points, lines=bars, categories=named))
    group = w.column(factor)
    figure = w.figure("side_by_side", w.say("side_by_side.means_caption", group=group), *plots)
    are_means = all(_gives_group_means(one.model, factor) for one in models)
    opening = w.say("side_by_side.means", figure=figure.ref, group=group)
    heights = {level: models[0].predicted[cases][0] for level, _, cases in _groups(models[0], factor, levels)}
    reading = extremes(w, models[0].name, heights)
    return [paragraph(opening, reading, w.say("side_by_side.are_means") if are_means else None, remarks), figure]


def _gives_group_means(model: ModelData, factor: str) -> bool:
    is_plain = model.can.is_least_squares and not model.spec.weights and not model.transform.steps
    return is_plain and list(model.formula.terms) == [(Name(factor),)]


def _lines_by_group(
    w: Writer, models: list[Drawn], number: str, factor: str, levels: tuple[str, ...], remarks: Markup
) -> list[Block]:
    several, x_label = len(models) > 1, w.axis_title(Name(number))
    # A line without a place is not drawn, but it gives every panel the same scale.
    spread = np.concatenate([model.residuals for model in models])
    spread = np.append(spread[np.isfinite(spread)], 0)
    same_scale = Line(np.full(2, np.nan), np.array([spread.min(), spread.max()]), "trend")
    fits, misses, trends = [], [], dict[tuple[str, str], Pair]()
    for model in models:
        x, y, groups = model.in_data(number).values, model.residuals, _groups(model, factor, levels)
        lines = [Series(level, model.points(number, rows), model.line(number, cases)) for level, rows, cases in groups]
        fits.append(model.panel(x_label, not several, series=lines))
        left = [Series(level, (x[rows], y[rows]), _trend(x[rows], y[rows])) for level, rows, _ in groups]
        trends |= {(model.name, series.label): series.line for series in left if series.line}
        y_label = w.plain("axes.residual")
        misses.append(model.panel(x_label, not several, y_label, series=left, levels=[0], lines=[same_scale]))
    labels = {"x": w.column(number), "group": w.column(factor)}
    fit_figure = w.figure("side_by_side", w.say("side_by_side.groups_caption", **labels), *fits)
    miss_figure = w.figure("side_by_side", w.say("side_by_side.residuals_caption", **labels), *misses)
    lead = w.say("side_by_side.groups", several, figure=fit_figure.ref, **labels)
    last = models[-1]
    ends = {level: last.line(number, cases)[1][-1] for level, _, cases in _groups(last, factor, levels)}
    reading = extremes(w, last.name, ends, (number, last.in_grid(number).values.max()))
    about_fits = paragraph(lead, *_slopes(w, [model.name for model in models], number, factor), reading, remarks)
    about_misses = paragraph(
        w.say("side_by_side.residuals", several, figure=miss_figure.ref), furthest_trend(w, number, trends)
    )
    return [about_fits, fit_figure, about_misses, miss_figure]


def _slopes(w: Writer, names: list[str], number: str, factor: str) -> list[Markup]:
    """Said only of a model whose formula settles it: the two plain columns, with or without their interaction."""
    x, group, sentences = Name(number), Name(factor), []
    additive = {frozenset([x]), frozenset([group])}
    for name in names:
        model = w.models[name]
        terms = set(map(frozenset, model.formula.terms))
        key = "parallel" if terms == additive else "own_slopes" if terms == {*additive, frozenset([x, group])} else ""
        if key and model.can.effects == "difference" and not model.transform.steps:
            sentences.append(w.caption(f"side_by_side.{key}", name))
    return sentences


def _groups(model: Drawn, factor: str, levels: tuple[str, ...]) -> list[tuple[str, Mask, Mask]]:
    """Each level, with its rows of the data and its cases of the grid."""
    rows, cases = (c.as_factor().with_levels(levels).values for c in (model.in_data(factor), model.in_grid(factor)))
    return [(level_name(model.w, level), rows == index, cases == index) for index, level in enumerate(levels)]


def _trend(x: Floats, y: Floats) -> Pair | None:
    known = np.isfinite(x) & np.isfinite(y)
    return lowess(x[known], y[known]) if len(np.unique(x[known])) >= FEWEST_FOR_TREND else None
