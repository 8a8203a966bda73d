"""Whose each submission is. An id is easy to mistype, so it is held against the name, the account and the keys."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from regreport.grading.answers.folders import COPY
from regreport.grading.answers.submissions import Note, Submission
from regreport.grading.marking.copying import ClassKeys
from regreport.grading.roster import SHORT_ID, Register, Student, folded

MOODLE = re.compile(r"_\d+_assignsubmission_[a-z]+_?")  # its number is Moodle's own, not the student's
Piles = dict[Student, list[Submission]]


def claimed(own: Submission, register: Register) -> list[Student]:
    """By an id or a whole name in its file's name and its folders', the innermost first, and by the id inside it."""
    found: list[Student] = []
    for part in reversed(PurePosixPath(own.path).with_suffix("").parts) if own.path else ():
        text = MOODLE.sub(" - ", COPY.sub("", part))
        found += filter(None, map(register.called, text.split(" - ")))
        by_id = register.named_in(text)
        if by_id and (len(by_id.id) > SHORT_ID or not found):  # a short one may be the number of a class or a task
            found.append(by_id)
    return list(dict.fromkeys(filter(None, [*found, register.named_in(own.id, SHORT_ID + 1)])))


@dataclass(frozen=True)
class Senders:
    register: Register
    keys: ClassKeys

    def sort(self, submissions: Sequence[Submission]) -> tuple[Piles, list[Note]]:
        """Each student's own, and a note on every one that is held back."""
        piles: Piles = defaultdict(list)
        notes: list[Note] = []
        for own in submissions:
            found = [*filter(None, [self.register.find(own.owner)])] if own.owner else claimed(own, self.register)
            if len(found) == 1:
                piles[found[0]].append(own)
            elif found:
                notes += [own.note("two_ids", student, _ids(found)) for student in found]
            else:
                id, named = own.owner or own.id, self._named(own)
                notes.append(own.note("unknown_id" if id else "no_id", named[0] if len(named) == 1 else None, id))
        users: dict[str, list[Student]] = defaultdict(list)
        for student, pile in piles.items():
            for account in {own.account for own in pile if own.account and not own.owner}:
                users[account].append(student)
        for student, pile in piles.items():
            notes += [note for own in pile if not own.owner for note in self._doubts(own, student, piles, users)]
        held = {note.ref for note in notes}
        return {student: [own for own in pile if own.ref not in held] for student, pile in piles.items()}, notes

    def vouches(self, own: Submission, student: Student) -> bool:
        """Whether anything but the typed id says that it is theirs."""
        return bool(own.owner or own.path or student in self._named(own) or self.keys.fits(own.given, student))

    def _named(self, own: Submission) -> list[Student]:
        """Many campuses make the e-mail address from the id."""
        by_account = self.register.named_in(own.account.partition("@")[0], SHORT_ID + 1) if own.account else None
        if by_account and len(by_account.id) > SHORT_ID:
            return [by_account]
        return self.register.fitting(own.name, next(iter(claimed(own, self.register)), None))

    def _doubts(self, own: Submission, student: Student, piles: Piles, users: dict[str, list[Student]]) -> list[Note]:
        named, others = self._named(own), [other for other in piles[student] if other is not own]
        if named and student not in named:
            # One who has handed in under their own name is not held up by a classmate's slip.
            is_safe = any(other.owner or student in self._named(other) for other in others) and len(named) == 1
            concerned = [*(named if len(named) == 1 else []), *([] if is_safe else [student])]
            return [own.note("two_ids", one, _ids([*named[:3], student])) for one in concerned]
        is_other_account = own.account and others and own.account != self._account(student, piles[student])
        if is_other_account and not (named and self.keys.fits(own.given, student)):
            return [own.note("two_senders", student, own.account)]
        if named:
            return []
        if own.name and any(self._is_stranger(own, other, student) for other in others):
            return [own.note("two_senders", student, own.name)]
        if len(shared := users.get(own.account, [])) == 2:  # more than two is an assistant who types in for a class
            return [own.note("two_ids", student, _ids(shared))]
        # A student's only submission, with the answers of one who has handed in too, is a matter for similar.csv.
        if (author := self.keys.author(own.given, student)) and (others or author not in piles):
            return [own.note("other_key", one, author.id) for one in (student, author)]
        return []

    def _account(self, student: Student, pile: Sequence[Submission]) -> str:
        """The one that is taken for the student's: the first to be used, unless more speaks for another."""
        signed = [own for own in pile if own.account]
        named = [own for own in signed if student in self._named(own)]
        likely = [own for own in signed if own.owner] or named or signed
        return next((own for own in likely if not any(map(own.is_after, likely))), likely[0]).account

    def _is_stranger(self, own: Submission, other: Submission, student: Student) -> bool:
        """Its name is not in the class list, and shares no word with that on another submission with this id."""
        words, known = set(folded(own.name).split()), set(folded(f"{student.name} {other.name}").split())
        is_second = student in self._named(other) or own.is_after(other)
        return bool(other.name) and is_second and not words & known and not (own.account and other.account)


def _ids(students: Iterable[Student]) -> str:
    return ", ".join(student.id for student in students)
