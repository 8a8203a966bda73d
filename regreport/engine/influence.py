"""How far each row lies from the fit, and how much it moves it."""

from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.engine.distributions import t_critical
from regreport.engine.least_squares import LinearFit


@dataclass(frozen=True, eq=False)
class Influence:
    """NaN where a measure is undefined: in a perfect fit, or for a row whose leverage is 1."""

    leverage: Floats
    standardized: Floats  # rstandard
    studentized: Floats  # rstudent
    cooks_distance: Floats
    dffits: Floats


@dataclass(frozen=True, eq=False)
class Flag:
    limit: float
    rows: Mask


def measure_influence(fit: LinearFit) -> Influence:
    rest = np.where(fit.leverage < 1, 1 - fit.leverage, np.nan)
    standardized = fit.residuals / ((fit.sigma or np.nan) * np.sqrt(rest))
    left = fit.df_residual - standardized**2
    with np.errstate(divide="ignore", invalid="ignore"):
        # Infinite for a row without which the fit is perfect.
        studentized = standardized * np.sqrt((fit.df_residual - 1 or np.nan) / np.where(left > 1e-10, left, 0))
        dffits = studentized * np.sqrt(fit.leverage / rest)
    return Influence(fit.leverage, standardized, studentized, standardized**2 * fit.leverage / rest / fit.rank, dffits)


def flag_rows(influence: Influence, rank: int) -> dict[str, Flag]:
    """The rows past each measure's customary cut-off."""
    n = len(influence.leverage)
    limits = {"studentized": 2.0, "leverage": 2 * rank / n, "cooks_distance": 4 / n, "dffits": 2 * (rank / n) ** 0.5}
    # The margin keeps a balanced design, whose leverages can equal the limit, from being flagged by rounding error.
    return {name: Flag(limit, np.abs(getattr(influence, name)) > limit * (1 + 1e-9)) for name, limit in limits.items()}


def first_largest(values: Floats) -> int:
    """The position of the first of equals, whichever of them rounding error favours. NaN is passed over."""
    return int(np.argmax(values >= np.nanmax(values) * (1 - 1e-9)))


def dominant_row(rows: Integers, cooks_distances: Floats) -> int | None:
    """From a distance of 1, one row is usually said to govern the fit."""
    return int(rows[first_largest(cooks_distances)]) if (cooks_distances >= 1).any() else None


def coefficient_shifts(x: Floats, residuals: Floats) -> Floats:
    """DFBETA, each column's on a scale of its own: how much each row (across) adds to each coefficient (down)."""
    q, r = np.linalg.qr(x / np.abs(x).max(axis=0))
    rest = 1 - (q**2).sum(axis=1)
    return np.asarray(np.linalg.solve(r, q.T) * residuals / np.where(rest < 1e-9, np.inf, rest))


def rows_turning_a_test(x: Floats, y: Floats, alpha: float) -> dict[int, tuple[int, int]]:
    """For each column whose t test a row can turn: the one that turns it furthest, and how many do. x has full rank."""
    q, r = np.linalg.qr(x / np.abs(x).max(axis=0))
    shares, residuals, df = np.linalg.solve(r, q.T), y - q @ (q.T @ y), len(y) - x.shape[1]
    rest, estimates, variances = 1 - (q**2).sum(axis=1), shares @ y, (shares**2).sum(axis=1)
    rest[rest < 1e-9] = np.nan
    with np.errstate(divide="ignore", invalid="ignore"):
        before = np.abs(estimates) / np.sqrt(variances * (residuals @ residuals) / df)
        spreads = (variances[:, None] + shares**2 / rest) * (residuals @ residuals - residuals**2 / rest) / (df - 1)
        after = np.abs(estimates[:, None] - shares * residuals / rest) / np.sqrt(spreads)
        past = np.nan_to_num((after - t_critical(alpha, df - 1)) * np.sign(t_critical(alpha, df) - before)[:, None])
    return {column: (first_largest(row), int((row > 0).sum())) for column, row in enumerate(past) if row.max() > 0}
