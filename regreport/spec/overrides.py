"""Values that replace a spec's own for one run."""

from collections.abc import Mapping
from typing import Any

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Key, Problem
from regreport.spec.compose import read_yaml
from regreport.spec.document import Document, from_mapping
from regreport.spec.shorthands import spelled_out


def read_setting(setting: str) -> tuple[str, Any]:
    """`key=value` as typed. Only a value in brackets is YAML, so that a formula or a filter needs no quotes."""
    path, equals, value = (part.strip() for part in setting.partition("="))
    if not equals or not path:
        cause = phrase("`{setting}` is not `key=value`", setting=setting)
        raise InputError(Problem(cause, "write, for example, alpha=0.01", file="--set"))
    if not value.startswith(("[", "{")):
        return path, value or None
    document = read_yaml(value, "--set")
    if document.problems:
        raise InputError(*document.locate(document.problems))
    return path, document.content


def override(document: Document, values: Mapping[str, Any]) -> None:
    """A value of None removes its key."""
    for path, value in values.items():
        content = from_mapping({path: value}).content[path]
        document.content = _replaced(document, document.content, (), path.split("."), content)


def _replaced(document: Document, old: Any, key: Key, parts: list[str], new: Any) -> Any:
    """A copy, since an alias may share the original."""
    if not parts:
        document.positions = {at: place for at, place in document.positions.items() if at[: len(key)] != key}
        document.positions[key] = (0, 0)
        return new
    document.positions.setdefault(key, (0, 0))
    if isinstance(old, list) and parts[0].isdecimal() and (index := int(parts[0])) < len(old):
        return [*old[:index], _replaced(document, old[index], (*key, index), parts[1:], new), *old[index + 1 :]]
    if not isinstance(spelled := spelled_out(key, old), dict | None):
        raise InputError(Problem(phrase("this has no `{wanted}` to set", wanted=parts[0]), "set the whole of it", key))
    mapping = dict(spelled or {})
    # A column's name may itself hold dots.
    length = max((n for n in range(1, len(parts) + 1) if ".".join(parts[:n]) in mapping), default=1)
    name = ".".join(parts[:length])
    mapping[name] = _replaced(document, mapping.get(name), (*key, name), parts[length:], new)
    return {other: value for other, value in mapping.items() if other != name or value is not None}
