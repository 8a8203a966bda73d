"""The rows of figures that many parts of the results share."""

from typing import NotRequired

from typing_extensions import TypedDict

Number = float | None  # None where it is undefined or infinite


class Tested(TypedDict):
    statistic: Number
    p_value: Number


class FTest(Tested):
    df1: int
    df2: int
    critical: NotRequired[Number]


class Interval(TypedDict):
    estimate: Number
    lower: Number
    upper: Number


class Estimate(Interval, Tested):
    """An estimate with its test. `lower` and `upper` are the limits of its interval at 1 - alpha."""

    std_error: Number


class Coefficient(Estimate):
    """All of its figures are null if it is aliased."""

    standardized: Number


class Listed(TypedDict):
    """How many rows there are, and the first or the most extreme of them."""

    count: int
    rows: list[int]
    limit: NotRequired[float]
