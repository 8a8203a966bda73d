"""A selection among a formula's terms, and a search for a line."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regreport.results.estimates import Number, Tested


class Summary(TypedDict, total=False):
    """The measures of fit of a least-squares model during a selection."""

    r: Number
    r2: Number
    adj_r2: Number
    predicted_r2: Number
    cp: Number
    aic: Number
    bic: Number
    press: Number
    sigma: Number
    rmse: Number


class Move(TypedDict):
    action: Literal["add", "drop"]
    term: str
    df: int
    sum_sq: NotRequired[Number]
    rss: NotRequired[float]
    deviance_change: NotRequired[Number]
    deviance: NotRequired[Number]
    criterion: NotRequired[Number]
    """The figure that R's step() prints."""
    statistic: NotRequired[Number]
    p_value: NotRequired[Number]


class SelectionStep(Move, Summary):
    candidates: list[Move]


class Subset(Summary):
    terms: list[str]
    size: int


class LeftOut(Tested):
    """What a term would do if it entered next, as in SPSS's Excluded Variables."""

    term: str
    df: int
    t: Number
    beta_in: Number
    partial_correlation: Number
    tolerance: Number
    significant: bool | None


class Selection(TypedDict, total=False):
    """A stepwise selection has `steps`. A search among subsets has `subsets`, and the place of the `best`."""

    method: Literal["backward", "forward", "both", "best_subset", "all_subsets"]
    by: Literal["aic", "bic", "p_value", "adj_r2", "cp", "press"]
    keep: list[str]
    scope: list[str]
    start_terms: list[str]
    start: Summary
    start_rss: float
    start_deviance: Number
    start_criterion: Number
    steps: list[SelectionStep]
    last_candidates: list[Move]
    stopped: Literal["no_improvement", "no_candidates", "not_confirmed", "perfect_fit", "cycle"]
    enter: Number
    remove: Number
    excluded: list[LeftOut]
    subsets: list[Subset]
    best: int
    favoured: dict[str, int]
    """The place of the best subset by each criterion."""


class FoundLine(TypedDict):
    intercept: float
    slope: float
    loss: float


class Searched(FoundLine):
    """The best line that a search found. Its `excess` is its loss over the exact minimum, less 1."""

    excess: Number
    reached: bool
    tried: int
    best: NotRequired[list[FoundLine]]
    converged: NotRequired[bool]
    path: NotRequired[list[FoundLine]]


class SearchResult(TypedDict):
    loss: Literal["squared", "absolute"]
    ranges: dict[str, list[float]]
    exact: FoundLine
    exact_in_ranges: bool
    margin: float
    """A loss within this share of the minimum counts as the minimum."""
    random: NotRequired[Searched]
    grid: NotRequired[Searched]
    nelder_mead: NotRequired[Searched]
