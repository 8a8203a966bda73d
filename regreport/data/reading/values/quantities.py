"""The numbers of a column, with a note of how they were read."""

import numpy as np

from regreport.core.arrays import Floats, Mask
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, refuse
from regreport.data.reading.values.decimal_marks import OPEN, OTHER, looks_grouped, marks_shown, restored, seems_trimmed
from regreport.data.reading.values.draft import Draft
from regreport.data.reading.values.habits import Habits, fitting, percent_factor, shared_mark, sizes_of
from regreport.data.reading.values.numbers import UNITS, Form, shape_of

MARK_NAMES = {".": "point", ",": "comma"}


def quantities(draft: Draft, habits: Habits) -> Floats:
    """NaN for the cells that are not numbers. Raises InputError where two readings remain."""
    values = _untrimmed(draft, habits)
    if values is None:
        values = draft.numbers.values if draft.cells.text is None else _as_marked(draft, habits)
    return _like_other_files(draft, values, habits) if habits.is_shared else values


def _untrimmed(draft: Draft, habits: Habits) -> Floats | None:
    """The values, if they are thousands that lost their last zeros. `decimal` or another file must confirm it."""
    mark, context = draft.trimmed_mark, draft.context
    if mark is None or context.stated == mark:
        return None
    (values, is_doubtful), as_decimals = restored(draft.numbers, mark), draft.numbers.read_with(mark)
    sizes = sizes_of(draft) if habits.is_shared else None
    by_size = sizes and fitting({"thousands": values, "decimals": as_decimals}, sizes, habits)
    is_suspect = by_size == "thousands" and habits.main is None and not habits.marks & {mark}
    if by_size == "decimals" or not (is_suspect or seems_trimmed(draft.numbers, mark, context)):
        return None
    is_marked = as_decimals % 1 > 0
    is_short = is_marked & (values % 10 == 0)
    example = is_short if is_short.any() else is_marked
    if not context.stated and not (by_size and habits.marks == {OTHER[mark]}):
        _check_stored(draft)
        raise _two_readings(draft, example, values, mark)
    if is_doubtful.any():
        hint = "write the column's numbers in full, with no thousands mark"
        raise draft.refuse("in `{name}`, {cell} may have lost three zeros", hint, is_doubtful)
    draft.note("thousands", example, values)
    return values


def _like_other_files(draft: Draft, values: Floats, habits: Habits) -> Floats:
    if (sizes := sizes_of(draft)) is None or not habits.sizes:
        return values
    is_sized, hint = np.isfinite(values) & (values != 0), "write the column in one way in every file"
    if sizes.unit and (unit := UNITS[(habits.with_unit or sizes).unit]) != UNITS[sizes.unit]:
        cell = draft.cell(draft.numbers.units > 0)
        cause = phrase(
            "`{name}` holds {cell}, but another file has it in `{unit}`", name=draft.name, cell=cell, unit=unit
        )
        raise refuse(cause, hint)
    if (factor := percent_factor(sizes, habits)) is None:
        cause = "`{name}` has percent signs in some files only, and {cell} may be 100 times off"
        raise draft.refuse(cause, hint, is_sized)
    if factor == 1:
        return values
    values = np.round(values * factor, 12)
    draft.notes[:] = [entry for entry in draft.notes if entry[0] != "units"]
    draft.note("percentages", is_sized, values)
    return values


def _two_readings(draft: Draft, where: Mask, as_thousands: Floats, mark: str) -> InputError:
    """`mark` is the one in the first of these cells."""
    name, cell, whole = draft.name, draft.cell(where), abs(as_thousands[np.argmax(where)])
    small = whole / 1000
    cause = phrase(
        "in `{name}`, {cell} could be {whole:.0f} or {other_whole:g}",
        name=name,
        cell=cell,
        whole=whole,
        other_whole=small,
    )
    hint = phrase(
        "add `decimal: {word}` for {whole:.0f}, or `decimal: {other_word}` for {other_whole:g}",
        word=MARK_NAMES[OTHER[mark]],
        whole=whole,
        other_word=MARK_NAMES[mark],
        other_whole=small,
    )
    return refuse(cause, hint)


def _as_marked(draft: Draft, habits: Habits) -> Floats:
    numbers = draft.numbers
    _check_units(draft)
    _check_stored(draft)
    if not draft.context.stated:
        _check_marks(draft)
    mark = shared_mark(draft, habits)
    if mark is None:
        is_open = numbers.has(*OPEN.values())
        raise _two_readings(draft, is_open, numbers.values, "." if numbers.forms[is_open][0] == Form.OPEN_DOT else ",")
    values = draft.scaled(numbers.read_with(mark))
    if draft.measure:
        draft.note(draft.measure[0], np.arange(len(values)) == draft.measure[1], values)
    _note_notation(draft, values, mark)
    return values


def _note_notation(draft: Draft, values: Floats, mark: str) -> None:
    numbers, context, is_open = draft.numbers, draft.context, draft.numbers.has(*OPEN.values())
    grouped = numbers.has(Form.GROUPED_POINT, Form.GROUPED_COMMA, OPEN["," if mark == "." else "."])
    commas = numbers.has(Form.COMMA, *[Form.OPEN_COMMA] * (mark == ","))
    shown = marks_shown(numbers)
    is_assumed = mark == "." and not context.stated and not shown and bool(is_open.any())
    is_assumed = is_assumed and (context.separator != "," or looks_grouped(numbers))
    topics = {
        "mixed_marks": numbers.has(Form.POINT, Form.GROUPED_POINT) & (len(shown) > 1),
        "units": numbers.units > 0,
        "thousands": grouped,
        "decimal_commas": commas,
        "decimal_points": is_open & is_assumed,
        "brackets": (values < 0) & ("(" in (draft.cells.text or "")),
    }
    for topic, where in topics.items():
        if where.any() and (topic != "brackets" or shape_of(draft.cells.word(int(np.argmax(where)))).in_brackets):
            draft.note(topic, where, values)


def _check_marks(draft: Draft) -> None:
    """750.00 beside 1.500.000 has more likely lost a digit than changed its convention."""
    for grouped, slip, word in ((Form.GROUPED_COMMA, Form.POINT, "comma"), (Form.GROUPED_POINT, Form.COMMA, "point")):
        if (groups := draft.numbers.has(grouped)).any() and (slips := draft.numbers.has(slip)).any():
            cause = "`{name}` uses one mark for thousands in {cell} and for decimals in {other_cell}"
            hint = phrase("correct the cell, or add `decimal: {word}` if both are meant", word=word)
            raise draft.refuse(cause, hint, groups, slips)


def _check_units(draft: Draft) -> None:
    numbers = draft.numbers
    if not numbers.units.any():
        return
    units = np.unique(numbers.units[numbers.units > 0])
    clash = numbers.units == units[-1]
    if len(units) == 1:  # a spreadsheet stores 12% as 0.12, so fractions among percentages may be either
        clash = (numbers.units == 0) & (numbers.forms > Form.WORD) & (numbers.values != 0)
        if UNITS[units[0]] != "%" or not clash.any() or np.abs(numbers.values[clash]).max() > 1:
            return
    cause = "`{name}` mixes units, as in {cell} and {other_cell}"
    raise draft.refuse(cause, "write the whole column in one way", numbers.units == units[0], clash)


def _check_stored(draft: Draft) -> None:
    """A spreadsheet with other settings turns 1.800 into 1.8 on entry, and leaves 1.250.000 as text."""
    numbers = draft.numbers
    grouped = numbers.has(Form.GROUPED_POINT, Form.GROUPED_COMMA)
    stored = numbers.forms == Form.STORED
    if grouped.any() and stored.any() and np.abs(numbers.values[stored]).max() < 1000:
        sizes = np.abs(numbers.values[grouped])
        if sizes.min() >= 1e6 and (sizes == np.floor(sizes)).all():
            cause = "`{name}` holds the text {cell}, but also the number {other_cell}"
            hint = "the spreadsheet may have taken a thousands mark for a decimal mark; correct the cells"
            raise draft.refuse(cause, hint, grouped, stored)
