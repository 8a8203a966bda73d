"""The earlier model applied to the rows of either run: its predictions, and its linear form for the tests."""

from dataclasses import dataclass, replace

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.table import Table
from regreport.engine.fit import neighbours
from regreport.engine.stability import Rows
from regreport.formula.design import DesignColumn, design_columns, design_matrix
from regreport.formula.evaluate import evaluate
from regreport.formula.frame import held_out_variables
from regreport.methods.glm.fitting.fit import GeneralizedFit
from regreport.methods.linear.fitting.autoregressive import AutoregressiveFit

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


def is_separated(model: FittedModel) -> bool:
    return isinstance(model.fit, GeneralizedFit) and bool(model.fit.separated.any())


def apply_model(model: FittedModel, table: Table, wanted: Mask) -> Applied:
    """Leaves out rows that are incomplete, have a level that the model never saw, or lie beyond a loess curve."""
    frame = replace(model.frame, scope=replace(model.frame.scope, table=table, learn_from=None))
    response, weighting = model.formula.response, model.weights
    variables, usable = held_out_variables(frame, [*model.candidates.variables, response], wanted)
    x = design_matrix(all_columns(model), variables, int(usable.sum()))
    predicted = model.fit.predict(x[:, : len(model.columns)])
    weights = None if weighting is None else evaluate(weighting, frame.scope).values[usable]
    known = np.isfinite(predicted) & (True if weights is None else np.isfinite(weights) & (weights > 0))
    if is_separated(model):  # the rows that it fits exactly say nothing of its finite coefficients
        known &= (predicted > EDGE) & ((predicted < 1 - EDGE) | (model.spec.fit != "logistic"))
    usable[usable] = known
    observed = variables[response][0].values[known]
    series = np.zeros(usable.sum(), np.intp) if table.series is None else table.series[usable]
    return Applied(usable, x[known], observed, predicted[known], None if weights is None else weights[known], series)


def linearised(model: FittedModel, applied: Applied) -> Rows:
    fit, x, mean = model.fit, applied.x, applied.predicted
    residuals, kurtosis = applied.observed - mean, np.full(len(x), np.nan)
    root = np.ones(len(x)) if applied.weights is None else np.sqrt(applied.weights)
    if isinstance(fit, GeneralizedFit):
        is_binary, tiny = model.spec.fit == "logistic", np.finfo(float).eps
        if fit.response.has_dispersion:
            residuals = residuals / np.maximum(mean, 1 / LARGEST**4)
        else:
            variance = np.maximum(mean * (1 - mean) if is_binary else mean, tiny)
            root, residuals = np.sqrt(variance), residuals / variance
            if is_binary or fit.pearson_dispersion < 1.5:  # else the counts are not Poisson's, and nor are their tails
                kurtosis = 1 / variance - 6 * is_binary
    elif isinstance(fit, AutoregressiveFit) and len(x):  # each series' first row is scaled as by Prais and Winsten
        later, earlier = neighbours(applied.series)
        root[:], root[later], x = np.sqrt(1 - fit.rho**2), 1, x.copy()
        x[later] -= fit.rho * x[earlier]
        residuals[later] -= fit.rho * residuals[earlier]
    residuals = residuals * root
    limit = LARGEST * float(np.abs(fit.y).max() + 1)
    if model.method.name == "robust" or model.spec.exclude is not None:  # neither lets a few wild rows decide
        sizes = np.abs(fit.residuals)
        limit = CLIP * MAD * float(np.median(sizes) or sizes.mean()) or limit
    return Rows(x * root[:, None], np.clip(residuals, -limit, limit), kurtosis)
