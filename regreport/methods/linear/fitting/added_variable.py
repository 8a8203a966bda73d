"""A predictor and the response, each with all other predictors taken out."""

from regreport.core.arrays import Floats
from regreport.engine.least_squares import LinearFit


def added_variable(fit: LinearFit, column: int) -> tuple[Floats, Floats, float]:
    """What is left of this column and of the response, and the slope between them: the column's own coefficient."""
    position = fit.solution.kept.index(column)
    direction, slope = fit.solution.r_inverse[position], float(fit.solution.coefficients[position])
    x = fit.solution.q @ (direction / (direction @ direction))
    return x, fit.residuals + slope * x, slope
