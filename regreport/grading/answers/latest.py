"""A student's work: the latest answer to each question, and whether a second submission is really their own."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import permutations

from regreport.grading.answers.ownership import Senders
from regreport.grading.answers.parsing import LONGEST, is_same_answer
from regreport.grading.answers.submissions import Note, Submission
from regreport.grading.questions.items import Item
from regreport.grading.roster import Student, folded

SHORTEST_ESSAY = 4  # words; two students may write fewer alike
REVISED = 0.8  # the share of its words that an essay keeps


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
        repaired = max((own.batch for own in sound if own.given), default=0)
        notes += [own.note(own.fault, student, own.detail) for own in pile if own.fault and own.batch >= repaired]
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
        yield own.note("order", student, ", ".join(other.source for other in rivals.values() if other is not own))


class Corrections:
    """Whether a second submission is a correction or a classmate's work, where only the typed id says whose it is."""

    def __init__(self, items: Sequence[Item], piles: Mapping[Student, Sequence[Submission]], senders: Senders) -> None:
        self._kinds = {item.name: item.kind for item in items}
        self._piles, self._senders = piles, senders
        self._is_anyone_missing = sum(map(bool, piles.values())) < senders.register.size

    def doubts(self, student: Student, counted: Sequence[Submission]) -> Iterator[Note]:
        """One note for each of the `counted` submissions that may be someone else's."""
        notes = {}
        for later, earlier in permutations(self._piles[student], 2):
            if later.is_after(earlier) and not later.owner and not _has_one_sender(later, earlier):
                unsure = [own for own in (later, earlier) if own in counted and not self._senders.vouches(own, student)]
                if unsure and self._may_be_two_peoples(student, later, earlier):
                    own, other = (later, earlier) if unsure[0] is later else (earlier, later)
                    notes[own.ref] = own.note("repeated", student, other.source)
        yield from notes.values()

    def _may_be_two_peoples(self, student: Student, later: Submission, earlier: Submission) -> bool:
        """A correction puts answers right and leaves the rest. Less will do if a classmate could have sent it."""
        old, new = earlier.given, later.given
        was_right, is_right = (self._senders.keys.right(given, student) for given in (old, new))
        shared = [name for name in self._kinds if name in old and name in new]
        changed = {name for name in shared if not self._is_kept(name, old[name], new[name])}
        if any(self._is_telling(name, old[name], student) for name in {*shared} - changed - was_right):
            return False
        # Nobody hands in an essay alone as their first submission.
        essays = {name for name in changed if self._kinds[name] == "manual" and len(new) > 1}
        lost = essays | (changed & was_right) - is_right
        idle = {name for name in changed - (is_right - was_right) if self._kinds[name] == "number"}
        if self._is_anyone_missing or 2 * len(new) <= len(self._kinds):  # or it may be a classmate's correction
            return bool(lost) or len(idle) > 1
        givers = [self._givers[name, folded(text)] for name, text in new.items()]
        return len(lost) > 1 or (bool(lost) and len(set.intersection(*givers)) > 1)  # sent again, with the right id

    def _is_kept(self, question: str, old: str, new: str) -> bool:
        if self._kinds[question] != "manual":
            return is_same_answer(old.casefold(), new.casefold())
        before, after = (folded(text[:LONGEST]).split() for text in (old, new))
        blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
        return sum(block.size for block in blocks) >= REVISED * len(before)

    def _is_telling(self, question: str, text: str, student: Student) -> bool:
        """An essay or a wrong number that no classmate gave shows one hand in both submissions."""
        kind = self._kinds[question]
        is_rare = len(text.split()) >= SHORTEST_ESSAY if kind == "manual" else kind == "number" and len(text) > 2
        return is_rare and self._givers[question, folded(text)] == {student}

    @cached_property
    def _givers(self) -> dict[tuple[str, str], set[Student]]:
        """Who gave each answer to each question."""
        givers = defaultdict(set)
        for student, pile in self._piles.items():
            for question, text in (pair for own in pile for pair in own.given.items()):
                givers[question, folded(text)].add(student)
        return givers


def _has_one_sender(later: Submission, earlier: Submission) -> bool:
    """They came from one account or name, or staff edited the row."""
    return later.is_edit or "" != later.account == earlier.account or "" != later.name == earlier.name
