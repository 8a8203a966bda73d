import numpy as np
import pandas as pd
import pytest


def test_the_vif_verdict_follows_the_number(fit, cars):
    formula = "mpg ~ wt + disp + hp + factor(cyl)"
    model = fit(cars, formula)
    by_term = model["tests"]["vif"]["by_term"].values()
    from_r = [5.3682711591, 12.90088657881, 3.53125401341, 8.99301510538]
    assert [term["vif"] for term in by_term] == pytest.approx(from_r)
    assert [term["passed"] for term in by_term] == [True, False, True, True]
    assert model["assumptions"]["no_collinearity"]["passed"] is False
    assert fit(cars, formula, vif_limit=13)["assumptions"]["no_collinearity"]["passed"] is True


@pytest.mark.parametrize("extra", ["wt:hp", "I(wt^2)", "I(wt * hp)"])
def test_products_and_powers_are_left_out_of_the_vif_verdict(fit, cars, extra):
    vif = fit(cars, f"mpg ~ wt + hp + {extra}")["tests"]["vif"]
    assert vif["by_term"][extra]["vif"] > 10
    assert (vif["passed"], vif["by_term"]["wt"]["judged"]) == (True, pytest.approx(1.76662457927))


@pytest.mark.parametrize(
    ("right", "reason"), [("wt", "one_predictor"), ("1", "no_predictors"), ("0 + wt + hp", "no_intercept")]
)
def test_a_skipped_test_gives_its_reason_and_no_verdict(fit, cars, right, reason):
    model = fit(cars, f"mpg ~ {right}")
    assert model["tests"]["vif"] == {"skipped": reason}
    assert model["assumptions"]["no_collinearity"]["passed"] is None


def test_jarque_bera_stands_in_above_5000_rows_unless_tests_are_listed(fit):
    frame = pd.DataFrame(np.random.default_rng(0).uniform(size=(5001, 2)), columns=["x", "y"])
    model = fit(frame, "y ~ x")
    assert model["tests"]["jarque_bera"]["stands_in_for"] == "shapiro_wilk"
    assert model["assumptions"]["normality"]["passed"] is False
    assert fit(frame, "y ~ x", tests=["shapiro_wilk"])["tests"] == {"shapiro_wilk": {"skipped": "too_many_rows"}}


@pytest.mark.parametrize("formula", ["mpg ~ wt", "mpg ~ 0 + wt"])
def test_breusch_pagan_is_koenkers_and_always_has_a_constant(fit, cars, formula):
    x = np.column_stack([cars.wt] if "0" in formula else [np.ones(32), cars.wt])
    squares = (cars.mpg - x @ np.linalg.lstsq(x, cars.mpg)[0]) ** 2
    test = fit(cars, formula)["tests"]["breusch_pagan"]
    assert (test["statistic"], test["df"]) == pytest.approx((32 * np.corrcoef(squares, cars.wt)[0, 1] ** 2, 1))


def test_alpha_decides(fit, cars):
    # R's p-value is 0.1044.
    verdicts = [fit(cars, "mpg ~ wt", alpha=alpha)["tests"]["shapiro_wilk"]["passed"] for alpha in (0.10, 0.11)]
    assert verdicts == [True, False]
