"""The equation in labels or symbols, and on the original scale. The noise is orthogonal to every column."""

import numpy as np
import pytest

X = np.repeat(np.arange(1.0, 7), 4)
NOISE = np.tile([0.01, -0.01], 12)
LINE = 2 + 3 * X + NOISE


def chapter(models, figures=(), **data):
    return {"models": models, "data": data, "report": {"sections": ["coefficients"], "figures": [*figures]}}


@pytest.mark.parametrize(
    ("formula", "y", "expected"),
    [
        ("log(y) ~ x", np.exp(LINE), "exp(2.0000 + 3.0000 x)"),
        ("log(y + 1) ~ x", np.expm1(LINE), "exp(2.0000 + 3.0000 x) − 1"),
        ("log10(y) ~ x", 10**LINE, "10^(2.0000+3.0000 x)"),
        ("sqrt(y) ~ x", LINE**2, "(2.0000 + 3.0000 x)^2"),
        ("I(1 / y) ~ x", 1 / LINE, "1 / (2.0000 + 3.0000 x)"),
        ("I(y^2) ~ x", LINE**0.5, "sqrt(2.0000 + 3.0000 x)"),
        ("I((y^0.4 - 1) / 0.4) ~ x", (0.4 * LINE + 1) ** 2.5, "(0.4 (2.0000 + 3.0000 x) + 1)^1/0.4"),
        ("log(y) ~ log(x)", np.exp(2 + NOISE) * X**3, "e^2.0000 × x^3.0000"),
    ],
)
def test_a_transformed_response_is_solved_for(report, formula, y, expected):
    solved = report(chapter(formula), {"x": X, "y": y}).equations[1]
    assert solved == f"hat(y) = {expected}"


def test_a_derived_logarithm_is_undone_and_a_change_of_unit_is_not(report):
    page = report(chapter("ly ~ x", derive={"ly": "log(y)"}), {"x": X, "y": np.exp(LINE)})
    assert page.equations[1] == "hat(y) = exp(2.0000 + 3.0000 x)"
    assert len(report(chapter("I(y / 1000) ~ x"), {"x": X, "y": LINE}).equations) == 1


def test_words_stand_in_the_equation_and_phrases_in_its_key(report):
    data, long = {"x": X, "y": LINE}, "households with access to clean water"
    assert report(chapter("y ~ x", labels={"x": "cost"}), data).equations == ["hat(y) = 2.0000 + 3.0000 cost"]
    page = report(chapter("y ~ x", labels={"x": long}, units={"x": "%"}), data)
    assert page.equations == ["hat(Y) = 2.0000 + 3.0000 X"]
    assert f"where Y is y and X is {long} (%)." in page.text


@pytest.mark.parametrize(
    ("formula", "y", "expected"),
    [
        ("sqrt(y) ~ x", LINE**2, "from 1 to 6, the predicted y rises from 25.00 to 400.00. The curve is steeper"),
        ("y ~ log(x)", 9 - np.log(X) + NOISE, "falls from 9.000 to 7.208. The curve is flatter"),
        ("y ~ x + I(x^2)", 8 * X - X**2 + NOISE, "where x is 6, the prediction is 12.00"),
        ("y ~ poly(x, 3)", (X - 1.5) * (X - 3.5) * (X - 5.5) + NOISE, "rises and falls with x"),
    ],
)
def test_the_text_says_what_the_fitted_curve_does(report, formula, y, expected):
    assert expected in report(chapter(formula, ["fitted_line"]), {"x": X, "y": y}).text


def test_a_line_that_the_scatter_shows_is_not_drawn_again(report):
    page = report("y ~ x", {"x": X, "y": LINE})
    assert "draws the model through" not in page.text
    assert "draws the model through" in report("sqrt(y) ~ x", {"x": X, "y": LINE**2}).text
