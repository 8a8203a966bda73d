"""The rows of a text table, checked for their width and made regular for the parser."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problem, refuse
from regreport.core.table import NUMBER
from regreport.data.guessing.identifiers import has_identifier_name
from regreport.data.reading.formats.arrow_csv import Block, Rows, UnevenError
from regreport.data.reading.layout.header_row import is_value
from regreport.data.reading.values.cells import MISSING, Cells, Row, cell
from regreport.data.reading.values.decimal_marks import RARE, looks_grouped
from regreport.data.reading.values.numbers import Form, count_forms, read_numbers, read_words
from regreport.system.spreadsheet import quoted

BLOCK_BYTES = 1 << 20
BLOCK_ROWS = 500  # about the fewest, or a wide table would be cut into slivers
LONGEST_CELL = 20_000_000  # characters; one pasted report must not stop the table
SMALL_FILE = 1 << 20  # bytes; its dots are cheap to look at again
ONLY_IF_COMMA_DECIMAL = re.compile(r",[-0-9]|\.[0-9]{3}\.[0-9]|(?:[Rr][Pp]|IDR)[. ]*[0-9]")
MARKS = {",": phrase("comma"), ";": phrase("semicolon"), "\t": phrase("tab"), "|": phrase("bar"), " ": phrase("space")}
COUNTER = re.compile(r"t|periode?|bulan|month|minggu|week|hari|day|waktu|time", re.I)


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
        csv.field_size_limit(max(csv.field_size_limit(), LONGEST_CELL))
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
            cause = "a quotation that starts on this line is not closed"
            raise self.fault(start, cause, "add or remove a quote") from None

    def fault(self, offset: int, cause: str, hint: str) -> InputError:
        return InputError(Problem(cause, hint, (), str(self.path), self.content.count(b"\n", 0, offset) + 1))


def read_columns(
    text: Text, start: int, width: int, lengths: set[int], body: Sequence[Sequence[str]], expects_commas: bool
) -> tuple[list[Cells], Rows]:
    """`lengths` are the numbers of cells that a line may have, and `body` is the first rows."""
    if text.content.startswith(BOM_UTF8, start):  # a header was put above a file that had none
        start += len(BOM_UTF8)
    is_in_doubt = expects_commas or text.separator != "," or len(text.content) < SMALL_FILE
    with suppress(UnevenError):
        if lengths == {width} and width > 1:
            rows = _as_they_stand(text, start, width)
            return _columns(rows, body, is_in_doubt), rows
    lines, blocks, sizes = _even_lines(text, start, width, lengths), [], []
    while block := list(islice(lines, max(BLOCK_ROWS, BLOCK_BYTES // (8 * width)))):
        blocks.append("\n".join(block).encode())
        sizes.append(len(block))
    rows = Rows(blocks, sizes, text.separator, width)
    try:
        return _columns(rows, body, is_in_doubt), rows
    except UnevenError:
        cause = phrase("`{name}` is not a well-formed table", name=text.path.name)
        raise refuse(cause, "check its quotes, or set `separator`") from None


def _as_they_stand(text: Text, start: int, width: int) -> Rows:
    """Each line as one row. If it is not, UnevenError is raised here or by the parser."""
    content, mark = text.content, text.separator.encode()
    cuts = [start]
    while cuts[-1] < len(content):
        cuts.append(content.find(b"\n", cuts[-1] + max(BLOCK_BYTES, 8 * width * BLOCK_ROWS)) + 1 or len(content))
    blocks: list[Block] = []
    sizes = []
    for begin, end in pairwise(cuts):
        written = content[begin:end]
        block = _without_padding(written, mark)
        if b'"' in block and not _is_regular(block, mark, width):
            raise UnevenError
        blocks.append(block if len(block) < len(written) else memoryview(content)[begin:end])
        sizes.append(int(np.count_nonzero(np.frombuffer(block, np.uint8)[:-1] == ord("\n"))) + 1)
    return Rows(blocks, sizes, text.separator, width)


def _is_regular(block: bytes, mark: bytes, width: int) -> bool:
    """Whether every line closes its quotes and has this many cells, judged quickly from its separators alone."""
    skeleton = block.translate(None, bytes(range(256)).translate(None, mark + b'"\n')).replace(b'""', b"")
    return set(re.sub(rb'"[^"\n]*"', b"", skeleton).removesuffix(b"\n").split(b"\n")) == {mark * (width - 1)}


def _without_padding(block: bytes, mark: bytes) -> bytes:
    """Without the spaces before each cell."""
    if b" " not in block:
        return block
    parts = block.split(b'"')
    outside = b'"'.join(parts[::2]).lstrip(b" ")
    for before in (mark, b"\n"):
        outside = re.sub(re.escape(before) + b" +", before, outside.replace(before + b" ", before))  # mostly just one
    parts[::2] = outside.split(b'"')
    return b'"'.join(parts)


def _even_lines(text: Text, start: int, width: int, lengths: set[int]) -> Iterator[str]:
    """A short row is refused, as its gap may be anywhere, and one decimal comma without quotes shifts a whole row."""
    mark = text.separator
    for record in text.records(start):
        cells, written = record.cells, text.content[record.start : record.end]
        is_padded = len(cells) in lengths or (mark == " " and len(cells) >= width)
        if (not is_padded or any(map(str.strip, cells[width:]))) and any(map(str.strip, cells)):
            hint = phrase(
                "an empty cell keeps its {mark} and a cell that holds one needs quotes; "
                "if the table was misjudged, set `separator`, `header` or `rows`",
                mark=MARKS[mark],
            )
            count = len(cells)
            size = phrase("{count} cells", count=count) if count > 1 else phrase("{count} cell", count=count)
            cause = phrase("this line has {size} and the header has {width}", size=size, width=width)
            raise text.fault(record.start, cause, hint)
        if len(cells) > 1 or written.strip(b"\r\n" if mark == " " else b" \t\r\n"):  # a blank line is no row
            cells = cells[:width] + [""] * (width - len(cells))
            yield mark.join(map(quoted, cells) if b'"' in written else cells) or '""'


def _columns(rows: Rows, body: Sequence[Sequence[str]], is_in_doubt: bool) -> list[Cells]:
    """Plain numbers are parsed directly. They are read as text only where a dot might mark thousands."""
    every = range(rows.width)
    samples = [[cell(row, at) for row in body] for at in every]
    plain = [at for at, words in enumerate(samples) if all(w in MISSING or NUMBER.fullmatch(w) for w in words)]
    found = rows.columns(plain, sorted(set(every) - set(plain)))
    if worded := sorted(set(every) - found.keys()):
        found |= rows.columns([], worded)
    is_in_doubt = is_in_doubt or any(ONLY_IF_COMMA_DECIMAL.search(column.text or "") for column in found.values())
    again = []
    for at in sorted(set(plain) - set(worded)):
        forms = count_forms(samples[at])
        if forms[Form.POINT] > RARE * forms[Form.OPEN_DOT]:
            found[at] = Cells(None, found[at].stored, shows_point=True)
        elif is_in_doubt or _may_be_grouped(found[at], samples[at], forms[Form.OPEN_DOT] > 0):
            again.append(at)
    for at, column in rows.columns([], again).items():
        if "." in (column.text or "") or np.isnan(read_numbers(found[at]).values).any():
            found[at] = column
    return [found[at] for at in every]


def _may_be_grouped(column: Cells, sample: Sequence[str], is_open: bool) -> bool:
    """By its first rows or, if those are whole numbers, by whether it has others further down."""
    if is_open:
        return looks_grouped(read_words(sample))
    values = column.stored if column.stored is not None else np.empty(0)
    return not any("." in word for word in sample) and bool((values > np.floor(values)).any())


def is_one_cell_short(header: Row, body: Sequence[Row]) -> bool:
    """Whether every row has one cell more than the header, and starts with a name of its own."""
    if not all(header) or any(len(row) != len(header) + 1 for row in body):
        return False
    return sum(bool(row[-1]) for row in body) > len(body) / 2 and len({row[0] for row in body} - {""}) == len(body)


def has_row_names(text: Text, header: Record, body: Sequence[Record]) -> bool:
    """R's write.table starts each row with its name, and gives that column no cell in the header.

    Without R's quotes, the extra cell may also come from a decimal comma, a title or a name that was left out.
    """
    names, rows = header.cells, [record.cells for record in body]
    if not is_one_cell_short(names, rows):
        return False
    values = [sum(map(is_value, row[1:])) for row in rows]
    if any(values) and not values[0]:  # that row is the header, below a title
        return False
    if all(text.content.startswith(b'"', record.start) for record in (header, *body)):
        return True
    is_counted = [row[0] for row in rows] == [str(number + 1) for number in range(len(rows))]
    has_years = len(names) > 1 and all(map(is_value, names[1:]))
    if has_years or not (is_counted or (any(values) and len(names) > 1)):
        return False
    may_name_the_first = has_identifier_name(names[0]) or (text.separator == "," and COUNTER.fullmatch(names[0]))
    keys = [row[1] for row in rows]
    is_ascending = all(word.isdecimal() and len(word) < 20 for word in keys) and keys == sorted(keys, key=int)
    if may_name_the_first and not is_ascending:
        return False
    has_points = any("." in word and is_value(word) for row in rows for word in row[1:])
    return text.separator != "," or has_points or (is_counted and len(names) > 2)
