"""Has the model missed a curve?"""

import numpy as np

from regreport.engine.checks.base import Outcome, Skipped, Subject
from regreport.engine.fits.ols import f_test

POWERS = 2


def reset(subject: Subject) -> Outcome:
    """Ramsey's test: do the square and the cube of the fitted values add anything?"""
    fit = subject.fit
    if fit.df_model == 0:
        raise Skipped("no_predictors")
    if fit.df_residual <= POWERS:
        raise Skipped("too_few_rows")
    if np.ptp(fit.fitted) <= 1e-9 * np.ptp(fit.y):
        raise Skipped("few_fitted_values")
    # Centring changes nothing if the model holds a constant, and keeps the powers apart numerically.
    has_constant = fit.intercept or fit.solution.adding(np.ones((fit.n, 1))).rank == 0
    fitted = fit.fitted - fit.fitted.mean() * has_constant
    fitted /= np.abs(fitted).max()
    added = fit.solution.adding(np.column_stack([fitted**2, fitted**2 * fitted]))
    if added.rank < POWERS:
        raise Skipped("few_fitted_values")
    df, gain = fit.df_residual - POWERS, float(added.effects @ added.effects)
    test = f_test(gain, POWERS, max(added.rss, 1e-30 * fit.rss) / df, df)
    return subject.outcome(test.statistic, test.p_value, df1=POWERS, df2=df, r2=gain / fit.rss)
