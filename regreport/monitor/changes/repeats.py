"""New rows that were delivered before. Where the columns have few values, equal rows also arise by chance."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from regreport.core.arrays import Integers, Mask
from regreport.core.table import Table
from regreport.engine.drift import larger_share_p_value
from regreport.monitor.changes.rows import ODD, SURE_OVERLAP, row_keys
from regreport.monitor.changes.thresholds import REPEATS

LEAST_REMEASURED = 0.05  # of the units


def repeated_rows(table: Table, own_columns: Sequence[str], response: Sequence[str], added: Mask, used: Mask) -> Mask:
    """Among the added rows that a model uses, the copies of other rows; none if chance can explain them.

    An export may stamp or number its rows anew, so the model's own columns are also looked at alone.
    """
    new, copies = added & used, np.zeros(len(table), bool)
    order, old = np.concatenate([np.flatnonzero(~added), np.flatnonzero(new)]), int(np.sum(~added))
    for names in filter(None, (list(table.columns), own_columns)) if new.any() and old else []:
        copies[order[old:]] = _beyond_chance(table, names, response, order, old)[old:]
        if copies.any():
            break
    return copies


def _beyond_chance(table: Table, names: Sequence[str], response: Sequence[str], order: Integers, old: int) -> Mask:
    """Over the rows in `order`, of which the first `old` were there before."""
    codes = _codes(table, names, order)
    is_copy = pd.Index(codes).duplicated()
    count, size = int(is_copy[old:].sum()), len(order) - old
    if not count:
        return np.zeros(len(order), bool)
    # The share of old rows that have a twin estimates the chance that one more row has (Good and Turing).
    honest = np.flatnonzero(~_in_blocks(codes[:old], is_copy[:old]))
    twins = int(pd.Index(codes[honest]).duplicated(keep=False).sum())
    growth = 1 + size / 2 / len(honest)  # the new rows may meet each other too
    agreement, share = _as_a_panel(table, names, response, order, old)
    # With one pair more, since they come in pairs.
    expected = min(len(honest), round(max(twins * growth, share * len(honest))) + 2)
    is_unique = not twins and not agreement and len(names) == len(table.columns)
    is_impossible = is_unique and _chance_of_a_match(table, names, order[honest]) * size * len(codes) < REPEATS
    if is_impossible or larger_share_p_value(count, size, expected, len(honest)) < REPEATS:
        return is_copy
    return _in_the_same_order(codes, old) & (agreement**SURE_OVERLAP * size < REPEATS)


def _codes(table: Table, names: Sequence[str], rows: Integers) -> Integers:
    return np.asarray(pd.factorize(row_keys(table, names)[rows])[0]) if names else np.zeros(len(rows), int)


def _as_a_panel(
    table: Table, names: Sequence[str], response: Sequence[str], order: Integers, old: int
) -> tuple[float, float]:
    """The same shops or doses may be measured again and again, and their rows then differ in the response alone.

    If so, the chance that two measurements agree, and the share of new rows that thereby equal an old one.
    """
    units = _codes(table, [name for name in names if name not in response], order)
    if _codes(table, names, order).max() - units.max() <= LEAST_REMEASURED * units.max():
        return 0.0, 0.0
    between_units = _chance_of_a_match(table, response, order[:old])
    agreement = min(2 * between_units, (1 + between_units) / 2)  # a unit agrees with itself more often
    visits = np.bincount(units[:old], minlength=units.max() + 1)[units[old:]]
    return agreement, float(np.mean(1 - (1 - agreement) ** visits))


def _in_the_same_order(codes: Integers, old: int) -> Mask:
    """New rows that repeat a long stretch of rows, where the first `old` never repeat one of half that length."""
    if old < SURE_OVERLAP or _ends_a_repeat(codes[:old], SURE_OVERLAP // 2).any():
        return np.zeros(len(codes), bool)
    return np.convolve(_ends_a_repeat(codes, SURE_OVERLAP), np.ones(SURE_OVERLAP))[SURE_OVERLAP - 1 :] > 0


def _ends_a_repeat(codes: Integers, length: int) -> Mask:
    stretches = np.convolve(pd.util.hash_array(codes), np.cumprod(np.full(length, ODD)), "valid")
    return np.append(np.zeros(length - 1, bool), pd.Index(stretches).duplicated())


def _in_blocks(codes: Integers, is_copy: Mask) -> Mask:
    """Copies that follow one another as their originals do: an earlier overlap, which must not excuse this one."""
    follows = is_copy[1:] & is_copy[:-1] & (np.abs(np.diff(codes)) == 1)
    return np.asarray(np.append(follows, False) | np.append(False, follows))


def _chance_of_a_match(table: Table, names: Sequence[str], rows: Integers) -> float:
    """That two rows are equal, were the columns independent. Each column is granted one more pair of equal cells."""
    counts = (pd.Series(table.columns[name].values[rows]).value_counts(dropna=False) for name in names)
    return float(np.prod([((count * (count - 1)).sum() + 2) / (len(rows) * (len(rows) - 1) + 2) for count in counts]))
