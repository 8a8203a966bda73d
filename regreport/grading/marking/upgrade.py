"""The first `grade` of a class that was begun with version 0.1.0, which kept no submissions."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from regreport.core.problems import InputError, listing, refuse
from regreport.data.reading.formats.plain_rows import read_sheets
from regreport.grading.answers.ownership import claimed
from regreport.grading.answers.parsing import is_same_answer
from regreport.grading.answers.submissions import Submission
from regreport.grading.assignment import LoadedAssignment
from regreport.grading.marking.by_hand import Marks
from regreport.grading.marking.whole_class import Script
from regreport.grading.records import Records
from regreport.grading.roster import Register, Student

NOT_KEPT = "version 0.1.0 did not keep the answers that it graded"


@dataclass(frozen=True)
class EarlierMarks:
    records: Records
    gradebook: Path
    by_rule: Mapping[Student, Mapping[str, str]]  # the points in it that answers earned
    by_hand: Sequence[Student]  # who has points in the marks file

    @classmethod
    def read(cls, assignment: LoadedAssignment, staff: Path, register: Register, manual: Marks) -> "EarlierMarks":
        path, rows, by_rule = staff / "gradebook.csv", [], {}
        if not (staff / "submissions.csv").exists():  # which later versions write beside it
            with suppress(InputError):
                rows = read_sheets(path)[0]
        for row in rows[1:]:
            cells = dict(zip(rows[0], row, strict=False))
            if student := register.find(cells.get("id", "")):
                given = manual.get(student, {})
                names = [item.name for item in assignment.items if item.kind != "manual" and item.name not in given]
                if own := {name: cells[name] for name in names if cells.get(name)}:
                    by_rule[student] = own
        by_hand = [student for student, own in manual.items() if any(mark.points for mark in own.values())]
        return cls(assignment.records, path, by_rule, by_hand)

    def require_answers(self, received: Sequence[Submission], register: Register) -> None:
        """A late batch alone would leave the others missing, and take over the marks of the answers before it."""
        senders = {student for own in received for student in claimed(own, register)}
        lacking = [student.id for student in self.by_rule or self.by_hand if student not in senders]
        if self.by_rule and lacking:
            file, way = self.gradebook, f"rename `{self.gradebook.name}` and run this again"
        elif len(lacking) > len(senders) and self.records.is_from_0_1():  # a few may have been marked on paper
            file, way = self.records.marks, f"move `{self.records.marks.name}` away for this one run"
        else:
            return
        raise refuse(
            f"`{file}` has marks for {listing(lacking)}, who are not in these answers, and {NOT_KEPT}",
            f"first grade the file or folder that you graded before, and then this one. If none is older, {way}",
        )

    def warnings(self, scripts: Sequence[Script]) -> Iterator[str]:
        changed = [
            f"`{name}` of {script.student.id}"
            for script in scripts
            for name, old in self.by_rule.get(script.student, {}).items()
            if not is_same_answer(old, str(script.marks[name].points))
        ]
        if changed:
            yield f"these marks differ from those in the gradebook of version 0.1.0: {listing(changed, len(changed))}"
        if not (self.by_rule or all(script.has_submitted for script in scripts)) and self.records.is_from_0_1():
            yield (
                f"{NOT_KEPT}. If you graded other files with it, delete `{self.records.submissions}` "
                "and grade all of them again, the oldest first"
            )
