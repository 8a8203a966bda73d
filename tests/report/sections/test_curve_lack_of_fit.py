"""Expected values are R's, from `anova(m, lm(mpg ~ factor(carb)))`."""

import pytest

SQUARE = "mpg ~ carb + I(carb^2)"


@pytest.mark.parametrize(
    ("model", "f"),
    [(SQUARE, 0.71753), ("mpg ~ poly(carb, 2)", 0.71753), ({"formula": SQUARE, "weights": "wt"}, 0.66769)],
)
def test_a_curve_is_held_against_the_means_of_its_replicates(analyse, cars, model, f):
    entry = analyse(cars, model, tests=["lack_of_fit"])["models"]["model"]
    test = entry["tests"]["lack_of_fit"]
    assert (test["statistic"], test["df1"], test["df2"]) == (pytest.approx(f, abs=1e-5), 3, 26)
    assert "lack_of_fit" in entry["assumptions"]["linearity"]["rests_on"]


@pytest.mark.parametrize("template", ["assignment", "thesis", "tutorial"])
def test_a_report_gives_the_test_of_the_curve_and_none_of_a_line(report, cars, template):
    text = report({"models": SQUARE, "tests": ["lack_of_fit"], "report": {"template": template}}, cars).text
    assert "F(3, 26) = 0.718" in text
    assert "Deviation from linearity in" not in text
    assert "Lack-of-fit tests for" not in text
