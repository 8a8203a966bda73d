"""Which of the latest rows a monitored spec analyses. Each field's docstring is its description in the JSON Schema."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.spec.fields import Scalar, Section, check_only_one, checked, validator

UNITS = ("rows", "days", "weeks", "months", "years")
SHORT = re.compile(r"([0-9]{1,11}) *(?:(row|day|week|month|year)s?)?", re.I)
EXAMPLES = "write `500`, `90 days` or `{column: date, months: 6}`"

Length = Annotated[int, Field(gt=0, lt=10**11)]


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


def _check_short(value: Any) -> None:
    if isinstance(value, str) and not SHORT.fullmatch(value):
        raise refuse(phrase("`{value}` is not a number of rows, days, weeks, months or years", value=value), EXAMPLES)


def _spelled_out(value: Any) -> Any:
    short = SHORT.fullmatch(value) if isinstance(value, str) else None
    return {f"{(short[2] or 'row').lower()}s": short[1]} if short else value


def _check_one_length(window: Window) -> None:
    if not window.lengths:
        raise refuse("the window has no length", EXAMPLES)
    check_only_one(list(window.lengths))


WindowEntry = Annotated[
    Window,
    BeforeValidator(_spelled_out),
    BeforeValidator(validator(_check_short), json_schema_input_type=int | str | Window),
    checked(_check_one_length),
]
