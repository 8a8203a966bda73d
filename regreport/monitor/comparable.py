"""The values of a path in two runs, measured in the same way."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from regreport.analysis.run import Analysis
from regreport.core.problems import InputError
from regreport.monitor.changes import Earlier
from regreport.monitor.changes.refitting import has_other_columns, rebased, refitted_entry, scale_of
from regreport.monitor.changes.samples import Samples
from regreport.results.model import ModelResult, as_reported
from regreport.results.paths import locate, resolve
from regreport.results.whole import Results

# The keys of a model that do not depend on how its response is transformed.
UNSCALED = {"n", "df_residual", "rows_incomplete", "terms", "box_cox", "selection", "errors"}


@dataclass(frozen=True)
class Pair:
    before: Any
    now: Any
    is_restated: bool = False  # one of the two is not in its run's results


@dataclass(frozen=True, eq=False)
class ComparableValues:
    """For paths in the results proper, and not in what changed."""

    earlier: Earlier
    now: Analysis
    _entries: dict[tuple[str, str, bool], ModelResult | None] = field(default_factory=dict)

    def pair(self, path: str) -> Pair | None:
        """None if the path has changed its meaning, and neither run can be put in the other's form."""
        plain = Pair(self._before(path), value_or_none(self.now.results, path))
        names = self._models(path)
        if names is None or not self._is_redefined(path, *names):
            return plain
        if self.earlier.analysis:
            if plain.before is not None and (value := self._restated(path, *names, backwards=False)) is not None:
                return Pair(plain.before, value, not _same(value, plain.now))
            if (value := self._restated(path, *reversed(names), backwards=True)) is not None:
                return Pair(value, plain.now, not _same(value, plain.before))
        return plain if plain.before is None else None

    def is_rebased(self, path: str) -> bool:
        """Whether it is a figure of a coefficient that has another reference level than before."""
        if not (old := self.earlier.analysis) or not (names := self._models(path)):
            return False
        affected = rebased(old.models[names[0]], self.now.models[names[1]])[1]
        return bool(affected.intersection(locate(self.now.results, path)[3:]))

    @cached_property
    def _results(self) -> Results:
        """As this version computes them, so that an upgrade is no change."""
        results = (self.earlier.analysis or self.earlier).results
        return {**results, "models": {name: as_reported(entry) for name, entry in results["models"].items()}}

    def _before(self, path: str) -> Any:
        value = value_or_none(self._results, path)
        return value_or_none(self.earlier.results, path) if value is None else value  # predictions are not made again

    def _models(self, path: str) -> tuple[str, str] | None:
        """The names of the models that the path leads into, before and now."""
        keys = locate(self.now.results, path) if value_or_none(self.now.results, path) is not None else ()
        if len(keys) < 3 or keys[0] != "models":
            return None
        old, new = (run["chosen"] if keys[1] == "chosen" else keys[1] for run in (self._results, self.now.results))
        return (old, new) if old in self._results["models"] else None

    def _is_redefined(self, path: str, old_name: str, name: str) -> bool:
        before, entry = self._results["models"][old_name], self.now.results["models"][name]
        keys = locate(self.now.results, path)[2:]
        is_unscaled = keys[0] in UNSCALED or (keys[0], *keys[2:3]) == ("predictions", "original")
        if is_unscaled and before["original_response"] == entry["original_response"]:
            return False
        is_of_a_term = any(key in entry["coefficients"] or key in entry["terms"] for key in keys[1:])
        has_other_terms = old_name != name or set(before["terms"]) != set(entry["terms"])
        if self.earlier.analysis is None:  # then the names are all there is to go by
            has_other_names = before["coefficients"].keys() != entry["coefficients"].keys()
            is_recoded = has_other_names or "poly(" in entry["formula"]
            return before["response"] != entry["response"] or (is_of_a_term and (has_other_terms or is_recoded))
        old, now = self.earlier.analysis.models[old_name], self.now.models[name]
        return scale_of(old) != scale_of(now) or (is_of_a_term and (has_other_terms or has_other_columns(old, now)))

    def _restated(self, path: str, form: str, name: str, *, backwards: bool) -> Any:
        assert self.earlier.analysis
        runs = (self.now, self.earlier.analysis) if backwards else (self.earlier.analysis, self.now)
        if (key := (form, name, backwards)) not in self._entries:
            self._entries[key] = refitted_entry(Samples(*runs), form, name)
        inner = ".".join(locate(self.now.results, path)[2:])
        entry, path = self._entries[key], f"models.chosen.{inner}"
        return entry and value_or_none({**self.now.results, "chosen": name, "models": {name: entry}}, path)


def value_or_none(results: Results, path: str) -> Any:
    try:
        return resolve(results, path)
    except InputError:
        return None


def _same(one: Any, other: Any) -> bool:
    are_numbers = isinstance(one, float) and isinstance(other, float)
    return math.isclose(one, other) if are_numbers else bool(one == other)
