import json
import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner

import regreport
from regreport.cli import main
from regreport.cli.examples import example_names


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("marks.csv").write_text("hours,mark\n1,1\n2,3\n3,2\n4,4\n")  # the line is 0.5 + 0.8 x
    Path("marks.yaml").write_text("data: marks.csv\nmodels: mark ~ hours\n")


def command(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def written(folder="output/marks"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_json_alone_writes_no_report():
    assert command("run", "marks.yaml", "--format", "json", "--output", "elsewhere").exit_code == 0
    files = written("elsewhere/marks")
    assert sorted(files) == ["observations.csv", "results.json"]
    assert json.loads(files["results.json"])["models"]["model"]["r2"] == pytest.approx(0.64)


def test_separate_runs_write_the_same_bytes():
    for seed in "12":
        arguments = [sys.executable, "-m", "regreport", "run", "marks.yaml", "--output", seed]
        subprocess.run(arguments, check=True, capture_output=True, env={**os.environ, "PYTHONHASHSEED": seed})
    assert "report.id.html" in written("1/marks")
    assert written("1/marks") == written("2/marks")


def test_a_bad_spec_exits_with_2_and_leaves_the_last_report():
    command("run", "marks.yaml", "--lang", "en")
    before = written()
    Path("marks.yaml").write_text("data: marks.csv\nmodels: mark ~ huors\ntitel: Marks\n")
    for name in ("run", "check"):
        result = command(name, "marks.yaml")
        assert result.exit_code == 2
        assert result.stderr.splitlines() == [
            "marks.yaml:2:1: models: no column `huors`; did you mean `hours`?",
            "marks.yaml:3:1: titel: unknown key `titel`; did you mean `title`?",
        ]
    assert written() == before


def test_one_failing_spec_does_not_stop_the_next():
    assert command("run", "absent.yaml", "marks.yaml", "--format", "json").exit_code == 2
    assert "results.json" in written()


def test_an_unknown_format_is_a_usage_problem():
    result = command("run", "marks.yaml", "--format", "htm")
    assert (result.exit_code, result.stderr) == (2, "no format `htm`; did you mean `html`?\n")


def test_without_pango_html_is_written_and_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    result = command("run", "marks.yaml", "--format", "html,pdf")
    assert (result.exit_code, "apt install libpango" in result.stderr) == (1, True)
    assert "report.id.html" in written()


@pytest.mark.parametrize("name", example_names())
def test_an_example_is_copied_and_has_no_problems(name):
    assert command("example", name).exit_code == 0
    assert command("check", f"{name}.yaml").stdout == f"{name}.yaml: no problems\n"


def test_an_example_never_replaces_the_users_file():
    Path("crime.yaml").write_text("mine")
    assert command("example").exit_code == 2
    assert Path("crime.yaml").read_text() == "mine"


def test_help_loads_no_numerical_library():
    script = "import sys, regreport.cli; assert not {'numpy', 'pandas', 'pydantic'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_python_gets_results_tidy_tables_and_a_notebook_view():
    run = regreport.run({"models": "mark ~ hours", "predict": {"rows": [{"hours": 10}]}}, data=pd.read_csv("marks.csv"))
    assert run.coefficients["estimate"].tolist() == pytest.approx([0.5, 0.8])
    assert run.observations["residual"].tolist() == pytest.approx([-0.3, 0.9, -0.9, 0.3])
    assert run.predictions["fit"].tolist() == pytest.approx([8.5])
    assert run.models["r2"].tolist() == pytest.approx([0.64])
    assert run._repr_html_().startswith("<iframe sandbox")
    assert not Path("output").exists()
    assert Path("output/report/results.json") in run.write(formats="json")


def test_the_schema_of_the_results_is_printed():
    schema = json.loads(command("schema", "--results").output)
    assert {"format", "models"} <= set(schema["properties"])
