"""Precision, partial credit, follow-through and the copying rule, on keys that are made up."""

from decimal import Decimal
from typing import Any

import numpy as np
import pytest

from regreport.formula.parser import parse_expression
from regreport.grading.marking.by_rule import Key, Mark, mark_answers
from regreport.grading.marking.copying import resemblances
from regreport.grading.questions.items import FRACTIONS, Answer, Item, Kind
from regreport.grading.roster import Student
from regreport.grading.slots import Mistake
from regreport.spec.assignment import Question


def item(name: str, figure: str = "estimate", kind: Kind = "number", follows: str = "", **fields: Any) -> Item:
    question = Question.model_validate({"ask": "?", "answer": figure, **fields})
    options = tuple("abcde") if kind == "names" else ()
    rule = parse_expression(follows) if follows else None
    keys, spellings = ("models", "m", figure), {o: o for o in options}
    return Item(name, question, kind, keys, rule, False, options, spellings, is_fraction=figure in FRACTIONS)


def key_of(answers: dict[str, Answer]) -> Key:
    return Key(answers, {n: [Mistake("reversed", not a)] if isinstance(a, bool) else [] for n, a in answers.items()})


def mark(right: Answer, typed: str, *args: Any, **fields: Any) -> Mark:
    return mark_answers([item("q", *args, **fields)], {"q": typed}, key_of({"q": right}), 0.5)["q"]


@pytest.mark.parametrize(
    ("figure", "key", "outcomes"),
    [
        ("estimate", 5.18144, {"right": "5,18 5.181 5.18144", "coarse": "5,2", "close": "5.19 5,20 5.17",
                               "wrong": "5 5.1 5.21 -5.18 51.8"}),
        ("estimate", -0.07961, {"right": "-,080 -0.08 -0.0796 -0.0800", "wrong": "0.080 -0.079 -0.1 0"}),
        ("estimate", 0.0325, {"right": "0,032 0,033 3,25%", "coarse": "0,03", "close": "0,034", "wrong": "0,036"}),
        ("estimate", -1.69e-6, {"right": "-1.69e-6", "coarse": "-1.7e-6", "close": "-1.68e-6", "wrong": "0 <0,001"}),
        ("p_value", 0.4581, {"right": "0.458", "coarse": "0.46", "close": "0.457", "wrong": "0.456 0.5"}),
        ("estimate", 0.00051, {"right": ",001 0.00051", "wrong": ",000"}),
        ("estimate", 123456789.0, {"right": "1.23e8 123.456.789 123000000", "coarse": "1,2e8 120000000"}),
        ("estimate", 999.6, {"right": "1000 999,6 1.00e3", "wrong": "999 1001"}),
        ("estimate", 5.0004, {"right": "5 5,0 5.00"}),
        ("estimate", 0.0, {"right": "0 ,000 -0.000 3e-17", "wrong": "0,001 1"}),
        ("estimate", 2e-17, {"right": "0 -4.1e-16", "wrong": "1e-5"}),
        ("estimate", 1e300, {"wrong": "1 1e299", "unreadable": "1.797e308"}),
        ("df", 57, {"right": "57 57,0", "wrong": "58 57,2 60 57000"}),
        ("r2", 0.75512, {"right": "0,755 75,5% 75,5 ,7551", "coarse": "76% 0,76", "wrong": "0,755% 7,55 0,75 0,8"}),
        ("p_value", 3e-20, {"right": ",000 .000 <0,001 <2.2e-16 2.2e-16 <2e-16 3e-20 <0,000", "coarse": "<0,05",
                            "wrong": ">0,05 0,001 3e-15 <1e-30 <1"}),
        ("p_value", 0.0032, {"right": ",003", "coarse": "<0,01", "wrong": "<0,001 ,000 2.2e-16 >0,001 <0,000"}),
        ("p_value", 0.9997, {"right": "1,000 1 >0,999", "coarse": ">0,05", "wrong": "<0,05"}),
        # The right digits after a spreadsheet has dropped the decimal mark, or with % as the response's unit.
        ("estimate", 5.18144, {"doubtful": "5181 518144 5,18%", "wrong": "5182"}),
        ("p_value", 0.0032, {"doubtful": "3 32"}),
    ],
)  # fmt: skip
def test_the_default_precision(figure: str, key: float, outcomes: dict[str, str]) -> None:
    expected = {typed: outcome for outcome, forms in outcomes.items() for typed in forms.split()}
    assert {typed: mark(key, typed, figure).outcome for typed in expected} == expected


@pytest.mark.parametrize(
    ("rule", "inside", "outside"),
    [({"tolerance": "1%"}, "-202", "-202.01"), ({"tolerance": "0.5"}, "-199,5", "-199,49"),
     ({"decimals": 2}, "-200.00", "-200.01")],
)  # fmt: skip
def test_a_question_with_its_own_rule(rule: dict[str, Any], inside: str, outside: str) -> None:
    assert [mark(-200.0, typed, **rule).points for typed in (inside, outside)] == [1, 0]


RULES = [{}, {"tolerance": "1%"}, {"tolerance": "0.002"}, {"tolerance": "0"}, {"decimals": 1}, {"decimals": 5}]


def answers_around(value: float, random: np.random.Generator) -> list[str]:
    """Rounded in every way, and off by every amount. An exponent leaves one way to read each."""
    near = value * (1 + random.choice([-1, 1], 25) * 10 ** random.uniform(-5, 0.5, 25))
    rounded = [float(f"{one:.{digits}g}") for one in (value, *near[:5]) for digits in range(1, 6)]
    numbers = [0, value, *near, *rounded, *(round(value, places) for places in range(5))]
    return [f"{Decimal(repr(float(number))).normalize():e}" for number in numbers]


@pytest.mark.parametrize("figure", ["estimate", "p_value"])
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("follows", ["", "2 * a"])
def test_a_closer_answer_never_scores_less(figure: str, rule: dict[str, Any], follows: str) -> None:
    """An answer that is no farther from the key, and no farther from what follows, earns at least as much."""
    random, items = np.random.default_rng(1), [item("a", tolerance="0"), item("q", figure, follows=follows, **rule)]
    sizes = 10 ** random.uniform(-8, 0 if figure == "p_value" else 5, 12)
    for right in [0.4581, 3e-20, 0.00051, *map(float, sizes if figure == "p_value" else sizes * ([1, -1] * 6))]:
        earlier = f"{right / 2 * random.uniform(0.9, 1.1):.9e}"
        targets = [right, 2 * float(earlier)] if follows else [right]
        slips = [Mistake("other_row", right * (1 + share)) for share in (0.0004, -0.003, 0.02)]
        key = Key({"a": right / 2, "q": right}, {"a": [], "q": slips})
        typed = [text for target in targets for text in answers_around(target, random)]
        points = np.array([mark_answers(items, {"a": earlier, "q": t}, key, 0.5)["q"].points for t in typed], float)
        distances = np.abs(np.subtract.outer([*map(float, typed)], targets))
        is_closer = (distances[:, None] <= distances[None, :]).all(axis=2)
        assert [(typed[a], typed[b]) for a, b in np.argwhere(is_closer & (points[:, None] < points))] == [], right
        assert np.nanmax(points) == 1


def test_a_recognized_mistake_is_explained_and_costs_no_more_than_its_distance() -> None:
    key = Key({"q": 0.7441}, {"q": [Mistake("other_row", 0.7444), Mistake("other_model", 0.7472)]})
    marks = [mark_answers([item("q")], {"q": typed}, key, 0.5)["q"] for typed in ("0.7444", "0.7472")]
    assert [(own.points, own.mistake and own.mistake.name) for own in marks] == [(1, None), (0.5, "other_model")]


def test_what_nearly_follows_earns_what_a_nearly_right_answer_does() -> None:
    items, key = [item("a"), item("b", follows="a / 3")], key_of({"a": 30.0, "b": 10.0})
    assert [mark_answers(items, {"a": "20", "b": b}, key, 0.5)["b"].points for b in ("6.67", "6.7", "7")] == [1, 0.5, 0]


def test_thousands_are_doubted_from_one_who_uses_that_mark_for_decimals() -> None:
    items, key = [item("a"), item("b")], key_of({"a": 0.785, "b": 1314.2})
    outcomes = [mark_answers(items, {"a": a, "b": "1.314"}, key, 0.5)["b"].outcome for a in ("0,785", "0.785")]
    assert outcomes == ["right", "doubtful"]


@pytest.mark.parametrize(
    ("typed", "points"),
    [("c, a, b", 3), ("a, b", 2), ("a, b, c, d", 2), ("a, d", 0), ("a,b,c,d,e", 0), ("none", 0), ("", 0), ("z", None)],
)
def test_partial_credit_for_a_set(typed: str, points: float | None) -> None:
    assert mark(frozenset("abc"), typed, "terms", "names", points=3).points == points


def test_a_dash_names_nothing() -> None:
    assert [mark(frozenset(key), "-", "terms", "names").outcome for key in ("", "a")] == ["right", "blank"]


CHAIN = [item("b"), item("se"), item("t", follows="b / se"), item("f", follows="t^2")]
CHAIN += [item("big", "passed", "verdict", "f > 4")]


@pytest.mark.parametrize(
    ("typed", "outcomes"),
    [
        ("6|1.2345|4.86|23.6|ya", "right right right right right"),
        ("6|1.23|4.878|23.79|ya", "right right followed followed right"),  # worked from rounded answers
        ("2|1.23|1.62|2.6247|tidak", "wrong right followed followed followed"),  # unrounded all the way
        ("2|1.2345|4.86|23.6|ya", "wrong right right right right"),
        ("2|1.2345|3|8|tidak", "wrong right wrong wrong wrong"),
        ("2||1.62|2.62|tidak", "wrong blank followed followed followed"),
        ("||3|9|ya", "blank blank wrong followed right"),
        ("dua|1.2345|1.62|2.62|tidak", "unreadable right waiting followed followed"),
        ("dua|1.2345|4.86|23.6|ya", "unreadable right right right right"),
        ("0|0|0|1|ya", "wrong wrong wrong wrong right"),
    ],
)
def test_follow_through(typed: str, outcomes: str) -> None:
    key = key_of({"b": 6.0, "se": 1.2345, "t": 6 / 1.2345, "f": (6 / 1.2345) ** 2, "big": True})
    marks = mark_answers(CHAIN, dict(zip(key.answers, typed.split("|"), strict=True)), key, 0.5)
    assert " ".join(own.outcome for own in marks.values()) == outcomes


@pytest.mark.parametrize(("p", "outcome"), [("0,02", "followed"), ("< 0,05", "followed"), ("> 0,05", "wrong")])
def test_a_verdict_follows_from_the_students_own_p_value(p: str, outcome: str) -> None:
    items = [item("p", "p_value"), item("met", "passed", "verdict", "p >= 0.05")]
    assert mark_answers(items, {"p": p, "met": "no"}, key_of({"p": 0.3, "met": True}), 0.5)["met"].outcome == outcome


# The centre and spread of each figure over samples of the prestige data.
FIGURES = {"b0": (-11, 3), "b1": (5.4, 0.25), "y": (53.6, 0.8), "mse": (85, 9), "r2": (0.79, 0.025), "aic": (424, 6)}


def listed(digits: int, copied: tuple[str, ...] = ()) -> set[tuple[str, str]]:
    """In a class of 200, half analyse their data wrongly throughout. The first takes some answers from the last."""
    random, items = np.random.default_rng(1), [item(name) for name in FIGURES]
    students = [Student(str(number), "") for number in range(200)]

    def draw() -> dict[str, Any]:
        return {name: float(random.normal(*law)) for name, law in FIGURES.items()}

    keys = {student: key_of(draw()) for student in students}
    given = {student: draw() if at < 100 else dict(keys[student].answers) for at, student in enumerate(students)}
    given[students[0]] |= {name: keys[students[-1]].answers[name] for name in copied}
    marks = {
        student: mark_answers(items, {name: f"{value:.{digits}g}" for name, value in own.items()}, keys[student], 0.5)
        for student, own in given.items()
    }
    return {(match.student.id, match.other.id) for match in resemblances(items, marks, keys)}


@pytest.mark.parametrize("digits", [3, 4, 6])
def test_an_honest_class_raises_no_alarm(digits: int) -> None:
    assert listed(digits) == set()


def test_copying_takes_three_matches() -> None:
    assert listed(3, tuple(FIGURES)) == listed(5, ("b0", "mse", "aic")) == {("0", "199")}
    assert listed(6, ("b0", "mse")) == set()
