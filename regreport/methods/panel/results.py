"""What a panel fit adds to its model's results."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NotRequired, cast

import numpy as np
from typing_extensions import TypedDict

from regreport.core.arrays import Floats, Integers
from regreport.methods.panel import Effects
from regreport.results.estimates import Estimate, FTest, Number
from regreport.results.model import Details, Measures, ModelResult
from regreport.results.rows import CheckedRows

Kind = Literal["pooled", "fixed_effects", "random_effects"]
Side = Literal["unit", "time"]
Source = Literal[Side, "error"]
TestName = Literal["chow", "hausman", "lagrange_multiplier"]
MOST_LISTED = 60  # intercepts


class Judged(Estimate):
    significant: bool | None


class Omitted(TypedDict):
    """A column that a fit cannot estimate, and so has no coefficient for."""

    term: str
    reason: Literal["unit", "time", "both", "collinear"]
    """It never changes inside a `unit`, or inside a period (`time`). With `both`, it is the sum of two such columns,
    as a firm's age is. A `collinear` one is made up of its `parts`, once the effects are taken out."""
    parts: list[str]
    """Their coefficients include its effect."""


class Component(TypedDict):
    variance: float
    sd: float
    share: float
    """Of the sum of the variances; EViews and Stata call it rho."""
    truncated: NotRequired[bool]
    """The estimate was negative, and is set to zero."""
    theta: NotRequired[list[float]]
    """The least and the greatest share of a unit's (or a period's) mean that is taken off its rows."""


class OneFit(TypedDict):
    """With the model's own kind of standard errors."""

    coefficients: dict[str, Judged]
    constant: Judged
    """The intercept. Fixed effects have none among their coefficients, and this is the mean of the rows' intercepts:
    EViews's C and Stata's _cons."""
    omitted: dict[str, Omitted]
    r2: Number
    """As plm gives it: within for fixed effects, and of the transformed rows for random effects."""
    adj_r2: Number
    f: FTest | None
    """Of the slopes together."""
    rss: float
    sigma: Number
    df_residual: int
    r2_with_effects: NotRequired[Number]
    """Of fixed effects, counting what the intercepts explain, as EViews does."""
    adj_r2_with_effects: NotRequired[Number]
    components: NotRequired[dict[Source, Component]]
    """Of random effects, by Swamy and Arora's method."""


class ChoiceTest(TypedDict, total=False):
    """A test that did not run has only `skipped`."""

    skipped: Literal["no_random_effects", "no_slopes", "perfect_fit"]
    statistic: Number
    p_value: Number
    critical: Number
    rejects: bool
    df: int
    df1: int
    df2: int
    positive_definite: bool
    """Whether the difference of Hausman's two covariance matrices is, as the test assumes."""
    negative: bool
    """Hausman's statistic came out negative. As in plm, its absolute value is tested."""
    auxiliary: "ChoiceTest"
    """Where that matrix is not positive definite: the same hypothesis by an auxiliary regression, which is always
    defined. It does not decide."""


class Intercept(TypedDict):
    name: str
    rows: int
    effect: float
    """The departure from the constant. A random effect is predicted, and so is shrunk towards zero."""
    intercept: float
    """The constant plus the effect."""


class Intercepts(TypedDict):
    count: int
    listed: list[Intercept]
    """All, in their own order; or if there are over 60, the 10 highest and the 10 lowest, from the highest down.
    intercepts.csv has all."""
    highest: Intercept
    lowest: Intercept


class ClusteredErrors(TypedDict):
    """The coefficients again, with errors that are clustered by unit. The model's `by_unit` has the verdicts."""

    because: list[str]
    """The violated assumptions that call for them."""
    t_critical: Number
    constant: Judged
    coefficients: dict[str, Judged]


class Panel(TypedDict):
    """Of the rows that the model uses."""

    unit: str
    time: str
    units: int
    periods: int
    balanced: bool
    fewest_rows: int
    """Of a unit."""
    most_rows: int
    singletons: dict[Side, int]
    """How many units (or periods) have one row. A fixed effect fits that row exactly, so it tells nothing of slopes."""
    effects: Effects
    chosen: Kind
    """The fit that the model's figures are of."""
    fits: dict[Kind, OneFit]
    """With `fit: panel` all three, unless the units (or periods) are too few for random effects. Otherwise one."""
    tests: NotRequired[dict[TestName, ChoiceTest]]
    """Only with `fit: panel`. They rest on the classical errors."""
    intercepts: dict[Side, Intercepts]
    """Empty for the pooled fit."""
    between_share: dict[str, float]
    """For the response and each numeric variable, the share of its variance that lies between the units."""
    uncured: list[str]
    """The violated assumptions, of the errors' variance and independence, that the clustered errors do not allow for,
    whether those are the model's own or stand beside them."""
    clustered: NotRequired[ClusteredErrors]
    """If the model's own errors are classical, and a check of the errors' variance or independence fails."""


class PanelDetails(Measures):
    panel: Panel
    t_critical: Number
    f: FTest | None
    term_tests: dict[str, FTest]


class PanelResult(ModelResult, PanelDetails):
    pass


@dataclass(frozen=True, eq=False)
class Grouping:
    """The units, or the periods."""

    column: str
    codes: Integers  # for each row, a place in `names`
    names: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class PanelRows(CheckedRows):
    """`fitted` includes the effects. The residuals of random effects are those of the transformed rows."""

    groups: Mapping[Side, Grouping]
    effects: Mapping[Side, Floats]  # for each name of a side that has them
    constant: float
    transformed_y: Floats  # demeaned, quasi-demeaned or as it was: what least squares was run on
    transformed_x: Callable[[], Floats]  # the same, with a column for each coefficient

    def intercepts(self) -> Iterator[tuple[str, str, int, float, float]]:
        for side, effects in self.effects.items():
            own = self.groups[side]
            for name, rows, effect in zip(own.names, np.bincount(own.codes).tolist(), effects.tolist(), strict=True):
                yield own.column, name, rows, effect, self.constant + effect


def panel_result(entry: ModelResult) -> PanelResult:
    return cast(PanelResult, entry)


def chosen_fit(entry: ModelResult) -> OneFit:
    panel = panel_result(entry)["panel"]
    return panel["fits"][panel["chosen"]]


SLOTS = Details({ModelResult: PanelDetails})
