"""How a method extends the results: the `SLOTS` of its `results` module."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from regreport.methods import METHODS
from regreport.results.model import ModelResult


@dataclass(frozen=True)
class Details:
    adds: Mapping[type, type]  # for a shared TypedDict, the one with the keys that the method adds to it
    as_reported: Callable[[ModelResult], ModelResult] | None = None  # if other tests may stand in for a fit's own


def as_reported(entry: ModelResult) -> ModelResult:
    """A model's entry with the tests that its report rests on."""
    details: Details = METHODS[entry["family"]].slots("results")
    return details.as_reported(entry) if details.as_reported else entry
