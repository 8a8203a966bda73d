"""Which model is best: ranked on the rows that the models share, and on one scale."""

import math
from collections.abc import Hashable, Iterable, Mapping

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.analysis.rivals import Models, same_fits
from regreport.core.arrays import Mask
from regreport.engine.errors import measure_errors
from regreport.engine.fit import Fit
from regreport.engine.least_squares import LinearFit
from regreport.formula.inverse import Transform
from regreport.results.rows import HeldOut
from regreport.results.whole import Basis, Choice
from regreport.spec.model import CRITERIA

TIE = 1e-10
CLOSE = 2  # a smaller difference in AIC or BIC hardly favours either model


def choose_model(
    models: Models, choose: str | None, held_out: Mapping[str, Mapping[str, HeldOut]], rivals: bool = True
) -> tuple[str, Choice]:
    by = choose if choose and choose in CRITERIA else "aic"
    unranked = _unrankable(models, by)
    ranked = {name: model for name, model in models.items() if name not in unranked}
    part = next(iter(held_out)) if by in ("rmse", "mae") else None
    found, basis = _by_error(ranked, by, held_out[part]) if part else _by_fit(ranked, by, unranked)
    sign = -1 if by == "adj_r2" else 1
    scores = {name: score for name, score in found.items() if sign * score < math.inf}
    unranked |= dict.fromkeys((name for name in found if name not in scores), "undefined")
    best = min(scores.values(), key=lambda score: sign * score, default=math.nan)
    leaders = [name for name, score in scores.items() if math.isclose(score, best, rel_tol=TIE)]
    fallback = min(models, key=lambda name: (not models[name].fit.converged, models[name].spec.exclude is not None))
    named = choose in models
    chosen = str(choose) if named else leaders[0] if leaders else fallback
    repeats, differences = same_fits(models, chosen), _differences(models)
    behind = [name for name in scores if name not in leaders and name not in repeats]
    second = None if named else min(behind, key=lambda name: sign * scores[name], default=None)
    return chosen, {
        "by": by,
        "on": part,
        "named": named,
        "scores": dict(scores),
        "leaders": leaders,
        "unranked": unranked,
        "differences": differences,
        "rivals": rivals,
        "same_as": repeats,
        "runner_up": second,
        "close": second is not None and by in ("aic", "bic") and scores[second] - best < CLOSE,
        "favoured": {} if differences else _favoured(models, [chosen, *models]),
        **basis,
    }


def _favoured(models: Models, order: list[str]) -> dict[str, str]:
    """The best model by each criterion that ranks them all. A tie goes to the first in `order`."""
    found = {}
    for by in ("adj_r2", "aic", "bic", "press") if len(models) > 1 else ():
        if not _unrankable(models, by):
            scores, sign = _by_fit(models, by, {})[0], -1 if by == "adj_r2" else 1
            if len(scores) == len(models) and all(map(math.isfinite, scores.values())):
                best = min(scores.values(), key=lambda score: sign * score)
                found[by] = next(name for name in order if math.isclose(scores[name], best, rel_tol=TIE))
    return found


def _unrankable(models: Models, by: str) -> dict[str, str]:
    """Why a model cannot be set against the first one that can be ranked."""
    response = next(iter(models.values())).root_transform.original
    kind = None
    reasons = {}
    for name, model in models.items():
        likelihood = model.can.likelihood
        if not model.fit.converged:
            reasons[name] = "not_converged"
        elif model.spec.exclude is not None:
            reasons[name] = "rows_excluded"
        elif model.root_transform.original != response:
            reasons[name] = "other_response"
        elif (by in ("aic", "bic") and not likelihood) or (
            by in ("adj_r2", "press") and not model.can.is_least_squares
        ):
            reasons[name] = "undefined"
        elif by in ("aic", "bic") and likelihood != (kind := kind or likelihood):
            reasons[name] = "other_likelihood"
    return reasons


def _by_error(models: Models, by: str, held_out: Mapping[str, HeldOut]) -> tuple[dict[str, float], Basis]:
    parts = {name: held_out[name] for name in models}
    rows = np.logical_and.reduce([part.scored for part in parts.values() if part.scored.any()])
    scores = {
        name: getattr(measure_errors(part.root_observed[rows], part.root_predicted[rows]), by)
        if part.scored.any() and rows.any()
        else math.nan
        for name, part in parts.items()
    }
    return scores, {
        "rows": int(rows.sum()),
        "shared_rows": any(part.scored.sum() > rows.sum() for part in parts.values()),
        "rescaled": len({model.transform.original for model in models.values()}) > 1,
        "recentred": False,
        "unweighted": False,
    }


def _by_fit(models: Models, by: str, unranked: dict[str, str]) -> tuple[dict[str, float], Basis]:
    ranked: dict[str, FittedModel] = {}
    rows: Mask = np.array(True)
    for name, model in models.items():
        if all((rows & model.frame.used).sum() > other.fit.rank for other in (*ranked.values(), model)):
            ranked[name], rows = model, rows & model.frame.used
        else:
            unranked[name] = "too_few_rows"
    rescaled = len({model.root_transform.steps for model in ranked.values()}) > 1
    # Without an intercept R measures R² from zero, which would flatter that model against the others.
    recentred = by == "adj_r2" and len({model.formula.intercept for model in ranked.values()}) > 1
    # Weighted sums of squares are in units of their own, whereas a likelihood allows for the weights.
    unweighted = by in ("adj_r2", "press") and len({model.weighting for model in ranked.values()}) > 1
    scores = {}
    for name, model in ranked.items():
        transform = model.root_transform if rescaled else Transform(model.formula.response, ())
        scores[name] = _score(model.refit(rows), by, transform, recomputed=rescaled or recentred or unweighted)
        if model.box_cox and rescaled and by in ("aic", "bic"):  # its power was estimated too
            scores[name] += 2 if by == "aic" else math.log(rows.sum())
    return scores, {
        "rows": int(rows.sum()) if ranked else 0,
        "shared_rows": any(model.fit.n != rows.sum() for model in ranked.values()),
        "rescaled": rescaled,
        "recentred": recentred,
        "unweighted": unweighted,
    }


@np.errstate(over="ignore", invalid="ignore")
def _score(fit: Fit, by: str, transform: Transform, recomputed: bool) -> float:
    """`recomputed` figures are unweighted, on the original scale and measured from the mean."""
    if by in ("aic", "bic"):
        jacobian = transform.log_jacobian(fit.y)
        if not math.isfinite(jacobian) or not fit.converged:
            return math.nan
        return -math.inf if fit.is_perfect else float(getattr(fit, by)) - 2 * jacobian
    assert isinstance(fit, LinearFit)
    if not recomputed:
        return float(getattr(fit, by))
    observed = transform.undo(fit.y)
    if by == "press":
        return float(np.sum((observed - transform.undo(fit.y - fit.left_out_residuals / fit.root_weights)) ** 2))
    variance = float(np.sum((observed - transform.undo(fit.fitted)) ** 2)) / fit.df_residual
    return 1 - variance / (float(observed.var(ddof=1)) or math.nan)


def _differences(every: Models) -> list[str]:
    """Each is named only if it touches a figure that at least two of the models have."""
    models = [model for model in every.values() if model.fit.converged]
    if _vary(model.root_transform.original for model in models):
        return ["other_response"]
    with_r2 = [model for model in models if model.can.has_r2]
    with_aic = [model for model in models if model.can.likelihood]
    found = {
        "shared_rows": _vary(model.frame.used.tobytes() for model in models),
        "rescaled": any(_vary(model.root_transform.steps for model in group) for group in (with_r2, with_aic)),
        "error_scales": _vary(model.transform.original for model in models),
        "recentred": _vary(model.formula.intercept for model in with_r2 if model.can.effects),
        "unweighted": _vary(model.weighting for model in with_r2),
        "differenced": _vary(model.can.is_differenced for model in with_r2),
        "other_intercepts": _vary(model.intercepts for model in with_r2),
        "other_likelihood": _vary(model.can.likelihood for model in with_aic),
        "robust": any(m.can.resists for m in models) and any(m.can.is_least_squares for m in models),
    }
    return [name for name, applies in found.items() if applies]


def _vary(values: Iterable[Hashable]) -> bool:
    return len(set(values)) > 1
