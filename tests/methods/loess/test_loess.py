"""Expected values are from R 4.5: loess(), and predict() with se = TRUE."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

from regreport.core.bundled import bundled
from regreport.core.problems import InputError

SIM1 = pd.read_csv(bundled("specs") / "data" / "sim1.csv")


@pytest.fixture
def smooth(analyse):
    def results(frame, formula="y ~ x", span=0.75, **spec):
        return analyse(frame, {"formula": formula, "fit": "loess", "span": span}, **spec)["models"]["model"]

    return results


def wave(rows, stretch):
    x = np.arange(1.0, rows + 1)
    return pd.DataFrame({"x": x, "y": np.sin(x / stretch) + np.cos(x**2)})


@pytest.mark.parametrize("formula", ["y ~ x", "y ~ 0 + x", "y ~ I(x * 1e90)", "y ~ I(x + 1000)"])
def test_one_predictor_on_any_scale(smooth, formula):
    entry = smooth(SIM1, formula, predict={"rows": [{"x": 4.5}, {"x": 10}, {"x": 10.01}]})
    assert (entry["sigma"], entry["equivalent_parameters"]) == approx((2.262411144, 4.193198179))
    assert [case["fit"] for case in entry["predictions"]] == approx([13.67173, 23.97961, None], abs=1e-5)
    assert entry["coefficients"] == {}


@pytest.mark.parametrize(("interval", "upper"), [("confidence", 39.949993765), ("prediction", 65.037549522)])
def test_two_predictors_with_intervals(smooth, air, interval, upper):
    rows = [{"Wind": 10, "Temp": 80}, {"Wind": 30, "Temp": 80}]
    entry = smooth(air, "Ozone ~ Wind + Temp", 0.6, predict={"rows": rows, "interval": interval})
    assert (entry["n"], entry["sigma"], entry["equivalent_parameters"]) == approx((116, 15.958765609, 13.344865821))
    inside, outside = entry["predictions"]
    assert (inside["fit"], inside["upper"]) == approx((32.511150144, upper))
    assert (outside["fit"], outside["upper"]) == (None, None)


def test_where_r_warns_the_fit_is_marked(smooth):
    entry = smooth(SIM1, span=0.3)
    assert (entry["sigma"], entry["equivalent_parameters"]) == approx((2.2676279688, 9.0383748915))
    assert (entry["singular"], entry["no_intervals"]) == (True, "singular")


def test_the_trace_is_exact_up_to_its_limit(smooth):
    entry = smooth(wave(1500, 200))
    assert (entry["sigma"], entry["equivalent_parameters"]) == approx((0.71003313358, 4.34249679664))
    entry = smooth(wave(20_001, 2000), predict={"rows": [{"x": 700.5}]})  # trace.hat = "approximate"
    assert (entry["sigma"], entry["equivalent_parameters"]) == approx((0.75838400834, 4.06283491836))
    assert entry["predictions"][0]["fit"] == approx(0.69573285368)
    assert (entry["exact_trace"], entry["no_intervals"]) == (False, "too_many_rows")


@pytest.mark.parametrize(
    ("formula", "span", "words"),
    [
        ("mpg ~ 1", 0.75, "1 to 4 numeric predictors"),
        ("mpg ~ .", 0.75, "1 to 4 numeric predictors"),
        ("mpg ~ wt + factor(cyl)", 0.75, "leave out factors"),
        ("mpg ~ wt * hp", 0.75, "cannot take the term `wt:hp`"),
        ("mpg ~ poly(wt, 2)", 0.75, "cannot take the term"),
        ("mpg ~ wt", 0.01, "raise `span` to 0.13 or more"),
        ("mpg ~ wt", 2, "must be at most 1"),
        ("mpg ~ cyl", 0.3, "14 rows have the same predictor values"),
    ],
)
def test_refusals(smooth, cars, formula, span, words):
    with pytest.raises(InputError, match=words):
        smooth(cars, formula, span)


def test_too_few_and_too_many_rows(smooth):
    for rows, words in ((3, "at least 4 complete rows"), (500_001, "at most 500,000 rows")):
        with pytest.raises(InputError, match=words):
            smooth(wave(rows, 1))
