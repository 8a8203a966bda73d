"""The statistics quoted are R's: lmtest's `resettest` and `bptest`, and `predict`."""

import numpy as np
import pandas as pd

from regreport.core.bundled import bundled

HALD = pd.read_csv(bundled("specs") / "data" / "hald.csv").drop(columns="obs")
CURVE = {"models": {"line": "mpg ~ hp", "curve": "mpg ~ hp + I(hp^2)"}, "choose": "aic"}
X = np.arange(1.0, 61)
FAN = {"x": X, "y": 5 + 2 * X + 0.3 * X * np.sin(2.4 * X)}


def test_the_rejected_line_is_shown_with_its_test(report, cars):
    page = report(CURVE, cars)
    assert "linearity (RESET test: F(2, 28) = 9.247" in page.text
    assert "the curve model follows the bend in the data, which the line model misses" in page.text
    assert "hat(mpg) = 30.0989 − 0.0682 hp" in page.equations


def test_new_cases_are_printed_once_and_the_widest_gap_is_read(report, cars):
    page = report(CURVE | {"predict": {"rows": [{"hp": 100}, {"hp": 400}]}}, cars)
    assert "differ most for hp = 400, where the line model gives 2.81 and the curve model gives 22.42" in page.text
    assert page.text.count("for new cases, with") == 1


def test_a_long_grid_is_drawn_and_its_table_is_optional(report, cars):
    spec = {"models": "mpg ~ wt + factor(am)", "predict": {"grid": ["wt", "am"]}, "data": {"types": {"am": "factor"}}}
    assert "Predictions of the model for" not in report(spec, cars).text
    assert len(report(spec | {"report": {"sections": ["fitted_values"]}}, cars).table("for new cases")) == 20


def test_weights_are_explained_by_the_variance_and_shown_before_and_after(report):
    page = report({"models": {"formula": "y ~ x", "weights": "1 / x^2"}}, FAN)
    assert "violates the assumption of constant variance (Breusch–Pagan test: BP = 24.806" in page.text
    assert page.table("The original model and")["Breusch–Pagan test"]["Original"].startswith("BP = 24.806")
    assert "fan out as the fitted value grows. After the remedy, that pattern is gone" in page.text


def test_the_only_winner_is_the_model_that_the_conclusion_rests_on(report):
    """x1 + x2 + x4 has the lowest AIC, and a VIF of 18.9."""
    spec = {"models": {"large": "y ~ x1 + x2 + x4", "small": "y ~ x1 + x2"}, "choose": "aic", "tests": ["vif"]}
    text = report(spec, HALD).text
    assert "Small model (chosen)" in text and "Large model (chosen)" not in text and "was chosen because" not in text


def test_a_term_that_enters_and_leaves_is_named(report):
    select = {"method": "both", "by": "p_value", "enter": 0.1, "remove": 0.15}
    assert "x4 enters and is later removed" in report({"models": {"formula": "y ~ .", "select": select}}, HALD).text


def test_a_thesis_names_the_row_that_decides_a_hypothesis(report, cars):
    spec = {"models": {"formula": "mpg ~ wt + am + qsec", "weights": "1 / wt"}, "report": {"template": "thesis"}}
    assert "becomes significant, and H2 is supported" in report(spec, cars).text
