import numpy as np
import pandas as pd
import pytest

from regreport.core.bundled import bundled
from regreport.report.sections.assumptions import account

CARS = pd.read_csv(bundled("specs") / "data" / "mtcars.csv")
X = np.arange(1.0, 61)


@pytest.fixture(autouse=True)
def _without_supporting_figures(monkeypatch):
    monkeypatch.setattr(account, "supporting_figures", lambda *_: [])


def test_the_printed_cells_are_rs(report):
    page = report({"models": "mpg ~ wt + hp", "tests": "all"}, CARS)
    assert page.table("Variance inflation")["wt"] == {"Term": "wt", "Tolerance": "0.5661", "VIF": "1.767"}
    row = page.table("rows that pass a cut-off")["31"]
    assert list(row.values()) == ["31", "high leverage and influential", "1.125", "0.3942", "0.2720", "0.9075"]
    assert page.table("Durbin–Watson zones")["dL ≤ DW ≤ dU"]["Values of DW"] == "1.3093 to 1.5736"
    for words in (
        "DW = 1.3624; p = 0.0206",
        "bounds leave the question open",
        "2.773; H0 is rejected if G is larger",
        "H0 is rejected by the Shapiro–Wilk test, but not by the Lilliefors test",
        "but the chi-square outlier test is not valid here",
        "There is no evidence of an outlier",
        "in Koenker’s studentized form",
    ):
        assert words in page.text


def test_ks_and_lilliefors_are_both_printed_and_the_valid_one_decides(report):
    page = report({"models": "y ~ 1", "tests": "kolmogorov_smirnov"}, {"y": np.abs(np.sin(X**2))}, "id")
    for words in ("p = 0,1903", "p = 0,0068", "berbeda dengan uji Lilliefors", "normalitas tidak terpenuhi"):
        assert words in page.text
    assert "bebas outlier" not in page.text


def test_there_are_no_bounds_without_an_intercept(report):
    page = report("mpg ~ 0 + wt", CARS)
    assert "hold only for a model with an intercept" in page.text
    assert "Durbin–Watson zones" not in page.text


def test_robust_errors_are_not_advised_twice(report):
    page = report({"models": {"formula": "y ~ x", "standard_errors": "hc3"}}, {"x": X, "y": X * np.sin(X**2)})
    assert "already allow for this" in page.text
    assert "or robust standard errors" not in page.text


def test_another_fit_says_what_was_skipped(report):
    page = report({"models": {"formula": "mpg ~ wt + hp", "fit": "huber"}}, CARS)
    assert "Durbin–Watson test, which are made for that method, were skipped" in page.text
    assert page.table("Variance inflation")["hp"]["VIF"] == "1.767"
