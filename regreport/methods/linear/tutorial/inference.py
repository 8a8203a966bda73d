"""What least squares can work out on the way to its tests, its AIC and the interval of a prediction."""

from functools import partial

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.rounding import total
from regreport.methods.linear.tutorial.lesson import LinearLesson
from regreport.report.kinds.tutorial.arithmetic import as_float, both_limits, given, stated, worked
from regreport.report.kinds.tutorial.inference import against_f, akaike, coefficient_steps
from regreport.report.kinds.tutorial.lesson import ROW_DIGITS, Estimate, Lesson
from regreport.report.sections.model.caveats import of_clusters, standard_errors
from regreport.report.writing import Block, Equation, Markup, Subsection, paragraph
from regreport.results.estimates import FTest
from regreport.results.predictions import Prediction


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
    if clusters := lesson.entry.get("clusters"):
        return coefficient_steps(lesson, lesson.w.say("clusters.lesson", False, **of_clusters(lesson.w, clusters)))
    if kind := standard_errors(lesson.w, lesson.name):
        return coefficient_steps(lesson, lesson.say("t.robust", kind=kind))
    source = "line" if lesson.is_line else "matrix" if lesson.examples[0].index or lesson.is_differenced else "mean"
    return coefficient_steps(lesson, lesson.say(f"t.{source}"), partial(_standard_error, lesson))


def _standard_error(lesson: LinearLesson, estimate: Estimate) -> list[Equation]:
    w, j, s = lesson.w, estimate.index, lesson.entry["sigma"]
    left, diagonal = rf"\text{{se}}(b_{{{j}}})", lesson.equations.inverse[estimate.place, estimate.place]
    if lesson.is_line:
        spread = "S_{xx}" if lesson.entry["intercept"] else rf"\sum {lesson.wi}x_i^2"
    elif not j and not lesson.is_differenced:
        spread = lesson.count
    else:
        symbols = rf"{left} = s \sqrt{{c_{{{j}{j}}}}}"
        return [worked(w, symbols, "s * sqrt(c)", estimate.error, s=s, c=lesson.element(diagonal))]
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


def prediction(lesson: Lesson, x: Floats, case: Prediction) -> list[Block]:
    interval = [] if case["lower"] is None else _interval(LinearLesson(lesson.w, lesson.name), x, case)
    return [lesson.combination(r"\hat y", x, case["fit"]), *interval]


def _interval(lesson: LinearLesson, x: Floats, case: Prediction) -> list[Block]:
    w, kind, level = lesson.w, lesson.entry["predictions_interval"], lesson.w.spec.predict.level
    if kind == "prediction" and (lesson.is_weighted or lesson.is_differenced):
        return [lesson.text("prediction.own_weight" if lesson.is_weighted else "prediction.whole_process")]
    h, spread = lesson.rows.position(x), "1 + h" if kind == "prediction" else "h"
    known = {"fit": case["fit"], "t": lesson.critical(1 - level), "s": lesson.entry["sigma"], "h": h}
    symbols, ends = rf"\hat y ± t_{{\alpha/2}}\, s \sqrt{{{spread}}}", (case["lower"], case["upper"])
    limits = both_limits(w, symbols, f"fit ± t * s * sqrt({spread})", ends, **known)
    about = lesson.text(f"prediction.{kind}", level=w.numbers.level(level))
    return [*_position(lesson, x, h), about, *limits]


def _position(lesson: LinearLesson, x: Floats, h: float) -> list[Block]:
    w, about, symbols = lesson.w, lesson.say("prediction.position"), rf"h = x' ({lesson.xtx})^{{-1}} x"
    if lesson.is_line and lesson.entry["intercept"] and not lesson.is_weighted:
        symbols, known = r"h = \frac{1}{n} + \frac{(x - \bar x)^2}{S_{xx}}", lesson.sums | {"x": x[1]}
        return [paragraph(about), worked(w, symbols, "1 / n + (x - xbar) ** 2 / sxx", h, **known)]
    if not lesson.has_matrices:
        return [paragraph(about, lesson.say("prediction.by_computer")), stated(w, symbols, w.numbers.number(h))]
    known = {f"x{j}": given(value, ROW_DIGITS) for j, value in enumerate(x)}
    vector = Markup("; ").join(map(lesson.written, known.values()))
    known |= {f"v{j}": given(value) for j, value in enumerate(lesson.equations.inverse @ x)}
    products = " + ".join(f"x{j} * v{j}" for j in range(len(x)))
    return [paragraph(about, lesson.say("prediction.vector", x=vector)), worked(w, symbols, products, h, **known)]
