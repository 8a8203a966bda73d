"""Expected values are from R: polr, multinom, car::Anova and ordinal::clm."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup

import regreport
from regreport.report.figures.draw import Painter

SPECS = Path(__file__).parents[3] / "specs"
WORK = pd.read_csv(SPECS / "data" / "womenlf.csv")
ORDER = {"types": {"partic": {"type": "factor", "levels": ["not.work", "parttime", "fulltime"]}}}


@pytest.fixture(autouse=True)
def no_pixels(monkeypatch):
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")


def run(fit, formula, table=WORK, **keys):
    return regreport.run({"models": {"formula": formula, "fit": fit}, **keys}, table)


def entry(found):
    return found.results["models"]["model"]


def text(found):
    return " ".join(BeautifulSoup(found.html("en"), "html.parser").get_text().split())


def counted(**groups):
    """A row for each count, with `y` from 1."""
    rows = [(g, y) for g, counts in groups.items() for y, count in enumerate(counts, 1) for _ in range(count)]
    return pd.DataFrame(rows, columns=["g", "y"])


def test_parallel_lines_and_the_direction_of_an_ordinal_model():
    found = regreport.run(SPECS / "housing.yaml")
    model = found.results["models"]["satisfaction"]
    lines = model["parallel_lines"]
    assert (lines["statistic"], lines["df"], lines["passed"]) == (pytest.approx(8.5706, abs=1e-3), 6, True)
    assert model["coefficients"]["ContHigh"]["odds_ratio"] == pytest.approx(1.43374, abs=1e-4)
    assert found.results["hypotheses"]["H3"]["outcome"] == "supported"


def test_a_multinomial_model_predicts_categories_and_no_amount():
    cases = {"rows": [{"hincome": 10, "children": "absent"}]}
    found = run("multinomial", "partic ~ hincome + children", data=ORDER, predict=cases)
    model = entry(found)
    case, errors = model["predictions"][0], model["errors"]["train"]
    assert (case["fit"], case["category"], errors["rmse"]) == (None, "fulltime", None)
    assert [*case["probabilities"].values()] == pytest.approx([0.249824, 0.063903, 0.686272], abs=1e-6)
    assert errors["classified"]["counts"]["fulltime"] == {"not.work": 25, "parttime": 0, "fulltime": 41}
    assert model["findings"]["hincome"]["statistic"] == pytest.approx(15.153168)
    assert model["profiles"]["children"]["probabilities"]["fulltime"][1] == pytest.approx(0.1108631, abs=1e-6)
    assert "decrease of 9.27% in the odds of “fulltime” against “not.work”" in text(found)  # b = -0.09723


def test_a_finding_that_rests_on_parallel_lines_is_said_to():
    """The groups differ only in spread, so by symmetry the common slope is zero."""
    found = run("ordinal", "y ~ g", counted(a=(10, 60, 10), b=(30, 20, 30)))
    model, lines = entry(found), entry(found)["parallel_lines"]
    g = 2 * (2 * 10 * np.log(10 / 20) + 2 * 30 * np.log(30 / 20) + 60 * np.log(60 / 40) + 20 * np.log(20 / 40))
    assert (model["findings"]["g"]["significant"], lines["changed"]) == (False, ["g"])
    assert (lines["statistic"], lines["unordered"]["g"]["statistic"]) == pytest.approx((g, g))
    assert "does find evidence for g" in text(found)


def test_crossing_lines_get_the_score_test():
    """With one factor of two levels and a common slope of zero, it is Pearson's statistic."""
    lines = entry(run("ordinal", "y ~ g", counted(a=(10, 20, 10), b=(20, 0, 20))))["parallel_lines"]
    assert (lines["test"], lines["statistic"]) == ("score", pytest.approx(4 * 25 / 15 + 2 * 100 / 10))


def test_codes_are_counted_and_not_averaged():
    table = WORK.assign(y=WORK["partic"].map({"not.work": 1, "parttime": 2, "fulltime": 10}))
    found = run("ordinal", "y ~ hincome", table)
    data = found.results["data"]
    assert data["columns"]["y"]["levels"] == {"1": 155, "2": 42, "10": 66}
    assert (data["correlations"], data["scatter"]["clouds"], data["response"]) == ({}, {}, None)
    assert [*entry(found)["thresholds"]] == ["1|2", "2|10"]
    assert "RMSE" not in text(found)


def test_the_words_of_a_scale_order_themselves():
    table = WORK.assign(y=WORK["partic"].map({"not.work": "rendah", "parttime": "tinggi", "fulltime": "cukup"}))
    assert [*entry(run("ordinal", "y ~ hincome", table))["categories"]] == ["rendah", "cukup", "tinggi"]


def test_empty_and_rare_categories_are_named():
    types = {"types": {"y": {"type": "factor", "levels": [1, 2, 3, 4]}}}
    model = entry(run("ordinal", "y ~ g", counted(a=(10, 0, 10, 2), b=(8, 0, 20, 3)), data=types))
    assert (model["empty_categories"], model["rare_categories"]) == (["2"], ["4"])
    assert [*model["thresholds"]] == ["1|3", "3|4"]


def test_an_empty_cell_leaves_only_its_own_coefficient_infinite():
    model = entry(run("multinomial", "y ~ g", counted(a=(10, 20, 10), b=(10, 5, 0))))
    assert (model["separated"], model["coefficients"]["3:gb"]["estimate"]) == (True, None)
    row = model["coefficients"]["2:gb"]
    assert (row["odds_ratio"], row["std_error"]) == pytest.approx((0.25, 0.45**0.5))
    assert model["findings"]["g"]["significant"]


@pytest.mark.parametrize("fit", ["ordinal", "multinomial"])
def test_complete_separation_gives_no_estimates(fit):
    found = run(fit, "y ~ x", pd.DataFrame({"x": range(30), "y": np.repeat([1, 2, 3], 10)}))
    assert not entry(found)["converged"]
    assert "The separation is complete" in text(found)


def test_the_heads_of_the_files_name_the_categories():
    files = run("multinomial", "partic ~ hincome", data=ORDER).render("json")[0]
    heads = files["observations.csv"].decode().splitlines()[0]
    assert heads == 'model,row,"probability_not.work",probability_parttime,probability_fulltime'


@pytest.mark.parametrize(
    ("fit", "formula", "keys", "cause"),
    [
        ("ordinal", "partic ~ hincome", {}, "the order of the categories of `partic` is not known"),
        ("multinomial", "children ~ hincome", {}, "use `fit: logistic`"),
        ("multinomial", "hincome ~ children", {}, "the limit is 20 categories"),
        ("multinomial", "partic ~ 0 + hincome", {}, "needs its intercepts"),
        ("multinomial", "partic ~ hincome", {"choose": "rmse"}, "has no `rmse`"),
        (
            "multinomial",
            "partic ~ hincome",
            {"hypotheses": {"H1": {"term": "hincome", "direction": "negative"}}},
            "has no one direction",
        ),
    ],
)
def test_what_cannot_be_done_is_refused(fit, formula, keys, cause):
    with pytest.raises(regreport.InputError, match=cause):
        run(fit, formula, **keys)
