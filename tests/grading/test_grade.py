"""From answers to the gradebook, the feedback and the class report."""

import csv
import re
from typing import TYPE_CHECKING

import numpy as np
import openpyxl
import pytest

from regreport.core.problems import InputError

if TYPE_CHECKING:
    from tests.grading.conftest import Lab

A, B, C = "027001", "027002", "027003"
MARKS = "id,name,question,points,answer,comment\n"


def rows(lab: "Lab", name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((lab.output / "staff" / name).read_text("utf-8-sig").splitlines()))


def test_answers_from_r_score_full_marks(lab: "Lab") -> None:
    lab.marks.write_text(MARKS + "".join(f"{student},,makna,4,,\n" for student in (A, B, C)))
    assert lab.grade([lab.right(student) for student in (A, B, C)]).review == []
    found = [(row["id"], row["percent"], row["grade"], row["status"]) for row in rows(lab, "gradebook.csv")]
    assert found == [(student, "100", "A", "complete") for student in (A, B, C)]


def test_the_key_scores_all_and_an_empty_sheet_nothing(lab: "Lab") -> None:
    assert lab.totals(lab.grade(lab.output / "staff" / "key.csv")) == [11, 11, 11]
    assert lab.totals(lab.grade([dict.fromkeys(lab.right(A), "") | {"NIM": A}])) == [0, None, None]


def test_the_key_of_a_default_rubric_scores_all(lab: "Lab") -> None:
    lab.spec.write_text(lab.spec.read_text("utf-8").partition("  questions:")[0], "utf-8")
    lab.assign()
    graded = lab.grade(lab.output / "staff" / "key.csv")
    assert len(graded.scripts[0].marks) > 10
    assert ([script.percent for script in graded.scripts], graded.review) == ([100, 100, 100], [])


def test_marks_by_hand_win_and_are_never_overwritten(lab: "Lab") -> None:
    written = MARKS + '27001,,makna,"2,5",,Units?\n027001,,aic,50%,,\n027001,,b1,,"4,000",\n'
    lab.marks.write_text(written)
    answers = [lab.right(A, b1="empat", y12="39,5")]
    marks = lab.grade(answers).scripts[0].marks
    assert [marks[name].points for name in ("makna", "aic", "b1", "y12")] == [2.5, 0.5, 0, 1]
    assert "Comment: Units?" in lab.text(f"feedback/{A}.en.html")
    lab.assign()
    assert lab.marks.read_text() == written


def test_every_slip_in_the_marks_file_is_named(lab: "Lab") -> None:
    slips = ["9,,makna,1", "027001,,mkna,1", "027001,,makna,5", "027002,,makna,2,5,,", "027003,,b0,1 of 2"]
    lab.marks.write_text(MARKS + "\n".join([*slips, "027002,,b0,1", "027002,,b0,0"]))
    with pytest.raises(InputError) as raised:
        lab.grade([lab.right(A)])
    assert [problem.line for problem in raised.value.problems] == [2, 3, 4, 5, 6, 8]


def test_marks_are_not_lost_between_a_csv_file_and_its_workbook(lab: "Lab") -> None:
    book = openpyxl.Workbook()
    for row in (MARKS.strip().split(","), [27001, None, "makna", 3.5]):
        book.worksheets[0].append(row)
    book.save(lab.marks.with_suffix(".xlsx"))
    assert lab.grade([lab.right(A)]).scripts[0].total == 14.5
    lab.marks.write_text(MARKS + f"{B},,makna,4\n")
    with pytest.raises(InputError, match="one of the two files"):
        lab.grade([lab.right(A)])


def test_points_tolerance_wording_and_letters_may_be_edited(lab: "Lab") -> None:
    lab.edit("answer: models.m2.aic", "answer: models.m2.aic\n      points: 6\n      tolerance: 5%")
    lab.edit("What is the residual mean square", "Give the MSE")
    lab.edit("  questions:", "  grades: {Pass: 80, Fail: 0}\n  questions:")
    lab.marks.write_text(MARKS + f"{A},,makna,0\n{B},,makna,0\n")
    graded = lab.grade([lab.right(A, aic="440"), lab.right(B, mse="1")])
    assert [(script.percent, script.grade) for script in graded.scripts] == [(80, "Pass"), (75, "Fail"), (None, None)]
    assert [[*row.values()] for row in rows(lab, "moodle_grades.csv")] == [[A, "80"], [B, "75"], [C, ""]]


@pytest.mark.parametrize(
    "change",
    [("seed: 48151623", "seed: 1"), ("select: backward", "select: forward"), ("income / 1000", "income / 100"),
     ("rows: 60", "rows: 61"), ("13.11", "13.12", "data/prestige.csv")],
)  # fmt: skip
def test_nothing_is_marked_against_another_key(lab: "Lab", change: tuple[str, ...]) -> None:
    lab.edit(*change)
    with pytest.raises(InputError, match="changed"):
        lab.grade([lab.right(A)])
    assert not (lab.output / "feedback").exists()


def test_a_late_student_has_no_key_yet(lab: "Lab") -> None:
    lab.edit("Citra Dewi\n", "Citra Dewi\n027004,Dodi\n", "data/praktikum-kelas.csv")
    graded = lab.grade([lab.right(A, NIM="027004")])
    assert (graded.scripts[-1].total, lab.review(graded)[-1]) == (None, ("027004", "no_key"))


def test_ids_stay_text_and_nothing_runs_as_a_formula(lab: "Lab") -> None:
    lab.edit("Ayu Lestari", "=1+1", "data/praktikum-kelas.csv")
    lab.grade([lab.right(A, makna="@SUM(A1)"), lab.right(B, makna="<r>a & b</r>"), lab.right(C, NIM="-2+3")])
    book = openpyxl.load_workbook(lab.output / "staff" / "gradebook.xlsx")
    assert [cell.value for cell in book["gradebook"][2][:3]] == [A, "=1+1", 1]
    assert not any(cell.data_type == "f" for sheet in book for row in sheet.iter_rows() for cell in row)
    cells = [cell for name in book.sheetnames for row in rows(lab, f"{name}.csv") for cell in row.values()]
    assert {"'=1+1", "'@SUM(A1)", "'-2+3"} <= set(cells)
    assert not any(cell.startswith(("=", "@", "+", "-")) for cell in cells)


def test_copying_is_listed_for_staff_and_feedback_holds_only_ones_own(lab: "Lab") -> None:
    graded = lab.grade([lab.right(B, NIM=A, makna="<script>x</script> {{ seed }}"), lab.right(B), lab.right(C)])
    evidence = next(row for row in rows(lab, "similar.csv") if row["question"] == "b1")
    assert (evidence["id"], evidence["matches"], evidence["answer"]) == (A, B, "5.333079")
    # The terms, the verdict, what follows from b0 and b1, and half for an AIC that is closer to 426.3 than 430 is.
    assert lab.totals(graded) == [4.5, 11, 11]
    page = (lab.output / "feedback" / f"{A}.en.html").read_text("utf-8")
    assert not re.search(f"{B}|{C}|Budi|Citra|48151623|<script>x|claiming no cause", page)
    assert "<script>x</script> {{ seed }}" in lab.text(f"feedback/{A}.en.html")


def test_feedback_explains_each_mark(lab: "Lab") -> None:
    lab.grade([lab.right(A, mse=f"{86.01193 * 58:.1f}")], languages="en,id")
    page = lab.text(f"feedback/{A}.en.html")
    assert re.search(r"Key: 86\.0119 ?0 of 1\. Not right\. This is the sum of squares", page)
    assert "Ini adalah jumlah kuadrat." in lab.text(f"feedback/{A}.id.html")
    assert "No answers were received" in lab.text(f"feedback/{B}.en.html")


def test_the_class_report(lab: "Lab") -> None:
    lab.grade([lab.right(A), lab.right(B, homogen="no", aic=""), lab.right(C, homogen="no", aic="", mse="", b0="")])
    report = lab.text("staff/class.en.html")
    assert "from 46.7% to 73.3%, with a mean of 60.0% and a median of 60.0%" in report
    discrimination = np.corrcoef([1, 0, 0], [10, 9, 7])[0, 1]
    assert f"homogen30.33{discrimination:.2f}" in report.replace(" ", "")
    assert re.search(r"homogen ?The decision is reversed\.[^.]*\. ?2", report)
