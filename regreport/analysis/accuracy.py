"""A model's prediction errors, set against guessing the mean and against its errors on the training rows."""

import math

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats
from regreport.engine.errors import measure_errors
from regreport.results.plain import plain
from regreport.results.predictions import Errors

CLEARLY_LARGER = 1.2  # times the training RMSE


def errors_on(model: FittedModel, observed: Floats, predicted: Floats) -> Errors:
    found = measure_errors(observed, predicted)
    baseline = measure_errors(observed, np.full(len(observed), model.observed.mean())).rmse
    gain = 1 - found.rmse / (baseline or math.nan)
    errors: Errors = plain({**vars(found), "baseline_rmse": baseline, "gain": gain, "beats_mean": gain >= 0.005})
    return errors


def training_errors(model: FittedModel) -> Errors:
    observed, predicted = model.observed, model.transform.undo(model.fitted)
    at = int(np.nan_to_num(np.abs(observed - predicted), nan=-1).argmax())
    miss = {"row": model.frame.rows[at], "observed": observed[at], "predicted": predicted[at]}
    return {**errors_on(model, observed, predicted), "largest_miss": plain(miss)}


def unseen_errors(model: FittedModel, observed: Floats, predicted: Floats) -> Errors:
    errors = errors_on(model, observed, predicted)
    own = measure_errors(model.observed, model.transform.undo(model.fitted)).rmse
    if math.isnan(own):  # some fitted values have no original
        return errors
    return {**errors, "exceeds_training": bool(errors["rmse"] is None or errors["rmse"] > CLEARLY_LARGER * own)}
