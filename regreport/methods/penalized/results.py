"""What a penalized fit adds to its model's results."""

from dataclasses import dataclass
from typing import Literal, cast

import numpy as np
from typing_extensions import TypedDict

from regreport.core.arrays import Floats, Integers
from regreport.data.preparing.prepared import Prepared
from regreport.data.preparing.split import fold_numbers
from regreport.results.estimates import Number
from regreport.results.model import Details, Measures, ModelResult
from regreport.results.rows import Rows

FOLDS = 10


class Tuning(TypedDict):
    """The cross-validation of the penalty. Its least error is too low to expect of new rows, since it was picked."""

    folds: int
    best_penalty: float
    least_rmse: float
    rmse: float | None
    """At the penalty that was used. Null for a penalty of zero."""
    weakest_rmse: float
    """At the smallest penalty that was tried."""
    strongest_rmse: float
    shape: Literal["dips", "flat", "rises", "falls"]
    """As the penalty grows. `flat` dips by less than 1%; `falls` is least where hardly any slope is left."""


class Unpenalized(TypedDict):
    """The same columns by least squares."""

    estimates: dict[str, Number]
    r2: Number
    opposite_sign: list[str]
    largest_shift: str | None
    """The slope whose standardized coefficient the penalty changes most."""
    largest_vif: Number
    """Of single columns. Null where one is made up of others."""


class PenalizedDetails(Measures):
    penalty: float
    penalty_tuned: bool
    equivalent_parameters: float
    tuning: Tuning | None
    """Null with fewer than three rows or units."""
    unpenalized: Unpenalized | None
    """Null where least squares would fit every row exactly, for want of rows."""
    largest_vif: Number
    """Of a ridge fit, by Marquardt's definition."""
    ridge_vif: dict[str, float]
    """The same for each column that varies. Empty where `largest_vif` is null."""
    dropped: list[str]
    """The slopes that the lasso sets to zero, but for the `constant` ones."""
    constant: list[str]
    """Columns that never vary. Their coefficients are zero."""
    twins: dict[str, str]
    """Each column that repeats an earlier one up to its scale, and that one."""
    sign_changes: list[str]
    """The slopes whose sign changes along the trace."""
    last_left: str | None
    """The largest standardized coefficient at the strongest penalty that leaves any."""


class PenalizedResult(ModelResult, PenalizedDetails):
    pass


@dataclass(frozen=True, eq=False)
class PenalizedRows(Rows):
    penalties: Floats
    trace: Floats  # standardized coefficients: a row for each penalty, a column for each of the design's
    errors: Floats | None  # cross-validated, at each penalty


def penalized_result(entry: ModelResult) -> PenalizedResult:
    return cast(PenalizedResult, entry)


def tuning_folds(data: Prepared, seed: int) -> Integers:
    """Dealt once for the table's training rows, so that every model and every refit has a row in the same fold."""
    rows = np.ones(len(data.table), bool) if data.training is None else data.training
    return fold_numbers(rows, min(FOLDS, int(rows.sum())), seed, data.times, data.units)


SLOTS = Details({ModelResult: PenalizedDetails})
