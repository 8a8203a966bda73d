"""Weights for least squares, from how the size of an unweighted fit's residuals changes with its fitted values."""

from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.least_squares import LinearFit

NEGLIGIBLE = 1e-8  # of the mean absolute residual


@dataclass(frozen=True, eq=False)
class SpreadLine:
    coefficients: Floats  # of the unweighted fit, with zero for an aliased column
    intercept: float
    slope: float
    not_positive: int  # rows in which the plain line fails; with any, this is the line of the logarithms
    least: float  # the smallest spread among the rows that it was learnt on

    def weights(self, x: Floats) -> Floats:
        """For rows of the design. A new one gets no less than the least spread, since a line falls to zero."""
        height = self.intercept + self.slope * (x @ self.coefficients)
        with np.errstate(over="ignore"):
            return np.asarray(np.maximum(np.exp(height) if self.not_positive else height, self.least) ** -2.0)


def spread_line(fit: LinearFit, columns: int) -> SpreadLine:
    """A spread of zero or less has no weight, and squaring it would hide that. Its logarithm has no such limit."""
    sizes, fitted = np.abs(fit.residuals), fit.fitted
    tiny = NEGLIGIBLE * sizes.mean()
    a, b = _line(fitted, sizes)
    spreads = a + b * fitted
    if not_positive := int(np.sum(spreads <= tiny)):
        a, b = _line(fitted[sizes > tiny], np.log(sizes[sizes > tiny]))
        spreads = np.exp(a + b * fitted)
    coefficients = np.zeros(columns)
    coefficients[fit.solution.kept] = fit.solution.coefficients
    return SpreadLine(coefficients, a, b, not_positive, float(spreads.min()))


def is_lopsided(weights: Floats) -> bool:
    return bool(2 * weights.max() > weights.sum())


def _line(x: Floats, y: Floats) -> tuple[float, float]:
    centred = x - x.mean()
    slope = float(centred @ y / (centred @ centred)) if np.ptp(x) > 1e-10 * np.abs(x).max() else 0.0
    return float(y.mean() - slope * x.mean()), slope
