"""What the report says of its diagnostic figures, and of the assumptions that do not arise."""

import numpy as np
import pandas as pd
import pytest
from scipy import special

import regreport
from regreport.core.bundled import bundled

X = np.arange(1.0, 61)
# Normal scores in an order that has no pattern.
NOISE = np.random.default_rng(4).permutation(special.ndtri((X - 0.5) / 60))
SURVEY = pd.read_csv(bundled("specs") / "data" / "kuesioner.csv")
SCALES = {name: {"items": [f"{code}{i}" for i in (1, 2, 3)]} for name, code in [("y", "KN"), ("a", "KP"), ("b", "PH")]}


def survey(template="assignment", models="y ~ a + b", data=(), **more):
    return {"data": {"scales": SCALES, **dict(data)}, "models": models, "report": {"template": template}, **more}


@pytest.mark.parametrize("template", ["assignment", "thesis", "tutorial"])
def test_a_fan_is_read_from_the_figure(report, template):
    text = report({"models": "y ~ x", "report": {"template": template}}, {"x": X, "y": 5 * X + X * NOISE}).text
    assert "the spread of the residuals widens as the fitted values rise" in text


def test_a_curve_is_placed(report):
    """The parabola is lowest at x = 30.5, where the line is at 30.5 + the mean of the squares, which is 299.9."""
    text = report("y ~ x", {"x": X, "y": X + (X - 30.5) ** 2}).text
    assert "curve like a U that is lowest near 33" in text


def test_a_rejection_that_hangs_on_one_row_names_it(report):
    frame = {"place": [f"Place {i}" for i in range(60)], "x": X, "y": X + NOISE + 9 * (X == 14)}
    text = report({"data": {"row_label": "place"}, "models": "y ~ x"}, frame).text
    assert "the largest departure from normality is that of Place 13" in text
    assert "Without Place 13, the residuals pass the test of normality" in text
    assert "The most influential is Place 13, whose residual is large" in text


def test_a_large_sample_explains_a_rejection_that_cannot_be_seen(report):
    x, e = np.random.default_rng(2).uniform(size=30_000), np.random.default_rng(3).normal(size=30_000)
    text = report({"models": "y ~ x", "tests": "breusch_pagan"}, {"x": x, "y": x + e * (1 + x / 5)}).text
    assert "With 30,000 rows a test detects even a slight departure" in text


def test_a_pattern_that_the_test_does_not_seek_is_still_pointed_out(report):
    x = np.linspace(-1, 1, 200)
    e = np.resize([1, -1, -1, 1], 200) * (1.05 - x**2)
    text = report("y ~ x", {"x": x, "y": x + e}).text
    assert "largest in the middle" in text
    assert "found no evidence of heteroscedasticity, so the assumption is taken as met. A test looks for one" in text


def test_a_spread_that_the_fitted_values_hide_is_shown_against_its_predictor(report):
    draw = np.random.default_rng(5)
    a, b = draw.uniform(size=(2, 300))
    page = report("y ~ a + b", {"a": a, "b": b, "y": 50 * a + draw.normal(size=300) * (0.1 + b)})
    assert "The uneven spread is plainest against b" in page.text
    assert "the residuals grow with b" in page.text


def test_one_predictor_has_no_collinearity_to_speak_of(report):
    assert "multicollinearity" not in report("y ~ x", {"x": X, "y": X + NOISE}).text.lower()


@pytest.mark.parametrize("template", ["assignment", "thesis", "tutorial", "summary"])
def test_respondents_have_no_order(report, template):
    text, said, rest = report(survey(template), SURVEY).text.partition("Autocorrelation is not tested, because")
    text += rest
    assert bool(said) == (template != "summary")
    assert [word for word in ("Durbin", "utocorrelation", "independence") if word in text] == []
    model = regreport.run(survey(template), SURVEY).results["models"]["model"]
    assert model["assumptions"]["independence"]["moot"]
    assert 0 < model["tests"]["durbin_watson"]["statistic"] < 4


@pytest.mark.parametrize("spec", [survey(tests="durbin_watson"), survey(data={"sort": "usia"})])
def test_a_spec_that_names_the_test_or_sorts_the_rows_gets_it(report, spec):
    assert "DW = " in report(spec, SURVEY).text


def test_a_thesis_gives_its_second_model_one_table(report):
    page = report(survey("thesis", {"first": "y ~ a + b", "second": "y ~ a * b"}), SURVEY)
    assert page.text.count("Most Extreme Differences: Absolute") == 1
    assert page.table("Tests of the assumptions of the second model")["Normality"]["Test"] == "Lilliefors test"
    assert all("Linear" not in row.values() for row in page.table("Deviation from linearity").values())


def test_many_dummies_share_a_row_of_glejsers_table(report):
    frame = {"x": X, "g": [*"abcdefghij"] * 6, "y": X + NOISE}
    table = report({"models": "y ~ x + g", "tests": "glejser"}, frame).table("Glejser")
    assert [*table] == ["x", "g (9 dummies)"]


def test_the_conclusion_says_that_a_violation_is_one_rows_doing(report):
    text = report("y ~ x", {"x": X, "y": X + NOISE + 9 * (X == 14)}).text
    assert "normality is violated only because of row 14" in text


def test_group_means_leave_no_linearity_untested(report):
    assert "untested" not in report("y ~ g", {"g": [*"abc"] * 20, "y": NOISE}).text
