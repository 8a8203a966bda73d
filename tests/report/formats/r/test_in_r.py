"""Real R runs each script, and must print the figures of results.json."""

import re
import shutil
import subprocess

import pytest

import regreport
from regreport.core.bundled import bundled
from regreport.report.formats.r.calls import TESTS, check_call, covariance_call, with_packages
from regreport.report.formats.r.slots import estimator_code
from regreport.spec.model import Model
from tests.report.formats.r.cases import AWKWARD, CASES, awkward, series_cases, survey
from tests.report.formats.r.support import disagreements, installed_packages, run_scripts, write

pytestmark = pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on PATH")

SERIES = series_cases()
ROOT = bundled("specs").parent
FILES = {
    f"{path.parent.name}-{path.stem}": path
    for folder in ("specs", "tests/reference/cases")
    for path in sorted((ROOT / folder).glob("*.yaml"))
    if "\nparts:" not in path.read_text("utf-8")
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


def printed_by_r(folder, lines):
    """The last figure of each of these expressions, with the survey as `d` and no package loaded."""
    survey().to_csv(folder / "d.csv", index=False)
    code = ['d <- read.csv("d.csv"); set.seed(1)', *(f'cat(sprintf("%.12g\\n", tail(c({{{x}}}), 1)))' for x in lines)]
    (folder / "sheet.R").write_text("\n".join(code))
    return [*map(float, subprocess.check_output(["Rscript", "sheet.R"], cwd=folder, text=True).split())]


def test_the_questisheet_calls_tests_and_errors_give_the_keys(tmp_path):
    models = {kind: {"formula": "y ~ z", "standard_errors": kind} for kind in ("hc3", "newey_west")}
    found = regreport.run({"models": {"m": "y ~ z", **models}, "tests": "all"}, survey()[["y", "z"]]).results["models"]
    tests = found["m"]["tests"]
    # White's call is a pattern, and the other two need repeated values or several terms.
    named = [name for name in TESTS if name in tests and name not in ("white", "lack_of_fit", "vif")]
    figure = {"glejser": "[2, 4]", "park": "[2, 4]", "bonferroni_outlier": "$bonf.p", "cook_weisberg": "$p"}
    lines = [
        "m <- lm(y ~ z, d); e <- resid(m); x <- d$z; 0",
        *(with_packages(check_call(name)) + figure.get(name, "$p.value") for name in named),
        *(f"sqrt({with_packages(covariance_call(kind))})[2, 2]" for kind in models),
    ]
    keys = [tests[name].get("by_term", {"z": tests[name]})["z"]["p_value"] for name in named]
    keys += [found[kind]["coefficients"]["z"]["std_error"] for kind in models]
    assert printed_by_r(tmp_path, lines)[1:] == pytest.approx(keys, rel=1e-5)


def test_the_questisheet_calls_fits_give_the_keys(tmp_path):
    readings = {"huber": "coef({})", "bisquare": "coef({})", "gamma": "coef({})", "lad": "coef({})[, 1]", "lts": "{}"}
    run = regreport.run({"models": {fit: {"formula": "y ~ z", "fit": fit} for fit in readings}}, survey())
    calls = {fit: with_packages(estimator_code(fit).sheet_call(Model(formula="y ~ z", fit=fit))) for fit in readings}
    lines = [readings[fit].format(re.sub(r"\((?=\w+ = )", "(y ~ z, data = d, ", calls[fit], count=1)) for fit in calls]
    keys = [entry["coefficients"]["z"]["estimate"] for entry in run.results["models"].values()]
    assert printed_by_r(tmp_path, lines) == pytest.approx(keys, rel=1e-4)
