"""What a report says of a term that cannot be sized, and of a verdict that hangs on one row."""

import pandas as pd
import pytest

from tests.methods.glm.test_separated import LOGISTIC, SEPARATED, STATED, TWINS

X = "6 17 2 -11 5 -8 -11 -15 4 3 -13 -21 -13 13 -15 -15 8 -27 -21 -4 -5 0 12 15 -1 -9 17 13"
X += " -8 16 0 -10 0 6 -8 1 -3 -5 9 16"
Z = "-4 -6 -9 7 3 -11 5 -17 -1 2 16 -10 8 1 -16 10 -8 1 -10 5 9 23 0 -2 -2 1 6 -3 16 9 -8 0 34 12 18 6 9 -5 -3 -9"
CLOSE = pd.DataFrame({"x": X.split(), "z": Z.split(), "y": [*"1110101011100000100001111111010111101001"]}).astype(int)


def test_a_row_with_a_small_cooks_distance_is_found_to_decide_a_test(analyse, report):
    """By R's drop1(), z has p = 0.0864, and only row 29 takes it below 0.05."""
    model, stated = {"formula": "y ~ x + z", "fit": "logistic"}, {"H1": {"term": "z", "direction": "negative"}}
    (refit,) = (one for one in analyse(CLOSE, model)["models"]["model"]["sensitivity"] if one["terms"])
    assert refit["row"] == 29 and refit["cooks_distance"] < 4 / 40
    assert refit["terms"]["z"]["p_value"] == pytest.approx(0.04503314, rel=1e-5)
    text = report({"models": model, "hypotheses": stated, "report": {"template": "thesis"}}, CLOSE).text
    assert "in the opposite direction, so H1 remains unsupported" in text


def test_a_separating_term_is_not_said_to_lack_an_association(report):
    text = report(
        {"models": LOGISTIC, "hypotheses": STATED},
        SEPARATED.assign(x=SEPARATED.x + 3 * SEPARATED.y * (SEPARATED.g == "no")),
    ).text
    assert "has an established association" not in text
    assert "The strength of the association with g cannot be estimated" in text


def test_the_comparison_names_the_separation(report):
    text = report({"models": TWINS}, SEPARATED).text
    assert "has separation, so it gives way to" in text and "in any of the models" not in text
