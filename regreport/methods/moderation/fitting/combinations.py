"""Estimates and tests of linear combinations of a least-squares fit's coefficients."""

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.distributions import t_critical, t_p_value
from regreport.engine.fit import Coefficient
from regreport.engine.least_squares import LinearFit


def combine(fit: LinearFit, combinations: Floats, alpha: float) -> list[Coefficient]:
    """One for each row, which has a multiplier for each column of the design. NaN where the data cannot tell."""
    position = combinations[:, fit.solution.kept] @ fit.solution.r_inverse
    estimates = fit.predict(combinations)
    errors = np.where(np.isnan(estimates), np.nan, fit.standard_error(position))
    reach = t_critical(alpha, fit.df_residual)
    return [
        Coefficient(b, error, b / error, t_p_value(b / error, fit.df_residual), b - reach * error, b + reach * error)
        for b, error in zip(estimates.tolist(), errors.tolist(), strict=True)
    ]
