"""Printed figures are R's, or follow from a table of counts."""

import numpy as np
import pandas as pd
import pytest

from regreport.core.bundled import bundled

DATA = bundled("specs") / "data"
# Odds of 1/3 in group a and 2 in group b.
TABLE = {"y": np.repeat(["ill", "well", "ill", "well"], [3, 9, 8, 4]), "g": np.repeat(["a", "b"], 12)}


def spec(formula, fit, **options):
    return {"models": {"formula": formula, "fit": fit, **options}}


def test_a_logistic_model_speaks_of_the_odds_of_its_event(report):
    page = report(spec("y ~ g", "logistic", event="ill"), TABLE)
    assert "ln(hat(π) / (1 − hat(π))) = −1.099 + 1.792 g_b" in page.text
    assert "the probability of y being “ill” at 25.00%" in page.text
    assert "the odds of y being “ill” at 6.000 times the value for g “a”" in page.text
    assert page.table("Coefficients")["g (b)"]["Odds ratio"] == "6.000"
    assert list(page.table("Confusion")["ill"].values()) == ["ill", "3", "8", "72.73%"]
    assert (
        "(AUC) is 0.7098, so the model tells the two outcomes apart fairly well" in page.text
    )  # (8 × 9 + (8 × 4 + 3 × 9) / 2) / (11 × 13)
    assert "hat(π) = 1 / (1 + exp(−(−1.099 + 1.792 g_b)))" in page.equations


def test_a_labelled_event_goes_by_its_label(report):
    data = {"y": (TABLE["y"] == "ill").astype(int), "g": TABLE["g"]}
    text = report(spec("y ~ g", "logistic") | {"data": {"labels": {"y": "illness"}}}, data).text
    assert "the odds of illness at 6.000 times" in text
    assert "The event, coded 1, occurs in 11 of the 24 rows" in text
    assert "illness = 1" not in text


def test_the_figures_of_a_logistic_model_are_read(report):
    """R's glm: two of residuals() are beyond 2, and the third tenth of the rows has 6 events in 19."""
    page = report(
        spec("low ~ lwt + factor(race) + smoke + ptl + ht + ui", "logistic"), pd.read_csv(DATA / "birthwt.csv")
    )
    assert "Of the 189 rows, 2 have a deviance residual beyond ±2" in page.text
    assert "fitted probability of 16.71%, in which the event occurred in 31.58% of the rows" in page.text


def test_a_slope_is_a_change_in_the_odds(report):
    page = report(spec("low ~ lwt + smoke", "logistic"), pd.read_csv(DATA / "birthwt.csv"), "id")
    assert "lwt sebesar 10 satuan diikuti penurunan odds low = 1 sebesar 12,47%" in page.text  # 1 - exp(10 × -0.013324)
    assert [page.table("Koefisien")["lwt"][head] for head in ("z", "p")] == ["−2,188", "0,0287"]


def test_logs_and_interactions_have_their_own_sentences(report):
    x = np.tile([1.0, 2, 4, 8], 2)
    data = {"x": x, "g": np.repeat(["a", "b"], 4), "y": x ** np.repeat([2, 3], 4)}
    page = report(spec("y ~ log(x) * g", "gamma"), data)
    assert "log link" in page.text
    assert "10% in x goes with an increase of 21.00% in the mean y" in page.text
    assert "only for g “a”" in page.text
    assert "is 1.010 times as large for g “b”" in page.text


def test_overdispersion_decides_the_verdicts(report):
    page = report(spec("breaks ~ wool + tension", "poisson"), pd.read_csv(DATA / "warpbreaks.csv"))
    assert "4.262 times the mean" in page.text
    wool = page.table("Partial")["wool"]
    assert (wool["p"], wool["Quasi-Poisson p"]) == ("< 0.0001", "0.0580")
    assert [page.table("Quasi-Poisson coefficients")["wool (B)"][head] for head in "tp"] == ["−1.935", "0.0587"]
    assert "For wool, there is not enough evidence of a relation with breaks" in page.text


def test_counts_that_are_not_overdispersed_keep_their_own_tests(report):
    page = report(spec("y ~ g", "poisson"), {"y": [2, 4, 6, 8, 10, 12], "g": list("aaabbb")})
    assert "no significant evidence of overdispersion: the variance is estimated at 0.700 times" in page.text
    assert "uasi-Poisson" not in page.text


@pytest.mark.parametrize(
    ("fit", "y", "sentence"),
    [
        ("logistic", [0, 0, 0, 0, 1, 1, 1, 1], "complete separation: g predicts the outcome of all 8 rows"),
        ("logistic", [0, 1, 1, 0, 1, 1, 1, 1], "quasi-complete separation: g predicts the outcome of 4 of the 8 rows"),
        ("poisson", [3, 1, 4, 2, 0, 0, 0, 0], "g singles out 4 of the 8 rows"),
    ],
)
def test_separation_is_named_and_only_a_complete_one_leaves_no_tests(report, fit, y, sentence):
    page = report(spec("y ~ x + g", fit), {"y": y, "x": [1, 2, 3, 4] * 2, "g": list("aaaabbbb")})
    assert sentence in page.text
    assert any(words in page.text for words in ("Wald test", "null model", "AUC")) != sentence.startswith("complete")
