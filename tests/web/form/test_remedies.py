"""A remedy is offered only where it can work, and its model runs and is reported."""

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.core.problems import InputError
from regreport.spec.compose import read_yaml
from regreport.web.form.remedying import apply_remedy, remedies


def table():
    """Each response breaks the assumption that it is named for."""
    rng = np.random.default_rng(1)
    x, z, noise = np.linspace(1, 10, 120)[rng.permutation(120)], rng.normal(size=120), rng.normal(size=120)
    skewed = np.exp(0.35 * x + 0.3 * noise)
    return pd.DataFrame(
        {
            "x": x,
            "z": z,
            "twin x": x + rng.normal(0, 0.05, 120),
            "g": np.resize(["a", "b"], 120),
            "skewed": skewed,
            "signed": skewed - 5,
            "counts": np.floor(skewed - skewed.min()),
            "curved": x**2 + noise + 5,
            "drifting": x + np.cumsum(noise),
            "plain": x + noise,
            "spiked": x + noise + 20 * (np.arange(120) == 7),
            "won": x + 3 * noise > 5,
            "rare": 1.0 * (x > 9.6),
        }
    )


DATA = table()


def run(text):
    return regreport.run(read_yaml(text, "spec").content, DATA).results


@pytest.mark.parametrize(
    ("model", "assumption", "wanted"),
    [
        ("curved ~ x + g", "linearity", [{"formula": "curved ~ x + g + I(x^2)"}, {"formula": "sqrt(curved) ~ x + g"}]),
        ("signed ~ x", "linearity", [{"formula": "signed ~ x + I(x^2)"}]),
        ("skewed ~ x * g", "normality", [{"formula": "log(skewed) ~ x * g"}, {"transform": "box_cox"}]),
        ("counts ~ x", "constant_variance", [{"formula": "sqrt(counts) ~ x"}, {"standard_errors": "hc3"}]),
        ("signed ~ x", "normality", [{"fit": "huber"}, {"exclude": "outliers"}]),
        ("sqrt(skewed) ~ x", "constant_variance", [{"standard_errors": "hc3"}, {"weights": "1/x^2"}]),
        ("sqrt(skewed) ~ x", "normality", [{"fit": "huber"}, {"exclude": "outliers"}]),
        ("skewed ~ x", "constant_variance", [{"formula": "log(skewed) ~ x"}, {"standard_errors": "hc3"}]),
        ("signed ~ x", "constant_variance", [{"standard_errors": "hc3"}]),
        ("{formula: signed ~ x, standard_errors: hc1}", "constant_variance", []),
        (
            "{formula: skewed ~ x, weights: x}",
            "constant_variance",
            [{"formula": "log(skewed) ~ x", "weights": "x"}, {"standard_errors": "hc3"}],
        ),
        ("{formula: signed ~ x + z, select: backward}", "constant_variance", [{"select": "backward"}]),
        (
            "drifting ~ x",
            "independence",
            [{"standard_errors": "newey_west"}, {"formula": "drifting ~ x + lag(drifting)"}],
        ),
        ("plain ~ x + `twin x`", "no_collinearity", [{"formula": "plain ~ x"}, {"fit": "ridge"}, {"fit": "lasso"}]),
        (
            "{formula: won ~ x + `twin x`, fit: logistic}",
            "no_collinearity",
            [{"formula": "won ~ x", "fit": "logistic"}],
        ),
        ("{formula: spiked ~ x, tests: grubbs}", "no_outliers", [{"fit": "huber"}, {"exclude": "outliers"}]),
    ],
)
def test_each_remedy_adds_a_model_that_runs(model, assumption, wanted):
    text = f"models: {model}  # mine\n"
    results = run(text)
    assert results["models"]["model"]["assumptions"][assumption]["passed"] is False
    offers = [offer for offer in remedies(text, results, "id") if offer["id"].split("/")[1] == assumption]
    assert len(offers) == len(wanted)
    for offer, settings in zip(offers, wanted, strict=True):
        new = apply_remedy(text, results, offer["id"])
        assert new.count("  # mine\n") == 1
        (_, original), (name, added) = read_yaml(new, "spec").content["models"].items()
        assert original["label"] == "Awal"
        assert settings.items() <= added.items()
        after = run(new)
        assert after["models"][name]["converged"]
        assert after["models"]["model"]["coefficients"] == results["models"]["model"]["coefficients"]
        assert list(after["models"]["model"]["remedied_by"]) == [name]
        assert offer["id"] not in [again["id"] for again in remedies(new, after, "id")]


def test_the_new_model_stands_beside_its_original_and_leads_a_report_that_chooses():
    text = "language: [id, en]\nmodels:\n  a: {formula: signed ~ x, label: Awal}\n  b: curved ~ x\nchoose: a\n"
    results = run(text)
    offers = remedies(text, results, "en")
    assert {offer["id"].split("/")[0] for offer in offers} == {"a"}
    assert (offers[0]["heading"], offers[0]["label"]) == (
        "In model Awal, the assumption of linearity is violated.",
        "Add the square of x",
    )
    assert apply_remedy(text, results, offers[0]["id"]) == text.replace("choose: a", "choose: a_square").replace(
        "  b:",
        "  a_square:\n    label:\n      id: Awal + Kuadrat x\n      en: Awal + Square of x\n"
        "    formula: signed ~ x + I(x^2)\n  b:",
    )


def test_outliers_are_not_left_out_where_they_are_all_that_varies():
    text = "models: rare ~ z\n"
    assert "model/normality/exclude" not in [offer["id"] for offer in remedies(text, run(text), "en")]


def test_results_of_another_text_offer_nothing():
    results = run("models: signed ~ x\n")
    for text in ("models: {other: signed ~ x}\n", "models: [", "models: signed ~\n", "models: plain ~ z\n"):
        assert remedies(text, results, "en") == []
        with pytest.raises(InputError):
            apply_remedy(text, results, "model/linearity/square")
