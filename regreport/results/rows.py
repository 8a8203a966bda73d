"""Arrays with a value for each row. They sit beside results.json, which holds nothing that grows with the data."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.table import Table


@dataclass(frozen=True, eq=False)
class Rows:
    """The rows as the fit saw them, one for each residual. A method's subclass adds its own arrays."""

    MEASURES: ClassVar[tuple[str, ...]] = ()  # those of them that observations.csv holds

    numbers: Integers  # in the file
    places: Integers | slice  # among the model's rows; a differenced fit has none for a series' first row
    y: Floats
    fitted: Floats
    residuals: Floats

    def plotted(self) -> tuple[Floats, Floats, Floats]:
        """The two axes of its residual plot, and the residuals on a scale where all have one variance."""
        return self.fitted, self.residuals, self.residuals

    def intercepts(self) -> Iterator[tuple[str, str, int, float, float]]:
        """The rows of intercepts.csv: a column, one of its values, and that one's rows, effect and intercept."""
        return iter(())


@dataclass(frozen=True, eq=False)
class CheckedRows(Rows):
    """Of a fit whose residuals are checked."""

    standardized: Floats

    def plotted(self) -> tuple[Floats, Floats, Floats]:
        return self.fitted, self.residuals, self.standardized


@dataclass(frozen=True, eq=False)
class Intervals:
    fit: Floats
    lower: Floats
    upper: Floats


@dataclass(frozen=True, eq=False)
class Predictions:
    cases: Table
    inputs: list[str]  # the columns that the model uses
    scaled: Intervals  # on the model's scale
    original: Intervals | None
    interval: str | None  # prediction, confidence or neither
    outside: list[list[str]]  # for each case, the inputs that lie beyond the fitted data
    unseen: dict[str, Mask]  # by a column whose values have intercepts, the cases that get the average one
    probabilities: dict[str, Floats]  # of each category, in place of `scaled`


@dataclass(frozen=True, eq=False)
class HeldOut:
    """Over all rows of the table; NaN for a row that was not predicted."""

    wanted: Mask
    observed: Floats  # on the original scale
    predicted: Floats
    root_observed: Floats  # looking through derived columns too, for comparing models
    root_predicted: Floats

    @property
    def scored(self) -> Mask:
        return np.isfinite(self.observed) & np.isfinite(self.predicted)
