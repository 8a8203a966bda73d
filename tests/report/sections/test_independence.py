"""The Durbin-Watson zones of a small sample, and the runs test as a thesis gives it."""

import math

import numpy as np
import pandas as pd
import pytest

import regreport


def with_runs(lengths):
    """Under `y ~ 1`, the residuals fall below and above their median in stretches of these lengths."""
    signs = np.concatenate([[(-1) ** place] * length for place, length in enumerate(lengths)])
    return pd.DataFrame({"y": signs * (1 + np.arange(len(signs)) / 1000)})


THIRTEEN_RUNS = with_runs([3] * 10 + [2, 3, 1])


def runs(template):
    return {"models": "y ~ 1", "tests": "runs", "report": {"template": template}}


def test_the_thesis_prints_and_decides_by_spss(report):
    model = regreport.run(runs("thesis"), THIRTEEN_RUNS).results["models"]["model"]
    assert model["tests"]["runs"]["p_value"] == pytest.approx(0.0424, abs=1e-4)
    assert model["tests"]["runs"]["spss"]["statistic"] == pytest.approx(-5.5 / math.sqrt(18 * 17 / 35))
    assert model["assumptions"]["independence"]["passed"] is True
    text = report(runs("thesis"), THIRTEEN_RUNS).text
    assert "runs test is 0.063, which is above" in text
    assert "0.042" not in text


def test_other_templates_decide_by_r():
    model = regreport.run(runs("assignment"), THIRTEEN_RUNS).results["models"]["model"]
    assert model["assumptions"]["independence"]["passed"] is False


@pytest.mark.parametrize(
    ("lengths", "z"),
    [([5] * 10, -16 / math.sqrt(25 * 24 / 49)), ([1, 2, 2, 2, 1], 0), ([1] * 8, 2.5 / math.sqrt(12 / 7))],
)
def test_spss_moves_half_a_run_toward_the_expected_number_below_50_rows(lengths, z):
    found = regreport.run(runs("thesis"), with_runs(lengths)).results["models"]["model"]["tests"]["runs"]
    assert found["spss"]["statistic"] == pytest.approx(z)


@pytest.mark.parametrize("template", ["assignment", "thesis", "tutorial"])
def test_zones_do_not_overlap_when_du_is_above_2(report, template):
    """Savin and White give dL = 0.525 and dU = 2.016 for 10 rows and 3 predictors."""
    frame = pd.DataFrame(np.random.default_rng(3).normal(size=(10, 4)), columns=[*"yabc"])
    text = report({"models": "y ~ .", "report": {"template": template}}, frame).text
    assert "dL = 0.5253" in text
    assert ("dL ≤ DW ≤ 4 − dL" if template == "tutorial" else "between dL (0.5253) and 4 − dL (3.4747)") in text


def test_the_thesis_section_in_another_template_is_spss_too(report):
    spec = runs("assignment") | {"report": {"sections": ["classical_assumptions"]}}
    assert "runs test is 0.0629, which is above" in report(spec, THIRTEEN_RUNS).text
