"""Pydantic's errors in the user's terms, chosen by the error's type."""

import re
from typing import Any, get_args

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from regreport.problems import Key, Problem, suggest
from regreport.spec.model import Spec

EXPECTED = {
    "string_type": ("one piece of text", "put it in quotes if it starts with a bracket"),
    "list_type": ("a list", "write [a, b], or one `- item` on each line"),
    "dict_type": ("a mapping", "write one `key: value` on each line, indented"),
    "model_type": ("a mapping", "write one `key: value` on each line, indented"),
}
BOUNDS = {"greater_than": ("above", "gt"), "less_than": ("below", "lt")}


def error_key(error: ErrorDetails) -> Key:
    return tuple(part for part in error["loc"] if part != "[key]")


def explain(error: ErrorDetails) -> list[Problem]:
    key = error_key(error)
    if error["type"] == "problems":
        return [Problem(problem.cause, problem.hint, key) for problem in error["ctx"]["problems"]]
    return [Problem(*_cause_and_hint(error, key), key)]


def allowed_keys(key: Key) -> list[str]:
    """The keys of the section at this place in a spec."""
    section: type[BaseModel] = Spec
    in_collection = False
    for part in key:
        if in_collection:  # this part is a model's name or a list's index
            in_collection = False
        elif isinstance(part, str):
            annotation = section.model_fields[part].annotation
            in_collection = getattr(annotation, "__origin__", None) in (dict, list)
            section = _section_in(annotation) or section
    return list(section.model_fields)


def _section_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_section_in, get_args(annotation))), None)


def _cause_and_hint(error: ErrorDetails, key: Key) -> tuple[str, str]:
    kind, given = error["type"], error["input"]
    if kind == "extra_forbidden":
        return f"unknown key `{key[-1]}`", suggest(str(key[-1]), allowed_keys(key[:-1]))
    if kind == "missing":
        return f"`{key[-1]}` is missing", "add it"
    if given is None or kind == "too_short":
        return "this has no value", "give it one, or remove it"
    if kind in EXPECTED:
        return f"this must be {EXPECTED[kind][0]}", EXPECTED[kind][1]
    if not isinstance(given, str):
        return "this must be a single value", "remove the brackets or the nested lines"
    if kind == "literal_error":
        options = re.findall(r"'(.*?)'", error["ctx"]["expected"])
        many = len(words := re.split(r"[,\s]+", given)) > 1 and set(words) <= set(options)
        return f"`{given}` is not known", f"a list is written [{', '.join(words)}]" if many else suggest(given, options)
    if kind in BOUNDS:
        side, bound = BOUNDS[kind]
        is_share = kind == "less_than" and error["ctx"][bound] <= 1
        return f"`{given}` must be {side} {error['ctx'][bound]:g}", "write 5% as 0.05" if is_share else "change it"
    if kind.startswith("int_"):
        return f"`{given}` is not a whole number", "write digits only"
    if kind in ("float_parsing", "finite_number"):
        return f"`{given}` is not a number", "write it with a decimal point and no % sign, such as 0.05"
    return error["msg"], "see the spec reference"
