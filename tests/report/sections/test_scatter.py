"""Correlations and the scatter before any model."""

import numpy as np
import pandas as pd
import pytest

from tests.fixtures import DATA

X = np.arange(1.0, 41)
NOISE = np.sin(X**2)


def test_correlations_have_the_p_values_of_cor_test(analyse, air):
    tests = analyse(air, "Ozone ~ Solar.R + Wind")["data"]["correlation_tests"]
    assert (tests["Ozone"]["Solar.R"]["n"], tests["Solar.R"]["Wind"]["n"]) == (111, 146)
    assert tests["Ozone"]["Solar.R"]["p_value"] == pytest.approx(0.0001793108572)
    assert tests["Solar.R"]["Wind"]["p_value"] == pytest.approx(0.4959552068)


def test_a_few_variables_get_a_triangle_with_stars(report, air):
    table = report("Ozone ~ Solar.R + Wind", air).table("Correlations between")
    assert [*table["(1) Solar.R"].values()][1:3] == ["0.348*", "0.0002"]
    assert table["(2) Wind"]["(1)"] == "−0.057"


def test_many_variables_get_the_responses_correlations_and_the_closest_plots(report, cars):
    page = report("mpg ~ .", cars)
    assert [*page.table("Correlations with mpg")][:3] == ["wt", "cyl", "disp"]
    assert "the 6 of the 10 predictors" in page.text and "Heat map" not in page.text


@pytest.mark.parametrize(
    ("y", "told"),
    [
        (X + NOISE, "the higher y tends to be, and the relation is very strong. There is no clear bend."),
        (-X + NOISE, "the lower y tends to be"),
        ((X - 20) ** 2 + NOISE, "first fall and then rise, with their lowest near 20."),
        (-((X - 20) ** 2) + NOISE, "first rise and then fall, with their highest near 20."),
        (X**2 + NOISE, "grows steeper"),
        (20 * np.sqrt(X) + NOISE, "grows flatter"),
        (1000 - X**2 + NOISE, "grows steeper"),
        (X + NOISE + 15 * (X == 14), "The point of row 14 stands apart"),
        (NOISE, "No clear rise or fall is seen against x."),
    ],
)
def test_the_text_says_what_the_scatter_shows(report, y, told):
    assert told in report({"models": "y ~ x", "report": {"sections": ["descriptives"]}}, {"x": X, "y": y}).text


def test_giant_stars_are_no_bend_but_sway_the_correlation(report):
    spec = {"models": "log.light ~ log.Te", "report": {"sections": ["descriptives"]}}
    text = report(spec, pd.read_csv(DATA / "stars.csv")).text
    assert "rows 11, 20, 30 and 34 stand apart" in text and "0.605 instead of −0.210" in text
    assert "first fall" not in text


def test_categories_are_compared_by_their_medians_and_events_by_their_shares(report):
    data = {
        "g": ["a", "b", "c"] * 4,
        "y": [1, 9, 5, 2, 8, 4, 3, 7, 6, 2, 8, 5],
        "e": [0, 1, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1],
    }
    assert "highest for “b” (8) and lowest for “a” (2)" in report("y ~ g", data).text
    events = report({"models": {"formula": "e ~ g", "fit": "logistic"}}, data).text
    assert "commonest for “b” (75.00%) and rarest for “a” (25.00%)" in events


@pytest.mark.parametrize("template", ["assignment", "thesis"])
def test_one_straight_line_has_one_scatter(report, line, template):
    page = report({"models": "y ~ x", "report": {"template": template}}, line)
    assert len([image for image in page.soup.select("img") if "y against x" in image["alt"]]) == 1
