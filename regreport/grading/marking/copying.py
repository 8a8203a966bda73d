"""Wrong answers that are right for another student's data."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from regreport.grading.marking.by_rule import Key, Mark, mark_answers, readings
from regreport.grading.marking.precision import USUAL_DIGITS, is_rounding_of, place_of_digit
from regreport.grading.questions.items import Item
from regreport.grading.roster import Student

FEWEST_MATCHES = 3
BY_CHANCE = 1e-4  # how often an honest student may be listed for a match that is only partial
MISTAKEN_ID_BY_CHANCE = 0.02  # laxer, since it accuses nobody and is asked only where an id is in doubt


@dataclass(frozen=True)
class Resemblance:
    student: Student
    other: Student
    questions: list[str]


def resemblances(
    items: Sequence[Item], marks: Mapping[Student, Mapping[str, Mark]], keys: Mapping[Student, Key]
) -> list[Resemblance]:
    """Only numbers that are not counts are evidence: many students share a verdict, or a set of variables."""
    columns = {item.name: _Column.of(item, keys) for item in items}
    found = []
    for student, own in marks.items():
        missed = {name for name, mark in own.items() if mark.outcome in ("wrong", "close") and not mark.mistake}
        unexplained = {name for name in missed if columns[name].keys}
        matched: dict[Student, dict[str, float]] = {}
        for item in items:
            if item.name in unexplained or own[item.name].outcome in ("followed", "nearly_followed"):
                for other, chance in columns[item.name].owners(item, own[item.name].typed).items():
                    matched.setdefault(other, {})[item.name] = chance
        found += [
            Resemblance(student, other, [*chances])
            for other, chances in matched.items()
            if other != student and _is_telling(chances, unexplained, len(keys))
        ]
    return sorted(found, key=lambda match: (match.student.id, -len(match.questions), match.other.id))


class ClassKeys:
    """Whose data a set of answers was worked from. Without variants, the numbers say nothing of that."""

    def __init__(self, items: Sequence[Item], keys: Mapping[Student, Key]) -> None:
        columns = ((item, _Column.of(item, keys)) for item in items)
        self._columns = [(item, column) for item, column in columns if len(set(column.keys)) > 1]
        self._items, self._keys = items, keys

    def right(self, answers: Mapping[str, str], student: Student) -> set[str]:
        """The questions for which they earn all the points."""
        marks = mark_answers(self._items, answers, self._keys[student], 0) if student in self._keys else {}
        return {name for name, mark in marks.items() if mark.outcome in ("right", "followed")}

    def fits(self, answers: Mapping[str, str], student: Student) -> bool:
        """More of its numbers are right for this student than for anyone else."""
        counts = Counter(one for matches in self._matches(answers) for one in matches)
        return counts.pop(student, 0) > max(counts.values(), default=0)

    def author(self, answers: Mapping[str, str], student: Student) -> Student | None:
        """Another student whose key explains them better, and not by chance."""
        every = self._matches(answers) if student in self._keys else []
        missed = [matches for matches in every if student not in matches]
        for other, count in Counter(one for matches in missed for one in matches).most_common(1):
            chance = math.prod(matches[other] for matches in missed if other in matches)
            is_better = count > sum(student in matches and other not in matches for matches in every)
            if is_better and len(self._keys) * math.comb(len(missed), count) * chance < MISTAKEN_ID_BY_CHANCE:
                return other
        return None

    def _matches(self, answers: Mapping[str, str]) -> list[dict[Student, float]]:
        return [column.owners(item, answers[item.name]) for item, column in self._columns if item.name in answers]


def _is_telling(chances: Mapping[str, float], unexplained: set[str], students: int) -> bool:
    """Among 200 keys, some will share three rounded figures with a student who is wrong in many.

    So either every unexplained answer matches, or those that do have too many digits to be a coincidence.
    An answer that follows from the others counts toward the three only then, since it adds no evidence.
    """
    if len(chances) < FEWEST_MATCHES:
        return False
    free = [chance for name, chance in chances.items() if name in unexplained]
    if len(free) == len(unexplained) >= FEWEST_MATCHES:
        return True
    return students * math.comb(len(unexplained), len(free)) * math.prod(free) < BY_CHANCE


@dataclass(frozen=True)
class _Column:
    """The class's keys to one question, in ascending order."""

    keys: list[float]
    students: list[Student]
    spread: float

    @classmethod
    def of(cls, item: Item, keys: Mapping[Student, Key]) -> "_Column":
        pairs = [(v, student) for student, key in keys.items() if isinstance(v := key.answers.get(item.name), float)]
        pairs.sort(key=lambda pair: pair[0])
        values = [value for value, _ in pairs]
        spread = 2 * np.ptp(np.percentile(values, [25, 75])) if values else 0  # of a flat law as dense as their middle
        return cls(values, [student for _, student in pairs], float(spread))

    def owners(self, item: Item, text: str) -> dict[Student, float]:
        """Whose key it is, with the chance that any one key would round to it."""
        owners: dict[Student, float] = {}
        for typed in readings(item, text):
            if typed.significant > 1:
                coarsest = max(place_of_digit(typed.value), -USUAL_DIGITS)
                step = 10.0 ** (min(coarsest, typed.place) if typed.place < 0 else coarsest)
                near = range(bisect(self.keys, typed.value - step), bisect(self.keys, typed.value + step))
                same = [self.students[at] for at in near if is_rounding_of(typed, self.keys[at])]
                chance = max(step / max(self.spread, step), (len(same) - 1) / len(self.keys)) if same else 1
                owners |= dict.fromkeys(same, chance)
        return owners
