"""A column is read alike in all of its files: those of a stack, and the cases to predict."""

import pytest


def file(cells, separator=",", header="x", start=0):
    rows = [f'{start + row}{separator}"{cell}"' for row, cell in enumerate(cells.split())]
    return "\n".join([f"y{separator}{header}", *rows]) + "\n"


def stacked(project, *files, **steps):
    project.write({f"{number}.csv": content for number, content in enumerate(files)})
    return project.column(project.run({"path": "*.csv", **steps}, "y ~ 1", tests=[]), "x")


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("598.000 631.000", "879.000 1.405.000", [598e3, 631e3, 879e3, 1405e3]),
        ("950 875", "1.200 1.350", [950, 875, 1200, 1350]),
        ("0.950 2.5", "1.200 1.350", [0.95, 2.5, 1.2, 1.35]),
        ("1.234 1.5", "987.654 1.405.000", [1234, 1500, 987654, 1405e3]),
        ("8% 12%", "0.07 0.11", [8, 12, 7, 11]),
        ("0.07 0.11", "8% 12%", [0.07, 0.11, 0.08, 0.12]),
        ("0.4% 0.9%", "0.5 0.7", [0.4, 0.9, 0.5, 0.7]),
        ("925Jt 800Jt", "1,12M 2M", [925e6, 8e8, 1.12e9, 2e9]),
        ("* *", "1 2", [None, None, 1, 2]),
        ("21 22", "23th 20th", [21, 22, 23, 20]),
        ("31/01/2024 30/01/2024", "01/02/2024 02/02/2024", ["2024-01-31", "2024-01-30", "2024-02-01", "2024-02-02"]),
        ("17-08-25 17-08-33", "17-08-45 17-08-70", ["1925-08-17", "1933-08-17", "1945-08-17", "1970-08-17"]),
        ("AA aa", "Aa Aa", ["AA", "aa", "Aa", "Aa"]),
        ("Pria Pria Wanita", "PRIA Wanita", ["Pria", "Pria", "Wanita", "Pria", "Wanita"]),
    ],
)
def test_a_column_is_settled_across_its_files(project, first, second, expected):
    assert stacked(project, file(first), file(second, start=5)) == expected


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        (file("598.000 631.000", ";"), file("612.345 587.123"), "could be 598000 or 598"),
        (file("Rp500 Rp700"), file("$5 $7"), "another file has it in `Rp`"),
        (file("5kg 7kg"), file("500gr 700gr"), "mixes units"),
        (file("4% 5%"), file("0.4 0.5"), "may be 100 times off"),
    ],
)
def test_files_that_cannot_be_put_on_one_scale_are_refused(project, first, second, words):
    project.write({"1.csv": first, "2.csv": second})
    assert words in project.problem("*.csv")


@pytest.mark.parametrize(
    ("headers", "rename"),
    [(("x", "omset"), {"omset": "x"}), (("omset", "x"), {"omset": "x"}), (("a", "B"), {"b": "x", "a": "x"})],
)
def test_rename_joins_two_spellings(project, headers, rename):
    files = file("1 2", header=headers[0]), file("3 5", header=headers[1], start=2)
    assert stacked(project, *files, rename=rename) == [1, 2, 3, 5]
    for header in headers:
        project.write({"new.txt": file("7", header=header)})
        run = project.run({"path": "*.csv", "rename": rename}, predict={"data": "new.txt"})
        assert run.results["models"]["model"]["predictions"][0]["fit"] == pytest.approx(1.5 + 4.25 * 6.5 / 8.75)


@pytest.mark.parametrize(
    ("main", "case"),
    [
        ("800.000 900.000 1.000.000 1.100.000", "950.000"),
        ("8% 9% 10% 11%", "0.095"),
        ("0.08 0.09 0.10 0.11", "9.5%"),
        ("900Jt 1M 1,1M 1,2M", "1,05M"),
        ("09/01/2024 11/01/2024 13/01/2024 15/01/2024", "12/01/2024"),
        ("17-08-30 17-08-50 17-08-70 17-08-90", "17-08-60"),
    ],
)
def test_the_cases_to_predict_are_read_as_the_main_file_is(project, main, case):
    project.write({"main.csv": file(main, header="old"), "new.csv": file(case)})
    run = project.run({"path": "main.csv", "rename": {"old": "x"}}, predict={"data": "new.csv"})
    assert run.results["models"]["model"]["predictions"][0]["fit"] == pytest.approx(1.5, abs=1e-3)


def test_the_cases_cannot_change_what_the_main_file_means(project):
    project.write({"main.csv": file("1,1M 1,2M 1,5M"), "new.csv": file("900Jt")})
    assert "other units here than in the main file" in project.problem("main.csv", predict={"data": "new.csv"})


def test_a_case_that_lacks_the_main_files_word_is_refused(project):
    project.write({"main.csv": file("380Jt 500Jt 710Jt"), "new.csv": file("600")})
    assert "mixes units, as in `380Jt` and `600`" in project.problem("main.csv", predict={"data": "new.csv"})
