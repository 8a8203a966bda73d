"""A generalized linear model's residuals, and its most influential row."""

from functools import partial

import numpy as np

from regreport.methods.glm.chapter.ratios import ratio_text
from regreport.methods.glm.results import GlmRows, glm_result
from regreport.report.figures.diagnostics import named_marks, trend
from regreport.report.sections.assumptions.readings import residual_plot_reading
from regreport.report.sections.data.rows import row_name
from regreport.report.sections.remedies.sensitivity import sensitivity_in_full
from regreport.report.writing import Block, Figure, Markup, Writer, paragraph


def residuals(w: Writer, name: str) -> list[Block]:
    model, entry, n = w.models[name], glm_result(w.entries[name]), w.numbers
    top = entry["most_influential"]
    if top is None:
        return []
    own, is_logistic = model.rows_as(GlmRows), model.can.response == "event"
    spread = found["ratio"] if (found := entry.get("overdispersion")) and not found["passed"] else 1  # quasi-Poisson
    eta, misses, cook = own.linear_predictor, own.deviance_residual, own.cooks_distance / spread
    rows, marks, finite = own.numbers.astype(float), partial(named_marks, w, own.numbers), np.isfinite(eta)
    points = eta[finite], misses[finite]
    lines = [] if is_logistic else trend(*points)  # a robust smoother would just follow the commoner outcome
    ends, tallest = marks(eta, misses, misses), marks(rows, cook, cook)
    scatter = w.plot("glm.axes.eta", "glm.axes.residual", "a", points=points, lines=lines, levels=[0], marks=ends)
    distances = w.plot("glm.axes.row", "glm.axes.cook", "b", stems=(rows, cook), marks=tallest, counts="x")
    figure = w.figure("residuals", w.caption("glm.residuals.caption", name), scatter, distances)
    values = {key: n.number(top[key]) for key in ("leverage", "deviance_residual")}
    values["cook"] = ratio_text(w, top["cooks_distance"] / spread)
    about = paragraph(
        *(_bands(w, name, figure) if is_logistic else residual_plot_reading(w, name, figure.ref)),
        w.say("glm.residuals.most_influential", row=row_name(w, top["row"]), **values),
        *sensitivity_in_full(w, name),
    )
    return [about, figure]


def _bands(w: Writer, name: str, figure: Figure) -> list[Markup | None]:
    entry = glm_result(w.entries[name])
    key = "glm.residuals.far" if entry["far_residuals"] else "glm.residuals.none_far"
    return [
        w.say("glm.residuals.opening", figure=figure.ref),
        w.say("glm.residuals.bands") if figure.images else None,
        w.counted(key, entry["far_residuals"], n=w.numbers.count(entry["n"])),
    ]
