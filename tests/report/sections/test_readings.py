"""A model's coefficients as prose, on a design whose columns and noise are orthogonal."""

import re
from itertools import product

import numpy as np
import pytest

A, B, C, D, E, NOISE = np.array([*product([-1.0, 1], repeat=6)]).T
DATA = {"a": A + 5, "b": B + 5, "c": C + 5, "d": D + 5, "e": E + 5}


def chapter(models, *more, **spec):
    return {"models": models, "report": {"sections": ["coefficients", "fit", *more], "figures": []}, **spec}


def test_the_strongest_effect_leads_and_those_without_evidence_share_a_sentence(report):
    text = report(chapter("y ~ ."), DATA | {"y": 2 * A - 3 * B + 7 * C + NOISE}).text
    assert (
        "3 of the 5 predictors are significantly related to y, with the others held constant."
        " An increase of 1 unit in c goes with an increase of 7.000 units in the predicted y."
        " The model also predicts y to rise by 2.000 units when a is 1 unit higher."
        " In contrast, the model predicts y to fall by 3.000 units when b is 1 unit higher."
        " By Beta, c has the strongest relation (0.882), followed by b (−0.378)."  # 7 and −3, over √63
        " For d and e, there is not enough evidence"
    ) in text


@pytest.mark.parametrize(("shift", "is_read"), [(0, True), (5, False)])
def test_an_intercept_is_read_only_within_the_data(report, shift, is_read):
    text = report(chapter("y ~ a"), {"a": A + shift, "y": 4 + 2 * A + NOISE}).text
    assert ("Where a is 0, the model puts y at 4" in text) == is_read


@pytest.mark.parametrize(
    ("x", "expected"),
    [
        ((A + B + 2) / 4, "0.1 units in x goes with an increase of 0.800 units"),
        ((A + B + 2) * 1000, "100 units in x goes with an increase of 0.200 units"),
    ],
)
def test_a_step_suits_the_range_of_its_variable(report, x, expected):
    assert expected in report(chapter("y ~ x"), {"x": x, "y": 2 * (A + B) + NOISE}).text


def test_a_factor_has_one_test_and_one_sentence_of_differences(report):
    g = np.repeat([*"pqrs"], 16)
    text = report(chapter("y ~ g"), {"g": g, "y": 5.0 * (g == "q") - 3 * (g == "s") + NOISE}).text
    # The means 0, 5, 0 and -3 give a mean square of 16 × 33 / 3, against 64 / 60.
    assert "g is significantly related to y (F = 165.000; p < 0.0001)" in text
    assert "5.000 units higher for category q and 3.000 units lower for category s" in text
    assert "not enough evidence that category r differs from p" in text


@pytest.mark.parametrize(("levels", "is_in_chapter"), [(16, True), (32, False)])
def test_many_dummies_get_one_row_and_a_table_of_their_own(report, levels, is_in_chapter):
    codes = np.arange(64) // (64 // levels)
    data = {"g": [f"t{code:02}" for code in codes], "y": 3 * codes + NOISE}
    page = report(chapter("y ~ g", "appendix"), data)
    assert [*page.table("Coefficients of the model")] == ["Intercept", f"g ({levels - 1} dummy variables)"]
    assert re.search(r"\+ ∑ ?b_j g_j$", page.equations[0])
    assert f"highest for “t{levels - 1}” ({3 * (levels - 1)}) and lowest for “t00”" in page.text
    assert len(page.table("categories of g")) == levels // 2
    assert ("Coefficients by category" not in page.text) == is_in_chapter


def test_one_anova_table_unless_the_sequential_ones_are_asked_for(report):
    data = DATA | {"y": 2 * A + B + NOISE}
    usual = report(chapter("y ~ a + b"), data)
    assert float(usual.table("Analysis of variance")["Regression"]["F"]) == 152.5  # (320 / 2) / (64 / 61)
    assert "Sequential" not in usual.text
    asked = report(chapter("y ~ a + b", "sequential_anova"), data)
    assert [float(asked.table("Sequential")[term]["F"]) for term in "ab"] == [244, 61]


def test_without_an_intercept_the_groups_means_share_a_sentence(report):
    text = report(chapter("y ~ 0 + g"), {"g": np.where(A > 0, "q", "p"), "y": 5 + A + NOISE}).text
    assert "puts y at 4.000 for category p and 6.000 for category q" in text


def test_beyond_three_sizes_of_one_sign_the_weaker_effects_are_only_named(report):
    text = report(chapter("y ~ ."), DATA | {"y": A + 2 * B + 3 * C + 4 * D + 5 * E + NOISE}).text
    assert "by 3.000 units when c is 1 unit higher. There is a weaker positive relation with b and a." in text


def test_a_questionnaire_score_moves_in_points(report):
    spec = chapter("y ~ score", data={"scales": {"score": {"items": ["a", "b"]}}})
    assert "An increase of 1 point in score" in report(spec, DATA | {"y": 3 * (A + B) + NOISE}).text
