"""The thesis chapter, the Hosmer-Lemeshow test and probit. Figures are R's `glm`, `car::Anova` and `table`."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy import special

from regreport.core.bundled import bundled
from regreport.engine.fit import Settings
from regreport.methods.glm.fitting.fit import fit_probit

BIRTHS = pd.read_csv(bundled("specs") / "data" / "birthwt.csv")
FORMULA = "low ~ age + lwt + smoke + ht + race"


def spec(fit="logistic", formula=FORMULA, template="thesis", **more):
    models = {"formula": formula, "fit": fit}
    return {"data": {"types": {"race": "factor"}}, "models": models, "report": {"template": template}, **more}


def row(page, caption, first):
    return list(page.table(caption)[first].values())[1:]


def test_the_chapter_has_the_tables_of_spss(report):
    page = report(spec(), BIRTHS)
    assert row(page, "Coding", "Event") == ["1", "59", "31.22%"]
    assert "The −2LL falls from 234.672 to 207.878" in page.text
    assert row(page, "Hosmer", "12.831") == ["8", "0.118"]
    assert row(page, "in the equation", "smoke (X3)")[2:] == ["7.485", "1", "0.006", "2.900", "1.352", "6.218"]
    assert row(page, "in the equation", "race (X5)")[2:5] == ["7.387", "2", "0.025"]
    assert row(page, "Omnibus", "26.794") == ["6", "< 0.001"]
    assert row(page, "Model summary", "207.878") == ["0.132", "0.186", "0.114"]
    assert row(page, "Confusion", "Event") == ["43", "16", "27.12%"]
    assert "lead to the same decisions" in page.text


def test_a_hypothesis_stands_beside_the_test_that_decides_it(report):
    """For lwt, Wald's p is 0.0118 and the likelihood ratio's 0.0069."""
    page = report(spec(alpha=0.01, hypotheses={"H1": {"term": "lwt"}}), BIRTHS)
    assert row(page, "Test of each variable", "H1")[1:] == ["7.311", "1", "0.0069", "Significant"]
    assert "the conclusions follow the likelihood-ratio test" in page.text
    assert "lead to the same decisions" not in page.text


def test_beside_an_interaction_the_row_is_walds(report):
    page = report(spec(formula="low ~ lwt * smoke", hypotheses={"H1": {"term": "smoke"}}), BIRTHS)
    name, *figures, _ = row(page, "Test of each variable", "H1")
    assert name.endswith("(Wald test)")
    assert figures == row(page, "in the equation", "smoke (X2)")[2:5]


@pytest.mark.parametrize("template", ["thesis", "assignment", "tutorial", "summary"])
def test_probit_is_never_read_as_a_ratio_and_held_out_rows_are_classified(report, template):
    page = report(spec("probit", template=template, cross_validation=5), BIRTHS)
    assert not re.search(r"odds|Exp\(|(?<!likelihood-)\bratios?\b", page.text)
    counts = [row(page, "in cross-validation", level)[:2] for level in ("No event", "Event")]
    assert [sum(map(int, pair)) for pair in counts] == [130, 59]


def test_a_marginal_effect_is_a_difference_of_shares(report):
    """29 of 115 and 30 of 74."""
    page = report(spec("probit", "low ~ smoke"), BIRTHS)
    assert "15.3 percentage points higher for smoke = 1" in page.text
    assert "fewer than three groups" in page.text


@pytest.mark.parametrize(("fit", "formula"), [("poisson", "ptl ~ age + smoke"), ("gamma", "bwt ~ lwt + smoke")])
def test_other_fits_get_no_table_that_needs_an_event(report, fit, formula):
    page = report(spec(fit, formula), BIRTHS)
    assert "Exp(B)" in page.table("in the equation")["smoke (X2)"]
    assert "Omnibus" in page.text
    assert not re.search(r"odds|Hosmer|Nagelkerke|Confusion|−2LL", page.text)


def test_a_missed_curve_fails_the_hosmer_lemeshow_test(report):
    x = np.linspace(-3, 3, 300)
    data = {"x": x, "y": (np.abs(x + 0.4) > 1.5).astype(int)}
    text = report({"models": {"formula": "y ~ x", "fit": "logistic"}, "report": {"template": "thesis"}}, data).text
    assert "the model does not fit the data well" in text
    assert "may lack a variable, a curve or an interaction" in text


def test_the_hosmer_lemeshow_test_is_run_by_a_thesis_or_by_name(analyse):
    models = {"event": {"formula": "low ~ lwt", "fit": "probit"}, "line": "low ~ lwt"}
    assert "hosmer_lemeshow" not in analyse(BIRTHS, models)["models"]["event"]["tests"]
    named = analyse(BIRTHS, models, tests=["hosmer_lemeshow"])["models"]
    assert named["event"]["tests"]["hosmer_lemeshow"]["df"] == 8
    assert named["line"]["tests"]["hosmer_lemeshow"] == {"skipped": "for_another_fit"}


def test_probit_finds_separation(analyse):
    data = pd.DataFrame({"y": [0, 1, 0, 1, 1, 1, 1, 1], "g": list("aaaaabbb")})
    found = analyse(data, {"formula": "y ~ g", "fit": "probit"})["models"]["model"]
    assert found["separation"]["coefficients"] == ["gb"]
    assert found["coefficients"]["(Intercept)"]["estimate"] == pytest.approx(special.ndtri(0.6))


def test_linearised_probit_rows_give_back_the_fit():
    """At the maximum the scores sum to zero, and the columns carry the information."""
    x, y = np.column_stack([np.ones(len(BIRTHS)), BIRTHS["lwt"]]), BIRTHS["low"].to_numpy(float)
    fit = fit_probit(x, y, Settings(True, np.arange(len(y))))
    columns, residuals, _ = fit.linearised(x, y, fit.fitted, np.zeros(len(y), int))
    errors = np.sqrt(np.diag(np.linalg.inv(columns.T @ columns)))
    assert errors == pytest.approx([row.std_error for row in fit.coefficients(0.05)], rel=1e-3)
    assert np.linalg.lstsq(columns, residuals)[0] / errors == pytest.approx(0, abs=1e-3)


def test_an_infinite_coefficient_is_not_of_the_opposite_sign(analyse):
    data = pd.DataFrame({"y": [0, 0, 0, 1] * 6 + [1] * 10, "s": [0] * 24 + [1] * 10})
    stated = {"H1": {"term": "s", "direction": "positive"}, "H2": {"term": "s"}}
    found = analyse(data, {"formula": "y ~ s", "fit": "logistic"}, hypotheses=stated)["hypotheses"]
    assert [one["outcome"] for one in found.values()] == ["supported", "supported"]


def test_overdispersed_counts_without_terms_have_a_chapter(report):
    assert "overdispersed" in report(spec("poisson", "lwt ~ 1"), BIRTHS).text
