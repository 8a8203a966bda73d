"""Work done in blocks of rows, or in batches of regressions, equals the same work done plainly."""

import subprocess
import sys

import numpy as np
import pytest
from scipy.special import ndtr

from regreport.engine.checks import TESTS
from regreport.engine.checks.base import Subject
from regreport.engine.describe import correlations
from regreport.engine.fit import Settings
from regreport.engine.least_squares import fit_ols
from regreport.engine.qr import adding_each, solve
from regreport.methods.linear.fitting.autoregressive import fit_cochrane_orcutt

SIZES = [128, 129, 130, 131, 700]  # last blocks that are full, thinner than the matrix is wide, and stacked twice


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr("regreport.engine.qr.BLOCK_ROWS", 64)


def rows(n):
    random = np.random.default_rng(n)
    x = np.column_stack([np.ones(n), random.normal(size=(n, 7))])
    return x, x.sum(axis=1) + random.normal(size=n)


@pytest.mark.parametrize("n", SIZES)
def test_a_factor_made_in_blocks_is_orthogonal_and_finds_an_alias(n):
    x, y = rows(n)
    aliased = np.column_stack([x[:, :3], x[:, 1] - x[:, 2], x[:, 3:]])
    solution = solve(aliased, y)
    assert solution.aliases == {3: [1, 2]}
    np.testing.assert_allclose(solution.q.T @ solution.q, np.eye(8), atol=1e-14)
    np.testing.assert_allclose(solution.coefficients, np.linalg.lstsq(x, y)[0], rtol=1e-12)


@pytest.mark.parametrize("n", SIZES)
def test_durbin_watsons_moments_span_the_blocks(n):
    x, y = rows(n)
    differences = np.diff(np.eye(n) - x @ np.linalg.pinv(x), axis=0)
    a, df = differences.T @ differences, n - 8
    variance = 2 * (np.sum(a**2) - np.trace(a) ** 2 / df) / (df * (df + 2))
    found = TESTS["durbin_watson"](Subject(fit_ols(x, y, True), [], [], 0.05, 10)).figures
    assert found["p_value"] == pytest.approx(ndtr((found["statistic"] - np.trace(a) / df) / variance**0.5), rel=1e-9)


def test_correlations_join_complete_and_incomplete_blocks():
    x, y = rows(200)
    gappy = np.where(np.arange(200) < 70, np.nan, x[:, 1])
    found = correlations([gappy, y, x[:, 2], x[:, 0]])
    assert found[0, 1] == pytest.approx(np.corrcoef(gappy[70:], y[70:])[0, 1])
    assert found[1, 2] == pytest.approx(np.corrcoef(y, x[:, 2])[0, 1])
    assert np.isnan(found[3]).all()


def test_a_batch_of_entries_equals_separate_fits():
    x, y = rows(40)
    x[:, 7] = x[:, 1] - 3
    groups = [[2], [3, 4], [7], [7, 5], [6]]
    found = adding_each(solve(x[:, :2], y), x, groups)
    assert [list(one.kept) for one in found] == [[0], [0, 1], [], [1], [0]]
    for group, one in zip(groups, found, strict=True):
        both = x[:, [0, 1, *group]]
        assert one.rss == pytest.approx(np.sum((y - both @ np.linalg.lstsq(both, y)[0]) ** 2))


def test_glejsers_constant_is_not_differenced_by_cochrane_orcutt():
    x, y = rows(80)
    fit = fit_cochrane_orcutt(x, y + 3 * np.sin(np.arange(80) / 5), Settings(True, np.arange(80)))
    design = np.column_stack([np.ones(79), (x[1:] - fit.rho * x[:-1])[:, 1:]])
    found = TESTS["glejser"](Subject(fit, [], [], 0.05, 10)).figures
    assert found["constant"]["estimate"] == pytest.approx(np.linalg.lstsq(design, np.abs(fit.residuals))[0][0])


def test_the_engine_loads_without_scipys_linear_algebra():
    code = (
        "import sys, regreport.analysis.run, regreport.methods.linear.fitting; sys.exit('scipy.linalg' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
