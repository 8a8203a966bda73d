"""Research hypotheses in the results. Expected values are R's, for mtcars."""

import pandas as pd
import pytest

import regreport
from regreport.core.bundled import bundled
from regreport.core.problems import InputError
from regreport.results.paths import resolve
from regreport.web.form.changes import apply_change

CARS = pd.read_csv(bundled("specs") / "data" / "mtcars.csv").drop(columns="car")
THREE = "mpg ~ wt + qsec + drat"
PLAIN_AND_ROBUST = {
    "plain": "mpg ~ wt + cyl + hp",
    "robust": {"formula": "mpg ~ wt + cyl + hp", "standard_errors": "hc3"},
}


def decided(models, hypotheses=None, **spec):
    return regreport.run({"models": models, "hypotheses": hypotheses or {}, **spec}, CARS).results["hypotheses"]


def one(models, term, direction=None, spec=None, **more):
    stated = {"term": term, **({"direction": direction} if direction else {}), **more}
    return decided(models, {"H": stated}, **(spec or {}))["H"]


def test_names_order_and_direction_hold():
    stated = {
        "H2b": {"term": "qsec", "direction": "negative"},
        "H1.a": {"term": "wt", "direction": "negative"},
        "3": "drat",
        "Joint": "all",
    }
    results = regreport.run({"models": THREE, "hypotheses": stated}, CARS).results
    found = results["hypotheses"]
    assert list(found) == list(stated)
    assert [h["outcome"] for h in found.values()] == ["opposite", "supported", "not_significant", "supported"]
    assert [h["supported"] for h in found.values()] == [False, True, False, True]
    assert (found["H2b"]["estimate"], found["H2b"]["p_value"]) == pytest.approx((0.946203742, 1.163183621e-03))
    assert (found["Joint"]["estimate"], found["Joint"]["statistic"]) == (None, pytest.approx(47.93390469))
    assert resolve(results, "hypotheses.H1.a.estimate") == pytest.approx(-4.397795891)


def test_one_tail_halves_p_on_the_stated_side_only():
    right = one(THREE, "drat", "positive", {"alpha": 0.1}, one_tailed=True)
    assert (right["p_value"], right["supported"]) == (pytest.approx(0.1878869321 / 2), True)
    wrong = one(THREE, "qsec", "negative", one_tailed=True)
    assert (wrong["p_value"], wrong["t_critical"]) == pytest.approx((1 - 1.163183621e-03 / 2, 1.701130934))
    assert (wrong["outcome"], wrong["significant"]) == ("opposite", False)


@pytest.mark.parametrize(
    ("model", "term", "direction", "estimate", "p"),
    [
        ("mpg ~ log(hp) + wt", "HP", "negative", -5.921782885, 6.195509324e-05),
        ("mpg ~ I(1/hp)", "hp", "negative", 1259.881056237, 3.110551986e-10),
        ("mpg ~ I(1/hp)", "I(1/hp)", "positive", 1259.881056237, 3.110551986e-10),
        ("I(1/mpg) ~ wt", "wt", "negative", 0.0149376942, 9.565823793e-12),
        ("mpg ~ wt * hp", "hp:wt", "positive", 0.02784814832, 8.108307374e-04),
        ("mpg ~ wt * hp", "wt", "negative", -8.21662429724, 5.19928728e-07),
        ("mpg ~ factor(am)", "am", "positive", 7.244939271, 2.850207439e-04),
        ("mpg ~ wt + factor(cyl)", "cyl", None, 0, 0.0028353),
        ({"formula": "am ~ wt", "fit": "logistic"}, "wt", "negative", -4.02396994, 9.3689e-07),
        ({"formula": "mpg ~ wt + hp + drat", "standard_errors": "hc3"}, "hp", None, -0.03223, 0.002781165307),
    ],
    ids=str,
)
def test_the_term_is_found_and_its_direction_is_that_of_what_is_named(model, term, direction, estimate, p):
    found = one(model, term, direction)
    assert found["supported"] is True
    assert (found["estimate"] or 0, found["p_value"]) == pytest.approx((estimate, p), rel=1e-4)


def test_a_negative_box_cox_power_keeps_the_direction():
    run = regreport.run(
        {"models": {"formula": "I(mpg^0.2) ~ I(1/disp) + wt", "transform": "box_cox"}, "hypotheses": {"H": "wt"}},
        CARS.assign(mpg=(1 / CARS.wt + CARS.qsec / 1000) ** 5),
    )
    assert run.results["models"]["model"]["box_cox"]["used"] < 0
    assert run.results["hypotheses"]["H"]["found"] == "negative"


@pytest.mark.parametrize(
    ("model", "term", "outcome", "supported"),
    [
        ({"formula": THREE + " + gear", "select": "backward"}, "gear", "left_out", False),
        ("mpg ~ wt + I(2 * wt)", "wt", "untested", None),
        ("mpg ~ wt + I(2 * wt)", "I(2 * wt)", "untested", None),
        ({"formula": "mpg ~ wt", "fit": "loess"}, "wt", "untested", None),
        ({"formula": "mpg ~ wt", "fit": "lts"}, "all", "untested", None),
        ("I(2 * wt + hp) ~ wt + hp", "hp", "untested", None),
    ],
    ids=str,
)
def test_without_a_test_there_is_a_reason(model, term, outcome, supported):
    found = one(model, term)
    assert (found["outcome"], found["supported"], found["p_value"]) == (outcome, supported, None)


def test_a_remedy_overturns_it_at_its_own_number_of_tails():
    # Two-sided, cyl has p = 0.098, and 0.111 with robust errors.
    assert one(PLAIN_AND_ROBUST, "cyl", "negative", model="plain")["outcome"] == "not_significant"
    found = one(PLAIN_AND_ROBUST, "cyl", "negative", model="plain", one_tailed=True)
    assert (found["outcome"], found["supported"]) == ("overturned", None)
    assert found["overturned_by"]["robust"]["p_value"] == pytest.approx(0.11138556561 / 2)
    assert one(PLAIN_AND_ROBUST, "cyl", spec={"alpha": 0.1}, model="plain")["outcome"] == "overturned"


def test_the_chosen_model_tests_it_unless_it_lacks_the_term():
    found = decided({"a": "mpg ~ wt + drat", "b": "mpg ~ wt + hp"}, {"H1": "wt", "H2": "drat"}, choose="b")
    assert [h["model"] for h in found.values()] == ["b", "a"]


def test_only_a_thesis_numbers_its_own_and_each_term_once():
    models = {"moderated": "mpg ~ wt * hp", "plain": "mpg ~ wt + hp"}
    assert decided(models) == {}
    found = decided(dict(reversed(models.items())), report={"template": "thesis"})
    assert {name: (h["model"], h["term"]) for name, h in found.items()} == {
        "H1": ("plain", "wt"),
        "H2": ("plain", "hp"),
        "H3": ("plain", None),
        "H4": ("moderated", "wt:hp"),
    }
    turned = decided(models, report={"template": "thesis"})
    assert {h["term"]: h["model"] for h in turned.values() if h["term"]}["wt"] == "plain"


@pytest.mark.parametrize(
    ("formula", "stated", "message"),
    [
        (THREE, "term: qsek", "hypotheses.H1.term: `qsek` is not a term of the model `model`; did you mean `qsec`"),
        (THREE, "term: wt * qsec", "is not one term"),
        (THREE, "term: wt +", "hypotheses.H1.term"),
        (THREE, "term: wt, model: modle", "hypotheses.H1.model: no model `modle`"),
        (THREE, "term: wt, one_tailed: true", "needs a direction"),
        (THREE, "term: all, direction: positive", "has no direction"),
        ("mpg ~ factor(cyl)", "term: cyl, direction: positive", "H1.direction: `factor(cyl)` compares several"),
        ("mpg ~ poly(wt, 2)", "term: wt, direction: positive", "is a curve"),
        ("mpg ~ wt + I(wt^2)", "term: wt, direction: positive", "is a curve"),
        ("mpg ~ I((wt - 3)^2)", "term: wt, direction: positive", "is a curve"),
        ("mpg ~ log(wt) + sqrt(wt)", "term: wt, direction: negative", "choose from log(wt), sqrt(wt)"),
    ],
)
def test_a_mistake_is_told_with_its_line(tmp_path, formula, stated, message):
    (tmp_path / "s.yaml").write_text(f"models: {formula}\nhypotheses:\n  H1: {{{stated}}}\n")
    with pytest.raises(InputError) as raised:
        regreport.run(tmp_path / "s.yaml", CARS)
    (problem,) = raised.value.problems
    assert (problem.line, message in str(problem)) == (3, True)


def test_the_square_of_a_parabola_has_a_direction():
    assert one("mpg ~ wt + I(wt^2)", "I(wt^2)", "positive")["supported"] is True


def test_a_hypothesis_needs_a_name():
    with pytest.raises(InputError, match="has no name"):
        decided(THREE, {" ": "wt"})


def test_the_form_keeps_the_hypotheses_and_follows_a_new_name():
    text = "models:\n  a: y ~ x\nhypotheses:\n  H1a:\n    model: a\n    term: x  # mine\n"
    assert apply_change(text, "models/a/name", "b") == text.replace("a: y", "b: y").replace("model: a", "model: b")


def test_a_thesis_tests_a_main_effect_in_the_model_without_its_interaction():
    models = {"moderated": "mpg ~ wt * hp", "plain": "mpg ~ wt + hp"}
    found = decided(models, {"H1": "wt", "H2": "wt:hp", "H3": "all"}, report={"template": "thesis"})
    assert [one["model"] for one in found.values()] == ["plain", "moderated", "plain"]
    assert found["H1"]["estimate"] == pytest.approx(-3.87783, abs=1e-5)


CURVE = "wt + I(wt^2) + qsec"


@pytest.mark.parametrize(
    ("model", "term", "statistic", "p"),
    [
        (f"mpg ~ {CURVE}", "wt", 83.52232, 1.5788e-12),
        ("mpg ~ log(wt) + sqrt(wt) + qsec", "wt", 83.62431, 1.5559e-12),
        ({"formula": f"mpg ~ {CURVE}", "standard_errors": "hc3"}, "wt", 77.91932, 3.6149e-12),
        ({"formula": "vs ~ wt + mpg + I(mpg^2)", "fit": "logistic"}, "mpg", 6.9831552, 0.030453),
        ({"formula": f"hp ~ {CURVE}", "fit": "poisson"}, "wt", 39.94678, 6.2846e-09),  # overdispersed
        ({"formula": f"mpg ~ {CURVE}", "fit": "gamma"}, "wt", 75.26854, 5.4452e-12),
    ],
    ids=str,
)
def test_a_curve_is_tested_by_all_its_terms(model, term, statistic, p):
    found = one(model, term)
    assert (found["kind"], len(found["terms"]), found["estimate"], found["supported"]) == ("effect", 2, None, True)
    assert (found["statistic"], found["p_value"]) == pytest.approx((statistic, p), rel=2e-4)


def test_a_curve_can_matter_where_neither_term_does():
    # drat has p = 0.985 and its square 0.691.
    assert one("mpg ~ drat + I(drat^2)", "drat")["supported"] is True


def test_a_thesis_numbers_one_hypothesis_for_a_curve():
    found = decided(f"mpg ~ {CURVE}", report={"template": "thesis"})
    assert [h["terms"] for h in found.values()] == [["wt", "I(wt^2)"], ["qsec"], []]
    assert len(decided("mpg ~ wt + I(wt^2)", report={"template": "thesis"})) == 1


@pytest.mark.parametrize(("z", "p", "kind"), [("hp", 0.00022072, "quasi"), ("am", 0.9855561, "pure")])
def test_a_moderator_with_an_effect_of_its_own_is_quasi(z, p, kind):
    found = regreport.run({"models": f"mpg ~ wt * {z}"}, CARS).results["models"]["model"]["moderation"][f"wt:{z}"]
    assert (found["moderator_p_value"], found["kind"]) == (pytest.approx(p, rel=1e-4), kind)


def test_a_robust_fit_tests_a_curve_by_wald():
    assert one({"formula": f"mpg ~ {CURVE}", "fit": "huber"}, "wt")["statistic"] == pytest.approx(94.61663, rel=1e-3)


@pytest.mark.parametrize("template", ["assignment", "thesis", "summary"])
def test_every_template_tests_a_variable_in_the_model_without_its_interaction(template):
    models = {"plain": "mpg ~ wt + hp", "crossed": "mpg ~ wt * hp"}
    found = one(models, "wt", "negative", {"report": {"template": template}})
    assert (found["model"], found["estimate"]) == ("plain", pytest.approx(-3.87783, abs=1e-5))
