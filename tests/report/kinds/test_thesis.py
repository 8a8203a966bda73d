"""The thesis template. Expected values are R's, for the supervisor and prestige examples."""

import re
from typing import get_args

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup

import regreport
from regreport.core.bundled import bundled
from regreport.report.figures.draw import Painter
from regreport.spec.texts import TextSlot

DATA = bundled("specs") / "data"
SUPERVISOR = pd.read_csv(DATA / "supervisor.csv").drop(columns="Observation")
PRESTIGE = pd.read_csv(DATA / "prestige.csv")
THREE = "Y ~ X1 + X3 + X6"


def analyse(models, data=SUPERVISOR, template="thesis", report=None, **spec):
    return regreport.run({"models": models, "report": {"template": template, **(report or {})}, **spec}, data)


def entry_of(models, data=SUPERVISOR, **spec):
    return analyse(models, data, **spec).results["models"]["model"]


def words(element):
    return re.sub(r"\s+", " ", element.get_text()).strip()


class Chapter:
    def __init__(self, models, data=SUPERVISOR, language="en", **spec):
        self.main = BeautifulSoup(analyse(models, data, **spec).html(language), "html.parser").main
        self.text = words(self.main)

    def rows(self, caption):
        box = next(box for box in self.main.select(".table") if caption in words(box.p))
        return {row[0]: row[1:] for row in ([words(c) for c in tr.select("td")] for tr in box.select("tbody tr"))}


@pytest.fixture(autouse=True)
def _no_pixels(monkeypatch):
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")


def test_default_tests_follow_the_template_unless_the_spec_lists_its_own():
    thesis = {"kolmogorov_smirnov", "lilliefors", "vif", "glejser", "durbin_watson", "runs", "lack_of_fit"}
    assert set(entry_of("Y ~ X1")["tests"]) == thesis | {"reset"}
    assert {"kolmogorov_smirnov", "lilliefors", "shapiro_wilk"} < set(entry_of(THREE, template="tutorial")["tests"])
    assert list(entry_of(THREE, tests=["white"])["tests"]) == ["white"]


def test_reset_stands_in_where_no_predictor_repeats():
    data = SUPERVISOR.assign(x=np.arange(30.0))
    assert entry_of("Y ~ x", data)["tests"]["reset"]["stands_in_for"] == "lack_of_fit"
    assert "RESET" in Chapter("Y ~ x", data).text


def test_critical_values_and_contributions_are_there_for_any_template():
    entry = entry_of(THREE, template="assignment")
    found = entry["r"], entry["t_critical"], entry["f"]["critical"], entry["anova"]["regression"]["sum_sq"]
    assert found == pytest.approx((0.85181864242, 2.05552943864, 2.97515396397, 3117.85752667))
    expected = {"effective": -0.0245063944577, "relative": -0.0337742052689, "correlation": 0.155086252601}
    assert entry["contributions"]["X6"] == pytest.approx(expected)


def test_contributions_with_weights_a_factor_and_no_intercept():
    weighted = entry_of({"formula": "Y ~ X1 + X3", "weights": "X4"})["contributions"]
    assert [row["effective"] for row in weighted.values()] == pytest.approx([0.560633942755, 0.146528362527])
    factor = entry_of("prestige ~ education + type", PRESTIGE)["contributions"]["type"]
    assert (factor["effective"], factor["correlation"]) == (pytest.approx(0.1378455509441 + 0.0225168312477), None)
    assert entry_of("Y ~ 0 + X1 + X3")["contributions"] is None


def test_excluded_terms_and_the_summary_of_each_step():
    entry = entry_of({"formula": "Y ~ .", "select": "backward"})
    found = [entry["excluded"]["X6"][key] for key in ("beta_in", "t", "p_value", "partial_correlation", "tolerance")]
    assert found == pytest.approx([-0.158017838762, -1.290617870734, 0.208195656101, -0.245373063971, 0.704047217952])
    first, second, *_, last = ([row[key] for key in ("r2", "adj_r2", "sigma")] for row in entry["model_summaries"])
    assert first == pytest.approx([0.732601992531, 0.662845990583, 7.067993764997])
    assert second == pytest.approx([0.731809372056, 0.675936324568, 6.929424544973])
    assert last == pytest.approx([0.708015195853, 0.686386691842, 6.816779326950])


def test_excluded_terms_with_weights_a_factor_and_a_copy():
    select = {"method": "forward", "by": "p_value", "enter": 1e-6}
    row = entry_of({"formula": "Y ~ X1 + X2", "weights": "X4", "select": select})["excluded"]["X2"]
    assert (row["beta_in"], row["t"], row["tolerance"]) == pytest.approx((-0.0559922216, -0.4269906328, 0.6950694792))
    model = {"formula": "prestige ~ education + type + I(2 * education)", "select": select}
    excluded = entry_of(model, PRESTIGE)["excluded"]
    assert (excluded["type"]["df"], excluded["type"]["statistic"]) == (2, pytest.approx(10.84396))
    assert excluded["I(2 * education)"]["df"] == 0


def test_the_tables_hold_rs_numbers():
    page = Chapter(THREE, language="id")
    assert page.rows("Coefficients")["X1"] == ["0,623", "0,118", "0,681", "5,271", "< 0,001"]
    assert page.rows("multikolinearitas")["X1"][:2] == ["0,632", "1,582"]
    assert page.rows("ANOVA")["Regression"] == ["3.117,858", "3", "1.039,286", "22,917", "< 0,001"]
    assert page.rows("Glejser")["X3"][2:4] == ["−1,530", "0,138"]
    assert page.rows("Sumbangan")["X6"] == ["−0,158", "0,155", "−2,5%", "−3,4%"]
    assert page.rows("Sumbangan")["Total"][2] == "72,6%"
    normality = [cells[0] for cells in page.rows("Kolmogorov").values()]
    assert normality == ["30", "0", "6,376", "0,112", "0,088", "−0,112", "0,112", "0,802", "0,432"]
    assert [cells[0] for cells in page.rows("Runs Test").values()][:4] == ["0,967", "15", "15", "30"]
    assert "sebesar 0,726 menunjukkan bahwa 72,6% variasi" in page.text
    assert "Sumbangan X6 bernilai negatif" in page.text


def test_each_hypothesis_is_decided_by_both_rules_and_summed_up():
    page = Chapter(THREE, language="id")
    assert page.rows("Hasil uji t")["H2"] == ["X3", "2,026", "2,056", "0,053", "Tidak signifikan"]
    assert "lebih kecil dari ttabel dan nilai signifikansinya lebih besar dari 0,05" in page.text
    assert "X1 berpengaruh positif dan signifikan terhadap Y" in page.text
    outcomes = [cells[-1] for cells in page.rows("pengujian hipotesis").values()]
    assert outcomes == ["Didukung", "Tidak didukung*", "Tidak didukung", "Didukung"]  # one row decides H2
    assert (page.text.count("sebab-akibat"), page.text.count("5,271")) == (1, 2)
    assert "The effects of X1 and X3 on Y are positive and significant" in Chapter(THREE, alpha=0.1).text


def test_a_statistic_is_never_printed_equal_to_its_table_value():
    _, value, limit, *_ = Chapter(THREE, alpha=0.05315).rows("t tests")["H2"]
    assert float(value) < float(limit)


def test_the_exact_p_value_is_not_called_asymptotic_and_lilliefors_decides():
    assert "Exact Sig. (2-tailed), uncorrected" in Chapter(THREE).rows("Kolmogorov")
    # Exponential quantiles, which plain Kolmogorov-Smirnov lets pass.
    y = -np.log(1 - (np.arange(40) + 0.5) / 40)
    entry, page = entry_of("y ~ 1", pd.DataFrame({"y": y})), Chapter("y ~ 1", pd.DataFrame({"y": y}))
    assert entry["tests"]["kolmogorov_smirnov"]["passed"] and entry["assumptions"]["normality"]["passed"] is False
    assert "With Lilliefors’s correction the significance is 0.015, which is below 0.05" in page.text


def test_a_factor_is_tested_by_f_and_a_term_in_an_interaction_claims_no_effect():
    row = Chapter("prestige ~ education + type", PRESTIGE).rows("t tests")["H2"]
    assert row[:3] == ["type (X2) (F test)", "10.844", "3.093"]
    text = Chapter("Y ~ X1 * X3").text
    assert "the test of H1 holds only at X3 = 0. That lies outside the data" in text
    assert "effect of X1 on Y is positive" not in text


def test_labels_are_escaped_once_and_name_the_rows():
    spec = {"models": "Y ~ X3", "data": {"labels": {"X3": "care & <skill>"}}, "report": {"template": "thesis"}}
    assert "Care & <skill> (X3)" in words(BeautifulSoup(regreport.run(spec, SUPERVISOR).html("en"), "html.parser"))


def test_it_is_one_chapter_and_every_text_of_the_users_appears():
    page = Chapter(THREE, language="id")
    assert [words(heading) for heading in page.main.select("h2")][:-1] == ["Bab IV Hasil dan Pembahasan"]
    assert not page.main.select("header, nav, pre")
    slots = get_args(TextSlot)
    text = Chapter(THREE, report={"text": {slot: f"own{slot}words" for slot in slots}}).text
    assert [slot for slot in slots if f"own{slot}words" not in text] == []


AWKWARD = [
    "Y ~ 1",
    "Y ~ 0 + X1 + X3",
    "Y ~ 0 + group + X1",
    "Y ~ factor(group) + I(X1 > 60)",
    "log(Y) ~ log(X1) + X3 + I(X3^2)",
    "Y ~ poly(X1, 2) + X3:group",
    "Y ~ X1 + X3 + I(X1 + X3)",
    "exact ~ X1 + X3",
    {"formula": "exact ~ X1 + X2 + X3", "select": "forward"},
    {"formula": "Y ~ X5 + X6", "select": "backward"},
    {"formula": "Y ~ X2 * X1 + group", "select": {"method": "both", "by": "p_value"}},
    {"formula": "Y ~ X1 + X2 + X3", "select": "best_subset"},
    {"formula": "Y ~ X1 + X2 + X3", "select": "backward", "exclude": "influential"},
    {"formula": "Y ~ X1 + group", "weights": "X4", "standard_errors": "hc3"},
    {"formula": "Y ~ X1 + X3", "transform": "box_cox"},
    {"formula": "Y ~ X1 + X3", "fit": "cochrane_orcutt"},
    {"formula": "Y ~ X1 + X3", "fit": "huber"},
    {"formula": "Y ~ X1 + X3", "tests": "all"},
]


@pytest.mark.parametrize("model", AWKWARD, ids=str)
def test_awkward_models_read_whole_in_every_language(model):
    data = SUPERVISOR.assign(group=["a", "b", "c"] * 10, exact=SUPERVISOR.X1 + 2 * SUPERVISOR.X3)
    run = analyse(model, data)
    for language in ("id-ipb", "en"):  # id-ipb has the keys and placeholders of id
        main = BeautifulSoup(run.html(language), "html.parser").main
        prose = " ".join(words(element) for element in main.select("p, li"))
        assert not re.search(r"\b(nan|None)\b|[ (]–[ .,)%]|[{}]|<i>", prose)
        linked = {link["href"][1:] for link in main.select("a.ref")}
        assert {box["id"] for box in main.select(".table[id], figure")} <= linked


def test_a_second_model_shows_only_what_is_new():
    page = Chapter({"plain": "Y ~ X1 + X3", "moderated": "Y ~ X1 * X3"})
    summary = page.rows("hypothesis tests")
    assert list(summary) == ["H1", "H2", "H3", "H4"]
    assert summary["H4"][0] == "X3 moderates the effect of X1 on Y"
    once = ("Sum of Squares", "The constant (", "the t test examines", "Effective contribution")
    assert [page.text.count(said) for said in once] == [1] * 4


def test_a_symbol_means_one_column_in_all_models():
    page = Chapter({"a": "income ~ education", "b": "prestige ~ women + income + education"}, PRESTIGE)
    assert list(page.rows("Coefficients of model 2"))[1:] == ["women (X2)", "income (Y1)", "education (X1)"]
    assert "Dependent variable: prestige (Y2)" in page.text


@pytest.mark.parametrize("fit", ["poisson", "huber"])
def test_other_fits_name_coefficients_and_terms_by_their_labels(fit):
    data = SUPERVISOR.assign(group=np.resize(["a", "b", "c"], len(SUPERVISOR)))
    spec = {
        "data": {"labels": {"group": "work unit", "X1": "complaints"}},
        "models": {"formula": "Y ~ X1 + group", "fit": fit},
        "report": {"template": "thesis"},
    }
    main = BeautifulSoup(regreport.run(spec, data).html("en"), "html.parser").main
    cells = [words(cell) for cell in main.select("td")]
    assert {"Work unit (b)", "Work unit (X7) = b"} & set(cells)
    assert {"Work unit", "Complaints"} <= {cell.partition(" (X")[0] for cell in cells}
    assert "groupb" not in map(words, main.select("td, code"))


def test_categories_are_given_in_words():
    text = Chapter("Y ~ X1 + late", SUPERVISOR.assign(late=np.arange(30) >= 20), "id").text
    assert "20 observasi (66,67%) berkategori “tidak” dan 10 observasi (33,33%) berkategori “ya”" in text


def test_the_legend_is_there_only_if_the_table_leaves_something_unsaid():
    assert "where Y" not in Chapter("prestige ~ education", PRESTIGE).text
    assert "where Y" in Chapter("prestige ~ log(income)", PRESTIGE).text
    assert "with bc as the reference" in Chapter("prestige ~ type", PRESTIGE).text
