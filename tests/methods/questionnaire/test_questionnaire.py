"""The figures of the example are those of R's cor.test and psych::alpha; the rest follow by arithmetic."""

import pandas as pd
import pytest

import regreport
from regreport.core.bundled import bundled

SURVEY = pd.read_csv(bundled("specs") / "data" / "kuesioner.csv")
SMALL = pd.DataFrame(
    {
        "a": [1, 2, 3, 4, 5, 3, 2, 4],
        "b": [2, 2, 4, 5, 4, 3, 1, 5],
        "same": [3] * 8,
        "mirror": [5, 4, 3, 2, 1, 3, 4, 2],
        "y": [1, 3, 2, 5, 4, 3, 2, 6],
    }
)


@pytest.fixture
def page(report):
    def render(scale, frame=SMALL, language="en", data=None, **spec):
        sections = {"sections": ["respondents", "questionnaire", "reproduction"]}
        steps = {"scales": {"s": scale}, **(data or {})}
        return report({"data": steps, "models": "y ~ s", "report": sections, **spec}, frame, language)

    return render


def row_of(page, caption, cell):
    """In a table whose first column names a group of rows: the cells from this one on."""
    box = next(box for box in page.soup.select(".table") if caption in box.p.text)
    rows = [[" ".join(td.text.split()) for td in row.select("td")[1:]] for row in box.select("tbody tr")]
    return next(row for row in rows if row[0] == cell)


def test_tables_show_the_figures_of_r(page):
    scale = {"items": ["KP1", "KP2", "KP3", "KP4", "KP5"], "reverse": "KP4", "range": [1, 5]}
    shown = page(scale, SURVEY.assign(y=SURVEY.KN1), "id")
    assert row_of(shown, "uji validitas", "KP4") == ["KP4", "0,752", "0,197", "< 0,0001", "Valid"]
    assert list(shown.table("uji reliabilitas")["s"].values()) == ["s", "5", "0,842", "0,6", "Reliabel"]
    assert row_of(shown, "Karakteristik responden", "Perempuan") == ["Perempuan", "60", "60,0%"]
    assert "responden adalah perempuan" in shown.text
    assert "kelompok terbesar adalah “Karyawan swasta”, yaitu 49 orang" in shown.text
    assert "Skor butir KP4 ditampilkan setelah dibalik" in shown.text


def test_a_negative_correlation_is_not_valid_however_significant(page):
    shown = page(["a", "b", "y", "mirror"])
    assert row_of(shown, "Validity", "mirror")[-1] == "Not valid"
    assert "mirror is not valid, because it correlates negatively" in shown.text
    assert "still counts in the score" in shown.text
    assert "is not reliable" in shown.text
    assert "Without the item mirror" in shown.text


def test_a_constant_item_is_not_valid_and_not_counted_in_alpha(page):
    shown = page(["a", "b", "same"])
    # The sums of squares are 12 and 15.5, and that of the total is 49.5: 2 * (1 - 27.5 / 49.5).
    assert shown.table("Reliability")["s"]["Cronbach’s alpha"] == "0.889"
    assert "Everyone gave the same answer to same" in shown.text
    assert "The items a and same share the lowest, 3.000" in shown.text


def test_the_limit_of_reliability_is_a_setting(page):
    assert page(["a", "b"], reliability_limit=0.9).table("Reliability")["s"]["Verdict"] == "Not reliable"


@pytest.mark.parametrize("language", ["en", "id", "id-ipb"])
@pytest.mark.parametrize(("items", "rows"), [(["a", "mirror"], 8), (["a", "same"], 8), (["a", "b"], 2)])
def test_degenerate_scales_are_reported_without_gaps(page, items, rows, language):
    text = page(items, SMALL[:rows], language).text
    assert not {"nan", "None"} & set(text.replace("None of", "").split())
    assert "is reliable" not in text


def test_incomplete_respondents_are_counted_apart(page):
    text = page(["a", "b"], SMALL.assign(b=[None, *SMALL.b[1:]])).text
    assert "unanswered" not in text  # the sample tells of it
    assert "With 7 respondents (df = 5), the critical r is 0.754." in text


@pytest.mark.parametrize(
    ("groups", "sentence"),
    [
        ("xxxxzzzz", "By group, the groups are equally large, each with 4"),
        (
            "xxxxzzww",
            "By group, the largest group is “x”, with 4 respondents (50.0%).",
        ),
        ("xxxzzzww", "By group, the largest groups are “x” and “z”, each with 3"),
        (
            "xxxxxxx ",
            "all 7 respondents who answered are in the group “x”. One respondent did not answer this question.",
        ),
        ("xxxzz   ", "By group, the largest group is “x”, with 3 respondents (37.5%)"),
    ],
)
def test_sentences_on_respondents_are_true_to_ties_and_gaps(page, groups, sentence):
    assert sentence in page(["a", "b"], SMALL.assign(group=[g.strip() or None for g in groups])).text


def test_names_and_free_text_are_never_tabulated():
    frame = SMALL.assign(
        kota=list("xxxxzzzz"),
        panggilan=list("abcdefgh"),
        Nama=list("aabbccdd"),
        pesan=["ok", "ok", *"cdefgh"],
        cerita=["ok"] * 7 + ["kata " * 20],
        catatan=list("xxxxzzzz"),
    )
    spec = {"data": {"scales": {"s": ["a", "b"]}, "types": {"catatan": "text"}}, "models": "y ~ s"}
    assert list(regreport.run(spec, frame).results["data"]["respondents"]) == ["kota"]


def test_data_without_scales_has_no_such_sections(report):
    spec = {"models": "y ~ a", "report": {"sections": ["respondents", "questionnaire", "reproduction"]}}
    assert "espondents" not in report(spec, SMALL.assign(group=list("xxxxzzzz"))).text
