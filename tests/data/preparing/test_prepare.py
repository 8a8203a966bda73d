import numpy as np
import pytest

import regreport
from regreport.core.problems import Problems
from regreport.data.preparing.prepare import prepare
from regreport.data.reading.read import read_table
from regreport.spec.data import Data

MARKS = "id,x,size,agree,day\n007,3,M,Ya,2024-03-31\n008,1,s,Tidak,2024-01-02\n009,,L,Ya,\n010,2,M,,2023-12-31\n"


@pytest.fixture
def run(tmp_path):
    def prepared(**steps):
        (tmp_path / "data.csv").write_text(MARKS)
        problems = Problems()
        data = prepare(read_table(tmp_path / "data.csv"), Data(**steps), 1, problems)
        return data, [str(problem) for problem in problems.found]

    return prepared


def shown(data, name):
    column = data.table.column(name)
    return [None if np.isnan(value) else column.text(value) for value in column.values]


def test_the_steps_run_in_order_and_are_logged(run):
    data, problems = run(
        drop=["id"],
        filter="total > 1",
        derive={"before": "lag(hours)", "total": "hours + agree"},
        sort=["-hours"],
        types={"size": "factor"},
        recode={"agree": {"Ya": "1", "Tidak": "0"}},
        rename={"x": "hours"},
    )
    assert (problems, data.table.rows.tolist(), shown(data, "total")) == ([], [1], ["4"])
    assert data.log == [
        {"step": "rename", "names": {"x": "hours"}},
        {"step": "recode", "column": "agree", "changes": {"Ya": "1", "Tidak": "0"}, "cells": 3},
        {"step": "type", "column": "size", "type": "factor"},
        {"step": "sort", "by": [{"column": "hours", "descending": True}]},
        {"step": "derive", "column": "before", "expression": "lag(hours)"},
        {"step": "derive", "column": "total", "expression": "hours + agree"},
        {"step": "filter", "expression": "total > 1", "kept": 1, "removed": 3, "undecided": 2},
        {"step": "drop", "columns": ["id"]},
    ]


@pytest.mark.parametrize(
    ("steps", "name", "expected"),
    [
        ({"rename": list("abcde")}, "b", ["3", "1", None, "2"]),
        ({"rename": {"x": "id", "id": "x"}}, "id", ["3", "1", None, "2"]),
        ({"recode": {"x": {"1.0": "3", "3": "1", "2": "NA"}}}, "x", ["1", "3", None, None]),
        ({"recode": {"x": {"NA": "0"}}}, "x", ["3", "1", "0", "2"]),
        ({"types": {"id": "text"}}, "id", ["007", "008", "009", "010"]),
        ({"types": {"agree": "boolean"}}, "agree", ["TRUE", "FALSE", "TRUE", None]),
        ({"types": {"day": "date"}, "sort": ["day"]}, "id", ["10", "8", "7", "9"]),
        ({"sort": ["size", "-id"]}, "id", ["9", "10", "7", "8"]),
        ({"sort": ["x"], "derive": {"before": "lag(x)"}}, "before", [None, "1", "2", "3"]),
        ({"derive": {"x": "x - mean(x)"}, "filter": "x >= 0"}, "x", ["1", "0"]),
    ],
)
def test_values(run, steps, name, expected):
    data, problems = run(**steps)
    assert (problems, shown(data, name)) == ([], expected)


@pytest.mark.parametrize(
    ("wanted", "levels"),
    [({}, "LMs"), ({"reference": "M"}, "MLs"), ({"levels": ["s", "M", "L"], "reference": "L"}, "LsM")],
)
def test_the_order_of_levels(run, wanted, levels):
    assert run(types={"size": wanted})[0].table.column("size").levels == tuple(levels)


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ({"recode": {"agree": {"ya": "1"}}, "types": {"agree": "number"}}, "did you mean `Ya`?"),
        ({"types": {"size": "number"}}, "not a number: `M` in row 1"),
        ({"types": {"size": "date"}}, "write dates as"),
        ({"types": {"size": {"levels": ["M", "L"]}}}, "`s` in row 2"),
        ({"types": {"size": {"reference": "m"}}}, "did you mean `M`?"),
        ({"derive": {"half": "x / 2"}, "types": {"half": "integer"}}, "not a whole number: `1.5` in row 1"),
        ({"derive": {"a": "xx", "b": "a + 1"}, "types": {"a": "factor"}}, "no column `xx`"),
        ({"filter": "x"}, "not a condition"),
        ({"filter": "x > 9"}, "no row meets"),
        ({"labels": {"sise": "Size"}}, "did you mean `size`?"),
    ],
)
def test_one_fault_is_one_problem(run, steps, words):
    (problem,) = run(**steps)[1]
    assert words in problem


def test_a_stray_word_is_reported_once_and_only_if_its_column_is_used(tmp_path):
    (path := tmp_path / "data.csv").write_text("y,x,w\n1,1,2\n3,2,5\n2,3,1\n5,lost,4\n4,5,3\n7,6,8\n")
    assert regreport.check({"data": path, "models": "y ~ w"}) == []
    (problem,) = regreport.check({"data": path, "models": {"a": "y ~ x", "b": "y ~ x + w"}})
    assert "`lost` in row 4" in problem.cause
    results = regreport.run({"data": {"path": path, "recode": {"x": {"lost": "NA"}}}, "models": "y ~ x"}).results
    assert (results["data"]["missing"], results["models"]["model"]["n"]) == ({"x": 1}, 5)


def test_a_doubtful_total_must_be_settled(tmp_path):
    (path := tmp_path / "data.csv").write_text("no,y,x\n1,1,1\n2,3,2\n3,2,3\n4,5,4\nJumlah,14,12\n")
    (problem,) = regreport.check({"data": path, "models": "y ~ x"})
    assert "row 5 is labelled `Jumlah`" in problem.cause
    assert "`rows: 4`" in problem.hint
    for way_out, rows in (({"filter": "y < 11"}, 4), ({"rows": 4}, 4), ({"rows": "all"}, 5)):
        assert regreport.run({"data": {"path": path, **way_out}, "models": "y ~ x"}).results["data"]["rows"] == rows
