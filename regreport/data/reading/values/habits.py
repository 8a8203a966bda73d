"""What a column shows in all of its files about how it is written, so that each of them is read alike.

The files are those of a stack, or the main file and the cases to predict.
"""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import median
from typing import TypeVar

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.problems import InputError
from regreport.data.reading.values.decimal_marks import OPEN, Context, decimal_mark, marks_shown
from regreport.data.reading.values.draft import Draft, sample
from regreport.data.reading.values.measures import Census, united
from regreport.data.reading.values.numbers import UNITS

PERCENT = UNITS.index("%")
CERTAIN, BY_ITS_FILE, BY_CUSTOM, UNKNOWN = range(4)  # how well a file's own cells settle their size

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Sizes:
    """One file's numbers, as that file alone would have them read."""

    typical: float
    low: float
    high: float
    certainty: int
    marks: frozenset[str]  # the decimal marks that they show
    unit: int
    has_thousands: bool  # its cells such as 1.800 were read as thousands


@dataclass(frozen=True, eq=False)
class Habits:
    census: Census = field(default_factory=Census)
    sizes: Sequence[Sizes] = ()  # of each file that has numbers, in order
    orders: frozenset[str] = frozenset()  # of day and month
    years: frozenset[int] = frozenset()  # those written with two digits
    is_shared: bool = False  # by several files, whose categories are joined afterwards
    main: "Habits | None" = None  # for the cases to predict

    @cached_property
    def marks(self) -> frozenset[str]:
        return frozenset().union(*(file.marks for file in self.sizes))

    @cached_property
    def surest(self) -> Sizes | None:
        """The files that leave the least doubt, taken together."""
        best = min((file.certainty for file in self.sizes), default=None)
        return _together([file for file in self.sizes if file.certainty == best])

    @cached_property
    def with_unit(self) -> Sizes | None:
        """The files that have a currency or percent sign, taken together. The first gives the unit."""
        return _together([file for file in self.sizes if file.unit])

    @cached_property
    def is_split(self) -> bool:
        """Whether even the surest files read their cells in opposite ways, and so end far apart."""
        files = [file for file in self.sizes if self.surest and file.certainty == self.surest.certainty != CERTAIN]
        small, large = ([file.typical for file in files if file.has_thousands == side] for side in (False, True))
        return bool(small and large) and median(large) > 30 * median(small)

    def date_order(self, context: Context) -> str | None:
        """By the file, by the column's other files, or by a decimal comma, which no month-first country uses."""
        if context.order or self.orders:
            return context.order or (min(self.orders) if len(self.orders) == 1 else None)
        return "day_first" if context.mark == "," else None

    def settled(self, context: Context) -> "Habits":
        """The cases to predict follow the order that the main file was read in, whatever settled it."""
        order = self.date_order(context)
        return self if self.orders or not order else replace(self, orders=frozenset([order]))


def _together(files: Sequence[Sizes]) -> Sizes | None:
    if not files:
        return None
    low, high = min(file.low for file in files), max(file.high for file in files)
    return replace(files[0], typical=median(file.typical for file in files), low=low, high=high)


def habits_of(drafts: Sequence[Draft], main: Habits | None = None) -> Habits:
    """From one column's draft in each file that has it."""
    earlier = main or Habits()
    has_measures = bool(earlier.census.words) or any(draft.has_measures for draft in drafts)
    census = united([earlier.census, *(draft.census(has_measures) for draft in drafts)])
    sizes = list(earlier.sizes)
    for draft in drafts:
        with suppress(InputError):  # it is raised again when the column is typed
            sizes += filter(None, [sizes_of(draft.measured(census))])
    dates = [draft.dates for draft in drafts if draft.dates]
    orders = earlier.orders.union(*(found.orders_shown for found in dates))
    years = earlier.years.union(*(found.short_years for found in dates))
    return Habits(census, sizes, orders, years, len(drafts) > 1 or main is not None, main)


def sizes_of(draft: Draft) -> Sizes | None:
    numbers, context = draft.numbers, draft.context
    if not draft.is_numeric:
        return None
    has_text = draft.cells.text is not None
    marks, mark = (marks_shown(numbers), decimal_mark(numbers, context)) if has_text else (set(), ".")
    if draft.trimmed_mark:
        certainty, marks = BY_CUSTOM, set()
    elif marks or not has_text or not numbers.has(*OPEN.values()).any():
        certainty = CERTAIN
    else:
        certainty = BY_ITS_FILE if context.shown or context.stated else BY_CUSTOM
    if not len(found := sample(draft.scaled(numbers.read_with(mark or ".")))):
        return None
    low, typical, high = (float(found[int(share * len(found))]) for share in (0.1, 0.5, 0.9))
    has_thousands = has_text and bool(numbers.has(OPEN["," if mark == "." else "."]).any())
    unit = int(numbers.units.max())
    return Sizes(typical, low, high, certainty if mark else UNKNOWN, frozenset(marks), unit, has_thousands)


def shared_mark(draft: Draft, habits: Habits) -> str | None:
    """As `decimal_mark`, for a column that may show its mark, or how large its numbers are, in other files."""
    numbers, context = draft.numbers, draft.context
    own = decimal_mark(numbers, context)
    sizes = sizes_of(draft) if habits.is_shared else None
    if sizes is None or sizes.certainty == CERTAIN or marks_shown(numbers):
        return own
    shown = next(iter(habits.marks)) if len(habits.marks) == 1 else None
    by_size = fitting({mark: draft.scaled(numbers.read_with(mark)) for mark in ".,"}, sizes, habits)
    if shown and shown == by_size:
        return shown
    if context.stated:
        return context.stated
    if by_size:
        is_opposed = own != by_size and (shown or (own and context.shown))
        return None if is_opposed else by_size
    if shown:
        return own if own == shown or context.shown else None
    return None if habits.is_split else own


def fitting(readings: Mapping[T, Floats], own: Sizes, habits: Habits) -> T | None:
    """The reading whose size is clearly nearest to that in the files that leave less doubt, or in the main file."""
    usual = (habits.main or habits).surest
    if usual is None or (habits.main is None and usual.certainty >= own.certainty):
        return None
    return _nearest({key: float(np.median(sample(values))) for key, values in readings.items()}, usual.typical)


def percent_factor(own: Sizes, habits: Habits) -> float | None:
    """What puts a file on the first file's scale, as a workbook stores 8% as 0.08. None if that is in doubt."""
    usual = habits.with_unit
    if usual is None or usual.unit != PERCENT:
        return 1
    factor, first = _to_percent(own, usual), _to_percent(habits.sizes[0], usual)
    return factor / first if factor and first else None


def _to_percent(file: Sizes, usual: Sizes) -> int | None:
    if file.unit:
        return 1
    fits = [factor for factor in (1, 100) if usual.low <= factor * file.typical <= usual.high]
    nearest = fits[0] if len(fits) == 1 else _nearest({1: file.typical, 100: 100 * file.typical}, usual.typical)
    return nearest or (1 if file.high > 1 else None)


def _nearest(sizes: Mapping[T, float], usual: float) -> T | None:
    """Of two, the one that is at least ten times nearer."""
    distances = {key: abs(math.log10(size) - math.log10(usual)) for key, size in sizes.items()}
    near, far = sorted(distances, key=distances.__getitem__)
    return near if distances[far] - distances[near] >= 1 else None
