import re
from pathlib import Path

import pytest

import regreport
from regreport.cli.init import write_spec
from regreport.core.bundled import bundled
from regreport.data.guessing.first_model import short_names


def initialised(tmp_path, text):
    (tmp_path / "my data.csv").write_text(text, "utf-8")
    return regreport.run(write_spec(tmp_path / "my data.csv", tmp_path)).results["models"]["model"]


# A roster, and a table with no numbers to guess a model from.
NO_MODEL = re.compile("praktikum|housing")
DATA_FILES = [path for path in sorted((bundled("specs") / "data").glob("*.csv")) if not NO_MODEL.search(path.name)]


@pytest.mark.parametrize("data", DATA_FILES, ids=lambda path: path.stem)
def test_the_spec_for_each_example_file_runs_as_it_is(data, tmp_path):
    assert regreport.check(write_spec(data, tmp_path)) == []


def test_long_headers_get_short_names_and_identifiers_are_left_out(tmp_path):
    header = "No;Nama;Nilai Ujian Akhir (Y);Lama belajar: jam/hari #1;Tetap\n"
    rows = "".join(
        f"{i + 1};{name};{y};{i + 1},5;7\n" for i, (name, y) in enumerate(zip("abcd", (1, 3, 2, 4), strict=True))
    )
    model = initialised(tmp_path, header + rows)
    assert model["formula"] == "nilai_ujian_akhir ~ lama_belajar_jam"
    assert model["coefficients"]["lama_belajar_jam"]["estimate"] == pytest.approx(0.8)


@pytest.mark.parametrize(
    "header", ["it's", "null", "a\\b", "{{ x }}", "TRUE", "if", "2020", "日本 語", "- x", "x" * 2000]
)
def test_any_header_makes_a_valid_spec(tmp_path, header):
    assert len(initialised(tmp_path, f"{header},y\n2,1\n7,3\n3,2\n9,4\n")["terms"]) == 1


def test_questions_are_named_by_what_tells_them_apart():
    questions = [f"Menurut Anda, apakah kantin kampus sudah {word}?" for word in ("bersih", "murah", "nyaman")]
    assert list(short_names([*questions, "murah"]).values()) == ["bersih", "murah_2", "nyaman"]


def test_an_existing_spec_is_never_replaced(tmp_path):
    Path(tmp_path, "hald.yaml").write_text("mine")
    with pytest.raises(regreport.InputError, match="already exists"):
        write_spec(bundled("specs") / "data" / "hald.csv", tmp_path)
    assert Path(tmp_path, "hald.yaml").read_text() == "mine"
