"""Least squares by Householder QR, and the updates that spare selection and ANOVA a pass over the rows."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats, Mask

# A column is aliased when less than this share of its length is new. R's 1e-7 would lose a column of NIST's Filip.
ALIAS_TOLERANCE = 1e-8
ROUNDING = 2e-14  # residuals this small, relative to the numbers that were summed, are rounding error
BLOCK_ROWS = 4096
TALL = 8  # a block that is factored has at least this many rows for each column, so that its triangle is far smaller
Groups = Sequence[Sequence[int]]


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
        return self.dependences(100 * ALIAS_TOLERANCE)

    def dependences(self, least: float) -> dict[int, list[int]]:
        """The same, naming every part that is more than this share of the column's length."""
        if not (aliased := sorted(set(range(self.coordinates.shape[1])) - set(self.kept))):
            return {}
        lengths = np.linalg.norm(self.coordinates, axis=0)
        shares = np.abs(back_substitute(self.r, self.coordinates[:, aliased])).T * lengths[self.kept]
        return {
            column: [self.kept[i] for i in np.flatnonzero(parts > least * lengths[column])]
            for column, parts in zip(aliased, shares, strict=True)
        }

    @cached_property
    def rss(self) -> float:
        return float(self.residuals @ self.residuals)

    @cached_property
    def coefficients(self) -> Floats:
        return back_substitute(self.r, self.effects)

    @cached_property
    def r_inverse(self) -> Floats:
        return back_substitute(self.r, np.eye(self.rank))

    @cached_property
    def is_perfect(self) -> bool:
        summed = np.abs(self.coefficients) @ np.linalg.norm(self.r, axis=0)
        return bool(np.sqrt(self.rss) <= ROUNDING * summed) or self.rank == len(self.residuals)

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
        return solve(self.unexplained(columns), self.residuals, lengths=np.linalg.norm(columns, axis=0))

    def unexplained(self, columns: Floats) -> Floats:
        return columns - self.q @ (self.q.T @ columns)

    def with_response(self, y: Floats) -> "Solution":
        return _projected(self.kept, self.q, self.coordinates, y)


def solve(x: Floats, y: Floats, lengths: Floats | None = None) -> Solution:
    """`lengths` are what aliasing is judged against, if not the lengths of the columns themselves."""
    q, coordinates = _factor(x)
    lengths = np.linalg.norm(coordinates, axis=0) if lengths is None else lengths
    rotation, r = np.eye(len(coordinates)), coordinates
    kept = list(range(x.shape[1]))
    while len(weak := np.flatnonzero(np.abs(np.diag(r)) <= ALIAS_TOLERANCE * lengths[kept[: len(r)]])):
        from scipy.linalg import qr_delete

        rotation, r = (np.asarray(part, float) for part in qr_delete(rotation, r, int(weak[0]), which="col"))
        del kept[weak[0]]
    kept = kept[: len(r)]
    if len(kept) < x.shape[1]:
        rotation = rotation[:, : len(kept)]
        for rows in row_blocks(len(q)):
            q[rows, : len(kept)] = q[rows] @ rotation
        q, coordinates = q[:, : len(kept)], rotation.T @ coordinates
    return _projected(kept, q, coordinates, y)


def triangle(x: Floats, y: Floats) -> Floats:
    """The R factor of [x y]. Any regression among its columns equals the same regression on the rows."""
    r = np.empty((0, x.shape[1] + 1))
    for rows in row_blocks(len(y), x.shape[1]):
        stacked = np.empty((len(r) + len(y[rows]), r.shape[1]), order="F")
        stacked[: len(r)], stacked[len(r) :, :-1], stacked[len(r) :, -1] = r, x[rows], y[rows]
        r = np.asarray(np.linalg.qr(stacked, mode="r"))
    return r


def back_substitute(r: Floats, right: Floats) -> Floats:
    """Elimination finds nothing to do below the diagonal of a triangle, so this is exactly back substitution."""
    return np.asarray(np.linalg.solve(r, right), float)


def row_blocks(rows: int, columns: int = 0) -> Iterator[slice]:
    """Work done a block at a time stays in the processor's cache, and needs no temporary as large as the data."""
    size = max(BLOCK_ROWS, TALL * columns)
    return (slice(start, start + size) for start in range(0, rows, size))


def _factor(x: Floats) -> tuple[Floats, Floats]:
    """Each block of rows is factored alone, and then the stack of their triangles."""
    blocks = list(row_blocks(*x.shape))
    if len(blocks) < 2:
        return np.linalg.qr(x)
    q, triangles = np.empty(x.shape, order="F"), []
    for rows in blocks:
        basis, r = np.linalg.qr(x[rows])
        q[rows, : len(r)] = basis
        triangles.append(r)
    rotations, r = _factor(np.vstack(triangles))
    for index, rows in enumerate(blocks):
        rotation = rotations[index * len(r) : (index + 1) * len(r)]
        q[rows] = (rotation.T @ q[rows, : len(rotation)].T).T  # transposed, the product has the layout of q
    return q, r


def _projected(kept: list[int], q: Floats, coordinates: Floats, y: Floats) -> Solution:
    effects = q.T @ y
    residuals = y - q @ effects
    correction = q.T @ residuals  # a second projection removes the rounding error of the first
    return Solution(kept, q, coordinates, effects + correction, residuals - q @ correction)


@dataclass(frozen=True)
class Projection:
    """The part of a `Solution` that says how much some columns explain."""

    kept: Sequence[int]
    pivots: list[float]  # the diagonal of r
    effects: list[float]
    rss: float

    @property
    def explained(self) -> float:
        return sum(effect * effect for effect in self.effects)

    @property
    def log_volume(self) -> float:
        """The log determinant of r'r."""
        return 2 * sum(math.log(abs(pivot)) for pivot in self.pivots)


def project_each(x: Floats, y: Floats, groups: Groups, lengths: Floats | None = None) -> list[Projection]:
    """The regression of y on each group of columns. Without `lengths` to judge aliasing by, only a zero is aliased.

    They are made at once: one at a time, calling LAPACK would take far longer than its arithmetic.
    """
    lengths = np.zeros(x.shape[1]) if lengths is None else lengths
    both = np.vstack([x.T, y])
    found: dict[int, Projection] = {}
    for width in {len(group) for group in groups if len(group) < len(y)}:
        members = [index for index, group in enumerate(groups) if len(group) == width]
        columns = np.array([[*groups[index], -1] for index in members])
        r = np.asarray(np.linalg.qr(both[columns].mT, mode="r"))
        pivots = np.einsum("sii->si", r)[:, :-1]
        regular = (np.abs(pivots) > ALIAS_TOLERANCE * lengths[columns[:, :-1]]).all(axis=1)
        parts = (part[regular].tolist() for part in (np.array(members), pivots, r[:, :-1, -1], r[:, -1, -1] ** 2))
        found |= {index: Projection(range(width), *figures) for index, *figures in zip(*parts, strict=True)}
    return [
        found.get(at) or _projection_of(solve(x[:, group], y, lengths[list(group)])) for at, group in enumerate(groups)
    ]


def adding_each(solution: Solution, x: Floats, groups: Groups) -> list[Projection]:
    """As `Solution.adding`, for each group of the columns of x."""
    return project_each(solution.unexplained(x), solution.residuals, groups, np.linalg.norm(x, axis=0))


def dropping_each(solution: Solution, groups: Groups) -> list[Projection]:
    """What each group, given by positions in `kept`, explains after all other columns: the rise in RSS without it."""
    return project_each(solution.r_inverse.T, solution.effects, groups)


def _projection_of(solution: Solution) -> Projection:
    return Projection(solution.kept, np.diag(solution.r).tolist(), solution.effects.tolist(), solution.rss)
