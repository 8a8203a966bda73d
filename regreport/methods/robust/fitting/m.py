"""M-estimation by iteratively reweighted least squares, with the steps and the stopping rule of MASS::rlm."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from regreport.core.arrays import Floats
from regreport.methods.robust.fitting.fit import Estimate, exact_fit, r_factor
from regreport.methods.robust.fitting.sample import Sample, mad
from regreport.methods.robust.results import BISQUARE_C, HUBER_K

MOST_ITERATIONS = 200
ACCURACY = 1e-4  # the relative change in the residuals at which the iteration stops


@dataclass(frozen=True)
class Psi:
    weight: Callable[[Floats], Floats]  # psi(u) / u
    slope: Callable[[Floats], Floats]  # psi'(u)


def bisquare_square(u: Floats, c: float = BISQUARE_C) -> Floats:
    return np.asarray(np.minimum(np.abs(u) / c, 1) ** 2)


HUBER = Psi(lambda u: HUBER_K / np.maximum(np.abs(u), HUBER_K), lambda u: (np.abs(u) <= HUBER_K).astype(float))
BISQUARE = Psi(
    lambda u: (1 - bisquare_square(u)) ** 2, lambda u: (1 - bisquare_square(u)) * (1 - 5 * bisquare_square(u))
)


def reweight(sample: Sample, b: Floats, psi: Psi, scale_of: Callable[[Floats], float] = mad) -> Estimate:
    """The scale and the weights that are returned are those of the last step, from the residuals before it."""
    residuals = sample.residuals(b)
    for iteration in range(1, MOST_ITERATIONS + 1):
        if (scale := scale_of(residuals)) == 0:
            return exact_fit(sample, b, iteration - 1)
        weights = psi.weight(residuals / scale)
        b = sample.refit(b, weights)
        previous, residuals = residuals, sample.residuals(b)
        if converged := bool(np.linalg.norm(previous - residuals) <= ACCURACY * np.linalg.norm(previous)):
            break
    if scale_of(residuals) == 0:
        return exact_fit(sample, b, iteration)
    # With no weight left on some level of a factor, any value of its coefficient does equally well.
    unique = bool(weights.all() or np.linalg.matrix_rank(sample.z[weights > 0], rtol=1e-10) == sample.p)
    spread = _spread(sample, residuals / scale, scale, psi) if unique else None
    return Estimate(b, scale, weights, iteration, converged, unique, spread=spread)


def m_estimate(sample: Sample, psi: Psi) -> Estimate:
    found = reweight(sample, sample.least_squares, psi)
    sizes = np.abs(sample.residuals(found.b))
    closest = np.zeros(sample.n)
    closest[np.argsort(sizes, kind="stable")[: sample.n // 2 + 1]] = 1
    # If most rows lie on one plane, the scale shrinks at every step and only the stopping rule keeps it above zero.
    # Tests made from what is left of it would be tests of that rule, so the fit goes to its limit.
    plane = sample.refit(found.b, closest)
    if mad(sample.residuals(plane)) == 0 and mad(sizes) < 0.99 * found.sigma:
        return replace(exact_fit(sample, plane, found.iterations), collapsing=True)
    return found


def _spread(sample: Sample, u: Floats, scale: float, psi: Psi) -> Floats | None:
    """Huber's asymptotic covariance with his correction for the number of coefficients, as in summary.rlm."""
    slopes = psi.slope(u)
    if (mean := float(slopes.mean())) <= 0:
        return None
    correction = 1 + sample.p * float(slopes.var(ddof=1)) / (sample.n * mean**2)
    deviation = scale * np.linalg.norm(u * psi.weight(u)) / np.sqrt(sample.n - sample.p)
    return np.asarray(deviation * correction / mean * np.linalg.inv(r_factor(sample.z)))
