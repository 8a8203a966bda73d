"""What an ordinal or a multinomial model adds to its results."""

from typing import Literal, NotRequired, cast

from typing_extensions import TypedDict

from regreport.results.estimates import Coefficient, Number, Tested
from regreport.results.findings import CoefficientFinding
from regreport.results.likelihood import PseudoR2
from regreport.results.model import Details, Measures, ModelResult

RARE = 10  # a category with fewer rows
SMALL_CELL = 5  # an expected count below this


class OddsRatio(TypedDict, total=False):
    odds_ratio: Number
    odds_ratio_lower: Number
    odds_ratio_upper: Number


class ChiSquare(Tested):
    df: int


class LikelihoodRatios(TypedDict):
    overall: ChiSquare
    critical: Number
    """Of the overall test, at alpha."""
    partial: dict[str, ChiSquare]
    """Each term after all the others, except the interactions that contain it."""


class ParallelLines(ChiSquare):
    """Whether every threshold has the same slopes. It has `passed` if that is not rejected."""

    test: Literal["likelihood_ratio", "score"]
    """The score test stands in where the model with free slopes is separated or gives negative probabilities."""
    passed: bool
    general_deviance: Number
    """Of the model with free slopes, for the likelihood-ratio test."""
    by_term: dict[str, ChiSquare]
    """If it fails, the score test of each term's own slopes."""
    differing: list[str]
    """The terms for which that test rejects."""
    unordered: NotRequired[dict[str, ChiSquare]]
    """If it fails, each term's likelihood-ratio test in a multinomial model, which does not assume it."""
    changed: NotRequired[list[str]]
    """The terms that have the other verdict there."""


class GoodnessOfFit(TypedDict):
    """Observed against expected counts, for each distinct row of predictors."""

    pearson: ChiSquare
    deviance: ChiSquare
    patterns: int
    small_cells: float
    """The share of expected counts below 5."""
    passed: bool | None
    """Whether neither test rejects. Null if that share is over a fifth, since the tests are then not valid."""


class Profile(TypedDict):
    """Each category's mean probability, if all rows had one value of a variable and kept their other values."""

    values: list[float | str]
    probabilities: dict[str, list[float]]
    start: int
    end: int
    """With `start`, the places in `values` that the report compares: the quartiles, the ends, or two levels."""
    quartiles: bool
    rising: str
    falling: str
    """With `rising`, the categories whose probability changes most between them."""


class CategoryDetails(Measures, PseudoR2):
    categories: dict[str, int]
    """How many rows each has: from low to high, or for a multinomial model with the reference first."""
    empty_categories: list[str]
    """Those of the data that none of the model's rows has."""
    rare_categories: list[str]
    """Those with fewer than 10 rows."""
    null_deviance: float
    separated: bool
    likelihood_ratios: LikelihoodRatios | None
    goodness_of_fit: GoodnessOfFit | None
    profiles: dict[str, Profile]
    """By variable. A separated fit has none."""
    thresholds: NotRequired[dict[str, Coefficient]]
    """Of an ordinal model: logit P(Y ≤ j) is the threshold less the sum of the terms."""
    parallel_lines: NotRequired[ParallelLines | None]


class CategoryResult(ModelResult, CategoryDetails):
    pass


def category_result(entry: ModelResult) -> CategoryResult:
    return cast(CategoryResult, entry)


SLOTS = Details({ModelResult: CategoryDetails, Coefficient: OddsRatio, CoefficientFinding: OddsRatio})
