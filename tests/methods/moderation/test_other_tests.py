"""The figures of mtcars are R's."""

import numpy as np
import pytest

import regreport

BOTH = {"formula": "mpg ~ wt * hp + qsec", "moderator_test": "both"}


def test_both_tests_are_those_of_lm(analyse, cars):
    entry = analyse(cars, BOTH)["models"]["model"]
    table, found = entry["difference_model"]["coefficients"], entry["moderation"]["wt:hp"]
    wanted = [12.93381909, -4.00704836, -2.11087742, 0.35318201, 1.44026123]
    assert [row["estimate"] for row in table.values()] == pytest.approx(wanted)
    assert found["absolute_difference"]["p_value"] == pytest.approx(0.20035906)
    assert (found["residual"]["estimate"], found["residual"]["p_value"]) == pytest.approx((-1.1876014, 0.283748646))


def test_the_report_says_when_a_test_differs_from_the_interactions(report, cars):
    text = report({"models": BOTH}, cars).text
    assert text.count("For wt with hp, its verdict differs from that of the interaction test") == 2


@pytest.mark.parametrize(("sign", "verdict"), [(-1, "by this rule z moderates"), (1, "does not count as a moderator")])
def test_the_residual_test_needs_a_negative_coefficient(report, sign, verdict):
    x, miss = np.arange(40.0), np.sin(np.arange(40.0) ** 2)
    data = {"x": x, "z": x + 10 * miss, "y": sign * np.abs(miss) + np.cos(x) / 10}
    text = report({"models": {"formula": "y ~ x * z", "moderator_test": "residual"}}, data).text
    assert verdict in text and "absolute-difference" not in text


@pytest.mark.parametrize("formula", ["mpg ~ wt + hp", "mpg ~ wt * factor(cyl)"])
def test_they_need_an_interaction_of_two_numbers(analyse, cars, formula):
    with pytest.raises(regreport.InputError, match="needs an interaction of two numeric variables"):
        analyse(cars, BOTH | {"formula": formula})


def test_a_thesis_calls_the_moderator_z_and_discusses_the_tests_that_dissent(report, cars):
    spec = {"models": BOTH, "hypotheses": {"H1": {"term": "wt:hp"}}, "report": {"template": "thesis"}}
    text = " ".join(report(spec, cars).text.split())
    assert "hp (Z)" in text
    assert text.count("but not in the absolute-difference test and the residual test") == 2
