"""How the run of one spec ended, and the exit statuses that say so."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

DONE, FAILED, BAD_INPUT, ALERT = 0, 1, 2, 3
OUT_OF_MEMORY = "this computer ran out of memory; use fewer rows, terms or models"


def gravest(statuses: Iterable[int]) -> int:
    """A failure outranks an alert, so that 3 promises that everything ran."""
    return max(statuses, key=[DONE, ALERT, FAILED, BAD_INPUT].index, default=DONE)


@dataclass(frozen=True)
class Outcome:
    written: list[Path]  # the files of this run; one that was right already is left alone
    warnings: list[str] = field(default_factory=list)  # such as an edited file that was moved aside
    lacking: str = ""  # why there is no PDF, if one was wanted
    # Only for a spec with `monitor`:
    run: int | None = None  # its number in the history
    is_unchanged: bool = False  # the data, spec and version are those of that earlier run, so nothing was added
    has_news: bool = False  # the conclusion moved, or the data has a fault
    alerts: list[dict[str, Any]] = field(default_factory=list)  # those that fired, each with an English `text`


def log_warnings(warnings: Iterable[str]) -> None:
    """For the Python calls that return only paths. Unless logging is set up otherwise, they go to standard error."""
    for warning in warnings:
        logging.getLogger("regreport").warning("regreport: %s", warning)


def headline(alerts: list[dict[str, Any]]) -> str:
    """Of a run that has news."""
    return "the data has a fault" if any(alert["rule"] == "fault" for alert in alerts) else "the conclusion moved"
