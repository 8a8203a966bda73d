import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from regreport.cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("marks.csv").write_text("hours,mark\n1,1\n2,3\n3,2\n4,4\n")  # R² is 0.64
    Path("marks.yaml").write_text(
        "data: marks.csv\nmodels: mark ~ hours\nreport: {template: summary, formats: [html, pdf]}\n"
        "monitor: {alerts: [{value: models.chosen.r2, below: 0.9}]}\n"
    )


def test_an_alert_is_told_when_no_pdf_can_be_made(monkeypatch):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    first = CliRunner().invoke(main, ["run", "marks.yaml", "--jobs", "1"])
    assert first.exit_code == 1
    assert "ALERT: models.chosen.r2 is 0.64, below 0.9" in first.stdout
    assert "Pango" in first.stderr
    assert Path("output/marks/report.id.html").exists()
    again = CliRunner().invoke(main, ["run", "marks.yaml", "--jobs", "1", "--format", "pdf", "--json"])
    [entry] = json.loads(again.stdout)["specs"]
    assert (entry["status"], entry["unchanged"], len(entry["alerts"])) == ("partial", True, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
@pytest.mark.parametrize(
    ("arguments", "status"), [(["history"], 0), (["history", "--json"], 0), (["run", "--format", "json"], 3)]
)
def test_a_reader_that_leaves_early_is_no_failure(arguments, status):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "regreport", *arguments, "marks.yaml"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False, timeout=60)
    os.close(writing)
    assert (done.returncode, done.stderr) == (status, b"")


def command(*arguments, encoding="utf-8", **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    return subprocess.run([sys.executable, "-m", "regreport", *arguments], env=environment, timeout=60, **streams)


def test_a_name_that_the_log_cannot_hold_is_escaped_there_but_not_in_a_schedule():
    Path("marks.yaml").rename("≤売.yaml")
    done = command("run", "≤売.yaml", "--format", "json", encoding="cp1252")
    assert (done.returncode, done.stderr, done.stdout[:17]) == (3, b"", rb"\u2264\u58f2.yaml")
    assert (
        "≤売.yaml".encode()
        in command("schedule", "≤売.yaml", "--every", "day", "--for", "cron", encoding="cp1252").stdout
    )


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a name be any bytes")
def test_files_with_latin_1_names_give_a_report_and_its_alert():
    name = os.fsdecode("données".encode("latin-1"))
    Path("marks.csv").rename(f"{name}.csv")
    Path(f"{name}.yaml").write_text(Path("marks.yaml").read_text().replace("marks.csv", "d*.csv"))
    done = CliRunner().invoke(
        main, ["run", f"{name}.yaml", "--format", "html", "--set", "report.template=assignment", "--jobs", "1"]
    )
    assert (done.exit_code, done.stderr) == (3, "")
    assert CliRunner().invoke(main, ["run", f"{name}.yaml", "--format", "json"]).exit_code == 3
    Path(f"{name}.yaml").unlink()
    assert "rename the file" in CliRunner().invoke(main, ["init", f"{name}.csv"]).stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(("arguments", "status"), [(["run", "--format", "json"], 3), (["check"], 1)])
def test_a_full_standard_output_is_said_and_hides_no_alert(arguments, status):
    with Path("/dev/full").open("w") as full:
        done = command(*arguments, "marks.yaml", stdout=full)
        assert (done.returncode, done.stderr.count(b"\n"), b"No space left" in done.stderr) == (status, 1, True)
        assert command(*arguments, "marks.yaml", stdout=full, stderr=full).returncode == status
