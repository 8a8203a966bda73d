"""A spec with its models and predictions. Each field's docstring is its description in the JSON Schema."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

from pydantic import Field

from regreport.core.assumptions import CHECKS
from regreport.core.phrases import joined, phrase
from regreport.core.problems import InputError, Problem, refuse
from regreport.formula.parser import parse_formula
from regreport.formula.syntax import column_names
from regreport.methods import FITS, METHODS
from regreport.spec.assignment import Assignment
from regreport.spec.data import Data, DataEntry, DataFile
from regreport.spec.fields import FileName, FormulaText, Language, Names, Probability, Range, Scalar, Section, Text
from regreport.spec.hypothesis import Hypotheses
from regreport.spec.monitor import MonitorEntry
from regreport.spec.report import Report
from regreport.spec.shorthands import name_models
from regreport.spec.validators import check_only_one, checked, one_of, one_or_many, shorthand, written_as
from regreport.spec.weights import FROM_RESIDUALS, Weights

Method = Literal["backward", "forward", "both", "best_subset", "all_subsets"]
SearchMethod = Literal["random", "grid", "nelder_mead"]
StandardErrors = Literal["hc0", "hc1", "hc2", "hc3", "newey_west", "clustered"]
CRITERIA = ("aic", "bic", "adj_r2", "press", "rmse", "mae")
SUBSET_METHODS = ("best_subset", "all_subsets")
RESERVED_NAMES = ("chosen", "formula", *CRITERIA)
Own = TypeVar("Own", bound=Section)

if TYPE_CHECKING:
    TestName = str
    FitName = str
    MethodOptions = Section
else:
    FitName = one_of(FITS)
    MethodOptions = type("MethodOptions", tuple({m.options: None for m in METHODS.values() if m.options}), {})
    TestName = one_of([*CHECKS, "all"])
Tests = Annotated[list[TestName], one_or_many(TestName)]


class Select(Section):
    method: Method
    """How to search: a term at a time, or among subsets of the terms."""
    by: Literal["aic", "bic", "p_value", "adj_r2", "cp", "press"] = "aic"
    """Stepwise: aic, bic or p_value. Subsets: aic, bic, adj_r2, cp or press."""
    enter: Probability = 0.05
    """With `by: p_value`, a term enters if its p-value is below this."""
    remove: Probability = 0.10
    """With `by: p_value`, a term leaves if its p-value is above this."""
    start: Literal["empty", "full"] | None = None
    """Where `both` starts; empty by default."""
    keep: Names = []
    """Terms that stay in the model."""

    @property
    def from_full(self) -> bool:
        return self.method == "backward" or self.start == "full"


def _check_select(select: Select) -> None:
    if select.start and select.method not in ("both", "backward" if select.start == "full" else "forward"):
        raise refuse(
            phrase("`{method}` selection cannot start {start}", method=select.method, start=select.start),
            "remove `start`, or use `method: both`",
        )
    criteria = ("aic", "bic", "adj_r2", "cp", "press") if select.method in SUBSET_METHODS else ("aic", "bic", "p_value")
    if select.by not in criteria:
        raise refuse(
            phrase("`{method}` selection cannot go by `{by}`", method=select.method, by=select.by),
            phrase("choose from {items}", items=", ".join(criteria)),
        )
    if select.by != "p_value" and (given := sorted(select.model_fields_set & {"enter", "remove"})):
        raise refuse(
            phrase("`{given}` has no effect on selection by `{by}`", given=given[0], by=select.by),
            "add `by: p_value`, or remove it",
        )
    if select.by == "p_value" and select.method == "both" and select.enter > select.remove:
        raise refuse("`enter` is above `remove`, so a term could enter and leave for ever", "raise `remove`")


class Search(Section):
    """Searches that are shown closing in on a straight line."""

    methods: Annotated[list[SearchMethod], one_or_many(SearchMethod), Field(min_length=1)]
    loss: Literal["squared", "absolute"] | None = None
    """The errors to minimize: by default absolute for `fit: lad`, and otherwise squared."""
    intercept: Range | None = None
    """The lowest and highest intercept to try; by default a wide range found from the data."""
    slope: Range | None = None
    """The lowest and highest slope to try."""
    draws: Annotated[int, Field(gt=0, lt=100_001)] = 250
    """How many lines the random search tries."""
    grid: Annotated[int, Field(gt=1, lt=301)] = 25
    """How many values of each coefficient the grid search tries."""


def _as_exclusion(value: Any) -> Any:
    """A rule's name stays, and anything else is read as row numbers."""
    if value in ("outliers", "influential"):
        return value
    rows = value if isinstance(value, list) else [value]
    if not rows or not all(isinstance(row, str) and row.isdecimal() and len(row) < 12 for row in rows):
        raise refuse("this is not a list of row numbers", "write [3, 21], `outliers` or `influential`")
    return rows


Exclusion = Literal["outliers", "influential"] | list[int]


class Model(MethodOptions):
    formula: FormulaText
    """An R formula, such as `y ~ x + log(z)`."""
    label: Text = {}
    """What the report calls this model; by default its name."""
    fit: FitName = "ols"
    """How the model is fitted; ols is ordinary least squares."""
    select: Annotated[Select, shorthand("method", Method | Select), checked(_check_select)] | None = None
    """Selects among the formula's terms. Give a method, or its settings."""
    weights: Weights | None = None
    """For weighted least squares: a column, an expression, or `{from: residuals}` to estimate the weights."""
    standard_errors: StandardErrors | None = None
    """Standard errors that allow for heteroscedasticity, with newey_west for autocorrelation too, and with clustered
    for any relation among the rows of one cluster."""
    cluster: Scalar | None = None
    """With `standard_errors: clustered`, the column that gives each row's cluster; by default the panel's unit."""
    transform: Literal["box_cox"] | None = None
    """Finds the best power of the response, and fits that."""
    exclude: Annotated[Exclusion, written_as(Exclusion | int, _as_exclusion)] | None = None
    """Row numbers, `outliers` or `influential`: the model is refitted without them, beside the full fit."""
    search: Annotated[Search, shorthand("methods", SearchMethod | list[SearchMethod] | Search, str | list)] | None = (
        None
    )
    """Any of random, grid and nelder_mead, or the settings of these searches."""
    tests: Tests | None = None
    """Replaces the spec's tests for this model."""

    def own(self, options: type[Own]) -> Own:
        """The keys that a method has added."""
        assert isinstance(self, options)
        return self

    @property
    def estimates_weights(self) -> bool:
        return self.weights == FROM_RESIDUALS

    @property
    def given_weights(self) -> str | None:
        """A column or an expression."""
        return None if self.estimates_weights else self.weights

    @property
    def has_dot(self) -> bool:
        """Whether the formula says `.` for all the other columns."""
        return "." in column_names(*parse_formula(self.formula))


def fits_that_take() -> dict[str, list[str]]:
    """For each key of a model that not every fit takes."""
    keys = dict.fromkeys(key for can in FITS.values() for key in can.options)
    return {key: [name for name, can in FITS.items() if key in can.options] for key in keys}


def _check_model(model: Model) -> None:
    problems = [
        Problem(
            phrase("`{key}` does not go with `fit: {fit}`", key=key, fit=model.fit),
            phrase("remove it, or use the fit {fits}", fits=joined(phrase(" or "), fits)),
        )
        for key, fits in fits_that_take().items()
        if key in model.model_fields_set and model.fit not in fits
    ]
    select, is_other = model.select, not FITS[model.fit].is_least_squares
    if not problems and select and is_other and select.method in SUBSET_METHODS:
        problems.append(
            Problem(
                phrase("`fit: {fit}` is selected stepwise only, and not among subsets", fit=model.fit),
                "change `select`",
            )
        )
    if isinstance(model.exclude, str) and is_other:
        problems.append(
            Problem(phrase("`exclude: {exclude}` needs `fit: ols`", exclude=model.exclude), "list the rows by number")
        )
    if not problems and model.cluster and model.standard_errors != "clustered":
        problems.append(Problem("`cluster` has no effect here", "add `standard_errors: clustered`, or remove it"))
    if FITS[model.fit].is_panel and model.standard_errors not in (None, "clustered"):
        hint = "use that, which also allows for heteroscedasticity and autocorrelation"
        problems.append(Problem("a panel fit takes only `standard_errors: clustered`", hint))
    if model.search and model.weights:
        problems.append(Problem("`search` does not go with `weights`", "remove one of them"))
    if problems:
        raise InputError(*problems)


ModelEntry = Annotated[Model, shorthand("formula", str | Model), checked(_check_model)]
Case = dict[str, Scalar]


class Predict(DataFile):
    """New cases to predict: give one of `rows`, `data` and `grid`."""

    rows: Annotated[list[Case], one_or_many(Case)] = []
    """Cases, each with a value for every predictor."""
    data: FileName | None = None
    """A file of cases, read and prepared like the main data, but not filtered."""
    grid: Names = []
    """Columns whose values are crossed, with the other predictors at their typical values."""
    interval: Literal["prediction", "confidence"] = "prediction"
    """A prediction interval is for one new observation, and a confidence interval for the mean."""
    level: Probability = 0.95
    """The coverage of the intervals."""


def _check_one_source(predict: Predict) -> None:
    given = [key for key in ("rows", "data", "grid") if getattr(predict, key)]
    if not predict.data and given and (keys := sorted(predict.model_fields_set & DataFile.model_fields.keys())):
        raise refuse(phrase("`{key}` says how to read a file, and the cases are not in one", key=keys[0]), "remove it")
    check_only_one(given)


class Spec(Section):
    """A regression analysis and its report."""

    title: Text = {}
    language: Annotated[list[Language], one_or_many(Language), Field(min_length=1)] = ["id"]
    """A report is written in each: id is Indonesian, id-ipb Indonesian with IPB's terms, and en English."""
    alpha: Annotated[float, Field(gt=0, lt=0.5)] = 0.05
    """The significance level of tests; coefficient intervals cover 1 - alpha."""
    seed: Annotated[int, Field(gt=-(2**31), lt=2**31)] = 1
    """Seeds everything random, as R's `set.seed` does."""
    vif_limit: Annotated[float, Field(gt=1, allow_inf_nan=False)] = 10
    """A VIF at or above this counts as multicollinearity."""
    reliability_limit: Probability = 0.6
    """A scale is reliable when its Cronbach's alpha is at or above this."""
    data: DataEntry = Field(default_factory=Data)
    """The data file's name, or its source and the steps that prepare it."""
    models: Annotated[dict[str, ModelEntry], written_as(ModelEntry | dict[str, ModelEntry], name_models)] = {}
    """One formula, or several models by name."""
    compare: list[Annotated[list[Scalar], Field(min_length=2, max_length=2)]] = []
    """Pairs of models, [reduced, full], to test against each other."""
    cross_validation: Annotated[int, Field(gt=1, lt=101)] | None = None
    """The number of folds in which to cross-validate every model."""
    choose: str | None = Field(None, examples=list(CRITERIA))
    """The model that leads the report: its name; aic, bic, adj_r2 or press; or rmse or mae on held-out rows."""
    path_analysis: Annotated[list[Scalar], one_or_many(Scalar), Field(max_length=20)] = []
    """The models that are the equations of one path analysis: one for each mediator, and one for the outcome."""
    hypotheses: Hypotheses = {}
    """Your research hypotheses, by your own names and in your order. Other terms are controls."""
    tests: Tests | None = None
    """The tests of assumptions, or `all`."""
    predict: Annotated[Predict, checked(_check_one_source)] = Field(default_factory=Predict)
    report: Report = Field(default_factory=Report)
    assignment: Assignment | None = None
    monitor: MonitorEntry = None
    for_each: Scalar | None = None
    """A column: each of its values gets a report of its own, and a page compares them."""
    parts: Annotated[list[FileName], one_or_many(FileName), Field(max_length=20)] = []
    """Spec files that each become a chapter of one report. This spec then has no data or models of its own."""
