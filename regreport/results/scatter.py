"""The points of the plots before any model, which the analysis reads and the report draws."""

import math
from collections.abc import Collection, Mapping

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.core.table import Column
from regreport.formula.evaluate import evaluate
from regreport.formula.inverse import logarithm
from regreport.formula.syntax import Call, Name, Node, calls, column_names, unwrapped
from regreport.results.model_data import ModelData

LOGARITHMS = {"log": np.log, "log2": np.log2, "log10": np.log10, "log1p": np.log1p}
Logged = Mapping[str, str]  # by column, one of those functions


def logged_columns(models: Collection[ModelData]) -> dict[str, str]:
    """Those that every model takes as a logarithm. Where one does not, the column itself shows why another does."""
    responses = (model.transform.original if model.box_cox else model.formula.response for model in models)
    forms: dict[str, set[Node]] = {}
    for node in (*responses, *(node for model in models for node in model.candidates.variables)):
        for name in column_names(node):
            forms.setdefault(name, set()).add(unwrapped(node))
    return {name: f for name, nodes in forms.items() for f in LOGARITHMS if nodes == {Call(f, (Name(name),))}}


def modelled(name: str, logged: Logged) -> Node:
    return Call(logged[name], (Name(name),)) if name in logged else Name(name)


@np.errstate(all="ignore")
def modelled_column(column: Column, function: str | None) -> Column:
    return Column("number", LOGARITHMS[function](column.values)) if function else column


def coded_columns(models: Collection[ModelData]) -> set[str]:
    """Those that are a response of categories, whose numbers are only codes, unless another model fits them too."""
    responses = (unwrapped(model.formula.response) for model in models if model.can.has_categories)
    nodes = (
        node.arguments[0] if calls(node, "factor", "as.factor") and isinstance(node, Call) else node
        for node in responses
    )
    amounts = column_names(*(model.formula.response for model in models if not model.can.has_categories))
    return {node.name for node in nodes if isinstance(node, Name)} - {*amounts}


def response_column(model: ModelData) -> str | None:
    """The numeric column that the model explains, before any transformation."""
    node, columns = unwrapped(model.transform.original), model.data.table.columns
    return (
        node.name
        if isinstance(node, Name) and columns[node.name].kind == "number" and not model.can.has_categories
        else None
    )


def exposure(model: ModelData) -> Node | None:
    """What the response is counted per, if the offset is its natural logarithm under the log link."""
    offsets = model.formula.offsets
    log = logarithm(offsets[0]) if len(offsets) == 1 and model.can.response in ("count", "positive") else None
    return log[1] if log and log[0] == math.e else None


@np.errstate(all="ignore")
def rates(model: ModelData) -> tuple[Floats, int] | None:
    """Each row's response for so many units of its exposure: the power of ten that takes a small mean past 10."""
    per, name = exposure(model), response_column(model)
    if not per or not name:
        return None
    amounts = evaluate(per, model.frame.scope).values
    values = model.data.table.columns[name].values / np.where(amounts > 0, amounts, np.nan)
    mean = float(np.nanmean(values))
    scale: int = 10 ** math.ceil(1 - math.log10(mean)) if 1e-12 < mean < 0.1 else 1
    return values * scale, scale


def points(model: ModelData, predictor: str, logged: Logged) -> tuple[Column, Floats, Integers]:
    """A predictor, the response, and their rows' numbers. As in a correlation, any row that has both counts."""
    table = model.data.table
    if rate := rates(model):
        y = rate[0]
    elif name := response_column(model):
        y = modelled_column(table.columns[name], logged.get(name)).values
    else:
        y = np.full(len(table), np.nan)
        y[model.frame.used] = model.observed
    x = modelled_column(table.columns[predictor], logged.get(predictor))
    known = np.isfinite(x.values) & np.isfinite(y)
    return (x, y, table.rows) if known.all() else (x.take(known), y[known], table.rows[known])
