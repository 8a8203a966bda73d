"""Templates and specs written for earlier versions still give a whole report."""

import numpy as np
import pytest

CODES = np.arange(64) // 2
NOISE = np.tile([1, -1, -1, 1], 16)
GROUPS = {"g": [f"t{code:02}" for code in CODES], "y": 3 * CODES + NOISE}
LINE = {"x": CODES, "y": 3 * CODES + NOISE}


@pytest.fixture
def own(tmp_path):
    def made(main, base="assignment", **sections):
        (tmp_path / "sections").mkdir()
        (tmp_path / "report.html.j2").write_text(f'{{% extends "{base}.html.j2" %}}{main}')
        for name, text in sections.items():
            (tmp_path / "sections" / f"{name}.html.j2").write_text(text)
        return {"template": str(tmp_path), "figures": []}

    return made


@pytest.mark.parametrize(
    ("main", "is_appended"),
    [
        ('{% set order = ["coefficients", "appendix"] %}', True),
        ('{% set order = ["coefficients"] %}', False),
        ("{% block body %}{{ show(models[0].coefficients) }}{% endblock %}", False),
    ],
)
def test_the_table_of_many_dummies_is_printed_once_whatever_the_template(report, own, main, is_appended):
    page = report({"models": "y ~ g", "report": own(main, appendix='{{ own("appendix") }}')}, GROUPS)
    assert len(page.table("categories of g")) == 16
    assert page.text.count("Coefficients of the categories of g") == 1
    assert ("Coefficients by category" in page.text) == is_appended


def test_a_copied_section_still_finds_the_theory_beside_default(report, own):
    references = '{{ show(content.references if "theory" in (chosen_sections or order) else []) }}'
    look = own('{% set order = ["theory", "references"] %}', references=references)
    usual = report({"models": "y ~ x", "report": look}, LINE).text
    assert usual in report({"models": "y ~ x", "report": look | {"sections": ["default", "spec"]}}, LINE).text


def test_a_thesis_in_its_earlier_order_closes_once_when_a_section_is_added(report, own):
    look = own('{% set order = ["discussion", "hypothesis_summary"] %}', "thesis")
    usual = report({"models": "y ~ x", "report": look}, LINE).text
    assert usual in report({"models": "y ~ x", "report": look | {"sections": ["default", "spec"]}}, LINE).text


@pytest.mark.parametrize(("figures", "is_told"), [([], False), (["independence"], True)])
def test_a_questionnaire_that_names_the_figure_of_independence_gets_it(report, figures, is_told):
    answers = {"a": CODES % 5 + 1, "b": CODES % 3 + 1, "y": CODES % 5 + NOISE}
    look = {"sections": ["assumptions"], "figures": figures}
    page = report({"models": "y ~ s", "data": {"scales": {"s": {"items": ["a", "b"]}}}, "report": look}, answers)
    assert ("Durbin" in page.text, "Figure" in page.text) == (is_told, is_told)


@pytest.mark.parametrize(
    ("order", "count"),
    [
        (["fit", "discussion"], 1),
        (["fit", "discussion", "path_analysis"], 1),
        (["fit", "path_analysis?", "discussion"], 0),
    ],
)
def test_an_order_without_the_path_analysis_prints_it_before_the_discussion(report, own, order, count):
    look = own(f'{{% set order = {order} %}}{{% set chapters = {{"results": ["model", "discussion"]}} %}}')
    spec = {"models": {"a": "z ~ x", "b": "y ~ x + z"}, "path_analysis": ["a", "b"], "report": look}
    page = report(spec, LINE | {"z": CODES + CODES % 5})
    assert page.text.count("Direct, indirect and total effects") == count
    assert len(page.soup.select("h2")) == 1
