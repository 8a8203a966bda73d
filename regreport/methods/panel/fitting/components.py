"""The variances of random effects by Swamy and Arora's method, as Baltagi and Chang extend it to unbalanced panels."""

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
        first, *rest = self.layout.sides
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


def swamy_arora(z: Floats, layout: Layout, error: float) -> Components | None:
    """Each side's regression of group means gives one equation: its sum of squares equals what is expected of it.

    The last column of z is the response. None if a side has no more groups than that regression has coefficients.
    """
    z = z - np.append(0, z[:, 1:].mean(axis=0))
    lengths, left, right = np.linalg.norm(z[:, :-1], axis=0), [], []
    for side in layout.sides:
        own = layout.groups[side]
        roots = np.sqrt(own.sizes)[:, None]
        means = own.means(z) * roots
        between = solve(means[:, :-1], means[:, -1], lengths)
        if between.rank >= len(own):
            return None
        right.append(between.rss - error * (len(own) - between.rank))
        left.append(
            [
                len(z) - np.sum((between.q * roots) ** 2)
                if other == side
                else len(own) - np.sum(layout.groups[other].sums(own.spread(between.q / roots)) ** 2)
                for other in layout.sides
            ]
        )
    found = np.linalg.lstsq(np.array(left), np.array(right))[0]
    return Components(layout, error, dict(zip(layout.sides, found.tolist(), strict=True)))
