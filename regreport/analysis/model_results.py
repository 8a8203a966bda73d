"""One model's entry in results.json."""

import numpy as np

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.analysis.predictions import predict_fitted
from regreport.analysis.verdicts import judge_assumptions, run_tests
from regreport.arrays import Floats, Integers, Mask
from regreport.engine.anova import partial_anova, sequential_anova
from regreport.engine.errors import measure_coverage, measure_errors
from regreport.engine.influence import flag_rows
from regreport.formula.syntax import sources
from regreport.spec.model import Spec

FIGURES = ("n", "df_residual", "r2", "adj_r2", "predicted_r2", "sigma", "log_lik", "aic", "bic", "press")
FIRST_ROWS = 6
MOST_ROWS_LISTED = 10


def model_results(model: FittedModel, spec: Spec) -> Json:
    fit, names = model.fit, [column.name for column in model.columns]
    tests = run_tests(model, spec)
    results = {
        "formula": str(model.formula),
        "fit": model.spec.fit,
        "response": str(model.formula.response),
        "original_response": str(model.transform.original),
        "terms": model.formula.labels,
        "intercept": fit.intercept,
        "rows_incomplete": len(model.data.table) - fit.n,
        "perfect_fit": fit.is_perfect,
        **{name: getattr(fit, name) for name in FIGURES},
        "coefficient_of_variation": fit.coefficient_of_variation,
        "f": fit.f if fit.df_model else None,
        "coefficients": dict(zip(names, fit.coefficients(spec.alpha), strict=True)),
        "aliased": {names[column]: [names[part] for part in parts] for column, parts in fit.solution.aliases.items()},
        "from_response": _from_response(model),
        "anova": {
            "sequential": sequential_anova(fit, model.terms),
            "partial": partial_anova(fit, model.terms),
            "residual": {"df": fit.df_residual, "sum_sq": fit.rss, "mean_sq": fit.variance},
            "total": {"df": fit.df_model + fit.df_residual, "sum_sq": fit.total_ss},
        },
        "tests": tests,
        "assumptions": judge_assumptions(tests),
        **_influence(model),
        **_accuracy(model, spec.predict.level),
    }
    if model.spec.select and model.trace and model.start:
        settings = {"method": model.spec.select.method, "by": model.spec.select.by, "keep": model.spec.select.keep}
        scope = {"start_terms": model.start.labels, "scope": model.candidates.labels}
        results["selection"] = settings | scope | vars(model.trace)
    return results


def _influence(model: FittedModel) -> Json:
    influence, rows = model.influence, model.frame.rows
    flags = {
        name: {
            "limit": flag.limit,
            "count": flag.rows.sum(),
            "rows": rows[_largest(getattr(influence, name), flag.rows)],
        }
        for name, flag in flag_rows(influence, model.fit.rank).items()
    }
    top = None
    if np.isfinite(influence.cooks_distance).any():
        # The first of equals, whichever of them rounding error favours.
        index = np.argmax(influence.cooks_distance >= np.nanmax(influence.cooks_distance) * (1 - 1e-9))
        top = {"row": rows[index], **{name: getattr(influence, name)[index] for name in flags}}
    return {"most_influential": top, "unusual_rows": flags, "full_leverage_rows": np.sum(influence.leverage == 1)}


def _largest(values: Floats, among: Mask) -> Integers:
    positions = np.flatnonzero(among)
    return positions[np.argsort(-np.abs(values[positions]), kind="stable")[:MOST_ROWS_LISTED]]


def _accuracy(model: FittedModel, level: float) -> Json:
    predicted, observed = predict_fitted(model, level), model.observed
    return {
        "errors": {"train": measure_errors(observed, predicted.fit)},
        "prediction_interval": {"level": level, **vars(measure_coverage(observed, predicted.lower, predicted.upper))},
        "first_rows": [
            {"row": model.frame.rows[index], "observed": observed[index], **predicted.at(index)}
            for index in range(min(FIRST_ROWS, model.fit.n))
        ],
    }


def _from_response(model: FittedModel) -> list[str]:
    """Predictors that are the response over again: made from the same column, or saved as its log or root."""
    definitions = model.data.definitions
    own = sources(model.formula.response, definitions)
    return [
        str(variable)
        for variable in model.formula.variables
        if own & sources(variable, definitions) or _is_rescaled(model.frame.variables[variable][0].values, model.fit.y)
    ]


def _is_rescaled(x: Floats, y: Floats) -> bool:
    x, y = x[:100], y[:100]
    if len(np.unique(y)) < 3:
        return False
    with np.errstate(all="ignore"):
        versions = [(f(a), b) for f in (np.log, np.log10, np.sqrt) for a, b in ((x, y), (y, x))]
        return any(np.abs(made - saved).max() < 5e-3 * np.ptp(saved) for made, saved in versions)
