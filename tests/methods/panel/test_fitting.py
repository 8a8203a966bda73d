"""Panel fits against dummies and arithmetic. R's values are in tests/reference/cases/panel.json."""

import io
import json
import shutil

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.core.problems import InputError
from regreport.methods.panel.fitting import checks
from tests.report.formats.r.support import disagreements, run_scripts, write
from tests.results.strict import departures

INDEX = {"panel": {"unit": "firm", "time": "year"}}


def table(units=12, periods=6, effect=2.0, kept=1.0, seed=0):
    random, n = np.random.default_rng(seed), units * periods
    unit, period = np.divmod(np.arange(n), periods)
    own, size, born = random.normal(size=(3, units))[:, unit]
    x, z, noise = random.normal(size=(3, n))
    columns = {"firm": [f"F{at:05}" for at in unit], "year": 2001 + period, "x": x + own, "z": z, "size": size}
    columns |= {"age": period - born, "rate": np.sin(period), "y": 5 + x + own + effect * own + noise}
    return pd.DataFrame(columns)[random.random(n) < kept].reset_index(drop=True)


def spec(formula="y ~ x + z", fit="fixed_effects", more=None, **model):
    return {"data": INDEX, "models": {"formula": formula, "fit": fit, **model}} | (more or {})


def entry(data, *args, **model):
    results = regreport.run(spec(*args, **model), data).results
    assert departures(results) == []
    return results["models"]["model"]


def estimates(found):
    return {name: row["estimate"] for name, row in found["coefficients"].items()}


@pytest.mark.parametrize(("units", "periods", "kept"), [(12, 6, 0.7), (4, 30, 0.7), (150, 150, 0.05)])
def test_two_way_effects_equal_a_dummy_for_each_unit_and_period(units, periods, kept):
    data = table(units, periods, kept=kept)
    x = np.column_stack([data.x, data.z, pd.get_dummies(data.firm), pd.get_dummies(data.year)]).astype(float)
    slopes = np.linalg.lstsq(x, data.y)[0][:2]
    assert [*estimates(entry(data.sample(frac=1, random_state=1), effects="both")).values()] == pytest.approx(slopes)


def test_what_the_effects_absorb_is_left_out_with_its_reason():
    data = table().assign(twice=lambda d: 2 * d.x + d["size"])
    more = {"hypotheses": {"H1": {"term": "size"}}}
    results = regreport.run(spec("y ~ x + size + rate + age + twice", more=more, effects="both"), data).results
    found = results["models"]["model"]
    omitted = found["panel"]["fits"]["fixed_effects"]["omitted"]
    assert {name: (row["reason"], row["parts"]) for name, row in omitted.items()} == {
        "size": ("unit", []),
        "rate": ("time", []),
        "age": ("both", []),
        "twice": ("collinear", ["x"]),
    }
    assert (found["terms"], found["df_residual"]) == (["x"], 72 - 12 - 5 - 1)
    assert results["hypotheses"]["H1"]["outcome"] == "untested"


def test_a_unit_with_one_row_changes_no_fixed_slope():
    data = table()
    more = pd.concat([data, data.head(1).assign(firm="lone", y=1000)])
    found = entry(more)
    assert estimates(found) == pytest.approx(estimates(entry(data)))
    assert found["panel"]["singletons"]["unit"] == 1


def test_a_negative_variance_is_set_to_zero_and_gives_the_pooled_fit():
    data = table(effect=0)
    data["y"] = (
        data.x + data.y - data.groupby("firm").y.transform("mean") - data.x + data.groupby("firm").x.transform("mean")
    )
    fits = entry(data, fit="panel")["panel"]["fits"]
    unit = fits["random_effects"]["components"]["unit"]
    assert (unit["truncated"], unit["variance"], unit["theta"]) == (True, 0, [0, 0])
    assert estimates(fits["random_effects"]) == pytest.approx(estimates(fits["pooled"]))


def test_two_way_random_effects_have_the_same_t_in_any_unit_of_the_response():
    data = table(kept=0.8)
    small, large = (entry(data.assign(y=data.y * by), fit="random_effects", effects="both") for by in (1, 1e6))
    assert large["coefficients"]["x"]["statistic"] == pytest.approx(small["coefficients"]["x"]["statistic"])


def test_with_too_few_units_for_random_effects_chows_test_decides():
    panel = entry(table(units=3, periods=10, effect=5), fit="panel")["panel"]
    assert (panel["chosen"], panel["tests"]["hausman"]) == ("fixed_effects", {"skipped": "no_random_effects"})
    assert [*panel["fits"]] == ["pooled", "fixed_effects"]


def test_a_hausman_matrix_that_is_not_positive_definite_is_recorded_beside_a_valid_test():
    data = table(effect=3)
    panel = entry(data, "y ~ x", "panel")["panel"]
    fixed, random = (panel["fits"][kind]["coefficients"]["x"] for kind in ("fixed_effects", "random_effects"))
    statistic = (fixed["estimate"] - random["estimate"]) ** 2 / (fixed["std_error"] ** 2 - random["std_error"] ** 2)
    test = panel["tests"]["hausman"]
    assert statistic < 0
    assert (test["statistic"], test["negative"], test["positive_definite"]) == (pytest.approx(-statistic), True, False)
    assert test["auxiliary"]["rejects"]


@pytest.mark.parametrize(
    ("data", "given", "cause"),
    [
        (table(periods=1), spec(), "no unit has more than one complete row"),
        (table(units=1), spec(), "all of one unit"),
        (table(units=2, periods=2), spec(), "no degrees of freedom"),
        (table(units=3), spec(fit="random_effects"), "more units than coefficients, and there are 3"),
        (table(), spec("size ~ x"), "never changes inside a unit"),
        (table(), spec("y ~ size"), "no predictor varies"),
        (table(), spec("y ~ x + firm", "panel"), "already has a coefficient for each"),
        (table(), spec("y ~ 0 + x"), "keeps its intercept"),
        (table(), spec(standard_errors="hc1"), "only `standard_errors: clustered`"),
        (table(), spec() | {"data": {}}, "needs to know the units"),
    ],
)
def test_what_cannot_be_fitted_is_refused_with_its_cause(data, given, cause):
    with pytest.raises(InputError, match=cause):
        regreport.run(given, data)


def test_a_known_unit_gets_its_own_intercept_and_a_new_one_the_average():
    data = table(kept=0.8)
    cases = [{"firm": firm, "x": 1} for firm in ("F00002", "new")]
    found = entry(data, "y ~ x", more={"predict": {"rows": cases}})
    b, own = found["coefficients"]["x"]["estimate"], data[data.firm == "F00002"]
    known, new = found["predictions"]
    assert [known["fit"], new["fit"]] == pytest.approx([d.y.mean() + b * (1 - d.x.mean()) for d in (own, data)])
    assert (known["average_for"], new["average_for"]) == ([], ["firm"])
    assert new["upper"] - new["lower"] > 1.5 * (known["upper"] - known["lower"])


def test_many_intercepts_are_listed_at_their_ends_and_are_all_in_a_file():
    data = table(units=100, periods=3)
    run = regreport.run(spec("y ~ x"), data)
    found = run.results["models"]["model"]
    wanted = (data.y - found["coefficients"]["x"]["estimate"] * data.x).groupby(data.firm).mean()
    written = pd.read_csv(io.BytesIO(run.render("json")[0]["intercepts.csv"]), index_col="value")
    listed = found["panel"]["intercepts"]["unit"]["listed"]
    assert written.intercept.to_dict() == pytest.approx(wanted.to_dict())
    assert (len(listed), listed[0]["name"], listed[-1]["name"]) == (20, wanted.idxmax(), wanted.idxmin())


def test_pesarans_test_of_a_large_unbalanced_panel_takes_evenly_spaced_units(monkeypatch):
    monkeypatch.setattr(checks, "MOST_UNITS_PAIRED", 70)
    data = table(units=140, periods=8, kept=0.8)
    found = entry(data, "y ~ x")
    left = data.y - found["coefficients"]["x"]["estimate"] * data.x
    wide = data.assign(e=left).pivot(index="year", columns="firm", values="e").iloc[:, ::2]
    present = wide.notna().astype(int)
    terms = (wide.corr() * np.sqrt(present.T @ present)).to_numpy()[np.triu_indices(70, 1)]
    test = found["tests"]["pesaran_cd"]
    assert test["units_tested"] == 70
    assert test["statistic"] == pytest.approx(np.nansum(terms) / np.isfinite(terms).sum() ** 0.5)


def test_effects_of_time_leave_pesarans_test_without_a_verdict():
    found = entry(table(periods=30), effects="both")
    assert found["tests"]["pesaran_cd"]["statistic"] < -1.96  # though the errors are independent
    assert found["assumptions"]["independent_units"]["passed"] is None


def test_a_listed_test_that_does_not_suit_a_panel_gives_way_to_one_that_does():
    run = regreport.run(spec(tests=["glejser", "durbin_watson", "reset"]), table())
    tests = run.results["models"]["model"]["tests"]
    assert "made for another kind of model" in run.html("en")
    assert {name: test["stands_in_for"] for name, test in tests.items() if "skipped" not in test} == {
        "bartlett": "glejser",
        "wooldridge": "durbin_watson",
    }


@pytest.mark.parametrize(("cluster", "uncured"), [("firm", ["independent_units"]), ("year", ["independence"])])
def test_clustering_cures_only_the_dependence_inside_its_clusters(cluster, uncured):
    data = table(units=30, periods=12)
    data["y"] += 3 * data.rate + 2 * np.cumsum(np.random.default_rng(1).normal(size=len(data)))
    assert entry(data, standard_errors="clustered", cluster=cluster)["panel"]["uncured"] == uncured


@pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on PATH")
def test_the_r_script_prints_the_figures_of_awkward_panels(tmp_path):
    models = {
        "small": {"formula": "y ~ x", "fit": "random_effects", "effects": "both"},
        "large": {"formula": "y ~ x * z + size", "fit": "random_effects", "effects": "both"},
        "years": {"formula": "y ~ x + size + factor(year)", "fit": "panel", "exclude": [3]},
        "by_time": {
            "formula": "y ~ scale(x)",
            "fit": "fixed_effects",
            "effects": "time",
            "standard_errors": "clustered",
        },
    }
    data = table(units=20, periods=8).query("year > 2001 or firm > 'F00004'")
    cases = [{"firm": firm, "year": 2003, "x": 1, "z": 0, "size": 0} for firm in ("F00002", "new")]
    given = {"data": INDEX, "models": models, "compare": [["small", "large"]], "cross_validation": 2}
    run, folder = write(given | {"predict": {"rows": cases}}, tmp_path, data)
    run_scripts([folder])
    assert disagreements(run, folder) == []


def test_a_pooled_fit_with_clustered_errors_is_no_remedy_for_fixed_effects():
    models = {"fixed": spec()["models"], "pooled": {"formula": "y ~ x + z", "standard_errors": "clustered"}}
    results = regreport.run({"data": INDEX, "models": models, "compare": [["fixed", "pooled"]]}, table()).results
    assert results["models"]["fixed"]["remedied_by"] == {}
    assert (results["comparisons"][0]["skipped"], results["choice"]["differences"]) == (
        "other_fit",
        ["other_intercepts"],
    )


def test_a_panel_whose_predictors_are_all_absorbed_is_given_random_effects():
    found = entry(table(), "y ~ size", "panel", standard_errors="clustered")["panel"]
    assert (found["chosen"], found["tests"]["hausman"]) == ("random_effects", {"skipped": "no_slopes"})


@pytest.mark.parametrize("new", ["firm > 'F00029'", "year == 2008"])
def test_the_effect_that_new_rows_share_is_no_news_to_monitoring(new, tmp_path):
    data, path = table(units=40, periods=8, effect=4), tmp_path / "s.yaml"
    data["y"] += 4 * data.rate
    path.write_text(json.dumps(spec(effects="both") | {"data": INDEX | {"path": "d.csv"}, "monitor": {}}))
    old = data.query(f"not {new}")
    for rows in (old, pd.concat([old, data.query(new)])):
        rows.to_csv(tmp_path / "d.csv", index=False)
        run = regreport.run(path)
        run.write(tmp_path / "output", "json")
    model = run.results["changes"]["models"]["model"]
    assert (model["is_tested"], model["departs"]) == (True, False)


def test_a_student_may_name_the_picked_fit_as_a_course_does(tmp_path):
    table(units=30, effect=3).to_csv(tmp_path / "d.csv", index=False)
    (tmp_path / "roster.csv").write_text("id,name\n1,First student\n2,Second student\n")
    (tmp_path / "answers.csv").write_text("id,panel_fit\n1,FEM\n2,random effects\n")
    task = {"roster": "roster.csv", "variants": {"method": "simulate"}}
    path = tmp_path / "s.yaml"
    path.write_text(json.dumps(spec(fit="panel") | {"data": INDEX | {"path": "d.csv"}, "assignment": task}))
    regreport.assign(path, tmp_path / "output")
    marks = regreport.grade(path, tmp_path / "answers.csv", tmp_path / "output").gradebook
    assert marks["panel_fit"].astype(float).tolist() == [2, 0]
