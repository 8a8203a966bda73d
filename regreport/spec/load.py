"""From a file or mapping to a validated spec, keeping as much as is valid so that later checks can run too."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from regreport.files import decode, read_bytes
from regreport.problems import InputError, Key, Problem, Problems, closest, suggest
from regreport.spec.document import Document, from_mapping, read_yaml
from regreport.spec.explain import allowed_keys, error_key, explain
from regreport.spec.model import CRITERIA, LONE_MODEL, RESERVED_NAMES, Spec, name_models


@dataclass(frozen=True)
class LoadedSpec:
    spec: Spec
    document: Document
    name: str  # the file's stem, which names the output folder
    folder: Path  # that its paths are relative to
    text: str  # empty for a spec given as a mapping
    problems: list[Problem]
    removed: set[Key]  # the parts that had a problem, and are not in `spec`

    def lost(self, *key: str) -> bool:
        """Whether something at, above or below this key was removed."""
        return any(removed[: len(key)] == key[: len(removed)] for removed in self.removed)


def load_spec(source: Path | Mapping[str, Any]) -> LoadedSpec:
    if isinstance(source, Path):
        text = decode(read_bytes(source), str(source))
        document, name, folder = read_yaml(text, str(source)), source.stem, source.parent
    else:
        text, document, name, folder = "", from_mapping(source), "report", Path()
    problems = Problems(document.problems)
    if not isinstance(document.content, dict):
        problems.add((), "a spec is a list of `key: value` lines", "start with `data: FILE.csv` and `models: y ~ x`")
        raise InputError(*document.locate(problems.found))
    content = _unshared(document.content)
    removed = {_remove(content, key) for key in document.garbled}
    _check_names(content, problems)
    spec = _valid_part(content, problems, removed)
    loaded = LoadedSpec(spec, document, name, folder, text, problems.found, removed)
    if not spec.models and not loaded.lost("models"):
        problems.add(("models",), "the spec has no `models`", "add a line such as `models: y ~ x`")
    return loaded


def _unshared(value: Any) -> Any:
    """A copy in which no two places are the same object, as YAML's aliases make them."""
    if isinstance(value, dict):
        return {key: _unshared(item) for key, item in value.items()}
    return [_unshared(item) for item in value] if isinstance(value, list) else value


def _check_names(content: dict[str, Any], problems: Problems) -> None:
    models = name_models(content.get("models"))
    if not isinstance(models, dict):
        return
    for name in models:
        if name in RESERVED_NAMES:
            problems.add(("models", name), f"a model cannot be named `{name}`", "choose another name")
    choice = content.get("choose")
    if isinstance(choice, str) and choice not in (*models, *CRITERIA):
        problems.add(("choose",), f"no model or criterion `{choice}`", suggest(choice, [*models, *CRITERIA]))


def _valid_part(content: dict[str, Any], problems: Problems, removed: set[Key]) -> Spec:
    """Validate, remove what fails, and try again. A misspelled key is tried under its likely name."""
    while True:
        if "models" in content:
            content["models"] = name_models(content["models"])
        try:
            return Spec.model_validate(content)
        except ValidationError as failure:
            errors = failure.errors()
        guesses = {error_key(e): _respell(content, error_key(e)) for e in errors if e["type"] == "extra_forbidden"}
        for error in errors:
            key = error_key(error)
            if error["type"] == "missing" and key in guesses.values():
                continue
            if not (error["type"] == "missing" and any(_plain(key)[: len(gone)] == _plain(gone) for gone in removed)):
                problems.found += explain(error)
        for error in errors:
            key = error_key(error)
            if not guesses.get(key) and key not in guesses.values():
                removed.add(_remove(content, key[:-1] if error["type"] == "missing" else key))


def _plain(key: Key) -> Key:
    """A key without the name that a lone model is given."""
    return key[:1] + key[2:] if key[:2] == ("models", LONE_MODEL) else key


def _respell(content: dict[str, Any], key: Key) -> Key | None:
    parent: Any = content
    for part in key[:-1]:
        parent = parent[part]
    guess = closest(str(key[-1]), [name for name in allowed_keys(key[:-1]) if name not in parent])
    if guess is None:
        return None
    parent[guess] = parent.pop(key[-1])
    return (*key[:-1], guess)


def _remove(content: dict[str, Any], key: Key) -> Key:
    """Remove the innermost mapping entry on the way to `key`. A list goes whole, so that no index shifts."""
    parent: Any = content
    depth = 0
    while depth < len(key) - 1 and isinstance(inner := parent.get(key[depth]), dict):
        parent, depth = inner, depth + 1
    if key:
        parent.pop(key[depth], None)
    return key[: depth + 1]
