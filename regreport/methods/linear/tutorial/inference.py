"""What least squares can work out on the way to its tests and its AIC."""

from functools import partial

import numpy as np

from regreport.core.rounding import total
from regreport.methods.linear.tutorial.lesson import LinearLesson
from regreport.report.document.blocks import Equation
from regreport.report.kinds.tutorial.aic import akaike
from regreport.report.kinds.tutorial.arithmetic import as_float, worked
from regreport.report.kinds.tutorial.lesson import Estimate
from regreport.report.kinds.tutorial.significance import against_f, coefficient_steps
from regreport.report.sections.model.fit import standard_errors
from regreport.report.writing import Block, Subsection, paragraph
from regreport.results.figures import FTest


def f_test(lesson: LinearLesson, test: FTest) -> list[Block]:
    w = lesson.w
    about = lesson.say("f.hypothesis" if lesson.entry["intercept"] else "f.hypothesis_from_zero")
    if kind := standard_errors(w, lesson.name):
        blocks: list[Block] = [paragraph(about, lesson.say("f.wald", kind=kind))]
    else:
        symbols = r"F = \frac{@msr}{@mse}"
        ratio = worked(w, symbols, "msr / mse", test["statistic"], w.numbers.statistic, **lesson.squares)
        blocks = [paragraph(about, lesson.say("f.ratio")), ratio]
    if test["p_value"] is None:
        return blocks
    return blocks + against_f(lesson, as_float(test["critical"]), test["df1"], test["df2"])


def t_tests(lesson: LinearLesson) -> list[Block]:
    if kind := standard_errors(lesson.w, lesson.name):
        return coefficient_steps(lesson, lesson.say("t.robust", kind=kind))
    source = "line" if lesson.is_line else "matrix" if lesson.examples[0].index or lesson.is_differenced else "mean"
    return coefficient_steps(lesson, lesson.say(f"t.{source}"), partial(_standard_error, lesson))


def _standard_error(lesson: LinearLesson, estimate: Estimate) -> list[Equation]:
    w, j, s = lesson.w, estimate.index, lesson.entry["sigma"]
    left, diagonal = rf"\text{{se}}(b_{j})", lesson.equations.inverse[estimate.place, estimate.place]
    if lesson.is_line:
        spread = "S_{xx}" if lesson.entry["intercept"] else rf"\sum {lesson.wi}x_i^2"
    elif not j and not lesson.is_differenced:
        spread = lesson.count
    else:
        return [worked(w, rf"{left} = s \sqrt{{c_{{{j}{j}}}}}", "s * sqrt(c)", estimate.error, s=s, c=diagonal)]
    return [worked(w, rf"{left} = \frac{{s}}{{\sqrt{{{spread}}}}}", "s / sqrt(d)", estimate.error, s=s, d=1 / diagonal)]


def normal_aic(lesson: LinearLesson) -> Subsection:
    symbols = r"\ell = -\frac{n}{2} \left(\ln\left(\frac{2 \pi\, @sse}{n}\right) + 1\right)"
    arithmetic, known = "-(n / 2 * (ln(2 * pi * sse / n) + 1))", lesson.squares
    if lesson.is_weighted:
        symbols, arithmetic = symbols + r" + \frac{\sum \ln w_i}{2}", arithmetic + " + logs / 2"
        known["logs"] = total(np.log(lesson.weights))
    log_likelihood = worked(lesson.w, symbols, arithmetic, lesson.entry["log_lik"], **known)
    selection = lesson.entry.get("selection", {})
    stepwise = lesson.say("aic.stepwise") if "steps" in selection and selection["by"] == "aic" else None
    return akaike(lesson, lesson.say("aic.normal"), [log_likelihood], stepwise)
