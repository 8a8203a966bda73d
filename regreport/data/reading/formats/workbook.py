"""A sheet of an Excel or OpenDocument workbook."""

import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from itertools import product
from typing import TYPE_CHECKING, Any
from xml.parsers import expat

from regreport.core.phrases import phrase
from regreport.core.problems import refuse, suggest
from regreport.data.preparing.names import folded
from regreport.data.reading.layout.header_row import HEAD_ROWS, TAIL_ROWS, Layout, is_value
from regreport.data.reading.layout.headers import laid_out
from regreport.data.reading.layout.table_bounds import count_notes, find_table, table_end
from regreport.data.reading.record import no_rows, note
from regreport.data.reading.values.cells import Grid, Row, cell_text, cells_of, one_line
from regreport.spec.data import Data

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

MAX_UNPACKED_BYTES = 500_000_000
MAX_CELLS = 20_000_000  # from A1 to the last cell with a value: the library holds the empty ones too
ODS_CONTENT = "content.xml"
FILLED_CELL = re.compile(rb"""<(?:\w+:)?c (?:[^<>]*? )?r=["']([A-Z]{1,3})([0-9]{1,9})["'][^<>]*(?<!/)><(?!/)""")

HUGE_NUMBERS_FORMAT = rb' s="[0-9]+"(?=[^<>]{0,99}>(?:<f>[^<]*</f>)?<v>-?(?:[0-9]{10}|[0-9.]+[eE]\+?[0-9]))'
ODS_TABLE = "urn:oasis:names:tc:opendocument:xmlns:table:1.0 "

Range = tuple[tuple[int, int], tuple[int, int]]  # the row and column of its first cell and of its last, from 0


def open_workbook(raw: bytes, name: str) -> "CalamineWorkbook":
    from python_calamine import CalamineWorkbook

    if raw.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            _check_size(archive, name)
    return CalamineWorkbook.from_filelike(io.BytesIO(raw))


def read_workbook(raw: bytes, name: str, options: Data) -> Grid:
    try:
        return _read(raw, name, options)
    except OverflowError:  # the library fails a whole sheet on a phone number in a cell that is formatted as a duration
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, zipfile.ZipFile(stream := io.BytesIO(), "w") as copy:
            for member in archive.namelist():
                copy.writestr(member, re.sub(HUGE_NUMBERS_FORMAT, b"", archive.read(member)))
        return _read(stream.getvalue(), name, options)


def _read(raw: bytes, name: str, options: Data) -> Grid:
    book = open_workbook(raw, name)
    is_ods = raw.startswith(b"PK") and ODS_CONTENT in zipfile.ZipFile(io.BytesIO(raw)).namelist()
    sheet, sheets = _sheet(book, name, options.sheet, merges=not is_ods)
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    stated = max(options.header) if isinstance(options.header, list) else 0
    head = _texts(rows[: (sheet.start or (0, 0))[0] + HEAD_ROWS + stated])
    layout = find_table(head, options.header, name)
    for row, at in product(rows, layout.beside):
        row[at] = ""
    end, notes = _end(rows, layout, options.rows)
    if end <= layout.start:
        raise no_rows()
    merged = _ods_merges(raw, sheet.name) if is_ods else sheet.merged_cell_ranges
    filled = _fill_merged(rows, merged, layout.start, end)
    columns = [cells_of(values) for values in zip(*rows[layout.start : end], strict=True)]
    reading = {"format": "workbook", "sheet": sheet.name, "sheets": sheets}
    grid = laid_out(columns, end - layout.start, layout, notes, reading)
    for at in filled:
        note(grid.reading, "merged_cells", grid.headers[at][0] or "X")
    return grid


def _end(rows: list[list[Any]], layout: Layout, stated: int | str | None) -> tuple[int, list[Row]]:
    """Where the data ends, and the notes and other tables below it."""
    last = len(rows)
    while last and not any(_texts([rows[last - 1]])[0]):
        last -= 1
    gaps = (index for index in range(layout.start, last) if rows[index].count("") == len(rows[index]))
    end = table_end(gaps, lambda span: _texts(rows[span]), layout) or last
    if isinstance(stated, int) and layout.start + stated <= end:
        return layout.start + stated, []
    end -= count_notes(_texts(rows[max(layout.start, end - TAIL_ROWS) : end]), layout.outline)
    return end, _texts(rows[end:last])


def _texts(rows: Sequence[Sequence[object]]) -> list[Row]:
    return [[one_line(cell_text(value)) for value in row] for row in rows]


def _check_size(archive: zipfile.ZipFile, name: str) -> None:
    if (size := sum(member.file_size for member in archive.infolist())) > MAX_UNPACKED_BYTES:
        cause = phrase(
            "`{name}` unpacks to {size:,} MB, more than the limit of {most} MB",
            name=name,
            size=size // 10**6,
            most=MAX_UNPACKED_BYTES // 10**6,
        )
        raise refuse(cause, "save the sheet as CSV")
    for member in archive.infolist():
        letters, row, rest = b"", 0, b""
        with archive.open(member) as stream:  # read to its end, which fails if the stated size is untrue
            while block := stream.read(1 << 22):
                if "worksheets/" in member.filename and (cells := FILLED_CELL.findall(rest + block)):
                    letters = max({letters, *(found for found, _ in cells)}, key=lambda word: (len(word), word))
                    row = max(row, int(cells[-1][1]))
                rest = block[-200:]
        if row * sum(26**place * (letter - 64) for place, letter in enumerate(letters[::-1])) > MAX_CELLS:
            cause = phrase(
                "a sheet of `{name}` reaches {letters}{row}, more than the limit of {most:,} cells",
                name=name,
                letters=letters.decode(),
                row=row,
                most=MAX_CELLS,
            )
            raise refuse(cause, "delete stray cells far from the table, or save the sheet as CSV")


def _sheet(book: "CalamineWorkbook", name: str, wanted: str | None, merges: bool) -> tuple["CalamineSheet", int]:
    """The sheet to read, by default the first visible one that can hold a table, and how many there are."""
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if wanted is not None:
        numbered = [found for number, found in enumerate(names, 1) if str(number) == wanted]
        names_like = [found for found in names if folded(found) == folded(wanted)]
        if not (matches := [wanted] if wanted in names else names_like or numbered):
            raise refuse(phrase("`{name}` has no sheet `{wanted}`", name=name, wanted=wanted), suggest(wanted, names))
        return book.get_sheet_by_name(matches[0], load_merged_cells=merges), len(names)
    shown = (entry.name for entry in sheets if entry.visible == SheetVisibleEnum.Visible)
    sheet = _first_with_a_table(book.get_sheet_by_name(title, load_merged_cells=merges) for title in shown)
    if sheet is None:
        raise refuse(phrase("`{name}` is empty", name=name), "it needs a header line and rows")
    return sheet, len(names)


def _first_with_a_table(sheets: Iterable["CalamineSheet"]) -> "CalamineSheet | None":
    """A short sheet of words before a long one is a cover, or a list of the variables."""
    narrow = worded = None
    for sheet in sheets:
        if sheet.height < 2 or sheet.width < 2:
            narrow = narrow or (sheet if sheet.height else None)
        elif worded is None or sheet.height > 2 * worded.height:
            if any(is_value(word) for row in _texts(sheet.to_python(nrows=HEAD_ROWS)) for word in row):
                return sheet
            worded = sheet
    return worded or narrow


def _fill_merged(rows: list[list[Any]], ranges: Sequence[Range], start: int, end: int) -> list[int]:
    """A cell that is merged down several rows of data holds the value of each. Gives the columns that have one."""
    columns = set()
    for (top, left), (bottom, _) in ranges:
        if start <= top < min(bottom, end - 1) and left < len(rows[top]) and rows[top][left] != "":
            columns.add(left)
            for row in rows[top + 1 : min(bottom + 1, end)]:
                row[left] = rows[top][left]
    return sorted(columns)


def _ods_merges(raw: bytes, sheet: str) -> list[Range]:
    """The library does not give them. Equal rows or cells are written once with a count; covered ones keep a place."""
    content = zipfile.ZipFile(io.BytesIO(raw)).read(ODS_CONTENT)
    ranges: list[Range] = []
    is_wanted, row, next_row, column = False, 0, 0, 0

    def enter(tag: str, attributes: dict[str, str]) -> None:
        nonlocal is_wanted, row, next_row, column

        def count(name: str) -> int:
            return int(attributes.get(f"{ODS_TABLE}number-{name}", 1))

        if tag == f"{ODS_TABLE}table":
            is_wanted, next_row = attributes.get(f"{ODS_TABLE}name") == sheet, 0
        elif is_wanted and tag == f"{ODS_TABLE}table-row":
            row, next_row, column = next_row, next_row + count("rows-repeated"), 0
        elif is_wanted and tag in (f"{ODS_TABLE}table-cell", f"{ODS_TABLE}covered-table-cell"):
            if (height := count("rows-spanned")) > 1:
                ranges.append(((row, column), (row + height - 1, column + count("columns-spanned") - 1)))
            column += count("columns-repeated")

    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler = enter
    if b"number-rows-spanned" in content:
        parser.Parse(content, True)
    return ranges
