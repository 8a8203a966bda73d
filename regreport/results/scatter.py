"""The points of the plots before any model, which the analysis reads and the report draws."""

from collections.abc import Collection, Mapping

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.core.table import Column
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


def points(model: ModelData, predictor: str, logged: Logged) -> tuple[Column, Floats, Integers]:
    """A predictor, the response, and their rows' numbers. As in a correlation, any row that has both counts."""
    table = model.data.table
    if name := response_column(model):
        y = modelled_column(table.columns[name], logged.get(name)).values
    else:
        y = np.full(len(table), np.nan)
        y[model.frame.used] = model.observed
    x = modelled_column(table.columns[predictor], logged.get(predictor))
    known = np.isfinite(x.values) & np.isfinite(y)
    return (x, y, table.rows) if known.all() else (x.take(known), y[known], table.rows[known])
