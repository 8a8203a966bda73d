"""The tests of a model's assumptions, the verdicts, and the remedies."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regreport.results.estimates import Coefficient, Number, Tested
from regreport.results.findings import CoefficientFinding
from regreport.results.patterns import Patterns
from regreport.results.predictions import Errors

FormulaAdvice = Literal["log", "sqrt", "square", "log_predictor", "trend", "lag", "drop"]
FitAdvice = Literal["huber", "ridge", "lasso", "negative_binomial", "firth"]
AdviceKind = Literal[
    FormulaAdvice, "box_cox", "weights", "estimated_weights", "hc3", "newey_west", "clustered", FitAdvice, "exclude"
]


class TestRow(TypedDict, total=False):
    """The figures of a test, for the whole model or for one term."""

    passed: bool | None
    statistic: Number
    p_value: Number
    critical: float | dict[str, float] | None
    """`dl` and `du` for Durbin-Watson; `lower` and `upper` for a test with two tails."""
    df: int
    df1: int
    df2: int
    r2: Number
    """Of the test's auxiliary regression."""
    few_repeats: bool
    """The lack-of-fit test rests on a few ties, too few to measure the pure error."""
    estimate: Number
    std_error: Number
    vif: Number
    tolerance: float
    judged: Number
    """The figure that is held against `vif_limit`: GVIF^(1/df), without product and power terms."""


class Dimension(TypedDict):
    """A row of SPSS's collinearity diagnostics."""

    eigenvalue: float
    condition_index: Number
    proportions: dict[str, float]


class TestResult(TestRow, total=False):
    """A test that did not run has only `skipped`."""

    skipped: str
    no_verdict: str
    """Why the test is printed but not valid for this model."""
    caution: str
    """Why its result is to be read with care, though it decides."""
    stands_in_for: str
    accompanies: str
    all_rows: int
    """It was run on this many rows, since a random split had parted each row from its neighbours."""
    by_term: dict[str, TestRow]
    curve_in: str
    """The lack-of-fit test is of the model's own curve in this column. Its `by_term`, of lines, decides nothing."""
    constant: TestRow
    by_construction: bool
    """Whether the model has a constant, which forces the residuals' mean to zero and leaves nothing to test."""
    skewness: float
    excess_kurtosis: float
    exact: bool
    """Whether the p-value is exact."""
    sd: float
    positive: float
    negative: float
    """Kolmogorov-Smirnov's largest gaps above and below the normal curve are `positive` and `negative`."""
    p_value_negative: float
    """Durbin-Watson's p-value against negative autocorrelation."""
    side: Literal["positive", "negative"] | None
    """The autocorrelation that Durbin-Watson finds, if it fails."""
    autocorrelation: float
    expected: float
    """The autocorrelation that Wooldridge's test expects of uncorrelated errors."""
    mean_correlation: float
    """Of Pesaran's test: between the residuals of two units."""
    units_tested: int
    """If they are only so many, evenly spaced, of the units of a large unbalanced panel."""
    zone: str | None
    no_bounds: str
    k: int
    runs: int
    expected_runs: float
    median: float
    below: int
    at_or_above: int
    spss: Tested
    """The runs test with SPSS's correction for continuity. Where it is present, it decides."""
    limit: float
    dimensions: list[Dimension]
    ill_conditioned: bool
    """Whether the largest condition index is 30 or more."""
    row: int
    p_value_unadjusted: float


class Verdict(TypedDict):
    """It fails if any test that it `rests_on` does. With no valid test, `passed` is null."""

    passed: bool | None
    tests: list[str]
    rests_on: list[str]
    tests_disagree: bool
    moot: NotRequired[bool]
    """The assumption does not arise, so reports leave it out: rows without an order, or a lone predictor."""
    weak: NotRequired[bool]
    """It fails narrowly: by no more than half of its tests, with p at least alpha over their number, or over 2."""
    ordered: NotRequired[bool]
    """Of independence: the rows are sorted, or follow a column of time."""


class Checked(TypedDict):
    """What a model and its unremedied original both have."""

    formula: str
    """As fitted, after any selection."""
    response: str
    n: int
    converged: bool
    coefficients: dict[str, Coefficient]
    coefficient_findings: dict[str, CoefficientFinding]
    tests: dict[str, TestResult]
    assumptions: dict[str, Verdict]
    errors: dict[str, Errors]
    """By the rows that they were measured on: train, validation, cross_validation or test."""
    r2: NotRequired[Number]


class Remedy(TypedDict):
    """What a model's own remedies did to each assumption, against the `original` without them."""

    kinds: list[str]
    mended: list[str]
    allowed_for: list[str]
    """Violations that robust standard errors make harmless."""
    still_violated: list[str]
    newly_violated: list[str]
    original: Checked
    original_patterns: NotRequired[Patterns]
    """What the original's residual plots show."""


class RemedyLink(TypedDict):
    """How another model of the spec remedies this one, and the assumptions that it `mends`."""

    kinds: list[str]
    removed: list[str]
    added: list[str]
    mends: list[str]


class Advice(TypedDict):
    """A remedy that the report advises."""

    kind: AdviceKind
    column: NotRequired[str]
    weights: NotRequired[str]
    term: NotRequired[str]
    kept: NotRequired[list[str]]
    gains: NotRequired[list[str]]
    """With these standard errors, the coefficients that become significant."""
    loses: NotRequired[list[str]]
    """Those that cease to be."""
    for_rows_apart: NotRequired[bool]
    """It does not help without the rows whose residuals stand apart, so reports do not advise it."""


class BoxCox(TypedDict):
    """The best `power` with its interval, and the rounded one that was `used`."""

    response: str
    power: float
    used: float
    lower: Number
    upper: Number
    at_limit: bool
    depth: float
    """How far the log-likelihood falls to the ends of the interval."""
    p_value_none: float
    p_value_log: float
    rejects_none: bool
    """Whether the data reject the response as it is."""
    rejects_log: bool
    profile: list[list[Number]]


def reported_verdicts(entry: Checked) -> dict[str, Verdict]:
    return {name: verdict for name, verdict in entry["assumptions"].items() if not verdict.get("moot")}


def reported_tests(entry: Checked) -> dict[str, TestResult]:
    moot = {test for verdict in entry["assumptions"].values() if verdict.get("moot") for test in verdict["tests"]}
    return {name: deciding_part(test) for name, test in entry["tests"].items() if name not in moot}


def deciding_part(test: TestResult) -> TestResult:
    """Without the straight lines, where a curve was tested."""
    if "curve_in" in test:
        test = test.copy()
        test.pop("by_term", None)
    return test


def passed(entry: Checked, assumption: str) -> bool | None:
    """None for one that was not tested, or that does not arise."""
    verdicts = reported_verdicts(entry)
    return verdicts[assumption]["passed"] if assumption in verdicts else None


def is_negative_side(test: TestResult) -> bool:
    """Whether Durbin-Watson finds negative autocorrelation, or finds none and lies above 2."""
    if "p_value_negative" not in test:
        return False
    return test["side"] == "negative" if test["side"] else (test["statistic"] or 0) > 2


def critical_values(test: TestRow) -> dict[str, float]:
    """A test's bounds by their names, or its lone one as `critical`."""
    found = test.get("critical")
    return found if isinstance(found, dict) else {} if found is None else {"critical": found}
