"""The deviance residuals of a generalized linear model, and the row that moves it most."""

from typing import Any

from regreport.analysis.families.glm import generalized
from regreport.report.blocks import Block
from regreport.report.figures.diagnostics import Diagnostics, trend
from regreport.report.figures.shapes import Plot
from regreport.report.sections.alt_text import plotted
from regreport.report.sections.fit import model_name
from regreport.report.sections.influence import DOMINANT
from regreport.report.sections.ratios import ratio_text
from regreport.report.writer import Writer, paragraph


def panel(w: Writer, letter: str, x: str, y: str, **shapes: Any) -> Plot:
    x_label, y_label = w.plain(f"glm.axes.{x}"), w.plain(f"glm.axes.{y}")
    return Plot(w.plain("axes.alt", x=x_label, y=y_label), x_label, y_label, "half", f"({letter})", **shapes)


def residuals(w: Writer, name: str) -> list[Block]:
    model, entry, n = w.analysis.models[name], w.results["models"][name], w.numbers
    top = entry["most_influential"]
    if top is None:
        return []
    fit, marks, is_logistic = generalized(model), Diagnostics(w, model).marks, entry["fit"] == "logistic"
    eta, misses, cook = fit.estimate.eta, fit.deviance_residuals, fit.cooks_distance
    rows = model.fit_rows.astype(float)
    finite = ~fit.separated
    points = eta[finite], misses[finite]
    lines = [] if is_logistic else trend(*points)  # a robust smoother would just follow the commoner outcome
    figure = plotted(
        w,
        "residuals",
        w.say("glm.residuals.caption", model=model_name(w, name)),
        panel(w, "a", "eta", "residual", points=points, lines=lines, levels=[0], marks=marks(eta, misses, misses)),
        panel(w, "b", "row", "cook", stems=(rows, cook), marks=marks(rows, cook, cook), counts="x"),
    )
    distance = top["cooks_distance"]
    values = {key: n.number(top[key]) for key in ("leverage", "deviance_residual")}
    values["cook"] = ratio_text(w, distance)
    return [
        paragraph(
            w.say("glm.residuals.opening", figure=figure.ref),
            w.say("glm.residuals.bands" if is_logistic else "glm.residuals.scatter") if figure.images else None,
            w.say("glm.residuals.top", row=top["row"], **values),
            w.say("influence.dominant" if distance >= DOMINANT else "influence.moderate"),
        ),
        figure,
    ]
