"""Real R runs the scripts of series, lone rows and clashing names, and must print the figures of results.json."""

import shutil

import pytest

from tests.analysis.test_series import COCHRANE_ORCUTT, NEWEY_WEST, ORDERS, TIMES, firms, series
from tests.report.formats.r.support import disagreements, run_scripts, write
from tests.report.sections import test_independence, test_lone_rows, test_same_name

pytestmark = pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on PATH")

SPLIT = {"split": {"train": 0.6, "test": 0.4}}
CASES = {
    "names": (
        test_same_name.spec(
            {"both": "Y ~ X11 * X1", "robust": {"formula": "Y ~ X1 + X", "standard_errors": "hc1"}},
            predict={"rows": [{"X1": 1, "X11": 3, "X": 11}]},
            report={"template": "thesis"},
        ),
        test_same_name.DATA,
    ),
    **{kind: (test_lone_rows.spec(kind), test_lone_rows.data("a")) for kind in test_lone_rows.KINDS},
    "runs": (test_independence.runs("thesis"), test_independence.THIRTEEN_RUNS),
    "shuffled": (
        {"data": SPLIT, "models": {"a": "y ~ lag(x)", "b": COCHRANE_ORCUTT, "c": NEWEY_WEST}, "cross_validation": 2},
        series(rho=0.2).assign(**TIMES["year_and_quarter"]).iloc[ORDERS["shuffled"]],
    ),
    "stacked": (
        {
            "data": {"derive": {"before": "lag(y)"}, "drop": ["firm", "year"]},
            "models": "y ~ before + lag(x, 2)",
            "predict": {"rows": [{"firm": firm, "x": x, "before": 9} for x in (1, 2, 3) for firm in "AB"]},
        },
        firms().sort_values("year"),
    ),
    "random_split": (
        {"data": SPLIT, "models": {"a": "log(y) ~ x", "b": {"formula": "y ~ x", "weights": "x"}}, "tests": "all"},
        series(60),
    ),
}


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    top = tmp_path_factory.mktemp("r")
    found = {name: write(spec, top / name, frame) for name, (spec, frame) in CASES.items()}
    run_scripts([folder for _, folder in found.values()])
    return found


@pytest.mark.parametrize("name", CASES)
def test_r_prints_the_figures_of_the_results(outputs, name):
    assert disagreements(*outputs[name]) == []
