"""A model's prediction errors, set against guessing the mean and against its errors on the training rows."""

import math

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats
from regreport.engine.errors import measure_errors
from regreport.results.plain import plain
from regreport.results.predictions import Classified, Errors

CLEARLY_LARGER = 1.2  # times the training RMSE


def errors_on(model: FittedModel, observed: Floats, predicted: Floats) -> Errors:
    if model.can.has_categories:
        classified = _classified(model.formula.categories, observed, predicted)
        return {"mae": None, "mape": None, "mse": None, "rmse": None, "classified": classified}
    found = measure_errors(observed, predicted)
    if model.formula.offsets:  # to beat the plain mean would be the offset's doing
        unmatched: Errors = plain(vars(found))
        return unmatched
    baseline = measure_errors(observed, np.full(len(observed), model.observed.mean())).rmse
    gain = 1 - found.rmse / (baseline or math.nan)
    errors: Errors = plain({**vars(found), "baseline_rmse": baseline, "gain": gain, "beats_mean": gain >= 0.005})
    return errors


def _classified(names: tuple[str, ...], observed: Floats, predicted: Floats) -> Classified:
    size = len(names)
    counts = np.bincount((observed * size + predicted).astype(np.intp), minlength=size**2).reshape(size, size)
    rows, columns, hits = counts.sum(axis=1), counts.sum(axis=0), int(counts.trace())
    kept = np.flatnonzero(rows + columns)
    return {
        "counts": {names[row]: {names[column]: int(counts[row, column]) for column in kept} for row in kept},
        "accuracy": hits / len(observed),
        "majority_accuracy": int(rows.max()) / len(observed),
        "beats_majority": hits > int(rows.max()),
        "never_predicted": [names[place] for place in kept if not columns[place]],
        "mostly_missed": [names[place] for place in kept if columns[place] and 3 * counts[place, place] < rows[place]],
    }


def training_errors(model: FittedModel) -> Errors:
    observed, predicted = model.observed, model.transform.undo(model.fitted)
    if model.can.has_categories:
        return errors_on(model, observed, predicted)
    at = int(np.nan_to_num(np.abs(observed - predicted), nan=-1).argmax())
    miss = {"row": model.frame.rows[at], "observed": observed[at], "predicted": predicted[at]}
    return {**errors_on(model, observed, predicted), "largest_miss": plain(miss)}


def unseen_errors(model: FittedModel, observed: Floats, predicted: Floats) -> Errors:
    errors = errors_on(model, observed, predicted)
    own = measure_errors(model.observed, model.transform.undo(model.fitted)).rmse
    if math.isnan(own) or model.can.has_categories:  # some fitted values have no original
        return errors
    return {**errors, "exceeds_training": bool(errors["rmse"] is None or errors["rmse"] > CLEARLY_LARGER * own)}
