"""The results of a logistic, Poisson or gamma fit."""

import numpy as np

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.arrays import Floats
from regreport.engine.classification import calibration, confusion, roc
from regreport.engine.deviance import Submodels, as_quasi_poisson, f_test, is_overdispersed, overdispersion
from regreport.engine.fits.base import Coefficient
from regreport.engine.fits.glm import GeneralizedFit
from regreport.formula.terms import label
from regreport.spec.model import Spec

RATIOS = {"logistic": "odds_ratio", "poisson": "rate_ratio", "gamma": "mean_ratio"}
MOST_LEVELS = 10  # that are named as separated


def generalized(model: FittedModel) -> GeneralizedFit:
    assert isinstance(model.fit, GeneralizedFit)
    return model.fit


def results(model: FittedModel, spec: Spec) -> Json:
    fit, kind = generalized(model), model.spec.fit
    submodels, rows = Submodels(fit, model.terms), model.coefficients(spec.alpha)
    entry: Json = {
        "link": fit.response.link_name,
        "iterations": fit.estimate.iterations,
        "coefficients": {name: _with_ratio(row, RATIOS[kind], fit.converged) for name, row in rows.items()},
        "deviance": fit.deviance,
        "null_deviance": fit.null_deviance,
        "df_null": fit.n - fit.intercept,
        "dispersion": fit.dispersion,
        "deviance_explained": max(0, 1 - fit.deviance / fit.null_deviance) if fit.null_deviance else None,
        "separated": bool(fit.separated.any()),
        "separation": _separation(model, submodels) if fit.separated.any() else None,
        "deviance_tests": _tests(submodels) if fit.converged and fit.rank > fit.intercept else None,
        "most_influential": _most_influential(model),
    }
    if kind == "logistic":
        entry |= {"events": int(fit.y.sum()), "mcfadden_r2": entry["deviance_explained"]}
        entry["classification"] = _classification(fit) if fit.converged else None
    if kind == "poisson":
        is_testable = fit.converged and fit.df_residual
        entry["overdispersion"] = _overdispersion(model, entry["deviance_tests"], spec.alpha) if is_testable else None
    return entry


def observations(model: FittedModel) -> dict[str, Floats]:
    fit = generalized(model)
    return {
        "linear_predictor": np.where(fit.separated, np.nan, fit.estimate.eta),
        "deviance_residual": fit.deviance_residuals,
        "pearson_residual": fit.pearson_residuals,
        "leverage": fit.leverage,
        "cooks_distance": fit.cooks_distance,
    }


@np.errstate(over="ignore")
def _with_ratio(row: Coefficient, name: str, converged: bool) -> Json:
    ratios = np.exp([row.estimate if converged else np.nan, row.lower, row.upper])
    ratios[ratios == 0] = np.nan  # too small for a float, which is not the same as zero
    return {**vars(row), **dict(zip((name, f"{name}_lower", f"{name}_upper"), ratios, strict=True))}


def _tests(submodels: Submodels) -> Json:
    return {
        "test": "f" if submodels.fit.response.has_dispersion else "chi_square",
        "overall": submodels.overall(),
        "sequential": submodels.sequential(),
        "partial": submodels.partial(),
    }


def _separation(model: FittedModel, submodels: Submodels) -> Json:
    fit, terms = submodels.fit, submodels.separating_terms()
    return {
        "kind": "complete" if fit.separated.all() else "quasi_complete",
        "terms": terms,
        "levels": _pure_levels(model, terms),
        "coefficients": [model.columns[column].name for column in fit.unbounded],
        "row_count": fit.separated.sum(),
    }


def _pure_levels(model: FittedModel, terms: list[str]) -> list[Json]:
    """The categories, of the variables in these terms, whose rows are all separated and have one outcome."""
    fit, found = generalized(model), []
    for variable in dict.fromkeys(node for term in model.formula.terms if label(term) in terms for node in term):
        column = model.frame.variables[variable][0]
        is_category = column.has_levels or len(np.unique(column.values)) == 2
        for code in np.unique(column.values[fit.separated]) if is_category else []:
            rows = column.values == code
            if fit.separated[rows].all() and np.ptp(fit.y[rows]) == 0:
                counts = {"row_count": rows.sum(), "outcome": int(fit.y[rows][0])}
                found.append({"variable": str(variable), "level": column.text(code), **counts})
    return found[:MOST_LEVELS]


def _classification(fit: GeneralizedFit) -> Json:
    eta = fit.estimate.eta
    curve = vars(roc(fit.y, eta)).copy()
    return {
        **vars(confusion(fit.y, eta)),
        "auc": curve.pop("auc"),
        "roc": curve,
        "calibration": calibration(fit.y, eta, fit.fitted),
    }


def _overdispersion(model: FittedModel, tests: Json | None, alpha: float) -> Json:
    fit = generalized(model)
    rows = as_quasi_poisson(fit).coefficients(alpha)
    named = zip(model.columns, rows, strict=True)
    quasi: Json = {"coefficients": {column.name: _with_ratio(row, "rate_ratio", True) for column, row in named}}
    if tests:
        quasi["overall"] = f_test(fit, tests["overall"].df, tests["overall"].deviance)
        for kind in ("sequential", "partial"):
            quasi[kind] = {term: f_test(fit, row.df, row.deviance) for term, row in tests[kind].items()}
    return {**vars(overdispersion(fit)), "passed": not is_overdispersed(fit, alpha), "quasi_poisson": quasi}


def _most_influential(model: FittedModel) -> Json | None:
    columns = observations(model)
    distances = columns["cooks_distance"]
    if not np.isfinite(distances).any():
        return None
    index = np.argmax(distances >= np.nanmax(distances) * (1 - 1e-9))  # the first of equals
    figures = ("cooks_distance", "leverage", "deviance_residual")
    return {"row": model.frame.rows[index], **{name: columns[name][index] for name in figures}}
