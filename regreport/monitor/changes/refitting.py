"""One run's rows fitted in the form of the other run's model, so that a figure means the same in both.

The form is all that the data decides besides the estimates: the terms, the Box-Cox power, each factor's reference
level, and the means and scales of `poly()`, `scale()` and derived columns.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from regreport.analysis.model import FittedModel
from regreport.analysis.model_results import model_results
from regreport.analysis.predictions import predict_new, prediction_at
from regreport.core.problems import InputError
from regreport.core.table import Column
from regreport.formula.evaluate import Scope
from regreport.formula.frame import build_frame
from regreport.formula.syntax import sources
from regreport.monitor.changes.samples import Samples
from regreport.results.changes import NewReference
from regreport.results.model import ModelResult
from regreport.results.model_data import weights_of
from regreport.results.plain import plain


def rebased(old: FittedModel, now: FittedModel) -> tuple[list[NewReference], set[str]]:
    """The factors that have another reference level, and the coefficients that therefore mean something else."""
    before, after = old.references(), now.references()
    factors = [node for node in after if before.get(node, after[node]) != after[node]]
    terms = [set(term) for term in now.formula.terms if set(term) & set(factors)]
    affected = {column.name for column in now.columns if any(set(column.term) <= term for term in terms)}
    return [{"variable": str(node), "before": before[node], "now": after[node]} for node in factors], affected


def scale_of(model: FittedModel) -> object:
    """Equal for two models whose errors and measures of fit can be compared."""
    response, definitions = model.formula.response, model.data.definitions
    derived = {name: definitions.get(name) for name in sources(response, definitions)}
    return response, model.can.response, model.can.link, derived


def has_other_columns(old: FittedModel, now: FittedModel) -> bool:
    """Whether the same terms would have coefficients of another meaning."""
    is_rescaled = scale_of(old) != scale_of(now) or old.data.definitions != now.data.definitions
    return is_rescaled or bool(old.frame.scope.memory or old.data.learned or rebased(old, now)[0])


def refitted(samples: Samples, form: str, name: str) -> FittedModel:
    """The old model `form` on the rows of today's model `name`. Raises InputError if they cannot take that form."""
    old, now, table = samples.old.models[form], samples.now.models[name], samples.table
    data = replace(now.data, table=table, with_dropped=table, derivations=old.data.derivations, replay=None)
    scope = Scope(table, data.random, dict(old.frame.scope.memory))
    frame = build_frame(old.formula, scope, now.frame.used, weights_of(old.spec, data))
    firsts = old.references()
    variables = {node: [_led_by(firsts.get(node), c) for c in own] for node, own in frame.variables.items()}
    frame = replace(frame, variables=variables)
    return type(old)(old.spec, old.seed, data, old.formula, old.formula, frame, excluded=now.excluded).reweighted()


def refitted_entry(samples: Samples, form: str, name: str) -> ModelResult | None:
    """The entry in the results that the old model `form` would have on the rows of today's model `name`.

    It lacks the coefficients whose reference level is not among those rows.
    """
    old, now, spec = samples.old.models[form], samples.now.models[name], samples.old.loaded.spec
    try:
        model = refitted(samples, form, name)
        entry = model_results(model, spec, ("models", form), samples.old.models.values())
    except InputError:
        return None
    if (given := samples.now.predictions.get(name)) and old.data.definitions == now.data.definitions:
        listed, today = samples.now.results["models"][name]["predictions"], samples.now.loaded.spec
        with suppress(InputError):
            predicted = predict_new(model, given.cases, today.predict, today.alpha)
            entry["predictions"] = [prediction_at(predicted, index) for index in range(len(listed))]
    found: ModelResult = _without(plain(entry), rebased(old, model)[1])
    return found


def _led_by(reference: str | None, column: Column) -> Column:
    if reference not in column.levels:
        return column
    return column.with_levels(sorted(column.levels, key=lambda level: level != reference))


def _without(part: Any, names: set[str]) -> Any:
    """A coefficient has its name as a key in many parts of an entry, a method's own among them."""
    if not isinstance(part, dict):
        return part
    return {key: _without(value, names) for key, value in part.items() if key not in names}
