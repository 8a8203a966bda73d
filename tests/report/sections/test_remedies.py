import re

import numpy as np
import pandas as pd
import pytest

from regreport.core.bundled import bundled
from regreport.engine.least_squares import fit_ols
from regreport.methods.linear.fitting.decomposition import added_variable
from regreport.report.figures import distributions
from regreport.spec.fields import LANGUAGES

AIR = pd.read_csv(bundled("specs") / "data" / "airquality.csv")
FORMULA = "Ozone ~ Temp + Wind"
REMEDIES = {
    "power": {"formula": FORMULA, "transform": "box_cox", "weights": "Wind"},
    "serial": {"formula": FORMULA, "fit": "cochrane_orcutt"},
    "lagged": {"formula": FORMULA, "standard_errors": "newey_west", "exclude": "influential"},
}


def test_a_refit_is_printed_beside_the_full_fit(report):
    page = report({"models": {"formula": FORMULA, "exclude": "outliers"}}, AIR)
    row = page.table("Coefficients of the original model")["Temp"]
    assert (row["Estimate, original"], row["Estimate, remedied"]) == ("1.840", "1.945")  # as R's lm gives
    assert "4 observations were left out, namely rows 30, 62, 86 and 117" in page.text


def test_the_response_is_described_with_its_own_normality_test(report):
    cars = pd.read_csv(bundled("specs") / "data" / "mtcars.csv")
    assert "W = 0.9476; p = 0.1229" in report({"models": "mpg ~ wt", "report": {"figures": "response"}}, cars).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_remedies_splits_and_every_figure_print_whole(report, language):
    spec = {
        "data": {"split": {"train": 0.6, "validation": 0.2, "test": 0.2}},
        "models": REMEDIES,
        "cross_validation": 3,
        "predict": {"rows": [{"Temp": 80, "Wind": 9}]},
        "report": {"figures": "all"},
    }
    assert not re.search(r"\b(nan|None|inf)\b|[{}]|= –", report(spec, AIR, language).text)


def test_an_added_variable_plot_shows_what_the_other_predictors_leave():
    z, x, y = np.random.default_rng(1).normal(size=(3, 20))
    others = np.column_stack([np.ones(20), z])
    across, up, _ = added_variable(fit_ols(np.column_stack([others, x]), y, True), 2)
    for drawn, values in ((across, x), (up, y)):
        assert drawn == pytest.approx(values - others @ np.linalg.lstsq(others, values)[0])


def test_a_box_plot_marks_what_lies_beyond_its_whiskers():
    assert distributions.box_plot(np.array([1.0, 2, 3, 4, 7, 30]))["points"][1].tolist() == [30]
