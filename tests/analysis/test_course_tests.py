"""The forms of a test that courses use, and the zero-mean test. Each expected figure is R's."""

import pytest

import regreport
from regreport.core.bundled import bundled
from regreport.grading.questions.items import make_item
from regreport.grading.questions.mistakes import mistakes_for, slips
from regreport.spec.assignment import Question

CARS = str(bundled("specs") / "data" / "mtcars.csv")
FORMS = ["breusch_pagan_original", "cook_weisberg", "spearman"]


def entry(model, tests):
    return regreport.run({"data": CARS, "models": model, "tests": tests}).results["models"]["model"]


def test_the_forms_decide_where_they_are_named_and_not_under_all():
    # Spearman's test rejects here, and none of the other tests of the variance does.
    formula = "mpg ~ disp + drat"
    everything, named = entry(formula, "all"), entry(formula, ["all", "spearman"])
    assert everything["tests"]["spearman"]["passed"] is False
    assert {everything["tests"][test]["no_verdict"] for test in FORMS} == {"not_named"}
    verdict = everything["assumptions"]["constant_variance"]
    assert (verdict["passed"], verdict["tests_disagree"]) == (True, False)
    assert named["assumptions"]["constant_variance"]["passed"] is False


def test_a_weighted_fit_has_the_score_test_of_car():
    found = entry({"formula": "mpg ~ wt + factor(cyl)", "weights": "1 / hp"}, FORMS)["tests"]["cook_weisberg"]
    assert found["statistic"] == pytest.approx(9.208983513)


@pytest.mark.parametrize("model", ["mpg ~ wt", "mpg ~ 0 + factor(cyl)", {"formula": "mpg ~ wt", "weights": "hp"}])
def test_a_constant_makes_the_mean_residual_zero_by_construction(model):
    found = entry(model, "zero_mean")["tests"]["zero_mean"]
    assert (found["by_construction"], found["statistic"], found["p_value"]) == (True, 0, 1)


def test_without_a_constant_the_mean_residual_is_tested():
    found = entry("mpg ~ 0 + wt", "zero_mean")["tests"]["zero_mean"]
    assert not found["by_construction"]
    assert [found[key] for key in ("statistic", "p_value", "estimate")] == pytest.approx(
        [1.6015861904, 0.1193897841, 3.0661473618]
    )


def test_a_model_without_predictors_skips_the_forms():
    assert {test["skipped"] for test in entry("mpg ~ 1", FORMS)["tests"].values()} == {"no_predictors"}


def test_a_student_who_gives_another_form_is_told_which():
    analysis = regreport.run({"data": CARS, "models": "hp ~ disp + wt", "tests": "breusch_pagan_original"}).analysis
    question = Question.model_validate({"ask": "?", "answer": "models.model.tests.breusch_pagan_original.statistic"})
    found = mistakes_for(make_item("q", question, analysis, {}), analysis.results, slips(analysis))
    assert [(mistake.name, mistake.value) for mistake in found[:2]] == [
        ("form_breusch_pagan", pytest.approx(1.69243162)),
        ("form_cook_weisberg", pytest.approx(4.05990803)),
    ]
