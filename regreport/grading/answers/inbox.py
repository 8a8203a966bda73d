"""The students' answers, from one table, a folder of workbooks or a folder of specs."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from regreport.core.problems import InputError, printable, refuse
from regreport.data.reading.formats.plain_rows import MAX_BYTES, Rows, read_sheets
from regreport.grading.answers.folders import SPECS, TABLES, download, handed_in
from regreport.grading.answers.ownership import claimed
from regreport.grading.answers.submissions import Note, Submission
from regreport.grading.answers.timestamps import TIME_HEADS, read_stamps, saved_at, time_columns
from regreport.grading.questions.items import Item
from regreport.grading.roster import ID_HEADS, NAME_HEADS, Register, Student, folded, headers, name_columns
from regreport.system.files import checksum

MAX_ROWS = 50_000
ACCOUNT_HEADS = re.compile(r"(alamat )?(e ?mail|surel)( address| anda)?|username|nama pengguna")
FORM_HEADS = re.compile(
    r"(total )?(s[ck]ore?|points|poin)|no|kelas|class|(points|poin|feedback|quiz feedback|umpan balik)\b.*|"
    r"|state|status|keadaan|institution|department|groups?|time taken|duration|waktu yang digunakan|(grade|nilai) \d.*"
)
USUAL_HEADS = (ID_HEADS, NAME_HEADS, ACCOUNT_HEADS, TIME_HEADS, FORM_HEADS)
GRADEBOOK_HEADS = {"total", "percent", "grade", "status"}
ANONYMOUS = ("anonymous", "anonim")  # Microsoft Forms, where nobody signs in
ANSWER_HEADS = ("answer", "jawaban")
DECORATION = re.compile(
    r"^\s*(?:(?:soal|question|no\.?|q)\s*)?\d+\s*[.):]\s*|\s*[(\[][\d.,]+ (?:poin|points?)[)\]]\W*$", re.I
)


@dataclass
class Inbox:
    items: Sequence[Item]
    register: Register
    received: list[Submission] = field(default_factory=list)
    specs: list[tuple[Student, Path, Submission]] = field(default_factory=list)  # whose answers are yet to be computed
    notes: list[Note] = field(default_factory=list)  # on what concerns no one student, and is not stored

    def __post_init__(self) -> None:
        self._names = {item.name.casefold(): item.name for item in self.items}
        self._texts: dict[str, set[str]] = {}
        for item in self.items:
            for text in (item.name, *item.question.ask.values()):
                self._texts.setdefault(_letters(text), set()).add(item.name)

    def read(self, path: Path) -> None:
        if not path.is_dir():
            if path.suffix.lower() == ".zip":
                raise refuse(f"`{path}` is an archive", "unpack it, and name the folder")
            if path.suffix.lower() in SPECS:
                raise refuse(f"`{path}` is a spec", "name the folder that holds the students' specs")
            self._read_file(path, printable(path.name))
            return
        for file in handed_in(path):
            name = printable(file.relative_to(path).as_posix())
            try:
                if file.suffix.lower() in SPECS:
                    self._add_spec(file, _own_file(name))
                elif file.suffix.lower() in TABLES:
                    self._read_file(file, name)
                else:
                    self._add_fault(replace(_own_file(name), fault="stray"))
            except InputError as error:
                cause = error.problems[0].cause.replace(str(file), name)
                self._add_fault(replace(_own_file(name), fault="file", detail=printable(cause), digest=digest(file)))
        # A report or a script beside a student's answers needs no look.
        answered = {student for own in self.received if own.given for student in claimed(own, self.register)}
        answered |= {student for student, *_ in self.specs}
        self.received = [
            own for own in self.received if own.fault != "stray" or answered.isdisjoint(claimed(own, self.register))
        ]

    def _add_spec(self, file: Path, own: Submission) -> None:
        """It can be run only on its owner's data."""
        if len(students := claimed(own, self.register)) == 1:
            self.specs.append((students[0], file, own))
        else:
            self._add_fault(replace(own, fault="two_ids" if students else "no_id"))

    def _add_fault(self, own: Submission) -> None:
        """Stored if it has an owner, so that they stay under review when the next batch is graded."""
        if claimed(own, self.register):
            self.received.append(own)
        else:
            self.notes.append(own.note(own.fault, None, own.detail))

    def _read_file(self, path: Path, name: str) -> None:
        sheets = read_sheets(path)
        if any(len(rows) > MAX_ROWS for rows in sheets):
            raise refuse(f"`{name}` has more than the limit of {MAX_ROWS:,} rows", "is it the right file?")
        tables = [(at, rows, header) for at, rows in enumerate(sheets, 1) if (header := self._header(rows))]
        for at, rows, header in tables:  # each class may have a sheet of its own
            self._read_table(rows, *header, name, f"{name}[{at}]" if len(tables) > 1 else name)
        if not tables and not any(self._read_workbook(rows, name, path) for rows in sheets):
            hint = "a table needs a column `id` or `NIM`, and columns headed by the questions' names or texts"
            raise refuse(f"`{name}` holds no answers to these questions", hint)

    def _header(self, rows: Rows) -> tuple[int, int] | None:
        """A workbook's row with the id is no header, even if that id is also a question's name."""
        for start, column in headers(rows):
            asked = [head for head in rows[start] if self._question(head)]
            if len(asked) > 1 or (asked and not self.register.find(asked[0])):
                return start, column
        return None

    def _question(self, head: str) -> str | None:
        """By its name, its text, or its name before any text."""
        bare = DECORATION.sub("", head[:2000])
        lead = re.match(r"[(\[]?([\w.-]+?)(?:[)\]:]|\. | [-–] )", bare)
        named = self._names.get(head.casefold()) or (lead and self._names.get(lead[1].casefold()))
        found = self._texts.get(_letters(head)) or self._texts.get(_letters(bare), set())
        is_extra = head.endswith(("[Score]", "[Feedback]", "[Skor]", "[Masukan]"))
        return None if is_extra else named or (next(iter(found)) if len(found) == 1 else None)

    def _columns(self, heads: list[str], source: str, times: list[int]) -> dict[str, list[int]]:
        """A form keeps the old column of a question that was deleted and made again."""
        columns: dict[str, list[int]] = {}
        for column, head in enumerate(heads):
            question = self._question(head)
            is_usual = column in times or head.endswith("]") or any(k.fullmatch(folded(head)) for k in USUAL_HEADS)
            if question in columns or not (question or is_usual):
                self.notes.append(Note("column", detail=head, source=source))
            if question:
                columns.setdefault(question, []).append(column)
        lacking = [item.name for item in self.items if item.name not in columns and item.kind != "manual"]
        self.notes += [Note("no_column", None, question, source=source) for question in lacking]
        return columns

    def _read_table(self, rows: Rows, start: int, id_column: int, name: str, sheet: str) -> None:
        heads = rows[start]
        if set(heads) >= GRADEBOOK_HEADS:
            raise refuse(f"`{name}` is a gradebook, not answers", "put your own marks in `marks.csv` in the records")
        body = {line: row for line, row in enumerate(rows[start + 1 :], start + 2) if any(row) and row != heads}
        others = {at: head for at, head in enumerate(heads) if not (self._question(head) or head.endswith("]"))}
        times = time_columns(others, [*body.values()])
        columns = self._columns(heads, sheet, times)
        stamps, is_in_order = read_stamps(heads, times, [*body.values()])
        headed = max(at for at, head in enumerate(heads) if head) + 1
        # Some programs end every row with a separator.
        widths = Counter(map(len, body.values()))
        widest = len(heads) + (len(body) > 2 and widths[len(heads) + 1] == len(body))
        for (line, row), stamp in zip(body.items(), stamps, strict=True):
            cells = dict(enumerate(row))
            own = Submission(f"{sheet}:{line}", series=sheet if is_in_order else "", position=line)
            own = _own_file(name) if len(body) == 1 and "/" in name else own
            called, account = _sender(others, cells)
            own = replace(own, id=cells.get(id_column, ""), name=called, account=account, stamp=stamp)
            if len(row) > widest or any(row[headed:]):  # a decimal comma with no quotes shifts every later answer
                self._add_fault(replace(own, fault="ragged", digest=checksum(repr(row).encode())))
            else:
                given = {q: [cells.get(at) for at in places] for q, places in columns.items() if places[0] < len(row)}
                answers = {question: next(filter(None, texts), "") for question, texts in given.items()}
                self.received.append(replace(own, answers=answers))

    def _read_workbook(self, rows: Rows, name: str, path: Path) -> bool:
        """A row for each question, and the id beside its label. False if the sheet is not of that kind."""
        places = (at for row in rows for at, cell in enumerate(row) if at and folded(cell) in ANSWER_HEADS)
        column = next(places, 1 if max(map(len, rows), default=0) == 2 else 0)
        found = [(q, row) for row in rows if (q := next(filter(None, map(self._question, row[: min(column, 2)])), ""))]
        if not found:
            return False
        answers: dict[str, str] = {}
        for question, row in found:
            text, *beside = row[column:] or [""]
            if text or not any(beside):  # an answer in the wrong column is not a blank
                answers[question] = text or answers.get(question, "")
        id, called = (
            next((row[1] for row in rows if len(row) > 1 and label.fullmatch(folded(row[0]))), "")
            for label in (ID_HEADS, NAME_HEADS)
        )
        self.received.append(replace(_own_file(name), id=id, name=called, answers=answers, saved=saved_at(path)))
        return True


def _own_file(name: str) -> Submission:
    series, position = download(name)
    return Submission(name, path=name, series=series, position=position)


def digest(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            return checksum(opened.read(MAX_BYTES))
    except OSError:
        return ""


def _sender(heads: Mapping[int, str], cells: Mapping[int, str]) -> tuple[str, str]:
    """The name and the account in a row. A form may record a name, and ask for one too."""
    filled = {at: text for at in heads if (text := cells.get(at, "")) and text.casefold() not in ANONYMOUS}
    accounts = [at for at, head in heads.items() if ACCOUNT_HEADS.fullmatch(folded(head))]
    usable = [heads[at] if at in filled and at not in accounts else "" for at in range(max(heads) + 1)]
    name = " ".join(filled[at] for at in name_columns(usable))
    return name, next((filled[at].casefold() for at in accounts if at in filled), "")


def _letters(text: str) -> str:
    """The same for `$R^2$` and R²."""
    return folded(text).replace(" ", "")
