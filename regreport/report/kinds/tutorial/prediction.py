"""A prediction by hand: the case's columns, and the way back to the response's own scale."""

from collections.abc import Callable

import numpy as np

from regreport.core.arrays import Floats
from regreport.formula.design import design_matrix
from regreport.formula.frame import new_variables
from regreport.formula.inverse import LOG_BASES
from regreport.report.kinds.tutorial.arithmetic import worked
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.writing import Block
from regreport.results.predictions import Prediction

UNDOING = {"add": "({}) - {}", "multiply": "({}) / {}", "power": "({}) ** (1 / {})", "log": "{1} ** ({0})"}


def new_case(lesson: Lesson, predict: Callable[[Lesson, Floats, Prediction], list[Block]]) -> list[Block]:
    cases = lesson.entry.get("predictions", [])
    index = next((index for index, case in enumerate(cases) if case["fit"] is not None), None)
    if index is None or not lesson.estimates or not lesson.is_complete:
        return []
    case = cases[index]
    blocks = [lesson.text("prediction.about", case=index + 1), *predict(lesson, _columns(lesson, index), case)]
    return blocks + _original(lesson, case) if "original" in case and case["original"]["fit"] is not None else blocks


def _columns(lesson: Lesson, case: int) -> Floats:
    model, cases = lesson.model, lesson.w.analysis.predictions[lesson.name].cases
    variables, complete = new_variables(model.frame, model.formula.variables, cases)
    x = design_matrix([estimate.column for estimate in lesson.estimates], variables, int(complete.sum()))
    return np.asarray(x[int(complete[:case].sum())])


def _original(lesson: Lesson, case: Prediction) -> list[Block]:
    transform, arithmetic, operands = lesson.model.transform, "fit", {"fit": case["fit"]}
    for index, step in enumerate(transform.steps):
        is_natural = step.operation == "log" and step.amount == LOG_BASES["log"]
        arithmetic = f"exp({arithmetic})" if is_natural else UNDOING[step.operation].format(arithmetic, f"a{index}")
        operands[f"a{index}"] = step.amount
    return [
        lesson.text("prediction.original", response=lesson.w.label(transform.original)),
        worked(lesson.w, r"g^{-1}(\hat y)", arithmetic, case["original"]["fit"], **operands),
    ]
