"""The response distributions of generalized linear models, each with its link. `eta` is the linear predictor."""

import math
from abc import ABC, abstractmethod

import numpy as np
from scipy import special

from regreport.core.arrays import Floats, Integers
from regreport.core.phrases import phrase
from regreport.core.problems import in_rows, refuse

SMALLEST_WEIGHT = float(np.finfo(float).eps)  # as in R
LARGEST_RESPONSE = 1e100  # squares of larger values, or of their reciprocals, leave the range of a float
LARGEST_COUNT = 1e15  # past this a float no longer holds every whole number


class Response(ABC):
    """With the log link, unless a subclass says otherwise."""

    link_name = "log"
    has_dispersion = False

    @abstractmethod
    def check(self, y: Floats, rows: Integers) -> None:
        """Refuses values that the distribution cannot give."""

    @abstractmethod
    def start(self, y: Floats) -> Floats:
        """The linear predictor that R starts from."""

    @abstractmethod
    def deviances(self, y: Floats, eta: Floats) -> Floats:
        """Each row's part of the deviance."""

    @abstractmethod
    def weights(self, eta: Floats) -> Floats:
        """Each row's information about its linear predictor."""

    @abstractmethod
    def log_lik(self, y: Floats, deviance: float) -> float: ...

    @abstractmethod
    def edges(self, y: Floats) -> Floats:
        """1 or −1 for a row that is fitted best by an `eta` of that sign and infinite size; otherwise 0."""

    def link(self, mean: Floats) -> Floats:
        return np.log(mean)

    @np.errstate(over="ignore")
    def mean(self, eta: Floats) -> Floats:
        return np.exp(eta)

    def scores(self, y: Floats, eta: Floats) -> Floats:
        """The slope of each row's log-likelihood in its linear predictor."""
        return y - self.mean(eta)

    def least_residual(self, eta: Floats) -> float:
        """No working residual of a row with an edge is smaller."""
        return 1.0

    def curvatures(self, y: Floats, eta: Floats) -> Floats:
        """The observed information, which under a canonical link is the expected."""
        return self.weights(eta)

    @np.errstate(over="ignore", invalid="ignore")
    def deviance(self, y: Floats, eta: Floats) -> float:
        """Not finite after a step that went much too far."""
        return float(self.deviances(y, eta).sum())


class Binomial(Response):
    link_name = "logit"

    def check(self, y: Floats, rows: Integers) -> None:
        if (bad := (y != 0) & (y != 1)).any():
            where = in_rows(rows[bad].tolist())
            cause = phrase(
                "a logistic or probit model needs a response of 0 or 1, and it is neither {in_rows}", in_rows=where
            )
            raise refuse(cause, "write a condition such as `I(y > 5) ~ x`")
        if y.min() == y.max():
            cause = (
                phrase("the event happens in all of the {count:,} rows that the model uses", count=len(y))
                if y[0]
                else phrase("the event happens in none of the {count:,} rows that the model uses", count=len(y))
            )
            raise refuse(
                cause, "a logistic or probit model needs both outcomes: check `filter`, `split` and missing values"
            )

    def start(self, y: Floats) -> Floats:
        return self.link((y + 0.5) / 2)

    def link(self, mean: Floats) -> Floats:
        return np.asarray(special.logit(mean))

    @np.errstate(over="ignore")
    def mean(self, eta: Floats) -> Floats:
        return np.asarray(1 / (1 + np.exp(-eta)))

    def deviances(self, y: Floats, eta: Floats) -> Floats:
        return 2 * (np.log1p(np.exp(-np.abs(eta))) + (np.maximum(eta, 0) - y * eta))

    def weights(self, eta: Floats) -> Floats:
        odds = np.exp(-np.abs(eta))
        return np.asarray(np.maximum(odds / (1 + odds) ** 2, SMALLEST_WEIGHT))

    def log_lik(self, y: Floats, deviance: float) -> float:
        return -deviance / 2

    def edges(self, y: Floats) -> Floats:
        return 2 * y - 1


class Probit(Binomial):
    link_name = "probit"

    def link(self, mean: Floats) -> Floats:
        return np.asarray(special.ndtri(mean))

    def mean(self, eta: Floats) -> Floats:
        return np.asarray(special.ndtr(eta))

    def deviances(self, y: Floats, eta: Floats) -> Floats:
        return np.asarray(-2 * special.log_ndtr(self.edges(y) * eta))

    def weights(self, eta: Floats) -> Floats:
        return np.maximum(_hazard(eta) * _hazard(-eta), SMALLEST_WEIGHT)

    def scores(self, y: Floats, eta: Floats) -> Floats:
        sides = self.edges(y)
        return sides * _hazard(-sides * eta)

    def curvatures(self, y: Floats, eta: Floats) -> Floats:
        scores = self.scores(y, eta)
        return np.maximum(scores * (scores + eta), SMALLEST_WEIGHT)

    def least_residual(self, eta: Floats) -> float:
        return 1 / (1 + float(np.abs(eta).max()))


class Poisson(Response):
    def check(self, y: Floats, rows: Integers) -> None:
        is_fraction = np.abs(y - y.round()) > 1e-7
        faults = {
            phrase("negative"): (y < 0, "correct those values, or use `fit: ols`"),
            phrase("not a whole number"): (is_fraction, "for a positive measurement, use `fit: gamma`"),
            phrase("too large to be a count"): (y > LARGEST_COUNT, "use `fit: gamma`"),
        }
        for fault, (bad, hint) in faults.items():
            if bad.any():
                where = in_rows(rows[bad].tolist())
                cause = phrase("this fit needs counts, and the response is {fault} {where}", fault=fault, where=where)
                raise refuse(cause, hint)
        if y.max() < 0.5:
            raise refuse("the count is zero in every row that the model uses", "check `filter` and the response")

    def start(self, y: Floats) -> Floats:
        return np.log(y + 0.1)

    def deviances(self, y: Floats, eta: Floats) -> Floats:
        # In terms of log(mean / y), so that large counts do not cancel.
        gap = eta - np.log(np.maximum(y, 1))
        return np.asarray(2 * np.maximum(y, 1) * np.where(y > 0.5, np.expm1(gap) - gap, np.exp(gap)))

    def weights(self, eta: Floats) -> Floats:
        return np.maximum(self.mean(eta), SMALLEST_WEIGHT)

    def log_lik(self, y: Floats, deviance: float) -> float:
        counts = y[y > 0.5]
        return float(np.sum(_log_density_at_mean(counts) - np.log(counts))) - deviance / 2

    def edges(self, y: Floats) -> Floats:
        return np.where(y > 0.5, 0.0, -1.0)


class QuasiPoisson(Poisson):
    """The same estimates, with a variance that is an estimated multiple of the mean."""

    has_dispersion = True


class Gamma(Response):
    has_dispersion = True

    def check(self, y: Floats, rows: Integers) -> None:
        if (bad := y <= 0).any():
            where = in_rows(rows[bad].tolist())
            cause = phrase("a gamma model needs a response above zero, and it is not {in_rows}", in_rows=where)
            raise refuse(cause, "for counts use `fit: poisson`; otherwise correct or `filter` those rows")
        if (bad := np.abs(np.log(y)) > math.log(LARGEST_RESPONSE)).any():
            where = in_rows(rows[bad].tolist())
            cause = phrase("the response is too large or too near zero for a gamma model {in_rows}", in_rows=where)
            raise refuse(cause, "correct those values, or change the unit")

    def start(self, y: Floats) -> Floats:
        return np.log(y)

    def deviances(self, y: Floats, eta: Floats) -> Floats:
        gap = np.log(y) - eta
        return np.asarray(2 * (np.expm1(gap) - gap))

    def weights(self, eta: Floats) -> Floats:
        return np.ones(len(eta))

    def curvatures(self, y: Floats, eta: Floats) -> Floats:
        return np.maximum(np.exp(np.log(y) - eta), SMALLEST_WEIGHT)

    def scores(self, y: Floats, eta: Floats) -> Floats:
        return np.asarray(np.expm1(np.log(y) - eta))

    def log_lik(self, y: Floats, deviance: float) -> float:
        """As in R, at the dispersion deviance / n."""
        n = len(y)
        return float(n * _log_density_at_mean(np.array([n / deviance]))[0] - n / 2 - np.log(y).sum())

    def edges(self, y: Floats) -> Floats:
        return np.zeros(len(y))


def normal_density(z: Floats) -> Floats:
    return np.asarray(np.exp(-(z**2) / 2) / math.sqrt(2 * math.pi))


def _hazard(z: Floats) -> Floats:
    """The normal density over the upper tail, which stays exact where both underflow."""
    return np.asarray(math.sqrt(2 / math.pi) / special.erfcx(z / math.sqrt(2)))


def _log_density_at_mean(shape: Floats) -> Floats:
    """Of a gamma variable with mean 1. For a large shape the exact terms cancel, and Stirling's series takes over."""
    exact = shape * np.log(shape) - shape - special.gammaln(shape)
    return np.where(shape < 1e3, exact, np.log(shape / (2 * math.pi)) / 2 - 1 / (12 * shape))
