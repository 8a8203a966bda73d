"""One item's correlation and one scale's alpha, worked by hand."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.rounding import total
from regreport.data.preparing.scales import scored_answers
from regreport.methods.questionnaire.chapter.scales import alpha_text, analysed, reliability, validity
from regreport.report.document.numbers import half_up
from regreport.report.kinds.tutorial.arithmetic import given, on_calculator, solved, worked
from regreport.report.kinds.tutorial.exercises import Offered, exercise
from regreport.report.kinds.tutorial.lesson import ROW_DIGITS, Lesson
from regreport.report.kinds.tutorial.slots import ProcedureTutorial
from regreport.report.naming import exact
from regreport.report.writing import Block, Parts, Subsection, Writer, paragraph

PILOT = 30  # respondents
PEARSON = r"r = \frac{n \sum xy - \sum x \sum y}{\sqrt{(n \sum x^2 - (\sum x)^2)(n \sum y^2 - (\sum y)^2)}}"


def _answers(w: Writer, name: str) -> Floats:
    """Of those who answered every item of this scale."""
    data = w.analysis.data
    answers = scored_answers(data.scales[name], data.before_derive or data.table)
    return np.asarray(answers[np.isfinite(answers).all(axis=1)])


def worked_validity(w: Writer, asked: Sequence[str] = ()) -> list[Block]:
    """For the scale and item that are `asked`, or else the first item."""
    key = "corrected_r" if w.spec.data.validity == "corrected" else "r"
    found = [
        (name, place, item, r)
        for name, scale in analysed(w).items()
        for place, (item, figures) in enumerate(scale["items"].items())
        if (r := figures["corrected_r"] if key == "corrected_r" else figures["r"]) is not None
    ]
    if not found:
        return validity(w)
    name, place, item, r = max(found, key=lambda each: (each[0] in asked, each[2] in asked))
    answers = _answers(w, name)
    x = answers[:, place]
    y = answers.sum(axis=1) - (x if key == "corrected_r" else 0)
    sums = {"n": len(x), "x": total(x), "y": total(y), "xx": total(x * x), "yy": total(y * y), "xy": total(x * y)}
    known = {letter: given(value, 10) for letter, value in sums.items()}
    arithmetic = "(n * xy - x * y) / sqrt((n * xx - x ** 2) * (n * yy - y ** 2))"
    about = w.say(f"tutorial.items.{key}", item=exact(item), variable=w.column(name), n=w.numbers.count(len(x)))
    return [*validity(w), paragraph(about), worked(w, PEARSON, arithmetic, round(r, 12), w.numbers.statistic, **known)]


def worked_reliability(w: Writer, asked: Sequence[str] = ()) -> list[Block]:
    """For the scale that is `asked`, or else the first."""
    scales = {name: scale for name, scale in analysed(w).items() if scale["cronbach_alpha"] is not None}
    if not scales:
        return reliability(w)
    name = max(scales, key=asked.__contains__)
    answers, n = _answers(w, name), w.numbers
    variances = [item["sd"] ** 2 for item in scales[name]["items"].values() if not item["constant"]]
    known = {"m": len(variances), "items": sum(variances), "whole": float(answers.sum(axis=1).var(ddof=1))}
    symbols = r"\alpha = \frac{m}{m - 1} \left(1 - \frac{\sum s_j^2}{s_T^2}\right)"
    listed = "; ".join(map(n.number, variances))
    about = w.say("tutorial.items.alpha", variable=w.column(name), m=len(variances), variances=listed)
    alpha, show = scales[name]["cronbach_alpha"], partial(alpha_text, w)
    return [
        *reliability(w),
        paragraph(about),
        worked(w, symbols, "m / (m - 1) * (1 - items / whole)", alpha, show, **known),
    ]


def offered(lesson: Lesson) -> Offered:
    """The critical r for another number of respondents."""
    w, scales = lesson.w, [*analysed(lesson.w).values()]
    if not scales:
        return []
    n = PILOT if scales[0]["n"] > PILOT else 2 * PILOT
    t = given(half_up(lesson.model.critical_value(w.spec.alpha, n - 2), 3), ROW_DIGITS)
    arithmetic = "t / sqrt(t ** 2 + n - 2)"
    steps = solved(w, r"r = \frac{t}{\sqrt{t^2 + n - 2}}", arithmetic, w.numbers.statistic, t=t, n=n)
    limits = {"r": on_calculator(w, arithmetic, t=t, n=n), "was": scales[0]["r_critical"]}
    reading = lesson.text("exercises.pilot.so", **{key: w.numbers.statistic(r) for key, r in limits.items()})
    return [exercise(lesson, "pilot", *steps, reading, n=n, t=lesson.written(t))]


def solution(w: Writer, path: Sequence[str]) -> list[Subsection]:
    if tuple(path[:2]) != ("data", "scales"):
        return []
    key, write = (
        ("validity", worked_validity)
        if "items" in path or path[-1] in ("valid", "r_critical")
        else ("reliability", worked_reliability)
    )
    return [Subsection(w.say(f"headings.{key}"), write(w, path[2:]))]


SLOTS = ProcedureTutorial(
    parts=Parts({"worked_validity": worked_validity, "worked_reliability": worked_reliability}),
    exercises=offered,
    solution=solution,
)
