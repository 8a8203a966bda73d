"""What the plots of a model's residuals show."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regreport.results.estimates import Number

Reason = Literal["few_rows", "not_sought", "one_row", "slight", "predictor", "unseen", "missed", "from_curve"]


class Pattern(TypedDict):
    clear: bool
    """Whether the `shape` is large enough to see and beyond chance. Otherwise it is at most a faint one."""
    differs: NotRequired[Reason]
    """Why the plot and the tests of its assumption point different ways, or `one_row` if rows apart fail them.

    `missed` is a strong bend along a predictor that the tests pass. `from_curve` is autocorrelation that a missed curve
    makes in rows that are sorted by their fitted values.
    """
    p_without: NotRequired[float]
    """With `one_row`: the smallest p-value of the assumption's tests without the rows apart."""


class Bend(Pattern):
    shape: Literal["none", "up", "down", "wave"]
    """`up` is a U, and `down` an inverted one."""
    share: float
    """Of the scatter about the straight line, the part that the curve accounts for."""
    at: Number
    """Where on the horizontal axis the curve lies furthest from the straight line."""
    turn: Number
    """Where the points turn from falling to rising, or back, if they do."""


class SpreadPattern(Pattern):
    shape: Literal["none", "widens", "narrows", "middle", "ends"]
    """`middle` and `ends` say where it is widest."""
    ratio: Number
    """The mean size of the residuals in the wider third of the rows, over that in the narrower."""


class Distribution(Pattern):
    shape: Literal["none", "right", "left", "heavy", "light", "apart"]
    """Skewed to one side, with heavy or light tails, or normal but for the rows that stand apart."""
    skewness: float


class Order(Pattern):
    shape: Literal["none", "rises", "falls", "waves", "alternates"]
    autocorrelation: float
    longest_run: int
    """Of rows on the same side of zero."""


class AlongPredictor(TypedDict):
    bend: Bend
    spread: SpreadPattern


class Patterns(AlongPredictor):
    """`bend` and `spread` are along the fitted values."""

    distribution: Distribution
    order: Order
    apart: list[int]
    """Up to three rows whose residuals stand apart from the rest, the furthest first."""
    towering: list[int]
    """Up to three rows of a least-squares fit whose Cook's distances are at least 1.5 times those of all others."""
    by_predictor: dict[str, AlongPredictor]
    """For the first 12 numeric columns of a least-squares fit."""
