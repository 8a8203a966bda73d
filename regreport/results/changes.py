"""`changes` in results.json: what differs from the run before. A change `is_news` if chance does not explain it."""

from typing import Generic, Literal, NotRequired, Required, TypeVar

from typing_extensions import TypedDict

from regreport.results.estimates import Number

T = TypeVar("T")
Cause = Literal["data", "spec", "version", "unknown"]
Presence = Literal["added", "removed"]
ColumnChanges = dict[Literal["added", "removed", "retyped"], list[str]]


class Shift(TypedDict, Generic[T]):
    before: T
    now: T


class Fault(TypedDict, total=False):
    """A fault in the delivery of data. It concerns `count` rows, out `of` so many."""

    kind: Required[Literal["unusable", "repeated", "shrunk", "cut_off", "retyped"]]
    reason: Required[str]
    model: str
    count: int
    of: int
    rows: list[list[int]]
    """The first and last of each stretch."""
    columns: list[str]
    files: list[str]
    spelling: str
    rename: str
    newest: str
    """The date on which the window ends."""
    since: int
    """The earlier run that found it."""
    first: int
    """The first of the rows that are not yet mended."""


class RowCounts(TypedDict, total=False):
    """Of the rows as they were read. Absent if the earlier run cannot be made again."""

    added: int
    removed: int
    edited: int
    edited_columns: list[str]
    left: int
    """Still in the data, but no longer analysed."""


class RowChanges(RowCounts):
    """`before` and `now` count the rows that the chosen model could use."""

    before: int
    now: int
    most: int | None
    """The most that a run has used since the last fault or edit of the spec."""


class LevelChange(TypedDict):
    column: str
    change: Presence
    levels: list[str]
    count: int


class Drift(TypedDict):
    """A predictor's mean, its spread or the share of a `level`, in the earlier rows and in the new ones."""

    column: str
    kind: Literal["mean", "spread", "share"]
    level: NotRequired[str]
    before: float
    now: float
    p_value: float


class Judged(TypedDict):
    is_news: bool
    p_value: NotRequired[Number]


class ChoiceChange(Judged):
    before: str
    now: str


class CoefficientChange(Judged):
    name: str
    before: float
    now: float
    p_before: Number
    p_now: Number
    changed_sign: bool
    significance: Literal["gained", "lost"] | None
    left_interval: bool
    """Whether the estimate lies outside its earlier interval."""


class TermChange(Judged):
    term: str
    change: Presence
    is_forced: bool
    """No selection decided it, as when a column came or went under a `.`."""


class VerdictChange(Judged):
    assumption: str
    passed: bool


class NewRowsTest(Judged):
    statistic: Number
    df1: int
    df2: int


class NewReference(TypedDict):
    variable: str
    before: str
    now: str


class NewRowScores(TypedDict, total=False):
    """How the earlier model predicted the new rows, on the response's original scale."""

    n: Required[int]
    not_predicted: Required[int]
    rmse: Number
    expected_rmse: Number
    bias: Number
    level: float
    coverage: Number
    accuracy: float
    expected_accuracy: float
    is_held_out: bool
    """Whether the expected accuracy was measured on held-out rows."""


class ModelChanges(TypedDict):
    has_news: bool
    is_tested: bool
    """Whether the changes were tested against chance."""
    response: Shift[str] | None
    fit: Shift[str] | None
    converged: Shift[bool] | None
    separated: Shift[bool] | None
    coefficients: list[CoefficientChange]
    terms: list[TermChange]
    verdicts: list[VerdictChange]
    rebased: list[NewReference]
    """The factors that have another reference level."""
    is_restated: bool
    """Whether the coefficients come from today's rows fitted in the earlier model's form."""
    wild_rows: list[int]
    """The earlier rows that the tests left out."""
    prediction: NewRowScores | None
    chow: NewRowsTest | None
    errors: NewRowsTest | None
    """Whether the errors of prediction are larger than expected."""
    departs: bool
    """Whether `chow` or `errors` is news."""
    is_biased: NotRequired[bool]
    """Whether it departs, and the mean error of its predictions is over half their RMSE."""


class Changes(TypedDict):
    has_news: bool
    has_moved: bool
    """Whether the news includes the choice of model, a coefficient, a term or a verdict."""
    cause: Cause
    is_recomputed: bool
    """This version gives the earlier data other figures but the same conclusion, and those figures were used."""
    faults: list[Fault]
    rows: RowChanges
    columns: ColumnChanges | None
    levels: list[LevelChange]
    drift: list[Drift]
    chosen: ChoiceChange | None
    models: dict[str, ModelChanges]
