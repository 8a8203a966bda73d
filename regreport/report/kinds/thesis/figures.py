"""The figures of the classical assumption tests."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from scipy import special

from regreport.core.assumptions import ZONES
from regreport.report.document.blocks import Figure
from regreport.report.figures import distributions
from regreport.report.figures.distributions import normal_scores
from regreport.report.figures.shapes import Line, Plot, Zones
from regreport.report.sections.assumptions.hypotheses import zone_edges
from regreport.report.sections.model.symbols import Names
from regreport.results.checks import TestResult
from regreport.results.rows import CheckedRows

BLOM = 3 / 8  # the plotting positions that SPSS uses


def normality_figure(names: Names) -> Figure:
    scores = np.sort(names.model.rows.residuals) / (names.entry["sigma"] or np.nan)
    points = special.ndtr(normal_scores(len(scores), BLOM)), special.ndtr(scores)
    diagonal = Line(np.array([0.0, 1.0]), np.array([0.0, 1.0]))
    histogram = replace(_axes(names, "residual", "frequency", "(a)"), **distributions.histogram(scores))
    probabilities = replace(_axes(names, "observed", "expected", "(b)"), points=points, lines=[diagonal])
    return names.w.figure("normality", names.say("normality.figure_caption"), histogram, probabilities)


def scatterplot(names: Names) -> Figure | None:
    """SRESID against ZPRED. SPSS's studentized residual is R's standardized one."""
    rows = names.model.rows_as(CheckedRows)
    if np.ptp(rows.fitted) <= 1e-9 * np.ptp(rows.y):
        return None
    points = (rows.fitted - rows.fitted.mean()) / rows.fitted.std(ddof=1), rows.standardized
    plot = replace(_axes(names, "predicted", "studentized"), points=points, levels=[0])
    return names.w.figure("constant_variance", names.say("constant_variance.figure_caption"), plot)


def zones_figure(names: Names, result: TestResult, printed: Mapping[str, str]) -> Figure:
    w = names.w
    edges = [(edge, f"{w.plain(f'thesis.axes.{key}')}\n{printed[key]}") for key, edge in zone_edges(result).items()]
    zones = [w.plain(f"tests.durbin_watson.readings.{zone.partition('_')[0]}") for zone in ZONES]
    caption = names.say("independence.figure_caption")
    label = f"DW = {printed['statistic']}"
    alt, statistic = f"{caption.striptags()}: {label}", result["statistic"] or 0.0
    chart = Zones(alt, [(0, "0"), *edges, (4, "4")], zones, statistic, label)
    return w.figure("durbin_watson_zones", caption, chart)


def _axes(names: Names, x: str, y: str, title: str = "") -> Plot:
    """An empty plot, with its alternative text and the titles of its axes. One with a `title` is half of a figure."""
    x_label, y_label = (names.w.plain(f"thesis.axes.{key}") for key in (x, y))
    alt = names.w.plain("axes.alt", x=x_label, y=y_label)
    return Plot(alt=alt, x_label=x_label, y_label=y_label, size="half" if title else "wide", title=title)
