"""A template with its layout and sentences: a built-in one, or the user's own on top of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from regreport.core.bundled import bundled
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Key, Problem, Problems, suggest
from regreport.report.document.catalogue import PLACEHOLDER, flattened, load_catalogue, overridden, without_form
from regreport.report.document.layout import LAYOUTS, Layout
from regreport.report.templating.arrange import ALL_OF_A_MODEL, DEFAULT
from regreport.report.templating.templates import Templates
from regreport.spec.compose import read_yaml
from regreport.spec.document import Document
from regreport.spec.fields import LANGUAGES, Language
from regreport.spec.load import LoadedSpec
from regreport.spec.report import BUILT_IN, Look
from regreport.spec.template import MAX_BYTES, SUFFIX, template_file
from regreport.system.files import read_if_present

OWN_SENTENCES = ("own.", "headings.")  # keys that a template may add


@dataclass(frozen=True)
class Design:
    templates: Templates
    layout: Layout
    sentences: Mapping[str, Mapping[str, str]]  # the user's own, by language

    def catalogue(self, language: Language) -> Mapping[str, str]:
        own = [self.sentences.get(name, {}) for name in (language.partition("-")[0], language)]
        return overridden(load_catalogue(language), *own)


def load_design(loaded: LoadedSpec) -> Design:
    report, problems = loaded.spec.report, Problems()
    layout, sentences = LAYOUTS[report.base], {}
    own = None if report.template in BUILT_IN else template_file((loaded.whole or loaded).folder, report.template)
    templates = Templates(own.name if own else report.base + SUFFIX, own)
    if own:
        with problems.at():
            layout = layout.with_look(_read_look(own.parent / "layout.yaml"))
        for language in LANGUAGES:
            with problems.at():
                sentences[language] = _read_sentences(own.parent / "sentences" / f"{language}.yaml", language)
    for index, name in enumerate(report.sections or []):
        if name not in (ALL_OF_A_MODEL, DEFAULT) and not templates.has_section(name):
            hint = suggest(name, [ALL_OF_A_MODEL, DEFAULT, *templates.built_in_sections()])
            problems.add(("report", "sections", index), phrase("no section `{name}`", name=name), hint)
        elif name in (report.sections or [])[:index]:
            problems.add(("report", "sections", index), phrase("`{name}` is listed twice", name=name), "remove one")
    if problems.found:
        raise InputError(*problems.found)
    return Design(templates, layout.with_look(report), {str(name): given for name, given in sentences.items()})


def _read_mapping(path: Path) -> Document:
    document = read_yaml(read_if_present(path, MAX_BYTES) or "", str(path))
    document.content = document.content or {}
    if not isinstance(document.content, dict):
        document.problems.append(Problem("this file must be a list of `key: value` lines"))
    if document.problems:
        raise InputError(*document.locate(document.problems))
    return document


def _read_look(path: Path) -> Look:
    document = _read_mapping(path)
    try:
        return Look.model_validate(document.content)
    except ValidationError as error:
        problems = [
            Problem("this is not a page setting", suggest(str(e["loc"][-1]), Look.model_fields), e["loc"])
            if e["type"] == "extra_forbidden"
            else Problem(phrase("{setting_error}", setting_error=e["msg"].lower()), key=e["loc"])
            for e in error.errors()
        ]
        raise InputError(*document.locate(problems)) from None


def _read_sentences(path: Path, language: Language) -> dict[str, str]:
    document = _read_mapping(path)
    entries: dict[Key, object] = dict(flattened(document.content))
    if not entries:
        return {}
    retired = (bundled("templates") / "locales" / "retired.txt").read_text("utf-8").splitlines()
    entries = {key: entry for key, entry in entries.items() if without_form(".".join(map(str, key))) not in retired}
    known: dict[str, set[str]] = {}
    for key, entry in load_catalogue(language).items():
        known.setdefault(without_form(key), set()).update(PLACEHOLDER.findall(entry))
    problems = [problem for key, entry in entries.items() if (problem := _fault(key, entry, known))]
    if problems:
        raise InputError(*document.locate(problems))
    return {".".join(map(str, key)): str(entry) for key, entry in entries.items()}


def _fault(key: Key, entry: object, known: Mapping[str, set[str]]) -> Problem | None:
    name = without_form(".".join(map(str, key)))
    if not isinstance(entry, str):
        return Problem("a sentence must be text", "put it in quotes", key)
    if name not in known:
        is_own = name.startswith(OWN_SENTENCES)
        return None if is_own else Problem(phrase("no sentence `{name}`", name=name), suggest(name, known), key)
    if not (unknown := min(set(PLACEHOLDER.findall(entry)) - known[name], default=None)):
        return None
    return Problem(phrase("this sentence has no `{{{unknown}}}`", unknown=unknown), suggest(unknown, known[name]), key)
