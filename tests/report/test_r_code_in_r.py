"""Real R runs each script, and must print the figures of results.json."""

import re
import shutil
from pathlib import Path

import pytest

from tests.report.r_code_cases import AWKWARD, CASES, awkward, series_cases, survey
from tests.report.r_code_support import disagreements, installed_packages, run_scripts, write

pytestmark = pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on PATH")

SERIES = series_cases()
ROOT = Path(__file__).parents[2]
FILES = {
    f"{path.parent.name}-{path.stem}": path
    for folder in ("specs", "tests/reference/cases")
    for path in sorted((ROOT / folder).glob("*.yaml"))
}


@pytest.fixture(scope="module")
def outputs(tmp_path_factory):
    """For each case its analysis, its folder, and the packages that kept its script from being run."""
    top = tmp_path_factory.mktemp("r")
    survey().to_csv(top / "survey.csv", index=False)
    found = {name: write(path, top / name) for name, path in FILES.items()}
    for name, spec in CASES.items():
        found[name] = write(spec | {"data": spec.get("data", {}) | {"path": str(top / "survey.csv")}}, top / name)
    found["awkward"] = write(AWKWARD, top / "awkward", awkward())
    found |= {name: write(spec, top / name, frame) for name, (spec, frame) in SERIES.items()}
    installed = installed_packages()
    lacking = {
        name: sorted(
            set(re.findall(r"^library\((\w+)\)", (folder / "analysis.R").read_text("utf-8"), re.M)) - installed
        )
        for name, (_, folder) in found.items()
    }
    run_scripts([folder for name, (_, folder) in found.items() if not lacking[name]])
    return {name: (*found[name], lacking[name]) for name in found}


def output_of(outputs, name):
    run, folder, lacking = outputs[name]
    if lacking:
        pytest.skip(f"R lacks {', '.join(lacking)}")
    return run, folder


@pytest.mark.parametrize("name", [*FILES, *CASES, *SERIES, "awkward"])
def test_r_prints_the_figures_of_the_results(outputs, name):
    assert disagreements(*output_of(outputs, name)) == []


def test_the_case_of_an_unconverged_fold_has_one(outputs):
    run, _ = output_of(outputs, "unconverged_fold")
    assert run.results["models"]["model"]["errors"]["cross_validation"]["not_predicted"] == 24


def test_code_in_names_and_levels_is_not_run(outputs):
    _, folder = output_of(outputs, "awkward")
    assert not (folder / "ran").exists()


def test_a_wrong_figure_would_be_noticed(outputs):
    run, folder = output_of(outputs, "specs-sim2")
    model = run.results["models"]["model"]
    model["aic"] *= 1.0001
    assert disagreements(run, folder) == [f"model/aic = {model['aic']}"]
    model["aic"] /= 1.0001
