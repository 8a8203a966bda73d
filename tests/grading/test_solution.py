"""A worked solution goes by labels and models' numbers, and the questions by the names in the spec."""

from tests.grading.assign_support import Lab
from tests.report.page import Page, words


def test_a_solution_says_which_name_each_label_and_number_stands_for(tmp_path):
    questions = {"slope": {"ask": "What is the slope?", "answer": "models.line.coefficients.wt.estimate"}}
    models = {"line": "mpg ~ wt", "plane": "mpg ~ wt + hp"}
    lab = Lab(tmp_path, ids=["007"], models=models, questions=questions, steps={"labels": {"wt": "weight"}})
    lab.assign(solutions=True)
    page = Page((lab.output / "staff" / "solutions/007.en.html").read_text("utf-8"))
    key = words(page.soup.select(".facts")[1]).replace(" ", "").replace(":", "")
    assert key == "wtweightlineModel1planeModel2"
