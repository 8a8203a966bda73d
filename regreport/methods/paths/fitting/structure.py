"""Whether the equations make a system in which a product of slopes is an effect, and the routes through it."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import combinations

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.core.problems import Problems, placed, refuse, suggest
from regreport.formula.design import Part
from regreport.formula.syntax import Node, calls, original_sources, sources
from regreport.formula.terms import label
from regreport.methods.paths.results import causes, outcome, route_key, variable_names
from regreport.results.forms import Forms
from regreport.spec.model import Model, Spec

Equations = Mapping[str, FittedModel]
Route = tuple[Part, ...]
MOST_ROUTES = 100  # indirect ones
MOST_VARIABLES = 60  # with each dummy; the bootstrap holds their products


def check_settings(spec: Spec, problems: Problems) -> None:
    for place, name in enumerate(spec.path_analysis):
        if name not in spec.models:
            problems.add(("path_analysis", place), phrase("no model `{name}`", name=name), suggest(name, spec.models))
        elif name in spec.path_analysis[:place]:
            problems.add(("path_analysis", place), phrase("`{name}` is listed twice", name=name), "remove it")
        else:
            with problems.at("models", name):
                _check_model(spec.models[name], name)
    if spec.choose:
        problems.add(("choose",), "the equations of a path analysis are one system, so none is chosen", "remove it")


def _check_model(model: Model, name: str) -> None:
    if model.fit != Model.model_fields["fit"].default:
        cause = phrase(
            "a path analysis multiplies slopes of ordinary least squares, not of `fit: {fit}`", fit=model.fit
        )
        with placed("models", name, "fit"):
            raise refuse(cause, "remove `fit`, or take the model out of `path_analysis`")
    refused = {
        "select": phrase("the paths come from theory, and tests of paths that `select` picked would not hold"),
        "weights": phrase("the equations of a path analysis count every row alike, so they take no `weights`"),
        "transform": phrase("a variable has one form in all equations, and `transform` would change it in one"),
        "exclude": phrase("the equations of a path analysis share their rows; leave rows out with `data.filter`"),
    }
    for key in (key for key in refused if getattr(model, key)):
        with placed("models", name, key):
            raise refuse(refused[key], phrase("remove `{key}`", key=key))
    if model.standard_errors and not model.standard_errors.startswith("hc"):
        cause = phrase(
            "the bootstrap of a path analysis takes the rows as independent, and `{kind}` errors do not",
            kind=model.standard_errors,
        )
        with placed("models", name, "standard_errors"):
            raise refuse(cause, "use `hc3`, or remove `standard_errors`")


def in_order(equations: Equations) -> list[str]:
    """Each after those that it depends on, and otherwise as listed."""
    explains: dict[Node, str] = {}
    for name, model in equations.items():
        with placed("models", name, "formula"):
            _check_terms(model)
        if (first := explains.setdefault(model.formula.response, name)) != name:
            cause = phrase(
                "`{first}` and `{name}` both explain `{y}`", first=first, name=name, y=model.formula.response
            )
            raise refuse(cause, "a variable has one equation; keep the one with all of its paths")
    _check_forms(equations)
    needs = {name: [explains[v] for v in m.formula.variables if v in explains] for name, m in equations.items()}
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        cycle = route_key(str(equations[name].formula.response) for name in error.args[1])
        raise refuse(phrase("the paths run in a cycle: `{cycle}`", cycle=cycle), "remove one of these paths") from None
    order: list[str] = []
    while len(order) < len(needs):
        order.append(next(name for name in needs if name not in order and {*needs[name]} <= {*order}))
    if not any(needs.values()):
        cause = "no equation's response is a predictor in another, so there is no indirect effect"
        raise refuse(cause, "list an equation for the mediator and one that uses it, such as `z ~ x` and `y ~ x + z`")
    if (count := len(variable_names(equations.values()))) > MOST_VARIABLES:
        cause = phrase(
            "the equations have {count} variables and dummies; the limit is {most}", count=count, most=MOST_VARIABLES
        )
        raise refuse(cause, "use fewer predictors, or merge the levels of a factor")
    routes({name: equations[name] for name in order})
    return order


def routes(equations: Equations) -> list[Route]:
    """The direct ones too. The equations must be in order."""
    ending: dict[Part, list[Route]] = {}
    indirect = 0
    for model in equations.values():
        to = outcome(model)
        longer = [(*route, to) for cause in causes(model) for route in ending.get(cause, [])]
        ending[to], indirect = [*((cause, to) for cause in causes(model)), *longer], indirect + len(longer)
        if indirect > MOST_ROUTES:
            cause = phrase("the equations have more than {most} indirect routes", most=MOST_ROUTES)
            raise refuse(cause, "use fewer mediators, or fewer paths between them")
    return [route for own in ending.values() for route in own]


def _check_terms(model: FittedModel) -> None:
    forms = Forms(model)
    if not model.formula.intercept or not model.formula.terms:
        raise refuse("an equation of a path analysis needs an intercept and a predictor", "write it as `y ~ x + z`")
    for term in model.formula.terms:
        if len(term) > 1 or forms.crossed(term[0]):
            cause = phrase("with the interaction `{term}` a path has no one slope to multiply", term=label(term))
            raise refuse(cause, "test moderation in a model outside `path_analysis`")
        if calls(term[0], "poly"):
            cause = phrase("with the curve `{term}` a path has no one slope to multiply", term=label(term))
            raise refuse(cause, "use one form of the variable, such as `x` or `log(x)`")
    if aliased := [model.columns[place].name for place in model.fit.aliases]:
        cause = phrase("`{term}` is made up of the other predictors, so its path cannot be estimated", term=aliased[0])
        raise refuse(cause, "leave it out of the formula")
    if model.fit.is_perfect or model.fit.df_residual < 1:
        raise refuse("the equation fits exactly, so its paths cannot be tested", "use more rows, or other predictors")


def _check_forms(equations: Equations) -> None:
    """One column as `z` here and `log(z)` there would break a route unseen. Dummies made by hand may share a column."""
    values: dict[Node, Floats] = {}
    for model in equations.values():
        values |= {node: columns[0].values for node, columns in model.frame.variables.items()}
        values[model.formula.response] = model.frame.response
    definitions = next(iter(equations.values())).data.definitions
    roots = original_sources(values, definitions)
    for a, b in combinations(values, 2):
        own, other = sources(a, definitions), sources(b, definitions)
        if not roots[a] or roots[a] != roots[b]:
            continue
        is_made_from = own <= other or other <= own
        if is_made_from or (len(roots[a]) == 1 and any(len(np.unique(values[node])) > 2 for node in (a, b))):
            cause = phrase(
                "`{a}` and `{b}` are two forms of one variable, so their slopes cannot be combined", a=a, b=b
            )
            raise refuse(cause, "write the variable in one form, the same in every equation")
