"""Negative binomial regression, as MASS's `glm.nb`: counts whose variance is mean + mean² / theta."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
from scipy import special

from regreport.core.arrays import Floats, Integers
from regreport.engine.distributions import chi_square_p_value
from regreport.engine.fit import Estimator, Settings
from regreport.methods.glm.fitting.fit import SMALLEST_MEAN, GeneralizedFit, fit_with
from regreport.methods.glm.fitting.irls import Estimate, maximize
from regreport.methods.glm.fitting.responses import SMALLEST_WEIGHT, Poisson
from regreport.methods.glm.results import AgainstPoisson

LEAST_THETA = 1e-8
MOST_THETA = 1e4  # times the largest mean: the variance is then Poisson's to four digits, and theta counts as infinite
TOLERANCE = 1e-6  # of log(theta)
MOST_TURNS = 100


@dataclass(frozen=True)
class NegativeBinomial(Poisson):
    theta: float

    def deviances(self, y: Floats, eta: Floats) -> Floats:
        gap = np.log1p(y / self.theta) - np.log1p(self.mean(eta) / self.theta)
        return np.asarray(2 * (y * (np.log(np.maximum(y, 1)) - eta) - (y + self.theta) * gap))

    def weights(self, eta: Floats) -> Floats:
        return np.maximum(self.theta * special.expit(eta - math.log(self.theta)), SMALLEST_WEIGHT)

    def scores(self, y: Floats, eta: Floats) -> Floats:
        mean = self.mean(eta)
        return (y - mean) / (1 + mean / self.theta)

    def curvatures(self, y: Floats, eta: Floats) -> Floats:
        return np.maximum(self.weights(eta) * (y + self.theta) / (self.mean(eta) + self.theta), SMALLEST_WEIGHT)

    def log_lik(self, y: Floats, deviance: float) -> float:
        counts, theta = y[y > 0.5], self.theta
        ways = -special.betaln(theta, counts) - np.log(counts)
        return float(np.sum(ways - theta * np.log1p(counts / theta) - counts * np.log1p(theta / counts))) - deviance / 2


@dataclass(frozen=True, eq=False)
class NegativeBinomialFit(GeneralizedFit):
    """Where the likelihood rises with theta for ever, the fit is its limit: Poisson's, with an infinite theta."""

    poisson_log_lik: float
    is_theta_settled: bool = True

    @property
    def theta(self) -> float:
        return self.response.theta if isinstance(self.response, NegativeBinomial) else math.inf

    @property
    def theta_error(self) -> float:
        """At the fitted means, as `glm.nb` has it."""
        information = -_slopes(self.y, self.fitted, self.theta)[1] if math.isfinite(self.theta) else 0.0
        return information**-0.5 if information > 0 else math.nan

    @property
    def assumes_poisson(self) -> bool:
        return False

    @property
    def converged(self) -> bool:
        return self.is_theta_settled and super().converged

    @property
    def parameters(self) -> int:
        return self.rank + 1

    @cached_property
    def held(self) -> Estimator:
        return partial(fit_with, self.response)

    def linearised(self, x: Floats, y: Floats, mean: Floats, series: Integers) -> tuple[Floats, Floats, Floats]:
        mean = np.maximum(mean, SMALLEST_MEAN)
        variance = mean * (1 + mean / self.theta)
        return x * (mean / np.sqrt(variance))[:, None], (y - mean) / np.sqrt(variance), 6 / self.theta + 1 / variance


def fit_negative_binomial(x: Floats, y: Floats, settings: Settings) -> NegativeBinomialFit:
    poisson = fit_with(Poisson(), x, y, settings)
    basis, offset = poisson.basis, poisson.offset
    limit = NegativeBinomialFit(
        poisson.response, basis, poisson.estimate, y, settings.intercept, offset, poisson.log_lik
    )
    if not poisson.converged or poisson.is_exact:
        return limit
    # Poisson's fit can bend to one large count and hide the spread, so a second search starts far from it.
    found = _by_turns(limit, poisson.estimate) or _by_turns(limit, maximize(basis.q, y, NegativeBinomial(1.0), offset))
    return found or limit


def _by_turns(limit: NegativeBinomialFit, estimate: Estimate) -> NegativeBinomialFit | None:
    """Theta, then the coefficients, until both settle. None if that ends no higher than Poisson's likelihood."""
    y, mean = limit.y, np.maximum(limit.response.mean(estimate.eta), SMALLEST_MEAN)
    least, most = math.log(LEAST_THETA), math.log(MOST_THETA * float(limit.fitted.max()))
    log_theta, is_settled = float(np.clip(-np.log(np.mean((y / mean - 1) ** 2)), least, most)), False
    for turn in range(MOST_TURNS):
        in_logs = partial(_slopes_in_logs, y, limit.response.mean(estimate.eta))
        previous, log_theta = log_theta, _falling_root(in_logs, log_theta, least, most)
        if not log_theta < most - 0.01:
            return None
        response = NegativeBinomial(math.exp(log_theta))
        estimate = maximize(limit.basis.q, y, response, limit.offset, estimate.eta)
        if is_settled := turn > 0 and abs(log_theta - previous) < TOLERANCE:
            break
    fit = replace(limit, response=response, estimate=estimate, is_theta_settled=is_settled)
    return fit if fit.log_lik > limit.log_lik else None


def against_poisson(fit: NegativeBinomialFit, alpha: float) -> AgainstPoisson:
    """Under Poisson's model the statistic is zero half the time, and otherwise χ² on 1 df."""
    statistic = max(2 * (fit.log_lik - fit.poisson_log_lik), 0.0)
    p_value = chi_square_p_value(statistic, 1) / 2 if statistic else 1.0
    return {
        "statistic": statistic,
        "p_value": p_value,
        "significant": p_value < alpha,
        "log_lik": fit.poisson_log_lik,
        "aic": -2 * fit.poisson_log_lik + 2 * fit.rank,
    }


def _slopes(y: Floats, mean: Floats, theta: float) -> tuple[float, float]:
    """The first two derivatives of the log-likelihood in theta."""
    counts, times = np.unique(y, return_counts=True)
    first = times @ (special.digamma(theta + counts) - special.digamma(theta))
    second = times @ (special.zeta(2, theta + counts) - special.zeta(2, theta))
    total = theta + mean
    first += np.sum((mean - y) / total - np.log1p(mean / theta))
    second += np.sum(mean / (theta * total) + (y - mean) / total**2)
    return float(first), float(second)


def _slopes_in_logs(y: Floats, mean: Floats, log_theta: float) -> tuple[float, float]:
    theta = math.exp(log_theta)
    first, second = _slopes(y, mean, theta)
    return theta * first, theta * (first + theta * second)


def _falling_root(function: Callable[[float], tuple[float, float]], start: float, low: float, high: float) -> float:
    """Newton's method, kept between ever closer bounds. `function` gives its value and its slope.

    It is positive below the root and negative above. If it stays positive, the answer is near `high`.
    """
    at = start
    for _ in range(MOST_TURNS):
        value, slope = function(at)
        low, high = (at, high) if value > 0 else (low, at)
        new = at - value / slope if slope < 0 else math.nan
        new = new if low <= new <= high else (low + high) / 2
        if abs(new - at) < TOLERANCE / 10:
            return new
        at = new
    return math.nan
