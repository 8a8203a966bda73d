"""Which of a model's variables matter most, and by how much in the units of the data."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regreport.results.estimates import Number

Status = Literal["related", "unproven", "undecided", "inseparable", "untested"]
Shape = Literal["line", "range", "levels", "peak", "trough", "wave"]
Lead = Literal["none", "only", "dominant", "ahead", "alike"]


class Size(TypedDict):
    """The prediction `before` and `after` a move from `start` to `end`, on the response's original scale.

    The other terms stay at their means.
    """

    shape: Shape
    """A `line` moves by the step of its coefficient's `effect`, and a `range` across the middle of the data. A curve
    with a `peak` or a `trough` moves from the first value to that turn; a `wave` and `levels` from the lowest
    prediction to the highest."""
    start: float | str
    end: float | str
    before: float
    after: float
    step: NotRequired[float]
    quartiles: NotRequired[bool]
    """Whether a `range` is from the first quartile to the third."""
    where: NotRequired[float | str]
    """The moderator's level, or its value: the mean, or one standard deviation from it."""


class Variable(TypedDict):
    """A predictor with all the terms that it is in."""

    terms: list[str]
    status: Status
    """It is `related` if a term's finding stands as significant, and `undecided` if a remedy overturns one or a test
    is missing. It is `inseparable` if its terms overlap, as x and x² do, and none is significant alone."""
    strength: Number
    """The standard deviation of its part in the prediction, on the model's scale. For a plain number, this is the
    standardized coefficient times the response's standard deviation."""
    sizes: list[Size]
    """One; two, at a low and a high value of its `moderator`; or none, where none can be stated."""
    moderator: NotRequired[str]


class Importance(TypedDict):
    variables: dict[str, Variable]
    """The strongest first. For a response of categories, they have no strength and the clearest comes first."""
    lead: Lead
    """The `only` one that is related; one that is `dominant`, or `ahead` by a gap that is not significant; or several
    `alike`, within a fifth of the strongest. With hypotheses, only their variables are ranked."""
    leaders: list[str]
    rivals: list[str]
    """Those that are weaker than the strongest, but not significantly."""
    small_sample: bool
    """Whether there are fewer than 30 rows, or fewer than 10 for each slope and 100 residual degrees of freedom."""
