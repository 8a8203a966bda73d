"""Offering the remedies for a report's failed assumptions, and adding one to the spec."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from regreport.core.problems import InputError, refuse
from regreport.results.plain import Json
from regreport.results.whole import Results
from regreport.spec.limits import MAX_MODELS, MAX_NAME
from regreport.spec.shorthands import LONE_MODEL
from regreport.web.form.advice import Case, Remedy, advised, without
from regreport.web.form.changes import free_name
from regreport.web.form.draft import Draft, key_of
from regreport.web.form.settings import is_valid
from regreport.web.form.words import Words

MOST_OFFERED = 2


def remedies(text: str, results: Results | None, language: str) -> list[Json]:
    words = Words(language)
    try:
        draft = Draft(text)
        offers = list(_offers(draft, results)) if results else []
    except InputError:  # the text has changed since these results
        return []
    heading = "form.failed_in" if len(draft.models) > 1 else "form.failed"
    return [
        {
            "id": key_of(name, assumption, remedy.kind),
            "model": name,
            "assumption": assumption,
            "heading": words.say(
                heading,
                assumption=words.say(f"assumptions.{assumption}.name"),
                model=draft.title(name, language),
            ),
            "label": words.say(f"form.remedies.{remedy.kind}.offer", name=remedy.about),
        }
        for name, assumption, remedy in offers
    ]


def apply_remedy(text: str, results: Results | None, id: str) -> str:
    draft = Draft(text)
    offers = _offers(draft, results) if results else ()
    found = next(((name, remedy) for name, about, remedy in offers if key_of(name, about, remedy.kind) == id), None)
    if found is None:
        raise refuse("this remedy no longer applies", "wait for the report, and choose again")
    name, remedy = found
    stem = remedy.kind if name == LONE_MODEL else f"{name[: MAX_NAME // 2]}_{remedy.kind}"
    new = free_name(stem, draft.models)
    model = {"label": _in_each_language(draft, partial(_new_label, draft, name, remedy)), **remedy.model}
    if name == LONE_MODEL and not draft.get("models", name, "label"):  # the report would say "model model"
        draft.set(
            ("models", name, "label"), _in_each_language(draft, lambda language: Words(language).say("form.original"))
        )
    # Otherwise the report would only list the new model. A fit without some rows must not replace the full one.
    if (draft.get("choose") or draft.get("report", "template") == "summary") and remedy.kind != "exclude":
        draft.set(("choose",), new)
    models = draft.name_models()
    entries = list(models.items())
    entries.insert(list(models).index(name) + 1, (new, model))
    models.clear()
    models.update(entries)
    return draft.text()


def _offers(draft: Draft, results: Results) -> Iterator[tuple[str, str, Remedy]]:
    written = {name: _settings(draft.mapping("models", name)) for name in draft.models}
    is_alone = draft.get("choose") or draft.get("report", "template") == "summary"
    reported = [results["conclusion"]["model"]] if is_alone else list(results["models"])
    for name in reported if len(written) < MAX_MODELS else []:
        if not is_valid(written.get(name, {})):
            continue
        case = Case(written[name], results["models"][name])
        for assumption in case.entry["advice"] if case.is_current else ():
            best = islice((remedy for remedy in advised(case, assumption) if is_valid(remedy.model)), MOST_OFFERED)
            yield from ((name, assumption, remedy) for remedy in best if remedy.model not in written.values())


def _settings(model: Json) -> Json:
    """What makes it the model that it is. A search is for one straight line only."""
    return {key: value for key, value in without(model, "label", "search").items() if value is not None}


def _new_label(draft: Draft, name: str, remedy: Remedy, language: str) -> str:
    words = Words(language)
    own = words.say(f"form.remedies.{remedy.kind}.label", name=remedy.about)
    return own if name == LONE_MODEL else words.say("form.remedied", model=draft.title(name, language), remedy=own)


def _in_each_language(draft: Draft, say: Callable[[str], str]) -> str | Json:
    texts = {language: say(language) for language in draft.languages}
    return texts if len(set(texts.values())) > 1 else texts[draft.languages[0]]
