"""What a monitored run adds to its history, and what it leaves alone."""

import hashlib
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pandas as pd
import pytest

import regreport
from regreport import InputError, SetupError

SLOPE = "value: models.chosen.coefficients.x.estimate"


@pytest.mark.parametrize(("written", "number"), [("", 1), ("true", 1), ("{}", 1), ("false", None)])
def test_monitor_may_be_a_switch(project, written, number):
    project.say(written)
    assert project.run().run == number
    assert project.store.exists() == bool(number)


def test_a_run_is_kept_with_all_that_it_said_and_rests_on(project):
    project.run("html")
    kept = project.files()
    assert kept[f"data/{hashlib.sha256(project.data.read_bytes()).hexdigest()}"] == project.data.read_bytes()
    assert kept["runs/000001/spec.yaml"].decode() == project.spec.read_text()
    assert json.loads(kept["format.json"]) == {"format": 1}
    for name in ("results.json", "report.en.html"):
        assert kept[f"runs/000001/{name}"] == (project.output / name).read_bytes()


def test_an_unchanged_run_adds_nothing_and_mends_only_what_is_stale(project):
    project.alert(f"{SLOPE}, changes_by: 20%")
    project.run()
    project.fill(3, rows=24)
    first = project.run("html")
    kept, report, page = project.files(), project.files(project.output), project.output / "report.en.html"
    written = page.stat().st_mtime_ns
    again = project.run("html")
    assert (again.run, again.is_unchanged, again.alerts) == (2, True, first.alerts)
    assert first.alerts
    assert page.stat().st_mtime_ns == written
    shutil.rmtree(project.output)
    (project.store / "index.txt").write_text("spoiled\n")
    project.run("html")
    assert (project.files(), project.files(project.output)) == (kept, report)


def test_data_that_returns_is_a_new_run_and_is_stored_once(project):
    assert [outcome.run for outcome in project.run_with(2, 3, 2)] == [1, 2, 3]
    assert len(list((project.store / "data").iterdir())) == 2


def test_a_query_that_returns_its_rows_in_another_order_is_unchanged(project):
    project.spec.write_text("data: {sql: {url: 'sqlite:///d.db', query: select * from d}}\nmodels: y ~ x\nmonitor:")
    frame, seen = pd.read_csv(project.data), []
    for rows in (frame, frame.sort_values("z"), frame[1:]):
        with closing(sqlite3.connect(project.folder / "d.db")) as database:
            rows.to_sql("d", database, if_exists="replace", index=False)
        seen.append((project.run().run, project.files(project.output)))
    assert (seen[1], seen[2][0]) == (seen[0], 2)
    (project.folder / "d.db").unlink()
    assert project.history.replay(1).is_confirmed


def test_a_pattern_stores_each_file_once_and_replays(project):
    project.spec.write_text("data: m*.csv\nmodels: y ~ x\nmonitor: {window: {rows: 20}}")
    for month in (1, 2, 3):
        project.fill(month)
        project.data.rename(project.folder / f"m{month}.csv")
        project.run()
    assert len(list((project.store / "data").iterdir())) == 3
    assert [project.history.replay(run).is_confirmed for run in project.numbers] == [True] * 3


def test_another_spec_or_version_is_a_new_run(project, monkeypatch):
    project.run()
    project.spec.write_bytes(project.spec.read_bytes().replace(b"\r", b"").replace(b"\n", b"\r\n"))
    assert project.run().is_unchanged
    project.say(models="y ~ x + z")
    project.run()
    monkeypatch.setattr("regreport.analysis.run.__version__", "9.0")
    project.run()
    assert [run["differs"] for run in project.history.runs] == [[], ["spec"], ["version"]]


def test_write_keeps_the_history_and_shows_the_alerts(project):
    project.alert(f"{SLOPE}, above: 1")
    run = regreport.run(project.spec)
    assert [alert["text"] for alert in run.alerts] == ["models.chosen.coefficients.x.estimate is 2, above 1"]
    assert not project.store.exists()
    run.write(project.output.parent, "json")
    assert (run.outcome.run, run.alerts) == (1, run.outcome.alerts)
    assert run.results["monitor"]["alerts"] == run.alerts
    assert project.run().is_unchanged


@pytest.mark.parametrize("way", ["overrides", "frame", "mapping", "untrusted"])
def test_some_runs_stay_out_of_the_history(project, webhook, way):
    project.alert(f"{SLOPE}, above: 1", "webhook: ${REGREPORT_HOOK}")
    project.run()
    kept, report = project.files(), project.files(project.output)
    alert = {"value": "models.chosen.n", "above": 1}
    mapping = {"data": project.data, "models": "y ~ x", "monitor": {"alerts": alert, "webhook": "${REGREPORT_HOOK}"}}
    run = {
        "overrides": lambda: regreport.run(project.spec, overrides={"alpha": 0.01}),
        "frame": lambda: regreport.run(project.spec, pd.read_csv(project.data)),
        "mapping": lambda: regreport.run(mapping),
        "untrusted": lambda: regreport.run_confined(project.spec, "json"),
    }[way]()
    run.write(project.output.parent, *([] if way == "untrusted" else ["json"]))
    assert [alert["rule"] for alert in run.alerts] == ["above"]
    assert (project.files(), len(webhook.told)) == (kept, 1)
    assert project.run().is_unchanged
    assert project.files(project.output) == report


@pytest.mark.parametrize("data", [None, "x,z,y\n", "a,b\n1,2\n"])
def test_bad_data_leaves_the_history_and_the_report(project, data):
    project.run()
    kept, report = project.files(), project.files(project.output)
    project.data.unlink() if data is None else project.data.write_text(data)
    with pytest.raises(InputError):
        project.run()
    assert (project.files(), project.files(project.output)) == (kept, report)


def test_keep_removes_old_runs_and_only_the_data_that_no_other_needs(project):
    project.say("{keep: 2}")
    project.run_with(2, 3, 4, 3)
    assert [(run["run"], run["damage"]) for run in project.history.runs] == [(3, None), (4, None)]
    assert len(list((project.store / "data").iterdir())) == 2


@pytest.mark.parametrize("name", ["run.json", "results.json", "spec.yaml"])
@pytest.mark.parametrize("content", [None, b"", b"[1]"])
def test_a_damaged_run_is_named_and_stops_nothing(project, name, content):
    project.run_with(2, 3)
    path = project.store / "runs" / "000002" / name
    path.unlink() if content is None else path.write_bytes(content)
    outcome = project.run()
    assert outcome.run == 3
    assert [warning.partition(":")[0] for warning in outcome.warnings] == ["run 2 is damaged"]
    assert project.history.results(3)["monitor"]["earlier"]["number"] == 1
    assert [bool(run["damage"]) for run in project.history.runs] == [False, True, False]


def test_a_spoiled_snapshot_is_mended_while_the_data_is_at_hand(project):
    project.run()
    (snapshot,) = (project.store / "data").iterdir()
    snapshot.write_text("spoiled")
    project.run()
    assert project.history.replay(1).is_confirmed
    snapshot.unlink()
    (outcome,) = project.run_with(3)
    assert "only its results were compared" in outcome.warnings[0]


def test_a_later_format_is_refused_and_left_alone(project):
    project.run()
    (project.store / "format.json").write_text('{"format": 2}')
    kept = project.files()
    for use in (project.run, lambda: project.history):
        with pytest.raises(SetupError, match=r"has format 2.*upgrade regreport"):
            use()
    assert project.files() == kept


def test_a_spec_without_monitor_loads_none_of_it(project):
    project.say("false")
    script = (
        "import sys; from regreport import api; api.run_and_write('s.yaml', formats='json');"
        "assert not {'filelock', 'httpx', 'regreport.monitor'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=project.folder, check=True)
