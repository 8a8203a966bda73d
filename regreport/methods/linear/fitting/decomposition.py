"""What a calculation by hand, the shares of R² and an added-variable plot need of the fit's decomposition."""

import math
from collections.abc import Sequence

import numpy as np

from regreport.core.arrays import Floats, TermColumns
from regreport.core.rounding import without_noise
from regreport.engine.least_squares import LinearFit
from regreport.methods.linear.results import Contribution, NormalEquations

NO_R2 = 1e-20  # an R² below this is rounding error, which has no shares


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


def contributions(fit: LinearFit, terms: Sequence[TermColumns]) -> dict[str, Contribution]:
    """R² shared out among the terms, by Pratt's measure: a standardized coefficient times its correlation.

    For a fit with an intercept. Below its row, r holds the centred columns and the effects the centred response.
    """
    solution, spread = fit.solution, math.sqrt(fit.total_ss) or math.nan
    centred = solution.r[1:, 1:]
    products = solution.effects[1:] / spread @ centred
    parts = dict(zip(solution.kept[1:], (solution.coefficients[1:] / spread * products).tolist(), strict=True))
    correlations = dict(zip(solution.kept[1:], (products / np.linalg.norm(centred, axis=0)).tolist(), strict=True))
    r2 = fit.r2 if fit.r2 > NO_R2 else math.nan

    def of(columns: list[int]) -> Contribution:
        kept = [column for column in columns if column in parts]
        effective = sum(parts[column] for column in kept) if kept else math.nan
        correlation = correlations[kept[0]] if kept and len(columns) == 1 else math.nan
        return {"effective": effective, "relative": effective / r2, "correlation": correlation}

    return {term.label: of(term.columns) for term in terms}
