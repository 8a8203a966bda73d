"""What must hold for any data: shifting, scaling or reordering it changes the results only as arithmetic says."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import regreport

ORDER_MATTERS = ("durbin_watson", "breusch_godfrey", "runs")
MODELS = [
    {"tests": "all"},
    {"weights": "w"},
    {"standard_errors": "hc3"},
    {"exclude": "outliers"},
    {"select": {"method": "both", "by": "p_value"}},
    {"select": "best_subset"},
    *({"fit": fit} for fit in ("huber", "bisquare", "lad")),
]


def sample(seed):
    random = np.random.default_rng(seed)
    data = pd.DataFrame(random.normal(size=(41, 3)), columns=["a", "b", "c"])
    data["g"] = random.permutation(np.resize(["p", "q", "r"], 41))
    data["w"] = random.uniform(0.5, 2, 41)
    return data.assign(y=2 * data.a - data.b + random.standard_t(4, 41))


def fitted(keys, data):
    return regreport.run({"models": {"formula": "y ~ a + b + c + g", **keys}}, data).results["models"]["model"]


def p_values(model, leaving_out=()):
    tests = {name: test.get("p_value") for name, test in model["tests"].items() if name not in leaving_out}
    found = tests | {term: row["p_value"] for term, row in list(model["coefficients"].items())[1:]}
    return {name: p for name, p in found.items() if p is not None}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("keys", MODELS, ids=str)
def test_units_and_origins_change_no_test(keys, seed):
    data = sample(seed)
    before, after = fitted(keys, data), fitted(keys, data.assign(a=100 + data.a / 50, y=1000 * data.y - 7))
    assert after["terms"] == before["terms"]
    assert after["coefficients"]["a"]["estimate"] == approx(50_000 * before["coefficients"]["a"]["estimate"], rel=1e-5)
    assert p_values(after) == approx(p_values(before), rel=1e-4)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("keys", MODELS, ids=str)
def test_the_order_of_the_rows_matters_only_to_tests_of_order(keys, seed):
    data = sample(seed)
    before, after = fitted(keys, data), fitted(keys, data.sample(frac=1, random_state=seed))
    assert after["errors"]["train"]["mae"] == approx(before["errors"]["train"]["mae"], rel=1e-6)
    if keys.get("fit") != "lad":  # whose best line need not be unique
        assert p_values(after, ORDER_MATTERS) == approx(p_values(before, ORDER_MATTERS), rel=1e-4)
