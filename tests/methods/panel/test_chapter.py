"""The pages of a panel fit, as they are read. The figures are those of plm on Grunfeld's firms."""

import numpy as np
import pytest

from regreport.core.bundled import bundled

INDEX = {"panel": {"unit": "firm", "time": "year"}, "labels": {"firm": "firm", "year": "year"}}
GRUNFELD = {"path": str(bundled("specs") / "data" / "grunfeld.csv"), **INDEX}
HYPOTHESES = {"H1": {"term": "value"}, "H2": {"term": "capital"}}


def spec(template, fit="panel", formula="inv ~ value + capital", hypotheses=HYPOTHESES, **data):
    models = {"formula": formula, "fit": fit}
    return {"data": GRUNFELD | data, "models": models, "hypotheses": hypotheses, "report": {"template": template}}


def test_a_thesis_sets_out_the_three_tests_and_the_choice(report):
    page = report(spec("thesis"))
    tests = page.table("Tests for the choice of the panel model")
    found = [(row["Statistic"], row["Favours"]) for row in tests.values()]
    assert found == [("49.177", "FEM"), ("2.330", "REM"), ("798.162", "REM")]
    assert "therefore uses the random effects model" in page.text
    assert "71.80% of it" in page.text
    assert "highest in firm 1 (608.02)" in page.text
    assert "only 10 clusters" in page.text


def test_fixed_effects_are_read_within_a_unit(report):
    page = report(spec("thesis", "fixed_effects"))
    assert page.table("Estimates of the fixed effects model")["Constant"]["B"] == "−58.744"
    assert page.table("The effect and the intercept of each firm")["3"]["Intercept"] == "−235.572"
    assert "Within the same firm, an increase of 100 units in value" in page.text
    assert "the share explained is 94.4%" in page.text
    assert page.text.count("explains 76.7% of the variation in inv within the same firm") == 1
    assert "Chow" not in page.text


@pytest.mark.parametrize("template", ["thesis", "assignment", "summary"])
def test_a_finding_that_clustering_undoes_is_said_to_be_lost(report, template):
    """Until 1944, capital has p = 0.008, and 0.084 with clustered errors."""
    text = report(spec(template, "fixed_effects", filter="year <= 1944")).text
    assert "so the evidence for H2 is not enough" in text
    assert "H2 is supported" not in text and "evidence for H1" not in text
    assert template == "summary" or "the data support 1, and another 1 only with classical" in text
    assert template == "summary" or "Supported only by the classical errors" in text
    assert "remains significant" in text


def test_a_summary_says_which_panel_it_is_of_and_compares_a_firm_with_itself(report):
    text = report(spec("summary", "fixed_effects")).text
    assert "Within the same firm, inv tends to be higher" in text
    assert "1935" in text and "1954" in text


def test_fixed_effects_explain_their_degrees_of_freedom_and_point_to_the_clustered_errors(report):
    text = report(spec("thesis", "fixed_effects")).text.replace("\u00a0", " ")
    assert "200 − 10 − 2 = 188" in text
    assert "the robustness check repeats the tests" in text


@pytest.mark.parametrize("template", ["thesis", "assignment", "tutorial"])
def test_clustered_errors_are_explained_after_the_choice_of_model(report, template):
    asked = spec(template)
    asked["models"]["standard_errors"] = "clustered"
    text = report(asked).text
    assert text.count("The 10 clusters leave the tests") == 1
    assert text.index("The 10 clusters leave the tests") > text.index("therefore uses the random effects model")


def test_a_hypothesis_on_a_constant_of_the_unit_is_explained(report):
    asked = {"H1": {"term": "large"}}
    text = report(
        spec("thesis", "fixed_effects", "inv ~ value + large", asked, derive={"large": "1 * (firm < 4)"})
    ).text
    assert text.count("fixed effects cannot estimate it") == 1
    assert "is absorbed by the fixed firm effects. So H1 cannot be tested with this model." in text


def test_the_tutorial_works_chows_f_from_the_two_sums_of_squares(report):
    text = report(spec("tutorial")).text
    assert "1,755,850 in the CEM" in text
    assert "523,478 in the FEM" in text
    assert "= 49.177" in text
    assert "= 0.861" in text


def test_of_many_units_only_some_are_drawn_and_listed(report):
    unit, period = np.divmod(np.arange(400), 4)
    x = np.sin(np.arange(400.0) ** 2)
    data = {"firm": unit + 1, "year": 2001 + period, "x": x, "y": unit + x + 0.01 * np.cos(np.arange(400.0) ** 2)}
    text = report({"data": INDEX, "models": {"formula": "y ~ x", "fit": "fixed_effects"}}, data).text
    assert "in 40 of the 100 units" in text
    assert "Only the 10 highest and the 10 lowest of 100" in text
    assert "It is highest for firm 100" in text
