"""The one resolver for paths such as `models.chosen.coefficients.Air.Flow.estimate`."""

from collections.abc import Mapping
from typing import Any, cast

from regreport.core.phrases import phrase
from regreport.core.problems import refuse, suggest
from regreport.results.model import as_reported
from regreport.results.plain import Json
from regreport.results.whole import Results, deciding_test


def resolve(results: Mapping[str, object], path: str) -> Any:
    return _followed(results, path)[1]


def resolve_one(results: Mapping[str, object], path: str) -> Any:
    """A single value, or a list of such."""
    value = resolve(results, path)
    if isinstance(value, dict) or (isinstance(value, list) and any(isinstance(item, dict | list) for item in value)):
        inner = next(iter(value), "") if isinstance(value, dict) else 0
        raise refuse(
            phrase("`{path}` holds several values", path=path),
            phrase("name one, such as `{path}.{inner}`", path=path, inner=inner),
        )
    return value


def locate(results: Mapping[str, object], path: str) -> tuple[str, ...]:
    """The path's keys."""
    return _followed(results, path)[0]


def path_root(results: Results) -> Json:
    """What paths are looked up in: the results with the tests that the report rests on.

    Results without `findings` are an earlier version's, and an answer key that was issued with them must not change.
    """
    models = {name: as_reported(entry) if "findings" in entry else entry for name, entry in results["models"].items()}
    pairs = [pair if "skipped" in pair else deciding_test(pair) for pair in results.get("comparisons", ())]
    return {**results, "models": models, "comparisons": pairs}


def _with_chosen(results: Json) -> Json:
    if "parts" in results:
        return {**results, "parts": {name: _with_chosen(part) for name, part in results["parts"].items()}}
    root = path_root(cast(Results, results))
    root["models"]["chosen"] = root["models"][results["chosen"]]
    return root


def _followed(results: Mapping[str, object], path: str) -> tuple[tuple[str, ...], Any]:
    parts = path.strip().split(".")
    used, keys, value = _descend(_with_chosen(dict(results)), parts)
    if used == len(parts):
        return keys, value
    place = f"`{'.'.join(parts[:used])}`" if used else phrase("the results")
    if isinstance(value, list):
        raise refuse(
            phrase("no item `{part}` in {place}", part=parts[used], place=place),
            phrase("it has {count} items, counted from 0", count=len(value)),
        )
    if isinstance(value, dict):
        raise refuse(phrase("no `{part}` in {place}", part=parts[used], place=place), suggest(parts[used], value))
    raise refuse(
        phrase("{place} is a single value", place=place), phrase("remove `.{items}`", items=".".join(parts[used:]))
    )


def _descend(value: Any, parts: list[str]) -> tuple[int, tuple[str, ...], Any]:
    """How many parts can be followed, the keys that they make, and where that ends. A key may itself hold dots."""
    entries = {str(index): item for index, item in enumerate(value)} if isinstance(value, list) else value
    best: tuple[int, tuple[str, ...], Any] = 0, (), value
    if isinstance(entries, dict):
        for length in range(1, len(parts) + 1):
            if (key := ".".join(parts[:length])) in entries:
                used, keys, found = _descend(entries[key], parts[length:])
                best = (length + used, (key, *keys), found) if length + used > best[0] else best
    return best
