"""What a questionnaire adds to the data's results."""

from typing import Literal, cast, get_args

from typing_extensions import TypedDict

from regreport.results.data import ColumnSummary, DataResult
from regreport.results.estimates import Number
from regreport.results.model import Details
from regreport.results.whole import Results

Fault = Literal["weak", "negative", "constant", "constant_total"]
Doubt = Literal["weak", "opposed"]
Category = Literal["low", "medium", "high"]
CATEGORIES: tuple[Category, ...] = get_args(Category)


class Item(TypedDict):
    mean: float
    sd: float
    counts: dict[str, int] | None
    """Of each answer, if there are at most 11."""
    category: Category | None
    """Of its mean."""
    constant: bool
    r: Number
    """With the total, which holds the item itself."""
    p_value: Number
    corrected_r: Number
    """With the total of the other items."""
    corrected_p_value: Number
    alpha_if_deleted: Number
    valid: bool
    """By the correlation that the scale's `validity` names."""
    fault: Fault | None
    """Why it is not valid."""
    runs_against: bool
    """Whether its correlation is significantly negative, as when it should have been reversed."""
    doubt: Doubt | None
    """For an item that is valid only because the total includes it: how it correlates with the other items."""


class Categories(TypedDict):
    """The range of the answers cut into three equal intervals. A value on an edge belongs to the lower one."""

    edges: list[float]
    """From the lowest answer to the highest: those of `range`, or else those that were given."""
    mean: float
    """Of all the answers to the scale's items."""
    of_mean: Category
    above_middle: float
    """The share of those answers that lie above the middle of the range."""
    below_middle: float
    respondents: dict[Category, int]
    """How many have their own mean answer in each."""


class ScaleResult(TypedDict, total=False):
    """With fewer than three respondents it is `skipped`."""

    reverse: list[str]
    range: list[float] | None
    score: Literal["sum", "mean"]
    n: int
    rows_incomplete: int
    skipped: Literal["few_respondents"]
    df: int
    validity: Literal["total", "corrected"]
    r_critical: float
    valid: bool
    cronbach_alpha: Number
    reliability_limit: float
    reliable: bool | None
    negative_alpha: bool
    reliable_without: str | None
    """Of an unreliable scale: the item whose removal helps most, if that is enough."""
    categories: Categories | None
    """Null if every answer is the same and there is no `range`."""
    items: dict[str, Item]


class QuestionnaireDetails(TypedDict, total=False):
    scales: dict[str, ScaleResult]
    respondents: dict[str, ColumnSummary]
    """The columns that put the respondents into groups."""


def questionnaire_of(results: Results) -> QuestionnaireDetails:
    return cast(QuestionnaireDetails, results["data"])


def scales_of(results: Results) -> dict[str, ScaleResult]:
    return questionnaire_of(results).get("scales", {})


SLOTS = Details({DataResult: QuestionnaireDetails})
