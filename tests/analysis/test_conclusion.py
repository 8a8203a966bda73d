"""Which model the conclusion rests on, and what a remedy overturns. P-values are from lm and sandwich::NeweyWest."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import regreport

T = np.arange(1, 41)
SERIES = pd.DataFrame({"x": np.sin(T / 4) + 2, "z": np.cos(T * 2.0)})
SERIES["y"] = 10 + 0.9 * SERIES.x + 2 * SERIES.z + 1.4 * np.sin(T / 1.9) + 0.4 * np.sin(T * T)
SERIES["twin"] = SERIES.z + 0.03 * np.sin(T * 7.0)
PLAIN = "y ~ x + z"
NEWEY_WEST = {"formula": PLAIN, "standard_errors": "newey_west"}
# Four far rows turn the slope round.
SLOPED = pd.DataFrame({"x": [*np.linspace(1, 5, 24), 12, 12.5, 13, 13.5]})
SLOPED["y"] = np.where(SLOPED.x < 10, 20 + SLOPED.x, 5) + 0.3 * np.sin(np.arange(28) ** 2)


def results(models, data=SERIES, **keys):
    return regreport.run({"models": models, **keys}, data).results


@pytest.mark.parametrize("keys", [{}, {"choose": "aic"}, {"choose": "adj_r2"}])
def test_the_conclusion_moves_to_the_remedy_and_the_choice_stays(keys):
    found = results({"first": PLAIN, "mended": NEWEY_WEST}, **keys)
    assert (found["chosen"], found["conclusion"]["model"]) == ("first", "mended")
    assert found["models"]["first"]["findings"]["x"]["p_value"] == approx(0.00365700064)
    assert found["models"]["first"]["findings"]["x"]["overturned_by"] == {
        "mended": {"change": "lost", "p_value": approx(0.06816635196)}
    }
    assert {term: row["significant"] for term, row in found["conclusion"]["findings"].items()} == {
        "x": False,
        "z": True,
    }


def test_a_model_that_is_named_keeps_its_place_but_not_its_finding():
    found = results({"first": PLAIN, "mended": NEWEY_WEST}, choose="first")["conclusion"]
    assert found["model"] == "first"
    assert {term: row["significant"] for term, row in found["findings"].items()} == {"x": None, "z": True}


@pytest.mark.parametrize("models", [{"first": PLAIN}, {}])
def test_a_remedy_that_misses_the_violation_does_not_restore_the_finding(models):
    found = results(models | {"hc0": {"formula": PLAIN, "standard_errors": "hc0"}, "mended": NEWEY_WEST})
    assert found["models"]["hc0"]["findings"]["x"]["significant"]
    assert (found["conclusion"]["model"], found["conclusion"]["findings"]["x"]["significant"]) == ("mended", False)


@pytest.mark.parametrize(
    "remedy",
    [
        {"formula": "y ~ x", "fit": "mm"},
        {"formula": "y ~ x", "fit": "lts"},
        {"formula": "y ~ x", "exclude": [25, 26, 27, 28]},
        {"formula": "y ~ x", "weights": "1 / x^6"},
    ],
)
def test_a_changed_sign_leaves_the_finding_undecided(remedy):
    found = results({"first": "y ~ x", "other": remedy}, SLOPED, choose="first")["conclusion"]["findings"]["x"]
    assert (found["significant"], found["direction"], found["overturned_by"]["other"]["change"]) == (
        None,
        None,
        "reversed",
    )


@pytest.mark.parametrize("remedy", ["I(1 / y) ~ x", "y ~ I(-sqrt(x))", "I(-log(y)) ~ x"])
def test_a_reciprocal_changes_no_sign(remedy):
    found = results({"first": "y ~ x", "other": remedy}, SLOPED, choose="first")
    assert found["models"]["other"]["findings"].popitem()[1]["direction"] == "positive"
    assert list(found["models"]["first"]["remedied_by"]) == ["other"]
    assert found["conclusion"]["findings"]["x"]["direction"] == "negative"


def test_a_fit_that_follows_far_predictors_does_not_overturn_one_that_resists_them():
    models = {fit: {"formula": "y ~ x", "fit": fit} for fit in ("huber", "mm")}
    found = results(models, SLOPED, choose="mm")
    assert found["models"]["huber"]["findings"]["x"]["direction"] == "negative"
    assert found["conclusion"]["findings"]["x"]["direction"] == "positive"


def test_a_removed_predictor_is_noticed_without_the_vif():
    found = results({"first": "y ~ x + z + twin", "one": PLAIN}, choose="first", tests=["shapiro_wilk"])
    assert found["conclusion"]["findings"]["z"]["overturned_by"]["one"]["change"] == "gained"


def test_removing_a_collinear_predictor_is_a_remedy_but_removing_both_is_not():
    models = {"first": "y ~ x + z + twin", "neither": "y ~ x", "one": PLAIN}
    first = results(models)["models"]["first"]
    assert first["remedied_by"] == {
        "one": {"kinds": ["removed"], "removed": ["twin"], "added": [], "mends": ["no_collinearity"]}
    }
    assert (first["replaced_by"], first["findings"]["z"]["overturned_by"]["one"]["change"]) == ("one", "gained")


@pytest.mark.parametrize(
    ("remedy", "kinds"),
    [
        ({"formula": PLAIN, "fit": "cochrane_orcutt"}, ["cochrane_orcutt"]),
        ({"formula": PLAIN, "transform": "box_cox"}, ["box_cox"]),
        ("ln_y ~ ln_x + z", ["transformed", "transformed_predictor"]),
        ("I(y - lag(y)) ~ I(x - lag(x)) + I(z - lag(z))", ["transformed", "transformed_predictor"]),
        ("y ~ x + z + lag(y)", ["added"]),
        ("I(y / 1000) ~ scale(x) + z", None),
        ("y ~ x * z", None),
        ({"formula": "y ~ x", "standard_errors": "hc3"}, None),
        ({"formula": "twin ~ x + z", "standard_errors": "hc3"}, None),
    ],
)
def test_what_counts_as_a_remedy(remedy, kinds):
    spec = {"models": {"first": PLAIN, "other": remedy}, "data": {"derive": {"ln_y": "log(y)", "ln_x": "log(x)"}}}
    found = regreport.run(spec, SERIES).results["models"]["first"]["remedied_by"]
    assert found.get("other", {}).get("kinds") == kinds


@pytest.mark.parametrize(
    ("others", "remedied", "original"),
    [
        ({"first": "y ~ x"}, "sqrt(y) ~ sqrt(x)", "y ~ x"),
        ({}, "log(y) ~ log(x) * z", "y ~ x + z + x:z"),
        ({"first": "y ~ log(x)"}, "log(y) ~ log(x)", "y ~ log(x)"),
        ({}, "log(y) ~ x + I(x^2)", "y ~ x + I(x^2)"),
        ({"first": "y ~ x"}, {"formula": "y ~ log(x)", "standard_errors": "hc3"}, "y ~ log(x)"),
    ],
)
def test_the_original_is_the_plain_model(others, remedied, original):
    assert results(others | {"other": remedied})["models"]["other"]["remedy"]["original"]["formula"] == original


def test_a_refit_without_some_rows_is_not_replaced_by_a_fit_to_all():
    found = results({"first": PLAIN, "fewer": {"formula": PLAIN, "exclude": [5]}, "mended": NEWEY_WEST})["models"]
    assert (found["first"]["replaced_by"], found["fewer"]["replaced_by"]) == ("mended", None)
