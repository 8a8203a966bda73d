"""Which model is best: ranked on the rows that the models share, and on one scale."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.arrays import Mask
from regreport.engine.fits.ols import LinearFit
from regreport.formula.inverse import Transform
from regreport.spec.model import CRITERIA

TIE = 1e-10


def choose_model(models: Mapping[str, FittedModel], choose: str | None) -> tuple[str, Json]:
    by = choose if choose in CRITERIA else "aic"
    ranked, rows, unranked = _comparable(models)
    rescaled = len({model.root_transform.steps for model in ranked.values()}) > 1
    # Without an intercept R measures R² from zero, which would flatter that model against the others.
    recentred = by == "adj_r2" and len({model.formula.intercept for model in ranked.values()}) > 1
    sign = -1 if by == "adj_r2" else 1
    scores = {}
    for name, model in ranked.items():
        transform = model.root_transform if rescaled else Transform(model.formula.response, ())
        score = _score(model.refit(rows), by, transform, from_mean=recentred or rescaled)
        if math.isnan(score) or sign * score == math.inf:
            unranked[name] = "undefined"
        else:
            scores[name] = score
    best = min(scores.values(), key=lambda score: sign * score, default=math.nan)
    leaders = [name for name, score in scores.items() if math.isclose(score, best, rel_tol=TIE)]
    chosen = choose if choose and choose in models else next(iter(leaders or models))
    return chosen, {
        "by": by,
        "named": choose in models,
        "scores": scores,
        "leaders": leaders,
        "unranked": unranked,
        "rows": int(rows.sum()),
        "shared_rows": any(model.fit.n != rows.sum() for model in ranked.values()),
        "rescaled": rescaled,
        "recentred": recentred,
    }


def _comparable(models: Mapping[str, FittedModel]) -> tuple[dict[str, FittedModel], Mask, dict[str, str]]:
    first = next(iter(models.values()))
    ranked: dict[str, FittedModel] = {}
    unranked = {}
    rows = np.ones_like(first.frame.used)
    for name, model in models.items():
        shared = rows & model.frame.used
        if model.root_transform.original != first.root_transform.original:
            unranked[name] = "other_response"
        elif not _enough(shared, [*ranked.values(), model]):
            unranked[name] = "too_few_rows"
        else:
            ranked[name], rows = model, shared
    return ranked, rows, unranked


def _enough(rows: Mask, models: Sequence[FittedModel]) -> bool:
    return all(rows.sum() > model.fit.rank for model in models)


@np.errstate(over="ignore", invalid="ignore")
def _score(fit: LinearFit, by: str, transform: Transform, from_mean: bool) -> float:
    if by in ("aic", "bic"):
        jacobian = transform.log_jacobian(fit.y)
        if not math.isfinite(jacobian):
            return math.nan
        return -math.inf if fit.is_perfect else float(getattr(fit, by)) - 2 * jacobian
    observed = transform.undo(fit.y)
    if by == "press":
        return float(np.sum((observed - transform.undo(fit.y - fit.left_out_residuals)) ** 2))
    if not from_mean:
        return fit.adj_r2
    variance = float(np.sum((observed - transform.undo(fit.fitted)) ** 2)) / fit.df_residual
    return 1 - variance / (float(observed.var(ddof=1)) or math.nan)
