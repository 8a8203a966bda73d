"""Expected values are R's, from `update(model, subset = -row)` and `cooks.distance(model)`."""

import pytest

WEIGHTED = {"formula": "mpg ~ wt + am + qsec", "weights": "1 / wt"}


def test_the_most_influential_rows_are_left_out_in_turn(analyse, cars):
    refits = analyse(cars, WEIGHTED)["models"]["model"]["sensitivity"]
    assert [refit["row"] for refit in refits] == [20, 28, 17]
    assert [refit["cooks_distance"] for refit in refits] == pytest.approx([0.21858437, 0.20086609, 0.18356628])
    assert [refit["r2"] for refit in refits] == pytest.approx([0.85162597, 0.85383964, 0.87530218])
    gained = {"am": {"change": "gained", "p_value": pytest.approx(0.04212306262)}}
    assert [refit["terms"] for refit in refits] == [{}, gained, {}]


@pytest.mark.parametrize(
    ("model", "alpha", "term", "change", "p"),
    [
        ({"formula": "mpg ~ wt + am + qsec", "standard_errors": "hc3"}, 0.1, "am", "lost", 0.15690859),
        ({"formula": "vs ~ mpg + wt", "fit": "logistic"}, 0.01, "mpg", "gained", 0.0040808709),
    ],
)
def test_a_refit_is_judged_by_the_model_s_own_tests(analyse, cars, model, alpha, term, change, p):
    first = analyse(cars, model, alpha=alpha)["models"]["model"]["sensitivity"][0]
    assert first["terms"] == {term: {"change": change, "p_value": pytest.approx(p, rel=1e-5)}}


def test_a_hypothesis_keeps_its_direction_and_its_tails(analyse, cars):
    hypotheses = {
        "H1": {"term": "am", "direction": "positive"},
        "H2": {"term": "am", "direction": "negative"},
        "H3": {"term": "am", "direction": "positive", "one_tailed": True},
    }
    refits = analyse(cars, WEIGHTED, hypotheses=hypotheses)["models"]["model"]["sensitivity"]
    assert [refit["hypotheses"] for refit in refits] == [{"H3": False}, {"H1": True}, {"H3": False}]


def test_the_rows_that_turn_a_test_are_counted(analyse, cars):
    refits = analyse(cars, "mpg ~ wt + am + qsec")["models"]["model"]["sensitivity"]
    assert {term: count for refit in refits for term, count in refit["one_of"].items()} == {"am": 14}


def test_the_report_says_which_verdict_hangs_on_which_row(report, cars):
    assert "Without row 28, am (p = 0.0421) becomes significant." in report({"models": WEIGHTED}, cars).text
    assert "(rows 17, 20 and 31) one at a time changes no" in report({"models": "mpg ~ wt + hp + qsec"}, cars).text
