"""Each wrong value is R's, or is worked out from R's, on the whole prestige data."""

from collections.abc import Callable
from typing import Any

import pandas as pd
import pytest
import yaml

import regreport
from regreport.core.bundled import bundled
from regreport.grading.marking.by_rule import Mark, mark_answers, read_key
from regreport.grading.questions.items import make_item
from regreport.grading.questions.mistakes import slips
from regreport.report.document.catalogue import load_catalogue
from regreport.spec.assignment import Question

MODELS = {
    "a": "prestige ~ education + income + women",
    "b": "prestige ~ education",
    "l": "log(prestige) ~ education",
    "s": {"formula": "prestige ~ education + income + women", "select": "backward"},
}


@pytest.fixture(scope="module")
def mark(tmp_path_factory: pytest.TempPathFactory) -> Callable[..., Mark]:
    spec = {
        "data": {"path": str(bundled("specs") / "data" / "prestige.csv")},
        "models": MODELS,
        "choose": "a",
        "tests": ["lilliefors", "vif"],
        "vif_limit": 2,
        "predict": {"rows": [{"education": 12, "income": 7000, "women": 30}]},
    }
    path = tmp_path_factory.mktemp("mistakes") / "spec.yaml"
    path.write_text(yaml.safe_dump(spec))
    analysis = regreport.run(path).analysis
    stored = slips(analysis)

    def marked(answer: str, typed: str, **fields: Any) -> Mark:
        question = Question.model_validate({"ask": "?", "answer": f"models.{answer}", **fields})
        item = make_item("q", question, analysis, {})
        key = read_key([item], analysis.results, stored)
        return mark_answers([item], {"q": typed}, key, 0.5)["q"]

    return marked


@pytest.mark.parametrize(
    ("answer", "right", "wrong", "diagnosis"),
    [
        ("chosen.adj_r2", "0.7919992", "79,8%", "r2_for_adjusted"),
        ("a.r2", "0.7981775", "0,792", "adjusted_for_r2"),
        ("a.r2", "0,798", "0,893", "r_for_r2"),
        ("a.aic", "715.6358", "424.17", "step_criterion"),
        ("a.bic", "728.7607", "434.67", "step_criterion"),
        ("s.selection.start_criterion", "424.17", "715.64", "full_criterion"),
        ("a.anova.residual.mean_sq", "61.567", "6033.570", "sum_for_mean_square"),
        ("a.anova.residual.sum_sq", "6033.570", "61.567", "mean_for_sum_of_squares"),
        ("a.anova.sequential.income.statistic", "36.51531", f"{2248.139 / 6033.570:.4f}", "f_over_sum"),
        ("a.anova.sequential.income.statistic", "36.5", "22.3612", "other_anova"),
        ("a.coefficients.education.estimate", "4.186637", "0.3887", "other_column std_error"),
        ("a.coefficients.education.std_error", "0.3887", "3.2391", "other_row (Intercept)"),
        ("a.adj_r2", "0,792", "0.7200287", "other_model b"),
        ("a.coefficients.(Intercept).estimate", "-6.794", "6.794", "sign"),
        ("a.errors.train.rmse", "7.691076", "7.846", "sigma_for_rmse"),
        ("a.sigma", "7.846467", "7.691", "rmse_for_sigma"),
        ("a.sigma", "7,85", "61.567", "variance_for_sigma"),
        ("a.errors.train.rmse", "7,69", "6.166535", "other_measure"),
        ("a.errors.train.rmse", "7,69", "17.626231", "error_of_bound"),
        ("a.errors.train.rmse", "7,69", "17.650872", "error_of_bound"),
        ("l.tests.lilliefors.statistic", "0.105712", "0.0959", "one_sided_distance"),
        ("b.tests.lilliefors.statistic", "0.072212", "0.0448", "one_sided_distance"),
        ("b.tests.lilliefors.statistic", "0.072212", "0.1057", "other_model l"),
        ("b.tests.lilliefors.statistic", "0.072212", "0.47985", "mixed_residuals l"),
        ("l.tests.lilliefors.p_value", "0.006887", "0.2044", "plain_ks"),
        ("l.tests.lilliefors.passed", "tidak", "normal", "plain_ks"),
        ("a.tests.lilliefors.passed", "ya", "tidak normal", "reversed"),
        ("a.tests.vif.passed", "tidak", "tidak ada multikolinearitas", "vif_verdict"),
        ("l.coefficients.education.estimate", "0.1144121", "12,1%", "effect_for_coefficient"),
        ("l.predictions.0.original.fit", "50.357", "3.919136", "transformed_scale"),
        ("l.predictions.0.fit", "3.919136", "50.357", "original_scale"),
        ("s.terms", "income, education", "education", "other_model b"),
    ],
)
def test_a_mistake_gets_its_diagnosis(
    mark: Callable[..., Mark], answer: str, right: str, wrong: str, diagnosis: str
) -> None:
    assert mark(answer, right).outcome == "right"
    mistake = mark(answer, wrong).mistake
    assert mistake is not None
    assert f"{mistake.name} {mistake.source}".strip() == diagnosis
    assert f"class.mistakes.{mistake.name}" in load_catalogue("id")


def test_a_verdict_on_another_figure_is_not_explained_by_a_p_value(mark: Callable[..., Mark]) -> None:
    mistake = mark("a.r2", "ya", below=0.5).mistake
    assert mistake is not None
    assert mistake.name == "opposite"


@pytest.mark.parametrize("typed", ["0", "98", "0,5", "0,123"])
def test_a_guess_gets_no_diagnosis(mark: Callable[..., Mark], typed: str) -> None:
    assert mark("a.r2", typed) == Mark("wrong", 0, typed)


def test_a_tiny_slope_is_not_zero_and_a_large_rounding_error_is() -> None:
    frame = pd.DataFrame({"x": [-2e14, -1e14, 0, 1e14, 2e14], "y": [-3.1, -2.2, 0.3, 1.1, 3.9]})
    models = {"small": "y ~ x", "large": "I(y * 1e9) ~ x"}  # the slope is 17.3e14 / 10e28, and both means are 0
    analysis = regreport.run({"models": models}, frame).analysis

    def points(answer: str, typed: str) -> float | None:
        item = make_item("q", Question.model_validate({"ask": "?", "answer": answer}), analysis, {})
        return mark_answers([item], {"q": typed}, read_key([item], analysis.results), 0.5)["q"].points

    assert [points("models.small.coefficients.x.estimate", typed) for typed in ("1.73e-14", "0")] == [1, 0]
    assert points("models.large.coefficients.(Intercept).estimate", "0") == 1
