"""What a calculation by hand and an added-variable plot need of the fit's decomposition."""

import math

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.rounding import without_noise
from regreport.engine.least_squares import LinearFit
from regreport.methods.linear.results import NormalEquations


def normal_equations(fit: LinearFit) -> NormalEquations:
    r, effects = fit.solution.r, fit.solution.effects
    right = without_noise(r.T @ effects, np.linalg.norm(r, axis=0) * math.hypot(*effects))
    return NormalEquations(_gram(r.T), right, _gram(fit.solution.r_inverse))


def _gram(rows: Floats) -> Floats:
    lengths = np.linalg.norm(rows, axis=1)
    return without_noise(rows @ rows.T, np.outer(lengths, lengths))


def position_of(fit: LinearFit, x: Floats) -> float:
    return float(np.sum((x @ fit.solution.r_inverse) ** 2))


def added_variable(fit: LinearFit, column: int) -> tuple[Floats, Floats, float]:
    """What is left of this column and of the response, and the slope between them: the column's own coefficient."""
    position = fit.solution.kept.index(column)
    direction, slope = fit.solution.r_inverse[position], float(fit.solution.coefficients[position])
    x = fit.solution.q @ (direction / (direction @ direction))
    return x, fit.residuals + slope * x, slope
