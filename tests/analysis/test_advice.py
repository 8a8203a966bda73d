"""The data are made so that the right remedy is known."""

import numpy as np
import pandas as pd
import pytest

import regreport

RNG = np.random.default_rng(2)
X, NOISE = RNG.permutation(np.linspace(1, 10, 200)), RNG.normal(size=200)
DATA = pd.DataFrame(
    {
        "x": X,
        "lone": np.where(np.arange(200) == 0, "b", "a"),
        "growing": np.exp(0.3 * X + 0.3 * NOISE),
        "narrowing": 50 + 3 * X + 12 * NOISE / X,
        "widening": 3 * X + X * NOISE - 10,
        "counts": RNG.poisson(X**2 / 4),
    }
)


def advice(model, **keys):
    found = regreport.run({"models": model, **keys}, DATA).results["models"]["model"]["advice"]
    return {assumption: {remedy["kind"]: remedy for remedy in remedies} for assumption, remedies in found.items()}


def kinds(model, **keys):
    return {kind for remedies in advice(model, **keys).values() for kind in remedies}


def test_the_logarithm_is_advised_for_errors_that_multiply():
    assert advice("growing ~ x")["constant_variance"]["log"] == {"kind": "log", "column": "growing"}


def test_a_spread_that_falls_gets_weights_that_rise_and_no_logarithm():
    assert advice("narrowing ~ x")["constant_variance"]["weights"]["weights"] == "x^2"
    assert not {"log", "sqrt"} & kinds("narrowing ~ x")


def test_a_response_with_zeros_gets_a_root():
    assert DATA.counts.min() == 0
    assert {"log", "sqrt", "box_cox"} & kinds("counts ~ x") == {"sqrt"}


def test_a_response_below_zero_is_not_transformed():
    assert advice("widening ~ x")["constant_variance"]["weights"]["weights"] == "1/x^2"
    assert not {"log", "sqrt", "box_cox"} & kinds("widening ~ x")


@pytest.mark.parametrize(
    ("model", "derive"),
    [("sqrt(growing) ~ x", {}), ("y ~ x", {"y": "sqrt(growing)"}), ("growing ~ x", {"growing": "sqrt(growing)"})],
)
def test_a_response_is_not_transformed_twice(model, derive):
    assert {"log", "sqrt", "box_cox", "hc3"} & kinds(model, data={"derive": derive}) == {"hc3"}


@pytest.mark.parametrize("model", ["widening ~ x + lone", {"formula": "widening ~ x", "fit": "cochrane_orcutt"}])
def test_robust_errors_are_not_advised_where_they_cannot_be_had(model):
    assert "hc3" not in advice(model)["constant_variance"]


def test_the_report_words_the_same_advice():
    page = regreport.run({"models": "narrowing ~ x", "report": {"figures": []}}, DATA).html("en")
    assert "robust standard errors (HC3)" in page and "weighted least squares with the weights" in page
    assert "taking the logarithm" not in page


@pytest.mark.parametrize("keys", [{}, {"data": {"split": {"train": 0.8, "test": 0.2}}}])
def test_a_lagged_response_is_advised_only_where_it_would_help(keys):
    """It suits a response that carries its own past, but not errors that drift about a strong predictor's line."""
    carried = np.zeros(200)
    for t in range(1, 200):
        carried[t] = 0.8 * carried[t - 1] + X[t] + NOISE[t]
    data = DATA.assign(carried=carried, drifting=20 * X + np.cumsum(NOISE))
    spec = {"models": {"carried": "carried ~ x", "drifting": "drifting ~ x"}, **keys}
    models = regreport.run(spec, data).results["models"]
    advised = {name: [remedy["kind"] for remedy in entry["advice"]["independence"]] for name, entry in models.items()}
    assert "lag" in advised["carried"]
    assert "lag" not in advised["drifting"]
