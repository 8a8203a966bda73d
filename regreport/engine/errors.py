"""How far predictions fall from what was observed, and how well probabilities tell events from the rest."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from regreport.core.arrays import Floats

ZERO = 1e-12  # relative to the largest value: what undoing a transformation leaves of an exact zero
CUT_OFF = 0.5
MOST_ROC_POINTS = 201
GROUPS = 10
DECIMALS = 10  # of the log odds: rows with the same predictors must tie, whatever rounding did to them


@dataclass(frozen=True)
class Errors:
    mae: float
    mape: float  # a fraction; NaN if an observed value is zero
    mse: float
    rmse: float


@np.errstate(over="ignore", invalid="ignore")  # undoing a logarithm can give numbers too large to square
def measure_errors(observed: Floats, predicted: Floats) -> Errors:
    misses, sizes = np.abs(observed - predicted), np.abs(observed)
    mape = np.mean(misses / sizes) if sizes.min() > ZERO * sizes.max() else np.nan
    mse = float(np.mean(misses**2))
    return Errors(float(misses.mean()), float(mape), mse, mse**0.5)


@np.errstate(over="ignore", invalid="ignore")
def measure_coverage(observed: Floats, lower: Floats, upper: Floats) -> tuple[float, float]:
    """The share of the intervals that hold their value, and their mean width."""
    inside = np.where(np.isnan(lower), np.nan, (lower <= observed) & (observed <= upper))
    return float(inside.mean()), float(np.mean(upper - lower))


def confusion(y: Floats, log_odds: Floats) -> dict[str, float]:
    """An event is predicted where its probability is above one half."""
    predicted, events, n = log_odds.round(DECIMALS) > 0, int(y.sum()), len(y)
    hits, alarms = int(y[predicted].sum()), int((1 - y[predicted]).sum())
    rejections, commoner = n - events - alarms, max(events, n - events)
    return {
        "cut_off": CUT_OFF,
        "true_positive": hits,
        "false_positive": alarms,
        "false_negative": events - hits,
        "true_negative": rejections,
        "accuracy": (hits + rejections) / n,
        "sensitivity": hits / (events or math.nan),  # held-out rows may lack an outcome
        "specificity": rejections / (n - events or math.nan),
        "majority_accuracy": commoner / n,
        "beats_majority": hits + rejections > commoner,
    }


@np.errstate(invalid="ignore")
def roc(y: Floats, log_odds: Floats) -> tuple[float, dict[str, Floats]]:
    """The area under the whole curve, and the curve thinned. Ties make a slanting step, so a tied pair counts half."""
    groups = np.unique(-log_odds.round(DECIMALS), return_inverse=True)[1]
    across, up = (np.append(0, np.cumsum(np.bincount(groups, side))) / side.sum() for side in (1 - y, y))
    area = float(np.diff(across) @ (up[1:] + up[:-1]) / 2)
    if len(up) > MOST_ROC_POINTS:  # evenly along the curve
        kept = np.unique(np.searchsorted(across + up, np.linspace(0, 2, MOST_ROC_POINTS)))
        across, up = across[kept], up[kept]
    return area, {"false_positive_rate": across, "true_positive_rate": up}


def judge_probabilities(y: Floats, probabilities: Floats) -> dict[str, float]:
    """The confusion table and the AUC of predictions for other rows than the fit's own."""
    log_odds = special.logit(probabilities)
    return {**confusion(y, log_odds), "auc": roc(y, log_odds)[0]}


def calibration(y: Floats, log_odds: Floats, fitted: Floats) -> dict[str, Floats]:
    """The mean probability and the share of events in each tenth of the rows; tied rows stay together."""
    scores = log_odds.round(DECIMALS)
    groups = np.searchsorted(np.quantile(scores, np.arange(1, GROUPS) / GROUPS), scores)
    sizes = np.bincount(groups)
    predicted, observed = (np.bincount(groups, values)[sizes > 0] / sizes[sizes > 0] for values in (fitted, y))
    return {"predicted": predicted, "observed": observed}
