"""The earlier model applied to the rows of either run: its predictions, and its linear form for the tests."""

from dataclasses import dataclass, replace

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.table import Table
from regreport.engine.stability import Rows
from regreport.formula.design import DesignColumn, design_columns, design_matrix
from regreport.formula.evaluate import evaluate
from regreport.formula.frame import held_out_variables

CLIP = 2.5  # robust standard deviations
MAD = 1.4826
EDGE = 1e-12
LARGEST = 1e30  # of a residual, so that its fourth power is a number


@dataclass(frozen=True, eq=False)
class Applied:
    """Over the rows that could be predicted."""

    usable: Mask  # which rows of the table those are
    x: Floats  # the model's own columns, and then those of the terms that its selection left out
    observed: Floats  # on the scale of the formula's response
    predicted: Floats
    weights: Floats | None
    series: Integers  # where several are stacked, the one that each row belongs to


def all_columns(model: FittedModel) -> list[DesignColumn]:
    own = {frozenset(term) for term in model.formula.terms}
    candidates = design_columns(model.candidates, model.frame.variables) if model.selection else []
    return [*model.columns, *(column for column in candidates if column.term and frozenset(column.term) not in own)]


def apply_model(model: FittedModel, table: Table, wanted: Mask) -> Applied:
    """Leaves out rows that are incomplete, have a level that the model never saw, or lie beyond a smoother's curve."""
    frame = replace(model.frame, scope=replace(model.frame.scope, table=table, learn_from=None))
    response, weighting = model.formula.response, model.weights
    variables, usable = held_out_variables(frame, [*model.candidates.variables, response], wanted)
    x = design_matrix(all_columns(model), variables, int(usable.sum()))
    predicted = model.fit.predict(x[:, : len(model.columns)])
    weights = None if weighting is None else evaluate(weighting, frame.scope).values[usable]
    known = np.isfinite(predicted) & (True if weights is None else np.isfinite(weights) & (weights > 0))
    if model.fit.is_separated:  # the rows that it fits exactly say nothing of its finite coefficients
        known &= (predicted > EDGE) & ((predicted < 1 - EDGE) | (model.can.response != "event"))
    usable[usable] = known
    observed = variables[response][0].values[known]
    series = np.zeros(usable.sum(), np.intp) if table.series is None else table.series[usable]
    return Applied(usable, x[known], observed, predicted[known], None if weights is None else weights[known], series)


def linearised(model: FittedModel, applied: Applied) -> Rows:
    fit = model.fit
    x, residuals, kurtosis = fit.linearised(applied.x, applied.observed, applied.predicted, applied.series)
    root = np.ones(len(x)) if applied.weights is None else np.sqrt(applied.weights)
    limit = LARGEST * float(np.abs(fit.y).max() + 1)
    if model.can.resists or model.spec.exclude is not None:  # neither lets a few wild rows decide
        sizes = np.abs(fit.residuals)
        limit = CLIP * MAD * float(np.median(sizes) or sizes.mean()) or limit
    return Rows(x * root[:, None], np.clip(residuals * root, -limit, limit), kurtosis)
