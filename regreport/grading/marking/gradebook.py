"""The class's marks, and the tables made of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from regreport.grading.marking.by_rule import Key, Mark
from regreport.grading.questions.items import Item
from regreport.grading.roster import Student
from regreport.system.spreadsheet import Value


@dataclass(frozen=True)
class Script:
    """One student's marked work."""

    student: Student
    marks: Mapping[str, Mark]
    key: Key | None
    most: float
    grades: Mapping[str, float]
    has_submitted: bool
    is_queried: bool  # under review: no letter, no feedback and no row in an export

    @property
    def is_complete(self) -> bool:
        return all(mark.points is not None for mark in self.marks.values())

    @property
    def total(self) -> float | None:
        """Of the points given so far; None if there are none to add up."""
        points = [mark.points for mark in self.marks.values() if mark.points is not None]
        return round(float(sum(points)), 4) if points else None

    @property
    def percent(self) -> float | None:
        return None if self.total is None else round(100 * self.total / self.most, 2)

    @property
    def grade(self) -> str | None:
        if self.percent is None or self.status != "complete":
            return None
        return max(
            (letter for letter, least in self.grades.items() if self.percent >= least), key=self.grades.__getitem__
        )

    @property
    def status(self) -> str:
        if not self.has_submitted and self.total is None:
            return "review" if self.is_queried else "missing"
        return "review" if self.is_queried else "complete" if self.is_complete else "to_mark"


def gradebook_rows(items: Sequence[Item], scripts: Sequence[Script]) -> list[Sequence[Value]]:
    heads = ["id", "name", *(item.name for item in items), "total", "percent", "grade", "status"]
    rows: list[Sequence[Value]] = [heads]
    for s in scripts:
        points = [s.marks[item.name].points for item in items]
        rows.append([s.student.id, s.student.name or None, *points, s.total, s.percent, s.grade, s.status])
    return rows


def moodle_rows(scripts: Sequence[Script], title: str) -> list[Sequence[Value]]:
    """Moodle's import stops at a grade that is not a number, and takes a blank for no grade."""
    settled = [script for script in scripts if not script.is_queried]
    return [["ID number", title], *([s.student.id, s.percent if s.is_complete else None] for s in settled)]


@dataclass(frozen=True)
class ItemStatistics:
    marked: int
    difficulty: float | None  # the mean share of the points
    discrimination: float | None  # the correlation of its points with the rest of the total


def item_statistics(items: Sequence[Item], scripts: Sequence[Script]) -> dict[str, ItemStatistics]:
    """The rest is a share of what has been marked, or a half-marked script would pass for a weak student's."""
    most = [sum(i.question.points for i in items if s.marks[i.name].points is not None) for s in scripts]
    totals, found = [script.total or 0 for script in scripts], {}
    for item in items:
        pairs = [
            (points, (total - points) / (marked - item.question.points or 1))
            for script, total, marked in zip(scripts, totals, most, strict=True)
            if (points := script.marks[item.name].points) is not None
        ]
        own, rest = np.array(pairs).reshape(-1, 2).T
        varies = len(pairs) > 2 and min(np.ptp(own), np.ptp(rest)) > 1e-9
        difficulty = own.mean() / item.question.points if pairs else None
        found[item.name] = ItemStatistics(len(pairs), difficulty, np.corrcoef(own, rest)[0, 1] if varies else None)
    return found
