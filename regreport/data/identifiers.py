"""Columns that name or number the rows, and so explain nothing."""

import re

import numpy as np

from regreport.table import Column

NAMED_AS_ONE = re.compile(
    r"(nomor|nomer|id|kode|code|nim|nis|nisn|nip|nik|npm|nrp|unnamed)\b.*|no( (?!of\b).*)?|.* (id|nim|code|no)|#"
    r"|(row |case |student )?number|obs|observasi|observation|resp|responden|respondent|index|row( ?names?)?|urut"
    r"|case|subject|subjek"
)
FEWEST_ROWS = 3
MOSTLY = 0.9


def has_identifier_name(name: str) -> bool:
    spaced = re.sub(r"(?<=[a-z])(?=I[Dd]$)", " ", name).casefold()
    return bool(NAMED_AS_ONE.fullmatch(" ".join(re.split(r"[\s._]+", spaced)).strip()))


def is_identifier(name: str, column: Column) -> bool:
    """Words that differ in nearly every row, or whole numbers that do under a name such as No or NIM."""
    is_nameless = name == "X"  # R's name for the blank header over row numbers, but also the name of a predictor
    if not (column.has_levels or (column.kind == "number" and (is_nameless or has_identifier_name(name)))):
        return False
    known = column.values[np.isfinite(column.values)]
    if len(known) < FEWEST_ROWS or len(np.unique(known)) < MOSTLY * len(known):
        return False
    if is_nameless and not column.has_levels:
        return known[0] in (0, 1) and np.array_equal(known, np.arange(len(known)) + known[0])
    return bool((known == np.floor(known)).all())
