"""The order of the lesson. Only the chosen model is taught on; any other gets the parts that all templates share."""

from collections.abc import Sequence

from regreport.report.document.blocks import Block, Equation, Subsection, TableBlock
from regreport.report.document.writer import Writer, paragraph
from regreport.report.kinds.tutorial.checks import with_working
from regreport.report.kinds.tutorial.estimates import estimation
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.kinds.tutorial.likelihood import akaike, deviance_test
from regreport.report.kinds.tutorial.prediction import first_mean, new_case
from regreport.report.kinds.tutorial.significance import coefficient_tests, confidence_interval, f_test, ratios
from regreport.report.kinds.tutorial.squares import r_squared, residuals_and_sums
from regreport.report.sections.model.parts import PARTS as SHARED


def guide(w: Writer) -> list[Block]:
    lesson = Lesson(w, w.results["chosen"])
    is_worked = bool(lesson.estimates) and lesson.model.method.name in ("linear", "glm")
    which = lesson.say("guide.chosen", name=w.model(lesson.name)) if len(w.results["models"]) > 1 else None
    about = lesson.say("guide.worked" if is_worked else "guide.not_worked")
    return [paragraph(about, which if is_worked else None), lesson.text("guide.digits")]


def worked_model(w: Writer, name: str) -> list[Block]:
    coefficients, fit = SHARED["coefficients"](w, name), SHARED["fit"](w, name)
    lesson = Lesson(w, name)
    if name != w.results["chosen"] or lesson.model.method.name not in ("linear", "glm") or not lesson.estimates:
        return [*coefficients, *fit]
    steps = (_least_squares if lesson.model.method.name == "linear" else _generalized)(lesson, coefficients, fit)
    return [*steps, lesson.step("aic", akaike(lesson))]


def worked_assumptions(w: Writer, name: str) -> Sequence[Block]:
    shared = SHARED["assumptions"](w, name)
    return with_working(Lesson(w, name), shared) if name == w.results["chosen"] else shared


def worked_predictions(w: Writer, name: str) -> list[Block]:
    lesson = Lesson(w, name)
    working = new_case(lesson) if name == w.results["chosen"] else []
    return [*SHARED["predictions"](w, name), lesson.step("prediction", working)]


def _least_squares(lesson: Lesson, coefficients: Sequence[Block], fit: Sequence[Block]) -> list[Block]:
    """Each shared table and reading comes straight after the working that leads to it."""
    equation, readings = _cut_after(Equation, coefficients)
    measures, anova = _cut_after(TableBlock, fit)
    opening = [lesson.step("estimates", [*estimation(lesson), *equation]), *residuals_and_sums(lesson)]
    if lesson.entry["perfect_fit"] or not lesson.entry["f"]:
        return [*opening, *fit, *_tests(lesson), lesson.step("readings", readings)]
    return [
        *opening,
        lesson.step("r2", [*r_squared(lesson), *measures]),
        lesson.step("f", [*f_test(lesson), *anova]),
        *_tests(lesson),
        lesson.step("readings", readings),
    ]


def _generalized(lesson: Lesson, coefficients: Sequence[Block], fit: Sequence[Block]) -> list[Block]:
    equation, readings = _cut_after(Equation, coefficients)
    return [
        lesson.step("likelihood", [lesson.text("estimates.likelihood"), *equation, *first_mean(lesson)]),
        *_tests(lesson),
        lesson.step("ratios", ratios(lesson)),
        lesson.step("readings", readings),
        lesson.step("deviance", deviance_test(lesson)),
        *fit,
    ]


def _tests(lesson: Lesson) -> list[Block]:
    return [lesson.step("t", coefficient_tests(lesson)), lesson.step("interval", confidence_interval(lesson))]


def _cut_after(kind: type, part: Sequence[Block]) -> tuple[list[Block], list[Block]]:
    """A shared part's blocks without their headings: up to the first one of this kind, and the rest."""
    blocks = [inner for block in part for inner in (block.blocks if isinstance(block, Subsection) else [block])]
    end = next((place + 1 for place, block in enumerate(blocks) if isinstance(block, kind)), 0)
    return blocks[:end], blocks[end:]
