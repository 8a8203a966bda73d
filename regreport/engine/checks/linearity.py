"""Has the model missed a curve?"""

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.checks.base import Outcome, Skipped, Subject, for_every_term
from regreport.engine.distributions import f_critical
from regreport.engine.least_squares import FTest, f_test

POWERS = 2
FEWEST_REPEATS, ENOUGH_REPEATS = 3, 6  # degrees of freedom of the pure error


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
    root = fit.root_weights[:, None]
    has_constant = fit.intercept or fit.solution.adding(root).rank == 0
    fitted = fit.fitted - fit.fitted.mean() * has_constant
    fitted /= np.abs(fitted).max()
    added = fit.solution.adding(np.column_stack([fitted**2, fitted**2 * fitted]) * root)
    if added.rank < POWERS:
        raise Skipped("few_fitted_values")
    df, gain = fit.df_residual - POWERS, float(added.effects @ added.effects)
    test = f_test(gain, POWERS, max(added.rss, 1e-30 * fit.rss) / df, df)
    return _outcome(subject, test, gain / fit.rss)


def lack_of_fit(subject: Subject) -> Outcome:
    """For each numeric variable alone, a straight line against a separate mean at each of its values.

    That judges the model only if the line is all there is to it: a second term can make a correct model fail.
    A curve in one variable is itself held against the means, and that decides.
    """
    if not isinstance(subject.fit.places, slice):
        raise Skipped("differenced")
    if subject.fit.df_model == 0:
        raise Skipped("no_predictors")
    outcomes = {name: found for name, x in subject.variables.items() if (found := _line_against_means(subject, x))}
    if subject.along and (curve := _curve_against_means(subject, *subject.along)):
        lines = for_every_term(outcomes).figures if outcomes else {}
        return Outcome(curve.passed, {**lines, **curve.figures})
    if not outcomes:
        raise Skipped("no_repeats")
    reason = "curve_in_model" if subject.curved else "other_terms" if len(subject.terms) > 1 else None
    if not reason and all(found.figures.get("few_repeats") for found in outcomes.values()):
        reason = "few_repeats"
    return for_every_term(outcomes, **({"no_verdict": reason} if reason else {}))


def _line_against_means(subject: Subject, x: Floats) -> Outcome | None:
    """None without three values, or without repeats that differ in the response."""
    fit, weights = subject.fit, subject.fit.root_weights**2
    values, group = np.unique(x, return_inverse=True)
    if not 2 < len(values) < fit.n:
        return None
    y = fit.y - np.average(fit.y, weights=weights)
    totals = np.bincount(group, weights)
    means = np.bincount(group, weights * y) / totals
    pure = float(weights @ (y - means[group]) ** 2)
    if pure <= 1e-24 * (weights @ y**2):
        return None
    values = (values - np.average(values, weights=totals)) / np.ptp(values)
    slope = np.average(values * means, weights=totals) / np.average(values**2, weights=totals)
    lack, df = float(totals @ (means - slope * values) ** 2), fit.n - len(values)
    few = {"few_repeats": True} if _are_few(df, len(values) - 2) else {}
    return _outcome(subject, f_test(lack, len(values) - 2, pure / df, df), lack / (lack + pure), **few)


def _curve_against_means(subject: Subject, name: str, x: Floats) -> Outcome | None:
    """None without real replicates, or if the curve has a coefficient for each value."""
    fit, weights = subject.fit, subject.fit.root_weights**2
    values, group = np.unique(x, return_inverse=True)
    df = fit.n - len(values)
    df_lack, y = fit.df_residual - df, fit.y - np.average(fit.y, weights=weights)
    means = np.bincount(group, weights * y) / np.bincount(group, weights)
    pure = float(weights @ (y - means[group]) ** 2)
    if df_lack < 1 or _are_few(df, df_lack) or pure <= 1e-24 * (weights @ y**2):
        return None
    lack = max(fit.rss - pure, 0)
    return _outcome(subject, f_test(lack, df_lack, pure / df, df), lack / fit.rss, curve_in=name)


def _are_few(df_pure: int, df_lack: int) -> bool:
    """A few chance ties among many values are no replicates: one close pair would fail any line."""
    return df_pure < max(FEWEST_REPEATS, min(df_lack, ENOUGH_REPEATS))


def _outcome(subject: Subject, test: FTest, r2: float, **more: bool | str) -> Outcome:
    critical = f_critical(subject.alpha, test.df1, test.df2)
    return subject.outcome(test.statistic, test.p_value, critical=critical, df1=test.df1, df2=test.df2, r2=r2, **more)
