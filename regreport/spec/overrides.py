"""Values that replace a spec's own for one run."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Key, Problem
from regreport.spec.compose import read_yaml
from regreport.spec.document import Document, from_mapping

# Where a lone value stands for a mapping, and the key that it is the value of.
SHORTHANDS = {"data": "path", "data.types.*": "type", "models.*.select": "method", "models.*": "formula"}


def read_setting(setting: str) -> tuple[str, Any]:
    """`key=value` as typed. Only a value in brackets is YAML, so that a formula or a filter needs no quotes."""
    path, equals, value = (part.strip() for part in setting.partition("="))
    if not equals or not path:
        raise InputError(
            Problem(
                phrase("`{setting}` is not `key=value`", setting=setting),
                "write, for example, alpha=0.01",
                file="--set",
            )
        )
    if not value.startswith(("[", "{")):
        return path, value or None
    document = read_yaml(value, "--set")
    if document.problems:
        raise InputError(*document.locate(document.problems))
    return path, document.content


def override(document: Document, values: Mapping[str, Any]) -> None:
    """A value of None removes its key."""
    for path, value in values.items():
        if path.startswith("models.") and "models" in document.content:
            from regreport.spec.model import (
                name_models,  # late, so that a read_header at a spec loads no numerical library
            )

            document.content["models"] = name_models(document.content["models"])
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
    mapping = _as_mapping(old, key, parts[0])
    # A column's name may itself hold dots.
    length = max((n for n in range(1, len(parts) + 1) if ".".join(parts[:n]) in mapping), default=1)
    name = ".".join(parts[:length])
    mapping[name] = _replaced(document, mapping.get(name), (*key, name), parts[length:], new)
    return {other: value for other, value in mapping.items() if other != name or value is not None}


def _as_mapping(value: Any, key: Key, wanted: str) -> dict[str, Any]:
    if value is None or isinstance(value, dict):
        return dict(value or {})
    for pattern, main in SHORTHANDS.items():
        parts = pattern.split(".")
        if len(parts) == len(key) and all(map(fnmatchcase, map(str, key), parts)) and isinstance(value, str):
            return {main: value}
    raise InputError(Problem(phrase("this has no `{wanted}` to set", wanted=wanted), "set the whole of it", key))
