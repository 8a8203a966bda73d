"""Predictions, and how far they fall from what was observed."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regreport.results.estimates import Number

MEASURES: tuple[Literal["mae", "mape", "mse", "rmse"], ...] = ("mae", "mape", "mse", "rmse")


class Classification(TypedDict):
    """An event is predicted where its probability is above the `cut_off`."""

    cut_off: float
    true_positive: int
    false_positive: int
    false_negative: int
    true_negative: int
    accuracy: float
    sensitivity: Number
    specificity: Number
    majority_accuracy: float
    """Of always predicting the commoner outcome."""
    beats_majority: bool
    auc: Number


def mostly_missed(found: Classification) -> tuple[Literal["events", "others"], int, int] | None:
    """The outcome of which most rows are misclassified, with how many are and how many it has."""
    if found["false_negative"] > found["true_positive"]:
        return "events", found["false_negative"], found["false_negative"] + found["true_positive"]
    if found["false_positive"] > found["true_negative"]:
        return "others", found["false_positive"], found["false_positive"] + found["true_negative"]
    return None


class Classified(TypedDict):
    """Each row is predicted to be in its likeliest category."""

    counts: dict[str, dict[str, int]]
    """By the observed category, then the predicted one."""
    accuracy: float
    majority_accuracy: float
    """Of always predicting the commonest category."""
    beats_majority: bool
    never_predicted: list[str]
    mostly_missed: NotRequired[list[str]]
    """The other categories of which less than a third is classified rightly."""


class Miss(TypedDict):
    row: int
    observed: Number
    predicted: Number


class Errors(TypedDict):
    """On the response's original scale. `mape` is a fraction. A response of categories has `classified` instead."""

    mae: Number
    mape: Number
    mse: Number
    rmse: Number
    baseline_rmse: NotRequired[Number]
    """Of predicting the training rows' mean for every row."""
    gain: NotRequired[Number]
    """The share by which `rmse` is below `baseline_rmse`."""
    beats_mean: NotRequired[bool]
    """Whether that is half a percent or more."""
    exceeds_training: NotRequired[bool]
    """For held-out rows: whether `rmse` is over 20% above that of the training rows."""
    largest_miss: NotRequired[Miss]
    """Among the training rows."""
    n: NotRequired[int]
    not_predicted: NotRequired[int]
    classification: NotRequired[Classification]
    classified: NotRequired[Classified]


class EstimatedSpread(TypedDict):
    """The line of the unweighted fit's absolute residuals on its fitted values. A row's weight is 1 / spread²."""

    intercept: float
    slope: float
    not_positive: int
    """The rows in which that line is zero or less. If there are any, this is the line of their logarithms instead."""
    least: float
    most: float
    """The smallest spread among the rows is `least`, and the largest `most`."""
    weight_ratio: float
    """The largest weight over the smallest."""
    is_lopsided: bool
    """Whether one row has more than half of all the weight."""


class Coverage(TypedDict):
    """Of the prediction intervals of the model's own rows, on the original scale."""

    level: float
    coverage: Number
    mean_width: Number


class Predicted(TypedDict):
    fit: Number
    lower: Number
    upper: Number


class FittedRow(Predicted):
    row: int
    observed: Number


class Prediction(Predicted):
    """On the model's scale, with `original` beside it if the response is transformed and that can be undone."""

    inputs: dict[str, float | str | None]
    outside: list[str]
    """The inputs that lie beyond the range of the data."""
    average_for: NotRequired[list[str]]
    """The panel's columns whose value is new or not given, so that the case gets the average intercept."""
    original: NotRequired[Predicted]
    probabilities: NotRequired[dict[str, Number]]
    """Of each category of the response, in place of a `fit`."""
    category: NotRequired[str | None]
    """The likeliest of them."""
