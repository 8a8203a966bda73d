"""Statements, score categories and the corrected verdict. Correlations are R's; the rest follows by arithmetic."""

import pandas as pd
import pytest

import regreport

# Each respondent's mean: 1, 7/3 (on an edge), 8/3, 11/3 (on an edge), 4, 5.
ANSWERS = pd.DataFrame({"a": [1, 1, 2, 3, 2, 5], "b": [1, 2, 2, 4, 5, 5], "c": [1, 4, 4, 4, 5, 5], "y": range(6)})
SCALE = {"items": "a..c", "range": [1, 5]}
LOOSE = pd.DataFrame({"a": [1, 2, 3, 4, 5, 3, 2, 4], "b": [2, 2, 4, 5, 4, 3, 1, 5], "c": [1, 3, 1, 5, 2, 4, 3, 4]})


def spec(scale=SCALE, sections=("questionnaire",), **steps):
    return {"data": {"scales": {"s": scale}, **steps}, "models": "y ~ s", "report": {"sections": [*sections]}}


def test_a_mean_on_an_edge_belongs_to_the_lower_category():
    scale = regreport.run(spec(), ANSWERS).results["data"]["scales"]["s"]
    assert scale["categories"]["edges"] == pytest.approx([1, 7 / 3, 11 / 3, 5])
    assert scale["categories"]["respondents"] == {"low": 2, "medium": 2, "high": 2}
    assert [item["category"] for item in scale["items"].values()] == ["low", "medium", "high"]  # 14, 19 and 23 sixths
    assert (scale["categories"]["mean"], scale["categories"]["of_mean"]) == (pytest.approx(56 / 18), "medium")
    assert [18 * scale["categories"][side] for side in ("above_middle", "below_middle")] == pytest.approx([9, 8])


def test_the_rule_says_where_its_range_comes_from(report):
    assert "(7 − 1)/3 = 2.000" in report(spec(SCALE | {"range": [1, 7]}), ANSWERS).text
    assert "The answers that were given run from 1 to 5" in report(spec("a..c"), ANSWERS).text


def test_an_item_takes_one_row_with_its_statement_and_never_a_second_code(report):
    headers = {"a": "1. The staff are <b>kind</b>", "b": "Item 2", "c": "Some long header"}
    steps = spec(rename={old: new for new, old in headers.items()}, labels={"c": "it is clean"})
    page = report(steps, ANSWERS.rename(columns=headers))
    box = next(box for box in page.soup.select(".table") if "Answers to the items" in box.p.text)
    rows = [[cell.get_text(" ") for cell in row.select("td")] for row in box.select("tbody tr")]
    assert [row[:2] for row in rows] == [["a", "The staff are <b>kind</b>"], ["b", ""], ["c", "It is clean"]]
    assert rows[0][2:] == ["2 (33.3%)", "2 (33.3%)", "1 (16.7%)", "0 (0.0%)", "1 (16.7%)", "2.333", "Low"]


@pytest.mark.parametrize(("validity", "valid"), [("total", [True, True, True]), ("corrected", [True, False, False])])
def test_items_are_judged_by_the_correlation_that_the_spec_names(report, validity, valid):
    """The critical r is 0.7067. With the total: 0.8774, 0.8754, 0.7071. Corrected: 0.7224, 0.6797, 0.3777."""
    frame, asked = LOOSE.assign(y=range(8)), spec(validity=validity)
    items = regreport.run(asked, frame).results["data"]["scales"]["s"]["items"]
    assert [item["valid"] for item in items.values()] == valid
    assert items["b"]["corrected_p_value"] == pytest.approx(0.06367659)
    text = report(asked, frame).text
    assert ("The items b and c are not valid" in text) == (validity == "corrected")
    assert ("the items b and c pass the validity test, but" in text) == (validity == "total")


def test_a_correlation_just_below_zero_is_not_taken_for_a_reversed_item(report):
    frame = LOOSE.assign(c=[3, 3, 3, 3, 2, 4, 3, 3], y=range(8))  # corrected: 0.660, 0.803 and -0.302
    assert "a and c are not valid, because their correlations do not" in report(spec(validity="corrected"), frame).text


def test_the_item_total_statistics_are_printed_on_request(report):
    frame = LOOSE.assign(y=range(8))
    assert "Alpha if item deleted" not in report(spec(), frame).text
    table = report(spec(sections=["item_statistics"]), frame).table("Item–total statistics")
    assert table["s"]["Corrected item–total r"] == "0.722"


def test_respondents_are_listed_and_drawn_in_natural_order(report):
    hours = ["2-4 jam", "Lebih dari 6 jam", "Kurang dari 2 jam", "4-6 jam", "2-4 jam", "2-4 jam"]
    page = report(spec(sections=["respondents"]), ANSWERS.assign(durasi=hours), "id")
    levels = [row.select("td")[1].text for row in page.soup.select("tbody tr")]
    assert levels == ["Kurang dari 2 jam", "2-4 jam", "4-6 jam", "Lebih dari 6 jam"]
    assert len(page.soup.select("figure img")) == 1


def test_a_lone_invalid_item_gets_its_figures_and_is_named_in_the_conclusion(report):
    frame = LOOSE.assign(c=[3, 3, 3, 3, 2, 4, 3, 3], y=range(8))
    text = report(spec(sections=["questionnaire", "conclusion"], labels={"c": "It is clean."}), frame).text
    assert "c (“It is clean”) is not valid, because its correlation (" in text and "critical value (0.707)" in text
    assert "The item c is not valid, and still counts in the score for s." in text and "should" not in text


def test_a_trait_of_the_respondents_has_its_forms_heading(report):
    frame = ANSWERS.assign(**{"Jenis Kelamin": ["Perempuan"] * 4 + ["Laki-laki"] * 2})
    text = report(spec(sections=["respondents"], rename={"Jenis Kelamin": "jk"}), frame, "id").text
    assert "Sebagian besar responden adalah perempuan, yaitu 4 orang" in text and "menurut jenis kelamin" in text
