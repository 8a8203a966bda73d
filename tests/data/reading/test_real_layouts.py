"""Tables in the shapes that statistics offices, listings and theses give them. The numbers are made up."""

import pytest

from regreport.core.problems import Problems
from regreport.data.preparing.convert import stray_words
from regreport.data.preparing.prepare import prepare
from regreport.spec.data import Data

DISTRICTS = ["Pacitan", "Ponorogo", "Blitar", "Kediri", "Malang", "Jember"]
PROVINCES = ["ACEH", "RIAU", "JAMBI", "BANTEN", "BALI", "PAPUA"]
X, Y = [68, 71, 70, 74, 69, 73], [4.5, 6.1, 5.2, 7.9, 3.8, 6.6]


def rows(names, before=""):
    return "".join(f"{before}{name},{x},{y}\n" for name, x, y in zip(names, X, Y, strict=False))


@pytest.mark.parametrize(
    "content",
    [
        "Wilayah,x,y\n" + rows(DISTRICTS) + "Jawa Timur,71,5.5\n",
        "nama,x,y\n3500 PROVINSI JAWA TIMUR,71,5.5\n" + rows(DISTRICTS, "3501 Kabupaten "),
        "nama,x,y\n" + rows(DISTRICTS, "01. Kab. ") + "Jawa Timur,71,5.5\n",
    ],
)
def test_the_province_is_no_district(values, content):
    assert values(content)["x"] == X


@pytest.mark.parametrize(("places", "whole"), [(PROVINCES, "INDONESIA"), (DISTRICTS, "Jawa Timur")])
def test_the_whole_region_in_a_panel_stops_until_it_is_filtered(load, values, places, whole):
    years = (rows(places, f"{year},") + f"{year},{whole},71,5.5\n" for year in (2021, 2022, 2023))
    content = "tahun,wilayah,x,y\n" + "".join(years)
    assert list(load(content).doubts) == [7, 14, 21]
    assert "leave it out with `filter`" in load(content).doubts[7].hint
    assert values(content, filter=f'wilayah != "{whole}"')["x"] == X * 3
    assert values(content, filter=f'wilayah == "{whole}"')["x"] == [71] * 3


def test_one_province_among_respondents_home_towns_is_an_answer(load):
    assert not load("kab,x,y\n" + rows(DISTRICTS) + rows(["Jawa Timur", *DISTRICTS]) * 2 + rows(DISTRICTS) * 2).doubts


def test_south_dakota_is_no_standard_deviation(load):
    content = "state,a,b,y\n" + "".join(f"S{n},{n % 2},{n // 2 % 2},2.{n}\n" for n in range(9)) + "SD,0,1,2.3\n"
    assert (len(load(content).table), load(content).doubts) == (10, {})


@pytest.mark.parametrize(
    ("first", "second", "names"),
    [
        ("Kabupaten/Regency", "Kota/Municipality", DISTRICTS),
        ("Kelas A", "Kelas B", range(1, 7)),
        ("A. Pesisir", "B. Pedalaman", DISTRICTS),
        ("PESISIR", "PEDALAMAN", DISTRICTS),
        ("2021", "2022", ["Januari", "Februari", "Maret", "April", "Mei", "Juni"]),
        ("Sebelum", "Sesudah", [f"2024-01-0{day}" for day in range(1, 7)]),
    ],
)
def test_headings_are_no_rows(load, values, first, second, names):
    content = f"nama,x,y\n{first},,\n{rows(names)}{second},,\n{rows(names)}"
    assert values(content) == values(f"nama,x,y\n{rows(names) * 2}")
    assert load(content).reading["headings"]["items"] == [1, 8]


@pytest.mark.parametrize("case", ["Ngawi,,", "Ngawi,absen,", "A. Rahman,,"])
def test_a_name_with_no_values_is_a_case(load, case):
    assert len(load(f"nama,x,y\nTuban,,\n{rows(DISTRICTS)}{case}\n{rows(DISTRICTS)}").table) == 14


def test_last_rows_with_a_category_and_no_value_are_cases(values):
    assert values("jk,y\nL,2\nP,7\nL,6\nP,4\nP,\nL,\nSumber: survei,\n")["y"] == [2, 7, 6, 4, None, None]


def test_the_name_of_the_dates_below_a_header_of_one_row(values):
    found = values("Price,Close,Volume\nDate,,\n" + rows(f"2024-01-0{day}" for day in range(1, 7)))
    assert (found["Date"][0], found["Close"]) == ("2024-01-01", X)


@pytest.mark.parametrize("names", [["ASII", "BBCA", "TLKM"], [2021, 2022, 2023]])
@pytest.mark.parametrize("sizes", [(4, 4, 4), (4, 2, 3)])
def test_a_name_that_is_written_once_holds_for_its_rows(values, names, sizes):
    cases = [(name, period) for name, size in zip(names, sizes, strict=True) for period in range(1, size + 1)]
    content = "a,periode,y\n" + "".join(f"{name if period == 1 else ''},{period},5\n" for name, period in cases)
    assert values(content)["a"] == [name for name, _ in cases]
    assert values(content, types={"a": "text"})["a"] == [str(name) for name, _ in cases]


def test_a_yearly_figure_or_a_remark_is_not_filled_down(values):
    assert values("pdb,q,y\n50,1,5\n,2,6\n56,1,7\n,2,8\n")["pdb"] == [50, None, 56, None]
    assert values("ket,no,y\nbaru,1,5\n,2,6\nlama,3,7\n,4,8\n")["ket"] == ["baru", None, "lama", None]


@pytest.mark.parametrize("last", ["TOTAL,2925Jt,", 'TOTAL,"2,93M",', ",2925Jt,118 tahun", "Rata-rata,585Jt,23.6"])
def test_a_summary_of_numbers_with_words(values, last):
    prices, ages = [925, 450, 610, 380, 560], [21, 25, 19, 30, 23]
    body = "".join(f"r{age},{price}Jt,{age} tahun\n" for price, age in zip(prices, ages, strict=True))
    found = values(f"nama,harga,umur\n{body}{last}\n")
    assert (found["harga"], found["umur"]) == ([price * 1e6 for price in prices], ages)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["\uff11\uff12\uff0e\uff15", "\uff13", "\uff0d\uff14"], [12.5, 3, -4]),
        (["\uff11\uff12 kg", "3 kg", "4 kg"], [12, 3, 4]),
        (["\u200e12.5\u200b", "3", "\u202a4\u202c"], [12.5, 3, 4]),
        (["'12", "'3", "4"], [12, 3, 4]),
        (["Rp4.000", " Rp-  ", "Rp500"], [4000, 0, 500]),
        (["LT : 90 m²", "LT : 120 m²", "LT: 72 m²"], [90, 120, 72]),
        ([": 90 m²", ": 120 m²", ": 72 m²"], [90, 120, 72]),
        (["2 Kamar Tidur", "3 Kamar Tidur", "4 kamar"], [2, 3, 4]),
        (["Kelas: 1", "Kelas: 2", "Kelas: 3"], ["Kelas: 1", "Kelas: 2", "Kelas: 3"]),
        (["13/ 01/ 2024", "\u200e14/\u200e01/\u200e2024", "15/01/2024"], ["2024-01-13", "2024-01-14", "2024-01-15"]),
    ],
)
def test_cells(values, cells, expected):
    assert values("a,y\n" + "".join(f"{cell},7\n" for cell in cells))["a"] == expected


@pytest.mark.parametrize(
    ("form", "stops"), [("Luas {} m2", True), ("nilai {}.5", True), ("Desa {}", False), ("X1.{}", False)]
)
def test_many_measures_among_words_do_not_pass_for_categories(load, form, stops):
    table = load("a,y\n" + "".join(f"{form.format(n)},7\n" for n in range(60, 80))).table
    assert (stray_words("a", table.columns["a"], table.rows) is not None) == stops


@pytest.mark.parametrize("count", [1, 9])
def test_dates_stay_dates_when_their_strays_are_recoded(load, values, count):
    content = "t,y\n" + "".join(f"{day}/01/2024,7\n" for day in range(13, 19)) + "belum,7\n" * count
    assert "recode them as NA" in values(content)["t"]
    table = prepare(load(content), Data(recode={"t": {"belum": "NA"}}), 1, Problems()).table
    assert table.columns["t"].kind == "date"
    assert table.columns["t"].values[:6].tolist() == list(range(19735, 19741))  # 2024 starts on day 19723


def test_codes_that_the_notes_declare_are_no_measurements(values):
    content = "t,RR\n1,2.5\n2,8888\n3,0\n4,9999\n5,7\n,\n8888: data tidak terukur,\n9999: Tidak Ada Data,\n"
    assert "`8888`, `9999`, first in row 2" in values(content)["RR"].replace(" and", ",")
    assert values(content, recode={"RR": {"8888": "0", "9999": "NA"}})["RR"] == [2.5, 0, 0, None, 7]
    assert values(content, types={"RR": "number"})["RR"] == [2.5, 8888, 0, 9999, 7]
    titled = "Value for missing data: -999\nt,a,b\n1,2.5,999\n2,-999.00,4\n3,1.5,5\n"
    assert "`-999`" in values(titled)["a"]
    assert values(titled)["b"] == [999, 4, 5]
    assert values(titled, recode={"a": {"-999": "NA"}})["a"] == [2.5, None, 1.5]


def test_a_dividend_among_prices_is_not_advised_as_a_price(load):
    table = load("t,Open,Close\n" + rows(range(6)) + "6,42.5 Dividend,\n" + rows(range(7, 13))).table
    assert "recode them as NA" in stray_words("Open", table.columns["Open"], table.rows).hint


@pytest.mark.parametrize(
    "content",
    [
        'y,kota,x;;\n1.5,Solo,2;;\n3,"Pati, Jawa",4;;\n',
        'y,kota,x\r\n1.5,Solo,2\r\n"3,""Pati, Jawa"",4"\r\n',
        '"y,""kota"",x";\n"1.5,Solo,2";\n"3,""Pati, Jawa"",4";\n',
    ],
)
def test_commas_saved_again_by_a_spreadsheet_that_expects_semicolons(values, content):
    assert values(content) == {"y": [1.5, 3], "kota": ["Solo", "Pati, Jawa"], "x": [2, 4]}


@pytest.mark.parametrize("content", ['"berat, kg"\n"1,5"\n"2,5"\n', "berat, kg;\n1,5;\n2,5;\n"])
def test_one_column_of_decimal_commas_stays_one(values, content):
    assert values(content) == {"berat, kg": [1.5, 2.5]}
