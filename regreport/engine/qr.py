"""Least squares by Householder QR, and the updates that spare selection and ANOVA a pass over the rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import linalg

from regreport.arrays import Floats, Mask

# A column is aliased when less than this share of its length is new. R's 1e-7 would lose a column of NIST's Filip.
ALIAS_TOLERANCE = 1e-8
ROUNDING = 2e-14  # residuals this small, relative to the numbers that were summed, are rounding error
BLOCK_ROWS = 4096


@dataclass(frozen=True, eq=False)
class Solution:
    """`x[:, kept] = q @ r`, where `kept` leaves out each column that earlier ones determine."""

    kept: list[int]
    q: Floats
    coordinates: Floats  # q' x: every column, aliased ones too, in the basis q
    effects: Floats  # q' y
    residuals: Floats

    @property
    def rank(self) -> int:
        return len(self.kept)

    @cached_property
    def r(self) -> Floats:
        return np.triu(self.coordinates[:, self.kept])

    @cached_property
    def aliases(self) -> dict[int, list[int]]:
        """Each column that was left out, and the kept columns that it is made of."""
        lengths = np.linalg.norm(self.coordinates, axis=0)
        found = {}
        for column in sorted(set(range(len(lengths))) - set(self.kept)):
            shares = np.abs(_back_substitute(self.r, self.coordinates[:, column])) * lengths[self.kept]
            found[column] = [self.kept[i] for i in np.flatnonzero(shares > 100 * ALIAS_TOLERANCE * lengths[column])]
        return found

    @cached_property
    def rss(self) -> float:
        return float(self.residuals @ self.residuals)

    @cached_property
    def coefficients(self) -> Floats:
        return _back_substitute(self.r, self.effects)

    @cached_property
    def r_inverse(self) -> Floats:
        return _back_substitute(self.r, np.eye(self.rank))

    @cached_property
    def is_perfect(self) -> bool:
        summed = np.abs(self.coefficients) @ np.linalg.norm(self.r, axis=0)
        return bool(np.sqrt(self.rss) <= ROUNDING * summed) or self.rank == len(self.residuals)

    def cost_of_dropping(self, positions: Sequence[int]) -> float:
        """The rise in RSS without these columns, given by their positions in `kept`."""
        directions = np.linalg.qr(self.r_inverse[positions].T).Q
        return float(np.sum((self.effects @ directions) ** 2))

    def is_estimable(self, x: Floats) -> Mask:
        """False for a new row that breaks a dependence among the columns, such as a pair of levels that never met.

        Its prediction would depend on which column happened to be left out.
        """
        if not self.aliases:
            return np.ones(len(x), bool)
        aliased = list(self.aliases)
        position, dependence = x[:, self.kept] @ self.r_inverse, self.coordinates[:, aliased]
        allowance = 1e-6 * np.outer(np.linalg.norm(position, axis=1), np.linalg.norm(dependence, axis=0))
        return np.asarray((np.abs(x[:, aliased] - position @ dependence) <= allowance).all(axis=1))

    def adding(self, columns: Floats) -> "Solution":
        """The fit of the residuals on what is new in these columns: its RSS is that of the enlarged model."""
        new = columns - self.q @ (self.q.T @ columns)
        return solve(new, self.residuals, lengths=np.linalg.norm(columns, axis=0))


def solve(x: Floats, y: Floats, lengths: Floats | None = None) -> Solution:
    """`lengths` are what aliasing is judged against, if not the lengths of the columns themselves."""
    q, coordinates = (np.asarray(part, float) for part in linalg.qr(x, mode="economic", check_finite=False))
    lengths = np.linalg.norm(coordinates, axis=0) if lengths is None else lengths
    rotation, r = np.eye(len(coordinates)), coordinates
    kept = list(range(x.shape[1]))
    while len(weak := np.flatnonzero(np.abs(np.diag(r)) <= ALIAS_TOLERANCE * lengths[kept[: len(r)]])):
        rotation, r = map(np.asarray, linalg.qr_delete(rotation, r, int(weak[0]), which="col"))
        del kept[weak[0]]
    kept = kept[: len(r)]
    if len(kept) < x.shape[1]:
        rotation = rotation[:, : len(kept)]
        q, coordinates = q @ rotation, rotation.T @ coordinates
    effects = q.T @ y
    residuals = y - q @ effects
    correction = q.T @ residuals  # a second projection removes the rounding error of the first
    return Solution(kept, q, coordinates, effects + correction, residuals - q @ correction)


def triangle(x: Floats, y: Floats) -> Floats:
    """The R factor of [x y]. Any regression among its columns equals the same regression on the rows."""
    r = np.empty((0, x.shape[1] + 1))
    for start in range(0, len(y), BLOCK_ROWS):
        block = slice(start, start + BLOCK_ROWS)
        r = np.asarray(np.linalg.qr(np.vstack([r, np.column_stack([x[block], y[block]])]), mode="r"))
    return r


def _back_substitute(r: Floats, right: Floats) -> Floats:
    return np.asarray(linalg.solve_triangular(r, right, check_finite=False))
