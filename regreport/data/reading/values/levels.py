"""Which spellings in a column are one category, and where case tells two apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from statistics import median

import numpy as np

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.core.table import Column
from regreport.data.reading.values.cells import ERRORS, SIGNS_FOR_MISSING, level_key

GENOTYPE = re.compile(r"(?:([a-z])/?\1[ /-]?)+")
LOWER_THEN_UPPER = re.compile(r"[a-z]+[A-Z][A-Za-z]*")  # mM beside MM
INITIALS = {*"lpmfwynt", "ss"}  # of a sex or an answer, which people type in either case
RARE = 0.2  # a spelling with a smaller share of its category is a slip
FEWEST = 3
NEARLY = 0.75


def signs_for_missing(levels: Collection[str]) -> set[str]:
    """Those of a column of words that stand for a missing value."""
    signs = (SIGNS_FOR_MISSING | ERRORS) - ({"-", "--"} if "+" in levels else set())
    return {level for level in levels if level.lower() in signs}


def usual_spellings(name: str, column: Column, keep: Collection[str] = ()) -> dict[str, str]:
    """The levels that are other spellings of a commoner one, each with that one. A level in `keep` wins, and stays.

    Raises InputError where case may or may not tell two levels apart.
    """
    keys = list(map(level_key, column.levels))
    if len(set(keys)) == len(keys):
        return {}
    counts = np.bincount(column.values[~column.missing].astype(np.intp), minlength=len(keys)).tolist()
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    for level, key, count in zip(column.levels, keys, counts, strict=True):
        groups[key][level] += count
    unit_rows, usual = _rows_per_unit(groups), {}
    for key, group in groups.items():
        if len(group) == 1:
            continue
        is_apart = _are_codes(key, group, groups) or _are_two_units(group, unit_rows)
        if not is_apart and not group.keys() & set(keep):
            _check_letters(name, key, group)
        first: dict[str, str] = {}
        for level, _ in sorted(group.most_common(), key=lambda entry: entry[0] not in keep):
            if (read := first.setdefault(_letters(level) if is_apart else key, level)) != level and level not in keep:
                usual[level] = read
    return usual


def respelled(column: Column, usual: Mapping[str, str]) -> Column:
    """The levels that remain keep their order."""
    if not usual:
        return column
    changed = replace(column, levels=tuple(usual.get(level, level) for level in column.levels))
    return changed.with_levels([level for level in column.levels if level not in usual])


def _letters(level: str) -> str:
    return "".join(filter(str.isalnum, level))


def _common(group: Counter[str]) -> list[str]:
    return [level for level, count in group.items() if count >= max(FEWEST, RARE * group.total())]


def _are_codes(key: str, group: Counter[str], keys: Collection[str]) -> bool:
    """Genotypes, of which one is mixed as in Aa, or codes such as aB that no one types by accident."""
    if GENOTYPE.fullmatch(key) and not (key == "ss" and len(keys) > 1 and {"s", "ts", "sts"} & set(keys)):
        return any(not level.isupper() and not level.islower() for level in group)
    return len(key) <= 4 and any(map(LOWER_THEN_UPPER.fullmatch, _common(group)))


def _rows_per_unit(groups: Mapping[str, Counter[str]]) -> int:
    """How many rows each level has, if the column lists units with about as many rows each, and otherwise 0."""
    sizes = [group.total() for group in groups.values() if len(group) == 1]
    if len(sizes) < max(FEWEST, len(groups) / 2):
        return 0
    usual = int(median(sizes))
    return usual if np.mean([NEARLY * usual <= size <= usual / NEARLY for size in sizes]) >= NEARLY else 0


def _are_two_units(group: Counter[str], unit_rows: int) -> bool:
    """The province GORONTALO and the district Gorontalo each have a unit's rows, which a slip would have divided."""
    has_capitals = sum(map(str.isupper, group)) == 1 and not any(map(str.islower, group))
    return has_capitals and all(NEARLY * unit_rows <= count <= unit_rows / NEARLY for count in group.values())


def _check_letters(name: str, key: str, group: Counter[str]) -> None:
    is_code = (len(key) == 1 or GENOTYPE.fullmatch(key)) and key not in INITIALS
    if is_code and len(common := list(dict.fromkeys(map(_letters, _common(group))))) > 1:
        cause = phrase(
            "in `{name}`, `{level}` and `{other_level}` could be one category or two",
            name=name,
            level=common[0],
            other_level=common[1],
        )
        raise refuse(cause, "recode one as the other to join them, or give the column the type `factor` to keep both")
