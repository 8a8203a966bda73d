"""From the grid found in a file to a table: which columns count, and what the file says about its marks."""

from collections.abc import Collection, Iterable, Mapping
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
from regreport.data.reading.values.columns import check_codes, in_plain, typed
from regreport.data.reading.values.decimal_marks import Context, marks_shown, seems_trimmed, usual_mark
from regreport.data.reading.values.draft import Draft
from regreport.data.reading.values.habits import Habits, habits_of
from regreport.data.reading.values.numbers import Form, read_numbers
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


def sheet_of(grid: Grid, name: str, sha256: str, options: Data, elsewhere: str | None) -> Sheet:
    stated, separator = DECIMAL_MARKS.get(options.decimal or ""), grid.reading.get("separator")
    context = Context(stated, separator=separator, elsewhere=elsewhere)
    names, drafts = _columns(grid, context)
    context = _informed(context, drafts.values())
    kept, doubts = observed_rows(grid, drafts, context, options.rows)
    rows = np.flatnonzero(kept) + 1
    if not len(rows) or not names:
        raise no_rows()
    for at, column in filled_down(grid, drafts, kept).items() if grid.kept_by_hand else ():
        grid.columns[at], drafts[at] = column, replace(drafts[at], cells=column, numbers=read_numbers(column))
        note(grid.reading, "merged_cells", names[at])
    for at in drafts:
        drafts[at] = drafts[at].take(kept, rows)
    if len(rows) < grid.size:
        context = _informed(context, drafts.values())
    orders = {order for draft in drafts.values() if draft.dates for order in draft.dates.orders_shown}
    context = replace(context, order=options.dates or (orders.pop() if len(orders) == 1 else None))
    for draft in drafts.values():
        draft.context = context
    places = {header: at for at, header in names.items()}
    return Sheet(name, sha256, grid, places, kept, rows, doubts, {d.name: d for d in drafts.values()}, context)


def assemble(sheet: Sheet, shared: Mapping[str, Habits]) -> Source:
    """`shared` has the habits of those columns that other files have too."""
    grid, kept, rows, context = sheet.grid, sheet.kept, sheet.rows, sheet.context
    names, positions = list(sheet.places), list(sheet.places.values())
    habits = {name: shared.get(name) or habits_of([draft]) for name, draft in sheet.drafts.items()}

    def draft_of(position: int) -> Draft:
        column = grid.written(positions[position]).take(kept)
        return Draft(names[position], column, read_numbers(column), rows, context)

    def as_written(position: int) -> Column:
        column = grid.columns[positions[position]]
        if isinstance(column, Coded):
            return column.labels.take(kept)
        if isinstance(column, Column):
            return column.take(kept)
        return _as_words(draft_of(position))

    def plain(position: int, keep: Collection[str], wanted: str | None) -> Column:
        column = grid.columns[positions[position]]
        if isinstance(column, Cells):
            return in_plain(draft_of(position), habits[names[position]], keep, wanted)
        if isinstance(column, Coded) and not set(keep) & set(column.labels.levels):
            return column.codes.take(kept)
        return retyped(names[position], as_written(position), rows, keep, wanted)

    columns, faults = {}, {}
    for header, at in sheet.places.items():
        column = grid.columns[at]
        if isinstance(column, Cells):
            draft = sheet.drafts.pop(header)
            try:
                columns[header] = typed(draft, habits[header])
                check_codes(draft, columns[header], grid.codes)
                for topic, item in draft.notes:
                    note(grid.reading, topic, item)
            except InputError as error:
                columns[header], faults[header] = _as_words(draft), error.problems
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
        decimal=context.mark,
        habits={index: habits[name].settled(context) for index, name in enumerate(names) if name in habits},
    )


def retyped(name: str, column: Column, rows: Integers, keep: Collection[str], wanted: str | None) -> Column:
    """A column that came with a type of its own is read as cells only if the spec wants numbers or dates of it."""
    if wanted is None or column.kind in (wanted, "boolean", "date"):
        return column
    values = [column.text(v) if column.has_levels and v == v else v for v in column.values.tolist()]
    draft = Draft(name, cells := cells_of(values), read_numbers(cells), rows, Context(separator=","))  # dots as in R
    return in_plain(draft, habits_of([draft]), keep, wanted)


def _as_words(draft: Draft) -> Column:
    return from_words(draft.written.values, draft.written.levels, infer=False)


def _columns(grid: Grid, context: Context) -> tuple[dict[int, str], dict[int, Draft]]:
    """The names and drafts of all but the nameless columns that are empty, or hold a few remarks to the right."""
    cells = {at: column for at, column in enumerate(grid.columns) if isinstance(column, Cells)}
    numbers = dict(zip(cells, side_by_side(read_numbers, cells.values(), grid.size * len(cells)), strict=True))
    last = max((at for at, names in enumerate(grid.headers) if names[0]), default=len(grid.headers))
    headers: dict[int, str] = {}
    for at, (header, *_) in enumerate(grid.headers):
        filled = grid.size if header or at not in numbers else int((numbers[at].forms != Form.BLANK).sum())
        if filled and (at < last or filled >= grid.size / 2):
            headers[at] = f"V{len(headers) + 1}" if grid.reading.get("header_rows") == [] else header
        elif filled:
            note(grid.reading, "side_columns", at + 1)
    names, rows = dict(zip(headers, distinct_names([*headers.values()]), strict=True)), np.arange(grid.size) + 1
    return names, {at: Draft(names[at], cells[at], numbers[at], rows, context) for at in names if at in cells}


def _informed(context: Context, drafts: Iterable[Draft]) -> Context:
    """With the decimal marks of the quantities, which codes such as 33.01 and ticked boxes such as 1,2 are not."""
    marks: dict[Draft, set[str]] = {}
    for draft in drafts:
        forms = draft.numbers.forms
        if (forms == Form.WORD).sum() <= (forms > Form.WORD).sum() / 4 and not has_identifier_name(draft.name):
            marks[draft] = {"."} if draft.cells.shows_point else usual_mark(draft.numbers)
    trimmed = {draft: mark for draft in marks if marks[draft] and (mark := draft.trimmed_mark)}
    sure = replace(context, shown=frozenset().union(*(marks[draft] for draft in marks.keys() - trimmed.keys())))
    shown = [marks[draft] for draft, mark in trimmed.items() if not seems_trimmed(draft.numbers, mark, sure)]
    has_slips = any(len(marks_shown(draft.numbers)) > 1 for draft in marks)
    return replace(context, shown=sure.shown.union(*shown), has_slips=has_slips)
