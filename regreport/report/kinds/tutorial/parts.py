"""The parts of a tutorial. Only the chosen model is taught on; any other gets the parts that all templates share."""

from collections.abc import Sequence
from functools import partial

from regreport.methods import procedures
from regreport.report.kinds.tutorial import definitions
from regreport.report.kinds.tutorial.checks import calculation
from regreport.report.kinds.tutorial.exercises import Exercise, cause, change, chosen, new_row, outlier
from regreport.report.kinds.tutorial.lesson import Lesson, new_case
from regreport.report.kinds.tutorial.slots import ProcedureTutorial, Tutorial
from regreport.report.sections.assumptions.account import assumptions
from regreport.report.sections.model.parts import PARTS as SHARED
from regreport.report.slots import nothing
from regreport.report.writing import Block, Items, Parts, Writer, paragraph

# For a method that lacks a tutorial.
UNWORKED = Tutorial(
    steps=None,
    prediction=lambda lesson, x, case: [lesson.combination(r"\hat y", x, case["fit"])],
    exercises=lambda lesson: [new_row(lesson), change(lesson), cause(lesson), outlier(lesson)],
)


def _taught(w: Writer) -> tuple[Lesson, Tutorial]:
    lesson = Lesson(w, w.results["chosen"])
    return lesson, lesson.model.method.slots("tutorial") or UNWORKED


def procedure_tutorials() -> list[ProcedureTutorial]:
    return [slots for method in procedures() if (slots := method.slots("tutorial"))]


def _exercises(w: Writer) -> list[Exercise]:
    lesson, tutorial = _taught(w)
    on_data = [exercise for procedure in procedure_tutorials() for exercise in procedure.exercises(lesson)]
    return chosen(lesson, [*on_data, *tutorial.exercises(lesson)])


def guide(w: Writer) -> list[Block]:
    lesson, tutorial = _taught(w)
    is_worked = lesson.estimates and tutorial.steps
    which = lesson.say("guide.chosen", name=w.model(lesson.name)) if len(w.entries) > 1 else None
    about = lesson.say("guide.worked" if is_worked else "guide.not_worked")
    return [
        paragraph(about, which if is_worked else None, lesson.say("guide.digits")),
        paragraph(lesson.say("guide.p", alpha=w.alpha) if w.has_tests else None),
    ]


def worked_model(w: Writer, name: str) -> list[Block]:
    lesson, tutorial = _taught(w)
    if name == lesson.name and lesson.estimates and tutorial.steps:
        return tutorial.steps(lesson)
    return [*SHARED["coefficients"](w, name), *SHARED["fit"](w, name)]


def worked_partial_f(w: Writer, name: str) -> list[Block]:
    """It needs the sums of squares, so it comes after the model and not with the comparison."""
    lesson, _ = _taught(w)
    return [lesson.step("partial_f", definitions.partial_f(w))] if name == lesson.name else []


def worked_assumptions(w: Writer, name: str) -> Sequence[Block]:
    return assumptions(w, name, partial(calculation, Lesson(w, name)) if name == w.results["chosen"] else nothing)


def worked_predictions(w: Writer, name: str) -> list[Block]:
    lesson, tutorial = _taught(w)
    by_hand = new_case(lesson, tutorial.prediction) if name == lesson.name else []
    return [*definitions.with_errors(w, name, SHARED["predictions"](w, name)), lesson.step("prediction", by_hand)]


def questions(w: Writer) -> list[Block]:
    lesson, _ = _taught(w)
    which = lesson.say("exercises.model", name=w.model(lesson.name)) if len(w.entries) > 1 else None
    asked = Items([exercise.question for exercise in _exercises(w)], numbered=True)
    response = (
        None
        if lesson.model.can.link or lesson.model.can.has_categories
        else lesson.say("exercises.response", y=lesson.response)
    )
    return [paragraph(which, lesson.say("exercises.opening"), response), asked]


def answers(w: Writer) -> list[Block]:
    lesson, _ = _taught(w)
    blocks: list[Block] = []
    for number, exercise in enumerate(_exercises(w), 1):
        blocks += [paragraph(lesson.say("exercises.number", number=number), exercise.answer), *exercise.calculation]
    return blocks


def worked_influence(w: Writer, name: str) -> list[Block]:
    return definitions.with_influence(w, name, SHARED["influence"](w, name))


PARTS = Parts(
    {
        "guide": guide,
        "exercises": questions,
        "answer_key": answers,
        "worked_correlations": definitions.correlations,
        "worked_comparison": definitions.comparison,
        "worked_nested": definitions.nested,
        **{name: part for procedure in procedure_tutorials() for name, part in procedure.parts.of_report.items()},
    },
    {
        "worked_model": worked_model,
        "worked_partial_f": worked_partial_f,
        "worked_assumptions": worked_assumptions,
        "worked_influence": worked_influence,
        "worked_predictions": worked_predictions,
    },
)
