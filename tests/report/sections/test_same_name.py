"""Coefficients that R would give one name."""

import numpy as np
import pandas as pd
import pytest

import regreport

DRAW = np.random.default_rng(1)
DATA = pd.DataFrame({"X1": [0, 1] * 12, "X11": DRAW.uniform(1, 9, 24), "X": np.repeat([10, 11, 12], 8)})
DATA["Y"] = 10 + 6 * DATA.X1 - 0.8 * DATA.X11 + DRAW.normal(0, 0.1, 24)


def spec(model, **more):
    return {"data": {"types": {"X1": "factor", "X": "factor"}}, "models": model, **more}


def coefficients(model):
    return regreport.run(spec(model), DATA).results["models"]["model"]["coefficients"]


@pytest.mark.parametrize(
    ("formula", "names"),
    [
        ("Y ~ X1", ["X11"]),
        ("Y ~ X11 * X1", ["X11", "X1=1", "X11:X1=1"]),
        ("Y ~ X1 + X", ["X1=1", "X=11", "X12"]),
        ("Y ~ 0 + X + X1", ["X10", "X=11", "X12", "X1=1"]),
    ],
)
def test_a_dummy_whose_name_is_taken_spells_out_its_level(formula, names):
    assert [name for name in coefficients(formula) if name != "(Intercept)"] == names


@pytest.mark.parametrize("more", [{}, {"exclude": "outliers"}])
def test_a_dummy_keeps_its_name_when_selection_drops_its_rival(more):
    frame = DATA.assign(Y=DATA.X1 * 6 + np.tile([0.1, 0.1, -0.1, -0.1], 6), X11=np.repeat(np.arange(6), 4))
    model = regreport.run(spec({"formula": "Y ~ X1 + X11", "select": "backward", **more}), frame).results["models"][
        "model"
    ]
    assert list(model["coefficients"]) == ["(Intercept)", "X1=1"]


def test_each_row_of_the_table_has_its_own_estimate(report):
    _, dummy, slope = np.linalg.lstsq(np.column_stack([np.ones(24), DATA.X1, DATA.X11]), DATA.Y)[0]
    table = report(spec("Y ~ X1 + X11"), DATA).table("oefficients")
    printed = [float(table[name]["Estimate"].replace("−", "-")) for name in ("X1 (1)", "X11")]
    assert printed == pytest.approx([dummy, slope], rel=1e-3)
