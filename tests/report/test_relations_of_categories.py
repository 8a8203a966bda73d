"""A rate, an event or categories against each predictor. Expected values are by arithmetic, or from R."""

import pandas as pd
import pytest

import regreport
from tests.fixtures import DATA

TOWNS = pd.DataFrame(
    {
        "people": [8000, 1000, 4000, 2000, 1000, 2000],
        "x": [1, 2, 3, 4, 5, 6],
        "z": [3, 1, 4, 1, 5, 9],
        "cases": [8, 2, 12, 8, 5, 12],  # x for each 1,000 people
    }
)
RATES = {"formula": "cases ~ x + z + offset(log(people))", "fit": "poisson"}
WORK = pd.read_csv(DATA.parents[1] / "specs" / "data" / "womenlf.csv")
CHOICE = {"formula": "partic ~ hincome + children", "fit": "multinomial"}
THESIS = {"template": "thesis"}


def test_a_count_with_an_exposure_is_correlated_as_a_rate(analyse):
    results = analyse(TOWNS, RATES)
    data = results["data"]
    assert data["rate"] == pytest.approx({"per": 10_000, "mean": 35, "min": 10, "max": 60, "lowest": 1, "highest": 6})
    assert data["correlation_tests"]["cases"]["x"]["r"] == pytest.approx(1)
    assert data["scatter"]["clouds"]["x"]["r"] == pytest.approx(1)
    assert "people" not in data["correlation_tests"]
    assert "gain" not in results["models"]["model"]["errors"]["train"]


def test_a_thesis_describes_the_rate(report):
    text = report({"models": RATES, "data": {"units": {"people": "persons"}}, "report": THESIS}, TOWNS).text
    assert "cases per 10,000 persons" in text.replace("\u00a0", " ")


def test_categories_are_set_against_each_predictor(analyse, report):
    found = analyse(WORK, CHOICE)["data"]["cross_tables"]
    assert found["counts"]["children"]["cells"]["absent"] == {"fulltime": 46, "not.work": 26, "parttime": 7}
    assert found["means"]["hincome"]["mean"] == pytest.approx(WORK.groupby("partic")["hincome"].mean().to_dict())
    text = report({"models": CHOICE, "report": THESIS}, WORK).text
    assert "46 (58.23%)" in text and "irrelevant alternatives" in text and "not a true share of variation" in text


def test_an_empty_cell_is_shown_and_named(report):
    table = pd.DataFrame({"g": [*"aaaabbbb"], "y": [0, 1, 0, 0, 1, 1, 1, 1]})
    text = report({"models": {"formula": "y ~ g", "fit": "firth"}}, table).text
    assert "No observation has y of “0” where g is “b”." in text


def test_categories_are_not_told_to_subtract_an_offset(analyse):
    with pytest.raises(regreport.InputError, match="to make it a predictor"):
        analyse(WORK, CHOICE | {"formula": "partic ~ children + offset(hincome)"})


def test_a_ratio_is_plotted_and_quoted_for_the_step_of_its_reading(report):
    wide = TOWNS.assign(x=TOWNS["x"] * 1000)
    summary, thesis = (report({"models": RATES, "report": {"template": t}}, wide).text for t in ("summary", "thesis"))
    assert "for the step that is named" in summary
    assert "rate ratio per 100 units" in thesis.replace("\u00a0", " ") and "hardly correlated with cases" not in thesis


def test_a_thesis_of_categories_has_the_tables_of_its_own_procedure(report):
    text = report({"models": CHOICE, "report": THESIS}, WORK).text
    assert "Intercept Only" in text and "Block 0" not in text and "C.I. for Exp(B)" in text
