"""The chapter of a robust fit, as it is read. The figures are those of MASS::rlm, ltsReg and lm."""

import re

import numpy as np
import pytest

import regreport
from regreport.core.bundled import bundled
from regreport.methods.robust.fitting import m

DATA = bundled("specs") / "data"
X = np.arange(20.0)
NOISE = np.sin(X**2)
SPIKES = 9.0 * np.isin(X, [3, 11])


def spec(fit, formula="y ~ x", data=None):
    return {"models": {"formula": formula, "fit": fit}} | ({"data": str(DATA / f"{data}.csv")} if data else {})


def test_the_tables_show_rs_values(report):
    page = report(spec("huber", "stack.loss ~ .", "stackloss"))
    row = page.table("Robust and least-squares coefficients")["Air.Flow"]
    assert (row["Least squares"], row["Robust estimate"], row["Standard error"]) == ("0.716 (0.135)", "0.829", "0.111")
    rows = page.table("Down-weighted rows")
    assert {number: row["Weight"] for number, row in rows.items()} == {"21": "0.368", "4": "0.505"}
    assert "further than 2.5 times the scale" in page.text


def test_lts_finds_the_giants_and_claims_no_test(report):
    page = report(spec("lts", "log.light ~ log.Te", "stars"))
    assert list(page.table("Down-weighted rows"))[:4] == ["34", "30", "20", "11"]
    assert "closest 25 of the 47 rows" in page.text
    assert "opposite signs" in page.text
    assert "not tested" in page.text
    assert "significantly" not in page.text
    assert "They all lie above the robust fit" in page.text


def test_every_rows_weight_is_among_the_observations():
    weights = regreport.run(spec("huber", "stack.loss ~ .", "stackloss")).observations["robustness_weight"]
    assert weights[[0, 2, 20]].tolist() == pytest.approx([1, 0.7858871, 0.3681411])


@pytest.mark.parametrize(
    ("fit", "formula", "y", "words"),
    [
        ("lad", "y ~ 1", X, "may not be unique"),
        ("lad", "y ~ x", X + NOISE, "describes the median"),
        ("mm", "y ~ x", X + SPIKES, "robust scale is zero"),
        ("huber", "y ~ x", X + SPIKES, "stops just short"),
        ("lts", "y ~ x", 2 * X, "The fit is perfect"),
        ("bisquare", "y ~ x + I(2 * x)", X + NOISE, "cannot be estimated"),
        ("huber", "y ~ g", X + NOISE, "not enough evidence that g is related to y"),
        ("huber", "y ~ 1", X + NOISE, "robust estimate of the centre"),
    ],
)
def test_awkward_fits_are_described_truly(report, fit, formula, y, words):
    data = {"x": X, "y": y, "g": list("abcd") * 5}
    english, indonesian = (report(spec(fit, formula), data, language).text for language in ("en", "id"))
    assert words in english
    assert not re.search(r"\b(nan|None)\b| – [a-z]", english + indonesian)


def test_a_fit_that_did_not_converge_says_so(report, monkeypatch):
    monkeypatch.setattr(m, "MOST_ITERATIONS", 1)
    text = report(spec("huber", "stack.loss ~ .", "stackloss")).text
    assert "did not converge" in text
    assert "iteration converged" not in text
