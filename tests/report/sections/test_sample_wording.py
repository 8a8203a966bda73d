"""What the sample, its respondents and its descriptives say of a real form's columns. Figures follow by arithmetic."""

import numpy as np
import pandas as pd
import pytest

import regreport

QUESTION = "Apakah Anda pernah berbelanja?"
FORM = pd.DataFrame(
    {
        QUESTION: ["Ya"] * 21 + ["Tidak"] * 2,
        "Uang saku": ["kecil"] * 11 + ["besar"] * 12,
        "Y.1 Saya puas sekali": [1] * 6 + [3] * 5 + [4] * 12,
        "Y.2 Saya akan kembali": [2] * 6 + [3] * 5 + [5] * 12,
        "x": np.arange(23.0),
    }
)
STEPS = {
    "rename": {QUESTION: "pernah", "Y.1 Saya puas sekali": "Y.1", "Y.2 Saya akan kembali": "Y.2"},
    "scales": {"puas": {"items": ["Y.1", "Y.2"], "range": [1, 5]}},
    "filter": 'pernah == "Ya"',
}


@pytest.fixture
def form(report):
    def text(*sections, frame=FORM):
        spec = {"data": STEPS, "models": "puas ~ x", "report": {"sections": [*sections]}}
        return report(spec, frame, "id").text

    return text


def test_a_screening_question_is_quoted_once_and_is_no_trait(form):
    text = form("data", "respondents")
    assert f"21 responden yang menjawab “Ya” atas pertanyaan “{QUESTION}”; 2 responden lainnya" in text
    assert text.count("pernah") == 1


def test_respondents_have_no_largest_among_nearly_equal_groups(form):
    text = form("respondents")
    assert "Menurut uang saku, responden tersebar hampir merata, yaitu 10 sampai 11 orang" in text


def test_the_appendix_does_not_miscount_the_renamed_columns(form):
    assert "nama baru" not in form("reproduction")


def test_a_statement_loses_its_code_and_the_largest_category_is_told(form):
    text = form("questionnaire")
    assert "Saya puas sekali" in text and "Y.1 Y.1" not in text
    assert "pada puas (47,6%), kelompok responden terbesar berkategori tinggi" in text  # 10 of 21; the mean is 69/21


def test_respondents_who_each_skipped_another_item(form):
    frame = FORM.astype(dict.fromkeys(FORM.columns[2:4], float))
    frame.iloc[0, 2] = frame.iloc[1, 3] = np.nan
    assert "2 responden masing-masing melewatkan satu butir (Y.1 dan Y.2)" in form("data", frame=frame)


@pytest.mark.parametrize("template", ["assignment", "thesis"])
def test_descriptives_have_the_decimals_of_the_data(report, template):
    frame = {"y": [1.4, 26.03, 9.5, 3.07], "x": [0, 275, 100, 50], "z": [0.261, 0.405, 0.3, 0.35]}
    table = report({"models": "y ~ x + z", "report": {"template": template, "sections": ["descriptives"]}}, frame)
    cells = {cell.text.strip() for cell in table.soup.select("td")}
    assert {"1.40", "26.03", "10.00", "0", "275", "106.25", "0.261", "0.405"} <= cells


def test_only_rows_that_pull_the_same_way_are_said_to_sway_a_correlation():
    x, y = np.r_[np.arange(20.0), 150, -100], np.r_[np.arange(20.0) + np.tile([4, -4], 10), -20, -15]
    cloud = regreport.run({"models": "y ~ x"}, pd.DataFrame({"x": x, "y": y})).results["data"]["scatter"]["clouds"]["x"]
    assert (cloud["apart"], cloud["swaying"]) == ([21, 22], [21])
    assert cloud["r_without"] == pytest.approx(np.corrcoef(np.delete(x, 20), np.delete(y, 20))[0, 1])
