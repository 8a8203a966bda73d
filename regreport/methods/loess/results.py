"""What a loess fit adds to its model's results."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, cast

from typing_extensions import TypedDict

from regreport.core.arrays import Floats
from regreport.results.curves import Course
from regreport.results.estimates import Number
from regreport.results.model import Details, Measures, ModelResult
from regreport.results.rows import Rows


class StraightFit(TypedDict):
    """The line, or the plane, in the same predictors."""

    parameters: int
    sigma: Number
    r2: Number


class LoessDetails(Measures):
    span: float
    neighbours: int
    df_residual: Number
    """Those that its intervals use."""
    equivalent_parameters: Number
    exact_trace: bool
    most_rows_exact_trace: int
    singular: bool
    no_intervals: str | None
    """perfect_fit, singular or too_many_rows."""
    most_rows_with_intervals: int
    least_squares: StraightFit
    courses: dict[str, Course | None]
    """Of the curve along each predictor, with the others at their medians."""
    against_line: Literal["closer", "little_closer", "no_closer"] | None
    """By the residual standard errors. Closer means by at least 5%."""


class LoessResult(ModelResult, LoessDetails):
    pass


@dataclass(frozen=True, eq=False)
class LoessRows(Rows):
    predictors: Floats
    # Along each predictor, with the others at their medians: its values, the curve and the least-squares line.
    profiles: Callable[[], list[tuple[Floats, Floats, Floats]]]


def loess_result(entry: ModelResult) -> LoessResult:
    return cast(LoessResult, entry)


SLOTS = Details({ModelResult: LoessDetails})
