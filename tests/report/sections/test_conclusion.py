"""No summary states a finding that a remedy overturns. The p-values are those of lm and sandwich::NeweyWest."""

import re

import numpy as np
import pytest

T = np.arange(1, 41)
X, Z = np.sin(T / 4) + 2, np.cos(T * 2.0)
DATA = {"price": X, "heat": Z, "sales": 10 + 0.9 * X + 2 * Z + 1.4 * np.sin(T / 1.9) + 0.4 * np.sin(T * T)}
MODELS = {
    "first": "sales ~ price + heat",
    "mended": {"formula": "sales ~ price + heat", "standard_errors": "newey_west"},
}
LOST = "With Newey–West standard errors (the mended model), the association is not significant for price (p = 0.0682"
UNDECIDED = "no conclusion is drawn about price"


def spec(template, sections=None, **keys):
    return {"models": MODELS, "report": {"template": template, **({"sections": sections} if sections else {})}, **keys}


@pytest.mark.parametrize("keys", [{}, {"choose": "aic"}])
@pytest.mark.parametrize(
    ("page", "finding"),
    [
        (("assignment", ["summary"]), "significant positive association with heat."),
        (("tutorial", ["conclusion"]), "only heat is significantly associated with sales."),
        (("summary",), "sales tends to be higher with higher heat, other things equal."),
        (("thesis", ["hypothesis_summary"]), "No significant effect on sales was found for price"),
    ],
)
def test_every_template_concludes_from_the_remedy(report, page, finding, keys):
    text = report(spec(*page, **keys), DATA).text
    assert finding in text
    # A manager is told the method, and no model's name.
    assert "Newey–West standard errors" in text
    assert (
        page == ("summary",)
        or "The first model violates the assumption of independence, so the mended model takes its place" in text
    )


@pytest.mark.parametrize("page", [("assignment", ["summary"]), ("assignment", ["conclusion"]), ("summary",)])
def test_a_named_model_gives_both_results_and_no_finding(report, page):
    text = report(spec(*page, choose="first"), DATA).text
    assert (LOST in text) == (page[1:] != (["summary"],))  # an abstract has no p-values
    assert UNDECIDED in text
    assert not re.search("significant[^.]*price and heat|units? in price", text)


def test_one_page_with_nothing_else_to_say(report):
    data = DATA | {"sales": DATA["sales"] - 2 * Z}
    models = {"first": "sales ~ price", "mended": {"formula": "sales ~ price", "standard_errors": "newey_west"}}
    text = report(spec("summary", choose="first") | {"models": models}, data).text
    assert UNDECIDED in text
    assert "selection kept" not in text


def test_a_thesis_does_not_count_an_overturned_hypothesis_as_supported(report):
    page = report(spec("thesis", choose="first"), DATA)
    outcomes = [list(row.values())[-1] for row in page.table("Results of the hypothesis tests").values()]
    assert outcomes == ["Inconclusive", "Supported", "Supported"]
    assert "the data support H1" not in page.text


def test_the_lesson_on_the_unmended_model_says_what_the_remedy_finds(report):
    assert LOST in report(spec("tutorial", ["worked_model"], choose="first"), DATA).text


def test_the_error_on_the_test_rows_is_said_to_be_the_chosen_models(report):
    text = report(spec("assignment", ["conclusion"], data={"split": {"train": 0.8, "test": 0.2}}), DATA).text
    assert "The test rows were predicted with the chosen model, which is the first model." in text


# By lmtest::coeftest, HC3 takes the p-value of x:z from 0.0018 to 0.1134, and leaves z's coefficient significant.
FAN = 1 / (1.1 + np.sin(T * 1.3))
MODERATED = {"x": FAN, "z": Z + 3, "y": 16 + FAN + 2 * Z + FAN * np.sin(T * T * 2)}
MODERATIONS = {"first": "y ~ x * z", "hc": {"formula": "y ~ x * z", "standard_errors": "hc3"}}
INTERACTION_LOST = "the interaction of x and z (p = 0.1134, against p = 0.0018 in the first model)"


def moderated(report, template, sections, **keys):
    return report(spec(template, sections, choose="first", **{"models": MODERATIONS} | keys), MODERATED)


def test_an_overturned_moderation_is_not_concluded(report):
    text = moderated(report, "assignment", ["moderation"]).text
    assert INTERACTION_LOST in text
    assert "this model does not decide whether z moderates" in text
    assert "so z moderates" not in text
    assert "strengthens" not in text


def test_a_worked_test_is_followed_by_the_remedys_result(report):
    text = moderated(report, "tutorial", ["worked_model"]).text
    assert f"With HC3 standard errors (model 2), the association is not significant for {INTERACTION_LOST}" in text


def test_a_nested_test_is_followed_by_the_remedys_result(report):
    keys = {"models": MODERATIONS | {"main": "y ~ x + z"}, "compare": [["main", "first"]]}
    assert INTERACTION_LOST in moderated(report, "assignment", ["selection"], **keys).text


def test_a_thesis_doubts_the_hypotheses_that_its_table_leaves_open_and_no_others(report):
    page = moderated(report, "thesis", ["hypothesis_summary"])
    outcomes = [list(row.values())[-1] for row in page.table("Results of the hypothesis tests").values()]
    assert outcomes[:3] == ["Supported", "Supported", "Inconclusive"]
    assert "so no conclusion can be drawn" in page.text
