"""Many small regressions at once. One at a time, calling LAPACK would take far longer than its arithmetic."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.qr import ALIAS_TOLERANCE, Solution, solve

Groups = Sequence[Sequence[int]]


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
    """The regression of y on each group of columns. Without `lengths` to judge aliasing by, only a zero is aliased."""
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
    return [found.get(at) or _of(solve(x[:, group], y, lengths[list(group)])) for at, group in enumerate(groups)]


def adding_each(solution: Solution, x: Floats, groups: Groups) -> list[Projection]:
    """As `Solution.adding`, for each group of the columns of x."""
    return project_each(solution.unexplained(x), solution.residuals, groups, np.linalg.norm(x, axis=0))


def dropping_each(solution: Solution, groups: Groups) -> list[Projection]:
    """What each group, given by positions in `kept`, explains after all other columns: the rise in RSS without it."""
    return project_each(solution.r_inverse.T, solution.effects, groups)


def _of(solution: Solution) -> Projection:
    return Projection(solution.kept, np.diag(solution.r).tolist(), solution.effects.tolist(), solution.rss)
