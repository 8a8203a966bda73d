"""A lesson claims of its figures and its numbers only what holds."""

import numpy as np
import pytest

from regreport.engine.patterns import find_spread

X = np.arange(1.0, 41)
SIGNS = np.resize([1, -1, -1, 1], 40)


def lesson(models="y ~ x", **more):
    return {"models": models, "report": {"template": "tutorial"}, **more}


def test_one_large_residual_is_not_said_to_make_them_all_long(report):
    text = report(lesson(), {"x": X, "y": X + SIGNS + 200 * (X == 20)}).text
    assert "is no larger than SSE (c), so the model explains at most half" in text


def test_a_spread_that_is_widest_in_the_middle_is_named_in_few_rows():
    """Half of the middle rows are three times as far out as the rest."""
    sizes = np.where((X > 13) & (X < 28) & (X % 2 == 0), 3.0, 1.0) * np.resize([0.4, 1, 1.6], 40)
    found = find_spread(X, SIGNS * sizes)
    assert (found.shape, found.clear) == ("middle", False)


@pytest.mark.parametrize("template", ["assignment", "thesis", "tutorial"])
def test_a_rejection_of_no_known_shape_does_not_deny_the_figure(report, template):
    """The spread differs between two groups that have the same fitted values."""
    x, group = np.repeat(X, 2), np.resize(["a", "b"], 80)
    frame = {"x": x, "g": group, "y": 20 + x + np.repeat(SIGNS, 2) * np.where(group == "a", 1, 4)}
    text = report({"models": "y ~ x + g", "tests": "breusch_pagan", "report": {"template": template}}, frame).text
    assert "any uneven spread shows as stretches" in text
    assert "does not clearly widen" not in text
    assert "square root" not in text


def test_a_turning_point_outside_the_data_is_no_prediction(report):
    text = report(lesson("y ~ x + I(x^2)"), {"x": X, "y": (X + 20) ** 2 + SIGNS}).text
    assert "The curve rises throughout the data" in text
    assert "is lowest at" not in text
    assert "at which the curve turns" not in text


def test_a_comparison_says_when_autocorrelation_matters(report):
    x = np.random.default_rng(1).permutation(X)
    frame = {"x": x, "y": x + np.sin(X / 3)}
    text = report(lesson({"line": "y ~ x", "curve": "y ~ x + I(x^2)"}), frame).text
    assert "The autocorrelation matters only if the rows have a real order" in text
