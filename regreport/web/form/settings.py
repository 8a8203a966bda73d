"""What the spec's own models allow: the options of a key, and the settings of a model that go together."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from regreport.methods import FITS, METHODS
from regreport.spec.fields import LEVEL_OF_RESPONSE
from regreport.spec.model import Model, ModelEntry, Select, fits_that_take
from regreport.web.form.draft import Draft, Path

ANY_FORMULA = "y ~ x"
USUAL_FIT: str = Model.model_fields["fit"].default
# Whether one of these goes with the other settings does not depend on its value.
STAND_INS = {"enter": "0.05", "remove": "0.1", "weights": "x", "search": "grid"}
VALIDATOR: TypeAdapter[Model] = TypeAdapter(ModelEntry)

Settings = dict[Path, str]  # by their keys within a model


def own_keys() -> dict[str, FieldInfo]:
    """The keys that the methods add to a model."""
    added = (method.options.model_fields for method in METHODS.values() if method.options)
    return {key: field for fields in added for key, field in fields.items()}


def level_keys() -> list[str]:
    """Those of them that name a level of the response."""
    return [key for key, field in own_keys().items() if LEVEL_OF_RESPONSE in field.metadata]


def options(field: FieldInfo) -> list[str]:
    """The words that a key may be set to. Symbols that stand for one of them are left out."""
    return [word for word in _leaves(field.annotation) if isinstance(word, str) and word[:1].isalpha()]


def takes(field: FieldInfo, *types: type) -> bool:
    return any(leaf in types for leaf in _leaves(field.annotation))


def _leaves(annotation: Any) -> list[Any]:
    """The plain types and the literal values that it is made of."""
    return [leaf for inner in get_args(annotation) for leaf in _leaves(inner)] or [annotation]


def default(field: FieldInfo) -> str:
    value = field.default
    return f"{value:g}" if isinstance(value, float | int) else value if isinstance(value, str) else ""


def is_valid(model: Mapping[str, Any]) -> bool:
    try:
        VALIDATOR.validate_python(model)
    except ValidationError:
        return False
    return True


def go_together(settings: Settings) -> bool:
    """A method's own key goes with the fits that take it, whatever its value."""
    can, own = FITS.get(settings.get(("fit",), USUAL_FIT)), own_keys()
    shared = {path: STAND_INS.get(path[-1], value) for path, value in settings.items() if path[0] not in own}
    is_taken = can is not None and all(path[0] in can.options for path in settings if path[0] in own)
    return is_taken and _go_together(tuple(shared.items()))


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
    found |= {(key,): model.get(key) for key in (*fits_that_take(), "exclude")}
    found |= {
        (key,): STAND_INS[key] for key in ("weights", "search") if model.get(key) and not isinstance(model[key], str)
    }
    return {path: value for path, value in found.items() if isinstance(value, str) and path != ("select",)}


def compatible(settings: Settings) -> Settings:
    """Each setting that goes with those before it."""
    kept: Settings = {}
    for path, value in settings.items():
        if go_together(kept | {path: value}):
            kept[path] = value
    return kept
