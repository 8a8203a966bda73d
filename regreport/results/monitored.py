"""`monitor` in results.json, and what else a monitored run tells its report."""

from dataclasses import dataclass
from typing import Any, NotRequired

from typing_extensions import TypedDict

from regreport.methods import FITS
from regreport.methods.description import Link
from regreport.results.changes import Changes, Fault
from regreport.results.estimates import Number
from regreport.spec.fields import Language


class FiredAlert(TypedDict):
    """`value` and `before` are what its path holds in this run and the one before."""

    path: str
    rule: str
    """below, above, equals, changes_by, missing, redefined or fault."""
    limit: float | str | None
    value: Any
    before: Any
    message: dict[Language, str]
    text: str
    """The whole alert, in English."""
    is_restated: NotRequired[bool]
    """One of the two values comes from a run's rows fitted in the form of the other run's model."""
    fault: NotRequired[Fault]


class EarlierRun(TypedDict):
    """The run that this one is compared with, and whether its `data`, `spec` and `version` differ."""

    number: int
    data: bool
    spec: bool
    version: bool


class Monitoring(TypedDict):
    run: int | None
    """Null for a run that is outside the history."""
    earlier: EarlierRun | None
    alerts: list[FiredAlert]


class DatedRun(EarlierRun):
    time: str


class RunFigures(TypedDict):
    """Of a run's concluding model, for the plots over all runs."""

    model: str
    method: str  # its `fit`
    response: str
    original_response: str
    n: int
    r2: Number
    deviance_explained: Number
    rmse: Number
    coefficients: dict[str, list[Number]]  # the estimate and the ends of its interval
    bases: NotRequired[dict[str, list[str]]]  # the reference levels that a coefficient is measured from


class TrendPoint(RunFigures):
    number: int
    time: str


@dataclass(frozen=True)
class MonitoredRun:
    number: int  # of this run, from 1; 0 for one that is outside the history
    time: str  # when it was recorded, in ISO 8601 with its offset
    earlier: DatedRun | None
    changes: Changes | None
    alerts: list[FiredAlert]
    trend: list[TrendPoint]  # for each kept run, oldest first and this one last


def link_of(fit: str) -> Link | None:
    """A stored run may have a fit that this version lacks."""
    return FITS[fit].link if fit in FITS else None
