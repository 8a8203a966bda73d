"""The spec's `compare`: each reduced model tested against its full one, or the reason why it cannot be."""

from collections.abc import Mapping

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats, Mask
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problems, suggest
from regreport.engine.nested import nesting
from regreport.formula.frame import offset_of
from regreport.formula.terms import label
from regreport.results.whole import Comparison, Pair, Role, SkippedComparison
from regreport.spec.model import Spec


def compare_nested(
    models: Mapping[str, FittedModel], spec: Spec, problems: Problems
) -> list[Comparison | SkippedComparison]:
    comparisons: list[Comparison | SkippedComparison] = []
    for i, pair in enumerate(spec.compare):
        for j, name in enumerate(pair):
            if name not in models:
                problems.add(("compare", i, j), phrase("no model `{name}`", name=name), suggest(name, models))
        if all(name in models for name in pair):
            comparisons.append(_compare({"reduced": pair[0], "full": pair[1]}, models, spec.alpha))
    return comparisons


def _compare(names: Pair, models: Mapping[str, FittedModel], alpha: float) -> Comparison | SkippedComparison:
    reduced, full = models[names["reduced"]], models[names["full"]]
    rows = reduced.frame.used & full.frame.used
    if reason := _obstacle(reduced, full, rows):
        return {**names, "skipped": reason}
    try:
        small, large = reduced.refit(rows), full.refit(rows)
    except InputError:  # the shared rows may not do for this kind of fit, as when they hold no event
        return {**names, "skipped": "too_few_rows"}
    if not (small.converged and large.converged):
        return {**names, "skipped": "not_converged"}
    if large.is_perfect:
        return {**names, "skipped": "perfect_fit"}
    pair: dict[Role, FittedModel] = {"reduced": reduced, "full": full}
    comparison: Comparison = {
        **names,
        "n": large.n,
        "shared_rows": any(model.fit.n != large.n for model in pair.values()),
        "added": _added_terms(reduced, full),
        "selected": [role for role, model in pair.items() if model.selection],
        "robust_errors": [role for role, model in pair.items() if model.spec.standard_errors],
        "df": large.rank - small.rank,
        "df_reduced": small.df_residual,
        "df_full": large.df_residual,
        **full.gain(small, large, alpha),
    }
    return comparison


def _obstacle(reduced: FittedModel, full: FittedModel, rows: Mask) -> str | None:
    if not (reduced.can.likelihood and full.can.likelihood):
        return "no_test"
    if reduced.intercepts != full.intercepts or (reduced.spec.fit != full.spec.fit and not _are_panels(reduced, full)):
        return "other_fit"
    if rows.sum() <= max(reduced.fit.rank, full.fit.rank):
        return "too_few_rows"
    first, second = rows[reduced.frame.used], rows[full.frame.used]
    y = reduced.frame.response[first]
    if not np.allclose(y, full.frame.response[second], rtol=1e-13, atol=1e-12 * np.ptp(y)):
        return "other_response"
    own, others = (1 if m.frame.weights is None else m.frame.weights[rows[m.frame.used]] for m in (reduced, full))
    if not np.allclose(own, others, rtol=1e-12, atol=0):
        return "other_weights"
    x, larger = reduced.matrix()[first], full.matrix()[second]
    gap = _offset(reduced)[first] - _offset(full)[second]
    # The full model may free what the reduced one fixes: log(exposure) as a term, against it as an offset.
    if np.abs(gap).max() > 1e-12 and nesting(np.column_stack([x, gap]), larger) not in ("nested", "same_model"):
        return "other_offset"
    relation = nesting(x, larger)
    return None if relation == "nested" else relation


def _offset(model: FittedModel) -> Floats:
    offset = offset_of(model.formula, model.frame.variables)
    return np.zeros(len(model.frame.rows)) if offset is None else offset


def _are_panels(*models: FittedModel) -> bool:
    return all(model.can.is_panel for model in models)


def _added_terms(reduced: FittedModel, full: FittedModel) -> list[str]:
    """Empty unless the full model is the reduced one with further terms, and nothing else."""
    own, larger = ({frozenset(term) for term in model.formula.terms} for model in (reduced, full))
    if not own <= larger or reduced.formula.intercept != full.formula.intercept or full.fit.aliases:
        return []
    return [label(term) for term in full.formula.terms if frozenset(term) not in own]
