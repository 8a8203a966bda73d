"""Verdicts under separation. The expected values are from R's drop1()."""

import pandas as pd
import pytest

SEPARATED = pd.DataFrame(
    {"x": [*range(1, 11)] * 3, "g": ["no"] * 22 + ["yes"] * 8, "y": [*map(int, "0010010101000100100000" + "1" * 8)]}
)
LOGISTIC = {"formula": "y ~ x + g", "fit": "logistic"}
TWINS = {"plain": LOGISTIC, "firth": LOGISTIC | {"fit": "firth"}}
STATED = {"H1": {"term": "g", "direction": "positive"}, "H2": {"term": "x"}}


@pytest.mark.parametrize(("direction", "outcome"), [("positive", "supported"), ("negative", "opposite")])
def test_a_separating_term_is_decided_by_its_likelihood_ratio_test(analyse, direction, outcome):
    found = analyse(SEPARATED, LOGISTIC, hypotheses={"H1": {"term": "g", "direction": direction}})["hypotheses"]["H1"]
    assert (found["outcome"], found["found"]) == (outcome, "positive")
    assert found["statistic"] == pytest.approx(14.2046142, rel=1e-5)


def test_a_term_that_separates_the_non_events_is_negative(analyse):
    found = analyse(SEPARATED.assign(y=1 - SEPARATED.y), LOGISTIC, hypotheses=STATED)["hypotheses"]["H1"]
    assert (found["outcome"], found["found"]) == ("opposite", "negative")


def test_firths_fit_replaces_only_a_separated_twin_that_is_not_named(analyse):
    results = analyse(SEPARATED, TWINS, hypotheses=STATED)
    assert results["conclusion"]["model"] == results["hypotheses"]["H1"]["model"] == "firth"
    assert results["models"]["plain"]["remedied_by"]["firth"]["mends"] == ["no_separation"]
    assert analyse(SEPARATED, TWINS, choose="plain")["conclusion"]["model"] == "plain"
    assert analyse(SEPARATED.assign(y=[*SEPARATED.y[:-1], 0]), TWINS)["conclusion"]["model"] == "plain"


def test_a_thesis_with_a_split_says_which_rows_are_counted(report):
    spec = {"models": LOGISTIC | {"formula": "y ~ x"}, "report": {"template": "thesis"}}
    text = report(spec | {"data": {"split": {"train": 0.8, "test": 0.2}}}, SEPARATED).text
    assert "The descriptive statistics cover all rows" in text and "of the training rows (Table" in text
