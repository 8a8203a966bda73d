"""The data's entry in results.json."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regreport.data.reading.record import Reading
from regreport.results.checks import TestResult
from regreport.results.estimates import Number
from regreport.results.patterns import Bend

Strength = Literal["very_weak", "weak", "moderate", "strong", "very_strong"]


class SortKey(TypedDict):
    column: str
    descending: bool


class DataStep(TypedDict, total=False):
    """What one `step` of the preparation did. Each kind has a few of these keys."""

    step: str
    column: str
    columns: list[str]
    expression: str
    names: dict[str, str]
    changes: dict[str, str | None]
    cells: int
    type: str
    by: list[SortKey]
    for_series: bool
    items: list[str]
    reverse: list[str]
    range: list[float] | None
    score: Literal["sum", "mean"]
    replaces: bool
    kept: int
    removed: int
    undecided: int
    from_all_rows: list[str]
    unit: str
    length: int
    first: str
    last: str
    undated: int
    train: int
    validation: int
    test: int
    in_order: bool


class ColumnSummary(TypedDict, total=False):
    """Numbers have the figures from `mean` to `max`, dates `first` and `last`, and others their 50 commonest levels."""

    type: str
    n: int
    missing: int
    mean: Number
    sd: Number
    min: Number
    q1: Number
    median: Number
    q3: Number
    max: Number
    first: str
    last: str
    level_count: int
    levels: dict[str, int]


class File(TypedDict):
    file: str | None
    sha256: str
    reading: Reading
    """What the reader decided or set aside, by topic."""


class StackedFile(File):
    rows: int
    first_row: int
    last_row: int


class UnusableFiles(TypedDict):
    """Stacked files whose rows are all lost, because they lack the same `columns` or spell one otherwise."""

    reason: Literal["column", "spelling"]
    files: list[str]
    columns: list[str]
    count: int
    spelling: NotRequired[str]
    rename: NotRequired[str]


class ResponseShape(TestResult):
    """The chosen model's untransformed response, and a `test` of its normality."""

    name: str
    test: str


class Correlation(TypedDict):
    """Pearson's, on the `n` rows that have both values, with the two-sided p-value of R's `cor.test`."""

    r: Number
    n: int
    p_value: Number
    significant: bool
    strength: Strength
    """By the size of r, in steps of 0.2."""


class Trend(TypedDict):
    """The points of the line through a scatter."""

    x: list[float]
    y: list[float]


class Cloud(Correlation):
    """The response against a numeric predictor."""

    bend: Bend
    trend: Trend
    """Straight unless the bend is clear. For an event, its share in up to five groups of rows."""
    apart: list[int]
    """The few rows that lie far from the others, either sideways or from their trend."""
    swaying: NotRequired[list[int]]
    """Those of them that pull r the same way, if together they change it by 0.2 or more."""
    r_without: NotRequired[float]
    """Without the swaying rows."""


class Groups(TypedDict):
    """The response in the categories of a predictor: its median, or the share of an event."""

    categories: int
    lowest: str
    highest: str
    low: float
    high: float


class Scatter(TypedDict):
    """The chosen model's response against the candidates, or those most closely related to it."""

    candidates: int
    is_event: bool
    clouds: dict[str, Cloud]
    groups: dict[str, Groups]


class Rate(TypedDict):
    """The chosen model's response for each `per` units of its exposure, and the rows of its two ends."""

    per: int
    mean: float
    min: float
    max: float
    lowest: int
    highest: int


class CrossMeans(TypedDict):
    """A numeric predictor in each category of the response."""

    mean: dict[str, float]
    sd: dict[str, Number]
    eta_squared: float
    """The share of its variance that lies between the categories."""


class CrossCounts(TypedDict):
    cells: dict[str, dict[str, int]]
    """By the predictor's level, then the response's category."""
    category: str
    """The one whose share differs most between two levels: by `gap`, from `lowest` to `highest`."""
    lowest: str
    highest: str
    gap: float


class CrossTables(TypedDict):
    """The chosen model's categories or event against its candidates, on its rows. Too many of a kind are left out."""

    categories: dict[str, int]
    means: dict[str, CrossMeans]
    """Empty for a response of 0 and 1, which has correlations with its numeric predictors."""
    counts: dict[str, CrossCounts]


class Period(TypedDict):
    """The times that the rows cover."""

    column: str
    first: str
    last: str
    step: Literal["day", "week", "month", "quarter", "year"] | None
    """The usual one between rows, if no two share a time."""
    names_rows: bool
    """Whether each row has a time of its own."""


class PanelShape(TypedDict):
    """The units and periods of the prepared rows."""

    unit: str
    time: list[str]
    """One column, or a year with its part."""
    declared: bool
    """By `data.panel`. Otherwise the two columns were recognised."""
    units: int
    periods: int
    first: NotRequired[str]
    """Only of a declared panel."""
    last: NotRequired[str]
    fewest: int
    """Periods of one unit."""
    most: int
    balanced: bool


class DataResult(File):
    source: str
    files: NotRequired[list[StackedFile]]
    unusable_files: NotRequired[list[UnusableFiles]]
    cases: File | None
    """The file of `predict.data`."""
    rows_read: int
    columns_read: int
    rows: int
    """After preparation."""
    steps: list[DataStep]
    identifiers: dict[str, list[str]]
    """For each model, the predictors that only name the rows."""
    missing: dict[str, int]
    columns: dict[str, ColumnSummary]
    """Those in a formula."""
    correlations: dict[str, dict[str, Number]]
    logged: dict[str, str]
    """The columns that every model takes only as a logarithm, and its function. `correlation_tests` and the clouds of
    `scatter` are of those logarithms."""
    correlation_tests: dict[str, dict[str, Correlation]]
    """Of every pair. Among more than seven numeric columns, only the pairs with the chosen model's response."""
    overlapping: list[str]
    """Of the columns after the first, the two that correlate most, if they do by 0.8 or more."""
    skewed: dict[str, Literal["left", "right"]]
    """The columns whose skewness is beyond 1, and the side of their long tail."""
    response: ResponseShape | None
    scatter: Scatter
    rate: NotRequired[Rate]
    """If there is one, it stands for the response in `correlation_tests` and `scatter`."""
    cross_tables: NotRequired[CrossTables]
    period: Period | None
    panel: NotRequired[PanelShape]
