"""Wild old rows, and figures whose meaning changes from one run to the next."""

import copy

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.monitor.changes import Earlier, find_changes

RNG = np.random.default_rng(3)
DATA = pd.DataFrame({"x": RNG.normal(10, 2, 240), "z": RNG.normal(size=240), "g": list("pqr") * 80})
DATA["y"] = 20 + 2 * DATA.x + 5 * (DATA.g == "q") + 9 * (DATA.g == "r") + RNG.normal(size=240)
OLD, IS_NEW = DATA[:120], DATA.index >= 120
# Half of the new rows have a level that sorts first, and so becomes the reference.
IS_K = IS_NEW & (DATA.index % 2 == 0)
WITH_K = DATA.assign(g=DATA.g.where(~IS_K, "k"), y=DATA.y.where(~IS_K, 2 * DATA.x + DATA.z))


@pytest.mark.parametrize("fit", ["ols", "huber", "gamma", "cochrane_orcutt"])
@pytest.mark.parametrize("rows", [[7], [7, 50, 90]])
@pytest.mark.parametrize("column", ["y", "x"])
def test_wild_old_rows_neither_hide_a_break_nor_make_one(column, rows, fit):
    spoiled = DATA[:150].assign(**{column: lambda data: data[column] * np.where(data.index.isin(rows), 10, 1)})
    spec = {"models": {"m": {"formula": "y ~ x + g", "fit": fit}}}
    before = regreport.run(spec, spoiled[:120]).analysis
    stable, broken = (
        find_changes(Earlier(before.results, before), regreport.run(spec, new).analysis)
        for new in (spoiled, spoiled.assign(y=spoiled.y + 3 * IS_NEW[:150]))
    )
    assert (stable["has_news"], broken["has_news"]) == (False, True)
    if fit == "ols":
        assert stable["models"]["m"]["wild_rows"] == [row + 1 for row in rows]


def test_a_wild_old_value_hides_no_drift():
    old = OLD.assign(x=(OLD.x + 100) * np.where(OLD.index == 7, 10, 1))
    new = pd.concat([old, DATA[120:150].assign(x=DATA.x + 106)])
    before, now = (regreport.run({"models": "y ~ x"}, frame).analysis for frame in (old, new))
    (drift,) = find_changes(Earlier(before.results, before), now)["drift"]
    assert drift["before"] == pytest.approx(OLD.x.drop(7).mean() + 100)


def test_an_upgrade_that_keeps_the_conclusion_leaves_the_data_to_be_tested():
    before, now = (regreport.run({"models": "y ~ x"}, frame).analysis for frame in (OLD, DATA))
    stored = copy.deepcopy(before.results)
    stored["models"]["model"]["coefficients"]["x"]["std_error"] *= 1.1
    found = find_changes(Earlier(stored, before), now)
    assert (found["cause"], found["is_recomputed"], found["models"]["model"]["is_tested"]) == ("data", True, True)


def alerts(folder, path, old, new, rule="changes_by: 20%", models="y ~ x + g", more="", loses_snapshot=False):
    spec = folder / "s.yaml"
    spec.write_text(
        f"data: d.csv\nmodels: {models}\n{more}\nmonitor:\n  alerts: [{{value: 'models.chosen.{path}', {rule}}}]\n"
    )
    for frame in (old, new):
        for kept in folder.glob("s.records/history/data/*") if loses_snapshot else []:
            kept.unlink()
        frame.to_csv(folder / "d.csv", index=False)
        run = regreport.run(spec)
        run.write(folder / "output", "json")
    return run.alerts


@pytest.mark.parametrize("path", ["gq.estimate", "(Intercept).estimate"])
def test_a_new_reference_level_is_no_change(tmp_path, path):
    assert alerts(tmp_path, f"coefficients.{path}", OLD, WITH_K) == []


def test_a_change_is_still_seen_across_a_new_reference_level(tmp_path):
    new = WITH_K.assign(y=WITH_K.y + 12 * (IS_NEW & (WITH_K.g == "q")))
    (alert,) = alerts(tmp_path, "coefficients.gq.estimate", OLD, new, models="y ~ g")
    means = new.groupby("g").y.mean()
    assert (alert["value"], alert["is_restated"]) == (pytest.approx(means.q - means.p), True)
    assert "model dengan bentuk yang sama" in regreport.api.run_and_write(
        tmp_path / "s.yaml", tmp_path / "output"
    ).written[-1].read_text("utf-8")


def test_a_prediction_is_followed_across_a_box_cox_power(tmp_path):
    models, more = "{m: {formula: y ~ x + g, transform: box_cox}}", "predict: {rows: [{x: 10, g: p}]}"
    assert alerts(tmp_path, "predictions.0.fit", OLD, DATA, "changes_by: 2%", models, more) == []


def test_a_reference_level_that_has_gone_is_no_change(tmp_path):
    new = DATA[(DATA.g != "p")]
    assert alerts(tmp_path, "coefficients.gr.estimate", OLD, new) == []


@pytest.mark.parametrize("options", [{"rule": "above: 10"}, {"loses_snapshot": True}])
def test_what_cannot_be_judged_says_so(tmp_path, options):
    (alert,) = alerts(tmp_path, "coefficients.gq.estimate", OLD, WITH_K, **options)
    assert alert["rule"] == "redefined"


SPREAD = DATA.assign(x=DATA.x + 8 * IS_NEW, y=DATA.y + 16 * IS_NEW)
TWINS = DATA.assign(z=DATA.x + DATA.z * np.where(IS_NEW, 1, 0.01))


@pytest.mark.parametrize(
    ("path", "models", "more"),
    [
        ("coefficients.poly(x, 2)1.estimate", "y ~ poly(x, 2) + g", ""),
        ("coefficients.scale(x).estimate", "y ~ scale(x) + g", ""),
        ("coefficients.x.estimate", "{m: {formula: y ~ x + g, transform: box_cox}}", ""),
        ("sigma", "{m: {formula: y ~ x + g, transform: box_cox}}", ""),
    ],
)
@pytest.mark.parametrize("slope", [0, 3])
def test_a_learned_scale_is_no_change_and_hides_none(tmp_path, path, models, more, slope):
    new = SPREAD.assign(y=SPREAD.y + slope * SPREAD.x * IS_NEW)
    assert [alert["rule"] for alert in alerts(tmp_path, path, OLD, new, "changes_by: 30%", models, more)] == [
        "changes_by"
    ] * bool(slope)


@pytest.mark.parametrize(
    ("models", "more"),
    [
        ("{a: y ~ x + g, b: y ~ x + z + g}", "choose: bic"),
        ("{m: {formula: y ~ x + z + g, select: {method: backward, by: bic, keep: [x]}}}", ""),
    ],
)
def test_other_terms_are_no_change(tmp_path, models, more):
    """In the new rows y follows z, which is x plus noise. The slope on x alone stays 2."""
    new = TWINS.assign(y=TWINS.y + 2 * (TWINS.z - TWINS.x))
    assert alerts(tmp_path, "coefficients.x.estimate", new[:120], new, models=models, more=more) == []
    latest = regreport.history(tmp_path / "s.yaml").results(2)
    assert latest["models"][latest["chosen"]]["coefficients"]["x"]["estimate"] < 1


@pytest.mark.parametrize("slope", [0, 3])
def test_terms_that_a_selection_left_out_are_watched_after_outliers_are_excluded(slope):
    data = DATA.assign(h=list("uuvv") * 60, y=DATA.y + 9 * (DATA.index == 7) + slope * DATA.z * IS_NEW)
    model = {"formula": "y ~ x + z + g + h", "select": {"method": "backward", "by": "bic"}, "exclude": "outliers"}
    before, now = (regreport.run({"models": {"m": model}}, frame).analysis for frame in (data[:120], data))
    assert before.results["models"]["m"]["terms"] == ["x", "g"]
    found = find_changes(Earlier(before.results, before), now)["models"]["m"]
    assert found["is_tested"]
    assert [term["term"] for term in found["terms"] if term["is_news"]] == ["z"] * bool(slope)
