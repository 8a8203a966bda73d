"""What the spec's own models allow: the options of a key, and the settings of a model that go together."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError

from regreport.spec.model import Model, ModelEntry, Select, fits_that_take
from regreport.web.form.draft import Draft, Path, as_mapping

ANY_FORMULA = "y ~ x"
# Whether one of these goes with the other settings does not depend on its value.
STAND_INS = {"enter": "0.05", "remove": "0.1", "span": "0.5", "weights": "x", "event": "x", "search": "grid"}

Settings = dict[Path, str]  # by their keys within a model


def options(section: type[BaseModel], name: str) -> list[str]:
    """The words that a key may be set to. Symbols that stand for one of them are left out."""
    return [word for word in _literals(section.model_fields[name].annotation) if word[:1].isalpha()]


def _literals(annotation: Any) -> list[str]:
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [word for inner in get_args(annotation) for word in _literals(inner)]


def default(section: type[BaseModel], name: str) -> str:
    value = section.model_fields[name].default
    return f"{value:g}" if isinstance(value, float | int) else value if isinstance(value, str) else ""


@cache
def _validator() -> TypeAdapter[Model]:
    return TypeAdapter(ModelEntry)


def is_valid(model: Mapping[str, Any]) -> bool:
    try:
        _validator().validate_python(model)
    except ValidationError:
        return False
    return True


def go_together(settings: Settings) -> bool:
    return _go_together(tuple((path, STAND_INS.get(path[-1], value)) for path, value in settings.items()))


@lru_cache(maxsize=4096)
def _go_together(settings: tuple[tuple[Path, str], ...]) -> bool:
    model: dict[str, Any] = {"formula": ANY_FORMULA}
    for path, value in settings:
        (model.setdefault(path[0], {}) if len(path) > 1 else model)[path[-1]] = value
    return is_valid(model)


def settings_of(draft: Draft, name: str) -> Settings:
    """Those that bear on one another, each after those that it depends on."""
    model, select = draft.mapping("models", name), draft.mapping("models", name, "select")
    found: dict[Path, Any] = {("fit",): model.get("fit")}
    found |= {("select", key): select.get(key) for key in Select.model_fields if key != "keep"}
    found |= {(key,): model.get(key) for key in Model.model_fields if key in (*fits_that_take(), "exclude")}
    found |= {("search",): "grid"} if as_mapping(model.get("search")) or isinstance(model.get("search"), list) else {}
    return {path: value for path, value in found.items() if isinstance(value, str) and path != ("select",)}


def compatible(settings: Settings) -> Settings:
    """Each setting that goes with those before it."""
    kept: Settings = {}
    for path, value in settings.items():
        if go_together(kept | {path: value}):
            kept[path] = value
    return kept
