import numpy as np
import pandas as pd
import pytest

from regreport.core.problems import InputError
from regreport.data.reading.read import read_frame, read_table

PLAIN = "name,y,pass\nAndré,1.5,TRUE\nZoë,NA,FALSE\n"


@pytest.fixture
def read(tmp_path):
    def source(text, encoding="utf-8"):
        (tmp_path / "data.csv").write_bytes(text.encode(encoding))
        return read_table(tmp_path / "data.csv")

    return source


def cells(table):
    return {n: (c.kind, [None if np.isnan(v) else c.text(v) for v in c.values]) for n, c in table.columns.items()}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((PLAIN, encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        (PLAIN.replace("\n", "\r\n"), "utf-8"),
        (PLAIN.replace("\n", "\r"), "utf-8"),
        *((PLAIN.replace(",", mark), "utf-8") for mark in (" , ", ";", "\t", "|", "   ")),
        (PLAIN.replace(",", "\t"), "utf-16"),
        ("sep=;\n" + PLAIN.replace(",", ";").replace(".", ","), "cp1252"),
        (PLAIN.replace("\n", ",\n"), "utf-8"),
        ("\n" + PLAIN + ",,\n\n,,\n", "utf-8"),
    ],
)
def test_ways_of_saving_one_table(read, text, encoding):
    assert cells(read(text, encoding).table) == {
        "name": ("factor", ["André", "Zoë"]),
        "y": ("number", ["1.5", None]),
        "pass": ("boolean", ["TRUE", "FALSE"]),
    }


def test_blank_and_repeated_headers_are_named_as_in_r(read):
    assert list(read(",a,a\n1,2,3\n").table.columns) == ["X", "a", "a.1"]


def test_a_column_as_written_keeps_its_zeros(read):
    assert read(",id,y\n,007,1\n,010,2\n,,\n").as_written(0).levels == ("007", "010")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 0, "is empty"),
        ("x,y\n", 0, "no rows"),
        ("x,y\n,\n", 0, "no rows"),
        ("x,y\n1,2\n1,5,2\n", 3, "3 cells"),
        ("x,y,z\n1,2,3\n1,3\n", 3, "2 cells"),
        ('x,y\n1,2\n"3,4\n', 3, "not closed"),
        ("x,y,z\n1,2,3\n1,5,2,3\n1,3\n4,5,6\n", 3, "4 cells"),
        ("x,y,z\n1,2,3\n1,5,2,\n4,5,6\n", 3, "4 cells"),
        ("x,y\n1,2,5\n2,3,5\n3,1,5\n", 2, "3 cells"),
        ("1,2.5\n2,3.5\n4,1.5\n", 0, "`header: none`"),
        ("<html><table><tr><td>1</td></tr></table>", 0, "web page"),
    ],
)
def test_refusals(read, text, line, words):
    with pytest.raises(InputError, match=words) as caught:
        read(text)
    assert caught.value.problems[0].line == line


def test_a_frame_keeps_its_types():
    frame = pd.DataFrame({"size": pd.Categorical(["L", None], ["S", "L"]), "n": pd.array([None, 2], "Int64")})
    table = read_frame(frame.assign(day=pd.to_datetime(["2024-03-31", None]))).table
    assert table.columns["size"].levels == ("S", "L")
    assert cells(table) == {
        "size": ("factor", ["L", None]),
        "n": ("number", [None, "2"]),
        "day": ("date", ["2024-03-31", None]),
    }


@pytest.mark.parametrize(("header", "encoding"), [("€", "utf-8"), ("→ ✓ €", "utf-8"), ("“a” ±", "cp1252")])
def test_symbols_do_not_sway_the_decoding(read, header, encoding):
    assert list(read(f"y,{header}\n1,2\n3,4\n", encoding).table.columns) == ["y", header]
