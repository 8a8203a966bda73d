"""What the tutorial asks of a method: the `SLOTS` of its `tutorial` module."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from regreport.core.arrays import Floats
from regreport.report.kinds.tutorial.exercises import Offered
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.writing import Block, Parts, Subsection, Writer
from regreport.results.predictions import Prediction


@dataclass(frozen=True, kw_only=True)
class Tutorial:
    # They take the place of the chapter's `coefficients` and `fit`. None if the estimates cannot be worked by hand.
    steps: Callable[[Lesson], list[Block]] | None
    prediction: Callable[[Lesson, Floats, Prediction], list[Block]]  # from a case's columns, on the model's scale
    exercises: Callable[[Lesson], Offered]  # the best first; general questions follow them


@dataclass(frozen=True, kw_only=True)
class ProcedureTutorial:
    parts: Parts
    exercises: Callable[[Lesson], Offered]  # they come before those on the model
    solution: Callable[
        [Writer, Sequence[str]], list[Subsection]
    ]  # the working for the answer at this path, if it is its own
