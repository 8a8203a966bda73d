"""What a spec may say under `monitor`. Each field's docstring is its description in the JSON Schema."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.spec.assignment import Finite, read_amount
from regreport.spec.fields import Names, Scalar, Section, Text, check_count, checked, one_or_many
from regreport.spec.window import WindowEntry
from regreport.system.secrets import check_address

RULES = ("below", "above", "equals", "changes_by")
MAX_ALERTS = 200
TRUTHS = {"true": True, "yes": True, "on": True, "ya": True, "false": False, "no": False, "off": False, "tidak": False}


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


def _check_count(alerts: list[Alert]) -> None:
    check_count(alerts, MAX_ALERTS, phrase("alerts"), hint="keep fewer")


def _check_webhook(address: str) -> None:
    check_address(address)
    if not address.lower().startswith(("http://", "https://", "${")):
        raise refuse("this is not an http or https address", "write it in full, or as ${REGREPORT_WEBHOOK}")


class Monitor(Section):
    """Keeps every run beside the spec, and opens the report with what changed."""

    alerts: Annotated[list[Annotated[Alert, checked(_check_rules)]], one_or_many(Alert), checked(_check_count)] = []
    """Rules on the results. One that fires leads the report and makes the exit status 3."""
    window: WindowEntry | None = None
    """Limits the analysis to the latest rows or dates."""
    keep: Annotated[int, Field(ge=2)] | None = None
    """How many runs to keep, from 2. By default none is ever deleted."""
    accept: Annotated[int, Field(ge=1)] | None = None
    """The number of a run. Faults that were found in the data up to that run raise no further alerts."""
    webhook: Annotated[str, checked(_check_webhook)] | None = None
    """An address that is told when an alert fires or a run fails. Write a secret one as ${REGREPORT_NAME}."""


def _switched(value: Any) -> Any:
    """A bare `monitor:` is on."""
    is_on = TRUTHS.get(value.casefold()) if isinstance(value, str) else True if value is None else None
    return value if is_on is None else {} if is_on else None


MonitorEntry = Annotated[Monitor | None, BeforeValidator(_switched, json_schema_input_type=Monitor | bool | None)]
