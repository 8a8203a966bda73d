"""The deviance residuals of a generalized linear model, and the row that moves it most."""

from functools import partial
from typing import Any

import numpy as np

from regreport.methods.glm.chapter.ratios import ratio_text
from regreport.methods.glm.results import GlmRows, glm_result
from regreport.report.figures.diagnostics import marks_of, trend
from regreport.report.figures.shapes import Plot
from regreport.report.writing import Block, Writer, paragraph


def panel(w: Writer, letter: str, x: str, y: str, **shapes: Any) -> Plot:
    x_label, y_label = w.plain(f"glm.axes.{x}"), w.plain(f"glm.axes.{y}")
    return Plot(x_label, y_label, "half", f"({letter})", **shapes)


def residuals(w: Writer, name: str) -> list[Block]:
    model, entry, n = w.analysis.models[name], glm_result(w.results["models"][name]), w.numbers
    top = entry["most_influential"]
    if top is None:
        return []
    own, is_logistic = model.rows_as(GlmRows), model.can.response == "event"
    eta, misses, cook = own.linear_predictor, own.deviance_residual, own.cooks_distance
    rows, marks, finite = own.numbers.astype(float), partial(marks_of, own.numbers), np.isfinite(eta)
    points = eta[finite], misses[finite]
    lines = [] if is_logistic else trend(*points)  # a robust smoother would just follow the commoner outcome
    figure = w.figure(
        "residuals",
        w.caption("glm.residuals.caption", name),
        panel(w, "a", "eta", "residual", points=points, lines=lines, levels=[0], marks=marks(eta, misses, misses)),
        panel(w, "b", "row", "cook", stems=(rows, cook), marks=marks(rows, cook, cook), counts="x"),
    )
    values = {key: n.number(top[key]) for key in ("leverage", "deviance_residual")}
    values["cook"] = ratio_text(w, top["cooks_distance"])
    about = paragraph(
        w.say("glm.residuals.opening", figure=figure.ref),
        w.say("glm.residuals.bands" if is_logistic else "glm.residuals.scatter") if figure.images else None,
        w.say("glm.residuals.top", row=top["row"], **values),
        w.say("influence.dominant" if entry["one_row_dominates"] else "influence.moderate"),
    )
    return [about, figure]
