"""Ridge and the lasso, against arithmetic. R's values are in tests/reference/cases/penalized.json."""

import re
import shutil

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.core.problems import InputError
from regreport.methods.penalized.fitting.paths import lasso_path
from regreport.methods.penalized.results import tuning_folds
from regreport.report.figures.draw import Painter
from regreport.spec.report import BUILT_IN
from tests.methods.cases import text_of
from tests.report.formats.r.support import disagreements, run_scripts, write

RIDGE, LASSO = ({"formula": "y ~ .", "fit": fit} for fit in ("ridge", "lasso"))


@pytest.fixture(autouse=True)
def no_pixels(monkeypatch):
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")


def collinear(rows=40, predictors=4, own=0.2):
    random = np.random.default_rng(5)
    x = random.normal(size=(rows, 1)) + own * random.normal(size=(rows, predictors))
    return pd.DataFrame(x).add_prefix("x").assign(y=10 + 3 * x[:, 0] + random.normal(size=rows))


def fitted(model, data, **spec):
    return regreport.run({"models": model, **spec}, data).results["models"]["model"]


def estimates(entry):
    return {name: row["estimate"] for name, row in entry["coefficients"].items()}


def said(models, data, **spec):
    return text_of(regreport.run({"models": models, **spec}, data).html("en"))


@pytest.mark.parametrize(("rows", "columns", "own"), [(50, 8, 1e-5), (10, 40, 0.3), (12, 30, None)])
def test_the_lasso_meets_its_conditions_of_optimality(rows, columns, own):
    """No column pulls harder than the penalty, and each one in the model pulls exactly that hard."""
    data = collinear(rows, columns, own or 1).to_numpy()
    data = data if own else np.sign(data - data.mean(axis=0))  # full of ties and repeated columns
    z, y = (data[:, :-1] - data[:, :-1].mean(axis=0)) / data[:, :-1].std(axis=0), data[:, -1] - data[:, -1].mean()
    penalties = np.geomspace(3, 1e-7, 30)
    for penalty, b in zip(penalties, lasso_path(z, y, rows, penalties), strict=True):
        pulls = (y - z @ b) @ z / rows
        assert np.abs(pulls).max() <= penalty + 1e-10
        assert pulls[b != 0] == pytest.approx(penalty * np.sign(b[b != 0]), abs=1e-10)


def test_uncorrelated_columns_shrink_as_the_formulas_say():
    data = pd.DataFrame({"a": [-1, 1, -1, 1], "b": [-1, -1, 1, 1], "y": [1.5, 7.5, 2.5, 8.5]})  # 5 + 3a + 0.5b
    assert estimates(fitted(RIDGE | {"penalty": 4}, data)) == pytest.approx({"(Intercept)": 5, "a": 1.5, "b": 0.25})
    lasso = fitted(LASSO | {"penalty": 1}, data)
    assert estimates(lasso) == pytest.approx({"(Intercept)": 5, "a": 2, "b": 0})
    assert lasso["dropped"] == ["b"]


@pytest.mark.parametrize("model", [RIDGE, LASSO], ids=["ridge", "lasso"])
def test_scales_and_constant_columns_change_nothing(model):
    data = collinear()
    usual, odd = fitted(model, data), fitted(model, data.assign(x0=data.x0 * 1e12, x1=data.x1 + 1e7, still=0.1))
    assert (odd["penalty"], odd["constant"]) == (usual["penalty"], ["still"])
    assert odd["r2"] == pytest.approx(usual["r2"])
    assert estimates(odd)["x0"] * 1e12 == pytest.approx(estimates(usual)["x0"])


def test_ridge_shares_between_twins_and_the_lasso_keeps_the_first():
    data = collinear().assign(twin=lambda d: -2 * d.x0)
    ridge, lasso = fitted(RIDGE, data), fitted(LASSO, data)
    assert ridge["twins"] == {"twin": "x0"}
    assert estimates(ridge)["twin"] == pytest.approx(-estimates(ridge)["x0"] / 2)
    assert estimates(lasso)["x0"] > 0 == estimates(lasso)["twin"]


def test_a_unit_stays_in_one_fold():
    data = collinear(60).assign(firm=np.arange(60) % 12, year=np.arange(60) // 12)
    spec = {"models": RIDGE | {"formula": "y ~ x0 + x1"}, "data": {"panel": {"unit": "firm", "time": "year"}}}
    prepared = regreport.run(spec, data).analysis.data
    assert len({*zip(prepared.units, tuning_folds(prepared, 1), strict=True)}) == 12


def test_the_error_at_the_tuned_penalty_is_not_reported_as_the_cross_validated_one():
    data = collinear(30, 25)
    entry = fitted(LASSO, data, cross_validation=10)
    assert entry["errors"]["cross_validation"]["rmse"] > entry["tuning"]["least_rmse"]
    assert "tends to understate the error on new observations" in said(LASSO, data)


@pytest.mark.parametrize("template", BUILT_IN)
def test_nothing_is_called_significant(template):
    text = said({"a": RIDGE, "b": LASSO}, collinear().assign(noise=np.sin(range(40))), report={"template": template})
    assert not re.findall(r"[^.]*(?:ignifican|\bp [=<]|Sig\.)[^.]*", text)


def test_a_dropped_term_is_read_as_absent():
    data = collinear().assign(g=["a", "b"] * 20)
    text = said(LASSO | {"formula": "y ~ x0 * g", "penalty": 1}, data)
    assert "sets 2 of the 3 slopes to zero" in text
    assert not re.findall(r"depends on g|holds only|0\.000+g", text)
    assert "sets every slope to zero" in said(LASSO | {"penalty": 100}, data)


def test_a_failed_vif_names_them_as_remedies():
    assert "with ridge regression or the lasso" in said("y ~ .", collinear())
    both = {"plain": "y ~ .", "shrunk": RIDGE}
    assert "is dealt with by" in said(both, collinear())
    assert "also used ridge regression. The largest VIF" in said(both, collinear(), report={"template": "thesis"})


@pytest.mark.parametrize(
    ("model", "spec", "rows", "cause"),
    [
        (LASSO | {"formula": "y ~ 0 + x0 + x1"}, {}, 40, "needs an intercept"),
        (RIDGE | {"formula": "y ~ 1"}, {}, 40, "the model has none"),
        (RIDGE, {"hypotheses": {"H1": {"term": "x0"}}}, 40, "has no test for a hypothesis"),
        (RIDGE, {}, 2, "needs 3 rows or units"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(model, spec, rows, cause):
    with pytest.raises(InputError, match=cause):
        fitted(model, collinear(rows), **spec)


@pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on PATH")
def test_r_repeats_the_tuning_on_awkward_columns(tmp_path):
    data = collinear(15, 20).assign(twin=lambda d: d.x0, still=1, g=["a", "b", "c"] * 5)
    run, folder = write({"models": {"a": RIDGE, "b": LASSO}, "cross_validation": 3}, tmp_path, data)
    run_scripts([folder])
    assert disagreements(run, folder) == []


def chosen_lasso(template):
    """Least squares tests the hypotheses. Its largest VIF is above 10, and x1 only shadows x0."""
    models = {"plain": "y ~ .", "ridge": RIDGE, "lasso": LASSO | {"penalty": 0.3}}
    hypotheses = {"H1": {"term": "x0"}, "H2": {"term": "x1"}}
    spec = {"choose": "lasso", "cross_validation": 4, "hypotheses": hypotheses, "report": {"template": template}}
    run = regreport.run({"models": models, **spec}, collinear())
    return text_of(run.html("en"))


def test_a_thesis_sets_both_penalties_beside_least_squares():
    text = chosen_lasso("thesis")
    assert re.search(r"Least squares ?Ridge ?Lasso ?Lasso, standardized", text)
    assert re.search(r"The penalty of ridge regression, λ = [^A-Z]+ The largest VIF falls", text)
    assert "A likely reason is multicollinearity (VIF" in text


def test_least_squares_is_compared_with_a_chosen_lasso_on_unseen_rows():
    text = chosen_lasso("assignment")
    assert "On observations that it was not fitted to, its mean absolute error" in text
    assert "Its mean absolute error" not in text


@pytest.mark.parametrize("template", ["summary", "assignment", "tutorial"])
def test_the_tests_are_not_passed_off_as_the_lassos(template):
    text = chosen_lasso(template)
    assert "H1 and H2 are tested in the plain model, by linear regression, since the lasso gives no tests." in text
    assert "which uses the lasso" not in text


def test_a_thesis_discusses_its_chosen_lasso():
    closing = chosen_lasso("thesis").split("The main findings and limitations")[-1]
    assert re.search(r"Under the lasso, the standardized coefficients? (is|are) [\d.]+ for x0 \(H1\)", closing)


def test_the_comparison_says_why_a_penalty_is_tried_and_which_errors_are_of_training():
    models = {"plain": "y ~ .", "lasso": LASSO}
    text = said(models, collinear(), choose="rmse", cross_validation=4)
    assert "against a limit of 10. This multicollinearity is addressed with the lasso." in text
    assert "The column RMSE is for the training rows." in text


def chosen_ridge(template):
    """All four predictors are nearly one, which y rises with, so a strong ridge penalty gives each a positive slope."""
    hypotheses = {"H1": {"term": "x0", "direction": "positive"}, "H2": {"term": "x1", "direction": "negative"}}
    models = {"plain": "y ~ .", "ridge": RIDGE | {"penalty": 50}}
    return said(models, collinear(), choose="ridge", hypotheses=hypotheses, report={"template": template})


def test_a_thesis_holds_the_ridge_signs_against_its_hypotheses():
    text = chosen_ridge("thesis")
    assert "The sign is as hypothesized for H1. The sign is the opposite of that hypothesized for H2." in text
    assert "a part in the predictions" not in text


def test_a_summary_says_whose_coefficients_it_shows():
    text = chosen_ridge("summary")
    assert "confidence interval, in the plain model" in text
    assert "Under ridge regression, the standardized coefficients are" in text


def test_each_column_has_marquardts_vif():
    data, model = collinear(), RIDGE | {"penalty": 8}
    r = data.drop(columns="y").corr().to_numpy()
    inverse = np.linalg.inv(r + 8 / 40 * np.eye(4))
    expected = np.diag(inverse @ r @ inverse)
    assert [*fitted(model, data)["ridge_vif"].values()] == pytest.approx(expected)
    assert all(f"{vif:.3f}" in said(model, data) for vif in expected[:2])
