"""Results as strict JSON."""

import math
from collections.abc import Mapping
from dataclasses import is_dataclass
from typing import Any

import numpy as np
import pydantic_core

Json = dict[str, Any]
ALWAYS_PLAIN = {str, int, bool, type(None)}


class Records(list[Json]):
    """The rows of a long table, already plain, so that `plain` need not visit them."""

    @classmethod
    def from_columns(cls, columns: Mapping[str, Any]) -> "Records":
        """A column is an array of numbers, or a list that is plain."""
        lists = [
            np.where(np.isfinite(column), column.astype(object), np.array(None)).tolist()
            if isinstance(column, np.ndarray)
            else column
            for column in columns.values()
        ]
        return cls(dict(zip(columns, row, strict=True)) for row in zip(*lists, strict=True))


def plain(value: Any) -> Any:
    """Dataclasses and arrays as dicts and lists, with None for a number that is undefined or infinite."""
    if type(value) in ALWAYS_PLAIN:
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, np.ndarray | np.generic):
        return plain(value.tolist())
    if isinstance(value, list | tuple):
        return value if isinstance(value, Records) else [plain(item) for item in value]
    if isinstance(value, dict | Mapping):
        return {  # most values are plain already, and a call for each would be most of the time
            key: item if type(item) in ALWAYS_PLAIN or (type(item) is float and math.isfinite(item)) else plain(item)
            for key, item in value.items()
        }
    return plain(vars(value)) if is_dataclass(value) else value


def to_json(results: Mapping[str, object]) -> bytes:
    """By pydantic's encoder, since the standard one indents ten times more slowly."""
    return pydantic_core.to_json(results, indent=1, inf_nan_mode="null") + b"\n"
