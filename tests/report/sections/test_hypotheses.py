"""Research hypotheses as the reports tell them. Expected values are R's, for mtcars."""

import pandas as pd
import pytest

from regreport.core.bundled import bundled
from regreport.spec.report import BUILT_IN

CARS = pd.read_csv(bundled("specs") / "data" / "mtcars.csv").drop(columns="car")
THREE = "mpg ~ wt + qsec + drat"
STATED = {"H2b": {"term": "qsec", "direction": "negative"}, "H1": {"term": "wt", "direction": "negative"}}


@pytest.fixture
def page(report):
    def render(models, hypotheses, template="thesis", language="en", **own):
        return report(
            {"models": models, "hypotheses": hypotheses, "report": {"template": template, **own}}, CARS, language
        )

    return render


@pytest.mark.parametrize("template", BUILT_IN)
def test_every_template_says_that_a_wrong_sign_is_no_support(page, template):
    text = page(THREE, STATED, template).text
    assert "H2b" in text and "opposite" in text


def test_a_thesis_keeps_the_names_and_the_order_and_has_controls(page):
    shown = page(THREE, STATED, language="id")
    rows = shown.table("Hasil uji t")
    assert {name: row["Keterangan"] for name, row in rows.items()} == {
        "H2b": "Berlawanan arah",
        "H1": "Signifikan",
        "Kontrol": "Tidak signifikan",
    }
    assert [row["Hasil"] for row in shown.table("pengujian hipotesis").values()] == [
        "Tidak didukung (berlawanan arah)",
        "Didukung",
    ]
    titles = [heading.get_text() for heading in shown.soup.select("h4")]
    assert [title.split()[2] for title in titles if "Pengaruh" in title] == ["qsec", "wt"]


def test_one_tail_has_its_own_table_value_and_is_not_contradicted(page):
    # Two-sided, p = 0.098.
    shown = page("mpg ~ wt + cyl + hp", {"H1": {"term": "cyl", "direction": "negative", "one_tailed": True}})
    assert list(shown.table("t tests")["H1"].values())[2:] == ["−1.709", "1.701", "0.049", "Significant"]
    assert "cyl and hp" not in shown.text.partition("What matters most")[2]


def test_a_reciprocal_response_is_read_on_its_own_scale(page):
    text = page("I(1/mpg) ~ wt + hp", {"H1": {"term": "wt", "direction": "negative"}}).text
    assert "The effect of wt on mpg is negative" in text
    assert "the transformation makes the coefficient's sign the opposite" in text


def test_the_users_words_stay_text_and_have_their_place(page):
    stated = {"<b>H</b>": {"term": "wt", "statement": "Heavy <i>cars</i> {x}"}}
    shown = page(THREE, stated, text={"discussion": "Our theory."})
    assert shown.table("hypothesis tests")["<b>H</b>"]["Statement"] == "Heavy <i>cars</i> {x}"
    assert shown.text.index("The results support") < shown.text.index("Our theory") < shown.text.index("What matters")


def test_prose_can_quote_a_hypothesis(page):
    assert "Ours is −4.398." in page(THREE, STATED, text={"discussion": "Ours is {{ hypotheses.H1.estimate }}."}).text


@pytest.mark.parametrize(
    ("model", "term", "said"),
    [
        ({"formula": "am ~ wt", "fit": "logistic"}, "wt", "by the likelihood-ratio test"),
        ({"formula": "mpg ~ wt", "fit": "loess"}, "wt", "no significance test for H1"),
        ({"formula": THREE + " + gear", "select": "backward"}, "gear", "left gear out of the model"),
        ("mpg ~ wt + I(2 * wt)", "wt", "cannot be estimated apart"),
        ("mpg ~ wt * hp", "wt", "holds only at hp = 0"),
        ("mpg ~ factor(am)", "am", "am (1 compared with 0)"),
    ],
    ids=str,
)
@pytest.mark.parametrize("template", ["thesis", "assignment"])
def test_what_limits_a_test_is_said(page, model, term, said, template):
    assert said in page(model, {"H1": {"term": term, "direction": "negative"}}, template).text


def test_a_survey_has_respondents_where_other_data_has_rows(report):
    items = {"q1": [1, 2, 3, 4, 5] * 4, "q2": [2, 2, 3, 5, 5] * 4}
    y = [q + (row % 3) / 10 for row, q in enumerate(items["q1"])]
    spec = {"models": "y ~ score", "data": {"scales": {"score": {"items": ["q1", "q2"]}}}}
    assert "responden ke-20" in report(spec, items | {"y": [*y[:-1], 40]}, "id").text
