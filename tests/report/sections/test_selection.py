"""Cells and sentences of selections and nested tests. The figures are R's."""

import pandas as pd
import pytest

from regreport.core.bundled import bundled

DATA = bundled("specs") / "data"
HALD = pd.read_csv(DATA / "hald.csv").drop(columns="obs")


def selected(formula="y ~ .", **select):
    return {"models": {"formula": formula, "select": select}, "report": {"figures": "basic"}}


def test_a_step_has_its_rmse_and_its_residual_standard_error_under_their_own_names(report):
    page = report(selected(method="forward", by="p_value", enter=0.3), HALD)
    row = page.table("at each step")["3"]
    assert (row["Residual standard error"], row["RMSE"], row["Cp"], row["AIC"]) == ("2.309", "1.921", "3.02", "63.87")
    assert "no term that could enter had a p-value below 0.3" in page.text


def test_the_excluded_terms(report):
    row = report(selected(method="backward", by="p_value"), HALD, "id").table("tidak masuk")["x4"]
    assert list(row.values()) == ["x4", "1", "1,863", "−1,365", "0,2054", "−0,4141", "0,0528"]


def test_the_cp_column_holds_cp(report):
    page = report(selected(method="best_subset", by="cp"), HALD)
    assert [row["Cp"] for row in page.table("best subset of each size").values()] == ["138.73", "2.68", "3.02", "5.00"]
    assert "lowest Cp among them, 2.68. The final model has the terms x1 and x2." in page.text


def test_many_subsets_give_a_short_table(report):
    page = report(selected("mpg ~ . - car", method="all_subsets"), pd.read_csv(DATA / "mtcars.csv"))
    box = next(box for box in page.soup.select(".table") if "all possible" in box.p.get_text())
    assert len(box.select("tbody tr")) == 9 * 3 + 1
    assert "There are 1,023 of them" in page.text


def test_a_glm_selection_speaks_of_deviance(report):
    model = {"formula": "breaks ~ wool + tension", "fit": "poisson", "select": "forward"}
    page = report({"models": model}, pd.read_csv(DATA / "warpbreaks.csv"))
    assert page.table("Selection steps")["2"]["Deviance"] == "210.39"
    assert "Poisson regression" in page.text
    assert "SSE" not in page.text


def test_the_candidates_name_their_methods(report):
    models = {"a": "y ~ x1", "b": {"formula": "y ~ x1", "weights": "x2", "standard_errors": "hc3", "exclude": [3]}}
    page = report({"models": models, "choose": "a"}, HALD)
    assert page.table("candidate models")["2"]["Method"] == (
        "Linear regression; weights x2; HC3 standard errors; without certain rows"
    )
    assert "estimated by ordinary least squares" not in page.text


@pytest.mark.parametrize(
    ("language", "verdict", "skipped"),
    [
        ("en", "F = 2.469 does not exceed the critical value 4.210 (p = 0.1278)", "it is the larger of the two"),
        ("id", "F = 2,469 tidak melebihi nilai kritis 4,210 (p = 0,1278)", "model 2 justru lebih besar"),
    ],
)
def test_the_sequential_f_divides_by_the_mean_square(report, language, verdict, skipped):
    spec = {"models": {"a": "Y ~ X1", "b": "Y ~ X1 + X3"}, "compare": [["a", "b"], ["b", "a"]], "choose": "a"}
    text = report(spec, pd.read_csv(DATA / "supervisor.csv"), language).text
    assert verdict in text
    assert skipped in text
