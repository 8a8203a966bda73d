"""regreport replaces or removes only a file that it wrote and that is unchanged since."""

import json
import os
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import regreport
from regreport.cli import main
from regreport.system.output.replacing import kept_notes, replace_files

ROWS = "y,x,g\n" + "".join(f"{row * row % 11},{row},{'ab'[row % 2]}\n" for row in range(1, 21))
SPEC = "data: rows.csv\nmodels: y ~ x\nreport: {template: summary, figures: []}\n"
WORD = Path("output/s/report.id.docx")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save("rows.csv", ROWS)
    save("s.yaml", SPEC)


def save(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def run(*arguments):
    return CliRunner().invoke(main, ["run", *arguments, "--jobs", "1"], catch_exceptions=False)


def files(folder="output"):
    return {path.as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_unedited_files_are_replaced_without_a_word():
    run("s.yaml", "--format", "docx")
    again = run("s.yaml", "--format", "html", "--set", "alpha=0.1")
    assert (again.exit_code, again.stderr) == (0, "")
    assert sorted(os.listdir("output/s")) == ["observations.csv", "report.id.html", "results.json"]  # noqa: PTH208


@pytest.mark.parametrize("options", [("--format", "docx"), ("--format", "json", "--set", "alpha=0.1")])
def test_an_edited_report_is_moved_aside_each_time(options):
    for text, place in [("first", "output/s/kept/report.id.docx"), ("second", "output/s/kept/report.id (2).docx")]:
        run("s.yaml", "--format", "docx")
        WORD.write_text(text)
        done = run("s.yaml", *options)
        assert (done.exit_code, f"was moved to `{Path(place)}`" in done.stderr) == (0, True)
        assert Path(place).read_text() == text
        assert WORD.exists() == ("docx" in options)
    assert Path("output/s/kept/report.id.docx").read_text() == "first"


def test_python_says_so_too(caplog):
    regreport.run("s.yaml").write(formats="docx")
    WORD.write_text("mine")
    regreport.run("s.yaml").write(formats="docx")
    assert "may hold your edits" in caplog.text


def test_a_monitored_run_keeps_edits_even_when_nothing_changed():
    save("s.yaml", SPEC + "monitor: {}\n")
    run("s.yaml", "--format", "docx")
    WORD.write_text("mine")
    [entry] = json.loads(run("s.yaml", "--format", "docx", "--json").stdout)["specs"]
    assert (entry["unchanged"], len(entry["warnings"])) == (True, 1)
    assert Path("output/s/kept/report.id.docx").read_text() == "mine"


def test_a_folder_without_checksums_is_written_to_and_loses_nothing():
    run("s.yaml", "--format", "docx,html")
    shutil.rmtree("output/.regreport")
    WORD.write_text("mine")
    assert run("s.yaml", "--format", "html", "--set", "alpha=0.1").exit_code == 0
    assert json.loads(Path("output/s/results.json").read_text())["alpha"] == 0.1
    assert (WORD.exists(), Path("output/s/kept/report.id.docx").read_text()) == (False, "mine")
    assert run("s.yaml", "--format", "html").stderr == ""


@pytest.mark.parametrize("options", [(), ("--untrusted",)])
def test_the_runs_own_data_is_not_written_over(options):
    save("s/observations.csv", ROWS)
    done = run("s.yaml", "--set", "data=s/observations.csv", "--format", "json", "--output", ".", *options)
    assert (done.exit_code, "observations.csv" in done.stderr) == (2, True)
    assert files("s") == {"s/observations.csv": ROWS.encode()}


def test_a_file_of_ours_that_the_run_reads_stays():
    run("s.yaml", "--format", "json")
    before = files()
    done = run(
        "s.yaml", "--format", "json", "--set", "data=output/s/observations.csv", "--set", "models=residual ~ row"
    )
    assert (done.exit_code, "would write over it" in done.stderr, files()) == (2, True, before)


def test_a_pattern_does_not_take_the_output_for_data():
    save("s/january.csv", ROWS)
    for _ in range(2):
        assert run("s.yaml", "--set", "data=s/*.csv", "--format", "json", "--output", ".").exit_code == 0
        assert json.loads(Path("s/results.json").read_text())["data"]["rows"] == 20


def test_a_users_file_with_one_of_our_names_is_not_removed():
    run("s.yaml", "--format", "json")
    save("output/s/predictions.csv", "mine")
    run("s.yaml", "--format", "json", "--set", "alpha=0.1")
    assert Path("output/s/predictions.csv").read_text() == "mine"


def test_a_users_index_stays_and_an_edited_one_is_kept():
    save("t.yaml", SPEC)
    save("site/index.html", "my site")
    done = run("s.yaml", "t.yaml", "--format", "json", "--output", "site")
    assert (done.exit_code, "left as it is" in done.stderr, "regreport-index.html" in done.stdout) == (0, True, True)
    assert Path("site/index.html").read_text() == "my site"
    run("s.yaml", "t.yaml", "--format", "json")
    edited = Path("output/index.html").read_text() + "my note"
    save("output/index.html", edited)
    run("s.yaml", "t.yaml", "--format", "json")
    assert Path("output/kept/index.html").read_text() == edited


def test_the_edited_report_of_a_group_that_is_gone_is_kept():
    save("s.yaml", SPEC + "for_each: g\n")
    run("s.yaml")
    save("output/s/groups/b/report.id.html", "mine")
    assert "was moved" in run("s.yaml", "--set", "data.filter=g == 'a'").stderr
    assert Path("output/s/kept/groups/b/report.id.html").read_text() == "mine"
    assert not Path("output/s/groups/b").exists()


@pytest.mark.parametrize(
    ("more", "write"),
    [
        ("", lambda spec: regreport.run(spec).write(formats="json")),
        ("", lambda spec: regreport.run_confined(spec, "json").write()),
        ("for_each: g\n", lambda spec: regreport.run_groups(spec).write(formats="json").files),
    ],
)
def test_python_does_not_write_to_the_folder_of_another_spec_of_the_name(more, write):
    save("s.yaml", SPEC + more)
    save("north/s.yaml", SPEC.replace("rows.csv", "few.csv") + more)
    save("north/few.csv", ROWS[: ROWS.index("\n4,13,")])
    first = {path: path.read_bytes() for path in write("s.yaml")}
    second = write("north/s.yaml")
    assert {path: path.read_bytes() for path in first} == first
    assert (write("s.yaml"), write("north/s.yaml")) == ([*first], second)


@pytest.mark.parametrize(("more", "name"), [("", WORD), ("for_each: g\n", Path("output/s/groups/b/report.id.docx"))])
@pytest.mark.parametrize("formats", ["docx", "json"])
def test_a_report_that_is_open_in_word_changes_nothing(monkeypatch, more, name, formats):
    save("s.yaml", SPEC + more)
    run("s.yaml", "--format", "docx")
    before, usual = files(), os.replace

    def as_on_windows(source, target):
        if name in (Path(source), Path(target)):
            raise PermissionError(13, "The process cannot access the file")
        usual(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    done = run("s.yaml", "--format", formats, "--set", "alpha=0.1")
    assert (done.exit_code, f"`{name}` is open in another program" in done.stderr) == (1, True)
    assert files() == before


def test_a_filled_in_form_stays_in_place_and_a_blank_one_is_renewed():
    folder, form = Path("output/s/students/1"), "answers.xlsx"
    for blank in (b"one question", b"two questions"):
        assert replace_files(folder, {form: blank}, forms=[form], root=Path("output")) == []
    (folder / form).write_text("filled in")
    kept = replace_files(folder, {form: b"three questions"}, forms=[form], root=Path("output"))
    assert kept_notes(kept) == [f"`{folder / form}` may hold your edits, so it was left as it is"]
    assert (folder / form).read_text() == "filled in"


@pytest.mark.parametrize("link", ["output/s/kept", "output/.regreport"])
def test_nothing_is_written_through_a_link(link):
    save("output/s/results.json", "earlier")
    Path("elsewhere").mkdir()
    Path(link).symlink_to(Path("elsewhere").resolve())
    assert (run("s.yaml", "--format", "json").exit_code, files("elsewhere")) == (2, {})
