"""Finding the table among titles, tall headers, totals and notes."""

import pytest

BODY = "Ani;12;3,5\nBudi;15;4,5\nCici;11;2,5\nDedi;19;6,5\nEka;14;5,25\n"
HEADER = "nama;y;x\n"
TABLE = {"nama": ["Ani", "Budi", "Cici", "Dedi", "Eka"], "y": [12, 15, 11, 19, 14], "x": [3.5, 4.5, 2.5, 6.5, 5.25]}


@pytest.mark.parametrize(
    "above",
    [
        "Tabel 3.1 Nilai, menurut siswa\n" + HEADER,
        "DATA NILAI;;\nTahun 2024;;\n;;\n" + HEADER + ";;\n",
        ";DATA NILAI;\n" + HEADER,
        "Sekolah;SMA 1;\nTahun;2024;\n;;\n" + HEADER,
        "Sekolah;SMA 1;\nTahun;2024;\n" + HEADER,
        "Kelas;: XII;\n" + HEADER,
        "# Exported: 2024-03-17\n" + HEADER,
        "Siswa;Nilai;\n" + HEADER,
        "nama;Nilai;\n;y;x\n",
        HEADER + "(1);(2);(3)\n",
        HEADER + "-1;-2;-3\n",
        HEADER + "1;2;3\n",
        HEADER + ";(poin);jam\n",
        HEADER + ";-;-\n",
        '"nama\n";" y";x \n',
    ],
)
def test_what_stands_above_the_data(values, above):
    assert values(above + BODY) == TABLE


@pytest.mark.parametrize(
    "below",
    [
        "Sumber: BPS, 2024\n",
        ";;\nKeterangan:;;\n1;Laki-laki;\n2;Perempuan;\n",
        "Catatan;y adalah nilai;\nx;lama belajar;\n",
        ";;\n;0,05;\n",
        "Jumlah;71;22,25\n",
        ";71;22,3\n",
        "Kelas A;71;22,25\n;;\nSumber: sekolah;;\n",
        "Total;71;4,4\n",
        "Total;71;\n",
        ";;\nRata-rata;14;4,45\nMaks;19;6,5\nMin;11;2,5\nStd. Deviasi;3,11;1,55\nN;5;5\n",
        "JUMLAH;71;22,25\nRATA-RATA;14,2;4,5\n",
    ],
)
def test_what_stands_below_the_data(load, values, below):
    assert values(HEADER + BODY + below) == TABLE
    assert load(HEADER + BODY + below).doubts == {}


def test_a_table_at_b2_with_gaps_and_remarks_beside_it(load, values):
    lines = [f";{line.replace(';', ';;', 1)};;" for line in (HEADER + BODY).splitlines()]
    text = "\n".join([";;;;;;", *lines[:2], lines[2] + "cek lagi", ";;;;;;", *lines[3:]])
    assert values(text) == TABLE
    assert load(text).table.rows.tolist() == [1, 2, 4, 5, 6]
    assert load(text).reading["side_columns"]["items"] == [7]


def test_a_repeated_header_is_skipped(values):
    assert values(HEADER + BODY.replace("Dedi", HEADER + "Dedi")) == TABLE


def test_a_row_of_missing_values_stays_as_in_r(values):
    assert values("x,y\n1,2\nNA,NA\n3,4\nNA,NA\n")["x"] == [1, None, 3, None]


DISTRICTS = (
    "Cilacap;1.200;9,5;1.300;9,1\nBanyumas;1.500;6,1;1.450;6,2\nKebumen;900;5,2;950;5\nKlaten;1.100;4;1.150;4,4\n"
)


@pytest.mark.parametrize(
    ("header", "names"),
    [
        (
            "Kabupaten;2022;;2023;\n;Jumlah;Persen;Jumlah;Persen\n(1);(2);(3);(4);(5)\n",
            ["2022 Jumlah", "2022 Persen", "2023 Jumlah", "2023 Persen"],
        ),
        (
            "Kabupaten;;;;\n;Miskin;;;\n;Kota;;Desa;\n;2022;2023;2022;2023\n",
            ["Miskin Kota 2022", "Miskin Kota 2023", "Miskin Desa 2022", "Miskin Desa 2023"],
        ),
        ("Kabupaten;2020;2021;2022;2023\n", ["2020", "2021", "2022", "2023"]),
        ("Tabel 1;;;;\nKabupaten;Butir;;;\n;1;2;3;4\n", ["Butir 1", "Butir 2", "Butir 3", "Butir 4"]),
        ("Kabupaten;Luas;Harga;;Total\n;;Beli;Jual;\n", ["Luas", "Harga Beli", "Harga Jual", "Total"]),
    ],
)
def test_headers_of_several_rows(values, header, names):
    found = values(header + DISTRICTS + "Jawa Tengah;4.700;6,3;4.850;6,2\nSumber: BPS;;;;\n")
    assert list(found) == ["Kabupaten", *names]
    assert found[names[0]] == [1200, 1500, 900, 1100]


def test_the_nation_is_no_province_but_is_a_country(values):
    assert values("p,y\nAceh,14.4\nRiau,6.7\nBali,4.2\nINDONESIA,9.4\n")["y"] == [14.4, 6.7, 4.2]
    assert values("p,y\nIndonesia,9.4\nAceh,14.4\nRiau,6.7\nBali,4.2\n")["y"] == [14.4, 6.7, 4.2]
    assert values("p,y\nChina,14.4\nFiji,6.7\nIndia,4.2\nIndonesia,9.4\n")["y"][-1] == 9.4


@pytest.mark.parametrize(
    "text",
    [
        "a,b,c\n1,2,1\n2,1,1\n1,1,2\n1,1,1\n5,5,5\n",  # all 5s, which is also the sum
        "n,a,b,c\nAni,4,2,5\nBudi,5,5,1\nCici,3,3,3\nDedi,5,5,5\n",
        "n,a,b\nAni,4,2\nBudi,5,5\nCici,3,1\nMax,4,3\n",
        "rating,a,b\nPoor,1,2\nAverage,3,4\nGood,5,6\nAverage,3,4\n",
        "a,b,y\n-1,-1,3\n1,-1,5\n-1,1,4\n1,1,8\n0,0,5\n",
        "school,a\nSMA,3\nSMP,5\nS1,4\nSD,7\n",
        "a,b,c\n1,2,3\n4,1,2\n2,2,5\n",
        "n,y,x\nAni,,\nBudi,?,2\nCici,3,4\nDedi,4,5\nEka,5,\n",
    ],
)
def test_rows_that_are_observations(load, text):
    source = load(text)
    assert (len(source.table), source.doubts) == (text.count("\n") - 1, {})


@pytest.mark.parametrize(
    ("text", "row"),
    [
        (BODY + "Rata-rata;17;9,5\n", 6),
        (BODY + "Jumlah;71;22,25\n2023;65;20,5\n", 6),
        (BODY + "Jumlah;71;22,25\n" + "".join(f"Siswa {n};{n};1,5\n" for n in range(20)), 6),
        (BODY + ";14,2;4,45\n", 6),
        (BODY + ";;\nKelas A;14,2;4,45\n", 7),
        (BODY + ";;\nUji;korelasi;0,9\n", 7),
    ],
)
def test_rows_that_may_be_either_are_in_doubt(load, text, row):
    assert min(load(HEADER + text).doubts) == row


def test_provinces_among_their_districts_are_in_doubt(load):
    rows = [
        f"{province},9\n" + "".join(f"Desa {province} {n},{n}\n" for n in range(6))
        for province in ("ACEH", "RIAU", "BALI")
    ]
    assert list(load("wilayah,y\n" + "".join(rows)).doubts) == [1, 8, 15]


def test_an_unlabelled_total_under_numbered_rows(values):
    assert values("No;x;y\n1;2;5\n2;3;7\n3;5;8\n;10;20\n")["x"] == [2, 3, 5]


def test_the_keys_that_settle_a_layout(values):
    assert values(BODY, header="none")["V2"] == TABLE["y"]
    assert values("a;b;c\n" + HEADER + BODY + "x;y\n1;2;3;4\n", header="2", rows="5") == TABLE
    assert values("nama;y;x\nNama Anda;Nilai Anda;Jam\n" + BODY, header=["1", "2"]) == TABLE
    assert values("y, kg\n1,5\n2,5\n", separator="semicolon") == {"y, kg": [1.5, 2.5]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('"y" "x"\n"1" 3.5 2\n"2" 4 7\n', {"X": [1, 2], "y": [3.5, 4], "x": [2, 7]}),
        ("Harga, Rp;Luas, m2\n1,5;2,5\n3,5;4,5\n", {"Harga, Rp": [1.5, 3.5], "Luas, m2": [2.5, 4.5]}),
        ("y,pilihan\n1,a;b\n2,a;c\n", {"y": [1, 2], "pilihan": ["a;b", "a;c"]}),
        ("nama lengkap\nAni Wati\nBudi Hadi\n", {"nama lengkap": ["Ani Wati", "Budi Hadi"]}),
        ("Survei,,\nq1,q2,q3\nSetuju,Netral,Setuju\n", {"q1": ["Setuju"], "q2": ["Netral"], "q3": ["Setuju"]}),
        ("y x\n1,5 2,5\n3,5 4\n", {"y": [1.5, 3.5], "x": [2.5, 4]}),
        (",y\n0,5\n1,7\n", {"X": [0, 1], "y": [5, 7]}),
        ("no urut,usia\n1,21 tahun\n2,35 tahun\n", {"no urut": [1, 2], "usia": [21, 35]}),
        ("x\n4\n", {"x": [4]}),
        ("x\r\n450,5\r\n1.250\r\n-3\r\n", {"x": [450.5, 1250, -3]}),
        (",X\n1,5\n2,7\n", {"X.1": [1, 2], "X": [5, 7]}),
    ],
)
def test_tables_that_are_easily_misjudged(values, text, expected):
    assert values(text) == expected


def test_the_end_of_a_long_file_is_found_from_its_tail(load):
    rows = "".join(f'"baris\nke-{n}";{n % 7};1,5\n' for n in range(7000))
    source = load(HEADER + rows + "Jumlah;21.000;10.500\n\nSumber: survei\n")
    assert (len(source.table), source.table.column("y").values.sum()) == (7000, 21000)
