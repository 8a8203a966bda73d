"""A panel's units and periods, and taking their means off the rows without a dummy column for each."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.methods.panel.results import Side


@dataclass(frozen=True, eq=False)
class Groups:
    """The units, or the periods, that have rows."""

    codes: Integers  # for each row, counted from 0 without gaps
    numbers: Integers  # each group's own in the prepared table
    sizes: Integers

    @classmethod
    def of(cls, numbers: Integers) -> "Groups":
        sizes = np.bincount(numbers)
        return cls((np.cumsum(sizes > 0) - 1)[numbers], np.flatnonzero(sizes), sizes[sizes > 0])

    def __len__(self) -> int:
        return len(self.sizes)

    def sums(self, z: Floats) -> Floats:
        """Of each column, with a row for each group."""
        found = np.empty((len(self), z.shape[1]), order="F")
        for at, column in enumerate(z.T):
            found[:, at] = np.bincount(self.codes, column)
        return found

    def means(self, z: Floats) -> Floats:
        return self.sums(z) / self.sizes[:, None]

    def spread(self, values: Floats) -> Floats:
        """Each group's row of `values`, for every row of the group."""
        return np.asarray(values.T.take(self.codes, axis=1).T)

    def less_means(self, z: Floats, shares: Floats | float = 1.0) -> Floats:
        left = self.spread(self.means(z) * -np.reshape(shares, (-1, 1)))
        left += z
        return left


@dataclass(frozen=True, eq=False)
class Layout:
    groups: Mapping[Side, Groups]
    sides: tuple[Side, ...]  # those that have effects

    @property
    def effect_count(self) -> int:
        return sum(len(self.groups[side]) - 1 for side in self.sides) + 1

    @property
    def is_balanced(self) -> bool:
        return bool(self.groups["unit"].sizes.min() == len(self.groups["time"]))

    def within(self, z: Floats) -> tuple[Floats, dict[Side, Floats]]:
        """What the effects leave of each column, and the effects, as departures from its mean."""
        z = z - z.mean(axis=0)
        *few, many = sorted(self.sides, key=lambda side: len(self.groups[side]))
        effects = {}
        for side in few:
            own = self.groups[side]
            found = self._inverse @ own.sums(self.groups[many].less_means(z))
            effects[side] = found - own.sizes @ found / len(z)
            z -= own.spread(effects[side])
        effects[many] = self.groups[many].means(z)
        z -= self.groups[many].spread(effects[many])
        return z, {side: effects[side] for side in self.sides}

    @cached_property
    def _inverse(self) -> Floats:
        """Of the normal equations of the side with fewer groups, once the other side's means are taken off."""
        few, many = sorted((self.groups[side] for side in self.sides), key=len)
        return np.asarray(np.linalg.pinv(dummy_products(few, many, np.ones(len(many))), 1e-11, hermitian=True), float)


def dummy_products(own: Groups, other: Groups, shares: Floats) -> Floats:
    """D'D, where D is the dummies of `own` less these shares of their means in each of the `other` groups."""
    weights = np.sqrt(shares * (2 - shares) / other.sizes)[other.codes]
    if len(own) * len(other) <= 8 * len(weights):
        cells = np.zeros((len(other), len(own)))
        cells[other.codes, own.codes] = weights
        return np.asarray(np.diag(own.sizes) - cells.T @ cells, float)
    from scipy.sparse import csr_array

    sparse = csr_array((weights, (other.codes, own.codes)))
    return np.asarray(np.diag(own.sizes) - (sparse.T @ sparse).toarray(), float)
