import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

SPEC = "data: {url: 'https://example.org/${REGREPORT_SHEET}'}\nmodels: y ~ x\nmonitor: {keep: 5}\n# ${REGREPORT_OLD}\n"
ODD = 'it\'s "50%" $HOME `id`; é'
needs_shell = pytest.mark.skipif(sys.platform == "win32", reason="needs sh, and names that Windows forbids")


@pytest.fixture
def printed(command, save, monkeypatch):
    monkeypatch.setenv("REGREPORT_SHEET", "s3cret")

    def schedule(scheduler, every="day", folder="specs"):
        save(f"{folder}/s.yaml", SPEC)
        result = command("schedule", f"{folder}/s.yaml", "--every", every, "--at", "07:30", "--for", scheduler)
        assert result.exit_code == (0 if result.stdout else 2)
        assert "s3cret" not in result.output and "REGREPORT_OLD" not in result.output
        return result.stdout or result.stderr

    return schedule


def program(path, script):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(f"#!/bin/sh\n{script}\n")
    Path(path).chmod(0o755)
    return str(Path(path).absolute())


@pytest.mark.parametrize(
    ("every", "cron", "calendar"),
    [
        ("day", "30 7 * * *", "*-*-* 07:30:00"),
        ("24h", "30 7 * * *", "*-*-* 07:30:00"),
        ("weekly", "30 7 * * 1", "Mon *-*-* 07:30:00"),
        ("month", "30 7 1 * *", "*-*-01 07:30:00"),
        ("hour", "30 * * * *", "*-*-* *:30:00"),
        ("6h", "30 1,7,13,19 * * *", "*-*-* 01,07,13,19:30:00"),
        ("20 minutes", "10,30,50 * * * *", "*-*-* *:10,30,50:00"),
    ],
)
def test_times(printed, every, cron, calendar):
    assert f"\n{cron} " in printed("cron", every)
    assert f"\nOnCalendar={calendar}\n" in printed("systemd", every)
    assert yaml.safe_load(printed("github", every))[True]["schedule"] == [{"cron": cron}]


@pytest.mark.parametrize("every", ["5h", "45m", "90m", "2d", "2w", "2 months", "0h", "30s", "5ms", "often", ""])
def test_an_interval_that_would_be_uneven_is_refused(printed, every):
    assert "is not an interval" in printed("cron", every)


def test_what_a_scheduler_cannot_do_is_refused(printed, command):
    assert "at most every 5 minutes" in printed("github", "2m")
    assert "cannot hold the '%'" in printed("windows", folder="%PATH%")
    assert "cannot hold the '${{'" in printed("github", folder="${{ github.token }}")
    assert "not a time of day" in command("schedule", "marks.yaml", "--every", "day", "--at", "24:00").stderr
    assert "no file" in command("schedule", "absent.yaml", "--every", "day").stderr


@needs_shell
@pytest.mark.parametrize("scheduler", ["cron", "systemd", "windows", "github"])
def test_a_line_break_in_a_path_is_refused(printed, scheduler):
    assert "cannot hold the '\\n'" in printed(scheduler, folder="a\nb")


@needs_shell
def test_the_cron_line_passes_odd_paths_and_variables_through_the_shell(printed, monkeypatch, save):
    monkeypatch.setattr(sys, "executable", program("my python", 'printf "%s\\n" "$REGREPORT_SHEET" "$@"'))
    text, here = printed("cron", folder=ODD), Path.cwd()
    save(re.search(r"~/(\S+\.env)", text)[1], "REGREPORT_SHEET='a b'\n")
    line = text.splitlines()[-1].split(" ", 5)[5]
    assert not re.search(r"(?<!\\)%", line)
    said = subprocess.check_output(["/bin/sh", "-c", line.replace("\\%", "%")], env={"HOME": str(here)}, text=True)
    expected = ["a b", "-P", "-m", "regreport", "run", f"{here}/{ODD}/s.yaml", "--output", f"{here}/output"]
    assert said.splitlines() == expected


@needs_shell
def test_the_systemd_units(printed):
    text = printed("systemd", folder=ODD)
    assert '/it\'s \\"50%%\\" $$HOME `id`; é/s.yaml" "--output"' in text
    assert f'ExecStart="{sys.executable}"' in text
    assert "\nSuccessExitStatus=3\n" in text and "\nEnvironmentFile=%h/.config/regreport/" in text


def test_the_windows_task(printed):
    text = printed("windows", "6h", "R & D é")
    task = ElementTree.fromstring(text.encode("ascii"))
    assert task.findtext(".//{*}StartBoundary").endswith("T01:30:00")
    assert (task.findtext(".//{*}Interval"), task.findtext(".//{*}Duration")) == ("PT360M", "P1D")
    assert f'run "{Path("R & D é/s.yaml").absolute()}" --output' in task.findtext(".//{*}Arguments")
    assert "setx REGREPORT_SHEET" in task.findtext(".//{*}Description")


@needs_shell
@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_the_workflow_pushes_the_history_and_then_fails_on_an_alert(printed, save):
    subprocess.run("git init -q --bare .remote && git init -q -b main && git remote add origin .remote", shell=True)
    workflow = yaml.safe_load(printed("github", folder=ODD))
    save(".gitignore", "*.records\n")
    start = "git add .gitignore && git -c user.name=a -c user.email=a@b commit -qm a && git push -q origin main"
    subprocess.run(start, shell=True, check=True)
    program("bin/python", 'mkdir "${5%.yaml}.records" && echo 1 > "${5%.yaml}.records/run"; exit 3')
    install, run, keep, end = (step for step in workflow["jobs"]["run"]["steps"] if "run" in step)

    def status(step, **more):
        given = {"PATH": f"bin:{os.environ['PATH']}", "GITHUB_OUTPUT": "said", "GITHUB_REF": "refs/heads/main"}
        return subprocess.run(["sh", "-ec", step["run"]], env=given | step["env"] | more).returncode

    assert status(install, SOURCE="") not in (0, 3)
    assert (status(run), Path("said").read_text(), status(keep), status(keep)) == (0, "status=3\n", 0, 0)
    assert subprocess.check_output(["git", "-C", ".remote", "show", f"main:{ODD}/s.records/run"]) == b"1\n"
    assert (status(end, STATUS="3"), status(end, STATUS="0")) == (3, 0)
    assert run["env"]["REGREPORT_SHEET"] == "${{ secrets.REGREPORT_SHEET }}"
    assert workflow["concurrency"]["cancel-in-progress"] is False


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_the_workflow_commits_downloaded_data_only_encrypted(printed):
    subprocess.run("git init -q --bare .remote && git init -q -b main && git remote add origin .remote", shell=True)
    _, run, keep, _ = (step for step in yaml.safe_load(printed("github"))["jobs"]["run"]["steps"] if "run" in step)
    start = "git -c user.name=a -c user.email=a@b commit --allow-empty -qm a && git push -q origin main"
    subprocess.run(start, shell=True, check=True)
    snapshot = Path(keep["env"]["RECORDS"], "history/data/1")

    def status(step, key):
        given = {"PATH": f"bin:{os.environ['PATH']}", "GITHUB_OUTPUT": "said", "GITHUB_REF": "refs/heads/main"}
        return subprocess.run(["sh", "-ec", step["run"]], env=given | step["env"] | {"KEY": key}).returncode

    program("bin/python", f"mkdir -p '{snapshot.parent}' && echo respondent >> '{snapshot}'")
    assert status(run, "") != 0
    assert (status(run, "k"), status(keep, "k")) == (0, 0)
    log = subprocess.check_output(["git", "-C", ".remote", "log", "--patch", "--text", "main"])
    assert b"history/sealed/1" in log
    assert b"respondent" not in log
    assert (status(run, "k"), snapshot.read_text()) == (0, "respondent\nrespondent\n")
