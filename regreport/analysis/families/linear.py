"""The results of a least-squares fit."""

import math

import numpy as np

from regreport.analysis.after_selection import after_selection
from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.analysis.unusual_rows import unusual_rows
from regreport.arrays import Floats
from regreport.engine.anova import partial_anova, sequential_anova
from regreport.engine.contributions import contributions
from regreport.engine.distributions import f_critical, t_critical
from regreport.engine.fits.autoregressive import AutoregressiveFit
from regreport.engine.sandwich import newey_west_lag
from regreport.spec.model import Spec

FIGURES = ("r2", "adj_r2", "predicted_r2", "sigma", "press", "coefficient_of_variation")
MOST_LONE_ROWS = 5


def results(model: FittedModel, spec: Spec) -> Json:
    fit, alpha = model.linear, spec.alpha
    df = fit.df_residual
    entry = {
        **{name: getattr(fit, name) for name in FIGURES},
        "r": math.sqrt(fit.r2),
        "t_critical": t_critical(alpha, df) if df else None,
        "f": {**vars(fit.f), "critical": _f_limit(alpha, fit.df_model, df)} if fit.df_model else None,
        "anova": {
            "sequential": sequential_anova(fit, model.terms),
            "partial": {
                term: {**vars(row), "critical": _f_limit(alpha, row.df, df)}
                for term, row in partial_anova(fit, model.terms).items()
            },
            "regression": {
                "df": fit.df_model,
                "sum_sq": fit.model_ss,
                "mean_sq": fit.model_ss / (fit.df_model or math.nan),
            },
            "residual": {"df": fit.df_residual, "sum_sq": fit.rss, "mean_sq": fit.variance},
            "total": {"df": fit.df_model + fit.df_residual, "sum_sq": fit.total_ss},
        },
        "contributions": contributions(fit, model.terms) if fit.intercept else None,
        **after_selection(model),
        **unusual_rows(model),
    }
    if isinstance(fit, AutoregressiveFit):
        entry |= {"rho": fit.rho, "iterations": fit.iterations}
    if fit.standard_errors == "newey_west":
        entry["newey_west_lag"] = newey_west_lag(fit.n)
    if fit.robust_covariance is not None and (lone := model.fit_rows[fit.leverage == 1].tolist()):
        entry["lone_rows"] = {"count": len(lone), "rows": sorted(lone)[:MOST_LONE_ROWS]}
    return entry


def observations(model: FittedModel) -> dict[str, Floats]:
    found = {name: np.full(len(model.frame.rows), np.nan) for name in vars(model.influence) if name != "standardized"}
    for name, values in found.items():
        values[model.fit_places] = getattr(model.influence, name)
    return found


def _f_limit(alpha: float, df1: int, df2: int) -> float | None:
    return f_critical(alpha, df1, df2) if df1 and df2 else None
