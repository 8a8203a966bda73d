"""Methods side by side in one spec, and with the features that all of them share."""

import shutil

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.core.problems import InputError
from regreport.report.figures.draw import Painter
from tests.methods.cases import graded, saved, table, text_of
from tests.report.formats.r.support import disagreements, run_scripts, write

PANEL = {"panel": {"unit": "firm", "time": "year"}}


@pytest.fixture(autouse=True)
def no_pixels(monkeypatch):
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")


def model(formula, fit="ols", **keys):
    return {"formula": formula, "fit": fit, **keys}


def said(spec):
    return text_of(regreport.run(spec, table()).html("en"))


def changes(folder, spec, first, second):
    for data in (first, second):
        run = regreport.run(saved(folder, spec, data, monitor={}))
        run.write(folder / "output", "json")
    return run.results["changes"]["models"]["model"]


def test_an_offset_makes_another_model():
    models = {"a": model("count ~ x", "poisson"), "b": model("count ~ x + offset(log(positive))", "poisson")}
    run = regreport.run({"models": models}, table())
    assert run.results["choice"]["same_as"] == {}
    assert "Poisson regression; offset ln(positive)" in text_of(run.html("en"))


@pytest.mark.parametrize(
    ("fit", "keys", "words"),
    [("fixed_effects", {"effects": "both"}, "; unit and period effects"), ("ridge", {"penalty": 2}, "; λ = 2")],
)
def test_models_of_one_fit_are_told_apart_by_its_own_keys(fit, keys, words):
    models = {"a": model("measurement ~ x", fit), "b": model("measurement ~ x", fit, **keys)}
    assert words in said({"data": PANEL, "models": models})


def test_panel_fits_are_not_chosen_by_r2():
    models = {"a": model("measurement ~ x"), "b": model("measurement ~ x", "fixed_effects")}
    with pytest.raises(InputError, match="panel fits are not ranked by `adj_r2`"):
        regreport.run({"data": PANEL, "models": models, "choose": "adj_r2"}, table())


def test_a_choice_or_a_test_that_cannot_be_made_gets_its_true_reason():
    models = {"a": model("measurement ~ x"), "b": model("measurement ~ x + z", "ridge")}
    assert "model 2, for which the AIC is not defined" in said({"models": models, "choose": "aic"})
    models["b"]["fit"] = "fixed_effects"
    assert "needs two models of the same kind" in said({"data": PANEL, "models": models, "compare": [["a", "b"]]})


def test_least_squares_is_not_said_to_be_favoured_where_it_is_absent():
    models = {"a": model("measurement ~ x", "huber"), "b": model("measurement ~ x", "ridge")}
    assert "Least squares minimizes the RMSE" not in said({"models": models})


def test_monitoring_tests_a_penalized_model_as_its_least_squares_fit(tmp_path):
    fits = {"plain": model("measurement ~ x + z"), "ridge": model("measurement ~ x + z", "ridge", penalty=500)}
    plain, ridge = (changes(tmp_path / key, {"models": fits[key]}, table(), table(rows=120)) for key in fits)
    assert ridge["chow"] == pytest.approx(plain["chow"])
    assert not ridge["has_news"]


def test_new_clusters_like_the_old_ones_are_no_news(tmp_path):
    """The last ten schools lie 1.6 standard errors of a school's mean above the others, and 5 of a row's."""
    random = np.random.default_rng(1)
    school = np.concatenate([np.tile(np.arange(30), 10), np.tile(np.arange(30, 40), 10)])
    x, noise = random.normal(size=(2, 400))
    y = x + np.where(school % 2, 2, -2) + 1.2 * (school >= 30) + noise / 2
    data = pd.DataFrame({"school": school, "x": x, "y": y})
    plain, clustered = model("y ~ x"), model("y ~ x", standard_errors="clustered", cluster="school")
    assert changes(tmp_path / "plain", {"models": plain}, data.head(300), data)["has_news"]
    assert not changes(tmp_path / "clustered", {"models": clustered}, data.head(300), data)["has_news"]


def test_a_default_question_that_one_student_cannot_answer_is_asked_of_none(tmp_path):
    spec = {"models": model("ordered ~ z", "ordinal", select="backward"), "seed": 1}
    data = table(rows=200).assign(z=lambda rows: rows["z"] + rows["x"] / 3)
    path = saved(
        tmp_path, spec, data, assignment={"roster": "roster.csv", "variants": {"method": "sample", "rows": 30}}
    )
    (tmp_path / "roster.csv").write_text("id,name\n" + "".join(f"{i},Student {i}\n" for i in range(1, 7)))
    regreport.assign(path, tmp_path / "output")
    assert "omnibus" not in (tmp_path / "output" / "s" / "staff" / "key.csv").read_text("utf-8")


def test_a_case_may_name_a_level_of_a_column_that_students_do_not_get(tmp_path):
    spec = {"models": "measurement ~ x", "predict": {"rows": [{"x": 1, "g": "a"}]}}
    assert len(graded(tmp_path, spec, {"method": "sample", "rows": 60})[0]) == 2


@pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on PATH")
def test_r_agrees_on_large_predictors_blank_held_out_rows_and_two_units(tmp_path):
    data = table().assign(income=lambda rows: 5e6 + 1e6 * rows["x"], z=lambda rows: rows["z"].mask(rows["z"] > 1))
    specs = {fit: {"models": model("ordered ~ income + z", fit)} for fit in ("ordinal", "multinomial")}
    specs["split"] = {"models": "measurement ~ x + z", "data": {"split": {"train": 0.6, "test": 0.4}}}
    specs["two_units"] = {
        "models": "measurement ~ x + I(x^2)",
        "data": PANEL | {"filter": "firm == 'F00' | firm == 'F01'"},
    }
    runs = [write(spec, tmp_path / name, data) for name, spec in specs.items()]
    run_scripts([folder for _, folder in runs])
    assert [disagreements(*run) for run in runs] == [[]] * 4


def test_a_thesis_takes_controls_that_are_tested_by_f_and_by_a_negative_t():
    spec = {"models": "measurement ~ factor(ordered) + I(-x) + z", "hypotheses": {"H1": {"term": "z"}}}
    assert "H1" in said(spec | {"report": {"template": "thesis"}})
