"""What the shared sections conclude about the data is in the results."""

import pandas as pd
import pytest

import regreport

# Orthogonal, with equal sums of squares, so that each correlation follows from the weights.
A = pd.Series([1, -1, 1, -1, 1, -1, 1, -1])
B = pd.Series([1, 1, -1, -1, 1, 1, -1, -1])
C = pd.Series([1, 1, 1, 1, -1, -1, -1, -1])
NOISE = A * B * C


def results(spec, **columns):
    return regreport.run(spec, pd.DataFrame(columns)).results


@pytest.mark.parametrize(("weight", "pair"), [(-2, ["a", "c"]), (1, [])])
def test_two_predictors_overlap_from_a_correlation_of_point_eight(weight, pair):
    """|r| is 2 / √5 = 0.89 or 1 / √2 = 0.71. The response's own 0.995 with `a` does not count."""
    found = results({"models": "y ~ a + b + c"}, y=10 * A + NOISE, a=A, b=B, c=weight * A + C)
    assert found["data"]["overlapping"] == pair


@pytest.mark.parametrize(("events", "beats"), [([0, 0, 0, 1, 0, 1, 1, 1], True), ([0, 0, 0, 1, 0, 0, 0, 1], False)])
def test_a_classifier_must_be_right_more_often_than_the_majority(events, beats):
    """6 of 8 against 4, and 6 against 6."""
    found = results({"models": {"formula": "y ~ x", "fit": "logistic"}}, y=events, x=-C)
    assert found["models"]["model"]["classification"]["beats_majority"] is beats


def test_a_scale_says_what_is_wrong_with_each_item():
    """The total is 8 A + B. Alpha is 4/3 (1 - 71/65) < 0, and 3/2 (1 - 62/122) = 0.74 without `against`."""
    items = {"first": 6 * A, "second": 5 * A + B, "against": -3 * A, "same": 0 * A}
    spec = {"data": {"scales": {"score": {"items": [*items]}}}, "models": "y ~ score"}
    scale = results(spec, y=A + NOISE, **items)["data"]["scales"]["score"]
    assert [item["fault"] for item in scale["items"].values()] == [None, None, "negative", "constant"]
    assert (scale["negative_alpha"], scale["reliable_without"]) == (True, "against")
