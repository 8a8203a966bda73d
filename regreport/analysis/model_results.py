"""One model's entry in results.json."""

from collections.abc import Iterable

import numpy as np

from regreport.analysis.advice import advice_results
from regreport.analysis.families import FAMILIES
from regreport.analysis.findings import finding_results
from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.analysis.moderation import moderation_results
from regreport.analysis.predictions import predict_fitted
from regreport.analysis.remedies import remedy_results
from regreport.analysis.search import search_results
from regreport.analysis.verdicts import judge_assumptions, run_tests
from regreport.arrays import Floats
from regreport.engine.errors import measure_coverage, measure_errors
from regreport.formula.syntax import sources
from regreport.problems import Key, placed
from regreport.spec.model import Spec

FIRST_ROWS = 6
MOST_ROWS_LISTED = 100


def model_results(model: FittedModel, spec: Spec, key: Key, others: Iterable[FittedModel]) -> Json:
    fit, names = model.fit, [column.name for column in model.columns]
    tests = run_tests(model, spec)
    assumptions = judge_assumptions(tests)
    available = len(model.data.table) if model.data.training is None else model.data.training.sum()
    with placed(*key, "search"):
        search = search_results(model, model.spec.search) if model.spec.search else None
    optional = {
        "weights": model.spec.weights,
        "standard_errors": model.spec.standard_errors,
        "excluded_rows": None if model.spec.exclude is None else model.excluded[:MOST_ROWS_LISTED],
        "excluded_count": None if model.spec.exclude is None else len(model.excluded),
        "box_cox": model.box_cox,
        "selection": model.selection,
        "remedy": remedy_results(model, assumptions, spec, others),
        "search": search,
    }
    entry = {
        "formula": str(model.formula),
        "fit": model.spec.fit,
        "family": model.family,
        "response": str(model.formula.response),
        "original_response": str(model.transform.original),
        "terms": model.formula.labels,
        "intercept": fit.intercept,
        "rows_incomplete": available - model.used_before_exclusion.sum(),
        "converged": fit.converged,
        "perfect_fit": fit.is_perfect,
        **{name: getattr(fit, name) for name in ("n", "df_residual", "log_lik", "aic", "bic")},
        "coefficients": model.coefficients(spec.alpha),
        "aliased": {names[column]: [names[part] for part in parts] for column, parts in fit.aliases.items()},
        "from_response": _from_response(model),
        "tests": tests,
        "assumptions": assumptions,
        **_accuracy(model, spec.predict.level),
        **FAMILIES[model.family].results(model, spec),
        **moderation_results(model, spec.alpha),
        **{name: value for name, value in optional.items() if value is not None},
    }
    return entry | finding_results(model, entry, spec.alpha) | {"advice": advice_results(model, entry, spec)}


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
        if own & sources(variable, definitions)
        or _is_rescaled(model.frame.variables[variable][0].values, model.frame.response)
    ]


def _is_rescaled(x: Floats, y: Floats) -> bool:
    x, y = x[:100], y[:100]
    if len(np.unique(y)) < 3:
        return False
    with np.errstate(all="ignore"):
        versions = [(f(a), b) for f in (np.log, np.log10, np.sqrt) for a, b in ((x, y), (y, x))]
        return any(np.abs(made - saved).max() < 5e-3 * np.ptp(saved) for made, saved in versions)
