"""Which models a report tells of, and how often. The figures are R's, for Hald's cement data."""

import pandas as pd
import pytest

import regreport
from regreport.core.bundled import bundled

HALD = pd.read_csv(bundled("specs") / "data" / "hald.csv").drop(columns="obs")
# step() ends at x1 + x2 + x4 from either side.
BOTH_WAYS = {name: {"formula": "y ~ .", "select": name} for name in ("backward", "forward")}
RIVALS = {"small": "y ~ x1 + x2", "large": "y ~ x1 + x2 + x4", "poor": "y ~ x4"}
MODERATED = {"base": "y ~ x1 + x2", "moderated": "y ~ x1 * x2"}


def captions(page, words):
    return [box.p.text for box in page.soup.select(".table[id]") if words in box.p.text]


def test_a_selection_that_ends_the_same_is_told_once(report):
    page = report({"models": BOTH_WAYS | {"again": BOTH_WAYS["forward"]}}, HALD)
    assert (len(captions(page, "Selection steps")), len(captions(page, "Coefficients"))) == (2, 1)
    assert "The forward model reaches the same terms as the backward model by another route, in 3 steps" in page.text
    assert page.text.count("The selection for the again model ended with the same terms as the backward model.") == 1
    assert not captions(page, "Comparison")


def test_what_the_body_leaves_out_is_in_an_optional_section(report):
    spec = {"models": BOTH_WAYS | {"poor": "y ~ x4"}, "choose": "aic"}
    assert "The poor model was fitted to" not in report(spec, HALD).text
    page = report(spec | {"report": {"sections": ["selection", "other_models"]}}, HALD)
    assert len(captions(page, "Selection steps")) == 2
    assert "The poor model was fitted to 13 observations" in page.text


def test_models_that_differ_only_in_their_method_are_not_the_same():
    models = {"a": "y ~ x1 + x2", "b": "y ~ x2 + x1", "c": {"formula": "y ~ x1 + x2", "standard_errors": "hc3"}}
    assert regreport.run({"models": models}, HALD).results["choice"]["same_as"] == {"b": "a"}
    assert regreport.run({"models": models, "choose": "b"}, HALD).results["choice"]["same_as"] == {"a": "b"}


def test_the_comparison_says_how_narrow_the_choice_is(report):
    """AIC: 64.31 and 63.87. BIC: 66.57 and 66.69. Adjusted R²: 0.9744 and 0.9764. PRESS: 93.9 and 85.4."""
    text = report({"models": RIVALS, "report": {"sections": ["selection"]}}, HALD).text
    assert "By AIC alone, the large model comes first (63.87). The small model (64.31) is less than 2" in text
    assert "The adjusted R² and PRESS lead to the same choice. By BIC, however, the small model is the best." in text
    assert "~" not in text


@pytest.mark.parametrize(
    ("spec", "rivals"),
    [
        ({"models": MODERATED, "report": {"template": "thesis"}}, False),
        ({"models": MODERATED, "report": {"template": "thesis"}, "choose": "aic"}, True),
        ({"models": MODERATED}, True),
        ({"models": {"a": "y ~ x1", "b": "x2 ~ x1"}}, False),
        (
            {
                "models": RIVALS,
                "hypotheses": {"H1": {"model": "small", "term": "x1"}, "H2": {"model": "poor", "term": "x4"}},
            },
            False,
        ),
    ],
)
def test_no_winner_is_picked_among_models_that_answer_different_questions(report, spec, rivals):
    assert regreport.run(spec, HALD).results["choice"]["rivals"] is rivals
    assert ("AIC terendah" in report(spec, HALD, "id").text) is rivals


def test_the_figure_of_subsets_is_read_from_its_numbers(report):
    spec = {"models": {"formula": "y ~ .", "select": "all_subsets"}, "report": {"figures": "basic"}}
    assert "The adjusted R², AIC and PRESS are best at size 3. The Cp and BIC are best at size 2." in report(
        spec, HALD
    ).text.replace(", and", " and")
