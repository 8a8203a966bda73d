"""What the thesis asks of a method: the `SLOTS` of its `thesis` module."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Subsection, TableBlock

Section = Callable[[Names], list[Subsection]]


@dataclass(frozen=True, kw_only=True)
class Thesis:
    # The parts of a model's chapter, by the names that a template knows them by.
    classical_assumptions: Section
    regression_equation: Section
    t_test: Section  # the test of each term
    f_test: Section  # the test of all terms together
    determination: Section
    contributions: Section
    # For a selection. Unless every selected model `has_steps`, they get the shared account.
    has_steps: Callable[[Names], bool]
    steps_table: Callable[[Names], TableBlock]
    left_out: Callable[[Names], list[Block]]  # the terms that it passed over


def thesis_of(names: Names) -> Thesis | None:
    return cast(Thesis | None, names.model.method.slots("thesis"))
