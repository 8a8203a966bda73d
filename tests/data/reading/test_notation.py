"""Numbers, dates and levels as people write them."""

import csv
import io

import pytest


def table(separator, *columns):
    """The columns, named a, b and so on, beside one that numbers the rows."""
    stream = io.StringIO()
    rows = zip(range(len(columns[0])), *columns, strict=True)
    csv.writer(stream, delimiter=separator).writerows([["row", *"abc"[: len(columns)]], *rows])
    return stream.getvalue()


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["14.347,5", "1.800", "12"], [14347.5, 1800, 12]),
        (["1,234.5", "1,800", "12"], [1234.5, 1800, 12]),
        (["Rp1.500.000", "Rp 750.000,00", "Rp. 2.500,-", "-Rp500"], [1500000, 750000, 2500, -500]),
        (["Rp1.500", "Rp12.250"], [1500, 12250]),
        (["Rp1,500", "Rp12,250"], [1500, 12250]),
        (["-0,58%", "2,23 %", "0%"], [-0.58, 2.23, 0]),
        (["−3.5", "(2.25)", "+1e3", "5."], [-3.5, -2.25, 1000, 5]),
        (["1\u00a0234,5", "12 345 678", "1,5E+03"], [1234.5, 12345678, 1500]),
        (["9,48", "11.34", "8", "9.485"], [9.48, 11.34, 8, 9.485]),
        (["0.125", "1.250"], [0.125, 1.25]),
        (["0,125", "1,250"], [0.125, 1.25]),
        (["1234.567", "1.250"], [1234.567, 1.25]),
        (["1.5", "-", "NA", "#N/A", "...", "…", "#DIV/0!", ".", "2"], [1.5, *[None] * 7, 2]),
        (["1,5", "Inf", "-inf", "1e300"], [1.5, float("inf"), -float("inf"), 1e300]),
    ],
)
def test_a_column_that_shows_its_convention(values, separator, cells, expected):
    assert values(table(separator, cells))["a"] == expected


@pytest.mark.parametrize(
    ("separator", "cells", "beside", "expected"),
    [
        (",", ["1.234", "12.345"], ["1", "2"], [1.234, 12.345]),  # as R's read.csv
        (",", ["1.800", "950"], ["1.5", "2"], [1.8, 950]),
        (",", ["1.234", "12.345"], ["1,2", "1,2,3"], [1.234, 12.345]),
        (",", ["1.800", "12.345"], ["1,5", "2"], [1800, 12345]),
        (",", ["1,800", "12,345"], ["1.5", "2"], [1800, 12345]),
        (",", ["1,800", "950"], ["1", "2"], [1800, 950]),
        (";", ["1.800", "12.345"], ["1", "2"], [1800, 12345]),
        (";", ["1,800", "12,345"], ["1", "2"], [1.8, 12.345]),
        (";", ["1.234", "12.345"], ["1.5", "2"], [1.234, 12.345]),
        (";", ["7.148", "8.776", "10.780"], ["9,48", "11.34", "2,5"], [7148, 8776, 10780]),
        (";", ["1,250", "2,500", "3,750"], ["1,5", "2", "3"], [1.25, 2.5, 3.75]),
        ("\t", ["1.800", "12.345"], ["1,5", "2"], [1800, 12345]),
    ],
)
def test_the_file_decides_for_a_column_that_does_not(values, separator, cells, beside, expected):
    assert values(table(separator, cells, beside))["a"] == expected


@pytest.mark.parametrize(
    ("separator", "columns"),
    [
        ("\t", [["1.800", "12.345"]]),
        (";", [["1.800", "12.345"], ["1.5", "2"], ["1,5", "2"]]),
        (";", [["1.800", "9,48", "2,5"]]),
        (";", [["1.800", "2", "3"], ["9,48", "11.34", "2,5"]]),
        (",", [["1.800", "2500", "3000", "1750"]]),
        (";", [["1.800", "2.500", "5.000"], ["3.45", "3.1", "2.9"]]),
        (";", [["1.800", "950", "875"], ["3.45", "3.1", "2.9"]]),
        (";", [["1.800", *(f"{n}.500" for n in range(2, 14)), "18.00"]]),
    ],
)
def test_two_readings_are_a_fault_that_the_key_settles(values, separator, columns):
    text = table(separator, *columns)
    assert "`1.800` in row 1 could be 1800 or 1.8; add `decimal: comma` for 1800" in values(text)["a"]
    assert (values(text, decimal="comma")["a"][0], values(text, decimal="point")["a"][0]) == (1800, 1.8)


def test_the_key_does_not_overrule_a_column_that_shows_its_mark(values):
    assert values(table(",", ["2.62", "3.215"], ["1.800", "2.250"]), decimal="comma") == {
        "row": [0, 1],
        "a": [2.62, 3.215],
        "b": [1800, 2250],
    }


def test_region_codes_say_nothing_of_the_decimal_mark(values):
    assert values("kode;upah\n33.01;1.828\n33.02;1.971\n")["upah"] == [1828, 1971]


def test_evidence_far_down_a_long_file_counts(values):
    assert values("x;y\n" + "5;1\n" * 500 + "1.000;2\n")["x"][-1] == 1000
    assert values("x,y\n" + "1.234,1\n" * 500 + "1.234.567,2\n")["x"][0] == 1234


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (["1,5", "2,5", "tidak tahu", "1.800,5", "4"], "looks like numbers, but holds `tidak tahu` in row 3;"),
        (["1", "2", "3", "4", "12²"], "`12²` in row 5"),
        (["1", "2", "3", "4", "1.80.0"], "`1.80.0` in row 5"),
        ([f"{n} kg (kering)" if n % 9 == 0 else f"{n} kg" for n in range(40, 60)], "`45 kg (kering)` in row 6"),
        (["1.500.000", "750.00"], "for decimals in `750.00` in row 2"),
        (["12%", "0,15"], "mixes units"),
        (["Rp500", "$5"], "mixes units"),
        (["31/01/2024", "01/31/2024"], "two orders"),
        (["2024-05-01", "2024-06-01", "13/01/2024"], "may be swapped"),
        ([*(f"{day}/01/2024" for day in range(11, 20)), "31/02/2024"], "`31/02/2024` in row 10"),
    ],
)
def test_cells_that_do_not_fit_are_named(values, cells, words):
    assert words in values(table(";", cells))["a"]


def test_recoding_sees_the_cells_that_were_written(values):
    text = table(";", ["1.800", "2.250", "-", "kosong", "5.150", "12.000"])
    assert values(text, recode={"a": {"kosong": "NA"}})["a"] == [1800, 2250, None, None, 5150, 12000]
    assert values(text, recode={"a": {"kosong": "NA", "-": "0"}})["a"][:3] == [1800, 2250, 0]
    assert values(table(";", ["1.800", "a", "b"]), recode={"a": {"a": "1", "b": "2"}})["a"] == [1800, 1, 2]
    assert values(table(";", ["1,5", "-"]), recode={"a": {"-": "0"}})["a"] == [1.5, 0]


@pytest.mark.parametrize(
    "cells",
    [
        ["17/08/2024", "01/02/2024"],
        ["8/17/2024", "2/1/2024"],
        ["17.08.2024", "1.2.2024"],
        ["17-08-24", "01-02-24"],
        ["17 Agustus 2024", "1 Pebruari 2024"],
        ["Sabtu, 17 Agt 2024", "01-Feb-24"],
        ["August 17, 2024", "2024/02/01"],
        ["2024/08/17 11:59:01 PM GMT+7", "2024-02-01T08:00:00"],
        ["17/08/2024 13.05.59", "01/02/2024 9:00"],
    ],
)
def test_dates(load, values, cells):
    assert load(table(",", cells)).table.column("a").kind == "date"
    assert values(table(",", cells))["a"] == ["2024-08-17", "2024-02-01"]


def test_the_order_of_day_and_month(values):
    cells = ["01/02/2024", "01/03/2024"]
    assert "`01/02/2024` in row 1 could have the day or the month first" in values(table(",", cells))["a"]
    assert values(table(",", cells), dates="month_first")["a"][0] == "2024-01-02"
    assert values(table(";", cells))["a"][0] == "2024-02-01"
    assert values(table(",", cells, ["1/13/2024", "1/14/2024"]))["a"][0] == "2024-01-02"
    assert values(table(",", cells), types={"a": "text"})["a"] == cells


def test_dates_stay_dates_however_often_they_recur(load, values):
    text = table(",", ["Mei-2024", "Des-2023"] * 9)
    assert load(text).table.column("a").kind == "date"
    assert values(text, types={"a": "factor"})["a"][:2] == ["2024-05-01", "2023-12-01"]


def test_levels_that_differ_in_case_or_spacing_are_one(values):
    text = table(",", ["laki-laki ", "Laki-laki", "Laki - Laki", "Laki-laki", "Perempuan", "-"])
    assert values(text)["a"] == ["Laki-laki"] * 4 + ["Perempuan", None]
    assert values(text, recode={"a": {"laki-laki": "1", "Perempuan": "0"}})["a"] == [1, 1, 1, 1, 0, None]


def test_levels_that_must_stay_apart(values):
    assert values(table(",", ["+", "-"]))["a"] == ["+", "-"]
    assert values(table(",", ["(1)", "(2)"]))["a"] == ["(1)", "(2)"]
    assert values(table(",", ["AA", "Aa"]), types={"a": {"levels": ["AA", "Aa"]}})["a"] == ["AA", "Aa"]


@pytest.mark.parametrize(
    "cells",
    [
        ["AA", "Aa", "aa", "AA"],
        ["AaBb", "AABB", "aabb", "unknown"],
        ["mM", "MM"] * 3,
        ["GORONTALO", "Boalemo", "Gorontalo", "Pohuwato", "Bone Bolango"],
        ["GORONTALO", "Boalemo", "Gorontalo", "Pohuwato", "Bone Bolango"] * 4,
    ],
)
def test_case_that_tells_levels_apart(values, cells):
    assert values(table(",", cells))["a"] == cells


@pytest.mark.parametrize(
    ("cells", "levels"),
    [
        (["L", "l", "P", "p"] * 5 + ["L", "P"], {"L", "P"}),
        (["SS", "SS", "Ss", "S", "TS"], {"SS", "S", "TS"}),
        (["A"] * 9 + ["a", "B"], {"A", "B"}),
        (["Bogor", "Depok", "Bekasi"] * 5 + ["Jakarta"] * 4 + ["JAKARTA"], {"Bogor", "Depok", "Bekasi", "Jakarta"}),
    ],
)
def test_case_that_is_a_slip(values, cells, levels):
    assert set(values(table(",", cells))["a"]) == levels


def test_letters_that_are_common_in_both_cases_need_a_word_from_the_spec(values):
    text = table(",", ["A", "a"] * 4)
    assert "`A` and `a` could be one category or two" in values(text)["a"]
    assert values(text, types={"a": "factor"})["a"] == ["A", "a"] * 4
    assert values(text, recode={"a": {"a": "A"}})["a"] == ["A"] * 8


@pytest.mark.parametrize(
    ("separator", "cells", "expected"),
    [
        (";", ["1.234", "1.5", "12.345", "7.891", "2", "12.34"], [1234, 1500, 12345, 7891, 2000, 12340]),
        (",", ["1.234", "1.5", "950", "875", "2.345", "2"], [1234, 1500, 950, 875, 2345, 2000]),
        (",", ["1.5", "2.25", "950", "750"], [1500, 2250, 950, 750]),
        (",", ["1.234.567", "512.34", "987.654"], [1234567, 512340, 987654]),
    ],
)
def test_thousands_that_lost_their_last_zeros(values, separator, cells, expected):
    text = table(separator, cells)
    assert "add `decimal: comma` for" in values(text)["a"]
    assert values(text, decimal="comma")["a"] == expected
    assert values(text, decimal="point")["a"][1] == float(cells[1])


@pytest.mark.parametrize(
    "cells",
    [["2.62", "3.215", "3.435", "1.513"], ["3.385", "0.48", "465", "521", "1.35"], ["3.4", "5.9", "37", "118", "350"]],
)
def test_true_decimals_are_not_taken_for_trimmed_thousands(values, cells):
    assert values(table(",", cells))["a"] == list(map(float, cells))
