"""An ordinary resubmission needs no review, a classmate's work does, and edits to a graded file are followed."""

import re
import zipfile

import pytest

import regreport
from regreport.core.problems import InputError
from regreport.grading.roster import Register, Student
from tests.grading.assign_support import SLOPE, Lab as SmallClass
from tests.grading.test_grade import A, B, C
from tests.grading.test_resubmissions import again, at
from tests.grading.test_submissions import workbook

# R: lm(mpg ~ wt, mtcars) has the slope -5.344472, the intercept 37.285126 and R² 0.7528328.
QUESTIONS = SLOPE | {
    "b0": {"ask": "The intercept?", "answer": "models.model.coefficients.(Intercept).estimate"},
    "r2": {"ask": "R²?", "answer": "models.model.r2"},
    "why": {"ask": "Why?", "manual": True},
}
RIGHT, ESSAY, OTHER = "-5.34,37.3,0.753", "Heavy cars burn more fuel", "Weight lowers the mileage a lot"
MISSING, PRESENT = [], [f"008,{RIGHT},Mine"]


@pytest.fixture(scope="module")
def one_data_set(tmp_path_factory):
    small = SmallClass(tmp_path_factory.mktemp("same"), variants=None, questions=QUESTIONS)
    small.assign()
    return small


@pytest.mark.parametrize(
    ("earlier", "later", "classmate", "total"),
    [
        ("1,2,0.3,", f"{RIGHT},", MISSING, 3),
        (f"-5.34,2,0.3,{ESSAY}", f"{RIGHT},{ESSAY} on every mile", MISSING, 3),
        (f"{RIGHT},{ESSAY}", f"1,2,0.753,{ESSAY}", MISSING, 1),
        (f"-5.34,37.3,0.31,{ESSAY}", f"-5.34,37.3,0.31,{OTHER}", MISSING, 2),
        (f"-5.34,37.3,0.3,{ESSAY}", ",,0.753,", MISSING, 3),
        (f"{RIGHT},{ESSAY}", f",,,{OTHER}", MISSING, 3),
        (f"1,2,0.3,{ESSAY}", f"{RIGHT},{OTHER}", PRESENT, 3),
        (f"{RIGHT},{ESSAY}", "-5.1,,,", MISSING, None),
        (f"{RIGHT},{ESSAY}", f"-5.34,,,{OTHER}", MISSING, None),
        (f"{RIGHT},", "-5.344,37.285,0.7528,", MISSING, None),
        (f"{RIGHT},{ESSAY}", "1,2,0.753,", PRESENT, None),
        (f"{RIGHT},{ESSAY}", "-5.1,,,", PRESENT, None),
        (f"{RIGHT},", "-5.1,37.3,0.753,", PRESENT, 2),
        (f"{RIGHT},{ESSAY}", f"{RIGHT},{OTHER}", [f"008,{RIGHT},{OTHER}"], None),
    ],
)
def test_with_only_ids_a_correction_passes_and_a_classmates_work_is_reviewed(
    one_data_set, earlier, later, classmate, total
):
    small, lines = one_data_set, [f"007,{earlier}", f"007,{later}", *classmate]
    (small.records / "submissions.json").unlink(missing_ok=True)
    timed = "".join(f"2027/03/0{day} 9:00,{line}\n" for day, line in enumerate(lines, 1))
    (small.folder / "a.csv").write_text(f"Timestamp,id,slope,b0,r2,why\n{timed}")
    graded = regreport.grade(small.spec, small.folder / "a.csv", small.output.parent)
    assert graded.scripts[0].status == ("review" if total is None else "to_mark")
    if total is None:
        accepted = regreport.grade(small.spec, None, small.output.parent, accept=graded.review[0].ref)
        assert accepted.scripts[0].status == "to_mark"
    else:
        assert graded.scripts[0].total == total


@pytest.mark.parametrize(
    ("typed", "is_own"),
    [("M. Rizky Pratama", True), ("Muhamad Rizky", True), ("Rizky", False), ("Rizky Amalia", False)],
)
def test_a_shortened_name_is_not_taken_for_a_classmates(typed, is_own):
    own = Student("1", "Muhammad Rizky Pratama")
    assert (own in Register([own, Student("2", "Rizky")]).fitting(typed, own)) == is_own


def test_a_second_address_with_the_students_name_and_numbers_is_theirs(lab):
    sent = [lab.right(A, mse="1") | {"Email": "ayu@example.org"}, lab.right(A) | {"Email": "ayu@example.com"}]
    graded = lab.grade([row | {"User full name": "Ayu Lestari"} for row in sent])
    assert (graded.scripts[0].total, lab.review(graded)) == (11, [(B, "missing"), (C, "missing")])


def test_deleting_a_row_that_is_under_review_settles_it(lab):
    assert lab.review(lab.grade([lab.right(A), lab.right(B, NIM=A)]))[0] == (A, "other_key")
    graded = lab.grade([lab.right(A)])
    assert (lab.review(graded), "no longer counted" in graded.warnings[0]) == ([(B, "missing"), (C, "missing")], True)


def test_another_deleted_row_still_counts_and_its_code_is_given(lab):
    first = at("2027/03/01 9:00", lab.right(A, mse="1"))
    lab.grade([first, at("2027/03/09 9:00", lab.right(A))])
    graded = lab.grade([first])
    code = re.search(r"still counted: (\w+)", graded.warnings[0])[1]
    assert (graded.scripts[0].total, again(lab, withdraw=code).scripts[0].total) == (11, 10)


def test_an_edit_to_a_table_without_times_can_be_undone(lab):
    tables = [[lab.right(A, mse=mse), lab.right(B)] for mse in ("86.01", "1", "86.01", "1")]
    assert [lab.grade(table).scripts[0].total for table in tables] == [11, 10, 11, 10]


def test_of_two_files_with_one_name_only_the_one_that_is_named_is_withdrawn(lab):
    for folder, student in (("first", A), ("late", B)):
        (lab.folder / folder).mkdir()
        lab.grade(lab.table([lab.right(student)], f"{folder}/answers.csv"))
    with pytest.raises(InputError, match="several files"):
        again(lab, withdraw="answers.csv")
    assert lab.totals(again(lab, withdraw=str(lab.folder / "late" / "answers.csv"))) == [11, None, None]


def test_a_workbook_that_was_saved_earlier_does_not_win_by_being_graded_later(lab):
    for folder, day, mse in (("late", b"09", "86.01"), ("first", b"01", "1")):
        workbook(lab, A, "draft.xlsx", lab.right(A, mse=mse))
        (path := lab.folder / folder / "answers.xlsx").parent.mkdir()
        with zipfile.ZipFile(lab.folder / "in" / "draft.xlsx") as old, zipfile.ZipFile(path, "w") as new:
            for name in old.namelist():
                new.writestr(name, re.sub(rb"(<dcterms:modified[^>]*>)[\d-]+", rb"\g<1>2027-03-" + day, old.read(name)))
        graded = lab.grade(path.parent)
    assert (graded.scripts[0].total, graded.scripts[0].status) == (11, "to_mark")
