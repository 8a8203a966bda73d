"""A file's columns before they have a type, whatever its format."""

import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import compress
from types import NoneType
from typing import Any
from unicodedata import normalize

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.table import Column

MISSING = {"", "NA", "NaN", "N/A", "#N/A"}
SIGNS_FOR_MISSING = {"-", "--", "---", "–", "—", "−", ".", "..", "...", "…", "n/a", "n.a.", "n.a"}
ERRORS = {"#div/0!", "#null!", "#value!", "#ref!", "#num!", "#name?"}
SIGNS_AMONG_NUMBERS = {"*", "?", "n.d.", "<na>", "\\n", "missing"}  # in a column of words they are levels
MISSING_AMONG_NUMBERS = {word.lower() for word in MISSING} | SIGNS_FOR_MISSING | SIGNS_AMONG_NUMBERS | ERRORS | {"null"}
INVISIBLE = "\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"  # which come along from a web page or a chat
FULL_WIDTH = "".join(chr(ord(sign) + 0xFEE0) for sign in "0123456789.,+-%/:")
JOINT = "\0"
LARGEST_INTEGER = 1e300
MANY_CELLS = 50_000  # in a column; fewer do not repay the import of Arrow's functions

Row = Sequence[str]  # of cells on one line each, and empty where blank


@dataclass(frozen=True, eq=False)
class Cells:
    """One column. Its text is one string, since a string for each cell would take ten times the memory."""

    text: str | None = None  # joined by JOINT, and empty where `stored` has a number
    stored: Floats | None = None  # what the file holds as numbers, which need no reading; NaN elsewhere
    shows_point: bool = False  # the stored numbers were text with a decimal point

    def words(self) -> tuple[Integers, list[str]]:
        """Each cell's index among the distinct texts, and those texts."""
        codes, distinct = distinct_cells((self.text or "").encode(errors="surrogatepass"))
        words = b"\0".join(distinct).decode(errors="surrogatepass").split(JOINT)
        return codes, [normalize("NFC", word.strip()) for word in words]

    def word(self, row: int) -> str:
        return (self.text or "").split(JOINT, row + 1)[row].strip()

    def take(self, rows: Mask) -> "Cells":
        if rows.all():
            return self
        text = self.text and JOINT.join(compress(self.text.split(JOINT), rows.tolist()))
        return Cells(text, None if self.stored is None else self.stored[rows], self.shows_point)


@dataclass(frozen=True, eq=False)
class Coded:
    """A column of numbers that stand for value labels, read both ways."""

    codes: Column
    labels: Column
    is_categorical: bool


@dataclass(eq=False)
class Grid:
    """The table that was found in a file."""

    headers: list[list[str]]  # for each column its name, and then other names that it answers to
    columns: list[Cells | Column | Coded]
    size: int
    reading: dict[str, Any]  # what was decided or set aside
    as_text: Callable[[int], Cells] | None = None  # a column again, if its text was not kept
    labels: dict[int, str] = field(default_factory=dict)
    kept_by_hand: bool = False  # so that it may have totals and empty rows
    codes: Collection[float] = ()  # which its titles or notes declare to be no measurements

    def written(self, at: int) -> Cells:
        """A column of cells, with its text."""
        column = self.columns[at]
        assert isinstance(column, Cells)
        return self.as_text(at) if column.text is None and self.as_text else column


def cell(row: Row, at: int) -> str:
    return row[at] if at < len(row) else ""


def is_missing(word: str) -> bool:
    return word.lower() in MISSING_AMONG_NUMBERS


def cell_starts(text: bytes) -> Integers:
    """Where each of these joined cells starts, and where one more would."""
    return np.concatenate([[0], np.flatnonzero(np.frombuffer(text, np.uint8) == 0) + 1, [len(text) + 1]])


def distinct_cells(text: bytes, starts: Integers | None = None) -> tuple[Integers, list[bytes]]:
    """Each joined cell's index among the distinct ones, and those in the order in which they first occur."""
    starts = cell_starts(text) if starts is None else starts
    if len(starts) < MANY_CELLS:
        cells = text.split(b"\0")
        codes = {cell: code for code, cell in enumerate(dict.fromkeys(cells))}
        return np.fromiter(map(codes.__getitem__, cells), np.intp, len(cells)), list(codes)
    import pyarrow as pa
    from pyarrow import compute

    buffers = [None, pa.py_buffer(starts.astype(np.int64, copy=False)), pa.py_buffer(text + b"\0")]
    ended = pa.Array.from_buffers(pa.large_binary(), len(starts) - 1, buffers)
    coded = compute.dictionary_encode(ended, memory_pool=pa.system_memory_pool())
    indexes = np.frombuffer(coded.indices.buffers()[1], np.int32, len(ended))
    return indexes.astype(np.intp), [cell[:-1] for cell in coded.dictionary.to_pylist()]


def cells_of(values: Sequence[Any]) -> Cells:
    """From the values of a workbook or of records, where numbers and text may mix."""
    classes = set(map(type, values))
    if classes == {str}:
        return Cells(_joined(values), np.full(len(values), np.nan))
    if classes <= {float, NoneType} or (classes == {int} and max(map(abs, values)) < LARGEST_INTEGER):
        return Cells(JOINT * (len(values) - 1), np.array(values, float))
    stored = np.array([value if _is_number(value) else np.nan for value in values], float)
    return Cells(_joined("" if _is_number(value) else cell_text(value) for value in values), stored)


def _joined(texts: Iterable[str]) -> str:
    return JOINT.join([text.replace(JOINT, " ") for text in texts])


def cell_text(value: object) -> str:
    pandas = sys.modules.get("pandas")  # whose NA can occur only if it is in use
    if value is None or (pandas and value is pandas.NA) or value != value:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, date):
        return value.isoformat()[:19]
    if isinstance(value, timedelta):
        return _clock_text(value)
    if isinstance(value, float):  # a national identity number has 16 digits
        return f"{value:.0f}" if value.is_integer() and abs(value) < 1e17 else f"{value:.15g}"
    return str(value)


def plain_signs(text: str) -> str:
    """With ordinary digits for those of an East Asian keyboard, and without invisible marks."""
    if not text.isascii():
        for sign in (sign for sign in INVISIBLE + FULL_WIDTH if sign in text):
            text = text.replace(sign, "" if sign in INVISIBLE else normalize("NFKC", sign))
    return text


def one_line(text: str) -> str:
    if not text.isascii():
        text = normalize("NFC", text).replace("\u200b", "").replace("\ufeff", "")
    return " ".join(text.split())


def level_key(word: str) -> str:
    """The same for every spelling of one level."""
    key = one_line(normalize("NFKC", word)).casefold().replace(" -", "-").replace("- ", "-")
    return key.removesuffix(".") or key


def _clock_text(length: timedelta) -> str:
    """As a spreadsheet shows it: 26:00:00, and not a day and two hours."""
    hours, rest = divmod(abs(length), timedelta(hours=1))
    fraction = f".{rest.microseconds:06}" if rest.microseconds else ""
    return f"{'-' * (length < timedelta())}{hours}:{rest.seconds // 60:02}:{rest.seconds % 60:02}{fraction}"


def _is_number(value: object) -> bool:
    return isinstance(value, float | Decimal) or (type(value) is int and abs(value) < LARGEST_INTEGER)
