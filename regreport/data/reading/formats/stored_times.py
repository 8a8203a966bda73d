"""The dates and durations of SPSS and Stata, which are numbers that a display format marks.

The library's own conversion fails a whole file on one date after the year 9999, and wraps durations at 24 hours.
"""

import re
from datetime import timedelta
from typing import Literal

import numpy as np
import numpy.typing as npt

from regreport.core.arrays import Floats
from regreport.core.table import EPOCH, Column
from regreport.data.reading.values.cells import Cells, cells_of

DAY = 86_400
ORIGINS = {"spss": np.datetime64("1582-10-14", "s"), "stata": np.datetime64("1960-01-01", "s")}
DISPLAYS = [  # with what each shows, and its unit in seconds
    (r"(DATETIME|YMDHMS)[0-9.]*", "moment", 1),
    (r"([AEJS]?DATE|QYR|MOYR|WKYR)[0-9.]*", "day", 1),
    (r"[DM]?TIME[0-9.]*", "duration", 1),
    (r"%-?t[cC](HH|hH|Hh|hh|MM|mm|SS|ss|[:._]|s|[aA]\.?[mM])+", "duration", 0.001),
    (r"%-?t[cC].*", "moment", 0.001),
    (r"%-?t?d.*", "day", DAY),
]
FIRST, LAST = np.datetime64("0001-01-01"), np.datetime64("9999-12-31")
MOST_SECONDS = 1e13  # which NumPy's dates and Python's durations both hold

Moments = npt.NDArray[np.datetime64]


def as_displayed(numbers: Floats, display: str, format: str) -> Cells | Column:
    kind, unit = next(((kind, unit) for pattern, kind, unit in DISPLAYS if re.fullmatch(pattern, display)), ("", 1))
    if not kind:
        return Column("number", numbers)
    seconds = np.clip(numbers * unit, -MOST_SECONDS, MOST_SECONDS)
    if kind == "duration":
        return cells_of([None if np.isnan(count) else timedelta(seconds=count) for count in seconds.tolist()])
    moments = ORIGINS[format] + np.floor(seconds).astype("timedelta64[s]")
    if kind == "moment" and are_in_calendar(moments):
        return Column("date", (seconds + (ORIGINS[format] - np.datetime64(EPOCH)) / np.timedelta64(1, "s")) / DAY)
    return date_texts(moments, "D" if kind == "day" else "s")


def are_in_calendar(moments: Moments) -> bool:
    days = moments.astype("datetime64[D]")
    return not ((days < FIRST) | (days > LAST)).any()


def date_texts(moments: Moments, unit: Literal["D", "s"]) -> Cells:
    """As text, a date outside the calendar is named if its column is used, and does no harm otherwise."""
    return cells_of(np.where(np.isnat(moments), "", np.datetime_as_string(moments, unit)).tolist())
