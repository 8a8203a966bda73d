"""The residuals before and after a remedy, in the plot that shows what it was meant for."""

import numpy as np

from regreport.report.figures import distributions
from regreport.report.figures.diagnostics import MOST_JOINED, trend
from regreport.report.figures.shapes import Line, Plot
from regreport.report.sections.assumptions.figures import lettered
from regreport.report.sections.assumptions.readings import pattern_of
from regreport.report.writing import Block, Writer, paragraph
from regreport.results.rows import CheckedRows
from regreport.spec.report import FigureName

DRAWN: tuple[FigureName, ...] = ("constant_variance", "independence", "linearity", "normality")


def before_and_after(w: Writer, name: str, targets: list[str]) -> list[Block]:
    entry, model = w.entries[name], w.models[name]
    patterns = entry["remedy"].get("original_patterns"), entry.get("patterns")
    assumption = next((a for a in DRAWN if a in targets and w.wants(a)), None)
    if not assumption or not patterns[0] or not patterns[1] or not model.can.checks_residuals:
        return []
    before, after = (pattern_of(found, assumption) for found in patterns if found)
    if not before or not after or before["shape"] == "none":  # the test sees what this plot does not
        return []
    fits = model.without_remedies(w.models.values()), model
    plots = lettered([_plot(w, fit.rows_as(CheckedRows), assumption) for fit in fits])
    figure = w.figure(assumption, w.caption("remedies.figure.caption", name), *plots)
    shape = before["shape"] if before["shape"] in ("widens", "narrows") else assumption
    left = "gone" if after["shape"] == "none" else "remains" if after["clear"] else "faint"
    about = paragraph(
        w.say(f"remedies.figure.before.{shape}", figure=figure.ref + "a"),
        w.say(f"remedies.figure.after.{left}", figure=figure.ref + "b"),
    )
    return [about, figure]


def _plot(w: Writer, rows: CheckedRows, assumption: str) -> Plot:
    """Of standardized residuals, which are on one scale whatever the remedy."""
    x, y = rows.fitted, rows.standardized
    if assumption == "normality":
        return w.plot("quantile", "standardized", **distributions.normal_quantiles(np.sort(y[np.isfinite(y)])))
    if assumption == "independence":
        x = np.arange(1.0, len(y) + 1)
        joins = [Line(x, y, "thread")] if len(x) <= MOST_JOINED else []
        return w.plot("order", "standardized", points=(x, y), lines=joins, levels=[0], counts="x")
    lines = trend(x, y) if assumption == "linearity" else []
    return w.plot("fitted", "standardized", points=(x, y), lines=lines, levels=[0])
