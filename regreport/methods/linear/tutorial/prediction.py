"""A least-squares prediction with its interval."""

from regreport.core.arrays import Floats
from regreport.methods.linear.tutorial.lesson import LinearLesson
from regreport.report.document.blocks import Equation
from regreport.report.kinds.tutorial.arithmetic import stated, worked
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.writing import Block
from regreport.results.predictions import Prediction


def prediction(lesson: Lesson, x: Floats, case: Prediction) -> list[Block]:
    interval = [] if case["lower"] is None else _interval(LinearLesson(lesson.w, lesson.name), x, case)
    return [lesson.combination(r"\hat y", x, case["fit"]), *interval]


def _interval(lesson: LinearLesson, x: Floats, case: Prediction) -> list[Block]:
    w, kind, level = lesson.w, lesson.entry["predictions_interval"], lesson.w.spec.predict.level
    if kind == "prediction" and (lesson.is_weighted or lesson.is_differenced):
        return [lesson.text("prediction.own_weight" if lesson.is_weighted else "prediction.whole_process")]
    h, spread = lesson.rows.position(x), "1 + h" if kind == "prediction" else "h"
    known = {"fit": case["fit"], "t": lesson.critical(1 - level), "s": lesson.entry["sigma"], "h": h}
    margin = rf"t_{{\alpha/2}}\, s \sqrt{{{spread}}}"
    return [
        lesson.text("prediction.position"),
        _position(lesson, x, h),
        lesson.text(f"prediction.{kind}", level=w.numbers.level(level)),
        *(
            worked(w, rf"\hat y {sign} {margin}", f"fit {sign} t * s * sqrt({spread})", end, **known)
            for sign, end in (("-", case["lower"]), ("+", case["upper"]))
        ),
    ]


def _position(lesson: LinearLesson, x: Floats, h: float) -> Equation:
    w = lesson.w
    if not lesson.is_line or lesson.is_weighted or not lesson.entry["intercept"]:
        return stated(w, rf"h = x' ({lesson.xtx})^{{-1}} x", w.numbers.number(h))
    symbols, sums = r"h = \frac{1}{n} + \frac{(x - \bar x)^2}{S_{xx}}", lesson.sums
    return worked(w, symbols, "1 / n + (x - mean) ** 2 / sxx", h, n=sums.count, x=x[1], mean=sums.mean_x, sxx=sums.sxx)
