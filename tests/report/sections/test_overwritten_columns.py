"""A label and a unit describe a column as it was read, not what `derive` turns it into."""

import re

import numpy as np
import pytest

X = np.arange(1.0, 21)
DATA = {"x": X, "tot": 1000 * np.exp(0.1 * X + 0.001 * np.sin(X * X))}


def spec(formula, derive, label="spending", template="assignment"):
    data = {"derive": derive, "labels": {"tot": label}, "units": {"tot": "Rp"}}
    return {"models": formula, "data": data, "report": {"template": template}}


@pytest.mark.parametrize("template", ["assignment", "thesis", "summary"])
def test_a_logged_response_changes_by_a_percentage(report, template):
    text = report(spec("tot ~ x", {"tot": "log(tot)"}, template=template), DATA).text
    assert "ln(spending)" in text
    # An amount in rupiah is of the column as it was read, which runs from 1,105 to 7,389, and never its logarithm.
    assert not re.search(r"Rp\d\.\d", text)
    assert re.search(r"10\.5\d?% in (the predicted )?spending", text)  # exp(0.1) - 1


@pytest.mark.parametrize(
    ("derive", "words"),
    [
        ({"tot": "log(tot)"}, "An increase of 10% in spending"),
        ({"tot": "tot / 1000"}, "1 unit in (spending/1,000)"),
        ({"tot": "scale(tot)"}, "1 unit in standardized spending"),
        ({"tot": "sqrt(tot)"}, "in square root of spending"),
        ({"tot": "tot / x"}, "in transformed spending"),
        ({"old": "tot", "tot": "log(old)"}, "transformed spending"),
    ],
)
def test_a_predictor_is_named_for_what_it_has_become(report, derive, words):
    text = report(spec("x ~ tot", derive), DATA).text
    assert words in text
    assert "Rp" not in text


def test_a_column_that_is_only_cleaned_keeps_its_unit(report):
    assert "Rp100 in spending" in report(spec("x ~ tot", {"tot": "ifelse(tot > 7000, NA, tot)"}), DATA).text


def test_a_label_that_names_the_logarithm_is_not_logged_again(report):
    text = report(spec("tot ~ x", {"tot": "log(tot)"}, label="Ln spending"), DATA).text
    assert "% in the predicted tot" in text
    assert "log(Ln spending)" not in text
