"""`regreport grade`: from the answers to the gradebook, the review list and feedback."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from regreport import api
from regreport.confine import USUAL_LIMITS, Limits
from regreport.core.problems import listing, refuse
from regreport.grading.answers.inbox import Inbox
from regreport.grading.answers.latest import Gathered, gather
from regreport.grading.answers.ledger import Ledger
from regreport.grading.answers.ownership import Senders
from regreport.grading.answers.student_specs import run_specs
from regreport.grading.answers.submissions import Note, Submission
from regreport.grading.assignment import LoadedAssignment, load_assignment
from regreport.grading.issuing.settings import checked_settings, fingerprint
from regreport.grading.marking.by_hand import marked_answers, read_marks
from regreport.grading.marking.by_rule import Key, read_key
from regreport.grading.marking.copying import ClassKeys, Resemblance, resemblances
from regreport.grading.marking.upgrade import EarlierMarks
from regreport.grading.marking.whole_class import Script, gradebook_rows, mark_class
from regreport.grading.pages.class_results import result_files, submission_rows
from regreport.grading.pages.feedback import feedback_files
from regreport.grading.pages.printing import PAGES, printer_for, together
from regreport.grading.records import EVERYONE
from regreport.grading.roster import Register, Student
from regreport.system.output.replacing import kept_notes, replace_files, require_closed
from regreport.system.spreadsheet import Value
from regreport.system.workers import ALONE, Workers

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Graded:
    folder: Path
    rows: Sequence[Sequence[Value]]  # of the gradebook, with its heads first
    review: list[Note]
    resemblances: list[Resemblance]
    scripts: list[Script]
    marks: Path  # the file for marks by hand
    new: int  # how many submissions this run added to the records
    warnings: list[str]

    @cached_property
    def gradebook(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(self.rows[1:], columns=[str(head) for head in self.rows[0]])


def grade(
    spec: str | os.PathLike[str],
    answers: str | os.PathLike[str] | None = None,
    output: str | os.PathLike[str] = "output",
    formats: str | Iterable[str] | None = None,
    languages: str | Iterable[str] | None = None,
    limits: Limits = USUAL_LIMITS,
    workers: Workers = ALONE,
    accept: str | Sequence[str] = (),
    withdraw: str | Sequence[str] = (),
) -> Graded:
    """Add a table of answers, or a folder of workbooks or specs, to the records, and mark all that they hold."""
    assignment = load_assignment(api.try_run(Path(spec)))
    printer, lacking = printer_for(assignment, formats, languages)
    keys, warnings = _keys(assignment)
    records, register = assignment.records, Register(assignment.students)
    manual = read_marks(records.marks, register, assignment.items)
    senders = Senders(register, ClassKeys(assignment.items, keys))
    # If the key were stored, its answers would fill in what the students leave blank.
    is_trial = answers is not None and Path(answers).resolve().match("staff/key.csv")
    ledger = Ledger([], {}) if is_trial else records.ledger()
    before, inbox = gather(ledger.submissions, assignment.items, senders), Inbox(assignment.items, register)
    last, folder = ledger.last_batch, api.folder_of(assignment.loaded, output)
    old = None if last or is_trial else EarlierMarks.read(assignment, folder / "staff", register, manual)
    accept, withdraw = ([names] if isinstance(names, str) else names for names in (accept, withdraw))
    ledger = ledger.withdrawing(withdraw, records.way_to).accepting(accept, register)
    deleted: list[Submission] = []
    if answers is not None:
        inbox.read(Path(answers))
        run_specs(assignment, inbox, limits, workers)
        if old:
            old.require_answers(inbox.received, register)
        origin, queried = records.way_to(Path(answers)), {note.ref for note in before.notes}
        ledger, deleted = ledger.with_batch(inbox.received, origin, register, queried)
    elif not ledger.submissions:
        raise refuse("no answers are in the records yet", "name the table or the folder that holds them")
    now = gather(ledger.submissions, assignment.items, senders)
    ledger = replace(ledger, marked=marked_answers(manual, ledger.marked, before.works, now.works))
    scripts, notes = mark_class(assignment, now, keys, manual, ledger.marked, inbox.notes)
    alike = resemblances(assignment.items, {script.student: script.marks for script in scripts}, keys)
    staff = result_files(printer, scripts, notes, alike, submission_rows(ledger.submissions, now, register))
    settled = [script for script in scripts if not script.is_queried]
    feedback = together(workers.map(partial(feedback_files, printer), settled, "Feedback"))
    require_closed([*(folder / "staff" / name for name in staff), *folder.glob("feedback/*")])
    if not is_trial:
        records.save_ledger(ledger)
    kept = replace_files(folder / "staff", staff, stale=f"class{PAGES}", root=folder.parent)
    kept += replace_files(folder / "feedback", feedback, stale=f".+{PAGES}", root=folder.parent)
    if lacking:
        raise lacking
    warnings += [*(old.warnings(scripts) if old else []), *_deleted_notes(deleted, now), *kept_notes(kept)]
    if kept:
        warnings.append(f"an edit to such a file changes no mark; marks and comments go in `{records.marks}`")
    if is_trial:
        warnings.append("the key was marked as a trial, and not stored")
    new = 0 if is_trial else sum(own.batch > last for own in ledger.submissions)
    rows = gradebook_rows(assignment.items, scripts)
    return Graded(folder, rows, notes, alike, scripts, records.marks, new, warnings)


def _deleted_notes(deleted: Sequence[Submission], now: Gathered) -> Iterator[str]:
    counted = {own.ref for work in now.works.values() for own in work.sources.values()}
    if dropped := [f"{own.ref} ({own.id or own.source})" for own in deleted if not own.is_live]:
        yield f"deleted from these answers, and no longer counted: {listing(dropped)}; `--accept CODE` brings one back"
    if staying := [f"{own.ref} ({own.id or own.source})" for own in deleted if own.ref in counted]:
        yield f"no longer among these answers, and still counted: {listing(staying)}; `--withdraw CODE` leaves one out"


def _keys(assignment: LoadedAssignment) -> tuple[dict[Student, Key], list[str]]:
    if assignment.records.settings() is None:
        cause = f"nothing has been assigned: there are no records in `{assignment.records.folder}`"
        hint = "run `regreport assign` first, or put that folder back beside the spec"
        raise assignment.refusal(cause, hint, "assignment")
    settings, warnings = checked_settings(assignment)
    keys, current = {}, fingerprint(settings)
    for owner in assignment.owners:
        if (stored := assignment.records.key(owner)) and stored["analysis"] == current:
            keys[owner] = read_key(assignment.items, stored["results"], stored["slips"])
    assignment.require_answerable(keys)
    return dict.fromkeys(assignment.students, keys[EVERYONE]) if EVERYONE in keys else keys, warnings
