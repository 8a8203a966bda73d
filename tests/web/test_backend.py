"""What the page is told about a spec's text. One backend serves all, as it does in the server."""

import os
import re
from contextlib import closing
from pathlib import Path

import pytest

import regreport
from regreport import InputError, Limits
from regreport.web.backend import Backend
from regreport.web.markup import problem_text

MARKS = "hours,mark\n1,1\n2,3\n3,2\n4,4\n"  # the line is 0.5 + 0.8 x
SPEC = "data: marks.csv\nmodels: mark ~ hours\n"
BRIEF = SPEC + "report:\n  figures: [normality]\n"
CLASS = "Nama;Jam Belajar;Kelas;Nilai\n" + "".join(
    f"Siswa {n};{n},5;{'AB'[n % 2]};{'' if n == 2 else 50 + n}\n" for n in range(1, 61)
)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    (folder := tmp_path_factory.mktemp("backend") / "work").mkdir()
    return folder


@pytest.fixture(scope="module")
def backend(home):
    with closing(Backend(home)) as backend:
        yield backend


@pytest.fixture(autouse=True)
def in_the_folder(home, monkeypatch):
    monkeypatch.chdir(home)
    Path("marks.csv").write_text(MARKS)
    Path("class.csv").write_text(CLASS)


def slope(answer):
    return answer.results["models"]["model"]["coefficients"]["hours"]["estimate"]


def without_images(html):
    return re.sub(r'src="data:[^"]*"', "", html)


def test_a_preview_needs_no_models(backend):
    text = "data:\n  path: class.csv\n  rename: {Jam Belajar: jam}\n  derive: {twice: 2 * jam}\n  drop: [Nama]\n"
    preview = backend.preview(text)
    keys = ("written", "name", "missing", "derived", "dropped")
    assert [tuple(column[key] for key in keys) for column in preview.columns] == [
        ("Nama", "Nama", 0, False, True),
        ("Jam Belajar", "jam", 0, False, False),
        ("Kelas", "Kelas", 0, False, False),
        ("Nilai", "Nilai", 1, False, False),
        ("twice", "twice", 0, True, False),
    ]
    assert [(c["type"], c["levels"]) for c in preview.columns[1:3]] == [("number", []), ("factor", ["A", "B"])]
    assert preview.rows[:2] == [["Siswa 1", "1.5", "B", "51", "3"], ["Siswa 2", "2.5", "A", "", "5"]]
    assert (len(preview.rows), preview.row_count, preview.problems) == (50, 60, [])
    assert "semicolon" in preview.decisions["en"][0]
    assert "titik koma" in preview.decisions["id"][0]


@pytest.mark.parametrize("broken", ["models: mark ~ (", "models: [", "alpha: 7", "title: 'open", "report: nowhere"])
def test_a_preview_survives_the_rest_of_the_spec(backend, broken):
    for text in (f"{broken}\ndata:\n  path: marks.csv\n", f"data: marks.csv\n{broken}\n"):
        preview = backend.preview(text)
        assert (preview.row_count, preview.problems) == (4, [])


@pytest.mark.parametrize(
    ("step", "row_count"),
    [("filter: hour > 2", 4), ("rename: [one]", 4), ("types: {mark: nonsense}", 4), ("sheet: 2", 0)],
)
def test_a_faulty_step_is_placed_and_leaves_what_can_be_shown(backend, step, row_count):
    preview = backend.preview(f"models: [\n\ndata:\n  {step}\n  path: marks.csv\n")
    assert preview.row_count == row_count
    assert [problem.line for problem in preview.problems] == [4 if row_count else 5]


def test_the_readers_question_is_a_problem_until_the_spec_answers_it(backend):
    Path("dated.csv").write_text("day,mark\n01/02/2024,1\n03/04/2024,3\n05/01/2023,2\n")
    asked = backend.preview("data: dated.csv")
    assert (asked.rows[0], asked.columns[0]["has_problem"]) == (["01/02/2024", "1"], True)
    assert "day_first" in str(asked.problems[0])
    answered = backend.preview("data: {path: dated.csv, dates: day_first}")
    assert (answered.rows[0], answered.problems) == (["2024-02-01", "1"], [])


def test_decisions_about_stacked_files_are_told(backend):
    Path("part1.csv").write_text(MARKS)
    Path("part2.csv").write_text(MARKS.replace(",", ";"))
    preview = backend.preview("data: part*.csv")
    assert preview.row_count == 8
    assert any("part2.csv" in told and "semicolon" in told for told in preview.decisions["en"])
    Path("part3.csv").write_text(MARKS + "5,5\n")
    assert backend.preview("data: part*.csv").row_count == 13


def test_the_html_is_that_of_a_run_whatever_came_before(backend):
    before = sorted(Path().iterdir())
    changes = [("", "id"), ("", "en"), ("  decimal_mark: comma\n", "en"), ("title: Marks\nalpha: 0.1\n", "en")]
    pages = [backend.report(BRIEF + change, language, name="marks.yaml").html for change, language in changes]
    assert sorted(Path().iterdir()) == before
    for page, (change, language) in zip(pages, changes, strict=True):
        Path("marks.yaml").write_text(BRIEF + change)
        assert page == regreport.run("marks.yaml").html(language)


def test_the_text_can_come_before_new_figures_and_old_ones_are_reused(backend, monkeypatch):
    monkeypatch.setattr("regreport.web.backend.QUICK", 0)
    text = SPEC.replace("~ hours", "~ log(hours)") + "report:\n  figures: [fitted_line]\n"
    quick, whole = backend.report(text, "en", quick=True), backend.report(text, "en")
    assert (quick.pending, whole.pending) == (whole.html.count("<img"), 0)
    assert quick.html != whole.html
    assert without_images(quick.html) == without_images(whole.html)
    assert backend.report(text + "title: Another\n", "en", quick=True).pending == 0


def test_data_that_changes_is_read_again_though_its_size_and_time_do_not(backend):
    assert slope(backend.report(BRIEF, quick=True)) == pytest.approx(0.8)
    saved = Path("marks.csv").stat()
    Path("marks.csv").write_text(MARKS.replace("4,4", "4,9"))  # adds 5 * 1.5 / 5 to the slope
    os.utime("marks.csv", ns=(saved.st_atime_ns, saved.st_mtime_ns))
    assert slope(backend.report(BRIEF, quick=True)) == pytest.approx(2.3)
    Path("marks.csv").unlink()
    assert backend.report(BRIEF).problems[0].cause.startswith("no file `marks.csv`")


def test_the_users_own_files_are_never_stale_and_are_all_named(backend):
    Path("campus").mkdir()
    Path("campus/report.html.j2").write_text("{% include 'part.html.j2' %}")
    Path("campus/unused.html.j2").write_text("")
    text = SPEC + "report:\n  template: campus\n  text:\n    discussion: words.md\n"
    for word in ("first", "other"):
        Path("campus/part.html.j2").write_text(f"{word} part {{{{ text.discussion }}}}")
        Path("words.md").write_text(f"{word} words")
        html = backend.report(text).html
        assert f"{word} part" in html
        assert f"{word} words" in html
    named = ["campus/part.html.j2", "campus/report.html.j2", "marks.csv", "words.md"]
    assert backend.named_files(text) == {name: Path(name).read_bytes() for name in named}


def test_problems_have_their_place_and_a_text_in_each_language(backend):
    answer = backend.report("data: marks.csv\nmodels:\n  line: mark ~ hour\n")
    (problem,) = answer.problems
    assert (answer.html, answer.results, answer.id) == ("", None, None)
    assert (problem.line, problem.column, problem.key, problem.file) == (3, 3, ("models", "line"), "")
    assert problem_text(problem, "en") == "no column `hour`; did you mean `hours`?"
    assert "kolom `hour`" in problem_text(problem, "id")


@pytest.mark.parametrize("text", ["", "\x00", "- a", "data: marks.csv\ntitle: \ud800\nmodels: ["])
def test_any_text_gets_an_answer(backend, text):
    assert backend.report(text).problems[0].line


def test_a_spec_reads_nothing_outside_the_folder(backend, home):
    (outside := home.parent / "marks.csv").write_text(MARKS)
    for path in ("../marks.csv", outside):
        text = SPEC.replace("marks.csv", str(path))
        for answer in (backend.preview(text), backend.report(text)):
            assert "outside the spec's folder" in answer.problems[0].cause
        with pytest.raises(InputError, match="outside the spec's folder"):
            backend.named_files(text)


def test_files_are_those_of_a_run(backend):
    Path("spec.yaml").write_text(BRIEF)
    assert backend.files(BRIEF, ["html", "docx"], "en") == regreport.run("spec.yaml").render("html,docx", "en")[0]


def test_a_passed_cap_is_a_problem(home):
    with closing(Backend(home, Limits(seconds=0.05))) as backend:
        assert "time limit of 0.05 s" in backend.report(SPEC).problems[0].cause
