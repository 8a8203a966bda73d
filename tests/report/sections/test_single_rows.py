"""What a report says of single rows, and of a trial whose doses are repeated."""

import numpy as np
import pytest
from scipy import special

from regreport.engine.influence import rows_turning_a_test

X = np.arange(1.0, 41)
NOISE = np.random.default_rng(4).permutation(special.ndtri((X - 0.5) / 40))
DOSE = np.repeat(np.arange(10.0), 4)
TRIAL = {"x": DOSE, "y": 30 - (DOSE - 6) ** 2 + NOISE}
CURVES = {"models": {"line": "y ~ x", "curve": "y ~ x + I(x^2)"}, "compare": [["line", "curve"]]}


def t_of_slope(x, y):
    r = np.corrcoef(x, y)[0, 1]
    return abs(r) * np.sqrt((len(x) - 2) / (1 - r**2))


@pytest.mark.parametrize(("margin", "furthest"), [(-0.01, np.argmin), (0.01, np.argmax)])
def test_the_row_that_turns_a_test_is_the_one_that_refitting_finds(margin, furthest):
    y, design = X / 20 + NOISE, np.column_stack([np.ones(40), X])
    refitted = [t_of_slope(np.delete(X, at), np.delete(y, at)) for at in range(40)]
    row, _ = rows_turning_a_test(design, y, 2 * special.stdtr(38, -t_of_slope(X, y) - margin))[1]
    assert row == furthest(refitted)
    assert rows_turning_a_test(design, y, 1e-30) == {}


def test_a_row_that_decides_a_test_is_named_whatever_its_distance(report):
    y = X / 20 + np.resize([1, -1, -1, 1], 40)  # no Cook's distance reaches 4/n
    alpha = 2.02 * special.stdtr(38, -t_of_slope(X, y))
    assert "ceases to be significant" in report({"models": "y ~ x", "alpha": float(alpha)}, {"x": X, "y": y}).text


def test_an_outlier_is_given_with_what_it_does(report):
    y = X / 4 + NOISE + 20 * (X == 40)
    before, after = np.polyfit(X, y, 1)[0], np.polyfit(X[:-1], y[:-1], 1)[0]
    text = report("y ~ x", {"x": X, "y": y}).text
    assert f"that of x goes from {before:.3f} to {after:.3f}" in text
    assert "the residuals pass the test of normality (p = " in text
    assert "adding the square" not in text


def test_a_trial_listed_by_dose_has_no_order_and_no_single_highest_leverage(report):
    text = report(CURVES, TRIAL).text
    assert "Autocorrelation is not tested" in text
    assert "Durbin" not in text
    assert "The highest leverage" not in text
    assert "Durbin" in report({**CURVES, "tests": ["durbin_watson"]}, TRIAL).text


def test_a_thesis_sets_out_the_tests_once_for_the_curve_that_replaces_a_line(report):
    text = report({**CURVES, "report": {"template": "thesis"}}, TRIAL).text
    assert text.count("This test asks whether the residuals of the regression are normally") == 1
    assert "The curve in the model is therefore taken as adequate" in text


def test_a_thesis_reads_the_arch_in_its_scatterplot(report):
    assert "form an arch" in report({"models": "y ~ x", "report": {"template": "thesis"}}, TRIAL).text
