"""Fits whose usual figures would mislead."""

import numpy as np
import pandas as pd
import pytest

import regreport


def test_huber_goes_to_the_plane_that_most_rows_lie_on_and_tests_nothing(report):
    x = np.arange(1.0, 21)
    data = {"x": x, "w": np.sin(x), "y": 2 + x}
    data["y"][[2, 7, 8, 14, 17]] += [4, -3, 5, 2, 6]
    spec = {"models": {"m": {"formula": "y ~ x + w", "fit": "huber"}}}
    entry = regreport.run(spec, pd.DataFrame(data)).results["models"]["m"]
    assert entry["scale_collapsing"]
    assert [row["estimate"] for row in entry["coefficients"].values()] == [pytest.approx(2), pytest.approx(1), 0]
    assert [finding["significant"] for finding in entry["findings"].values()] == [None, None]
    assert entry["down_weighted"]["count"] == 5
    assert "the robust scale is zero" in report(spec, data).text


def test_overdispersion_is_a_violation_when_models_are_compared(report):
    t = np.arange(1, 41)
    data = {"k": np.round(np.exp(2 + 1.3 * np.sin(t * t))), "a": np.sin(t), "b": np.cos(t)}
    models = {
        name: {"formula": formula, "fit": "poisson"} for name, formula in (("one", "k ~ a"), ("two", "k ~ a + b"))
    }
    page = report({"models": models}, data)
    assert "The one and two models violate the assumption of no overdispersion." in page.text
    assert "No violation was found" not in page.text


def test_a_gamma_step_that_would_raise_the_aic_is_not_taken(report):
    """`drop1` promises 37.88 without c, but `AIC` is then 38.33, against 38.00 with it."""
    data = {
        "a": [2.0, -0.6, -2.0, 3.3, -0.3, -0.4, 1.0, 1.5, -0.2, -0.3, -0.9, 0.6, -2.8, -1.7],
        "b": [-2.6, -0.5, -0.2, 0.2, -0.7, 0.5, -0.2, 0.5, 0.5, -0.2, -0.3, 0.1, 1.0, 0.3],
        "c": [0.4, -0.2, -0.9, -0.4, -1.1, -0.2, 0.0, -0.5, 1.9, 1.0, 0.9, 0.7, -1.0, 0.7],
        "y": [9.17, 2.58, 0.08, 3.47, 0.23, 0.52, 0.83, 1.73, 0.34, 2.79, 1.2, 0.49, 0.11, 1.06],
    }
    model = {"formula": "y ~ a + b + c", "fit": "gamma", "select": "backward"}
    page = report({"models": model, "report": {"sections": ["selection", "traces"]}}, data)
    assert "did not lower the AIC once it was computed exactly. The final model has the terms a, b and c." in page.text
    assert page.table("AIC of every candidate")["c"]["1"] == "37.88"


def test_a_factor_that_matters_by_its_separated_category_is_given_no_other_size(report):
    data = {"g": ["a"] * 20 + ["b"] * 20 + ["c"] * 10, "y": [0, 1] * 19 + [1, 1] + [0] * 10}
    spec = {"models": {"m": {"formula": "y ~ g", "fit": "logistic"}}, "report": {"sections": ["conclusion"]}}
    text = report(spec, data).text
    assert "a significant association of y = 1 with g" in text
    assert "g = b" not in text
    assert "g (b)" not in text
