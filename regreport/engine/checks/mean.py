"""Do the errors have a mean of zero?"""

import numpy as np

from regreport.engine.checks.base import TIE, Outcome, Skipped, Subject
from regreport.engine.distributions import t_critical
from regreport.engine.least_squares import fit_ols


def zero_mean(subject: Subject) -> Outcome:
    """The one-sample t test of the residuals, and with weights of their weighted mean.

    A constant among the model's columns, or dummies that add up to one, leaves nothing to test.
    """
    fit = subject.fit
    root, q = fit.root_weights, fit.solution.q
    details = {"critical": t_critical(subject.alpha, fit.n - 1), "df": fit.n - 1}
    if fit.intercept or np.linalg.norm(root - q @ (q.T @ root)) < TIE * np.linalg.norm(root):
        return subject.outcome(0.0, 1.0, estimate=0.0, by_construction=True, **details)
    level = fit_ols(root[:, None], fit.residuals, intercept=False)
    if level.is_perfect:
        raise Skipped("equal_residuals")
    [mean] = level.coefficients(subject.alpha)
    return subject.outcome(mean.statistic, mean.p_value, estimate=mean.estimate, by_construction=False, **details)
