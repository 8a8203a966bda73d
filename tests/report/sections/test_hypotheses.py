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
    assert "H2b" in text and ("opposite" in text or "contrary to what was expected" in text)


def test_a_thesis_keeps_the_names_and_the_order_and_has_controls(page):
    shown = page(THREE, STATED, language="id")
    rows = shown.table("Hasil uji t")
    assert {name: row["Keterangan"] for name, row in rows.items()} == {
        "H2b": "Signifikan, berlawanan arah",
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
    assert "The effect of cyl on mpg is negative and significant" in shown.text.partition("The main findings")[2]


def test_a_reciprocal_response_is_read_on_its_own_scale(page):
    text = page("I(1/mpg) ~ wt + hp", {"H1": {"term": "wt", "direction": "negative"}}).text
    assert "The effect of wt on mpg is negative" in text
    assert "the transformation makes the coefficient’s sign the opposite" in text


def test_the_users_words_stay_text_and_have_their_place(page):
    stated = {"<b>H</b>": {"term": "wt", "statement": "Heavy <i>cars</i> {x}"}}
    shown = page(THREE, stated, text={"discussion": "Our theory."})
    assert shown.table("hypothesis tests")["<b>H</b>"]["Statement"] == "Heavy <i>cars</i> {x}"
    assert (
        shown.text.index("), which supports") < shown.text.index("Our theory") < shown.text.index("The main findings")
    )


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


def test_a_curve_and_its_bend_are_discussed_once(page):
    stated = {"H1": "hp", "H2": {"term": "I(hp^2)", "direction": "positive"}}
    shown = page("mpg ~ hp + I(hp^2)", stated)
    assert shown.table("hypothesis tests")["H2"]["Statement"] == "The relation of mpg to hp bends like a U"
    assert shown.text.count("The effect of hp on mpg is significant (F = 44.953") == 1
    assert "has the shape of a U" in shown.text and "no test of" not in shown.text
    assert sum("effect of" in heading.get_text() for heading in shown.soup.select("h4")) == 1


def test_a_bend_that_turns_outside_the_data_is_no_u(page):
    # The vertex is at 13.380 / (2 * 1.171) = 5.71, and the heaviest car weighs 5.424.
    text = page("mpg ~ wt + I(wt^2)", {"H1": {"term": "I(wt^2)", "direction": "positive"}}).text
    assert "turns only outside the data" in text and "has the shape of a U" not in text


def test_a_moderator_is_no_control_and_weakens_a_stated_effect(page):
    stated = {"H1": {"term": "wt", "direction": "negative"}, "H2": {"term": "wt:hp", "direction": "positive"}}
    shown = page({"plain": "mpg ~ wt + qsec", "moderated": "mpg ~ wt * hp + qsec"}, stated)
    assert "hp weakens the effect of wt on mpg" in shown.table("hypothesis tests")["H2"]["Statement"]
    assert "The term tested here is the interaction" in shown.text
    assert not shown.soup.find("td", string="Moderator")  # its t is the test at a weight of zero
    assert "The decision on H1 still rests on" in shown.text
    assert "weakens the negative effect of wt" in shown.text.partition("The main findings")[2]


@pytest.mark.parametrize("template", ["thesis", "assignment"])
def test_an_estimate_against_its_hypothesis_has_no_direction_unless_significant(page, template):
    text = page(THREE, {"H1": {"term": "drat", "direction": "negative"}}, template).text
    assert "not supported" in text and "against the hypothesis" not in text and "leans the way" not in text


def test_the_discussion_gives_the_evidence_and_follows_on(page):
    stated = {"H1": STATED["H1"], "H2": {"term": "qsec", "direction": "positive"}, "H3": "drat"}
    text = page(THREE, stated).text
    assert "significant (Sig. < 0.001), which supports H1" in text  # its size, −4.398, follows
    assert "The data also support H2: the effect of qsec on mpg is positive" in text
    assert "(B = 1.656; Sig. = 0.188), so H3 is not supported" in text


def test_a_moderator_that_moderates_nothing_has_its_own_effect_told_once(page):
    stated = {"H1": "drat:wt", "H2": "gear:wt"}
    text = page("mpg ~ drat + gear + wt + qsec + drat:wt + gear:wt", stated).text
    assert text.count("wt has a significant negative effect of its own on mpg") == 1
    assert "wt moderates the effect of drat or gear on mpg (H1 and H2" in text


def test_a_lone_curve_has_its_f_once_and_no_f_under_the_head_t(page):
    shown = page("mpg ~ wt + I(wt^2)", {"H1": "wt"})
    assert [row["t"] for row in shown.table("t tests").values()] == ["−5.322", "3.258"]
    assert "better than the mean does. The data therefore support H1." in shown.text
    assert "t or F" in page("mpg ~ wt + I(wt^2) + qsec", {"H1": "wt", "H2": "qsec"}).table("t tests")["H1"]


def test_an_effect_that_shows_only_beside_the_others_says_so(report):
    # By construction x is uncorrelated with y, which is 2 z − x and a little noise.
    u, v, e = ([(-1) ** (row // step) for row in range(16)] for step in (1, 2, 4))
    data = pd.DataFrame({"x": u, "y": v, "e": e}).eval("z = (x + y) / 2 + e / 20").drop(columns="e")
    for template, stated in (("thesis", {"H1": "x"}), ("assignment", {"H1": "x"}), ("tutorial", {})):
        spec = {"models": "y ~ x + z", "hypotheses": stated, "report": {"template": template}}
        assert report(spec, data, "en").text.count("By itself, x is hardly correlated with y") == 1


@pytest.mark.parametrize("template", BUILT_IN)
def test_an_effect_of_one_row_is_not_called_the_strongest_without_that_row(report, template):
    # Without the last row, x is uncorrelated with z and with y.
    u, v, e = ([(-1) ** (row // step) for row in range(16)] for step in (1, 2, 4))
    data = pd.DataFrame({"x": [*u, 30], "z": [*v, 0], "y": [*(2 * a + b for a, b in zip(v, e, strict=True)), 60]})
    spec = {"models": "y ~ x + z", "hypotheses": {"H1": "x", "H2": "z"}, "report": {"template": template}}
    text = report(spec, data, "en").text
    assert "The finding on x, however, does not hold without row 17." in text
    if template == "thesis":
        assert "Supported*" in text
        assert "H1 is no longer supported if a single observation is left out, such as row 17 (Sig. > 0.999)" in text


def test_the_limitations_leave_out_the_assumptions_that_were_met(page):
    limits = page("mpg ~ wt + qsec", STATED).text.rpartition("and limitations")[2]
    assert "show cause" in limits and "collinearity" not in limits
