"""The quantities of a calculation by hand that only the fit's decomposition can give."""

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
