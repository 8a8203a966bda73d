"""Offering the remedies for a report's failed assumptions, and adding one to the spec."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from regreport.core.problems import InputError, refuse
from regreport.data.preparing.names import folded
from regreport.formula.parser import parse_formula, summands
from regreport.formula.syntax import Call, Name, Node, column_names
from regreport.formula.terms import Formula, Term, expand, label
from regreport.methods import FITS
from regreport.results.checks import Advice
from regreport.results.model import ModelResult
from regreport.results.plain import Json
from regreport.results.whole import Results
from regreport.spec.limits import MAX_MODELS, MAX_NAME
from regreport.spec.shorthands import LONE_MODEL
from regreport.web.form.changes import free_model_name
from regreport.web.form.draft import Draft, key_of
from regreport.web.form.formulas import variables
from regreport.web.form.settings import USUAL_FIT, is_valid
from regreport.web.words import Words

MOST_OFFERED = {"no_collinearity": 3}  # and two for any other assumption


@dataclass(frozen=True)
class Remedy:
    kind: str
    model: Json  # as the spec writes it
    about: str = ""  # the variable that it concerns


@dataclass(frozen=True)
class Case:
    """A model as the spec has it, and as it was fitted."""

    written: Json
    entry: ModelResult

    @property
    def formula(self) -> Formula:
        """The response as it is written, and the terms that were fitted."""
        response, _ = parse_formula(self.written["formula"])
        return expand(response, parse_formula(self.entry["formula"])[1], [])

    @property
    def is_current(self) -> bool:
        """Whether the results are of this model, and not of what stood under its name before an edit."""
        response, right = parse_formula(self.written["formula"])
        fitted_response, fitted = parse_formula(self.entry["formula"])
        written = {folded(term) for term in expand(response, right, column_names(fitted)).labels}
        terms = set(map(folded, self.entry["terms"]))
        return (
            self.written.get("fit", USUAL_FIT) == self.entry["fit"]
            and [*map(folded, column_names(response))] == [*map(folded, column_names(fitted_response))]
            and (terms <= written if "select" in self.written else terms == written)
        )

    def with_terms(self, terms: list[Term]) -> Json:
        """A selection could undo the change, so its outcome is written in its place."""
        return _without(self.written, "select") | {"formula": str(self.formula.with_terms(terms))}

    def with_response(self, response: Node) -> Json:
        (_, first), *rest = summands(parse_formula(self.written["formula"])[1])
        return self.written | {"formula": f"{response} ~ {first}" + "".join(f" {sign} {part}" for sign, part in rest)}


def _without(model: Json, *keys: str) -> Json:
    return {key: value for key, value in model.items() if key not in keys}


def _advised(case: Case, assumption: str) -> Iterator[Remedy]:
    for found in case.entry["advice"][assumption]:
        if model := _written(case, found):
            yield Remedy(found["kind"], model, found.get("column") or found.get("term") or found.get("weights", ""))


def _written(case: Case, remedy: Advice) -> Json | None:
    """As a model of the spec. None for a remedy that needs more than a new model, as a trend needs a column."""
    kind, column, terms = remedy["kind"], remedy.get("column", ""), case.formula.terms
    match kind:
        case "log" | "sqrt":
            return case.with_response(variables(column, kind)[0])
        case "square":
            return case.with_terms([*terms, (variables(column, "square")[0],)])
        case "log_predictor":
            return case.with_terms([(variables(column, "log")[0],) if t == (Name(column),) else t for t in terms])
        case "lag":
            return case.with_terms([*terms, (Call("lag", (Name(column),)),)])
        case "drop":
            return case.with_terms([term for term in terms if label(term) in remedy["kept"]])
        case fit if fit in FITS:
            response = parse_formula(case.entry["formula"])[0] if "transform" in case.written else case.formula.response
            formula = replace(case.formula, response=response)
            plain = _without(case.written, "select", "transform", "standard_errors", "cluster")
            return plain | {"formula": str(formula), "fit": fit}
        case "hc3" | "newey_west":
            return case.written | {"standard_errors": kind}
        case "clustered":
            return case.written | {"standard_errors": kind, "cluster": column}
        case "box_cox":
            return case.written | {"transform": kind}
        case "weights":
            return case.written | {"weights": remedy["weights"]}
        case "estimated_weights":
            return case.written | {"weights": {"from": "residuals"}}
        case "exclude":
            return case.written | {"exclude": "outliers"}
    return None


def remedies(text: str, results: Results, language: str) -> list[Json]:
    try:
        draft = Draft(text)
        return [_shown(Words(language), draft, *offer) for offer in _offers(draft, results)]
    except InputError:  # the text has changed since these results
        return []


def _shown(words: Words, draft: Draft, name: str, assumption: str, remedy: Remedy) -> Json:
    failed = {"assumption": words.say(f"assumptions.{assumption}.name"), "model": draft.title(name, words.language)}
    return {
        "id": key_of(name, assumption, remedy.kind),
        "heading": words.say("form.failed_in" if len(draft.models) > 1 else "form.failed", **failed),
        "label": words.say(f"form.remedies.{remedy.kind}.offer", name=remedy.about),
    }


def apply_remedy(text: str, results: Results, id: str) -> str:
    """The text with the model of one of the `remedies` added."""
    draft = Draft(text)
    offers = _offers(draft, results)
    found = next(((name, remedy) for name, about, remedy in offers if key_of(name, about, remedy.kind) == id), None)
    if found is None:
        raise refuse("this remedy no longer applies", "wait for the report, and choose again")
    name, remedy = found
    stem = remedy.kind if name == LONE_MODEL else f"{name[: MAX_NAME // 2]}_{remedy.kind}"
    new = free_model_name(stem, draft.models)
    model = {"label": _in_each_language(draft, partial(_new_label, draft, name, remedy)), **remedy.model}
    if name == LONE_MODEL and not draft.get("models", name, "label"):  # the report would say "model model"
        draft.set(("models", name, "label"), _in_each_language(draft, lambda words: words.say("form.original")))
    # Otherwise the report would only list the new model. A fit without some rows must not replace the full one.
    if _reports_one_model(draft) and remedy.kind != "exclude":
        draft.set(("choose",), new)
    models = draft.name_models()
    entries = list(models.items())
    entries.insert(list(models).index(name) + 1, (new, model))
    models.clear()
    models.update(entries)
    return draft.text()


def _offers(draft: Draft, results: Results) -> Iterator[tuple[str, str, Remedy]]:
    written = {name: _settings(draft.mapping("models", name)) for name in draft.models}
    reported = [results["conclusion"]["model"]] if _reports_one_model(draft) else list(results["models"])
    for name in reported if len(written) < MAX_MODELS else []:
        if not is_valid(written.get(name, {})):
            continue
        case = Case(written[name], results["models"][name])
        for assumption in case.entry["advice"] if case.is_current else ():
            valid = (remedy for remedy in _advised(case, assumption) if is_valid(remedy.model))
            best = islice(valid, MOST_OFFERED.get(assumption, 2))
            yield from ((name, assumption, remedy) for remedy in best if remedy.model not in written.values())


def _reports_one_model(draft: Draft) -> bool:
    return bool(draft.get("choose")) or draft.get("report", "template") == "summary"


def _settings(model: Json) -> Json:
    """What makes it the model that it is. A search is for one straight line only."""
    return {key: value for key, value in _without(model, "label", "search").items() if value is not None}


def _new_label(draft: Draft, name: str, remedy: Remedy, words: Words) -> str:
    own = words.say(f"form.remedies.{remedy.kind}.label", name=remedy.about)
    model = draft.title(name, words.language)
    return own if name == LONE_MODEL else words.say("form.remedied", model=model, remedy=own)


def _in_each_language(draft: Draft, say: Callable[[Words], str]) -> str | Json:
    texts = {language: say(Words(language)) for language in draft.languages}
    return texts if len(set(texts.values())) > 1 else texts[draft.languages[0]]
