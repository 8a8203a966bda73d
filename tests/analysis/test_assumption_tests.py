"""What the reference cases leave out: critical values, weights, skips, and which tests a verdict rests on."""

import numpy as np
import pandas as pd
import pytest

SKEWED = pd.DataFrame({"y": np.abs(np.sin(np.arange(1.0, 61) ** 2))})


def test_critical_values_equal_rs(fit, cars):
    tests = fit(cars, "mpg ~ wt + hp", tests="all")["tests"]
    wanted = {"reset": 3.3541308285, "glejser": 2.0452296421, "bonferroni_outlier": 3.5034228415}
    wanted |= {"grubbs": 2.7733452325, "breusch_pagan": -2 * np.log(0.05), "runs": 1.959963985}
    assert {name: tests[name]["critical"] for name in wanted} == pytest.approx(wanted)
    assert tests["goldfeld_quandt"]["critical"] == pytest.approx({"lower": 0.3210236089, "upper": 3.1150356932})


@pytest.mark.parametrize(
    ("name", "formula"),
    [
        ("shapiro_wilk", "mpg ~ wt"),
        ("kolmogorov_smirnov", "carb ~ am"),
        ("lilliefors", "mpg ~ wt + hp"),
        ("anderson_darling", "mpg ~ wt + hp"),
        ("grubbs", "mpg ~ wt + hp"),
    ],
)
def test_a_statistic_is_critical_at_its_own_p_value(fit, cars, name, formula):
    test = fit(cars, formula, tests=[name])["tests"][name]
    at_p = fit(cars, formula, tests=[name], alpha=test["p_value"])["tests"][name]
    assert at_p["critical"] == pytest.approx(test["statistic"])


def test_plain_ks_gets_lilliefors_beside_it_and_carries_no_verdict(fit):
    model = fit(SKEWED, "y ~ 1", tests=["kolmogorov_smirnov"])
    assert [test["p_value"] for test in model["tests"].values()] == pytest.approx([0.190298088613, 0.006751372418])
    verdict = model["assumptions"]["normality"]
    assert (verdict["passed"], verdict["rests_on"], verdict["tests_disagree"]) == (False, ["lilliefors"], True)
    assert "lilliefors" not in fit(SKEWED, "y ~ 1", tests=["kolmogorov_smirnov", "shapiro_wilk"])["tests"]


def test_ks_looks_at_both_sides_of_each_step(fit):
    found = [fit(data, "y ~ 1", tests=["kolmogorov_smirnov"])["tests"] for data in (SKEWED, -SKEWED)]
    assert found[0]["kolmogorov_smirnov"]["statistic"] == pytest.approx(found[1]["kolmogorov_smirnov"]["statistic"])


def test_ks_is_not_exact_when_residuals_tie(fit):
    assert not fit(SKEWED.round(1), "y ~ 1", tests=["kolmogorov_smirnov"])["tests"]["kolmogorov_smirnov"]["exact"]


def test_no_verdict_rests_on_the_chi_square_outlier_test(fit, cars):
    for tests, passed in ((["chi_square_outlier"], None), (["chi_square_outlier", "grubbs"], True)):
        model = fit(cars, "mpg ~ wt + hp", tests=tests)
        assert model["tests"]["chi_square_outlier"]["passed"] is False
        assert model["assumptions"]["no_outliers"]["passed"] is passed


@pytest.mark.parametrize(
    ("formula", "name", "reason"),
    [
        ("mpg ~ hp + I(hp^2) + wt", "lack_of_fit", "curve_in_model"),
        ("qsec ~ mpg + disp + hp + drat + wt + carb + gear", "white", "saturated"),
    ],
)
def test_a_test_that_says_nothing_about_the_model_carries_no_verdict(fit, cars, formula, name, reason):
    model = fit(cars, formula, tests=[name])
    assert model["tests"][name]["no_verdict"] == reason
    [verdict] = model["assumptions"].values()
    assert verdict["rests_on"] == (["reset"] if name == "lack_of_fit" else [])


def test_lack_of_fit_does_not_fail_a_correct_model_of_two_predictors(fit):
    x = np.repeat(np.arange(-3.0, 4), 6)
    noise = np.random.default_rng(1).normal(size=(2, len(x)))
    z = x**2 + noise[0]  # so y bends along x, though it is linear in x and z
    data = pd.DataFrame({"x": x, "z": z, "y": x + z + noise[1]})
    model = fit(data, "y ~ x + z", tests=["lack_of_fit"])
    assert model["tests"]["lack_of_fit"]["passed"] is False
    assert model["tests"]["lack_of_fit"]["no_verdict"] == "other_terms"
    assert model["assumptions"]["linearity"]["passed"] is True


def test_weighted_residuals_meet_unweighted_predictors(analyse, cars):
    """From R, with `weighted.residuals(m)` in each auxiliary `lm`."""
    tests = analyse(cars, {"formula": "mpg ~ wt + hp", "weights": "1 / wt"}, tests="all")["models"]["model"]["tests"]
    wanted = {"shapiro_wilk": 0.9331662186, "breusch_pagan": 2.035803143, "white": 7.907636011}
    wanted |= {"reset": 6.113815512, "bonferroni_outlier": 2.892978669}
    assert {name: tests[name]["statistic"] for name in wanted} == pytest.approx(wanted)
    assert tests["glejser"]["by_term"]["hp"]["statistic"] == pytest.approx(-0.697400496)
    assert tests["lack_of_fit"]["by_term"]["hp"]["statistic"] == pytest.approx(10.86414159)
    assert tests["vif"]["by_term"]["hp"]["vif"] == pytest.approx(1.876978784)
    assert tests["durbin_watson"]["no_bounds"] == "weights"


def test_cochrane_orcutt_is_tested_on_its_differenced_rows(analyse, fit, cars):
    model = analyse(cars, {"formula": "mpg ~ wt", "fit": "cochrane_orcutt"}, tests="all")["models"]["model"]
    plain = fit((cars - model["rho"] * cars.shift()).iloc[1:], "mpg ~ wt", tests="all")["tests"]
    for name in ("durbin_watson", "white", "reset", "grubbs"):
        assert model["tests"][name]["statistic"] == pytest.approx(plain[name]["statistic"])
    assert model["tests"]["grubbs"]["row"] == plain["grubbs"]["row"] + 1


def test_other_fits_have_only_the_vif(analyse, cars):
    tests = analyse(cars, {"formula": "carb ~ wt + hp", "fit": "poisson"})["models"]["model"]["tests"]
    assert tests.pop("vif")["by_term"]["wt"]["vif"] == pytest.approx(1.76662457927)
    assert list(tests.values()) == [{"skipped": "not_for_this_fit"}] * 4


def test_condition_indices_equal_rs(fit, cars):
    dimensions = fit(cars, "mpg ~ wt + hp + disp")["tests"]["vif"]["dimensions"]
    assert [row["condition_index"] for row in dimensions] == pytest.approx([1, 5.460168007, 8.73176787, 19.573154846])
    assert dimensions[-1]["proportions"] == pytest.approx(
        {"(Intercept)": 0.7615640373, "wt": 0.9354356154, "disp": 0.8157594638}
    )


@pytest.mark.parametrize(
    ("rows", "formula", "name", "reason"),
    [
        (7, "mpg ~ wt", "anderson_darling", "small_sample"),
        (7, "mpg ~ wt + hp", "goldfeld_quandt", "too_few_rows"),
        (32, "mpg ~ factor(carb)", "park", "zero_residual"),
        (32, "mpg ~ am", "lack_of_fit", "no_repeats"),
        (32, "mpg ~ 1", "glejser", "no_predictors"),
    ],
)
def test_skips(fit, cars, rows, formula, name, reason):
    assert fit(cars.head(rows), formula, tests=[name])["tests"] == {name: {"skipped": reason}}


def test_white_stops_at_thirty_predictors(fit):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(600, 32))).add_prefix("x")
    assert fit(frame, "x0 ~ .", tests=["white"])["tests"]["white"] == {"skipped": "too_many_columns"}
    assert fit(frame, "x0 ~ . - x1", tests=["white"])["tests"]["white"]["df"] == 30 + 30 * 31 / 2


def test_no_test_notices_a_shift_or_a_change_of_unit(fit, cars):
    moved = cars.assign(mpg=cars.mpg * 1e6 + 5e7, wt=cars.wt * 1e-4 + 3, hp=cars.hp + 1e5)
    before, after = (fit(data, "mpg ~ wt + hp", tests="all")["tests"] for data in (cars, moved))
    for name in before.keys() - {"vif"}:
        p_values = [[row["p_value"] for row in t.get("by_term", {"": t}).values()] for t in (before[name], after[name])]
        assert p_values[0] == pytest.approx(p_values[1], rel=1e-5), name


def test_the_described_rows_are_few_and_include_each_measures_extreme(fit):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(2000, 2)), columns=["x", "y"])
    model = fit(frame, "y ~ x")
    described = {row["row"] for row in model["flagged"]["rows"]}
    assert len(described) == 20 < model["flagged"]["count"]
    assert {flag["rows"][0] for flag in model["unusual_rows"].values()} <= described
