"""What a spec may say under `assignment`. Each field's docstring is its description in the JSON Schema."""

import math
from typing import Annotated, Any, Literal

from pydantic import Field

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.formula.parser import parse_expression
from regreport.spec.fields import FileName, Finite, Scalar, Section, Text
from regreport.spec.validators import check_count, check_only_one, checked, shorthand, with_unit

# The gradebook's own columns, and those of the forms that answers come in.
RESERVED_QUESTIONS = ("id", "nim", "name", "nama", "total", "percent", "grade", "status", "timestamp")
MAX_QUESTIONS = 200
Percent = Annotated[float, Field(ge=0, le=100), with_unit("%")]


class Variants(Section):
    method: Literal["sample", "simulate"] = "sample"
    """A sample of the rows, or a response simulated from the chosen model."""
    rows: Annotated[int, Field(gt=2)] | None = None
    """How many rows each student gets: by default four fifths of them for `sample`, and all for `simulate`."""


def read_amount(written: str) -> tuple[float, bool]:
    """A size such as `0.01` or `0.5%`, and whether it is relative."""
    number = written.strip().removesuffix("%")
    try:
        amount = float(number.replace(",", "."))
    except ValueError:
        amount = math.nan
    if not 0 <= amount < math.inf:
        raise refuse(
            phrase("`{written}` is not an amount", written=written),
            "write a number such as 0.01, or a share such as 0.5%",
        )
    return (amount / 100, True) if "%" in written else (amount, False)


class Question(Section):
    ask: Text
    """The question, in Markdown."""
    answer: str | None = None
    """The path of the right answer in the results."""
    below: Finite | None = None
    """Makes it a yes-or-no question: is the value below this?"""
    points: Annotated[float, Field(gt=0, le=1000)] = 1
    tolerance: Annotated[Scalar, checked(read_amount)] | None = None
    """How far off an answer may be: a number, or a share such as 0.5%."""
    decimals: Annotated[int, Field(ge=0, le=12)] | None = None
    """An answer must be right to this many decimals. Give this or `tolerance`."""
    follows: Annotated[Scalar, checked(parse_expression)] | None = None
    """How it follows from earlier answers, such as `intercept + 10 * slope`. A slip in those is not punished again."""
    manual: bool = False
    """Marked by hand."""
    guide: Text = {}
    """For staff only: what earns the points."""


def _check_question(question: Question) -> None:
    given = [
        key for key in ("answer", "below", "tolerance", "decimals", "follows") if getattr(question, key) is not None
    ]
    if question.manual and given:
        raise refuse(phrase("`{given}` does not go with `manual: true`", given=given[0]), "remove one of them")
    if not question.manual and question.answer is None:
        raise refuse("the question has no `answer`", "add a path such as `models.chosen.r2`, or `manual: true`")
    check_only_one([key for key in given if key in ("tolerance", "decimals")])


def _check_names(questions: Any) -> None:
    names = [name.casefold() for name in questions]
    check_count(names, MAX_QUESTIONS, phrase("questions"), hint="ask fewer")
    for name in questions:
        if name.casefold() in RESERVED_QUESTIONS or names.count(name.casefold()) > 1 or not 0 < len(name) <= 100:
            raise refuse(
                phrase("a question cannot be named `{name}`", name=name),
                "the gradebook has such a column; choose another name",
            )


Questions = Annotated[dict[str, Annotated[Question, checked(_check_question)]], checked(_check_names)]


def _check_grades(grades: dict[str, float]) -> None:
    if len(set(grades.values())) < len(grades) or min(grades.values(), default=1) != 0:
        raise refuse("each grade needs its own lowest percentage, and the last starts at 0", "write A: 80, ..., E: 0")


class Assignment(Section):
    """Questions on this analysis, for `regreport assign` and `regreport grade`."""

    roster: FileName
    """The class list: a table with the columns id (or NIM) and name (or Nama)."""
    variants: Annotated[Variants, shorthand("method", Literal["sample", "simulate"] | Variants)] | None = None
    """Gives each student their own data."""
    instructions: Text = {}
    """Markdown for the top of the question sheet."""
    questions: Questions = {}
    """The questions, by name. Without any, a rubric is made from the models and tests for you to edit."""
    partial: Annotated[float, Field(ge=0, le=1)] = 0.5
    """The share of the points for a right number that is rounded too coarsely."""
    grades: Annotated[dict[str, Percent], checked(_check_grades)] = {"A": 80, "B": 70, "C": 60, "D": 50, "E": 0}
    """The lowest percentage that earns each letter."""
