"""The questions that are made when the spec has none."""

import pytest

import regreport
from regreport.grading.questions.rubric import default_questions
from tests.grading.assign_support import Lab

COEFFICIENT = ["intercept", "slope", "se", "statistic", "p", "significant"]


def questions(tmp_path, **spec):
    return default_questions(regreport.run(Lab(tmp_path, **spec).spec).analysis)


@pytest.mark.parametrize(
    ("formula", "fit", "expected"),
    [
        ("mpg ~ wt", "ols", [*COEFFICIENT, "r2", "adj_r2", "sigma", "f", "shapiro_wilk_p", "shapiro_wilk_met"]),
        ("am ~ wt", "logistic", [*COEFFICIENT, "deviance", "aic"]),
        ("carb ~ wt", "poisson", [*COEFFICIENT, "deviance", "aic"]),
        ("mpg ~ wt", "gamma", [*COEFFICIENT, "deviance", "aic"]),
        ("mpg ~ wt", "huber", [*COEFFICIENT, "sigma", "rmse"]),
        ("mpg ~ wt", "loess", ["sigma", "rmse"]),
    ],
)
def test_each_fit_is_asked_for_its_own_figures(tmp_path, formula, fit, expected):
    assert list(questions(tmp_path, models={"formula": formula, "fit": fit})) == expected


def test_no_question_names_what_selection_kept_or_the_chosen_model(tmp_path):
    models = {way: {"formula": "mpg ~ wt + qsec + drat", "select": way} for way in ("backward", "forward")}
    made = questions(tmp_path, models=models)
    assert {"m1_terms", "m2_terms", "best_model"} <= made.keys()
    assert not any(term in f"{name} {q.ask['en']} {q.answer}" for name, q in made.items() for term in ("wt", "qsec"))
    assert made["shapiro_wilk_p"].answer.startswith("models.chosen.")


def test_the_detail_is_asked_of_a_model_with_a_slope(tmp_path):
    assert "m2_slope" in questions(tmp_path, models={"empty": "mpg ~ 1", "line": "mpg ~ wt"})


def test_no_choice_is_asked_for_where_only_one_model_can_be_ranked(tmp_path):
    assert "best_model" not in questions(tmp_path, models={"a": "mpg ~ wt", "b": {"formula": "mpg ~ wt", "fit": "lad"}})


def test_the_rubric_is_written_once_and_its_edits_are_used(tmp_path):
    lab = Lab(tmp_path)
    path = lab.assign().rubric
    assert list(lab.rubric()) == list(lab.keys()["007"])[1:]
    path.write_text(edited := path.read_text("utf-8").replace("What is the intercept", "Find the constant"), "utf-8")
    assert lab.assign().new == 0
    assert "Find the constant" in lab.sheet()
    path.write_text(edited.replace("model.r2", "model.r3"), "utf-8")
    with pytest.raises(regreport.InputError) as refusal:
        lab.assign()
    (problem,) = refusal.value.problems
    assert problem.file == str(path)
    assert "model.r3" in path.read_text("utf-8").splitlines()[problem.line - 1]


def test_the_other_models_are_asked_for_what_their_methods_say(tmp_path):
    fits = ("lts", "ols", "cochrane_orcutt", "huber", "gamma", "loess")
    made = questions(tmp_path, models={fit: {"formula": "mpg ~ wt", "fit": fit} for fit in fits}, choose="ols")
    brief = [name for name in made if name.startswith(("m1_", "m3_", "m4_", "m5_", "m6_"))]
    assert brief == ["m3_adj_r2", "m4_slope", "m5_aic", "m6_rmse"]
    assert made["m2_statistic"].follows == "m2_slope / m2_se"
