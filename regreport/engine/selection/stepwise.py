"""Stepwise selection by AIC or BIC, move for move as R's `step()`, on one triangular factor of the data."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeVar

import numpy as np

from regreport.arrays import Floats
from regreport.engine.qr import Solution, solve

TIE = 1e-9  # criteria closer than this are equal, and the first candidate wins
NEARLY_PERFECT = 1e-16  # RSS, as a share of the response's sum of squares

State = TypeVar("State", bound=Hashable)
Action = Literal["drop", "add"]
Stop = Literal["no_improvement", "no_candidates", "perfect_fit"]


@dataclass(frozen=True)
class Move(Generic[State]):
    action: Action
    term: str
    columns: list[int]  # of the triangle
    result: Callable[[], State]


@dataclass(frozen=True)
class Space(Generic[State]):
    """The models that a search can visit. Which moves a formula allows is not the engine's business."""

    triangle: Floats  # the R factor of all candidate columns and, last, the response
    n: int
    columns: Callable[[State], list[int]]
    moves: Callable[[State], list[Move[State]]]

    def solve(self, columns: Sequence[int]) -> Solution:
        return solve(self.triangle[:, columns], self.triangle[:, -1])


@dataclass(frozen=True)
class Candidate:
    action: Action
    term: str
    df: int
    sum_sq: float
    rss: float
    criterion: float


@dataclass(frozen=True)
class Step(Candidate):
    candidates: list[Candidate]  # all that were weighed for this step, best first


@dataclass(frozen=True)
class Trace:
    start_rss: float
    start_criterion: float
    steps: list[Step]
    last_candidates: list[Candidate]  # those weighed and turned down at the end
    stopped: Stop


def stepwise(space: Space[State], state: State, by: str) -> tuple[State, Trace]:
    penalty = math.log(space.n) if by == "bic" else 2.0

    def criterion(rss: float, rank: int) -> float:
        return space.n * math.log(rss / space.n) + penalty * rank if rss else -math.inf

    current = space.solve(space.columns(state))
    start = _rss(current), criterion(_rss(current), current.rank)
    steps: list[Step] = []
    visited = {state}
    while not current.is_perfect:
        moves = space.moves(state)
        columns = space.columns(state)
        outcomes = [_outcome(space, columns, current, move) for move in moves]
        weighed = [
            (move, Candidate(move.action, move.term, abs(rank - current.rank), change, rss, criterion(rss, rank)))
            for move, (rank, change, rss) in zip(moves, outcomes, strict=True)
        ]
        candidates = [candidate for _, candidate in weighed if candidate.df or candidate.action == "drop"]
        candidates.sort(key=lambda candidate: round(candidate.criterion, 8))  # rounded, so that ties keep their order
        best = _best(weighed, criterion(current.rss, current.rank))
        following = best[0].result() if best else state
        if best is None or following in visited:
            return state, Trace(*start, steps, candidates, "no_improvement" if candidates else "no_candidates")
        state, current = following, space.solve(space.columns(following))
        visited.add(state)
        reached = replace(best[1], rss=_rss(current), criterion=criterion(_rss(current), current.rank))
        steps.append(Step(**vars(reached), candidates=candidates))
    return state, Trace(*start, steps, [], "perfect_fit")


def _rss(solution: Solution) -> float:
    return 0.0 if solution.is_perfect else solution.rss


def _outcome(space: Space[State], columns: list[int], current: Solution, move: Move[State]) -> tuple[int, float, float]:
    """The rank, the change in RSS and the RSS after a move."""
    if move.action == "add":
        added = current.adding(space.triangle[:, move.columns])
        rss = added.rss
        if rss < NEARLY_PERFECT * np.sum(space.triangle[:, -1] ** 2):  # so that all perfect fits tie, at exactly 0
            rss = _rss(space.solve(columns + move.columns))
        return current.rank + added.rank, float(added.effects @ added.effects), rss
    if current.aliases:  # another column may step in for the dropped one, so there is no shortcut
        smaller = space.solve([column for column in columns if column not in move.columns])
        cost = max(smaller.rss - current.rss, 0.0) if smaller.rank < current.rank else 0.0
        return smaller.rank, cost, current.rss + cost
    cost = current.cost_of_dropping([columns.index(column) for column in move.columns])
    return current.rank - len(move.columns), cost, current.rss + cost


def _best(weighed: list[tuple[Move[State], Candidate]], to_beat: float) -> tuple[Move[State], Candidate] | None:
    if redundant := [pair for pair in weighed if pair[1].action == "drop" and pair[1].df == 0]:
        return redundant[-1]
    best = None
    for move, candidate in weighed:
        if candidate.df and candidate.criterion < to_beat - TIE * max(1.0, abs(to_beat) * 1e-3):
            best, to_beat = (move, candidate), candidate.criterion
    return best
