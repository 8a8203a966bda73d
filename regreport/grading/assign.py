"""`regreport assign`: data, sheets and keys for a whole class."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path

from regreport import api
from regreport.core.problems import listing
from regreport.grading.assignment import LoadedAssignment, load_assignment
from regreport.grading.issuing.pool import make_pool
from regreport.grading.issuing.settings import checked_settings, file_fingerprint, fingerprint
from regreport.grading.issuing.student_file import column_warnings
from regreport.grading.issuing.variants import Issuer, Variant
from regreport.grading.marking.by_hand import blank_marks
from regreport.grading.pages.handouts import Handouts
from regreport.grading.pages.keys import solution_files, staff_files
from regreport.grading.pages.printing import PAGES, printer_for, together
from regreport.grading.questions.rubric import answerable, rubric_file
from regreport.grading.roster import Student, id_key
from regreport.results.plain import Json
from regreport.spec.load import located_in
from regreport.system.output.drafts import replace_file
from regreport.system.output.replacing import kept_notes, replace_files, require_closed
from regreport.system.workers import ALONE, Workers


@dataclass(frozen=True)
class Assigned:
    folder: Path
    students: int
    new: int  # how many keys were computed by this run
    records: Path
    rubric: Path | None  # the file that holds the questions, if the spec does not
    warnings: list[str]


def assign(
    spec: str | os.PathLike[str],
    output: str | os.PathLike[str] = "output",
    formats: str | Iterable[str] | None = None,
    languages: str | Iterable[str] | None = None,
    solutions: bool = False,
    new_keys: bool = False,
    workers: Workers = ALONE,
) -> Assigned:
    """Give each student data and a question sheet, and staff the keys. Data that was issued before stays as it is.

    Where no PDF can be made, the other files are written and then SetupError is raised.
    """
    assignment = load_assignment(api.try_run(Path(spec)))
    printer, lacking = printer_for(assignment, formats, languages)
    pool = make_pool(assignment)
    settings, doubts = checked_settings(assignment, allow_new_keys=new_keys)
    _check_ids(assignment)
    is_late = assignment.rubric is not None and bool(assignment.records.issued_to())
    issuer = Issuer(assignment, pool, fingerprint(settings), is_late, new_keys)
    with located_in(assignment.loaded.document):
        variants = dict(zip(assignment.owners, workers.map(issuer, assignment.owners, "Data and keys"), strict=True))
    assignment = _with_answerable_questions(assignment, variants)
    printer = replace(printer, assignment=assignment)
    folder = api.folder_of(assignment.loaded, output)
    staff = folder / "staff"
    require_closed([*staff.glob("**/*"), *folder.glob("students/*/*")])
    _record(assignment, settings, variants)
    own = {student: variants[assignment.owner_for(student)] for student in assignment.students}
    issued = [(student, variant.data) for student, variant in own.items() if not variant.has_drifted]
    kept = [*chain(*workers.map(Handouts(printer, folder), issued, "Question sheets"))]
    kept += replace_files(staff, staff_files(printer, own), f"marking{PAGES}", root=folder.parent)
    if solutions or (new_keys and (staff / "solutions").exists()):
        wanted = [(owner, variant.data) for owner, variant in variants.items() if solutions and not variant.has_drifted]
        pages = together(workers.map(partial(solution_files, printer), wanted, "Solutions"))
        kept += replace_files(staff / "solutions", pages, f".+{PAGES}", root=folder.parent)
    if lacking:
        raise lacking
    rubric = None if assignment.options.questions else assignment.records.rubric
    new = sum(variant.to_record is not None for variant in variants.values())
    warnings = [*doubts, *_warnings(assignment, variants), *kept_notes(kept)]
    return Assigned(folder, len(own), new, assignment.records.folder, rubric, warnings)


def _warnings(assignment: LoadedAssignment, variants: Mapping[Student, Variant]) -> Iterator[str]:
    yield from column_warnings(assignment.analysis)
    if drifted := [student.id for student, variant in variants.items() if variant.has_drifted]:
        yield (
            f"the keys of {listing(drifted)} were computed by the rules of another version, and `grade` keeps to them; "
            "for new keys, sheets, solutions and Moodle questions, run `regreport assign --new-keys`"
        )
    if any(variant.is_widened for variant in variants.values()):
        yield "`data.csv` has gained the columns that the analysis now needs, in the same rows; hand it out again"
    copies = Counter(variant.data for variant in variants.values())
    if twins := [student.id for student, variant in variants.items() if copies[variant.data] > 1]:
        yield f"{listing(twins, 6)} each have the same data as someone else; so few rows allow few different sets"
    if assignment.options.variants and "seed" not in assignment.loaded.spec.model_fields_set:
        yield "the spec has no `seed`, so anyone with the whole data could work out the other students' files"


def _check_ids(assignment: LoadedAssignment) -> None:
    """A class list that lost its zeros in a spreadsheet would give everyone new data."""
    issued, listed = assignment.records.issued_to(), {student.folder for student in assignment.owners}
    orphans = {id_key(folder): folder for folder in issued if folder not in listed}
    for student in assignment.owners:
        if student.folder not in issued and (old := orphans.get(id_key(student.id))):
            cause = f"the class list has `{student.id}`, and the data was issued to `{old}`"
            hint = "write the id as before; a spreadsheet may have changed it"
            raise assignment.refusal(cause, hint, "assignment", "roster")


def _with_answerable_questions(assignment: LoadedAssignment, variants: Mapping[Student, Variant]) -> LoadedAssignment:
    """A question of the user's that some student could not answer is a problem; one that we made up is dropped."""
    if assignment.rubric is not None:
        assignment.require_answerable({student: variant.key for student, variant in variants.items()})
        return assignment
    lacking = [name for variant in variants.values() for name in variant.key.lacking]
    if not (kept := answerable({item.name: item.question for item in assignment.items}, lacking)):
        cause = "no question could be made for every student"
        raise assignment.refusal(cause, "write some in `questions`", "assignment")
    items = [replace(item, question=kept[item.name]) for item in assignment.items if item.name in kept]
    return replace(assignment, items=[item if item.question.follows else replace(item, follows=None) for item in items])


def _record(assignment: LoadedAssignment, settings: Json, variants: Mapping[Student, Variant]) -> None:
    records = assignment.records
    records.save_settings(settings | {"file": file_fingerprint(assignment)})
    for student, variant in variants.items():
        if variant.to_record:
            records.save(student, variant.data, variant.to_record)
    if assignment.rubric is None:
        replace_file(records.rubric, rubric_file({item.name: item.question for item in assignment.items}))
    if not records.marks.exists():
        replace_file(records.marks, blank_marks(assignment.students, assignment.items))
