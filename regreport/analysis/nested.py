"""The spec's `compare`: each reduced model tested against its full one, or the reason why it cannot be."""

from collections.abc import Mapping

import numpy as np

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.arrays import Floats, Mask
from regreport.engine.deviance import as_quasi_poisson, is_overdispersed
from regreport.engine.fits.base import Fit
from regreport.engine.fits.glm import GeneralizedFit
from regreport.engine.fits.ols import LinearFit
from regreport.engine.nested import nested_test, nesting, wald_test
from regreport.formula.terms import label
from regreport.phrases import phrase
from regreport.problems import InputError, Problems, suggest
from regreport.spec.model import Spec


def compare_nested(models: Mapping[str, FittedModel], spec: Spec, problems: Problems) -> list[Json]:
    comparisons = []
    for i, pair in enumerate(spec.compare):
        for j, name in enumerate(pair):
            if name not in models:
                problems.add(("compare", i, j), phrase("no model `{name}`", name=name), suggest(name, models))
        if all(name in models for name in pair):
            reduced, full = pair
            outcome = _compare(models[reduced], models[full], spec.alpha)
            comparisons.append({"reduced": reduced, "full": full} | outcome)
    return comparisons


def deciding_test(comparison: Json) -> Json:
    """A comparison with the robust test, if it has one, in place of the classical one."""
    if "robust" not in comparison:
        return comparison
    return comparison | {"classical": _outcome(comparison), **comparison["robust"]}


def _outcome(comparison: Json) -> Json:
    return {key: comparison[key] for key in ("test", "statistic", "p_value", "critical")}


def _compare(reduced: FittedModel, full: FittedModel, alpha: float) -> Json:
    rows = reduced.frame.used & full.frame.used
    if reason := _obstacle(reduced, full, rows):
        return {"skipped": reason}
    try:
        small, large = reduced.refit(rows), full.refit(rows)
    except InputError:  # the shared rows may not do for this kind of fit, as when they hold no event
        return {"skipped": "too_few_rows"}
    if not (small.converged and large.converged):
        return {"skipped": "not_converged"}
    if large.is_perfect:
        return {"skipped": "perfect_fit"}
    pair = {"reduced": reduced, "full": full}
    test = _test(small, large, alpha)
    if is_overdispersed(full.fit, alpha):
        test = _test(small, as_quasi_poisson(large), alpha) | {"poisson": _outcome(test)}
    elif isinstance(small, LinearFit) and isinstance(large, LinearFit) and large.standard_errors:
        test["robust"] = vars(wald_test(small, large, alpha))
    return {
        "n": large.n,
        "shared_rows": any(model.fit.n != large.n for model in pair.values()),
        "added": _added_terms(reduced, full),
        "selected": [role for role, model in pair.items() if model.selection],
        "robust_errors": [role for role, model in pair.items() if model.spec.standard_errors],
        **test,
    }


def _obstacle(reduced: FittedModel, full: FittedModel, rows: Mask) -> str | None:
    if any(model.spec.fit != "ols" and model.family != "glm" for model in (reduced, full)):
        return "no_test"
    if reduced.spec.fit != full.spec.fit:
        return "other_fit"
    if rows.sum() <= max(reduced.fit.rank, full.fit.rank):
        return "too_few_rows"
    first, second = rows[reduced.frame.used], rows[full.frame.used]
    if not _agree(reduced.frame.response[first], full.frame.response[second]):
        return "other_response"
    if not np.allclose(_weights(reduced)[first], _weights(full)[second], rtol=1e-12, atol=0):
        return "other_weights"
    relation = nesting(reduced.matrix()[first], full.matrix()[second])
    return None if relation == "nested" else relation


def _weights(model: FittedModel) -> Floats:
    return np.ones(len(model.frame.rows)) if model.frame.weights is None else model.frame.weights


def _agree(a: Floats, b: Floats) -> bool:
    return bool(np.allclose(a, b, rtol=1e-13, atol=1e-12 * np.ptp(a)))


def _added_terms(reduced: FittedModel, full: FittedModel) -> list[str]:
    """Empty unless the full model is the reduced one with further terms, and nothing else."""
    own, larger = ({frozenset(term) for term in model.formula.terms} for model in (reduced, full))
    if not own <= larger or reduced.formula.intercept != full.formula.intercept or full.fit.aliases:
        return []
    return [label(term) for term in full.formula.terms if frozenset(term) not in own]


def _test(small: Fit, large: Fit, alpha: float) -> Json:
    df = large.rank - small.rank
    dispersion: float | None
    if isinstance(small, LinearFit) and isinstance(large, LinearFit):
        gained = small.residuals - large.residuals  # keeps its digits where the two sums of squares nearly cancel
        change, dispersion = float(gained @ gained), large.variance
        sums = {"rss_reduced": small.rss, "rss_full": large.rss, "sum_sq": change}
    else:
        assert isinstance(small, GeneralizedFit)
        assert isinstance(large, GeneralizedFit)
        change = max(small.deviance - large.deviance, 0.0)
        dispersion = large.dispersion if large.response.has_dispersion else None
        sums = {"deviance_reduced": small.deviance, "deviance_full": large.deviance, "deviance_change": change}
    test = nested_test(change, df, dispersion, large.df_residual, alpha)
    return {"df": df, "df_reduced": small.df_residual, "df_full": large.df_residual} | sums | vars(test)
