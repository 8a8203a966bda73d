"""Least trimmed squares, searched for by the concentration steps of Rousseeuw and Van Driessen's FAST-LTS."""

import math

import numpy as np
from scipy import special

from regreport.core.arrays import Floats, Integers
from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.methods.robust.fitting.fit import Estimate, exact_fit
from regreport.methods.robust.fitting.m import HUBER, reweight
from regreport.methods.robust.fitting.sample import Sample, batches, draw_subsets, require_searchable

FEWEST_STARTS, MOST_STARTS = 200, 10_000
EFFORT = 3e9  # between those limits, roughly the multiplications that one step of all the starts may take
SEARCH_ROWS = 1500  # of more rows, a random sample is searched and only its best fits meet the rest
FINALISTS = 10
MOST_STEPS = 1000
FAINT = 1e-8  # the weight of a row outside the subset: it decides only what the subset leaves open, as a rare level
TIE = 1e-9

# Pison, Van Aelst and Willems's simulated shortfall of the scale, with and without an intercept. For at most one
# slope it is exp(a) / n^b. For k slopes it is a / k^b at n = 3k² and at n = 5k², and a power of n through those two.
SHORTFALL_FEW = {
    (True, 0): (0.262024211897096, 0.604756680630497),
    (True, 1): (0.630869217886906, 0.650789250442946),
    (False, 1): (-0.0181777452315321, 0.697629772271099),
}
SHORTFALL_MANY = {
    True: ((0.746945886714663, 0.56264937192689), (0.535478048924724, 0.543323462033445)),
    False: ((0.487338281979106, 0.405511279418594), (0.340762058011, 0.37972360544988)),
}


def rows_kept(n: int, p: int) -> int:
    return (n + p + 1) // 2


def search(sample: Sample, random: np.random.Generator) -> Floats:
    """A stack of fits with small trimmed sums of squares, the best first."""
    pilot = reweight(sample, sample.least_squares, HUBER).b
    size = max(SEARCH_ROWS, 30 * sample.p)
    part = sample if sample.n <= size else sample.subset(random.choice(sample.n, size, replace=False))
    count = int(np.clip(EFFORT / (part.n * (300 + part.p**2)), FEWEST_STARTS, MOST_STARTS))
    subsets = draw_subsets(part, count, random)
    fits = np.vstack([pilot, *(_starts(part, subsets[batch], pilot) for batch in batches(len(subsets), part))])
    fits = _best(part, fits, steps=2, keep=count // 20)
    fits = _best(part, fits, steps=MOST_STEPS if part is sample else 10, keep=FINALISTS)
    return fits if part is sample else _best(sample, np.vstack([fits, pilot]), steps=3, keep=1)


def least_trimmed(sample: Sample) -> Estimate:
    require_searchable(sample, "lts")
    if sample.n <= 2 * sample.p:
        cause = phrase(
            "`fit: lts` needs more than twice as many rows as coefficients: {n} is too few for {p}",
            n=sample.n,
            p=sample.p,
        )
        raise refuse(cause, "use fewer terms, or `fit: huber`")
    best, *others = search(sample, np.random.default_rng(sample.settings.seed))
    (b,), _, steps = _concentrate(sample, best[None], MOST_STEPS)
    h, weights = rows_kept(sample.n, sample.p), np.zeros(sample.n)
    weights[np.argsort(np.abs(sample.residuals(b)), kind="stable")[:h]] = 1
    b = sample.refit(b, weights)
    fits = np.array([b, *others])
    sums = _trimmed(sample, sample.residuals(fits))[0]
    if sums[0] == 0:
        return exact_fit(sample, b, steps)
    spread = math.sqrt(sums[0] / h)
    tied = (sums <= sums[0] * (1 + TIE)) & (np.abs(fits - b).max(axis=1) > 1e-3 * spread)
    sigma = spread * _consistency(h / sample.n) * _small_sample_factor(sample)
    return Estimate(b, sigma, weights, steps, steps < MOST_STEPS, unique=not tied.any())


def _starts(sample: Sample, subsets: Integers, pilot: Floats) -> Floats:
    """The fit through each subset. What a singular one leaves open comes from the pilot fit."""
    residuals = sample.residuals(pilot)
    weights = np.tile(_trimmed(sample, residuals[None])[1] * FAINT, (len(subsets), 1))
    np.put_along_axis(weights, subsets, 1, axis=1)
    return sample.refit_stack(np.tile(pilot, (len(subsets), 1)), residuals, weights)


def _best(sample: Sample, fits: Floats, steps: int, keep: int) -> Floats:
    parts = [_concentrate(sample, fits[batch], steps) for batch in batches(len(fits), sample)]
    fits, sums = np.vstack([part[0] for part in parts]), np.concatenate([part[1] for part in parts])
    order = np.argsort(sums, kind="stable")
    fits, spread = fits[order], math.sqrt(sums.min() / sample.n)
    is_new = np.append(True, np.abs(np.diff(fits, axis=0)).max(axis=1) > 1e-4 * spread)
    return np.asarray(fits[is_new][:keep])


def _concentrate(sample: Sample, fits: Floats, most: int) -> tuple[Floats, Floats, int]:
    """Refits each on its closest rows until its trimmed sum stops falling. Also gives the sums and the steps taken."""
    fits, sums, active = fits.copy(), np.full(len(fits), np.inf), np.arange(len(fits))
    for step in range(most + 1):
        residuals = sample.residuals(fits[active])
        new, weights = _trimmed(sample, residuals)
        falling = new < sums[active] * (1 - TIE)
        sums[active] = new
        active = active[falling]
        if step == most or not len(active):
            break
        fits[active] = sample.refit_stack(fits[active], residuals[falling], weights[falling])
    return fits, sums, step


def _trimmed(sample: Sample, residuals: Floats) -> tuple[Floats, Floats]:
    """For each of a stack of fits, the sum of its h smallest squares, and weights that pick out those rows."""
    h, squares = rows_kept(sample.n, sample.p), residuals**2
    closest = np.argpartition(squares, h - 1, axis=1)[:, :h]
    smallest = np.take_along_axis(squares, closest, axis=1)
    limit = np.maximum(smallest[:, -1:], sample.rounding.min() ** 2)
    weights = FAINT * limit / np.maximum(squares, limit)
    np.put_along_axis(weights, closest, 1, axis=1)
    return smallest.sum(axis=1), weights


def _consistency(share: float) -> float:
    """Turns the spread of the middle `share` of a normal distribution into its standard deviation."""
    edge = float(special.ndtri((1 + share) / 2))
    return 1 / math.sqrt(1 - 2 * edge * math.exp(-(edge**2) / 2) / math.sqrt(2 * math.pi) / share)


def _small_sample_factor(sample: Sample) -> float:
    n, intercept = sample.n, sample.settings.intercept
    slopes = sample.p - intercept
    if slopes <= 1:
        a, b = SHORTFALL_FEW[intercept, slopes]
        return float((1 - math.exp(a) / n**b) ** (-1 if slopes else -0.5))
    at_three, at_five = (a / slopes**b for a, b in SHORTFALL_MANY[intercept])
    power = math.log(at_three / at_five) / math.log(5 / 3)
    return float(1 / (1 - at_three * (3 * slopes**2 / n) ** power))
