"""Trying a remedy before it is advised: the model is refitted with it, and the tests that failed are run again."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.analysis.verdicts import attempt
from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.problems import InputError
from regreport.engine.checks.base import Subject
from regreport.engine.fit import Settings, neighbours
from regreport.engine.least_squares import LinearFit
from regreport.formula.design import design_matrix

MOST_ROWS = 2000  # a departure that so many rows do not show is too slight to be worth a remedy
LEFT = 1 / 3  # of the evidence against an assumption, as -log p, that a remedy may leave and still be advised


@dataclass(frozen=True, eq=False)
class Sample:
    """A least-squares model's columns, on rows that a trial can afford."""

    model: FittedModel
    x: Floats
    y: Floats
    weights: Floats | None
    series: Integers  # the one that each row belongs to, where several are stacked
    solved: LinearFit | None = None  # the same columns with another response, whose decomposition serves again

    @cached_property
    def fit(self) -> LinearFit | None:
        """None where the remedy leaves no residuals to examine."""
        if not np.isfinite(self.x).all() or not np.isfinite(self.y).all():
            return None
        if self.solved and self.model.can.is_least_squares:
            solution = self.solved.solution.with_response(self.y * self.solved.root_weights)
            return replace(self.solved, solution=solution, y=self.y)
        rows = np.arange(len(self.y))
        settings = Settings(self.model.formula.intercept, rows, weights=self.weights, series=self.series)
        try:
            fit = self.model.estimator(self.model.spec)(self.x, self.y, settings)
        except InputError:
            return None
        assert isinstance(fit, LinearFit)
        return fit if fit.df_residual > 1 else None

    def beside_residuals(self, column: int) -> Floats:
        """A differenced fit has no residual for a series' first row."""
        return self.x[self.fit.places if self.fit else slice(None), column]

    def with_response(self, y: Floats) -> "Sample":
        return replace(self, y=y, solved=self.fit)

    def with_lagged_response(self) -> "Sample":
        later, earlier = neighbours(self.series)
        kept = self.on_rows(later)
        return replace(kept, x=np.column_stack([kept.x, self.y[earlier]]))

    def on_rows(self, rows: Mask | Integers) -> "Sample":
        weights = None if self.weights is None else self.weights[rows]
        return Sample(self.model, self.x[rows], self.y[rows], weights, self.series[rows])

    def p_value(self, tests: Sequence[str], alpha: float) -> float:
        """The smallest of these tests; NaN if none can be run."""
        if self.fit is None:
            return math.nan
        if self.fit.is_perfect:
            return 1.0
        subject = Subject(
            self.fit, (), (), alpha, math.inf, design=(lambda: self.x) if self.model.can.is_least_squares else None
        )
        results = [attempt(test, subject) for test in tests]
        rows = [row for test in results for row in (test["by_term"].values() if "by_term" in test else [test])]
        return min((p for row in rows if (p := row.get("p_value")) is not None), default=math.nan)


def sample_of(model: FittedModel, in_a_row: bool = False) -> Sample:
    frame = model.frame
    kept = sampled(np.ones(len(frame.rows), bool), model)
    if in_a_row:
        kept = np.arange(len(kept)) < kept.sum()
    weights, stacked = None if frame.weights is None else frame.weights[kept], frame.scope.table.stretches(frame.used)
    series = np.zeros(len(kept), np.intp) if stacked is None else stacked
    return Sample(model, matrix_of(model, kept), frame.response[kept], weights, series[kept])


def sampled(rows: Mask, model: FittedModel) -> Mask:
    """As many of these rows as a trial of the model can afford."""
    most = max(MOST_ROWS, 4 * len(model.columns))
    if rows.sum() <= most:
        return rows
    kept = np.zeros(len(rows), bool)
    kept[np.random.default_rng(model.seed).choice(np.flatnonzero(rows), most, replace=False)] = True
    return kept


def matrix_of(model: FittedModel, kept: Mask) -> Floats:
    """The design matrix of some of the model's rows."""
    variables = {node: [c.take(kept) for c in model.frame.variables[node]] for node in model.formula.variables}
    return design_matrix(model.columns, variables, int(kept.sum()))


def helps(before: float, after: float, alpha: float) -> bool:
    """By the p-values of the tests without the remedy and with it."""
    return before < alpha and after >= min(alpha, max(before, 1e-300) ** LEFT)
