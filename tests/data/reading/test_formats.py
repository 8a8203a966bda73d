"""Workbooks, SPSS, Stata, Parquet and JSON."""

import io
import json
import zipfile
from datetime import date, datetime

import numpy as np
import pandas as pd
import pyreadstat
import pytest
from openpyxl import Workbook

from regreport.core.problems import InputError
from regreport.data.reading.formats import workbook

FRAME = pd.DataFrame({"y": [1.234, None, 12.345], "kota": ["Solo", "solo ", "Pati"], "upah": ["1.500,5", "2.000", "-"]})
TABLE = {"y": [1.234, None, 12.345], "kota": ["Solo", "Solo", "Pati"], "upah": [1500.5, 2000, None]}


def xlsx(merged=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def ods(rows):
    def cell(value):
        if str(value).startswith("<"):
            return value
        kind = f'"float" office:value="{value}"' if isinstance(value, float) else '"string"'
        return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:spreadsheet {spaces}><table:table table:name="S">{body}</table:table></office:spreadsheet>',
        )
    return stream.getvalue()


@pytest.fixture
def saved(tmp_path):
    def content(suffix, frame=FRAME, **options):
        rows = [list(frame), *frame.astype(object).fillna("").to_numpy().tolist()]
        if suffix in ("sav", "dta"):
            getattr(pyreadstat, f"write_{suffix}")(frame, tmp_path / "written", **options)
            return (tmp_path / "written").read_bytes()
        if suffix.startswith("json"):
            return frame.to_json(orient="records", lines=suffix == "jsonl").encode()
        return frame.to_parquet() if suffix == "parquet" else xlsx(Data=rows) if suffix == "xlsx" else ods(rows)

    return content


BINARY = ["xlsx", "ods", "sav", "dta", "parquet"]


@pytest.mark.parametrize("suffix", [*BINARY, "json", "jsonl"])
def test_one_table_in_every_format(values, saved, suffix):
    assert values(saved(suffix), f"data.{suffix}") == TABLE


@pytest.mark.parametrize("suffix", BINARY)
def test_the_content_counts_and_not_the_name(values, saved, suffix):
    assert values(saved(suffix), "data.csv") == TABLE
    assert values("x,y\n1,2\n", "data.xlsx") == {"x": [1], "y": [2]}


@pytest.mark.parametrize("suffix", BINARY)
def test_a_file_that_is_cut_short(load, saved, suffix):
    whole = saved(suffix)
    with pytest.raises(InputError, match="cut short"):
        load(whole[: len(whole) // 2], f"data.{suffix}")


@pytest.mark.parametrize("suffix", [*BINARY, "json"])
def test_no_rows(load, saved, suffix):
    with pytest.raises(InputError, match="no rows"):
        load(saved(suffix, FRAME[["y"]].iloc[:0]), f"data.{suffix}")


def test_a_statistical_table_in_a_workbook(load, values):
    rows = [
        [],
        [None, "Tabel 2 Produksi padi"],
        [None, "Provinsi", "Kabupaten", "Produksi\n(ton)", None, "Tanggal"],
        [None, None, None, 2022, 2023],
        [None, -1, -2, -3, -4, -5],
        [None, "Bali", "Badung", 1.125, "1.250,5", date(2024, 1, 2)],
        [None, None, "Bangli", 2.5, "2.000", datetime(2024, 1, 3, 18)],
        [None, "Riau", "Siak", 4, 300, date(2024, 1, 4)],
        [None, "Jumlah", None, 7.625, 3550.5],
        [None, "Sumber: BPS"],
    ]
    content = xlsx(["B2:F2", "B3:B4", "D3:E3", "B6:B7"], Sampul=[["Laporan"]], Padi=rows)
    assert values(content) == {
        "Provinsi": ["Bali", "Bali", "Riau"],
        "Kabupaten": ["Badung", "Bangli", "Siak"],
        "Produksi (ton) 2022": [1.125, 2.5, 4],
        "Produksi (ton) 2023": [1250.5, 2000, 300],
        "Tanggal": ["2024-01-02", "2024-01-03", "2024-01-04"],
    }
    assert (load(content).reading["sheet"], load(content).reading["header_rows"]) == ("Padi", [3, 4, 5])


def test_choosing_a_sheet(values):
    content = xlsx(Lama=[["x", "y"], [1, 2]], Baru=[["x", "y"], [3, 4]])
    assert [values(content, sheet=sheet)["x"] for sheet in (None, "baru", "2")] == [[1], [3], [3]]
    with pytest.raises(InputError, match="did you mean `Baru`"):
        values(content, sheet="Bary")
    with pytest.raises(InputError, match="does not apply"):
        values("x,y\n1,2\n", sheet="Baru")


@pytest.mark.parametrize(
    ("cells", "words"),
    [(["1.800", "2.250"], "could be 1800"), ([950.5, "1.250.000"], "thousands mark"), ([0.12, "15%"], "mixes units")],
)
def test_text_that_a_spreadsheet_left_in_doubt(values, cells, words):
    assert words in values(xlsx(Data=[["x", "y"], *([cell, 1.5] for cell in cells)]))["x"]


def test_the_limits_of_a_workbook(load, monkeypatch):
    book = Workbook()
    book.active["A1"], book.active["XFD1000000"] = "x", 1
    book.save(stream := io.BytesIO())
    with pytest.raises(InputError, match="reaches XFD1000000"):
        load(stream.getvalue())
    monkeypatch.setattr(workbook, "MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(InputError, match="unpacks to"):
        load(xlsx(Data=[["x"], [1]]))


def test_spss_labels_and_missing_codes(load, values, saved):
    content = saved(
        "sav",
        pd.DataFrame({"jk": [2, 1, 9], "puas": [1, 5, 5], "usia": [20, 99, 31]}),
        column_labels={"usia": "Usia responden"},
        variable_value_labels={"jk": {1: "Wanita", 2: "Pria", 9: "?"}, "puas": {1: "Tidak", 5: "Sangat"}},
        variable_measure={"jk": "nominal", "puas": "ordinal"},
        missing_ranges={"jk": [9], "usia": [{"lo": 98, "hi": 99}]},
    )
    assert values(content) == {"jk": ["Pria", "Wanita", None], "puas": [1, 5, 5], "usia": [20, None, 31]}
    assert (load(content).table.column("jk").levels, load(content).labels) == (
        ("Wanita", "Pria"),
        {2: "Usia responden"},
    )
    swapped = values(content, types={"jk": "number", "puas": "factor"})
    assert (swapped["jk"], swapped["puas"]) == ([2, 1, None], ["Tidak", "Sangat", "Sangat"])
    assert values(content, recode={"jk": {"Pria": "1", "Wanita": "0"}})["jk"] == [1, 0, None]


def test_json(values):
    assert values(json.dumps({"n": 2, "data": [{"x": 1, "ok": True}, {"ok": False}]}), "a.json") == {
        "x": [1, None],
        "ok": ["TRUE", "FALSE"],
    }
    for text, words in (
        ('[{"x": 1},\n{"x": }]', "a.json:2: this is not valid JSON"),
        ("[[1], [2]]", "list of records"),
    ):
        with pytest.raises(InputError, match=words):
            values(text, "a.json")


@pytest.mark.parametrize("last", [1, None])
def test_stata_integers_keep_their_codes_beside_a_missing_value(load, values, last):
    file, frame = io.BytesIO(), pd.DataFrame({"jk": pd.array([2, 1, last], "Int8")})
    frame.to_stata(file, write_index=False, version=118, value_labels={"jk": {1: "Wanita", 2: "Pria"}})
    assert load(file.getvalue()).table.column("jk").levels == ("Wanita", "Pria")
    assert values(file.getvalue(), types={"jk": "number"})["jk"] == [2, 1, last]


def test_merged_cells_of_an_ods_sheet(values):
    spanning = '<table:table-cell office:value-type="string" table:number-rows-spanned="2">'
    merged = spanning + "<text:p>{}</text:p></table:table-cell>"
    margin, covered = '<table:table-cell table:number-columns-repeated="2"/>', "<table:covered-table-cell/>"
    rows = [["pulau", "y"], [merged.format("Bali"), 1.0], [covered, 2.0], [merged.format("Jawa"), 5.0], [covered, 4.0]]
    assert values(ods([[margin, *row] for row in rows]))["pulau"] == ["Bali", "Bali", "Jawa", "Jawa"]


DAYS_OF_2024 = np.array([0, 31, 60, 91, 121.0])  # the first of each month


@pytest.mark.parametrize(
    ("suffix", "display", "days_to_2024", "unit"),
    [
        ("sav", "DATE11", 161_151, 86_400),
        ("sav", "MOYR8", 161_151, 86_400),
        ("sav", "DATETIME20", 161_151, 86_400),
        ("dta", "%tdDD/NN/CCYY", 23_376, 1),
        ("dta", "%tc", 23_376, 86_400_000),
    ],
)
def test_a_far_date_concerns_only_its_column(values, saved, suffix, display, days_to_2024, unit):
    near = (days_to_2024 + DAYS_OF_2024) * unit
    frame = pd.DataFrame({"near": [*near, None], "far": [*near, 5e6 * unit]})
    table = values(saved(suffix, frame, variable_format={"near": display, "far": display}), f"data.{suffix}")
    assert table["near"] == [*(f"2024-0{month}-01" for month in range(1, 6)), None]
    assert "in row 6" in table["far"]


def test_a_far_date_in_parquet_is_named(values, saved):
    days = np.array([*(19_723 + DAYS_OF_2024), 4e6]).astype("datetime64[D]").astype("datetime64[ms]")
    assert "in row 6" in values(saved("parquet", pd.DataFrame({"far": days})))["far"]


@pytest.mark.parametrize("suffix", ["sav", "dta"])
def test_text_in_another_encoding_than_the_stated_one_is_refused(load, saved, suffix):
    content = saved(suffix, pd.DataFrame({"y": [1.0, 2.0], "kafe": ["é", "cafQe"]})).replace(b"cafQe", b"caf\xe9e")
    with pytest.raises(InputError, match="not in the encoding that the file states"):
        load(content, f"data.{suffix}")


def test_a_wrong_byte_in_parquet_concerns_only_its_cell(values):
    content = pd.DataFrame({"y": [1, 2, 3], "kafe": ["é", None, "cafQe"]}).to_parquet(compression=None)
    assert values(content.replace(b"cafQe", b"caf\xe9e")) == {"y": [1, 2, 3], "kafe": ["é", None, "caf\ufffde"]}


@pytest.mark.parametrize("number", [81234567890, 3.3e18])
def test_a_number_too_large_for_a_duration_concerns_only_its_column(values, number):
    book = Workbook()
    for row in [["y", "lama"], [1, 0.5], [2, 0.25], [4, number]]:
        book.active.append(row)
        book.active.cell(book.active.max_row, 2).number_format = "[h]:mm:ss"
    book.save(stream := io.BytesIO())
    found = values(stream.getvalue())
    assert found["y"] == [1, 2, 4]
    assert "mixes units, as in `12:00:00`" in found["lama"]


def test_a_nul_byte_is_refused_with_its_line(load):
    with pytest.raises(InputError, match="line 3 has a NUL byte"):
        load("y,catatan\n1,ada\n2,a\0b\n")


def test_a_very_long_cell_does_not_stop_the_table(values):
    assert values("y,catatan\n" + "1,tidak ada\n" * 9 + f"2,{'w' * 200_000}\n")["y"] == [1] * 9 + [2]


def test_a_sheet_that_describes_the_variables_is_passed_over(values):
    table = [["x", "y"], *([n, 2 * n] for n in range(6))]
    assert values(xlsx(Keterangan=[["x", "luas"], ["y", "harga"]], Data=table))["y"] == [0, 2, 4, 6, 8, 10]


def test_durations_are_hours_in_every_format(values, saved):
    hours = [0.5, 26, 1.25]
    durations = pd.DataFrame({"lama": pd.to_timedelta(hours, "h"), "y": [1, 2, 4]})
    seconds = pd.DataFrame({"lama": np.multiply(hours, 3600)})
    assert values(saved("xlsx", durations))["lama"] == hours
    assert values(saved("parquet", durations))["lama"] == hours
    assert values(saved("sav", seconds, variable_format={"lama": "TIME8"}))["lama"] == hours
