"""A logarithm that the spec states has no history, and the pooled rows of a panel are described as such."""

import numpy as np

DRAW = np.random.default_rng(3)
X = DRAW.uniform(1, 20, 120)
FRAME = {"x": X, "y": X**2 * np.exp(DRAW.normal(0, 0.3, 120))}
LOGGED = "log(y) ~ log(x)"
THESIS = {"template": "thesis"}


def test_a_thesis_tells_no_remedy_for_the_only_model(report):
    text = report({"models": LOGGED, "report": {**THESIS, "r_code": True}}, FRAME).text
    assert "Normality" in text
    assert not [words for words in ("original model", "remedy", "untransformed model") if words in text]


def test_a_thesis_that_asks_for_the_comparison_gets_it(report):
    text = report({"models": LOGGED, "report": {**THESIS, "sections": ["remedy_outcome"]}}, FRAME).text
    assert "For comparison" in text


def test_the_comparison_names_all_that_differs(report):
    text = report(LOGGED, FRAME).text
    assert "Comparison with the untransformed model" in text
    assert "a model that takes y and x without transformation" in text
    assert "original model" not in text


def test_a_listed_plain_model_is_the_original(report):
    text = report({"models": {"plain": "y ~ x", "logged": LOGGED}, "report": THESIS}, FRAME).text
    assert "The original model violates" in text
    assert "The original model also takes x without transformation" in text


def test_a_thesis_reads_a_curve_under_linearity(report):
    frame = {"x": X, "y": X**2 + np.resize([3, -3], 120)}
    text = report({"models": "y ~ x", "report": THESIS}, frame).text
    assert text.index("Linearity") < text.index("horizontal axis")


def test_the_units_of_a_panel_make_no_curve(report):
    unit, year = np.repeat(np.arange(12), 6), np.tile(np.arange(2015, 2021), 12)
    x = unit + np.resize([0.1, -0.2, 0.3, 0, -0.1], 72)
    frame = {"firm": unit, "year": year, "x": x, "y": (unit - 5.5) ** 2 + x + np.resize([0.2, -0.1, 0, -0.3], 72)}
    data = {"panel": {"unit": "firm", "time": "year"}}
    text = report({"data": data, "models": {"formula": "y ~ x", "fit": "fixed_effects"}}, frame).text
    assert "A correlation of the pooled rows mixes differences between units (firm)" in text
    assert "The points pool all units and periods" in text
    assert "lowest" not in text.split("The points pool")[0].split("A correlation of the pooled")[1]
