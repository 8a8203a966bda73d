"""How the candidates of a stepwise search are fitted and weighed."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.distributions import chi_square_p_value, f_p_value
from regreport.engine.fit import DevianceFit, Estimator, Settings
from regreport.engine.qr import ALIAS_TOLERANCE, Projection, Solution, adding_each, dropping_each
from regreport.engine.selection.sample import Sample, rss_of
from regreport.engine.selection.stepwise import Candidate, Move, Standing, State

NEARLY_PERFECT = 1e-16  # RSS, as a share of the response's sum of squares

Effect = tuple[int, float, float]  # of a move: the rank after it, the change in RSS, and the RSS after it


@dataclass(frozen=True)
class Excluded:
    """What a term would do if it alone entered the model."""

    term: str
    df: int
    statistic: float = math.nan  # F
    t: float = math.nan  # for a term of one column
    p_value: float = math.nan
    partial_correlation: float = math.nan  # unsigned for a term of several columns
    tolerance: float = 0.0  # for a term of several columns, 1 / GVIF
    beta_in: float = math.nan  # its standardized coefficient, if it has one column and the model an intercept


@dataclass(frozen=True)
class LeastSquares:
    """Each candidate is an update of one triangular factor, with no pass over the rows."""

    sample: Sample
    penalty: float

    def standing(self, columns: list[int]) -> Standing:
        solution = self.sample.solve(columns)
        rss = rss_of(solution)
        return Standing(solution.rank, rss, self._criterion(rss, solution.rank), solution.is_perfect)

    def weigh(self, columns: list[int], moves: Sequence[Move[State]]) -> list[Candidate]:
        current = self.sample.solve(columns)
        drops, entries = ([move.columns for move in moves if move.action == action] for action in ("drop", "add"))
        effects = {"drop": self._dropping(columns, current, drops), "add": self._adding(columns, current, entries)}
        return [self._candidate(current, move, next(effects[move.action])) for move in moves]

    def excluded(self, columns: list[int], entries: Sequence[Move[State]]) -> list[Excluded]:
        current, triangle = self.sample.solve(columns), self.sample.triangle
        if current.is_perfect:
            return []
        added = adding_each(current, triangle, [move.columns for move in entries])
        new = [[move.columns[i] for i in one.kept] for move, one in zip(entries, added, strict=True)]
        tests, alone = self.weigh(columns, entries), adding_each(self.sample.mean_only, triangle, new)
        return [self._excluded(current, *parts) for parts in zip(entries, tests, added, alone, strict=True)]

    def _criterion(self, rss: float, rank: int) -> float:
        n = self.sample.n
        return n * math.log(rss / n) + self.penalty * rank if rss else -math.inf

    def _candidate(self, current: Solution, move: Move[State], effect: Effect) -> Candidate:
        rank, change, rss = effect
        df, df_residual = abs(rank - current.rank), self.sample.n - max(rank, current.rank)
        smaller_rss = rss if move.action == "add" else current.rss
        statistic = math.nan
        if df and df_residual:
            statistic = change / df / (smaller_rss / df_residual) if smaller_rss else math.inf
        p_value = f_p_value(statistic, df, df_residual)
        return Candidate(move.action, move.term, df, change, rss, self._criterion(rss, rank), statistic, p_value)

    def _adding(self, columns: list[int], current: Solution, groups: list[list[int]]) -> Iterator[Effect]:
        triangle = self.sample.triangle
        least = NEARLY_PERFECT * float(triangle[:, -1] @ triangle[:, -1])
        for new, added in zip(groups, adding_each(current, triangle, groups), strict=True):
            # Fitted afresh if nearly perfect, so that all perfect fits tie, at exactly 0.
            rss = added.rss if added.rss >= least else rss_of(self.sample.solve(columns + new))
            yield current.rank + len(added.kept), added.explained, rss

    def _dropping(self, columns: list[int], current: Solution, groups: list[list[int]]) -> Iterator[Effect]:
        """Another column may step in for one that takes part in a dependence, so for those there is no shortcut."""
        dependences = current.dependences(ALIAS_TOLERANCE / 100)
        dependent = {columns[i] for alias, parts in dependences.items() for i in (alias, *parts)}
        position = {columns[i]: index for index, i in enumerate(current.kept)}
        free = [[position[column] for column in old] for old in groups if dependent.isdisjoint(old)]
        costs = (dropped.explained for dropped in dropping_each(current, free))
        for old in groups:
            if dependent.isdisjoint(old):
                rank, cost = current.rank - len(old), next(costs)
            else:
                smaller = self.sample.solve([column for column in columns if column not in old])
                rank, cost = smaller.rank, max(smaller.rss - current.rss, 0.0) if smaller.rank < current.rank else 0.0
            yield rank, cost, current.rss + cost

    def _excluded(
        self, current: Solution, move: Move[State], test: Candidate, added: Projection, alone: Projection
    ) -> Excluded:
        """`added` is the term's entry into the current model, and `alone` into that of the mean."""
        if test.df == 0:
            return Excluded(move.term, 0)
        sign = math.copysign(1, added.effects[0] / added.pivots[0]) if test.df == 1 else 1
        t = sign * math.sqrt(test.statistic) if test.df == 1 else math.nan
        correlation = sign * math.sqrt(min(test.change / current.rss, 1))
        tolerance = math.exp(min(added.log_volume - alone.log_volume, 0))
        beta = math.nan
        if len(move.columns) == 1 and self.sample.intercept:
            beta = correlation * math.sqrt(current.rss / self.sample.mean_only.rss / tolerance)
        return Excluded(move.term, test.df, test.statistic, t, test.p_value, correlation, tolerance, beta)


@dataclass(frozen=True)
class _Refit:
    standing: Standing
    dispersion: float
    is_known: bool  # a separated fit has no finite coefficients, but its deviance has a limit
    held: Estimator | None


@dataclass(frozen=True, eq=False)
class Refits:
    """Fits each candidate afresh, as a generalized linear model needs."""

    x: Floats  # every candidate column, with any intercept first
    y: Floats
    estimate: Estimator
    settings: Settings
    penalty: float
    _known: dict[tuple[frozenset[int], Estimator | None], _Refit] = field(default_factory=dict)

    def standing(self, columns: list[int]) -> Standing:
        return self._refit(columns).standing

    def weigh(self, columns: list[int], moves: Sequence[Move[State]]) -> list[Candidate]:
        return [self._candidate(columns, move) for move in moves]

    def _candidate(self, columns: list[int], move: Move[State]) -> Candidate:
        """As in `drop1` and `add1`, at the current model's dispersion. That is exact where the dispersion is 1."""
        others = [column for column in columns if column not in move.columns]
        current = self._refit(columns)
        moved = self._refit(others + move.columns * (move.action == "add"), current.held)
        before, after = current.standing, moved.standing
        change, df = after.deviance - before.deviance, after.rank - before.rank
        criterion = before.criterion + change / current.dispersion + self.penalty * df if moved.is_known else math.nan
        statistic = abs(change) / current.dispersion if moved.is_known and df else math.nan
        p_value = chi_square_p_value(statistic, abs(df))
        return Candidate(move.action, move.term, abs(df), abs(change), after.deviance, criterion, statistic, p_value)

    def _refit(self, columns: list[int], held: Estimator | None = None) -> _Refit:
        if (key := (frozenset(columns), held)) not in self._known:
            fit = (held or self.estimate)(np.asfortranarray(self.x[:, columns]), self.y, self.settings)
            assert isinstance(fit, DevianceFit)
            aic = fit.aic - 2 * bool(fit.held)  # step() does not count a shape such as theta
            standing = Standing(fit.rank, fit.deviance, aic + (self.penalty - 2) * fit.rank, fit.is_perfect)
            self._known[key] = _Refit(standing, fit.dispersion, fit.has_least_deviance, fit.held)
        return self._known[key]
