"""The size of each effect. The data follow their equations exactly, so every expected value is arithmetic."""

import math

import numpy as np
import pandas as pd
import pytest
from pytest import approx

X, Z = np.tile(np.arange(1.0, 7), 4), np.repeat([1.0, 2, 4, 7], 6)
TREATED = np.tile([0.0, 1, 1], 8)
# 10 of 40 have the event in group a, and 30 of 40 in b: the odds are 1/3 and 3.
EVENTS = pd.DataFrame({"group": ["a"] * 40 + ["b"] * 40, "y": [1] * 10 + [0] * 30 + [1] * 30 + [0] * 10})


@pytest.fixture
def entry(analyse):
    return lambda frame, formula, **keys: analyse(frame, {"formula": formula, **keys})["models"]["model"]


@pytest.fixture
def effects(entry):
    def found(formula, y, x=X):
        rows = entry(pd.DataFrame({"x": x, "z": Z, "treated": TREATED, "y": y}), formula)["coefficient_findings"]
        return {name: row["effect"] for name, row in rows.items()}

    return found


@pytest.mark.parametrize(
    ("term", "x", "y", "kind", "size", "change"),
    [
        ("x", X, 3 * X, "unit", 1, 3),
        ("x", X * 1e6, 3 * X, "unit", 1e6, 3),
        ("x", X / 10, 3 * X, "unit", 0.1, 3),
        ("log(x)", X, 3 * np.log(X), "percent", 1, 3 * math.log(1.01)),
        ("log10(x)", X, 3 * np.log10(X), "percent", 1, 3 * math.log10(1.01)),
        ("scale(x)", X, 3 * X, "sd", 1, 3 * math.sqrt(70 / 23)),
        ("treated", X, -2 * TREATED, "level", 1, -2),
    ],
)
def test_a_change_is_for_a_step_that_suits_its_variable(effects, term, x, y, kind, size, change):
    found = effects(f"y ~ {term}", y + 5, x)[term]
    assert found["steps"] == [{"variable": term, "kind": kind, "size": approx(size)}]
    assert found["change"] == approx(change)
    assert "ratio" not in found


@pytest.mark.parametrize("response", ["log(y)", "log10(y)"])
def test_a_logged_response_changes_by_a_ratio_whatever_the_base(effects, response):
    found = effects(f"{response} ~ x", 7 * 0.8**X)["x"]
    assert (found["ratio"], found["relative_change"]) == approx((0.8, -0.2))


def test_an_extreme_change_has_no_ratio(effects):
    found = effects("log(y) ~ treated", np.exp(11 * TREATED + 1))["treated"]
    assert found["change"] == approx(11)
    assert "ratio" not in found


@pytest.mark.parametrize(("turn", "within"), [(4, None), (9, "positive"), (-2, "negative")])
def test_a_parabola_turns_at_its_vertex(effects, turn, within):
    found = effects("y ~ x + I(x^2)", 100 - (X - turn) ** 2)
    square = found["I(x^2)"]
    assert (found["x"]["form"], square["form"], square["at"]) == ("slope_at_zero", "turning_point", approx(turn))
    assert (square["outside_data"], square.get("within_data")) == (within is not None, within)


def test_inside_an_interaction_a_slope_holds_where_its_partner_is_zero(effects):
    found = effects("y ~ treated * x", 1 + 2 * X + 3 * TREATED + 4 * X * TREATED)
    assert (found["x"]["outside_data"], found["treated"]["outside_data"]) == (False, True)
    both = found["treated:x"]
    assert (both["form"], both["change"]) == ("interaction", approx(4))
    assert [step["kind"] for step in both["steps"]] == ["unit", "unit"]
    assert found["(Intercept)"] == {"form": "baseline", "outside_data": True, "value": approx(1)}


@pytest.mark.parametrize(
    ("formula", "forms"),
    [
        ("y ~ 1", ["mean"]),
        ("y ~ poly(x, 2)", ["height", "polynomial", "polynomial"]),
        ("y ~ x + log(x)", ["baseline", "entangled", "entangled"]),
        ("y ~ x + I(2 * x)", ["baseline", "absorbs", "aliased"]),
        ("y ~ x:z:treated", ["baseline", "higher_order"]),
    ],
)
def test_the_form_says_what_a_coefficient_measures(effects, formula, forms):
    assert [effect["form"] for effect in effects(formula, X**3 + Z).values()] == forms


def test_a_logistic_model_has_a_baseline_probability_and_an_odds_ratio(entry):
    rows = entry(EVENTS, "y ~ group", fit="logistic")["coefficient_findings"]
    reach = math.exp(1.959964 * math.sqrt(2 / 10 + 2 / 30))
    assert rows["(Intercept)"]["effect"]["value"] == approx(0.25)
    assert (rows["groupb"]["effect"]["ratio"], rows["groupb"]["effect"]["relative_change"]) == approx((9, 8))
    assert rows["groupb"]["comparable"] == approx({"estimate": 9, "lower": 9 / reach, "upper": 9 * reach}, rel=1e-4)


def test_a_separated_level_has_no_size(entry):
    frame = pd.concat([EVENTS, pd.DataFrame({"group": ["c"] * 5, "y": 1})])
    row = entry(frame, "y ~ group", fit="logistic")["coefficient_findings"]["groupc"]
    assert (row["effect"], row["rank"], row["comparable"]["estimate"]) == ({"form": "unbounded"}, None, None)


def test_a_standardized_interval_is_the_correlation_give_or_take_its_error(entry):
    """r is 0.8, its error is the root of (1 - r²) / 3, and R's qt(0.975, 3) is 3.182446."""
    frame = pd.DataFrame({"x": [10, 20, 30, 40, 50], "y": [2, 1, 4, 3, 5]})
    reach = 3.182446 * math.sqrt(0.36 / 3)
    found = entry(frame, "y ~ x")["coefficient_findings"]["x"]["comparable"]
    assert found == approx({"estimate": 0.8, "lower": 0.8 - reach, "upper": 0.8 + reach}, rel=1e-5)


def test_the_strongest_evidence_ranks_first(entry):
    """The columns are orthogonal and of one length, so each t is in proportion to its coefficient."""
    a, b, c = np.array(np.meshgrid([-1.0, 1], [-1, 1], [-1, 1])).reshape(3, -1)
    found = entry(pd.DataFrame({"a": a, "b": b, "c": c, "y": 2 * a - 3 * b + c + a * b}), "y ~ a + b + c")
    assert [row["rank"] for row in found["coefficient_findings"].values()] == [None, 2, 1, 3]
    assert [row["rank"] for row in found["findings"].values()] == [2, 1, 3]


@pytest.mark.parametrize(
    ("formula", "term", "scope", "tells"),
    [
        ("y ~ x + z", "x", "whole", True),
        ("y ~ x * z", "x", "part", False),
        ("y ~ x * z", "x:z", "whole", False),
        ("y ~ x + I(x^2)", "x", "part", False),
        ("y ~ x + z + I(x * z)", "z", "part", False),
        ("y ~ factor(treated)", "factor(treated)", "whole", False),
        ("y ~ 0 + factor(z)", "factor(z)", "baseline", False),
    ],
)
def test_a_sign_tells_all_only_of_a_number_that_is_in_no_other_term(entry, formula, term, scope, tells):
    found = entry(pd.DataFrame({"x": X, "z": Z, "treated": TREATED, "y": X**3 + Z**2}), formula)["findings"][term]
    assert (found["scope"], found["sign_tells_all"]) == (scope, tells)


@pytest.mark.parametrize(("gap", "disputed_by"), [(2, "groupb"), (5, None)])
def test_a_term_is_disputed_by_a_coefficient_whose_test_differs(entry, gap, disputed_by):
    """The variance is 2.5, so each difference has an error of 1. With a gap of 2, b and c have t = 2 and -1.9, below
    the 2.18 needed, and the factor has F = 7.6, above 3.89."""
    y = np.repeat([0, gap, 0.1 - gap], 5) + np.tile([-2, -1, 0, 1, 2], 3)
    found = entry(pd.DataFrame({"group": np.repeat(list("abc"), 5), "y": y}), "y ~ group")["findings"]["group"]
    assert (found["significant"], found["disputed_by"]) == (True, disputed_by)


def test_a_range_of_one_keeps_its_unit_and_only_a_share_is_read_by_tenths(effects):
    share = (X - X.min()) / (X.max() - X.min())
    found = effects("y ~ x", 3 * share, share)["x"]
    assert (found["change"], found["readable"]["change"]) == approx((3, 0.3))
    coded = effects("y ~ x", 3 * TREATED, TREATED + 1)["x"]
    assert (coded["change"], "readable" in coded) == (approx(3), False)
