"""The rows that a least-squares selection works on, and the figures by which its models are judged."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.engine.least_squares import FULL_LEVERAGE
from regreport.engine.qr import Solution, row_blocks, solve, triangle


@dataclass(frozen=True, eq=False)
class Sample:
    """With weights, x and y are already multiplied by their roots."""

    x: Floats  # every candidate column, with any intercept first
    y: Floats
    intercept: bool
    root_weights: Floats
    _latest: dict[tuple[int, ...], Solution] = field(default_factory=dict)

    @classmethod
    def weighted(cls, x: Floats, y: Floats, intercept: bool, weights: Floats | None) -> "Sample":
        if weights is None:
            return cls(x, y, intercept, np.ones(len(y)))
        root = np.sqrt(weights)
        return cls(x * root[:, None], y * root, intercept, root)

    @property
    def n(self) -> int:
        return len(self.y)

    @cached_property
    def triangle(self) -> Floats:
        return triangle(self.x, self.y)

    def solve(self, columns: Sequence[int]) -> Solution:
        """A search asks for a model when it arrives there, and again to weigh the next moves."""
        if (key := tuple(columns)) not in self._latest:
            self._latest.clear()
            self._latest[key] = solve(self.triangle[:, columns], self.triangle[:, -1])
        return self._latest[key]

    @cached_property
    def full(self) -> Solution:
        return self.solve(range(self.x.shape[1]))

    @cached_property
    def mean_only(self) -> Solution:
        return self.solve([0] * self.intercept)

    def figures(self, rank: Integers, rss: Floats, press: Floats) -> dict[str, Floats]:
        """For many models at once. Cp takes its variance from the model with every candidate."""
        n, total = self.n, self.mean_only.rss
        variance = math.nan if self.full.is_perfect else self.full.rss / (n - self.full.rank)
        df = np.where(rank < n, n - rank, np.nan)
        log_rss = np.log(np.where(rss > 0, rss, np.nan))
        misfit = n * (log_rss + math.log(2 * math.pi / n) + 1) - 2 * np.log(self.root_weights).sum()
        unexplained = np.where(rank > self.intercept, np.minimum(rss / total, 1), 1)
        return {
            "r2": 1 - unexplained,
            "adj_r2": 1 - unexplained * (n - self.intercept) / df,
            "predicted_r2": 1 - press / total,
            "cp": rss / variance - n + 2 * rank,
            "aic": misfit + 2 * (rank + 1),
            "bic": misfit + math.log(n) * (rank + 1),
            "press": press,
        }

    def summary(self, columns: Sequence[int]) -> dict[str, float]:
        """One model's figures. Its RMSE, like the report's other errors, is unweighted."""
        solution = self.solve(columns)
        press = squares = 0.0
        kept = [columns[position] for position in solution.kept]
        for rows in row_blocks(self.n):
            basis = self.x[rows, kept] @ solution.r_inverse
            residuals = (self.y[rows] - basis @ solution.effects) * (not solution.is_perfect)
            press += float(press_of(residuals, np.einsum("ij,ij->i", basis, basis)))
            squares += float(np.sum((residuals / self.root_weights[rows]) ** 2))
        rss, df = rss_of(solution), self.n - solution.rank
        found = self.figures(np.array([solution.rank]), np.array([rss]), np.array([press]))
        figures = {name: float(values[0]) for name, values in found.items()}
        sigma = math.sqrt(rss / df) if df else math.nan
        return {"r": math.sqrt(figures["r2"]), **figures, "sigma": sigma, "rmse": math.sqrt(squares / self.n)}


def rss_of(solution: Solution) -> float:
    return 0.0 if solution.is_perfect else solution.rss


def press_of(residuals: Floats, leverage: Floats) -> Floats:
    """Summed over the last axis; undefined if some row alone decides a coefficient."""
    left_out = residuals / np.maximum(1 - leverage, 1 - FULL_LEVERAGE)
    return np.where(leverage.max(axis=-1) > FULL_LEVERAGE, np.nan, np.einsum("...i,...i->...", left_out, left_out))
