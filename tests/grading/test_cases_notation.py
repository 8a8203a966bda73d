"""A student's copy is clean, yet the cases to predict are read as they are beside the original."""

import csv

import pytest

import regreport


def test_the_key_reads_the_cases_as_the_whole_analysis_does(tmp_path):
    rows = [f"{x}%,{dose} mg,{2 * x + dose + error}" for x in (6, 8, 10) for dose in (10, 20) for error in (-1, 1)]
    (tmp_path / "data.csv").write_text("\n".join(["x,dose,y", *rows]))
    (tmp_path / "new.csv").write_text("x,dose\n0.09,20 mg\n")
    (tmp_path / "roster.csv").write_text("id,name\n1,Invented\n")
    (spec := tmp_path / "a.yaml").write_text(
        "data: {path: data.csv, types: {dose: factor}}\nmodels: y ~ x + dose\npredict: {data: new.csv}\n"
        "assignment:\n  roster: roster.csv\n  questions:\n"
        "    p: {ask: Predict, answer: models.model.predictions.0.fit}\n"
    )
    folder = regreport.assign(spec, tmp_path / "output", formats="html").folder
    (key,) = csv.DictReader((folder / "staff/key.csv").read_text("utf-8-sig").splitlines())
    assert float(key["p"]) == pytest.approx(38)
    assert next(folder.rglob("cases.csv")).read_text().splitlines()[1] == '9,"20 mg"'
    assert "measures" not in regreport.run(spec).results["data"]["reading"]
