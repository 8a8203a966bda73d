"""Numbers with words around them, and the labels that look like them."""

from datetime import time, timedelta

import pandas as pd
import pytest

import regreport
from regreport.data.reading.values.cells import cell_text
from tests.data.reading.test_notation import table


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["3", "*", "?", "null", "n.a.", "4"], [3, None, None, None, None, 4]),
        (["0.22K", "0.11K", "-", "1.5M", "2B", "950"], [220, 110, None, 1.5e6, 2e9, 950]),
        (["925Jt", "1,12M", "500 rb", "Rp 2,5 juta", "1,5 T"], [925e6, 1.12e9, 5e5, 2.5e6, 1.5e12]),
        (["925Jt", "1,125M", "1.250M"], [925e6, 1.125e9, 1.25e9]),
        (["Rp1,2M", "Rp3M"], [1.2e9, 3e9]),
        (["$1.2M", "$3M"], [1.2e6, 3e6]),
        (["950000", "1.2M"], [95e4, 1.2e6]),
        (["950000000", "1,2M"], [95e7, 1.2e9]),
        (["1,12M", "2,5M"], [1.12, 2.5]),
        (["21 tahun", "22 Tahun", "21 thn", "23th", "20"], [21, 22, 21, 23, 20]),
        (["1.250,5 m²", "90 m2"], [1250.5, 90]),
        (["-3°C", "21,5℃"], [-3, 21.5]),
        (["Rp5.000/kg", "Rp12.500 / kg"], [5000, 12500]),
        (["3 juta/bulan", "2,5 jt per bulan"], [3e6, 2.5e6]),
        (["12*", "13,5", "14**", "15*)", "16[1]"], [12, 13.5, 14, 15, 16]),
        ([f"{n} butir" for n in range(20)], list(range(20))),
        (["1:30:00", "0:45:00", "26:00:36", "1 day, 2:00:00"], [1.5, 0.75, 26.01, 26]),
        (["1 jam 30 menit", "45 menit", "2h"], [1.5, 0.75, 2]),
        (["10 000 km", "1.2e3 km"], [1e4, 1200]),
        (["2,5 T", "900 M"], [2.5e12, 9e11]),
        (["3 m", "4 m"], [3, 4]),
        (["59:24", "1:03:00"], [0.99, 1.05]),
        (["07:30", "1:15 PM"], [7.5, 13.25]),
    ],
)
def test_they_are_numbers(values, cells, expected):
    assert values(table(";", cells))["a"] == expected


@pytest.mark.parametrize(
    "cells",
    [
        ["1A", "1B", "2A", "2B", "3A", "3B", "4A"],
        ["1B", "2B", "3B"],
        ["3 star", "4 star", "5 star"],
        ["3*", "4*", "5*"],
        ["*", "**", "***"],
        ["3G", "4G", "5G"],
        ["1st", "2nd", "3rd", "4th"],
        ["Kelas 1", "Kelas 2", "Kelas 3"],
        ["10 IPA", "10 IPS", "11 IPA", "11 IPS", "12 IPA", "12 IPS"],
        ["< 20 tahun", "20-29 tahun", "30-39 tahun", "40-49 tahun", "50-59 tahun", "> 59 tahun"],
        ["1 kali", "2 kali", "3 kali", "4 kali", "> 4 kali"],
        ["1 kali", "2 kali", "tidak pernah"],
        ["70:30", "50:50", "60:40"],
        ["2019/2020", "2020/2021"],
    ],
)
def test_they_are_labels(values, cells):
    assert values(table(";", cells * 3))["a"] == cells * 3


@pytest.mark.parametrize(
    ("cells", "words", "steps", "expected"),
    [
        (["10K", "15K"], "numbers or categories", {"types": {"a": "number"}}, [1e4, 1.5e4]),
        (["10K", "15K"], "numbers or categories", {"types": {"a": "factor"}}, ["10K", "15K"]),
        ([f"{n} butir" for n in range(7)] * 2, "numbers or categories", {"types": {"a": "integer"}}, [0, 1, 2]),
        (["2 tahun", "6 bulan", "3 tahun"], "mixes units", {"recode": {"a": {"6 bulan": "0.5"}}}, [2, 0.5, 3]),
        (["2", "6 bulan", "3"], "mixes units", {"recode": {"a": {"6 bulan": "0.5"}}}, [2, 0.5, 3]),
        (
            [*["20 tahun", "21 tahun"] * 4, "2O tahun"],
            "`2O tahun` in row 9",
            {"recode": {"a": {"2O tahun": "20"}}},
            [20, 21, 20],
        ),
        (["380Jt", "500", "410Jt"], "mixes units", {"types": {"a": "number"}}, [38e7, 500, 41e7]),
        (["0,7", "1,2", "3,4", *["<0,5"] * 9], "`<0,5` in row 4", {"recode": {"a": {"<0,5": "0.25"}}}, [0.7, 1.2, 3.4]),
        (["1/2", "1 1/4", "3", "3/4", "1/8", "5/8"], "`1/2` in row 1", {"types": {"a": "number"}}, [0.5, 1.25, 3]),
        (["7", "8", "19", *["<5"] * 4], "`<5` in row 4", {"recode": {"a": {"<5": "2.5"}}}, [7, 8, 19]),
        ([*"123456", *["lupa"] * 9], "`lupa` in row 7", {"recode": {"a": {"lupa": "NA"}}}, [1, 2, 3]),
        ([*(f"{n} kg" for n in range(7)), "lupa"], "`lupa` in row 8", {"recode": {"a": {"lupa": "NA"}}}, [0, 1, 2]),
    ],
)
def test_a_doubt_stops_with_advice_that_works(values, cells, words, steps, expected):
    assert words in values(table(";", cells))["a"]
    assert values(table(";", cells), **steps)["a"][:3] == expected


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (["500rb", "1,2M"], "could mean 1000000 or"),
        (["08:30", "08:30:15"], "mixes units"),
        (["2 m", "150 cm"], "mixes"),
    ],
)
def test_cells_that_must_be_rewritten(values, cells, words):
    assert words in values(table(";", cells))["a"]


def test_a_factor_keeps_the_texts(values):
    text = table(",", ["10 mg", "10 mg", "10 MG", "20 mg", "-", "?"])
    steps = {"types": {"a": {"reference": "20 mg"}}, "recode": {"a": {"?": "NA"}}}
    assert values(text, **steps)["a"] == ["10 mg"] * 3 + ["20 mg", None, None]


def test_stored_times_are_written_as_a_spreadsheet_shows_them():
    stored = [timedelta(hours=26), -timedelta(seconds=90.5), time(7, 5)]
    assert list(map(cell_text, stored)) == ["26:00:00", "-0:01:30.500000", "07:05:00"]


def test_a_frame_is_read_as_cells_only_when_the_spec_asks():
    frame = pd.DataFrame({"x": [f"{n / 10}K" for n in range(1, 8)], "y": [1, 2, 3, 4, 5, 6, 7]})
    with pytest.raises(regreport.InputError, match="give the column the type `number`"):
        regreport.run({"models": "y ~ x"}, data=frame)
    run = regreport.run({"data": {"types": {"x": "number"}}, "models": "y ~ x"}, data=frame)
    assert run.results["models"]["model"]["coefficients"]["x"]["estimate"] == pytest.approx(0.01)
