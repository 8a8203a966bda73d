"""Do the errors have the same variance everywhere?"""

import math
from dataclasses import replace

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.checks.base import TIE, Outcome, Skipped, Subject, for_every_term, varying
from regreport.engine.distributions import f_critical, f_p_value, t_critical, t_p_value
from regreport.engine.fit import Coefficient
from regreport.engine.least_squares import LinearFit, fit_ols
from regreport.engine.qr import row_blocks, solve, triangle

NORMAL_SQUARES = 2.0  # the variance of a standard normal variable's square
WHITE_MOST_COLUMNS = 500  # of the auxiliary regression, which 30 predictor columns nearly fill


def breusch_pagan(subject: Subject) -> Outcome:
    """Koenker's studentized form: n R² of the squared residuals on the predictors and a constant."""
    squares = varying(subject.residuals**2 - 1)
    return _explained(subject, _on_predictors(subject.fit, squares), squares)


def breusch_pagan_original(subject: Subject) -> Outcome:
    """Half the explained sum of squares of the same regression, which takes the errors to be normal."""
    squares = varying(subject.residuals**2 - 1)
    return _explained(subject, _on_predictors(subject.fit, squares), squares, variance=NORMAL_SQUARES)


def cook_weisberg(subject: Subject) -> Outcome:
    """The original Breusch-Pagan test on the fitted values in place of the predictors."""
    fitted, squares = subject.fit.fitted, varying(subject.residuals**2 - 1)
    if np.ptp(fitted) <= TIE * np.abs(subject.fit.y).max():
        raise Skipped("equal_fitted_values" if subject.fit.df_model else "no_predictors")
    centred = (fitted - fitted.mean()) / np.ptp(fitted)
    effects = np.array([0, centred @ squares / np.linalg.norm(centred)])
    return _explained(subject, effects, squares, variance=NORMAL_SQUARES)


def spearman(subject: Subject) -> Outcome:
    """The rank correlation of each predictor with the absolute residuals, by its t approximation."""
    fit, df = subject.fit, subject.fit.n - 2
    columns = fit.solution.kept[int(fit.intercept) :]
    x = subject.design()[:, columns] if subject.design else _auxiliary_design(fit)[:, 1:]
    sizes = _rank_scores(varying(np.abs(subject.residuals).round(8)))  # rounding error must not split ties
    outcomes = {}
    for column, values in zip(columns, map(_rounded, x.T), strict=True):
        if np.ptp(values):
            rho = float(np.clip(_rank_scores(values) @ sizes, -1, 1))
            t = rho * math.sqrt(df / (1 - rho**2)) if abs(rho) < 1 else math.inf
            outcomes[subject.name(column)] = subject.outcome(rho, t_p_value(t, df))
    if not outcomes:
        raise Skipped("no_predictors")
    limit = t_critical(subject.alpha, df)
    return for_every_term(outcomes, critical=limit / math.sqrt(df + limit**2), df=df)


def white(subject: Subject) -> Outcome:
    """The same on the predictors, their squares and their products, less any that repeat others."""
    fit, squares = subject.fit, varying(subject.residuals**2 - 1)
    left, right = np.triu_indices(fit.df_model + 1)
    if len(left) > WHITE_MOST_COLUMNS:
        raise Skipped("too_many_columns")
    x = _auxiliary_design(fit)
    # Centring leaves the span as it is and keeps a square apart from its base; scaling keeps products in range.
    x /= np.sqrt(np.einsum("ij,ij->j", x, x) / fit.n)
    x[:, 1:] -= x[:, 1:].mean(axis=0)
    x[:, np.ptp(x, axis=0) < TIE] = 1
    r = np.empty((0, len(left) + 1))
    for block in row_blocks(fit.n):  # the products of all rows are never held at once
        products = x[block, left] * x[block, right]
        r = triangle(np.vstack([r[:, :-1], products]), np.append(r[:, -1], squares[block]))
    effects = solve(r[:, :-1], r[:, -1]).effects
    return _explained(subject, effects, squares, None, **({"no_verdict": "saturated"} if len(effects) == fit.n else {}))


def glejser(subject: Subject) -> Outcome:
    return _slopes(subject, np.abs(subject.residuals), unit=math.sqrt(subject.fit.rss / subject.fit.n))


def park(subject: Subject) -> Outcome:
    """On the predictors as they are, so that one may be zero or negative."""
    if np.abs(subject.residuals).min() < TIE:
        raise Skipped("zero_residual")
    return _slopes(subject, np.log(subject.residuals**2))


def goldfeld_quandt(subject: Subject) -> Outcome:
    """The variance of the half with the higher fitted values over that of the lower half; two-sided."""
    fit = subject.fit
    if fit.df_model == 0:
        raise Skipped("no_predictors")
    lower, upper = np.split(np.argsort(_rounded(fit.fitted), kind="stable"), [fit.n // 2])
    df1, df2 = len(upper) - fit.rank, len(lower) - fit.rank
    if df2 < 1:
        raise Skipped("too_few_rows")
    halves = (triangle(fit.solution.q[half], subject.residuals[half]) for half in map(np.sort, (upper, lower)))
    high, low = (solve(r[:, :-1], r[:, -1], np.ones(fit.rank)).rss for r in halves)
    if min(high, low) < fit.n * TIE**2:
        raise Skipped("exact_auxiliary")
    ratio, tail = (high / df1) / (low / df2), subject.alpha / 2
    p_value = 2 * min(f_p_value(ratio, df1, df2), f_p_value(1 / ratio, df2, df1))
    critical = {"lower": 1 / f_critical(tail, df2, df1), "upper": f_critical(tail, df1, df2)}
    return subject.outcome(ratio, p_value, critical=critical, df1=df1, df2=df2)


def _is_own_auxiliary(fit: LinearFit) -> bool:
    return fit.intercept and fit.weights is None


def _auxiliary_design(fit: LinearFit) -> Floats:
    """A constant and the estimable predictors, unweighted."""
    x = np.ones((fit.n, fit.df_model + 1), order="F")
    np.matmul(fit.solution.r[:, int(fit.intercept) :].T, fit.solution.q.T, out=x[:, 1:].T)
    x[:, 1:] /= fit.root_weights[:, None]
    return x


def _on_predictors(fit: LinearFit, squares: Floats) -> Floats:
    if _is_own_auxiliary(fit):
        return fit.solution.q.T @ squares
    r = triangle(_auxiliary_design(fit), squares)
    return solve(r[:, :-1], r[:, -1]).effects


def _explained(
    subject: Subject, effects: Floats, squares: Floats, variance: float | None = None, **details: object
) -> Outcome:
    """From the centred squares' effects in a regression with a constant. Without their `variance`, it is n R²."""
    if len(effects) == 1:
        raise Skipped("no_predictors")
    r2 = float(effects @ effects / (squares @ squares))
    statistic = float(effects @ effects) / variance if variance else subject.fit.n * r2
    return subject.chi_square(statistic, len(effects) - 1, r2=r2, **details)


def _slopes(subject: Subject, sizes: Floats, unit: float | None = None) -> Outcome:
    """A t test of each predictor in one regression of the residuals' sizes on all of them.

    `unit` takes the sizes back to the response's scale; with it, the regression's coefficients are given too.
    """
    fit = subject.fit
    if _is_own_auxiliary(fit):
        r = fit.solution.r.copy()
        r[0, 0] = fit.solution.q[:, 0].sum()  # a column of ones, which Cochrane-Orcutt's intercept is not
        basis = replace(fit.solution, kept=list(range(fit.rank)), coordinates=r)
        auxiliary = LinearFit(basis.with_response(varying(sizes)), sizes, intercept=True)
    else:
        auxiliary = fit_ols(_auxiliary_design(fit), varying(sizes), intercept=True)
    if auxiliary.df_model == 0:
        raise Skipped("no_predictors")
    if auxiliary.rss < fit.n * TIE**2:
        raise Skipped("exact_auxiliary")
    constant, *rest = auxiliary.coefficients(subject.alpha)
    slopes = zip(fit.solution.kept[int(fit.intercept) :], rest, strict=True)
    outcomes = {
        subject.name(column): subject.outcome(slope.statistic, slope.p_value, **_in_units(slope, unit))
        for column, slope in slopes
        if not np.isnan(slope.estimate)
    }
    df = auxiliary.df_residual
    test = {"statistic": constant.statistic, "p_value": constant.p_value}
    details = {"constant": test | _in_units(constant, unit)} if unit else {}
    return for_every_term(outcomes, critical=t_critical(subject.alpha, df), df=df, r2=auxiliary.r2, **details)


def _in_units(coefficient: Coefficient, unit: float | None) -> dict[str, float]:
    return {"estimate": coefficient.estimate * unit, "std_error": coefficient.std_error * unit} if unit else {}


def _rank_scores(values: Floats) -> Floats:
    """Ranks, with ties sharing theirs, centred and scaled to a length of one."""
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    ranks = (np.cumsum(counts) - (counts + len(values)) / 2)[places]
    return np.asarray(ranks / np.linalg.norm(ranks))


def _rounded(values: Floats) -> Floats:
    """To ten significant digits, so that rounding error does not part equal values."""
    unit = 10 ** (np.floor(np.log10(np.maximum(np.abs(values), 1e-12 * np.abs(values).max() + 1e-280))) - 9)
    return np.asarray(np.round(values / unit) * unit)
