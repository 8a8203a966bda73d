"""How much of a model a thesis shows. A later model has only what is new in it."""

from regreport.formula.terms import Term
from regreport.report.sections.model.symbols import Names, has_symbols
from regreport.report.writing import Writer
from regreport.results.checks import passed


def earlier(names: Names) -> list[str]:
    """The models whose chapters, of the same kind, come before this one's."""
    reported = names.w.reported
    before = reported[: reported.index(names.name)] if names.name in reported else []
    return [name for name in before if has_symbols(names.w, name)]


def is_explained(names: Names, assumption: str) -> bool:
    """Whether it is a later equation of a system, the first of which has set out the tests of this assumption."""
    w, before = names.w, earlier(names)
    is_later = before and {before[0], names.name} <= {*w.spec.path_analysis}
    return bool(is_later) and passed(w.entries[before[0]], assumption) is not None


def is_tested(w: Writer, name: str) -> bool:
    """Whether it has the sections on t and F, which one of each response always has."""
    with_hypotheses = {result["model"] for result in w.results["hypotheses"].values()}
    return name in with_hypotheses or not any(_same_response(w, name, other) for other in with_hypotheses)


def tested_earlier(names: Names, same_response: bool = False) -> list[str]:
    w = names.w
    found = [name for name in earlier(names) if is_tested(w, name)]
    return [name for name in found if not same_response or _same_response(w, name, names.name)]


def new_terms(names: Names) -> list[Term]:
    """All of its terms, unless it only adds some to an earlier model that still stands."""
    w, formula = names.w, names.model.formula
    own = set(map(frozenset, formula.terms))
    for name in tested_earlier(names):
        other = w.models[name].formula
        if other.response == formula.response and (known := set(map(frozenset, other.terms))) < own:
            return [term for term in formula.terms if frozenset(term) not in known]
    return list(formula.terms)


def _same_response(w: Writer, name: str, other: str) -> bool:
    return w.models[name].root_transform.original == w.models[other].root_transform.original
