"""Candidates of a search among generalized linear models, each fitted afresh."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.fit import DevianceFit, Estimator, Settings
from regreport.engine.selection.stepwise import Candidate, Move, Standing, State


@dataclass(frozen=True)
class _Refit:
    standing: Standing
    dispersion: float
    is_known: bool  # a separated fit has no finite coefficients, but its deviance has a limit


@dataclass(frozen=True, eq=False)
class Refits:
    x: Floats  # every candidate column, with any intercept first
    y: Floats
    estimate: Estimator
    settings: Settings
    penalty: float
    _known: dict[frozenset[int], _Refit] = field(default_factory=dict)

    def standing(self, columns: list[int]) -> Standing:
        return self._refit(columns).standing

    def weigh(self, columns: list[int], moves: Sequence[Move[State]]) -> list[Candidate]:
        return [self._candidate(columns, move) for move in moves]

    def _candidate(self, columns: list[int], move: Move[State]) -> Candidate:
        """As in `drop1` and `add1`, at the current model's dispersion. That is exact where the dispersion is 1."""
        others = [column for column in columns if column not in move.columns]
        current, moved = self._refit(columns), self._refit(others + move.columns * (move.action == "add"))
        before, after = current.standing, moved.standing
        change, df = after.deviance - before.deviance, after.rank - before.rank
        criterion = before.criterion + change / current.dispersion + self.penalty * df if moved.is_known else math.nan
        return Candidate(move.action, move.term, abs(df), abs(change), after.deviance, criterion)

    def _refit(self, columns: list[int]) -> _Refit:
        key = frozenset(columns)
        if key not in self._known:
            self._known[key] = self._fit(columns)
        return self._known[key]

    def _fit(self, columns: list[int]) -> _Refit:
        fit = self.estimate(np.asfortranarray(self.x[:, columns]), self.y, self.settings)
        assert isinstance(fit, DevianceFit)
        criterion = fit.aic + (self.penalty - 2) * fit.rank
        return _Refit(
            Standing(fit.rank, fit.deviance, criterion, fit.is_perfect), fit.dispersion, fit.has_least_deviance
        )
