"""Least absolute deviations, solved exactly by a simplex method that passes many vertices in one step."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from regreport.core.arrays import Floats, Integers
from regreport.methods.robust.fitting.fit import Estimate, r_factor
from regreport.methods.robust.fitting.sample import Sample, mad, usual_size

FLAT = 1e-8  # an edge along which the loss changes more slowly than this is level
PIVOTS_PER_COEFFICIENT = 200  # about ten are usual
WARM_UP = 8


@dataclass(frozen=True, eq=False)
class Vertex:
    b: Floats
    pivots: int
    optimal: bool
    unique: bool


def least_absolute(sample: Sample) -> Estimate:
    median = _quantile_fit(sample, 0.5, sample.least_squares)
    sizes = np.abs(sample.residuals(median.b))
    sigma = mad(np.sort(sizes)[sample.p :])  # p residuals are zero by construction and say nothing of the scale
    # Least squares with weights in proportion to 1 / |residual| has the same solution.
    weights = sigma / np.maximum(sizes, sigma) if sigma else (sizes == 0).astype(float)
    spread = _spread(sample, median.b) if sigma else None
    return Estimate(median.b, sigma, weights, median.pivots, median.optimal, median.unique, spread=spread)


def _quantile_fit(sample: Sample, quantile: float, start: Floats) -> Vertex:
    """Moves from one fit through p rows to a better one, until letting go of no row lowers the loss."""
    z, tilt = sample.z, 2 * quantile - 1
    rows = _first_rows(sample, tilt, start)
    # An infinitely small nudge to y puts every tied row on one side of the fit, so that the method cannot cycle.
    nudge = np.random.default_rng(0).random(sample.n)
    for pivots in range(PIVOTS_PER_COEFFICIENT * sample.p):
        edges = np.linalg.inv(z[rows])
        b = np.asarray(np.linalg.solve(z[rows], sample.y[rows]), float)
        residuals, nudged = sample.residuals(b), nudge - z @ (edges @ nudge[rows])
        sides = np.sign(np.where(residuals == 0, nudged, residuals))
        sides[rows] = 0
        pull = (sides + tilt * np.abs(sides)) @ z @ edges + tilt
        gains = np.abs(pull) - 1
        if gains.max() <= FLAT:
            return Vertex(b, pivots, True, bool(gains.max() < -FLAT))
        leaving = int(np.argmax((gains - FLAT) / np.linalg.norm(edges, axis=0)))
        speeds = z @ edges[:, leaving] * np.sign(pull[leaving])
        ahead = np.flatnonzero(sides * speeds > 1e-10)
        rows[leaving] = ahead[_turning_point(residuals[ahead], nudged[ahead], speeds[ahead], gains[leaving])]
    return Vertex(b, pivots, False, False)


def _turning_point(residuals: Floats, nudged: Floats, speeds: Floats, gain: float) -> int:
    """The row at which the loss stops falling. Each row that the fit crosses takes twice its speed off the gain."""
    distances = residuals / speeds
    for count in (min(500, len(distances)), len(distances)):  # it is nearly always among the closest
        near = np.flatnonzero(distances <= np.partition(distances, count - 1)[count - 1])
        order = near[np.lexsort((nudged[near] / speeds[near], distances[near]))]
        if (place := int(np.searchsorted(2 * np.cumsum(np.abs(speeds[order])), gain - FLAT / 2))) < len(order):
            break
    return int(order[min(place, len(order) - 1)])


def _first_rows(sample: Sample, tilt: float, b: Floats) -> Integers:
    """Independent rows close to a rough solution."""
    from scipy import linalg

    for _ in range(WARM_UP):
        residuals = sample.residuals(b)
        sizes = np.abs(residuals) / usual_size(residuals)
        weights = (1 + tilt * np.sign(residuals)) / np.maximum(sizes, 0.01)
        b = sample.refit_stack(b[None], residuals, weights[None])[0]
    lengths = np.maximum(np.linalg.norm(sample.z, axis=1), 1) * np.clip(sizes, 1e-3, 1e3)
    order = linalg.qr(sample.z.T / lengths, mode="r", pivoting=True, check_finite=False)[-1]
    return np.array(order[: sample.p], np.intp)


def _spread(sample: Sample, b: Floats) -> Floats | None:
    """Hendricks and Koenker's sandwich: each row's density comes from the gap between two nearby quantile fits."""
    width = (1.5 / (2 * math.pi) * float(special.ndtri(0.975)) ** 2 / sample.n) ** (1 / 3)  # Hall and Sheather's
    while width > 0.5:
        width /= 2
    upper, lower = (_quantile_fit(sample, 0.5 + side * width, b) for side in (1, -1))
    gaps = sample.z @ (upper.b - lower.b)
    apart = gaps > sample.rounding
    weighted = sample.z[apart] * np.sqrt(2 * width / gaps[apart])[:, None]
    if not (upper.optimal and lower.optimal and apart.any()) or np.linalg.matrix_rank(weighted, rtol=1e-7) < sample.p:
        return None
    return np.asarray(np.linalg.solve(weighted.T @ weighted, r_factor(sample.z).T) / 2)
