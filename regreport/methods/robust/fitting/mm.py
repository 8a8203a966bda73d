"""MM-estimation: an S-estimate found as MASS::lqs finds it, then a bisquare M-estimate with that scale held fixed."""

import math

import numpy as np

from regreport.core.arrays import Floats
from regreport.methods.robust.fitting.fit import Estimate
from regreport.methods.robust.fitting.lts import search
from regreport.methods.robust.fitting.m import BISQUARE, bisquare_square, reweight
from regreport.methods.robust.fitting.sample import (
    Sample,
    batches,
    draw_subsets,
    fits_through,
    require_searchable,
    usual_size,
)
from regreport.methods.robust.results import MAD_OF_NORMAL

S_CONSTANT = 1.548  # gives the scale a breakdown point of one half
SUBSETS = 50_000
SUBSET_ROWS, SUBSET_COEFFICIENTS = 1000, 20  # past either, concentration steps are a quicker and surer start
REFINEMENTS, REFINED = 30, 1e-5


def mm_estimate(sample: Sample) -> Estimate:
    require_searchable(sample, "mm")
    b, scale = _refine(sample, *_least_scale(sample, _candidates(sample)))
    return reweight(sample, b, BISQUARE, lambda _: scale)


def _candidates(sample: Sample) -> Floats:
    random = np.random.default_rng(sample.settings.seed)
    if sample.n > SUBSET_ROWS or sample.p > SUBSET_COEFFICIENTS:
        return search(sample, random)
    subsets = draw_subsets(sample, SUBSETS, random)
    fits = np.vstack([fits_through(sample, subsets[batch]) for batch in batches(len(subsets), sample)])
    # Factors with rare levels can make nearly every random subset singular.
    is_enough = len(fits) >= (SUBSETS // 100 if len(subsets) == SUBSETS else 1)
    return fits if is_enough else np.vstack([fits, search(sample, random)])


def _least_scale(sample: Sample, fits: Floats) -> tuple[Floats, float]:
    """Only a fit whose loss at the best scale so far is below the target can have a smaller scale."""
    best, scale = fits[0], _scale(sample, sample.residuals(fits[0]))
    for batch in batches(len(fits), sample):
        rivals = fits[batch]
        while scale and len(rivals):
            losses = _excess(sample, sample.residuals(rivals), scale)
            if losses[first := losses.argmin()] >= 1 - 1e-6:
                break
            best, scale = rivals[first], min(scale, _scale(sample, sample.residuals(rivals[first])))
            losses[first] = 1
            rivals = rivals[losses < 1]
    return best, scale


def _excess(sample: Sample, residuals: Floats, scale: float) -> Floats:
    """The total bisquare loss over its target, (n - p) / 2. The S-scale makes it 1."""
    u = bisquare_square(residuals, S_CONSTANT * scale)
    return np.asarray((u * (3 + u * (u - 3))).sum(axis=-1) / ((sample.n - sample.p) / 2))


def _scale(sample: Sample, residuals: Floats) -> float:
    if np.count_nonzero(residuals) <= (sample.n - sample.p) / 2:
        return 0.0
    scale = usual_size(residuals) / MAD_OF_NORMAL
    for _ in range(500):
        excess = float(_excess(sample, residuals, scale))
        scale *= math.sqrt(excess)
        if abs(excess - 1) < 1e-8:
            break
    return scale


def _refine(sample: Sample, b: Floats, scale: float) -> tuple[Floats, float]:
    residuals = sample.residuals(b)
    for _ in range(REFINEMENTS if scale else 0):
        b = sample.refit(b, (1 - bisquare_square(residuals, S_CONSTANT * scale)) ** 2)
        residuals = sample.residuals(b)
        change = math.sqrt(_excess(sample, residuals, scale))
        if abs(change - 1) < REFINED or change == 0:
            break
        scale *= change
    return b, scale if _scale(sample, residuals) else 0.0
