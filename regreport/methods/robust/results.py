"""What a robust fit adds to its model's results."""

from dataclasses import dataclass
from typing import NotRequired, cast

from typing_extensions import TypedDict

from regreport.core.arrays import Floats, Integers
from regreport.results.estimates import Coefficient, FTest, Number
from regreport.results.model import Details, Measures, ModelResult
from regreport.results.rows import Rows

HUBER_K, BISQUARE_C = 1.345, 4.685  # each keeps 95% of the efficiency of least squares under normal errors
MAD_OF_NORMAL = 0.6745  # rounded as MASS rounds it


class DownWeightedRow(TypedDict):
    row: int
    observed: float
    fitted: float
    residual: float
    scaled: Number
    weight: Number


class DownWeighted(TypedDict):
    """The rows whose residuals exceed `cut_off` times the scale. The 20 furthest are listed."""

    cut_off: float
    count: int
    above: int
    """How many of them lie above the fit."""
    share: float
    many: bool
    """Whether they are over a fifth: a second group or a wrong form, rather than a few strays."""
    rows: list[DownWeightedRow]


class LargestShift(TypedDict):
    """The coefficient that moves by the most of its least-squares standard errors. More than one is `large`."""

    coefficient: str
    std_errors: float
    large: bool


class WidestGap(TypedDict):
    """The row whose two fitted values differ most, and by how much."""

    row: int
    gap: float


class LeastSquares(TypedDict):
    """The same columns by least squares."""

    sigma: Number
    coefficients: dict[str, Coefficient]
    largest_shift: LargestShift | None
    widest_gap: WidestGap
    opposite_sign: list[str]
    less_precise: str | None
    """The slope whose standard error the robust fit cuts most, if that is by a third or more."""


class RobustDetails(Measures):
    unique: bool
    scale_collapsing: bool
    rows_kept: NotRequired[int]
    """Of least trimmed squares."""
    term_tests: dict[str, FTest]
    down_weighted: DownWeighted
    least_squares: LeastSquares


class RobustResult(ModelResult, RobustDetails):
    pass


@dataclass(frozen=True, eq=False)
class RobustRows(Rows):
    MEASURES = ("robustness_weight",)

    robustness_weight: Floats
    down_weighted: Integers  # their places, the furthest first
    least_squares_fitted: Floats
    least_squares_residuals: Floats


def robust_result(entry: ModelResult) -> RobustResult:
    return cast(RobustResult, entry)


SLOTS = Details({ModelResult: RobustDetails})
