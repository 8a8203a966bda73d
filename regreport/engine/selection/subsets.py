"""Subsets of terms: which are allowed, the order they are listed in, and the fit of every one of them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.engine.qr import ALIAS_TOLERANCE, ROUNDING
from regreport.engine.selection.sample import Sample, press_of

TIE = 1e-10  # sums of squares closer than this share are equal
BATCH_NUMBERS = 150_000  # so that a batch stays in the processor's cache


@dataclass(frozen=True)
class Terms:
    """A subset is a bit mask in which the first term has the highest bit. Margins come before their interactions."""

    columns: list[list[int]]  # each term's, in the sample
    margins: list[list[int]]  # the terms that each one needs
    keep: list[int]

    @cached_property
    def bits(self) -> list[int]:
        return [1 << position for position in reversed(range(len(self.columns)))]

    @cached_property
    def needs(self) -> list[int]:
        """Each term with its margins."""
        return [bit + sum(self.bits[i] for i in margins) for bit, margins in zip(self.bits, self.margins, strict=True)]

    @cached_property
    def forced(self) -> int:
        return sum(bit for bit in self.bits if any(self.needs[kept] & bit for kept in self.keep))

    def members(self, mask: int) -> list[int]:
        return [index for index, bit in enumerate(self.bits) if mask & bit]

    def columns_of(self, mask: int) -> list[int]:
        return [column for index in self.members(mask) for column in self.columns[index]]

    def neighbours(self, mask: int) -> set[int]:
        """The allowed subsets, other than the empty one, with a term more, a term fewer, or one swapped for another."""
        fewer = [mask & ~bit for bit in self.bits if mask & bit & ~self.forced]
        near = {smaller | bit for smaller in (mask, *fewer) for bit in (0, *self.bits)}
        return {one for one in near if one and all(self.needs[i] & ~one == 0 for i in self.members(one))}


@dataclass(frozen=True, eq=False)
class Subsets:
    masks: Integers
    rank: Integers
    rss: Floats
    press: Floats

    def take(self, index: Integers) -> "Subsets":
        return Subsets(self.masks[index], self.rank[index], self.rss[index], self.press[index])

    def in_order(self) -> "Subsets":
        """By size and then by fit. Of equal fits, that with fewer terms and then with earlier terms comes first."""
        found = self.take(np.lexsort((self.rss, self.rank)))
        differs = (np.diff(found.rank) > 0) | (np.diff(found.rss) > TIE * found.rss[1:])
        place = np.concatenate([[0], np.cumsum(differs)])
        counts = [mask.bit_count() for mask in found.masks.tolist()]
        return found.take(np.lexsort((-found.masks, counts, place)))


def rounding_rss(sample: Sample) -> float:
    """A subset's RSS below this is zero. No subset fits perfectly unless the full model does."""
    full = sample.full
    return float(ROUNDING * np.abs(full.coefficients) @ np.linalg.norm(full.r, axis=0)) ** 2 * full.is_perfect


def count_subsets(terms: Terms, most: int) -> tuple[int, int]:
    """How many subsets are allowed, or any number past `most`; and how many columns their fits update."""
    masks, updates = np.zeros(1, np.int64), 0
    remaining = sum(map(len, terms.columns)) + 1
    for bit, needs, columns in zip(terms.bits, terms.needs, terms.columns, strict=True):
        grown = masks[(masks | bit) & needs == needs] | bit
        masks = grown if terms.forced & bit else np.concatenate([masks, grown])
        updates += len(grown) * sum(range(remaining - len(columns) + 1, remaining + 1))
        remaining -= len(columns)
        if len(masks) > most + 1:
            break
    return int(np.count_nonzero(masks)), updates


@dataclass(frozen=True, eq=False)
class _Batch:
    """Subsets of the terms decided so far."""

    masks: Integers
    rank: Integers
    leverage: Floats  # subset, row
    rest: Floats  # subset, column, row: the residuals of the columns still to come and, last, of the response

    def take(self, index: Integers | slice) -> "_Batch":
        return _Batch(self.masks[index], self.rank[index], self.leverage[index], self.rest[index])

    def with_next_column(self) -> "_Batch":
        """One step of modified Gram-Schmidt."""
        column, others = self.rest[:, 0], self.rest[:, 1:]
        direction, is_new = unit_directions(column)
        rest = np.einsum("scr,sr->sc", others, direction)[:, :, None] * direction[:, None, :]
        np.subtract(others, rest, out=rest)
        return _Batch(self.masks, self.rank + is_new, self.leverage + direction**2, rest)


def unit_directions(columns: Floats) -> tuple[Floats, Integers]:
    """What is left of columns of length 1, stretched to that length again; or zero, and 0, where nothing is left."""
    lengths = np.sqrt(np.einsum("sr,sr->s", columns, columns))
    is_new = lengths > ALIAS_TOLERANCE
    return columns * (is_new / np.maximum(lengths, ALIAS_TOLERANCE))[:, None], is_new.astype(np.int64)


def unit_columns(x: Floats) -> Floats:
    lengths = np.linalg.norm(x, axis=0)
    return np.asarray(x / np.where(lengths > 0, lengths, 1))


def all_subsets(sample: Sample, terms: Terms) -> Subsets:
    """Each subset is its parent and one term more, so all of them cost a few passes over the rows apiece."""
    order = [0] * sample.intercept + terms.columns_of(-1)
    rest = np.vstack([unit_columns(sample.x[:, order]).T, sample.y])[None]
    root = _Batch(np.zeros(1, np.int64), np.zeros(1, np.int64), np.zeros((1, sample.n)), np.ascontiguousarray(rest))
    parts = []
    for batch in _grow(root.with_next_column() if sample.intercept else root, terms, 0):
        e = batch.rest[:, 0]
        parts.append((batch.masks, batch.rank, np.einsum("sr,sr->s", e, e), press_of(e, batch.leverage)))
    masks, rank, rss, press = (np.concatenate(values) for values in zip(*parts, strict=True))
    imperfect = rss > rounding_rss(sample)
    return Subsets(masks, rank, rss * imperfect, press * imperfect).take(np.flatnonzero(masks)).in_order()


def _grow(batch: _Batch, terms: Terms, index: int) -> Iterator[_Batch]:
    if index == len(terms.bits):
        yield batch
        return
    bit, needs, width = terms.bits[index], terms.needs[index], len(terms.columns[index])
    ready = np.flatnonzero((batch.masks | bit) & needs == needs)
    grown = batch if len(ready) == len(batch.masks) else batch.take(ready)
    for _ in range(width):
        grown = grown.with_next_column()
    branches = [replace(grown, masks=grown.masks | bit)] if len(ready) else []
    if not terms.forced & bit:
        branches.append(replace(batch, rest=batch.rest[:, width:]))
    if len(branches) == 2 and 2 * branches[1].rest.size < BATCH_NUMBERS:
        branches = [_Batch(*map(np.concatenate, zip(*(vars(branch).values() for branch in branches), strict=True)))]
    for branch in branches:
        yield from _grow(branch, terms, index + 1)


def best_by(criterion: Floats, rss: Floats) -> int | None:
    """The first of the lowest, or the first perfect fit; None if the criterion is undefined for every subset."""
    if not rss.all():
        return int(np.argmin(rss))
    if np.isnan(criterion).all():
        return None
    lowest = np.nanmin(criterion)
    return int(np.argmax(criterion <= lowest + TIE * abs(lowest)))
