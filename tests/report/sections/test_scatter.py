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
        (X + NOISE, "the higher y tends to be, and the relation is very strong. The points show no clear bend."),
        (-X + NOISE, "the lower y tends to be"),
        ((X - 20) ** 2 + NOISE, "first fall and then rise, with their lowest near 20."),
        (-((X - 20) ** 2) + NOISE, "first rise and then fall, with their highest near 20."),
        (X**2 + NOISE, "grows steeper"),
        (20 * np.sqrt(X) + NOISE, "grows flatter"),
        (1000 - X**2 + NOISE, "grows steeper"),
        (X + NOISE + 15 * (X == 14), "In the plot, row 14 stands apart"),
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


def test_the_line_is_straight_unless_the_points_bend(analyse):
    line = analyse(pd.DataFrame({"x": X, "y": 2 * X + 30 * (X == 40)}), "y ~ x")["data"]["scatter"]["clouds"]["x"][
        "trend"
    ]
    slope = 2 + 30 * 19.5 / 5330  # the last row's pull, over the sum of squares of x
    assert line == {"x": [1, 40], "y": pytest.approx([41.75 - 19.5 * slope, 41.75 + 19.5 * slope])}


def test_a_curve_turns_only_where_the_points_do(analyse):
    def cloud(y):
        return analyse(pd.DataFrame({"x": X, "y": y}), "y ~ x")["data"]["scatter"]["clouds"]["x"]

    levelling, peaked = cloud(20 * np.log(X) + NOISE), cloud(-((X - 28.3) ** 2) + NOISE / 100)
    assert levelling["bend"]["turn"] is None and np.all(np.diff(levelling["trend"]["y"]) > 0)
    assert peaked["bend"]["turn"] == pytest.approx(28.3, abs=0.01)


def test_a_peak_that_a_model_places_is_not_placed_twice(report):
    spec = {"models": "y ~ x + I(x^2)", "report": {"sections": ["descriptives"]}}
    text = report(spec, {"x": X, "y": -((X - 20) ** 2) + NOISE}).text
    assert "first rise and then fall, which" in text and "near 20" not in text


def test_a_slope_that_can_be_seen_is_told_though_it_is_not_significant(report):
    text = report("y ~ x", {"x": [1, 2, 3, 4, 5], "y": [5, 2, 4, 1, 3]}).text  # r = -0.5
    assert "The trend falls with x, but that correlation is not significant." in text


def test_a_predictor_is_shown_as_its_logarithm_if_every_model_takes_that(analyse, report):
    data = pd.DataFrame({"x": 2.0**X, "y": X + NOISE})
    found = analyse(data, "y ~ log(x)")["data"]
    assert found["correlation_tests"]["y"]["x"]["r"] == pytest.approx(np.corrcoef(X, X + NOISE)[0, 1])
    assert found["correlations"]["y"]["x"] == pytest.approx(np.corrcoef(2.0**X, X + NOISE)[0, 1])
    assert "plots y against ln x." in report("y ~ log(x)", data).text.replace("ln(x)", "ln x")
    assert analyse(data, {"a": "y ~ x", "b": "y ~ log(x)"})["data"]["logged"] == {}


def test_an_events_trend_is_told_in_shares(report):
    events = [0, 0, 0, 1] * 2 + [0, 1] * 8 + [1, 1, 1, 0] * 2 + [1] * 8
    text = report({"models": {"formula": "e ~ x", "fit": "logistic"}}, {"x": X, "e": events}).text
    assert "goes from 25.00% to 100.00% for x" in text
