"""`X1.1..X1.3` among a scale's items. The scores follow by arithmetic."""

import pandas as pd
import pytest

import regreport
from regreport.core.problems import InputError
from regreport.spec.item_ranges import with_column_renamed

FORM = pd.DataFrame({"First one": [1, 2, 4, 5, 3], "q2": [2, 2, 5, 4, 1], "q3": [1, 3, 4, 4, 2], "y": [1, 3, 2, 5, 4]})


def scale_of(scale, frame=FORM, rename=None):
    steps = {"rename": rename or {"First one": "q1"}, "scales": {"s": scale}}
    return regreport.run({"data": steps, "models": "y ~ s"}, frame).results["data"]["scales"]["s"]


@pytest.mark.parametrize("rename", [{"First one": "q1"}, ["q1", "q2", "q3", "y"]])
@pytest.mark.parametrize("items", ["q1..q3", "Q1 .. Q3", ["q1", "q2..q3"], ["q1..q1", "q2", "q3"]])
def test_a_range_runs_in_the_order_of_the_file_after_renames(items, rename):
    assert [*scale_of(items, rename=rename)["items"]] == ["q1", "q2", "q3"]


def test_reversed_items_may_be_a_range():
    scale = scale_of({"items": "q1..q3", "reverse": "q2..q3", "range": [1, 5]})
    assert [item["mean"] for item in scale["items"].values()] == pytest.approx([3, 6 - 2.8, 6 - 2.8])


def test_a_column_that_is_named_like_a_range_is_that_column():
    assert [*scale_of(["q1..q3", "q2"], FORM.assign(**{"q1..q3": FORM.q3}))["items"]] == ["q1..q3", "q2"]


def test_the_ends_may_hold_two_dots_themselves():
    assert [*scale_of("a..b..c..d", rename=["a..b", "m", "c..d", "y"])["items"]] == ["a..b", "m", "c..d"]


@pytest.mark.parametrize(
    ("scale", "message"),
    [
        ("q1..q4", "the range `q1..q4` ends at `q4`, and there is no such column"),
        ("q3..q1", "`q3` comes after `q1` in the data"),
        ({"items": "q1..q3", "reverse": "q3..q2", "range": [1, 5]}, "write `q2..q3`"),
        ({"items": "q1..q2", "reverse": "q2..q3", "range": [1, 5]}, "`q3` is not an item of this scale"),
        (["q1..q3", "q2"], "`q2` is listed 2 times"),
    ],
)
def test_a_bad_range_is_one_clear_problem(scale, message):
    with pytest.raises(InputError) as error:
        scale_of(scale)
    assert len(error.value.problems) == 1
    assert message in str(error.value)


def test_a_range_counts_against_the_limit_of_items():
    wide = pd.DataFrame({f"q{i}": FORM.q2 for i in range(201)} | {"y": FORM.y})
    with pytest.raises(InputError, match="201 items"):
        scale_of("first..q200", wide, {"q0": "first"})


@pytest.mark.parametrize(
    ("text", "renamed"), [("a..c", "new..c"), ("c..a", "c..new"), ("b .. c", "b .. c"), ("a", "new")]
)
def test_renaming_a_column_renames_the_end_of_a_range(text, renamed):
    assert with_column_renamed(text, lambda name: "new" if name == "a" else name) == renamed
