"""Weights that are estimated from the residuals. Each expected figure is R's."""

import numpy as np
import pandas as pd
import pytest
import yaml

import regreport
from regreport.core.problems import InputError
from regreport.monitor.changes import Earlier, find_changes
from regreport.web.form.changes import apply_change

ESTIMATED = {"weights": {"from": "residuals"}}
MODEL = {"formula": "hp ~ disp", **ESTIMATED}
X = np.arange(1.0, 13)
FAN = pd.DataFrame({"x": X, "y": X + (-1) ** X * X**3 / 100})


def entry(spec, data):
    return regreport.run(spec, data).results["models"]["model"]


def estimates(found):
    return [row["estimate"] for row in found["coefficients"].values()]


def test_the_fit_is_that_of_the_two_regressions(cars):
    found = entry({"models": MODEL}, cars)
    assert [found["spread"]["intercept"], found["spread"]["slope"]] == pytest.approx([-0.5559993215, 0.2000194727])
    assert [*estimates(found), found["aic"]] == pytest.approx([36.1623849609, 0.4829613428, 325.7095416])


def test_a_new_case_has_its_own_spread_and_never_less_than_the_least(cars):
    cases = entry({"models": MODEL, "predict": {"rows": [{"disp": 200}, {"disp": -500}]}}, cars)["predictions"]
    assert [case["lower"] for case in cases] == pytest.approx([58.28151791, -298.06472598])


def test_a_line_that_reaches_zero_gives_way_to_that_of_the_logarithms(report):
    spec = {"models": {"formula": "y ~ x", **ESTIMATED}}
    assert estimates(entry(spec, FAN)) == pytest.approx([-0.03006397707, 1.01591272689])
    assert "gives 2 observations a spread of zero or less" in report(spec, FAN).text


def test_held_out_rows_have_no_say_in_the_weights(cars):
    spec = {"data": {"split": {"train": 0.75, "test": 0.25}}, "models": MODEL}
    run = regreport.run(spec, cars)
    spoiled = cars.assign(hp=np.where(run.analysis.data.parts["test"], 10 * cars.hp, cars.hp))
    assert entry(spec, spoiled)["spread"] == run.results["models"]["model"]["spread"]


def test_they_are_advised_and_then_remedy_the_plain_model(cars):
    results = regreport.run({"models": {"plain": "hp ~ disp", "weighted": MODEL}, "tests": "glejser"}, cars).results
    plain = results["models"]["plain"]
    assert {"kind": "estimated_weights"} in plain["advice"]["constant_variance"]
    assert "constant_variance" in plain["remedied_by"]["weighted"]["mends"]


def test_a_selection_is_summarized_without_them(cars):
    selected = {"formula": "hp ~ disp + drat", "select": {"method": "forward", "by": "p_value", "enter": 0.01}}
    summaries = entry({"models": selected | ESTIMATED}, cars)["model_summaries"]
    assert summaries[-1]["r2"] == pytest.approx(0.6255996663)


def test_a_column_named_residuals_is_still_a_column(cars):
    found = entry({"models": {"formula": "hp ~ disp", "weights": "residuals"}}, cars.assign(residuals=cars.wt))
    assert found["weights"] == "residuals" and "spread" not in found


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        ({"formula": "I(2 * x) ~ x", **ESTIMATED}, "fits exactly"),
        ({"formula": "y ~ x", "weights": {"from": "x"}}, "not known"),
    ],
)
def test_weights_that_cannot_be_had_are_refused(model, cause):
    with pytest.raises(InputError, match=cause):
        regreport.run({"models": model}, FAN)


@pytest.mark.parametrize(("shift", "has_news"), [(0, False), (8, True)])
def test_monitoring_weighs_new_rows_by_the_same_spread(shift, has_news):
    draw = np.random.default_rng(1)
    x = draw.uniform(1, 9, 200)
    data = pd.DataFrame({"x": x, "y": 3 * x + x * draw.normal(size=200) + shift * (np.arange(200) >= 150)})
    before, now = (regreport.run({"models": {"formula": "y ~ x", **ESTIMATED}}, d).analysis for d in (data[:150], data))
    assert find_changes(Earlier(before.results, before), now)["has_news"] is has_news


def test_the_form_sets_them_and_drops_them_for_a_fit_without_weights():
    text = apply_change("data: d.csv\nmodels:\n  m: y ~ x\n", "models/m/weights/from", "residuals")
    assert yaml.safe_load(text)["models"]["m"] == {"formula": "y ~ x", **ESTIMATED}
    assert "weights" not in apply_change(text, "models/m/weights/from", "")
    assert "weights" not in apply_change(text, "models/m/fit", "huber")
