"""What a least-squares fit adds to its model's results."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from regreport.core.arrays import Floats
from regreport.results.estimates import FTest, Listed, Number, Tested
from regreport.results.model import Details, Measures, ModelResult
from regreport.results.rows import CheckedRows
from regreport.results.selection import LeftOut, Summary

Measure = Literal["studentized", "leverage", "cooks_distance", "dffits"]


class SumOfSquares(TypedDict):
    df: int
    sum_sq: Number
    mean_sq: NotRequired[Number]


class AnovaRow(SumOfSquares, Tested):
    critical: NotRequired[Number]


class Anova(TypedDict):
    """`partial` tests each term after all others, except the interactions that contain it."""

    sequential: dict[str, AnovaRow]
    partial: dict[str, AnovaRow]
    regression: SumOfSquares
    residual: SumOfSquares
    total: SumOfSquares


class Contribution(TypedDict):
    """A term's part of R² by Pratt's measure, and that part over R²."""

    effective: Number
    relative: Number
    correlation: Number


class UnusualRow(TypedDict):
    row: int
    studentized: Number
    leverage: float
    cooks_distance: Number
    dffits: Number
    beyond: NotRequired[list[Measure]]
    """The measures whose limits it passes."""


class Flagged(TypedDict):
    count: int
    rows: list[UnusualRow]


class StepSummary(Summary):
    r2_change: Number


class UnusualRows(Measures):
    most_influential: UnusualRow | None
    """By Cook's distance."""
    unusual_rows: dict[str, Listed]
    flagged: Flagged
    full_leverage_rows: int


class LinearDetails(UnusualRows):
    r: Number
    coefficient_of_variation: Number
    overfitted: bool
    """Whether the predicted R² is more than 0.2 below the adjusted one."""
    nearly_aliased: bool
    """Whether a column adds so little to the others that R's `lm` might drop it."""
    t_critical: Number
    f: FTest | None
    """Null without predictors."""
    anova: Anova
    contributions: dict[str, Contribution] | None
    model_summaries: NotRequired[list[StepSummary]]
    """Of a stepwise selection: the starting model, then the model after each step."""
    excluded: NotRequired[dict[str, LeftOut]]


class LinearResult(ModelResult, LinearDetails):
    pass


@dataclass(frozen=True, eq=False)
class NormalEquations:
    """Of the estimable columns, weighted if the fit is."""

    left: Floats  # X'X
    right: Floats  # X'y
    inverse: Floats  # of X'X


@dataclass(frozen=True, eq=False)
class LinearRows(CheckedRows):
    MEASURES = ("leverage", "studentized", "cooks_distance", "dffits")

    leverage: Floats
    studentized: Floats
    cooks_distance: Floats
    dffits: Floats
    # By a column's place: what the other columns leave of it and of the response, and the slope between the two.
    added_variable: Callable[[int], tuple[Floats, Floats, float]]
    normal_equations: Callable[[], NormalEquations]
    position: Callable[[Floats], float]  # x'(X'X)⁻¹x for one row of the estimable columns


def linear_result(entry: ModelResult) -> LinearResult:
    return cast(LinearResult, entry)


SLOTS = Details({ModelResult: LinearDetails})
