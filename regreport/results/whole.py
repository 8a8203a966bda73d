"""results.json as a whole: the analysis, unrounded and in no language."""

from typing import Literal, NotRequired, cast, final

from typing_extensions import TypedDict

from regreport.results.changes import Changes
from regreport.results.data import DataResult
from regreport.results.estimates import Number, Tested
from regreport.results.findings import Conclusion
from regreport.results.hypotheses import HypothesisResult
from regreport.results.model import ModelResult
from regreport.results.monitored import Monitoring

FORMAT: Literal[1] = 1
Role = Literal["reduced", "full"]


class Basis(TypedDict):
    """What was done to make the scores comparable."""

    rows: int
    shared_rows: bool
    """Whether a model was refitted to the rows that all share."""
    rescaled: bool
    """Whether the responses were put on one scale."""
    recentred: bool
    """Whether R² was measured from the mean for a model without an intercept."""
    unweighted: bool
    """Whether weights were set aside."""


class Choice(Basis):
    by: str
    on: str | None
    """validation or cross_validation, if the criterion is an error."""
    named: bool
    """Whether `choose` named the model."""
    scores: dict[str, Number]
    """Made comparable. A perfect fit's AIC or BIC is null, and wins."""
    leaders: list[str]
    unranked: dict[str, str]
    """Why a model has no score."""
    differences: list[str]
    """What keeps the models' own figures from being compared at face value."""
    rivals: bool
    """False if the models answer different questions. `chosen` then only says which one comes first in a summary."""
    same_as: dict[str, str]
    """For a model that has the same fit as the chosen one or an earlier one, that model."""
    runner_up: str | None
    close: bool
    """Whether the runner-up's AIC or BIC is within 2 of the best."""
    favoured: dict[str, str]
    """The best model by each criterion on which all can be compared at face value."""


class NestedTest(Tested):
    test: Literal["f", "chi_square"]
    critical: Number
    significant: bool | None


class Gain(NestedTest):
    """What the full model gains: a sum of squares or a deviance."""

    kind: str
    """Names the test that decides."""
    robust: NotRequired[NestedTest]
    """By robust standard errors. Where it is present it decides, and paths give the other as `classical`."""
    classical: NotRequired[NestedTest]
    newey_west_lag: NotRequired[int]
    df_clusters: NotRequired[int]
    """The second degrees of freedom of `robust`, if its errors are clustered."""
    rss_reduced: NotRequired[float]
    rss_full: NotRequired[float]
    sum_sq: NotRequired[float]
    deviance_reduced: NotRequired[float]
    deviance_full: NotRequired[float]
    deviance_change: NotRequired[float]


class Pair(TypedDict):
    reduced: str
    full: str


@final
class Comparison(Pair, Gain):
    n: int
    shared_rows: bool
    added: list[str]
    df: int
    df_reduced: int
    df_full: int
    selected: list[Role]
    robust_errors: list[Role]


@final
class SkippedComparison(Pair):
    skipped: str


class Results(TypedDict):
    """A figure that is undefined or infinite is null. Rows are numbered from 1 as they were read."""

    format: Literal[1]
    alpha: float
    seed: int
    versions: dict[str, str]
    data: DataResult
    chosen: str
    choice: Choice
    conclusion: Conclusion
    folds: int | None
    comparisons: list[Comparison | SkippedComparison]
    """The pairs of `compare`."""
    models: dict[str, ModelResult]
    hypotheses: dict[str, HypothesisResult]
    """Those of the spec, in its order. Without any, a thesis has its own and the other templates have none."""
    monitor: NotRequired[Monitoring]
    changes: NotRequired[Changes | None]
    """Null in a first run."""


def deciding_tests(results: Results) -> list[Comparison]:
    """The comparisons that were made, each with its robust test, if it has one, in place of the classical one."""
    return [deciding_test(pair) for pair in results["comparisons"] if "skipped" not in pair]


def deciding_test(pair: Comparison) -> Comparison:
    classical = cast(NestedTest, {key: value for key, value in pair.items() if key in NestedTest.__annotations__})
    return {**pair, **pair["robust"], "classical": classical} if "robust" in pair else pair


def reported_models(results: Results, has_choose: bool) -> list[str]:
    """Those that get a chapter: each distinct model, or with `choose` the chosen one and the remedy that replaces it.

    A model that a hypothesis is tested in always gets one.
    """
    tested = (hypothesis["model"] for hypothesis in results.get("hypotheses", {}).values())
    leading = dict.fromkeys([results["chosen"], results["conclusion"]["model"], *tested])
    distinct = [name for name in results["models"] if name in leading or name not in results["choice"]["same_as"]]
    return [*(leading if has_choose else distinct)]
