"""Do the errors have the same variance everywhere?"""

import numpy as np

from regreport.engine.checks.base import Outcome, Skipped, Subject
from regreport.engine.distributions import chi_square_p_value
from regreport.engine.qr import solve


def breusch_pagan(subject: Subject) -> Outcome:
    """Koenker's studentized form: n R² of the squared residuals on the predictors and a constant."""
    fit = subject.fit
    squares = subject.residuals**2 - 1
    if np.ptp(squares) < 1e-9:
        raise Skipped("equal_residuals")
    if fit.intercept:
        effects = fit.solution.q.T @ squares
    else:
        effects = solve(np.column_stack([np.ones(fit.n), fit.solution.q]), squares).effects
    df = len(effects) - 1
    if df == 0:
        raise Skipped("no_predictors")
    r2 = float(effects @ effects / (squares @ squares))
    return subject.outcome(fit.n * r2, chi_square_p_value(fit.n * r2, df), df=df, r2=r2)
