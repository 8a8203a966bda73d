"""Which verdicts a report gives on linearity, order and collinearity, and what it says of a violation."""

import numpy as np
import pandas as pd
import pytest
from scipy import special

import regreport
from regreport.core.bundled import bundled
from regreport.grading.issuing.settings import _tests

CARS = pd.read_csv(bundled("specs") / "data" / "mtcars.csv")
X = np.arange(1.0, 61)
NOISE = np.random.default_rng(4).permutation(special.ndtri((X - 0.5) / 60))
PLACES = [a + b for a in "ABCDEF" for b in "aeiouyrlnm"]
THESIS = {"models": "y ~ x", "report": {"template": "thesis"}}


def entry(spec, data):
    return regreport.run(spec, pd.DataFrame(data)).results["models"]["model"]


def test_a_thesis_fails_a_parabola_that_the_lack_of_fit_test_misses():
    x = np.concatenate([X[:54], X[10:16]])
    y = x + (x - 27) ** 2 / 150 + NOISE * np.where(X > 54, 3, 1)
    found = entry(THESIS, {"x": x, "y": y})
    assert found["tests"]["lack_of_fit"]["passed"]
    assert found["assumptions"]["linearity"]["rests_on"] == ["lack_of_fit", "reset"]
    assert found["assumptions"]["linearity"]["passed"] is False
    assert "reset" not in _tests(found, None)  # keys that were issued without it still hold


def test_one_close_tie_does_not_fail_a_line(report):
    x, y = np.append(X, 7), np.append(X + NOISE, 7.001 + NOISE[6])
    found = entry(THESIS, {"x": x, "y": y})
    assert found["tests"]["lack_of_fit"]["passed"] is False
    assert found["assumptions"]["linearity"]["passed"]
    assert "reset" not in _tests(found, None)
    assert "deviation from linearity is not used" in report(THESIS, {"x": x, "y": y}).text


def test_a_curve_along_a_predictor_that_reset_misses_is_pointed_out(report):
    z = np.random.default_rng(1).permutation(X)
    text = report("y ~ x + z", {"x": X, "z": z, "y": 9 * X + (z - 30.5) ** 2 / 100 + NOISE}).text
    assert "the residuals show one against z" in text
    assert "linearity passes its tests, but the residual plots leave it in some doubt" in text


def test_a_missed_curve_in_sorted_rows_is_not_blamed_on_time(report):
    text = report("y ~ x", {"x": X, "y": X + (X - 30.5) ** 2 / 30 + NOISE}).text
    assert "this is the missed curve showing again" in text
    assert "Newey" not in text


@pytest.mark.parametrize("formula", ["y ~ x + I(x^2)", "y ~ x + log(x)"])
def test_one_variable_in_several_forms_has_no_collinearity(report, formula):
    assert "VIF" not in report(formula, {"x": X, "y": X + NOISE}).text


def test_the_vifs_beside_an_interaction_come_from_one_model(report):
    """R: vif(lm(mpg ~ wt + hp + qsec, mtcars))."""
    table = report("mpg ~ wt * hp + qsec", CARS).table("Variance inflation")
    assert {term: row["VIF"] for term, row in table.items()} == {"wt": "2.530", "hp": "4.922", "qsec": "2.874"}


@pytest.mark.parametrize(
    ("columns", "is_moot"),
    [
        ({"name": PLACES}, True),
        ({"No": X, "name": PLACES, "tahun": 2023}, True),
        ({"name": PLACES, "year": 1960 + X}, False),
        ({"name": [f"Week {i}" for i in range(60)]}, False),
        ({"name": 1960 + X}, False),
        ({"name": ["Januari", "Februari", "Maret", "April", "Mei", "Juni", "Juli", "Agustus"]}, False),
    ],
)
def test_rows_that_are_named_and_follow_no_time_have_no_order(columns, is_moot):
    n = len(columns["name"])
    found = entry({"data": {"row_label": "name"}, "models": "y ~ x"}, {"x": X[:n], "y": NOISE[:n], **columns})
    assert found["assumptions"]["independence"].get("moot", False) is is_moot


def test_a_dated_series_gets_no_if(report):
    text = report("y ~ x", {"year": 1960 + X, "x": NOISE, "y": np.sin(X / 4) + NOISE}).text
    assert "As the errors are autocorrelated" in text
    assert "only if the rows have a real order" not in text


@pytest.mark.parametrize("template", ["assignment", "tutorial"])
def test_durbin_watsons_p_value_is_that_of_its_printed_hypothesis(report, template):
    """R: dwtest(lm(hp ~ qsec + wt, mtcars), alternative = "less")."""
    text = report({"models": "hp ~ qsec + wt", "report": {"template": template}}, CARS).text
    assert "The errors are negatively autocorrelated" in text
    assert "DW = 2.2136; p = 0.3344" in text


def test_an_assumption_that_the_spec_does_not_test_has_no_section(report):
    spec = {"models": "mpg ~ wt", "tests": ["reset", "shapiro_wilk"]}
    assert "in the order of the rows" not in report(spec, CARS).text
    assert "in the order of the rows" in report(spec | {"report": {"figures": ["independence"]}}, CARS).text


def test_a_violation_that_another_model_remedies_gets_no_advice(report):
    spec = {"models": {"line": "y ~ x", "curve": "y ~ x + I(x^2)"}}
    text = report(spec, {"x": NOISE, "y": NOISE**2 + np.sin(X**2) / 9}).text
    assert "This violation is dealt with by the curve model" in text
    assert "adding the square" not in text


def test_short_tails_get_no_transformation(report):
    text = report("y ~ x", {"x": X, "y": 99 + X + np.resize([5, -5, -5, 5], 60) + NOISE}).text
    assert "their short tails have little effect" in text
    assert "Further work" not in text


def test_a_thesis_sets_out_a_later_models_violation(report):
    z = np.random.default_rng(1).permutation(X)
    spec = {"models": {"a": "y ~ x + z", "b": "y ~ x * z"}, "report": {"template": "thesis"}}
    text = report(spec, {"x": X, "z": z, "y": X + z + X**2 * NOISE}).text
    assert text.count("Dependent variable: the absolute residual") == 2
    assert "With robust standard errors (HC3), which allow for this" in text
