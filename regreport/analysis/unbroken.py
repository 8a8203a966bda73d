"""A model on all its rows, for the tests of independence: a random split parts each row from its neighbours."""

from dataclasses import replace

import numpy as np

from regreport.analysis.fitting import weights_of
from regreport.analysis.model import FittedModel
from regreport.data.timeline import find_timeline
from regreport.formula.frame import build_frame

LEVEL_WITHOUT_DATES = 0.01


def is_split_at_random(model: FittedModel) -> bool:
    return bool(model.data.parts) and model.data.times is None


def on_all_rows(model: FittedModel) -> FittedModel:
    """The same terms, power and weights. Rows that the model excludes stay out."""
    kept = ~np.isin(model.data.table.rows, model.excluded)
    return replace(model, frame=build_frame(model.formula, model.frame.scope, kept, weights_of(model.spec, model.data)))


def shows_order(model: FittedModel, p_value: float, alpha: float) -> bool:
    """The search for dates is spared where it cannot change the answer."""
    return p_value < alpha and (p_value < LEVEL_WITHOUT_DATES or p_value < order_level(model, alpha))


def order_level(model: FittedModel, alpha: float) -> float:
    """Below this Durbin-Watson p-value the rows are taken for a series. Rows that follow no dates need more proof."""
    line = find_timeline(model.data.with_dropped or model.data.table)
    is_dated = line and line.runs_one_way()
    return alpha if is_dated else min(alpha, LEVEL_WITHOUT_DATES)
