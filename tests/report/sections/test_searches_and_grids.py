"""The chapters on loess and searches, and the models side by side. Numbers are from R 4.5."""

import numpy as np
import pandas as pd
import pytest

from regreport.core.bundled import bundled
from regreport.report.figures.draw import Painter

SIM1, SIM2, SIM3 = (pd.read_csv(bundled("specs") / "data" / f"sim{i}.csv") for i in (1, 2, 3))
LOESS = {"formula": "y ~ x", "fit": "loess"}
X = np.arange(1.0, 41)


@pytest.fixture
def drawn(report, monkeypatch):
    """Collects the charts in place of drawing them."""
    charts = []
    monkeypatch.setattr(Painter, "png", lambda painter, chart: charts.append(chart) or b"")
    return charts


def test_loess_is_set_against_the_line(report):
    page = report({"models": LOESS}, SIM1)
    row = page.table("Goodness of fit")["Loess"]
    assert (row["Equivalent parameters"], row["Residual standard error"]) == ("4.19", "2.262")
    assert "nearest 22 of the 30" in page.text and "2.262 is not below the 2.203" in page.text


def test_loess_on_a_curve_and_on_ties(report, drawn):
    assert "relation is not linear" in report({"models": LOESS}, {"x": X, "y": (X - 20) ** 2 + np.sin(X**2)}).text
    assert "the curve is unreliable" in report({"models": LOESS | {"span": 0.3}}, SIM1).text


def test_each_search_says_how_close_it_came(report):
    search = {"methods": ["grid", "nelder_mead"], "intercept": [-20, 40], "slope": [-5, 5]}
    page = report({"models": {"formula": "y ~ x", "search": search}}, SIM1)
    assert [row["RMSE"] for row in page.table("found by searching").values()] == ["2.334", "2.128", "2.128"]
    assert "RMSE 9.67% above that of the exact one" in page.text and "within 0.01%" in page.text
    assert "lies outside these ranges" not in page.text


def test_a_range_that_misses_and_a_loss_that_is_not_the_models(report, drawn):
    search = {"methods": "random", "slope": [3, 4], "loss": "absolute", "draws": 1}
    page = report({"models": {"formula": "y ~ x", "search": search}}, SIM1)
    assert "lies outside these ranges" in page.text and "fitted by another criterion" in page.text
    assert "RMSE" not in page.table("found by searching")["Random search"]


def test_a_search_on_a_perfect_line(report, drawn):
    page = report({"models": {"formula": "y ~ x", "search": "nelder_mead"}}, {"x": X, "y": 1 + 2 * X})
    assert "passes through every point" in page.text


def test_predictions_share_the_original_scale(report, drawn):
    models = {"line": "y ~ x", "logged": "log(y) ~ x", "smooth": LOESS, "other": "x ~ 1"}
    page = report({"models": models, "choose": "line", "predict": {"grid": ["x"]}}, SIM1)
    row = page.table("for new cases")["1"]
    assert [row[head] for head in ("Predicted", "Logged model", "Smooth model")] == ["6.272", "6.641", "5.338"]
    assert "Other model" not in row  # it predicts another response


def test_the_chosen_model_is_never_left_out(report, drawn):
    models = {f"m{degree}": f"y ~ poly(x, {degree})" for degree in range(1, 8)}
    page = report({"models": models, "choose": "m7", "predict": {"rows": [{"x": 2}]}}, SIM1)
    assert "Model 4" in page.table("Predictions of model 7 for new cases")["1"]


def test_a_lone_factor_is_drawn_with_its_group_means(report, drawn):
    assert "prediction for a group is its mean" in report({"models": "y ~ x", "predict": {"grid": ["x"]}}, SIM2).text
    plot = next(c for c in reversed(drawn) if getattr(c, "categories", ()) == ("a", "b", "c", "d"))
    assert [line.y[0] for line in plot.lines] == pytest.approx(SIM2.groupby("x").y.mean().tolist())


def test_lines_by_group(report, drawn):
    models = {"plus": "y ~ x1 + x2", "times": "y ~ x1 * x2"}
    page = report({"models": models, "choose": "aic", "predict": {"grid": ["x2", "x1"]}}, SIM3)
    assert (
        "In the plus model the groups share one slope" in page.text
        and "In the times model the interaction" in page.text
    )
    assert "the prediction of the times model is highest for c" in page.text
    panel = next(chart for chart in drawn if getattr(chart, "title", "") == "Times model")
    for series, (level, rows) in zip(panel.series, SIM3.groupby("x2"), strict=True):
        assert series.label == level and len(series.points[0]) == len(rows)
        assert np.polyfit(*series.line, 1) == pytest.approx(np.polyfit(rows.x1, rows.y, 1))


def test_many_groups_are_cut(report, drawn):
    data = {"x": X, "g": [f"g{i % 10}" for i in range(40)], "y": np.sin(X)}
    page = report({"models": "y ~ x + g", "predict": {"grid": ["x", "g"]}}, data)
    assert "Only the first 8 of the 10 groups" in page.text
