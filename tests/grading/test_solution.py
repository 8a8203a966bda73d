"""A worked solution shows the steps to each answer, and ties their labels to the names in the questions."""

import pytest

from tests.grading.assign_support import Lab
from tests.report.kinds.calculator import worked_out
from tests.report.page import Page, words


def test_a_solution_says_which_name_each_label_and_number_stands_for(tmp_path):
    questions = {"slope": {"ask": "What is the slope?", "answer": "models.m_a.coefficients.wt.estimate"}}
    models = {"m_a": "mpg ~ wt", "m_b": "mpg ~ wt + hp"}
    lab = Lab(tmp_path, ids=["007"], models=models, questions=questions, steps={"labels": {"wt": "weight"}})
    lab.assign(solutions=True)
    page = Page((lab.output / "staff" / "solutions/007.en.html").read_text("utf-8"))
    key = words(page.soup.select(".facts")[1]).replace(" ", "").replace(":", "")
    assert key == "wtweightm_aModel1m_bModel2"


def survey_solution(folder, *answers):
    rows = [f"{1 + i % 5},{1 + (i + i // 7) % 5},{i * 7 % 11 + i % 5}" for i in range(40)]
    questions = {f"q{i}": {"ask": "What is it?", "answer": answer} for i, answer in enumerate(answers)}
    steps = {"scales": {"s": {"items": ["a", "b"]}}}
    data = "\n".join(["a,b,y", *rows])
    lab = Lab(folder, data, ["007"], models={"line": "y ~ s"}, tests=None, questions=questions, steps=steps)
    lab.assign(solutions=True)
    return Page((lab.output / "staff" / "solutions/007.en.html").read_text("utf-8"))


def worked(page):
    return {text.partition("=")[0] for text in worked_out(page.soup)}


@pytest.mark.parametrize(
    ("path", "is_shown"),
    [("tests.durbin_watson.statistic", True), ("assumptions.independence.passed", True), ("tests.reset.passed", False)],
)
def test_a_test_that_a_report_leaves_out_is_worked_if_it_is_asked_for(tmp_path, path, is_shown):
    assert ("DW" in worked(survey_solution(tmp_path, f"models.chosen.{path}"))) == is_shown


def test_questions_on_a_scale_and_on_influence_get_their_steps(tmp_path):
    paths = "data.scales.s.cronbach_alpha", "data.scales.s.items.b.r", "models.line.most_influential.cooks_distance"
    page = survey_solution(tmp_path, *paths)
    assert {"r", "α"} <= worked(page)
    assert "take item b" in page.text
    assert "Cook’s distance measures" in page.text
