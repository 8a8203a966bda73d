"""The points of the plots before any model, which the analysis reads and the report draws."""

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.core.table import Column
from regreport.formula.syntax import Name, unwrapped
from regreport.results.model_data import ModelData


def response_column(model: ModelData) -> str | None:
    """The numeric column that the model explains, before any transformation."""
    node, columns = unwrapped(model.transform.original), model.data.table.columns
    return node.name if isinstance(node, Name) and columns[node.name].kind == "number" else None


def points(model: ModelData, predictor: str) -> tuple[Column, Floats, Integers]:
    """A predictor, the response, and their rows' numbers. As in a correlation, any row that has both counts."""
    table = model.data.table
    if name := response_column(model):
        y = table.columns[name].values
    else:
        y = np.full(len(table), np.nan)
        y[model.frame.used] = model.observed
    known = np.isfinite(table.columns[predictor].values) & np.isfinite(y)
    if known.all():
        return table.columns[predictor], y, table.rows
    return table.columns[predictor].take(known), y[known], table.rows[known]
