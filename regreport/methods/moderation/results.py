"""What moderation adds to the results of a model with an interaction."""

from typing import Literal, cast

from typing_extensions import TypedDict

from regreport.results.estimates import Estimate, FTest, Number
from regreport.results.findings import Direction
from regreport.results.model import Details, ModelResult

Pattern = Literal["strengthens", "weakens", "reverses", "differs", "not_significant"]
Obstacle = Literal["curved", "higher_order", "no_main_effect", "many_levels", "perfect_fit", "not_estimable"]
Kind = Literal["pure", "quasi", "predictor", "neither"]
At = Literal["level", "value", "low", "mean", "high"]


class Place(TypedDict):
    """Where the moderator stands: `at` a level, a value, or its low, mean or high."""

    at: At
    value: float | str
    in_range: bool


class Slope(Place, Estimate):
    significant: bool | None
    intercept: Number
    focal_range: list[float] | None


class Gap(TypedDict):
    """How the steepest and the flattest line lie, over the values of the focal variable that both cover."""

    shape: Literal["crosses", "widens", "narrows", "parallel", "apart"]
    """They are `parallel` if the gap changes by less than a fifth, and `apart` if they share no values."""
    upper: int
    """The place in `slopes` of the line that ends higher."""
    lower: int
    first: Number
    """The distance between them at the lowest of those values."""
    last: Number
    crossing: Number


class OtherTest(Estimate):
    """The coefficient that decides a textbook's test of a moderator."""

    moderates: bool | None
    """By the textbook's rule: it is significant, and in the residual test also negative."""


class ResidualTest(OtherTest):
    """The moderator is regressed on the focal variable, and the sizes of those residuals on the response."""

    first: list[Estimate]
    """The intercept and the slope of the first regression."""
    intercept: Estimate


class DifferenceModel(TypedDict):
    """The model with the variables of its interactions standardized, and |Zx - Zz| in place of each product."""

    coefficients: dict[str, Estimate]
    """Each has the name of the coefficient that it replaces."""
    r2: Number


class Interaction(TypedDict, total=False):
    """One that cannot be read as moderation has only `focal`, `moderator` and why it is `skipped`."""

    focal: str
    moderator: str
    skipped: Obstacle
    r2_without: float
    r2_change: float
    f: FTest
    held: dict[str, float | str]
    """Where the focal variable's other moderators are held."""
    slopes: list[Slope]
    gap: Gap
    pattern: Pattern
    direction: Direction
    """Of the steepest slope within the data: the relation that the moderator strengthens or weakens."""
    leaning: Literal["strengthens", "weakens"] | None
    """What a numeric moderator does to that relation, whether or not the slopes are significant. Null if a significant
    slope has the other sign."""
    moderator_p_value: Number
    """Of the moderator's own effect, in the model without its interactions."""
    moderator_direction: Direction | None
    """Of that effect. Null for a factor."""
    kind: Kind | None
    """A significant moderator is `quasi` if it has a significant effect of its own too. Where the interaction is not
    significant, one with such an effect is a `predictor`."""
    absolute_difference: OtherTest
    residual: ResidualTest


class ModerationDetails(TypedDict, total=False):
    moderation: dict[str, Interaction]
    """The first 10 two-way interactions."""
    moderation_count: int
    difference_model: DifferenceModel


def details_of(entry: ModelResult) -> ModerationDetails:
    return cast(ModerationDetails, entry)


def moderation_of(entry: ModelResult) -> dict[str, Interaction]:
    return details_of(entry).get("moderation", {})


SLOTS = Details({ModelResult: ModerationDetails})
