"""The abstract, the objectives and the conclusion cover what the report did. The figures are R's."""

import pandas as pd
import pytest

from regreport.core.bundled import bundled

CARS = pd.read_csv(bundled("specs") / "data" / "mtcars.csv")


@pytest.fixture
def said(report):
    def render(section, models, **keys):
        return report({"models": models, "report": {"sections": [section]}, **keys}, CARS).text

    return render


@pytest.mark.parametrize("section", ["summary", "conclusion"])
def test_a_nested_test_is_concluded_on(said, section):
    models = {"small": "mpg ~ wt", "large": "mpg ~ wt + drat"}
    text = said(section, models, compare=[["small", "large"]], choose="small")
    assert "With wt in the model, adding drat is no significant improvement (p = 0.3309)" in text


def test_the_better_of_two_models_is_named_with_both_scores_and_what_it_is(said):
    text = said("summary", {"line": "mpg ~ wt", "curve": "mpg ~ wt + I(wt^2)"}, choose="aic")
    assert "linear regression with polynomial terms" in text
    assert "The curve model is better than the line model by AIC (158.05 against 166.03)" in text


def test_another_fit_is_an_objective_with_an_answer(said):
    models = {"plain": "mpg ~ wt + qsec", "median": {"formula": "mpg ~ wt + qsec", "fit": "loess"}}
    assert "To compare these results with those of local regression" in said("objectives", models)
    assert "against 1.922 units for the main model" in said("conclusion", models)


def test_an_abstract_gives_each_direction(said):
    text = said("summary", "mpg ~ wt + qsec")
    assert "significant positive association with qsec, and a significant negative one with wt" in text


def test_an_interaction_is_the_finding_and_its_variables_are_not_ranked(said):
    text = said("conclusion", "mpg ~ wt * hp")
    assert "significant for the interaction of wt and hp (p = 0.0008)" in text
    assert "strongest" not in text


def test_a_hypothesis_is_worded_alike_throughout_and_its_code_is_bracketed(said):
    stated = {"H1": {"term": "wt", "direction": "positive"}}
    assert "To test H1: wt has a positive effect on mpg." in said("objectives", "mpg ~ wt + hp", hypotheses=stated)
    for section in ("summary", "conclusion"):
        text = said(section, "mpg ~ wt + hp", hypotheses=stated)
        assert "negative and significant, opposite to what was expected (H1 is not supported)" in text


def test_a_variable_with_a_hypothesis_in_another_model_is_no_control(said):
    models = {"main": "mpg ~ wt + qsec", "crossed": "mpg ~ qsec + wt * am"}
    stated = {"H1": {"term": "qsec", "model": "main"}, "H2": {"term": "wt:am", "model": "crossed"}}
    text = said("summary", models, hypotheses=stated, choose="crossed")
    assert "(H1 is supported)" in text and "(H2 is supported)" in text
    assert "Among the controls" not in text
