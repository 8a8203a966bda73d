"""A file's columns before they have a type, whatever its format."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import Decimal
from itertools import compress
from typing import Any
from unicodedata import normalize

import numpy as np
import pandas as pd

from regreport.arrays import Floats, Integers, Mask
from regreport.table import Column

MISSING = {"", "NA", "NaN", "N/A", "#N/A"}
SIGNS_FOR_MISSING = {"-", "--", "---", "–", "—", "−", ".", "..", "...", "…", "n/a", "n.a.", "n.a"}
ERRORS = {"#div/0!", "#null!", "#value!", "#ref!", "#num!", "#name?"}
MISSING_AMONG_NUMBERS = {word.lower() for word in MISSING} | SIGNS_FOR_MISSING | ERRORS | {"null"}
JOINT = "\0"


@dataclass(frozen=True, eq=False)
class Cells:
    """One column. Its text is one string, since a string for each cell would take ten times the memory."""

    text: str | None = None  # joined by JOINT, and empty where `stored` has a number
    stored: Floats | None = None  # what the file holds as numbers, which need no reading; NaN elsewhere
    shows_point: bool = False  # the stored numbers were text with a decimal point

    def words(self) -> tuple[Integers, list[str]]:
        """Each cell's index among the distinct texts, and those texts."""
        codes, distinct = pd.factorize(np.array((self.text or "").split(JOINT), object))
        return codes, [normalize("NFC", word.strip()) for word in distinct]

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


def is_missing(word: str) -> bool:
    return word.lower() in MISSING_AMONG_NUMBERS


def cells_of(values: Sequence[object]) -> Cells:
    """From the values of a workbook or of records, where numbers and text may mix."""
    stored = np.array([value if _is_number(value) else np.nan for value in values], float)
    return Cells(joined("" if _is_number(value) else cell_text(value) for value in values), stored)


def joined(texts: Iterable[str]) -> str:
    return JOINT.join(text.replace(JOINT, " ") for text in texts)


def cell_text(value: object) -> str:
    if value is None or value is pd.NA or value is pd.NaT or value != value:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, date):
        return value.isoformat()[:19]
    if isinstance(value, float):  # a national identity number has 16 digits
        return f"{value:.0f}" if value.is_integer() and abs(value) < 1e17 else f"{value:.15g}"
    return str(value)


def one_line(text: str) -> str:
    return " ".join(normalize("NFC", text).replace("\u200b", "").replace("\ufeff", "").split())


def level_key(word: str) -> str:
    """The same for every spelling of one level."""
    key = one_line(normalize("NFKC", word)).casefold().replace(" -", "-").replace("- ", "-")
    return key.removesuffix(".") or key


def _is_number(value: object) -> bool:
    return isinstance(value, float | Decimal) or (type(value) is int and abs(value) < 1e300)
