"""Columns and levels that came or went, and predictors whose new values are unlike the old."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from regreport.core.arrays import Floats, Mask
from regreport.core.table import Column
from regreport.engine.drift import mean_p_value, shares_p_value, spread_p_value
from regreport.engine.wild_rows import without_wild_values
from regreport.formula.syntax import column_names
from regreport.monitor.changes.samples import Samples
from regreport.monitor.changes.thresholds import DRIFT
from regreport.results.changes import ColumnChanges, Drift, LevelChange, Presence

MOST_LEVELS_LISTED = 10
# With enough rows any difference is beyond chance, so it must also be of some size.
LEAST_SHIFT = 0.25  # standard deviations
LEAST_SPREAD_RATIO = 1.25
LEAST_SHARE = 0.05
FEWEST_FOR_SPREAD = 10


def column_changes(samples: Samples) -> ColumnChanges:
    old, now = samples.read_before.columns, samples.now.source.table.columns
    return {
        "added": [name for name in now if name not in old],
        "removed": [name for name in old if name not in now],
        "retyped": [name for name in now if name in old and old[name].has_levels != now[name].has_levels],
    }


def level_changes(samples: Samples) -> Iterator[LevelChange]:
    """Among the rows analysed, in the columns that some model uses."""
    old, now = samples.old.data.table.columns, samples.now.data.table.columns
    for name in samples.now.results["data"]["columns"]:
        if name in old and old[name].has_levels and now[name].has_levels:
            before, after = _counts(old[name]), _counts(now[name])
            sides: dict[Presence, list[str]] = {
                "added": [level for level in after if level not in before],
                "removed": [level for level in before if level not in after],
            }
            for change, own in sides.items():
                if own:
                    yield {"column": name, "change": change, "levels": own[:MOST_LEVELS_LISTED], "count": len(own)}


def drifted(samples: Samples, models: Iterable[str]) -> list[Drift]:
    """The added rows against the earlier ones. A date is left out, since it is bound to move on."""
    names = column_names(*(node for name in models for node in samples.old.models[name].candidates.variables))
    old, now = samples.old.data.table.columns, samples.table.columns
    names = [name for name in names if name in now and old[name].kind == now[name].kind != "date"]
    tests = [test for name in names for test in _tests(name, old[name], now[name], samples.added)]
    found = [test for test, is_large in tests if is_large and test["p_value"] < DRIFT / len(tests)]
    first = {test["column"]: test for test in reversed(found)}
    return sorted(first.values(), key=lambda test: test["p_value"])


def _tests(name: str, old: Column, now: Column, added: Mask) -> list[tuple[Drift, bool]]:
    """Each with whether the difference is large enough to tell."""
    before, new = (values[np.isfinite(values)] for values in (old.values, now.values[added]))
    if len(before) < 2 or not len(new):
        return []
    if old.kind == "number":
        return _of_numbers(name, without_wild_values(before), without_wild_values(new))
    counts = _counts(old), _counts(replace(now, values=now.values[added]))
    levels = list(counts[0] | counts[1])
    table = np.array([[side.get(level, 0) for level in levels] for side in counts], float)
    shares = table / table.sum(axis=1, keepdims=True)
    at = int(np.argmax(np.abs(shares[1] - shares[0]).round(12)[::-1]))  # of two levels, the second
    then, latest = shares[:, ::-1][:, at]
    test = Drift(column=name, kind="share", before=then, now=latest, p_value=shares_p_value(*table))
    return [({**test, "level": levels[::-1][at]}, abs(latest - then) >= LEAST_SHARE)]


def _of_numbers(name: str, old: Floats, new: Floats) -> list[tuple[Drift, bool]]:
    spread = old.std(ddof=1)
    test = Drift(column=name, kind="mean", before=old.mean(), now=new.mean(), p_value=mean_p_value(old, new))
    least = max(LEAST_SHIFT * spread, 1e-9 * abs(old.mean()))
    tests = [(test, abs(new.mean() - old.mean()) > least)]
    if len(new) >= FEWEST_FOR_SPREAD:
        low, high = sorted([spread, new.std(ddof=1)])
        test = Drift(column=name, kind="spread", before=spread, now=new.std(ddof=1), p_value=spread_p_value(old, new))
        tests.append((test, high > max(LEAST_SPREAD_RATIO * low, least)))
    return tests


def _counts(column: Column) -> dict[str, int]:
    values, counts = np.unique(column.values[np.isfinite(column.values)], return_counts=True)
    return {column.text(value): int(count) for value, count in zip(values, counts, strict=True)}
