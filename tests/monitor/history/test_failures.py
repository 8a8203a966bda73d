"""What the webhook hears of a run that fails."""

import json

import pytest
from click.testing import CliRunner

import regreport
from regreport import api
from regreport.cli import main

HOOK = "\n  webhook: ${REGREPORT_HOOK}"


def command(project, *options, output=None):
    return regreport.run_many(project.spec, output or project.output.parent, "json", *options)


def causes(webhook):
    (told,) = webhook.told
    assert (told["run"], told["alerts"], told["spec"]) == (None, [], "s")
    assert told["text"].startswith("regreport: a run of s failed")
    return told["failure"]["causes"]


def test_a_source_that_is_gone(project, webhook):
    project.say(HOOK)
    project.data.unlink()
    assert command(project).exit_status == 2
    assert causes(webhook)[0].startswith("line 2: data")


def test_a_server_that_refuses_is_told_without_its_secret(project, webhook):
    """The webhook's server takes no GET."""
    project.spec.write_text(f"data:\n  url: ${{REGREPORT_HOOK}}\nmodels: y ~ x\nmonitor:{HOOK}")
    assert command(project).exit_status == 2
    assert causes(webhook) == ["line 2: data.url: the server answered 501 Not Implemented"]
    assert "hush" not in json.dumps(webhook.told)


def test_bad_data_is_told_without_its_cells(project, webhook):
    project.say(HOOK, models="log(y) ~ x")
    project.data.write_text("x,y\n1,2\n2,-7654\n3,5\n4,9\n")
    with pytest.raises(regreport.InputError, match="7654"):
        regreport.run(project.spec)
    assert "`log(y)` is infinite or undefined" in causes(webhook)[0]
    assert "7654" not in json.dumps(webhook.told)


@pytest.mark.parametrize("more", ["alpha: much", "title: [unclosed", "report:\n\ttemplate: x"])
def test_a_problem_in_the_spec(project, webhook, more):
    project.say(HOOK, more=more)
    assert command(project).exit_status == 2
    assert causes(webhook)[0].startswith("line ")


def test_an_unexpected_error_is_told_by_its_kind_alone(project, webhook, monkeypatch):
    project.say(HOOK)
    monkeypatch.setattr(api, "analyse", lambda *_: {}["a cell"])
    assert command(project).exit_status == 1
    assert causes(webhook) == ["a fault in regreport itself (KeyError)"]


@pytest.mark.parametrize("from_python", [True, False])
def test_an_output_folder_that_cannot_be_written(project, webhook, from_python):
    project.say(HOOK)
    if from_python:
        with pytest.raises((OSError, regreport.InputError)):
            regreport.run(project.spec).write(project.data, "json")
    else:
        assert command(project, output=project.data).exit_status
    assert len(causes(webhook)) == 1


def test_a_webhook_that_fails_too_is_named_beside_the_problem(project, webhook):
    project.say(HOOK, models="y ~ lost")
    webhook.status = 404
    (entry,) = command(project).entries
    assert "no column `lost`" in str(entry.problems[0])
    assert entry.error == "the webhook was not told of the failure: the server answered 404 Not Found"


@pytest.mark.parametrize("words", [["check"], ["run", "--untrusted"], ["run", "--set", "alpha=0.1"]])
def test_what_stays_out_of_the_history_never_posts(project, webhook, words, monkeypatch):
    project.say(HOOK, models="y ~ lost")
    monkeypatch.chdir(project.folder)
    assert CliRunner().invoke(main, [*words, "s.yaml"]).exit_code == 2
    assert webhook.told == []
