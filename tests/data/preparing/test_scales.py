import pandas as pd
import pytest

import regreport
from regreport.core.problems import InputError

ANSWERS = pd.DataFrame(
    {
        "a": [1, 2, 3, 4, 5, 3],
        "b": [2, 2, 4, 5, 4, 1],
        "c": [5, 4, 2, 2, 1, 3],
        "said": ["Setuju", "Tidak"] * 3,
        "y": [4.0, 6, 11, 13, 14, 7],  # a + b + (6 - c)
    }
)
SCALE = {"items": ["a", "b", "c"], "reverse": "c", "range": [1, 5]}


def run(scale, formula="y ~ s", frame=ANSWERS, predict=None, **steps):
    spec = {"data": {"scales": {"s": scale}, **steps}, "models": formula} | ({"predict": predict} if predict else {})
    return regreport.run(spec, frame).results


def test_a_score_is_a_sum_or_a_mean_and_is_missing_with_an_answer(values):
    scales = {"sum": SCALE, "mean": SCALE | {"score": "mean"}, "bare": ["a", "b"]}
    found = values("a,b,c\n1,2,3\n5,5,1\n4,,2\n", scales=scales, derive={"twice": "2 * sum"})
    assert (found["sum"], found["mean"], found["bare"]) == ([6, 15, None], [2, 5, None], [3, 10, None])
    assert found["twice"] == [12, 30, None]


def test_answers_in_words_are_scored_after_recoding(values):
    words = {"Setuju": "4", "Tidak": "2"}
    assert values("a,b\nSetuju,1\nTidak,3\n", recode={"a": words}, scales={"s": ["a", "b"]})["s"] == [5, 5]


def test_a_scale_may_add_up_earlier_scales_or_as_many_items_as_allowed(values):
    items = [f"q{i}" for i in range(200)]
    found = values(f"{','.join(items)}\n" + f"{','.join('2' * 200)}\n" * 2, scales={"s": items, "t": ["s", "q0"]})
    assert (found["s"], found["t"]) == ([400, 400], [402, 402])


@pytest.mark.parametrize(
    ("scale", "steps", "message"),
    [
        (["a"], {}, "at least two items"),
        (["a", "A"], {}, "`a` is listed 2 times"),
        (["a", "said"], {}, "has answers in words: `Setuju`, `Tidak`; give each its number under `data.recode`"),
        (["a", "b"], {"types": {"b": "factor"}}, "`b` has the type factor"),
        (["a", "bb"], {}, "no column `bb`; did you mean `b`?"),
        ({"items": ["a", "b"], "reverse": "b"}, {}, "without a `range`"),
        (SCALE | {"reverse": "y"}, {}, "`y` is not an item"),
        (SCALE | {"range": [1, 4], "items": ["a", "c"], "reverse": []}, {"filter": "c < 5"}, "4: `5` in row 5"),
        (SCALE | {"range": [5, 1]}, {}, "does not go upward"),
        (SCALE | {"range": "1-5"}, {}, "must be a list"),
        (SCALE, {"derive": {"s": "s / 3"}}, "made by `derive` too"),
        (["a", "c"], {"derive": {"c": "6 - c"}}, "only after the score is computed"),
        ([f"q{i}" for i in range(201)], {}, "201 items, more than the limit of 200"),
    ],
)
def test_a_faulty_scale_is_one_clear_problem(scale, steps, message):
    with pytest.raises(InputError) as raised:
        run(scale, **steps)
    (problem,) = raised.value.problems
    assert message in str(problem)
    assert problem.key[:3] == ("data", "scales", "s")


def test_an_answer_out_of_range_matters_only_in_a_row_that_is_kept():
    assert run(SCALE, frame=ANSWERS.assign(b=[2, 2, 4, 5, 4, 99]), filter="b < 99")["data"]["scales"]["s"]["n"] == 5


@pytest.mark.parametrize("formula", ["y ~ .", "s ~ .", "log(s) ~ . - a"])
def test_a_dot_does_not_take_items_beside_their_score(formula):
    with pytest.raises(InputError, match="as well as the score"):
        run(SCALE, formula)


def test_dropped_items_leave_the_dot_and_are_still_analysed():
    results = run(SCALE, "y ~ .", drop=["a", "b", "c", "said"])
    assert results["models"]["model"]["terms"] == ["s"]
    assert list(results["data"]["scales"]["s"]["items"]) == ["a", "b", "c"]
    assert results["data"]["respondents"] == {}
    assert run(SCALE, "y ~ . - a - b - c")["models"]["model"]["terms"] == ["said", "s"]


def test_items_are_found_in_another_case():
    assert run(SCALE | {"items": ["A", "B", "C"]})["models"]["model"]["perfect_fit"]


@pytest.mark.parametrize("frame", [ANSWERS, ANSWERS.assign(s=0)], ids=["new", "replaces a column"])
def test_a_case_gives_the_score_or_its_items(frame):
    def fits(**predict):
        return [case["fit"] for case in run(SCALE, frame=frame, predict=predict)["models"]["model"]["predictions"]]

    assert fits(rows=[{"s": 9}]) == pytest.approx([9])
    assert fits(rows=[{"a": 2, "b": 3, "c": 1}]) == pytest.approx([10])
    assert fits(grid=["s"]) == pytest.approx([4, 6, 7, 11, 13, 14])
    with pytest.raises(InputError, match="outside 1 to 5"):
        fits(rows=[{"a": 2, "b": 7, "c": 1}])


def test_scores_survive_a_split_that_relearns_derived_columns():
    frame = pd.concat([ANSWERS] * 4)
    steps = {"derive": {"z": "s - mean(s)"}, "split": {"train": 0.75, "test": 0.25}}
    model = run(SCALE, "y ~ z", frame, {"rows": [{"a": 2, "b": 3, "c": 1}]}, **steps)["models"]["model"]
    assert model["predictions"][0]["fit"] == pytest.approx(10)
