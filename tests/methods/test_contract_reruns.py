"""Every registered method is run again: by its R script, and by monitoring."""

import shutil

import pytest

from tests.methods.cases import CASES, every_case, monitored, table
from tests.report.formats.r.support import disagreements, run_scripts, write
from tests.results.strict import departures

pytestmark = pytest.mark.usefixtures("quickly")


@pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on PATH")
def test_r_prints_the_figures_of_every_method(tmp_path):
    runs = {case: write(spec, tmp_path / case, table()) for case, spec in CASES.items()}
    entries = [entry for run, _ in runs.values() for entry in run.results["models"].values()]
    # The figures of any other fit would not be looked for.
    assert all(entry["converged"] and not entry["perfect_fit"] and entry.get("unique", True) for entry in entries)
    run_scripts([folder for _, folder in runs.values()])
    assert {case: disagreements(*run) for case, run in runs.items()} == {case: [] for case in CASES}


@every_case
def test_a_break_is_seen_by_monitoring(case, tmp_path):
    results = monitored(tmp_path, CASES[case]).results
    assert departures(results) == []
    assert results["changes"]["has_news"]
