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
from regreport.data.reading.formats.arrow_csv import Block, Rows, UnevenError
from regreport.data.reading.layout.header_row import cell
from regreport.data.reading.values.cells import MISSING, Cells
from regreport.data.reading.values.decimal_marks import RARE, looks_grouped
from regreport.data.reading.values.numbers import Form, count_forms, read_numbers, read_words
from regreport.spec.data import SEPARATORS
from regreport.system.spreadsheet import quoted

BLOCK_BYTES = 1 << 20
BLOCK_ROWS = 500  # about the fewest, or a wide table would be cut into slivers
LONGEST_CELL = 20_000_000  # characters; one pasted report must not stop the table
SMALL_FILE = 1 << 20  # bytes; its dots are cheap to look at again
ONLY_IF_COMMA_DECIMAL = re.compile(r",[-0-9]|\.[0-9]{3}\.[0-9]|(?:[Rr][Pp]|IDR)[. ]*[0-9]")
MARKS = {
    "comma": phrase("comma"),
    "semicolon": phrase("semicolon"),
    "tab": phrase("tab"),
    "bar": phrase("bar"),
    "space": phrase("space"),
}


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
            raise self.fault(
                start, "a quotation that starts on this line is not closed", "add or remove a quote"
            ) from None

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
    rows = _rewritten(text, start, width, lengths)
    try:
        return _columns(rows, body, is_in_doubt), rows
    except UnevenError:
        raise refuse(
            phrase("`{name}` is not a well-formed table", name=text.path.name), "check its quotes, or set `separator`"
        ) from None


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


def _rewritten(text: Text, start: int, width: int, lengths: set[int]) -> Rows:
    lines, blocks, sizes = _even_lines(text, start, width, lengths), [], []
    while block := list(islice(lines, max(BLOCK_ROWS, BLOCK_BYTES // (8 * width)))):
        blocks.append("\n".join(block).encode())
        sizes.append(len(block))
    return Rows(blocks, sizes, text.separator, width)


def _even_lines(text: Text, start: int, width: int, lengths: set[int]) -> Iterator[str]:
    """A short row is refused, as its gap may be anywhere, and one decimal comma without quotes shifts a whole row."""
    mark = text.separator
    for record in text.records(start):
        cells, written = record.cells, text.content[record.start : record.end]
        is_padded = len(cells) in lengths or (mark == " " and len(cells) >= width)
        if (not is_padded or any(map(str.strip, cells[width:]))) and any(map(str.strip, cells)):
            name = next(name for name, known in SEPARATORS.items() if known == text.separator)
            hint = phrase(
                "an empty cell keeps its {mark} and a cell that holds one needs quotes; "
                "if the table was misjudged, set `separator`, `header` or `rows`",
                mark=MARKS[name],
            )
            size = (
                phrase("{count} cells", count=len(cells))
                if len(cells) > 1
                else phrase("{count} cell", count=len(cells))
            )
            raise text.fault(
                record.start, phrase("this line has {size} and the header has {width}", size=size, width=width), hint
            )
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
