"""CSV and other text tables. The layout comes from the first and last rows, and pandas parses those between."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from regreport.data.cells import JOINT, MISSING, Cells, Grid, one_line
from regreport.data.convention import RARE, looks_grouped
from regreport.data.headers import column_headers
from regreport.data.layout import HEAD_ROWS, TAIL_ROWS, Layout, cell, count_notes, find_layout, is_value
from regreport.data.numbers import Form, read_words
from regreport.data.reading import layout_reading, no_rows
from regreport.files import decode
from regreport.problems import InputError, Problem, refuse
from regreport.spec.model import SEPARATORS, Data
from regreport.table import NUMBER

TAIL_BYTES = 1 << 16
CELLS_AT_ONCE = 1 << 19
MAX_COLUMNS = 20_000
ONLY_IF_COMMA_DECIMAL = re.compile(r",[-0-9]|\.[0-9]{3}\.[0-9]|(?:[Rr][Pp]|IDR)[. ]*[0-9]")


@dataclass(frozen=True)
class Record:
    cells: list[str]
    start: int  # in bytes
    end: int


@dataclass(frozen=True)
class Text:
    content: bytes  # in UTF-8
    separator: str
    path: Path

    def records(self, start: int = 0) -> Iterator[Record]:
        stream = io.BytesIO(self.content)
        stream.seek(start)
        lines = (line.decode() for line in stream)
        try:
            for cells in csv.reader(lines, delimiter=self.separator, skipinitialspace=True):
                if any("\n" in word for word in cells):  # a quote that is never closed swallows the lines below it
                    written = self.content[start : stream.tell()].decode()
                    list(csv.reader([written], delimiter=self.separator, skipinitialspace=True, strict=True))
                yield Record(cells, start, stream.tell())
                start = stream.tell()
        except csv.Error:
            raise self.fault(
                start, "a quotation that starts on this line is not closed", "add or remove a quote"
            ) from None

    def fault(self, offset: int, cause: str, hint: str) -> InputError:
        return InputError(Problem(cause, hint, (), str(self.path), self.content.count(b"\n", 0, offset) + 1))


def read_delimited(raw: bytes, path: Path, options: Data, expects_commas: bool) -> Grid:
    text = _text(raw, path, options)
    stated = max(options.header) if isinstance(options.header, list) else 0
    head = list(islice(text.records(), HEAD_ROWS + stated))
    rows = [_cleaned(record) for record in head]
    if rows and re.fullmatch(rb'"?sep=.?"?\s*', text.content[: head[0].end]):
        rows[0] = []
    if max(map(len, rows), default=0) > MAX_COLUMNS:
        raise refuse(f"`{path.name}` has more than the limit of {MAX_COLUMNS:,} columns", "save the columns you need")
    if _has_row_names(text, head):
        rows[0].insert(0, "")
    layout = find_layout(rows, options.header, path.name)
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
    widest = max(map(len, named))
    width = max(min(widest, usual), *(at + 1 for row in named for at, word in enumerate(row) if word))
    _check_widths(text, start, width, {max(widest, width), max(usual, width)})
    columns, size = _columns(text, start, width, body, expects_commas or options.decimal in ("comma", ","))
    reading = {"format": "text", "separator": text.separator, **layout_reading(rows, layout, notes)}

    def as_text(at: int) -> Cells:
        return _parse(text, start, width, [], [at])[0][at]

    return Grid(column_headers(rows, layout, width), [*columns], size, reading, as_text, kept_by_hand=True)


def _cleaned(record: Record) -> list[str]:
    return [one_line(word) for word in record.cells]


def _text(raw: bytes, path: Path, options: Data) -> Text:
    is_ready = raw.isascii() and b"\0" not in raw  # which saves two copies of a large file
    content = raw if is_ready else decode(raw, path.name).encode()
    if b"\0" in content:
        raise refuse(f"`{path.name}` is not a table that can be read", "save it as CSV or as an Excel workbook")
    if re.match(rb"\s*<(!doctype|html|table|\?xml|meta|head|style)", content[:1000], re.I):
        raise refuse(f"`{path.name}` is a web page or XML", "open it in a spreadsheet and save it as xlsx or CSV")
    if b"\r" in content and content.count(b"\r") != content.count(b"\r\n"):
        content = content.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if options.separator:
        separator = SEPARATORS.get(options.separator, options.separator)
    else:
        separator = max(SEPARATORS.values(), key=lambda mark: _merit(Text(content, mark, path)))
    return Text(content.replace(b"\t", b" ") if separator == " " else content, separator, path)


def _merit(text: Text) -> float:
    """The right separator cuts most lines alike, and leaves whole numbers and dates between its cuts."""
    rows: list[list[str]] = []
    with suppress(InputError):
        rows.extend(row for record in islice(text.records(), 40) if any(row := _cleaned(record)[:200]))
    if text.separator == " ":
        rows = [row if row[-1] else row[:-1] for row in rows]
    width, count = next(iter(Counter(len(row) for row in rows if len(row) > 1).most_common(1)), (0, 0))
    alike = [row for row in rows if len(row) == width]
    values = sum(len(word) for row in alike for word in row if is_value(word))
    has_names = any(not any(map(is_value, row)) for row in alike)
    is_single = sum(len(row) == 1 and is_value(row[0]) for row in rows) > count
    if not count or is_single or (text.separator == " " and (not values or count < 0.7 * (len(rows) - 1))):
        return 0.1 * (text.separator == ",")
    return count / len(rows) + 2 * values / sum(len(word) + 1 for row in alike for word in row) + 0.3 * has_names


def _has_row_names(text: Text, head: Sequence[Record]) -> bool:
    """R's write.table starts each row with its quoted name, and gives that column no cell in the header."""
    body = head[1:]
    are_named = all(text.content.startswith(b'"', record.start) for record in head)
    are_longer = all(len(record.cells) == len(head[0].cells) + 1 and record.cells[-1] for record in body)
    return bool(body) and are_named and are_longer and len({record.cells[0] for record in body}) == len(body)


def _end(text: Text, start: int, layout: Layout, rows: int | str | None) -> tuple[int, list[list[str]]]:
    """Where the data ends, and the notes below it."""
    content = text.content
    if isinstance(rows, int):
        ends = (record.end for record in text.records(start) if len(record.cells) > 1 or any(_cleaned(record)))
        beyond = list(islice(ends, rows - 1, rows))
        if beyond:
            return beyond[0], []
    at = start if len(content) - start < TAIL_BYTES else content.rfind(b"\n", 0, -TAIL_BYTES) + 1
    at = max(at, start)
    quotes = content.count(b'"', start, at)
    while quotes % 2 and (following := content.find(b"\n", at) + 1):  # that line break is inside a cell
        quotes, at = quotes + content.count(b'"', at, following), following
    tail = list(text.records(at))
    while tail and not any(_cleaned(tail[-1])):
        tail.pop()
    if not tail:
        return at, []
    cells = [_cleaned(record) for record in tail[-TAIL_ROWS:]]
    count = count_notes(cells, layout.outline)
    return (tail[-count].start, cells[-count:]) if count else (tail[-1].end, [])


def _check_widths(text: Text, start: int, width: int, lengths: set[int]) -> None:
    """pandas pads a short row wherever its gap is, and one decimal comma without quotes shifts a whole row."""
    mark = text.separator.encode()
    if lengths == {width} and _is_regular(text.content, start, mark, width):
        return
    for record in text.records(start):
        cells = record.cells
        is_padded = len(cells) in lengths or (mark == b" " and len(cells) >= width)
        if (not is_padded or any(map(str.strip, cells[width:]))) and any(map(str.strip, cells)):
            name = next(name for name, known in SEPARATORS.items() if known == text.separator)
            hint = (
                f"an empty cell keeps its {name} and a cell that holds one needs quotes; "
                "if the table was misjudged, set `separator`, `header` or `rows`"
            )
            size = f"{len(cells)} cell{'s' * (len(cells) > 1)}"
            raise text.fault(record.start, f"this line has {size} and the header has {width}", hint)


def _is_regular(content: bytes, start: int, mark: bytes, width: int) -> bool:
    """Whether every line has this many cells, judged quickly from its separators alone."""
    others = bytes(set(range(256)) - set(mark + b'"\n'))
    while start < len(content):
        end = content.find(b"\n", start + (1 << 22)) + 1 or len(content)
        skeleton = content[start:end].translate(None, others).replace(b'""', b"")
        if set(re.sub(rb'"[^"\n]*"', b"", skeleton).removesuffix(b"\n").split(b"\n")) != {mark * (width - 1)}:
            return False
        start = end
    return True


def _columns(
    text: Text, start: int, width: int, body: Sequence[Sequence[str]], expects_commas: bool
) -> tuple[list[Cells], int]:
    """Plain numbers are parsed directly. They are read as text only where a dot might mark thousands."""
    samples = [[cell(row, at) for row in body] for at in range(width)]
    plain = [at for at, words in enumerate(samples) if all(w in MISSING or NUMBER.fullmatch(w) for w in words)]
    found, dotted, size = _parse(text, start, width, plain, sorted(set(range(width)) - set(plain)))
    if worded := sorted(set(range(width)) - found.keys()):
        found |= _parse(text, start, width, [], worded)[0]
    has_commas = any(ONLY_IF_COMMA_DECIMAL.search(column.text or "") for column in found.values())
    again = []
    for at in sorted(dotted):
        numbers = read_words(samples[at])
        if (numbers.forms == Form.POINT).sum() > RARE * (is_open := numbers.forms == Form.OPEN_DOT).sum():
            found[at] = Cells(None, found[at].stored, shows_point=True)
        elif expects_commas or has_commas or text.separator != "," or (is_open.any() and looks_grouped(numbers)):
            again.append(at)
    if again:
        found |= _parse(text, start, width, [], again)[0]
    return [found[at] for at in range(width)], size


def _parse(
    text: Text, start: int, width: int, plain: Sequence[int], worded: Sequence[int]
) -> tuple[dict[int, Cells], set[int], int]:
    """The columns, without the `plain` ones that turn out not to be; those that may hold dots; the number of rows."""
    stream = io.BytesIO(text.content)
    stream.seek(start)
    parts: dict[int, list[Any]] = {at: [] for at in (*plain, *worded)}
    dotted, size, are_text = set(), 0, set(worded)
    settings: dict[str, Any] = {
        "sep": text.separator,
        "names": range(width),
        "usecols": sorted(parts),
        "dtype": dict.fromkeys(worded, object),
        "na_values": dict.fromkeys(plain, sorted(MISSING)),
        "chunksize": max(1000, CELLS_AT_ONCE // width),
    }
    fixed: dict[str, Any] = {
        "index_col": False,
        "keep_default_na": False,
        "skipinitialspace": True,
        "low_memory": False,
    }
    try:
        with warnings.catch_warnings(action="ignore", category=pd.errors.ParserWarning):  # about empty last cells
            for chunk in pd.read_csv(stream, header=None, **settings, **fixed):
                size += len(chunk)
                for at in list(parts):
                    values = chunk[at].to_numpy()
                    if at in are_text:
                        parts[at].append(JOINT.join(values.tolist()))
                    elif values.dtype.kind in "iuf":
                        parts[at].append(values.astype(float))
                        dotted |= {at} if values.dtype.kind == "f" else set()
                    else:
                        del parts[at]
    except (pd.errors.ParserError, OverflowError):
        raise refuse(f"`{text.path.name}` is not a well-formed table", "check its quotes, or set `separator`") from None
    found = {
        at: Cells(JOINT.join(parts.pop(at))) if at in are_text else Cells(None, np.concatenate(parts.pop(at)))
        for at in list(parts)
    }
    return found, dotted & found.keys(), size
