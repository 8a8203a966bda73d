"""Which keys belong where, and what an unknown one was probably meant to be."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, get_args, get_origin

from pydantic import BaseModel

from regreport.core.phrases import joined, phrase
from regreport.core.problems import Key, closest, suggest
from regreport.spec.model import Spec

# What R, other tools or Indonesian call a key.
SYNONYMS = {
    "file": "path",
    "csv": "path",
    "mutate": "derive",
    "subset": "filter",
    "direction": "method",
    "criterion": "by",
    "newdata": "data",
    "lang": "language",
    "bahasa": "language",
    "judul": "title",
    "nim": "id",
}
ALIKE = 0.75  # stricter than for a hint, since a wrong guess would be checked as if it were right
VERY_ALIKE = 0.9  # for a key that is right somewhere else


def meant(key: Key) -> str | None:
    """The key that an unknown one is surely a slip for."""
    word, allowed = str(key[-1]).casefold(), _allowed(key[:-1])
    if SYNONYMS.get(word) in allowed:
        return SYNONYMS[word]
    return closest(word, allowed, VERY_ALIKE if homes(word) else ALIKE)


def advice(key: Key) -> str:
    if guess := meant(key):
        return phrase("did you mean `{match}`?", match=guess)
    word = str(key[-1])
    places = [
        phrase("under `{key}`", key=".".join(home)) if home else phrase("at the top level") for home in homes(word)
    ]
    if not places:
        return suggest(word, _allowed(key[:-1]))
    return phrase("it belongs {places}", places=joined(phrase(" or "), places))


def homes(word: str) -> list[tuple[str, ...]]:
    """The places in a spec that have this key."""
    return [place for place, section in _all_sections() if word in section.model_fields]


def _allowed(place: Key) -> list[str]:
    return next(list(section.model_fields) for known, section in _all_sections() if _matches(known, place))


def _matches(known: Sequence[str], place: Key) -> bool:
    return len(known) == len(place) and all(a in (b, "NAME", "ITEM") for a, b in zip(known, place, strict=True))


@cache
def _all_sections() -> list[tuple[tuple[str, ...], type[BaseModel]]]:
    return list(_sections(Spec, ()))


def _sections(annotation: Any, place: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], type[BaseModel]]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield place, annotation
        for name, field in annotation.model_fields.items():
            yield from _sections(field.annotation, (*place, name))
    else:
        origin = get_origin(annotation)
        inner = (*place, "NAME") if origin is dict else (*place, "ITEM") if origin is list else place
        for argument in get_args(annotation):
            yield from _sections(argument, inner)
