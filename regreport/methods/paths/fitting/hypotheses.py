"""A hypothesis on a route. An indirect effect is decided by its bootstrap interval."""

from itertools import pairwise

from regreport.analysis.hypotheses.deciding import SUPPORTED
from regreport.core.phrases import phrase
from regreport.core.problems import listing, refuse, suggest
from regreport.data.preparing.names import Finder
from regreport.formula.design import Part
from regreport.formula.syntax import Call, Name, unwrapped
from regreport.methods.paths.fitting.structure import Equations
from regreport.methods.paths.results import IndirectEffect, paths_of, route_key, variable_names
from regreport.results.findings import Direction
from regreport.results.hypotheses import HypothesisResult, Outcome
from regreport.results.whole import Results
from regreport.spec.hypothesis import Hypothesis

RISING = (
    "log",
    "log2",
    "log10",
    "log1p",
    "sqrt",
    "scale",
    "factor",
    "as.factor",
)  # with the column, so it may name them


def of_route(hypothesis: Hypothesis, equations: Equations, results: Results) -> Hypothesis | HypothesisResult:
    """A route of one step is a hypothesis on a term."""
    paths, names = paths_of(results), variable_names(equations.values())
    parts = [_named(word, names) for word in hypothesis.stops]
    stops = [names[part] for part in parts]
    explained = {equation["response"]: name for name, equation in paths["equations"].items()}
    for cause, to in pairwise(stops):
        if route_key((cause, to)) not in paths["direct"]:
            add = phrase("add `{x}` to the model `{model}`", x=cause, model=explained.get(to))
            is_backwards = to not in explained or route_key((to, cause)) in paths["total"]
            hint = phrase("check the order of the route") if is_backwards else add
            raise refuse(phrase("there is no path from `{x}` to `{y}`", x=cause, y=to), hint)
    if len(stops) > 2:
        return _decided(paths["indirect"][route_key(stops)], results, equations, hypothesis)
    if sum(part.variable == parts[0].variable for part in names) > 1:
        cause = phrase("`{term}` compares several categories, which are tested together", term=parts[0].variable)
        raise refuse(cause, "write it as a `term`, with its `model`")
    return hypothesis.model_copy(update={"route": None, "term": str(parts[0].variable), "model": explained[stops[1]]})


def of_every_route(equations: Equations, results: Results) -> list[HypothesisResult]:
    return [_decided(effect, results, equations, None) for effect in paths_of(results)["indirect"].values()]


def _named(word: str, names: dict[Part, str]) -> Part:
    """By its name in the results, or by its column's."""
    known: dict[str, list[Part]] = {}
    for part in names:
        node = unwrapped(part.variable)
        node = node.arguments[0] if isinstance(node, Call) and node.function in RISING and node.arguments else node
        for spelling in {str(part.variable), node.name if isinstance(node, Name) else str(part.variable)}:
            known.setdefault(spelling, []).append(part)
    known |= {name: [part] for part, name in names.items()}
    finder = Finder(dict.fromkeys(known, ()))
    if not (found := finder.find(word) or finder.find(word.strip("`"))):
        raise refuse(phrase("`{name}` is not a variable of the path analysis", name=word), suggest(word, known))
    if len(known[found]) > 1:
        cause = phrase("`{name}` has a route for each of its categories", name=word)
        raise refuse(cause, phrase("choose from {items}", items=listing([names[part] for part in known[found]])))
    return known[found][0]


def _decided(
    effect: IndirectEffect, results: Results, equations: Equations, stated: Hypothesis | None
) -> HypothesisResult:
    expected, one_tailed = (stated.direction, stated.one_tailed) if stated else (None, False)
    found: Direction = "positive" if effect["estimate"] > 0 else "negative"
    is_opposite, interval, p = expected not in (None, found), effect["bootstrap"], effect["sobel"]["p_value"]
    is_clear = effect["significant"]
    if one_tailed and is_clear is not None and not is_opposite:
        is_clear = (
            (interval["one_tailed_lower"] or 0) > 0 if found == "positive" else (interval["one_tailed_upper"] or 0) < 0
        )
    if one_tailed and p is not None:
        p = 1 - p / 2 if is_opposite else p / 2
    outcome: Outcome = "not_significant" if not is_clear else "opposite" if is_opposite else "supported"
    outcome = "untested" if is_clear is None else outcome
    parts = {name: part for part, name in variable_names(equations.values()).items()}
    return {
        "supported": SUPPORTED.get(outcome),
        "outcome": outcome,
        "estimate": effect["estimate"],
        "p_value": p,
        "statistic": effect["sobel"]["statistic"],
        "significant": is_clear and not (one_tailed and is_opposite),
        "test": "bootstrap",
        "found": found,
        "overturned_by": {},
        "stated": stated is not None,
        "model": paths_of(results)["direct"][route_key(effect["variables"][-2:])]["model"],
        "kind": "indirect",
        "route": route_key(effect["variables"]),
        "term": None,
        "terms": [],
        "variables": [str(parts[name].variable) for name in effect["variables"][:-1]],
        "coefficient": None,
        "direction": expected,
        "one_tailed": one_tailed,
        "t_critical": None,
        "differs_in": [],
    }
