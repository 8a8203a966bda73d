"""Robust standard errors where one row alone decides a coefficient."""

import numpy as np
import pandas as pd
import pytest

import regreport

KINDS = ["hc0", "hc1", "hc2", "hc3", "newey_west"]


def data(lone="z"):
    draw = np.random.default_rng(4)
    x = draw.uniform(1, 9, 21)
    return pd.DataFrame({"x": x, "g": [*"bc" * 10, lone], "y": x + draw.normal(size=21)})


def spec(kind, **more):
    return {"models": {"formula": "y ~ x + g", "standard_errors": kind}, **more}


def fitted(kind, lone="z"):
    return regreport.run(spec(kind), data(lone)).results["models"]["model"]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("lone", "untested"), [("z", ["gz"]), ("a", ["(Intercept)", "gb", "gc"])])
def test_what_rests_on_the_row_has_no_test(kind, lone, untested):
    model = fitted(kind, lone)
    for key in ("std_error", "p_value", "lower"):
        assert [name for name, row in model["coefficients"].items() if row[key] is None] == untested
    assert model["f"]["p_value"] is model["anova"]["partial"]["g"]["p_value"] is None
    assert model["anova"]["partial"]["x"]["p_value"] == pytest.approx(model["coefficients"]["x"]["p_value"])


def test_a_category_whose_rows_are_all_equal_has_no_test_either():
    frame = pd.DataFrame({"g": [*"aaabb"], "y": [1, 2, 4, 0.7, 0.7]})
    model = regreport.run({"models": {"formula": "y ~ 0 + g", "standard_errors": "hc1"}}, frame).results["models"]
    assert model["model"]["coefficients"]["gb"]["p_value"] is None


def test_the_other_errors_are_those_of_the_other_rows():
    rows = data()[:20]
    x = np.column_stack([np.ones(20), rows.x, rows.g == "c"])
    pulls = np.linalg.pinv(x)
    left_out = (rows.y - x @ pulls @ rows.y).to_numpy() / (1 - np.diag(x @ pulls))
    assert fitted("hc3")["coefficients"]["x"]["std_error"] == pytest.approx(np.linalg.norm(pulls[1] * left_out))


@pytest.mark.parametrize("template", ["assignment", "thesis", "tutorial", "summary"])
def test_the_report_says_why(report, template):
    text = report(spec("hc3", report={"template": template}), data()).text
    assert "A coefficient rests on row 21 alone" in text
    assert "cannot be estimated apart" not in text
