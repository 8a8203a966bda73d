"""How a student's data is drawn."""

import io
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.grading.assignment import load_assignment
from regreport.grading.issuing.pool import make_pool
from tests.grading.assign_support import SLOPE, Lab


def table(**columns):
    return pd.DataFrame(columns).to_csv(index=False)


def draws(lab, count=30):
    pool = make_pool(load_assignment(regreport.run(lab.spec)))
    return [pd.read_csv(io.BytesIO(pool.draw(str(student), 0))) for student in range(count)]


@pytest.mark.parametrize("method", ["sample", "simulate"])
def test_data_depends_only_on_the_seed_and_the_id(tmp_path, method):
    first = Lab(tmp_path / "a", ids=["007", "008"], variants=method, questions=SLOPE)
    second = Lab(tmp_path / "b", ids=["009", "008"], variants=method, questions=SLOPE)
    reseeded = Lab(tmp_path / "c", ids=["008"], variants=method, questions=SLOPE, seed=5)
    for lab in (first, second, reseeded):
        lab.assign()
    second.enrol("009", "008", "007")
    assert second.assign().new == 1
    assert all(first.frame(id).equals(second.frame(id)) for id in ("007", "008"))
    assert not first.frame("007").equals(first.frame("008"))
    assert not first.frame("008").equals(reseeded.frame("008"))


def test_a_sample_is_raw_rows_in_their_order(tmp_path):
    lab = Lab(
        tmp_path,
        variants={"method": "sample", "rows": 20},
        steps={"derive": {"tons": "wt / 2"}, "labels": {"car": "Car"}},
    )
    whole, own = pd.read_csv(tmp_path / "table.csv"), draws(lab, 1)[0]
    assert len(own) == 20
    assert own.equals(whole.loc[whole.car.isin(own.car), ["car", "mpg", "wt"]].reset_index(drop=True))


def test_a_sample_that_lacks_a_level_is_drawn_again(tmp_path):
    data = table(y=np.sin(np.arange(20)).round(3), x=range(20), g=["rare", "a"] + ["a", "b"] * 9)
    lab = Lab(tmp_path, data, range(8), models="y ~ x + g", variants={"rows": 9})
    assert not all("rare" in set(own.g) for own in draws(lab, 8))
    lab.assign()
    assert all("rare" in set(lab.frame(str(id)).g) for id in range(8))


def test_a_verdict_on_the_edge_is_drawn_again(tmp_path):
    questions = {"normal": {"ask": "Normal?", "answer": "models.model.tests.shapiro_wilk.passed"}}
    lab = Lab(tmp_path, ids=["007"], questions=SLOPE)
    lab.assign()
    p = lab.results("007")["models"]["model"]["tests"]["shapiro_wilk"]["p_value"]
    edged = Lab(tmp_path / "edged", ids=["007"], questions=questions, alpha=round(p, 4))
    edged.assign()
    assert not edged.frame("007").equals(lab.frame("007"))
    assert abs(edged.results("007")["models"]["model"]["tests"]["shapiro_wilk"]["p_value"] / p - 1) > 0.09


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ({"variants": {"rows": 32}}, "too few"),
        ({"models": {"formula": "mpg ~ wt", "exclude": [3]}}, "other rows"),
        ({"models": "I(mpg / hp) ~ wt", "variants": "simulate"}, "cannot be simulated"),
    ],
)
def test_variants_that_cannot_be_made_are_refused(tmp_path, spec, words):
    with pytest.raises(regreport.InputError, match=words):
        Lab(tmp_path, **spec).assign()


def test_staff_are_told_of_equal_data_and_of_the_default_seed(tmp_path):
    lab = Lab(tmp_path, table(mpg=[1, 4, 2, 8, 5], wt=range(5)), range(6), seed=None, questions=SLOPE)
    twins, seed = lab.assign().warnings
    assert "same data" in twins
    assert "`seed`" in seed


@pytest.mark.parametrize(
    "model",
    [
        {"formula": "mpg ~ wt"},
        {"formula": "log(mpg) ~ wt"},
        {"formula": "I(1 / mpg) ~ wt"},
        {"formula": "mpg ~ wt", "transform": "box_cox"},
        {"formula": "mpg ~ wt", "weights": "wt"},
        *({"formula": "mpg ~ wt", "fit": fit} for fit in ("gamma", "huber", "lad", "loess")),
    ],
)
def test_a_simulated_response_looks_like_the_real_one(tmp_path, model):
    lab = Lab(tmp_path, models=model, variants="simulate")
    whole, own = pd.read_csv(tmp_path / "table.csv"), pd.concat(draws(lab))
    assert own.iloc[:32].drop(columns="mpg").equals(whole[own.columns].drop(columns="mpg"))
    assert (own.mpg > 0).all()
    assert own.mpg.equals(own.mpg.round(1))
    assert own.mpg.mean() == pytest.approx(whole.mpg.mean(), rel=0.05)
    assert own.mpg.corr(own.wt) == pytest.approx(whole.mpg.corr(whole.wt), abs=0.15)


@pytest.mark.parametrize(
    ("column", "model"),
    [
        ("carb", {"formula": "carb ~ hp", "fit": "poisson"}),
        ("am", {"formula": "am ~ hp", "fit": "logistic"}),
        ("gear", {"formula": "I(gear == 4) ~ hp", "fit": "logistic"}),
        ("gear", {"formula": "gear ~ wt"}),
    ],
)
def test_counts_events_and_ratings_keep_to_their_values(tmp_path, column, model):
    lab = Lab(tmp_path, models=model, variants="simulate")
    whole, own = pd.read_csv(tmp_path / "table.csv")[column], pd.concat(draws(lab))[column]
    assert set(own) <= set(range(30) if column == "carb" else whole)
    assert own.mean() == pytest.approx(whole.mean(), rel=0.1)


def test_outliers_do_not_widen_a_robust_simulation(tmp_path):
    x = np.arange(40)
    data = table(x=x, y=(100 + x + np.sin(7 * x) + 80 * (x % 10 == 5)).round(2))
    own = pd.concat(draws(Lab(tmp_path, data, models={"formula": "y ~ x", "fit": "bisquare"}, variants="simulate")))
    assert (own.y - own.x).std() < 2


def test_errors_that_were_correlated_stay_so(tmp_path):
    x = np.arange(80)
    data = table(x=x % 7, y=(50 + x % 7 + np.sin(x / 3) + 0.3 * np.sin(x * x)).round(2))
    lab = Lab(tmp_path, data, models={"formula": "y ~ x", "fit": "cochrane_orcutt"}, variants="simulate")
    assert np.mean([(own.y - own.x).autocorr() for own in draws(lab)]) > 0.6


def test_an_assignment_on_loess_reaches_a_spawned_worker(tmp_path):
    lab = Lab(tmp_path, models={"formula": "mpg ~ wt", "fit": "loess"})
    job = pickle.dumps(load_assignment(regreport.run(lab.spec)))
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).analysis.models['model'].fit.sigma)"
    worker = subprocess.run([sys.executable, "-c", script], input=job, capture_output=True, check=True)
    assert float(worker.stdout) == pytest.approx(2.711351)  # R's loess(mpg ~ wt, mtcars)$s
