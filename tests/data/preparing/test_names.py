"""Columns named in another case or spacing, identifiers, and what the results and the report say of the reading."""

import html
import re
from pathlib import Path

import pandas as pd
import pyreadstat
import pytest

import regreport
from regreport.report.figures.draw import Painter

# The price is 1000 + 500 x, with residuals that cancel.
ROWS = [
    f"{n};{1 + x // 2}.{'500' if x % 2 else '000'};{x},0;{'ab'[n % 2]}" for n, x in enumerate([1, 4, 2, 7, 3, 9], 1)
]
TEXT = "Data harga;;;\nNo;Harga  Jual;LUAS;Jenis\n" + "\n".join(ROWS) + "\nJumlah;19.000;26;\nSumber: <b>survei</b>\n"


@pytest.fixture(autouse=True)
def data_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")
    Path("data.csv").write_text(TEXT)


def run(models, predict=None, **steps):
    return regreport.run({"data": {"path": "data.csv", **steps}, "models": models, "predict": predict or {}})


def words(result, language):
    return html.unescape(re.sub(r"<.*?>", "", result.html(language)))


def test_results_have_the_names_that_the_formula_uses():
    result = run(
        {"formula": "harga_jual ~ luas + I(Luas^2)", "weights": "no", "select": {"method": "backward", "keep": "LuaS"}},
        {"rows": [{"Luas": 10}]},
        types={"jenis": "factor"},
        sort=["-Luas"],
        filter='JENIS != "luas" & `Harga Jual` > 0',
        drop=["Jenis"],
        labels={"harga jual": "harga"},
    )
    model = result.results["models"]["model"]
    assert model["coefficients"]["luas"]["estimate"] == pytest.approx(500)
    assert model["predictions"][0]["fit"] == pytest.approx(6000)


def test_renamed_and_derived_columns():
    result = run("y ~ luas", rename={"harga jual": "Y"}, derive={"luas": "luas * 2"})
    assert result.results["models"]["model"]["coefficients"]["luas"]["estimate"] == pytest.approx(250)
    result = run("Harga.Jual ~ luas", derive={"luas": "LUAS * 4"})
    assert result.results["models"]["model"]["coefficients"]["luas"]["estimate"] == pytest.approx(125)


def test_a_name_that_fits_two_columns_or_other_digits_is_not_guessed():
    Path("data.csv").write_text("y,Ab,aB,x1.1\n1,2,3,1\n2,1,5,4\n4,4,4,2\n")
    problems = regreport.check({"data": "data.csv", "models": "y ~ ab + x11"})
    assert [problem.cause for problem in problems] == ["no column `ab`", "no column `x11`"]


def test_new_cases_do_not_silently_change_convention():
    Path("new.csv").write_text("luas\n1.200\n")
    spec = {"data": "data.csv", "models": "harga_jual ~ luas", "predict": {"data": "new.csv"}}
    assert "could be 1200 or 1.2" in str(regreport.check(spec)[0])
    result = run("harga_jual ~ luas", {"data": "new.csv", "decimal": "comma"})
    assert result.results["models"]["model"]["predictions"][0]["fit"] == pytest.approx(601_000)
    assert "1.200 was read as 1200" in words(result, "en")


def test_the_report_states_the_reading_and_points_out_identifiers():
    result = run("`Harga Jual` ~ .")
    assert result.results["data"]["identifiers"] == {"model": ["No"]}
    english, indonesian = words(result, "en"), words(result, "id")
    for sentence in (
        "The column names are in row 2 of the file.",
        "One line below the table was set aside.",
        "Data row 7 (“Jumlah”) holds the totals",
        "1.500 was read as 1500",
        "The column No seems only to number or name the rows",
    ):
        assert sentence in english
    assert "Angka pada Harga Jual memakai pemisah ribuan; misalnya, 1.500 dibaca sebagai 1500." in indonesian
    assert run("`Harga Jual` ~ No + LUAS").results["data"]["identifiers"] == {}


def test_the_record_of_the_reading_is_bounded():
    Path("data.csv").write_text("y,x\n" + "".join(f"{n % 7},{n}\n,\n" for n in range(100)))
    empty = run("y ~ x").results["data"]["reading"]["empty_rows"]
    assert (empty["count"], len(empty["items"])) == (99, 30)


def test_spss_variable_labels_are_the_default_labels():
    frame = pd.DataFrame({"y": [1, 3, 2, 5], "x": [1, 2, 3, 4]})
    pyreadstat.write_sav(frame, "data.sav", column_labels=["Nilai ujian", "Lama belajar"])
    text = words(run("y ~ x", path="data.sav", labels={"x": "jam"}), "id")
    assert ("Nilai ujian" in text, "Lama belajar" in text) == (True, False)
