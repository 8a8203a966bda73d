"""The exit statuses, and what to tell the user of a failure that is not in their input."""

from collections.abc import Iterable

DONE, FAILED, BAD_INPUT, ALERT = 0, 1, 2, 3
OUT_OF_MEMORY = "this computer ran out of memory; use fewer rows, terms or models"


def gravest(statuses: Iterable[int]) -> int:
    """A failure outranks an alert, so that 3 promises that everything ran."""
    return max(statuses, key=[DONE, ALERT, FAILED, BAD_INPUT].index, default=DONE)
