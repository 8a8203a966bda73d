"""What a spec may say under `monitor`. Each field's docstring is its description in the JSON Schema."""

import re
from typing import Annotated, Any

from pydantic import Field

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.spec.assignment import read_amount
from regreport.spec.fields import Finite, Names, Scalar, Section, Text
from regreport.spec.shorthands import TRUTHS, spelled_out
from regreport.spec.validators import at_most, check_only_one, checked, one_or_many, written_as
from regreport.system.secrets import check_address

RULES = ("below", "above", "equals", "changes_by")
MAX_ALERTS = 200
UNITS = ("rows", "days", "weeks", "months", "years")
SHORT = re.compile(r"([0-9]{1,11}) *(?:(row|day|week|month|year)s?)?", re.I)
EXAMPLES = "write `500`, `90 days` or `{column: date, months: 6}`"

Length = Annotated[int, Field(gt=0, lt=10**11)]


class Alert(Section):
    value: str
    """A path in the results, such as models.chosen.adj_r2, or in what changed, such as changes.has_news."""
    below: Finite | None = None
    """Fires when the value is below this."""
    above: Finite | None = None
    """Fires when the value is above this."""
    equals: Names | None = None
    """Fires when the value is this number, word, true or false, or a list of just these terms."""
    changes_by: Annotated[Scalar, checked(read_amount)] | None = None
    """Fires when the value has moved this much since the last run that differed: a number, or a share such as 20%."""
    message: Text = {}
    """Your own words for when it fires."""


def _check_rules(alert: Alert) -> None:
    if all(getattr(alert, rule) is None for rule in RULES):
        raise refuse("the alert does not say when it fires", "add `below`, `above`, `equals` or `changes_by`")
    if alert.below is not None and alert.above is not None and alert.below > alert.above:
        cause = phrase(
            "every value is below {below:g} or above {above:g}, so this would always fire",
            below=alert.below,
            above=alert.above,
        )
        raise refuse(cause, "swap them: the alert fires outside the range")


class Window(Section):
    """Give one of the lengths. Time is counted back from the newest date in the data."""

    column: Scalar | None = None
    """The column of dates; needed only if there are several."""
    rows: Length | None = None
    """The last rows or, with `column`, those with the latest dates."""
    days: Length | None = None
    weeks: Length | None = None
    months: Length | None = None
    years: Length | None = None

    @property
    def lengths(self) -> dict[str, int]:
        return {unit: length for unit in UNITS if (length := getattr(self, unit))}


def _as_window(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if short := SHORT.fullmatch(value):
        return {f"{(short[2] or 'row').lower()}s": short[1]}
    raise refuse(phrase("`{value}` is not a number of rows, days, weeks, months or years", value=value), EXAMPLES)


def _check_one_length(window: Window) -> None:
    if not window.lengths:
        raise refuse("the window has no length", EXAMPLES)
    check_only_one(list(window.lengths))


def _check_webhook(address: str) -> None:
    check_address(address)
    if not address.lower().startswith(("http://", "https://", "${")):
        raise refuse("this is not an http or https address", "write it in full, or as ${REGREPORT_WEBHOOK}")


class Monitor(Section):
    """Keeps every run beside the spec, and opens the report with what changed."""

    alerts: Annotated[
        list[Annotated[Alert, checked(_check_rules)]],
        one_or_many(Alert),
        at_most(MAX_ALERTS, phrase("alerts"), hint="keep fewer"),
    ] = []
    """Rules on the results. One that fires leads the report and makes the exit status 3."""
    window: Annotated[Window, written_as(int | str | Window, _as_window), checked(_check_one_length)] | None = None
    """Limits the analysis to the latest rows or dates."""
    keep: Annotated[int, Field(ge=2)] | None = None
    """How many runs to keep, from 2. By default none is ever deleted."""
    accept: Annotated[int, Field(ge=1)] | None = None
    """The number of a run. Faults that were found in the data up to that run raise no further alerts."""
    webhook: Annotated[str, checked(_check_webhook)] | None = None
    """An address that is told when an alert fires or a run fails. Write a secret one as ${REGREPORT_NAME}."""


def _switched(value: Any) -> Any:
    return None if TRUTHS.get(str(value).casefold()) is False else spelled_out(("monitor",), value)


MonitorEntry = Annotated[Monitor | None, written_as(Monitor | bool | None, _switched)]
