"""`regreport history`: listing, comparing and replaying."""

import json
import shutil
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

import regreport
from regreport.cli import main
from regreport.methods.glm.fitting import GlmModel


def history(spec, *options):
    return CliRunner().invoke(main, ["history", str(spec), *options], catch_exceptions=False)


def test_the_list_needs_neither_the_data_nor_the_spec(project):
    assert "no runs yet" in history(project.spec).stdout
    project.alert("value: models.chosen.n, above: 12")
    project.run()
    project.fill(rows=16)
    project.run()
    project.data.unlink()
    project.spec.unlink()
    assert [(run["run"], run["n"]) for run in json.loads(history(project.spec, "--json").stdout)] == [(1, 12), (2, 16)]
    assert "1 alert" in history(project.spec).stdout.splitlines()[2]
    assert history(project.spec, "--replay", "1").exit_code == 0


@pytest.mark.parametrize(
    "options", [["--replay", "7"], ["--compare", "1", "0"], ["--compare", "1", "1", "--lang", "x"]]
)
def test_a_slip_is_bad_input(project, options):
    project.run()
    assert history(project.spec, *options).exit_code == 2
    assert history(project.folder / "other.yaml").exit_code == 2


def test_compare_prints_the_sentences_of_the_report(project):
    project.run_with(2)
    project.fill(2, rows=16)
    project.run()
    project.fill(5, rows=28)
    project.run("html")
    page = BeautifulSoup((project.output / "report.en.html").read_text("utf-8"), "html.parser")
    printed = history(project.spec, "--compare", "2", "3").stdout
    assert printed
    for line in printed.splitlines():
        assert "".join(line.removeprefix("- ").split()) in "".join(page.get_text().split())
    assert project.history.compare(3, 1).changes["rows"]["added"] == 16
    assert project.history.compare(2, 3, "id").sentences != printed.splitlines()


def test_replay_names_a_number_that_differs(project):
    project.run()
    path = project.store / "runs" / "000001" / "results.json"
    results = json.loads(path.read_bytes())
    results["models"]["model"]["coefficients"]["x"]["estimate"] = 2.001
    path.write_text(json.dumps(results))
    replayed = history(project.spec, "--replay", "1")
    assert replayed.exit_code == 1
    assert replayed.stdout.startswith("models.model.coefficients.x.estimate: kept 2.001, now ")


def test_replay_uses_the_kept_cases_and_needs_no_template(project):
    cases, template = project.folder / "new.csv", project.folder / "own.html.j2"
    template.write_text('{% extends "thesis.html.j2" %}')
    project.say(more="predict: {data: new.csv}\nreport: {template: own.html.j2}")
    for x in (10, 20):
        cases.write_text(f"x\n{x}\n")
        project.run()
    cases.unlink()
    template.unlink()
    assert [project.history.replay(run).is_confirmed for run in project.numbers] == [True, True]
    assert project.history.compare(1, 2).later == 2


def test_the_keys_that_results_have_gained_since_format_1_began_are_no_news(project):
    shutil.copytree(Path(__file__).parent / "format_1", project.store)
    project.fill(rows=16)
    project.alert("value: models.chosen.coefficients.x.p_value, changes_by: 0.01%")
    outcome = project.run()
    assert (outcome.run, outcome.has_news, outcome.alerts) == (3, False, [])
    assert project.history.results(3)["changes"]["cause"] == "data"


def test_a_history_of_format_1_still_opens_replays_and_grows(project):
    shutil.copytree(Path(__file__).parent / "format_1", project.store)
    past = regreport.history(project.spec)
    assert [(run["n"], run["damage"]) for run in past.runs] == [(12, None), (16, None)]
    assert past.results(1)["models"]["model"]["coefficients"]["x"]["estimate"] == pytest.approx(2)
    assert [past.replay(run).differences for run in (1, 2)] == [[], []]
    assert past.compare(1, 2).sentences
    outcome = project.run()
    assert (outcome.run, outcome.warnings) == (3, [])


def test_overdispersed_counts_are_compared_with_a_run_that_has_no_sequential_quasi_poisson_tests(project, monkeypatch):
    def as_first_released(model, *arguments):
        found = overdispersion(model, *arguments)
        del found["quasi_poisson"]["sequential"]
        return found

    def run_on(rows):
        project.data.write_text("x,y\n" + "0,1\n0,19\n1,2\n1,38\n" * (rows // 4))
        return project.run()

    overdispersion = GlmModel._overdispersion
    poisson = "{formula: y ~ x, fit: poisson}"
    project.alert("value: models.chosen.deviance_tests.overall.p_value, changes_by: 1%", models=poisson)
    with monkeypatch.context() as patch:
        patch.setattr(GlmModel, "_overdispersion", as_first_released)
        run_on(12)
    outcome = run_on(16)
    assert (outcome.run, outcome.has_news, len(outcome.alerts)) == (2, False, 1)
