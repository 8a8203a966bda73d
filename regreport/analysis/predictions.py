"""Predictions with their intervals, for new cases and for the rows a model was fitted on."""

from dataclasses import replace

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats, Mask
from regreport.core.problems import Key, Problems
from regreport.core.table import Column, Table
from regreport.data.preparing.new_rows import as_series, file_rows, grid_rows, typed_rows, with_derived
from regreport.data.preparing.prepared import Prepared
from regreport.data.reading.read import read_table
from regreport.data.source import Source
from regreport.formula.design import design_matrix
from regreport.formula.evaluate import evaluate
from regreport.formula.frame import new_variables
from regreport.formula.syntax import column_names
from regreport.results.predictions import Predicted, Prediction
from regreport.results.rows import Intervals, Predictions
from regreport.spec.data import Data, DataFile
from regreport.spec.load import LoadedSpec
from regreport.spec.model import Predict


def cases_key(loaded: LoadedSpec) -> Key:
    """Where the spec gives the cases."""
    return "predict", *(key for key in ("rows", "data", "grid") if getattr(loaded.spec.predict, key))


def read_cases(
    loaded: LoadedSpec, main: Source, data: Prepared, models: list[FittedModel], problems: Problems
) -> tuple[Table | None, Source | None]:
    """The cases to predict, and the file that they came from if they did."""
    predict, steps = loaded.spec.predict, loaded.spec.data
    with problems.at(*cases_key(loaded)):
        if predict.rows:
            rows = typed_rows(predict.rows, data, steps, problems)
            return with_derived(as_series(rows, data, loaded.spec), data), None
        if predict.data:
            options = Data.model_construct(**{key: getattr(predict, key) for key in DataFile.model_fields})
            source = read_table(loaded.folder / predict.data, options, main)
            return with_derived(as_series(file_rows(source, data, steps), data, loaded.spec), data), source
        if predict.grid:
            needed = [name for model in models for name in _needed_columns(model)]
            return with_derived(grid_rows(predict.grid, needed, data), data), None
    return None, None


def predict_cases(
    loaded: LoadedSpec, models: dict[str, FittedModel], cases: Table, problems: Problems
) -> tuple[dict[str, Predictions], dict[str, list[str]]]:
    """Each model's predictions or, if the cases do not have all of its columns, the names of those they lack."""
    predictions, lacking = {}, {}
    for name, model in models.items():
        if absent := [column for column in _needed_columns(model) if column not in cases.columns]:
            lacking[name] = absent
        else:
            with problems.at(*cases_key(loaded)):
                predictions[name] = predict_new(model, cases, loaded.spec.predict, loaded.spec.alpha)
    return predictions, lacking


def predicted_at(intervals: Intervals, index: int) -> Predicted:
    return {"fit": intervals.fit[index], "lower": intervals.lower[index], "upper": intervals.upper[index]}


def prediction_at(found: Predictions, index: int) -> Prediction:
    inputs = {name: _cell(found.cases.columns[name], index) for name in found.inputs}
    entry: Prediction = {"inputs": inputs, **predicted_at(found.scaled, index), "outside": found.outside[index]}
    if found.unseen:
        entry["average_for"] = [name for name, cases in found.unseen.items() if cases[index]]
    if found.probabilities:
        own = {name: float(values[index]) for name, values in found.probabilities.items()}
        likeliest = max(own, key=lambda name: round(own[name], 9))
        entry |= {"probabilities": {**own}, "category": None if np.isnan(own[likeliest]) else likeliest}
    return {**entry, "original": predicted_at(found.original, index)} if found.original else entry


def _needed_columns(model: FittedModel) -> list[str]:
    return column_names(*model.formula.inputs)


def predict_new(model: FittedModel, cases: Table, settings: Predict, alpha: float) -> Predictions:
    """A case with a missing value, or one that the data cannot determine, gets NaN."""
    variables, complete = new_variables(model.frame, model.formula.inputs, cases)
    x = design_matrix(model.columns, variables, int(complete.sum()))
    fit, lower, upper = np.full((3, len(cases)), np.nan)
    probabilities = {}
    for name, values in model.probabilities(x).items():
        probabilities[name] = np.full(len(cases), np.nan)
        probabilities[name][complete] = values
    if not probabilities:
        fit[complete] = model.fit_at(cases, complete).predict(x)
    kind, tested = None, model.fit_at(cases, complete, model.tested(alpha))
    for kind in dict.fromkeys([settings.interval, "confidence", None]):  # not every fit has every interval
        if kind == "prediction" and model.frame.weights is not None:
            weights = model.spread_line.weights(x) if model.spread_line else _new_weights(model, cases)[complete]
            lower[complete], upper[complete] = model.linear.interval(x, settings.level, True, weights)
        elif kind:
            lower[complete], upper[complete] = tested.interval(x, settings.level, kind == "prediction")
        if np.isfinite(lower).any():
            break
    scaled = Intervals(fit, lower, upper)
    inputs = _needed_columns(model)
    original = None
    if model.transform.steps:
        original = replace(to_original(model, scaled), fit=model.transform.undo_possible(fit))
    outside, grouping = _outside(model, cases, inputs), [name for name in model.grouped_by if name in cases.columns]
    unseen = {name: _is_unseen(cases, name, known) for name, known in model.grouped_by.items()}
    return Predictions(
        cases, [*dict.fromkeys(grouping + inputs)], scaled, original, kind, outside, unseen, probabilities
    )


def _is_unseen(cases: Table, name: str, known: tuple[str, ...]) -> Mask:
    if name not in cases.columns:
        return np.ones(len(cases), bool)
    return cases.column(name).as_factor().with_levels(known).missing


def predict_fitted(model: FittedModel, level: float) -> Intervals:
    """Prediction intervals for the model's own rows, on the original scale."""
    if model.can.is_least_squares:  # its basis already holds these rows, which saves a pass over the data
        fit = model.linear
        margin = fit.margin(fit.solution.q, level, True) / fit.root_weights
        return to_original(model, Intervals(model.fitted, model.fitted - margin, model.fitted + margin))
    own = model.fit_at(model.data.table, model.frame.used)
    return to_original(model, Intervals(model.fitted, *own.interval(model.matrix(), level, True)))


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
