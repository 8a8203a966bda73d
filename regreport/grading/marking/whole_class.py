"""The marks of the whole class, by rule and by hand, and what keeps some of them under review."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from regreport.grading.answers.latest import Gathered, Work
from regreport.grading.answers.ledger import Marked
from regreport.grading.answers.submissions import Note
from regreport.grading.assignment import LoadedAssignment
from regreport.grading.marking.by_hand import Manual, Marks, outdated
from regreport.grading.marking.by_rule import Key, Mark, mark_answers
from regreport.grading.questions.items import Item
from regreport.grading.roster import Student
from regreport.system.spreadsheet import Value

FEWEST_FOR_A_CLASS = 3


@dataclass(frozen=True)
class Script:
    """One student's marked work."""

    student: Student
    marks: Mapping[str, Mark]
    key: Key | None
    most: float
    grades: Mapping[str, float]
    has_submitted: bool
    is_queried: bool  # under review: no letter, no feedback and no row in an export

    @property
    def is_complete(self) -> bool:
        return all(mark.points is not None for mark in self.marks.values())

    @property
    def total(self) -> float | None:
        """Of the points given so far; None if there are none to add up."""
        points = [mark.points for mark in self.marks.values() if mark.points is not None]
        return round(float(sum(points)), 4) if points else None

    @property
    def percent(self) -> float | None:
        return None if self.total is None else round(100 * self.total / self.most, 2)

    @property
    def grade(self) -> str | None:
        if self.percent is None or self.status != "complete":
            return None
        reached = [letter for letter, least in self.grades.items() if self.percent >= least]
        return max(reached, key=self.grades.__getitem__)

    @property
    def status(self) -> str:
        if self.is_queried:
            return "review"
        if not self.has_submitted and self.total is None:
            return "missing"
        return "complete" if self.is_complete else "to_mark"


def gradebook_rows(items: Sequence[Item], scripts: Sequence[Script]) -> list[Sequence[Value]]:
    heads = ["id", "name", *(item.name for item in items), "total", "percent", "grade", "status"]
    rows: list[Sequence[Value]] = [heads]
    for s in scripts:
        points = [s.marks[item.name].points for item in items]
        rows.append([s.student.id, s.student.name or None, *points, s.total, s.percent, s.grade, s.status])
    return rows


def moodle_rows(scripts: Sequence[Script], title: str) -> list[Sequence[Value]]:
    """Moodle's import stops at a grade that is not a number, and takes a blank for no grade."""
    settled = [script for script in scripts if not script.is_queried]
    return [["ID number", title], *([s.student.id, s.percent if s.is_complete else None] for s in settled)]


@dataclass(frozen=True)
class ItemStatistics:
    marked: int
    difficulty: float | None  # the mean share of the points
    discrimination: float | None  # the correlation of its points with the rest of the total


def item_statistics(items: Sequence[Item], scripts: Sequence[Script]) -> dict[str, ItemStatistics]:
    """The rest is a share of what has been marked, or a half-marked script would pass for a weak student's."""
    most = [sum(i.question.points for i in items if s.marks[i.name].points is not None) for s in scripts]
    totals, found = [script.total or 0 for script in scripts], {}
    for item in items:
        pairs = [
            (points, (total - points) / (marked - item.question.points or 1))
            for script, total, marked in zip(scripts, totals, most, strict=True)
            if (points := script.marks[item.name].points) is not None
        ]
        own, rest = np.array(pairs).reshape(-1, 2).T
        varies = len(pairs) > 2 and min(np.ptp(own), np.ptp(rest)) > 1e-9
        difficulty = own.mean() / item.question.points if pairs else None
        found[item.name] = ItemStatistics(len(pairs), difficulty, np.corrcoef(own, rest)[0, 1] if varies else None)
    return found


def mark_class(
    assignment: LoadedAssignment,
    gathered: Gathered,
    keys: Mapping[Student, Key],
    manual: Marks,
    marked: Marked,
    of_files: Sequence[Note],
) -> tuple[list[Script], list[Note]]:
    """`of_files` are the notes on what this run read."""
    unanswered = _unanswered(assignment, gathered.works, manual)
    on_work, scripts, notes = {note.student for note in gathered.notes}, [], []
    most, grades = assignment.most_points, assignment.options.grades
    for student in assignment.students:
        work, key = gathered.works.get(student), keys.get(student)
        stale = outdated(marked, student, work)
        by_hand = {name: mark for name, mark in manual.get(student, {}).items() if name not in stale}
        typed = {name: text for name, text in work.answers.items() if name not in unanswered} if work else None
        marks = _marks(assignment, typed, key, by_hand)
        own = [_on_answer("changed", student, name, old or "–", work) for name, old in stale.items()]
        own += _open_points(student, marks, work, key)
        is_queried = bool(own) or student in on_work
        if not (work or is_queried) and any(mark.points is None for mark in marks.values()):
            own.append(Note("missing", student))
        notes += own
        scripts.append(Script(student, marks, key, most, grades, bool(work), is_queried))
    of_class = [*of_files, *(Note("blank_column", None, name) for name in unanswered)]
    return scripts, _each_once(of_class, [*gathered.notes, *notes])


def _unanswered(assignment: LoadedAssignment, works: Mapping[Student, Work], manual: Marks) -> list[str]:
    """When a whole class leaves a question blank, the fault is likelier the form's. A mark by hand says it is not."""
    answers, looked_at = [work.answers for work in works.values()], {name for own in manual.values() for name in own}
    filled = [own for own in answers if any(own.values())]
    names = [item.name for item in assignment.items if item.kind != "manual" and item.name not in looked_at]
    blank = [name for name in names if all(own.get(name) == "" for own in filled)]
    return blank if len(filled) >= FEWEST_FOR_A_CLASS else []


def _marks(
    assignment: LoadedAssignment, own: dict[str, str] | None, key: Key | None, manual: Mapping[str, Manual]
) -> dict[str, Mark]:
    typed = (own or {}) | {name: given.answer for name, given in manual.items() if given.answer}
    if key and (own is not None or typed):
        marks = mark_answers(assignment.items, typed, key, assignment.options.partial)
    else:
        marks = {item.name: Mark("absent", typed=typed.get(item.name, "")) for item in assignment.items}
    for name, given in manual.items():
        mark = marks[name] if given.points is None else Mark("given", given.points, marks[name].typed)
        marks[name] = replace(mark, comment=given.comment)
    return marks


def _open_points(student: Student, marks: Mapping[str, Mark], work: Work | None, key: Key | None) -> Iterator[Note]:
    open_marks = {name: mark for name, mark in marks.items() if mark.points is None and mark.outcome != "by_hand"}
    if open_marks and key is None:
        yield Note("no_key", student)
    elif work:
        is_empty = not any(any(own.answers.values()) or own.owner for own in work.submissions)
        if is_empty and any(mark.outcome == "blank" for mark in marks.values()):
            yield work.submissions[-1].note("empty", student)
        yield from (_on_answer(mark.outcome, student, name, mark.typed, work) for name, mark in open_marks.items())


def _on_answer(reason: str, student: Student, question: str, detail: str, work: Work | None) -> Note:
    own = work and work.sources.get(question, work.submissions[-1])
    return Note(reason, student, question, detail, own.source if own else "", own.ref if own else "")


def _each_once(of_class: Sequence[Note], of_students: Sequence[Note]) -> list[Note]:
    """A question that a table lacks is listed once for all its rows, and not at all if earlier answers stand."""

    def explains(column: Note, note: Note) -> bool:
        is_of_column = column.reason in ("no_column", "blank_column") and note.source.startswith(column.source)
        return is_of_column and note.reason == "absent" and note.question == column.question

    kept = [one for one in of_class if one.reason != "no_column" or any(explains(one, note) for note in of_students)]
    return [*kept, *(note for note in of_students if not any(explains(one, note) for one in kept))]
