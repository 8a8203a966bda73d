"""The class list, and finding a student by an id as it was typed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from unicodedata import normalize

from regreport.core.problems import InputError, Problem, refuse
from regreport.data.reading.formats.plain_rows import Rows, read_sheets
from regreport.data.reading.values.cells import one_line

MAX_STUDENTS = 5000
LONGEST_ID = 60
HEAD_ROWS = 30
ID_HEADS = re.compile(
    r"(nim|npm|nrp|nis|nisn|id|student (id|number|no)|no(mor)? (induk|pokok|mahasiswa|mhs|id))\b.*"
    r"|.*\b(nim|npm|nrp)( anda)?"
)
NAME_HEADS = re.compile(r"(nama|name|(user )?full name|student name|first name|last name|surname)\b.*")
NAME_PARTS = ("first name", "nama depan", "last name", "surname", "nama akhir", "nama belakang")
OTHER_NAMES = re.compile(r"nama (dosen|asisten|kelas|kelompok|mata|prodi|program)\b.*")
TOTAL = re.compile(r"(total|jumlah)\b.*")
SHORT_ID = 4  # characters; an id no longer than this may be any number in a file's name
ROUNDED_BY_A_SPREADSHEET = re.compile(r"\d[.,]\d+e\+\d+", re.I)


@dataclass(frozen=True)
class Student:
    id: str
    name: str

    @property
    def folder(self) -> str:
        """Some campuses write a student number with slashes."""
        return re.sub(r"[^\w-]", "-", self.id)


def folded(text: str) -> str:
    """Words without their case or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", normalize("NFKC", text).casefold()))


def id_key(written: str) -> str:
    """What is left of an id after a spreadsheet has dropped its zeros, or its owner its dots."""
    key = folded(re.sub(r"^(\d+)[.,]00?$", r"\1", written.strip())).replace(" ", "")
    return key.lstrip("0") or key


def headers(rows: Rows) -> Iterator[tuple[int, int]]:
    """Each row that may name the columns, with its column of ids. A form has an ID of its own, so NIM comes first."""
    for index, row in enumerate(rows[:HEAD_ROWS]):
        heads = {folded(head[:300]): column for column, head in reversed(list(enumerate(row)))}
        found = [head for head in heads if ID_HEADS.fullmatch(head)]
        if found:
            yield index, heads[min(found, key=lambda head: (head != "nim", head == "id", heads[head]))]


def find_header(rows: Rows) -> tuple[int, int] | None:
    """A title such as "Daftar NIM" stands alone in its row."""
    return min(headers(rows), key=lambda found: sum(map(bool, rows[found[0]])) < 2, default=None)


def name_columns(heads: Sequence[str]) -> list[int]:
    """One column, or the two in which Moodle gives a name."""
    words = [folded(head) for head in heads]
    parts = [words.index(part) for part in NAME_PARTS if part in words]
    whole = [at for at, word in enumerate(words) if NAME_HEADS.fullmatch(word) and not OTHER_NAMES.fullmatch(word)]
    return parts or whole[:1]


def read_roster(path: Path) -> list[Student]:
    rows, header = next(((rows, found) for rows in read_sheets(path) if (found := find_header(rows))), ([], None))
    if header is None:
        raise refuse(f"`{path.name}` has no column of ids", "head one column `id` or `NIM`, and another `name`")
    start, id_column = header
    names = name_columns(rows[start])
    students: dict[int, Student] = {}
    for line, row in enumerate(rows[start + 1 :], start + 2):
        cells = dict(enumerate(row))
        if row == rows[start] or TOTAL.fullmatch(folded(cells.get(id_column, ""))):  # of a list laid out for printing
            continue
        name = one_line(" ".join(cells.get(column, "") for column in names))
        student = Student(one_line(cells.get(id_column, "")).lstrip("'"), name)
        if student.id or student.name:
            students[line] = student
    if not 0 < len(students) <= MAX_STUDENTS:
        raise refuse(f"`{path.name}` lists {len(students):,} students", f"a class has from 1 to {MAX_STUDENTS:,}")
    if problems := list(_faults(students, str(path))):
        raise InputError(*problems)
    return list(students.values())


def _faults(students: dict[int, Student], file: str) -> Iterable[Problem]:
    first: dict[str, int] = {}
    for line, student in students.items():
        other = first.setdefault(student.folder.casefold(), line)
        if not id_key(student.id) or len(student.id) > LONGEST_ID:
            yield Problem(f"`{student.name}` has no usable id", "fill it in, or remove the row", (), file, line)
        elif ROUNDED_BY_A_SPREADSHEET.fullmatch(student.id):
            cause = f"a spreadsheet has rounded the id to `{student.id}`"
            yield Problem(cause, "format the column as text", (), file, line)
        elif other != line:
            yield Problem(f"the id `{student.id}` is also in row {other}", "give each student one row", (), file, line)


def _is_variant(typed: frozenset[str], listed: frozenset[str]) -> bool:
    def stands_for(word: str, full: str) -> bool:
        is_part = full.startswith(word) or (len(word) > 2 and word in full) or full == word[0]
        return word == full or (word.isalpha() and (is_part or SequenceMatcher(None, word, full).ratio() > 0.8))

    return all(any(stands_for(word, full) for full in listed) for word in typed)


class Register:
    def __init__(self, students: Sequence[Student]) -> None:
        self.size = len(students)
        self._exact = {name.casefold(): student for student in students for name in (student.folder, student.id)}
        self._alike: dict[str, list[Student]] = {}
        self._names: dict[str, list[Student]] = {}
        self._words = {student: frozenset(folded(student.name).split()) for student in students}
        self._by_word: dict[str, list[Student]] = {}
        for student in students:
            self._alike.setdefault(id_key(student.id), []).append(student)
            self._names.setdefault(folded(student.name), []).append(student)
            for word in self._words[student]:
                self._by_word.setdefault(word, []).append(student)

    def find(self, written: str) -> Student | None:
        alike = self._alike.get(id_key(written), [])
        return self._exact.get(written.strip().casefold(), alike[0] if len(alike) == 1 else None)

    def called(self, name: str) -> Student | None:
        """The one student with this whole name."""
        alike = self._names.get(folded(name), []) if folded(name) else []
        return alike[0] if len(alike) == 1 else None

    def fitting(self, name: str, likely: Student | None = None) -> list[Student]:
        """Those whose name it may be: students shorten theirs, and so do class lists.

        The `likely` one is allowed initials, a nickname and another spelling too, unless it is a classmate's very name.
        """
        words = frozenset(folded(name).split())
        near = dict.fromkeys(student for word in sorted(words) for student in self._by_word.get(word, []))
        found = [student for student in near if words <= self._words[student] or self._words[student] <= words]
        if likely and words and likely not in found and _is_variant(words, self._words[likely]):
            found.append(likely)
        return [student for student in found if self._words[student] == words] or found

    def named_in(self, text: str, shortest: int = 1) -> Student | None:
        """The one student whose id stands in a text. Only a long id is looked for without its zeros."""
        words = [found.span() for found in re.finditer(r"[^\W_]+", text[:300])]
        pieces = {text[start:end] for at, (start, _) in enumerate(words) for _, end in words[at : at + 6]}
        found = {
            self.find(piece) if len(piece) > SHORT_ID else self._exact.get(piece.casefold())
            for piece in pieces
            if len(piece) >= shortest
        } - {None}
        return self.find(text) or (found.pop() if len(found) == 1 else None)
