"""R's six diagnostic plots of a linear model, and the other plots of its residuals and predictions."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.arrays import Floats, Integers
from regreport.engine.smooth import lowess
from regreport.report.figures import distributions
from regreport.report.figures.shapes import Line, Plot
from regreport.report.writer import Writer

MARKED = 3
COOK_CONTOURS = (0.5, 1.0)


@dataclass(frozen=True)
class Diagnostics:
    w: Writer
    model: FittedModel

    def residuals_against_fitted(self) -> Plot:
        x, y = self.model.fit.fitted, self.model.fit.residuals
        return self._plot("fitted", "residual", points=(x, y), lines=trend(x, y), levels=[0], marks=self.marks(x, y, y))

    def normal_quantiles(self) -> Plot:
        values = self.model.influence.standardized
        order = np.argsort(values, kind="stable")[: np.isfinite(values).sum()]
        shapes = distributions.normal_quantiles(values[order])
        x, y = shapes["points"]
        marks = self.marks(x, y, y, self.model.fit_rows[order])
        return self._plot("quantile", "standardized", "a", marks=marks, **shapes)

    def histogram(self) -> Plot:
        return self._plot("residual", "frequency", "b", **distributions.histogram(self.model.fit.residuals))

    def scale_location(self) -> Plot:
        x, y = self.model.fit.fitted, np.sqrt(np.abs(self.model.influence.standardized))
        return self._plot("fitted", "root", points=(x, y), lines=trend(x, y), marks=self.marks(x, y, y))

    def residuals_in_order(self) -> Plot:
        x, y = np.arange(1.0, self.model.fit.n + 1), self.model.fit.residuals
        return self._plot("order", "residual", points=(x, y), levels=[0], marks=self.marks(x, y, y), counts="x")

    def cooks_distances(self) -> Plot:
        x, y = self.model.fit_rows.astype(float), self.model.influence.cooks_distance
        return self._plot("row", "cook", stems=(x, y), marks=self.marks(x, y, y), counts="x")

    def residuals_against_leverage(self) -> Plot:
        influence = self.model.influence
        x, y = np.where(influence.leverage < 1, influence.leverage, np.nan), influence.standardized
        h = np.linspace(1e-3, 1, 200) * min(1.04 * np.nanmax(x), 1)
        contours = [
            Line(
                h,
                sign * np.sqrt(level * self.model.fit.rank * (1 - h) / (h + 1e-300)),
                note=self.w.numbers.brief(level),
            )
            for level in COOK_CONTOURS
            for sign in (1, -1)
        ]
        marks = self.marks(x, y, influence.cooks_distance)
        return self._plot(
            "leverage", "standardized", "a", points=(x, y), lines=trend(x, y) + contours, levels=[0], marks=marks
        )

    def cook_against_leverage(self) -> Plot:
        influence = self.model.influence
        h = np.where(influence.leverage < 1, influence.leverage, np.nan)
        x, y = h / (1 - h), influence.cooks_distance
        along = np.linspace(0, 1.04 * np.nanmax(x), 200)
        contours = [Line(along, size**2 * along / self.model.fit.rank, note=str(size)) for size in (1, 2, 3)]
        return self._plot("odds", "cook", "b", points=(x, y), lines=trend(x, y) + contours, marks=self.marks(x, y, y))

    def observed_against_predicted(self) -> Plot:
        x, y = self.model.transform.undo(self.model.fitted), self.model.observed
        span = np.array([y.min(), y.max()]) + np.ptp(y) * np.array([-1, 1])
        marks = [] if self.model.fit.is_perfect else self.marks(x, y, y - x, self.model.frame.rows)
        return self._plot("predicted", "observed", points=(x, y), lines=[Line(span, span)], marks=marks)

    def _plot(self, x: str, y: str, panel: str = "", **shapes: Any) -> Plot:
        """A plot with a `panel` letter is one of several in its figure."""
        x_label, y_label = self.w.plain(f"axes.{x}"), self.w.plain(f"axes.{y}")
        alt = self.w.plain("axes.alt", x=x_label, y=y_label)
        return Plot(alt, x_label, y_label, "half" if panel else "wide", f"({panel})" if panel else "", **shapes)

    def marks(self, x: Floats, y: Floats, size: Floats, rows: Integers | None = None) -> list[tuple[float, float, str]]:
        """The row numbers of the most extreme points."""
        rows = self.model.fit_rows if rows is None else rows
        remaining = np.where(np.isfinite(x) & np.isfinite(y), np.abs(size), -1)
        marks: list[tuple[float, float, str]] = []
        while len(marks) < MARKED and remaining[top := remaining.argmax()] >= 0:
            marks.append((float(x[top]), float(y[top]), str(rows[top])))
            remaining[top] = -1
        return marks


def trend(x: Floats, y: Floats) -> list[Line]:
    known = np.isfinite(x) & np.isfinite(y)
    x, y = x[known], y[known]
    return [Line(*lowess(x, y), "trend")] if len(x) > 4 and np.ptp(x) > 1e-9 * np.abs(x).max() else []
