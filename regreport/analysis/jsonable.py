"""Results as strict JSON."""

import json
import math
from collections.abc import Mapping
from dataclasses import is_dataclass
from typing import Any

import numpy as np

Json = dict[str, Any]


def plain(value: Any) -> Any:
    """Dataclasses and arrays as dicts and lists, with None for a number that is undefined or infinite."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return plain(vars(value)) if is_dataclass(value) else value


def to_json(results: Json) -> bytes:
    return (json.dumps(results, indent=1, ensure_ascii=False, allow_nan=False) + "\n").encode()
