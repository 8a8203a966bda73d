"""From the grid found in a file to a table: which columns count, and what the file says about its marks."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import numpy as np

from regreport.core.arrays import Integers, Mask
from regreport.core.problems import InputError, Problem
from regreport.core.table import Column, Table
from regreport.data.guessing.identifiers import has_identifier_name
from regreport.data.preparing.convert import from_words
from regreport.data.reading.layout.headers import distinct_names
from regreport.data.reading.layout.observations import observed_rows
from regreport.data.reading.layout.sections import filled_down
from regreport.data.reading.record import no_rows, note
from regreport.data.reading.values.cells import Cells, Coded, Grid, cells_of
from regreport.data.reading.values.columns import Setting, in_plain, typed
from regreport.data.reading.values.decimal_marks import Context, marks_shown, usual_mark
from regreport.data.reading.values.draft import Draft
from regreport.data.reading.values.habits import Habits, habits_of
from regreport.data.reading.values.lost_zeros import seems_trimmed, trimmed_mark
from regreport.data.reading.values.missing_codes import check_codes
from regreport.data.reading.values.numbers import Form, Numbers, read_numbers
from regreport.data.source import Source
from regreport.data.threads import side_by_side
from regreport.spec.data import DECIMAL_MARKS, Data


@dataclass(frozen=True, eq=False)
class Sheet:
    """A file's observations, before its columns have types. Those may depend on other files."""

    name: str
    sha256: str
    grid: Grid
    places: dict[str, int]  # of each column in the grid
    kept: Mask
    rows: Integers
    doubts: Mapping[int, Problem]
    drafts: dict[str, Draft]  # of the columns that the format gave no type; `assemble` uses them up
    context: Context
    order: str | None  # of day and month, as the spec states it or the file's dates show it


def sheet_of(grid: Grid, name: str, sha256: str, options: Data, elsewhere: str | None) -> Sheet:
    cells = {at: column for at, column in enumerate(grid.columns) if isinstance(column, Cells)}
    numbers = dict(zip(cells, side_by_side(read_numbers, cells.values(), grid.size * len(cells)), strict=True))
    positions = _positions(grid, numbers)
    numbers = {at: numbers[at] for at in positions if at in numbers}
    has_names = grid.reading.get("header_rows") != []
    headers = [grid.headers[at][0] if has_names else f"V{index}" for index, at in enumerate(positions, 1)]
    names = dict(zip(positions, distinct_names(headers), strict=True))
    context = Context(
        DECIMAL_MARKS.get(options.decimal or ""), separator=grid.reading.get("separator"), elsewhere=elsewhere
    )
    context = _informed(context, names, cells, numbers)
    kept, doubts = observed_rows(grid, cells, numbers, context, options.rows)
    rows = np.flatnonzero(kept) + 1
    if not len(rows) or not names:
        raise no_rows()
    for at, column in filled_down(grid, numbers, kept).items() if grid.kept_by_hand else ():
        grid.columns[at], cells[at], numbers[at] = column, column, read_numbers(column)
        note(grid.reading, "merged_cells", names[at])
    if len(rows) < grid.size:
        for at in numbers:
            cells[at], numbers[at] = cells[at].take(kept), numbers[at].take(kept)
        context = _informed(context, names, cells, numbers)
    drafts = {names[at]: Draft(names[at], cells[at], found, rows) for at, found in numbers.items()}
    orders = {order for draft in drafts.values() if draft.dates for order in draft.dates.orders_shown}
    order = options.dates or (orders.pop() if len(orders) == 1 else None)
    places = {header: at for at, header in names.items()}
    return Sheet(name, sha256, grid, places, kept, rows, doubts, drafts, context, order)


def assemble(sheet: Sheet, shared: Mapping[str, Habits]) -> Source:
    """`shared` has the habits of those columns that other files have too."""
    grid, kept, rows, context = sheet.grid, sheet.kept, sheet.rows, sheet.context
    names, positions = list(sheet.places), list(sheet.places.values())
    habits = {name: shared.get(name) or habits_of([(draft, context)]) for name, draft in sheet.drafts.items()}
    settings = {name: Setting(context, found, _date_order(sheet, found)) for name, found in habits.items()}

    def draft_of(position: int) -> Draft:
        column = grid.written(positions[position]).take(kept)
        return Draft(names[position], column, read_numbers(column), rows)

    def as_written(position: int) -> Column:
        column = grid.columns[positions[position]]
        if isinstance(column, Coded):
            return column.labels.take(kept)
        if isinstance(column, Column):
            return column.take(kept)
        written = draft_of(position).written
        return from_words(written.values, written.levels, infer=False)

    def plain(position: int, keep: Collection[str], wanted: str | None) -> Column:
        column = grid.columns[positions[position]]
        if isinstance(column, Cells):
            return in_plain(draft_of(position), settings[names[position]], keep, wanted)
        if isinstance(column, Coded) and not set(keep) & set(column.labels.levels):
            return column.codes.take(kept)
        return retyped(names[position], as_written(position), rows, keep, wanted)

    columns, faults = {}, {}
    for header, at in sheet.places.items():
        column = grid.columns[at]
        if isinstance(column, Cells):
            draft = sheet.drafts.pop(header)
            try:
                columns[header] = typed(draft, settings[header])
                check_codes(header, columns[header], grid.codes, rows)
            except InputError as error:
                columns[header], faults[header] = (
                    from_words(draft.written.values, draft.written.levels, False),
                    error.problems,
                )
            for topic, item in [] if header in faults else draft.notes:
                note(grid.reading, topic, item)
        else:
            if isinstance(column, Coded):
                note(grid.reading, "value_labels" if column.is_categorical else "value_codes", header)
                column = column.labels if column.is_categorical else column.codes
            columns[header] = column if len(rows) == grid.size else column.take(kept)
    indexes = dict(enumerate(positions))
    return Source(
        Table(columns, rows, faults),
        sheet.name,
        sheet.sha256,
        as_written,
        plain,
        grid.reading,
        aliases={index: grid.headers[at][1:] for index, at in indexes.items()},
        labels={index: grid.labels[at] for index, at in indexes.items() if at in grid.labels},
        coded={index for index, at in indexes.items() if isinstance(grid.columns[at], Coded)},
        doubts=sheet.doubts,
        decimal=_file_mark(context),
        habits={index: _with_order(settings[name]) for index, name in enumerate(names) if name in settings},
    )


def retyped(name: str, column: Column, rows: Integers, keep: Collection[str], wanted: str | None) -> Column:
    """A column that came with a type of its own is read as cells only if the spec wants numbers or dates of it."""
    if wanted is None or column.kind in (wanted, "boolean", "date"):
        return column
    values = [column.text(v) if column.has_levels and v == v else v for v in column.values.tolist()]
    draft = Draft(name, cells := cells_of(values), read_numbers(cells), rows)
    context = Context(separator=",")  # a dot is a decimal point, as in R
    return in_plain(draft, Setting(context, habits_of([(draft, context)])), keep, wanted)


def _positions(grid: Grid, numbers: dict[int, Numbers]) -> list[int]:
    """All but the nameless columns that are empty, or that hold a few remarks to the right of the table."""
    last = max((at for at, names in enumerate(grid.headers) if names[0]), default=len(grid.headers))
    positions = []
    for at, names in enumerate(grid.headers):
        filled = grid.size if names[0] or at not in numbers else int((numbers[at].forms != Form.BLANK).sum())
        if filled and (at < last or filled >= grid.size / 2):
            positions.append(at)
        elif filled:
            note(grid.reading, "side_columns", at + 1)
    return positions


def _informed(context: Context, names: dict[int, str], cells: dict[int, Cells], numbers: dict[int, Numbers]) -> Context:
    """With the decimal marks of the quantities, which codes such as 33.01 and ticked boxes such as 1,2 are not."""
    marks: dict[int, set[str]] = {}
    has_slips = False
    for at, found in numbers.items():
        is_quantity = (found.forms == Form.WORD).sum() <= (found.forms > Form.WORD).sum() / 4
        if is_quantity and not has_identifier_name(names[at]):
            marks[at] = {"."} if cells[at].shows_point else usual_mark(found)
            has_slips = has_slips or len(marks_shown(found)) > 1
    trimmed = {at: mark for at in marks if marks[at] and (mark := trimmed_mark(cells[at], numbers[at]))}
    sure = replace(context, shown=frozenset().union(*(marks[at] for at in marks.keys() - trimmed.keys())))
    shown = [marks[at] for at, mark in trimmed.items() if not seems_trimmed(numbers[at], mark, sure)]
    return replace(context, shown=sure.shown.union(*shown), has_slips=has_slips)


def _file_mark(context: Context) -> str | None:
    if context.stated or context.shown:
        return context.stated or (next(iter(context.shown)) if len(context.shown) == 1 else None)
    return {";": ",", ",": "."}.get(context.separator or "")


def _date_order(sheet: Sheet, habits: Habits) -> str | None:
    """By the file, by the column's other files, or by a decimal comma, which no month-first country uses."""
    if sheet.order or habits.orders:
        return sheet.order or (min(habits.orders) if len(habits.orders) == 1 else None)
    return "day_first" if _file_mark(sheet.context) == "," else None


def _with_order(setting: Setting) -> Habits:
    """The cases to predict follow the order that the main file was read in, whatever settled it."""
    habits = setting.habits
    return habits if habits.orders or not setting.order else replace(habits, orders=frozenset([setting.order]))
