"""When the tests of independence need all of a model's rows: a random split parts each row from its neighbours."""

from regreport.data.preparing.timeline import find_timeline
from regreport.results.model_data import ModelData

LEVEL_WITHOUT_DATES = 0.01


def is_split_at_random(model: ModelData) -> bool:
    return bool(model.data.parts) and model.data.times is None


def shows_order(model: ModelData, p_value: float, alpha: float) -> bool:
    """The search for dates is spared where it cannot change the answer."""
    return p_value < alpha and (p_value < LEVEL_WITHOUT_DATES or p_value < order_level(model, alpha))


def order_level(model: ModelData, alpha: float) -> float:
    """Below this Durbin-Watson p-value the rows are taken for a series. Rows that follow no dates need more proof."""
    line = find_timeline(model.data.with_dropped or model.data.table)
    is_dated = line and line.runs_one_way()
    return alpha if is_dated else min(alpha, LEVEL_WITHOUT_DATES)
