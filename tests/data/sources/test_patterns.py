"""Several files as one table."""

import subprocess
import sys
from pathlib import Path

import pytest

from regreport import InputError
from regreport.core.bundled import bundled
from regreport.data.reading.read import read_files
from regreport.data.sources.patterns import matching_files
from regreport.system.files import confined_to

FIRST = "x,y\n1,2\n2,4.5\n3,5\n"
SECOND = "x,y\n4,8\n5,9\n6,13\n"


def test_files_are_stacked_by_name_in_natural_order_each_by_its_own_conventions(project):
    later = "Laporan bulanan\n\nY;x\n1.200,5;7\n3,5;8\n9;9\n"
    project.write({"data/week10.csv": later, "data/week2.CSV": SECOND, "data/week1.csv": FIRST})
    run = project.run("data/week*.csv")
    assert project.column(run, "x") == [1, 2, 3, 4, 5, 6, 7, 8, 9]
    assert project.column(run, "y") == [2, 4.5, 5, 8, 9, 13, 1200.5, 3.5, 9]
    files = [(part["file"], part["first_row"], part["last_row"]) for part in run.results["data"]["files"]]
    assert files == [("week1.csv", 1, 3), ("week2.CSV", 4, 6), ("week10.csv", 7, 9)]
    text = project.text(run)
    assert "The 3 files that match data/week*.csv were stacked by column name into a table of 9 rows" in text
    assert "In week10.csv: The columns are separated by semicolons. The column names are in row 3" in text
    assert "were joined: Y with y." in text


def test_a_notation_that_the_files_share_is_told_once(project):
    project.write({"1.csv": "x;y\n1;2,5\n2;4\n3;5\n", "2.csv": "x;y\n4;8,5\n5;9\n6;13\n"})
    text = project.text(project.run("*.csv"))
    assert "In every file: The columns are separated by semicolons." in text
    assert text.count("decimal commas") == 1


def test_a_column_that_only_some_files_have_is_missing_in_the_others(project):
    project.write({"1.csv": FIRST, "2.csv": "x,y,shop\n4,8,a\n5,9,b\n6,13,a\n"})
    run = project.run("*.csv")
    assert project.column(run, "shop") == [None, None, None, "a", "b", "a"]
    assert "shop" not in project.text(run)
    run = project.run("*.csv", models="y ~ shop")
    assert "The column shop is not in 1.csv, so its values are missing" in project.text(run)
    assert "Kolom shop tidak terdapat pada 1.csv" in project.text(run, "id")


@pytest.mark.parametrize(
    ("first", "second", "stacked"),
    [
        ("b b c", "B a c", ["b", "b", "c", "b", "a", "c"]),
        ("NA NA NA", "a b a", [None, None, None, "a", "b", "a"]),
        ("F F F", "T F T", ["FALSE"] * 3 + ["TRUE", "FALSE", "TRUE"]),
        ("31/01/2024 " * 3, "2024-02-01 2024-02-02 2024-02-03", ["2024-01-31"] * 3 + [f"2024-02-0{d}" for d in "123"]),
    ],
)
def test_a_column_has_the_type_that_it_would_have_in_one_file(project, first, second, stacked):
    for name, table, cells in (("1.csv", FIRST, first), ("2.csv", SECOND, second)):
        project.write({name: "\n".join(map(",".join, zip(table.split(), ["z", *cells.split()], strict=True)))})
    assert project.column(project.run("*.csv", "y ~ x", tests=[]), "z") == stacked


def test_types_that_disagree_name_the_file_and_its_row_and_can_be_settled(project):
    project.write({"1.csv": FIRST, "2.csv": "x,y\n4,8\nnone,9\n6,13\n"})
    assert "`x` holds numbers in `1.csv`, but `none` in row 2 of `2.csv`" in project.problem("*.csv")
    assert project.column(project.run({"path": "*.csv", "recode": {"x": {"none": "NA"}}}), "x") == [1, 2, 3, 4, None, 6]
    as_factor = project.run({"path": "*.csv", "types": {"x": "factor"}}, "y ~ 1")
    assert project.column(as_factor, "x") == ["1", "2", "3", "4", "none", "6"]


def test_a_later_problem_names_each_file_and_its_own_row(project):
    project.write({"1.csv": "x,y\n1,2\n0,4\n3,5\n", "2.csv": "x,y\n0,8\n5,9\n0,13\n"})
    assert "in row 2 of `1.csv`, rows 1, 3 of `2.csv`" in project.problem("*.csv", "y ~ log(x)")


@pytest.mark.parametrize(
    ("second", "message"),
    [
        (FIRST, "2.csv: data.path: this file is a copy of `1.csv`"),
        ("", "2.csv: data.path: `2.csv` is empty"),
        ("a,b\n1,2\n3,4\n", "`2.csv` has no column in common with `1.csv`"),
        ("x,y\n01/02/2024,1\n03/04/2024,2\n", "2.csv: data.path: in `x`, `01/02/2024` in row 1 could have the day"),
    ],
)
def test_a_faulty_file_is_named(project, second, message):
    project.write({"1.csv": FIRST, "2.csv": second})
    assert message in project.problem("*.csv")


@pytest.mark.parametrize(
    "names",
    [
        ["Januari", "Februari", "Maret", "April"],
        ["jual_nov_2023", "jual_des_2023", "jual_jan_2024"],
        ["2023/Mei", "2023/Agustus", "2024/April"],
        ["Nov23", "Dec23", "Jan24"],
        ["jan 15", "jan 31", "feb 01"],
        ["1 des", "2 jan", "3 feb"],
        ["bogor-jan", "bogor-feb", "depok-jan", "depok-feb"],
        ["april", "bogor", "januari"],
    ],
)
def test_files_named_after_months_follow_the_calendar(project, names):
    project.write({f"{name}.csv": FIRST for name in names})
    assert matching_files(project.folder, "**/*.csv")[1] == [f"{name}.csv" for name in names]


def test_files_with_a_header_and_no_rows_are_skipped(project):
    project.write({"2.csv": "x,y\n", "3.csv": "x,y\n"})
    assert "the data has no rows" in project.problem("*.csv")
    project.write({"1.csv": FIRST, "4.csv": SECOND})
    run = project.run("*.csv")
    assert project.column(run, "x") == [1, 2, 3, 4, 5, 6]
    assert "The files 2.csv and 3.csv have no rows and were skipped." in project.text(run)


def test_what_editors_and_earlier_runs_leave_behind_is_skipped(project):
    litter = ["~$1.csv", ".~lock.1.csv#", "._1.csv", "1.csv~", "Thumbs.db", "a.records/1.csv", "out/results.json"]
    project.write(dict.fromkeys([*litter, "out/observations.csv", "1.csv", "old/2.csv"], ""))
    assert matching_files(project.folder, "*")[1] == ["1.csv"]
    assert matching_files(project.folder, "**/*.csv")[1] == ["1.csv", "old/2.csv"]
    assert "no file matches `*.xlsx`" in project.problem("*.xlsx")


def test_a_name_that_really_has_brackets_is_not_a_pattern(project):
    project.write({"sales [1].csv": FIRST, "sales 1.csv": SECOND, "[old]/1.csv": FIRST, "[old]/2.csv": SECOND})
    run = project.run("sales [1].csv")
    assert (run.results["data"]["source"], project.column(run, "x")) == ("file", [1, 2, 3])
    assert project.run("[old]/*.csv").results["data"]["rows"] == 6


@pytest.mark.parametrize("pattern", ["../*.csv", "../nothing*", "*/../../*.csv", "link/*.csv", "l*/*.csv"])
def test_a_confined_pattern_tells_nothing_of_what_is_outside(project, pattern):
    Path("private.csv").write_text(FIRST)
    (project.folder / "link").symlink_to("..")
    with confined_to(project.folder), pytest.raises(InputError, match="outside the spec's folder") as raised:
        matching_files(project.folder, pattern)
    assert "private" not in str(raised.value)


@pytest.mark.parametrize("files", [{"1.csv": FIRST}, {"1.csv": FIRST, "2.csv": SECOND}])
def test_the_bytes_are_kept_only_for_a_monitored_spec_and_give_the_same_table(project, files):
    project.write(files)
    assert not project.run("*.csv").analysis.source.files
    analysis = project.run("*.csv", monitor={}).analysis
    source, again = analysis.source, read_files(analysis.source.files, analysis.loaded.spec.data)
    assert (again.name, again.sha256, again.parts) == ("*.csv", source.sha256, source.parts)


def test_files_alone_load_no_library_for_the_web_or_databases(project):
    project.write({"1.csv": FIRST, "2.csv": SECOND})
    code = "import regreport, sys; regreport.run(sys.argv[1]); sys.exit(bool({'httpx', 'sqlalchemy'} & {*sys.modules}))"
    spec = project.spec("*.csv").absolute()
    subprocess.run([sys.executable, "-c", code, spec], check=True, cwd=bundled("specs").parent)
