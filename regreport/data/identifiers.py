"""Columns that name or number the rows, and so explain nothing."""

import re

import numpy as np

from regreport.table import Column

NAMED_AS_ONE = re.compile(
    r"(no|nomor|nomer|num|number|id|kode|code|nim|nis|nisn|nip|nik|npm|nrp)\b.*|.*\b(id|nim)"
    r"|#|x|unnamed.*|obs|observasi|observation|resp|responden|respondent|index|indeks|row|row ?names?|case|urut|subject"
)
COUNTS = re.compile(r"(no|num|number) of\b.*")
FEWEST_ROWS = 3


def is_identifier(name: str, column: Column) -> bool:
    """Words that differ in every row, or whole numbers that do under a name such as No or NIM."""
    known = column.values[~np.isnan(column.values)]
    if len(known) < FEWEST_ROWS or column.kind in ("boolean", "date"):
        return False
    if column.has_levels:
        return len(np.unique(known)) == len(known)
    words = " ".join(re.split(r"[\s._]+", re.sub(r"(?<=[a-z])(?=I[Dd]$)", " ", name).casefold())).strip()
    if not NAMED_AS_ONE.fullmatch(words) or COUNTS.fullmatch(words) or (known != np.floor(known)).any():
        return False
    if words == "x":  # R's name for a blank header, but also the usual name of a predictor
        return name == "X" and bool(np.array_equal(known, np.arange(len(known)) + known[0])) and known[0] in (0, 1)
    return len(np.unique(known)) == len(known)
