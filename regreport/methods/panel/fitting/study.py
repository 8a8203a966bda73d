"""The pooled, the fixed-effects and the random-effects fit of one set of rows, as R's plm makes them."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.engine.qr import Solution, solve
from regreport.methods.panel.fitting.components import Components, swamy_arora
from regreport.methods.panel.fitting.fit import PanelFit, Transformed, effects_of
from regreport.methods.panel.fitting.layout import Layout
from regreport.methods.panel.results import Kind, Side

ABSORBED = 1e-8  # of a column's variation; if the effects leave less, it is rounding error
ROUNDING = 1e-14  # of its size


@dataclass(frozen=True, eq=False)
class Study:
    """The first column of x is the intercept. The rows are in order of unit and period."""

    x: Floats
    y: Floats
    layout: Layout

    def fit(self, kind: Kind) -> PanelFit | None:
        return self.pooled if kind == "pooled" else self.fixed if kind == "fixed_effects" else self.random

    @property
    def codes(self) -> dict[Side, Integers]:
        return {side: groups.codes for side, groups in self.layout.groups.items()}

    @cached_property
    def means(self) -> Floats:
        return np.asarray(self.x.mean(axis=0))

    @cached_property
    def scales(self) -> Floats:
        return self._spreads[:-1] / float(self._spreads[-1])

    @cached_property
    def pooled(self) -> PanelFit:
        solution, kept, omitted = _estimable(self.x, self.y)
        return PanelFit(self, "pooled", self.y, Transformed(solution, self.y, True), kept, omitted)

    @cached_property
    def fixed(self) -> PanelFit:
        z, effects = self.layout.within(self._stacked())
        z[:, self.vanishes(z)] = 0
        solution, kept, omitted = _estimable(z[:, :-1], z[:, -1])
        size = float(np.linalg.norm(self.y))
        inner = Transformed(solution, z[:, -1].copy(), False, spent=self.layout.effect_count, size=size)
        found = {}
        for side, own in effects.items():
            x, y, slopes = own[:, kept], own[:, -1], solution.coefficients
            errors = inner.variance * (1 / self.layout.groups[side].sizes - 1 / len(z))
            found[side] = effects_of(x, y, slopes, errors, float(np.var(y - x @ slopes, ddof=1)))
        del omitted[0]
        return PanelFit(self, "fixed_effects", self.y, inner, kept, omitted, found)

    @cached_property
    def components(self) -> Components | None:
        if self.fixed.is_perfect:
            return None
        return swamy_arora(self._group_means, self._spreads[1:-1], self.layout, self.fixed.inner.variance)

    @cached_property
    def random(self) -> PanelFit | None:
        """None if the variances cannot be estimated."""
        if (parts := self.components) is None:
            return None
        z, log_determinant = parts.whitened(self._stacked())
        solution, kept, omitted = _estimable(z[:, :-1], z[:, -1])
        y = z[:, -1].copy()
        given, pair = None, (y, y - solution.residuals)
        if len(self.layout.sides) > 1 and not self.layout.is_balanced:
            # Here plm measures R² on the rows as they are. It also leaves the errors' variance out of the covariance
            # matrix, so that its t depends on the units of y; that is not followed.
            given, pair = parts.error, (self.y, self.x[:, kept] @ solution.coefficients)
        r2 = float(np.corrcoef(*pair)[0, 1] ** 2) if len(kept) > 1 else 0.0
        inner = Transformed(solution, y, True, given_variance=given, given_r2=r2)
        found = {}
        for side, variance in parts.variances.items():
            trust = 1 - (1 - parts.theta(side)) ** 2
            own = self._group_means[side] * trust[:, None]
            found[side] = effects_of(own[:, kept], own[:, -1], solution.coefficients, variance * (1 - trust), variance)
        return PanelFit(self, "random_effects", self.y, inner, kept, omitted, found, log_determinant)

    def vanishes(self, left: Floats, columns: list[int] | slice = slice(None)) -> Mask:
        """Whether this is all but nothing of each of these columns, of which the response is the last."""
        sizes = np.abs(np.append(self.means, self.y.mean()))
        least = (ABSORBED * self._spreads + ROUNDING * sizes)[columns] * np.sqrt(len(left))
        return np.asarray(np.sqrt(np.einsum("ij,ij->j", left, left)) <= least)

    def absorber(self, column: int) -> Side | None:
        """The one side whose effects leave nothing of this column."""
        for side in self.layout.sides:
            left = replace(self.layout, sides=(side,)).within(self.x[:, [column]])[0]
            if self.vanishes(left, [column])[0]:
                return side
        return None

    @cached_property
    def _spreads(self) -> Floats:
        return np.array([column.std() for column in (*self.x.T, self.y)])

    @cached_property
    def _group_means(self) -> dict[Side, Floats]:
        groups = {side: self.layout.groups[side] for side in self.layout.sides}
        return {side: np.hstack([own.means(self.x), own.means(self.y[:, None])]) for side, own in groups.items()}

    def _stacked(self) -> Floats:
        return np.vstack([self.x.T, self.y]).T


def _estimable(x: Floats, y: Floats) -> tuple[Solution, list[int], dict[int, list[int]]]:
    """The fit of the columns that can be estimated, their places, and the others with their parts."""
    varying = np.flatnonzero(x.any(axis=0)).tolist()
    found = solve(x[:, varying] if len(varying) < x.shape[1] else x, y)
    kept = [varying[at] for at in found.kept]
    parts = {varying[alias]: [varying[at] for at in own] for alias, own in found.aliases.items()}
    omitted = {column: parts.get(column, []) for column in range(x.shape[1]) if column not in kept}
    return replace(found, kept=list(range(len(kept))), coordinates=found.r), kept, omitted
