"""Giving each column of cells its type, with a fault wherever two readings remain."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from regreport.core.arrays import Floats, Mask
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, in_rows, listing, refuse
from regreport.core.table import NUMBER, Column
from regreport.data.preparing.chronology import first_days
from regreport.data.preparing.convert import from_words, stray_cells
from regreport.data.reading.record import quoted
from regreport.data.reading.values.cells import MISSING, SIGNS_AMONG_NUMBERS, is_missing
from regreport.data.reading.values.dates import ORDERS, Dates, century_start, numbered_days, read_dates
from regreport.data.reading.values.draft import Draft
from regreport.data.reading.values.habits import Habits
from regreport.data.reading.values.levels import signs_for_missing, usual_spellings
from regreport.data.reading.values.numbers import Form
from regreport.data.reading.values.quantities import quantities

ISO = re.compile(r"\d{4}-\d\d-\d\d.*")


def typed(draft: Draft, habits: Habits) -> Column:
    """Raises InputError if the column cannot be read in one way only."""
    draft = _measured(draft, habits)
    if not (draft.numbers.forms == Form.WORD).any() and (habits.census.bare_count or not _are_flags(draft)):
        values = quantities(draft, habits)
        _note_signs(draft, draft.numbers.forms == Form.SIGN)
        return Column("number", values)
    if draft.is_numeric or draft.measure:
        return _plain(draft, Column("number", quantities(draft, habits)), ())
    if draft.dates is None:
        return from_words(draft.written.values, _merged(draft, habits))
    days = _days(draft, draft.dates, habits)
    if (stray := np.isnan(days) & (draft.numbers.forms >= Form.WORD)).any():
        cells = stray_cells(stray, draft.written, draft.rows)
        cause = phrase("`{name}` looks like dates, but holds {cells}", name=draft.name, cells=cells)
        raise refuse(cause, "correct those cells, recode them as NA, or give the column the type `factor`")
    column, is_known = Column("date", days), np.isfinite(days)
    if not ISO.fullmatch(word := draft.word(is_known)):
        draft.notes.append(("dates", {"column": draft.name, "written": word, "read": column.text(days[is_known][0])}))
    return column


def in_plain(draft: Draft, habits: Habits, keep: Collection[str], wanted: str | None) -> Column:
    """As categories, with numbers and dates spelled plainly so that recoding the other cells completes the column.

    The texts in `keep` stay as they are written. The `wanted` type settles what the cells alone leave in doubt.
    """
    if wanted == "date":
        return _plain(draft, Column("date", _wanted_days(draft, habits)), keep)
    draft = _measured(draft, habits, keep, wanted == "number")
    if draft.dates is not None:
        return _plain(draft, Column("date", _days(draft, draft.dates, habits)), keep)
    has_numbers = (draft.numbers.forms > Form.WORD).any()
    if not (draft.is_numeric or draft.measure or (keep and has_numbers)):
        return from_words(draft.written.values, _merged(draft, habits, keep), infer=not keep)
    read = Column("number", quantities(draft, habits))
    return _plain(draft, read, keep, None if draft.is_numeric else _merged(draft, habits, keep))


def check_codes(draft: Draft, column: Column, codes: Collection[float]) -> None:
    """The user decides, since 8888 for rain that was too little to measure may well be meant as 0."""
    if column.kind == "number" and codes and (where := np.isin(column.values, list(codes))).any():
        cause = phrase(
            "`{name}` holds {codes}, first {in_rows}, which the file's notes give as no measurement",
            name=draft.name,
            codes=listing([f"`{code:.0f}`" for code in np.unique(column.values[where])]),
            in_rows=in_rows([draft.rows[np.argmax(where)]]),
        )
        hint = "recode each as NA or as the number to use, or give the column the type `number` to keep it"
        raise refuse(cause, hint)


def _measured(draft: Draft, habits: Habits, keep: Collection[str] = (), is_wanted: bool = False) -> Draft:
    census = habits.census.without(keep)
    if habits.main is None:
        return draft.measured(census, is_wanted)
    # The cases to predict get the benefit of the doubt only if the main file needed it, and cannot change its reading.
    main, old = habits.main.census.without(keep), None
    with suppress(InputError):
        old = main.measures(draft.name, False)
    is_wanted = is_wanted and old is None and bool(main.words)
    old, new = old or (main.measures(draft.name, True) if is_wanted else None), census.measures(draft.name, is_wanted)
    if old and new and any(old.value_of(text) != new.value_of(text) for text in old.places):
        cause = "`{name}` has other units here than in the main file"
        raise draft.refuse(cause, "write the column in one way in every file")
    return draft.measured(census, is_wanted)


def _are_flags(draft: Draft) -> bool:
    """A star is a missing number only where there are numbers."""
    if not draft.numbers.has(Form.SIGN).any() or draft.is_numeric:
        return False
    return any(level.lower() in SIGNS_AMONG_NUMBERS for level in draft.written.levels)


def _wanted_days(draft: Draft, habits: Habits) -> Floats:
    """Of dates, periods such as Q1 2022, and numbers that stand for dates."""
    written = draft.written
    days = _days(draft, draft.dates or read_dates(written.levels), habits)
    is_plain = draft.numbers.has(Form.STORED, Form.BARE, Form.POINT, Form.COMMA)
    numbers = numbered_days(np.where(is_plain, draft.numbers.values, np.nan))
    is_word = draft.numbers.forms == Form.WORD
    others = np.where(is_word, written.per_level(first_days(written.levels).tolist()), numbers)
    return np.where(np.isnan(days), others, days)


def _plain(draft: Draft, read: Column, keep: Collection[str], words: list[str] | None = None) -> Column:
    """`words` are what the distinct texts become where they were not `read`."""
    written = draft.written
    if not keep and np.array_equal(np.isnan(read.values), draft.numbers.forms < Form.WORD):
        return read
    words = words or [word if word in keep or not is_missing(word) else "" for word in written.levels]
    codes = written.values.copy()
    is_kept = written.per_level([word in keep for word in written.levels]) == 1
    rows = np.flatnonzero(np.isfinite(read.values) & ~is_kept)
    _, firsts, inverse = np.unique(codes[rows] * 2 + (draft.numbers.forms[rows] == Form.STORED), True, True)
    codes[rows] = len(words) + inverse
    for row in rows[firsts]:
        word, value = written.text(written.values[row]), float(read.values[row])
        is_plain = read.kind == "number" and NUMBER.fullmatch(word) and float(word) == value
        words.append(word if is_plain else read.text(value))
    occurs = np.isin(np.arange(len(words)), codes)
    return from_words(codes, [word if used else "" for word, used in zip(words, occurs, strict=True)], infer=False)


def _days(draft: Draft, dates: Dates, habits: Habits) -> Floats:
    written, order = draft.written, habits.date_order(draft.context)
    if dates.short_years:
        if (start := century_start(dates.short_years | habits.years, draft.name)) is None:
            cause = "the two-digit years in `{name}` do not show their century"
            raise draft.refuse(cause, "write the years with four digits")
        dates = read_dates(written.levels, start)
    day, month = written.per_level(dates.day_first.tolist()), written.per_level(dates.month_first.tolist())
    by_day, by_month = np.isfinite(day), np.isfinite(month)
    if len(shown := dates.orders_shown) > 1:
        cause = "`{name}` has dates in two orders: {cell} and {other_cell}"
        raise draft.refuse(cause, "write them in one way", by_day & ~by_month, by_month & ~by_day)
    is_open = by_day & by_month & (day != month)
    if shown and not is_open.any():
        _check_swapped(draft, by_day != by_month)
    order = shown.pop() if shown else order
    if order is None and is_open.any():
        hint = phrase("add `dates: {order}` or `dates: {other_order}`", order=ORDERS[0], other_order=ORDERS[1])
        raise draft.refuse("in `{name}`, {cell} could have the day or the month first", hint, is_open)
    return month if order == "month_first" else day


def _check_swapped(draft: Draft, are_text: Mask) -> None:
    """A spreadsheet that expects the other order converts the dates that it can, wrongly, and leaves the rest."""
    days = [int(word[8:10]) if ISO.fullmatch(word) else np.nan for word in draft.written.levels]
    converted = draft.written.per_level(days)
    if np.isfinite(converted).any() and np.nanmax(converted) <= 12:
        cause = "`{name}` mixes {cell} and {other_cell}, whose day and month may be swapped"
        raise draft.refuse(cause, "write them in one way", are_text, np.isfinite(converted))


def _merged(draft: Draft, habits: Habits, keep: Collection[str] = ()) -> list[str]:
    """Each text in the commonest spelling of those that are one category; empty if it means missing."""
    levels, codes = draft.written.levels, draft.written.values.astype(np.intp)
    signs = signs_for_missing(levels) - set(keep)
    _note_signs(draft, np.array([level in signs for level in levels])[codes])
    words = ["" if level in signs or level in MISSING else level for level in levels]
    usual = {} if habits.is_shared else usual_spellings(draft.name, replace(draft.written, levels=tuple(words)), keep)
    for word, read in usual.items():
        draft.notes.append(("merged_levels", {"column": draft.name, "written": quoted(word), "read": quoted(read)}))
    return [usual.get(word, word) for word in words]


def _note_signs(draft: Draft, where: Mask) -> None:
    if where.any() and draft.cells.text is not None:
        words: Sequence[str] = [draft.written.text(code) for code in np.unique(draft.written.values[where])]
        draft.notes += [("missing_signs", {"column": draft.name, "written": w}) for w in words if w not in MISSING]
