"""Expected values are R's: summary, car::Anova, and lmtest::coeftest with sandwich::vcovHC."""

import pandas as pd
import pytest
from pytest import approx

import regreport

DATA = pd.DataFrame(
    {
        "x": range(1, 13),
        "y": [1, 2, 1, 2, 2, 1, 2, 3, 2, 3, 4, 14],
        "count": [2, 30, 1, 4, 41, 3, 9, 60, 2, 8, 55, 20],
        "group": list("abc") * 4,
    }
)


def fitted(formula, **keys):
    return regreport.run({"models": {"formula": formula, **keys}}, DATA).results["models"]["model"]


@pytest.mark.parametrize(
    ("keys", "test", "p", "significant"),
    [({}, "f", 0.026518188, True), ({"standard_errors": "hc3"}, "robust_f", 0.18181678, False)],
)
def test_a_finding_rests_on_the_standard_errors_of_its_model(keys, test, p, significant):
    model = fitted("y ~ x", **keys)
    for found in (model["findings"]["x"], model["coefficient_findings"]["x"], model["overall_finding"]):
        assert (found["p_value"], found["significant"]) == (approx(p), significant)
    assert (model["findings"]["x"]["test"], model["findings"]["x"]["direction"]) == (test, "positive")


def test_overdispersed_counts_are_judged_by_quasi_poisson_and_keep_their_poisson_table():
    model = fitted("count ~ x", fit="poisson")
    term, coefficient = model["findings"]["x"], model["coefficient_findings"]["x"]
    assert (term["test"], term["p_value"], term["significant"]) == ("quasi_f", approx(0.33253502, rel=1e-4), False)
    assert (coefficient["std_error"], coefficient["p_value"]) == approx((0.095619712, 0.340045280), rel=1e-4)
    assert model["coefficients"]["x"]["p_value"] == approx(9.2577e-07, rel=1e-3)


def test_a_factor_of_several_columns_has_no_direction():
    assert fitted("y ~ group")["findings"]["group"]["direction"] is None


@pytest.mark.parametrize("fit", ["lts", "loess"])
def test_a_fit_without_tests_decides_nothing(fit):
    found = fitted("y ~ x", fit=fit)["findings"]["x"]
    assert (found["test"], found["p_value"], found["significant"]) == (None, None, None)


def test_the_overall_test_that_decides_has_its_critical_value():
    """R's qchisq(0.95, 1) and qf(0.95, 1, 10)."""
    events, counts = fitted("I(y > 1) ~ x", fit="logistic"), fitted("count ~ x", fit="poisson")
    assert events["deviance_tests"]["overall"]["critical"] == approx(3.841459)
    assert counts["overdispersion"]["quasi_poisson"]["overall"]["critical"] == approx(4.964603)
