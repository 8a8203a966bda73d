"""Each student's marks, by rule and by hand, and the list of what keeps some of them under review."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from regreport.grading.answers.latest import Gathered, Work
from regreport.grading.answers.ledger import Marked
from regreport.grading.answers.submissions import Note
from regreport.grading.assignment import LoadedAssignment
from regreport.grading.marking.by_hand import Manual, Marks, outdated
from regreport.grading.marking.by_rule import Key, Mark, mark_answers
from regreport.grading.marking.gradebook import Script
from regreport.grading.roster import Student

FEWEST_FOR_A_CLASS = 3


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
        scripts.append(
            Script(student, marks, key, assignment.most_points, assignment.options.grades, bool(work), is_queried)
        )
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
            yield Note("empty", student, source=work.submissions[-1].source, ref=work.submissions[-1].ref)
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
