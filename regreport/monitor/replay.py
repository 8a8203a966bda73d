"""Where results that were computed again differ from those that were kept."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from regreport.results.plain import to_json

NOT_COMPUTED = ("format", "versions", "monitor", "changes")
# These tell how the data was found and read. How much of that is told depends on the version, and no number does.
OF_THE_SOURCE = re.compile(r"data\.(file|((cases|files\.\d+)\.)?reading(\..*)?)")
# A later version may add a test, or a kind of advice, at the end of these lists.
MAY_GROW = re.compile(r".*\.(assumptions\.\w+\.(tests|rests_on)|advice\.\w+)")
# Another processor or library rounds differently, most of all in what should be zero.
RELATIVE, NEAR_ZERO = 1e-8, 1e-12


@dataclass(frozen=True)
class Difference:
    path: str
    kept: Any
    now: Any  # None too where the path is gone


@dataclass(frozen=True)
class Replay:
    run: int
    numbers: int  # how many were compared
    differences: list[Difference]
    versions: dict[str, tuple[str, str]]  # those that differ: then and now

    @property
    def is_confirmed(self) -> bool:
        return not self.differences


def compare_results(run: int, kept: Mapping[str, Any], now: Mapping[str, Any]) -> Replay:
    """What a later version has added to the results is no difference."""
    now = json.loads(to_json(now))
    pairs = [pair for key in kept if key not in NOT_COMPUTED for pair in _leaves(key, kept[key], now.get(key))]
    pairs = [pair for pair in pairs if not OF_THE_SOURCE.fullmatch(pair[0])]
    then = kept.get("versions", {})
    return Replay(
        run,
        sum(type(old) in (int, float) for _, old, _ in pairs),
        [Difference(*pair) for pair in pairs if not agree(*pair[1:])],
        {name: (then[name], new) for name, new in now["versions"].items() if then.get(name, new) != new},
    )


def _leaves(path: str, kept: Any, now: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(kept, list) and isinstance(now, list) and MAY_GROW.fullmatch(path):
        now = now[: len(kept)]
    if isinstance(kept, dict) and isinstance(now, dict):
        for key, item in kept.items():
            yield from _leaves(f"{path}.{key}", item, now.get(key))
    elif isinstance(kept, list) and isinstance(now, list) and len(kept) == len(now):
        for index, pair in enumerate(zip(kept, now, strict=True)):
            yield from _leaves(f"{path}.{index}", *pair)
    else:
        yield path, kept, now


def agree(kept: Any, now: Any, relative: float = RELATIVE) -> bool:
    if type(kept) in (int, float) and type(now) in (int, float):
        return math.isclose(kept, now, rel_tol=relative, abs_tol=NEAR_ZERO)
    return bool(kept == now)
