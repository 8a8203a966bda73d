"""One model's entry in results.json: what every method gives, and how it adds its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NotRequired

from typing_extensions import TypedDict

from regreport.methods import FITS, METHODS
from regreport.methods.description import EffectScale
from regreport.results.checks import Advice, BoxCox, Checked, Remedy, RemedyLink
from regreport.results.curves import Course
from regreport.results.estimates import Interval, Listed, Number, Tested
from regreport.results.findings import Change, Finding, TermFinding
from regreport.results.joint import CurveFinding
from regreport.results.patterns import Patterns
from regreport.results.predictions import Coverage, EstimatedSpread, FittedRow, Prediction
from regreport.results.selection import SearchResult, Selection
from regreport.results.sensitivity import WithoutRow

FIRST_ROWS = 6


class Clusters(TypedDict):
    """Those of clustered standard errors, whose t and F tests have `count` - 1 degrees of freedom."""

    column: str
    count: int
    too_few: bool
    """Below 30, where such errors tend to be too small."""


class Clustered(Tested):
    change: Change | None
    """`lost` or `gained`, if its verdict is not that of the model's own test."""


class ByUnit(TypedDict):
    """A model's tests again, with standard errors clustered by the panel's unit. The units' own dummies have none."""

    clusters: Clusters
    coefficients: dict[str, Clustered]
    terms: dict[str, Clustered]
    curves: dict[str, Clustered]
    overall: Clustered | None
    comparable: dict[str, Interval]
    """Each coefficient's `comparable`, with the clustered interval."""
    intervals: dict[str, Interval]
    """Each coefficient itself, with that interval."""


class Measures(TypedDict, total=False):
    """The figures that some methods have and others lack. Measures of fit are on the model's scale."""

    r2: Number
    adj_r2: Number
    predicted_r2: Number
    press: Number
    sigma: Number
    deviance: float
    deviance_explained: Number
    dominant_row: int | None
    """The most influential row, if its Cook's distance is 1 or more."""
    iterations: int
    rho: float
    """Of a differenced fit: the share of the row before that is taken off each row."""
    newey_west_lag: int
    lone_rows: Listed
    """Rows of leverage 1, from which a robust standard error learns nothing."""


class ModelResult(Checked, Measures):
    fit: str
    family: str
    """The method that the fit belongs to."""
    original_response: str
    """`y`, if the response is `log(y)`."""
    terms: list[str]
    intercept: bool
    rows_incomplete: int
    perfect_fit: bool
    df_residual: Number
    log_lik: Number
    parameters: int
    """As many as AIC and BIC count."""
    aic: Number
    bic: Number
    effect_scale: EffectScale | None
    """What a coefficient measures. Null for a fit without coefficients."""
    aliased: dict[str, list[str]]
    """For each coefficient that cannot be estimated, those whose columns make it up."""
    from_response: list[str]
    """Predictors that only restate the response."""
    findings: dict[str, TermFinding]
    """For each term, by its partial test."""
    curve_findings: dict[str, CurveFinding]
    """For each variable that enters as several terms and is in no interaction, by its column."""
    overall_finding: Finding
    """For all terms together."""
    advice: dict[str, list[Advice]]
    """For each violated assumption, the best first."""
    remedied_by: dict[str, RemedyLink]
    replaced_by: str | None
    """The remedy that takes this model's place in the conclusion."""
    prediction_interval: Coverage
    first_rows: list[FittedRow]
    curve: NotRequired[Course]
    """Of a model of one numeric column: its fitted values along that column, on the response's original scale."""
    patterns: NotRequired[Patterns]
    """What the residual plots show. A perfect fit has none, nor has one of fewer than 8 rows."""
    sensitivity: NotRequired[list[WithoutRow]]
    """Of a model that has a chapter: its most influential rows, then others that change a verdict."""
    predictions: NotRequired[list[Prediction]]
    """The first 200 cases; predictions.csv has all."""
    prediction_count: NotRequired[int]
    predictions_interval: NotRequired[str | None]
    """prediction, confidence or null. A fit without prediction intervals gives confidence intervals, if it has them."""
    predictions_lack: NotRequired[list[str]]
    """In place of predictions, the columns that the cases lack."""
    weights: NotRequired[str]
    spread: NotRequired[EstimatedSpread]
    """Where the weights are estimated from the residuals."""
    standard_errors: NotRequired[str]
    clusters: NotRequired[Clusters]
    ignores_units: NotRequired[bool]
    """The data is a panel, and the model's standard errors do not allow for all that a unit's rows share."""
    by_unit: NotRequired[ByUnit]
    """Of such a model, if it is fitted by least squares."""
    excluded_rows: NotRequired[list[int]]
    """The first 100 of the rows that `exclude` left out."""
    excluded_count: NotRequired[int]
    box_cox: NotRequired[BoxCox]
    remedy: NotRequired[Remedy]
    selection: NotRequired[Selection]
    search: NotRequired[SearchResult]


def is_tested(entry: Checked) -> bool:
    """Whether any of a model's coefficients has a p-value."""
    return any(row["p_value"] is not None for row in entry["coefficients"].values())


def df_test(entry: ModelResult) -> Number:
    """The degrees of freedom of a model's t tests."""
    return entry["clusters"]["count"] - 1 if "clusters" in entry else entry["df_residual"]


def allowed_for(entry: ModelResult) -> list[str]:
    return entry["remedy"]["allowed_for"] if "remedy" in entry else []


def gives_probabilities(entry: ModelResult) -> bool:
    return FITS[entry["fit"]].response == "event"


@dataclass(frozen=True)
class Details:
    """The `SLOTS` of a method's `results` module."""

    adds: Mapping[type, type]  # for a shared TypedDict, the one with the keys that the method adds to it
    as_reported: Callable[[ModelResult], ModelResult] | None = None  # if other tests may stand in for a fit's own


def as_reported(entry: ModelResult) -> ModelResult:
    """A model's entry with the tests that its report rests on."""
    details: Details = METHODS[entry["family"]].slots("results")
    return details.as_reported(entry) if details.as_reported else entry
