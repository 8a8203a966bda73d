"""What the readings of a panel's coefficients must carry with them."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from tests.methods.panel.test_chapter import GRUNFELD, spec

LOGS = "log(inv) ~ log(value) + log(capital)"


def test_the_interval_of_an_unproven_effect_is_the_clustered_one(report):
    """By the sandwich formula, with Stata's correction."""
    rows = pd.read_csv(GRUNFELD["path"])
    x = np.column_stack([np.ones(200), rows.value, rows.capital, abs(rows.year - 1944)])
    bread = np.linalg.inv(x.T @ x)
    b = bread @ x.T @ rows.inv.to_numpy()
    scores = pd.DataFrame(x * (rows.inv.to_numpy() - x @ b)[:, None]).groupby(rows.firm).sum().to_numpy()
    half = stats.t.ppf(0.975, 9) * np.sqrt((bread @ scores.T @ scores @ bread)[3, 3] * 10 / 9 * 199 / 196)
    asked = spec("thesis", hypotheses={"H1": {"term": "far"}}, derive={"far": "abs(year - 1944)"})
    asked["models"] = "inv ~ value + capital + far"
    limits = f"from {b[3] - half:.4f} to {b[3] + half:.4f}".replace("-", "−")
    assert f"with clustered standard errors, the 95% confidence interval (B {limits})" in report(asked).text


@pytest.mark.parametrize("template", ["thesis", "assignment", "tutorial"])
def test_a_size_that_falls_with_clustered_errors_says_so(report, template):
    """Until 1944, capital has p = 0.008, and 0.084 with clustered errors."""
    text = report(spec(template, "fixed_effects", filter="year <= 1944")).text
    assert "However, capital is not significant with clustered standard errors" in text
    assert template == "thesis" or "with clustered ones it is 1." in text


def test_a_hypothesis_that_holds_on_one_side_keeps_its_size(report):
    stated = {"H1": {"term": "capital", "direction": "positive", "one_tailed": True}}
    assert (
        "However, capital" not in report(spec("thesis", "fixed_effects", hypotheses=stated, filter="year <= 1944")).text
    )


def test_a_model_in_logarithms_is_stated_in_them_and_described_without(report):
    page = report(spec("thesis", "fixed_effects", LOGS))
    assert "∑" not in page.text
    assert "highest in firm 1 (608.02)" in page.text
    assert "The elasticity of inv" in page.text
    assert "times that for" in page.text


def test_a_crowded_summary_still_gives_the_main_size(report):
    derive = {f"wave{k}": f"abs(year - 194{k})" for k in (0, 3, 6, 9)}
    stated = {f"H{at}": {"term": term} for at, term in enumerate(["value", "capital", *derive], 1)}
    formula = f"inv ~ value + capital + {' + '.join(derive)}"
    assert (
        "The finding Within the same firm, and with the other variables held fixed, a rise of"
        in report(spec("summary", "fixed_effects", formula, stated, derive=derive)).text
    )
