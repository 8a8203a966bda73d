"""The paragraph on the sample, the descriptives, and the appendix that has the rest."""

import numpy as np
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
    assert [*page.table("their formulas")["Model 2"].values()][1:] == ["curved", "y ~ log(dose)"]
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
    assert "g has 15 categories, the largest of which has a count of 3" in text and "Frequencies" not in text


def test_the_spec_is_printed_on_request_and_without_its_secrets(report, line):
    spec = {"models": "y ~ x", "data": {"url": "https://example.org/d.csv?token=hush"}}
    assert not report(spec, line).soup.select("pre")
    listing = report(spec | {"report": {"sections": ["default", "spec"]}}, line).soup.pre.text
    assert "models: y ~ x" in listing and "hush" not in listing
