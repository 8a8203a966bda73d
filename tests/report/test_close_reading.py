"""Sentences and cells that must agree with the numbers beside them, on data where things go badly."""

import numpy as np
import pandas as pd
import pytest

import regreport

RANDOM = np.random.default_rng(7)
N = 40
X, Z, NOISE = RANDOM.uniform(1, 10, N), RANDOM.uniform(5, 9, N), RANDOM.normal(size=N)
DATA = {"x": X, "z": Z, "group": ["a", "b"] * (N // 2), "y": 3 * X + Z + NOISE}
ANSWERS = {
    "a1": [1, 2, 3, 4, 5, 1, 2, 3],
    "a2": [3, 1, 4, 2, 3, 4, 2, 3],
    "y": [2.0, 1, 4, 3, 6, 2, 3, 5],
    "other": [1.0, 3, 2, 5, 4, 2, 2, 6],
}


def thesis(models, **settings):
    return {"models": models, "report": {"template": "thesis", **settings}}


def rows(page, caption):
    box = next(box for box in page.soup.select(".table") if caption in box.p.text)
    return [[" ".join(cell.text.split()) for cell in row.select("td")] for row in box.select("tbody tr")]


def test_glejser_gives_the_coefficients_of_the_absolute_residuals(report):
    design = np.column_stack([np.ones(N), X, Z])
    sizes = np.abs(DATA["y"] - design @ np.linalg.lstsq(design, DATA["y"])[0])
    b, [rss], *_ = np.linalg.lstsq(design, sizes)
    errors = np.sqrt(np.diag(np.linalg.inv(design.T @ design)) * rss / (N - 3))
    shown = rows(report(thesis("y ~ x + z"), DATA), "Glejser")
    assert shown[0][0] == "(Constant)"
    printed = [[float(cell.replace("−", "-")) for cell in row[1:3]] for row in shown]
    assert np.array(printed) == pytest.approx(np.column_stack([b, errors]), abs=5e-4)


def test_a_thesis_prints_one_durbin_watson_statistic(report):
    page = report(thesis("y ~ x + z", digits=2), DATA)
    tables = [box.p.text for box in page.soup.select(".table") if "Durbin" in box.text]
    assert len(tables) == 1
    assert "Durbin–Watson test" in tables[0]


def test_a_thesis_compares_a_remedy_by_its_own_names(report):
    page = report(thesis({"formula": "y ~ x + group", "exclude": [1]}), DATA)
    assert rows(page, "Coefficients of the original")[-1][0] == rows(page, "Coefficients")[-1][0]
    assert "groupb" not in page.text


@pytest.mark.parametrize(("sign", "word"), [(1, "rises"), (-1, "falls")])
@pytest.mark.parametrize("turn", [-5, 20])
def test_a_turning_point_outside_the_data_gives_the_direction_within_them(report, sign, word, turn):
    y = sign * np.sign(5 - turn) * (X - turn) ** 2 + NOISE / 100
    assert f"The curve {word} throughout the data" in report("y ~ x + I(x^2)", DATA | {"y": y}).text


def test_a_slope_at_an_unseen_zero_is_not_read(report):
    page = report("y ~ x * z", DATA | {"x": X - 5})
    assert "the coefficient of x holds only for z = 0 (outside the data)" in page.text  # z is never 0
    assert "An increase of 1 unit in x" not in page.text
    assert "An increase of 1 unit in z" in page.text


@pytest.mark.parametrize(("term", "at_zero"), [("poly(x, 2)", False), ("poly(x, 2, raw = TRUE)", True)])
def test_only_a_raw_polynomial_has_its_intercept_at_zero(report, term, at_zero):
    assert ("With every term at zero" in report(f"y ~ {term}", DATA | {"x": X.round() - 5}).text) == at_zero


def test_an_odds_ratio_for_one_rupiah_is_not_printed_as_one(report):
    data = {"income": [0] * 4 + [1e11] * 4, "y": [0, 0, 0, 1, 0, 1, 1, 1]}  # the odds go from 1/3 to 3
    page = report({"models": {"formula": "y ~ income", "fit": "logistic"}}, data)
    assert "1 + 2.2 × 10" in page.text


def test_a_change_hidden_by_rounding_is_not_from_a_number_to_itself(report):
    text = report(thesis("y ~ x * z", digits=2), DATA | {"y": 30 * X + Z + NOISE * 20}).text
    assert "accounts for ΔR² = " in text and "ΔR² = 0.00 " not in text


def scaled(formula, template):
    data = {"scales": {"pay": {"items": ["a1", "a2"], "range": [1, 5]}}, "labels": {"pay": "fair pay"}}
    return {"data": data, "models": formula, "report": {"template": template}}


@pytest.mark.parametrize("template", ["thesis", "assignment", "summary"])
def test_the_conclusion_names_an_unreliable_scale_that_it_uses(report, template):
    warning = "The scale for fair pay is not reliable, so findings"
    assert warning in report(scaled("y ~ pay", template), ANSWERS).text
    is_an_objective = template == "assignment"  # which reports on every scale, used or not
    assert (warning in report(scaled("y ~ other", template), ANSWERS).text) == is_an_objective


def test_answers_have_percentages_and_scales_a_capital(report):
    page = report(scaled("y ~ pay", "thesis"), ANSWERS)
    assert rows(page, "Answers to")[0][1:6] == [*["2(25.0%)"] * 3, *["1(12.5%)"] * 2]
    assert any(cell.text.strip() == "Fair pay" for cell in page.soup.select("td"))


def test_a_decimal_comma_is_not_explained_by_itself(report, tmp_path):
    path = tmp_path / "data.csv"
    pd.DataFrame(DATA).round(1).to_csv(path, sep=";", decimal=",", index=False)
    spec = {"data": {"path": str(path)}, "models": "y ~ x"}
    assert "memakai koma sebagai tanda desimal." in report(spec, language="id").text
    assert "was read as" in report(spec).text


def test_both_accounts_of_excluded_terms_agree():
    model = {"formula": "y ~ x + z + group", "select": {"method": "forward", "by": "p_value", "enter": 1e-20}}
    entry = regreport.run(thesis(model), pd.DataFrame(DATA)).results["models"]["model"]
    listed = {row["term"]: row["beta_in"] for row in entry["selection"]["excluded"]}
    assert listed == {term: row["beta_in"] for term, row in entry["excluded"].items()}
    b = np.linalg.lstsq(np.column_stack([np.ones(N), X, Z]), DATA["y"])[0][2]
    assert listed["z"] == pytest.approx(b * Z.std() / DATA["y"].std())


@pytest.mark.parametrize("template", ["assignment", "tutorial", "summary"])
def test_an_event_is_spoken_of_without_r_syntax(report, template):
    data = DATA | {"passed": np.where(X + 3 * NOISE > 5, "yes", "no")}
    spec = {"models": {"formula": "passed ~ x", "fit": "logistic", "event": "yes"}, "report": {"template": template}}
    assert not any("==" in item.text for item in report(spec, data).soup.select("li"))
