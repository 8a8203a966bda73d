"""Tests of a panel's errors. Each function has the name of its test in `core/assumptions.py`."""

import math
from collections.abc import Callable

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.engine.distributions import (
    chi_square_critical,
    chi_square_p_value,
    f_critical,
    f_p_value,
    normal_cdf,
    normal_quantile,
)
from regreport.engine.qr import solve
from regreport.methods.panel.fitting.fit import PanelFit
from regreport.methods.panel.fitting.layout import Groups
from regreport.results.checks import TestResult

FLAT = 1e-16  # of the residuals' mean square; a unit's that vary less do so by rounding error
FEWEST_PERIODS = 3
MOST_UNITS_PAIRED = 2000  # of an unbalanced panel, where each pair has its own periods in common
BLOCK = 64  # units
MOST_PERIODS, LARGEST_RHO = 300, 0.99  # of the series whose degrees of freedom are worked out


def bartlett(fit: PanelFit, alpha: float) -> TestResult:
    """Whether the residuals have one variance in all units. Greene's modified Wald test, which asks the same, rejects
    far too often unless there are many more periods than units.

    It takes the errors to be uncorrelated, so a rejection that their autocorrelation alone could bring decides nothing.
    """
    units, e = fit.study.layout.groups["unit"], _scaled(fit)[:, None]
    if units.sizes.max() < FEWEST_PERIODS:
        return {"skipped": "too_few_periods"}
    squares = units.sums(units.less_means(e) ** 2)[:, 0]
    df, squares = units.sizes[squares > FLAT] - 1, squares[squares > FLAT]
    if (count := len(df) - 1) < 1:
        return {"skipped": "too_few_units"}
    gap = df.sum() * math.log(squares.sum() / df.sum()) - df @ np.log(squares / df)
    statistic = max(0.0, float(gap / (1 + (np.sum(1 / df) - 1 / df.sum()) / (3 * count))))
    p, critical = chi_square_p_value(statistic, count), chi_square_critical(alpha, count)
    test: TestResult = {"statistic": statistic, "p_value": p, "df": count, "critical": critical, "passed": p >= alpha}
    if p < alpha and (serial := wooldridge(fit, alpha)).get("side"):
        rho = 1 + 2 * serial["autocorrelation"] if serial["expected"] else serial["autocorrelation"]
        if statistic * _share_of_df(rho, round(df.mean()) + 1) <= critical:
            test["no_verdict"] = "autocorrelated"
    return test


def _share_of_df(rho: float, periods: int) -> float:
    """How much of its degrees of freedom a unit's variance keeps under AR(1) errors, by Satterthwaite's rule."""
    times = np.arange(min(periods, MOST_PERIODS))
    covariance = np.clip(rho, -LARGEST_RHO, LARGEST_RHO) ** np.abs(times[:, None] - times)
    covariance -= covariance.mean(axis=0)
    covariance -= covariance.mean(axis=1, keepdims=True)
    return float(np.trace(covariance) ** 2 / np.sum(covariance**2) / (len(times) - 1))


def wooldridge(fit: PanelFit, alpha: float) -> TestResult:
    """The differences of uncorrelated errors have an autocorrelation of -0.5, whatever their unit's effect.

    With effects of time alone, what a unit's errors have in common is itself a violation, so the residuals are not
    differenced and their autocorrelation is tested against zero.
    """
    study, units = fit.study, fit.study.codes["unit"]
    later, e, expected = _followers(units), fit.residuals, -0.5
    if "unit" not in study.layout.sides:
        expected = 0.0
    elif "time" in study.layout.sides:
        e, units = np.diff(study.fixed.residuals)[later - 1], units[later]
    else:  # as plm's pwfdtest, by the regression in first differences
        x = np.diff(study.x, axis=0)[later - 1][:, [0, *study.fixed.kept]]
        x[:, 0] = 1
        e, units = solve(x, np.diff(study.y)[later - 1]).residuals, units[later]
    later = _followers(units)
    if (df := len(later) - 2) < 1:
        return {"skipped": "too_few_periods"}
    if len(Groups.of(units[later])) < 3:
        return {"skipped": "too_few_units"}
    now, before = (values - values.mean() for values in (e[later] / fit.inner.sigma, e[later - 1] / fit.inner.sigma))
    if (squares := float(before @ before)) < FLAT:
        return {"skipped": "equal_residuals"}
    slope = float(before @ now) / squares
    scores = np.bincount(units[later], before * (now - slope * before))
    if (variance := float(scores @ scores) / squares**2) < FLAT:
        return {"skipped": "equal_residuals"}
    statistic = (slope - expected) ** 2 / variance
    p = f_p_value(statistic, 1, df)
    return {
        "statistic": statistic,
        "p_value": p,
        "df1": 1,
        "df2": df,
        "critical": f_critical(alpha, 1, df),
        "autocorrelation": slope,
        "expected": expected,
        "side": None if p >= alpha else "positive" if slope > expected else "negative",
        "passed": p >= alpha,
    }


def pesaran_cd(fit: PanelFit, alpha: float) -> TestResult:
    """Whether the residuals of two units are correlated over the periods that they share, on average."""
    layout, e = fit.study.layout, _scaled(fit)
    units, periods = layout.groups["unit"], layout.groups["time"]
    if units.sizes.max() < FEWEST_PERIODS:
        return {"skipped": "too_few_periods"}
    count = len(units) if layout.is_balanced else min(len(units), MOST_UNITS_PAIRED)
    if layout.is_balanced:
        weighted, total, pairs = _all_pairs(e.reshape(count, -1))
    else:
        places = np.full(len(units), -1)
        places[np.arange(count) * len(units) // count] = np.arange(count)
        wide, at = np.full((count, len(periods)), np.nan), places[units.codes]
        wide[at[at >= 0], periods.codes[at >= 0]] = e[at >= 0]
        weighted, total, pairs = _pairwise(wide)
    if not pairs:
        return {"skipped": "too_few_units"}
    statistic = weighted / math.sqrt(pairs)
    p = 2 * normal_cdf(-abs(statistic))
    test: TestResult = {"statistic": statistic, "p_value": p, "critical": -normal_quantile(alpha / 2)}
    test |= {"mean_correlation": total / pairs, "passed": p >= alpha}
    if count < len(units):
        test["units_tested"] = count
    if "time" in fit.effects:  # taking off each period's mean makes the correlations negative by itself
        test["no_verdict"] = "period_effects"
    return test


def _all_pairs(wide: Floats) -> tuple[float, float, int]:
    """The sum of the correlations times the roots of their periods, their plain sum, and how many there are."""
    wide = wide - wide.mean(axis=1, keepdims=True)
    squares = np.einsum("ij,ij->i", wide, wide)
    varies = squares > FLAT
    summed, count = squares[varies] ** -0.5 @ wide[varies], int(varies.sum())
    total = float(summed @ summed - count) / 2
    return total * math.sqrt(wide.shape[1]), total, count * (count - 1) // 2


def _pairwise(wide: Floats) -> tuple[float, float, int]:
    """The same where some periods are missing, a block of units at a time."""
    present = np.isfinite(wide).astype(float)
    e = np.nan_to_num(wide - np.nanmean(wide, axis=1, keepdims=True))
    squares, weighted, total, pairs = e * e, 0.0, 0.0, 0
    for start in range(0, len(e), BLOCK):
        own, rest = slice(start, start + BLOCK), slice(start, None)
        shared = np.maximum(present[own] @ present[rest].T, 1)
        a, b = e[own] @ present[rest].T, present[own] @ e[rest].T
        aa, bb = squares[own] @ present[rest].T, present[own] @ squares[rest].T
        spread_a, spread_b = aa - a * a / shared, bb - b * b / shared
        counts = np.triu((spread_a > FLAT + 1e-13 * aa) & (spread_b > FLAT + 1e-13 * bb), 1)
        r = (e[own] @ e[rest].T - a * b / shared)[counts] / np.sqrt((spread_a * spread_b)[counts])
        weighted, total, pairs = weighted + float(np.sqrt(shared[counts]) @ r), total + float(r.sum()), pairs + len(r)
    return weighted, total, pairs


def _scaled(fit: PanelFit) -> Floats:
    return fit.residuals / math.sqrt(fit.inner.rss / fit.n)


def _followers(units: Integers) -> Integers:
    """The rows that have one of their own unit before them."""
    return np.flatnonzero(np.diff(units) == 0) + 1


TESTS: dict[str, Callable[[PanelFit, float], TestResult]] = {
    test.__name__: test for test in (bartlett, wooldridge, pesaran_cd)
}
