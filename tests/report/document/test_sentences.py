"""Sentences on data whose coefficients are known, since its noise is orthogonal to every column."""

import numpy as np
import pytest

X = np.repeat(np.arange(1.0, 7), 4)
GROUP = np.tile(["a", "a", "b", "b"], 6)
IS_B = GROUP == "b"
NOISE = np.tile([0.01, -0.01], 12) * np.repeat([1, 3, 2, 1, 2, 3], 4)


@pytest.mark.parametrize(
    ("formula", "y", "expected"),
    [
        ("y ~ x", 1 - 2 * X + NOISE, "An increase of 1 unit in x goes with a decrease of 2.0000 units"),
        ("log(y) ~ x", np.exp(np.log(1.5) * X + NOISE), "an increase of 50.00% in the predicted y"),
        ("log10(y) ~ x", 10 ** (-X + NOISE), "a decrease of 90.00% in the predicted y"),
        ("log(y) ~ log(x)", X**2 * np.exp(NOISE), "of 10% in x goes with an increase of 21.00%"),
        ("y ~ log2(x)", 100 * np.log2(X) + NOISE, "of 10% in x goes with an increase of 13.75 units"),
        ("y ~ g", 5 - 3 * IS_B + NOISE, "3.0000 units lower for g “b” than for g “a”"),
        ("y ~ I(x > 3)", 4 * (X > 3) + NOISE, "higher for (x > 3) = yes than for (x > 3) = no"),
        ("y ~ x * g", X + 2 * X * IS_B + NOISE, "holds only for g “a”"),
        ("y ~ x * g", X + 2 * X * IS_B + NOISE, "slope of y on x is 2.0000 higher for g “b” than for g “a”"),
        ("y ~ g / x", X + 2 * X * IS_B + NOISE, "3.0000 units in the predicted y. This holds only for g “b”"),
        (
            "y ~ x + I(x^2)",
            8 * X - X**2 + NOISE,
            "−b1/(2b2), where b1 is the linear coefficient and b2 the quadratic. "
            "The predicted y peaks at about 16 where x is 4.",
        ),
        ("y ~ x + I(x^2)", 8 * X + NOISE, "At x = 0, the slope of y is 8.000"),
        ("y ~ x + log(x)", X + NOISE, "The coefficients of x and ln(x) are not changes per unit"),
        ("y ~ x + I(2 * x)", X + NOISE, "2 × x is an exact linear combination of x"),
    ],
)
def test_a_coefficient_is_read_according_to_its_form(report, formula, y, expected):
    assert expected in report(formula, {"x": X, "g": GROUP, "y": y}).text


def test_labels_and_units_are_used(report):
    data = {"labels": {"x": {"id": "lama belajar"}, "y": "nilai"}, "units": {"x": "jam", "y": "poin"}}
    page = report({"models": "y ~ x", "data": data}, {"x": X, "y": 2 * X + NOISE}, "id")
    assert "lama belajar sebesar 1 jam, nilai diprediksi naik sebesar 2,0000 poin" in page.text


def test_the_equation_shows_the_logarithm(report):
    page = report("log(y) ~ x", {"x": X, "y": np.exp(2 - 0.5 * X + NOISE)})
    assert "hat(ln(y)) = 2.0000 − 0.5000 x" in page.text


def test_negative_autocorrelation_is_rejected_by_the_p_value_of_its_own_side(report):
    page = report({"models": "y ~ x", "tests": ["durbin_watson"]}, {"x": X, "y": X + NOISE})
    assert "The errors are negatively autocorrelated" in page.text
    assert "found evidence of autocorrelation, so the assumption is violated" in page.text


def test_a_variable_that_matters_through_its_square_is_not_called_unrelated(report):
    page = report("y ~ x + I(x^2)", {"x": X, "y": X**2 + NOISE})
    assert "not give enough evidence of an association" not in page.text


def test_equal_group_means_without_an_intercept_are_not_called_an_association(report):
    assert "significant association" not in report("y ~ 0 + g", {"g": GROUP, "y": 9 + NOISE}).text


def test_a_predictor_made_from_the_response_is_pointed_out(report):
    spec = {"data": {"derive": {"log_y": "log(y)"}}, "models": "log_y ~ ."}
    assert "The predictor y shares its source with the response" in report(spec, {"x": X, "y": X + NOISE}).text


def test_a_stand_in_is_named_for_shapiro_wilk(report):
    x = np.arange(5001.0)
    assert "Jarque–Bera test stands in for the Shapiro–Wilk test" in report("y ~ x", {"x": x, "y": x + np.sin(x)}).text
