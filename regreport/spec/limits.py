"""How much a spec may ask for. Each limit lies well above real use, and is checked before any data is read."""

from collections.abc import Iterator, Mapping, Sized

from regreport.core.phrases import phrase
from regreport.core.problems import Key, Problem
from regreport.spec.fields import Language
from regreport.spec.model import Spec

MAX_MODELS = 100
MAX_DERIVED = 500
MAX_CASES = 2000
MAX_COMPARISONS = 200
MAX_SORT_COLUMNS = 50
MAX_AUTHORS = 100
MAX_NAME = 200  # characters
MAX_LABEL = 2000
MAX_PROSE = 50_000


def passed_limits(spec: Spec) -> list[Problem]:
    return [
        Problem(
            phrase(
                "this has {count:,} {noun}, more than the limit of {most:,}", count=len(value), noun=noun, most=most
            ),
            hint,
            key,
        )
        for key, value, most, noun, hint in _limited(spec)
        if len(value) > most
    ]


def _limited(spec: Spec) -> Iterator[tuple[Key, Sized, int, str, str]]:
    data, cover = spec.data, spec.report.cover
    yield (
        ("models",),
        spec.models,
        MAX_MODELS,
        phrase("models"),
        "split the spec, or let `select` search among the terms",
    )
    yield ("data", "derive"), data.derive, MAX_DERIVED, phrase("derived columns"), "add them to the data file"
    yield ("data", "sort"), data.sort, MAX_SORT_COLUMNS, phrase("columns"), "sort by fewer"
    yield (
        ("predict", "rows"),
        spec.predict.rows,
        MAX_CASES,
        phrase("cases"),
        "move them to a file, named by `predict.data`",
    )
    yield ("compare",), spec.compare, MAX_COMPARISONS, phrase("pairs"), "compare fewer"
    yield ("report", "cover", "authors"), cover.authors if cover else [], MAX_AUTHORS, phrase("authors"), "list fewer"
    for field, value in cover or ():
        yield from _texts(("report", "cover", field), value if isinstance(value, dict) else {}, MAX_LABEL)
    for index, author in enumerate(cover.authors if cover else []):
        yield (
            ("report", "cover", "authors", index),
            author.name + author.id,
            MAX_LABEL,
            phrase("characters"),
            "shorten it",
        )
    for name in spec.models:
        yield ("models", name), name, MAX_NAME, phrase("characters in its name"), "shorten it"
    yield from _texts(("title",), spec.title, MAX_LABEL)
    for step, texts in (("labels", data.labels), ("units", data.units)):
        for name, text in texts.items():
            yield from _texts(("data", step, name), text, MAX_LABEL)
    for slot, sources in spec.report.text.items():
        yield from _texts(("report", "text", slot), {name: source.text for name, source in sources.items()}, MAX_PROSE)


def _texts(key: Key, versions: Mapping[Language, str], most: int) -> Iterator[tuple[Key, Sized, int, str, str]]:
    for language, text in versions.items():
        yield (*key, language), text, most, phrase("characters"), "shorten it"
