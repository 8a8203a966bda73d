"""Columns that name or number the rows, and so explain nothing."""

import re

import numpy as np

from regreport.core.table import Column

NAMED_AS_ONE = re.compile(
    r"(nomor|nomer|id|kode|code|nim|nis|nisn|nip|nik|npm|nrp|unnamed)\b.*|no( (?!of\b).*)?|.* (id|nim|code|no)|#"
    r"|(row |case |student )?number|obs|observasi|observation|resp|responden|respondent|index|row( ?names?)?|urut"
    r"|case|subject|subjek"
)
NAMED_AS_PERSONAL = re.compile(
    r"\b(nama|(sur|nick|user)?name|inisial|initials|siapa|who|kontak|contact|enumerator|pewawancara|interviewer"
    r"|pembimbing|supervisor|mengisi|pengisi|alamat|address|timestamp|cap waktu|saran|kritik|komentar|masukan|kesan"
    r"|catatan|comments?|suggestions?|feedback|remarks?|notes?)\b"
    r"|\b(e-?mail|telepon|phone|hp|whatsapp)( address| number)?$"
)
MOST_GROUPS = 20
LONGEST_GROUP = 60  # characters in a level
FEW_GROUPS = 5  # so few are groups even if most have one member
FEWEST_ROWS = 3
MOSTLY = 0.9


def _words(name: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=I[Dd]$)", " ", name).casefold()
    return " ".join(re.split(r"[\s._]+", spaced)).strip()


def has_identifier_name(name: str) -> bool:
    return bool(NAMED_AS_ONE.fullmatch(_words(name)))


def has_personal_name(name: str) -> bool:
    return has_identifier_name(name) or bool(NAMED_AS_PERSONAL.search(_words(name)))


def is_grouping(name: str, column: Column) -> bool:
    """Whether a column sorts people into a few groups, and neither names them nor holds their own words."""
    if column.kind not in ("factor", "boolean") or has_personal_name(name) or is_identifier(name, column):
        return False
    values, counts = np.unique(column.values[np.isfinite(column.values)], return_counts=True)
    if not 0 < len(values) <= MOST_GROUPS:
        return False
    is_optional = 2 * counts.sum() < len(column.values)  # as a question for one's name often is
    is_shared = counts.max() > 1 and ((len(values) <= FEW_GROUPS and not is_optional) or np.mean(counts == 1) <= 0.5)
    texts = [column.text(value) for value in values]
    return bool(is_shared) and all(len(text) <= LONGEST_GROUP and "@" not in text for text in texts)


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
