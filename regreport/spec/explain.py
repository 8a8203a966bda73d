"""Pydantic's errors in the user's terms, and what an unknown key was probably meant to be."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, get_args, get_origin

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from regreport.core.phrases import joined, phrase
from regreport.core.problems import Key, Problem, closest, suggest
from regreport.spec.model import Spec

EXPECTED = {
    "string_type": (phrase("one piece of text"), "write it on the key's line, in quotes if it starts with a bracket"),
    "list_type": (phrase("a list"), "write [a, b], or one `- item` on each line"),
    "dict_type": (phrase("a mapping"), "write one `key: value` on each line, indented"),
    "model_type": (phrase("a mapping"), "write one `key: value` on each line, indented"),
}
# How to write the keys whose shape is most often mistaken.
SHAPES: dict[Key, str] = {
    ("data",): "write `data: FILE.csv`, or `path: FILE.csv` on an indented line",
    ("data", "derive"): "write one `new_column: expression` on each line, indented and with no dash",
    ("data", "filter"): "write one condition, with `&` between its parts",
    ("models",): "write one formula, or one `name: y ~ x` on each line, indented and with no dash",
    ("predict",): "write `rows:`, `data:` or `grid:` on an indented line",
}
BOUNDS = {
    "greater_than": (phrase("above"), "gt"),
    "less_than": (phrase("below"), "lt"),
    "greater_than_equal": (phrase("at least"), "ge"),
    "less_than_equal": (phrase("at most"), "le"),
}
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


def error_key(error: ErrorDetails) -> Key:
    """Pydantic marks a fault in a mapping's key, as against its value, with one more part."""
    place = error["loc"]
    return place[:-1] if error["type"] == "literal_error" and place[-1] == "[key]" else place


def explain(error: ErrorDetails) -> list[Problem]:
    key = error_key(error)
    if error["type"] == "problems":
        return [Problem(problem.cause, problem.hint, key) for problem in error["ctx"]["problems"]]
    return [Problem(*_cause_and_hint(error, key), key)]


def _cause_and_hint(error: ErrorDetails, key: Key) -> tuple[str, str]:
    kind, given = error["type"], error["input"]
    if kind == "extra_forbidden":
        return phrase("unknown key `{key}`", key=key[-1]), advice(key)
    if kind == "missing":
        return phrase("`{key}` is missing", key=key[-1]), "add it"
    if given is None or kind in ("too_short", "string_too_short"):
        return "this has no value", SHAPES.get(key, "give it one, or remove it")
    if kind in EXPECTED:
        return phrase("this must be {expected}", expected=EXPECTED[kind][0]), SHAPES.get(key, EXPECTED[kind][1])
    if not isinstance(given, str):
        return "this must be a single value", "remove the brackets or the nested lines"
    if kind == "literal_error":
        options = [option for option in re.findall(r"'(.*?)'", error["ctx"]["expected"]) if option[0].isalnum()]
        return phrase("`{given}` is not known", given=given), suggest(given, options)
    if kind in BOUNDS:
        side, name = BOUNDS[kind]
        bound, number = error["ctx"][name], float(given)
        is_percent = side == "below" and bound <= 1 <= number < 100 * bound
        as_share = phrase("write {number:g}% as {other_number:g}", number=number, other_number=number / 100)
        hint = as_share if is_percent else "change it"
        return phrase("`{given}` must be {side} {bound:.15g}", given=given, side=side, bound=bound), hint
    if kind.startswith("int_"):
        return phrase("`{given}` is not a whole number", given=given), "write digits only"
    if kind in ("float_parsing", "finite_number"):
        hint = "write it with a decimal point and no % sign, such as 0.05"
        return phrase("`{given}` is not a number", given=given), hint
    hint = "see the spec reference"
    if kind == "string_pattern_mismatch":
        return phrase("String should match pattern '{pattern}'", pattern=error["ctx"]["pattern"]), hint
    return phrase("{value_error}", value_error=error["msg"]), hint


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
    return next(
        list(section.model_fields)
        for known, section in _all_sections()
        if len(known) == len(place) and all(a in (b, "NAME", "ITEM") for a, b in zip(known, place, strict=True))
    )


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
