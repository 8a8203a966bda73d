"""When a form received a response, from the columns of time in its export, and when a workbook was saved."""

import math
import re
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from itertools import pairwise
from pathlib import Path

from regreport.data.reading.formats.plain_rows import Rows
from regreport.data.reading.values.cells import one_line
from regreport.data.reading.values.dates import ORDERS, read_dates
from regreport.grading.roster import folded

# Google Forms, Microsoft Forms and Moodle, in English and Indonesian.
TIME_HEADS = re.compile(
    r"time ?stamp|(cap|stempel) waktu|(start|completion|last modified|submission) time|started( on)?|completed"
    r"|submitted( on| at)?|last modified( submission)?|date|tanggal|waktu( mulai| selesai| penyelesaian| pengumpulan)?"
    r"|(waktu )?terakhir (diubah|dimodifikasi)|dimulai( pada)?|selesai( pada)?"
)
CLOCK = re.compile(r"[ T]\d\d?[:.]\d\d")
ZONE = re.compile(
    r"(?i:(?P<local>.*[:.]\d\d(?: ?[ap]m)?)) ?"
    r"(?:(?:GMT|UTC)?(?P<sign>[-+])(?P<hours>[01]?\d)(?::?(?P<minutes>[0-5]\d))?|(?P<name>Z|[A-Z]{3,4}))"
)
ZONES = {"Z": 0, "UTC": 0, "GMT": 0, "WIB": 7, "WITA": 8, "WIT": 9}
SERIAL = re.compile(r"[456]\d{4}[.,]\d+")  # a spreadsheet's count of days, in a cell that lost its format
SERIAL_ZERO, UNIX_ZERO = datetime(1899, 12, 30), datetime(1970, 1, 1)
SAVED = re.compile(rb"<dcterms:modified[^>]*>(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)[.\d]*Z<")
LONGEST_PROPERTIES = 100_000  # bytes
BLANKS_YEAR = b"2000"  # the date in the workbook that was handed out, which some programs leave

Readings = dict[str, datetime]  # by the order of day and month that gives it


@dataclass(frozen=True)
class Stamp:
    head: str  # of its column
    readings: Mapping[str, datetime]

    @property
    def moments(self) -> list[datetime]:
        """Two, if the export does not show whether 01/02 is in January."""
        return sorted(set(self.readings.values()))

    def compared(self, other: "Stamp") -> int | None:
        """1 if this is later, 0 if they are equal, -1 if it is earlier, and None if that depends on the reading."""
        shared = self.readings.keys() & other.readings.keys() if self.head == other.head else set()
        pairs = [(self.readings[order], other.readings[order]) for order in shared]  # one form has one order
        signs = {_compared(*pair) for pair in pairs or [(a, b) for a in self.moments for b in other.moments]}
        return signs.pop() if len(signs) == 1 else None

    def may_equal(self, other: "Stamp") -> bool:
        """A spreadsheet that saves an export again drops the seconds."""
        pairs = [(a.replace(tzinfo=None), b.replace(tzinfo=None)) for a in self.moments for b in other.moments]
        return any(a in (b, b.replace(second=0)) for a, b in pairs)


def _compared(one: datetime, other: datetime) -> int:
    """A time without a zone is taken to be in the other's."""
    if not (one.tzinfo and other.tzinfo):
        one, other = one.replace(tzinfo=None), other.replace(tzinfo=None)
    return (one > other) - (one < other)


def saved_at(workbook: Path) -> str:
    """In UTC, by the workbook's own properties, since a download resets a file's time. Empty if it does not say."""
    with (
        suppress(OSError, LookupError, RuntimeError, EOFError, zipfile.BadZipFile, zlib.error),
        zipfile.ZipFile(workbook) as archive,
        archive.open("docProps/core.xml") as properties,
    ):
        if (found := SAVED.search(properties.read(LONGEST_PROPERTIES))) and not found[1].startswith(BLANKS_YEAR):
            return found[1].decode()
    return ""


def time_columns(heads: Mapping[int, str], rows: Rows) -> list[int]:
    """Among these columns, those headed as a form's times; failing that, one that is full of dates with a time."""
    named = [at for at, head in heads.items() if TIME_HEADS.fullmatch(folded(head))]
    with_clock = (at for at in heads if all(map(CLOCK.search, _column(rows, at))))
    return named or [at for at in with_clock if all(map(_readings, _column(rows, at)))][:1]


def _column(rows: Rows, at: int) -> list[str]:
    return [row[at] if at < len(row) else "" for row in rows]


def read_stamps(heads: Sequence[str], places: Sequence[int], rows: Rows) -> tuple[list[Stamp | None], bool]:
    """For each row its latest time, since a response is started, completed and perhaps changed.

    Also whether a lower row came later: not if the table was sorted, or a time cannot be read.
    """
    if not places:
        return [None] * len(rows), True
    columns = [_column(rows, at) for at in places]
    read = [[_readings(cell) for cell in column] for column in columns]
    every = [readings for column in read for readings in column if readings]
    orders = [order for order in ORDERS if all(order in readings for readings in every)] or ORDERS
    is_half_converted = _is_half_converted([cell for column in columns for cell in column], every)
    stamps: list[Stamp | None] = []
    for cells in zip(*read, strict=True):
        times = {order: [own[order] for own in cells if order in own] for order in orders}
        latest = {order: max(found, key=lambda at: at.replace(tzinfo=None)) for order, found in times.items() if found}
        if is_half_converted and latest and (stored := next(iter(latest.values()))).day <= 12:
            latest = {"as_stored": stored, "swapped": stored.replace(month=stored.day, day=stored.month)}
        stamps.append(Stamp(folded(heads[places[0]]), latest) if latest else None)
    is_read = all(stamp or not any(cells) for stamp, *cells in zip(stamps, *columns, strict=True))
    return stamps, is_read and all(a.compared(b) in (-1, 0) for a, b in pairwise(filter(None, stamps)))


def _is_half_converted(cells: Sequence[str], read: Sequence[Readings]) -> bool:
    """A spreadsheet set to the other order leaves 15/03 as text, and makes the 3rd of May of 05/03."""
    converted = [int(cell[8:10]) for cell in cells if re.match(r"\d{4}-\d\d-\d\d", cell)]
    return bool(converted) and max(converted) <= 12 and any(len(readings) == 1 for readings in read)


def _readings(cell: str) -> Readings:
    text = one_line(cell).replace(" pukul ", " ").replace(" at ", " ")
    if SERIAL.fullmatch(text):
        return dict.fromkeys(ORDERS, _after(SERIAL_ZERO, float(text.replace(",", "."))))
    zoned = ZONE.fullmatch(text[:100])
    dates, zone = read_dates([zoned["local"] if zoned else text]), _zone(zoned) if zoned else None
    days = zip(ORDERS, (dates.day_first[0], dates.month_first[0]), strict=True)
    return {order: _after(UNIX_ZERO, day).replace(tzinfo=zone) for order, day in days if not math.isnan(day)}


def _after(start: datetime, days: float) -> datetime:
    return start + timedelta(seconds=round(days * 86400))


def _zone(written: re.Match[str]) -> timezone | None:
    if written["name"]:
        return timezone(timedelta(hours=ZONES[written["name"]])) if written["name"] in ZONES else None
    offset = timedelta(hours=int(written["hours"]), minutes=int(written["minutes"] or 0))
    return timezone(-offset if written["sign"] == "-" else offset)
