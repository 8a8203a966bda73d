"""A table of text as it stands in a file, with nothing converted or left out: a class list, or a form's answers."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.data.reading.formats.workbook import open_workbook
from regreport.data.reading.read import SIGNATURES, damage_explained
from regreport.data.reading.values.cells import cell_text
from regreport.system.files import decode, read_bytes

MAX_BYTES = 20_000_000
HEAD_LINES = 20

Rows = list[list[str]]


def read_sheets(path: Path) -> list[Rows]:
    """Each sheet of a workbook, or the one table of a text file."""
    raw = read_bytes(path, MAX_BYTES)
    if any(raw.startswith(start) for start, format in SIGNATURES.items() if format == "workbook"):
        with damage_explained(path.name, "a workbook"):
            book = open_workbook(raw, path.name)
            sheets = [book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names]
        return [[[cell_text(value).strip() for value in row] for row in sheet] for sheet in sheets]
    text = decode(raw, path.name) if raw else ""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))  # one pasted report must not stop the table
    try:
        separator = max(",;\t", key=lambda mark: _regularity(text, mark))
        return [[[cell.strip() for cell in row] for row in _records(text, separator)]]
    except csv.Error as error:
        cause = phrase("`{name}` is not a table: {error}", name=path.name, error=error)
        raise refuse(cause, "look for a quote that is not closed") from None


def _records(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator != "\t")


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many of the first rows it cuts alike, and into how many cells."""
    widths = [len(row) for row, _ in zip(_records(text[:50_000], separator), range(HEAD_LINES), strict=False)]
    first = next((width for width in widths if width > 1), 0)
    starts_whole = bool(widths) and widths[0] == first  # the header, unlike answers, has no decimal commas
    return widths.count(first) + HEAD_LINES * starts_whole, first
