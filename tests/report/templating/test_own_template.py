"""A campus's own template, the choice of sections and figures, and page settings."""

import re

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

import regreport
from regreport.cli import main
from regreport.report.figures.draw import Painter

# The fitted line is 0.6 + 0.8 x, and R² is 0.64.
DATA = "x,y\n1,1\n2,3\n3,2\n4,5\n5,4\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")
    (tmp_path / "d.csv").write_text(DATA)
    return tmp_path


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def spec(**report):
    return {"data": "d.csv", "models": "y ~ x", "report": report}


def page(language="en", **report):
    return BeautifulSoup(regreport.run(spec(**report)).html(language), "html.parser")


def headings(soup, tag="h2"):
    return [heading.get_text() for heading in soup.select(tag)]


@pytest.mark.parametrize("base", ["assignment", "thesis", "tutorial", "summary"])
def test_the_starting_point_gives_the_built_in_report(folder, base):
    assert CliRunner().invoke(main, ["template", "campus", "--from", base]).exit_code == 0
    own, built_in = page(template="campus"), page(template=base)
    for listing in (*own.select("pre"), *built_in.select("pre")):
        listing.decompose()
    assert own.body.get_text() == built_in.body.get_text()


def test_the_starting_point_overwrites_nothing(folder):
    write(folder, {"campus/layout.yaml": "spacing: 2\n"})
    CliRunner().invoke(main, ["template", "campus", "--section", "fit"])
    assert (folder / "campus/layout.yaml").read_text() == "spacing: 2\n"
    assert (folder / "campus/sections/model/fit.html.j2").exists()


def test_a_partial_a_sentence_and_the_layout_are_replaced(folder):
    files = {
        "c/report.html.j2": '{% extends "assignment.html.j2" %}{% set order = ["pledge", "fit"] %}',
        "c/sections/pledge.html.j2": (
            '{% call section(say("own.pledge")) %}{{ value("models.chosen.r2 | percent") }}{% endcall %}'
        ),
        "c/sections/model/fit.html.j2": '<p>Ours.</p>{% include "regreport/sections/model/fit.html.j2" %}',
        "c/sentences/id.yaml": "own: {pledge: Janji}\nfit.explained: Daya jelas {percent}.",
        "c/layout.yaml": "margins: {left: 3.5}\ndecimal_mark: point",
    }
    write(folder, files)
    soup = page("id-ipb", template="c", margins={"top": 2})
    assert headings(soup)[0] == "1 Janji"
    assert re.search(r"Janji\s+64.00%.*Ours.*Daya jelas 64.00%", soup.body.get_text(), re.DOTALL)
    assert re.search(r"margin: 2(\.0)?cm 3cm 3cm 3.5cm", soup.style.get_text())


def test_a_template_that_extends_the_thesis_has_its_tests(folder):
    write(folder, {"thesis.html.j2": '{% extends "thesis.html.j2" %}'})
    assert "glejser" in regreport.run(spec(template="thesis.html.j2")).results["models"]["model"]["tests"]


@pytest.mark.parametrize(
    ("file", "text", "line", "cause"),
    [
        ("sections/summary.html.j2", "\n{% if %}", 2, "expression"),
        ("sections/summary.html.j2", "\n\n{{ titel }}", 3, "titel"),
        ("sections/summary.html.j2", "{{ say('no.such') }}", 1, "no sentence `no.such`"),
        ("sections/summary.html.j2", "{{ content.__class__.__mro__ }}", 1, "unsafe"),
        ("sections/summary.html.j2", "{{ results.clear() }}", 1, "unsafe"),
        ("sections/summary.html.j2", "{% include '../d.csv' %}", 1, "no template file"),
        ("sections/summary.html.j2", "{% include 'layout.yaml' %}", 1, "no template file"),
        ("sections/summary.html.j2", "{% include 'sections/summary.html.j2' %}", 1, "includes itself"),
        ("sentences/id.yaml", "\nfit.explaned: x", 2, "did you mean `fit.explained`"),
        ("sentences/id.yaml", "fit.explained: a {persen}", 1, "did you mean `percent`"),
        ("layout.yaml", "font: Arial\nspasing: 2", 2, "did you mean `spacing`"),
    ],
)
def test_a_fault_in_a_template_is_a_problem_at_its_line(folder, file, text, line, cause):
    write(folder, {"c/report.html.j2": '{% extends "assignment.html.j2" %}', "c/layout.yaml": "", f"c/{file}": text})
    [problem] = regreport.check(spec(template="c"))
    assert (problem.file, problem.line) == (f"c/{file}", line)
    assert cause in str(problem)


@pytest.mark.parametrize(
    ("report", "cause"),
    [
        ({"template": "tesis"}, "did you mean `thesis`"),
        ({"sections": ["sumary"]}, "did you mean `summary`"),
        ({"sections": ["fit", "fit"]}, "listed twice"),
        ({"font": 'a"; }</style>'}, "report.font"),
    ],
)
def test_a_bad_setting_is_named(folder, report, cause):
    [problem] = regreport.check(spec(**report))
    assert cause in str(problem)


def test_sections_come_in_the_order_given_and_the_contents_follow(folder):
    soup = page(sections=["conclusion", "contents", "fit", "coefficients", "list_of_tables"])
    assert headings(soup) == ["1 Conclusion", "Contents", "2 Results and discussion", "List of tables"]
    listed = [link.get_text() for link in soup.select("nav.contents a")]
    assert listed == [soup.select_one(link["href"]).get_text() for link in soup.select("nav.contents a")]
    assert [entry[:3] for entry in listed] == ["1 C", "2 R", "2.1", "2.2"]
    labels = [label.get_text().rstrip(".") for label in soup.select(".table .label")]
    assert labels == [f"Table\u00a0{n}" for n in (1, 2, 3)] == [n.get_text() for n in soup.select(".captions .number")]


def test_chapters_number_their_own_tables(folder):
    soup = page("id", chapter=4, sections=["fit", "conclusion"])
    assert headings(soup) == ["Bab IV Hasil dan Pembahasan", "Bab V Kesimpulan"]
    assert soup.select_one(".table .label").get_text() == "Tabel\u00a04.1."


def test_only_the_chosen_figures_are_drawn_and_can_be_gathered_in_order(folder):
    assert not page(figures=[]).select("figure")
    in_place = page(figures=["cooks_distance", "normality"], sections=["model"])
    gathered = page(figures=["cooks_distance", "normality"], sections=["list_of_figures", "figures", "model"])
    assert ["Cook" in caption.get_text() for caption in in_place.select("figcaption")] == [False, True]
    assert ["Cook" in caption.get_text() for caption in gathered.select("figcaption")] == [True, False]
    assert len(gathered.select("nav.captions li")) == 2
    for reference in gathered.select("a.ref"):
        assert gathered.select_one(f"{reference['href']} .label").get_text() == reference.get_text() + "."


def test_digits_and_the_decimal_mark_are_settings(folder):
    cells = [cell.get_text() for cell in page(digits=2, decimal_mark="comma", sections=["coefficients"]).select("td")]
    assert {"0,60", "0,80"} <= set(cells)
