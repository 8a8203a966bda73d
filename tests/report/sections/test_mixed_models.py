"""Reports in which different kinds of model meet."""

import numpy as np
import pandas as pd
import pytest

from regreport.core.bundled import bundled

CARS = pd.read_csv(bundled("specs") / "data" / "mtcars.csv").assign(heavy=lambda cars: (cars.wt > 3.3) * 1)
LINE = "mpg ~ wt"
SEPARATED = {"formula": "heavy ~ wt", "fit": "logistic"}


@pytest.mark.parametrize("language", ["en", "id"])
@pytest.mark.parametrize(
    ("other", "caution"),
    [
        ("log(mpg) ~ wt", {"en": "across a transformation", "id": "transformasinya berbeda"}),
        ("hp ~ wt", {"en": "the responses differ", "id": "variabel dependennya berbeda"}),
        ("mpg ~ wt - 1", {"en": "measured from zero", "id": "diukur dari nol"}),
        ({"formula": LINE, "weights": "hp"}, {"en": "same weights", "id": "bobotnya sama"}),
        ({"formula": LINE, "fit": "huber"}, {"en": "minimizes the RMSE", "id": "wajar lebih besar"}),
        ({"formula": LINE, "fit": "cochrane_orcutt"}, {"en": "that of other fits", "id": "dengan model lain"}),
        ({"formula": LINE, "exclude": [17]}, {"en": "from different rows", "id": "dari baris yang berbeda"}),
    ],
)
def test_the_comparison_says_what_cannot_be_compared(report, other, caution, language):
    spec = {"models": {"a": {"formula": LINE, "fit": "ols"}, "b": other}, "choose": "rmse", "report": {"figures": []}}
    assert caution[language] in report(spec, CARS, language).text


def test_like_models_are_compared_without_a_caution(report):
    assert "cannot be compared" not in report({"models": {"a": LINE, "b": "mpg ~ hp"}, "choose": "aic"}, CARS).text


def test_a_main_model_by_default_is_not_called_the_best(report):
    huber, lad = ({"formula": LINE, "fit": fit} for fit in ("huber", "lad"))
    for other, main, rival in ((LINE, 2, 1), (lad, 1, 2)):
        text = report({"models": {"a": huber, "b": other}}, CARS).text
        assert f"Model {main} is the main model, and is compared with model {rival}." in text
        assert "(chosen)" not in text and "in bold; k" not in text


def test_a_fit_that_did_not_converge_shows_no_figures(report):
    models = {"a": SEPARATED, "b": {"formula": "heavy ~ qsec", "fit": "logistic"}}
    page = report({"models": models, "cross_validation": 4, "predict": {"rows": [{"wt": 3, "qsec": 18}]}}, CARS)
    row = page.table("Comparison of the models")["1"]
    assert [row[key] for key in ("AIC", "BIC", "RMSE")] == ["–"] * 3
    assert set(page.table("fitted and held-out rows")["1"].values()) == {"1", "–"}
    assert "by each model" not in page.text


def test_no_model_is_chosen_if_none_converged(report):
    text = report({"models": {"a": SEPARATED, "b": SEPARATED | {"exclude": [1]}}}, CARS).text
    assert "no model is chosen" in text
    assert "chosen model" not in text
    assert "The original fit and" not in text


def test_a_summarized_refit_stands_beside_the_fit_to_all_rows(report):
    text = report({"models": {"a": "mpg ~ hp", "b": {"formula": LINE, "exclude": [17]}}, "choose": "a"}, CARS).text
    slope, intercept = np.polyfit(CARS.wt, CARS.mpg, 1)
    assert "does not replace the full fit" in text
    assert f"all 32 observations and no remedy, the equation is hat(mpg) = {intercept:.3f} − {-slope:.3f} wt" in text


def test_cochrane_orcutt_accounts_for_its_two_counts_of_rows(report):
    page = report({"models": {"formula": LINE, "fit": "cochrane_orcutt"}}, CARS)
    assert "estimated from 31 observations" in page.text
    assert "on all 32 rows" in page.text


def test_a_box_cox_equation_brings_no_decimal_point_into_indonesian(report):
    page = report({"models": {"formula": LINE, "transform": "box_cox"}}, CARS, "id")
    assert any(text.startswith("hat((mpg^λ − 1)/λ) = ") for text in page.equations)
    assert "." not in "".join(page.equations[-2:])


def test_labels_reach_into_logarithms_and_squares(report):
    spec = {"data": {"labels": {"mpg": "economy", "wt": "weight"}}, "models": "log(mpg) ~ I(wt^2)"}
    page = report(spec, CARS)
    assert "of the variation in ln(economy)" in page.text
    assert "Weight squared" in page.table("Coefficients")
