"""What every fit offers. A figure that is undefined, or that a kind of fit does not have, is NaN."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.engine.distributions import t_critical, t_p_value


@dataclass(frozen=True)
class Coefficient:
    estimate: float = math.nan
    std_error: float = math.nan
    statistic: float = math.nan
    p_value: float = math.nan
    lower: float = math.nan
    upper: float = math.nan
    standardized: float = math.nan

    @classmethod
    def by_t(cls, b: float, error: float, df: int, alpha: float, scale: float = math.nan) -> "Coefficient":
        """`scale` turns it into a standardized one. An error of zero gives no test."""
        error = error or math.nan
        reach = t_critical(alpha, df) * error
        return cls(b, error, b / error, t_p_value(b / error, df), b - reach, b + reach, b * scale)


@dataclass(frozen=True, eq=False)
class Settings:
    """What a fit may need besides x and y. Each kind reads its own."""

    intercept: bool  # if so, it is the first column of x
    rows: Integers  # each row's number in the file, for messages
    seed: int = 1
    weights: Floats | None = None
    standard_errors: str | None = None
    series: Integers | None = None  # where several are stacked, the one that each row belongs to; see `stretches`
    # In a panel, whose rows are in order of unit and period. Either numbering may skip some numbers.
    units: Integers | None = None
    periods: Integers | None = None
    clusters: Integers | None = None  # for clustered standard errors
    alpha: float = 0.05  # for a fit that tests choose
    offset: Floats | None = None  # a known part of each row's linear predictor


class Fit(ABC):
    y: Floats
    intercept: bool

    @property
    @abstractmethod
    def rank(self) -> int:
        """How many coefficients were estimated."""

    @property
    @abstractmethod
    def fitted(self) -> Floats:
        """On the scale of y: for a generalized linear model, the mean."""

    @abstractmethod
    def coefficients(self, alpha: float) -> list[Coefficient]:
        """One for each column of x, aliased ones included; none at all for a smoother."""

    @abstractmethod
    def predict(self, x: Floats) -> Floats:
        """On the scale of y; NaN for a row that the data cannot determine."""

    def interval(self, x: Floats, level: float, new_observation: bool) -> tuple[Floats, Floats]:
        """The limits for one new observation, or else for the mean."""
        return np.full(len(x), np.nan), np.full(len(x), np.nan)

    def error_of(self, weights: Floats) -> float:
        """The standard error of a weighted sum of the coefficients, given a weight for each column of x."""
        return math.nan

    @property
    def n(self) -> int:
        return len(self.y)

    @property
    def places(self) -> Integers | slice:
        """Where its residuals are among the rows that it was given."""
        return slice(None)

    @property
    def df_residual(self) -> int:
        return self.n - self.rank

    @property
    def df_test(self) -> int:
        """That of its t and F tests."""
        return self.df_residual

    @property
    def residuals(self) -> Floats:
        return self.y - self.fitted

    @property
    def aliases(self) -> dict[int, list[int]]:
        """Each column that could not be estimated, and the columns that it is made of."""
        return {}

    @property
    def converged(self) -> bool:
        return True

    @property
    def is_perfect(self) -> bool:
        return False

    def limit_sign(self, column: int) -> int:
        """1 or -1 if separation drives this coefficient to that infinity, whichever way the fit takes. Otherwise 0."""
        return 0

    @property
    def is_separated(self) -> bool:
        """Whether it fits some rows exactly only because a coefficient is infinite."""
        return False

    @property
    def equivalent_parameters(self) -> float:
        """How many coefficients would follow the rows as closely."""
        return self.rank

    @property
    def curve_leverage(self) -> float:
        """The share by which a smoother's residuals are smaller on its own rows than on new ones."""
        return 0.0

    def linearised(self, x: Floats, y: Floats, mean: Floats, series: Integers) -> tuple[Floats, Floats, Floats]:
        """Any rows, with their predicted `mean`, as a least-squares problem around this fit.

        Gives the columns, the residuals, and the excess kurtosis that the distribution implies (NaN if none).
        """
        return x, y - mean, np.full(len(x), np.nan)

    def linearised_equation(
        self, index: int, x: Floats, y: Floats, mean: Floats, series: Integers
    ) -> tuple[Floats, Floats, Floats]:
        """The same for one of several equations. A row that says nothing of it has NaN for its residual."""
        return self.linearised(x, y, mean, series)

    @property
    def log_lik(self) -> float:
        return math.nan

    @property
    def parameters(self) -> int:
        """What AIC and BIC count: the coefficients, and a variance or dispersion if one is estimated."""
        return self.rank + 1

    @property
    def aic(self) -> float:
        return -2 * self.log_lik + 2 * self.parameters

    @property
    def bic(self) -> float:
        return -2 * self.log_lik + math.log(self.n) * self.parameters


class DevianceFit(Fit):
    """One that a stepwise selection can weigh by refitting."""

    @property
    @abstractmethod
    def deviance(self) -> float: ...

    @property
    @abstractmethod
    def dispersion(self) -> float: ...

    @property
    @abstractmethod
    def has_least_deviance(self) -> bool:
        """Whether the deviance is the least possible, as it may be even where the estimates are not finite."""

    @property
    def held(self) -> "Estimator | None":
        """Fits other columns at this fit's shape, if it estimates one. Only then are their deviances comparable."""
        return None


Estimator = Callable[[Floats, Floats, Settings], Fit]


def neighbours(series: Integers) -> tuple[Integers, Integers]:
    """The places of the rows that follow another in their series, and of the row that each follows."""
    order = np.argsort(series, kind="stable")
    follows = np.flatnonzero(np.diff(series[order]) == 0)
    follows = follows[np.argsort(order[follows + 1])]
    return order[follows + 1], order[follows]
