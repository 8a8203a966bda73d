"""The results of a least-squares fit."""

import numpy as np

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.analysis.unusual_rows import unusual_rows
from regreport.arrays import Floats
from regreport.engine.anova import partial_anova, sequential_anova
from regreport.engine.fits.autoregressive import AutoregressiveFit
from regreport.engine.sandwich import newey_west_lag
from regreport.spec.model import Spec

FIGURES = ("r2", "adj_r2", "predicted_r2", "sigma", "press", "coefficient_of_variation")


def results(model: FittedModel, spec: Spec) -> Json:
    fit = model.linear
    entry = {
        **{name: getattr(fit, name) for name in FIGURES},
        "f": fit.f if fit.df_model else None,
        "anova": {
            "sequential": sequential_anova(fit, model.terms),
            "partial": partial_anova(fit, model.terms),
            "residual": {"df": fit.df_residual, "sum_sq": fit.rss, "mean_sq": fit.variance},
            "total": {"df": fit.df_model + fit.df_residual, "sum_sq": fit.total_ss},
        },
        **unusual_rows(model),
    }
    if isinstance(fit, AutoregressiveFit):
        entry |= {"rho": fit.rho, "iterations": fit.iterations}
    if fit.standard_errors == "newey_west":
        entry["newey_west_lag"] = newey_west_lag(fit.n)
    return entry


def observations(model: FittedModel) -> dict[str, Floats]:
    lost = np.full(len(model.frame.rows) - model.fit.n, np.nan)
    return {name: np.append(lost, values) for name, values in vars(model.influence).items() if name != "standardized"}
