"""The loop that every stepwise search shares, and the two rules that pick its moves."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, Protocol, TypeVar

TIE = 1e-9  # criteria closer than this are equal, and the first candidate wins

State = TypeVar("State", bound=Hashable)
Action = Literal["drop", "add"]
Stop = Literal["no_improvement", "no_candidates", "not_confirmed", "perfect_fit", "cycle"]


@dataclass(frozen=True)
class Move(Generic[State]):
    action: Action
    term: str
    columns: list[int]  # among all candidate columns
    result: Callable[[], State]


@dataclass(frozen=True)
class Space(Generic[State]):
    """The models that a search can visit. Which moves a formula allows is not the engine's business."""

    columns: Callable[[State], list[int]]
    moves: Callable[[State], list[Move[State]]]


@dataclass(frozen=True)
class Standing:
    """How well one model fits. The deviance of a least-squares fit is its RSS."""

    rank: int
    deviance: float
    criterion: float  # NaN for a candidate whose fit did not converge
    is_perfect: bool = False


@dataclass(frozen=True)
class Candidate:
    action: Action
    term: str
    df: int
    change: float  # in the deviance, without its sign
    deviance: float
    criterion: float
    statistic: float = math.nan
    p_value: float = math.nan


@dataclass(frozen=True)
class Step:
    taken: Candidate
    columns: list[int]
    reached: Standing
    candidates: list[Candidate]  # all that were weighed for this step, best first


@dataclass(frozen=True)
class Trace:
    start: Standing
    steps: list[Step]
    last_candidates: list[Candidate]  # those weighed and turned down at the end
    stopped: Stop


class Scorer(Protocol):
    """Fits models of one kind."""

    def standing(self, columns: list[int]) -> Standing: ...

    def weigh(self, columns: list[int], moves: Sequence[Move[State]]) -> list[Candidate]: ...


class LowestCriterion:
    """Goes by AIC or BIC, move for move as R's `step()`."""

    def pick(self, candidates: Sequence[Candidate], current: Standing) -> Candidate | None:
        usable = [candidate for candidate in candidates if not math.isnan(candidate.criterion)]
        if redundant := [candidate for candidate in usable if candidate.df == 0]:
            return redundant[-1]
        best, to_beat = None, current.criterion
        for candidate in usable:
            if candidate.criterion < to_beat - TIE * max(1.0, abs(to_beat) * 1e-3):
                best, to_beat = candidate, candidate.criterion
        return best

    def order(self, candidate: Candidate) -> tuple[float, ...]:
        """Sorts the best candidate first. Rounded, so that ties keep their order."""
        return (math.inf if math.isnan(candidate.criterion) else round(candidate.criterion, 8),)


@dataclass(frozen=True)
class Thresholds:
    """Goes by partial F or likelihood-ratio tests, as from R's `drop1` and `add1`.

    A removal comes before any entry. A term without a test, such as an aliased one, is not moved.
    """

    enter: float
    remove: float

    def pick(self, candidates: Sequence[Candidate], current: Standing) -> Candidate | None:
        leaving = [c for c in candidates if c.action == "drop" and c.p_value > self.remove]
        entering = [c for c in candidates if c.action == "add" and c.p_value < self.enter]
        if not (eligible := leaving or entering):
            return None
        best = min(eligible, key=self.order)
        figure = "p_value" if best.p_value else "statistic"
        return next(c for c in eligible if math.isclose(getattr(c, figure), getattr(best, figure), rel_tol=TIE))

    def order(self, candidate: Candidate) -> tuple[float, ...]:
        """F tells apart the p-values that are too small to hold in a float."""
        if math.isnan(candidate.p_value):
            return (2,)
        # Rounded, so that ties keep their order.
        p_value, statistic = (float(f"{figure:.10e}") for figure in (candidate.p_value, candidate.statistic))
        return (0, -p_value, statistic) if candidate.action == "drop" else (1, p_value, -statistic)


Rule = LowestCriterion | Thresholds


def penalty(by: str, n: int) -> float:
    """What each coefficient adds to the criterion."""
    return math.log(n) if by == "bic" else 2.0


def stepwise(space: Space[State], state: State, scorer: Scorer, rule: Rule) -> tuple[State, Trace]:
    start = current = scorer.standing(space.columns(state))
    steps: list[Step] = []
    visited = {frozenset(space.columns(state))}
    while not current.is_perfect:
        moves = space.moves(state)
        weighed = scorer.weigh(space.columns(state), moves)
        candidates = [candidate for candidate in weighed if candidate.df or candidate.action == "drop"]
        taken = rule.pick(candidates, current)
        candidates.sort(key=rule.order)
        if taken is None:
            return state, Trace(start, steps, candidates, "no_improvement" if candidates else "no_candidates")
        following = next(move for move in moves if move.term == taken.term).result()
        columns = space.columns(following)
        if taken.df and frozenset(columns) in visited:
            return state, Trace(start, steps, candidates, "cycle")
        reached = scorer.standing(columns)
        # A gamma candidate's criterion is an approximation, which the fit itself may contradict.
        is_better = taken.df == 0 or reached.is_perfect or reached.criterion < current.criterion
        if isinstance(rule, LowestCriterion) and not is_better:
            return state, Trace(start, steps, candidates, "not_confirmed")
        state, current = following, reached
        visited.add(frozenset(columns))
        steps.append(Step(taken, columns, reached, candidates))
    return state, Trace(start, steps, [], "perfect_fit")
