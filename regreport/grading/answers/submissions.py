"""One thing that was handed in, as it is kept in the records, and which of two came later."""

from dataclasses import dataclass, field
from typing import Literal

from regreport.grading.answers.timestamps import Stamp
from regreport.grading.marking.by_rule import BLANKS
from regreport.grading.roster import Student

State = Literal["", "accepted", "withdrawn", "replaced", "set_aside"]  # the last, with the whole of its file


@dataclass(frozen=True)
class Note:
    """A line of the review list."""

    reason: str  # names its sentence
    student: Student | None = None
    question: str = ""
    detail: str = ""
    source: str = ""
    ref: str = ""  # of the submission


@dataclass(frozen=True)
class Submission:
    """It holds who it claims to be from. Whose it is gets settled at each marking, since the class list may change."""

    source: str  # the file, or its row
    id: str = ""  # as typed
    answers: dict[str, str] = field(default_factory=dict)  # as typed, for the questions that were found in it
    name: str = ""
    account: str = ""  # the e-mail address or user name that the form recorded
    path: str = ""  # of a file that is one student's own, and may be named after them
    stamp: Stamp | None = None
    saved: str = ""  # when a student's own workbook was, as ISO text
    series: str = ""  # the table, or the downloads of one file, if `position` there tells which came later
    position: int = 0
    fault: str = ""  # why it gave no answers, as a reason of the review list
    detail: str = ""
    digest: str = ""  # of what could not be read, to tell it from the next attempt

    # Given when it is stored.
    ref: str = ""  # the code by which staff name it
    batch: int = 0  # which run of `grade` brought it
    origin: str = ""  # the way from the records to the file or folder that the run was given
    is_edit: bool = False  # it has no time, and took the place of its sender's row in that table, or of their file
    received: str = ""  # when that was
    state: State = ""
    owner: str = ""  # the id of the student that staff accepted it for
    replaced_in: int = 0  # the batch that corrected it

    @property
    def given(self) -> dict[str, str]:
        """A dash is how a student skips a field that the form requires."""
        return {question: text for question, text in self.answers.items() if text not in BLANKS}

    @property
    def is_live(self) -> bool:
        return self.state in ("", "accepted")

    def note(self, reason: str, student: Student | None, detail: str = "") -> Note:
        return Note(reason, student, detail=detail, source=self.source, ref=self.ref)

    def is_after(self, other: "Submission") -> bool:
        """False both ways if nothing tells."""
        if self.stamp and other.stamp and (sign := self.stamp.compared(other.stamp)) != 0:
            return sign == 1
        if self.batch != other.batch:
            is_same_file = (self.origin, self.path) == (other.origin, other.path)
            if self.saved and other.saved and self.saved != other.saved and not is_same_file:
                return self.saved > other.saved
            return self.batch > other.batch
        return bool(self.series) and self.series == other.series and self.position > other.position
