"""What the rows that came and went say about one model of the earlier run, which is applied to them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.table import Table
from regreport.engine.errors import CUT_OFF, measure_coverage, measure_errors
from regreport.engine.stability import Baseline, Departure, Moves, Rows, overlap_variance
from regreport.engine.wild_rows import wild_rows
from regreport.formula.design import DesignColumn, design_columns, design_matrix
from regreport.formula.evaluate import evaluate
from regreport.formula.frame import held_out_variables
from regreport.formula.syntax import sources
from regreport.formula.terms import label
from regreport.monitor.changes.refitting import refitted
from regreport.monitor.changes.rows import NONE
from regreport.monitor.changes.samples import Samples
from regreport.monitor.changes.thresholds import BREAK, COEFFICIENTS
from regreport.results.changes import NewRowScores
from regreport.results.model import ModelResult
from regreport.results.paths import resolve
from regreport.results.predictions import Errors

ROUNDING = 1e-9
HELD_OUT = ("cross_validation", "test", "validation")
CLIP = 2.5  # robust standard deviations
MAD = 1.4826
EDGE = 1e-12
LARGEST = 1e30  # of a residual, so that its fourth power is a number


@dataclass
class Evidence:
    """Filled in as far as the rows allow."""

    overlap: float  # the variance of a difference between the two runs, over that of one row
    is_corrected: bool  # some of the model's rows were edited or deleted, or a wild one left
    prediction: NewRowScores | None = None
    chow: Departure | None = None
    errors: Departure | None = None
    wild_rows: list[int] = field(default_factory=list)  # the numbers of the earlier rows that the tests leave out
    coefficients: dict[str, tuple[float, float]] = field(default_factory=dict)  # the move and its p-value
    terms: dict[str, float] = field(default_factory=dict)  # of a selection: each candidate's p-value for a move


@dataclass(frozen=True, eq=False)
class Applied:
    """The earlier model on the rows that could be predicted."""

    table: Table
    usable: Mask  # which rows of the table those are
    x: Floats  # the model's own columns, and then those of the terms that its selection left out
    observed: Floats  # on the scale of the formula's response
    predicted: Floats
    weights: Floats | None
    series: Integers  # where several are stacked, the one that each row belongs to


def gather_evidence(samples: Samples, name: str) -> Evidence:
    """Raises InputError if the earlier model cannot be applied to the data as it is now."""
    model, latest = samples.old.models[name], samples.now.models[name]
    used, using = model.used_before_exclusion, latest.used_before_exclusion
    nodes = model.formula.response, *model.candidates.inputs
    edited = samples.edited_in({column for node in nodes for column in sources(node, model.data.definitions)})
    shared = using & ~edited & (samples.earlier != NONE) & used[samples.earlier]
    is_shorter = samples.counts["removed"] > 0 and not samples.counts["added"]
    overlap = overlap_variance(int(used.sum()), int(using.sum()), int(shared.sum()))
    evidence = Evidence(overlap, bool(edited.any()) or is_shorter)
    if samples.retyped_in(name):
        return evidence
    # A differenced row needs the one before it.
    entering = using & ~shared
    wanted = samples.added | (using if model.can.is_differenced else entering)
    is_finite = model.fit.converged and not model.fit.is_separated
    if is_finite:
        now = _apply_model(model, samples.table, wanted)
        evidence.prediction = _prediction(samples, name, now, samples.added[now.usable])
    table = model.frame.scope.table
    if not is_finite or _has_new_levels(model, samples.table, entering):
        # The earlier fit has no finite prediction for these rows, so both runs are judged around a fit to today's.
        if not (model := refitted(samples, name, name)).fit.converged:
            return evidence
        now = _apply_model(model, samples.table, wanted)
    old, is_new = _apply_model(model, table, used), samples.added[now.usable]
    if entering.any() and not entering[now.usable].any():
        return evidence
    staying = np.zeros(len(used), bool)
    staying[samples.earlier[shared]] = True
    least = _least_variance(model) if is_finite else 1.0  # separated rows vary less than their distribution says
    parts = {prefix: replace(evidence) for prefix in model.equations}
    for index, part in enumerate(parts.values()):
        (before, was), (after, known) = (_linearised(model, applied, index) for applied in (old, now))
        before = replace(before, clusters=_clusters(samples.old.models[name], old.usable, was))
        kept = staying[old.usable][was]
        wild = wild_rows(replace(before, x=before.x[:, : len(model.columns)]), _least_variance(model))
        part.is_corrected |= bool((wild & ~kept).any())
        part.wild_rows = table.rows[old.usable][was][wild].tolist()
        _test(part, model, before.take(~wild), after, kept[~wild], entering[now.usable][known], is_new[known], least)
    return _together(parts)


def _clusters(model: FittedModel, usable: Mask, known: Mask) -> Integers | None:
    """Of the earlier rows, if the model's errors are clustered."""
    if not model.cluster:
        return None
    values = (model.data.with_dropped or model.data.table).columns[model.cluster].values
    return np.unique(values[usable][known], return_inverse=True)[1]


def _together(parts: Mapping[str, Evidence]) -> Evidence:
    """Of a model's equations: the clearest departure, allowing for their number."""
    found = min(parts.values(), key=lambda part: np.nan_to_num(part.chow.p_value, nan=1) if part.chow else 2)
    moves = {prefix + name: move for prefix, part in parts.items() for name, move in part.coefficients.items()}
    terms = {term: len(parts) * min(part.terms.get(term, 1) for part in parts.values()) for term in found.terms}
    if len(parts) == 1:
        return found
    chow = found.chow and replace(found.chow, p_value=min(len(parts) * found.chow.p_value, 1.0))
    return replace(found, chow=chow, coefficients=moves, terms=terms)


def _has_new_levels(model: FittedModel, table: Table, rows: Mask) -> bool:
    scope = replace(model.frame.scope, table=table, learn_from=None)
    for node in model.references():
        column = evaluate(node, scope).take(rows).as_factor()
        if not set(column.levels) <= set(model.frame.variables[node][0].as_factor().levels):
            return True
    return False


def _least_variance(model: FittedModel) -> float:
    """That of rounding."""
    scale = 1.0 if model.can.link else float(np.abs(model.fit.y).max())
    if model.frame.weights is not None:
        scale *= math.sqrt(model.frame.weights.mean())
    return (ROUNDING * scale) ** 2


def _test(
    evidence: Evidence, model: FittedModel, old: Rows, now: Rows, kept: Mask, entering: Mask, is_new: Mask, least: float
) -> None:
    size = len(model.columns)
    old = replace(old, residuals=old.residuals / (1 - model.fit.curve_leverage))
    if not len(old.x) or not (baseline := Baseline(replace(old, x=old.x[:, :size]), least)).can_judge:
        return
    own = replace(now, x=now.x[:, :size])
    if len((new := baseline.comparable(own.take(is_new))).x):
        evidence.errors = (
            None if model.can.response == "event" or model.can.has_categories else baseline.excess_error(new)
        )
        evidence.chow = baseline.chow(new)
    moves = _own_moves(baseline, kept, own.take(entering), evidence)
    figures = zip(model.columns, moves.difference.tolist(), moves.p_value.tolist(), strict=True)
    evidence.coefficients = {column.name: (move, p) for column, move, p in figures}
    if not model.selection:
        return
    if old.x.shape[1] > size and (wide := Baseline(old, least)).can_judge:
        moves = _own_moves(wide, kept, now.take(entering), evidence)
    by_term: dict[str, list[float]] = {}
    for column, p in zip(_all_columns(model), moves.p_value.tolist(), strict=False):
        if column.term and not math.isnan(p):
            by_term.setdefault(label(column.term), []).append(p)
    evidence.terms = {term: min(found) * len(found) for term, found in by_term.items()}


def _own_moves(baseline: Baseline, staying: Mask, entering: Rows, evidence: Evidence) -> Moves:
    """A break in one coefficient jolts the estimates of the others, which the new rows by themselves can clear."""
    entering = baseline.comparable(entering)
    moves = baseline.moves(staying, entering)
    if evidence.is_corrected or not len(entering.x) or not baseline.chow(entering).p_value < BREAK:
        return moves
    alone = baseline.moves(np.zeros_like(staying), entering)
    return replace(moves, p_value=np.where(alone.p_value > COEFFICIENTS, alone.p_value, moves.p_value))


def _prediction(samples: Samples, name: str, applied: Applied, is_new: Mask) -> NewRowScores | None:
    """On the response's original scale."""
    if not samples.added.any():
        return None
    model, entry = samples.old.models[name], samples.old.results["models"][name]
    observed, predicted = (model.transform.undo(values[is_new]) for values in (applied.observed, applied.predicted))
    known = np.isfinite(observed) & np.isfinite(predicted)
    scores: NewRowScores = {"n": int(known.sum()), "not_predicted": int(samples.added.sum() - known.sum())}
    if not known.any():
        return scores
    if model.can.has_categories:
        tried = [errors["classified"] for errors in _held_out(entry) if "classified" in errors]
        expected = (tried[0] if tried else entry["errors"]["train"]["classified"])["accuracy"]
        right = float(np.mean(predicted == observed))
        return {**scores, "accuracy": right, "expected_accuracy": expected, "is_held_out": bool(tried)}
    x, level = applied.x[is_new, : len(model.columns)], samples.old.loaded.spec.predict.level
    if applied.weights is None:
        limits = model.fit_at(samples.table, applied.usable & samples.added).interval(x, level, True)
    else:
        limits = model.linear.interval(x, level, True, applied.weights[is_new])
    rmse = measure_errors(observed[known], predicted[known]).rmse
    scores |= {
        "rmse": 0.0 if model.fit.is_perfect and rmse < ROUNDING * np.abs(model.observed).max() else rmse,
        "expected_rmse": _expected_error(model, entry),
        "bias": float(np.mean(predicted[known] - observed[known])),
        "level": level,
        "coverage": measure_coverage(applied.observed[is_new], *limits)[0],
    }
    if model.can.response == "event":
        held_out = [errors["classification"] for errors in _held_out(entry) if "classification" in errors]
        own = held_out[0] if held_out else resolve(samples.old.results, f"models.{name}.classification")
        accuracy = float(np.mean((predicted > CUT_OFF) == observed))
        scores |= {"accuracy": accuracy, "expected_accuracy": own["accuracy"], "is_held_out": bool(held_out)}
    return scores


def _held_out(entry: ModelResult) -> list[Errors]:
    return [entry["errors"][part] for part in HELD_OUT if part in entry["errors"]]


def _expected_error(model: FittedModel, entry: ModelResult) -> float:
    """That on held-out rows if there is one, and otherwise Akaike's final prediction error."""
    for errors in _held_out(entry):
        if errors["rmse"] is not None:
            return errors["rmse"]
    if model.can.is_penalized:  # that formula knows nothing of the penalty's bias, or of the search for it
        return math.nan
    rmse, n, size = entry["errors"]["train"]["rmse"], model.fit.n, model.fit.equivalent_parameters
    return rmse * math.sqrt((n + size) / (n - size)) if rmse is not None and size < n else math.nan


def _all_columns(model: FittedModel) -> list[DesignColumn]:
    own = {frozenset(term) for term in model.formula.terms}
    candidates = design_columns(model.candidates, model.variables) if model.selection else []
    return [*model.columns, *(column for column in candidates if column.term and frozenset(column.term) not in own)]


def _apply_model(model: FittedModel, table: Table, wanted: Mask) -> Applied:
    """Leaves out rows that are incomplete, have a level that the model never saw, or lie beyond a smoother's curve."""
    scope = replace(model.frame.scope, table=table, learn_from=None)
    frame = replace(model.frame, scope=scope, variables=model.variables)
    response, weighting = model.formula.response, model.weights
    variables, usable = held_out_variables(frame, [*model.candidates.inputs, response], wanted)
    x = design_matrix(_all_columns(model), variables, int(usable.sum()))
    predicted = model.fit_at(table, usable).predict(x[:, : len(model.columns)])
    weights = None if weighting is None else evaluate(weighting, frame.scope).values[usable]
    if model.spread_line:
        weights = model.spread_line.weights(x[:, : len(model.columns)])
    known = np.isfinite(predicted) & (True if weights is None else np.isfinite(weights) & (weights > 0))
    if (
        model.fit.is_separated and not model.can.has_categories
    ):  # the rows that it fits exactly say nothing of its finite coefficients
        known &= (predicted > EDGE) & ((predicted < 1 - EDGE) | (model.can.response != "event"))
    usable[usable] = known
    observed = variables[response][0].values[known]
    series = np.zeros(usable.sum(), np.intp) if table.series is None else table.series[usable]
    weights = None if weights is None else weights[known]
    return Applied(table, usable, x[known], observed, predicted[known], weights, series)


def _linearised(model: FittedModel, applied: Applied, equation: int) -> tuple[Rows, Mask]:
    """The rows that bear on this equation, and which those are."""
    fit = model.fit_at(applied.table, applied.usable)
    x, residuals, kurtosis = fit.linearised_equation(
        equation, applied.x, applied.observed, applied.predicted, applied.series
    )
    root = np.ones(len(x)) if applied.weights is None else np.sqrt(applied.weights)
    limit = LARGEST * float(np.abs(fit.y).max() + 1)
    if model.can.resists or model.spec.exclude is not None:  # neither lets a few wild rows decide
        sizes = np.abs(fit.residuals)
        limit = CLIP * MAD * float(np.median(sizes) or sizes.mean()) or limit
    rows, known = Rows(x * root[:, None], np.clip(residuals * root, -limit, limit), kurtosis), ~np.isnan(residuals)
    return rows if known.all() else rows.take(known), known
