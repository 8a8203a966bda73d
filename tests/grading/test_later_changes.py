"""A class that goes on after an upgrade, or after its spec has come to need another column."""

import shutil

import numpy as np
import openpyxl
import pytest
import yaml

import regreport
from regreport.core.assumptions import CHECKS
from tests.data.test_panel import firms
from tests.grading.assign_support import SLOPE, Lab, files_under
from tests.grading.test_records import FORMAT_1

OLD_GRADEBOOK = "id,name,slope,adjusted,normal,total,percent,grade,status\n007,Ani,1,0,1,2,66.67,C,complete\n"


@pytest.fixture
def old(tmp_path):
    folder = shutil.copytree(FORMAT_1, tmp_path / "old")
    (folder / "class.csv").write_text("id,name\n007,Ani\n008,Budi\n009,Citra\n")
    (folder / "first.csv").write_text("id,slope,adjusted,normal\n007,1.993697,0.987428,yes\n")
    (folder / "late.csv").write_text("id,slope,adjusted,normal\n008,1,1,yes\n")
    return folder


def grade(folder, name):
    return regreport.grade(folder / "lab.yaml", folder / name, folder / "output")


def test_a_late_batch_alone_does_not_replace_the_gradebook_of_0_1(old):
    (book := old / "output/lab/staff/gradebook.csv").parent.mkdir(parents=True)
    book.write_text(OLD_GRADEBOOK)
    before = files_under(old / "lab.records")
    with pytest.raises(regreport.InputError, match=r"marks for 007, .* first grade the file"):
        grade(old, "late.csv")
    assert (book.read_text(), files_under(old / "lab.records")) == (OLD_GRADEBOOK, before)
    assert grade(old, "first.csv").warnings[0].endswith("version 0.1.0: `adjusted` of 007")
    assert grade(old, "late.csv").scripts[0].percent == 100


def test_without_that_gradebook_the_marks_file_shows_that_a_batch_is_late(old):
    (marks := old / "lab.records/assignment/marks.csv").write_text("id,question,points\n007,slope,1\n009,slope,1\n")
    with pytest.raises(regreport.InputError, match="marks for 007, 009"):
        grade(old, "late.csv")
    marks.unlink()
    assert "grade all of them again" in grade(old, "late.csv").warnings[0]


@pytest.mark.parametrize("variants", [None, "sample", "simulate", {"method": "simulate", "rows": 20}])
@pytest.mark.parametrize("drop", [[], ["hp", "qsec"]])
def test_new_keys_add_a_withheld_column_to_the_rows_that_were_issued(tmp_path, variants, drop):
    lab = Lab(tmp_path, variants=variants, questions=SLOPE, steps={"drop": drop})
    lab.assign()
    before = lab.frame("007")
    lab.edit(models="mpg ~ wt + hp", steps={"drop": drop[1:]})
    assert "hand it out again" in " ".join(lab.assign(new_keys=True).warnings)
    after, whole = lab.frame("007"), np.genfromtxt(tmp_path / "table.csv", delimiter=",", names=True)
    assert after[["mpg", "wt"]].equals(before[["mpg", "wt"]])
    assert {*zip(after.wt, after.hp, strict=True)} <= {*zip(whole["wt"], whole["hp"], strict=True)}
    assert "qsec" not in after or not after.qsec.any()
    slope = np.linalg.lstsq(np.c_[np.ones(len(after)), after.wt, after.hp], after.mpg)[0][1]
    assert float(lab.keys()["007"]["slope"]) == pytest.approx(slope)
    assert lab.assign().new == 0


def test_the_sheet_names_the_columns_that_hold_zeros(tmp_path):
    lab = Lab(tmp_path, questions=SLOPE, steps={"rename": {"hp": "power"}})
    lab.assign()
    assert "You do not need hp, whose values" in lab.sheet()


def test_a_workbook_that_was_saved_without_answers_gets_the_new_questions(tmp_path):
    lab = Lab(tmp_path, questions=SLOPE)
    lab.assign()
    openpyxl.load_workbook(path := lab.file("007", "answers.xlsx")).save(path)
    lab.edit(questions={"other": SLOPE["slope"]})
    lab.assign()
    assert openpyxl.load_workbook(path).active["A5"].value == "other"
    assert (lab.output / "kept/students/007/answers.xlsx").exists()


def test_keys_hold_although_all_has_come_to_mean_more_tests(old, monkeypatch):
    spec = (old / "lab.yaml").read_text().replace("tests: shapiro_wilk", "tests: all")
    (old / "lab.yaml").write_text(spec)
    with monkeypatch.context() as earlier:
        for test in ("breusch_pagan_original", "cook_weisberg", "spearman", "zero_mean"):
            earlier.delitem(CHECKS, test)
        regreport.assign(old / "lab.yaml", old / "output", new_keys=True)
    assert grade(old, "first.csv").gradebook["percent"][0] == 100


def test_the_starter_lets_the_same_tests_decide_as_the_key(old):
    (old / "lab.yaml").write_text((old / "lab.yaml").read_text().replace("tests: shapiro_wilk", "tests: all"))
    regreport.assign(old / "lab.yaml", old / "output", new_keys=True)
    starter = next((old / "output").glob("*/students/*/*.yaml"))
    assert yaml.safe_load(starter.read_text("utf-8"))["tests"] == ["all"]


def test_an_issued_verdict_is_still_graded_when_this_version_leaves_it_undefined(tmp_path, monkeypatch):
    questions = {"met": {"ask": "Independent?", "answer": "models.model.assumptions.independence.passed"}}
    data = firms().sort_values(["year", "z"]).to_csv(index=False)
    lab = Lab(tmp_path, data, models="y ~ x + z", tests=["durbin_watson"], variants=None, questions=questions)
    with pytest.raises(regreport.InputError, match="is not defined"):
        lab.assign()
    with monkeypatch.context() as earlier:
        earlier.setattr("regreport.analysis.run.doubt_independence", lambda *_: None)
        earlier.setattr("regreport.grading.records.__version__", "0.3.0")
        lab.assign()
    (tmp_path / "answers.csv").write_text("id,met\n007,yes\n008,no\n")
    assert list(grade(tmp_path, "answers.csv").gradebook["percent"]) == [100, 0]
