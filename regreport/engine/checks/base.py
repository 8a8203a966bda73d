"""What every test of an assumption receives and returns."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats, Integers, TermColumns
from regreport.engine.distributions import chi_square_critical, chi_square_p_value
from regreport.engine.least_squares import LinearFit

TIE = 1e-10  # scaled residuals this close differ only by rounding error


class Skipped(Exception):
    """The test does not apply. Its argument names the reason, which each language's catalogue words."""


@dataclass(frozen=True, eq=False)
class Subject:
    fit: LinearFit
    terms: Sequence[TermColumns]
    plain_terms: Sequence[TermColumns]  # without products and powers of the other terms
    alpha: float
    vif_limit: float
    names: Sequence[str] = ()  # of the design's columns
    rows: Integers | None = None  # each residual's row number in the file
    variables: Mapping[str, Floats] = field(default_factory=dict)  # the numeric ones of the formula
    curved: bool = False  # some column of the data enters the model in several forms, such as x and its square
    along: tuple[str, Floats] | None = None  # the column of which such a curve is a function, if there is no other
    stretches: Integers | None = None  # in a panel, the unbroken series that each residual belongs to
    as_spss: bool = False  # where SPSS's variant of a test is not R's, it decides
    design: Callable[[], Floats] | None = None  # the unweighted columns, free of the fit's rounding error

    @cached_property
    def residuals(self) -> Floats:
        """Scaled to a mean square of 1, which no test notices and which keeps their powers in range."""
        return self.fit.residuals / math.sqrt(self.fit.rss / self.fit.n)

    @cached_property
    def centred(self) -> Floats:
        return np.asarray(varying(self.residuals) - self.residuals.mean())

    def name(self, column: int) -> str:
        return self.names[column] if self.names else str(column)

    def row(self, index: int) -> int:
        return index + 1 if self.rows is None else int(self.rows[index])

    def outcome(self, statistic: float, p_value: float, **details: object) -> "Outcome":
        return Outcome(bool(p_value >= self.alpha), {"statistic": statistic, "p_value": p_value, **details})

    def chi_square(self, statistic: float, df: int, **details: object) -> "Outcome":
        critical = chi_square_critical(self.alpha, df)
        return self.outcome(statistic, chi_square_p_value(statistic, df), critical=critical, df=df, **details)


@dataclass(frozen=True)
class Outcome:
    """A test that is not valid for this model gives the reason as the figure `no_verdict`."""

    passed: bool
    figures: Mapping[str, object]


def for_every_term(outcomes: Mapping[str, Outcome], **details: object) -> Outcome:
    by_term = {term: {**outcome.figures, "passed": outcome.passed} for term, outcome in outcomes.items()}
    return Outcome(all(outcome.passed for outcome in outcomes.values()), {"by_term": by_term, **details})


def varying(values: Floats) -> Floats:
    """Scaled residuals, or a function of them, unless they are all the same."""
    if np.ptp(values) < 1e-9:
        raise Skipped("equal_residuals")
    return values
