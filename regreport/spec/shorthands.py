"""The short ways to write a part of a spec, for the code that reads or changes one before it is validated."""

import re
from typing import Any

from regreport.core.problems import Key

LONE_MODEL = "model"
TRUTHS = {"true": True, "yes": True, "on": True, "ya": True, "false": False, "no": False, "off": False, "tidak": False}
WEB_ADDRESS = re.compile(r"https?://|\$\{", re.I)


def spelled_out(key: Key, value: Any) -> Any:
    """The mapping that a value stands for at this key, or else the value itself."""
    match key, value:
        case ("models",), str() | {"formula": _}:
            return {LONE_MODEL: value}
        case ("models", _), str():
            return {"formula": value}
        case ("models", _, "select"), str():
            return {"method": value}
        case ("data",), str():
            return {"url" if WEB_ADDRESS.match(value) else "path": value}
        case ("data", "types", _), str():
            return {"type": value}
        case ("monitor",), _ if value is None or TRUTHS.get(str(value).casefold()):  # a bare `monitor:` is on
            return {}
    return value


def name_models(models: Any) -> Any:
    return spelled_out(("models",), models)


def value_at(content: Any, *key: str) -> Any:
    """What a spec has under this full key, valid or not, or None. A shorthand at the key's end is left as it is."""
    for depth, part in enumerate(key):
        content = as_mapping(spelled_out(key[:depth], content)).get(part)
    return content


def as_list(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def as_mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
