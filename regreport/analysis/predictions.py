"""Predictions with their intervals, for new cases and for the rows a model was fitted on."""

from dataclasses import replace

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats
from regreport.core.table import Column, Table
from regreport.formula.design import design_matrix
from regreport.formula.evaluate import evaluate
from regreport.formula.frame import new_variables
from regreport.formula.syntax import column_names
from regreport.results.predictions import Predicted, Prediction
from regreport.results.rows import Intervals, Predictions
from regreport.spec.model import Predict


def predicted_at(intervals: Intervals, index: int) -> Predicted:
    return {"fit": intervals.fit[index], "lower": intervals.lower[index], "upper": intervals.upper[index]}


def prediction_at(found: Predictions, index: int) -> Prediction:
    inputs = {name: _cell(found.cases.columns[name], index) for name in found.inputs}
    entry: Prediction = {"inputs": inputs, **predicted_at(found.scaled, index), "outside": found.outside[index]}
    return {**entry, "original": predicted_at(found.original, index)} if found.original else entry


def needed_columns(model: FittedModel) -> list[str]:
    return column_names(*model.formula.variables)


def predict_new(model: FittedModel, cases: Table, settings: Predict, alpha: float) -> Predictions:
    """A case with a missing value, or one that the data cannot determine, gets NaN."""
    variables, complete = new_variables(model.frame, model.formula.variables, cases)
    x = design_matrix(model.columns, variables, int(complete.sum()))
    fit, lower, upper = np.full((3, len(cases)), np.nan)
    fit[complete] = model.fit.predict(x)
    kind, tested = None, model.tested(alpha)
    for kind in dict.fromkeys([settings.interval, "confidence", None]):  # not every fit has every interval
        if kind == "prediction" and model.frame.weights is not None:
            weights = _new_weights(model, cases)[complete]
            lower[complete], upper[complete] = model.linear.interval(x, settings.level, True, weights)
        elif kind:
            lower[complete], upper[complete] = tested.interval(x, settings.level, kind == "prediction")
        if np.isfinite(lower).any():
            break
    scaled = Intervals(fit, lower, upper)
    inputs = needed_columns(model)
    original = None
    if model.transform.steps:
        original = replace(to_original(model, scaled), fit=model.transform.undo_possible(fit))
    return Predictions(cases, inputs, scaled, original, kind, _outside(model, cases, inputs))


def predict_fitted(model: FittedModel, level: float) -> Intervals:
    """Prediction intervals for the model's own rows, on the original scale."""
    if model.can.is_least_squares:  # its basis already holds these rows, which saves a pass over the data
        fit = model.linear
        margin = fit.margin(fit.solution.q, level, True) / fit.root_weights
        return to_original(model, Intervals(model.fitted, model.fitted - margin, model.fitted + margin))
    return to_original(model, Intervals(model.fitted, *model.fit.interval(model.matrix(), level, True)))


def to_original(model: FittedModel, scaled: Intervals) -> Intervals:
    return Intervals(model.transform.undo(scaled.fit), *model.transform.undo_interval(scaled.lower, scaled.upper))


def _new_weights(model: FittedModel, cases: Table) -> Floats:
    """NaN where a case has no usable weight, since the spread of a new observation depends on it."""
    node = model.weights
    if node is None or not set(column_names(node)) <= cases.columns.keys():
        return np.full(len(cases), np.nan)
    values = evaluate(node, replace(model.frame.scope, table=cases, learn_from=None)).values
    return np.where(np.isfinite(values) & (values > 0), values, np.nan)


def _outside(model: FittedModel, cases: Table, inputs: list[str]) -> list[list[str]]:
    found: list[list[str]] = [[] for _ in range(len(cases))]
    for name in inputs:
        known, new = model.data.table.columns[name], cases.columns[name]
        seen = known.values[model.frame.used & np.isfinite(known.values)]
        if known.kind == new.kind and known.kind in ("number", "date") and len(seen):
            for index in np.flatnonzero((new.values < seen.min()) | (new.values > seen.max())):
                found[index].append(name)
    return found


def _cell(column: Column, index: int) -> float | str | None:
    value = float(column.values[index])
    if not np.isfinite(value):
        return None
    return value if column.kind == "number" else column.text(value)
