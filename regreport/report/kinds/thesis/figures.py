"""The figures of the classical assumption tests."""

from collections.abc import Mapping

import numpy as np
from scipy import special

from regreport.core.assumptions import ZONES
from regreport.report.document.blocks import Figure
from regreport.report.figures import distributions
from regreport.report.figures.distributions import normal_scores
from regreport.report.figures.shapes import Line, Plot, Zones
from regreport.report.sections.model.symbols import Names
from regreport.results.plain import Json

BLOM = 3 / 8  # the plotting positions that SPSS uses


def normality_figure(names: Names) -> Figure:
    fit = names.model.linear
    scores = np.sort(fit.residuals) / fit.sigma
    points = special.ndtr(normal_scores(fit.n, BLOM)), special.ndtr(scores)
    diagonal = Line(np.array([0.0, 1.0]), np.array([0.0, 1.0]))
    histogram = Plot(*_axes(names, "residual", "frequency"), "half", "(a)", **distributions.histogram(scores))
    probabilities = Plot(*_axes(names, "observed", "expected"), "half", "(b)", points=points, lines=[diagonal])
    return names.w.figure("normality", names.say("normality.figure_caption"), histogram, probabilities)


def scatterplot(names: Names) -> Figure | None:
    """SRESID against ZPRED. SPSS's studentized residual is R's standardized one."""
    fitted = names.model.fit.fitted
    if np.ptp(fitted) <= 1e-9 * np.ptp(names.model.fit.y):
        return None
    points = (fitted - fitted.mean()) / fitted.std(ddof=1), names.model.influence.standardized
    plot = Plot(*_axes(names, "predicted", "studentized"), points=points, levels=[0])
    return names.w.figure("constant_variance", names.say("constant_variance.figure_caption"), plot)


def zones_figure(names: Names, result: Json, printed: Mapping[str, str]) -> Figure:
    w, lower, upper = names.w, result["critical"]["dl"], result["critical"]["du"]
    inner = {"dl": lower, "du": upper, "mirrored_du": 4 - upper, "mirrored_dl": 4 - lower}
    edges = [(edge, f"{w.plain(f'thesis.axes.{key}')}\n{printed[key]}") for key, edge in inner.items()]
    zones = [w.plain(f"tests.durbin_watson.readings.{zone.partition('_')[0]}") for zone in ZONES]
    caption = names.say("independence.figure_caption")
    label = f"DW = {printed['statistic']}"
    chart = Zones(f"{caption.striptags()}: {label}", [(0, "0"), *edges, (4, "4")], zones, result["statistic"], label)
    return w.figure("durbin_watson_zones", caption, chart)


def _axes(names: Names, x: str, y: str) -> tuple[str, str, str]:
    """A plot's alternative text and the titles of its axes."""
    x_label, y_label = (names.w.plain(f"thesis.axes.{key}") for key in (x, y))
    return names.w.plain("axes.alt", x=x_label, y=y_label), x_label, y_label
