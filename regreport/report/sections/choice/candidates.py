"""The models that were considered, and how each is fitted."""

from collections.abc import Iterator

from regreport.formula.syntax import Name
from regreport.methods import FITS
from regreport.report.sections.conclusions.shrunken import why_shrunk
from regreport.report.sections.model.caveats import standard_errors
from regreport.report.sections.model.names import capital
from regreport.report.writing import Block, Markup, Row, Writer, paragraph
from regreport.results.selection import Selection
from regreport.spec.model import Model

MOST_NAMED = 6  # more terms than these are counted, where the count says which they are


def method_key(selection: Selection) -> str:
    if selection["method"] != "both":
        return selection["method"]
    return "both_full" if selection["start_terms"] == selection["scope"] else "both_empty"


def criterion_name(w: Writer, selection: Selection) -> Markup:
    """As it stands inside a sentence."""
    return w.say(f"selection.criteria.{selection['by']}")


def candidates(w: Writer) -> list[Block]:
    """Nothing for a lone model: its own sections say what it is."""
    if len(w.models) == 1:
        return []
    models = [model.spec for model in w.models.values()]
    is_uniform = len({(m.fit, bool(m.weights)) for m in models}) == 1
    is_told = w.spec.report.base == "assignment"  # in its steps of the analysis
    method = _estimation(w, models[0]) if is_uniform and not is_told else None
    repeats = [
        w.say("comparison.twin", model=w.model(name), twin=w.model(first))
        for name, first in w.results["choice"]["same_as"].items()
        if "selection" not in w.entries[name]  # the account of a selection says where it ended
    ]
    selects = any(model.select for model in models)
    if are_told_in_words(w):
        is_system = len(w.spec.path_analysis) == len(models)
        opening = None if w.results["choice"]["rivals"] or is_system else w.counted("selection.purposes", len(models))
        each = (said for name in w.models for said in (_in_words(w, name), _purpose(w, name)))
        return [paragraph(opening, *each, *repeats, method)]
    columns: dict[str, Row] = {"model": [capital(w.model(name)) for name in w.models]}
    if len({model.formula.response for model in w.models.values()}) > 1:
        responses = (w.label(model.formula.response) for model in w.models.values())
        columns["selection.heads.response"] = [*map(capital, responses)]
    columns["selection.heads.predictors"] = [capital(_predictors(w, name)) for name in w.models]
    if not _are_plain(w):
        columns["selection.heads.estimation"] = [capital(_fit(w, name)) for name in w.models]
    if selects:
        columns["selection.heads.selection"] = [capital(_selection(w, name)) for name in w.models]
    table = w.table_of(w.say("selection.candidates_caption"), columns, len(columns))
    opening = w.counted("selection.candidates", len(models), table=table.ref)
    return [paragraph(opening, why_shrunk(w), *repeats, method), table]


def are_told_in_words(w: Writer) -> bool:
    """Two rivals need no table, nor do models that each have their own purpose."""
    is_few = len(w.models) == 2 or not w.results["choice"]["rivals"]
    return is_few and _are_plain(w) and not any(model.spec.select for model in w.models.values())


def _are_plain(w: Writer) -> bool:
    return len({_fit(w, name) for name in w.models}) == 1 and not any(_extras(w, name) for name in w.models)


def _purpose(w: Writer, name: str) -> Markup | None:
    tested = [key for key, found in w.results["hypotheses"].items() if found["model"] == name and "route" not in found]
    return None if w.results["choice"]["rivals"] else w.listed("selection.tests", tested)


def _predictors(w: Writer, name: str) -> Markup:
    """After any selection."""
    formula, offered = w.models[name].formula, len(w.models[name].candidates.terms)
    if MOST_NAMED < len(formula.terms) < offered:
        return w.counted("selection.some_predictors", len(formula.terms), total=w.numbers.count(offered))
    every = {frozenset(term) for model in w.models.values() for term in model.candidates.terms}
    are_columns = all(len(term) == 1 and isinstance(term[0], Name) for term in formula.terms)
    if are_columns and len(every) == len(formula.terms) > MOST_NAMED:
        terms = w.counted("selection.all_predictors", len(every))
    else:
        terms = w.list([*map(w.term, formula.terms)]) or w.say("selection.no_predictors")
    return terms if formula.intercept else w.say("selection.no_intercept", terms=terms)


def _in_words(w: Writer, name: str) -> Markup:
    """By what it adds to an earlier model, if it is one that has grown."""
    formula, names = w.models[name].formula, [*w.models]
    for other in reversed(names[: names.index(name)]):
        base = w.models[other].formula
        added = [term for term in formula.terms if set(term) not in map(set, base.terms)]
        has_grown = added and len(base.terms) + len(added) == len(formula.terms)
        if has_grown and (base.response, base.intercept) == (formula.response, formula.intercept):
            items = w.list([*map(w.term, added)])
            return w.say("nested.adds", items=items, full=w.model(name), reduced=w.model(other))
    response = w.label(formula.response)
    return w.say("selection.regresses", model=w.model(name), response=response, terms=_predictors(w, name))


def remedies_used(w: Writer, name: str) -> list[Markup]:
    return [w.say(f"selection.lone_with.{key}", value=value) for key, value in _extras(w, name).items()]


def _estimation(w: Writer, model: Model) -> Markup:
    if FITS[model.fit].is_least_squares:
        return w.say("selection.weighted" if model.weights else "selection.least_squares")
    return w.say("selection.other_fit", fit=w.say(f"fits.{model.fit}"))


def _extras(w: Writer, name: str) -> dict[str, Markup | str]:
    """The remedies that a model uses, each with what its entry names."""
    model = w.models[name].spec
    found: dict[str, Markup | str] = {}
    if weights := w.models[name].weights:
        found["weights"] = w.label(weights)
    elif model.estimates_weights:
        found["weights"] = w.say("remedies.from_residuals")
    if model.transform:
        found["box_cox"] = ""
    if model.standard_errors:
        found["standard_errors"] = standard_errors(w, name)
    if model.exclude is not None:
        found[model.exclude if isinstance(model.exclude, str) else "rows"] = ""
    return found


def _fit(w: Writer, name: str) -> Markup:
    extras = (w.say(f"selection.with.{key}", value=value) for key, value in _extras(w, name).items())
    return Markup("; ").join([w.say(f"fits.{w.models[name].spec.fit}"), *_settings(w, name), *extras])


def _settings(w: Writer, name: str) -> Iterator[Markup]:
    """What else tells two models of one fit apart: their offsets, and the fit's own keys that the locale words."""
    model = w.models[name]
    yield from (w.say("selection.set.offset", value=w.label(node)) for node in model.formula.offsets)
    for key in model.can.options:
        value = getattr(model.spec, key)
        if isinstance(value, float) and f"selection.set.{key}" in w.catalogue:
            yield w.say(f"selection.set.{key}", value=w.numbers.number(value))
        elif isinstance(value, str) and f"selection.set.{key}.{value}" in w.catalogue:
            yield w.say(f"selection.set.{key}.{value}")


def _selection(w: Writer, name: str) -> Markup:
    selection = w.entries[name].get("selection")
    if selection is None:
        return w.say("selection.names.none")
    return w.say(f"selection.names.{method_key(selection)}", criterion=criterion_name(w, selection))
