"""The rows of a regression, in coordinates in which it is safe to solve many small systems."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.engine.qr import back_substitute, triangle
from regreport.methods.robust.results import MAD_OF_NORMAL

FAR = 10  # a row this many times longer than usual has no more say than that in the choice of coordinates
NEGLIGIBLE = 1e-11  # a residual this small beside the response is zero
SINGULAR = 1e-12


@dataclass(frozen=True, eq=False)
class Sample:
    """Coefficients `b` of `y` on `z` stand for `basis @ b + origin` on the model's own columns."""

    z: Floats
    y: Floats
    rounding: Floats  # how large each residual can be by rounding alone
    basis: Floats
    origin: Floats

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
        return Sample(self.z[rows], self.y[rows], self.rounding[rows], self.basis, self.origin)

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


def condition(x: Floats, y: Floats, intercept: bool) -> Sample:
    """Makes the columns orthogonal over the bulk of the rows, so that one wild value costs the rest no digits."""
    centring, origin = np.eye(x.shape[1]), np.zeros(x.shape[1])
    if intercept:
        centring[0, 1:], origin[0] = -np.median(x[:, 1:], axis=0), np.median(y)
    centred, response = (centring.T @ x.T).T, y - x @ origin  # transposed twice, a product is stored by column
    lengths = np.sqrt(sum(((column / usual_size(column)) ** 2 for column in centred.T), np.zeros(len(y))))
    shrunk = triangle(centred / np.maximum(1, lengths / (FAR * usual_size(lengths)))[:, None], response)
    inverse = back_substitute(shrunk[: len(origin), :-1], np.eye(len(origin)))
    inverse *= np.sqrt(len(y))
    rounding = NEGLIGIBLE * (np.abs(response) + usual_size(response)) + 4 * np.spacing(np.abs(y))
    return Sample((inverse.T @ centred.T).T, response, rounding, centring @ inverse, origin)


def usual_size(values: Floats) -> float:
    """The median size of the values that are not zero."""
    sizes = np.abs(values[values != 0])
    return float(np.median(sizes)) if len(sizes) else 1.0


def mad(residuals: Floats) -> float:
    return float(np.median(np.abs(residuals))) / MAD_OF_NORMAL
