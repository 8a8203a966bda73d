"""A model's predictors as a reader counts them: x, log(x) and x² are one, whatever terms they are in."""

from dataclasses import dataclass

from regreport.formula.inverse import Step, Transform
from regreport.formula.syntax import Name, Node, calls, column_names
from regreport.formula.terms import Term
from regreport.results.forms import Forms
from regreport.results.model_data import ModelData


@dataclass(frozen=True)
class Predictor:
    forms: tuple[Node, ...]  # the formula's variables
    base: Node | None  # what they are all a function of, if it is one thing
    terms: tuple[Term, ...]


def predictors(model: ModelData) -> dict[str, Predictor]:
    """By their keys in the results' `importance`, in the formula's order."""
    forms, groups = Forms(model), list[list[Node]]()
    for variable in model.formula.variables:
        tied = {variable, *forms.companions(variable)}
        joined = [group for group in groups if not tied.isdisjoint(group)]
        groups = [group for group in groups if group not in joined]
        groups.append([*(node for group in joined for node in group), variable])
    found = {}
    for group in sorted(groups, key=lambda group: model.formula.variables.index(group[0])):
        terms = tuple(term for term in model.formula.terms if any(node in term for node in group))
        base = _base(forms, group)
        key = str(base or group[0])
        found[str(group[0]) if key in found else key] = Predictor(tuple(group), base, terms)
    return found


def left_out(model: ModelData) -> list[Node]:
    """The candidates of which a selection kept no form."""
    kept = set(column_names(*model.formula.variables))
    dropped = [node for node in model.candidates.variables if node not in model.formula.variables]
    return [node for node in dropped if kept.isdisjoint(column_names(node))]


def _base(forms: Forms, group: list[Node]) -> Node | None:
    model = forms.model
    plain = [log[1] if (log := forms.logarithm(node)) else node for node in group]
    names, definitions = column_names(*plain), model.data.definitions
    own = {name for name in names if name not in definitions or not {*column_names(definitions[name])} <= {*names}}
    own = own or {*names}
    is_function = len(own) == 1 and not any(calls(node, "lag", "rnorm") for node in group)
    is_number = model.frame.variables[group[0]][0].kind == "number" and not calls(group[0], "ifelse", "year", "month")
    is_kept = own <= model.frame.scope.table.columns.keys()
    if is_function and is_kept and (is_number or len(group) > 1):
        return Name(*own)
    return group[0] if len(group) == 1 else None


def real_scale(model: ModelData) -> Transform:
    """How sizes get back to the response: through a column that was derived as its logarithm too.

    Not through one that turns it round, as pH does, since every direction would then be told both ways.
    """
    derived = model.root_transform.steps[len(model.transform.steps) :]
    if any(step.operation in ("multiply", "power") and step.amount < 0 for step in derived):
        return model.transform
    if any(step.operation == "log" for step in model.root_transform.steps):
        return model.root_transform
    log = Forms(model).logarithm(model.formula.response)  # of a column that was replaced by it
    return Transform(log[1], (Step("log", log[0]),)) if log else model.transform
