"""Telling an address of the alerts that fired."""

import html
import re

from regreport.core.problems import InputError, printable
from regreport.monitor.record import Record
from regreport.monitor.store import Damaged, Store
from regreport.results.plain import Json
from regreport.system.secrets import expanded

MOST_LISTED = 10
LONGEST_TEXT = 300  # characters, of each item
# What a chat service would make into a mention or a link. A space of no width breaks it and does not show.
ACTIVE = re.compile(r"@(?=\w)|\](?=\()")


def tell_webhook(store: Store, address: str | None, name: str) -> list[str]:
    """Tells it of each run that it has not yet heard of, the oldest first. Returns warnings."""
    warnings = []
    if address:
        try:
            expanded(address)  # better found now than on the day of an alert
        except InputError as error:
            return [f"the webhook cannot be told: {error}"]
    for number in store.untold():
        try:
            if address:
                from regreport.system.web_requests import post_json

                post_json(address, _of_run(name, store.record(number)))
        except Damaged as damage:
            warnings.append(str(damage))
        except InputError as error:
            cause = error.problems[0].cause
            return [*warnings, f"the webhook was not told of run {number}: {cause}; the next run will try again"]
        store.mark_told(number)
    return warnings


def _of_run(name: str, record: Record) -> Json:
    alerts = [{"path": cut(one["path"]), "rule": one["rule"], "text": cut(one["text"])} for one in record.alerts]
    heading = f"{len(alerts)} alert{'s' * (len(alerts) > 1)} in run {record.number} of {printable(name)}"
    told = payload(name, heading, [alert["text"] for alert in alerts], record.number, record.time)
    return told | {"alerts": alerts[:MOST_LISTED]}


def payload(name: str, heading: str, items: list[str], run: int | None, time: str) -> Json:
    """What every message holds. Its `text` is for a chat service."""
    more = [f"and {len(items) - MOST_LISTED} more"] if len(items) > MOST_LISTED else []
    lines = [f"regreport: {heading}", *(f"- {item}" for item in items[:MOST_LISTED]), *more]
    text = ACTIVE.sub("\\g<0>\u200b", html.escape("\n".join(lines), quote=False))
    return {"text": text, "spec": printable(name), "run": run, "time": time, "alerts": []}


def cut(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else f"{text[: LONGEST_TEXT - 1]}…"
