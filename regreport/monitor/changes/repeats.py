"""New rows that were delivered before. Where the columns have few values, equal rows also arise by chance."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from regreport.arrays import Integers, Mask
from regreport.engine.drift import larger_share_p_value
from regreport.monitor.changes.chances import REPEATS
from regreport.monitor.changes.rows import row_keys
from regreport.table import Table


def repeated_rows(table: Table, own_columns: Sequence[str], added: Mask, used: Mask) -> Mask:
    """Among the added rows that a model uses, the copies of other rows; none if chance can explain them.

    An export may stamp or number its rows anew, so the model's own columns are also looked at alone.
    """
    new = added & used
    for names in filter(None, (list(table.columns), own_columns)) if new.any() and not added.all() else []:
        if (copies := _beyond_chance(table, names, added, new)) is not None:
            return copies
    return np.zeros(len(table), bool)


def _beyond_chance(table: Table, names: Sequence[str], added: Mask, new: Mask) -> Mask | None:
    order = np.concatenate([np.flatnonzero(~added), np.flatnonzero(new)])
    codes = pd.factorize(row_keys(table, names)[order])[0]
    is_copy, old = pd.Index(codes).duplicated(), int((~added).sum())
    count, size = int(is_copy[old:].sum()), int(new.sum())
    if not count:
        return None
    # The share of old rows that have a twin estimates the chance that one more row has (Good and Turing).
    honest = np.flatnonzero(~_in_blocks(codes[:old], is_copy[:old]))
    twins = int(pd.Index(codes[honest]).duplicated(keep=False).sum())
    growth = 1 + size / 2 / len(honest)  # the new rows may meet each other too
    expected = min(len(honest), round(twins * growth) + 2)  # with one pair more, since they come in pairs
    is_unique = not twins and len(names) == len(table.columns)
    is_impossible = is_unique and _chance_of_a_match(table, names, order[honest]) * size * len(codes) < REPEATS
    if not is_impossible and not larger_share_p_value(count, size, expected, len(honest)) < REPEATS:
        return None
    copies = np.zeros(len(table), bool)
    copies[order[old:]] = is_copy[old:]
    return copies


def _in_blocks(codes: Integers, is_copy: Mask) -> Mask:
    """Copies that follow one another as their originals do: an earlier overlap, which must not excuse this one."""
    follows = is_copy[1:] & is_copy[:-1] & (np.abs(np.diff(codes)) == 1)
    return np.asarray(np.append(follows, False) | np.append(False, follows))


def _chance_of_a_match(table: Table, names: Sequence[str], rows: Integers) -> float:
    """That two rows are equal, were the columns independent. Each column is granted one more pair of equal cells."""
    counts = (pd.Series(table.columns[name].values[rows]).value_counts(dropna=False) for name in names)
    return float(np.prod([((count * (count - 1)).sum() + 2) / (len(rows) * (len(rows) - 1) + 2) for count in counts]))
