"""A student's work: for each question, the latest answer among their submissions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from regreport.grading.questions import Item
from regreport.grading.roster import Student
from regreport.grading.senders import Senders
from regreport.grading.submissions import Note, Submission
from regreport.grading.typed import is_same_answer


@dataclass(frozen=True)
class Work:
    submissions: Sequence[Submission]
    sources: Mapping[str, Submission]  # for each question that was received, the one whose answer is marked

    @property
    def answers(self) -> dict[str, str]:
        return {question: own.answers[question] for question, own in self.sources.items()}


@dataclass(frozen=True)
class Gathered:
    works: Mapping[Student, Work]
    notes: Sequence[Note]
    held: set[str]  # the codes of the submissions whose owner is in doubt


def gather(submissions: Sequence[Submission], items: Sequence[Item], senders: Senders) -> Gathered:
    piles, notes = senders.sort([own for own in submissions if own.is_live])
    held, works = {note.ref for note in notes}, {}
    # While a student is missing, even one changed answer may be theirs, under a mistyped id.
    fewest = 1 if len(piles) < senders.register.size else 2
    for student, pile in piles.items():
        sound = [own for own in pile if not own.fault]
        notes += [
            Note(own.fault, student, detail=own.detail, source=own.source, ref=own.ref)
            for own in pile
            if own.fault and not any(other.given and other.batch > own.batch for other in sound)
        ]
        if sound:
            latest = {item.name: found for item in items if (found := _latest(sound, item.name))}
            works[student] = Work(sound, {question: found[-1] for question, found in latest.items()})
            notes += [*_unordered(student, latest), *_rewritten(student, works[student], senders, len(items), fewest)]
    return Gathered(works, notes, held)


def _latest(pile: Sequence[Submission], question: str) -> list[Submission]:
    """Several, if their order cannot be told and staff have not chosen. A blank leaves the earlier answer standing."""
    given = [own for own in pile if question in own.given]
    last = [own for own in given if not any(other.is_after(own) for other in given)] or given
    accepted = [own for own in last if own.state == "accepted"]
    return accepted or last or [own for own in pile if question in own.answers][-1:]


def _unordered(student: Student, latest: Mapping[str, Sequence[Submission]]) -> Iterator[Note]:
    rivals: dict[str, Submission] = {}
    for question, found in latest.items():
        if not all(is_same_answer(own.answers[question], found[0].answers[question]) for own in found):
            rivals |= {own.ref: own for own in found}
    for own in rivals.values():
        others = ", ".join(other.source for other in rivals.values() if other is not own)
        yield Note("order", student, detail=others, source=own.source, ref=own.ref)


def _rewritten(student: Student, work: Work, senders: Senders, questions: int, fewest: int) -> Iterator[Note]:
    """Two full sets of answers that differ in `fewest` or more may be two people's, if only the id says otherwise."""
    full = [own for own in work.submissions if 2 * len(own.given) > questions]
    for own in full:
        rivals = [other for other in full if _changes(own, other) >= fewest and not _has_one_author(own, other)]
        if rivals and own in work.sources.values() and not senders.vouches(own, student):
            yield Note("repeated", student, detail=rivals[0].source, source=own.source, ref=own.ref)


def _changes(own: Submission, other: Submission) -> int:
    return sum(not is_same_answer(text, other.given.get(question, text)) for question, text in own.given.items())


def _has_one_author(own: Submission, other: Submission) -> bool:
    """They came from one account or name, or are versions of a table that staff keep by hand."""
    is_edit = own.origin == other.origin and own.batch != other.batch and not (own.stamp or other.stamp)
    return is_edit or "" != own.account == other.account or "" != own.name == other.name
