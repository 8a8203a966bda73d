"""One model's entry in results.json."""

from collections.abc import Iterable

import numpy as np

from regreport.analysis.advice import advice_results
from regreport.analysis.curves import fitted_course
from regreport.analysis.findings import curve_findings, finding, term_findings
from regreport.analysis.model import FittedModel, procedure_slots
from regreport.analysis.panel_data import clusters_of, ignores_units
from regreport.analysis.patterns import pattern_results
from regreport.analysis.predictions import predict_fitted, predicted_at
from regreport.analysis.remedies import checked_results, remedy_results
from regreport.analysis.search import search_results
from regreport.core.arrays import Floats
from regreport.core.problems import Key, placed
from regreport.engine.errors import measure_coverage
from regreport.formula.syntax import sources
from regreport.results.model import FIRST_ROWS, ModelResult
from regreport.results.plain import plain
from regreport.spec.model import Spec

MOST_ROWS_LISTED = 100


def model_results(model: FittedModel, spec: Spec, key: Key, others: Iterable[FittedModel]) -> ModelResult:
    fit, names, alpha = model.fit, [column.name for column in model.columns], spec.alpha
    available = len(model.data.table) if model.data.training is None else model.data.training.sum()
    with placed(*key, "search"):
        search = search_results(model, model.spec.search) if model.spec.search else None
    details, deciding = model.details(alpha)
    checked, predicted = checked_results(model, spec), predict_fitted(model, spec.predict.level)
    coverage, width = measure_coverage(model.observed, predicted.lower, predicted.upper)
    shared: ModelResult = {
        **checked,
        "fit": model.spec.fit,
        "family": model.method.name,
        "original_response": str(model.transform.original),
        "terms": model.formula.labels,
        "intercept": fit.intercept,
        "rows_incomplete": int(available - model.used_before_exclusion.sum()),
        "perfect_fit": fit.is_perfect,
        "df_residual": fit.df_residual,
        "log_lik": fit.log_lik,
        "parameters": fit.parameters,
        "aic": fit.aic,
        "bic": fit.bic,
        "effect_scale": model.can.effects,
        "aliased": {names[column]: [names[part] for part in parts] for column, parts in fit.aliases.items()},
        "from_response": _from_response(model),
        "findings": term_findings(model, deciding, checked["coefficient_findings"], alpha),
        "curve_findings": curve_findings(model, deciding.name, alpha),
        "overall_finding": finding(deciding.name, deciding.overall, alpha),
        "advice": {},
        "remedied_by": {},
        "replaced_by": None,
        "prediction_interval": {"level": spec.predict.level, "coverage": coverage, "mean_width": width},
        "first_rows": [
            {"row": model.frame.rows[index], "observed": model.observed[index], **predicted_at(predicted, index)}
            for index in range(0 if model.can.has_categories else min(FIRST_ROWS, fit.n))
        ],
    }
    optional = {
        "curve": fitted_course(model),
        "patterns": pattern_results(model, checked, alpha),
        "weights": model.spec.weights,
        "spread": model.spread,
        "standard_errors": model.spec.standard_errors,
        "clusters": clusters_of(model.cluster, model.clusters)
        if model.cluster and model.clusters is not None
        else None,
        "ignores_units": ignores_units(model) or None,
        "excluded_rows": None if model.spec.exclude is None else model.excluded[:MOST_ROWS_LISTED],
        "excluded_count": None if model.spec.exclude is None else len(model.excluded),
        "box_cox": model.box_cox,
        "selection": model.selection,
        "remedy": remedy_results(model, checked["assumptions"], spec, others),
        "search": search,
    }
    added = {name: value for name, value in optional.items() if value is not None}
    for procedure in procedure_slots():
        added |= procedure.of_model(model, spec) if procedure.of_model else {}
    entry: ModelResult = plain({**shared, **details, **added})
    entry["advice"] = advice_results(model, entry, spec) | model.advice(alpha)
    return entry


def _from_response(model: FittedModel) -> list[str]:
    """Predictors that are the response over again: made from the same column, or saved as its log or root."""
    definitions = model.data.definitions
    own = sources(model.formula.response, definitions)
    return [
        str(variable)
        for variable in model.formula.variables
        if own & sources(variable, definitions)
        or _is_log_or_root(model.frame.variables[variable][0].values, model.frame.response)
    ]


def _is_log_or_root(x: Floats, y: Floats) -> bool:
    x, y = x[:100], y[:100]
    if len(np.unique(y)) < 3:
        return False
    with np.errstate(all="ignore"):
        versions = [(f(a), b) for f in (np.log, np.log10, np.sqrt) for a, b in ((x, y), (y, x))]
        return any(np.abs(made - saved).max() < 5e-3 * np.ptp(saved) for made, saved in versions)
