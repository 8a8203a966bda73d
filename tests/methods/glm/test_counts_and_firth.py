"""Negative binomial and Firth fits, offsets and selection by p-value. tests/reference/cases/counts.R has more."""

import shutil

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.spec.compose import read_yaml
from regreport.web.form.remedying import apply_remedy, remedies
from tests.fixtures import DATA
from tests.report.formats.r.support import disagreements, run_scripts, write

SEPARATED = pd.DataFrame({"x": range(1, 13), "z": [1, 0, 0, 1, 1, 0, 1, 0, 0, 1, 1, 0], "y": [0] * 6 + [1] * 6})
EVEN = pd.DataFrame({"x": range(1, 11), "y": [2, 3, 2, 3, 4, 3, 4, 5, 4, 5]})
RATES = pd.DataFrame({"g": [*"aaabbb"], "years": [1, 2, 5, 2, 3, 5], "y": [3, 3, 10, 11, 17, 32]})  # 2 and 6 a year
BY_YEAR = {"formula": "y ~ g + offset(log(years))", "fit": "poisson"}
ARTICLES = pd.read_csv(DATA / "articles.csv")[::5]


def test_firths_fit_is_that_of_logistf(analyse):
    entry = analyse(SEPARATED, {"formula": "y ~ x + z", "fit": "firth"})["models"]["model"]
    wanted = {
        "estimate": [-5.3249803, 0.7881545, 0.4039517],
        "std_error": [2.9664237, 0.3945977, 1.5836730],
        "lower": [-24.7471580, 0.1867045, -3.2050653],
        "upper": [-0.8049625, 3.2328768, 7.9779905],
        "p_value": [0.012322997, 0.002718974, 0.823514053],
    }
    for key, values in wanted.items():
        assert [row[key] for row in entry["coefficients"].values()] == pytest.approx(values, rel=1e-4)
    assert entry["overall_finding"]["p_value"] == pytest.approx(0.01118108, rel=1e-5)
    assert entry["penalized"]["deviance"] == pytest.approx(2 * 1.631661, rel=1e-5)
    assert entry["penalized"]["separation"]["terms"] == ["x"] and entry["aic"] is None


@pytest.mark.parametrize("template", ["assignment", "thesis", "tutorial", "summary"])
def test_firths_report_tells_of_the_separation_and_claims_no_wald_test(report, template):
    text = report(
        {"models": {"formula": "y ~ x + z", "fit": "firth"}, "report": {"template": template}}, SEPARATED
    ).text
    assert "owe much to the penalty" in text and "Wald" not in text


def test_an_infinite_theta_gives_poissons_fit_and_says_so(analyse, report):
    model = {"formula": "y ~ x", "fit": "negative_binomial"}
    entry = analyse(EVEN, model)["models"]["model"]
    assert entry["theta"] is None and entry["against_poisson"]["p_value"] == 1
    assert entry["coefficients"]["x"]["estimate"] == pytest.approx(0.089495766)
    assert "θ has no finite estimate" in report({"models": model}, EVEN).text


def test_an_offset_makes_a_model_of_rates(analyse, report):
    entry = analyse(RATES, BY_YEAR, predict={"rows": [{"g": "b", "years": 10}]})["models"]["model"]
    assert [row["rate_ratio"] for row in entry["coefficients"].values()] == pytest.approx([2, 3])
    assert entry["predictions"][0]["fit"] == pytest.approx(60)
    pooled = RATES.years * 76 / 18
    assert entry["null_deviance"] == pytest.approx(2 * np.sum(RATES.y * np.log(RATES.y / pooled)))
    assert "the expected y per unit of years" in report({"models": BY_YEAR}, RATES).text


def test_models_with_other_offsets_are_nested_only_if_the_full_one_frees_the_offset(analyse):
    others = {"plain": "y ~ g + years", "free": "y ~ g + log(years)"}
    models = {"rates": BY_YEAR} | {name: BY_YEAR | {"formula": formula} for name, formula in others.items()}
    plain, free = analyse(RATES, models, compare=[["rates", "plain"], ["rates", "free"]])["comparisons"]
    assert plain["skipped"] == "other_offset" and free["df"] == 1


@pytest.mark.parametrize(
    ("model", "cause"),
    [
        ({"fit": "ols"}, "`fit: ols` takes no offset"),
        ({"formula": "y ~ g * offset(years)"}, "cannot interact"),
        ({"formula": "y ~ years + offset(g)"}, "is not one column of numbers"),
        ({"formula": "y ~ log(offset(years))"}, "can only be a term"),
        ({"formula": "y ~ g + offset(log(years - 1))"}, "infinite or undefined in row 1"),
    ],
)
def test_an_offset_is_refused_with_the_cause(analyse, model, cause):
    with pytest.raises(regreport.InputError, match=cause):
        analyse(RATES, BY_YEAR | model)


def test_selection_by_p_value_takes_the_test_of_add1(report, cars):
    model = {"formula": "vs ~ mpg + wt + drat", "fit": "logistic", "select": {"method": "forward", "by": "p_value"}}
    text = report({"models": model}, cars).text
    assert "18.327" in text and "judged by its likelihood-ratio test" in text and "partial F" not in text


@pytest.mark.parametrize(
    ("data", "model", "remedy"),
    [
        (SEPARATED, "{formula: y ~ x + z, fit: logistic}", "firth"),
        (ARTICLES, "{formula: art ~ ment + offset(log(phd)), fit: poisson}", "negative_binomial"),
    ],
)
def test_the_form_offers_the_remedy(data, model, remedy):
    text = f"models: {model}\n"
    results = regreport.run(read_yaml(text, "spec").content, data).results
    (offer,) = remedies(text, results, "id")
    original, added = read_yaml(apply_remedy(text, results, offer["id"]), "spec").content["models"].values()
    assert (added["fit"], added["formula"]) == (remedy, original["formula"])


@pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on PATH")
def test_the_r_script_prints_the_reports_figures(tmp_path):
    rates = {"formula": "art ~ fem + kid5 + ment + offset(log(phd))", "fit": "negative_binomial"}
    models = {
        "whole": rates,
        "part": rates | {"formula": "art ~ ment + offset(log(phd))"},
        "tested": rates | {"select": {"method": "both", "by": "p_value"}},
    }
    cases = [
        (ARTICLES, {"models": models, "compare": [["part", "whole"]], "cross_validation": 3}),
        (SEPARATED, {"models": {"formula": "y ~ x + z + offset(x / 10)", "fit": "firth"}}),
        (EVEN, {"models": {"formula": "y ~ x", "fit": "negative_binomial"}}),
    ]
    written = [write(spec, tmp_path / str(place), data) for place, (data, spec) in enumerate(cases)]
    run_scripts(folder for _, folder in written)
    assert [disagreements(*one) for one in written] == [[]] * len(cases)


def test_a_negative_binomial_selection_has_the_criterion_that_step_prints():
    model = {"formula": "art ~ kid5 + phd + ment + fem + mar", "fit": "negative_binomial", "select": "backward"}
    selection = regreport.run({"models": model}, pd.read_csv(DATA / "articles.csv")).results["models"]["model"][
        "selection"
    ]
    criteria = [selection["start_criterion"], *(step["criterion"] for step in selection["steps"])]
    assert criteria == pytest.approx([3133.92, 3132.10], abs=0.005)
