"""Everything that was handed in so far. Each run of `grade` adds to it, and nothing is ever taken out."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path, PurePath

from typing_extensions import TypedDict

from regreport.core.problems import refuse
from regreport.grading.answers.ownership import claimed
from regreport.grading.answers.submissions import Submission
from regreport.grading.roster import Register, folded, id_key
from regreport.system.files import checksum

SUPERSEDED = ("replaced", "set_aside")
REF_LENGTH = 8
LETTERS = str.maketrans("0123456789", "kmnprstvwx")  # a spreadsheet would take 12e45678 for a number


class GivenFor(TypedDict):
    """A mark by hand as it was written, and the answers that it may have been given for."""

    mark: str
    answers: list[str]


Marked = dict[str, dict[str, GivenFor]]  # by id and question


@dataclass(frozen=True)
class Ledger:
    submissions: list[Submission]
    marked: Marked

    @property
    def last_batch(self) -> int:
        return max((own.batch for own in self.submissions), default=0)

    def with_batch(
        self, read: Sequence[Submission], origin: str, register: Register, held: Collection[str]
    ) -> tuple["Ledger", list[Submission]]:
        """What is already here is not added again. `held` names the stored ones that are in doubt.

        It also gives those that were deleted from a file that is graded again, as they now stand.
        """
        stored = {own.ref: own for own in self.submissions}
        batch = self.last_batch + 1
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        arrived = {
            ref: replace(own, ref=ref, batch=batch, origin=origin, received=now)
            for ref, own in zip(_refs(read, register), read, strict=True)
        }
        known = {ref for ref in arrived if ref in stored and stored[ref].state != "set_aside"}
        seen_again = {stored[ref].batch for ref in known}
        gone = [own for own in self.submissions if own.ref not in arrived and own.state not in SUPERSEDED]
        sound = {own.source for own in read if not own.fault}
        for own in gone:
            if own.fault and own.path in sound:
                stored[own.ref] = replace(own, state="replaced", replaced_in=batch)
        for ref, new in arrived.items():
            if ref in known:
                stored[ref] = _with_surer_time(stored[ref], new)
            elif old := next((o for o in gone if _corrects(new, o, o.batch in seen_again, o.ref in held)), None):
                gone.remove(old)
                stored[old.ref] = replace(old, state="replaced", replaced_in=batch)
                stored[ref] = replace(new, state=old.state, owner=old.owner) if _same_sender(new, old) else new
            else:
                is_edit = any(_has_one_place(new, o) and (o.path or o.batch in seen_again) for o in gone)
                stored[ref] = replace(new, is_edit=is_edit)
        senders = {id_key(own.id) for ref, own in arrived.items() if ref not in known}
        deleted = []
        for old in gone:
            if known and old.origin == origin and stored[old.ref].is_live and id_key(old.id) not in senders - {""}:
                is_undone = old.is_edit and any(_has_one_place(arrived[ref], old) for ref in known)
                stored[old.ref] = replace(old, state="set_aside") if is_undone or old.ref in held else old
                deleted.append(stored[old.ref])
        return replace(self, submissions=[*stored.values()]), deleted

    def withdrawing(self, names: Sequence[str], way_to: Callable[[Path], str]) -> "Ledger":
        """Each name is a submission's code, or a file or folder, which is then as if it had never been graded."""
        changed = {}
        for name in names:
            batches = self._batches(name, way_to(Path(name)))
            for own in self.submissions:
                if own.batch in batches:
                    changed[own.ref] = replace(own, state="set_aside", owner="")
                elif own.state == "replaced" and own.replaced_in in batches:
                    changed[own.ref] = replace(own, state="accepted" if own.owner else "", replaced_in=0)
            if not batches:
                own = self._named(name)
                changed[own.ref] = replace(own, state="withdrawn", owner="")
        return self._with(changed)

    def accepting(self, choices: Sequence[str], register: Register) -> "Ledger":
        """Each choice is `CODE`, or `CODE=ID` to say whose it is."""
        changed = {}
        for choice in choices:
            ref, _, id = choice.partition("=")
            own = self._named(ref)
            if own.fault:
                raise refuse(f"`{own.source}` gave no answers", f"grade a repaired file, or use `--withdraw {own.ref}`")
            students = [register.find(id or own.owner)] if id or own.owner else claimed(own, register)
            if len(students) != 1 or students[0] is None:
                cause = f"no student `{id}` in the class list" if id else f"`{own.source}` does not say whose it is"
                raise refuse(cause, f"write `--accept {own.ref}=ID`, with the student's id")
            changed[own.ref] = replace(own, state="accepted", owner=students[0].id)
        return self._with(changed)

    def _batches(self, name: str, way: str) -> set[int]:
        """Its name alone will do for a file that lies elsewhere, unless two have had that name."""
        origins = {own.origin for own in self.submissions if PurePath(own.origin).name == Path(name).name}
        if len(origins) > 1 and way not in origins:
            raise refuse(f"several files named `{Path(name).name}` were graded", "name one with its folder")
        meant = {way} if way in origins else origins
        return {own.batch for own in self.submissions if own.origin in meant}

    def _named(self, ref: str) -> Submission:
        for own in self.submissions:
            if own.ref == ref.strip().casefold():
                return own
        raise refuse(f"no submission `{ref}` is in the records", "copy its code from `staff/submissions.csv`")

    def _with(self, changed: Mapping[str, Submission]) -> "Ledger":
        return replace(self, submissions=[changed.get(own.ref, own) for own in self.submissions])


def _refs(read: Sequence[Submission], register: Register) -> Iterator[str]:
    """From the content, so that a row keeps its code in a longer export, another order or a file of another name."""
    repeats: Counter[str] = Counter()
    for own in read:
        at = own.stamp.moments[0] if own.stamp else None
        when = at and [at.year, *sorted((at.month, at.day)), at.hour, at.minute, at.second]
        who = sorted(student.id for student in claimed(own, register)) or [id_key(own.id)]
        answers = {question: " ".join(text.split()) for question, text in own.answers.items()}
        content = json.dumps([who, folded(own.name), own.account, when, answers, own.fault, own.digest], sort_keys=True)
        repeats[content] += 1
        yield checksum(f"{content}{repeats[content]}".encode())[:REF_LENGTH].translate(LETTERS)


def _corrects(new: Submission, old: Submission, is_same_table: bool, is_held: bool) -> bool:
    """Whether a new row is an edit of a stored one that is no longer there. Two students may give equal answers."""
    is_timed = bool(new.stamp and old.stamp and new.stamp.may_equal(old.stamp))
    if old.fault or new.fault or not (is_timed or new.stamp is old.stamp is None):
        return False
    is_same_file = new.origin == old.origin
    if _same_sender(new, old) and is_timed and (is_same_table or is_same_file):
        return True
    return new.given == old.given and (is_same_table or is_timed + is_same_file + is_held >= 2)


def _same_sender(new: Submission, old: Submission) -> bool:
    return (id_key(new.id), new.path) == (id_key(old.id), old.path)


def _has_one_place(new: Submission, old: Submission) -> bool:
    """They have no times, and are what one table or folder held for one sender in two runs."""
    return new.origin == old.origin and _same_sender(new, old) and not (new.stamp or old.stamp)


def _with_surer_time(stored: Submission, again: Submission) -> Submission:
    """A longer export may show the order of day and month."""
    is_surer = stored.stamp and again.stamp and len(again.stamp.moments) < len(stored.stamp.moments)
    return replace(stored, stamp=again.stamp) if is_surer else stored
