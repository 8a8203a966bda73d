"""What a spec may say. Each field's docstring is its description in the JSON Schema."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from regreport.engine.checks import CHECKS
from regreport.problems import refuse
from regreport.spec.fields import (
    FileName,
    FormulaText,
    Language,
    Names,
    Probability,
    Scalar,
    Section,
    Text,
    checked,
    one_of,
    one_or_many,
    shorthand,
)

Format = Literal["html", "pdf", "json"]
ColumnKind = Literal["number", "integer", "factor", "boolean", "date", "text"]
Method = Literal["backward", "forward", "both"]
TextSlot = Literal[
    "summary", "introduction", "data", "selection", "model", "assumptions", "predictions", "discussion", "conclusion"
]
FORMATS: tuple[Format, ...] = get_args(Format)
CRITERIA = ("aic", "bic", "adj_r2", "press")
RESERVED_NAMES = ("chosen", "formula", *CRITERIA, "rmse", "mae")
LONE_MODEL = "model"

if TYPE_CHECKING:
    TestName = str
else:
    TestName = one_of([*CHECKS, "all"])
Tests = Annotated[list[TestName], one_or_many(TestName)]


class ColumnType(Section):
    type: ColumnKind = "factor"
    levels: list[Scalar] | None = None
    """A factor's levels, in order."""
    reference: Scalar | None = None
    """The level that the others are compared with; the first by default."""


def _by_position_or_name(rename: Any) -> None:
    if not isinstance(rename, list | dict) or not all(
        isinstance(name, str) for name in (rename.values() if isinstance(rename, dict) else rename)
    ):
        raise refuse(
            "this must give a new name for each column it lists", "write `old: new` lines, or a list of all names"
        )


class Data(Section):
    """The table, and the steps that prepare it. They run in the order listed here."""

    path: FileName | None = None
    """A CSV file, relative to the spec."""
    rename: Annotated[
        dict[str, str] | list[str],
        BeforeValidator(checked(_by_position_or_name).func, json_schema_input_type=dict[str, Scalar] | list[Scalar]),
    ] = {}
    """`old: new` for some columns, or a list of all names by position."""
    recode: dict[str, dict[str, Scalar | None]] = {}
    """For each column, `old value: new value`. NA makes a value missing."""
    types: dict[str, Annotated[ColumnType, shorthand("type", ColumnKind | ColumnType)]] = {}
    """The type of each column whose values alone do not tell."""
    sort: Names = []
    """Columns to sort the rows by; a leading minus sorts downward."""
    derive: dict[str, Scalar] = {}
    """New columns, each an R expression."""
    filter: Scalar | None = None
    """An R condition; rows that do not meet it are left out."""
    drop: Names = []
    """Columns to remove, so that `.` in a formula leaves them out."""
    labels: dict[str, Text] = {}
    """What the report's sentences call each column."""
    units: dict[str, Text] = {}
    """Each column's unit of measurement."""


class Select(Section):
    method: Method
    by: Literal["aic", "bic"] = "aic"
    """The criterion that each step lowers."""
    start: Literal["empty", "full"] | None = None
    """Where `both` starts; empty by default."""
    keep: Names = []
    """Terms that stay in the model."""

    @property
    def from_full(self) -> bool:
        return self.method == "backward" or self.start == "full"


def _check_start(select: Select) -> None:
    if select.start and select.method != "both" and (select.start == "full") != (select.method == "backward"):
        raise refuse(
            f"`{select.method}` selection cannot start {select.start}", "remove `start`, or use `method: both`"
        )


class Model(Section):
    formula: FormulaText
    """An R formula, such as `y ~ x + log(z)`."""
    fit: Literal["ols"] = "ols"
    select: Annotated[Select, shorthand("method", Method | Select), checked(_check_start)] | None = None
    """Stepwise selection among the formula's terms."""
    tests: Tests | None = None
    """Replaces the spec's tests for this model."""


ModelEntry = Annotated[Model, shorthand("formula", str | Model)]


def name_models(models: Any) -> Any:
    """A lone model, written as a formula or as a mapping with `formula:`, gets its name."""
    return (
        {LONE_MODEL: models}
        if isinstance(models, str) or (isinstance(models, dict) and "formula" in models)
        else models
    )


Case = dict[str, Scalar]


class Predict(Section):
    """New cases to predict: give one of `rows`, `data` and `grid`."""

    rows: Annotated[list[Case], one_or_many(Case)] = []
    """Cases, each with a value for every predictor."""
    data: FileName | None = None
    """A CSV file of cases, prepared as the main data is."""
    grid: Names = []
    """Columns whose values are crossed, with the other predictors at their typical values."""
    interval: Literal["prediction", "confidence"] = "prediction"
    """For one new observation, or for the mean."""
    level: Probability = 0.95


def _check_one_source(predict: Predict) -> None:
    given = [key for key in ("rows", "data", "grid") if getattr(predict, key)]
    if len(given) > 1:
        raise refuse(f"`{given[0]}` and `{given[1]}` are both given", "keep one of them")


class Author(Section):
    name: str
    id: Scalar = ""
    """The student number (NIM)."""


AuthorEntry = Annotated[Author, shorthand("name", str | Author)]


class Cover(Section):
    authors: Annotated[list[AuthorEntry], one_or_many(AuthorEntry)] = []
    course: Text = {}
    module: Text = {}
    assistant: Text = {}
    lecturer: Text = {}
    programme: Text = {}
    faculty: Text = {}
    institution: Text = {}
    city: Text = {}
    year: Text = {}
    logo: FileName | None = None
    """A PNG or JPEG file, relative to the spec."""


class Report(Section):
    template: Literal["assignment"] = "assignment"
    formats: Annotated[list[Format], one_or_many(Format), Field(min_length=1)] = ["html"]
    cover: Cover | None = None
    """Gives the report a cover page."""
    text: dict[TextSlot, Text] = {}
    """Your own Markdown for a section. `{{ models.chosen.r2 | percent }}` inserts a result."""


class Spec(Section):
    """A regression analysis and its report."""

    title: Text = {}
    language: Annotated[list[Language], one_or_many(Language), Field(min_length=1)] = ["id"]
    """A report is written in each: id is Indonesian, and en English."""
    alpha: Annotated[float, Field(gt=0, lt=0.5)] = 0.05
    """The significance level of tests; coefficient intervals cover 1 - alpha."""
    seed: Annotated[int, Field(gt=-(2**31), lt=2**31)] = 1
    """Seeds everything random, as R's `set.seed` does."""
    vif_limit: Annotated[float, Field(gt=1, allow_inf_nan=False)] = 10
    """A VIF at or above this counts as multicollinearity."""
    data: Annotated[Data, shorthand("path", str | Data)] = Field(default_factory=Data)
    models: Annotated[
        dict[str, ModelEntry], BeforeValidator(name_models, json_schema_input_type=ModelEntry | dict[str, ModelEntry])
    ] = {}
    """One formula, or several models by name."""
    choose: str | None = Field(None, examples=list(CRITERIA))
    """A model's name, or aic, bic, adj_r2 or press. That model leads the report and the others are summarized."""
    tests: Tests | None = None
    """The tests of assumptions, or `all`."""
    predict: Annotated[Predict, checked(_check_one_source)] = Field(default_factory=Predict)
    report: Report = Field(default_factory=Report)
