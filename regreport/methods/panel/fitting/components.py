"""The variances of random effects by Swamy and Arora's method, as Baltagi and Chang extend it to unbalanced panels."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.qr import solve
from regreport.methods.panel.fitting.layout import Layout, dummy_products
from regreport.methods.panel.results import Side


@dataclass(frozen=True, eq=False)
class Components:
    layout: Layout
    error: float
    estimates: dict[Side, float]  # they may be negative

    @property
    def variances(self) -> dict[Side, float]:
        return {side: max(value, 0.0) for side, value in self.estimates.items()}

    def theta(self, side: Side) -> Floats:
        return np.asarray(1 - (1 + self.layout.groups[side].sizes * self.variances[side] / self.error) ** -0.5)

    def whitened(self, z: Floats) -> tuple[Floats, float]:
        """Rows whose errors are uncorrelated, and the log determinant of the covariance that this undoes."""
        first, *rest = sorted(self.layout.sides, key=lambda side: -len(self.layout.groups[side]))
        groups, theta = self.layout.groups[first], self.theta(first)
        z, log_determinant = groups.less_means(z, theta), -2 * float(np.log1p(-theta).sum())
        for side in rest:
            # What is left of the covariance is I + ratio DD', whose inverse root needs only the eigenvalues of D'D.
            own, ratio = self.layout.groups[side], self.variances[side] / self.error
            values, axes = np.linalg.eigh(dummy_products(own, groups, theta))
            roots = np.sqrt(1 + ratio * np.maximum(values, 0))
            shares = (axes * (ratio / (roots * (1 + roots)))) @ (axes.T @ own.sums(groups.less_means(z, theta)))
            z -= groups.less_means(own.spread(shares), theta)
            log_determinant += 2 * float(np.log(roots).sum())
        return z, log_determinant


def swamy_arora(means: Mapping[Side, Floats], spreads: Floats, layout: Layout, error: float) -> Components | None:
    """Each side's regression of group means gives one equation: its sum of squares equals what is expected of it.

    The `means` are of the intercept, the other columns and the response, and the `spreads` those of the other columns.
    None if a side has no more groups than that regression has coefficients.
    """
    n, left, right = len(layout.groups["unit"].codes), [], []
    for side in layout.sides:
        own = layout.groups[side]
        roots = np.sqrt(own.sizes)[:, None]
        z = (means[side] - np.append(0, own.sizes @ means[side][:, 1:] / n)) * roots
        between = solve(z[:, :-1], z[:, -1], np.append(1, spreads) * n**0.5)
        if between.rank >= len(own):
            return None
        right.append(between.rss - error * (len(own) - between.rank))
        left.append(
            [
                n - np.sum((between.q * roots) ** 2)
                if other == side
                else len(own) - np.sum(layout.groups[other].sums(own.spread(between.q / roots)) ** 2)
                for other in layout.sides
            ]
        )
    found = np.linalg.lstsq(np.array(left), np.array(right))[0]
    return Components(layout, error, dict(zip(layout.sides, found.tolist(), strict=True)))
