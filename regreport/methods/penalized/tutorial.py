"""What can be worked by hand from a penalized fit."""

from regreport.methods.penalized.chapter import goodness
from regreport.methods.penalized.chapter.coefficients import estimates, unsteady
from regreport.methods.penalized.chapter.figures import curve, trace
from regreport.methods.penalized.results import penalized_result
from regreport.report.kinds.tutorial.arithmetic import worked
from regreport.report.kinds.tutorial.exercises import cause, change, new_row
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.kinds.tutorial.slots import Tutorial
from regreport.report.maths import display, tex
from regreport.report.sections.data.rows import row_name
from regreport.report.sections.model.readings import readings
from regreport.report.slots import chapter_of
from regreport.report.writing import Block, paragraph


def steps(lesson: Lesson) -> list[Block]:
    w, name, rows, fit = lesson.w, lesson.name, lesson.model.rows, lesson.entry["fit"]
    (loss,) = chapter_of(w, name).theory.formulas[f"fits.{fit}"]
    idea: list[Block] = [lesson.text("penalized.idea"), display(tex(loss)), lesson.text(f"penalized.{fit}")]
    first_row: list[Block] = [
        paragraph(lesson.numbering, lesson.say("penalized.row", row=row_name(w, rows.numbers[0]))),
        *lesson.fitted_and_residual(lesson.x[0], rows.y[0], rows.fitted[0], rows.residuals[0]),
    ]
    return [
        lesson.step("penalty", [*idea, lesson.text("penalized.folds"), *curve(w, name), *trace(w, name)]),
        lesson.step("shrunken", [*estimates(w, name), *_share_left(lesson), lesson.text("penalized.no_tests")]),
        lesson.readings([*readings(w, name), paragraph(unsteady(w, name))]),
        lesson.step("penalized_fit", [*first_row, *goodness(w, name)]),
    ]


def _share_left(lesson: Lesson) -> list[Block]:
    """Of the coefficient that the penalty changes most."""
    usual = penalized_result(lesson.entry)["unpenalized"]
    moved = next((e for e in lesson.slopes if usual and e.column.name == usual["largest_shift"]), None)
    if not usual or not moved or not moved.value or not (plain := usual["estimates"][moved.column.name]):
        return []
    symbols = rf"\frac{{b_{{{moved.index}}}(\lambda)}}{{b_{{{moved.index}}}(0)}}"
    ratio = worked(lesson.w, symbols, "b / plain", moved.value / plain, b=moved.value, plain=plain)
    return [lesson.text("penalized.share", term=lesson.named(moved)), ratio]


SLOTS = Tutorial(
    steps=steps,
    prediction=lambda lesson, x, case: [lesson.combination(r"\hat y", x, case["fit"])],
    exercises=lambda lesson: [
        new_row(lesson),
        change(lesson, avoid=penalized_result(lesson.entry)["sign_changes"]),
        cause(lesson),
    ],
)
