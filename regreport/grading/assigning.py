"""`regreport assign`: data, sheets and keys for a whole class."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from regreport import api
from regreport.core.problems import InputError, listing
from regreport.data.csv_out import csv_bytes
from regreport.grading.course import Course, load_course
from regreport.grading.issuing import Issuer, Variant
from regreport.grading.manual import blank_marks
from regreport.grading.pages.handouts import Handouts
from regreport.grading.pages.printing import PAGES, Printer, together
from regreport.grading.pages.solution import Solutions
from regreport.grading.pages.staff import staff_files
from regreport.grading.privacy import column_warnings
from regreport.grading.records import EVERYONE
from regreport.grading.roster import Student, id_key
from regreport.grading.rubric import answerable, rubric_file
from regreport.grading.settings import HOW_TO_READ, OF_THE_DATA, changed, differ_by_time_order, fingerprint, settings_of
from regreport.grading.variants import Pool, make_pool, raw_table
from regreport.results.plain import Json
from regreport.system.output import kept_notes, replace_file, replace_files, require_closed
from regreport.system.workers import ALONE, Workers

MAX_ISSUED_BYTES = 500_000_000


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
    course = load_course(api.try_run(Path(spec)))
    printer, lacking = Printer.of(course, formats, languages).possible()
    pool, settings = pool_and_settings(course)
    settings, doubts = checked_settings(course, settings, allow_new_keys=new_keys)
    owners = course.students if course.assignment.variants else [EVERYONE]
    _check_ids(course, owners)
    loaded, notation = course.analysis.loaded, course.analysis.source.notation
    is_late = course.rubric is not None and bool(course.records.issued_to())
    issuer = Issuer(
        loaded,
        notation,
        course.analysis.results,
        course.items,
        course.records,
        pool,
        fingerprint(settings),
        is_late,
        new_keys,
    )
    try:
        variants = dict(zip(owners, workers.map(issuer, owners, "Data and keys"), strict=True))
    except InputError as error:
        raise InputError(*course.loaded.document.locate(error.problems)) from None
    course = _with_answerable_questions(course, variants)
    folder = api.folder_of(course.loaded, output)
    require_closed([*folder.glob("staff/**/*"), *folder.glob("students/*/*")])
    _record(course, settings, variants)
    own = {student: variants.get(student) or variants[EVERYONE] for student in course.students}
    issued = [(student, variant.issue.data) for student, variant in own.items() if not variant.has_drifted]
    kept = [*chain(*workers.map(Handouts.of(course, printer, folder, pool.file.withheld), issued, "Question sheets"))]
    kept += replace_files(folder / "staff", staff_files(course, printer, own), f"marking{PAGES}", root=folder.parent)
    if solutions or (new_keys and (folder / "staff" / "solutions").exists()):
        wanted = [
            (owner, variant.issue.data) for owner, variant in variants.items() if solutions and not variant.has_drifted
        ]
        pages = together(workers.map(Solutions(loaded, notation, course.items, printer), wanted, "Solutions"))
        kept += replace_files(folder / "staff" / "solutions", pages, f".+{PAGES}", root=folder.parent)
    if lacking:
        raise lacking
    rubric = None if course.assignment.questions else course.records.rubric
    new = sum(variant.is_new for variant in variants.values())
    return Assigned(
        folder, len(own), new, course.records.folder, rubric, [*doubts, *_warnings(course, variants), *kept_notes(kept)]
    )


def _warnings(course: Course, variants: Mapping[Student, Variant]) -> Iterator[str]:
    yield from column_warnings(course.analysis)
    if drifted := [student.id for student, variant in variants.items() if variant.has_drifted]:
        yield (
            f"the keys of {listing(drifted)} were computed by the rules of another version, and `grade` keeps to them; "
            "for new keys, sheets, solutions and Moodle questions, run `regreport assign --new-keys`"
        )
    if any(variant.is_widened for variant in variants.values()):
        yield "`data.csv` has gained the columns that the analysis now needs, in the same rows; hand it out again"
    copies = Counter(variant.issue.data for variant in variants.values())
    if twins := [student.id for student, variant in variants.items() if copies[variant.issue.data] > 1]:
        yield f"{listing(twins, 6)} each have the same data as someone else; so few rows allow few different sets"
    if course.assignment.variants and "seed" not in course.loaded.spec.model_fields_set:
        yield "the spec has no `seed`, so anyone with the whole data could work out the other students' files"


def pool_and_settings(course: Course) -> tuple[Pool, Json]:
    table, variants = raw_table(course.analysis), course.assignment.variants
    try:
        pool = make_pool(course.analysis, table, variants)
    except InputError as error:
        raise InputError(*course.loaded.document.locate(error.problems)) from None
    saved = csv_bytes(table.columns)
    if len(saved) * pool.rows / len(table) * len(course.students) > MAX_ISSUED_BYTES:
        cause = f"the students' data would take more than the limit of {MAX_ISSUED_BYTES // 10**6} MB"
        raise course.refusal(cause, "give each fewer rows", "assignment", "variants")
    return pool, settings_of(course.analysis, saved)


def checked_settings(course: Course, settings: Json, allow_new_keys: bool = False) -> tuple[Json, list[str]]:
    """Refuses a change that the records do not allow. A file that is only read differently has not changed."""
    stored, warnings = course.records.settings(), []
    if stored and stored.get("data.path") != settings["data.path"] and stored.get("file") in (None, _file(course)):
        settings = settings | {"data.path": stored.get("data.path")}
        if "file" not in stored:  # version 0.1.0 did not record it
            warnings = ["the data has changed, or is read differently; students keep the data that they were issued"]
    if stored and differ_by_time_order(course.analysis, settings, stored):
        settings = settings | {"data": stored["data"]}
    keys = changed(settings, stored) if stored else []
    anew = f"or, if nothing was handed out, move `{course.records.folder}` away to start again"
    for key in keys:
        what = "the data" if key == "data.path" else f"`{key}`"
        if key in OF_THE_DATA:
            raise course.refusal(
                f"{what} has changed since the students' data was issued", f"undo that, {anew}", *key.split(".")
            )
    if keys and not allow_new_keys:
        cause = f"{listing([f'`{key}`' for key in keys])} changed after the keys were computed"
        raise course.refusal(
            cause, "undo that, or run `regreport assign --new-keys` and hand out the new sheets", keys[0]
        )
    return settings, warnings


def _file(course: Course) -> str:
    """The data's bytes, with the spec's keys on how to read them."""
    how = course.loaded.spec.data.model_dump(mode="json", include=HOW_TO_READ - {"path"}, exclude_defaults=True)
    return fingerprint({"sha256": course.analysis.results["data"]["sha256"], **how})


def _check_ids(course: Course, owners: list[Student]) -> None:
    """A class list that lost its zeros in a spreadsheet would give everyone new data."""
    issued, listed = course.records.issued_to(), {student.folder for student in owners}
    orphans = {id_key(folder): folder for folder in issued if folder not in listed}
    for student in owners:
        if student.folder not in issued and (old := orphans.get(id_key(student.id))):
            cause = f"the class list has `{student.id}`, and the data was issued to `{old}`"
            raise course.refusal(
                cause, "write the id as before; a spreadsheet may have changed it", "assignment", "roster"
            )


def _with_answerable_questions(course: Course, variants: Mapping[Student, Variant]) -> Course:
    """A question of the user's that some student could not answer is a problem; one that we made up is dropped."""
    lacking = {student: variant.lacking for student, variant in variants.items()}
    if course.rubric is not None:
        check_answerable(course, lacking)
        return course
    kept = answerable({item.name: item.question for item in course.items}, [n for own in lacking.values() for n in own])
    items = [replace(item, question=kept[item.name]) for item in course.items if item.name in kept]
    if not kept:
        raise course.refusal("no question could be made for every student", "write some in `questions`", "assignment")
    return replace(course, items=[item if item.question.follows else replace(item, follows=None) for item in items])


def check_answerable(course: Course, lacking: Mapping[Student, Mapping[str, str]]) -> None:
    causes = {}
    for item in course.items:
        if students := [student for student, own in lacking.items() if item.name in own]:
            who, why = listing([student.id for student in students], 3), lacking[students[0]][item.name]
            hint = "ask for what every variant has, or name the term in `select.keep`"
            causes[item.name] = f"the data of {who} gives no answer: {why}", hint
    if causes:
        raise course.faults(causes)


def _record(course: Course, settings: Json, variants: Mapping[Student, Variant]) -> None:
    records = course.records
    records.save_settings(settings | {"file": _file(course)})
    for student, variant in variants.items():
        if variant.is_new:
            records.save(student, variant.issue)
    if course.rubric is None:
        replace_file(records.rubric, rubric_file({item.name: item.question for item in course.items}))
    if not records.marks.exists():
        replace_file(records.marks, blank_marks(course.students, course.items))
