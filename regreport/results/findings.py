"""Whether a term, a coefficient and a whole model matter, and how much. Every verdict in a report is read from here."""

from typing import Literal, NotRequired, TypeVar

from typing_extensions import TypedDict

from regreport.results.estimates import Coefficient, Interval, Number, Tested
from regreport.results.importance import Importance

Direction = Literal["positive", "negative"]
Change = Literal["lost", "gained", "reversed"]
StepKind = Literal["unit", "percent", "sd", "day", "level"]
Sized = Literal["slope", "level", "interaction", "baseline", "turning_point"]  # understood away from the equation
OfCurve = Literal["slope_at_zero", "polynomial", "height", "entangled"]
Form = Literal[Sized, OfCurve, "mean", "constant", "higher_order", "zero", "aliased", "absorbs", "unbounded"]


class Objection(TypedDict):
    """What becomes of a finding under a remedy, and its p-value there."""

    change: Change
    p_value: Number


class Finding(Tested):
    test: str | None
    """The test that it rests on: f, robust_f, wald_f, likelihood_ratio or quasi_f for a term; t, robust_t, wald_z or
    quasi_t for a coefficient."""
    significant: bool | None
    """Null where there is no test."""
    direction: Direction | None
    """The coefficient's sign. A term of several columns has none."""
    overturned_by: dict[str, Objection]
    """The models of the spec that remedy this one and disagree with the finding."""


class Step(TypedDict):
    """An increase of `size` units, percent, standard deviations or days, or a move from the reference to a level."""

    variable: str
    kind: StepKind
    size: float


class Effect(TypedDict):
    """What a coefficient measures. A slope, a level and an interaction have `steps` and a `change`."""

    form: Form
    """A `level` is a category against its reference, or 1 against 0. The intercept is usually a `baseline`. Alone, it
    is the `mean` or a `constant`; beside `poly()`, it is a `height`. A parabola has a `slope_at_zero` and a
    `turning_point`. An `entangled` variable cannot change while the others stay fixed. `absorbs` marks a coefficient
    that includes an aliased one's effect."""
    steps: NotRequired[list[Step]]
    change: NotRequired[float]
    """The change in the response for the `steps`, on the model's scale (log-odds, for a logistic model)."""
    ratio: NotRequired[float]
    """The factor by which the `steps` multiply the odds, the mean, or `y` in `log(y)`. Absent if it is extreme."""
    relative_change: NotRequired[float]
    """The ratio less 1."""
    mean_change: NotRequired[float]
    """On a `latent` scale, where exp(b) is no ratio: the average marginal effect of the `steps` on the probability."""
    value: NotRequired[float]
    """Of a baseline, a mean or a constant: the prediction, with any link undone. Absent if it is extreme."""
    at: NotRequired[Number]
    """Where a parabola turns."""
    outside_data: NotRequired[bool]
    """Whether the point at which the effect holds (the turning point, or zero in the other variables) is outside the
    data."""
    within_data: NotRequired[Direction]
    """A parabola's direction within the data, if it turns outside them."""
    readable: NotRequired["Effect"]
    """The same slope for 10, 100 or more units of a wide range, for 0.1 of a narrow one, or for 10 percent."""


class CoefficientFinding(Coefficient, Finding):
    """A coefficient's figures by the test that is valid for it."""

    effect: Effect
    comparable: Interval
    """On a scale that all coefficients share: as the ratio that `effect_scale` names, or else standardized. On a
    `latent` scale it is the coefficient itself."""
    rank: int | None
    """By the size of the statistic, from 1. Null for the intercept and without an estimate."""


class TermFinding(Finding):
    scope: Literal["whole", "part", "baseline"]
    """It is a `part` if its variables may matter through other terms. A `baseline` is a factor that is tested against
    zero, and not for a difference."""
    sign_tells_all: bool
    """Whether `direction` is that of the variable's whole relation to the response."""
    rank: int
    """By the p-value, from 1."""
    disputed_by: str | None
    """Its most significant coefficient, if that one's own test gives the opposite verdict."""


class Conclusion(TypedDict):
    """The model that the summary rests on. A finding that a remedy overturns is undecided here."""

    model: str
    findings: dict[str, TermFinding]
    overall_finding: Finding
    importance: dict[str, Importance]
    """Of each model that has coefficients and converged."""


F = TypeVar("F", bound=Finding)


def standing(finding: F) -> F:
    """A finding as a summary may state it: undecided, if a remedy overturns it."""
    if finding["overturned_by"]:
        finding = finding.copy()
        finding["significant"] = finding["direction"] = None
    return finding
