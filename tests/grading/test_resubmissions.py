"""Which of a student's answers count, whose they are, and what is kept from one batch to the next."""

import csv
import shutil
from datetime import datetime
from typing import TYPE_CHECKING

import openpyxl
import pytest
from click.testing import CliRunner

import regreport
from regreport.cli.grading import grade
from regreport.core.problems import InputError
from tests.grading.assign_support import SLOPE, Lab as SmallClass, files_under
from tests.grading.test_grade import MARKS, A, B, C, rows
from tests.grading.test_submissions import hand_in, workbook

if TYPE_CHECKING:
    from tests.grading.conftest import Lab

MARKED = MARKS + "".join(f"{student},,makna,4,,\n" for student in (A, B, C))


def at(time: str, row: dict[str, str], head: str = "Timestamp") -> dict[str, str]:
    return {head: time} | row


def ref(lab: "Lab", source: str) -> str:
    return next(row["submission"] for row in rows(lab, "submissions.csv") if row["source"] == source)


def again(lab: "Lab", **options: str) -> "regreport.grading.grade.Graded":
    return regreport.grade(lab.spec, None, lab.folder / "output", languages="en", **options)


@pytest.mark.parametrize(
    ("head", "earlier", "later"),
    [
        ("Timestamp", "2027/03/01 9:13:05 AM GMT+7", "2027/03/01 1:02:00 PM GMT+7"),
        ("Timestamp", "2027/03/01 9:13:05 AM GMT+7", "2027/03/01 3:00:00 AM GMT"),
        ("Timestamp", "2027/03/01 9:13:05 AM EST", "2027/03/01 12:30:00 PM EST"),
        ("Timestamp", "2/28/2027 23:59:01", "3/1/2027 0:10:00"),
        ("Cap waktu", "28/02/2027 23.59.01", "01/03/2027 0.10.00"),
        ("Timestamp", "02/03/2027 9:00:00", "04/03/2027 8:00:00"),
        ("Timestamp", "46447.375", "46447.5"),
        ("Completion time", "3/1/27 9:13:05", "3/1/27 10:02:00"),
        ("Waktu penyelesaian", "2027-03-01 09:13:05", "2027-03-01 09:13:06"),
        ("Completed", "28 February 2027  11:51 PM", "1 March 2027  12:01 AM"),
        ("Selesai", "Minggu, 28 Februari 2027, 23:51", "Senin, 1 Maret 2027, 00:01"),
        ("Marca temporal", "28/02/2027 23:59:01", "01/03/2027 0:10:00"),
    ],
)
def test_the_later_response_counts_wherever_its_row_is(lab: "Lab", head: str, earlier: str, later: str) -> None:
    graded = lab.grade([at(later, lab.right(A), head), at(earlier, lab.right(A, mse="1"), head)])
    assert (graded.scripts[0].total, lab.review(graded)) == (11, [(B, "missing"), (C, "missing")])


def test_a_microsoft_form_is_ordered_by_when_it_was_completed(lab: "Lab") -> None:
    book = openpyxl.Workbook()
    book.active.append(["ID", "Start time", "Completion time", "Email", "Name", "Last modified time", *lab.right(A)])
    for id, start, end, row in ((1, 8, 12, lab.right(A)), (2, 9, 10, lab.right(A, mse="1"))):
        times = [datetime(2027, 3, 1, hour, 5) for hour in (start, end)]
        book.active.append([id, *times, "anonymous", None, None, *row.values()])
    book.save(lab.folder / "form.xlsx")
    graded = lab.grade(lab.folder / "form.xlsx")
    assert (graded.scripts[0].total, lab.review(graded)) == (11, [(B, "missing"), (C, "missing")])


@pytest.mark.parametrize(
    "times",
    [("01/03/2027 9:00", "12/02/2027 9:00"), ("kemarin", "tadi"), ("15/03/2027 9:00", "2027-05-03 09:00")],
)
def test_an_order_that_cannot_be_told_is_held_until_staff_choose(lab: "Lab", times: tuple[str, str]) -> None:
    graded = lab.grade([at(times[0], lab.right(A)), at(times[1], lab.right(A, mse="1"))])
    assert lab.review(graded)[:2] == [(A, "order"), (A, "order")]
    script = again(lab, accept=ref(lab, "answers.csv:2")).scripts[0]
    assert (script.total, script.status) == (11, "to_mark")


def test_another_row_or_batch_shows_the_order_of_day_and_month(lab: "Lab") -> None:
    first = [at("01/03/2027 9:00", lab.right(A)), at("12/02/2027 9:00", lab.right(A, mse="1"))]
    lab.grade([*first, at("05/03/2027 9:00", lab.right(C, mse="1"))])
    lab.grade(lab.table([at("15/03/2027 9:00", lab.right(C))], "late.csv"))
    graded = lab.grade([*first, at("13/03/2027 9:00", lab.right(B))])
    assert (lab.totals(graded), graded.review) == ([11, 11, 11], [])


def test_an_older_export_graded_later_does_not_win(lab: "Lab") -> None:
    lab.grade(lab.table([at("2027/03/02 9:00", lab.right(A))], "new.csv"))
    assert lab.grade(lab.table([at("2027/03/01 9:00", lab.right(A, mse="1"))], "old.csv")).scripts[0].total == 11


def test_two_files_of_one_student_are_not_ordered_by_their_names(lab: "Lab") -> None:
    workbook(lab, A, "revisi.xlsx", lab.right(A))
    workbook(lab, A, "tugas.xlsx", lab.right(A, mse="1"))
    assert lab.review(lab.grade(lab.folder / "in"))[:2] == [(A, "order"), (A, "order")]


def test_a_resubmission_changes_only_what_it_answers(lab: "Lab") -> None:
    lab.marks.write_text(MARKED)
    graded = lab.grade([lab.right(A, mse="1", makna="Words."), {"NIM": A, "mse": "86,01", "aic": "-"}])
    assert (graded.scripts[0].percent, graded.scripts[0].grade) == (100, "A")
    assert [row["counts_for"] for row in rows(lab, "submissions.csv")][1] == "mse"


def test_a_late_batch_adds_to_the_class_and_grading_again_changes_nothing(lab: "Lab") -> None:
    lab.marks.write_text(MARKED)
    first = lab.table([lab.right(A), lab.right(B, mse="1")], "first.csv")
    lab.grade(first)
    shutil.rmtree(lab.output)
    late = lab.grade(lab.table([lab.right(C), {"NIM": B, "mse": "94.48"}], "late.csv"))
    assert ([script.percent for script in late.scripts], late.review, late.new) == ([100, 100, 100], [], 2)
    before = files_under(lab.folder)
    assert [lab.grade(first).new, lab.grade(lab.folder / "late.csv").new, again(lab).new] == [0, 0, 0]
    assert files_under(lab.folder) == before


def test_a_file_that_could_not_be_read_is_remembered_until_a_later_one_comes(lab: "Lab") -> None:
    hand_in(lab, f"{A}.xlsx")
    lab.grade(lab.folder / "in")
    assert lab.review(lab.grade([lab.right(B)])) == [(A, "file"), (C, "missing")]
    lab.grade([lab.right(A)])
    assert lab.review(lab.grade(lab.folder / "in")) == [(C, "missing")]


def test_a_wrong_file_can_be_withdrawn_and_graded_again(lab: "Lab") -> None:
    lab.grade([lab.right(A)])
    other = lab.table([{"NIM": A, "mse": "1"}, lab.right(B)], "other.csv")
    assert lab.totals(lab.grade(other)) == [10, 11, None]
    assert lab.totals(again(lab, withdraw="other.csv")) == [11, None, None]
    assert lab.totals(lab.grade(other)) == [10, 11, None]
    with pytest.raises(InputError, match="no submission `nothing`"):
        again(lab, withdraw="nothing")


@pytest.mark.parametrize("impostor_first", [False, True])
def test_answers_under_anothers_id_are_known_by_their_data(lab: "Lab", impostor_first: bool) -> None:
    lab.marks.write_text(MARKED)
    both = [lab.right(A), lab.right(B, NIM=A, makna="Budi's words.")]
    graded = lab.grade([*(both[::-1] if impostor_first else both), lab.right(C)])
    assert (lab.totals(graded), lab.review(graded)) == ([15, 4, 15], [(A, "other_key"), (B, "other_key")])
    assert [row["grade"] for row in rows(lab, "gradebook.csv")] == ["", "", "A"]
    assert [row["ID number"] for row in rows(lab, "moodle_grades.csv")] == [C]
    assert [path.name for path in (lab.output / "feedback").iterdir()] == [f"{C}.en.html"]
    option = f"--accept={graded.review[0].ref}={B}"
    assert (
        CliRunner().invoke(grade, [str(lab.spec), option, "--output", str(lab.output.parent), "--jobs=1"]).exit_code
        == 0
    )
    assert [row["percent"] for row in rows(lab, "gradebook.csv")] == ["100"] * 3
    assert ["Budi's words" in lab.text(f"feedback/{id}.en.html") for id in (A, B)] == [False, True]


def test_the_only_answers_under_an_id_are_held_if_they_fit_a_missing_student(lab: "Lab") -> None:
    assert lab.review(lab.grade([lab.right(B, NIM=A)])) == [(A, "other_key"), (B, "other_key"), (C, "missing")]


@pytest.mark.parametrize(
    ("head", "own", "other", "review"),
    [
        ("Nama", "Ayu", "budi", [(B, "two_ids")]),
        ("Nama", "Ayu L", "Joko", [(A, "two_senders"), (B, "missing")]),
        ("Email Address", "ayu@example.org", "b@example.org", [(A, "two_senders"), (B, "missing")]),
        ("Username", f"{A}@example.org", f"{B}@example.org", [(B, "two_ids")]),
    ],
)
def test_answers_under_anothers_id_are_known_by_their_sender(lab: "Lab", head, own, other, review) -> None:
    graded = lab.grade([lab.right(A) | {head: own}, lab.right(A, mse="1") | {head: other}, lab.right(C)])
    assert (lab.totals(graded), lab.review(graded)) == ([11, None, 11], review)


def test_a_second_set_of_answers_that_nothing_vouches_for_is_reviewed(lab: "Lab") -> None:
    stranger = dict.fromkeys(("b0", "b1", "y12", "mse", "aic", "p_bp"), "7") | {"NIM": A}
    graded = lab.grade([lab.right(A), stranger])
    assert lab.review(graded)[0] == (A, "repeated")
    again(lab, withdraw=graded.review[0].ref)
    script = lab.grade(lab.folder / "answers.csv").scripts[0]
    assert (script.total, script.status) == (11, "to_mark")


@pytest.mark.parametrize("time", [{}, {"Timestamp": "2027/03/01 9:00"}])
@pytest.mark.parametrize("typed", [A, "999"])
def test_an_id_corrected_in_the_file_stays_corrected_in_the_next_export(lab: "Lab", time, typed) -> None:
    export = [time | lab.right(A), time | lab.right(B, NIM=typed)]
    lab.grade(export)
    lab.grade([export[0], time | lab.right(B)])
    graded = lab.grade([*export, time | lab.right(C)])
    assert (lab.totals(graded), graded.review) == ([11, 11, 11], [])


def test_the_answers_of_a_late_enrolment_wait_in_the_records(lab: "Lab") -> None:
    lab.edit(f"{C},Citra Dewi\n", "", "data/praktikum-kelas.csv")
    lab.grade([lab.right(C)])
    lab.edit("Santoso\n", f"Santoso\n{C},Citra Dewi\n", "data/praktikum-kelas.csv")
    assert lab.totals(again(lab)) == [None, None, 11]


def test_feedback_is_taken_back_when_a_student_comes_under_review(lab: "Lab") -> None:
    lab.grade([lab.right(A)])
    lab.grade([{"NIM": A, "aic": "lihat lampiran"}])
    assert not (lab.output / "feedback" / f"{A}.en.html").exists()


@pytest.mark.parametrize("graded_between", [False, True])
@pytest.mark.parametrize(("mark", "question"), [("makna,1,", "makna"), ("mse,0,", "mse"), ("mse,,2", "mse")])
def test_a_mark_by_hand_does_not_pass_to_a_new_answer(lab: "Lab", graded_between, mark, question) -> None:
    first = lab.right(A, makna="Poor.", mse="dua")
    lab.grade([first])
    lab.marks.write_text(f"{MARKS}{A},,{mark},\n")
    if graded_between:
        again(lab)
    graded = lab.grade([first, {"NIM": A, "makna": "Better.", "mse": "86.01"}])
    assert (graded.scripts[0].total, graded.scripts[0].status) == (11, "review")
    assert [note.question for note in again(lab).review if note.reason == "changed"] == [question]
    lab.marks.write_text(f"{MARKS}{A},,{mark},Seen again.\n")
    script = again(lab).scripts[0]
    assert (script.total, script.status) == (
        {"makna": 12, "mse": 10}[question],
        "complete" if question == "makna" else "to_mark",
    )


def test_a_mark_by_hand_stays_with_an_answer_that_is_sent_again(lab: "Lab") -> None:
    lab.grade([lab.right(A, makna="Good  words.", mse="1")])
    lab.marks.write_text(f"{MARKS}{A},,makna,4,,\n")
    assert lab.grade([lab.right(A, makna="Good words.")]).scripts[0].percent == 100


def test_a_zero_for_handing_in_nothing_does_not_pass_to_late_work(lab: "Lab") -> None:
    lab.marks.write_text(f"{MARKS}{B},,makna,0,,\n")
    lab.grade([lab.right(A)])
    assert (B, "changed") in lab.review(lab.grade([lab.right(B, makna="Late.")]))


def test_an_edited_gradebook_is_kept_and_is_no_table_of_answers(lab: "Lab") -> None:
    lab.grade([lab.right(A)])
    book = lab.output / "staff" / "gradebook.csv"
    book.write_text(edited := book.read_text().replace("to_mark", "mine"))
    with pytest.raises(InputError, match="is a gradebook"):
        lab.grade(book)
    assert str(lab.marks) in again(lab).warnings[-1]
    assert (lab.output / "kept" / "staff" / "gradebook.csv").read_text() == edited
    assert next(csv.DictReader(book.read_text().splitlines()))["status"] == "to_mark"


def test_assign_leaves_a_filled_workbook_and_an_edited_starter(lab: "Lab") -> None:
    workbook(lab, A, f"../output/praktikum/students/{A}/answers.xlsx", lab.right(A))
    (starter := lab.output / "students" / B / f"{B}.yaml").write_text("models: mine")
    lab.edit("What is the residual mean square", "Give the MSE")
    lab.assign()
    assert starter.read_text() == "models: mine"
    assert lab.grade(lab.output / "students" / A).scripts[0].total == 11


def test_on_one_data_set_a_missing_classmates_essay_does_not_pass_for_a_correction(tmp_path) -> None:
    small = SmallClass(tmp_path, variants=None, questions=SLOPE | {"why": {"ask": "Why?", "manual": True}})
    small.assign()
    (tmp_path / "a.csv").write_text("id,slope,why\n007,-5.344,Mine.\n007,-5.344,My own.\n")  # R: lm(mpg ~ wt, mtcars)
    graded = regreport.grade(small.spec, tmp_path / "a.csv", tmp_path / "output")
    assert [script.status for script in graded.scripts] == ["review", "missing"]
