import numpy as np
import pandas as pd

from regreport.core.bundled import bundled

CARS = pd.read_csv(bundled("specs") / "data" / "mtcars.csv")
X = np.arange(1.0, 61)


def test_the_printed_cells_are_rs(report):
    page = report({"models": "mpg ~ wt + hp", "tests": "all"}, CARS)
    assert "The VIF of both wt and hp is 1.767 (tolerance 0.566)" in page.text
    row = page.table("Unusual rows")["31"]
    assert list(row.values()) == ["31", "high leverage, influential", "1.125", "0.394", "0.272", "0.908"]
    tests = page.table("Tests of the assumptions")
    assert list(tests["Independence"].values())[2:] == [
        "DW = 1.3624; p = 0.0206",
        "dL = 1.3093; dU = 1.5736",
        "Reject H0",
    ]
    assert tests["Normality"]["Critical region"].startswith("below 0.93")
    for words in (
        "above 2.773",  # Grubbs
        "That is the inconclusive zone",
        "the Lilliefors test, the Anderson–Darling test and the Jarque–Bera test do not reject",
        "† Shown for comparison",
        "There is no evidence of an outlier",
    ):
        assert words in page.text


def test_what_repeats_a_table_is_printed_only_on_request(report):
    asked = {"sections": ["default", "condition_indices"], "figures": ["default", "vif", "durbin_watson_zones"]}
    usual, full = (report({"models": "mpg ~ wt + qsec + drat", "report": r}, CARS).text for r in ({}, asked))
    for words in ("Condition indices of", "VIFs of", "Durbin–Watson decision zones", "The verdict rests on the VIF"):
        assert words in full
        assert words not in usual


def test_ks_and_lilliefors_are_both_printed_and_the_valid_one_decides(report):
    page = report({"models": "y ~ 1", "tests": "kolmogorov_smirnov"}, {"y": np.abs(np.sin(X**2))}, "id")
    for words in ("p = 0,1903", "p = 0,0068", "Uji Lilliefors menunjukkan", "normalitas tidak terpenuhi"):
        assert words in page.text
    assert "bebas outlier" not in page.text


def test_there_are_no_bounds_without_an_intercept(report):
    page = report("mpg ~ 0 + wt", CARS)
    assert "hold only for a model with an intercept" in page.text
    assert "dL (" not in page.text


def test_robust_errors_are_not_advised_twice(report):
    page = report({"models": {"formula": "y ~ x", "standard_errors": "hc3"}}, {"x": X, "y": X * np.sin(X**2)})
    assert "already allow for this" in page.text
    assert "or robust standard errors" not in page.text


def test_another_fit_says_which_of_the_named_tests_were_skipped(report):
    models = {"formula": "mpg ~ wt + hp", "fit": "huber"}
    assert "were skipped" not in report({"models": models}, CARS).text
    page = report({"models": models, "tests": ["reset", "durbin_watson", "vif"]}, CARS)
    assert "Durbin–Watson test, which are made for that method, were skipped" in page.text
    assert "The VIF of both wt and hp is 1.767" in page.text
