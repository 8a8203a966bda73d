"""Directions and sizes where two features meet. The noise is orthogonal to every column, so the truth is known."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

import regreport

X, Z, NOISE = np.array([*product([1.0, 2, 3, 4, 5, 6], [1.0, 2, 4], [-0.1, 0.1])]).T
RISING = {"x": X, "z": Z, "g": np.where(X > 3, "a", "b"), "y": 10 + X + Z + NOISE}
DERIVED = {"inverse": "1 / x", "low": "ifelse(x < 4, 1, 0)", "is_a": "ifelse(g == 'a', 1, 0)", "xz": "x * z"}


def stating(formula, term, direction, template="assignment", **derive):
    hypotheses = {"H1": {"term": term, "direction": direction}}
    data = {"derive": DERIVED | derive}
    return {"models": formula, "hypotheses": hypotheses, "data": data, "report": {"template": template}}


@pytest.mark.parametrize(
    ("formula", "term", "direction", "named"),
    [
        ("y ~ I(1/x) + z", "I(1/x)", "negative", "1/x"),
        ("y ~ inverse + z", "x", "positive", "x"),
        ("y ~ low + z", "x", "positive", "x"),
        ("y ~ I(x < 4) + z", "x", "positive", "x"),
        ("y ~ g + z", "g", "negative", "g (b compared with a)"),
        ("y ~ is_a + z", "g", "positive", "is_a"),
    ],
)
def test_the_table_and_the_conclusion_give_a_direction_of_the_same_variable(report, formula, term, direction, named):
    text = report(stating(formula, term, direction), RISING).text
    assert f"{named} has a {direction} effect on y" in text
    assert f"The effect of {named} on y is {direction} and significant (H1 is supported)." in text


def test_a_response_derived_as_a_negative_logarithm_keeps_its_own_direction(report):
    text = report(stating("ph ~ x + z", "x", "negative", ph="-log10(y)"), RISING).text
    assert "of x on ph is negative and significant (H1 is supported)." in text and "goes with a fall of about" in text


@pytest.mark.parametrize("template", ["assignment", "thesis"])
def test_a_product_made_by_hand_is_a_whole_test_of_the_moderation(report, template):
    text = report(stating("y ~ x + z + xz", "xz", "positive", template), RISING | {"y": X * Z + NOISE}).text
    assert "z strengthens the positive effect of x on y" in text
    assert not any(words in text for words in ("H1 is no test", "only one of the terms", "one part of"))


def test_another_model_is_held_to_the_same_tail(cars):
    """In R, two-tailed: hp has p = 0.0015 beside wt, and 0.2441 with qsec too."""
    models = {"full": "mpg ~ wt + hp + qsec", "short": "mpg ~ wt + hp"}
    hypotheses = {"H1": {"term": "hp", "model": "full", "direction": "negative", "one_tailed": True}}
    for alpha, differing in ((0.15, []), (0.1, ["short"])):
        found = regreport.run({"models": models, "hypotheses": hypotheses, "alpha": alpha}, cars).results
        assert found["hypotheses"]["H1"]["differs_in"] == differing


@pytest.mark.parametrize("terms", ["x + I(x^2)", "poly(x, 2)", "x + square"])
def test_a_peak_between_two_doses_is_read_from_the_curve(terms):
    x, noise = np.array([*product([0.0, 50, 100, 150], [-1, 1])]).T
    data = pd.DataFrame({"x": x, "y": 100 - (x - 75) ** 2 / 100 + noise})
    results = regreport.run({"models": f"y ~ {terms}", "data": {"derive": {"square": "x^2"}}}, data).results
    (size,) = results["conclusion"]["importance"]["model"]["variables"]["x"]["sizes"]
    assert (size["shape"], size["end"], size["after"]) == ("peak", pytest.approx(75), pytest.approx(100))
    if "square" not in terms:
        assert results["models"]["model"]["curve"]["highest"] == pytest.approx({"x": 75, "y": 100})


def test_held_out_errors_are_not_set_against_training_errors_that_are_undefined(report):
    x = np.arange(20.0)
    data = {"x": x, "y": np.exp(x / 4)}
    spec = {"models": "I(y^2) ~ x", "data": {"split": {"train": 0.9, "test": 0.1}}}
    errors = regreport.run(spec, pd.DataFrame(data)).results["models"]["model"]["errors"]
    assert errors["train"]["rmse"] is None and errors["test"]["rmse"] and "exceeds_training" not in errors["test"]
    assert "accuracy is lost" not in report(spec, data).text
