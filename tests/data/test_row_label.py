import json

import pytest

import regreport
from regreport.core.problems import InputError


@pytest.fixture
def towns(line):
    """The seventh row is far from the line."""
    return line.assign(town=[f"Town {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"], y=line.y + 30 * (line.x == 7))


def told(report, frame, **steps):
    spec = {"models": "y ~ x", "data": {"row_label": "town", **steps}, "report": {"sections": ["descriptives"]}}
    return report(spec, frame).text


@pytest.mark.parametrize("steps", [{}, {"sort": ["-z"], "filter": "x > 2"}, {"drop": ["town"]}, {"row_label": "TOWN"}])
def test_a_row_keeps_its_label_through_the_steps(report, towns, steps):
    assert "In the plot, Town G stands apart" in told(report, towns, **steps)


@pytest.mark.parametrize(
    ("labels", "name"),
    [(["North", "South"] * 10, "North (row 7)"), ([None] * 7 + ["a"] * 13, "row 7"), (range(2001, 2021), "town 2007")],
)
def test_a_label_that_does_not_tell_the_row_gets_help(report, towns, labels, name):
    assert f"In the plot, {name} stands apart" in told(report, towns.assign(town=labels))


def test_a_label_stays_text(report, towns):
    assert "In the plot, <b>Town G stands" in told(report, towns.assign(town="<b>" + towns.town))


def test_the_dot_leaves_the_label_out_and_the_results_hold_none(analyse, towns):
    results = analyse(towns, "y ~ .", data={"row_label": "town"})
    assert results["models"]["model"]["terms"] == ["x", "z"] and "Town" not in json.dumps(results)


def test_the_label_is_no_trait_of_the_respondents(analyse, line):
    frame = line.assign(room=["a", "b"] * 10, sex=["f"] * 10 + ["m"] * 10)
    data = analyse(frame, "y ~ s", data={"row_label": "room", "scales": {"s": ["x", "z"]}})["data"]
    assert [*data["respondents"]] == ["sex"]


def test_a_missing_column_is_named(towns):
    with pytest.raises(InputError, match="no column `twon`"):
        regreport.run({"models": "y ~ x", "data": {"row_label": "twon"}}, towns)
