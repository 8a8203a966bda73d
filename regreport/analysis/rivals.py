"""Which models compete with each other, and which have turned out to be one and the same."""

from collections.abc import Collection, Mapping

from regreport.analysis.model import FittedModel
from regreport.spec.model import Spec

Models = Mapping[str, FittedModel]


def are_rivals(models: Models, spec: Spec, in_hypotheses: Collection[str] = ()) -> bool:
    """False where the models answer different questions, so that none is picked over another.

    `in_hypotheses` are the models that the user's hypotheses are tested in.
    """
    if spec.path_analysis:
        return False
    if spec.choose or len(models) == 1:
        return True
    responses = {model.root_transform.original for model in models.values()}
    interacts = {any(len(term) > 1 for term in model.candidates.terms) for model in models.values()}
    is_moderation = (spec.report.base == "thesis" or bool(spec.hypotheses)) and len(interacts) > 1
    return not (is_moderation or len(responses) == len(models) or len(set(in_hypotheses)) > 1)


def same_fits(models: Models, chosen: str) -> dict[str, str]:
    """Each model that repeats the chosen one or an earlier one, with the one that it repeats."""
    distinct, repeats = [chosen], {}
    for name in (name for name in models if name != chosen):
        if first := next((other for other in distinct if _is_same(models[name], models[other])), None):
            repeats[name] = first
        else:
            distinct.append(name)
    return repeats


def _is_same(a: FittedModel, b: FittedModel) -> bool:
    """The order of the terms does not matter, nor how they were arrived at."""
    same_terms = set(map(frozenset, a.formula.terms)) == set(map(frozenset, b.formula.terms))
    same_terms &= set(a.formula.offsets) == set(b.formula.offsets)
    same_sides = (a.formula.response, a.formula.intercept) == (b.formula.response, b.formula.intercept)
    how = {"formula", "label", "select"}
    same_method = a.spec.model_dump(exclude=how) == b.spec.model_dump(exclude=how)
    return same_terms and same_sides and same_method and bool((a.frame.used == b.frame.used).all())
