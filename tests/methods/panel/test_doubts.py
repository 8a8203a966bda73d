"""What a panel's report must not overstate, and what it must explain."""

import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.report.document.catalogue import load_catalogue
from regreport.report.formats.r.compose import main_steps
from tests.methods.panel.test_chapter import spec

UNIT, PERIOD = np.divmod(np.arange(160), 5)


def firms(errors=None):
    """Size differs mostly between firms, and debt inside them."""
    draw = np.random.default_rng(3).normal
    size, debt = 10 * draw(size=32)[UNIT] + 0.3 * draw(size=160), draw(size=160)
    y = size + debt + draw(size=32)[UNIT] + (0.1 * draw(size=160) if errors is None else errors)
    return pd.DataFrame({"firm": UNIT, "year": 2001 + PERIOD, "size": size, "debt": debt, "y": y})


def fixed(frame):
    models = {"formula": "y ~ size + debt", "fit": "fixed_effects"}
    return regreport.run({"data": {"panel": {"unit": "firm", "time": "year"}}, "models": models}, frame).results


def test_strength_goes_by_the_spreads_inside_the_units():
    frame = firms()
    results, spreads = fixed(frame), (frame - frame.groupby("firm").transform("mean")).std()
    assert results["conclusion"]["importance"]["model"]["leaders"] == ["debt"]
    row = results["models"]["model"]["coefficients"]["size"]
    assert row["standardized"] == pytest.approx(row["estimate"] * spreads["size"] / spreads["y"])


@pytest.mark.parametrize(("spread", "passed"), [(1, None), (10, False)])
def test_autocorrelation_alone_is_not_taken_for_unequal_variances(spread, passed):
    walks = np.random.default_rng(1).normal(size=(32, 5)).cumsum(axis=1).ravel()
    entry = fixed(firms(walks * np.where(UNIT % 2, spread, 1)))["models"]["model"]
    assert entry["tests"]["bartlett"]["p_value"] < 0.05
    assert entry["assumptions"]["constant_variance"]["passed"] is passed


def test_a_constant_of_the_unit_explains_the_degrees_of_freedom(report):
    derive = {"kind": "ifelse(firm %in% c(1, 5, 9), 'a', 'b')"}
    text = report(spec("assignment", formula="inv ~ value + capital + kind", derive=derive)).text
    assert "fixed effects cannot estimate it" in text
    assert "Chow test are 8 and not 9" in text
    assert "only 3 of the units in “a” and 7 of the units in “b”" in text
    assert "These VIFs are of the pooled rows" in text


def test_winsorizing_keeps_the_unit_and_gives_its_limits(report):
    data = {"panel": {"unit": "firm", "time": "year"}, "derive": {"debt": "winsorize(debt, 0.05)"}}
    frame = firms()
    text = report({"data": data | {"units": {"debt": "kg"}}, "models": "y ~ size + debt"}, frame).text
    assert "1 kg" in text
    assert f"and {frame.debt.quantile(0.95):.3f} for debt" in text


@pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on PATH")
def test_the_appendix_runs_without_helpers(tmp_path):
    found = regreport.run(spec("thesis") | {"report": {"r_code": True}})
    found.write(tmp_path, formats=["json"])
    script = main_steps(found.analysis, "en", load_catalogue("en"))
    assert "fit_panel" not in script
    folder = next(tmp_path.rglob("analysis.R")).parent
    (folder / "short.R").write_text(script)
    printed = subprocess.run(["Rscript", "short.R"], cwd=folder, capture_output=True, text=True, check=True).stdout
    assert all(figure in printed for figure in ("F = 49.17", "chisq = 2.330", "chisq = 798.16"))
