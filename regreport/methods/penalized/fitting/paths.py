"""The coefficients at each of several penalties, for columns `z` whose mean square is one."""

import math

import numpy as np
from scipy.linalg import lapack

from regreport.core.arrays import Floats

ROUNDING = 1e-12  # relative to the largest of its kind


def ridge_path(z: Floats, y: Floats, n: int, penalties: Floats) -> Floats:
    """Minimizes RSS + penalty * sum(b²). One row for each penalty."""
    left, sizes, right = singular_values(z)
    return np.asarray((sizes * (y @ left) / (sizes**2 + penalties[:, None])) @ right)


def singular_values(z: Floats) -> tuple[Floats, Floats, Floats]:
    """Without the directions in which the columns do not vary."""
    left, sizes, right = np.linalg.svd(z, full_matrices=False)
    real = sizes > ROUNDING * sizes.max(initial=0)
    return left[:, real], sizes[real], right[real]


def triangle_of(columns: Floats) -> Floats:
    return np.asarray(np.linalg.qr(columns, mode="r"))


def lasso_path(z: Floats, y: Floats, n: int, penalties: Floats) -> Floats:
    """Minimizes RSS / 2n + penalty * sum(|b|). Each solution starts from the last, so the penalties should fall."""
    search = ActiveSet(z / math.sqrt(n), y / math.sqrt(n))
    return np.array([search.solved(penalty) for penalty in penalties])


class ActiveSet:
    """Given the signs of the coefficients that are not zero, the lasso is a linear system. This finds those signs.

    It is the method of Osborne, Presnell and Turlach (2000). Every step lowers the loss, so it ends, and ends on the
    exact solution, which coordinate descent only creeps towards when columns are collinear.
    """

    def __init__(self, z: Floats, y: Floats) -> None:
        self.z, self.y = z, y
        self.b, self.signs = np.zeros((2, z.shape[1]))
        self.active = np.zeros(0, np.intp)
        self.triangle = np.zeros((0, 0))  # R of the active columns' QR
        self.margin = ROUNDING * float(np.linalg.norm(y))

    def solved(self, penalty: float) -> Floats:
        tried = set()  # only rounding error can bring a set of signs back
        while True:
            while not self._reaches_optimum(penalty):
                pass
            pulls = self._pulls()
            excess = np.where(self.signs, 0, np.abs(pulls) - penalty)
            if excess.max(initial=0) <= self.margin or (state := self.signs.tobytes()) in tried:
                return np.array(self.b)
            tried.add(state)
            column = int(np.argmax(excess >= excess.max() - self.margin))  # of equal columns, the first
            self._admit(column, np.sign(pulls[column]), excess[column])

    def _pulls(self) -> Floats:
        return np.asarray((self.y - self.z @ self.b) @ self.z)

    def _through_triangle(self, right: Floats, transposed: bool = False) -> Floats:
        return np.asarray(lapack.dtrtrs(self.triangle, right, trans=int(transposed))[0]) if len(right) else right

    def _reaches_optimum(self, penalty: float) -> bool:
        """Moves towards the best coefficients with these signs."""
        gap = (self._pulls() - penalty * self.signs)[self.active]
        step = self._through_triangle(self._through_triangle(gap, transposed=True))
        return self._move(step, 1) == 1

    def _admit(self, column: int, sign: float, excess: float) -> None:
        """A column that the active ones make up can only come in by taking the place of one of them."""
        new, active = self.z[:, column], self.active
        along = self._through_triangle((new @ self.z)[active], transposed=True)
        parts = np.zeros(len(self.b))
        parts[active] = self._through_triangle(along)
        own = max(float(np.linalg.norm(new - self.z @ parts)), ROUNDING)
        grown = np.zeros((len(active) + 1,) * 2, order="F")
        grown[:-1, :-1], grown[:-1, -1], grown[-1, -1] = self.triangle, along, own
        self.triangle, self.active, self.signs[column] = grown, np.append(active, column), sign
        self._move(sign * np.append(-parts[active], 1), excess / own**2)

    def _move(self, step: Floats, furthest: float) -> float:
        """Stops early where a coefficient reaches zero, and drops it. Returns how many steps it went."""
        active = self.active
        falling = np.flatnonzero(step * self.signs[active] < 0)
        distances = -self.b[active[falling]] / step[falling]
        distance = float(distances.min(initial=furthest))
        self.b[active] += distance * step
        if len(gone := active[falling[distances <= distance]]):
            self.b[gone] = self.signs[gone] = 0
            self.active = active[self.signs[active] != 0]
            self.triangle = np.asfortranarray(triangle_of(self.z[:, self.active]))
        return distance
