"""What every test of an assumption receives and returns."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from regreport.arrays import Floats
from regreport.engine.anova import TermColumns
from regreport.engine.fits.ols import LinearFit


class Skipped(Exception):
    """The test does not apply. Its argument names the reason, which each language's catalogue words."""


@dataclass(frozen=True, eq=False)
class Subject:
    fit: LinearFit
    terms: Sequence[TermColumns]
    plain_terms: Sequence[TermColumns]  # without products and powers of the other terms
    alpha: float
    vif_limit: float

    @cached_property
    def residuals(self) -> Floats:
        """Scaled to a mean square of 1, which no test notices and which keeps their powers in range."""
        return self.fit.residuals / math.sqrt(self.fit.rss / self.fit.n)

    def outcome(self, statistic: float, p_value: float, **details: object) -> "Outcome":
        return Outcome(bool(p_value >= self.alpha), {"statistic": statistic, "p_value": p_value, **details})


@dataclass(frozen=True)
class Outcome:
    passed: bool
    figures: Mapping[str, object]
