"""Pydantic's errors in the user's terms, chosen by the error's type."""

import re

from pydantic_core import ErrorDetails

from regreport.core.phrases import phrase
from regreport.core.problems import Key, Problem, suggest
from regreport.spec.keys import advice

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
