"""What a hypothesis is about: which model, and which of its terms."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.analysis.remedy_links import Side
from regreport.analysis.versions import version_of
from regreport.core.phrases import phrase
from regreport.core.problems import Key, placed, refuse, suggest
from regreport.data.preparing.names import Finder
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Name, Node, calls, original_sources, sources, unwrapped
from regreport.formula.terms import Term, expand, label
from regreport.results.forms import Forms
from regreport.results.predictors import predictors
from regreport.spec.hypothesis import ALL_TERMS, Hypothesis

MOST_REORDERED = 5  # variables of an interaction


@dataclass(frozen=True)
class Subject:
    model: str
    term: Term = ()  # empty for all terms together
    named: Term = ()  # the same variables as the hypothesis has them, such as x for log(x)
    stated: Hypothesis | None = None
    sign: int = 1  # -1 if the term falls as what is named rises; 0 if it does both
    curve: str | None = None  # the key in `curve_findings`, if it is about all the terms of a curve


def subject_of(
    hypothesis: Hypothesis, key: Key, sides: Mapping[str, Side], preferred: Sequence[str], chosen: str
) -> Subject:
    """Unless the hypothesis names its model, the first of the `preferred` ones that has the term tests it."""
    models = {name: side.model for name, side in sides.items()}
    if hypothesis.model is not None:
        preferred = [chosen if hypothesis.model == "chosen" else hypothesis.model]
        if preferred[0] not in models:
            with placed(*key, "model"):
                raise refuse(phrase("no model `{name}`", name=hypothesis.model), suggest(hypothesis.model, models))
    if not (tested := [name for name in preferred if not models[name].can.is_penalized]):
        cause = phrase("the model `{name}` is penalized, so it has no test for a hypothesis", name=preferred[0])
        raise refuse(cause, "test it in a model without a penalty")
    preferred = tested
    if hypothesis.term == ALL_TERMS:
        return Subject(preferred[0], stated=hypothesis)
    with placed(*key, "term"):
        wanted = _read(hypothesis.term, models[preferred[0]])
        first = next((name for name in preferred if _matches(wanted, models[name])), None)
        if first and not hypothesis.direction and (curve := _curve_named(wanted, sides[first])):
            return replace(_of_curve(first, sides[first], curve), stated=hypothesis)
        name, (term, named) = _find(wanted, models, preferred)
    model = models[name]
    is_kept, sign = frozenset(term) in map(frozenset, model.formula.terms), 1
    if is_kept:
        named, signs = zip(*(_signed(own, node, model) for own, node in zip(term, named, strict=True)), strict=True)
        sign = math.prod(signs)
    if hypothesis.direction and is_kept:
        with placed(*key, "direction"):
            _check_direction(term, sign, model)
    return Subject(name, term, named, hypothesis, sign)


def numbered(sides: Mapping[str, Side], leading: str | None) -> dict[str, Subject]:
    """H1, H2 and so on. Each subject counts once, where it is tested whole: in the `leading` model, or the first."""
    sides = {name: side for name, side in sides.items() if _has_tests(side)}
    own_subjects = {name: _subjects(name, side) for name, side in sides.items()}

    def weakness(subject: Subject) -> tuple[bool, ...]:
        side = sides[subject.model]
        is_part = not subject.curve and side.entry["findings"][label(subject.term)]["scope"] != "whole"
        return bool(side.model.excluded), is_part, subject.model != leading, not subject.curve

    best: dict[tuple[Node, frozenset[Node]], str] = {}
    places = [place for found in own_subjects.values() for place in found.items()]
    for key, subject in sorted(places, key=lambda place: weakness(place[1])):
        best.setdefault((sides[subject.model].response.base, key), subject.model)
    subjects, joint = [], set()
    for name, side in sides.items():
        own = [subject for key, subject in own_subjects[name].items() if best[side.response.base, key] == name]
        subjects += own
        variables = side.response.base, frozenset(version.base for version in side.versions.values())
        # With one subject the simultaneous test repeats its test, and without an intercept it tests the mean too.
        is_joint = len(own_subjects[name]) > 1 and side.entry["intercept"] and side.entry["overall_finding"]["test"]
        if own and is_joint and variables not in joint:
            joint.add(variables)
            subjects.append(Subject(name))
    return {f"H{number}": subject for number, subject in enumerate(subjects, 1)}


def _subjects(name: str, side: Side) -> dict[frozenset[Node], Subject]:
    """One for each term, or for all the terms of a curve, by a key that is the same in every model."""
    curves = {term: key for key, found in side.entry["curve_findings"].items() for term in found["terms"]}
    subjects = {}
    for key, term in side.keys.items():
        if term in curves:
            subject = _of_curve(name, side, curves[term])
            subjects[frozenset(version_of(node, side.model).base for node in subject.named)] = subject
        else:
            subjects[key] = Subject(name, side.terms[term], side.terms[term])
    return subjects


def _of_curve(name: str, side: Side, key: str) -> Subject:
    predictor = predictors(side.model)[key]
    return Subject(name, predictor.terms[0], (predictor.base or predictor.forms[0],), curve=key)


def _curve_named(wanted: Term, side: Side) -> str | None:
    """The curve whose column is named, or whose straight term is: log(x), beside its square."""
    known, forms = predictors(side.model), Forms(side.model)
    for key in side.entry["curve_findings"]:
        line = (forms.parabola(known[key].forms[0]) or ())[:1]
        if wanted in ((known[key].base,), line):
            return key
    return None


def _has_tests(side: Side) -> bool:
    findings = (*side.entry["findings"].values(), *side.entry["coefficient_findings"].values())
    return side.entry["converged"] and any(finding["test"] for finding in findings)


def _read(text: str, model: FittedModel) -> Term:
    """A column's name needs no backticks here, and may be in another case."""
    finder = Finder(dict.fromkeys(model.data.table.columns, ()))
    if column := finder.find(text):
        return (Name(column),)
    terms = expand(Name(""), parse_expression(text), []).terms
    if len(terms) != 1:
        raise refuse(
            phrase("`{text}` is not one term", text=text),
            "give each term a hypothesis of its own, and write an interaction as `x:z`",
        )
    return tuple(Name(finder.find(v.name) or v.name) if isinstance(v, Name) else v for v in terms[0])


def _find(wanted: Term, models: Mapping[str, FittedModel], names: Sequence[str]) -> tuple[str, tuple[Term, Term]]:
    for name in names:
        found = _matches(wanted, models[name])
        if len(found) > 1:
            cause = phrase("`{term}` stands in several terms of the model `{model}`", term=label(wanted), model=name)
            raise refuse(cause, phrase("choose from {items}", items=", ".join(label(term) for term, _ in found)))
        if found:
            return name, found[0]
    cause = phrase("`{term}` is not a term of the model `{model}`", term=label(wanted), model=names[0])
    if other := next((name for name in models if _matches(wanted, models[name])), None):
        raise refuse(cause, phrase("write `model: {model}`", model=other))
    known = dict.fromkeys(term for name in names for term in models[name].candidates.labels)
    raise refuse(cause, suggest(label(wanted), [*known, ALL_TERMS]))


def _matches(wanted: Term, model: FittedModel) -> list[tuple[Term, Term]]:
    """A form that selection kept, such as x², answers for a variable whose own term it dropped."""
    kept = _among(wanted, model.formula.terms, model)
    return kept or _among(wanted, model.candidates.terms, model)


def _among(wanted: Term, known: Sequence[Term], model: FittedModel) -> list[tuple[Term, Term]]:
    """The terms that are the wanted one, or else a form of it. Each comes with the wanted variables in its order."""
    terms = {frozenset(term): term for term in known}
    if exact := terms.get(frozenset(wanted)):
        return [(exact, exact)]
    orders = list(permutations(wanted)) if len(wanted) <= MOST_REORDERED else [wanted]
    return [
        (term, order)
        for term in terms.values()
        for order in orders
        if len(term) == len(order) and all(_is_form_of(own, node, model) for own, node in zip(term, order, strict=True))
    ]


def _is_form_of(variable: Node, named: Node, model: FittedModel) -> bool:
    """Whether it is made from the named column and from nothing else, as `log(x)` is from `x`."""
    definitions = model.data.definitions
    if unwrapped(variable) == unwrapped(named):
        return True
    if not isinstance(named, Name) or named.name not in sources(variable, definitions):
        return False
    roots = original_sources([variable, named], definitions)
    return roots[variable] == roots[named]


def _signed(variable: Node, named: Node, model: FittedModel) -> tuple[Node, int]:
    """What the direction is of, and how the variable runs with that.

    By the values, since a square or a reciprocal runs one way only on one side of zero.
    """
    own = model.frame.variables[variable][0]
    if unwrapped(variable) == unwrapped(named) or calls(variable, "factor", "as.factor"):
        return named, 1
    data = model.data
    plain = evaluate(named, Scope(data.with_dropped or data.table, data.random, model.frame.scope.memory))
    if plain.has_levels:  # a dummy made by hand, whose 1 is compared with its 0
        return variable, 1
    steps = np.diff(own.values[np.argsort(plain.values[model.frame.used])])
    return named, int((steps >= 0).all()) - int((steps <= 0).all())


def _check_direction(term: Term, sign: int, model: FittedModel) -> None:
    """The square of a parabola has a direction: that of its bend."""
    text, forms = label(term), Forms(model)
    if len(model.equations) > 1:
        cause = phrase(
            "`{term}` has a coefficient for each category of the response, so it has no one direction", term=text
        )
        raise refuse(cause, "remove `direction`, or use `fit: ordinal` if the categories run from low to high")
    has_several = sum(set(column.term) == set(term) for column in model.columns) > 1
    if has_several and any(model.frame.variables[variable][0].has_levels for variable in term):
        cause = phrase("`{term}` compares several categories, so it has no one direction", term=text)
        raise refuse(cause, "remove `direction`, or derive a column that compares two")
    roots = original_sources(model.formula.variables, model.data.definitions)
    is_tied = len(term) == 1 and any(roots[other] == roots[term[0]] for other in forms.companions(term[0]))
    is_bend = is_tied and (forms.parabola(term[0]) or ())[1:] == term
    if has_several or not sign or (is_tied and not is_bend and not model.has_aliases):
        cause = phrase("`{term}` is a curve or a part of one, so it has no one direction", term=text)
        raise refuse(cause, "remove `direction`, or state it for the square in `x + I(x^2)`")
