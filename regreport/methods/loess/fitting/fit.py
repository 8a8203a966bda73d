"""Local quadratic regression as R's `loess`, by the same Fortran routine, which scikit-misc wraps.

That routine carries on after an error and can take the process down, so all that it is given is checked first.
"""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.engine.distributions import t_critical
from regreport.engine.fit import Coefficient, Fit, Settings

MOST_PREDICTORS = 4
MOST_ROWS = 500_000
SMALLEST_SPAN = 0.01
FEW_ROWS = 1000
# Both take time in the square of the rows. The limits are by number of predictors.
MOST_ROWS_EXACT_TRACE = {1: 20_000, 2: 10_000, 3: 5000, 4: 3000}
MOST_ROWS_INTERVALS = {1: 3000, 2: 2000, 3: 1000, 4: 500}
MOST_PAIRS = 2**26  # the routine reserves a number for each pair of a fitted and a predicted row
MOST_PAIRS_FILLED = 2**22  # and for standard errors it fills them in
TRIM = 0.1


@dataclass(frozen=True, eq=False)
class Surface:
    routine: Any
    singular: bool  # some neighbourhood does not determine its quadratic, and a pseudoinverse stood in


@dataclass(frozen=True, eq=False)
class LoessFit(Fit):
    x: Floats  # the predictors over their scales
    scales: Floats
    y: Floats
    intercept: bool
    span: float

    def __getstate__(self) -> dict[str, object]:
        """The routine cannot be unpickled, so a worker that needs it runs it again."""
        return {name: value for name, value in vars(self).items() if not isinstance(value, Surface)}

    @property
    def predictors(self) -> int:
        return len(self.scales)

    @property
    def rank(self) -> int:
        """That of each local fit."""
        return _local_coefficients(self.predictors)

    @property
    def neighbours(self) -> int:
        return _neighbours(self.n, self.span)

    @cached_property
    def _surface(self) -> Surface:
        return _smooth(self.x, self.y, self.span, exact_trace=self.n <= FEW_ROWS)

    @cached_property
    def _measured(self) -> Surface:
        """The same surface with exact degrees of freedom, which cost more and which a fold has no use for."""
        is_needed = self.exact_trace and self.n > FEW_ROWS
        return _smooth(self.x, self.y, self.span, exact_trace=True) if is_needed else self._surface

    @cached_property
    def fitted(self) -> Floats:
        return np.array(self._surface.routine.outputs.fitted_values)

    @property
    def singular(self) -> bool:
        return self._surface.singular

    @property
    def exact_trace(self) -> bool:
        return self.n <= MOST_ROWS_EXACT_TRACE[self.predictors]

    @cached_property
    def is_perfect(self) -> bool:
        return bool(np.abs(self.residuals).max() <= 1e-10 * np.ptp(self.y))

    @property
    def equivalent_parameters(self) -> float:
        return self._if_measurable(self._measured.routine.outputs.enp)

    @property
    def curve_leverage(self) -> float:
        return min(0.5, float(np.nan_to_num(self.equivalent_parameters / self.n, nan=0.5)))

    @property
    def sigma(self) -> float:
        return self._if_measurable(0.0 if self.is_perfect else self._measured.routine.outputs.residual_scale)

    @property
    def interval_df(self) -> float:
        outputs = self._measured.routine.outputs
        return self._if_measurable(outputs.one_delta**2 / (outputs.two_delta or math.nan))

    @property
    def r2(self) -> float:
        return 1 - float(np.mean(self.residuals**2) / self.y.var())

    @property
    def why_no_intervals(self) -> str | None:
        if self.is_perfect:
            return "perfect_fit"
        if self.singular or math.isnan(self.interval_df):
            return "singular"
        return "too_many_rows" if self.n > MOST_ROWS_INTERVALS[self.predictors] else None

    def coefficients(self, alpha: float) -> list[Coefficient]:
        return []

    def predict(self, x: Floats) -> Floats:
        return self._evaluate(x, errors=False)

    def interval(self, x: Floats, level: float, new_observation: bool) -> tuple[Floats, Floats]:
        if self.why_no_intervals:
            return super().interval(x, level, new_observation)
        spread = np.hypot(self._evaluate(x, errors=True), self.sigma * new_observation)
        fit, margin = self.predict(x), t_critical(1 - level, self.interval_df) * spread
        return fit - margin, fit + margin

    def _if_measurable(self, value: float) -> float:
        """The approximations break down for a curve that all but joins the dots."""
        outputs = self._measured.routine.outputs
        return float(value) if 0 < outputs.one_delta < self.n and 0 < outputs.two_delta < self.n else math.nan

    def _evaluate(self, x: Floats, errors: bool) -> Floats:
        """The surface or its standard error; as in R, NaN outside the range of any predictor."""
        x = x[:, int(self.intercept) :] / self.scales
        inside = np.flatnonzero(((x >= self.x.min(axis=0)) & (x <= self.x.max(axis=0))).all(axis=1))
        routine = (self._measured if errors else self._surface).routine
        values, step = np.full(len(x), np.nan), (MOST_PAIRS_FILLED if errors else MOST_PAIRS) // self.n
        for start in range(0, len(inside), step):
            rows = inside[start : start + step]
            found = routine.predict(_by_column(x[rows]), stderror=errors)
            values[rows] = found.stderr if errors else found.values
        return values


def fit_loess(x: Floats, y: Floats, settings: Settings, span: float) -> LoessFit:
    x = x[:, int(settings.intercept) :]
    _check_sizes(len(x), x.shape[1], span)
    _check_ties(x, span)
    scales = _scales(x)
    fit = LoessFit(x / scales, scales, y, settings.intercept, span)
    if not np.isfinite(fit.fitted).all():
        raise refuse("loess finds too few different values of the predictors near some rows", "raise `span`")
    return fit


def _smooth(x: Floats, y: Floats, span: float, exact_trace: bool) -> Surface:
    from skmisc.loess import loess

    trace = "exact" if exact_trace else "approximate"
    routine = loess(_by_column(x), np.array(y), span=span, degree=2, normalize=False, trace_hat=trace)
    try:
        routine.fit()
    except ValueError:  # what R prints as warnings; the surface is complete
        return Surface(routine, singular=True)
    return Surface(routine, singular=False)


def _by_column(x: Floats) -> Floats:
    """scikit-misc hands a matrix over row by row to a routine that reads it column by column."""
    return x.flatten("F").reshape(x.shape)


def _local_coefficients(predictors: int) -> int:
    return (predictors + 1) * (predictors + 2) // 2


def _neighbours(rows: int, span: float) -> int:
    return min(rows, math.floor(rows * span + 1e-5))


def _check_sizes(rows: int, predictors: int, span: float) -> None:
    if not 1 <= predictors <= MOST_PREDICTORS:
        cause = phrase(
            "loess takes 1 to {most} numeric predictors, and the formula makes {predictors} columns",
            most=MOST_PREDICTORS,
            predictors=predictors,
        )
        raise refuse(cause, "list numeric columns joined by `+`, with no factor or interaction")
    if rows > MOST_ROWS:
        cause = phrase("loess takes at most {most:,} rows, and the model has {rows:,}", most=MOST_ROWS, rows=rows)
        raise refuse(cause, "fit a polynomial with `poly(x, 3)`, or keep fewer rows with `data.filter`")
    needed = _local_coefficients(predictors) + 1  # the farthest neighbour has no weight
    if rows < needed:
        raise refuse(
            phrase("this loess model needs at least {needed} complete rows and has {rows}", needed=needed, rows=rows),
            "use `fit: ols`",
        )
    if span < SMALLEST_SPAN or _neighbours(rows, span) < needed:
        least = max(SMALLEST_SPAN, math.ceil(100 * needed / rows) / 100)
        raise refuse(
            phrase("a span of {span:g} is too small for loess on {rows:,} rows", span=span, rows=rows),
            phrase("raise `span` to {least:g} or more", least=least),
        )


def _check_ties(x: Floats, span: float) -> None:
    if any(len(np.unique(column)) < 3 for column in x.T):
        cause = "loess needs numeric predictors with at least 3 different values each"
        raise refuse(cause, "leave out factors and yes-or-no columns, or use `fit: ols`")
    tied = np.unique(x, axis=0 if x.shape[1] > 1 else None, return_counts=True)[1].max()
    if tied >= (neighbours := _neighbours(len(x), span)):
        cause = phrase(
            "{tied:,} rows have the same predictor values, and they fill a loess neighbourhood of {neighbours:,}",
            tied=tied,
            neighbours=neighbours,
        )
        raise refuse(cause, "raise `span`")


def _scales(x: Floats) -> Floats:
    """R divides several predictors by their trimmed standard deviations, so that distances weigh them alike."""
    if x.shape[1] == 1:  # a power of two changes no digit, and keeps fourth powers from overflowing
        return np.asarray(2.0 ** np.round(np.log2(np.ptp(x, axis=0))))
    cut = math.ceil(TRIM * len(x))
    middle = np.sort(x, axis=0)[cut:-cut]
    if (middle[0] == middle[-1]).any():
        cause = "a predictor has the same value in nearly all rows, so loess cannot scale it"
        raise refuse(cause, "leave it out of the formula")
    return np.asarray(middle.std(axis=0, ddof=1))
