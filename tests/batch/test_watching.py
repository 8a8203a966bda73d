import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from regreport.batch import watching
from regreport.batch.job import Job

SPEC = "data: marks.csv\nmodels: mark ~ hours\n"


class Quiet(Exception):
    """Many looks have found nothing to build."""


def watch(path, output="output"):
    """Gives a function that returns the entries of the next build."""
    looks = []

    def pause(_):
        looks.append(1)
        if len(looks) > 20:
            raise Quiet

    batches = watching.watch([Path(path)], Path(output), Job(["json"]), pause)
    return lambda: looks.clear() or next(batches).entries


def test_a_broken_save_and_a_save_by_rename(save):
    built = watch("marks.yaml")
    assert built()[0].status == "done"
    save("marks.yaml", "models: [")
    assert built()[0].status == "failed"
    Path("marks.yaml").unlink()
    assert built()[0].status == "failed"
    save("draft", SPEC.replace("hours", "1"))
    Path("draft").replace("marks.yaml")
    assert built()[0].fit["formula"] == "mark ~ 1"
    with pytest.raises(Quiet):
        built()


def test_new_files_of_a_glob_count_and_its_own_output_and_history_do_not(save):
    save("marks.yaml", 'data: "**/*.csv"\nmodels: mark ~ hours\nmonitor: {keep: 5}\n')
    built = watch("marks.yaml")
    assert built()[0].fit["n"] == 4
    save("later/more.csv", "hours,mark\n5,5\n6,5\n")
    assert built()[0].fit["n"] == 6
    assert not Path("marks.records").exists()
    with pytest.raises(Quiet):
        built()


def test_markdown_and_templates_are_watched_even_before_they_exist(save):
    save("marks.yaml", SPEC + "report: {template: campus, text: {discussion: words.md}}\n")
    save("campus/report.html.j2", '{% extends "assignment.html.j2" %}')
    built = watch("marks.yaml")
    assert built()[0].status == "failed"
    save("words.md", "Good.")
    assert built()[0].status == "done"
    save("campus/layout.yaml", "papre: A4\n")
    assert built()[0].status == "failed"


def test_a_database_is_watched(save):
    save("marks.yaml", "data: {sql: {url: 'sqlite:///m.db', query: select * from t}}\nmodels: y ~ 1\n")
    with closing(sqlite3.connect("m.db", isolation_level=None)) as database:
        database.executescript("pragma journal_mode = wal; create table t (y); insert into t values (1), (2), (4)")
        built = watch("marks.yaml")
        assert built()[0].fit["n"] == 3
        database.execute("insert into t values (7)")
        assert built()[0].fit["n"] == 4
        with pytest.raises(Quiet):
            built()


def test_in_a_folder_only_new_and_changed_specs_are_built(save):
    built = watch(".")
    built()
    save("other.yaml", SPEC)
    assert [entry.spec.name for entry in built()] == ["other.yaml"]
    save("marks.csv", "hours,mark\n1,1\n2,3\n3,2\n")
    assert [entry.fit["n"] for entry in built()] == [3, 3]
    assert "other.yaml" in Path("output/index.html").read_text("utf-8")


@pytest.mark.parametrize("switch", ["monitor:", "monitor: true"])
def test_a_monitor_that_is_only_switched_on_keeps_no_draft(save, switch):
    save("marks.yaml", f"{SPEC}{switch}\n")
    assert watch("marks.yaml")()[0].fit["n"] == 4
    assert not Path("marks.records").exists()
