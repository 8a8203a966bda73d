"""Runs that were kept when `tests: all` meant fewer tests, and there was less advice."""

import json

from regreport.core.assumptions import CHECKS
from regreport.monitor.replay import compare_results
from regreport.results.plain import to_json


def test_tests_added_to_all_are_no_other_figures(project, monkeypatch):
    project.say(more="tests: all")
    with monkeypatch.context() as earlier:
        for test in ("breusch_pagan_original", "cook_weisberg", "spearman", "zero_mean"):
            earlier.delitem(CHECKS, test)
        project.run()
    assert project.history.replay(1).differences == []
    project.fill(rows=16)
    project.run()
    changes = project.history.results(2)["changes"]
    assert (changes["cause"], changes["is_recomputed"]) == ("data", False)


def test_added_advice_is_no_difference_but_lost_advice_is():
    def results(*kinds):
        advice = {"constant_variance": [{"kind": kind} for kind in kinds]}
        return json.loads(to_json({"versions": {}, "models": {"m": {"advice": advice}}}))

    fewer, more = results("hc3"), results("hc3", "estimated_weights")
    assert compare_results(1, fewer, more).is_confirmed
    assert not compare_results(1, more, fewer).is_confirmed
