"""Which answer each mark by hand was given for, so that it does not pass to a later one."""

from collections.abc import Mapping

from regreport.grading.manual import Manual
from regreport.grading.roster import Student
from regreport.grading.typed import is_same_answer
from regreport.grading.work import Work
from regreport.results.plain import Json

Marks = Mapping[Student, Mapping[str, Manual]]


def bind(marks: Marks, bound: Json, before: Mapping[Student, Work], now: Mapping[Student, Work]) -> Json:
    """By id and question: the `mark` as written, and the `answers` that it may have been given for."""
    found: Json = {}
    for student, own in marks.items():
        for question, mark in own.items():
            entry = bound.get(student.id, {}).get(question)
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


def outdated(bound: Json, student: Student, work: Work | None) -> dict[str, str]:
    """The questions whose mark was, or may have been, given for another answer, each with that answer."""
    typed, found = work.answers if work else {}, {}
    for question, entry in bound.get(student.id, {}).items():
        if others := [text for text in entry["answers"] if not is_same_answer(text, typed.get(question, ""))]:
            found[question] = others[0]
    return found
