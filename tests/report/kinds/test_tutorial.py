"""The tutorial's formulas, read back from the page. Expected values are R's."""

import re
from typing import get_args

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.cli.examples import lone_examples
from regreport.core.bundled import bundled
from regreport.report.figures.draw import Painter
from regreport.spec.texts import TextSlot
from tests.report.kinds.calculator import formulas, worked_out
from tests.report.page import Page, words

CARS = pd.read_csv(bundled("specs") / "data" / "mtcars.csv").assign(twice=lambda cars: 2 * cars.wt)
EXAMPLES = [bundled("specs") / f"{name}.yaml" for name in lone_examples()]
NEW = {"predict": {"rows": [{"wt": 3, "hp": 120, "cyl": 6, "twice": 6}]}}
# Formulas that have a result but no arithmetic: sums over all rows and a matrix product.
STATED = ("SST=∑", "SSR=∑", "SSE=∑", "h=x")


@pytest.fixture(autouse=True)
def _no_pixels(monkeypatch):
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")


def tutorial(model, data=CARS, language="en", report=None, **spec):
    spec = {"models": model, "report": {"template": "tutorial", **(report or {})}, **spec}
    return Page(regreport.run(spec, pd.DataFrame(data).copy()).html(language))


def results(page, start):
    """What the formulas that begin like this come to."""
    return [text.rpartition("=")[2] for text, _ in formulas(page.soup) if text.startswith(start)]


def check(page, mark="."):
    checked = worked_out(page.soup, mark)
    assert not re.search(r"\b(nan|None|inf)\b", page.text)
    asked = page.soup.select(".exercises > ol > li")
    assert 5 <= len(asked) <= 8
    assert len(page.soup.select(".answers > p > b")) == len(asked)
    return checked


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_every_example_checks_on_a_calculator(path):
    page = Page(regreport.run(path, overrides={"report.template": "tutorial"}).html("en"))
    checked = check(page)
    assert len(checked) > 4
    unworked = [text for text, sides in formulas(page.soup) if text not in checked and "?" not in sides[-1]]
    assert [text for text in unworked if not text.startswith(STATED) and "^=" not in text] == []


def test_a_straight_line_gives_rs_numbers():
    page = tutorial("mpg ~ wt", **NEW)
    check(page)
    expected = {
        "Sxx": "29.68",
        "Sxy": "−158.62",
        "b1=": "−5.344",
        "b0=": "37.285",
        "y^=b0": "23.283",
        "e=": "−2.283",
        "SSR": "847.73",
        "SSE": "278.32",
        "MSE": "9.277",
        "s=": "3.046",
        "R2=": "0.7528",
        "Radj": "0.7446",
        "F=MSR": "91.375",
        "se(": "0.559",
        "t=": "−9.559",
        "b1−t": "−6.486",
        "b1+t": "−4.203",
        "D=in": "0.0825",
        "BP": "0.040",
        "DW": "1.2517",
        "y^−t": "14.93",
        "y^+t": "27.57",
    }
    assert {start: results(page, start)[0] for start in expected} == expected
    assert "larger than 4.171" in page.text
    assert "larger than 2.042" in page.text
    assert page.table("squared deviations")["Total"]["e²"] == "278.322"


def test_the_key_is_right_and_not_printed_before():
    page = tutorial("mpg ~ wt")
    key = page.soup.select_one(".answers").extract()
    for answer in ("−6.882", "−3.807"):  # confint(level = 0.99)
        assert answer in words(key)
        assert answer not in words(page.soup.body)


def test_the_distance_looks_at_both_sides_of_a_step():
    """Mirrored residuals have their largest gap at the foot of a step."""
    page = tutorial("mpg ~ wt", CARS.assign(mpg=-CARS.mpg))
    assert results(page, "D=Φ") == ["0.0825"]
    assert page.text.count("Kolmogorov") == 1
    assert page.text.index("D = 0.08") < page.text.index("Without the Lilliefors correction the p-value would be too")


def test_weights_enter_every_formula():
    page = tutorial({"a": {"formula": "mpg ~ wt + hp", "weights": "1 / wt"}, "b": "mpg ~ 1"}, choose="a", **NEW)
    check(page)
    rows = [[words(cell) for cell in row.select("td")] for row in page.soup.select("tr")]
    assert ["x1", "32", "102.952", "4,694", "642.9"] in rows
    assert float(page.table("The inverse")["x1"]["x1"]) == pytest.approx(0.1962, abs=5e-5)
    assert results(page, "SSE=∑wi") == ["70.03"]
    assert [results(page, start)[0] for start in ("\N{SCRIPT SMALL L}", "AIC", "VIF")] == ["−75.89", "159.77", "1.877"]
    assert "depends on the weight of the new case" in page.text


def test_a_logistic_model():
    page = tutorial({"formula": "am ~ wt", "fit": "logistic"})
    check(page)
    found = [results(page, start)[0] for start in ("z=", "exp(b1)", "G=", "π^=11+exp(−η)")]
    assert found == ["−2.801", "0.0179", "24.054", "0.817"]


@pytest.mark.parametrize(
    ("model", "present", "absent"),
    [
        ("mpg ~ 0 + wt", "measured from zero", "Sxy"),
        ("mpg ~ 0 + wt + hp", "always predicting zero", "k−1"),
        ("mpg ~ 1", "best single value", "MSR"),
        ({"formula": "mpg ~ wt", "weights": "hp"}, "weight 1", "SSE=∑ei"),
        ({"formula": "mpg ~ wt", "standard_errors": "hc3"}, "Wald statistic", "F=MSR"),
        ({"formula": "mpg ~ wt", "fit": "cochrane_orcutt"}, "differenced values", "Sxy"),
        ("mpg ~ wt + factor(cyl)", "generalized VIF comes from determinants", "Sxy"),
        ("mpg ~ wt + twice", "left out of the calculation", "VIF="),
        ("sqrt(mpg + 1) ~ poly(wt, 2)", "carried back to the original scale", "Sxy"),
        ({"formula": "hp ~ wt", "fit": "poisson"}, "wider quasi-Poisson", "z="),
        ({"formula": "mpg ~ wt", "fit": "gamma"}, "dispersion φ", "z="),
        ({"formula": "mpg ~ wt", "fit": "loess"}, "without that working", "SSE"),
        ({"formula": "I(wt > 3) ~ wt", "fit": "logistic"}, "without that working", "z="),
        ("twice ~ wt", "gives this observation exactly", "MSE=SSE"),
    ],
)
def test_only_formulas_that_are_true_of_the_model(model, present, absent):
    page = tutorial(model, **NEW)
    check(page)
    assert present in page.text
    assert not [text for text, _ in formulas(page.soup) if absent in text]


@pytest.mark.parametrize(("scale", "shift"), [(1e-9, 0), (1e14, 0), (1, 2000)])
def test_tiny_huge_and_nearly_equal_numbers_still_check(scale, shift):
    page = tutorial("mpg ~ wt", CARS.assign(wt=CARS.wt * scale + shift), "id")
    assert any(text.startswith("Sxx") for text in check(page, ","))


@pytest.mark.parametrize("language", ["id", "id-ipb"])
def test_indonesian_with_few_digits(language):
    page = tutorial("mpg ~ wt + hp", language=language, report={"digits": 1})
    assert any(text.startswith(("R2=JKRegJKT", "R2=JKRJKT")) for text in check(page, ","))


def test_numbers_that_cannot_give_the_result_are_left_out():
    page = tutorial("mpg ~ wt", CARS.assign(wt=CARS.wt + 1e7))
    assert not [text for text in check(page) if text.startswith("Sxx")]
    assert results(page, "Sxx") == ["29.68"]


def test_the_figures_are_drawn_unless_turned_off(report):
    spec = {"models": "mpg ~ wt", "tests": ["lilliefors"], "report": {"template": "tutorial"}}
    spec["report"]["figures"] = ["sums_of_squares", "rejection_regions", "cumulative_distribution"]
    assert len(report(spec, CARS).soup.select("figure")) == 4
    assert "shaded area" not in tutorial("mpg ~ wt", report={"figures": ["vif"]}).text


def test_of_many_predictors_one_is_worked_for_each_outcome():
    values = np.random.default_rng(1).normal(size=(60, 13))
    values[:, 0] += 5 * values[:, 12]
    page = tutorial("y ~ .", dict(zip(["y", *"abcdefghijkl"], values.T, strict=True)))
    assert [len(results(page, start)) for start in ("se(", "VIF=11−")] == [2, 1]
    assert "too large to print" in page.text


def test_the_lesson_is_given_once_and_only_on_tests_that_ran():
    page = tutorial({"a": "mpg ~ wt", "b": "mpg ~ wt + hp"}, tests=["breusch_pagan"])
    assert [len(results(page, start)) for start in ("R2=", "BP", "AIC", "DW", "D=", "VIF")] == [1, 1, 1, 0, 0, 0]


def test_every_text_of_the_user_has_a_place():
    slots = [slot for slot in get_args(TextSlot) if slot not in ("respondents", "questionnaire")]
    page = tutorial("mpg ~ wt", report={"text": {slot: f"My {slot} text." for slot in slots}})
    assert [slot for slot in slots if page.text.count(f"My {slot} text.") != 1] == []


def test_an_exercise_avoids_a_row_that_is_fitted_like_those_shown():
    page = tutorial({"formula": "y ~ g", "fit": "poisson"}, {"g": [*"aaaaaaaabbbb"], "y": [1, 2, 3, 4] * 2 + [7] * 4})
    assert "For row 9, g (b) = 1" in page.text


def test_tests_with_the_same_introduction_each_keep_their_own_calculation(tmp_path):
    (tmp_path / "sentences").mkdir()
    (tmp_path / "report.html.j2").write_text('{% extends "tutorial.html.j2" %}')
    same = "tests.breusch_pagan.about: See the handout.\ntests.durbin_watson.about: See the handout.\n"
    (tmp_path / "sentences" / "en.yaml").write_text(same)
    page = tutorial("mpg ~ wt + hp", report={"template": str(tmp_path)})
    check(page)
    sections = [p.find_parent("section") for p in page.soup.select("p") if "See the handout." in p.get_text()]
    found = [[text.partition("=")[0] for text, _ in formulas(section)] for section in sections]
    assert found == [["BP"], ["(e2−e1)2", "DW"]]


def test_rows_are_named_and_a_straight_line_shows_each_figure_once():
    spec = {"data": {"row_label": "car"}, "models": "mpg ~ wt", "report": {"template": "tutorial"}}
    page = Page(regreport.run(spec, CARS.copy()).html("en"))
    assert "Take Mazda RX4 as an example. It has x = 2.62 and y = 21." in page.text
    assert page.table("squared deviations")["Mazda RX4"]["e"] == "−2.283"
    assert [words(caption).count("Rejection region") for caption in page.soup.select("figcaption")].count(1) == 1


def test_k_always_counts_the_intercept():
    page = tutorial({"a": "mpg ~ wt", "b": "mpg ~ wt + hp"}, choose="b")
    assert set(re.findall(r"\bk = (\d+)", page.text)) == {"3"}
    assert results(page, "MSE=SSEn−k=") == ["6.726"]


def test_the_printed_matrices_give_the_printed_coefficients():
    page = tutorial("mpg ~ hp + I(hp^2)")
    number = lambda cell: float(cell.replace(",", "").replace("−", "-"))  # noqa: E731
    inverse = np.array([[number(row[x]) for x in ("1", "x1", "x2")] for row in page.table("The inverse").values()])
    right = [number([*row.values()][-1]) for row in page.table("The matrix").values()]
    assert (inverse == inverse.T).all()
    assert inverse @ right == pytest.approx([40.40912, -0.2133083, 0.0004208156], rel=2e-4)
    assert results(page, "x=−b1") == ["253.45"]
    assert results(page, "t=b2se") == ["4.275"]


def test_a_logarithm_and_a_partial_f_are_worked():
    models = {"a": "mpg ~ wt", "b": "mpg ~ wt + log(hp)"}
    page = tutorial(models, choose="b", compare=[["a", "b"]])
    check(page)
    assert results(page, "F=(SSE0") == ["21.888"]
    assert results(page, "Δy^=b2ln") == ["−0.564"]
    assert "Its x2 is ln(110)" in page.text
    for defined in ("PRESS adds up", "RMSE is the root", "Cook’s distance measures", "Its p-value is the probability"):
        assert page.text.count(defined) == 1


@pytest.mark.parametrize(("validity", "r"), [("total", "0.991"), ("corrected", "0.977")])
def test_a_questionnaire_gets_one_r_and_one_alpha(validity, r):
    data = {"a": [1, 2, 3, 4, 5, 3], "b": [2, 1, 4, 3, 5, 3], "c": [1, 3, 2, 5, 4, 4], "y": [3, 1, 4, 9, 7, 5]}
    spec = {"data": {"scales": {"s": {"items": [*"abc"]}}, "validity": validity}, "models": "y ~ s"}
    page = Page(regreport.run(spec | {"report": {"template": "tutorial"}}, pd.DataFrame(data)).html("en"))
    check(page)
    assert results(page, "r=n∑xy") == [r]
    assert results(page, "α=") == ["0.828"]
    assert results(page, "r=tt2") == ["0.254"]
    assert "Durbin" not in page.text


def test_each_calculation_in_the_key_ends_in_words():
    key = tutorial("mpg ~ wt + hp").soup.select_one(".answers")
    blocks = key.select(":scope > p, :scope > .equation")
    ends = [before for before, block in zip(blocks, [*blocks[1:], None], strict=True) if not block or block.b]
    assert {block.name for block in ends} == {"p"}
    assert "So the predicted mpg falls by 1.939" in words(key)


def test_an_interval_is_compared_with_that_of_the_same_coefficient():
    asked = words(tutorial("mpg ~ wt + qsec").soup.select_one(".exercises"))
    assert re.search(r"coefficient of qsec .* than its 95% interval \(0.387 to 1.471\)", asked)


def test_a_parabola_has_exercises_on_its_curve_and_unordered_rows_none_on_their_order():
    page = tutorial("mpg ~ hp + I(hp^2)")
    check(page)
    assert "rises from u = 100 to v = 150" in page.text
    assert float(results(page, "Δy^=b1(v−u)")[0].replace("−", "-")) == pytest.approx(-5.405, abs=0.005)
    assert page.text.count("far outside this data") == 1
    assert "neighbouring residuals. Estimate" not in tutorial("qsec ~ drat").text


def test_the_partial_f_is_worked_after_the_sums_of_squares():
    page = tutorial({"a": "mpg ~ wt", "b": "mpg ~ wt + hp"}, choose="b", compare=[["a", "b"]])
    order = [text.partition("=(")[0] for text, _ in formulas(page.soup) if text.startswith(("F=(SSE0", "SSE=∑"))]
    assert [text[0] for text in order] == ["S", "F"]
