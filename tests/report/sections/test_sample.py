"""The paragraph on the sample, the descriptives, and the appendix that has the rest."""

import numpy as np
import pandas as pd
import pytest


@pytest.fixture
def only(report):
    def render(section, frame, models="y ~ x", **data):
        return report({"models": models, "data": data, "report": {"sections": [section]}}, frame)

    return render


def test_the_sample_says_in_words_which_rows_were_left_out(only, line):
    frame = line.assign(y=line.y.where(line.x != 5), z=np.nan)
    text = only("data", frame, filter="x >= 3 & x != 9", labels={"x": "dose"}).text
    assert "The original data hold 20 observations" in text
    assert "dose ≥ 3 and dose ≠ 9, which leaves out 3 and keeps 17" in text
    assert "A value of y is missing for row 5. The regression uses the 16 complete observations." in text


def test_the_appendix_maps_labels_and_models_and_omits_unused_columns(only, line):
    steps = {"rename": {"x": "dose", "z": "secret"}, "types": {"secret": "text"}, "labels": {"dose": "daily dose"}}
    page = only("reproduction", line, {"plain": "y ~ dose", "curved": "y ~ log(dose)"}, **steps)
    assert [*page.table("their columns")["Daily dose"].values()][1:] == ["dose", "x"]
    assert [*page.table("their formulas")["Curved model"].values()][1:] == ["curved", "y ~ log(dose)"]
    assert "secret" not in page.text


def test_categories_are_shown_in_their_natural_order_and_keep_their_reference(only, fit, line):
    levels = ["Kurang dari 2 jam", "2-4 jam", "4-6 jam", "Lebih dari 6 jam"]
    frame = line.assign(g=levels * 5)
    rows = only("descriptives", frame, "y ~ g").soup.select(".table")[1].select("tbody tr")
    assert [row.select("td")[1].text for row in rows] == levels
    assert "g2-4 jam" not in fit(frame, "y ~ g")["coefficients"]


def test_many_categories_get_a_sentence_and_no_table(only):
    frame = {"g": [f"c{at % 15}" for at in range(45)], "y": np.sin(np.arange(45.0))}
    text = only("descriptives", frame, "y ~ g").text
    assert "g has 15 categories, each with a count of 3" in text and "Frequencies" not in text


def test_the_spec_is_printed_on_request_and_without_its_secrets(report, line):
    spec = {"models": "y ~ x", "data": {"url": "https://example.org/d.csv?token=hush"}}
    assert not report(spec, line).soup.select("pre")
    listing = report(spec | {"report": {"sections": ["default", "spec"]}}, line).soup.pre.text
    assert "models: y ~ x" in listing and "hush" not in listing


@pytest.mark.parametrize(
    ("times", "told", "last"),
    [
        (pd.date_range("2021-01-01", periods=20, freq="MS"), "monthly series from January 2021 to", "August 2022"),
        (pd.date_range("2021-01-01", periods=20, freq="7D"), "weekly series from 1 January 2021 to", "14 May 2021"),
        (range(2001, 2021), "yearly series from 2001 to", "2020"),
    ],
)
def test_a_series_has_its_period_its_plot_and_its_rows_named_by_time(report, line, times, told, last):
    frame = line.assign(year=times, y=line.y + 1000 * (line.x == line.x.max()))
    text = report({"models": "y ~ x", "data": {"sort": "year"}}, frame).text
    assert f"{told} {last}." in text and "follows y over time" in text
    assert f"highest for {last}" in text.replace("for year ", "for ")


def test_a_date_that_the_analysis_does_not_use_is_not_told(analyse, line):
    born = pd.date_range("1990-01-01", periods=20, freq="MS")
    assert analyse(line.assign(birth_date=born), "y ~ x", data={"sort": "birth_date"})["data"]["period"] is None


def test_moderators_and_controls_are_not_called_predictors(report, cars):
    hypotheses = {"H1": {"term": "wt"}, "H2": {"term": "wt:hp"}}
    text = report({"models": "mpg ~ wt * hp + qsec", "hypotheses": hypotheses}, cars).text
    assert "the predictor is wt. The moderator is hp. The analysis controls for qsec." in text
    text = report({"models": "mpg ~ wt * hp", "hypotheses": hypotheses | {"H3": {"term": "hp"}}}, cars).text
    assert "the predictors are wt and hp. The predictor hp also serves as a moderator." in text


def test_a_skipped_answer_is_told_once(report, line):
    frame = line.assign(a=[None, *line.x[1:] % 5], b=line.x % 4)
    spec = {"models": "y ~ s", "data": {"scales": {"s": {"items": ["a", "b"]}}}, "report": {"template": "thesis"}}
    text = report(spec, frame).text
    assert "One respondent did not answer a. The regression uses the 19 respondents" in text
    assert "missing" not in text and "unanswered" not in text


def test_an_experiments_doses_are_counted(only):
    text = only("descriptives", {"x": [0, 50, 100] * 2, "y": [1, 2, 3, 4, 5, 6]}).text
    assert "x takes 3 values, from 0 to 100, with 2 observations at each" in text


def test_the_data_table_has_only_the_models_columns(only):
    frame = {"x": [1, 2, 3, 4], "y": [1.5, None, 2.25, 5], "secret": [*"abcd"]}
    table = only("data_table", frame).table("The data")
    assert [[*table[row].values()][1:] for row in "12"] == [["1.50", "1"], ["–", "2"]]
