"""A penalized fit, and the cross-validation of its penalty."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.engine.fit import Coefficient, Fit
from regreport.methods.penalized.fitting.paths import lasso_path, ridge_path, singular_values, triangle_of

FEWEST_FOLDS = 3
TIE = 1e-9


@dataclass(frozen=True, eq=False)
class Rows:
    """Some rows of [x y] as the triangle of their QR, which has the same sums of squares and is much smaller."""

    triangle: Floats
    n: int
    least: Floats  # of each column
    most: Floats

    @classmethod
    def of(cls, values: Floats) -> "Rows":
        return cls(triangle_of(values), len(values), values.min(axis=0), values.max(axis=0))

    @classmethod
    def joined(cls, parts: Sequence["Rows"]) -> "Rows":
        triangle = triangle_of(np.vstack([part.triangle for part in parts]))
        least, most = np.min([part.least for part in parts], axis=0), np.max([part.most for part in parts], axis=0)
        return cls(triangle, sum(part.n for part in parts), least, most)


class Standardized:
    """The columns that vary, centred if there is an intercept, and scaled to a mean square of one."""

    def __init__(self, rows: Rows, intercept: bool) -> None:
        self.rows, self.intercept = rows, intercept
        varies: Mask = (rows.least < rows.most) if intercept else (rows.least != 0) | (rows.most != 0)
        self.places = np.flatnonzero(varies[:-1])
        centred = rows.triangle[int(intercept) :]  # its first row holds the means
        self.scales = np.linalg.norm(centred[:, self.places], axis=0) / math.sqrt(rows.n)
        self.z, self.y = centred[:, self.places] / self.scales, centred[:, -1] * varies[-1]

    def unscaled(self, path: Floats) -> Floats:
        """With a coefficient for every column."""
        b, top = np.zeros((len(path), len(self.rows.least) - 1)), self.rows.triangle[0]
        b[:, self.places] = path / self.scales
        if self.intercept:
            b[:, 0] = (top[-1] - b @ top[:-1]) / top[0]
        return b


class PenalizedFit(Fit):
    def __init__(
        self, x: Floats, y: Floats, intercept: bool, is_lasso: bool, penalty: float | None, folds: Integers
    ) -> None:
        self.y, self.intercept, self.is_lasso, self.given = y, intercept, is_lasso, penalty
        values = np.column_stack([x, y])
        # A large offset would use up the digits, and a wild scale would overflow when it is squared.
        self.origin = np.median(values[:: 1 + len(y) // 100], axis=0) * intercept
        self.origin[0] = 0
        values -= self.origin
        self.units = np.maximum(values.max(axis=0), -values.min(axis=0))
        self.units[-1], self.units[self.units == 0] = 1, 1
        values /= self.units
        self.folds = [Rows.of(values[folds == fold]) for fold in np.unique(folds)]
        self.whole = Standardized(Rows.joined(self.folds), intercept)
        self.penalty = self._tuned() if penalty is None else penalty
        (self.scaled,) = self.path(self.whole, np.array([self.penalty]))
        self.b = self.whole.unscaled(self.scaled[None])[0] / self.units[:-1]
        self.b[0] += self.origin[-1] - self.b @ self.origin[:-1]
        self._fitted = self.predict(x)

    def path(self, rows: Standardized, penalties: Floats) -> Floats:
        return (lasso_path if self.is_lasso else ridge_path)(rows.z, rows.y, rows.rows.n, penalties)

    @cached_property
    def penalties(self) -> Floats:
        """Falling from where next to nothing is left. They have three digits, so that a printed one is exact."""
        whole = self.whole
        top = np.abs(whole.y @ whole.z).max(initial=0) / self.n if self.is_lasso else 100 * self.n
        per_decade, steps = (20, 40 if len(whole.places) >= self.n else 80) if self.is_lasso else (10, 80)
        first = math.ceil(per_decade * math.log10(top or 1) - TIE)
        grid = {float(f"{10 ** ((first - step) / per_decade):.3g}") for step in range(steps + 1)}
        return np.array(sorted(grid | ({self.given} if self.given else set()), reverse=True))

    @cached_property
    def errors(self) -> Floats | None:
        """The RMSE at each of the `penalties`, with each fold predicted from the others."""
        if len(self.folds) < FEWEST_FOLDS:
            return None
        total = np.zeros(len(self.penalties))
        for held in self.folds:
            others = Standardized(Rows.joined([fold for fold in self.folds if fold is not held]), self.intercept)
            b = others.unscaled(self.path(others, self.penalties))
            total += np.sum((b @ held.triangle[:, :-1].T - held.triangle[:, -1]) ** 2, axis=1)
        return np.asarray(np.sqrt(total / self.n))

    def _tuned(self) -> float:
        if self.errors is None:
            cause = phrase("cross-validation needs {count} rows or units to find the penalty", count=FEWEST_FOLDS)
            raise refuse(cause, "give `penalty` a number")
        return float(self.penalties[least(self.errors)])

    @property
    def rank(self) -> int:
        return len(self.b)

    @property
    def fitted(self) -> Floats:
        return self._fitted

    def predict(self, x: Floats) -> Floats:
        return np.asarray(x @ self.b)

    def standardized(self, scaled: Floats) -> Floats:
        """In standard deviations of y, for every column."""
        found = np.zeros((*scaled.shape[:-1], self.rank))
        found[..., self.whole.places] = scaled * math.sqrt(self.n) / (np.linalg.norm(self.whole.y) or 1)
        return found

    def coefficients(self, alpha: float) -> list[Coefficient]:
        betas = self.standardized(self.scaled)
        betas[0 if self.intercept else slice(None)] = math.nan
        return [Coefficient(b, standardized=beta) for b, beta in zip(self.b, betas, strict=True)]

    @cached_property
    def equivalent_parameters(self) -> float:
        if self.is_lasso:
            return float(self.intercept + np.count_nonzero(self.scaled))
        squares = singular_values(self.whole.z)[1] ** 2
        return self.intercept + float(np.sum(squares / (squares + self.penalty)))

    @property
    def df_residual(self) -> int:
        return max(1, self.n - round(self.equivalent_parameters))

    def inflation(self, penalty: float) -> Floats:
        """Marquardt's VIF of each column that varies, under a ridge penalty. Without one, it is the usual VIF."""
        _, sizes, right = singular_values(self.whole.z)
        return np.asarray(self.n * (sizes / (sizes**2 + penalty)) ** 2 @ right**2)


def least(errors: Floats) -> int:
    """The place of the least; of equal ones, the first, whose penalty is the largest."""
    return int(np.argmax(errors <= errors.min() * (1 + TIE)))
