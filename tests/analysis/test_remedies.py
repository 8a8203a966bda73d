"""Expected values are R's: lm, car::powerTransform, MASS::boxcox and the sandwich package, on airquality."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import regreport
from regreport.core.bundled import bundled

AIR = pd.read_csv(bundled("specs") / "data" / "airquality.csv")


def fitted(formula="Ozone ~ Temp + Wind", spec=None, data=AIR, **keys):
    return regreport.run({"models": {"formula": formula, **keys}, **(spec or {})}, data).results["models"]["model"]


def column(model, key):
    return [row[key] for row in model["coefficients"].values()]


def test_box_cox_finds_the_power_and_fits_it_as_printed():
    model = fitted(transform="box_cox")
    found = model["box_cox"]
    assert found["power"] == approx(0.2690441883, abs=1e-5)
    assert (found["lower"], found["upper"]) == approx((0.1248, 0.4229), abs=2e-4)
    assert (found["p_value_none"], found["p_value_log"]) == approx((8.56997466e-17, 0.0001750746376), rel=1e-5)
    assert model["response"] == "(Ozone^0.269 - 1)/0.269"
    assert column(model, "estimate") == approx([-3.36980277, 0.1381525931, -0.1559220511])
    first = model["first_rows"][0]  # Ozone is 41 at a Temp of 67 and a Wind of 7.4
    assert first["observed"] == approx(41)
    assert first["fit"] == approx((1 + 0.269 * (-3.36980277 + 0.1381525931 * 67 - 0.1559220511 * 7.4)) ** (1 / 0.269))


@pytest.mark.parametrize("power", [-1, 0, 0.5])
def test_box_cox_recovers_a_known_power(power):
    x = np.linspace(1, 9, 200)
    line = x + 0.01 * np.sin(37 * x)
    y = np.exp(line) if power == 0 else line ** (1 / power)
    model = fitted("y ~ x", data=pd.DataFrame({"x": x, "y": y}), transform="box_cox")
    assert model["box_cox"]["power"] == approx(power, abs=0.01)
    assert model["original_response"] == "y"


@pytest.mark.parametrize(
    ("kind", "errors"),
    [
        ("hc0", [21.51869407, 0.1956071507, 0.8617792244]),
        ("hc1", [21.80246933, 0.198186697, 0.8731438369]),
        ("hc2", [21.97575883, 0.1994452138, 0.8838527784]),
        ("hc3", [22.44861594, 0.2034038245, 0.906838296]),
        ("newey_west", [21.45938197, 0.2046328495, 0.8863727459]),
    ],
)
def test_robust_standard_errors(kind, errors):
    assert column(fitted(standard_errors=kind), "std_error") == approx(errors)


def test_every_f_test_uses_the_robust_errors_too():
    model = fitted(standard_errors="hc3")
    assert model["f"]["statistic"] == approx(85.22871314)
    assert [row["statistic"] for row in model["anova"]["partial"].values()] == approx([81.84681981, 11.35278237])


def test_weighted_least_squares():
    model = fitted(weights="Wind", spec={"predict": {"rows": [{"Temp": 80, "Wind": 5}]}})
    assert column(model, "estimate") == approx([-73.35796856, 1.711440962, -1.967694116])
    assert column(model, "std_error") == approx([19.79201607, 0.2125116565, 0.5476888852])
    assert [model[key] for key in ("r2", "adj_r2", "sigma", "aic")] == approx(
        [0.5367514061, 0.5285523159, 59.96757682, 1026.70462]
    )
    assert model["most_influential"]["cooks_distance"] == approx(0.3266886771)
    assert [model["predictions"][0][key] for key in ("fit", "lower", "upper")] == approx(
        [53.71883778, 0.1220047751, 107.3156708]
    )
    both = fitted(weights="Wind", standard_errors="hc3")
    assert column(both, "std_error") == approx([19.15285963, 0.1943780667, 0.7347028639])


def test_a_case_without_its_weight_gets_a_confidence_interval():
    model = fitted("Ozone ~ Temp", weights="Wind", spec={"predict": {"rows": [{"Temp": 80}]}})
    assert model["predictions_interval"] == "confidence"


def test_cochrane_orcutt():
    model = fitted("Temp ~ Wind", fit="cochrane_orcutt")
    assert (model["rho"], model["n"]) == (approx(0.8029196222), 152)
    assert column(model, "estimate") == approx([80.65801983, -0.2654905805])
    assert column(model, "std_error") == approx([2.512398993, 0.1163049553])
    assert model["remedy"]["original"]["assumptions"]["independence"]["passed"] is False


def test_rows_are_excluded_by_rule_and_the_full_fit_stays_beside_the_refit():
    model = fitted(exclude="outliers")
    assert model["excluded_rows"] == [30, 62, 86, 117]
    assert column(model, "estimate") == approx([-93.24056978, 1.945192853, -1.894384379])
    assert (model["n"], model["remedy"]["original"]["n"], model["rows_incomplete"]) == (112, 116, 37)
    assert fitted(exclude="influential")["excluded_rows"] == [9, 18, 30, 48, 62, 99, 117]


def test_a_refit_is_chosen_only_by_name():
    models = {"trimmed": {"formula": "Ozone ~ Temp", "exclude": [117]}, "whole": "Ozone ~ Temp"}
    assert regreport.run({"models": models}, AIR).results["chosen"] == "whole"
    assert regreport.run({"models": models, "choose": "trimmed"}, AIR).results["chosen"] == "trimmed"


def test_a_logarithm_mends_errors_that_grow_with_the_mean():
    x = np.repeat(np.linspace(0, 3, 40), 4)
    data = pd.DataFrame({"x": x, "y": np.exp(x + np.tile([-0.3, 0.1, 0.3, -0.1], 40))})
    assert "constant_variance" in fitted("log(y) ~ x", data=data)["remedy"]["mended"]
    assert "constant_variance" in fitted("y ~ x", data=data, standard_errors="hc3")["remedy"]["allowed_for"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"weights": "Wind - 8"}, "are zero or negative in rows 1, 2"),
        ({"weights": "Wnd"}, "weights: no column `Wnd`; did you mean `Wind`?"),
        ({"exclude": [5]}, "exclude: the model does not use row 5"),
        ({"exclude": "worst"}, "not a list of row numbers"),
        ({"formula": "I(Ozone - 20) ~ Temp", "transform": "box_cox"}, "transform: Box-Cox needs a positive response"),
        ({"fit": "huber", "weights": "Wind"}, "`weights` does not go with `fit: huber`"),
    ],
)
def test_a_remedy_that_cannot_apply_is_a_problem(keys, message):
    (problem,) = regreport.check({"models": {"formula": "Ozone ~ Temp", **keys}}, AIR)
    assert message in str(problem)


def test_robust_errors_leave_the_intervals_of_predictions_as_in_r():
    data = pd.read_csv(bundled("specs") / "data" / "stackloss.csv")
    spec = {"predict": {"rows": [{"Air.Flow": 75}], "interval": "confidence"}}
    [case] = fitted("stack.loss ~ Air.Flow", spec, data, standard_errors="hc3")["predictions"]
    assert (case["lower"], case["upper"]) == approx((28.81396732, 35.96838029))


def test_listed_rows_go_before_anything_is_learned():
    """From R, on `d[-rows, ]`. With every row, step() keeps wt, qsec and drat."""
    plant, cars = (pd.read_csv(bundled("specs") / "data" / f"{name}.csv") for name in ("stackloss", "mtcars"))
    scaled = fitted("stack.loss ~ scale(Air.Flow)", data=plant, exclude=[1, 3])
    assert column(scaled, "estimate") == approx([15.210526316, 6.432418986])
    selected = fitted("mpg ~ wt + hp + qsec + drat", data=cars, select="backward", exclude=[17, 18, 20])
    assert selected["terms"] == ["wt", "hp"]


@pytest.mark.parametrize(("dropped", "original"), [([], "y ~ x"), (["x"], "y ~ lx")])
def test_the_original_undoes_a_predictor_that_derive_has_transformed(dropped, original):
    data = pd.DataFrame({"x": [1.0, 2, 3, 5, 8, 13], "y": [2.0, 3, 5, 6, 11, 15]})
    spec = {"data": {"derive": {"lx": "log(x)"}, "drop": dropped}, "models": "log(y) ~ lx"}
    assert regreport.run(spec, data).results["models"]["model"]["remedy"]["original"]["formula"] == original
