"""Several specs in one report."""

import json
import re

import pandas as pd
import pytest
import yaml

import regreport
from regreport.batch.checking import check
from regreport.batch.many import run_many
from regreport.batch.schedule import schedule_text
from regreport.cli.examples import copy_example
from regreport.confine import run_confined
from regreport.core.bundled import bundled
from regreport.core.problems import InputError
from regreport.report.figures.draw import Painter
from tests.report.page import Page, words

TABLE = "Table: {}\n\n| a |\n|---|\n| 1 |"
CARS = {"title": "Cars", "data": "mtcars.csv", "models": "mpg ~ wt", "report": {"text": {"data": TABLE.format("One")}}}
BIRTHS = {
    "title": "Births",
    "data": "birthwt.csv",
    "models": {"formula": "low ~ lwt", "fit": "logistic"},
    "alpha": 0.1,
    "report": {"text": {"data": TABLE.format("Two"), "references": "Own (2020)."}},
}


@pytest.fixture
def whole(tmp_path, monkeypatch):
    """Writes the spec, with a part beside it and one in a folder of its own."""
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")
    (tmp_path / "two").mkdir()
    for name in ("mtcars.csv", "two/birthwt.csv"):
        (tmp_path / name).write_bytes((bundled("specs") / "data" / name.removeprefix("two/")).read_bytes())

    def write(first=CARS, second=BIRTHS, **keys):
        spec = {"title": "Both", "language": "en", "parts": ["q1.yaml", "two/q2.yaml"], **keys}
        for name, content in {"all.yaml": spec, "q1.yaml": first, "two/q2.yaml": second}.items():
            (tmp_path / name).write_text(yaml.safe_dump(content, sort_keys=False))
        return tmp_path / "all.yaml"

    return write


def headings(page):
    return [words(heading) for heading in page.soup.select("h2")]


def test_each_part_has_the_results_of_r_under_its_stem(whole):
    run = regreport.run(whole(alpha=0.01))
    cars, births = (run.results["parts"][name] for name in ("q1", "q2"))
    assert cars["models"]["model"]["coefficients"]["wt"]["estimate"] == pytest.approx(-5.344472)
    assert births["models"]["model"]["coefficients"]["lwt"]["estimate"] == pytest.approx(-0.01405826)
    assert (cars["alpha"], births["alpha"]) == (0.01, 0.1)
    assert run.coefficients["part"].tolist() == ["q1", "q1", "q2", "q2"]
    assert run.observations["part"].value_counts().to_dict() == {"q1": 32, "q2": 189}


def test_the_frame_stands_once_and_the_numbers_run_through(whole):
    page = Page(regreport.run(whole()).html())
    found = headings(page)
    at = found.index("1 Cars")
    assert found[at - 1 : at + 3] == ["Theory", "1 Cars", "2 Births", "References"]
    assert [re.sub(r"\. .* \(", " (", title) for title in found[at + 3 :]] == [
        "Appendix A (Cars)",
        "Appendix B (Births)",
    ]
    assert not page.soup.select("nav .level-3, .appendix h3")
    assert [words(title) for title in page.soup.select("h1")] == ["Both"]
    theory = words(page.soup.select("h2")[at - 1].parent)
    assert "linear regression" in theory
    assert "logistic" in theory.lower()
    assert "Own (2020)." in words(page.soup.select_one(".references"))
    for kind in ("Table", "Figure"):
        labels = [words(label) for label in page.soup.select("b.label") if kind in label.text]
        assert [*dict.fromkeys(labels)] == [f"{kind} {n + 1}." for n in range(len(set(labels)))]
    ids = [element["id"] for element in page.soup.select("[id]")]
    assert len(ids) == len(set(ids))


def test_a_part_that_is_titled_by_a_number_keeps_it(whole):
    page = Page(regreport.run(whole(CARS | {"title": "Question 3: <Cars>"})).html())
    assert {"Question 3: <Cars>", "4 Births"} <= {*headings(page)}
    assert words(page.soup.select_one(".part h3")) == "3.1 Objectives"
    assert headings(page)[-2].endswith("(Question 3: <Cars>)")


def test_each_text_quotes_its_own_results(whole):
    first = CARS | {"report": {"text": {"discussion": "Alone {{ data.rows }}."}}}
    text = {"conclusion": "Together {{ parts.q1.models.chosen.n }} and {{ parts.q2.data.rows }}."}
    page = Page(regreport.run(whole(first, report={"text": text})).html())
    assert re.search(r"Alone 32\..*2 Births.*Together 32 and 189\.", page.text)


def test_the_wholes_template_sets_the_parts_default_tests(whole):
    run = regreport.run(whole(report={"template": "thesis"}))
    assert "glejser" in run.results["parts"]["q1"]["models"]["model"]["tests"]
    assert headings(Page(run.html()))[:2] == ["Chapter IV Cars", "Chapter V Births"]


def test_a_template_of_the_users_own_serves_all_parts(whole, tmp_path):
    files = {
        "report.html.j2": '{% extends "assignment.html.j2" %}{% set order = ["pledge", "size", "reproduction"] %}',
        "sections/pledge.html.j2": "<p>Pledge {{ value('parts.q2.data.rows') }}</p>",
        "sections/model/size.html.j2": "<p>Size {{ value('models.chosen.n') }}</p>",
    }
    for name, text in files.items():
        (tmp_path / "own" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "own" / name).write_text(text)
    page = Page(regreport.run(whole(report={"template": "own"})).html())
    assert re.findall(r"(?:Pledge|Size) \d+", page.text) == ["Pledge 189", "Size 32", "Size 189"]


def test_each_parts_files_have_its_name(whole, tmp_path):
    spec = whole(report={"r_code": True})
    written = {path.name: path for path in regreport.run(spec).write(tmp_path / "out")}
    own = [
        f"{part}-{name}" for part in ("q1", "q2") for name in ("analysis.R", "observations.csv", "regreport-data.csv")
    ]
    assert written.keys() == {"results.json", "report.en.html", *own}
    assert 'read.csv("q2-regreport-data.csv"' in written["q2-analysis.R"].read_text()
    assert len(pd.read_csv(written["q2-regreport-data.csv"])) == 189
    assert json.loads(written["results.json"].read_text())["format"] == 1


def test_a_part_keeps_no_history(whole, tmp_path):
    regreport.run(whole(CARS | {"monitor": True})).write(tmp_path / "out")
    assert not list(tmp_path.glob("*.records"))


def test_the_faults_of_all_parts_are_told_in_their_files(whole):
    spec = whole(CARS | {"models": "mpg ~ weight"}, BIRTHS | {"alpha": 2})
    assert [(p.file.removeprefix(str(spec.parent))[-7:], p.line) for p in check(spec)] == [
        ("q1.yaml", 3),
        ("q2.yaml", 6),
    ]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"models": "y ~ x"}, "`models` does not go with `parts`"),
        ({"monitor": True}, "`monitor` does not go with `parts`"),
        ({"parts": ["q1.yaml", "q3.yaml"]}, "no file"),
        ({"parts": ["q1.yaml", "./q1.yaml"]}, "two parts are named `q1`"),
        ({"parts": ["all.yaml"]}, "a part cannot have `parts`"),
        ({"first": CARS | {"for_each": "am"}}, "a part cannot have `for_each`"),
        ({"report": {"template": "gone"}}, "gone"),
        ({"report": {"text": {"summary": "{{ models.chosen.n }}"}}}, "no `models` in the results"),
    ],
)
def test_a_fault_is_told_once_with_its_line(whole, keys, cause):
    [problem] = check(whole(**keys))
    assert cause in problem.cause
    assert problem.line


def test_a_frame_cannot_replace_the_parts_data(whole, cars):
    with pytest.raises(InputError, match="reads its own data"):
        regreport.run(whole(), cars)


def test_an_untrusted_spec_takes_no_part_from_outside_its_folder(whole, tmp_path):
    assert run_confined(whole(), "json").results["parts"].keys() == {"q1", "q2"}
    (outer := tmp_path / "two" / "outer.yaml").write_text("parts: ../q1.yaml")
    with pytest.raises(InputError, match="outside"):
        run_confined(outer, "json")


def test_a_folder_runs_the_whole_and_its_parts(whole, tmp_path):
    whole()
    batch = run_many(tmp_path, tmp_path / "output", "json")
    assert {entry.spec.stem: entry.status for entry in batch.entries} == dict.fromkeys(["all", "q1", "q2"], "done")


def test_a_schedule_knows_the_parts_secrets(whole, tmp_path):
    spec = whole(CARS | {"data": {"url": "https://example.org/${REGREPORT_CARS}.csv"}})
    assert "REGREPORT_CARS" in schedule_text(spec, "day", None, "cron", tmp_path)


def test_an_example_comes_with_its_parts_and_their_data(tmp_path):
    spec, *_ = copy_example("pemilihan", tmp_path)
    assert check(spec) == []
