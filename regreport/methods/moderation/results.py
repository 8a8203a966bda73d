"""What moderation adds to the results of a model with an interaction."""

from typing import Literal, cast

from typing_extensions import TypedDict

from regreport.results.details import Details
from regreport.results.figures import Estimate, FTest, Number
from regreport.results.model import ModelResult

Pattern = Literal["strengthens", "weakens", "reverses", "differs", "not_significant"]


class Place(TypedDict):
    """Where the moderator stands: `at` a level, a value, or its low, mean or high."""

    at: str
    value: float | str
    in_range: bool


class Slope(Place, Estimate):
    significant: bool | None
    intercept: Number
    focal_range: list[float] | None


class Interaction(TypedDict, total=False):
    """One that cannot be read as moderation has only `focal`, `moderator` and why it is `skipped`."""

    focal: str
    moderator: str
    skipped: str
    r2_without: float
    r2_change: float
    f: FTest
    held: dict[str, float | str]
    """Where the focal variable's other moderators are held."""
    slopes: list[Slope]
    pattern: Pattern


class ModerationDetails(TypedDict, total=False):
    moderation: dict[str, Interaction]
    """The first 10 two-way interactions."""
    moderation_count: int


def moderation_of(entry: ModelResult) -> dict[str, Interaction]:
    return cast(ModerationDetails, entry).get("moderation", {})


SLOTS = Details({ModelResult: ModerationDetails})
