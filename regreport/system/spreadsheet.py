"""Tables for a spreadsheet to open. Text stays text: it keeps its zeros and is never run as a formula."""

import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from regreport.core.table import NUMBER

Value = str | float | None


def is_formula(text: str) -> bool:
    return text.lstrip().startswith(("=", "+", "-", "@")) and not NUMBER.fullmatch(text)


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def text_cell(text: str) -> str:
    return quoted("'" * is_formula(text) + text)


def csv_file(rows: Iterable[Sequence[Value]]) -> bytes:
    def cell(value: Value) -> str:
        return text_cell(value) if isinstance(value, str) else "" if value is None else repr(value).removesuffix(".0")

    return "".join(",".join(map(cell, row)) + "\n" for row in rows).encode()


@dataclass(frozen=True)
class Sheet:
    rows: Sequence[Sequence[Value]]
    header: int = 0  # the row, counted from 0
    widths: Sequence[float] = ()  # by default, what the cells need


def xlsx_file(sheets: Mapping[str, Sheet]) -> bytes:
    """An empty text is a cell to type in, which will keep what is typed as it is."""
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # so that equal tables give equal bytes
        text = {"num_format": "@", "valign": "top"}
        plain, wrapped = book.add_format(text), book.add_format(text | {"text_wrap": True})
        head = book.add_format(text | {"bold": True, "bottom": 1})
        field = book.add_format(text | {"border": 1, "bg_color": "#FFFBE6", "text_wrap": True})
        number = book.add_format({"valign": "top"})
        for name, sheet in sheets.items():
            page = book.add_worksheet(name)
            body = wrapped if sheet.widths else plain
            for row, values in enumerate(sheet.rows):
                for column, value in enumerate(values):
                    if value == "":
                        page.write_blank(row, column, None, field)
                    elif isinstance(value, str):
                        # The library takes a text that starts so for its own XML, and does not escape it.
                        safe = " " * value.startswith("<r>") + value
                        page.write_string(row, column, safe, head if row == sheet.header else body)
                    elif value is not None:
                        page.write_number(row, column, value, number)
            page.freeze_panes(sheet.header + 1, 0)
            page.autofit()
            for column, width in enumerate(sheet.widths):
                page.set_column(column, column, width)
    return file.getvalue()
