"""The rows of a regression in coordinates that make it safe to solve many small systems, and subsets of those rows."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, combinations

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.engine.fit import Settings
from regreport.engine.qr import back_substitute, triangle
from regreport.methods.robust.results import MAD_OF_NORMAL

FAR = 10  # a row this many times longer than usual has no more say than that in the choice of coordinates
NEGLIGIBLE = 1e-11  # a residual this small beside the response is zero
SINGULAR = 1e-12
MOST_COEFFICIENTS = 100
CELLS = 200_000  # numbers in a batch: few enough to stay in the processor's cache
ILL_CONDITIONED = 1e10


@dataclass(frozen=True, eq=False)
class Sample:
    """Coefficients `b` of `y` on `z` stand for `basis @ b + origin` on the model's own columns."""

    z: Floats
    y: Floats
    rounding: Floats  # how large each residual can be by rounding alone
    basis: Floats
    origin: Floats
    settings: Settings

    @property
    def n(self) -> int:
        return len(self.y)

    @property
    def p(self) -> int:
        return len(self.origin)

    def residuals(self, b: Floats) -> Floats:
        """Of one fit or of a stack of fits, and exactly zero for the rows that a fit passes through."""
        residuals = self.y - b @ self.z.T
        residuals[np.abs(residuals) <= self.rounding] = 0
        return residuals

    def subset(self, rows: Integers) -> "Sample":
        return replace(self, z=self.z[rows], y=self.y[rows], rounding=self.rounding[rows])

    def refit(self, b: Floats, weights: Floats) -> Floats:
        """Weighted least squares. What the weighted rows leave undecided stays as it is in `b`."""
        root = np.sqrt(weights)
        r = triangle(self.z * root[:, None], (self.y - self.z @ b) * root)
        return np.asarray(b + np.linalg.lstsq(r[:, :-1], r[:, -1], rcond=SINGULAR)[0])

    def refit_stack(self, b: Floats, residuals: Floats, weights: Floats) -> Floats:
        """The same for a stack of fits at once, by the normal equations: quicker, and exact enough for a search."""
        if len(b) > self.p and self.z.size * self.p < 4e6:
            grams = (weights @ self._products).reshape(-1, self.p, self.p)
        else:
            grams = np.array([(self.z.T * row) @ self.z for row in weights])
        diagonals = np.einsum("kii->ki", grams)
        diagonals += SINGULAR * (diagonals + 1)
        return np.asarray(b + np.linalg.solve(grams, ((weights * residuals) @ self.z)[..., None])[..., 0])

    @cached_property
    def least_squares(self) -> Floats:
        return self.refit(np.zeros(self.p), np.ones(self.n))

    @cached_property
    def _products(self) -> Floats:
        return np.asarray((self.z[:, :, None] * self.z[:, None, :]).reshape(self.n, -1))


def condition(x: Floats, y: Floats, settings: Settings) -> Sample:
    """Makes the columns orthogonal over the bulk of the rows, so that one wild value costs the rest no digits."""
    centring, origin = np.eye(x.shape[1]), np.zeros(x.shape[1])
    if settings.intercept:
        centring[0, 1:], origin[0] = -np.median(x[:, 1:], axis=0), np.median(y)
    centred, response = (centring.T @ x.T).T, y - x @ origin  # transposed twice, a product is stored by column
    lengths = np.sqrt(sum(((column / usual_size(column)) ** 2 for column in centred.T), np.zeros(len(y))))
    shrunk = triangle(centred / np.maximum(1, lengths / (FAR * usual_size(lengths)))[:, None], response)
    inverse = back_substitute(shrunk[: len(origin), :-1], np.eye(len(origin)))
    inverse *= np.sqrt(len(y))
    rounding = NEGLIGIBLE * (np.abs(response) + usual_size(response)) + 4 * np.spacing(np.abs(y))
    return Sample((inverse.T @ centred.T).T, response, rounding, centring @ inverse, origin, settings)


def usual_size(values: Floats) -> float:
    """The median size of the values that are not zero."""
    sizes = np.abs(values[values != 0])
    return float(np.median(sizes)) if len(sizes) else 1.0


def mad(residuals: Floats) -> float:
    return float(np.median(np.abs(residuals))) / MAD_OF_NORMAL


def require_searchable(sample: Sample, fit: str) -> None:
    if sample.p > MOST_COEFFICIENTS:
        cause = phrase(
            "`fit: {fit}` takes at most {most} coefficients, and the model has {p:,}",
            fit=fit,
            most=MOST_COEFFICIENTS,
            p=sample.p,
        )
        raise refuse(cause, "use fewer terms, or `fit: huber`")


def draw_subsets(sample: Sample, most: int, random: np.random.Generator) -> Integers:
    """For a high-breakdown search to start from: all if there are no more than `most`, or else that many at random."""
    n, p = sample.n, sample.p
    if math.comb(n, p) <= most:
        return np.fromiter(chain.from_iterable(combinations(range(n), p)), np.intp).reshape(-1, p)
    subsets = np.empty((most, p), np.intp)
    for place, top in enumerate(range(n - p, n)):  # Floyd's sampling without replacement
        drawn = random.integers(top + 1, size=most)
        subsets[:, place] = np.where((subsets[:, :place] == drawn[:, None]).any(axis=1), top, drawn)
    return subsets


def batches(count: int, sample: Sample) -> Iterator[slice]:
    size = max(1, CELLS // max(sample.n, sample.p**2))
    return (slice(start, start + size) for start in range(0, count, size))


def fits_through(sample: Sample, subsets: Integers) -> Floats:
    """The exact fit through each subset that is not singular."""
    subsets = subsets[np.linalg.slogdet(sample.z[subsets]).sign != 0]
    # A second right-hand side with no pattern has a huge solution if the rows are dependent up to rounding.
    probe = np.broadcast_to(np.sin(np.arange(1.0, sample.p + 1) ** 2), subsets.shape)
    solved = np.linalg.solve(sample.z[subsets], np.stack([sample.y[subsets], probe], axis=-1))
    return np.asarray(solved[np.abs(solved[..., 1]).max(axis=1) < ILL_CONDITIONED, :, 0])
