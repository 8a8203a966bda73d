"""What large tables depend on: blocks, threads, exact numbers, and doing without pandas and the file's bytes."""

import gc
import subprocess
import sys
import threading
import weakref
from pathlib import Path

import numpy as np
import pytest

import regreport
from regreport.analysis import tidy
from regreport.core.table import Column
from regreport.data import threads
from regreport.data.csv_out import csv_bytes
from regreport.data.reading import read
from regreport.data.reading.formats import text_rows
from regreport.data.reading.values import cells
from regreport.data.reading.values.numbers import read_words
from regreport.data.sources import query_rows
from regreport.spec.data import Data

SIZE = 300


@pytest.fixture(params=["whole", "in blocks"])
def table_of(request, monkeypatch):
    if request.param == "in blocks":
        monkeypatch.setattr(text_rows, "BLOCK_BYTES", 200)
        monkeypatch.setattr(text_rows, "BLOCK_ROWS", 1)
        monkeypatch.setattr(text_rows, "SMALL_FILE", 0)
        monkeypatch.setattr(threads, "FEWEST_CELLS", 0)
        monkeypatch.setattr(cells, "MANY_CELLS", 0)
    return lambda lines: read.parse_table("\n".join(lines).encode(), Path("data.csv"), Data()).table


def numbered(line):
    return [line.format(n) for n in range(SIZE)]


@pytest.mark.parametrize(
    "lines",
    [
        ["x,g", *numbered("{}.5,a b")],
        ["x;g", *numbered("{},5;a b")],
        ["x, g", *numbered('  {}.5,   "a b"')],
        ["x  g", *numbered('  {}.5    "a b"')],
        ["x,g", *numbered("{}.5,a b,")],
        ["x,g", *numbered("{}.5,a b\r\n \r")],
        ["x,g", *numbered("{}.5,a b")[:200], "\n" * 900, *numbered("{}.5,a b")[200:]],
        ["x,g", "\ufeff0.5,a b", *numbered("{}.5,a b")[1:]],
    ],
)
def test_each_layout_gives_the_same_table(table_of, lines):
    before = threading.active_count()
    table = table_of(lines)
    assert table.column("x").values.tolist() == [n + 0.5 for n in range(SIZE)]
    assert table.column("g").levels == ("a b",)
    assert table.rows.tolist() == list(range(1, SIZE + 1))
    assert threading.active_count() == before


@pytest.mark.parametrize(
    ("word", "kind"), [("-", "number"), ("NA ", "number"), ("nan(1)", "factor"), ("0x1F", "factor")]
)
def test_a_late_word_changes_only_its_own_column(table_of, word, kind):
    lines = numbered("{0},{0}.25")
    lines[250] = f"{word},250.25"
    table = table_of(["x,y", *lines])
    assert table.columns["x"].kind == kind
    assert table.columns["x"].missing.sum() == (kind == "number")
    assert table.column("y").values.tolist() == [n + 0.25 for n in range(SIZE)]


@pytest.mark.parametrize(("line", "cause"), [("1,2,3", "3 cells"), ("1", "1 cell"), ('1,"2', "not closed")])
def test_a_late_fault_is_told_by_its_line(table_of, line, cause):
    lines = numbered("{},2")
    lines[200] = line
    with pytest.raises(regreport.InputError, match=cause) as caught:
        table_of(["x,y", *lines])
    assert caught.value.problems[0].line == 202


def test_numbers_are_rounded_correctly(table_of):
    draw = np.random.default_rng(1)
    words = [
        f"{value:.{places}f}" for value, places in zip(draw.normal(0, 99, SIZE), [4, 9, 12, 13, 20] * 60, strict=True)
    ]
    words += ["9007199254740993", "2.2250738585072011e-308", "1e23"]
    exact = list(map(float, words))
    assert table_of(["x,g", *(f"{word},a" for word in words)]).column("x").values.tolist() == exact
    assert read_words([word.replace(".", ",") + " €" for word in words]).values.tolist() == exact


def test_numbers_are_written_as_python_writes_them():
    values = [0.1 + 0.2, 3.0, -0.0, 1e-4, 9e-5, 1e-7, 9999999999.0, 3171234567890123.0, 1e16, np.inf, np.nan]
    column = Column("number", np.array(values))
    written = ["" if np.isnan(value) else repr(value) for value in values]
    lines = csv_bytes({"a": column, "b": column}, ["b"]).decode().splitlines()
    assert lines[1:] == [f"{word.removesuffix('.0')},{word}" for word in written]


def test_observations_have_twelve_digits_and_the_columns_of_every_model(monkeypatch):
    monkeypatch.setattr(tidy, "BLOCK_ROWS", 2)
    monkeypatch.setattr(tidy, "BLOCKS_AT_ONCE", 2)
    values = np.array([1 / 3, -2e-20 / 3, 0, np.nan, 1e15 / 3])
    tables = {"nan": {"row": np.arange(1, 6), "a": values}, "=b": {"row": np.array([2_000_000]), "b": np.array([0.5])}}
    assert tidy._csv(tables).decode().splitlines() == [
        "model,row,a,b",
        '"nan",1,0.333333333333,',
        '"nan",2,-6.66666666667e-21,',
        '"nan",3,0,',
        '"nan",4,,',
        '"nan",5,3.33333333333e+14,',
        '"\'=b",2000000,,0.5',
    ]


@pytest.mark.parametrize("word", ["a", "],["])
def test_a_query_has_a_line_for_each_row(word):
    lines = query_rows.as_bytes(["x", "g"], [[(1, word), (2, "b")]]).decode().splitlines()
    assert lines[1:] == [f'[1,"{word}"]', '[2,"b"]']


@pytest.fixture
def spec(tmp_path):
    (tmp_path / "data.csv").write_text("x;g;y\n" + "".join(f"{n},5;{'ab'[n % 2]};{n * n % 17}\n" for n in range(30)))
    steps = "data: {path: data.csv, recode: {g: {a: c}}}\n"
    (tmp_path / "spec.yaml").write_text(
        steps + "models: y ~ x + g\npredict: {rows: [{x: 1, g: b}]}\nreport: {r_code: true}"
    )
    return tmp_path / "spec.yaml"


def test_an_analysis_does_not_keep_the_file(spec, monkeypatch):
    grids, assemble = [], read.assemble
    monkeypatch.setattr(read, "assemble", lambda grid, *rest: grids.append(weakref.ref(grid)) or assemble(grid, *rest))
    run = regreport.run(spec)
    gc.collect()
    assert [grid() for grid in grids] == [None]
    assert b'"a"' in run.render("json")[0]["regreport-data.csv"]


def test_a_plain_run_does_not_import_pandas(spec):
    script = (
        "import sys; from regreport.cli import main; from regreport.data.reading.values import cells\n"
        "cells.MANY_CELLS = 0\n"
        "try: main()\n"
        "finally: assert 'pandas' not in sys.modules"
    )
    command = [sys.executable, "-c", script, "run", str(spec), "--output", str(spec.parent)]
    subprocess.run(command, check=True, cwd=Path(regreport.__file__).parents[1])
    assert (spec.parent / "spec" / "report.id.html").is_file()
