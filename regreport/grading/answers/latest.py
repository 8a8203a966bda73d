"""A student's work: for each question, the latest answer among their submissions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from regreport.grading.answers.corrections import Corrections
from regreport.grading.answers.ownership import Senders
from regreport.grading.answers.parsing import is_same_answer
from regreport.grading.answers.submissions import Note, Submission
from regreport.grading.questions.items import Item
from regreport.grading.roster import Student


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
    corrections = Corrections(items, piles, senders)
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
            notes += [*_unordered(student, latest), *corrections.doubts(student, [*works[student].sources.values()])]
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
