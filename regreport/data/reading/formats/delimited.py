"""CSV and other text tables. The layout comes from the first and last rows."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, refuse
from regreport.data.reading.formats.text_rows import Record, Text, has_row_names, is_one_cell_short, read_columns
from regreport.data.reading.layout.header_row import HEAD_ROWS, TAIL_ROWS, Layout, is_value
from regreport.data.reading.layout.headers import laid_out
from regreport.data.reading.layout.table_bounds import count_notes, find_table, table_end, without
from regreport.data.reading.record import no_rows
from regreport.data.reading.values.cells import JOINT, Cells, Grid, Row, one_line
from regreport.spec.data import SEPARATORS, Data
from regreport.system.files import decode

HEAD_BYTES = TAIL_BYTES = 1 << 16
KEPT_BY_HAND = 1 << 22  # bytes; in a larger file, another table is looked for only in the tail
EMPTY_LINE = re.compile(rb"\n[,;|\t\r]*\n")
MAX_COLUMNS = 20_000
JOINED_NAMES = re.compile(r"[,;][^\W\d]")
ONE_COLUMN = re.compile(rb"[^,;\t|\n]+(?:\n-?[0-9.]*+(?:,[0-9]*+)?\r?)++")
WRAPPED = rb'(?m)^"((?:[^"\n]++|"")++)"(?=\r?$)'


def read_delimited(raw: bytes, path: Path, options: Data, expects_commas: bool) -> Grid:
    text = _text(raw, path, options)
    stated = max(options.header) if isinstance(options.header, list) else 0
    head = list(islice(text.records(), HEAD_ROWS + stated))
    rows = [_cleaned(record) for record in head]
    if rows and re.fullmatch(rb'"?sep=.?"?\s*', text.content[: head[0].end]):
        rows[0] = []
    if max(map(len, rows), default=0) > MAX_COLUMNS:
        cause = phrase("`{name}` has more than the limit of {most:,} columns", name=path.name, most=MAX_COLUMNS)
        raise refuse(cause, "save the columns you need")
    filled = [record for record, row in zip(head, rows, strict=True) if any(row)]
    if filled and has_row_names(text, filled[0], filled[1:]):
        rows[head.index(filled[0])].insert(0, "")
    layout = find_table(rows, options.header, path.name)
    if layout.start >= len(head):
        raise no_rows()
    start = head[layout.start].start
    end, notes = _end(text, start, layout, options.rows)
    body = [row for row, record in zip(rows, head, strict=True) if start <= record.start < end and any(row)]
    if not body:
        raise no_rows()
    if end < len(text.content):
        text = Text(text.content[:end], text.separator, path)
    usual = Counter(map(len, body)).most_common(1)[0][0]
    named = [rows[index] for index in layout.header] or [["V"] * usual]
    if len(named) == 1 and len(body) > 1 and is_one_cell_short(named[0], body):
        hint = phrase(
            "if the rows start with R's row names, put a `{mark}` at the start of the header; "
            "otherwise add the missing name, or put quotes around each cell that holds a `{mark}`",
            mark=text.separator,
        )
        raise text.fault(start, phrase("every row has {count} cells, one more than the header", count=usual), hint)
    widest = max(map(len, named))
    width = max(min(widest, usual), *(at + 1 for row in named for at, word in enumerate(row) if word))
    lengths = {max(widest, width), max(usual, width)}
    expects_commas = expects_commas or options.decimal in ("comma", ",")
    columns, table = read_columns(text, start, width, lengths, body, expects_commas)
    size = sum(table.sizes)
    columns = [Cells(JOINT * (size - 1)) if at in layout.beside else column for at, column in enumerate(columns)]
    grid = laid_out(columns, size, layout, notes, {"format": "text", "separator": text.separator})
    return replace(grid, as_text=lambda at: table.columns([], [at])[at])


def _cleaned(record: Record) -> list[str]:
    if (whole := "".join(record.cells)).isascii() and whole.isprintable() and " " not in whole:
        return [*record.cells]  # as most rows of numbers are, and this is much faster
    return [one_line(word) for word in record.cells]


def _text(raw: bytes, path: Path, options: Data) -> Text:
    is_ready = raw.isascii() and b"\0" not in raw  # which saves two copies of a large file
    content = raw if is_ready else decode(raw, path.name).encode()
    if (before := content.find(b"\0")) >= 0:
        line = content.count(b"\n", 0, before) + 1
        cause = phrase(
            "`{name}` is not a table that can be read: line {line} has a NUL byte", name=path.name, line=line
        )
        raise refuse(cause, "save it as CSV or as an Excel workbook")
    if re.match(rb"\s*<(!doctype|html|table|\?xml|meta|head|style)", content[:1000], re.I):
        cause = phrase("`{name}` is a web page or XML", name=path.name)
        raise refuse(cause, "open it in a spreadsheet and save it as xlsx or CSV")
    if b"\r" in content and content.count(b"\r") != content.count(b"\r\n"):
        content = content.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    stated = options.separator and SEPARATORS.get(options.separator, options.separator)
    content = content if stated == ";" else _without_resaving(content)
    separator = stated or _separator(content, path)
    return Text(content.replace(b"\t", b" ") if separator == " " else content, separator, path)


def _separator(content: bytes, path: Path) -> str:
    head = content[:HEAD_BYTES]
    if b"," in head and ONE_COLUMN.fullmatch(head):  # of decimal commas, as a spreadsheet with semicolons saves it
        return ";"
    marks = [mark for mark in SEPARATORS.values() if mark == "," or mark.encode() in head]
    return max(marks, key=lambda mark: _merit(Text(content, mark, path))) if len(marks) > 1 else ","


def _merit(text: Text) -> float:
    """The right separator cuts most lines alike, and leaves whole numbers and dates between its cuts."""
    rows: list[list[str]] = []
    with suppress(InputError):
        rows.extend(row for record in islice(text.records(), 40) if any(row := _cleaned(record)[:200]))
    if text.separator == " ":
        if rows and any(JOINED_NAMES.search(word) for word in rows[0]):  # so `1,21 tahun` is not 1.21 and a word
            return 0
        rows = [row if row[-1] else row[:-1] for row in rows]
    width, count = next(iter(Counter(len(row) for row in rows if len(row) > 1).most_common(1)), (0, 0))
    alike = [row for row in rows if len(row) == width]
    values = sum(len(word) for row in alike for word in row if is_value(word))
    has_names = any(not any(map(is_value, row)) for row in alike)
    is_single = sum(len(row) == 1 and is_value(row[0]) for row in rows) > count
    if not count or is_single or (text.separator == " " and (not values or count < 0.7 * (len(rows) - 1))):
        return 0.1 * (text.separator == ",")
    return count / len(rows) + 2 * values / sum(len(word) + 1 for row in alike for word in row) + 0.3 * has_names


def _end(text: Text, start: int, layout: Layout, stated: int | str | None) -> tuple[int, list[Row]]:
    """Where the data ends, and the notes and other tables below it."""

    def own(records: Sequence[Record]) -> list[Row]:
        return [without(_cleaned(record), layout.beside) for record in records]

    tail = list(text.records(_tail_start(text, start, layout)))
    while tail and not any(own(tail[-1:])[0]):
        tail.pop()
    gaps = (index for index, record in enumerate(tail) if not any(without(record.cells, layout.beside)))
    other = table_end(gaps, lambda span: own(tail[span]), layout)
    if isinstance(stated, int):
        ends = (record.end for record in text.records(start) if len(record.cells) > 1 or any(_cleaned(record)))
        beyond = next(islice(ends, stated - 1, stated), None)
        if beyond and (other is None or beyond <= tail[other].start):
            return beyond, []
    if not tail:
        return _tail_start(text, start, layout), []
    end = len(tail) if other is None else other
    end -= count_notes(own(tail[max(0, end - TAIL_ROWS) : end]), layout.outline)
    return tail[end].start if end < len(tail) else tail[-1].end, own(tail[end:])


def _tail_start(text: Text, start: int, layout: Layout) -> int:
    """The start of a line above all that may not be data: the last lines, and those from the first empty one."""
    content = text.content
    if len(content) - start < TAIL_BYTES or (layout.beside and len(content) < KEPT_BY_HAND):
        return start
    at = content.rfind(b"\n", 0, -TAIL_BYTES) + 1
    if len(content) < KEPT_BY_HAND and (gap := EMPTY_LINE.search(content, start, at)):
        at = content.rfind(b"\n", 0, gap.start()) + 1
    at = max(at, start)
    quotes = content.count(b'"', start, at) if b'"' in content else 0  # finding is much faster than counting
    while quotes % 2 and (following := content.find(b"\n", at) + 1):  # that line break is inside a cell
        quotes, at = quotes + content.count(b'"', at, following), following
    return at


def _without_resaving(content: bytes) -> bytes:
    """Saved again by a spreadsheet that expects semicolons, each line was one cell: padded, or whole between quotes."""
    if content.count(b",", 0, HEAD_BYTES) < 2:
        return content
    lines = content[:HEAD_BYTES].splitlines()[:20]
    is_padded = all(b"," in line and line.endswith(b";") and b";" not in line.rstrip(b";") for line in lines)
    if is_padded and b", " not in lines[0]:  # as it is in the name of one column of decimal commas
        content = re.sub(rb"(?m);++(?=\r?$)", b"", content)
    if b'\n"' not in content[:HEAD_BYTES] or not re.search(WRAPPED, content[:HEAD_BYTES]):
        return content
    width = _width(re.sub(WRAPPED, _unwrapped, lines[0].rstrip(b";")))

    def line(found: re.Match[bytes]) -> bytes:
        return inner if _width(inner := _unwrapped(found)) == width else found[0]

    return re.sub(WRAPPED, line, content) if width > 2 else content  # two cells may be one with a decimal comma


def _unwrapped(line: re.Match[bytes]) -> bytes:
    return line[1].replace(b'""', b'"')


def _width(line: bytes) -> int:
    try:
        return len(next(csv.reader([line.decode(errors="replace")]), []))
    except csv.Error:
        return 0
