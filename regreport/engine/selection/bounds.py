"""The least by which the RSS must rise when some columns are dropped, for a batch of regressions at once."""

import numpy as np

from regreport.core.arrays import Floats, Mask

RIDGES = np.array([0, 0.5, 1.5, 4, 12])  # larger ones bound smaller subsets more tightly
ALLOWANCE = 1e-10  # for rounding in a difference of large terms


def standardized(r: Floats, regular: Mask) -> tuple[Floats, Floats]:
    """From triangles of [x y]: estimates whose squares are the costs of dropping each, and their correlations.

    Where some column is aliased the estimates are zero, which gives bounds that are still true.
    """
    width = r.shape[2] - 1
    inverse = np.linalg.inv(np.where(regular[:, None, None], r[:, :width, :width], np.eye(width)))
    inverse /= np.sqrt(np.einsum("sij,sij->si", inverse, inverse))[:, :, None]
    return np.einsum("sij,sj->si", inverse, r[:, :width, -1]) * regular[:, None], inverse @ inverse.mT.copy()


def single_losses(estimates: Floats, must_stay: Mask) -> Floats:
    """For 1, 2, ... columns: dropping d of them costs at least as much as dropping the dearest of them alone."""
    return np.sort(np.where(must_stay, np.inf, estimates**2), axis=-1)


def joint_losses(estimates: Floats, correlations: Floats, must_stay: Mask) -> Floats:
    """The same, but adding up the columns' costs, which is far tighter where many matter about equally.

    With estimates b and correlations C, coefficients v lose (v - b)' C⁻¹ (v - b). Take out |v|² / e, where e is the
    largest eigenvalue of C, and what is left is convex, so it lies above its tangent at any ridge estimate. Tangent and
    |v|² / e together are a sum over the columns, whose least value with d zeros is found by sorting.
    """
    spreads, axes = np.linalg.eigh(correlations)
    largest, ridge = spreads[:, None, -1:], RIDGES[:, None]
    b = estimates[:, None, :] @ axes
    shrunk = b / (1 + ridge * spreads[:, None, :] / largest)  # regression, ridge, axis
    tangent = ridge * np.sum(shrunk * (b - (1 + ridge) * shrunk) - ALLOWANCE * b**2, axis=2, keepdims=True)
    dropped = single_losses(shrunk @ axes.mT, must_stay[:, None, :]).cumsum(axis=2)
    return np.asarray(((tangent + (1 + ridge) ** 2 * dropped) / largest).max(axis=1))
