import numpy as np
import pandas as pd
import pytest

from regreport.core.problems import InputError


def test_a_sequential_f_divides_by_the_mean_square(fit, cars):
    anova = fit(cars, "mpg ~ wt + hp")["anova"]
    row = anova["sequential"]["hp"]
    assert row["statistic"] == pytest.approx(row["sum_sq"] / (anova["residual"]["sum_sq"] / 29))


def test_rmse_is_not_the_residual_standard_error(fit, cars):
    model = fit(cars, "mpg ~ wt")
    rss = np.polyfit(cars.wt, cars.mpg, 1, full=True)[1][0]
    assert (model["errors"]["train"]["rmse"], model["sigma"]) == pytest.approx(((rss / 32) ** 0.5, (rss / 30) ** 0.5))


def test_an_interval_is_judged_by_coverage_and_width(fit):
    # The mean is 0 and s is 2; with t(0.75, 4) = 0.7406971 the interval is ±1.62, which holds one row.
    model = fit(pd.DataFrame({"y": [-2, -2, 0, 2, 2]}), "y ~ 1", predict={"level": 0.5})
    width = 2 * 0.7406971 * 2 * 1.2**0.5
    assert model["prediction_interval"] == pytest.approx({"level": 0.5, "coverage": 0.2, "mean_width": width})


def test_a_combination_of_predictors_is_named_with_its_parts(fit, line):
    model = fit(line.assign(total=line.x + line.z), "y ~ x + z + total")
    assert model["aliased"] == {"total": ["x", "z"]}
    assert set(model["coefficients"]["total"].values()) == {None}
    assert model["tests"]["vif"]["passed"] is False


@pytest.mark.parametrize(("term", "column"), [("k", "k"), ("I(x > 50)", "I(x > 50)TRUE")])
def test_a_constant_predictor_is_not_estimable(fit, line, term, column):
    assert list(fit(line.assign(k=3), f"y ~ x + {term}")["aliased"]) == [column]


@pytest.mark.parametrize("rows", [20, 200_000])
def test_a_perfect_fit_is_reported_as_one(fit, rows):
    x = np.random.default_rng(0).normal(1000, 1, rows)
    model = fit(pd.DataFrame({"x": x, "y": 0.1 + 0.3 * x}), "y ~ x")
    assert (model["perfect_fit"], model["r2"], model["aic"], model["most_influential"]) == (True, 1, None, None)
    assert model["coefficients"]["x"]["estimate"] == pytest.approx(0.3)
    assert model["coefficients"]["x"]["p_value"] is None
    assert {test["skipped"] for test in model["tests"].values()} == {"perfect_fit"}
    assert {verdict["passed"] for verdict in model["assumptions"].values()} == {None}


def test_a_saturated_model_has_no_error_variance(fit, line):
    model = fit(line.head(3), "y ~ x + z")
    assert (model["df_residual"], model["sigma"], model["adj_r2"]) == (0, None, None)


def test_a_row_with_leverage_one_leaves_press_undefined(fit, line):
    model = fit(line, "y ~ x + I(x == 3)")
    assert (model["full_leverage_rows"], model["press"], model["predicted_r2"]) == (1, None, None)


def test_large_offsets_change_nothing(fit, line):
    r2 = np.corrcoef(line.x, line.y)[0, 1] ** 2
    assert fit(line.assign(x=line.x + 1e7, y=line.y + 1e9), "y ~ x")["r2"] == pytest.approx(r2)


def test_errors_too_large_to_square_are_undefined(fit, line):
    assert fit(line.assign(y=10 ** (14 * line.y)), "log(y) ~ x")["errors"]["train"]["mse"] is None


def test_the_first_of_equally_influential_rows_is_named(fit):
    frame = pd.DataFrame({"group": list("aabbbb"), "y": [0.3, 9.1, 5, 5.1, 5.2, 5.3]})
    assert fit(frame, "y ~ group")["most_influential"]["row"] == 1


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("y ~ log(x - 2)", "in rows 1, 2 .*`x` is 1"),
        ("I(0 * y) ~ x", "same in every row"),
        ("I(y + 1e15) ~ x", "rounding error"),
        ("y ~ I(x * 1e90):I(z * 1e90)", "outside the limits"),
        ("y ~ 0", "no coefficient"),
        ("y ~ factor(x)", "one for each row"),
        ("y ~ poly(x, 10) * z", "22 coefficients and only 20"),
        ("factor(x > 3) ~ z", "categories"),
    ],
)
def test_a_model_that_cannot_be_fitted_is_explained(fit, line, formula, message):
    with pytest.raises(InputError, match=message):
        fit(line, formula)


def test_an_impossible_value_in_an_unused_row_is_no_problem(fit, line):
    assert fit(line.assign(y=line.y.where(line.x > 2)), "y ~ log(x - 2)")["n"] == 18


def test_the_responses_own_source_is_pointed_out(fit, line):
    assert fit(line, "log_y ~ .", data={"derive": {"log_y": "log(y)"}})["from_response"] == ["y"]
    assert fit(line.assign(log_y=np.log(line.y).round(3)), "log_y ~ .")["from_response"] == ["y"]
    assert fit(line, "y ~ lag(y) + x")["from_response"] == []
