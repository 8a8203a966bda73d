"""Dates as people write them: 31/01/2024, 17 Agustus 2024, Jan-2018, with or without a time."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.table import EPOCH, NUMBER
from regreport.data.reading.values.cells import plain_signs

MONTH_NAMES = [
    "januari january",
    "februari february pebruari",
    "maret march mrt",
    "april",
    "mei may",
    "juni june",
    "juli july",
    "agustus august agt ags agst agust",
    "september sept",
    "oktober october",
    "november nopember",
    "desember december",
]
MONTHS = {
    word: month for month, names in enumerate(MONTH_NAMES, 1) for name in names.split() for word in (name, name[:3])
}
WEEKDAY = r"(?:(?:senin|selasa|rabu|kamis|jum'?at|sabtu|minggu|ahad|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*),? )?"
TIME = (
    r"(?:(?:,? |t)(?P<hour>\d\d?)[:.](?P<minute>[0-5]\d)(?:[:.](?P<second>[0-5]\d)(?:\.\d+)?)?"
    r" ?(?P<half>[ap]m)?(?: ?(?:z|utc|wita?|wib|(?:gmt)?[-+]\d\d?(?::?\d\d)?))?)?"
)
YEAR, NAME = r"(?P<year>\d{4}|\d\d)", r"(?P<name>[a-z]{3,9})\.?"
LAYOUTS = [
    f"(?ai){WEEKDAY}{layout}{TIME}"  # compiled on first use, since most files have no dates
    for layout in [
        r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        r"(?P<first>\d\d?)(?P<mark>[-/.])(?P<next>\d\d?)(?P=mark)(?P<year>\d{4})",
        r"(?P<first>\d\d?)/(?P<next>\d\d?)/(?P<year>\d\d)",
        r"(?P<first>\d\d)-(?P<next>\d\d)-(?P<year>\d\d)",
        rf"(?P<day>\d\d?)[-/ ]?{NAME}[-/ ]?{YEAR}",
        rf"{NAME} (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{{4}})",
        rf"{NAME}(?:[-/ _]|, )?(?P<year>\d{{4}})",
        rf"{NAME}(?:[-/ ]| ?['’])(?P<year>\d\d)",
        rf"(?P<year>\d{{4}})[-/ ]{NAME}",
    ]
]
TWO_PARTS = re.compile(r"[-/. _'’A-Za-z][0-9]{2}|[0-9]{4}[-/. ]")
LONGEST = 60
MONTH_AND_NUMBER = re.compile(r"([A-Za-z]{3,9})\.?([-/ ])([0-9][0-9])")
BIRTH = re.compile(r"lahir|birth|born|\bdob\b|\bttl\b", re.I)
USUAL_START = 1969  # of the hundred years that two digits stand for, as in R
PRESENT = 29  # about where the years that data can have end, in two digits; a fixed figure, so that runs repeat
SERIAL_EPOCH = (date(1899, 12, 30) - EPOCH).days  # a spreadsheet's day 0
SERIALS = (3000, 73051)  # 1908 to 2099; a smaller number is more likely a year
ORDERS = ("day_first", "month_first")


@dataclass(frozen=True, eq=False)
class Dates:
    """Days since 1970 under each order of day and month, NaN for a text that is no date in that order."""

    day_first: Floats
    month_first: Floats
    short_years: frozenset[int]  # those written with two digits

    @property
    def orders_shown(self) -> set[str]:
        day, month = np.isfinite(self.day_first), np.isfinite(self.month_first)
        return {order for order, only in zip(ORDERS, (day & ~month, month & ~day), strict=True) if only.any()}


def read_dates(words: Sequence[str], start: int = USUAL_START) -> Dates:
    """A year of two digits is among the hundred from `start`."""
    day_first, month_first, years = np.array([_days(word, start) for word in words]).reshape(-1, 3).T
    is_short = (years < 100) & (np.isfinite(day_first) | np.isfinite(month_first))
    return Dates(day_first, month_first, frozenset(map(int, np.unique(years[is_short]))))


def is_date(word: str) -> bool:
    return not all(map(math.isnan, _days(word, USUAL_START)[:2]))


def century_start(years: Collection[int], name: str) -> int | None:
    """The first year of a column of two-digit years, which are kept together. None if they leave no clear gap."""
    ordered = sorted(years)
    gaps = {
        (end - begin) * (3 if (PRESENT - begin) % 100 < end - begin else 1): end % 100
        for begin, end in pairwise([*ordered, ordered[0] + 100])
    }
    first = gaps[max(gaps)]
    if max(gaps) < 10:
        return None
    is_past = first != ordered[0] or first > PRESENT + 5 or ordered[-1] >= USUAL_START % 100
    return first + (1900 if is_past or (ordered[-1] > PRESENT and BIRTH.search(name)) else 2000)


def lack_years(words: Sequence[str]) -> bool:
    """Whether texts such as Apr 22, in the order of their rows, are days of one year and not months of several."""
    cells = [found.groups() for word in words if (found := MONTH_AND_NUMBER.fullmatch(word))]
    months, numbers = {cell[0].lower() for cell in cells}, {int(cell[2]) for cell in cells}
    if not cells or not numbers <= set(range(1, 32)):
        return False
    if any(re.fullmatch(r"[A-Za-z]{3,9} [0-9]", word) for word in words):
        return True
    is_monthly = len(months) == 12 and len(numbers) < 28 and len(cells) > 9 * len(numbers)
    if is_monthly or len(numbers) <= (len(months) if cells[0][1] == " " else 12):
        return False
    return sum((one[0] == other[0]) - (one[2] == other[2]) for one, other in pairwise(cells)) > 0


def numbered_days(numbers: Floats) -> Floats:
    """Days since 1970 for a spreadsheet's serial numbers, and for 20240131 and 202401. NaN for other numbers."""
    days = np.where((numbers >= SERIALS[0]) & (numbers < SERIALS[1]), numbers + SERIAL_EPOCH, np.nan)
    distinct, places = np.unique(numbers, return_inverse=True)
    digits = (re.fullmatch(r"((?:1[89]|2[01])\d\d)(\d\d)(\d\d)?", f"{number:.15g}") for number in distinct.tolist())
    spelled = [_day(int(found[1]), int(found[2]), int(found[3] or 1)) if found else np.nan for found in digits]
    return np.where(np.isnan(days), np.array(spelled)[places], days)


def _days(word: str, start: int) -> tuple[float, float, float]:
    """With the day first, with the month first, and the year as it is written."""
    word = plain_signs(word).replace("/ ", "/")
    is_likely = len(word) <= LONGEST and TWO_PARTS.search(word) and not NUMBER.fullmatch(word)
    match = is_likely and next(filter(None, (re.fullmatch(layout, word) for layout in LAYOUTS)), None)
    if not match:
        return np.nan, np.nan, np.nan
    parts = match.groupdict()
    written = int(parts["year"])
    year = written if len(parts["year"]) == 4 else start + (written - start) % 100
    hour = int(parts["hour"] or 0)
    if parts["half"]:
        hour = hour % 12 + 12 * (parts["half"].lower() == "pm")
    time = (hour + int(parts["minute"] or 0) / 60 + int(parts["second"] or 0) / 3600) / 24 if hour < 24 else np.nan
    if "first" in parts:
        first, following = int(parts["first"]), int(parts["next"])
        return _day(year, following, first) + time, _day(year, first, following) + time, written
    month = MONTHS.get(parts["name"].lower(), 0) if "name" in parts else int(parts["month"])
    days = _day(year, month, int(parts.get("day", 1))) + time
    return days, days, written


def _day(year: int, month: int, day: int) -> float:
    try:
        return (date(year, month, day) - EPOCH).days
    except ValueError:
        return np.nan
