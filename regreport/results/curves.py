"""The course of a fitted curve, for the text beside its figure."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class Point(TypedDict):
    x: float
    y: float


class Course(TypedDict):
    """A fitted curve from the lowest value of its predictor to the highest."""

    shape: Literal["flat", "rising", "falling", "peak", "trough", "wavy"]
    """A turn counts if the curve goes back by a tenth of its height."""
    first: Point
    last: Point
    lowest: Point
    highest: Point
    pace: NotRequired[Literal["even", "steeper", "flatter"]]
    """Of a rising or falling curve: its second half against its first."""
