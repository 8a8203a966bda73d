"""A spec being edited: its values by their full keys, whatever shorthands the text uses."""

import re
from functools import lru_cache
from typing import Any

import yaml

from regreport.core.problems import InputError, refuse
from regreport.spec.compose import read_yaml
from regreport.spec.document import Document
from regreport.spec.fields import LANGUAGES, pick
from regreport.spec.shorthands import as_list, as_mapping, name_models, spelled_out, value_at
from regreport.web.form.patch import Nested, Renamed, patched
from regreport.web.form.yaml_tree import BREAKS

Path = tuple[str, ...]
FILE = "spec"


def key_of(*path: str) -> str:
    """A path as one string, escaped as in a JSON Pointer."""
    return "/".join(part.replace("~", "~0").replace("/", "~1") for part in path)


def path_of(key: str) -> Path:
    return tuple(part.replace("~1", "/").replace("~0", "~") for part in key.split("/"))


def rename_key(mapping: dict[str, Any], old: str, new: str) -> None:
    entries = [(Renamed.of(old, new) if key == old else key, value) for key, value in mapping.items()]
    mapping.clear()
    mapping.update(entries)


@lru_cache(maxsize=4)  # an edit reads its result back, and the form and the report then ask about the same text
def document_of(text: str) -> Document:
    """It is shared, so it must not be changed."""
    return read_yaml(text, FILE)


def _read(text: str) -> Document:
    document = document_of(text)
    if document.problems:
        raise InputError(*document.locate(document.problems))
    if not isinstance(document.content, dict | None):
        raise refuse("a spec is a list of `key: value` lines", "start with `data: FILE.csv` and `models: y ~ x`")
    return document


class Draft:
    """Raises InputError for a text that is not YAML, or that YAML does not read as its writer meant."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._ending = "" if text[-1:] in BREAKS else "\r\n" if "\r\n" in text else "\n"
        self._document = _read(text + self._ending)
        self.content = self._document.copy_of_content()

    def text(self) -> str:
        """The text with the changes made, once our reader has read from it just what was meant."""
        old = self._document.content or {}
        if self.content == old:
            return self._text
        try:
            text = patched(self._text + self._ending, old, self.content)
            is_right = (_read(text).content or {}) == self.content
        except (InputError, yaml.YAMLError):
            is_right = False
        if not is_right:
            raise refuse("the form cannot make this change in the spec as it is written", "make it in the spec")
        return text.removesuffix(self._ending)

    def line(self, *path: str) -> int:
        return self._document.positions[self._document.as_written(path)][0]

    @property
    def languages(self) -> list[str]:
        return [name for name in as_list(self.get("language")) if name in LANGUAGES] or ["id"]

    @property
    def models(self) -> list[str]:
        return list(as_mapping(self.get("models")))

    def title(self, model: str, language: str) -> str:
        """A model's label, or else its name."""
        text = self.get("models", model, "label")
        spoken = next(known for known in LANGUAGES if known == language)
        written = str(pick(text, spoken) if isinstance(text, dict) else text or "").strip()
        return re.sub(r"(?i)^model\s+|\s+model$", "", written) or model  # a sentence supplies that word

    def get(self, *path: str) -> Any:
        """A shorthand at the end of the path is left as it is, except for a lone model."""
        value = value_at(self.content, *path)
        return name_models(value) if path == ("models",) else value

    def mapping(self, *path: str) -> dict[str, Any]:
        return as_mapping(spelled_out(path, self.get(*path)))

    def set(self, path: Path, value: Any) -> None:
        """None removes the value, and with it each parent that is left empty."""
        if value != self.get(*path) or value is None:
            self.content = _with(self.content, (), path, value) or {}

    def name_models(self) -> dict[str, Any]:
        """The models by name, to add to or rename."""
        models = self.content.get("models")
        named = name_models(models)
        self.content["models"] = as_mapping(named) if named is models else Nested(named)
        return as_mapping(self.content["models"])


def _with(old: Any, here: Path, path: Path, value: Any) -> Any:
    """What stands `here` once the value is set below it. A shorthand stays one while it can."""
    if not path:
        return value
    spelled = spelled_out(here, old)
    if value is None and path[0] not in as_mapping(spelled):
        return old
    is_short = spelled is not old
    entries = Nested(spelled) if is_short or isinstance(old, Nested) else dict(as_mapping(spelled))
    entries[path[0]] = inner = _with(entries.get(path[0]), (*here, path[0]), path[1:], value)
    if inner is None and (len(path) == 1 or as_mapping(spelled)[path[0]] is not None):
        del entries[path[0]]
    if is_short and list(entries) == list(spelled):
        (only,) = entries.values()
        if spelled_out(here, only) == entries:
            return only
    return entries or None
