"""What a generalized linear model adds to its results."""

from dataclasses import dataclass
from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from regreport.core.arrays import Floats
from regreport.results.checks import TestResult
from regreport.results.estimates import Coefficient, Estimate, Number, Tested
from regreport.results.findings import CoefficientFinding
from regreport.results.likelihood import PseudoR2
from regreport.results.model import Details, Measures, ModelResult
from regreport.results.predictions import Classification
from regreport.results.rows import Rows
from regreport.results.whole import Comparison, NestedTest

DISCRIMINATION = {"excellent": 0.9, "good": 0.8, "fair": 0.7}  # the least AUC of each


class Ratios(TypedDict, total=False):
    """A coefficient of a generalized linear model has the ratio that its `effect_scale` names, with its limits."""

    odds_ratio: Number
    odds_ratio_lower: Number
    odds_ratio_upper: Number
    rate_ratio: Number
    rate_ratio_lower: Number
    rate_ratio_upper: Number
    mean_ratio: Number
    mean_ratio_lower: Number
    mean_ratio_upper: Number


class DevianceTest(Tested):
    """What the terms take off the deviance."""

    df: int
    deviance: Number
    critical: NotRequired[Number]
    """At alpha. Only the overall test that the finding rests on has it."""


class DevianceTests(TypedDict, total=False):
    test: Literal["f", "chi_square"]
    overall: DevianceTest
    sequential: dict[str, DevianceTest]
    partial: dict[str, DevianceTest]


class QuasiPoisson(DevianceTests):
    coefficients: dict[str, Coefficient]


class Overdispersion(Tested):
    """Pearson's test. If it has not `passed`, the report and the paths give the quasi-Poisson figures."""

    df: int
    ratio: float
    error_factor: float
    """What the standard errors are multiplied by."""
    small_means: bool
    """Whether so many means are below 1 that the p-value is rough."""
    passed: bool
    quasi_poisson: QuasiPoisson


class PureLevel(TypedDict):
    variable: str
    level: str
    row_count: int
    outcome: int


class Separation(TypedDict):
    """The terms that predict some rows perfectly, and the coefficients that have no finite estimate."""

    kind: Literal["complete", "quasi_complete"]
    terms: list[str]
    levels: list[PureLevel]
    coefficients: list[str]
    row_count: int


class AgainstPoisson(Tested):
    """The likelihood-ratio test of a negative binomial fit. Poisson's lies at the edge of what theta can be, so the
    p-value is half that of χ² on 1 df."""

    significant: bool
    log_lik: float
    """Of the Poisson model with the same terms."""
    aic: float


class Penalized(TypedDict):
    """Firth's penalized deviances: -2 times logistf's log-likelihoods. The tests are of their differences."""

    deviance: Number
    null_deviance: Number
    separation: Separation | None
    """What leaves the ordinary logistic fit without finite estimates."""


class Roc(TypedDict):
    false_positive_rate: list[float]
    true_positive_rate: list[float]


class Calibration(TypedDict):
    """The mean probability and the share of events in each tenth of the rows."""

    predicted: list[float]
    observed: list[float]


class OwnClassification(Classification):
    roc: Roc
    calibration: Calibration
    discrimination: Literal["poor", "fair", "good", "excellent"]
    """By Hosmer and Lemeshow's limits for the AUC: 0.7, 0.8 and 0.9."""
    worst_group: int
    """The place in `calibration` of the group whose share of events is furthest from its probability."""


class Calibrated(TestResult, total=False):
    gap: float
    """Of Hosmer and Lemeshow's groups: the most percentage points between a probability and the observed share."""


class WaldTest(Tested):
    df: int
    significant: bool | None


class InfluentialRow(TypedDict):
    row: int
    cooks_distance: float
    leverage: float
    deviance_residual: float


class GlmDetails(Measures, PseudoR2):
    link: str
    null_deviance: float
    df_null: int
    dispersion: Number
    deviance_tests: DevianceTests | None
    separated: bool
    separation: Separation | None
    most_influential: InfluentialRow | None
    """Of overdispersed counts it has plain Poisson's distance; the report has the quasi-Poisson one."""
    far_residuals: int
    """How many deviance residuals are beyond 2 in size."""
    events: NotRequired[int]
    deviance_per_df: NotRequired[float]
    wald_tests: NotRequired[dict[str, WaldTest]]
    """Wald's χ² for each term of several coefficients, where a coefficient is tested by Wald's z."""
    mean_density: NotRequired[float]
    """Of a probit model: the mean of the normal density at the rows' linear predictors."""
    marginal_effects: NotRequired[dict[str, Estimate]]
    """Of a probit model, by coefficient: the average change in the probability for one unit, or from the reference."""
    classification: NotRequired[OwnClassification | None]
    overdispersion: NotRequired[Overdispersion | None]
    theta: NotRequired[Number]
    """A negative binomial count has the variance mean + mean² / theta. Null if it runs to infinity, which makes the fit
    Poisson's. The null deviance and the tests of terms hold it at this value."""
    theta_std_error: NotRequired[Number]
    against_poisson: NotRequired[AgainstPoisson | None]
    penalized: NotRequired[Penalized]
    """With it, a coefficient's `statistic` is the signed root of its penalized likelihood-ratio χ², and its limits are
    profile ones."""


class PlainPoisson(TypedDict):
    coefficients: dict[str, Coefficient]
    deviance_tests: DevianceTests | None
    dispersion: Number


class GlmResult(ModelResult, GlmDetails):
    poisson: NotRequired[PlainPoisson]  # only as reported, and never in results.json


class PoissonTest(TypedDict, total=False):
    poisson: NestedTest
    """On overdispersed counts, the plain test that the quasi-Poisson one replaces."""


@dataclass(frozen=True, eq=False)
class GlmRows(Rows):
    MEASURES = ("linear_predictor", "deviance_residual", "pearson_residual", "leverage", "cooks_distance")

    linear_predictor: Floats  # NaN for a separated row
    deviance_residual: Floats
    pearson_residual: Floats
    leverage: Floats
    cooks_distance: Floats

    def plotted(self) -> tuple[Floats, Floats, Floats]:
        return self.linear_predictor, self.deviance_residual, self.deviance_residual


def glm_result(entry: ModelResult) -> GlmResult:
    return cast(GlmResult, entry)


def quasi_poisson(entry: ModelResult) -> QuasiPoisson | None:
    """The tests that replace the model's own if the counts are overdispersed."""
    found = glm_result(entry).get("overdispersion")
    return found["quasi_poisson"] if found and not found["passed"] else None


def with_quasi_poisson(entry: ModelResult) -> ModelResult:
    """The quasi-Poisson figures in place of a Poisson model's plain ones, which go under `poisson`."""
    found = glm_result(entry).copy()
    if "overdispersion" not in found or "poisson" in found:
        return entry
    found["poisson"] = {
        "coefficients": found["coefficients"],
        "deviance_tests": found["deviance_tests"],
        "dispersion": found["dispersion"],
    }
    if (test := found["overdispersion"]) and not test["passed"]:
        quasi = test["quasi_poisson"]
        found["coefficients"], found["dispersion"] = quasi["coefficients"], test["ratio"]
        if found["deviance_tests"]:
            tests: DevianceTests = {"test": "f", "overall": quasi["overall"], "partial": quasi["partial"]}
            if "sequential" in quasi:  # the results of version 0.1.0 lack it
                tests["sequential"] = quasi["sequential"]
            found["deviance_tests"] = tests
    return found


SLOTS = Details(
    {
        ModelResult: GlmDetails,
        Coefficient: Ratios,
        CoefficientFinding: Ratios,
        Comparison: PoissonTest,
        TestResult: Calibrated,
    },
    with_quasi_poisson,
)
