"""Tables as people keep them: with totals, subtotals and other tables around them. Advice is followed as printed."""

import io
import re

import pandas as pd
import pytest
import yaml
from openpyxl import Workbook

from regreport.core.problems import InputError

X = [3, 5, 4, 2, 4, 3, 5, 1, 2, 4, 3, 5, 2, 4]  # sum 47, mean 3.357
Y = [12, 19, 15, 11, 17, 14, 21, 8, 9, 16, 13, 22, 10, 18]  # sum 205, mean 14.643
USES = ["harian", "bulanan"] * 7


def lines(first, x=X, y=Y):
    return "".join(f"{a},{b},{c}\n" for a, b, c in zip(first, x, y, strict=False))


def names(start, stop):
    return lines([f"Desa {n}" for n in range(start, stop)], X[start:], Y[start:])


NUMBERED, NAMED, GROUPED = "No,x,y\n" + lines(range(1, 15)), "nama,x,y\n" + names(0, 14), "pakai,x,y\n" + lines(USES)
BARE = "x,y\n" + "".join(f"{x},{y}\n" for x, y in zip(X, Y, strict=True))
FREQUENCIES = "Pakai,Jumlah,Persen\nharian,7,50\nbulanan,7,50\nTotal,14,100\n"
EXCEL_OUTPUT = (
    "SUMMARY OUTPUT\n\nRegression Statistics\nMultiple R,0.97\nR Square,0.94\nObservations,14\n\n"
    "ANOVA\n,df,SS,MS,F\nRegression,1,233.1,233.1,190.2\nResidual,12,14.7,1.2\nTotal,13,247.8\n\n"
    "Observation,Predicted y,Residuals\n" + lines(range(1, 15), Y, X)
)


def in_halves(first, second, last=""):
    return f"nama,x,y\n{names(0, 7)}{first},26,109\n{names(7, 14)}{second},21,96\n{last}"


def beside(left, right):
    a, b = left.splitlines(), right.splitlines()
    blank = "," * a[0].count(",")
    return "".join(f"{a[i] if i < len(a) else blank},,{''.join(b[i : i + 1])}\n" for i in range(max(len(a), len(b))))


@pytest.fixture(params=["csv", "xlsx"])
def sheet(request):
    """The lines as a spreadsheet saves them."""

    def saved(text):
        rows = [line.split(",") for line in text.splitlines()]
        if request.param == "csv":
            width = max(map(len, rows))
            return re.sub("=[^,\n]*", "", "".join(",".join(row + [""] * (width - len(row))) + "\n" for row in rows))
        book = Workbook()
        for row in rows:
            book.active.append([float(word) if re.fullmatch(r"-?[0-9.]+", word) else word or None for word in row])
        book.save(stream := io.BytesIO())
        return stream.getvalue()

    return saved


def last_two(source):
    return [column.values.tolist() for column in source.table.columns.values()][-2:]


AROUND = {
    "frequencies": GROUPED + "TOTAL,3.36,205\n\n\n" + FREQUENCIES,
    "titled frequencies": NUMBERED + "\nTabel 2 Frekuensi\n" + FREQUENCIES,
    "regression output": NUMBERED + "\n" + EXCEL_OUTPUT,
    "regression output below two columns": BARE + "\n" + EXCEL_OUTPUT,
    "a wider table": NUMBERED + "Σ,47,205\n\nNo,x2,y2,xy\n" + "".join(f"{n},{n},9,4\n" for n in range(1, 15)),
    "a longer table": NAMED + "\nkota,luas,harga\n" + lines(range(20), range(20), range(20)),
    "a small table above": FREQUENCIES + "\n" + NAMED,
    "frequencies beside": beside(NUMBERED, FREQUENCIES),
    "frequencies beside, lower down": beside(NAMED, "\n" * 8 + FREQUENCIES),
    "regression output beside": beside(NUMBERED + "Jumlah,47,205\n", EXCEL_OUTPUT.rpartition("Observation,")[0]),
    "a total beside a table's end": beside(NUMBERED, "Skor,f\n" + "".join(f"{n},1\n" for n in range(9)) + "Total,9\n"),
    "subtotals": in_halves("Subtotal", "Subtotal", "Total,47,205\n"),
    "subtotals with names": in_halves("Jumlah Kec. A", "Jumlah Kec. B"),
    "Excel's subtotals": in_halves("Bali Total", "Riau Total", "Grand Total,47,205\n"),
    "subtotals with no label": in_halves("", "", ",47,205\n"),
    "means of groups": f"nama,x,y\n{names(0, 7)}Rata-rata A,3.71,15.57\n{names(7, 14)}Rata-rata B,3,13.71\n",
    "a total among categories": GROUPED + "Total,47,205\n",
    "a spaced label": NAMED + "J U M L A H,47,205\n",
    "validity tests": NUMBERED + "Jumlah,47,205\nr hitung,0.71,0.83\nr tabel,0.532,0.532\nKet,Valid,Valid\n",
    "formulas never computed": NAMED + "Total,=SUM(B2:B15),=SUM(C2:C15)\n",
    "the header on each page": f"Tabel 1\nnama,x,y\n{names(0, 7)}\nNAMA,X,Y\n{names(7, 14)}",
    "the header typed again": f"nama,x,y\n{names(0, 7)}\nnama desa,x,y\n{names(7, 14)}",
    "a header of years on each page": f"nama,2021,2022\n{names(0, 7)}nama,2021,2022\n{names(7, 14)}",
    "a tall header on each page": "".join(f"nama,Luas,\n,2021,2022\n-1,-2,-3\n{names(n, n + 7)}" for n in (0, 7)),
    "the nation under No": "No,p,x,y\n" + lines(f"{n},Provinsi {n}" for n in range(14)) + "00. INDONESIA*),,3.4,15\n",
    "a regency last": "Kecamatan,x,y\n" + names(0, 14) + "Kabupaten Sleman,3.4,15\n",
    "rows left unfilled": "No,a,b,c,d,x,y\n" + lines(f"{n},1,2,1,2" for n in range(1, 15)) + "15,,,,,0,0\n16,,,,,0,0\n",
    "items numbered in the header": "No,Butir,\n,11,12\n" + lines(range(1, 15)),
    "a province first": "Wilayah,x,y\nPROVINSI JAWA TENGAH,3.4,15\n" + names(0, 14),
    "a province last": "Wilayah,x,y\n" + lines(f"Kota {n}" for n in range(14)) + "Jawa Tengah,3.4,15\n",
}


@pytest.mark.parametrize("case", AROUND)
def test_what_stands_around_the_data(load, sheet, case):
    source = load(sheet(AROUND[case]))
    assert (last_two(source), source.doubts) == ([X, Y], {})


@pytest.mark.parametrize(
    "header",
    [
        "nama,x 2021,x 2022\n,2021.0,2022.0\n",
        "nama,x,y\nTahun,2021,2022\n",
        "nama,x,y\nnama,2021,2022\n",
        "nama,x,\n,2021*,2022**)\n",
        "nama,x,\n,2021,2022*\n",
        "nama,x,\n,2020/2021,2021/2022\n",
        "nama,x,\n,1.0,2.0\n",
        "nama,x,y\n1.0,2.0,3.0\n",
        "nama,x,y\n,(000),(ton)\n",
        "nama,x,y\nSatuan,kuintal,Rp miliar\n",
        "nama,x,y\nSiapa nama Anda?,Berapa luasnya?,Berapa hasilnya?\n",
        "nama,2021.0,2022.0\n",
        "nama,x,\n,2.021,2.022\n",
        "nama,x,y\nTicker,7203.T,7203.T\n",
    ],
)
def test_a_header_is_not_an_observation(load, sheet, header):
    source = load(sheet(header + names(0, 14)))
    assert (last_two(source), source.doubts) == ([X, Y], {})


def test_years_with_a_decimal_name_their_columns_as_years(values):
    assert list(values("nama,Luas,\n,2021.0,2022.0\n" + names(0, 14))) == ["nama", "Luas 2021", "Luas 2022"]


ASKED = {
    "a total right above frequencies": GROUPED + "TOTAL,47,205\n" + FREQUENCIES,
    "a total right above a long table": NAMED + "Total,47,205\nkota,a,b\n" + lines(range(40), range(40), range(40)),
    "earlier years": NAMED + "Jumlah,47,205\n2022,45,198\n2021,41,190\n",
    "totals that are out of date": NAMED + "\nJumlah,43,187\nRata-rata,3.31,14.38\n",
    "means and sums with no label": BARE + "3.357142857,14.64285714\n47,205\n",
    "sums and means with no label": BARE + "47,205\n3.357142857,14.64285714\n",
    "deviations with no label": NUMBERED + ",1.23,4.36\n",
    "validity tests": NUMBERED + "r hitung,0.71,0.83\nr tabel,0.532,0.532\nKet,Valid,Valid\n",
    "statistics under other names": NUMBERED + "Jumlah,47,205\nSkor ideal,70,350\nTCR,67.1,58.6\n",
    "the same header again": NUMBERED + "\nData setelah transformasi\n" + NUMBERED,
    "counts of answers": NUMBERED + "S,9,8\nTS,5,6\n",
    "counts of answers, apart": NAMED + "\nS,9,8\nTS,5,6\n",
    "the whole year": "bulan,x,y\n" + lines(["Januari", *"abcdefghijklm"]) + "Tahunan,3,15\n",
    "a row of years": "nama,x,y\nPanen,2021,2022\n" + names(0, 14),
}


@pytest.mark.parametrize("case", ASKED)
def test_the_first_advice_leads_to_the_table(load, sheet, case):
    content = sheet(ASKED[case])
    (hint,) = {doubt.hint for doubt in load(content).doubts.values()}
    source = load(content, **yaml.load(re.search("`(.*?)`", hint)[1], yaml.BaseLoader))
    assert (last_two(source), source.doubts) == ([X, Y], {})


def test_a_filter_on_the_total_does_not_let_in_the_table_below_it(load, sheet):
    assert list(load(sheet(ASKED["a total right above frequencies"])).doubts) == [15, 16, 17, 18, 19]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (f"nama,x,y\nKec A,26,109\n{names(0, 7)}Kec B,21,96\n{names(7, 14)}Semua,47,205\n", [1, 9]),
        ("jk,x,y\nL,1,5\nP,2,7\nJumlah,3,12\nL,4,6\nP,2,9\nJumlah,6,15\nL,3,3\nP,1,8\nJumlah,4,11\n", [3, 6, 9]),
        ("nama,x,y\n,47,205\n" + names(0, 14), [1]),
        ("nama,x,y\nBobot,0.4,0.6\n" + names(0, 14), [1]),
        (f"nama,x,y\n{names(0, 7)}Subtotal,20,100\n{names(7, 14)}", [8]),
    ],
)
def test_the_data_is_not_ended_at_a_subtotal(load, sheet, text, rows):
    doubts = load(sheet(text)).doubts
    assert set(rows) <= set(doubts)
    assert all(doubt.hint.startswith("leave it out with `filter`") for doubt in doubts.values())


@pytest.mark.parametrize("rows", ["14", "15", "17"])
def test_stated_rows_do_not_let_a_total_in(load, sheet, rows):
    source = load(sheet(AROUND["frequencies"]), rows=rows)
    assert (last_two(source), source.doubts) == ([X, Y], {})


def test_stated_rows_do_not_reach_into_the_next_table(load, sheet):
    with pytest.raises(InputError, match="`rows` is 20, but the table has 14; remove `rows`"):
        load(sheet(AROUND["frequencies"]), rows="20")


def test_all_rows_are_observations_if_the_spec_says_so(load, sheet):
    assert len(load(sheet(AROUND["frequencies"]), rows="all").table) == 15


@pytest.mark.parametrize(
    "text",
    [
        beside(NUMBERED, BARE),  # groups of items with an empty column between them
        beside(NUMBERED, "saran,nilai\n\nbaik,4\n" + "\n" * 9 + "cukup,3\n"),
        "merek,x,y\n" + lines(["Shell", "Total"] * 7),
        "nama,x,y\n" + lines(["Total Bangun Persada", "Jumlah Sari", *"abcdefghijkl"]),
        f"nama,x,y\n{names(0, 7)}\n{names(7, 14)}",
        "nama,x,y\nAni,2000,2000\n" + lines("abcdefghijklm", range(1500, 2800, 100), range(1500, 2800, 100)),
        "nama,x,y\nAni,,\n" + names(1, 14),
        "nama,Luas,\n,2021,2022\nAni,,\n" + names(1, 14),
    ],
)
def test_what_only_looks_like_another_table(load, sheet, text):
    source = load(sheet(text))
    assert (len(source.table), source.doubts, source.reading.get("side_columns")) == (14, {}, None)


def test_a_heading_between_groups_does_not_end_the_data(load, sheet):
    assert len(load(sheet(f"nama,x,y\n{names(0, 7)}\nKelas,B\n{names(7, 14)}")).table) == 15


def test_another_table_far_below_and_after_a_blank_line(load):
    source = load("nama,x,y\n" + names(0, 14) * 500 + "\nkota,luas\n" + "Solo,44\n" * 9000)
    assert last_two(source) == [X * 500, Y * 500]


@pytest.mark.parametrize("mark", [",", ";", "\t", " "])
@pytest.mark.parametrize("quote", ['"', ""])
@pytest.mark.parametrize("first", [["1", "2", "3"], ["7", "2", "9"], ["Aceh", "Bali", "Riau"]])
def test_row_names_as_r_writes_them(values, mark, quote, first):
    rows = [f"{quote}{name}{quote} {cells}" for name, cells in zip(first, ["4.8 7", "7.5 NA", "8 9"], strict=True)]
    table = values("\n".join([f"{quote}x{quote} {quote}y{quote}", *rows, "", ""]).replace(" ", mark))
    assert (list(table), table["x"], table["y"]) == (["X", "x", "y"], [4.8, 7.5, 8], [7, None, 9])


def test_row_names_that_may_be_a_decimal_comma_are_asked_about(values):
    with pytest.raises(InputError, match="put a `,` at the start of the header"):
        values("x,y\n1,4,8\n2,7,5\n")
    assert values(",x,y\n1,4,8\n2,7,5\n")["y"] == [8, 5]
    assert values("a,b,c\n1,4,5,3\n2,2,5,4\n")["a"] == [4, 2]


DAYS = pd.date_range("2024-03-01", periods=14, name="Date")
FRAMES = {
    "one ticker": ([("Close", "AB.JK"), ("Open", "AB.JK")], ["Price", "Ticker"], DAYS, "Date|Close|Open"),
    "by ticker": ([("AB.JK", "Close"), ("AB.JK", "Open")], ["Ticker", "Price"], DAYS, "Date|Close|Open"),
    "two tickers": ([("Close", "AB"), ("Close", "CD")], ["Price", "Ticker"], DAYS, "Date|AB|CD"),
    "statistics": ([("a", "sum"), ("b", "sum")], None, pd.Index(list("abcdefghijklmn"), name="kota"), "kota|a|b"),
    "a pivot": ([("a", 2021), ("a", 2022)], [None, "year"], pd.RangeIndex(14, name="id"), "id|a 2021|a 2022"),
    "no names": ([("a", "u"), ("a", "v")], None, None, "X|u|v"),
    "two indexes": (
        [("a", "u"), ("a", "v")],
        ["p", "q"],
        pd.MultiIndex.from_product([["Bali", "Riau"], range(2015, 2022)], names=["prov", "year"]),
        "prov|year|u|v",
    ),
}


@pytest.mark.parametrize("writer", ["to_csv", "to_excel"])
@pytest.mark.parametrize("case", FRAMES)
def test_a_header_of_several_levels_as_pandas_writes_it(load, writer, case):
    columns, levels, index, expected = FRAMES[case]
    frame = pd.DataFrame(list(zip(X, Y, strict=True)), index, pd.MultiIndex.from_tuples(columns, names=levels))
    getattr(frame, writer)(stream := io.BytesIO())
    source = load(stream.getvalue())
    assert ("|".join(source.table.columns), last_two(source)) == (expected, [X, Y])


@pytest.mark.parametrize("header", [None, ["1", "2", "3"]])
def test_several_prices_of_several_tickers(values, header):
    text = "Price,Close,Close,Open,Open\nTicker,AB,CD,AB,CD\nDate,,,,\n2024-03-01,5,7,4,8\n2024-03-04,6,9,5,7\n"
    assert list(values(text, header=header)) == ["Date", "Close AB", "Close CD", "Open AB", "Open CD"]
