"""Separation, overdispersion, two tests of one term, and held-out rows. The expected figures are R's."""

import re

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.batch.groups.summary import summarize
from regreport.grading.questions.rubric import default_questions
from regreport.monitor.alerts import fired
from regreport.monitor.changes.moves import differences
from regreport.results.paths import resolve
from regreport.spec.monitor import Alert

TEMPLATES = ["assignment", "thesis", "tutorial", "summary"]


@pytest.fixture
def rows():
    """Level c has no events in y and no counts in k, and w is overdispersed."""
    i = np.arange(1, 61)
    x, g, noise = i * 7 % 11, np.array(["c"] * 4 + ["a", "b"] * 28), (3 * i * i + i) % 17
    y, k = noise + x + 9 * (g == "b") > 17, i * i % 3 + x // 4 + 3 * (g == "b")
    return pd.DataFrame(
        {"x": x, "z": i * 5 % 13, "g": g, "y": y * (g != "c") * 1, "k": k * (g != "c"), "w": noise**2 // 4 + x}
    )


def model(formula, fit, **options):
    return {"formula": formula, "fit": fit, **options}


def results(rows, models, **spec):
    return regreport.run({"models": models, **spec}, rows).results


@pytest.mark.parametrize(
    ("response", "fit", "method", "terms", "criteria"),
    [
        ("y", "logistic", "forward", ["x", "g"], [74.0202612, 58.0381969]),
        ("y", "logistic", "both", ["x", "g"], [74.0202612, 58.0381969]),
        ("y", "logistic", "backward", ["x", "g"], [58.0381969]),
        ("k", "poisson", "forward", ["g", "x"], [183.674039, 176.283144]),
        ("k", "poisson", "both", ["g", "x"], [183.674039, 176.283144]),
        ("k", "poisson", "backward", ["x", "g"], [176.283144]),
    ],
)
def test_selection_takes_a_term_that_has_a_level_without_events(rows, response, fit, method, terms, criteria):
    found = results(rows, model(f"{response} ~ z + x + g", fit, select=method))["models"]["model"]
    assert found["terms"] == terms
    assert [step["criterion"] for step in found["selection"]["steps"]] == pytest.approx(criteria)


@pytest.mark.parametrize(
    ("response", "fit", "slope", "drop", "eta", "error"),
    [
        ("y", "logistic", (0.498203903, 0.143873363), 19.98206, 0.362088138, 0.504302207),
        ("k", "poisson", (0.07402843, 0.0243508884), 68.11259, 1.335537549, 0.112640699),
    ],
)
def test_a_separated_model_is_estimated_tested_and_chosen(rows, response, fit, slope, drop, eta, error):
    models = {"small": model(f"{response} ~ x", fit), "large": model(f"{response} ~ x + g", fit)}
    cases = {"rows": [{"x": 3, "g": "b"}, {"x": 3, "g": "c"}]}
    found = results(rows, models, compare=[["small", "large"]], predict=cases)
    large, mean = found["models"]["large"], np.exp if fit == "poisson" else lambda eta: 1 / (1 + np.exp(-eta))
    assert found["chosen"] == "large"
    assert found["comparisons"][0]["statistic"] == pytest.approx(drop)
    assert large["findings"]["g"]["statistic"] == pytest.approx(drop)
    assert (large["coefficients"]["x"]["estimate"], large["coefficients"]["x"]["std_error"]) == pytest.approx(slope)
    assert set(large["coefficients"]["gc"].values()) == {None}
    assert large["separation"]["levels"] == [{"variable": "g", "level": "c", "row_count": 4, "outcome": 0}]
    usual, separated = large["predictions"]
    assert usual["upper"] == pytest.approx(mean(eta + 1.959964 * error))
    assert (separated["fit"], separated["upper"]) == (0, None)


def test_a_case_on_which_two_separations_disagree_is_not_predicted():
    rows = pd.DataFrame({"y": [0, 1, 0, 1, 0, 0, 1, 1], "a": [0, 0, 0, 0, 1, 1, 0, 0], "b": [0] * 6 + [1, 1]})
    cases = {"rows": [{"a": a, "b": b} for a, b in ((0, 0), (1, 0), (0, 1), (1, 1))]}
    found = results(rows, model("y ~ a + b", "logistic"), predict=cases)["models"]["model"]["predictions"]
    assert [case["fit"] for case in found] == [pytest.approx(0.5), 0, 1, None]


@pytest.mark.parametrize("template", TEMPLATES)
@pytest.mark.parametrize(("reference", "unknown"), [("a", "has no finite"), ("c", "have no finite")])
def test_the_report_names_what_cannot_be_estimated_and_gives_the_rest(report, rows, template, reference, unknown):
    data = {"types": {"g": {"type": "factor", "reference": reference}}}
    text = report({"models": model("y ~ x + g", "logistic"), "data": data, "report": {"template": template}}, rows).text
    assert "The event never occurs in the rows with g “c”" in text
    assert unknown in text
    assert "odds ratio 1.646" in text
    assert "did not converge" not in text


def test_a_lone_coefficient_without_an_estimate_still_has_its_finding(report, rows):
    text = report({"models": model("y ~ x + c", "logistic")}, rows.assign(c=(rows.g == "c") * 1)).text
    assert "The event never occurs in the rows with c = 1" in text
    assert "A significant association with y = 1 was found for x and c" in text


def test_overdispersed_counts_have_one_answer(rows):
    models = {"none": model("w ~ z", "poisson"), "full": model("w ~ z + x", "poisson")}
    spec = {"models": models, "compare": [["none", "full"]], "predict": {"rows": [{"x": 3, "z": 4}]}}
    run = regreport.run(spec, rows)
    found, full = run.results, run.results["models"]["full"]
    assert found["comparisons"][0]["p_value"] == pytest.approx(full["findings"]["x"]["p_value"])
    assert resolve(found, "models.full.deviance_tests.partial.x.p_value") == full["findings"]["x"]["p_value"]
    assert resolve(found, "models.chosen.coefficients.x.p_value") == pytest.approx(0.01886536, rel=1e-3)
    assert run.coefficients.p_value.iloc[-1] == pytest.approx(0.01886536, rel=1e-3)
    assert [full["predictions"][0][end] for end in ("lower", "upper")] == pytest.approx([15.6147, 28.5828], rel=1e-4)
    assert full["coefficients"]["x"]["std_error"] == pytest.approx(0.00828163)
    assert resolve(found, "models.full.poisson.coefficients.x.std_error") == pytest.approx(0.00828163)


def test_nested_overdispersed_models_are_compared_by_f(report, rows):
    models = {"none": model("w ~ 1", "poisson"), "full": model("w ~ x + z", "poisson")}
    page = report({"models": models, "compare": [["none", "full"]]}, rows)
    assert page.table("Quasi-Poisson F tests")["None → Full"]["F"] == "2.995"  # (95.09374 + 0.00266) / 2 / 15.874
    assert "not enough evidence that the full model fits better than the none model" in page.text


def test_a_selection_says_what_the_quasi_poisson_test_does_not_bear_out(report, rows):
    text = report({"models": model("w ~ x + z", "poisson", select="backward"), "alpha": 0.01}, rows).text
    assert "The quasi-Poisson F test does not find x significant" in text


def test_a_search_that_is_left_with_a_redundant_term_says_so(report, rows):
    text = report({"models": model("y ~ x + I(2 * x)", "logistic", select="forward")}, rows).text
    assert "any term that could still enter is a combination of those already in the model" in text


@pytest.mark.parametrize("template", TEMPLATES)
def test_two_tests_that_disagree_are_both_named(report, template):
    table = {"x": np.repeat([0, 1], [12, 9]), "y": np.repeat([1, 0, 1, 0], [1, 11, 4, 5])}
    text = report({"models": model("y ~ x", "logistic"), "alpha": 0.06, "report": {"template": template}}, table).text
    assert re.search(
        r"likelihood-ratio test finds x.* significant \((p|Sig.) = 0.0512?\), but the Wald .* not \(\1 = 0.0(798|80)",
        text,
    )


@pytest.mark.parametrize("template", TEMPLATES)
def test_accuracy_is_that_of_the_test_rows(report, rows, template):
    data = {"split": {"train": 0.7, "test": 0.3}}
    text = report({"models": model("y ~ x + g", "logistic"), "data": data, "report": {"template": template}}, rows).text
    assert re.search(r"On the 18 test rows, the model has an AUC of 0.87(66|7) and, .* an accuracy of 77.7?8%", text)
    assert "accuracy of 73.8" not in text
    assert "its own rows correctly" not in text


def test_nested_models_are_compared_by_the_full_ones_robust_errors(report, rows):
    spec = {
        "models": {"a": "w ~ z", "b": model("w ~ z + x + g", "ols", standard_errors="hc3")},
        "compare": [["a", "b"]],
    }
    assert report(spec, rows).table("Robust partial F tests")["1 → 2"]["F"] == "1.962"
    assert resolve(regreport.run(spec, rows).results, "comparisons.0.p_value") == pytest.approx(0.13044, rel=1e-4)


def test_a_gamma_search_claims_only_what_it_computed(report, rows):
    text = report({"models": model("I(w + 1) ~ x + z", "gamma", select="backward")}, rows).text
    assert "no available change would lower the approximate AIC" in text


def test_groups_are_compared_by_their_quasi_poisson_errors(rows):
    found = summarize(regreport.run({"models": model("w ~ x + z", "poisson")}, rows).analysis)["models"]["model"]
    assert found["overdispersed"]
    assert found["coefficients"]["x"]["std_error"] == pytest.approx(0.0329957, rel=1e-4)


def test_an_alert_and_a_change_go_by_the_quasi_poisson_p_value(rows):
    found = results(rows, model("w ~ x + z", "poisson"))
    alerts = [Alert(value="models.chosen.coefficients.x.p_value", below=limit) for limit in (0.01, 0.02)]
    assert [alert["limit"] for alert in fired(alerts, found, None, None)] == [0.02]
    entry = found["models"]["model"]
    assert differences(entry, entry, 0.05, set())[1]["p_now"] == pytest.approx(0.01886536, rel=1e-3)


def test_the_default_key_agrees_with_the_report(rows):
    analysis = regreport.run({"models": model("w ~ x + z", "poisson"), "alpha": 0.01}, rows).analysis
    question = default_questions(analysis)["significant"]
    assert resolve(analysis.results, question.answer) > question.below


def test_a_key_from_results_without_findings_stays_as_it_was_issued(rows):
    found = results(rows, model("w ~ x + z", "poisson"))
    del found["models"]["model"]["findings"]
    assert resolve(found, "models.model.coefficients.x.std_error") == pytest.approx(0.00828163)
