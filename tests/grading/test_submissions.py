"""Tables, folders of workbooks and folders of specs."""

import shutil
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import openpyxl
import pytest

from regreport.confine import Limits
from regreport.core.problems import InputError
from regreport.grading.roster import Student, read_roster

if TYPE_CHECKING:
    from tests.grading.conftest import Lab

A, B, C = "027001", "027002", "027003"
WORKED = """\
data: {path: C:/Users/me/data.csv, derive: {thousands: income / 1000}}
models:
  m1: prestige ~ education
  m2: {formula: prestige ~ education + thousands + women, select: backward}
predict: {rows: [{education: 12, income: 7000, women: 30}]}
"""


def hand_in(lab: "Lab", name: str, content: str = "") -> Path:
    path = lab.folder / "in" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, "utf-8")
    return path


def workbook(lab: "Lab", student: str, name: str, answers: Mapping[str, Any], shift: int = 0) -> None:
    book = openpyxl.load_workbook(lab.output / "students" / student / "answers.xlsx")
    sheet = book.worksheets[0]
    column = next(cell.column for row in sheet.iter_rows() for cell in row if cell.value == "Answer")
    for line, (first, *_) in enumerate(list(sheet.values), 1):
        if first in answers:
            sheet.cell(line, column + shift, answers[str(first)])
    book.save(hand_in(lab, name))


def test_a_google_form_is_read_by_the_text_of_its_questions(lab: "Lab") -> None:
    texts = {
        "NIM": "NIM (tanpa spasi)",
        "b0": "1. Berapa b0 pada model m1?",
        "b1": "What is the coefficient of education in model m1? (2 points)",
        "adj_r2": "Berapa R² terkoreksi model m2?",
        "aic": "[aic] AIC-nya berapa?",
    }
    form = {"Timestamp": "2027/03/01 9:13:05 AM GMT+7", "Email Address": "a@example.org", "Kelas": "A"}
    rows = [form | {texts.get(k, k): v for k, v in lab.right(s).items()} | {"b0 [Score]": "-- / 0"} for s in (A, B, C)]
    rows[1][texts["NIM"]], rows[2][texts["NIM"]] = "27002", "027003 - Citra"
    rows[0]["makna"] = "a long,\n" * 20_000
    graded = lab.grade(rows)
    assert (lab.totals(graded), graded.review) == ([11, 11, 11], [])


def test_a_workbook_with_a_title_a_sheet_for_each_class_and_stored_numbers(lab: "Lab") -> None:
    book = openpyxl.Workbook()
    stored: dict[str, Any] = {"NIM": 27001, "b0": -8.5, "adj_r2": 0.785, "homogen": True}
    spoilt: dict[str, Any] = {"b0": date(2027, 8, 10), "mse": 94480}
    for row in (lab.right(A) | stored, lab.right(B) | spoilt):
        sheet = book.create_sheet()
        for line in (["Daftar NIM"], [], [*row], [*row.values()]):
            sheet.append(line)
        sheet["G4"].number_format = "0.0%"
    book.save(lab.folder / "answers.xlsx")
    graded = lab.grade(lab.folder / "answers.xlsx")
    assert lab.totals(graded) == [11, 9, None]
    assert lab.review(graded) == [(B, "doubtful"), (B, "unreadable"), (C, "missing")]


def test_unknown_repeated_and_missing_students(lab: "Lab") -> None:
    graded = lab.grade([lab.right(A, b1="1"), lab.right(B, NIM="999"), lab.right(A), {"NIM": A}, lab.right(B, NIM="")])
    assert lab.totals(graded) == [11, None, None]
    assert lab.review(graded) == [("", "no_id"), ("", "unknown_id"), (B, "missing"), (C, "missing")]


def test_a_classmates_id_typed_by_mistake_costs_the_classmate_nothing(lab: "Lab") -> None:
    graded = lab.grade([lab.right(A, Nama="Ayu"), lab.right(B, NIM=A, Nama="budi santoso"), lab.right(C)])
    assert (lab.totals(graded), lab.review(graded)) == ([11, None, 11], [(B, "two_ids")])


def test_shifted_and_short_rows_are_not_zeros(lab: "Lab") -> None:
    path = lab.table([lab.right(student, makna="") for student in (A, B, C)])
    path.write_text(path.read_text().replace("5.181437", "5,181437").replace(",0.1169814,TRUE,", ""))
    graded = lab.grade(path)
    assert lab.totals(graded) == [None, 9, 11]
    assert lab.review(graded) == [(A, "ragged"), (B, "absent"), (B, "absent")]


def test_a_column_that_is_lacking_or_doubled(lab: "Lab") -> None:
    row = lab.right(A, b1="", **{"b1: again": "5,18"})
    row["Akaike"] = row.pop("aic")
    graded = lab.grade([row])
    assert (graded.scripts[0].total, graded.scripts[0].marks["aic"].points) == (10, None)
    assert [reason for id, reason in lab.review(graded) if not id] == ["column", "column", "no_column"]


def test_a_question_that_nobody_answered_is_listed(lab: "Lab") -> None:
    graded = lab.grade([lab.right(student, aic="") for student in (A, B, C)])
    assert (lab.totals(graded), lab.review(graded)) == ([10, 10, 10], [("", "blank_column")])


@pytest.mark.parametrize(("name", "cause"), [("a.csv", "no answers"), ("a.zip", "unpack"), ("a.yaml", "is a spec")])
def test_a_file_that_is_no_table_of_answers_is_refused(lab: "Lab", name: str, cause: str) -> None:
    with pytest.raises(InputError, match=cause):
        lab.grade(hand_in(lab, name, "x,y\n1,2\n"))


def test_workbooks_as_moodle_classroom_and_a_browser_name_them(lab: "Lab") -> None:
    workbook(lab, A, "Ayu Lestari_27002_assignsubmission_file_/tugas 1.xlsx", lab.right(A))
    hand_in(lab, "Ayu Lestari_27002_assignsubmission_file_/laporan.pdf")
    workbook(lab, B, "Budi Santoso - answers.xlsx", lab.right(B))
    workbook(lab, C, "answers.xlsx", lab.right(C, b1="1"))
    workbook(lab, C, "answers (1).xlsx", lab.right(C))
    hand_in(lab, "~$answers.xlsx")
    graded = lab.grade(lab.folder / "in")
    assert (lab.totals(graded), lab.review(graded)) == ([11, 11, 11], [])


def test_broken_workbooks_stop_nothing(lab: "Lab") -> None:
    workbook(lab, A, "answers.xlsx", lab.right(A))
    hand_in(lab, f"{B}.xlsx").write_bytes((lab.folder / "in" / "answers.xlsx").read_bytes()[:900])
    hand_in(lab, f"{B}_lagi.xlsx")
    hand_in(lab, "Citra Dewi_5_assignsubmission_file_/foto.jpg")
    graded = lab.grade(lab.folder / "in")
    assert (lab.totals(graded), lab.review(graded)) == ([11, None, None], [(B, "file"), (B, "file"), (C, "stray")])


def test_a_classmates_workbook_and_answers_in_the_wrong_column_are_held(lab: "Lab") -> None:
    workbook(lab, A, f"{B}.xlsx", lab.right(A))
    workbook(lab, C, "answers.xlsx", lab.right(C), shift=1)
    graded = lab.grade(lab.folder / "in")
    assert lab.totals(graded) == [None, None, None]
    assert set(lab.review(graded)) == {(A, "two_ids"), (B, "two_ids"), (C, "absent")}


def test_a_folder_handed_back_untouched_scores_nothing_and_is_listed(lab: "Lab") -> None:
    shutil.copytree(lab.output / "students" / A, lab.folder / "in" / A)
    workbook(lab, B, "answers.xlsx", {})
    graded = lab.grade(lab.folder / "in")
    assert (lab.totals(graded), lab.review(graded)) == ([0, 0, None], [(A, "empty"), (B, "empty"), (C, "missing")])


def test_specs_are_run_on_the_issued_data(lab: "Lab") -> None:
    hand_in(lab, f"{A}/tugas.yaml", WORKED)
    hand_in(lab, f"{A}/data.csv", "not,the,data\n")
    workbook(lab, A, f"{A}/answers.xlsx", {"makna": "In my words."})
    renamed = WORKED.replace("education", "sekolah").replace("derive:", "rename: {education: sekolah}, derive:")
    hand_in(lab, "Budi Santoso_7_assignsubmission_file_/spec.yml", renamed)
    hand_in(lab, f"{C}.yaml", WORKED.replace("m1", "first"))
    graded = lab.grade(lab.folder / "in")
    assert (lab.totals(graded), set(lab.review(graded))) == ([11, 11, 6], {(C, "absent")})
    assert graded.scripts[0].marks["makna"].typed == "In my words."


def test_a_spec_that_is_broken_or_reads_outside_its_folder_is_listed(lab: "Lab") -> None:
    outside = hand_in(lab, "../outside.csv", "education,income,women\n12,7000,30\n")
    hand_in(lab, f"{A}.yaml", "models: [")
    hand_in(lab, f"{B}.yaml", WORKED.rpartition("predict")[0] + f"predict: {{data: '{outside.resolve()}'}}")
    hand_in(lab, "nobody.yaml", WORKED)
    graded = lab.grade(lab.folder / "in")
    assert lab.totals(graded) == [None, None, None]
    assert lab.review(graded) == [("", "no_id"), (A, "spec"), (B, "spec"), (C, "missing")]
    assert "outside the spec's folder" in next(note.detail for note in graded.review if note.source == f"{B}.yaml")


def test_a_spec_that_runs_out_of_time_is_listed(lab: "Lab") -> None:
    hand_in(lab, f"{A}.yaml", WORKED)
    workbook(lab, B, "answers.xlsx", lab.right(B))
    graded = lab.grade(lab.folder / "in", limits=Limits(seconds=0.001))
    assert (lab.totals(graded), lab.review(graded)) == ([None, 11, None], [(A, "spec"), (C, "missing")])


@pytest.mark.parametrize(
    "text",
    [
        "Daftar NIM\n\nNo;Nama Kelas;NIM;Nama\n1;A;007;Ayu  Lestari\n;;;\nNo;Nama Kelas;NIM;Nama\n",
        "\ufeffFirst name,Last name,ID number\r\nAyu,Lestari,'007\r\n",
        "sep=;\nNo. Mahasiswa;Nama\n007;Ayu Lestari\nJumlah;1\n",
    ],
)
def test_class_lists(tmp_path: Path, text: str) -> None:
    (tmp_path / "class.csv").write_text(text, "utf-8")
    assert read_roster(tmp_path / "class.csv") == [Student("007", "Ayu Lestari")]
