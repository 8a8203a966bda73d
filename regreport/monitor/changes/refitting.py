"""One run's rows fitted in the form of the other run's model, so that a figure means the same in both.

The form is all that the data decides besides the estimates: the terms, the Box-Cox power, each factor's reference
level, and the means and scales of `poly()`, `scale()` and derived columns.
"""

from dataclasses import replace

from regreport.analysis.model import FittedModel
from regreport.analysis.model_results import model_results
from regreport.analysis.predictions import predict_new, prediction_at
from regreport.core.problems import InputError
from regreport.core.table import Column, Table
from regreport.formula.evaluate import Scope
from regreport.formula.frame import build_frame
from regreport.formula.syntax import Node, sources
from regreport.monitor.changes.samples import Samples
from regreport.results.model_data import weights_of
from regreport.results.plain import Json, plain


def references(model: FittedModel) -> dict[Node, str]:
    return {part.variable: part.reference for column in model.columns for part in column.parts if part.reference}


def rebased(old: FittedModel, now: FittedModel) -> tuple[list[Json], set[str]]:
    """The factors that have another reference level, and the coefficients that therefore mean something else."""
    before, after = references(old), references(now)
    factors = [node for node in after if before.get(node, after[node]) != after[node]]
    terms = [set(term) for term in now.formula.terms if set(term) & set(factors)]
    affected = {column.name for column in now.columns if any(set(column.term) <= term for term in terms)}
    return [{"variable": str(node), "before": before[node], "now": after[node]} for node in factors], affected


def is_learned(model: FittedModel) -> bool:
    """Whether it rests on means or scales of its own rows."""
    return bool(model.frame.scope.memory) or any(step.memory for step in model.data.derivations.values())


def scale_of(model: FittedModel) -> object:
    """Equal for two models whose errors and measures of fit can be compared."""
    response, definitions = model.formula.response, model.data.definitions
    link = model.spec.fit if model.method.name == "glm" else None
    return response, link, {name: definitions.get(name) for name in sources(response, definitions)}


def has_other_columns(old: FittedModel, now: FittedModel) -> bool:
    """Whether the same terms would have coefficients of another meaning."""
    is_rescaled = scale_of(old) != scale_of(now) or old.data.definitions != now.data.definitions
    return is_rescaled or is_learned(old) or bool(rebased(old, now)[0])


def refitted(samples: Samples, form: str, name: str) -> FittedModel:
    """The old model `form` on the rows of today's model `name`. Raises InputError if they cannot take that form."""
    old, now, table = samples.old.models[form], samples.now.models[name], samples.table
    data = replace(now.data, table=table, with_dropped=table, derivations=old.data.derivations, replay=None)
    scope = Scope(table, data.random, dict(old.frame.scope.memory))
    frame = build_frame(old.formula, scope, now.frame.used, weights_of(old.spec, data))
    firsts = references(old)
    variables = {node: [_led_by(firsts.get(node), c) for c in own] for node, own in frame.variables.items()}
    frame = replace(frame, variables=variables)
    return type(old)(old.spec, old.seed, data, old.formula, old.formula, frame, excluded=now.excluded)


def restated(samples: Samples, form: str, name: str) -> Json | None:
    """The entry in the results that the old model `form` would have on the rows of today's model `name`.

    It lacks the coefficients whose reference level is not among those rows.
    """
    old, now, spec = samples.old.models[form], samples.now.models[name], samples.old.loaded.spec
    try:
        model = refitted(samples, form, name)
        entry: Json = plain(model_results(model, spec, ("models", form), samples.old.models.values()))
        if (predicted := samples.now.predictions.get(name)) and old.data.definitions == now.data.definitions:
            entry |= _predictions(model, predicted.cases, samples, name)
    except InputError:
        return None
    unlike = rebased(old, model)[1]
    return _without(entry, unlike) if unlike else entry


def _predictions(model: FittedModel, cases: Table, samples: Samples, name: str) -> Json:
    listed, spec = samples.now.results["models"][name]["predictions"], samples.now.loaded.spec
    try:
        predicted = predict_new(model, cases, spec.predict, spec.alpha)
    except InputError:
        return {}
    return {"predictions": plain([prediction_at(predicted, index) for index in range(len(listed))])}


def _led_by(reference: str | None, column: Column) -> Column:
    if reference not in column.levels:
        return column
    return column.with_levels(sorted(column.levels, key=lambda level: level != reference))


def _without(entry: Json, names: set[str]) -> Json:
    return {
        key: _without(value, names) if isinstance(value, dict) else value
        for key, value in entry.items()
        if key not in names
    }
