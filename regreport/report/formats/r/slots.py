"""What the R script asks of a method: the `SLOTS` of its `r_code` module. None says that it has nothing for one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, cast

from regreport.methods import method_of, procedures
from regreport.results.whole import Comparison
from regreport.spec.model import Model

if TYPE_CHECKING:
    from regreport.report.formats.r.script import Script
    from regreport.report.formats.r.subject import Subject

Lines = Callable[["Subject"], None]  # adds them to the subject's script


@dataclass(frozen=True, kw_only=True)
class Library:
    """A script loads or defines only what it calls."""

    packages: Mapping[str, tuple[str, ...]]  # with the functions that are taken from each
    helpers: Path | None  # R functions, with blank lines between them; `r_code.helpers.NAME` is the comment on each


@dataclass(frozen=True, kw_only=True)
class EstimatorCode(Library):
    """The rows, a power, a selection, the tests of assumptions and the errors are written for all."""

    fit: Callable[["Subject", str], None]  # of this formula, to the subject's rows; it is repeated in each fold
    sheet_call: Callable[[Model], str | None]  # the call for a question sheet, if a student could not guess it
    response: str  # where R's fit keeps it
    fitted: Callable[["Subject"], str]
    predict_option: str | None  # makes predict() answer on the scale of the response
    summary: Lines
    closer_look: Lines  # for a model with a chapter: single rows, plots, and the plain fit that stands beside it
    interval: Callable[["Subject", str, str], None] | None  # for these cases and of this kind; it is left in `p`
    nested_test: Callable[["Subject", Comparison, str, str], None] | None  # given the reduced and the full fit in R
    # For a script that is mostly helpers: the package's own calls, which the appendix prints instead, if they will do.
    plain: Callable[["Subject"], Lines | None] = lambda _: None


@dataclass(frozen=True, kw_only=True)
class ProcedureCode(Library):
    after_scoring: Callable[["Script"], None] | None  # before `derive` and the later steps change the data
    of_data: Callable[["Script"], None] | None
    of_model: Lines | None  # after its summary
    of_models: Callable[["Script", Mapping[str, "Subject"]], None] | None = None  # after them all


def estimator_code(fit: str) -> EstimatorCode:
    return cast(EstimatorCode, method_of(fit).slots("r_code"))


def procedure_codes() -> list[ProcedureCode]:
    return [method.slots("r_code") for method in procedures()]
