"""The plots of a model's residuals and predictions."""

from dataclasses import replace
from typing import Any

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.report.figures import distributions
from regreport.report.figures.shapes import Line, Pair, Plot
from regreport.report.figures.smooth import lowess
from regreport.report.sections.data.rows import row_cells
from regreport.report.writing import OfModel, Writer
from regreport.results.rows import CheckedRows

MARKED = 3
MOST_JOINED = 150  # points of a plot in order, beyond which a line through them hides them


class Diagnostics(OfModel):
    @property
    def rows(self) -> CheckedRows:
        return self.model.rows_as(CheckedRows)

    def residuals_against_fitted(self) -> Plot:
        x, y = self.rows.fitted, self.rows.residuals
        return self._of_rows("fitted", "residual", (x, y), lines=trend(x, y), levels=[0])

    def normal_quantiles(self) -> Plot:
        values = self.rows.standardized
        order = np.argsort(values, kind="stable")[: np.isfinite(values).sum()]
        shapes = distributions.normal_quantiles(values[order])
        x, y = shapes["points"]
        marks = named_marks(self.w, self.rows.numbers[order], x, y, y)
        return self.w.plot("quantile", "standardized", marks=marks, **shapes)

    def histogram(self) -> Plot:
        return self.w.plot(self._axis("residual"), "frequency", **distributions.histogram(self.rows.residuals))

    def scale_location(self) -> Plot:
        x, y = self.rows.fitted, np.sqrt(np.abs(self.rows.standardized))
        return self._of_rows("fitted", "root", (x, y), lines=trend(x, y))

    def residuals_in_order(self) -> Plot:
        x, y = np.arange(1.0, len(self.rows.numbers) + 1), self.rows.residuals
        joins = [Line(x, y, "thread")] if len(x) <= MOST_JOINED else []
        return replace(self._of_rows("order", "residual", (x, y), levels=[0], lines=joins, counts="x"), size="full")

    def observed_against_predicted(self) -> Plot:
        x, y = self.model.transform.undo(self.model.fitted), self.model.observed
        span = np.array([y.min(), y.max()]) + np.ptp(y) * np.array([-1, 1])
        marks = [] if self.entry["perfect_fit"] else named_marks(self.w, self.model.frame.rows, x, y, y - x)
        return self.w.plot("predicted", "observed", points=(x, y), lines=[Line(span, span)], marks=marks)

    def _of_rows(self, x: str, y: str, points: Pair, **shapes: Any) -> Plot:
        """With the rows that lie furthest from zero marked."""
        marks = named_marks(self.w, self.rows.numbers, *points, points[1])
        return self.w.plot(self._axis(x), self._axis(y), points=points, marks=marks, **shapes)

    def _axis(self, key: str) -> str:
        """Weighted residuals and differenced fitted values are not on the response's scale."""
        if key == "residual" and "weights" in self.entry:
            return "patterns.axes.weighted"
        return "patterns.axes.differenced" if key == "fitted" and "rho" in self.entry else key


def trend(x: Floats, y: Floats) -> list[Line]:
    known = np.isfinite(x) & np.isfinite(y)
    x, y = x[known], y[known]
    return [Line(*lowess(x, y), "trend")] if len(x) > 4 and np.ptp(x) > 1e-9 * np.abs(x).max() else []


def named_marks(w: Writer, rows: Integers, x: Floats, y: Floats, size: Floats) -> list[tuple[float, float, str]]:
    """The most extreme points, each by its row's label or number."""
    remaining = np.where(np.isfinite(x) & np.isfinite(y), np.abs(size), -1)
    places: list[int] = []
    while len(places) < MARKED and remaining[top := int(remaining.argmax())] >= 0:
        places.append(top)
        remaining[top] = -1
    return [(float(x[at]), float(y[at]), name) for at, name in zip(places, row_cells(w, rows[places]), strict=True)]
