"""What a scheduler has to run, and when: at the same times every hour, day, week or month."""

import json
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from regreport.core.problems import refuse
from regreport.spec.load import LoadedSpec
from regreport.system.output.names import marked
from regreport.system.secrets import VARIABLE

HOUR, DAY, WEEK = 60, 24 * 60, 7 * 24 * 60  # in minutes
UNITS = {"m": 1, "min": 1, "minute": 1, "h": HOUR, "hour": HOUR, "d": DAY, "day": DAY, "w": WEEK, "week": WEEK}
ADVERBS = {"hourly": "hour", "daily": "day", "weekly": "week", "monthly": "month"}
USUAL_TIME = "06:00"
CHOICES = "choose hour, day, week or month, minutes that divide an hour (15m), or hours that divide a day (6h)"
# No scheduler can hold a line break, another control character, or bytes that are not text.
UNWRITABLE = r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]"


@dataclass(frozen=True)
class Timing:
    days: Literal["all", "monday", "first"]
    step: int  # minutes between the runs of one day
    start: int  # minutes from midnight to the first of them

    @property
    def minutes(self) -> list[int]:
        return list(range(self.start % HOUR, HOUR, self.step))

    @property
    def hours(self) -> list[int]:
        return list(range(self.start // HOUR, 24, max(self.step // HOUR, 1)))

    @property
    def first_time(self) -> str:
        return f"{self.start // HOUR:02}:{self.start % HOUR:02}"

    @property
    def cron(self) -> str:
        day, weekday = {"all": ("*", "*"), "monday": ("*", "1"), "first": ("1", "*")}[self.days]
        return f"{clock_field(self.minutes, 60)} {clock_field(self.hours, 24)} {day} * {weekday}"

    def __str__(self) -> str:
        if self.step < DAY:
            count, unit = (self.step // HOUR, "hour") if self.step >= HOUR else (self.step, "minute")
            return f"every {f'{count} {unit}s' if count > 1 else unit} from {self.first_time}"
        days = {"all": "every day", "monday": "every Monday", "first": "on the 1st of every month"}[self.days]
        return f"{days} at {self.first_time}"


def clock_field(values: list[int], possible: int, digits: int = 1) -> str:
    return "*" if len(values) == possible else ",".join(f"{value:0{digits}}" for value in values)


def read_timing(every: str, at: str | None) -> Timing:
    time, word = _read_time(USUAL_TIME if at is None else at), every.strip().lower()
    found = re.fullmatch(r"([0-9]{1,6})?\s*([a-z]+?)s?", ADVERBS.get(word, word))
    if not found or found[2] not in (*UNITS, "month") or found[0].endswith("ms"):
        raise refuse(f"`{every}` is not an interval", CHOICES)
    count = int(found[1] or 1)
    if (count, found[2]) == (1, "month"):
        return Timing("first", DAY, time)
    step = count * UNITS.get(found[2], 0)
    if step == WEEK:
        return Timing("monday", DAY, time)
    if step and (HOUR % step == 0 or (step % HOUR == 0 and DAY % step == 0)):
        return Timing("all", step, time % step)
    raise refuse(f"`{every}` is not an interval that a schedule by the clock can keep", CHOICES)


def _read_time(text: str) -> int:
    found = re.fullmatch(r"([01]?[0-9]|2[0-3])[:.]([0-5][0-9])", text.strip())
    if not found:
        raise refuse(f"`{text}` is not a time of day", "write it on the 24-hour clock, as in 07:30")
    return int(found[1]) * HOUR + int(found[2])


@dataclass(frozen=True)
class Task:
    spec: Path
    output: Path
    specs: list[LoadedSpec]  # the spec itself, and then its parts

    @property
    def name(self) -> str:
        return task_name(self.spec)

    @property
    def command(self) -> list[str]:
        """With -P, no file in the scheduler's working folder is taken for a library."""
        return [sys.executable, "-P", "-m", "regreport", "run", str(self.spec), "--output", str(self.output)]

    @property
    def variables(self) -> list[str]:
        """Their names. Their values are never looked at."""
        return sorted(set(VARIABLE.findall(json.dumps([one.document.content for one in self.specs]))))

    @property
    def variables_file(self) -> str:
        """From the home folder."""
        return f".config/regreport/{self.name}.env"

    def variables_note(self) -> list[str]:
        opening = f"# Put the values in ~/{self.variables_file}, readable by you alone (chmod 600):"
        return [opening, *(f"#   {name}='...'" for name in self.variables)] if self.variables else []


def task_name(spec: Path) -> str:
    """Safe as the name of a file, a unit or a task, and different for each spec."""
    return f"regreport-{marked(spec.stem, spec.as_posix()).replace('--', '-')}"


def require_writable(words: Iterable[str], scheduler: str, forbidden: str = UNWRITABLE) -> None:
    for word in words:
        if found := re.search(f"{UNWRITABLE}|{forbidden}", word):
            raise refuse(f"{scheduler} cannot hold the {found[0]!a} in `{word}`", "rename or move that file or folder")
