"""What a report says of a model's limits. Figures are R's `glm`, `MASS::glm.nb`, `cooks.distance` and `table`."""

import pandas as pd
import pytest

from regreport.core.bundled import bundled

BIRTHS = pd.read_csv(bundled("specs") / "data" / "birthwt.csv")
FORMULA = "low ~ age + lwt + smoke + ht + race"
COUNTS = pd.DataFrame({"x": range(1, 13), "y": [5, 30, 8, 41, 12, 9, 60, 22, 35, 18, 70, 260]})
MILDER = [5, 20, 8, 21, 12, 9, 40, 22, 35, 18, 50, 30, 45, 28, 60, 170]


def spec(models, template="thesis", **more):
    return {"models": models, "report": {"template": template}, **more}


@pytest.mark.parametrize("template", ["thesis", "assignment"])
def test_overdispersed_counts_have_the_distances_of_quasi_poisson(report, template):
    text = report(spec({"formula": "y ~ x", "fit": "poisson"}, template), COUNTS).text
    assert "2.854" in text and "divide each" not in text
    assert "29.183 per degree of freedom" in text


def test_the_omnibus_test_says_that_theta_is_held(report):
    text = report(spec({"formula": "y ~ x", "fit": "negative_binomial"}), COUNTS).text
    assert "The null model is fitted at the θ of the full model" in text


def test_a_row_that_moves_an_estimate_is_told_though_it_does_not_dominate(report, analyse):
    data, model = pd.DataFrame({"x": range(1, 17), "y": MILDER}), {"formula": "y ~ x", "fit": "negative_binomial"}
    assert analyse(data, model)["models"]["model"]["dominant_row"] is None
    assert report(spec(model), data).text.count("from 0.149 to 0.113") == 2  # in its section, and as a limitation


@pytest.mark.parametrize("template", ["thesis", "assignment", "summary"])
def test_missing_most_events_is_a_limitation(report, template):
    own = spec({"formula": FORMULA, "fit": "logistic"}, template, data={"types": {"race": "factor"}})
    assert "misses 43 of the 59 events" in report(own, BIRTHS).text


def test_so_is_mistaking_most_other_rows(report):
    own = spec({"formula": FORMULA, "fit": "logistic"}, data={"types": {"race": "factor"}})
    text = report(own, BIRTHS.assign(low=1 - BIRTHS["low"])).text
    assert "wrongly predicts the event for 43 of the 59 cases" in text and "A higher cut-off" in text


def test_the_chosen_model_has_the_roc_curve(report):
    models = {"small": {"formula": "low ~ age", "fit": "logistic"}, "large": {"formula": FORMULA, "fit": "logistic"}}
    text = report(spec(models), BIRTHS).text
    assert text.count("area under the ROC curve") == 2 and text.count("that curve and the calibration") == 1
    assert text.index("that curve and the calibration") > text.rindex("area under the ROC curve")


def test_a_summary_gives_the_size_of_the_strongest_though_its_hypothesis_is_last(report):
    noise = {f"z{k}": BIRTHS.index % k for k in range(3, 8)}
    terms = [*noise, "lwt"]
    model = {"formula": f"low ~ {' + '.join(terms)}", "fit": "logistic"}
    hypotheses = {f"H{at}": term for at, term in enumerate(terms, 1)}
    assert "third quartile" in report(spec(model, "summary", hypotheses=hypotheses), BIRTHS.assign(**noise)).text
