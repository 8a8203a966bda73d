"""Cochrane and Orcutt's remedy for errors that follow the one in the row before."""

from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.core.problems import refuse
from regreport.engine.fit import Settings, neighbours
from regreport.engine.least_squares import LinearFit
from regreport.engine.qr import solve, triangle

TOLERANCE = 1e-9
MOST_ITERATIONS = 2000


@dataclass(frozen=True, eq=False, kw_only=True)
class AutoregressiveFit(LinearFit):
    """Least squares on each row less rho times the row before, so without the first row of each series.

    The intercept's column is differenced like any other, which leaves every coefficient on the original scale.
    """

    rho: float
    iterations: int
    later: Integers  # the places of the rows that follow another
    earlier: Integers  # and of the row that each follows

    @property
    def places(self) -> Integers:
        return self.later

    def differenced(self, values: Floats) -> Floats:
        return values[self.later] - self.rho * values[self.earlier]

    def linearised(self, x: Floats, y: Floats, mean: Floats, series: Integers) -> tuple[Floats, Floats, Floats]:
        """Differenced. The first row of each series is scaled as by Prais and Winsten."""
        rows = np.column_stack([x, y - mean])
        later, earlier = neighbours(series)
        found = rows * np.sqrt(1 - self.rho**2)
        found[later] = rows[later] - self.rho * rows[earlier]
        return found[:, :-1], found[:, -1], np.full(len(x), np.nan)

    @property
    def converged(self) -> bool:
        return self.iterations < MOST_ITERATIONS and abs(self.rho) < 1

    @property
    def log_lik(self) -> float:
        return np.nan  # that of the differenced rows is not one of the data

    @np.errstate(over="ignore")
    def margin(self, position: Floats, level: float, new_observation: bool) -> Floats:
        """A new case has no row before it, so its error has the variance of the whole process."""
        if not new_observation:
            return super().margin(position, level, False)
        noise = super().margin(np.zeros_like(position), level, True)
        return np.sqrt(super().margin(position, level, False) ** 2 + noise**2 / max(1 - self.rho**2, 1e-300))


def fit_cochrane_orcutt(x: Floats, y: Floats, settings: Settings) -> AutoregressiveFit:
    first = solve(x, y)
    later, earlier = neighbours(np.zeros(len(y), np.intp) if settings.series is None else settings.series)
    if len(later) < first.rank + 2 or first.is_perfect:
        raise refuse("there are too few residuals to estimate their autocorrelation", "use more rows, or `fit: ols`")
    # One triangle of the rows and their predecessors stands in for both in every round.
    size = x.shape[1]
    both = triangle(np.column_stack([x[later], y[later], x[earlier]]), y[earlier])
    now, before = both[:, : size + 1], both[:, size + 1 :]
    solution, rho, iterations = first, np.inf, 0
    while iterations < MOST_ITERATIONS:
        iterations += 1
        errors, lagged = (rows[:, -1] - rows[:, solution.kept] @ solution.coefficients for rows in (now, before))
        previous, rho = rho, float(errors @ lagged / (lagged @ lagged))
        if abs(rho - previous) < TOLERANCE:
            break
        differenced = now - rho * before
        solution = solve(differenced[:, :-1], differenced[:, -1])
    response = y[later] - rho * y[earlier]
    final = solve(x[later] - rho * x[earlier], response)
    return AutoregressiveFit(
        final, response, settings.intercept, rho=rho, iterations=iterations, later=later, earlier=earlier
    )
