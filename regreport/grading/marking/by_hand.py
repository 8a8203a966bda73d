"""The assistant's own marks, overrides and corrected answers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from regreport.core.problems import InputError, Problem, refuse, suggest
from regreport.data.reading.formats.plain_rows import read_sheets
from regreport.grading.answers.latest import Work
from regreport.grading.answers.ledger import Marked
from regreport.grading.answers.parsing import is_same_answer, read_number
from regreport.grading.questions.items import Item
from regreport.grading.roster import Register, Student, find_header, folded
from regreport.system.spreadsheet import csv_file

COLUMNS = ("id", "name", "question", "points", "answer", "comment")
PLAIN_MARK = re.compile(r"[\d.,]+ ?(%|poin|points?)?")


@dataclass(frozen=True)
class Manual:
    points: float | None
    answer: str  # in place of the student's, where that could not be read
    comment: str
    written: str  # the row's cells, the same after a spreadsheet has saved them again


Marks = Mapping[Student, Mapping[str, Manual]]


def blank_marks(students: Sequence[Student], items: Sequence[Item]) -> bytes:
    by_hand = [item.name for item in items if item.kind == "manual"]
    return csv_file([COLUMNS, *([s.id, s.name, name, None, None, None] for s in students for name in by_hand)])


def read_marks(path: Path, register: Register, items: Sequence[Item]) -> Marks:
    """A slip here would be a wrong grade, so it stops the run."""
    marks, older = _read(path, register, items), path.with_suffix(".csv")
    for student, own in _read(older, register, items).items() if older != path else ():
        if lost := own.keys() - marks.get(student, {}).keys():
            cause = f"`{older}` has a mark for `{min(lost)}` of `{student.id}` that `{path.name}` lacks"
            raise refuse(cause, "keep all marks in one of the two files, and delete the other")
    return marks


def _read(path: Path, register: Register, items: Sequence[Item]) -> Marks:
    rows = read_sheets(path)[0] if path.exists() else []
    header = find_header(rows)
    heads = [folded(head) for head in rows[header[0]]] if header else []
    if any(map(any, rows)) and (header is None or not {"question", "points"} <= set(heads)):
        raise refuse(f"`{path}` has lost its header", f"its first row must be {', '.join(COLUMNS)}")
    marks: dict[Student, dict[str, Manual]] = {}
    problems = []
    for line, row in enumerate(rows, 1):
        cells = dict(zip(heads, row, strict=False))
        if header and line > header[0] + 1 and any(cells.get(head) for head in COLUMNS[3:]):
            try:
                if any(row[len(heads) :]) or all(cells.get(head, "").isdigit() for head in ("points", "answer")):
                    raise refuse("the cells of this row seem to have shifted", "put a decimal comma in quotes")
                student, item = _whose(cells.get(heads[header[1]], ""), cells.get("question", ""), register, items)
                if item.name in marks.setdefault(student, {}):
                    raise refuse(f"`{item.name}` of `{student.id}` is in an earlier row too", "keep one of them")
                points = _points(cells.get("points", ""), item)
                answer, comment = cells.get("answer", ""), cells.get("comment", "")
                written = " | ".join(_plain(cells.get(head, "")) for head in COLUMNS[3:])
                marks[student][item.name] = Manual(points, answer, comment, written)
            except InputError as error:
                problems += [Problem(p.cause, p.hint, (), str(path), line) for p in error.problems]
    if problems:
        raise InputError(*problems)
    return marks


def _plain(cell: str) -> str:
    return next((repr(number.value) for number in read_number(cell)), " ".join(cell.split()))


def _whose(id: str, question: str, register: Register, items: Sequence[Item]) -> tuple[Student, Item]:
    student, by_name = register.find(id), {item.name.casefold(): item for item in items}
    if student is None:
        raise refuse(f"no student `{id}` in the class list", "correct the id")
    if question.casefold() not in by_name:
        raise refuse(f"no question `{question}`", suggest(question, [item.name for item in items]))
    return student, by_name[question.casefold()]


def _points(written: str, item: Item) -> float | None:
    if not written:
        return None
    most, found = item.question.points, read_number(written)
    points = found[0].value * (most if found[0].is_percent else 1) if found and PLAIN_MARK.fullmatch(written) else -1
    if not 0 <= points <= most:
        raise refuse(f"`{written}` is not a mark for `{item.name}`", f"write a number from 0 to {most:g}")
    return points


def marked_answers(marks: Marks, marked: Marked, before: Mapping[Student, Work], now: Mapping[Student, Work]) -> Marked:
    """Which answer each mark was given for, so that it does not pass to a later one."""
    found: Marked = {}
    for student, own in marks.items():
        for question, mark in own.items():
            entry = marked.get(student.id, {}).get(question)
            if entry is None or entry["mark"] != mark.written or not entry["answers"]:
                is_early = not before or (entry is not None and not entry["answers"])
                answers = _seen(question, mark, before.get(student), now.get(student), is_early)
                entry = {"mark": mark.written, "answers": answers}
            found.setdefault(student.id, {})[question] = entry
    return found


def _seen(question: str, mark: Manual, before: Work | None, now: Work | None, is_early: bool) -> list[str]:
    """A new or altered mark is for the answer that staff last saw, which is the one from before this run.

    One that `is_early` was written before anything was stored, perhaps for a file that is yet to be graded.
    """
    if before and before.answers.get(question):
        return [before.answers[question]]
    if mark.points == 0 and not (is_early and now):  # for handing nothing in
        return [""]
    if now:  # nothing tells which of several it was
        return [*dict.fromkeys(own.given[question] for own in now.submissions if question in own.given)] or [""]
    return [] if is_early else [""]


def outdated(marked: Marked, student: Student, work: Work | None) -> dict[str, str]:
    """The questions whose mark was, or may have been, given for another answer, each with that answer."""
    typed, found = work.answers if work else {}, {}
    for question, entry in marked.get(student.id, {}).items():
        if others := [text for text in entry["answers"] if not is_same_answer(text, typed.get(question, ""))]:
            found[question] = others[0]
    return found
