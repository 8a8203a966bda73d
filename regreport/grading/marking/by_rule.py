"""Marking one student's answers against their own key."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Literal

from regreport.core.problems import InputError
from regreport.formula.syntax import column_names
from regreport.grading.answers.parsing import Number, decimal_marks, name_key, read_names, read_number, read_verdict
from regreport.grading.marking.precision import COARSE_DIGITS, is_accepted, is_near, is_rounding_of, lacks_decimal_mark
from regreport.grading.questions.items import Answer, Item
from regreport.grading.questions.mistakes import mistakes_for
from regreport.grading.slots import Mistake
from regreport.results.plain import Json
from regreport.results.whole import Results

Unmarked = Literal["unreadable", "doubtful", "waiting", "by_hand", "absent"]  # no points until staff act
Outcome = Literal[
    "right", "followed", "coarse", "close", "nearly_followed", "partly", "wrong", "blank", "given", Unmarked
]
DASHES = ("-", "–", "—", "--")
BLANKS = ("", "?", *DASHES)


@dataclass(frozen=True)
class Mark:
    outcome: Outcome
    points: float | None = None
    typed: str = ""
    mistake: Mistake | None = None
    comment: str = ""


@dataclass(frozen=True)
class Key:
    answers: Mapping[str, Answer]
    mistakes: Mapping[str, Sequence[Mistake]]
    lacking: Mapping[str, str] = field(default_factory=dict)  # why some questions have no answer


Judged = tuple[Mark, float | None]  # with the number that the student meant


def read_key(items: Sequence[Item], results: Results, slips: Json | None = None) -> Key:
    """Only marking needs the known mistakes, and gives the stored `slips` for them."""
    answers, wrong, lacking = {}, {}, {}
    for item in items:
        try:
            if item.kind != "manual":
                answers[item.name] = item.answer(results)
                wrong[item.name] = [] if slips is None else mistakes_for(item, results, slips)
        except InputError as error:
            lacking[item.name] = error.problems[0].cause
    return Key(answers, wrong, lacking)


def mark_answers(items: Sequence[Item], typed: Mapping[str, str], key: Key, partial: float) -> dict[str, Mark]:
    """A question that is not in `typed` was not received, which is not the same as left blank."""
    marks: dict[str, Mark] = {}
    # Later answers may follow from the earlier ones as typed, or from the unrounded values of those that earned their
    # points. The key stands in for an answer that was not given.
    as_typed = {name: float(right) for name, right in key.answers.items() if isinstance(right, int | float)}
    unrounded, habit = dict(as_typed), decimal_marks([*typed.values()])
    for item in items:
        text, right = typed.get(item.name), key.answers.get(item.name)
        if item.kind == "manual":
            mark = Mark("by_hand")  # even if blank: it may have been handed in on paper
        elif text is None or right is None:
            mark = Mark("absent")
        elif text.strip() in DASHES and right == frozenset():
            mark = Mark("right", item.question.points)
        elif text.strip() in BLANKS:
            mark = Mark("blank", 0)
        elif isinstance(right, str | frozenset):
            mark = _judge_names(item, text, right, key.mistakes[item.name])
        else:
            followed = [value for earlier in (unrounded, as_typed) if (value := item.follow(earlier)) is not None]
            mistakes = key.mistakes[item.name]
            if isinstance(right, bool):
                mark, value = _judge_verdict(item, text, right, mistakes[0], followed)
            else:
                mark, value = _judge_number(item, text, [right, *followed], mistakes, partial, habit)
            if mark.outcome in ("wrong", "close", "nearly_followed") and _rests_on_unread(item, marks):
                mark = Mark("waiting")
            if value is not None:
                as_typed[item.name] = value
                exact = {"right": [right], "followed": followed}.get(mark.outcome, [value])
                unrounded[item.name] = min((abs(one - value), one) for one in exact)[1]
        marks[item.name] = replace(mark, typed=text or "")
    return marks


def _rests_on_unread(item: Item, marks: Mapping[str, Mark]) -> bool:
    """Then it cannot yet be said whether it follows."""
    earlier = column_names(item.follows) if item.follows else []
    return any(marks[name].outcome in ("unreadable", "doubtful") for name in earlier if name in marks)


def _judge_verdict(item: Item, text: str, right: bool, mistake: Mistake, followed: list[float]) -> Judged:
    verdict = read_verdict(text, item.topic)
    if verdict is None:
        return Mark("unreadable"), None
    if verdict == right or verdict in map(bool, followed):
        return Mark("right" if verdict == right else "followed", item.question.points), verdict
    return Mark("wrong", 0, mistake=mistake), verdict


def _judge_names(item: Item, text: str, right: str | frozenset[str], mistakes: Sequence[Mistake]) -> Mark:
    given: Answer | None
    if isinstance(right, str):
        given = right if name_key(text) == name_key(right) else item.spellings.get(name_key(text))
    else:
        given = read_names(text, {name_key(name): name for name in right} | dict(item.spellings))
    if given is None or given == right:
        return Mark("unreadable") if given is None else Mark("right", item.question.points)
    mistake, share = next((mistake for mistake in mistakes if mistake.value == given), None), 0.0
    if isinstance(given, frozenset) and isinstance(right, frozenset) and right:
        lists_everything = bool(item.options) and given >= set(item.options)
        share = 0 if lists_everything else max(0, len(given & right) - len(given - right)) / len(right)
    return Mark("partly" if share else "wrong", round(share * item.question.points, 2), mistake=mistake)


def readings(item: Item, text: str) -> list[Number]:
    """R² may be given as a percentage without its sign."""
    found = read_number(text)
    bare = [n for n in found if item.is_fraction and not n.is_percent and 1 < n.value <= 100]
    return [*(Number(n.value / 100, n.place - 2, n.side) for n in bare), *found]


def _judge_number(
    item: Item, text: str, targets: list[float], mistakes: Sequence[Mistake], partial: float, habit: set[str]
) -> Judged:
    """The `targets` are the key and then what follows from earlier answers. `habit` has the student's decimal marks."""
    if not (found := readings(item, text)):
        return Mark("unreadable"), None
    points, (right, *followed) = item.question.points, targets
    for typed in found:
        if is_accepted(typed, right, item):
            # 1.314 for a key of 1314, from one who writes 0.785, may be in the wrong units.
            if typed is not found[0] and habit == {typed.grouped_by}:
                return Mark("doubtful"), None
            return Mark("right", points), _meant(typed)
    for typed, value in product(found, followed):
        if value != right and is_accepted(typed, value, item):
            return Mark("followed", points), _meant(typed)
    for value, typed in product(targets, found):
        if is_near(typed, value, item):
            share = round(partial * points, 2)
            if value == right and (typed.side or is_rounding_of(typed, right, COARSE_DIGITS)):
                return Mark("coarse", share), _meant(typed)
            outcome: Outcome = "close" if is_near(typed, right, item) else "nearly_followed"
            return Mark(outcome, share, mistake=_explanation(typed, mistakes)), _meant(typed)
    if any(_may_be_meant(item, typed, value) for typed, value in product(found, targets)):
        return Mark("doubtful"), None
    for typed in found:
        if mistake := _explanation(typed, mistakes):
            return Mark("wrong", 0, mistake=mistake), _meant(typed)
    return Mark("wrong", 0), _meant(min(found, key=lambda typed: abs(typed.value - right)))


def _may_be_meant(item: Item, typed: Number, value: float) -> bool:
    """The right digits, if a spreadsheet dropped the decimal mark or if `%` is only the response's unit."""
    if typed.is_percent:
        bare = Number(typed.value * 100, typed.place + 2, typed.side)
        return not (item.is_fraction or item.is_p_value) and is_accepted(bare, value, item)
    return lacks_decimal_mark(typed, value, item.is_p_value)


def _explanation(typed: Number, mistakes: Sequence[Mistake]) -> Mistake | None:
    """One digit would match something by chance."""
    for mistake in mistakes:
        value = mistake.value
        if isinstance(value, int) and typed.value == value and not typed.side:
            return mistake
        if isinstance(value, float) and typed.significant >= 2 and is_rounding_of(typed, value):
            return mistake
    return None


def _meant(typed: Number) -> float:
    """A bound stands for a value just beyond it."""
    return typed.value * {"<": 1 - 1e-9, ">": 1 + 1e-9, "": 1}[typed.side]
