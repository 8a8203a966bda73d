"""Data that was issued stays as it is, and old records are still read."""

import gzip
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import regreport
from regreport.grading import records
from tests.grading.assign_support import SLOPE, Lab, files_under

FORMAT_1 = Path(__file__).parent / "format_1"


@pytest.fixture
def lab(tmp_path):
    lab = Lab(tmp_path, questions=SLOPE)
    lab.assign()
    return lab


def test_records_of_format_1_still_grade(tmp_path):
    folder = shutil.copytree(FORMAT_1, tmp_path / "old")
    (folder / "answers.csv").write_text("id,slope,adjusted,normal\n007,1.993697,0.987428,yes\n")  # from R
    assert list(regreport.grade(folder / "lab.yaml", folder / "answers.csv", tmp_path).gradebook["percent"]) == [100]
    assert regreport.assign(folder / "lab.yaml", tmp_path).new == 0


def test_the_same_seed_and_id_still_draw_the_same_rows(tmp_path):
    folder = shutil.copytree(FORMAT_1, tmp_path / "old", ignore=shutil.ignore_patterns("*.records"))
    regreport.assign(folder / "lab.yaml", tmp_path)
    issued = "lab.records/assignment/issued/007/data.csv"
    assert (folder / issued).read_text() == (FORMAT_1 / issued).read_text()


def test_a_deleted_output_comes_back_as_it_was(lab):
    before = files_under(lab.folder)
    shutil.rmtree(lab.output)
    assert lab.assign().new == 0
    assert files_under(lab.folder) == before


def test_a_run_that_is_cut_short_keeps_the_data_that_it_recorded(tmp_path, monkeypatch):
    lab, write = Lab(tmp_path, questions=SLOPE), records.replace_file

    def until_a_key(path, content):
        if path.name == "key.json.gz":
            raise KeyboardInterrupt
        write(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(records, "replace_file", until_a_key)
        lab.assign()
    recorded = (lab.records / "issued/007/data.csv").read_bytes()
    monkeypatch.setattr("regreport.grading.issuing.pool.private_number", lambda *parts: hash(parts) % 2**64)
    lab.assign()
    assert lab.file("007").read_bytes() == recorded


def test_new_keys_are_computed_on_the_same_data_and_only_on_request(lab):
    before = lab.frame("007")
    lab.edit(models="log(mpg) ~ wt")
    with pytest.raises(regreport.InputError, match="`models` changed"):
        lab.assign()
    lab.assign(new_keys=True)
    assert lab.frame("007").equals(before)
    assert float(lab.keys()["007"]["slope"]) == pytest.approx(np.polyfit(before.wt, np.log(before.mpg), 1)[0])


@pytest.mark.parametrize("change", [{"seed": 2}, {"variants": "simulate"}, {}])
def test_another_seed_method_or_table_is_refused_even_with_new_keys(lab, change):
    lab.edit(**change)
    if not change:
        (table := lab.folder / "table.csv").write_text(table.read_text().replace("22.8", "22.9"))
    before = files_under(lab.folder)
    with pytest.raises(regreport.InputError, match="has changed since"):
        lab.assign(new_keys=True)
    assert files_under(lab.folder) == before


def test_ids_that_lost_their_zeros_get_no_new_data(lab):
    lab.enrol("7", "8")
    with pytest.raises(regreport.InputError, match="issued to `007`"):
        lab.assign()


@pytest.mark.parametrize(
    ("file", "content", "words"),
    [
        ("settings.json", b"{", "damaged"),
        ("settings.json", b'{"format": 2}', "later version"),
        ("issued/007/key.json.gz", b"", "damaged"),
        ("issued/007/key.json.gz", gzip.compress(b"[1]"), "damaged"),
        ("issued/007/key.json.gz", gzip.compress(b'{"format": 2}'), "later version"),
        ("issued/007/data.csv", b"mpg,wt\n1,2\n", "not the data that was issued"),
    ],
    ids=range(6),
)
def test_damaged_records_are_named(lab, file, content, words):
    (lab.records / file).write_bytes(content)
    with pytest.raises(regreport.InputError, match=words):
        lab.assign()


def test_marks_by_hand_of_format_1_apply_and_stay_with_their_answer(tmp_path):
    folder = shutil.copytree(FORMAT_1, tmp_path / "old")
    (folder / "lab.records/assignment/marks.csv").write_text(
        "id,name,question,points,answer,comment\n007,,slope,50%,,\n"
    )
    for slope, points in (("2.5", 0.5), ("3", 0)):
        (folder / "answers.csv").write_text(f"id,slope,adjusted,normal\n007,{slope},0.987428,yes\n")
        script = regreport.grade(folder / "lab.yaml", folder / "answers.csv", tmp_path).scripts[0]
        assert (script.marks["slope"].points, script.status) == (points, "complete" if points else "review")


def test_no_sheet_is_printed_for_a_key_that_this_version_would_not_compute(lab):
    path, slope = lab.records / "issued/007/key.json.gz", float(lab.keys()["007"]["slope"])
    key = json.loads(gzip.decompress(path.read_bytes()).replace(repr(slope).encode(), b"1.5"))
    path.write_bytes(gzip.compress(json.dumps(key | {"version": "0"}).encode()))
    shutil.rmtree(lab.output)
    assert "the keys of 007 were" in " ".join(lab.assign().warnings)
    assert (lab.keys()["007"]["slope"], lab.file("007").exists(), lab.file("008").exists()) == ("1.5", False, True)
    lab.assign(new_keys=True)
    assert float(lab.keys()["007"]["slope"]) == slope


def test_records_open_when_an_unchanged_file_is_read_differently(lab, monkeypatch):
    monkeypatch.setattr("regreport.grading.issuing.settings.csv_bytes", lambda columns: b"another reading")
    assert lab.assign().new == 0
    old = shutil.copytree(FORMAT_1, lab.folder / "old")
    (old / "answers.csv").write_text("id,slope,adjusted,normal\n007,1.993697,0.987428,yes\n")
    graded = regreport.grade(old / "lab.yaml", old / "answers.csv", old)
    assert (graded.scripts[0].percent, "read differently" in graded.warnings[0]) == (100, True)


def test_records_open_when_a_series_is_put_in_order_that_was_not_then(tmp_path, monkeypatch):
    data = "date,x,y\n" + "".join(f"{2020 - row}-01-01,{row * row % 7},{row * row % 11}\n" for row in range(12))
    questions = {"r2": {"ask": "?", "answer": "models.model.r2"}}
    lab = Lab(tmp_path, data, models="y ~ lag(x)", questions=questions, variants=None)
    with monkeypatch.context() as patch:
        patch.setattr("regreport.data.preparing.time_order.time_order", lambda *given: [])
        lab.assign()
    graded = regreport.grade(lab.spec, lab.output / "staff" / "key.csv", tmp_path / "output")
    assert [script.percent for script in graded.scripts] == [100, 100]
